// Integer loops over arrays (sieve of Eratosthenes, then a sum over prime gaps).
using System;

static class Program
{
    const int Rounds = 220;

    static int Sieve(bool[] composite, int[] primes)
    {
        int limit = composite.Length, count = 0;
        for (int i = 0; i < limit; i++)
            composite[i] = false;
        for (int i = 2; i < limit; i++)
        {
            if (composite[i])
                continue;
            primes[count++] = i;
            for (int k = i + i; k < limit; k += i)
                composite[k] = true;
        }
        int hash = 0;
        for (int i = 1; i < count; i++)
            hash = hash * 33 ^ (primes[i] - primes[i - 1]);
        return hash + count;
    }

    static void Main()
    {
        var composite = new bool[100000];
        var primes = new int[10000];
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
            sum = sum * 31 + Sieve(composite, primes);
        Console.WriteLine(sum);
    }
}
