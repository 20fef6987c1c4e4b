// The one culture, which is the invariant one.
namespace System.Globalization;

public class CultureInfo : IFormatProvider
{
    CultureInfo() { }

    public static CultureInfo InvariantCulture => field ??= new();
    public static CultureInfo CurrentCulture { get => InvariantCulture; set => Require.NotNull(value); }
    public static CultureInfo CurrentUICulture { get => InvariantCulture; set => Require.NotNull(value); }
    public static CultureInfo DefaultThreadCurrentCulture { get; set; }
    public virtual string Name => "";
    public virtual object GetFormat(Type type) => null;
    public override string ToString() => Name;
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
