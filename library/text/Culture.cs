// The one culture, which is the invariant one.
namespace System.Globalization;

public class CultureInfo : IFormatProvider
{
    public CultureInfo(string name)
    {
        if (name != "") throw new CultureNotFoundException("Only the invariant culture is supported in globalization-invariant mode.");
    }

    public static CultureInfo GetCultureInfo(string name) => new(name);
    public static CultureInfo InvariantCulture => field ??= new("");
    public static CultureInfo CurrentCulture { get => InvariantCulture; set => Require.NotNull(value); }
    public static CultureInfo CurrentUICulture { get => InvariantCulture; set => Require.NotNull(value); }
    public static CultureInfo DefaultThreadCurrentCulture { get; set; }
    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }
    public virtual string Name => "";
    public virtual TextInfo TextInfo => new();
    public virtual NumberFormatInfo NumberFormat => NumberFormatInfo.InvariantInfo;
    public virtual object GetFormat(Type type) => null;
    public override string ToString() => Name;
}

public sealed class NumberFormatInfo : IFormatProvider
{
    NumberFormatInfo() { }

    public static NumberFormatInfo InvariantInfo => field ??= new();
    public object GetFormat(Type type) => null;
}

public sealed class TextInfo
{
    public string ToUpper(string text) => text.ToUpper();
    public string ToLower(string text) => text.ToLower();

    public string ToTitleCase(string text)
    {
        var title = new StringBuilder();
        for (int start = 0, end; start < text.Length; start = end)
        {
            end = start + 1;
            while (char.IsLetter(text[start]) && end < text.Length && (char.IsLetterOrDigit(text[end]) || text[end] == '\'')) end++;
            string word = text[start..end];
            // A word all in capitals is taken for an acronym.
            title.Append(word == word.ToUpper() ? word : char.ToUpper(word[0]) + word[1..].ToLower());
        }
        return title.ToString();
    }
}

[Flags]
public enum NumberStyles
{
    None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowTrailingSign = 8,
    AllowParentheses = 16, AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128,
    AllowCurrencySymbol = 256, AllowHexSpecifier = 512, AllowBinarySpecifier = 1024,
    Integer = 7, Number = 111, Float = 167, GroupedFloat = Float | AllowThousands, Currency = 383, Any = 511,
    HexNumber = 515, BinaryNumber = 1027,
}

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
    NonSpacingMark, SpacingCombiningMark, EnclosingMark, DecimalDigitNumber, LetterNumber, OtherNumber,
    SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation,
    InitialQuotePunctuation, FinalQuotePunctuation, OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned,
}
