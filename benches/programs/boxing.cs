// Boxing, type tests and unboxing of primitives and a struct.
using System;

interface IWeighed
{
    int Weight();
}

struct Pair : IWeighed
{
    public int First, Second;

    public int Weight() => First - Second;
}

static class Program
{
    const int Rounds = 25000;

    static void Fill(object[] cells, int seed)
    {
        for (int i = 0; i < cells.Length; i++)
        {
            int kind = (i + seed) & 3;
            if (kind == 0)
                cells[i] = seed + i;
            else if (kind == 1)
                cells[i] = (long)seed * i;
            else if (kind == 2)
                cells[i] = i * 0.5;
            else
                cells[i] = new Pair { First = seed, Second = i };
        }
    }

    static int Drain(object[] cells)
    {
        int sum = 0;
        foreach (object cell in cells)
        {
            if (cell is int)
                sum += (int)cell;
            else if (cell is long)
                sum ^= (int)(long)cell;
            else if (cell is double)
                sum += (int)(double)cell;
            else
                sum += ((Pair)cell).Second + ((IWeighed)cell).Weight();
        }
        return sum;
    }

    static void Main()
    {
        var cells = new object[500];
        int sum = 0;
        for (int round = 0; round < Rounds; round++)
        {
            Fill(cells, round);
            sum = sum * 31 + Drain(cells);
        }
        Console.WriteLine(sum);
    }
}
