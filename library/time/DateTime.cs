// Moments in the Gregorian calendar. The clock is virtual: it is in UTC, and a run starts as the year 2000 does.
namespace System;

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public enum DateTimeKind { Unspecified, Utc, Local }

public readonly partial struct DateTime
{
    const long LastTick = 3_652_059 * TimeSpan.TicksPerDay - 1;
    internal const long UnixTicks = 719_162 * TimeSpan.TicksPerDay;
    public static readonly DateTime MinValue, MaxValue = new(LastTick), UnixEpoch = new(UnixTicks, DateTimeKind.Utc);
    // The ticks, and above them the kind.
    readonly long bits;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
    public DateTime(long ticks, DateTimeKind kind) => bits = ticks is >= 0 and <= LastTick ? ticks | (long)kind << 62
        : throw new ArgumentOutOfRangeException("ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
    public DateTime(DateOnly date, TimeOnly time) => this = date.ToDateTime(time);
    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0, default) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int ms)
        : this(year, month, day, hour, minute, second, ms, default) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int ms, DateTimeKind kind)
    {
        if (!IsDate(year, month, day)) Throw.OutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        if (!IsTime(hour, minute, second))
            Throw.OutOfRange(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        this = new(new TimeSpan(DaysBefore(year, month) + day - 1, hour, minute, second, ms).Ticks, kind);
    }

    static bool IsDate(int year, int month, int day) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(year, month);
    static bool IsTime(int hour, int minute, int second) => (uint)hour < 24 && (uint)minute < 60 && (uint)second < 60;

    public static DateTime UtcNow => new DateTime(2000, 1, 1).AddMilliseconds(Native.Now()).ToUniversalTime();
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;
    public static DateTime SpecifyKind(DateTime time, DateTimeKind kind) => new(time.Ticks, kind);
    public DateTime ToUniversalTime() => SpecifyKind(this, DateTimeKind.Utc);
    public DateTime ToLocalTime() => SpecifyKind(this, DateTimeKind.Local);
    public static bool IsLeapYear(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    public static int DaysInMonth(int year, int month) => month is >= 1 and <= 12 ? DaysBefore(year, month + 1) - DaysBefore(year, month)
        : throw new ArgumentOutOfRangeException("month", month, "Month must be between one and twelve.");

    static int DaysBefore(int year, int month)
    {
        int past = year - 1, shortFebruary = month <= 2 ? 0 : IsLeapYear(year) ? 1 : 2;
        return past * 365 + past / 4 - past / 100 + past / 400 + (367 * month - 362) / 12 - shortFebruary;
    }

    public long Ticks => bits & ~(3L << 62);
    public DateTimeKind Kind => (DateTimeKind)(bits >>> 62);
    internal int Days => (int)(Ticks / TimeSpan.TicksPerDay);
    public DateTime Date => this - TimeOfDay;
    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);
    public int Day => Days - DaysBefore(Year, Month) + 1;
    public int DayOfYear => Days - DaysBefore(Year, 1) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((Days + 1) % 7);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;
    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = (Year, Month, Day);
    public void Deconstruct(out DateOnly date, out TimeOnly time) => (date, time) = (DateOnly.FromDateTime(this), TimeOnly.FromDateTime(this));

    public int Year
    {
        get
        {
            int year = Days / 366 + 1;
            while (DaysBefore(year + 1, 1) <= Days) year++;
            return year;
        }
    }

    public int Month
    {
        get
        {
            int year = Year, month = 12;
            while (DaysBefore(year, month) > Days) month--;
            return month;
        }
    }

    public static DateTime operator +(DateTime time, TimeSpan span) => time.Moved(span.Ticks, "t");
    public static DateTime operator -(DateTime time, TimeSpan span) => time.Moved(-span.Ticks, "t");
    public static TimeSpan operator -(DateTime a, DateTime b) => new(a.Ticks - b.Ticks);
    public DateTime AddTicks(long ticks) => Moved(ticks, "value");

    DateTime Moved(long ticks, string name) => (ulong)(Ticks + ticks) <= LastTick ? new(Ticks + ticks, Kind)
        : throw new ArgumentOutOfRangeException(name, "The added or subtracted value results in an un-representable DateTime.");

    public DateTime AddMonths(int months)
    {
        int total = Year * 12 + Month - 1 + months, year = total / 12, month = total % 12 + 1;
        return this + (new DateTime(year, month, Math.Min(Day, DaysInMonth(year, month))) - Date);
    }
}
