// Dates and times as text.
namespace System
{
    public readonly partial struct DateTime
    {
        internal static string[] MonthNames =>
            field ??= "January February March April May June July August September October November December".Split(' ');

        internal static string Pattern(string format) => format switch
        {
            null or "" or "G" => "MM/dd/yyyy HH:mm:ss",
            "g" => "MM/dd/yyyy HH:mm",
            "d" => "MM/dd/yyyy",
            "D" => "dddd, dd MMMM yyyy",
            "f" => "dddd, dd MMMM yyyy HH:mm",
            "F" or "U" => "dddd, dd MMMM yyyy HH:mm:ss",
            "m" or "M" => "MMMM dd",
            "y" or "Y" => "yyyy MMMM",
            "t" => "HH:mm",
            "T" => "HH:mm:ss",
            "s" => "yyyy-MM-ddTHH:mm:ss",
            "u" => "yyyy-MM-dd HH:mm:ssZ",
            "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
            "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
            { Length: 1 } => throw TimePattern.Malformed(),
            _ => format,
        };

        public override string ToString() => ToString("G");
        public string ToString(string format) => Format(format, null);
        public string ToShortDateString() => ToString("d");
        public string ToLongDateString() => ToString("D");
        public string ToShortTimeString() => ToString("t");
        public string ToLongTimeString() => ToString("T");

        internal string Format(string format, TimeSpan? offset)
        {
            DateTime time = this;
            return TimePattern.Format(Pattern(format), (letter, width) => time.Field(letter, width, offset));
        }

        string Field(char letter, int width, TimeSpan? offset) => letter switch
        {
            'y' => (width <= 2 ? Year % 100 : Year).ToString("D" + width),
            'M' or 'd' when width == 3 => Field(letter, 4, offset)[..3],
            'M' => width > 3 ? MonthNames[Month - 1] : Month.ToString("D" + width),
            'd' => width > 3 ? DayOfWeek.ToString() : Day.ToString("D" + width),
            'H' => Hour.ToString("D" + width),
            'h' => ((Hour + 11) % 12 + 1).ToString("D" + width),
            't' => (Hour < 12 ? "AM" : "PM")[..Math.Min(width, 2)],
            'm' or 's' or 'f' or 'F' => TimeOfDay.Field(letter, width),
            'g' => "A.D.",
            'K' => offset != null || Kind == DateTimeKind.Local ? Field('z', 3, offset) : Kind == DateTimeKind.Utc ? "Z" : "",
            'z' => (offset?.Ticks < 0 ? "-" : "+") + (offset ?? default).ToString(width switch { 1 => "%h", 2 => "hh", _ => @"hh\:mm" }),
            _ => new(letter, width),
        };

        // The patterns that are tried when none is given.
        internal static IEnumerable<string> UsualPatterns()
        {
            foreach (string date in "yyyy-M-d|M/d/yyyy|yyyy/M/d|MMMM d, yyyy|MMM d, yyyy|d MMMM yyyy|d MMM yyyy|yyyy-M|".Split('|'))
                foreach (string time in "|TH:m:s.FFFFFFFK| H:m:s.FFFFFFFK|TH:mK| H:mK| H:m:s K| h:m:s tt| h:m tt".Split('|'))
                    if (date + time != "") yield return (date + time).TrimStart();
        }

        // The time that the text shows, and its offset if it shows one.
        internal static (DateTime Time, TimeSpan? Offset)? Read(string text, IEnumerable<string> patterns)
        {
            foreach (string pattern in patterns)
            {
                if (text == null || TimePattern.Read(text, pattern) is not { } fields) continue;
                int Get(char letter, int otherwise = 0) => fields.TryGetValue(letter, out int value) ? value : otherwise;
                var (year, month, day) = (Get('y', Now.Year), Get('M', 1), Get('d', 1));
                int hour = Get('H', Get('h') % 12 + Get('t') * 12);
                if (!IsDate(year, month, day) || !IsTime(hour, Get('m'), Get('s'))) continue;
                DateTime time = new DateTime(year, month, day, hour, Get('m'), Get('s')).AddTicks(Get('f'));
                return (time, fields.ContainsKey('z') ? TimeSpan.FromMinutes(Get('z')) : null);
            }
            return null;
        }

        static DateTime FromText(DateTime time, TimeSpan? offset, DateTimeStyles styles)
        {
            if (offset == null && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0) return time;
            bool universal = (styles & (DateTimeStyles.AdjustToUniversal | DateTimeStyles.RoundtripKind)) != 0;
            return SpecifyKind(time - (offset ?? default), universal ? DateTimeKind.Utc : DateTimeKind.Local);
        }
    }
}

namespace System.Globalization
{
    public static class ISOWeek
    {
        // A week belongs to the year of its Thursday.
        static DateTime Thursday(DateTime date) => date.AddDays(3 - date.Days % 7);
        public static int GetYear(DateTime date) => Thursday(date).Year;
        public static int GetWeekOfYear(DateTime date) => (Thursday(date).DayOfYear + 6) / 7;
    }

    [Flags]
    public enum DateTimeStyles { None, AdjustToUniversal = 16, AssumeLocal = 32, AssumeUniversal = 64, RoundtripKind = 128 }
}
