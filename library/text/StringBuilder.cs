// Text that grows in one array.
namespace System.Text;

public sealed partial class StringBuilder
{
    char[] chars;
    int length;

    public StringBuilder() => chars = new char[16];
    public StringBuilder(string text) : this(text, 16) { }
    public StringBuilder(string text, int capacity) : this(capacity) => Append(text);

    public StringBuilder(int capacity)
    {
        Require.NotNegative(capacity);
        chars = new char[capacity];
    }

    Span<char> Contents => new(ref MemoryMarshal.GetArrayDataReference(chars), length);
    public int Capacity { get => chars.Length; set => EnsureCapacity(value); }

    public int Length
    {
        get => length;
        set
        {
            Require.NotNegative(value);
            if (value > length) Append('\0', value - length);
            length = value;
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => Contents[index];
        set
        {
            Require.Index(index, length);
            chars[index] = value;
        }
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity > chars.Length) Array.Resize(ref chars, Math.Max(capacity, chars.Length * 2));
        return chars.Length;
    }

    public StringBuilder Append(char c)
    {
        if (length == chars.Length) EnsureCapacity(length + 1);
        chars[length++] = c;
        return this;
    }

    StringBuilder Append(ref char first, int count)
    {
        if (count > chars.Length - length) EnsureCapacity(checked(length + count));
        Unsafe.Move(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(chars), length), ref first, count);
        length += count;
        return this;
    }

    public StringBuilder Append(string text) => text is null ? this : Append(ref string.FirstChar(text), text.Length);
    public StringBuilder Append(ReadOnlySpan<char> text) => Append(ref text.first, text.Length);
    public StringBuilder Append(string text, int start, int count) => Append(text.AsSpan(start, count));
    public StringBuilder Append(char[] text) => Append(text.AsSpan());
    public StringBuilder Append(char[] text, int start, int count) => Append(text.AsSpan(start, count));
    public StringBuilder Append(ReadOnlyMemory<char> text) => Append(text.Span);
    public StringBuilder Append(StringBuilder other, int start, int count) => Append(other.Contents.Slice(start, count));
    public StringBuilder Append(StringBuilder other) => other == null ? this : Append(other.Contents);
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string text) => Append(text).Append('\n');

    public StringBuilder Append(char c, int repeatCount)
    {
        Require.NotNegative(repeatCount);
        return Append(new string(c, repeatCount));
    }

    // The handler has appended the text already.
    public StringBuilder Append(ref AppendInterpolatedStringHandler handler) => this;
    public StringBuilder Append(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => this;
    public StringBuilder AppendLine(ref AppendInterpolatedStringHandler handler) => AppendLine();
    public StringBuilder AppendLine(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        Require.NotNull(values);
        string before = null;
        foreach (T value in values)
        {
            Append(before).Append(value?.ToString());
            before = separator;
        }
        return this;
    }

    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(string separator, string[] values) => AppendJoin<string>(separator, values);
    public StringBuilder AppendJoin(string separator, object[] values) => AppendJoin<object>(separator, values);
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<string> values) =>
        AppendJoin(separator, values.ToArray());
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<object> values) =>
        AppendJoin(separator, values.ToArray());
    public StringBuilder AppendJoin(char separator, string[] values) => AppendJoin<string>(separator, values);
    public StringBuilder AppendJoin(char separator, object[] values) => AppendJoin<object>(separator, values);
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<string> values) =>
        AppendJoin(separator, values.ToArray());
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<object> values) =>
        AppendJoin(separator, values.ToArray());

    public StringBuilder Insert(int index, char c) => Insert(index, c.ToString());
    public StringBuilder Insert(int index, object value) => Insert(index, value?.ToString());
    public StringBuilder Insert(int index, char[] text) => Insert(index, new string(text));
    public StringBuilder Insert(int index, ReadOnlySpan<char> text) => Insert(index, new string(text));
    public StringBuilder Insert(int index, string text, int count) =>
        Insert(index, new string('*', count).Replace("*", text));

    public StringBuilder Insert(int index, string text)
    {
        Require.Position(index, length);
        int moved = length - index;
        Append(text);
        Contents.Slice(index, moved).CopyTo(Contents[^moved..]);
        text.AsSpan().CopyTo(Contents[index..]);
        return this;
    }

    public StringBuilder Remove(int startIndex, int count)
    {
        Require.NotNegative(startIndex);
        Require.NotNegative(count, "length");
        Require.Position(startIndex + count, length, "length");
        Contents[(startIndex + count)..].CopyTo(Contents[startIndex..]);
        length -= count;
        return this;
    }

    public StringBuilder Replace(char old, char replacement) => Become(ToString().Replace(old, replacement));
    public StringBuilder Replace(string old, string replacement) => Become(ToString().Replace(old, replacement));
    public StringBuilder Replace(char old, char replacement, int start, int count) =>
        Replace(old.ToString(), replacement.ToString(), start, count);
    public StringBuilder Replace(string old, string replacement, int start, int count) =>
        Become(ToString(0, start) + ToString(start, count).Replace(old, replacement) + ToString(start + count, length - start - count));
    public StringBuilder Clear() => Become(null);

    StringBuilder Become(string text)
    {
        length = 0;
        return Append(text);
    }

    public bool Equals(StringBuilder other) => other != null && Contents.SequenceEqual(other.Contents);
    public override string ToString() => string.Copy(ref MemoryMarshal.GetArrayDataReference(chars), length);
    public string ToString(int start, int count) => (uint)start <= (uint)length && (uint)count <= (uint)(length - start)
        ? new(Contents.Slice(start, count)) : ToString().Substring(start, count);
    public bool Equals(ReadOnlySpan<char> text) => Contents.SequenceEqual(text);
    public void CopyTo(int start, char[] destination, int index, int count) => CopyTo(start, destination.AsSpan(index), count);
    public void CopyTo(int start, Span<char> destination, int count) => Contents.Slice(start, count).CopyTo(destination);
}
