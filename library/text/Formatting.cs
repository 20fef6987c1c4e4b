// Composite formats, such as "{0,8:F2}", and the holes of interpolated strings.
namespace System.Text
{
    public sealed partial class StringBuilder
    {
        public partial struct AppendInterpolatedStringHandler
        {
            public AppendInterpolatedStringHandler(int literalLength, int holes, StringBuilder builder) =>
                text = builder;
            public AppendInterpolatedStringHandler(int literalLength, int holes, StringBuilder builder, IFormatProvider provider) =>
                text = builder;
        }

        internal void AppendHole<T>(T value, int alignment, string format)
        {
            // A value with no format is spared the box that asking for IFormattable takes.
            bool plain = format is null && default(T) != null;
            string text = !plain && value is IFormattable formattable ? formattable.ToString(format, null) : value?.ToString();
            Append(alignment == 0 ? text : alignment > 0 ? (text ?? "").PadLeft(alignment) : (text ?? "").PadRight(-alignment));
        }

        StringBuilder AppendComposite(string format, ReadOnlySpan<object> arguments)
        {
            Require.NotNull(format);
            for (int i = 0; i < format.Length; i++)
            {
                char c = format[i];
                if (c is not ('{' or '}') || (i + 1 < format.Length && format[i + 1] == c && ++i > 0)) Append(c);
                else if (c == '}') throw Malformed(i + 1, "Unexpected closing brace without a corresponding opening brace.");
                else i = AppendItem(format, i + 1, arguments);
            }
            return this;
        }

        // Returns the index of the item's closing brace.
        int AppendItem(string format, int start, ReadOnlySpan<object> arguments)
        {
            int end = format.IndexOf('}', start), alignment = 0;
            if (end < 0) throw Malformed(format.Length, "Format item ends prematurely.");
            string item = format[start..end], specifier = CutAt(':', ref item), width = CutAt(',', ref item);
            if (!int.TryParse(item, NumberStyles.AllowTrailingWhite, null, out int index) || (width != null && !int.TryParse(width, out alignment)))
                throw Malformed(start, "Expected an ASCII digit.");
            if (index >= arguments.Length)
                throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
            AppendHole(arguments[index], alignment, specifier);
            return end;
        }

        // Removes the mark and what follows it, and returns the latter.
        static string CutAt(char mark, ref string text)
        {
            int at = text.IndexOf(mark);
            if (at < 0) return null;
            string rest = text[(at + 1)..];
            text = text[..at];
            return rest;
        }

        static FormatException Malformed(int offset, string why) =>
            new($"Input string was not in a correct format. Failure to parse near offset {offset}. {why}");
    }
}

namespace System.Runtime.CompilerServices
{
    public ref partial struct DefaultInterpolatedStringHandler
    {
        public DefaultInterpolatedStringHandler(int literalLength, int holes) => text = new(literalLength + holes * 12);
        public DefaultInterpolatedStringHandler(int literalLength, int holes, IFormatProvider provider) : this(literalLength, holes) { }

        public override string ToString() => text.ToString();
        public string ToStringAndClear() => text.ToString();
    }

    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, object[] arguments) => new(format, arguments);
    }
}

namespace System
{
    public class FormattableString(string format, object[] arguments) : IFormattable
    {
        public string Format => format;
        public int ArgumentCount => arguments.Length;
        public object GetArgument(int index) => arguments[index];
        public object[] GetArguments() => arguments;
        public override string ToString() => string.Format(format, arguments);
        public string ToString(IFormatProvider provider) => ToString();
        string IFormattable.ToString(string ignored, IFormatProvider provider) => ToString();
        public static string Invariant(FormattableString text) => text.ToString();
    }
}
