// Durations, and measuring them on the virtual clock.
namespace System
{
    public readonly struct TimeSpan(long ticks) : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
    {
        public const long TicksPerMillisecond = 10_000, TicksPerSecond = 1000 * TicksPerMillisecond,
            TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;
        public static readonly TimeSpan Zero, MinValue = new(long.MinValue), MaxValue = new(long.MaxValue);

        public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
        public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }
        public TimeSpan(int days, int hours, int minutes, int seconds, int ms) : this(FromDays(days, hours, minutes, seconds, ms, 0).Ticks) { }

        public static TimeSpan FromTicks(long ticks) => new(ticks);
        public static TimeSpan FromDays(double days) => new TimeSpan(TicksPerDay) * days;
        public static TimeSpan FromHours(double hours) => new TimeSpan(TicksPerHour) * hours;
        public static TimeSpan FromMinutes(double minutes) => new TimeSpan(TicksPerMinute) * minutes;
        public static TimeSpan FromSeconds(double seconds) => new TimeSpan(TicksPerSecond) * seconds;
        public static TimeSpan FromMilliseconds(double ms) => new TimeSpan(TicksPerMillisecond) * ms;
        public static TimeSpan FromDays(int days) => FromDays(days, 0, 0, 0, 0, 0);
        public static TimeSpan FromHours(int hours) => FromHours(hours, 0, 0, 0, 0);
        public static TimeSpan FromMinutes(long minutes) => FromMinutes(minutes, 0, 0, 0);
        public static TimeSpan FromSeconds(long seconds) => FromSeconds(seconds, 0, 0);
        public static TimeSpan FromMilliseconds(long ms) => FromMilliseconds(ms, 0);
        public static TimeSpan FromDays(int days, int hours, long minutes, long seconds, long ms, long micro) =>
            FromHours(checked(days * 24 + hours), minutes, seconds, ms, micro);
        public static TimeSpan FromHours(int hours, long minutes, long seconds, long ms, long micro) =>
            FromMinutes(checked(hours * 60L + minutes), seconds, ms, micro);
        public static TimeSpan FromMinutes(long minutes, long seconds, long ms, long micro) => FromSeconds(checked(minutes * 60 + seconds), ms, micro);
        public static TimeSpan FromSeconds(long seconds, long ms, long micro) => FromMilliseconds(checked(seconds * 1000 + ms), micro);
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
        public static bool operator ==(TimeSpan a, TimeSpan b) => a.Ticks == b.Ticks;
        public static bool operator !=(TimeSpan a, TimeSpan b) => a.Ticks != b.Ticks;
        public static bool operator <(TimeSpan a, TimeSpan b) => a.Ticks < b.Ticks;
        public static bool operator >(TimeSpan a, TimeSpan b) => a.Ticks > b.Ticks;
        public static bool operator <=(TimeSpan a, TimeSpan b) => a.Ticks <= b.Ticks;
        public static bool operator >=(TimeSpan a, TimeSpan b) => a.Ticks >= b.Ticks;

        public int CompareTo(TimeSpan other) => ticks.CompareTo(other.Ticks);
        public int CompareTo(object other) => Defaults.CompareToObject(this, other);
        public bool Equals(TimeSpan other) => this == other;
        public override bool Equals(object other) => other is TimeSpan span && this == span;
        public override int GetHashCode() => ticks.GetHashCode();

        long Fraction => Math.Abs(ticks % TicksPerSecond);
        public string ToString(string format, IFormatProvider provider) => ToString(format);
        public override string ToString() =>
            (ticks < 0 ? "-" : "") + ToString(Days == 0 ? @"hh\:mm\:ss" : @"d\.hh\:mm\:ss") + (Fraction == 0 ? "" : ToString(@"\.fffffff"));

        public string ToString(string format)
        {
            if (format is null or "" or "c") return ToString();
            var text = new StringBuilder();
            for (int i = 0, run; i < format.Length; i += run)
            {
                char c = format[i];
                run = c == '\\' ? 2 : c == '\'' ? format.IndexOf(c, i + 1) + 1 - i : format.Length - i - format.AsSpan(i).TrimStart(c).Length;
                text.Append(c switch
                {
                    '\\' when i + 1 < format.Length => format.Substring(i + 1, 1),
                    '\'' when run > 0 => format.Substring(i + 1, run - 2),
                    'd' or 'h' or 'm' or 's' => Math.Abs(c == 'd' ? Days : c == 'h' ? Hours : c == 'm' ? Minutes : Seconds).ToString("D" + run),
                    'f' when run <= 7 => Fraction.ToString("D7")[..run],
                    '%' => "",
                    _ => throw new FormatException("Input string was not in a correct format."),
                });
            }
            return text.ToString();
        }
    }
}

namespace System.Diagnostics
{
    public class Stopwatch
    {
        public static readonly long Frequency = TimeSpan.TicksPerSecond;
        long banked, started;

        public static long GetTimestamp() => Native.Now() * TimeSpan.TicksPerMillisecond;
        public static TimeSpan GetElapsedTime(long since) => new(GetTimestamp() - since);
        public static Stopwatch StartNew() => new() { IsRunning = true, started = GetTimestamp() };

        public bool IsRunning { get; private set; }
        public long ElapsedTicks => IsRunning ? banked + GetTimestamp() - started : banked;
        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
        public TimeSpan Elapsed => new(ElapsedTicks);
        public void Start() => Set(ElapsedTicks, true);
        public void Stop() => Set(ElapsedTicks, false);
        public void Reset() => Set(0, false);
        public void Restart() => Set(0, true);

        void Set(long ticks, bool running) => (banked, started, IsRunning) = (ticks, GetTimestamp(), running);
    }
}
