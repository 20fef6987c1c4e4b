// The interfaces behind `await`, the async methods that have no task, and awaiting a turn on another thread.
namespace System.Runtime.CompilerServices;

public interface INotifyCompletion { void OnCompleted(Action next); }
public interface ICriticalNotifyCompletion : INotifyCompletion { void UnsafeOnCompleted(Action next); }

public interface IAsyncStateMachine
{
    void MoveNext();
    void SetStateMachine(IAsyncStateMachine machine);
}

public partial struct AsyncVoidMethodBuilder
{
    public static AsyncVoidMethodBuilder Create() => new() { moved = new() };
    public void SetResult() { }
    // Nobody can await it, so the error is unhandled on a thread of its own.
    public void SetException(Exception error) => Thread.Spawn(() => throw error);
}

public partial struct AsyncIteratorMethodBuilder
{
    public static AsyncIteratorMethodBuilder Create() => new() { moved = new() };
    public void MoveNext<M>(ref M machine) where M : IAsyncStateMachine => Start(ref machine);
    public void Complete() { }
}

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action next) => Thread.Spawn(() => next());
        public void UnsafeOnCompleted(Action next) => OnCompleted(next);
    }
}
