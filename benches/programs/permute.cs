// Small-array permutations and prefix reversals (fannkuch style).
using System;

static class Program
{
    const int Rounds = 4;

    static int Flips(int[] order, int[] scratch)
    {
        for (int i = 0; i < order.Length; i++)
            scratch[i] = order[i];
        int flips = 0;
        for (int top = scratch[0]; top != 0; top = scratch[0])
        {
            for (int low = 0, high = top; low < high; low++, high--)
            {
                int held = scratch[low];
                scratch[low] = scratch[high];
                scratch[high] = held;
            }
            flips++;
        }
        return flips;
    }

    // Visits every permutation by Heap's method.
    static int Survey(int size)
    {
        int[] order = new int[size], scratch = new int[size], counters = new int[size];
        for (int i = 0; i < size; i++)
            order[i] = i;
        int most = 0, total = 0, level = 1;
        while (level < size)
        {
            if (counters[level] >= level)
            {
                counters[level++] = 0;
                continue;
            }
            int other = (level & 1) == 0 ? 0 : counters[level];
            int held = order[other];
            order[other] = order[level];
            order[level] = held;
            counters[level]++;
            level = 1;
            int flips = Flips(order, scratch);
            most = Math.Max(most, flips);
            total += flips;
        }
        return total * 100 + most;
    }

    static void Main()
    {
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
            sum = sum * 31 + Survey(9);
        Console.WriteLine(sum);
    }
}
