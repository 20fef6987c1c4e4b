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
            string text = Defaults.Format(value, format);
            Append(alignment == 0 ? text : alignment > 0 ? (text ?? "").PadLeft(alignment) : (text ?? "").PadRight(-alignment));
        }

        StringBuilder AppendComposite(IFormatProvider provider, string format, ReadOnlySpan<object> arguments)
        {
            Require.NotNull(format);
            for (int i = 0; i < format.Length; i++)
            {
                char c = format[i];
                if (c is not ('{' or '}') || (i + 1 < format.Length && format[i + 1] == c && ++i > 0)) Append(c);
                else if (c == '}') throw Malformed(i + 1, "Unexpected closing brace without a corresponding opening brace.");
                else i = AppendItem(provider, format, i + 1, arguments);
            }
            return this;
        }

        // Returns the index of the item's closing brace.
        int AppendItem(IFormatProvider provider, string format, int at, ReadOnlySpan<object> arguments)
        {
            int index = Number(false), alignment = Skip(',') ? Number(true) : 0;
            int end = Skip(':') ? format.IndexOf('}', at) : at;
            if (end < 0 || end == format.Length || format[end] != '}')
                throw Malformed(end < 0 ? format.Length : end, "Format item ends prematurely.");
            if (index >= arguments.Length)
                throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
            string specifier = end > at ? format[at..end] : null;
            var custom = provider?.GetFormat(typeof(ICustomFormatter)) as ICustomFormatter;
            AppendHole(custom?.Format(specifier, arguments[index], provider) ?? arguments[index], alignment, specifier);
            return end;

            bool Skip(char c) => at < format.Length && format[at] == c && ++at > 0;

            int Number(bool signed)
            {
                while (signed && Skip(' ')) { }
                int sign = signed && Skip('-') ? -1 : 1, start = at, number = 0;
                while (at < format.Length && char.IsAsciiDigit(format[at])) number = checked(number * 10 + format[at++] - '0');
                if (at == start) throw Malformed(at, at == format.Length ? "Format item ends prematurely." : "Expected an ASCII digit.");
                while (Skip(' ')) { }
                return sign * number;
            }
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
        public string ToString(IFormatProvider provider) => string.Format(provider, format, arguments);
        string IFormattable.ToString(string ignored, IFormatProvider provider) => ToString();
        public static string Invariant(FormattableString text) => text.ToString();
    }
}
