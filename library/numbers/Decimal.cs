// Decimal fractions: a 96-bit magnitude, a sign, and up to 28 places. Results are exact, then rounded to fit.
namespace System;

public readonly partial struct Decimal : Numerics.IFloatingPoint<decimal>
{
    const int MostPlaces = 28;
    public const decimal Zero = 0, One = 1, MinusOne = -1, MaxValue = 79228162514264337593543950335m, MinValue = -MaxValue;
    // The sign in the top bit, and the scale in the third byte.
    readonly int flags;
    readonly uint high;
    readonly ulong low;

    public Decimal(int value) => this = (long)value;
    public Decimal(uint value) => this = (ulong)value;
    public Decimal(long value) => this = value;
    public Decimal(ulong value) => this = value;
    public Decimal(float value) => this = (decimal)value;
    public Decimal(double value) => this = (decimal)value;

    public Decimal(int low, int middle, int high, bool negative, byte scale)
    {
        if (scale > MostPlaces) ArgumentOutOfRangeException.ThrowIfGreaterThan<int>(scale, MostPlaces, "scale");
        flags = Flags(negative, scale);
        this.high = (uint)high;
        this.low = (ulong)(uint)middle << 32 | (uint)low;
    }

    Decimal(Magnitude exact, bool negative, int scale)
    {
        // Each digit dropped frees less than four bits.
        int dropped = Math.Max(Math.Max(scale - MostPlaces, (exact.Length - 4) * 8), 0);
        Magnitude kept;
        while ((kept = Drop(exact, dropped, negative, MidpointRounding.ToEven)).Length > 3) dropped++;
        if (dropped > scale) throw Numbers.Overflow("Decimal");
        (flags, high, low) = (Flags(negative, scale - dropped), kept[2], kept.Low);
    }

    static int Flags(bool negative, int scale) => (negative ? int.MinValue : 0) | scale << 16;

    static Magnitude Drop(Magnitude value, int digits, bool negative, MidpointRounding mode)
    {
        if (digits == 0) return value;
        Magnitude unit = Magnitude.PowerOfTen(digits), kept = value.DivRem(unit, out var rest);
        int half = (rest + rest).CompareTo(unit);
        bool up = mode switch
        {
            MidpointRounding.ToEven => half > 0 || (half == 0 && kept[0] % 2 == 1),
            MidpointRounding.AwayFromZero => half >= 0,
            MidpointRounding.ToZero => false,
            _ => !rest.IsZero && negative == (mode == MidpointRounding.ToNegativeInfinity),
        };
        return up ? kept + new Magnitude(1) : kept;
    }

    Magnitude Magnitude => new(low, high);
    Magnitude At(int scale) => Magnitude.Shifted(scale - Scale);
    bool IsBelowZero => flags < 0;
    public byte Scale => (byte)(flags >> 16);
    public static int[] GetBits(decimal value) =>
        [(int)value.low, (int)(value.low >> 32), (int)value.high, value.flags];

    decimal WithoutTrailingZeros()
    {
        var (magnitude, scale) = (Magnitude, (int)Scale);
        for (; scale > 0 && magnitude.DivRem(new(10), out var digit) is var shorter && digit.IsZero; scale--) magnitude = shorter;
        return new(magnitude, IsBelowZero, scale);
    }

    public static decimal Add(decimal a, decimal b)
    {
        int scale = Math.Max(a.Scale, b.Scale);
        Magnitude x = a.At(scale), y = b.At(scale);
        return a.IsBelowZero == b.IsBelowZero ? new(x + y, a.IsBelowZero, scale)
            : x.CompareTo(y) >= 0 ? new(x - y, a.IsBelowZero, scale)
            : new(y - x, b.IsBelowZero, scale);
    }

    public static decimal Negate(decimal a) => new(a.Magnitude, !a.IsBelowZero, a.Scale);
    public static decimal Subtract(decimal a, decimal b) => Add(a, Negate(b));

    public static decimal Multiply(decimal a, decimal b)
    {
        Magnitude x = a.Magnitude, y = b.Magnitude;
        int scale = a.Scale + b.Scale;
        // These are the zeros from which .NET drops the sign and the scale. A product of two words has at most 20 digits.
        bool isPlainZero = x.Length > 1 || y.Length > 1 ? x.IsZero || y.IsZero : scale >= MostPlaces + 20;
        return isPlainZero ? default : new(x * y, a.IsBelowZero != b.IsBelowZero, scale);
    }

    public static decimal Divide(decimal a, decimal b)
    {
        Magnitude divisor = b.Magnitude;
        bool negative = a.IsBelowZero != b.IsBelowZero;
        int scale = Math.Max(a.Scale - b.Scale, 0);
        Magnitude quotient = a.At(scale + b.Scale).DivRem(divisor, out var rest);
        if (rest.IsZero) return new(quotient, negative, scale);

        // One place more than can be kept, and another that says whether anything follows.
        quotient = a.At(MostPlaces + 1 + b.Scale).DivRem(divisor, out rest).Shifted(1) + new Magnitude(rest.IsZero ? 0u : 1u);
        return new Decimal(quotient, negative, MostPlaces + 2).WithoutTrailingZeros();
    }

    public static decimal Remainder(decimal a, decimal b)
    {
        int scale = Math.Max(a.Scale, b.Scale);
        return a.At(scale).DivRem(b.At(scale), out var rest).IsZero ? a : new(rest, a.IsBelowZero, scale);
    }

    public static int Sign(decimal a) => (a.low | a.high) == 0 ? 0 : a.IsBelowZero ? -1 : 1;
    public static decimal Abs(decimal a) => a.IsBelowZero ? Negate(a) : a;
    public static bool IsNegative(decimal a) => a.IsBelowZero;
    public static decimal CreateSaturating<U>(U value) => CreateChecked(value);
    public static decimal CreateTruncating<U>(U value) => CreateChecked(value);
    public static decimal Floor(decimal a) => Round(a, MidpointRounding.ToNegativeInfinity);
    public static decimal Ceiling(decimal a) => Round(a, MidpointRounding.ToPositiveInfinity);
    public static decimal Truncate(decimal a) => Round(a, MidpointRounding.ToZero);
    public static decimal Round(decimal a) => Round(a, 0);
    public static decimal Round(decimal a, int decimals) => Round(a, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal a, MidpointRounding mode) => Round(a, 0, mode);

    public static decimal Round(decimal a, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > MostPlaces) Throw.OutOfRange("decimals", "Decimal can only round to between 0 and 28 digits of precision.");
        return a.Scale <= decimals ? a : new(Drop(a.Magnitude, a.Scale - decimals, a.IsBelowZero, mode), a.IsBelowZero, decimals);
    }

    public static int Compare(decimal a, decimal b)
    {
        int scale = Math.Max(a.Scale, b.Scale);
        return Sign(a) != Sign(b) ? Sign(a).CompareTo(Sign(b)) : Sign(a) * a.At(scale).CompareTo(b.At(scale));
    }

    public int CompareTo(decimal other) => Compare(this, other);
    public bool Equals(decimal other) => Compare(this, other) == 0;
    public static bool Equals(decimal a, decimal b) => a.Equals(b);
    public override int GetHashCode() => WithoutTrailingZeros().low.GetHashCode();

    public static decimal operator +(decimal a) => a;
    public static decimal operator -(decimal a) => Negate(a);
    public static decimal operator ++(decimal a) => Add(a, One);
    public static decimal operator --(decimal a) => Subtract(a, One);
    public static decimal operator +(decimal a, decimal b) => Add(a, b);
    public static decimal operator -(decimal a, decimal b) => Subtract(a, b);
    public static decimal operator *(decimal a, decimal b) => Multiply(a, b);
    public static decimal operator /(decimal a, decimal b) => Divide(a, b);
    public static decimal operator %(decimal a, decimal b) => Remainder(a, b);
    public static bool operator ==(decimal a, decimal b) => Compare(a, b) == 0;
    public static bool operator !=(decimal a, decimal b) => Compare(a, b) != 0;
    public static bool operator <(decimal a, decimal b) => Compare(a, b) < 0;
    public static bool operator >(decimal a, decimal b) => Compare(a, b) > 0;
    public static bool operator <=(decimal a, decimal b) => Compare(a, b) <= 0;
    public static bool operator >=(decimal a, decimal b) => Compare(a, b) >= 0;

    public static implicit operator decimal(char value) => (ulong)value;
    public static explicit operator decimal(float value) => FromFloat(value, 7);
    public static explicit operator decimal(double value) => FromFloat(value, 15);
    public static explicit operator float(decimal value) => (float)ToDouble(value);
    public static explicit operator double(decimal value) => ToDouble(value);
    public static float ToSingle(decimal value) => (float)value;
    public static double ToDouble(decimal value) =>
        Scaled(value.low + value.high * 18446744073709551616.0, -value.Scale) * (value.IsBelowZero ? -1 : 1);

    // Math.Pow(10, 23) is not the double nearest to 1e23.
    static double Scaled(double value, int places) =>
        places < 0 ? value / double.Parse("1e" + -places) : value * double.Parse("1e" + places);

    // Like .NET, this scales in floating point by a guess from the binary exponent, then corrects the guess.
    static decimal FromFloat(double value, int digits)
    {
        if (!double.IsFinite(value)) throw Numbers.Overflow("Decimal");
        double wholeDigits = Math.Floor((Math.Floor(Math.Log2(Math.Abs(value))) + 1) * Math.Log10(2)) + 1;
        int places = (int)Math.Min(digits - wholeDigits, MostPlaces);
        value = Scaled(value, places);
        if (places < MostPlaces && Math.Abs(value) < Math.Pow(10, digits - 1)) (value, places) = (value * 10, places + 1);
        return Parse($"{Math.Round(value)}e{-places}", NumberStyles.Float).WithoutTrailingZeros();
    }

    public string ToString(string format) => Numbers.Formatted(Native.FormatDecimal(ToString(), format));

    public override string ToString()
    {
        string digits = Magnitude.ToString().PadLeft(Scale + 1, '0');
        return (Sign(this) < 0 ? "-" : "") + (Scale == 0 ? digits : digits.Insert(digits.Length - Scale, "."));
    }

    static Parsed Read(string text, NumberStyles styles, out decimal result)
    {
        result = default;
        if (Native.ParseDecimal(text, (int)styles) is not { } plain) return Parsed.Malformed;
        string[] parts = plain.TrimStart('-').Split('.');
        try
        {
            result = new(Magnitude.Parse(string.Concat(parts)), plain[0] == '-', parts.Length > 1 ? parts[1].Length : 0);
            return Parsed.Number;
        }
        catch (OverflowException)
        {
            return Parsed.Overflow;
        }
    }
}

public static partial class Math
{
    public static int Sign(decimal a) => decimal.Sign(a);
    public static decimal Abs(decimal a) => decimal.Abs(a);
    public static decimal Min(decimal a, decimal b) => a < b ? a : b;
    public static decimal Max(decimal a, decimal b) => a >= b ? a : b;
    public static decimal Floor(decimal a) => decimal.Floor(a);
    public static decimal Ceiling(decimal a) => decimal.Ceiling(a);
    public static decimal Truncate(decimal a) => decimal.Truncate(a);
    public static decimal Round(decimal a) => decimal.Round(a);
    public static decimal Round(decimal a, int decimals) => decimal.Round(a, decimals);
    public static decimal Round(decimal a, MidpointRounding mode) => decimal.Round(a, mode);
    public static decimal Round(decimal a, int decimals, MidpointRounding mode) => decimal.Round(a, decimals, mode);
}
