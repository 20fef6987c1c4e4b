// Everyday text work: splitting, counting words in a dictionary, substrings, formatting and parsing.
using System;
using System.Collections.Generic;
using System.Text;

static class Program
{
    static void Main()
    {
        var page = new StringBuilder();
        for (int i = 0; i < 3000; i++) page.Append("Word").Append(i * i % 401).Append(i % 9 == 0 ? ", " : " ");
        string text = page.ToString();
        long sum = 0;
        for (int round = 0; round < 60; round++)
        {
            var counts = new Dictionary<string, int>();
            var seen = new HashSet<int>();
            foreach (string word in text.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries))
            {
                string key = word.TrimEnd(',').ToLowerInvariant();
                counts[key] = counts.TryGetValue(key, out int count) ? count + 1 : 1;
                if (key.StartsWith("word", StringComparison.Ordinal)) seen.Add(int.Parse(key.Substring(4)));
            }
            foreach (KeyValuePair<string, int> entry in counts) sum += string.Format("{0,8}: {1:D4}", entry.Key, entry.Value).IndexOf('1');
            foreach (char c in text) if (char.IsDigit(c)) sum += c - '0';
            sum += seen.Count;
        }
        Console.WriteLine(sum);
    }
}
