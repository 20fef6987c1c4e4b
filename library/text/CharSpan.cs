// Spans of text.
namespace System;

using Chars = ReadOnlySpan<char>;

public static partial class MemoryExtensions
{
    public static Chars AsSpan(this string text) =>
        text is null ? default : new(ref string.FirstChar(text), text.Length);
    public static Chars AsSpan(this string text, int start) => text.AsSpan().Slice(start);
    public static Chars AsSpan(this string text, int start, int length) => text.AsSpan().Slice(start, length);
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
}
