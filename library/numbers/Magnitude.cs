// A natural number of any size, for the steps of decimal arithmetic.
namespace System;

readonly struct Magnitude
{
    // In base 2^32, lowest first, with no zero at the top.
    readonly uint[] limbs;

    public Magnitude(ulong value) : this([(uint)value, (uint)(value >> 32)]) { }

    public Magnitude(uint[] limbs)
    {
        int length = limbs.Length;
        while (length > 0 && limbs[length - 1] == 0) length--;
        Array.Resize(ref limbs, length);
        this.limbs = limbs;
    }

    public int Length => limbs.Length;
    public bool IsZero => Length == 0;
    public uint this[int index] => index < limbs.Length ? limbs[index] : 0;
    public ulong Low => (ulong)this[1] << 32 | this[0];

    public int CompareTo(Magnitude other)
    {
        int i = Math.Max(Length, other.Length);
        while (i > 0 && this[i] == other[i]) i--;
        return this[i].CompareTo(other[i]);
    }

    public static Magnitude operator +(Magnitude a, Magnitude b) => Add(a, b, 1);
    public static Magnitude operator -(Magnitude larger, Magnitude smaller) => Add(larger, smaller, -1);

    static Magnitude Add(Magnitude a, Magnitude b, long sign)
    {
        var sum = new uint[Math.Max(a.Length, b.Length) + 1];
        long carry = 0;
        for (int i = 0; i < sum.Length; i++, carry >>= 32) sum[i] = (uint)(carry += a[i] + sign * b[i]);
        return new(sum);
    }

    public static Magnitude operator *(Magnitude a, Magnitude b)
    {
        var product = new uint[a.Length + b.Length];
        for (int i = 0; i < a.Length; i++)
        {
            ulong carry = 0;
            for (int j = 0; j <= b.Length; j++, carry >>= 32) product[i + j] = (uint)(carry += (ulong)a[i] * b[j] + product[i + j]);
        }
        return new(product);
    }

    public static Magnitude PowerOfTen(int exponent)
    {
        if (exponent > 19) return PowerOfTen(19) * PowerOfTen(exponent - 19);
        ulong power = 1;
        while (exponent-- > 0) power *= 10;
        return new(power);
    }

    public Magnitude Shifted(int digits) => digits == 0 ? this : this * PowerOfTen(digits);

    public Magnitude DivRem(Magnitude divisor, out Magnitude rest)
    {
        var quotient = new uint[Length];
        if (divisor.Length == 1)
        {
            ulong carry = 0;
            for (int i = Length - 1; i >= 0; i--, carry %= divisor[0]) quotient[i] = (uint)((carry = carry << 32 | this[i]) / divisor[0]);
            rest = new(carry);
            return new(quotient);
        }
        rest = new(0);
        for (int bit = Length * 32 - 1; bit >= 0; bit--)
        {
            rest = rest + rest + new Magnitude(this[bit / 32] >> bit & 1);
            if (rest.CompareTo(divisor) < 0) continue;
            rest -= divisor;
            quotient[bit / 32] |= 1u << bit;
        }
        return new(quotient);
    }

    public static Magnitude Parse(string digits) => digits.Length <= 19
        ? new(ulong.Parse(digits))
        : Parse(digits[..^19]).Shifted(19) + Parse(digits[^19..]);

    public override string ToString() =>
        Length <= 2 ? Low.ToString() : DivRem(PowerOfTen(9), out var rest).ToString() + rest.Low.ToString("D9");
}
