// String concatenation, comparison and indexing, and StringBuilder appends.
using System;
using System.Text;

static class Program
{
    const int Rounds = 7000;

    static int Hash(string text)
    {
        int hash = 0;
        for (int i = 0; i < text.Length; i++)
            hash = hash * 31 + text[i];
        return hash;
    }

    static void Main()
    {
        string[] words = { "ash", "birch", "cedar", "elm", "fir", "hazel", "larch", "oak" };
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
        {
            var page = new StringBuilder();
            string trail = "";
            for (int i = 0; i < 50; i++)
            {
                string name = words[(round + i) & 7] + "-" + words[(i * 3) & 7];
                if (name == "elm-birch")
                    sum++;
                trail += words[i & 7];
                page.Append(name).Append('=').Append(round + i).Append("; ");
            }
            sum = sum * 31 + Hash(page.ToString()) + trail.Length + trail[round % trail.Length];
        }
        Console.WriteLine(sum);
    }
}
