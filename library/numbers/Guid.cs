// 128-bit identifiers. New ones are the same on every run.
namespace System;

public readonly struct Guid : IEquatable<Guid>, IComparable<Guid>, IFormattable
{
    public static readonly Guid Empty;
    // The digits in the order they are written.
    readonly ulong high, low;

    Guid(ulong high, ulong low) => (this.high, this.low) = (high, low);
    public Guid(string text) => this = Parse(text);

    public static Guid NewGuid() =>
        new((ulong)Random.Shared.NextInt64() & ~0xF000ul | 0x4000, (ulong)Random.Shared.NextInt64() >> 1 | 1ul << 63);
    public static Guid Parse(string text) =>
        TryParse(text, out Guid guid) ? guid : throw new FormatException("Unrecognized Guid format.");

    public static bool TryParse(string text, out Guid guid)
    {
        ulong high = 0, low = 0;
        bool parsed = text?.Trim().Trim(['{', '}', '(', ')']).Replace("-", "") is { Length: 32 } digits
            && ulong.TryParse(digits[..16], NumberStyles.AllowHexSpecifier, null, out high)
            && ulong.TryParse(digits[16..], NumberStyles.AllowHexSpecifier, null, out low);
        guid = parsed ? new(high, low) : default;
        return parsed;
    }

    public bool Equals(Guid other) => high == other.high && low == other.low;
    public override bool Equals(object other) => other is Guid guid && Equals(guid);
    public override int GetHashCode() => (high ^ low).GetHashCode();
    public int CompareTo(Guid other) => (high, low).CompareTo((other.high, other.low));
    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

    public override string ToString() => ToString("N").Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format?.ToUpper() switch
    {
        null or "" or "D" => ToString(),
        "N" => $"{high:x16}{low:x16}",
        "B" => $"{{{this}}}",
        "P" => $"({this})",
        _ => throw new FormatException("Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\" or \"b\"."),
    };
}
