// The numbers' limits, and what their templates share.
namespace System;

public readonly partial struct SByte { public const sbyte MinValue = -0x80, MaxValue = 0x7F; }
public readonly partial struct Byte : Numerics.IUnsignedNumber<byte> { public const byte MinValue = 0, MaxValue = 0xFF; }
public readonly partial struct Int16 { public const short MinValue = -0x8000, MaxValue = 0x7FFF; }
public readonly partial struct UInt16 : Numerics.IUnsignedNumber<ushort> { public const ushort MinValue = 0, MaxValue = 0xFFFF; }
public readonly partial struct Int32 { public const int MinValue = 1 << 31, MaxValue = ~MinValue; }
public readonly partial struct UInt32 : Numerics.IUnsignedNumber<uint> { public const uint MinValue = 0, MaxValue = ~0u; }
public readonly partial struct Int64 { public const long MinValue = 1L << 63, MaxValue = ~MinValue; }
public readonly partial struct UInt64 : Numerics.IUnsignedNumber<ulong> { public const ulong MinValue = 0, MaxValue = ~0ul; }
public readonly partial struct Single { public const float MinValue = -MaxValue, MaxValue = 3.4028235e38f; }
public readonly partial struct Double { public const double MinValue = -MaxValue, MaxValue = 1.7976931348623157e308; }

interface IInteger { int Bits { get; } }

enum Parsed { Number, Malformed, Overflow }

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

static class Numbers
{
    public static string Formatted(string text) => text ?? throw new FormatException("Format specifier was invalid.");
    public static Exception Malformed(string text) =>
        new FormatException($"The input string '{text}' was not in a correct format.");
    public static void ThrowNegatedMinimum() =>
        throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");

    public static Exception Overflow(string type) => new OverflowException("Value was either too large or too small for " + type switch
    {
        "Byte" => "an unsigned byte.",
        "SByte" => "a signed byte.",
        "Char" => "a character.",
        _ => (type[0] == 'I' ? "an " : "a ") + type + ".",
    });
}

public static partial class Math
{
    public static extern double Sqrt(double x);
    public static long BigMul(int a, int b) => (long)a * b;
}

public static partial class MathF
{
    public static float Sqrt(float x) => (float)Math.Sqrt(x);
    public static float Abs(float x) => Math.Abs(x);
    public static float Min(float a, float b) => Math.Min(a, b);
    public static float Max(float a, float b) => Math.Max(a, b);
    public static int Sign(float x) => Math.Sign(x);
}

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible, IParsable<bool>
{
    public static readonly string TrueString = "True", FalseString = "False";
    readonly bool value;

    public bool Equals(bool other) => this == other;
    public override bool Equals(object other) => other is bool flag && this == flag;
    public override int GetHashCode() => this ? 1 : 0;
    public int CompareTo(bool other) => GetHashCode() - other.GetHashCode();
    public int CompareTo(object other) => Defaults.CompareToObject(this, other);
    public override string ToString() => this ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    static bool IParsable<bool>.Parse(string text, IFormatProvider provider) => Parse(text);
    static bool IParsable<bool>.TryParse(string text, IFormatProvider provider, out bool result) => TryParse(text, out result);
    public static bool Parse(ReadOnlySpan<char> text) => Parse(text.ToString());
    public static bool TryParse(ReadOnlySpan<char> text, out bool result) => TryParse(text.ToString(), out result);

    public static bool Parse(string value)
    {
        Require.NotNull(value);
        return TryParse(value, out bool result) ? result
            : throw new FormatException($"String '{value}' was not recognized as a valid Boolean.");
    }

    public static bool TryParse(string value, out bool result)
    {
        string word = value?.Trim().ToLower();
        return (result = word == "true") || word == "false";
    }
}
