// Events, semaphores and barriers. Each waits on itself, so that a deadlock report names its class.
namespace System.Threading;

public enum EventResetMode { AutoReset, ManualReset }

public abstract class WaitHandle : IDisposable
{
    List<WaitHandle[]> watchers;

    public abstract bool WaitOne(int ms);
    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Timeout.Of(timeout));
    public virtual bool WaitOne(int ms, bool exitContext) => WaitOne(ms);
    public virtual void Close() { }
    public void Dispose() { }

    public static bool WaitAll(WaitHandle[] handles) => WaitAll(handles, Timeout.Infinite);
    public static bool WaitAll(WaitHandle[] handles, TimeSpan timeout) => WaitAll(handles, Timeout.Of(timeout));
    public static int WaitAny(WaitHandle[] handles) => WaitAny(handles, Timeout.Infinite);
    public static int WaitAny(WaitHandle[] handles, TimeSpan timeout) => WaitAny(handles, Timeout.Of(timeout));

    public static bool WaitAll(WaitHandle[] handles, int ms)
    {
        var deadline = new Deadline(ms);
        return Array.TrueForAll(handles, handle => handle.WaitOne(deadline.Left));
    }

    public static int WaitAny(WaitHandle[] handles, int ms)
    {
        const int TimedOut = 258;
        for (var deadline = new Deadline(ms); ;)
        {
            if (Array.FindIndex(handles, handle => handle.WaitOne(0)) is >= 0 and var index) return index;
            foreach (WaitHandle handle in handles) (handle.watchers ??= new()).Add(handles);
            bool woken = deadline.Await(handles);
            foreach (WaitHandle handle in handles) handle.watchers.Remove(handles);
            if (!woken) return TimedOut;
        }
    }

    // Tells those who wait for any of several handles that this one may be free.
    private protected void Announce() => watchers?.ForEach(handles => Native.Wake(handles, true));
}

public class EventWaitHandle(bool signaled, EventResetMode mode) : WaitHandle
{
    int waiting;

    // A waiter that is woken has its signal, whatever happens to the event before it runs again.
    public override bool WaitOne(int ms)
    {
        var deadline = new Deadline(ms);
        if (signaled)
        {
            signaled = mode == EventResetMode.ManualReset;
            return true;
        }
        if (mode == EventResetMode.ManualReset) return deadline.Await(this);
        waiting++;
        if (deadline.Await(this)) return true;
        // With nobody left waiting, a Set was meant for this thread just as its time ran out.
        if (waiting == 0) return true;
        waiting--;
        return false;
    }

    public bool Set()
    {
        if (waiting > 0) waiting--;
        else signaled = true;
        Native.Wake(this, mode == EventResetMode.ManualReset);
        Announce();
        return true;
    }

    public bool Reset()
    {
        signaled = false;
        return true;
    }

    internal bool Signaled => signaled;
}

public sealed class ManualResetEvent(bool signaled) : EventWaitHandle(signaled, EventResetMode.ManualReset);
public sealed class AutoResetEvent(bool signaled) : EventWaitHandle(signaled, EventResetMode.AutoReset);

public class ManualResetEventSlim(bool signaled) : IDisposable
{
    readonly ManualResetEvent handle = new(signaled);

    public ManualResetEventSlim() : this(false) { }
    public ManualResetEventSlim(bool signaled, int spinCount) : this(signaled) { }

    public bool IsSet => handle.Signaled;
    public WaitHandle WaitHandle => handle;
    public void Reset() => handle.Reset();
    public void Wait() => handle.WaitOne();
    public bool Wait(int ms) => handle.WaitOne(ms);
    public bool Wait(TimeSpan timeout) => handle.WaitOne(timeout);
    public void Wait(CancellationToken token) => token.Await(this, () => IsSet);
    public void Dispose() { }

    public void Set()
    {
        handle.Set();
        Native.Wake(this, true);
    }
}

public class SemaphoreSlim(int count, int maximum) : IDisposable
{
    public SemaphoreSlim(int count) : this(count, int.MaxValue) { }

    public int CurrentCount => count;
    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public void Wait(CancellationToken token) => token.Await(this, () => Wait(0));
    public Tasks.Task WaitAsync() => WaitAsync(default(CancellationToken));
    public Tasks.Task WaitAsync(CancellationToken token) => Wait(0) ? Tasks.Task.CompletedTask : Tasks.Task.Run(() => Wait(token), token);
    public Tasks.Task<bool> WaitAsync(int ms) => Wait(0) ? Tasks.Task.FromResult(true) : Tasks.Task.Run(() => Wait(ms));
    public Tasks.Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(Timeout.Of(timeout));
    public int Release() => Release(1);
    public void Dispose() { }

    public bool Wait(int ms)
    {
        for (var deadline = new Deadline(ms); count == 0;)
            if (!deadline.Await(this)) return false;
        count--;
        return true;
    }

    public int Release(int releaseCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount, "releaseCount");
        if (releaseCount > maximum - count) throw new SemaphoreFullException();
        count += releaseCount;
        Native.Wake(this, true);
        return count - releaseCount;
    }
}

public sealed class Semaphore(int count, int maximum) : WaitHandle
{
    readonly SemaphoreSlim permits = new(count, maximum);

    public override bool WaitOne(int ms) => permits.Wait(ms);
    public int Release() => Release(1);

    public int Release(int count)
    {
        Announce();
        return permits.Release(count);
    }
}

public class CountdownEvent(int count) : IDisposable
{
    public int InitialCount { get; } = count;
    public int CurrentCount { get; private set; } = count;
    public bool IsSet => CurrentCount == 0;
    public void AddCount() => AddCount(1);
    public bool Signal() => Signal(1);
    public void Reset() => CurrentCount = InitialCount;
    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public bool Wait(int ms) => IsSet || new Deadline(ms).Await(this);
    public void Dispose() { }

    public void AddCount(int more)
    {
        if (IsSet) Throw.Invalid("The event is already signaled and cannot be incremented.");
        CurrentCount += more;
    }

    public bool Signal(int signals)
    {
        if (signals > CurrentCount) Throw.Invalid("Invalid attempt made to decrement the event's count below zero.");
        CurrentCount -= signals;
        if (IsSet) Native.Wake(this, true);
        return IsSet;
    }
}

public class Barrier(int participants, Action<Barrier> afterPhase) : IDisposable
{
    int arrived;

    public Barrier(int participants) : this(participants, null) { }

    public int ParticipantCount => participants;
    public long CurrentPhaseNumber { get; private set; }
    public void Dispose() { }

    public void SignalAndWait()
    {
        if (++arrived < participants)
        {
            Native.Await(this, Timeout.Infinite);
            return;
        }
        afterPhase?.Invoke(this);
        arrived = 0;
        CurrentPhaseNumber++;
        Native.Wake(this, true);
    }
}
