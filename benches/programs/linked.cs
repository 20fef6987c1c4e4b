// Linked structures behind properties: a generic balanced tree, list reversal and a breadth-first search.
using System;
using System.Collections.Generic;

sealed class Tree<T> where T : IComparable<T>
{
    public T Key { get; }
    public Tree<T> Left { get; set; }
    public Tree<T> Right { get; set; }
    public int Level { get; set; } = 1;

    Tree(T key) { Key = key; }

    public static Tree<T> Insert(Tree<T> node, T key)
    {
        if (node == null) return new Tree<T>(key);
        int order = key.CompareTo(node.Key);
        if (order < 0) node.Left = Insert(node.Left, key);
        else if (order > 0) node.Right = Insert(node.Right, key);
        if (node.Left != null && node.Left.Level == node.Level)
        {
            Tree<T> left = node.Left;
            node.Left = left.Right;
            left.Right = node;
            node = left;
        }
        if (node.Right?.Right == null || node.Right.Right.Level != node.Level) return node;
        Tree<T> right = node.Right;
        node.Right = right.Left;
        right.Left = node;
        right.Level++;
        return right;
    }
}

sealed class Link { public int Value; public Link Next; }

sealed class Town { public readonly List<Town> Roads = new List<Town>(); public int Distance; }

static class Program
{
    static Link Reverse(Link list)
    {
        Link reversed = null;
        while (list != null) { Link next = list.Next; list.Next = reversed; reversed = list; list = next; }
        return reversed;
    }

    static int Farthest(Town[] towns, Town start)
    {
        foreach (Town town in towns) town.Distance = -1;
        var queue = new Queue<Town>();
        queue.Enqueue(start);
        for (start.Distance = 0; queue.Count > 0;)
            foreach (Town next in (start = queue.Dequeue()).Roads)
                if (next.Distance < 0) { next.Distance = start.Distance + 1; queue.Enqueue(next); }
        return start.Distance;
    }

    static void Main()
    {
        Tree<int> tree = null;
        Link list = null;
        var towns = new Town[5000];
        for (int i = 0; i < 120000; i++) tree = Tree<int>.Insert(tree, i * 7919 % 50021);
        for (int i = 0; i < towns.Length; i++) { list = new Link { Value = i, Next = list }; towns[i] = new Town(); }
        for (int i = 0; i < towns.Length * 4; i++) towns[i / 4].Roads.Add(towns[(i * 31 + 7) % towns.Length]);
        int sum = tree.Level;
        for (int round = 0; round < 1500; round++) sum += (list = Reverse(list)).Value;
        for (int round = 0; round < 80; round++) sum += Farthest(towns, towns[round]);
        Console.WriteLine(sum);
    }
}
