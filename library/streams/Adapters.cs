// Text and values, written to a stream and read from one.
namespace System.IO;

public class StreamWriter(Stream stream, Encoding encoding, bool leaveOpen) : TextWriter
{
    readonly StringBuilder pending = new();
    // The shared encodings mark the start of what they write.
    bool unmarked = (encoding == Encoding.UTF8 || encoding == Encoding.Unicode) && stream.Position == 0;

    public StreamWriter(Stream stream) : this(stream, null) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, false) { }
    public StreamWriter(Stream stream, Encoding encoding, int bufferSize, bool leaveOpen) : this(stream, encoding, leaveOpen) { }

    public override Encoding Encoding => encoding ?? new UTF8Encoding();
    public virtual Stream BaseStream => stream;
    public virtual bool AutoFlush { get; set; }
    public override void Write(char value) => Write(value.ToString());

    public override void Write(string text)
    {
        pending.Append(text);
        if (AutoFlush) Flush();
    }

    public override void Flush()
    {
        if (unmarked || pending.Length > 0) stream.Write(Encoding.GetBytes((unmarked ? "\uFEFF" : "") + pending));
        unmarked = false;
        pending.Clear();
    }

    protected override void Dispose(bool disposing)
    {
        Flush();
        if (!leaveOpen) stream.Dispose();
    }
}

public class StreamReader(Stream stream, Encoding encoding) : TextReader
{
    readonly bool leaveOpen;

    public StreamReader(Stream stream) : this(stream, null) { }
    public StreamReader(Stream stream, Encoding encoding, bool detectMark, int bufferSize, bool leaveOpen) : this(stream, encoding) =>
        this.leaveOpen = leaveOpen;

    StringReader Text => field ??= new((encoding ?? Encoding.UTF8).GetString(Rest()).TrimStart('\uFEFF'));
    public bool EndOfStream => Peek() < 0;
    public override int Peek() => Text.Peek();
    public override int Read() => Text.Read();
    protected override void Dispose(bool disposing) => (leaveOpen ? null : stream)?.Dispose();

    byte[] Rest()
    {
        var rest = new MemoryStream();
        stream.CopyTo(rest);
        return rest.ToArray();
    }
}

public partial class BinaryWriter(Stream stream, Encoding encoding, bool leaveOpen) : IDisposable
{
    public BinaryWriter(Stream stream) : this(stream, Encoding.UTF8) { }
    public BinaryWriter(Stream stream, Encoding encoding) : this(stream, encoding, false) { }

    public virtual Stream BaseStream => stream;
    public virtual void Flush() => stream.Flush();
    public void Dispose() => (leaveOpen ? null : stream)?.Dispose();
    public virtual void Write(bool value) => Write(Convert.ToByte(value));
    public virtual void Write(byte[] bytes) => stream.Write(bytes);

    public virtual void Write(string text)
    {
        Write7BitEncodedInt(encoding.GetByteCount(text));
        Write(encoding.GetBytes(text));
    }

    public void Write7BitEncodedInt(int value)
    {
        for (; value is < 0 or > 127; value >>>= 7) Write((byte)(value | 128));
        Write((byte)value);
    }
}

public partial class BinaryReader(Stream stream, Encoding encoding, bool leaveOpen) : IDisposable
{
    public BinaryReader(Stream stream) : this(stream, Encoding.UTF8) { }
    public BinaryReader(Stream stream, Encoding encoding) : this(stream, encoding, false) { }

    public virtual Stream BaseStream => stream;
    public void Dispose() => (leaveOpen ? null : stream)?.Dispose();
    public virtual bool ReadBoolean() => ReadByte() != 0;
    public virtual byte[] ReadBytes(int count) => new byte[count] is var bytes ? bytes[..stream.Read(bytes)] : null;
    public virtual string ReadString() => encoding.GetString(Exactly(Read7BitEncodedInt()));
    public int Read7BitEncodedInt() => ReadByte() is var low && low < 128 ? low : low & 127 | Read7BitEncodedInt() << 7;

    byte[] Exactly(int count)
    {
        var bytes = new byte[count];
        stream.ReadExactly(bytes);
        return bytes;
    }
}
