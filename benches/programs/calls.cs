// Recursive static calls (Fibonacci and Takeuchi).
using System;

static class Program
{
    const int Rounds = 20;

    static int Fib(int n) => n < 2 ? n : Fib(n - 1) + Fib(n - 2);

    static int Tak(int x, int y, int z) =>
        y < x ? Tak(Tak(x - 1, y, z), Tak(y - 1, z, x), Tak(z - 1, x, y)) : z;

    static void Main()
    {
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
            sum = sum * 31 + Fib(30) + Tak(22, 16, 8);
        Console.WriteLine(sum);
    }
}
