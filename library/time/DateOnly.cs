// A day with no time, and a time with no day.
namespace System;

public readonly partial struct DateOnly
{
    DateOnly(int dayNumber) => DayNumber = dayNumber;
    public DateOnly(int year, int month, int day) : this(new DateTime(year, month, day).Days) { }

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => FromDateTime(DateTime.MaxValue);
    public static DateOnly FromDayNumber(int number) => MinValue.AddDays(number);
    public static DateOnly FromDateTime(DateTime time) => new(time.Days);
    public DateTime ToDateTime(TimeOnly time) => new(DayNumber * TimeSpan.TicksPerDay + time.Ticks);
    DateTime Midnight => ToDateTime(default);

    public int DayNumber { get; }
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;
    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = (Year, Month, Day);
    public DateOnly AddDays(int days) => FromDateTime(Midnight.AddDays(days));
    public DateOnly AddMonths(int months) => FromDateTime(Midnight.AddMonths(months));
    public DateOnly AddYears(int years) => AddMonths(years * 12);

    static string Pattern(string format) =>
        DateTime.Pattern(format switch { null or "" => "d", "o" or "O" => "yyyy-MM-dd", "r" or "R" => "ddd, dd MMM yyyy", _ => format });
    static DateOnly FromText(DateTime time, TimeSpan? offset, DateTimeStyles styles) => FromDateTime(time);
    public override string ToString() => ToString("d");
    public string ToString(string format) => Midnight.ToString(Pattern(format));
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");
}

public readonly partial struct TimeOnly(long ticks)
{
    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0) { }
    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0) { }
    public TimeOnly(int hour, int minute, int second, int ms) : this(new DateTime(1, 1, 1, hour, minute, second, ms).Ticks) { }

    public static TimeOnly MinValue => default;
    public static TimeOnly MaxValue => new(TimeSpan.TicksPerDay - 1);
    public static TimeOnly FromTimeSpan(TimeSpan span) => new(span.Ticks);
    public static TimeOnly FromDateTime(DateTime time) => FromTimeSpan(time.TimeOfDay);
    public TimeSpan ToTimeSpan() => new(ticks);

    public long Ticks => ticks;
    public int Hour => ToTimeSpan().Hours;
    public int Minute => ToTimeSpan().Minutes;
    public int Second => ToTimeSpan().Seconds;
    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);
    public TimeOnly Add(TimeSpan span) => new((ticks + span.Ticks % TimeSpan.TicksPerDay + TimeSpan.TicksPerDay) % TimeSpan.TicksPerDay);
    public TimeOnly AddHours(double hours) => Add(TimeSpan.FromHours(hours));
    public TimeOnly AddMinutes(double minutes) => Add(TimeSpan.FromMinutes(minutes));
    public static TimeSpan operator -(TimeOnly a, TimeOnly b) => a.Add(-b.ToTimeSpan()).ToTimeSpan();
    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    static string Pattern(string format) =>
        DateTime.Pattern(format switch { null or "" => "t", "o" or "O" => "HH:mm:ss.fffffff", "r" or "R" => "T", _ => format });
    static TimeOnly FromText(DateTime time, TimeSpan? offset, DateTimeStyles styles) => FromDateTime(time);
    public override string ToString() => ToString("t");
    public string ToString(string format) => new DateTime(ticks).ToString(Pattern(format));
}
