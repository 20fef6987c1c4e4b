// Threads. The VM never preempts library code, so state shared here needs no lock.
namespace System.Threading;

public delegate void ThreadStart();
public delegate void ParameterizedThreadStart(object argument);
public delegate void WaitCallback(object state);
public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }
[Flags]
public enum ThreadState { Running = 0, Background = 4, Unstarted = 8, Stopped = 16, WaitSleepJoin = 32 }

public sealed class Thread
{
    [ThreadStatic] static Thread current;
    Delegate body;
    object argument;
    string name;
    // The VM's id, once started.
    int id = -1;
    bool background, ended;
    internal int NestedTasks;

    public Thread(ThreadStart start) => body = start ?? throw new ArgumentNullException("start");
    public Thread(ParameterizedThreadStart start) => body = start ?? throw new ArgumentNullException("start");
    public Thread(ThreadStart start, int stackSize) : this(start) { }
    public Thread(ParameterizedThreadStart start, int stackSize) : this(start) { }
    Thread(int id) => (this.id, background) = (id, id != 0);

    public static Thread CurrentThread => current ??= new(Native.ThreadId());
    internal static Thread CurrentInPool => current is { IsThreadPoolThread: true } ? current : null;
    public string Name { get => name; set => name = value; }
    public int ManagedThreadId => id + 1;
    public bool IsAlive => id >= 0 && !ended;
    public ThreadState ThreadState =>
        ended ? ThreadState.Stopped
        : (id < 0 ? ThreadState.Unstarted
        : Native.IsWaiting(id) ? ThreadState.WaitSleepJoin : 0) | (background ? ThreadState.Background : 0);
    public bool IsThreadPoolThread { get; private set; }
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
    public CultureInfo CurrentCulture { get => CultureInfo.CurrentCulture; set => CultureInfo.CurrentCulture = value; }
    public CultureInfo CurrentUICulture { get => CurrentCulture; set => CurrentCulture = value; }

    public bool IsBackground
    {
        get => background;
        set
        {
            background = value;
            if (IsAlive) Native.SetBackground(id, value);
        }
    }

    public void Start() => Start(null);

    public void Start(object argument)
    {
        if (id >= 0) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        this.argument = argument;
        id = Native.StartThread(this, background);
    }

    // There is no pool: each piece of work gets a background thread.
    internal static void Spawn(ThreadStart work) =>
        new Thread(work) { background = true, IsThreadPoolThread = true }.Start();

    // The VM calls this on the new thread.
    void Run()
    {
        current = this;
        if (body is ThreadStart start) start();
        else ((ParameterizedThreadStart)body)(argument);
        (body, argument, ended) = (null, null, true);
    }

    public void Join() => Join(Timeout.Infinite);
    public bool Join(TimeSpan timeout) => Join(Timeout.Of(timeout));
    public bool Join(int ms) =>
        id < 0 ? throw new ThreadStateException("Thread has not been started.") : Native.Join(id, Timeout.Of(ms));

    public static void Sleep(int ms) => Native.Sleep(Timeout.Of(ms));
    public static void Sleep(TimeSpan timeout) => Sleep(Timeout.Of(timeout));
    public static void SpinWait(int iterations) => Yield();

    public static bool Yield()
    {
        Native.Sleep(0);
        return true;
    }

    // Every run is sequentially consistent.
    public static void MemoryBarrier() { }
}

public static class ThreadPool
{
    public static bool QueueUserWorkItem(WaitCallback work) => QueueUserWorkItem(work, null);

    public static bool QueueUserWorkItem(WaitCallback work, object state)
    {
        Thread.Spawn(() => work(state));
        return true;
    }
}

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = TimeSpan.FromMilliseconds(-1);

    internal static int Of(TimeSpan timeout) => Of((int)timeout.TotalMilliseconds);

    internal static int Of(int ms)
    {
        if (ms < Infinite) ArgumentOutOfRangeException.ThrowIfLessThan(ms, Infinite, "millisecondsTimeout");
        return ms;
    }
}

// One timeout, spread over however many waits it takes for a condition to hold.
readonly struct Deadline(int ms)
{
    readonly long end = Timeout.Of(ms) == Timeout.Infinite ? -1 : Native.Now() + ms;

    public int Left => end < 0 ? Timeout.Infinite : (int)Math.Max(0, end - Native.Now());
    public bool Await(object token) => Native.Await(token, Left);
}

public struct SpinWait
{
    public int Count { get; private set; }
    public void Reset() => Count = 0;

    public void SpinOnce()
    {
        Count++;
        Thread.Yield();
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) => SpinUntil(condition, Timeout.Of(timeout));

    public static bool SpinUntil(Func<bool> condition, int ms)
    {
        for (long end = Native.Now() + ms; !condition(); Thread.Sleep(ms < 0 ? 0 : 1))
            if (ms >= 0 && Native.Now() >= end) return false;
        return true;
    }
}

public class ThreadLocal<T>(Func<T> factory, bool trackAllValues) : IDisposable
{
    readonly Dictionary<int, T> values = new();

    public ThreadLocal() : this(null, false) { }
    public ThreadLocal(bool trackAllValues) : this(null, trackAllValues) { }
    public ThreadLocal(Func<T> factory) : this(factory, false) { }

    public bool IsValueCreated => values.ContainsKey(Native.ThreadId());
    public IList<T> Values => trackAllValues ? new List<T>(values.Values)
        : throw new InvalidOperationException("The ThreadLocal object is not tracking values. "
        + "To use the Values property, use a ThreadLocal constructor that accepts the trackAllValues parameter and set the parameter to true.");
    public void Dispose() => values.Clear();
    public override string ToString() => Value.ToString();

    public T Value
    {
        get => values.TryGetValue(Native.ThreadId(), out T value) ? value : Value = factory is null ? default : factory();
        set => values[Native.ThreadId()] = value;
    }
}
