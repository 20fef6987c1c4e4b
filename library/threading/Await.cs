// The interfaces behind `await`, and awaiting a turn on another thread.
namespace System.Runtime.CompilerServices;

public interface INotifyCompletion { void OnCompleted(Action next); }
public interface ICriticalNotifyCompletion : INotifyCompletion { void UnsafeOnCompleted(Action next); }

public interface IAsyncStateMachine
{
    void MoveNext();
    void SetStateMachine(IAsyncStateMachine machine);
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
