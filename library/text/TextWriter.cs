// Writers and readers of text.
namespace System.IO;

public abstract partial class TextWriter : IDisposable
{
    public static readonly TextWriter Null = new Discard();

    public virtual string NewLine { get => field ?? "\n"; set; }
    public virtual Encoding Encoding => Encoding.Unicode;
    public virtual void Write(char value) { }
    public virtual void WriteLine() => Write(NewLine);
    public virtual void WriteLine(char value) => WriteLine(value.ToString());
    public virtual void Write(StringBuilder value) => Write(value?.ToString());
    public virtual void WriteLine(StringBuilder value) => WriteLine(value?.ToString());
    public virtual void Flush() { }
    public virtual void Close() => Dispose();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual void Write(string text)
    {
        foreach (char c in text ?? "") Write(c);
    }

    public virtual void WriteLine(string text)
    {
        Write(text);
        WriteLine();
    }

    sealed class Discard : TextWriter;
}

public class StringWriter(StringBuilder builder) : TextWriter
{
    public StringWriter() : this(new StringBuilder()) { }
    public StringWriter(IFormatProvider provider) : this() { }
    public StringWriter(StringBuilder builder, IFormatProvider provider) : this(builder) { }

    public virtual StringBuilder GetStringBuilder() => builder;
    public override void Write(char value) => builder.Append(value);
    public override void Write(string text) => builder.Append(text);
    public override string ToString() => builder.ToString();
}

public abstract class TextReader : IDisposable
{
    public virtual int Peek() => -1;
    public virtual int Read() => -1;
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual string ReadLine()
    {
        var line = new StringBuilder();
        int c;
        while ((c = Read()) is not (-1 or '\r' or '\n')) line.Append((char)c);
        if (c == '\r' && Peek() == '\n') Read();
        return c == -1 && line.Length == 0 ? null : line.ToString();
    }

    public virtual string ReadToEnd()
    {
        var rest = new StringBuilder();
        for (int c; (c = Read()) != -1;) rest.Append((char)c);
        return rest.ToString();
    }
}

public class StringReader(string text) : TextReader
{
    int position;

    public override int Peek() => position < text.Length ? text[position] : -1;
    public override int Read() => position < text.Length ? text[position++] : -1;
}
