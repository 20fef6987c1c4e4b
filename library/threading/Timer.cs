// Calls made at intervals of virtual time.
namespace System.Threading;

public delegate void TimerCallback(object state);

public sealed class Timer(TimerCallback callback, object state) : IDisposable
{
    // Each change of schedule ends the thread that kept the one before.
    int schedule;

    public Timer(TimerCallback callback, object state, int due, int period) : this(callback, state) => Change(due, period);
    public Timer(TimerCallback callback, object state, TimeSpan due, TimeSpan period) : this(callback, state) => Change(due, period);

    public bool Change(TimeSpan due, TimeSpan period) => Change(Timeout.Of(due), Timeout.Of(period));
    public void Dispose() => schedule++;

    public bool Change(int due, int period)
    {
        int own = ++schedule;
        Thread.Spawn(() =>
        {
            for (int ms = due; ms != Timeout.Infinite; ms = period == 0 ? Timeout.Infinite : period)
            {
                Thread.Sleep(ms);
                if (schedule != own) return;
                Thread.Spawn(() => callback(state));
            }
        });
        return true;
    }
}
