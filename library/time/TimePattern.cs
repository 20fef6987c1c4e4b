// Custom formats of times, such as "HH':'mm".
namespace System;

static class TimePattern
{
    // `field` writes each run of one character.
    public static string Format(string pattern, Func<char, int, string> field)
    {
        var text = new StringBuilder();
        for (int i = 0, run; i < pattern.Length; i += run)
        {
            char c = pattern[i];
            run = c == '\\' ? 2 : c == '\'' ? pattern.IndexOf(c, i + 1) + 1 - i : pattern.Length - i - pattern.AsSpan(i).TrimStart(c).Length;
            if (run <= 0 || i + run > pattern.Length) throw Malformed();
            text.Append(c switch
            {
                '\\' => pattern.Substring(i + 1, 1),
                '\'' => pattern.Substring(i + 1, run - 2),
                '%' => "",
                _ => field(c, run),
            });
        }
        return text.ToString();
    }

    public static FormatException Malformed() => new("Input string was not in a correct format.");
}
