// A natural number of any size, for BigInteger and for the steps of decimal arithmetic.
namespace System;

readonly struct Magnitude : IComparable<Magnitude>
{
    // Most fit in 64 bits, and have no limbs.
    public readonly ulong Low;
    // In base 2^32, lowest first, with no zero at the top.
    readonly uint[] limbs;

    public Magnitude(ulong value) => Low = value;
    public Magnitude(ulong low, uint high) => this = high == 0 ? new(low) : new([(uint)low, (uint)(low >> 32), high]);

    public Magnitude(uint[] limbs)
    {
        int length = limbs.Length;
        while (length > 0 && limbs[length - 1] == 0) length--;
        Low = (length > 1 ? (ulong)limbs[1] << 32 : 0) | (length > 0 ? limbs[0] : 0);
        if (length <= 2) return;
        Array.Resize(ref limbs, length);
        this.limbs = limbs;
    }

    bool IsSmall => limbs is null;
    uint[] Limbs => limbs ?? [(uint)Low, (uint)(Low >> 32)];
    public int Length => !IsSmall ? limbs.Length : Low > uint.MaxValue ? 2 : Low > 0 ? 1 : 0;
    public bool IsZero => IsSmall && Low == 0;
    public uint this[int index] => index < 2 ? (uint)(Low >> 32 * index) : IsSmall || index >= limbs.Length ? 0 : limbs[index];
    public long BitLength => IsZero ? 0 : Length * 32L - Numerics.BitOperations.LeadingZeroCount(this[Length - 1]);
    public override int GetHashCode() => Low.GetHashCode();

    public int CompareTo(Magnitude other)
    {
        if (IsSmall && other.IsSmall) return Low.CompareTo(other.Low);
        int i = Math.Max(Length, other.Length);
        while (i > 0 && this[i] == other[i]) i--;
        return this[i].CompareTo(other[i]);
    }

    public static Magnitude operator +(Magnitude a, Magnitude b) =>
        a.IsSmall && b.IsSmall && a.Low <= ~b.Low ? new(a.Low + b.Low) : Add(a.Limbs, b.Limbs, 1);
    public static Magnitude operator -(Magnitude larger, Magnitude smaller) =>
        larger.IsSmall ? new(larger.Low - smaller.Low) : Add(larger.limbs, smaller.Limbs, -1);
    public static Magnitude operator *(Magnitude a, Magnitude b) =>
        a.IsSmall && b.IsSmall && (b.Low == 0 || a.Low <= ulong.MaxValue / b.Low) ? new(a.Low * b.Low) : Multiply(a.Limbs, b.Limbs);

    static Magnitude Add(uint[] a, uint[] b, long sign)
    {
        var sum = new uint[Math.Max(a.Length, b.Length) + 1];
        long carry = 0;
        for (int i = 0; i < sum.Length; i++, carry >>= 32)
            sum[i] = (uint)(carry += (i < a.Length ? a[i] : 0) + (i < b.Length ? sign * b[i] : 0));
        return new(sum);
    }

    static Magnitude Multiply(uint[] a, uint[] b)
    {
        var product = new uint[a.Length + b.Length];
        for (int i = 0; i < a.Length; i++)
        {
            ulong carry = 0;
            for (int j = 0; j < b.Length; j++, carry >>= 32) product[i + j] = (uint)(carry += (ulong)a[i] * b[j] + product[i + j]);
            product[i + b.Length] = (uint)carry;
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
        uint[] limbs = Limbs, quotient = new uint[limbs.Length];
        ulong carry = 0;
        for (int i = limbs.Length - 1; i >= 0; i--, carry %= divisor) quotient[i] = (uint)((carry = carry << 32 | limbs[i]) / divisor);
        rest = (uint)carry;
        return new(quotient);
    }

    // Long division. Once the divisor's top bit is set, a digit guessed from the top limbs is at most two too large.
    public Magnitude DivRem(Magnitude divisor, out Magnitude rest)
    {
        if (divisor.IsZero) throw new DivideByZeroException();
        if (IsSmall && divisor.IsSmall)
        {
            rest = new(Low % divisor.Low);
            return new(Low / divisor.Low);
        }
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
            uint[] upper = rest.Limbs, lowered = new uint[upper.Length + 1];
            lowered[0] = dividend[i];
            upper.CopyTo(lowered.AsSpan(1));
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
        if (IsSmall) return Low.ToString();
        var groups = new Stack<string>();
        Magnitude left = this;
        while (!left.IsSmall)
        {
            left = left.DivRem(1_000_000_000, out uint group);
            groups.Push(group.ToString("D9"));
        }
        return left.Low + string.Concat(groups);
    }
}
