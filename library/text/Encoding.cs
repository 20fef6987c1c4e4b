// UTF-8, the one encoding.
namespace System.Text;

public class Encoding
{
    const char Replacement = '\uFFFD';

    Encoding() { }

    public static Encoding UTF8 => field ??= new();
    public virtual int GetByteCount(string text) => GetBytes(text).Length;
    public virtual string GetString(byte[] bytes) => GetString(bytes.AsSpan());
    public virtual string GetString(byte[] bytes, int index, int count) => GetString(bytes.AsSpan(index, count));

    public virtual byte[] GetBytes(string text)
    {
        var bytes = new List<byte>();
        for (int i = 0; i < text.Length; i++)
        {
            bool pair = char.IsHighSurrogate(text[i]) && i + 1 < text.Length && char.IsLowSurrogate(text[i + 1]);
            int code = pair ? char.ConvertToUtf32(text[i], text[++i]) : char.IsSurrogate(text[i]) ? Replacement : text[i];
            int following = Following(code);
            bytes.Add((byte)(following == 0 ? code : 0xFF80 >> following | code >> 6 * following));
            while (following-- > 0) bytes.Add((byte)(0x80 | code >> 6 * following & 63));
        }
        return bytes.ToArray();
    }

    public string GetString(ReadOnlySpan<byte> bytes)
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

    static int Following(int code) => code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
}
