// Custom formats of times, such as "HH':'mm", for writing and for reading.
namespace System;

static class TimePattern
{
    // Each run of one character, or with no letter, quoted text.
    static IEnumerable<(char Letter, string Text)> Parts(string pattern)
    {
        for (int i = 0, run; i < pattern.Length; i += run)
        {
            char c = pattern[i];
            run = c == '\\' ? 2
                : c is '\'' or '"' ? pattern.IndexOf(c, i + 1) + 1 - i : pattern.Length - i - pattern.AsSpan(i).TrimStart(c).Length;
            if (run <= 0 || i + run > pattern.Length) throw Malformed();
            if (c is '\\' or '\'' or '"') yield return (default, pattern.Substring(i + 1, c == '\\' ? 1 : run - 2));
            else if (c != '%') yield return (c, pattern.Substring(i, run));
        }
    }

    // `field` writes a run of a letter.
    public static string Format(string pattern, Func<char, int, string> field)
    {
        var text = new StringBuilder();
        foreach (var (letter, part) in Parts(pattern))
        {
            string written = letter == default ? part : field(letter, part.Length);
            if (letter == 'F' && written == "" && text is [.., '.']) text.Length--;
            text.Append(written);
        }
        return text.ToString();
    }

    // The number that the text gives for each letter, or null if it does not fit. A fraction is in ticks, and an offset in minutes.
    public static Dictionary<char, int> Read(string text, string pattern)
    {
        var fields = new Dictionary<char, int>();
        int at = 0;
        foreach (var (letter, part) in Parts(pattern))
        {
            int start = at, width = part.Length;
            int? value = letter switch
            {
                'M' when width > 2 => Name(DateTime.MonthNames, width) + 1,
                'd' when width > 2 => Name(Enum.GetNames<DayOfWeek>(), width),
                'y' when width <= 2 => Digits(width, 2) is { } year ? year + (year < 50 ? 2000 : 1900) : null,
                'y' or 'M' or 'd' or 'H' or 'h' or 'm' or 's' => Digits(width, Math.Max(width, 2)),
                'f' or 'F' => Digits(letter == 'f' ? width : 0, width) * (int)Math.Pow(10, 7 - (at - start)),
                't' => Name(["AM", "PM"], 2),
                'K' or 'z' => Skip("Z") ? 0 : Skip("+") ? Offset() : Skip("-") ? -Offset() : null,
                _ => Skip(part) || (part == "." && pattern.Contains(".F")) ? 0 : null,
            };
            if (value is { } number) fields[letter switch { 'F' => 'f', 'K' => 'z', 'd' when width > 2 => 'w', _ => letter }] = number;
            else if (letter != 'K') return null;
        }
        return at == text.Length ? fields : null;

        bool Skip(string word) => text.AsSpan(at).StartsWith(word, StringComparison.OrdinalIgnoreCase) && (at += word.Length) >= 0;
        int? Name(string[] names, int width) => Array.FindIndex(names, name => Skip(width == 3 ? name[..3]
        : name)) is >= 0 and var i ? i : null;
        int? Offset() => Digits(1, 2) * 60 + (Skip(":") ? Digits(2, 2) : Digits(0, 2));

        int? Digits(int least, int most)
        {
            int start = at, number = 0;
            while (at < text.Length && at - start < most && char.IsAsciiDigit(text[at])) number = number * 10 + text[at++] - '0';
            return at - start >= least ? number : null;
        }
    }

    public static FormatException Malformed() => new("Input string was not in a correct format.");
    public static FormatException Unrecognized(string text, string type) => new($"String '{text}' was not recognized as a valid {type}.");
}
