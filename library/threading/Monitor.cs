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
    public void Exit() =>
        Native.Leave(IsHeldByCurrentThread ? this : throw new SynchronizationLockException("The calling thread does not hold the lock."));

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

    public void ReleaseMutex()
    {
        if (!Monitor.IsEntered(this)) throw new ApplicationException(new SynchronizationLockException().Message);
        Monitor.Exit(this);
        Announce();
    }
}

public struct SpinLock
{
    object monitor;

    public SpinLock(bool trackOwner) { }

    public void Enter(ref bool taken) => Monitor.Enter(monitor ??= new(), ref taken);
    public void TryEnter(ref bool taken) => Monitor.TryEnter(monitor ??= new(), ref taken);
    public void Exit() => Monitor.Exit(monitor ??= new());
    public void Exit(bool withBarrier) => Exit();
}

