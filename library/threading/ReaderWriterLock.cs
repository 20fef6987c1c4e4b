// The lock that readers share and a writer has alone.
namespace System.Threading;

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

public class ReaderWriterLockSlim(LockRecursionPolicy policy) : IDisposable
{
    // The threads that hold it in each way, once for each time that they entered.
    readonly List<int> readers = new(), upgraders = new(), writers = new();

    public ReaderWriterLockSlim() : this(default) { }

    public int CurrentReadCount => readers.Count;
    public bool IsReadLockHeld => readers.Contains(Native.ThreadId());
    public bool IsWriteLockHeld => writers.Contains(Native.ThreadId());
    public void Dispose() { }

    public void EnterReadLock() => TryEnterReadLock(Timeout.Infinite);
    public void EnterUpgradeableReadLock() => Enter(upgraders, "upgradeable", Timeout.Infinite, writers, upgraders);
    public void EnterWriteLock() => TryEnterWriteLock(Timeout.Infinite);
    public bool TryEnterReadLock(int ms) => Enter(readers, "read", ms, writers);
    public bool TryEnterWriteLock(int ms) => Enter(writers, "write", ms, writers, upgraders, readers);
    public void ExitReadLock() => Exit(readers, "read");
    public void ExitUpgradeableReadLock() => Exit(upgraders, "upgradeable");
    public void ExitWriteLock() => Exit(writers, "write");

    bool Enter(List<int> holders, string way, int ms, params List<int>[] rivals)
    {
        int me = Native.ThreadId();
        if (policy == LockRecursionPolicy.NoRecursion && holders.Contains(me))
            throw new LockRecursionException($"Recursive {way} lock acquisitions not allowed in this mode.");
        for (var deadline = new Deadline(ms); Array.Exists(rivals, threads => threads.Exists(thread => thread != me));)
            if (!deadline.Await(this)) return false;
        holders.Add(me);
        return true;
    }

    void Exit(List<int> holders, string way)
    {
        if (!holders.Remove(Native.ThreadId()))
            throw new SynchronizationLockException($"The {way} lock is being released without being held.");
        Native.Wake(this, true);
    }
}
