// New strings from old: parts, replacements, padding and case.
namespace System;

[Flags]
public enum StringSplitOptions { None, RemoveEmptyEntries, TrimEntries }

public sealed partial class String
{
    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if ((startIndex | length) < 0 || length > Length - startIndex) ThrowOutside(startIndex, length);
        return length == Length ? this : Copy(ref Unsafe.Add(ref FirstChar(this), startIndex), length);
    }

    void ThrowOutside(int startIndex, int length)
    {
        Require.NotNegative(startIndex);
        if (startIndex > Length) Throw.OutOfRange("startIndex", "startIndex cannot be larger than length of string.");
        Require.NotNegative(length);
        Throw.OutOfRange("length", "Index and length must refer to a location within the string.");
    }

    public string Insert(int startIndex, string value)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)Length, "startIndex");
        return Concat(Contents[..startIndex], Given(value), Contents[startIndex..]);
    }

    public string Remove(int start)
    {
        if (start < 0) Throw.OutOfRange("startIndex", "StartIndex cannot be less than zero.");
        if (start > Length) ThrowOutside(start, 0);
        return Substring(0, start);
    }

    public string Remove(int startIndex, int count)
    {
        Require.NotNegative(startIndex);
        Require.AtMost(count, Length - startIndex);
        return Concat(Contents[..startIndex], Contents[(startIndex + count)..]);
    }

    public string PadLeft(int width) => PadLeft(width, ' ');
    public string PadLeft(int width, char pad) => Padding(width, pad) + this;
    public string PadRight(int width) => PadRight(width, ' ');
    public string PadRight(int width, char pad) => this + Padding(width, pad);

    string Padding(int totalWidth, char pad)
    {
        Require.NotNegative(totalWidth);
        return Construct(pad, Math.Max(0, totalWidth - Length));
    }

    public string Trim() => Part(this.AsSpan().Trim());
    public string Trim(char c) => Part(this.AsSpan().Trim(c));
    public string Trim(char[] any) => Part(this.AsSpan().Trim(any));
    public string TrimStart() => Part(this.AsSpan().TrimStart());
    public string TrimStart(char c) => Part(this.AsSpan().TrimStart(c));
    public string TrimStart(char[] any) => Part(this.AsSpan().TrimStart(any));
    public string TrimEnd() => Part(this.AsSpan().TrimEnd());
    public string TrimEnd(char c) => Part(this.AsSpan().TrimEnd(c));
    public string TrimEnd(char[] any) => Part(this.AsSpan().TrimEnd(any));
    string Part(ReadOnlySpan<char> part) => part.Length == Length ? this : Construct(part);

    public string ToUpper()
    {
        string text = Copy(this);
        foreach (ref char c in text.Contents) c = char.ToUpper(c);
        return text;
    }

    public string ToLower()
    {
        string text = Copy(this);
        foreach (ref char c in text.Contents) c = char.ToLower(c);
        return text;
    }

    public string ToUpper(CultureInfo culture) => ToUpper();
    public string ToLower(CultureInfo culture) => ToLower();
    public string ToUpperInvariant() => ToUpper();
    public string ToLowerInvariant() => ToLower();

    public string Replace(char old, char replacement)
    {
        string text = Copy(this);
        foreach (ref char c in text.Contents)
            if (c == old) c = replacement;
        return text;
    }

    public string Replace(string oldValue, string newValue) => Replace(oldValue, newValue, StringComparison.Ordinal);

    public string Replace(string oldValue, string newValue, StringComparison how)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        string text = Fold(how), old = oldValue.Fold(how);
        var result = new StringBuilder();
        int done = 0;
        for (int at; (at = text.IndexOf(old, done)) >= 0; done = at + old.Length) result.Append(Contents[done..at]).Append(newValue);
        return done == 0 ? this : result.Append(Contents[done..]).ToString();
    }

    public string ReplaceLineEndings() => ReplaceLineEndings("\n");
    public string ReplaceLineEndings(string ending) => Replace("\r\n", "\n").Replace('\r', '\n').Replace("\n", ending);

    public string[] Split(char separator, StringSplitOptions options = default) => Split(separator, int.MaxValue, options);
    public string[] Split(char separator, int count, StringSplitOptions options) =>
        Split(separator.ToString(), count, options);
    public string[] Split(string separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string separator, int count, StringSplitOptions options) =>
        Split(new[] { separator }, count, options);
    public string[] Split(params char[] separators) => Split(separators, int.MaxValue);
    public string[] Split(ReadOnlySpan<char> separators) => Split(separators.ToArray());
    public string[] Split(char[] separators, int count) => Split(separators, count, default);
    public string[] Split(char[] separators, StringSplitOptions options) => Split(separators, int.MaxValue, options);
    public string[] Split(char[] separators, int count, StringSplitOptions options) =>
        Split(separators == null ? null : Array.ConvertAll(separators, c => c.ToString()), count, options);
    public string[] Split(string[] separators, StringSplitOptions options) => Split(separators, int.MaxValue, options);

    public string[] Split(string[] separators, int count, StringSplitOptions options)
    {
        Require.NotNegative(count);
        var parts = new List<string>();
        int start = 0;
        while (count > 1 && NextSeparator(start, separators, out int width) is >= 0 and var i)
        {
            if (Entry(start, i, options) is { } entry)
            {
                if (parts.Count == count - 1) break;
                parts.Add(entry);
            }
            start = i + width;
        }
        if (count > 0 && Entry(start, Length, options) is { } last) parts.Add(last);
        return parts.ToArray();
    }

    // Where the next separator starts, or -1.
    int NextSeparator(int from, string[] separators, out int width)
    {
        if (separators is [{ Length: > 0 } only])
        {
            width = only.Length;
            return IndexOf(only, from);
        }
        for (width = 0; from < Length; from++)
            if ((width = SeparatorAt(from, separators)) > 0) return from;
        return -1;
    }

    // The length of the separator that starts here, or 0. With none given, white space separates.
    int SeparatorAt(int index, string[] separators)
    {
        if (separators is not { Length: > 0 }) return char.IsWhiteSpace(this[index]) ? 1 : 0;
        foreach (string separator in separators)
            if (!IsNullOrEmpty(separator) && separator[0] == this[index] && HasAt(index, separator)) return separator.Length;
        return 0;
    }

    string Entry(int start, int end, StringSplitOptions options)
    {
        string entry = Substring(start, end - start);
        if ((options & StringSplitOptions.TrimEntries) != 0) entry = entry.Trim();
        return entry.Length == 0 && (options & StringSplitOptions.RemoveEmptyEntries) != 0 ? null : entry;
    }
}
