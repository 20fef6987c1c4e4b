// Whole code points, where a char may be half of one.
namespace System.Text;

public readonly struct Rune(int value) : IEquatable<Rune>
{
    public Rune(char c) : this((int)c) { }

    public int Value => value;
    public bool IsAscii => value < 128;
    public bool IsBmp => value <= char.MaxValue;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : value < 0x800 ? 2 : IsBmp ? 3 : 4;
    public bool Equals(Rune other) => value == other.Value;
    public static bool operator ==(Rune a, Rune b) => a.Equals(b);
    public static bool operator !=(Rune a, Rune b) => !a.Equals(b);
    public override string ToString() => char.ConvertFromUtf32(value);

    // Half a pair reads as the replacement character.
    internal static Rune First(ReadOnlySpan<char> text) => new(
        text is [var high, var low, ..] && char.IsSurrogatePair(high, low) ? char.ConvertToUtf32(high, low)
        : char.IsSurrogate(text[0]) ? '\uFFFD' : text[0]);
}

public struct StringRuneEnumerator(string text) : IEnumerable<Rune>, IEnumerator<Rune>
{
    int next;

    public Rune Current { get; private set; }
    public StringRuneEnumerator GetEnumerator() => this;
    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    public void Dispose() { }

    public bool MoveNext()
    {
        if (next == text.Length) return false;
        next += (Current = Rune.First(text.AsSpan(next))).Utf16SequenceLength;
        return true;
    }
}
