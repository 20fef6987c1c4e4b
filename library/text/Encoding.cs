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
    internal const char Replacement = '\uFFFD';

    public UTF8Encoding(bool withMark) : this() { }

    private protected override byte[] Encode(ReadOnlySpan<char> text)
    {
        var bytes = new List<byte>();
        for (Rune rune; !text.IsEmpty; text = text[rune.Utf16SequenceLength..])
        {
            int code = (rune = Rune.First(text)).Value, following = Following(code);
            bytes.Add((byte)(following == 0 ? code : 0xFF80 >> following | code >> 6 * following));
            while (following-- > 0) bytes.Add((byte)(0x80 | code >> 6 * following & 63));
        }
        return bytes.ToArray();
    }

    private protected override string Decode(ReadOnlySpan<byte> bytes)
    {
        var text = new StringBuilder();
        for (int i = 0; i < bytes.Length;)
        {
            int lead = bytes[i++], following = lead switch { < 0x80 => 0, < 0xC0 or >= 0xF8 => -1, < 0xE0 => 1, < 0xF0 => 2, _ => 3 };
            int code = following <= 0 ? lead : lead & 63 >> following, missing = following;
            for (; missing > 0 && i < bytes.Length && bytes[i] >> 6 == 2; missing--) code = code << 6 | bytes[i++] & 63;
            bool valid = missing == 0 && Following(code) == following && code is < 0xD800 or (> 0xDFFF and <= 0x10FFFF);
            text.Append(char.ConvertFromUtf32(valid ? code : Replacement));
        }
        return text.ToString();
    }

    internal static int Following(int code) => code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
}
