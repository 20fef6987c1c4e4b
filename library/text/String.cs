// Strings: making them, and joining them.
namespace System;

public sealed partial class String : IEnumerable<char>, ICloneable, IConvertible, IParsable<string>
{
    public static readonly string Empty = "";

    public extern int Length { get; }
    [IndexerName("Chars")]
    public extern char this[int index] { get; }
    internal static extern ref char FirstChar(string text);

    // The VM calls the Construct with the same parameters.
    public extern String(char c, int count);
    public extern String(char[] chars);
    public extern String(char[] chars, int start, int length);
    public extern String(ReadOnlySpan<char> chars);
    static string Construct(char[] chars) => Construct(new ReadOnlySpan<char>(chars));
    static string Construct(char[] chars, int start, int length) =>
        Construct(new ReadOnlySpan<char>(chars, start, length));
    static string Construct(ReadOnlySpan<char> chars) => Copy(ref chars.first, chars.Length);

    static string Construct(char c, int count)
    {
        Require.NotNegative(count);
        string text = Allocate(count);
        text.Contents.Fill(c);
        return text;
    }

    static string Allocate(int length) => length == 0 ? "" : Native.NewString(length);

    // Written to only while the string is being made.
    Span<char> Contents => new(ref FirstChar(this), Length);

    internal static string Copy(ref char first, int length)
    {
        string text = Allocate(length);
        Unsafe.Move(ref FirstChar(text), ref first, length);
        return text;
    }

    public static implicit operator ReadOnlySpan<char>(string text) => text.AsSpan();
    public static bool IsNullOrEmpty(string text) => text is null || text.Length == 0;
    public static bool IsNullOrWhiteSpace(string text) => text.AsSpan().IsWhiteSpace();
    public static string Intern(string text) => Native.Intern(text ?? throw new ArgumentNullException("str"));
    public static string Copy(string text) => Construct(text);
    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public char[] ToCharArray() => Contents.ToArray();
    public void CopyTo(Span<char> destination) => Contents.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => Contents.TryCopyTo(destination);
    internal bool TryCopyTo(Span<char> destination, out int written) => (written = TryCopyTo(destination) ? Length : 0) == Length;
    static string IParsable<string>.Parse(string text, IFormatProvider provider) => text;
    static bool IParsable<string>.TryParse(string text, IFormatProvider provider, out string result) => (result = text) is not null;
    public void CopyTo(int start, char[] destination, int index, int count) =>
        Contents.Slice(start, count).CopyTo(destination.AsSpan(index));
    public CharEnumerator GetEnumerator() => new(this);
    public StringRuneEnumerator EnumerateRunes() => new(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();

    public char[] ToCharArray(int startIndex, int length)
    {
        Require.AtMost(startIndex, Length - length);
        return Contents.Slice(startIndex, length).ToArray();
    }

    public static string Concat(string a, string b) =>
        IsNullOrEmpty(a) ? b ?? "" : IsNullOrEmpty(b) ? a : Native.Concat(a, b, null, null);
    public static string Concat(string a, string b, string c) => Native.Concat(a, b, c, null);
    public static string Concat(string a, string b, string c, string d) => Native.Concat(a, b, c, d);
    public static string Concat(object a) => a?.ToString() ?? "";
    public static string Concat(object a, object b) => Concat(a?.ToString(), b?.ToString());
    public static string Concat(object a, object b, object c) => Concat(a?.ToString(), b?.ToString(), c?.ToString());
    public static string Concat(object a, object b, object c, object d) =>
        Concat(a?.ToString(), b?.ToString(), c?.ToString(), d?.ToString());
    public static string Concat(params string[] values) => Join("", values);
    public static string Concat(params object[] values) => Join("", values);
    public static string Concat(ReadOnlySpan<string> values) => Join("", values);
    public static string Concat(ReadOnlySpan<object> values) => Join("", values);
    public static string Concat(IEnumerable<string> values) => Join("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join("", values);
    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b) => Concat(a, b, default, default);
    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c) =>
        Concat(a, b, c, default);

    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c, ReadOnlySpan<char> d)
    {
        string text = Allocate(checked(a.Length + b.Length + c.Length + d.Length));
        Put(d, ref Put(c, ref Put(b, ref Put(a, ref FirstChar(text)))));
        return text;
    }

    // Returns the place after the copy.
    static ref char Put(scoped ReadOnlySpan<char> part, ref char place)
    {
        if (part.Length > 0) Unsafe.Move(ref place, ref part.first, part.Length);
        return ref Unsafe.Add(ref place, part.Length);
    }

    public static string Join(string separator, ReadOnlySpan<string> values)
    {
        if (values.IsEmpty) return "";
        ReadOnlySpan<char> between = separator;
        int length = checked(between.Length * (values.Length - 1));
        foreach (string value in values) length = checked(length + (value?.Length ?? 0));
        string text = Allocate(length);
        ref char place = ref Put(values[0], ref FirstChar(text));
        foreach (string value in values[1..]) place = ref Put(value, ref Put(between, ref place));
        return text;
    }

    public static string Join(string separator, string[] values) =>
        Join(separator, new ReadOnlySpan<string>(values ?? throw new ArgumentNullException("value")));
    public static string Join(string separator, string[] values, int start, int count) =>
        Join(separator, new ReadOnlySpan<string>(values, start, count));
    public static string Join(string separator, object[] values) => Join<object>(separator, values);
    public static string Join(string separator, ReadOnlySpan<object> values) => Join(separator, values.ToArray());
    public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);
    public static string Join<T>(string separator, IEnumerable<T> values) =>
        new StringBuilder().AppendJoin(separator, values).ToString();
    public static string Join(char separator, string[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, string[] values, int start, int count) =>
        Join(separator.ToString(), values, start, count);
    public static string Join(char separator, object[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, ReadOnlySpan<string> values) => Join(separator.ToString(), values);
    public static string Join(char separator, ReadOnlySpan<object> values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);
    public static string Create(IFormatProvider provider, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create<T>(int length, T state, Buffers.SpanAction<char, T> fill)
    {
        string text = Allocate(length);
        if (length > 0) fill(text.Contents, state);
        return text;
    }
}

public sealed class CharEnumerator(string text) : IEnumerator<char>
{
    int index = -1;

    public char Current => text[index];
    public bool MoveNext() => ++index < text.Length;
    public void Reset() => index = -1;
    public void Dispose() { }
}
