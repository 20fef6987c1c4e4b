// about: Decimals and big integers on either side of 32, 64 and 96 bits, as checksums of their text.
// target: net
using System;
using System.Numerics;

static class Carries
{
    static readonly BigInteger[] Edges = [0, 1, 7, 250, uint.MaxValue, 1L << 32, 123456789012, long.MaxValue, ulong.MaxValue,
        BigInteger.One << 64, (BigInteger.One << 96) - 1];

    static void Check<T>(string name, Func<BigInteger, int, T> make, Func<T, T, object> operation)
    {
        uint sum = 0;
        for (int i = 0; i < Edges.Length; i++)
            for (int j = 0; j < Edges.Length; j++)
            {
                string text;
                try { text = operation(make(Edges[i], i + j), make(Edges[j], i * j)).ToString(); }
                catch (ArithmeticException e) { text = e.GetType().Name; }
                foreach (char c in text) sum = sum * 31 + c;
            }
        Console.WriteLine($"{name} {sum}");
    }

    static BigInteger Whole(BigInteger edge, int variant) => variant % 3 == 0 ? -edge : edge;

    static decimal Fraction(BigInteger edge, int variant) => new((int)(uint)(edge & uint.MaxValue),
        (int)(uint)(edge >> 32 & uint.MaxValue), (int)(uint)(edge >> 64), variant % 3 == 0, (byte)(variant % 4));

    static void Main()
    {
        Check("integer + -", Whole, (a, b) => (a + b, a - b, a.CompareTo(b)));
        Check("integer * /", Whole, (a, b) => (a * b, a / b, (a * a + 5) % b));
        Check("decimal + -", Fraction, (a, b) => (a + b, a - b, a.CompareTo(b)));
        Check("decimal *", Fraction, (a, b) => a * b);
        Check("decimal tiny", Fraction, (a, b) => a * 1e-25m * (b % 1000 * 1e-20m));
        Check("decimal /", Fraction, (a, b) => (a / b, a % b));
        Check("decimal round", Fraction, (a, b) => (Math.Round(a, 1), Math.Floor(b)));
    }
}
