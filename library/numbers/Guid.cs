// 128-bit identifiers. New ones are the same on every run.
namespace System;

public readonly partial struct Guid
{
    public static readonly Guid Empty;
    // The digits in the order they are written.
    readonly ulong high, low;

    Guid(ulong high, ulong low) => (this.high, this.low) = (high, low);
    public Guid(string text) => this = Parse(text);
    (ulong, ulong) Halves => (high, low);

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

    public override string ToString() => ToString("N").Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");

    public string ToString(string format) => format?.ToUpper() switch
    {
        null or "" or "D" => ToString(),
        "N" => $"{high:x16}{low:x16}",
        "B" => $"{{{this}}}",
        "P" => $"({this})",
        _ => throw new FormatException("Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\"."),
    };
}
