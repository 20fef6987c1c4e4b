// Static fields and static calls across types with a .cctor, both precise and beforefieldinit.
using System;

// An explicit static constructor makes initialisation precise.
static class Dice
{
    static int state;

    static Dice() { state = 12345; }

    public static int Roll()
    {
        state = state * 1103515245 + 12345;
        return state >> 16 & 0x7fff;
    }
}

static class Ledger
{
    public static long Total;
    public static int Entries;

    static Ledger() { Total = Tariff.Base; }

    public static void Post(int amount)
    {
        Total += amount;
        Entries++;
    }
}

// Field initialisers alone make a type beforefieldinit.
static class Tariff
{
    public static int Base = 17;
    static readonly int[] rates = Rates();

    static int[] Rates()
    {
        var table = new int[64];
        for (int i = 0; i < table.Length; i++)
            table[i] = i * i + 3;
        return table;
    }

    public static int Price(int item) => rates[item & 63] + Base;
}

static class Audit
{
    public static int Digest = 1;
    public static int Peak = -1;
}

static class Program
{
    const int Rounds = 13000000;

    static void Main()
    {
        for (int round = 0; round < Rounds; round++)
        {
            int price = Tariff.Price(Dice.Roll());
            Ledger.Post(price);
            Audit.Digest = Audit.Digest * 31 + Ledger.Entries + Tariff.Base;
            if (price > Audit.Peak)
                Audit.Peak = price;
        }
        Console.WriteLine(Ledger.Total + Audit.Digest + Audit.Peak);
    }
}
