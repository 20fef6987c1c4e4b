// Jagged and rectangular arrays: a matrix product, edit distance and the Mandelbrot set.
using System;

static class Program
{
    static double Product(int n)
    {
        double[][] a = new double[n][], b = new double[n][];
        for (int i = 0; i < n; i++)
        {
            a[i] = new double[n];
            b[i] = new double[n];
            for (int j = 0; j < n; j++) { a[i][j] = i - j * 0.5; b[i][j] = (i + j) / 3.0; }
        }
        double trace = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
            {
                double sum = 0;
                for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
                if (i == j) trace += sum;
            }
        return trace;
    }

    static int Distance(string a, string b)
    {
        var cost = new int[a.Length + 1, b.Length + 1];
        for (int i = 0; i <= a.Length; i++)
            for (int j = 0; j <= b.Length; j++)
                cost[i, j] = i == 0 || j == 0 ? i + j
                    : Math.Min(Math.Min(cost[i - 1, j], cost[i, j - 1]) + 1, cost[i - 1, j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
        return cost[a.Length, b.Length];
    }

    static int Mandelbrot(int size)
    {
        int total = 0;
        for (int row = 0; row < size; row++)
            for (int column = 0; column < size; column++)
            {
                double x = 0, y = 0, cx = 3.0 * column / size - 2.0, cy = 2.0 * row / size - 1.0;
                for (int i = 0; i < 100 && x * x + y * y < 4.0; i++, total++)
                {
                    double next = x * x - y * y + cx;
                    y = 2.0 * x * y + cy;
                    x = next;
                }
            }
        return total;
    }

    static void Main()
    {
        string a = "", b = "";
        for (int i = 0; i < 1200; i++) { a += (char)('a' + i * i % 7); b += (char)('a' + i * 5 % 11); }
        Console.WriteLine((long)Product(220) + Distance(a, b) + Mandelbrot(380));
    }
}
