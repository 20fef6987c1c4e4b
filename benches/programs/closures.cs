// Lambdas that capture, compose and are passed to generic helpers; events; sorting with a comparison.
using System;
using System.Collections.Generic;

static class Program
{
    static event Action<int> Ticked;

    static Func<A, C> Compose<A, B, C>(Func<A, B> first, Func<B, C> second) => x => second(first(x));

    static R Fold<T, R>(T[] items, R seed, Func<R, T, R> step)
    {
        foreach (T item in items) seed = step(seed, item);
        return seed;
    }

    static void Main()
    {
        var numbers = new int[500];
        for (int i = 0; i < numbers.Length; i++) numbers[i] = i * 7919 % 503;
        long sum = 0;
        Ticked += n => sum += n;
        Ticked += n => sum ^= n;
        for (int round = 0; round < 2500; round++)
        {
            int offset = round;
            Func<int, long> scaled = Compose<int, int, long>(x => x + offset, x => x * 3L);
            sum += Fold(numbers, 0L, (total, x) => total + scaled(x));
            for (int i = 0; i < 100; i++) { int step = i; Func<int> next = () => step + offset; Ticked(next()); }
            if (round % 25 != 0) continue;
            var list = new List<int>(numbers);
            list.Sort((a, b) => (a ^ offset) - (b ^ offset));
            sum += list[round % 500];
        }
        Console.WriteLine(sum);
    }
}
