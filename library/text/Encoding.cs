// Text as bytes.
namespace System.Text;

public abstract class Encoding
{
    public static Encoding UTF8 => field ??= new UTF8Encoding();
    public static Encoding Default => UTF8;
    public static Encoding ASCII => field ??= new Narrow(0x7F);
    public static Encoding Latin1 => field ??= new Narrow(0xFF);
    public static Encoding Unicode => field ??= new Wide();

    private protected abstract byte[] Encode(ReadOnlySpan<char> text);
    private protected abstract string Decode(ReadOnlySpan<byte> bytes);

    public virtual byte[] GetBytes(string text) => Encode(text);
    public virtual byte[] GetBytes(char[] text) => Encode(text);
    public virtual int GetByteCount(string text) => Encode(text).Length;
    public virtual int GetByteCount(ReadOnlySpan<char> text) => Encode(text).Length;
    public virtual char[] GetChars(byte[] bytes) => Decode(bytes).ToCharArray();
    public virtual string GetString(byte[] bytes) => Decode(bytes);
    public virtual string GetString(byte[] bytes, int index, int count) => Decode(bytes.AsSpan(index, count));
    public string GetString(ReadOnlySpan<byte> bytes) => Decode(bytes);

    public virtual int GetBytes(ReadOnlySpan<char> text, Span<byte> destination)
    {
        byte[] bytes = Encode(text);
        bytes.CopyTo(destination);
        return bytes.Length;
    }

    sealed class Narrow(int most) : Encoding
    {
        private protected override byte[] Encode(ReadOnlySpan<char> text) =>
            Array.ConvertAll(text.ToArray(), c => (byte)(c <= most ? c : '?'));
        private protected override string Decode(ReadOnlySpan<byte> bytes) =>
            new(Array.ConvertAll(bytes.ToArray(), b => b <= most ? (char)b : '?'));
    }

    sealed class Wide : Encoding
    {
        private protected override byte[] Encode(ReadOnlySpan<char> text) => MemoryMarshal.AsBytes(text).ToArray();
        private protected override string Decode(ReadOnlySpan<byte> bytes) => new(MemoryMarshal.Cast<byte, char>(bytes));
    }
}

public class UTF8Encoding() : Encoding
{
    public UTF8Encoding(bool withMark) : this() { }

    private protected override byte[] Encode(ReadOnlySpan<char> text) => Native.ToUtf8(ref MemoryMarshal.GetReference(text), text.Length);
    private protected override string Decode(ReadOnlySpan<byte> bytes) =>
        bytes.IsEmpty ? "" : Native.FromUtf8(ref MemoryMarshal.GetReference(bytes), bytes.Length);
}
