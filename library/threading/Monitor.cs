// Re-entrant locks, all of them an object's monitor.
namespace System.Threading;

public static class Monitor
{
    public static void Enter(object obj) => TryEnter(obj, Timeout.Infinite);
    public static void Enter(object obj, ref bool taken) => taken = TryEnter(obj, Timeout.Infinite);
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.Of(timeout));
    public static void TryEnter(object obj, ref bool taken) => taken = TryEnter(obj);
    public static void TryEnter(object obj, int ms, ref bool taken) => taken = TryEnter(obj, ms);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool taken) => taken = TryEnter(obj, timeout);

    public static bool TryEnter(object obj, int ms)
    {
        Require.NotNull(obj, null);
        return Native.Enter(obj, Timeout.Of(ms));
    }

    public static bool IsEntered(object obj)
    {
        Require.NotNull(obj);
        return Native.Holds(obj);
    }

    static object Held(object obj) => IsEntered(obj) ? obj : throw new SynchronizationLockException();

    public static void Exit(object obj) => Native.Leave(Held(obj));
    public static void Pulse(object obj) => Native.Wake(Held(obj), false);
    public static void PulseAll(object obj) => Native.Wake(Held(obj), true);
    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Timeout.Of(timeout));

    public static bool Wait(object obj, int ms)
    {
        var deadline = new Deadline(ms);
        int depth = Native.ExitAll(Held(obj));
        bool pulsed = deadline.Await(obj);
        for (; depth > 0; depth--) Enter(obj);
        return pulsed;
    }
}

public sealed class Lock
{
    public bool IsHeldByCurrentThread => Monitor.IsEntered(this);
    public void Enter() => Monitor.Enter(this);
    public bool TryEnter() => Monitor.TryEnter(this);
    public bool TryEnter(int ms) => Monitor.TryEnter(this, ms);
    public bool TryEnter(TimeSpan timeout) => Monitor.TryEnter(this, timeout);
    public void Exit() => Monitor.Exit(this);

    public Scope EnterScope()
    {
        Enter();
        return new(this);
    }

    public ref struct Scope(Lock held)
    {
        public void Dispose()
        {
            held?.Exit();
            held = null;
        }
    }
}

public sealed class Mutex : WaitHandle
{
    public Mutex() { }
    public Mutex(bool owned) => _ = owned && WaitOne();

    public override bool WaitOne(int ms) => Monitor.TryEnter(this, ms);
    public void ReleaseMutex() => Monitor.Exit(this);
}

public class ReaderWriterLockSlim : IDisposable
{
    int readers;
    bool writing;

    public int CurrentReadCount => readers;
    public void Dispose() { }

    public void EnterReadLock()
    {
        while (writing) Native.Await(this, Timeout.Infinite);
        readers++;
    }

    public void EnterWriteLock()
    {
        while (writing || readers > 0) Native.Await(this, Timeout.Infinite);
        writing = true;
    }

    public void ExitReadLock()
    {
        if (readers == 0) throw new SynchronizationLockException("The read lock is being released without being held.");
        if (--readers == 0) Native.Wake(this, true);
    }

    public void ExitWriteLock()
    {
        if (!writing) throw new SynchronizationLockException("The write lock is being released without being held.");
        writing = false;
        Native.Wake(this, true);
    }
}
