// about: Sorted collections against a list, under seeded changes.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;

var random = new Random(5);
SortedSet<int> set = [];
List<int> model = [];
int wrong = 0;
for (int step = 0; step < 6000; step++)
{
    int key = random.Next(2500), at = model.BinarySearch(key);
    bool adding = random.Next(6000) > step;
    if ((adding ? !set.Add(key) : set.Remove(key)) != at >= 0) wrong++;
    if (adding && at < 0) model.Insert(~at, key);
    if (!adding && at >= 0) model.RemoveAt(at);
    if (step % 500 != 0) continue;
    var view = set.GetViewBetween(key, key + 900);
    Console.WriteLine($"{set.Count} {set.Min} {set.Max} {set.SequenceEqual(model)} {view.Count} {view.Min} {view.Max} {view.Reverse().Skip(3).FirstOrDefault()}");
}
set.GetViewBetween(10, 2490).Clear();
Console.WriteLine($"{wrong} wrong; left {string.Join(" ", set)}");
