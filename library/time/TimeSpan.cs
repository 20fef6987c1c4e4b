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
    public static TimeSpan FromDays(double days) => new(checked((long)(days * TicksPerDay)));
    public static TimeSpan FromHours(double hours) => new(checked((long)(hours * TicksPerHour)));
    public static TimeSpan FromMinutes(double minutes) => new(checked((long)(minutes * TicksPerMinute)));
    public static TimeSpan FromSeconds(double seconds) => new(checked((long)(seconds * TicksPerSecond)));
    public static TimeSpan FromMilliseconds(double ms) => new(checked((long)(ms * TicksPerMillisecond)));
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

    public TimeSpan Add(TimeSpan other) => this + other;
    public TimeSpan Subtract(TimeSpan other) => this - other;
    public TimeSpan Negate() => -this;
    public TimeSpan Duration() => new(Math.Abs(ticks));
    public static TimeSpan operator -(TimeSpan a) => new(checked(-a.Ticks));
    public static TimeSpan operator +(TimeSpan a, TimeSpan b) => new(checked(a.Ticks + b.Ticks));
    public static TimeSpan operator -(TimeSpan a, TimeSpan b) => new(checked(a.Ticks - b.Ticks));
    public static TimeSpan operator *(TimeSpan a, double factor) => new(checked((long)Math.Round(a.Ticks * factor)));
    public static TimeSpan operator *(double factor, TimeSpan a) => a * factor;
    public static TimeSpan operator /(TimeSpan a, double divisor) => new(checked((long)Math.Round(a.Ticks / divisor)));
    public static double operator /(TimeSpan a, TimeSpan b) => (double)a.Ticks / b.Ticks;

    long Fraction => Math.Abs(ticks % TicksPerSecond);
    public override string ToString() =>
        (ticks < 0 ? "-" : "") + ToString(Days == 0 ? @"hh\:mm\:ss" : @"d\.hh\:mm\:ss") + (Fraction == 0 ? "" : ToString(@"\.fffffff"));

    public string ToString(string format) =>
        format is null or "" or "c" ? ToString() : TimePattern.Format(format, Field);

    string Field(char letter, int width) => letter switch
    {
        'd' => Math.Abs(Days).ToString("D" + width),
        'h' => Math.Abs(Hours).ToString("D" + width),
        'm' => Math.Abs(Minutes).ToString("D" + width),
        's' => Math.Abs(Seconds).ToString("D" + width),
        'f' when width <= 7 => Fraction.ToString("D7")[..width],
        _ => throw TimePattern.Malformed(),
    };
}
