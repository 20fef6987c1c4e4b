// UTF-16 code units and their classes.
namespace System;

using static UnicodeCategory;

public readonly partial struct Char : IComparable, IComparable<char>, IEquatable<char>, IConvertible, IFormattable
{
    public const char MinValue = '\0', MaxValue = '\uFFFF';
    readonly char value;

    public bool Equals(char other) => this == other;
    public override bool Equals(object other) => other is char c && this == c;
    public override int GetHashCode() => this | (this << 16);
    public int CompareTo(char other) => this - other;
    public int CompareTo(object other) => Defaults.CompareToObject(this, other);
    public string ToString(IFormatProvider provider) => ToString();
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();
    public static string ToString(char c) => c.ToString();
    public static char Parse(string s) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");
    public static bool TryParse(string s, out char c) => (c = s is [var only] ? only : default) != default || s is [_];

    public override string ToString()
    {
        string text = Native.NewString(1);
        string.FirstChar(text) = this;
        return text;
    }

    public static bool IsBetween(char c, char low, char high) => (uint)(c - low) <= (uint)(high - low);
    public static bool IsAscii(char c) => c < 128;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetter(char c) => (uint)((c | 32) - 'a') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || (uint)((c | 32) - 'a') < 6;

    public static UnicodeCategory GetUnicodeCategory(char c) => (UnicodeCategory)Native.Category(c);
    static bool IsIn(char c, UnicodeCategory first, UnicodeCategory last) =>
        (uint)(GetUnicodeCategory(c) - first) <= (uint)(last - first);
    public static bool IsDigit(char c) => c < 128 ? IsAsciiDigit(c) : GetUnicodeCategory(c) == DecimalDigitNumber;
    public static bool IsLetter(char c) => c < 128 ? IsAsciiLetter(c) : IsIn(c, UppercaseLetter, OtherLetter);
    public static bool IsUpper(char c) => c < 128 ? IsAsciiLetterUpper(c) : GetUnicodeCategory(c) == UppercaseLetter;
    public static bool IsLower(char c) => c < 128 ? IsAsciiLetterLower(c) : GetUnicodeCategory(c) == LowercaseLetter;
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsNumber(char c) => IsIn(c, DecimalDigitNumber, OtherNumber);
    public static bool IsSeparator(char c) => IsIn(c, SpaceSeparator, ParagraphSeparator);
    public static bool IsPunctuation(char c) => IsIn(c, ConnectorPunctuation, OtherPunctuation);
    public static bool IsSymbol(char c) => IsIn(c, MathSymbol, OtherSymbol);
    public static bool IsControl(char c) => c < ' ' || IsBetween(c, '\x7F', '\x9F');
    public static bool IsWhiteSpace(char c) =>
        c < 128 ? c == ' ' || IsBetween(c, '\t', '\r') : c == '\x85' || IsSeparator(c);
    public static double GetNumericValue(char c) => IsAsciiDigit(c) ? c - '0' : -1;

    public static char ToUpper(char c) =>
        c >= 128 ? Native.ChangeCase(c, true) : IsAsciiLetterLower(c) ? (char)(c - 32) : c;
    public static char ToLower(char c) =>
        c >= 128 ? Native.ChangeCase(c, false) : IsAsciiLetterUpper(c) ? (char)(c + 32) : c;
    public static char ToUpper(char c, CultureInfo culture) => ToUpper(c);
    public static char ToLower(char c, CultureInfo culture) => ToLower(c);
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);

    public static bool IsSurrogate(char c) => IsBetween(c, '\uD800', '\uDFFF');
    public static bool IsHighSurrogate(char c) => IsBetween(c, '\uD800', '\uDBFF');
    public static bool IsLowSurrogate(char c) => IsBetween(c, '\uDC00', '\uDFFF');
    public static bool IsSurrogatePair(char high, char low) => IsHighSurrogate(high) && IsLowSurrogate(low);
    public static int ConvertToUtf32(string s, int index) => IsHighSurrogate(s[index]) ? ConvertToUtf32(s[index], s[index + 1]) : s[index];
    public static int ConvertToUtf32(char high, char low) => 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
    public static string ConvertFromUtf32(int code) =>
        code < 0x10000 ? ((char)code).ToString() : $"{(char)(0xD7C0 + (code >> 10))}{(char)(0xDC00 + (code & 0x3FF))}";
}
