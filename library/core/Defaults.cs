// Default equality, order, text and hashing. The VM picks the variant of Equal, Compare and Format that suits T.
namespace System;

static class Defaults
{
    public static extern bool Equal<T>(T a, T b);
    static extern bool EqualByValue<T>(T a, T b);
    static bool EqualTyped<T>(T a, T b) where T : IEquatable<T> => a == null ? b == null : b != null && a.Equals(b);
    static bool EqualBoxed<T>(T a, T b) => a == null ? b == null : b != null && a.Equals(b);

    public static extern int Compare<T>(T a, T b);
    static int CompareTyped<T>(T a, T b) where T : IComparable<T> =>
        a == null ? (b == null ? 0 : -1) : b == null ? 1 : a.CompareTo(b);

    static int CompareBoxed<T>(T a, T b)
    {
        object x = a, y = b;
        if (x == y) return 0;
        if (x == null || y == null) return x == null ? -1 : 1;
        if (x is IComparable left) return left.CompareTo(y);
        if (y is IComparable right) return -right.CompareTo(x);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    public static extern string Format<T>(T value, string format);
    static string FormatTyped<T>(T value, string format) where T : IFormattable => value?.ToString(format, null);
    // Another value type is spared the box that asking for IFormattable takes.
    static string FormatBoxed<T>(T value, string format) =>
        default(T) == null && value is IFormattable formattable ? formattable.ToString(format, null) : value?.ToString();

    public static int Hash<T>(T value) => value == null ? 0 : value.GetHashCode();

    // The non-generic IComparable, for a type that has the generic one.
    public static int CompareToObject<T>(T value, object other) where T : IComparable<T> =>
        other == null ? 1
        : other is T same ? value.CompareTo(same)
        : throw new ArgumentException($"Object must be of type {typeof(T).Name}.");
}

public partial struct HashCode
{
    int state;

    public void Add<T>(T value) => state = (state + Defaults.Hash(value) + 1) * 486187739;
    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        Add(value == null || comparer == null ? Defaults.Hash(value) : comparer.GetHashCode(value));
    public int ToHashCode() => state ^ (state >>> 15);

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(T1 a, T2 b, T3 c, T4 d, T5 e, T6 f, T7 g, T8 h) =>
        Combine(Combine(a, b, c, d), e, f, g, h);
}
