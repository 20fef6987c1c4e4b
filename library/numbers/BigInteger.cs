// Integers of any size.
namespace System.Numerics;

public readonly partial struct BigInteger : IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>
{
    readonly Magnitude magnitude;
    readonly bool negative;

    BigInteger(Magnitude magnitude, bool negative) => (this.magnitude, this.negative) = (magnitude, negative && !magnitude.IsZero);

    public static BigInteger Zero => default;
    public static BigInteger One => 1;
    public static BigInteger MinusOne => -1;
    public int Sign => negative ? -1 : IsZero ? 0 : 1;
    public bool IsZero => magnitude.IsZero;
    public bool IsOne => this == One;
    public bool IsEven => magnitude[0] % 2 == 0;
    public bool IsPowerOfTwo => IsPow2(this);
    public long GetBitLength() => (negative ? ~this : this).magnitude.BitLength;
    public static bool IsNegative(BigInteger a) => a.negative;
    public static bool IsPow2(BigInteger a) => a.Sign > 0 && (a & a - 1).IsZero;
    public static BigInteger Log2(BigInteger a) => Math.Max(a.GetBitLength() - 1, 0);
    public static BigInteger Abs(BigInteger a) => new(a.magnitude, false);
    public static BigInteger Min(BigInteger a, BigInteger b) => a < b ? a : b;
    public static BigInteger Max(BigInteger a, BigInteger b) => a > b ? a : b;

    Signed Key => new(magnitude, Sign);

    readonly struct Signed(Magnitude magnitude, int sign)
    {
        readonly Magnitude magnitude = magnitude;
        readonly int sign = sign;

        public int CompareTo(Signed other) => sign != other.sign ? sign.CompareTo(other.sign) : sign * magnitude.CompareTo(other.magnitude);
        public override int GetHashCode() => sign * magnitude.GetHashCode();
    }

    public static BigInteger operator +(BigInteger a, BigInteger b) =>
        a.negative == b.negative ? new(a.magnitude + b.magnitude, a.negative)
        : a.magnitude.CompareTo(b.magnitude) >= 0 ? new(a.magnitude - b.magnitude, a.negative)
        : new(b.magnitude - a.magnitude, b.negative);
    public static BigInteger operator -(BigInteger a) => new(a.magnitude, !a.negative);
    public static BigInteger operator -(BigInteger a, BigInteger b) => a + -b;
    public static BigInteger operator ++(BigInteger a) => a + One;
    public static BigInteger operator --(BigInteger a) => a - One;
    public static BigInteger operator *(BigInteger a, BigInteger b) => new(a.magnitude * b.magnitude, a.negative != b.negative);
    public static BigInteger operator /(BigInteger a, BigInteger b) => DivRem(a, b).Quotient;
    public static BigInteger operator %(BigInteger a, BigInteger b) => DivRem(a, b).Remainder;
    public static BigInteger Add(BigInteger a, BigInteger b) => a + b;
    public static BigInteger Subtract(BigInteger a, BigInteger b) => a - b;
    public static BigInteger Multiply(BigInteger a, BigInteger b) => a * b;
    public static BigInteger Divide(BigInteger a, BigInteger b) => a / b;
    public static BigInteger Remainder(BigInteger a, BigInteger b) => a % b;
    public static BigInteger Negate(BigInteger a) => -a;

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger a, BigInteger b) => (DivRem(a, b, out var rest), rest);

    public static BigInteger DivRem(BigInteger a, BigInteger b, out BigInteger remainder)
    {
        Magnitude quotient = a.magnitude.DivRem(b.magnitude, out var rest);
        remainder = new(rest, a.negative);
        return new(quotient, a.negative != b.negative);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        Require.NotNegative(exponent);
        return new(value.magnitude.Pow(exponent), value.negative && exponent % 2 == 1);
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent, "exponent");
        BigInteger result = One % modulus;
        for (; !exponent.IsZero; exponent /= 2, value = value * value % modulus)
            if (!exponent.IsEven) result = result * value % modulus;
        return result;
    }

    public static BigInteger GreatestCommonDivisor(BigInteger a, BigInteger b)
    {
        while (!b.IsZero) (a, b) = (b, a % b);
        return Abs(a);
    }

    public static BigInteger operator ~(BigInteger a) => -a - One;
    public static BigInteger operator &(BigInteger a, BigInteger b) => Bitwise(a, b, (x, y) => x & y);
    public static BigInteger operator |(BigInteger a, BigInteger b) => Bitwise(a, b, (x, y) => x | y);
    public static BigInteger operator ^(BigInteger a, BigInteger b) => Bitwise(a, b, (x, y) => x ^ y);
    public static BigInteger operator <<(BigInteger a, int by) =>
        by < 0 ? a >> -by : new(a.magnitude * Magnitude.PowerOfTwo(by), a.negative);
    public static BigInteger operator >>(BigInteger a, int by) => by < 0 ? a << -by : a.negative ? ~(~a >> by) : a / (One << by);
    public static BigInteger PopCount(BigInteger a) => Linq.Enumerable.Sum(a.TwosComplement(a.magnitude.Length), BitOperations.PopCount);

    uint[] TwosComplement(int length)
    {
        var limbs = new uint[length];
        Magnitude bits = (negative ? ~this : this).magnitude;
        for (int i = 0; i < length; i++) limbs[i] = negative ? ~bits[i] : bits[i];
        return limbs;
    }

    static BigInteger Bitwise(BigInteger a, BigInteger b, Func<uint, uint, uint> combine)
    {
        int length = Math.Max(a.magnitude.Length, b.magnitude.Length) + 1;
        uint[] x = a.TwosComplement(length), y = b.TwosComplement(length);
        uint sign = combine(x[^1], y[^1]);
        for (int i = 0; i < length; i++) x[i] = combine(x[i], y[i]) ^ sign;
        return sign == 0 ? new(new(x), false) : ~new BigInteger(new(x), false);
    }

    public BigInteger(double value) => this = (BigInteger)value;
    public static explicit operator BigInteger(double value) =>
        double.IsFinite(value) ? Parse(Math.Truncate(value).ToString("F0")) : throw new OverflowException("BigInteger cannot represent infinity.");
    public static explicit operator BigInteger(float value) => (BigInteger)(double)value;
    public static explicit operator BigInteger(decimal value) => Parse(decimal.Truncate(value).ToString());
    public static explicit operator double(BigInteger value) => double.Parse(value.ToString());
    public static explicit operator float(BigInteger value) => (float)(double)value;
    public static explicit operator decimal(BigInteger value) => decimal.Parse(value.ToString());
    public static double Log(BigInteger value) => Log10(value) * Math.Log(10);
    public static double Log10(BigInteger value) => value.ToString() is { Length: > 300 } digits
        ? Math.Log10(double.Parse(digits[..20])) + digits.Length - 20 : Math.Log10((double)value);

    public override string ToString() => (negative ? "-" : "") + magnitude.ToString();
    public string ToString(string format) => format is ['D' or 'd', .. var width]
        ? (negative ? "-" : "") + magnitude.ToString().PadLeft(int.Parse("0" + width), '0')
        : Numbers.Formatted(Native.FormatDecimal(ToString(), format));

    public static BigInteger Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static BigInteger Parse(string text, NumberStyles styles, IFormatProvider provider) =>
        TryParse(text, styles, provider, out var result) ? result : throw new FormatException("The value could not be parsed.");
    public static bool TryParse(string text, out BigInteger result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static bool TryParse(string text, NumberStyles styles, IFormatProvider provider, out BigInteger result)
    {
        string plain = Native.ParseDecimal(text ?? "", (int)(styles & ~NumberStyles.AllowDecimalPoint));
        result = plain is null ? default : new(Magnitude.Parse(plain.TrimStart('-')), plain[0] == '-');
        return plain is not null;
    }
}
