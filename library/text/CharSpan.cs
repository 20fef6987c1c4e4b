// Spans of text.
namespace System;

using Chars = ReadOnlySpan<char>;

public static partial class MemoryExtensions
{
    public static Chars AsSpan(this string text) =>
        text is null ? default : new(ref string.FirstChar(text), text.Length);
    public static Chars AsSpan(this string text, int start) => text.AsSpan(start, text.AsSpan().Length - start);
    public static Chars AsSpan(this string text, int start, int length) =>
        (start | length) >= 0 && length <= text.AsSpan().Length - start ? text.AsSpan().Slice(start, length)
        : throw new ArgumentOutOfRangeException("start");
    public static Chars AsSpan(this string text, Index start) => text.AsSpan(start..);
    public static Chars AsSpan(this string text, Range range) => text.AsSpan().Slice(range);

    public static bool Equals(this Chars text, Chars other, StringComparison how) =>
        text.ToString().Equals(other.ToString(), how);
    public static int CompareTo(this Chars text, Chars other, StringComparison how) =>
        string.Compare(text.ToString(), other.ToString(), how);
    public static bool Contains(this Chars text, Chars part, StringComparison how) => text.IndexOf(part, how) >= 0;
    public static int IndexOf(this Chars text, Chars part, StringComparison how) =>
        text.ToString().IndexOf(part.ToString(), how);
    public static bool StartsWith(this Chars text, Chars part, StringComparison how) =>
        part.Length <= text.Length && text[..part.Length].Equals(part, how);
    public static bool EndsWith(this Chars text, Chars part, StringComparison how) =>
        part.Length <= text.Length && text[^part.Length..].Equals(part, how);
    public static bool IsWhiteSpace(this Chars text) => text.TrimStart().IsEmpty;
    public static int ToUpperInvariant(this Chars text, Span<char> destination) =>
        text.ToString().ToUpper().TryCopyTo(destination) ? text.Length : -1;
    public static int ToLowerInvariant(this Chars text, Span<char> destination) =>
        text.ToString().ToLower().TryCopyTo(destination) ? text.Length : -1;

    public static Chars Trim(this Chars text) => text.TrimStart().TrimEnd();
    public static Chars Trim(this Chars text, char c) => text.TrimStart(c).TrimEnd(c);
    public static Chars Trim(this Chars text, Chars any) => text.TrimStart(any).TrimEnd(any);
    public static Chars TrimStart(this Chars text) => text.TrimStart(default(Chars));
    public static Chars TrimStart(this Chars text, char c) => text.TrimStart(new Chars(ref c));
    public static Chars TrimEnd(this Chars text) => text.TrimEnd(default(Chars));
    public static Chars TrimEnd(this Chars text, char c) => text.TrimEnd(new Chars(ref c));

    public static Chars TrimStart(this Chars text, scoped Chars any)
    {
        int start = 0;
        while (start < text.Length && IsTrimmed(text[start], any)) start++;
        return text[start..];
    }

    public static Chars TrimEnd(this Chars text, scoped Chars any)
    {
        int end = text.Length;
        while (end > 0 && IsTrimmed(text[end - 1], any)) end--;
        return text[..end];
    }

    static bool IsTrimmed(char c, Chars any) => any.IsEmpty ? char.IsWhiteSpace(c) : any.Contains(c);

    public static SpanLineEnumerator EnumerateLines(this Chars text) => new(text);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> span, T separator) => new(span, new[] { separator }, false);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> separator) => new(span, separator, false);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> separators) => new(span, separators, true);

    public static int Split(this Chars text, Span<Range> ranges, char separator, StringSplitOptions options)
    {
        string[] parts = text.ToString().Split(separator, ranges.Length, options);
        for (int i = 0, at = 0; i < parts.Length; i++)
        {
            int start = at + text[at..].IndexOf(parts[i].AsSpan());
            ranges[i] = start..(at = start + parts[i].Length);
            at += text[at..].IndexOf(separator) + 1;
        }
        return parts.Length;
    }

    public ref struct SpanSplitEnumerator<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> separator, bool any) : IDisposable
    {
        readonly ReadOnlySpan<T> separator = separator;
        int next;

        public ReadOnlySpan<T> Source { get; } = span;
        public Range Current { get; private set; }
        public SpanSplitEnumerator<T> GetEnumerator() => this;
        public void Dispose() { }

        public bool MoveNext()
        {
            if (next > Source.Length) return false;
            int found = any ? Source[next..].IndexOfAny(separator) : Source[next..].IndexOf(separator);
            Current = next..(found < 0 ? Source.Length : next + found);
            next = Current.End.Value + (any ? 1 : Math.Max(separator.Length, 1));
            return true;
        }
    }
}
