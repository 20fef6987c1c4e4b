// Streams of bytes, of which the library has one: in memory.
namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : IDisposable
{
    public abstract bool CanRead { get; }
    public abstract bool CanWrite { get; }
    public abstract bool CanSeek { get; }
    public abstract long Length { get; }
    public abstract long Position { get; set; }
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long length);
    public abstract void Flush();

    public virtual int ReadByte() => new byte[1] is var one && Read(one, 0, 1) == 1 ? one[0] : -1;
    public virtual void WriteByte(byte value) => Write([value], 0, 1);
    public virtual void Write(ReadOnlySpan<byte> bytes) => Write(bytes.ToArray(), 0, bytes.Length);
    public void Dispose() => Close();
    public virtual void Close() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual int Read(Span<byte> destination)
    {
        var buffer = new byte[destination.Length];
        int count = Read(buffer, 0, buffer.Length);
        buffer.AsSpan(0, count).CopyTo(destination);
        return count;
    }

    public void ReadExactly(Span<byte> destination)
    {
        for (int count; !destination.IsEmpty; destination = destination[count..])
            if ((count = Read(destination)) == 0) throw new EndOfStreamException("Unable to read beyond the end of the stream.");
    }

    public void CopyTo(Stream destination)
    {
        var buffer = new byte[4096];
        for (int count; (count = Read(buffer, 0, buffer.Length)) > 0;) destination.Write(buffer, 0, count);
    }
}

public class MemoryStream : Stream
{
    readonly List<byte> bytes;
    readonly bool isFixed;
    int position;
    bool closed;

    public MemoryStream() : this(0) { }
    public MemoryStream(int capacity) => bytes = new(capacity);
    public MemoryStream(byte[] buffer) => (bytes, isFixed) = (new(buffer, buffer.Length), true);

    List<byte> Open => closed ? throw new ObjectDisposedException(null, "Cannot access a closed Stream.") : bytes;
    public override bool CanRead => !closed;
    public override bool CanWrite => !closed;
    public override bool CanSeek => !closed;
    public override long Length => Open.Count;
    public override long Position { get => position; set => Seek(value, SeekOrigin.Begin); }
    public virtual byte[] ToArray() => bytes.ToArray();
    public override void Flush() { }
    protected override void Dispose(bool disposing) => closed = true;

    public override long Seek(long offset, SeekOrigin origin) =>
        offset + origin switch { SeekOrigin.Begin => 0, SeekOrigin.Current => position, _ => Length } is >= 0 and var place
            ? position = checked((int)place) : throw new IOException("An attempt was made to move the position before the beginning of the stream.");

    public override void SetLength(long length)
    {
        if (isFixed && length > Open.Capacity) throw new NotSupportedException("Memory stream is not expandable.");
        Open.Resize(checked((int)length));
        position = Math.Min(position, bytes.Count);
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        count = Math.Clamp(Open.Count - position, 0, count);
        if (count > 0) bytes.CopyTo(position, buffer, offset, count);
        position += count;
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        if (position + count > Length) SetLength(position + count);
        buffer.AsSpan(offset, count).CopyTo(bytes.Items[position..]);
        position += count;
    }

    public override int ReadByte() => position < Open.Count ? bytes[position++] : -1;

    public override void WriteByte(byte value)
    {
        if (position >= Length) SetLength(position + 1);
        bytes.Items[position++] = value;
    }
}
