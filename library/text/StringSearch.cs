// Comparing strings, and searching them.
namespace System;

public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }

public sealed partial class String : IComparable, IComparable<string>, IEquatable<string>
{
    public static bool Equals(string a, string b) =>
        (object)a == (object)b || (a is not null && b is not null && a.Length == b.Length
            && Native.SameBytes(ref Unsafe.Bytes(ref FirstChar(a)), ref Unsafe.Bytes(ref FirstChar(b)), a.Length * 2));
    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public bool Equals(string other) => Equals(this, other);
    public override bool Equals(object other) => Equals(this, other as string);
    public bool Equals(string other, StringComparison how) => Equals(this, other, how);
    public static bool Equals(string a, string b, StringComparison how) => a?.Fold(how) == b?.Fold(how);
    public override int GetHashCode() => Native.HashString(this);
    public int GetHashCode(StringComparison how) => Fold(how).GetHashCode();

    // The text with the differences removed that the comparison ignores.
    string Fold(StringComparison how) => ((int)how & 1) == 0 ? this : ToUpper();

    public int CompareTo(string other) => Compare(this, other);
    public int CompareTo(object other) => Defaults.CompareToObject(this, other);
    public static int Compare(string a, string b) => Compare(a, b, StringComparison.CurrentCulture);
    public static int Compare(string a, string b, bool ignoreCase) =>
        Compare(a, b, ignoreCase ? StringComparison.CurrentCultureIgnoreCase : StringComparison.CurrentCulture);
    public static int CompareOrdinal(string a, string b) => Compare(a, b, StringComparison.Ordinal);
    public static int Compare(string a, string b, bool ignoreCase, CultureInfo culture) => Compare(a, b, ignoreCase);
    public static int CompareOrdinal(string a, int i, string b, int j, int length) => Compare(a, i, b, j, length, StringComparison.Ordinal);
    public static int Compare(string a, int i, string b, int j, int length) => Compare(a, i, b, j, length, StringComparison.CurrentCulture);
    public static int Compare(string a, int i, string b, int j, int length, StringComparison how) =>
        Compare(a?.Substring(i, Math.Min(length, a.Length - i)), b?.Substring(j, Math.Min(length, b.Length - j)), how);

    public static int Compare(string a, string b, StringComparison how)
    {
        if (a is null || b is null) return (b is null).CompareTo(a is null);
        (a, b) = (a.Fold(how), b.Fold(how));
        int i = 0, shared = Math.Min(a.Length, b.Length);
        while (i < shared && a[i] == b[i]) i++;
        return i < shared ? a[i] - b[i] : a.Length - b.Length;
    }

    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison how) => IndexOf(value, how) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison how) => IndexOf(value, how) >= 0;
    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => HasAt(0, Given(value));
    public bool StartsWith(string value, StringComparison how) => Fold(how).StartsWith(value?.Fold(how));
    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => HasAt(Length - Given(value).Length, value);
    public bool EndsWith(string value, StringComparison how) => Fold(how).EndsWith(value?.Fold(how));

    static string Given(string value) => value ?? throw new ArgumentNullException("value");

    bool HasAt(int index, string part) =>
        index >= 0 && part.Length <= Length - index
        && Native.SameBytes(ref Unsafe.Bytes(ref Unsafe.Add(ref FirstChar(this), index)), ref Unsafe.Bytes(ref FirstChar(part)), part.Length * 2);

    public int IndexOf(char value) => Native.FindText(ref FirstChar(this), Length, ref value, 1);
    public int IndexOf(char value, int start) => IndexOf(value, start, Length - start);
    public int IndexOf(char value, int start, int count) => Find(new(ref value), start, count);
    public int IndexOf(char value, StringComparison how) => IndexOf(value.ToString(), how);
    public int IndexOf(string value) => IndexOf(value, 0, Length);
    public int IndexOf(string value, int start) => IndexOf(value, start, Length - start);
    public int IndexOf(string value, int start, int count) => Find(Given(value), start, count);
    public int IndexOf(string value, StringComparison how) => IndexOf(value, 0, how);
    public int IndexOf(string value, int start, StringComparison how) => Fold(how).IndexOf(value?.Fold(how), start);
    public int IndexOf(string value, int start, int count, StringComparison how) => Fold(how).IndexOf(value?.Fold(how), start, count);

    int Find(ReadOnlySpan<char> part, int start, int count)
    {
        Require.Position(start, Length, "startIndex");
        if ((uint)count > (uint)(Length - start))
            Throw.OutOfRange("count", "Count must be positive and count must refer to a location within the string/array/collection.");
        int found = Native.FindText(ref Contents.Slice(start, count).first, count, ref part.first, part.Length);
        return found < 0 ? -1 : start + found;
    }

    public int IndexOfAny(char[] any) => Contents.IndexOfAny(any);
    public int IndexOfAny(char[] any, int start) => Contents[start..].IndexOfAny(any) is >= 0 and var found ? start + found : -1;
    public int LastIndexOfAny(char[] any) => Contents.LastIndexOfAny(any);
    public int LastIndexOfAny(char[] any, int start) => Through(start).LastIndexOfAny(any);
    public int LastIndexOf(char value) => Contents.LastIndexOf(value);
    public int LastIndexOf(char value, int start) => Through(start).LastIndexOf(value);
    public int LastIndexOf(char value, int start, int count) =>
        LastIndexOf(value, start) is var found && found > start - count ? found : -1;
    public int LastIndexOf(string value) => Contents.LastIndexOf(Given(value).AsSpan());
    public int LastIndexOf(string value, int start) => Through(start == Length ? start - 1 : start).LastIndexOf(Given(value).AsSpan());
    public int LastIndexOf(string value, StringComparison how) => Fold(how).LastIndexOf(value?.Fold(how));
    public int LastIndexOf(string value, int start, StringComparison how) => Fold(how).LastIndexOf(value?.Fold(how), start);

    Span<char> Through(int last)
    {
        if (Length > 0 && (uint)last >= (uint)Length) Throw.Index("startIndex");
        return Length == 0 ? default : Contents[..(last + 1)];
    }
}

public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>, IComparer, IEqualityComparer
{
    public static StringComparer Ordinal => field ??= FromComparison(StringComparison.Ordinal);
    public static StringComparer OrdinalIgnoreCase => field ??= FromComparison(StringComparison.OrdinalIgnoreCase);
    public static StringComparer InvariantCulture => field ??= FromComparison(StringComparison.InvariantCulture);
    public static StringComparer InvariantCultureIgnoreCase => field ??= FromComparison(StringComparison.InvariantCultureIgnoreCase);
    public static StringComparer CurrentCulture => InvariantCulture;
    public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;
    public static StringComparer FromComparison(StringComparison how) => new Standard(how);

    public abstract int Compare(string a, string b);
    public abstract bool Equals(string a, string b);
    public abstract int GetHashCode(string text);
    public int Compare(object a, object b) => a is string x && b is string y ? Compare(x, y) : Defaults.Compare(a, b);
    public new bool Equals(object a, object b) => a is string x && b is string y ? Equals(x, y) : object.Equals(a, b);
    public int GetHashCode(object value) => value is string text ? GetHashCode(text) : value.GetHashCode();

    sealed class Standard(StringComparison how) : StringComparer
    {
        public override int Compare(string a, string b) => string.Compare(a, b, how);
        public override bool Equals(string a, string b) => string.Equals(a, b, how);
        public override int GetHashCode(string text) => text.GetHashCode(how);
    }
}
