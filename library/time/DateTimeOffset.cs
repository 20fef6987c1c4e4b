// A moment as some place's clocks show it.
namespace System;

public readonly partial struct DateTimeOffset(DateTime time, TimeSpan offset)
{
    public static readonly DateTimeOffset MinValue, MaxValue = DateTime.MaxValue, UnixEpoch = DateTime.UnixEpoch;

    public DateTimeOffset(DateTime time) : this(time, default) { }
    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(new(year, month, day, hour, minute, second), offset) { }

    public static implicit operator DateTimeOffset(DateTime time) => new(time);
    public static DateTimeOffset UtcNow => DateTime.UtcNow;
    public static DateTimeOffset Now => UtcNow;
    public static DateTimeOffset FromUnixTimeSeconds(long seconds) => FromUnixTimeMilliseconds(seconds * 1000);
    public static DateTimeOffset FromUnixTimeMilliseconds(long ms) => UnixEpoch + TimeSpan.FromMilliseconds(ms);
    public long ToUnixTimeSeconds() => UtcTicks / TimeSpan.TicksPerSecond - DateTime.UnixTicks / TimeSpan.TicksPerSecond;
    public long ToUnixTimeMilliseconds() => UtcTicks / TimeSpan.TicksPerMillisecond - DateTime.UnixTicks / TimeSpan.TicksPerMillisecond;

    public TimeSpan Offset => offset;
    public long Ticks => time.Ticks;
    public long UtcTicks => Ticks - offset.Ticks;
    public DateTime DateTime => new(Ticks);
    public DateTime UtcDateTime => new(UtcTicks, DateTimeKind.Utc);
    public DateTime Date => DateTime.Date;
    public TimeSpan TimeOfDay => time.TimeOfDay;
    public DayOfWeek DayOfWeek => time.DayOfWeek;
    public int Year => time.Year;
    public int Month => time.Month;
    public int Day => time.Day;
    public int Hour => time.Hour;
    public int Minute => time.Minute;
    public int Second => time.Second;

    public DateTimeOffset ToOffset(TimeSpan other) => new(UtcDateTime + other, other);
    public DateTimeOffset ToUniversalTime() => UtcDateTime;
    public DateTimeOffset AddTicks(long ticks) => new(time.AddTicks(ticks), offset);
    public DateTimeOffset AddMonths(int months) => new(time.AddMonths(months), offset);
    public static DateTimeOffset operator +(DateTimeOffset moment, TimeSpan span) => moment.Add(span);
    public static DateTimeOffset operator -(DateTimeOffset moment, TimeSpan span) => moment.Subtract(span);
    public static TimeSpan operator -(DateTimeOffset a, DateTimeOffset b) => a.UtcDateTime - b.UtcDateTime;

    static string Pattern(string format) => string.IsNullOrEmpty(format) ? "MM/dd/yyyy HH:mm:ss zzz" : DateTime.Pattern(format);
    static DateTimeOffset FromText(DateTime time, TimeSpan? offset, DateTimeStyles styles) => new(time, offset ?? default);
    public override string ToString() => ToString("");
    public string ToString(string format) => (format is "u" or "r" or "R" ? UtcDateTime : time).Format(Pattern(format), offset);
}
