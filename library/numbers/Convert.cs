// Conversions from text and objects, and to and from other bases.
namespace System;

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64,
    Single, Double, Decimal, DateTime, String = 18,
}

public enum Base64FormattingOptions { None }

public partial interface IConvertible
{
    TypeCode GetTypeCode() => Type.GetTypeCode(GetType());
    bool ToBoolean(IFormatProvider provider) => Convert.ToBoolean(this);
    char ToChar(IFormatProvider provider) => Convert.ToChar(this);
    string ToString(IFormatProvider provider) => ToString();
    object ToType(Type type, IFormatProvider provider) => Convert.ChangeType(this, type);
}

public static partial class Convert
{
    const string Base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", Hex = "0123456789abcdef";

    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(string value) => value is not null && bool.Parse(value);
    public static bool ToBoolean(object value) => value is string text ? bool.Parse(text) : ToDouble(value) != 0;
    public static char ToChar(string value) => char.Parse(value);
    public static char ToChar(object value) => value is string text ? char.Parse(text) : ToChar(ToInt64(value));
    public static float ToSingle(string value) => value is null ? 0 : float.Parse(value);
    public static float ToSingle(object value) => value is string text ? float.Parse(text) : (float)ToDouble(value);
    public static float ToSingle(string value, IFormatProvider provider) => ToSingle(value);
    public static float ToSingle(object value, IFormatProvider provider) => ToSingle(value);
    public static bool ToBoolean(object value, IFormatProvider provider) => ToBoolean(value);
    public static DateTime ToDateTime(string value) => value is null ? default : DateTime.Parse(value);
    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(string value) => value is null ? 0 : double.Parse(value);
    public static double ToDouble(string value, IFormatProvider provider) => ToDouble(value);
    public static double ToDouble(object value, IFormatProvider provider) => ToDouble(value);
    public static decimal ToDecimal(string value) => value is null ? 0 : decimal.Parse(value);
    public static decimal ToDecimal(string value, IFormatProvider provider) => ToDecimal(value);
    public static decimal ToDecimal(object value, IFormatProvider provider) => ToDecimal(value);

    public static double ToDouble(object value) => value switch
    {
        double number => number,
        float number => number,
        string text => ToDouble(text),
        char => throw new InvalidCastException("Invalid cast from 'Char' to 'Double'."),
        _ => (double)ToDecimal(value),
    };

    public static decimal ToDecimal(object value) => value switch
    {
        null => 0,
        decimal number => number,
        double number => (decimal)number,
        float number => (decimal)number,
        ulong number => number,
        string text => ToDecimal(text),
        Enum constant => ToDecimal(constant.Number),
        IInteger or char or bool => Native.IntegerBits(value),
        IConvertible own => own.ToDecimal(null),
        _ => throw new InvalidCastException($"Unable to cast object of type '{value.GetType()}' to type 'System.IConvertible'."),
    };

    public static object ChangeType(object value, Type type, IFormatProvider provider) => ChangeType(value, type);

    public static object ChangeType(object value, Type type) => type.IsInstanceOfType(value) ? value : Type.GetTypeCode(type) switch
    {
        _ when value == null && !type.IsValueType => null,
        _ when value == null => throw new InvalidCastException("Null object cannot be converted to a value type."),
        _ when value is not IConvertible => throw new InvalidCastException("Object must implement IConvertible."),
        var code when code == TypeCode.Object || type.IsEnum =>
            throw new InvalidCastException($"Invalid cast from '{value.GetType()}' to '{type}'."),
        TypeCode.Boolean => ToBoolean(value),
        TypeCode.Char => ToChar(value),
        TypeCode.SByte => ToSByte(value),
        TypeCode.Byte => ToByte(value),
        TypeCode.Int16 => ToInt16(value),
        TypeCode.UInt16 => ToUInt16(value),
        TypeCode.Int32 => ToInt32(value),
        TypeCode.UInt32 => ToUInt32(value),
        TypeCode.Int64 => ToInt64(value),
        TypeCode.UInt64 => ToUInt64(value),
        TypeCode.Single => ToSingle(value),
        TypeCode.Double => ToDouble(value),
        TypeCode.Decimal => ToDecimal(value),
        TypeCode.DateTime => ToDateTime((string)value),
        _ => value.ToString(),
    };

    public static string ToString(bool value) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(string value) => value;
    public static string ToString(object value) => value == null ? "" : value.ToString();
    public static string ToString(object value, IFormatProvider provider) => ToString(value);
    public static string ToString(byte value, int toBase) => ToString((long)value, toBase);
    public static string ToString(short value, int toBase) =>
        ToString(toBase == 10 ? value : (long)(ushort)value, toBase);
    public static string ToString(int value, int toBase) => ToString(toBase == 10 ? value : (long)(uint)value, toBase);

    public static string ToString(long value, int toBase)
    {
        if (toBase == 10) return value.ToString();
        var digits = new char[64];
        int first = digits.Length, bits = DigitBits(toBase);
        do digits[--first] = Hex[(int)value & (toBase - 1)];
        while ((value >>>= bits) != 0);
        return new(digits.AsSpan(first));
    }

    static int DigitBits(int radix) =>
        radix switch { 2 => 1, 8 => 3, 16 => 4, _ => throw new ArgumentException("Invalid Base.") };

    static ulong ReadBits(string text, int radix, int width, string type)
    {
        int shift = DigitBits(radix);
        text = text?.ToLower() ?? "0";
        if (radix == 16 && text.StartsWith("0x")) text = text[2..];
        ulong bits = 0;
        if (text == "" || (uint)Hex.IndexOf(text[0]) >= radix) throw new FormatException("Could not find any recognizable digits.");
        foreach (char c in text)
        {
            uint digit = (uint)Hex.IndexOf(c);
            if (digit >= radix) throw new FormatException("Additional non-parsable characters are at the end of the string.");
            if (bits >> (width - shift) != 0) throw Numbers.Overflow(width >= 32 ? "UInt" + width : type);
            bits = bits << shift | digit;
        }
        return bits;
    }

    public static string ToHexString(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "");
    public static string ToHexStringLower(byte[] bytes) => ToHexString(bytes).ToLower();
    public static string ToHexString(ReadOnlySpan<byte> bytes) => ToHexString(bytes.ToArray());
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ToHexStringLower(bytes.ToArray());
    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options) => ToBase64String(bytes.ToArray());

    public static byte[] FromHexString(string text)
    {
        if (text.Length % 2 != 0) throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[text.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
            if (!byte.TryParse(text.Substring(2 * i, 2), NumberStyles.AllowHexSpecifier, null, out bytes[i]))
                throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
        return bytes;
    }

    public static string ToBase64String(byte[] bytes)
    {
        var text = new StringBuilder();
        for (int bit = 0; bit < bytes.Length * 8; bit += 6)
        {
            int pair = bytes[bit / 8] << 8 | (bit / 8 + 1 < bytes.Length ? bytes[bit / 8 + 1] : 0);
            text.Append(Base64[pair >> (10 - bit % 8) & 63]);
        }
        return text.Append('=', -text.Length & 3).ToString();
    }

    public static byte[] FromBase64String(string text)
    {
        var bytes = new List<byte>();
        int bits = 0, count = 0;
        text = string.Concat(text.Split());
        foreach (char c in text.TrimEnd('='))
        {
            int digit = Base64.IndexOf(c);
            if (digit < 0 || text.Length % 4 != 0)
                throw new FormatException("The input is not a valid Base-64 string as it contains a non-base 64 character, "
                    + "more than two padding characters, or an illegal character among the padding characters.");
            bits = bits << 6 | digit;
            if ((count += 6) >= 8) bytes.Add((byte)(bits >> (count -= 8)));
        }
        return bytes.ToArray();
    }
}
