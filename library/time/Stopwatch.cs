// Measures time on the virtual clock.
namespace System.Diagnostics;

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
