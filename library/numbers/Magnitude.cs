// A natural number of any size, for BigInteger and for the steps of decimal arithmetic.
namespace System;

readonly struct Magnitude : IComparable<Magnitude>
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

    public int Length => limbs?.Length ?? 0;
    public bool IsZero => Length == 0;
    public uint this[int index] => index < Length ? limbs[index] : 0;
    public ulong Low => (ulong)this[1] << 32 | this[0];
    public long BitLength => IsZero ? 0 : Length * 32L - Numerics.BitOperations.LeadingZeroCount(limbs[^1]);
    public override int GetHashCode() => Low.GetHashCode();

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

    public Magnitude Pow(int exponent)
    {
        if (exponent < 2) return exponent == 0 ? new(1) : this;
        Magnitude root = Pow(exponent / 2);
        return exponent % 2 == 0 ? root * root : root * root * this;
    }

    public static Magnitude PowerOfTen(int exponent)
    {
        if (exponent > 19) return new Magnitude(10).Pow(exponent);
        ulong power = 1;
        while (exponent-- > 0) power *= 10;
        return new(power);
    }

    public static Magnitude PowerOfTwo(int exponent)
    {
        var limbs = new uint[exponent / 32 + 1];
        limbs[^1] = 1u << exponent;
        return new(limbs);
    }

    public Magnitude Shifted(int digits) => digits == 0 ? this : this * PowerOfTen(digits);

    Magnitude DivRem(uint divisor, out uint rest)
    {
        var quotient = new uint[Length];
        ulong carry = 0;
        for (int i = Length - 1; i >= 0; i--, carry %= divisor) quotient[i] = (uint)((carry = carry << 32 | limbs[i]) / divisor);
        rest = (uint)carry;
        return new(quotient);
    }

    // Long division. Once the divisor's top bit is set, a digit guessed from the top limbs is at most two too large.
    public Magnitude DivRem(Magnitude divisor, out Magnitude rest)
    {
        if (divisor.IsZero) throw new DivideByZeroException();
        if (divisor.Length == 1)
        {
            Magnitude whole = DivRem(divisor[0], out uint small);
            rest = new(small);
            return whole;
        }
        Magnitude scale = PowerOfTwo((int)-divisor.BitLength & 31), dividend = this * scale;
        divisor *= scale;
        rest = default;
        var quotient = new uint[dividend.Length];
        for (int i = quotient.Length - 1, top = divisor.Length - 1; i >= 0; i--)
        {
            var lowered = new uint[rest.Length + 1];
            lowered[0] = dividend[i];
            rest.limbs.CopyTo(lowered.AsSpan(1));
            rest = new(lowered);
            quotient[i] = (uint)Math.Min(((ulong)rest[top + 1] << 32 | rest[top]) / divisor[top], uint.MaxValue);
            Magnitude taken = new Magnitude(quotient[i]) * divisor;
            for (; taken.CompareTo(rest) > 0; taken -= divisor) quotient[i]--;
            rest -= taken;
        }
        rest = rest.DivRem(scale[0], out uint _);
        return new(quotient);
    }

    public static Magnitude Parse(string digits) => digits.Length <= 19
        ? new(ulong.Parse(digits))
        : Parse(digits[..^(digits.Length / 2)]).Shifted(digits.Length / 2) + Parse(digits[^(digits.Length / 2)..]);

    public override string ToString()
    {
        if (Length <= 2) return Low.ToString();
        var groups = new Stack<string>();
        Magnitude left = this;
        while (left.Length > 2)
        {
            left = left.DivRem(1_000_000_000, out uint group);
            groups.Push(group.ToString("D9"));
        }
        return left.Low + string.Concat(groups);
    }
}
