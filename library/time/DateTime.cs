// Moments in the Gregorian calendar. The clock is virtual: it is in UTC, and a run starts as the year 2000 does.
namespace System;

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public readonly partial struct DateTime
{
    const long LastTick = 3_652_059 * TimeSpan.TicksPerDay - 1;
    const string Months = "January February March April May June July August September October November December";
    public static readonly DateTime MinValue, MaxValue = new(LastTick);

    public DateTime(long ticks) => Ticks = ticks is >= 0 and <= LastTick ? ticks
        : throw new ArgumentOutOfRangeException("ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second)
    {
        if (year is < 1 or > 9999 || month is < 1 or > 12 || day < 1 || day > DaysInMonth(year, month))
            Throw.OutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            Throw.OutOfRange(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        Ticks = new TimeSpan(DaysBefore(year, month) + day - 1, hour, minute, second).Ticks;
    }

    public static DateTime UtcNow => new DateTime(2000, 1, 1).AddMilliseconds(Native.Now());
    public static DateTime Now => UtcNow;
    public static DateTime Today => Now.Date;
    public static bool IsLeapYear(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    public static int DaysInMonth(int year, int month) => DaysBefore(year, month + 1) - DaysBefore(year, month);

    static int DaysBefore(int year, int month)
    {
        int past = year - 1, shortFebruary = month <= 2 ? 0 : IsLeapYear(year) ? 1 : 2;
        return past * 365 + past / 4 - past / 100 + past / 400 + (367 * month - 362) / 12 - shortFebruary;
    }

    public long Ticks { get; }
    int Days => (int)(Ticks / TimeSpan.TicksPerDay);
    public DateTime Date => this - TimeOfDay;
    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);
    public int Day => Days - DaysBefore(Year, Month) + 1;
    public int DayOfYear => Days - DaysBefore(Year, 1) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((Days + 1) % 7);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;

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

    public static DateTime operator +(DateTime time, TimeSpan span) => time.AddTicks(span.Ticks);
    public static DateTime operator -(DateTime time, TimeSpan span) => time.AddTicks(-span.Ticks);
    public static TimeSpan operator -(DateTime a, DateTime b) => new(a.Ticks - b.Ticks);
    public DateTime Add(TimeSpan span) => this + span;
    public TimeSpan Subtract(DateTime other) => this - other;
    public DateTime AddTicks(long ticks) => new(Ticks + ticks);
    public DateTime AddMilliseconds(double ms) => this + TimeSpan.FromMilliseconds(ms);
    public DateTime AddSeconds(double seconds) => this + TimeSpan.FromSeconds(seconds);
    public DateTime AddMinutes(double minutes) => this + TimeSpan.FromMinutes(minutes);
    public DateTime AddHours(double hours) => this + TimeSpan.FromHours(hours);
    public DateTime AddDays(double days) => this + TimeSpan.FromDays(days);
    public DateTime AddYears(int years) => AddMonths(years * 12);

    public DateTime AddMonths(int months)
    {
        int total = Year * 12 + Month - 1 + months, year = total / 12, month = total % 12 + 1;
        return new DateTime(year, month, Math.Min(Day, DaysInMonth(year, month))) + TimeOfDay;
    }

    public override string ToString() => ToString("G");
    public string ToString(IFormatProvider provider) => ToString();

    public string ToString(string format) => TimePattern.Format(format switch
    {
        null or "" or "G" => "MM/dd/yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ssZ",
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffff",
        { Length: 1 } => throw TimePattern.Malformed(),
        _ => format,
    }, Field);

    string Field(char letter, int width) => letter switch
    {
        'y' => (width <= 2 ? Year % 100 : Year).ToString("D" + width),
        'M' or 'd' when width == 3 => Field(letter, 4)[..3],
        'M' => width > 3 ? Months.Split(' ')[Month - 1] : Month.ToString("D" + width),
        'd' => width > 3 ? DayOfWeek.ToString() : Day.ToString("D" + width),
        'H' => Hour.ToString("D" + width),
        'h' => ((Hour + 11) % 12 + 1).ToString("D" + width),
        't' => (Hour < 12 ? "AM" : "PM")[..Math.Min(width, 2)],
        'm' or 's' or 'f' => TimeOfDay.ToString("%" + new string(letter, width)),
        'F' or 'g' or 'K' or 'z' => throw TimePattern.Malformed(),
        _ => new(letter, width),
    };
}
