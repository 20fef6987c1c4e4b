// List<int> and Dictionary<int,int>: growth, indexing, lookup, removal and enumeration.
using System;
using System.Collections.Generic;

static class Program
{
    const int Rounds = 70;

    static int Tally(int seed)
    {
        var samples = new List<int>();
        for (int i = 0; i < 20000; i++)
        {
            seed = seed * 1664525 + 1013904223;
            samples.Add(seed >> 12 & 4095);
        }
        var counts = new Dictionary<int, int>();
        for (int i = 0; i < samples.Count; i++)
        {
            int key = samples[i];
            counts.TryGetValue(key, out int seen);
            counts[key] = seen + 1;
            samples[i] = key + seen;
        }
        for (int key = 0; key < 4096; key += 3)
            counts.Remove(key);
        int sum = counts.Count;
        foreach (int sample in samples)
            if (counts.ContainsKey(sample))
                sum++;
        // Addition commutes, so the order of enumeration does not matter.
        foreach (KeyValuePair<int, int> entry in counts)
            sum += entry.Key * entry.Value;
        return sum;
    }

    static void Main()
    {
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
            sum = sum * 31 + Tally(round);
        Console.WriteLine(sum);
    }
}
