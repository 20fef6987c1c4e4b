// Conversions from text and objects, and to and from other bases.
namespace System;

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
        _ => throw new InvalidCastException($"Unable to cast object of type '{value.GetType()}' to type 'System.IConvertible'."),
    };

    public static object ChangeType(object value, Type type, IFormatProvider provider) => ChangeType(value, type);

    public static object ChangeType(object value, Type type) =>
        type.IsInstanceOfType(value) ? value
        : type == typeof(string) ? value?.ToString()
        : type == typeof(bool) ? ToBoolean(value)
        : type == typeof(char) ? ToChar(value)
        : type == typeof(byte) ? ToByte(value)
        : type == typeof(short) ? ToInt16(value)
        : type == typeof(int) ? ToInt32(value)
        : type == typeof(long) ? ToInt64(value)
        : type == typeof(float) ? ToSingle(value)
        : type == typeof(double) ? ToDouble(value)
        : type == typeof(decimal) ? (object)ToDecimal(value)
        : throw new InvalidCastException($"Invalid cast from '{value?.GetType()}' to '{type}'.");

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
        string text = "";
        do text = Hex[(int)value & (toBase - 1)] + text;
        while ((value >>>= DigitBits(toBase)) != 0);
        return text;
    }

    static int DigitBits(int radix) =>
        radix switch { 2 => 1, 8 => 3, 16 => 4, _ => throw new ArgumentException("Invalid Base.") };

    static ulong ReadBits(string text, int radix, int width, string type)
    {
        int shift = DigitBits(radix);
        text = text?.ToLower() ?? "0";
        if (radix == 16 && text.StartsWith("0x")) text = text[2..];
        ulong bits = 0;
        foreach (char c in text == "" ? "?" : text)
        {
            uint digit = (uint)Hex.IndexOf(c);
            if (digit >= radix) throw new FormatException("Could not find any recognizable digits.");
            if (bits >> (width - shift) != 0) throw Numbers.Overflow(type);
            bits = bits << shift | digit;
        }
        return bits;
    }

    public static string ToHexString(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "");
    public static string ToHexStringLower(byte[] bytes) => ToHexString(bytes).ToLower();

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
            if (digit < 0 || text.Length % 4 != 0) throw new FormatException("The input is not a valid Base-64 string.");
            bits = bits << 6 | digit;
            if ((count += 6) >= 8) bytes.Add((byte)(bits >> (count -= 8)));
        }
        return bytes.ToArray();
    }
}
