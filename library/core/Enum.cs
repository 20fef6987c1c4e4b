// Enums: names for values and values for names.
namespace System;

public abstract class Enum : ValueType, IComparable, IFormattable, IConvertible
{
    long Bits => Native.IntegerBits(this);
    internal object Number => Native.BoxInteger(GetUnderlyingType(GetType()).id, Bits);

    public override bool Equals(object other) =>
        other != null && GetType() == other.GetType() && Bits == Native.IntegerBits(other);
    public override int GetHashCode() => (int)Bits;
    public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

    public int CompareTo(object other) =>
        other == null ? 1
        : other.GetType() == GetType() ? ((IComparable)Number).CompareTo(((Enum)other).Number)
        : throw new ArgumentException(
            $"Object must be the same type as the enum. The type passed in was '{other.GetType()}'; the enum type was '{GetType()}'.");

    public bool HasFlag(Enum flag) => flag.GetType() == GetType() ? (~Bits & flag.Bits) == 0
        : throw new ArgumentException($"The argument type, '{flag.GetType()}', is not the same as the enum type '{GetType()}'.");

    public override string ToString() => GetType().Constants.Describe(Bits, GetType().IsFlags) ?? Number.ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format switch
    {
        null or "" or "G" or "g" => ToString(),
        "D" or "d" => Number.ToString(),
        "F" or "f" => GetType().Constants.Describe(Bits, true) ?? Number.ToString(),
        "X" or "x" => ((IFormattable)Number).ToString("X" + ((IInteger)Number).Bits / 4, null),
        _ => throw new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."),
    };

    public static Type GetUnderlyingType(Type type) => Native.ElementType(type.id);
    public static string GetName(Type type, object value) => type.Constants.Name(Native.IntegerBits(Integral(value)));
    public static string[] GetNames(Type type) => type.Constants.Names.AsSpan().ToArray();
    public static string Format(Type type, object value, string format) => ((Enum)ToObject(type, value)).ToString(format);
    public static bool IsDefined(Type type, object value) =>
        value is string name ? type.Constants.Names.AsSpan().Contains(name)
        : value.GetType() == type || value.GetType() == GetUnderlyingType(type) ? GetName(type, value) != null
        : throw new ArgumentException("Enum underlying type and the object must be same type or object must be a String. "
            + $"Type passed in was '{value.GetType()}'; the enum underlying type was '{GetUnderlyingType(type)}'.");
    public static object ToObject(Type type, byte value) => ToObject(type, (long)value);
    public static object ToObject(Type type, ulong value) => ToObject(type, (long)value);
    public static object ToObject(Type type, object value) => ToObject(type, Native.IntegerBits(Integral(value)));
    public static object ToObject(Type type, int value) => ToObject(type, (long)value);
    public static object ToObject(Type type, long value) => type.Constants.Box(value);

    static object Integral(object value) => value is Enum or IInteger ? value
        : throw new ArgumentException("The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", "value");

    public static Array GetValues(Type type)
    {
        long[] values = type.Constants.Values;
        Array array = Array.CreateInstance(type, values.Length);
        for (int i = 0; i < values.Length; i++) Native.SetElement(array, i, ToObject(type, values[i]));
        return array;
    }

    public static object Parse(Type type, string value) => Parse(type, value, false);

    public static object Parse(Type type, string value, bool ignoreCase)
    {
        Require.NotNull(value);
        if (value.Trim() == "") throw new ArgumentException("Must specify valid information for parsing in the string.", "value");
        return type.Constants.Parse(value, ignoreCase) ?? throw (long.TryParse(value, out _)
            ? Numbers.Overflow(GetUnderlyingType(type).Name) : new ArgumentException($"Requested value '{value}' was not found."));
    }

    public static bool TryParse(Type type, string value, out object result) => TryParse(type, value, false, out result);
    public static bool TryParse(Type type, string value, bool ignoreCase, out object result) =>
        (result = value == null ? null : type.Constants.Parse(value, ignoreCase)) != null;

    public static string GetName<T>(T value) => GetName(typeof(T), value);
    public static string[] GetNames<T>() => GetNames(typeof(T));
    public static T[] GetValues<T>() => (T[])GetValues(typeof(T));
    public static bool IsDefined<T>(T value) => GetName(value) != null;
    public static T Parse<T>(string value) => Parse<T>(value, false);
    public static T Parse<T>(string value, bool ignoreCase) => (T)Parse(typeof(T), value, ignoreCase);
    public static bool TryParse<T>(string value, out T result) => TryParse(value, false, out result);
    public static T Parse<T>(ReadOnlySpan<char> value) => Parse<T>(value, false);
    public static T Parse<T>(ReadOnlySpan<char> value, bool ignoreCase) => Parse<T>(value.ToString(), ignoreCase);
    public static bool TryParse<T>(ReadOnlySpan<char> value, out T result) => TryParse(value, false, out result);
    public static bool TryParse<T>(ReadOnlySpan<char> value, bool ignoreCase, out T result) =>
        TryParse(value.ToString(), ignoreCase, out result);

    public static bool TryParse<T>(string value, bool ignoreCase, out T result)
    {
        bool parsed = TryParse(typeof(T), value, ignoreCase, out object box);
        result = parsed ? (T)box : default;
        return parsed;
    }
}

// An enum's constants, in the order of their values taken as unsigned.
sealed class EnumTable
{
    readonly Type type;
    public readonly string[] Names;
    public readonly long[] Values;

    public EnumTable(Type type)
    {
        if (!type.IsEnum) throw new ArgumentException("Type provided must be an Enum.", "enumType");
        (this.type, Names, Values) = (type, Native.EnumNames(type.id), Native.EnumValues(type.id));
        Array.Sort(Values, Names, Comparer<long>.Create((a, b) => ((ulong)a).CompareTo((ulong)b)));
    }

    public object Box(long bits) => Native.BoxInteger(type.id, bits);
    public string Name(long bits) => Values.AsSpan().IndexOf(bits) is >= 0 and var i ? Names[i] : null;

    public string Describe(long bits, bool asFlags)
    {
        string text = Name(bits);
        if (text != null || !asFlags) return text;
        for (int i = Values.Length - 1; i >= 0; i--)
        {
            if (Values[i] == 0 || (bits & Values[i]) != Values[i]) continue;
            bits &= ~Values[i];
            text = text == null ? Names[i] : Names[i] + ", " + text;
        }
        return bits == 0 ? text : null;
    }

    public object Parse(string text, bool ignoreCase)
    {
        if (long.TryParse(text, out long bits)) return Box(bits) is var box && Native.IntegerBits(box) == bits ? box : null;
        var comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        foreach (string part in text.Split(',', StringSplitOptions.TrimEntries))
        {
            int i = Array.FindIndex(Names, name => name.Equals(part, comparison));
            if (i < 0) return null;
            bits |= Values[i];
        }
        return Box(bits);
    }
}
