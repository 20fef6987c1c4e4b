// The lines of a span of text.
namespace System.Text;

public ref struct SpanLineEnumerator(ReadOnlySpan<char> text) : IDisposable
{
    ReadOnlySpan<char> rest = text;
    bool ended;

    public ReadOnlySpan<char> Current { get; private set; }
    public SpanLineEnumerator GetEnumerator() => this;
    public void Dispose() { }

    public bool MoveNext()
    {
        if (ended) return false;
        int end = rest.IndexOfAny("\r\n\f\u0085\u2028\u2029");
        Current = (ended = end < 0) ? rest : rest[..end];
        if (!ended) rest = rest[(end + (rest[end..].StartsWith("\r\n") ? 2 : 1))..];
        return true;
    }
}
