// Durations.
namespace System;

public readonly partial struct TimeSpan(long ticks)
{
    public const long TicksPerMillisecond = 10_000, TicksPerSecond = 1000 * TicksPerMillisecond,
        TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;
    public static readonly TimeSpan Zero, MinValue = new(long.MinValue), MaxValue = new(long.MaxValue);

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds, int ms) : this(FromDays(days, hours, minutes, seconds, ms, 0).Ticks) { }

    public static TimeSpan FromTicks(long ticks) => new(ticks);
    public static TimeSpan FromDays(double days) => Of(days * TicksPerDay);
    public static TimeSpan FromHours(double hours) => Of(hours * TicksPerHour);
    public static TimeSpan FromMinutes(double minutes) => Of(minutes * TicksPerMinute);
    public static TimeSpan FromSeconds(double seconds) => Of(seconds * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double ms) => Of(ms * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double micro) => Of(micro * 10);
    public static TimeSpan FromMicroseconds(long micro) => FromMilliseconds(0, micro);
    public static TimeSpan FromDays(int days) => FromDays(days, 0, 0, 0, 0, 0);
    public static TimeSpan FromHours(int hours) => FromHours(hours, 0, 0, 0, 0);
    public static TimeSpan FromMinutes(long minutes) => FromMinutes(minutes, 0, 0, 0);
    public static TimeSpan FromSeconds(long seconds) => FromSeconds(seconds, 0, 0);
    public static TimeSpan FromMilliseconds(long ms) => FromMilliseconds(ms, 0);
    public static TimeSpan FromDays(int days, int hours, long minutes, long seconds, long ms, long micro) =>
        FromHours(checked(days * 24 + hours), minutes, seconds, ms, micro);
    public static TimeSpan FromHours(int hours, long minutes, long seconds, long ms, long micro) =>
        FromMinutes(checked(hours * 60L + minutes), seconds, ms, micro);
    public static TimeSpan FromMinutes(long minutes, long seconds, long ms, long micro) =>
        FromSeconds(checked(minutes * 60 + seconds), ms, micro);
    public static TimeSpan FromSeconds(long seconds, long ms, long micro) =>
        FromMilliseconds(checked(seconds * 1000 + ms), micro);
    public static TimeSpan FromMilliseconds(long ms, long micro) => new(checked(ms * TicksPerMillisecond + micro * 10));

    static TimeSpan Of(double ticks) => Math.Abs(ticks) <= long.MaxValue ? new((long)ticks) : throw TooLong();
    static OverflowException TooLong() => new("TimeSpan overflowed because the duration is too long.");

    public long Ticks => ticks;
    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public double TotalDays => (double)ticks / TicksPerDay;
    public double TotalHours => (double)ticks / TicksPerHour;
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;
    public double TotalMilliseconds => (double)ticks / TicksPerMillisecond;
    public double TotalMicroseconds => ticks / 10.0;
    public double TotalNanoseconds => ticks * 100.0;

    public TimeSpan Add(TimeSpan other) => this + other;
    public TimeSpan Subtract(TimeSpan other) => this - other;
    public TimeSpan Negate() => -this;
    public TimeSpan Duration() => new(Math.Abs(ticks));
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan other) => this / other;
    public static TimeSpan operator -(TimeSpan a) => new(checked(-a.Ticks));
    public static TimeSpan operator +(TimeSpan a, TimeSpan b) =>
        a.Ticks + b.Ticks is var sum && ((sum ^ a.Ticks) & (sum ^ b.Ticks)) >= 0 ? new(sum) : throw TooLong();
    public static TimeSpan operator -(TimeSpan a, TimeSpan b) => a + -b;
    public static TimeSpan operator *(TimeSpan a, double factor) => Of(Math.Round(a.Ticks * factor));
    public static TimeSpan operator *(double factor, TimeSpan a) => a * factor;
    public static TimeSpan operator /(TimeSpan a, double divisor) => Of(Math.Round(a.Ticks / divisor));
    public static double operator /(TimeSpan a, TimeSpan b) => (double)a.Ticks / b.Ticks;

    long Fraction => Math.Abs(ticks % TicksPerSecond);
    public override string ToString() => ToString("c");

    public string ToString(string format) => TimePattern.Format(format switch
    {
        null or "" or "c" => Signed((Days == 0 ? "" : @"d\.") + @"hh\:mm\:ss" + (Fraction == 0 ? "" : @"\.fffffff")),
        "g" => Signed((Days == 0 ? "" : @"d\:") + @"h\:mm\:ss" + (Fraction == 0 ? "" : @"\.FFFFFFF")),
        "G" => Signed(@"d\:hh\:mm\:ss\.fffffff"),
        { Length: 1 } => throw TimePattern.Malformed(),
        _ => format,
    }, Field);

    string Signed(string pattern) => ticks < 0 ? @"\-" + pattern : pattern;

    internal string Field(char letter, int width) => letter switch
    {
        'd' => Math.Abs(Days).ToString("D" + width),
        'h' => Math.Abs(Hours).ToString("D" + width),
        'm' => Math.Abs(Minutes).ToString("D" + width),
        's' => Math.Abs(Seconds).ToString("D" + width),
        'f' when width <= 7 => Fraction.ToString("D7")[..width],
        'F' => Field('f', width).TrimEnd('0'),
        _ => throw TimePattern.Malformed(),
    };

    public static TimeSpan Parse(string text) => TryParse(text, out var span) ? span : throw TimePattern.Unrecognized(text, "TimeSpan");
    public static TimeSpan ParseExact(string text, string format, IFormatProvider provider) =>
        TryParseExact(text, format, provider, out var span) ? span : throw TimePattern.Unrecognized(text, "TimeSpan");

    public static bool TryParse(string text, out TimeSpan span)
    {
        span = default;
        foreach (string pattern in "%d|h:m|h:m:s.FFFFFFF|d.h:m|d.h:m:s.FFFFFFF|d:h:m:s.FFFFFFF".Split('|'))
            if (TryParseExact(text?.Trim(), pattern, null, out span) || TryParseExact(text?.Trim(), "-" + pattern, null, out span)) return true;
        return false;
    }

    public static bool TryParseExact(string text, string format, IFormatProvider provider, out TimeSpan span)
    {
        if (format is "c" or "g" or "G") return TryParse(text, out span);
        span = default;
        if (text == null || TimePattern.Read(text, format) is not { } fields) return false;
        int Get(char letter) => fields.TryGetValue(letter, out int value) ? value : 0;
        if (Get('h') > 23 || Get('m') > 59 || Get('s') > 59) return false;
        span = new TimeSpan(Get('d'), Get('h'), Get('m'), Get('s')) + new TimeSpan(Get('f'));
        if (fields.ContainsKey('-')) span = -span;
        return true;
    }
}
