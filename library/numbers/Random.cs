// Knuth's subtractive generator, seeded as .NET seeds it. Without a seed, every run gives the same numbers.
namespace System;

public class Random
{
    const int Modulus = int.MaxValue, Size = 55;
    static int unseeded;
    readonly int[] state = new int[Size];
    // The second index is 21 ahead of this one.
    int index;

    public Random() : this(++unseeded) { }

    public Random(int seed)
    {
        int previous = state[Size - 1] = 161803398 - (seed == int.MinValue ? Modulus : Math.Abs(seed)), next = 1;
        for (int i = 1; i < Size; i++)
        {
            state[21 * i % Size - 1] = next;
            (previous, next) = (next, Subtract(previous, next));
        }
        for (int i = 0; i < 4 * Size; i++) state[i % Size] = Subtract(state[i % Size], state[(i + 31) % Size]);
    }

    public static Random Shared => field ??= new();
    static int Subtract(int a, int b) => a - b < 0 ? a - b + Modulus : a - b;

    int Step()
    {
        int value = Subtract(state[index], state[index < Size - 21 ? index + 21 : index + 21 - Size]);
        state[index] = value = Math.Min(value, Modulus - 1);
        if (++index == Size) index = 0;
        return value;
    }

    protected virtual double Sample() => Step() * (1.0 / Modulus);
    public virtual int Next() => Step();
    public virtual double NextDouble() => Sample();
    public virtual float NextSingle() => (float)Sample() is < 1 and var sample ? sample : NextSingle();

    public virtual int Next(int maxValue)
    {
        Require.NotNegative(maxValue);
        return (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) throw Reversed();
        long range = (long)maxValue - minValue;
        return (int)((long)((range <= Modulus ? Sample() : WideSample()) * range) + minValue);
    }

    double WideSample() => ((double)Step() * (Step() % 2 == 0 ? -1 : 1) + (Modulus - 1)) / (2.0 * Modulus - 1);
    static ArgumentOutOfRangeException Reversed() => new("minValue", "'minValue' cannot be greater than maxValue.");

    public virtual long NextInt64() => NextInt64(long.MaxValue);
    public virtual long NextInt64(long maxValue) => NextInt64(0, maxValue);

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) throw Reversed();
        ulong range = (ulong)(maxValue - minValue), drawn = 0;
        if (range > 1)
            do drawn = (Bits(22) | Bits(22) << 22 | Bits(20) << 44) >> Numerics.BitOperations.LeadingZeroCount(range - 1);
            while (drawn >= range);
        return minValue + (long)drawn;
    }

    ulong Bits(int count) => (uint)Next(1 << count);

    public virtual void NextBytes(byte[] buffer) => NextBytes(buffer.AsSpan());

    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte b in buffer) b = (byte)Step();
    }

    public T[] GetItems<T>(T[] choices, int length) => GetItems(new ReadOnlySpan<T>(choices), length);
    public string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        var items = new T[length];
        foreach (ref T item in items.AsSpan()) item = choices[Next(choices.Length)];
        return items;
    }

    public void Shuffle<T>(T[] items) => Shuffle(items.AsSpan());

    public void Shuffle<T>(Span<T> items)
    {
        for (int i = 0; i < items.Length - 1; i++)
        {
            int other = Next(i, items.Length);
            (items[i], items[other]) = (items[other], items[i]);
        }
    }
}
