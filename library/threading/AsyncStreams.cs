// Async iterators and disposal, and the value tasks that they deal in.
namespace System
{
    public interface IAsyncDisposable { Threading.Tasks.ValueTask DisposeAsync(); }
}

namespace System.Collections.Generic
{
    public interface IAsyncEnumerable<out T> { IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken token); }

    public interface IAsyncEnumerator<out T> : IAsyncDisposable
    {
        T Current { get; }
        Threading.Tasks.ValueTask<bool> MoveNextAsync();
    }
}

namespace System.Threading.Tasks
{
    public readonly partial struct ValueTask
    {
        public static ValueTask CompletedTask => default;
        public static ValueTask<T> FromResult<T>(T result) => new(result);
    }

    public readonly partial struct ValueTask<T>
    {
        public ValueTask(T result) : this(Task.FromResult(result)) { }

        public T Result => AsTask().Join();
    }
}

namespace System.Threading.Tasks.Sources
{
    public enum ValueTaskSourceStatus { Pending, Succeeded, Faulted, Canceled }
    public enum ValueTaskSourceOnCompletedFlags { None }

    public interface IValueTaskSource
    {
        ValueTaskSourceStatus GetStatus(short token);
        void OnCompleted(Action<object> next, object state, short token, ValueTaskSourceOnCompletedFlags flags);
        void GetResult(short token);
    }

    public interface IValueTaskSource<out T>
    {
        ValueTaskSourceStatus GetStatus(short token);
        void OnCompleted(Action<object> next, object state, short token, ValueTaskSourceOnCompletedFlags flags);
        T GetResult(short token);
    }

    public struct ManualResetValueTaskSourceCore<T>
    {
        Task<T> Round { get => field ??= new(); set; }

        public short Version { get; private set; }
        public void Reset() => (Round, Version) = (null, (short)(Version + 1));
        public void SetResult(T result) => Round.Return(result);
        public void SetException(Exception error) => Round.Fail(error);
        public T GetResult(short token) => Round.Join();
        public void OnCompleted(Action<object> next, object state, short token, ValueTaskSourceOnCompletedFlags flags) =>
            Round.Then(() => next(state));

        public ValueTaskSourceStatus GetStatus(short token) => Round.Status switch
        {
            TaskStatus.RanToCompletion => ValueTaskSourceStatus.Succeeded,
            TaskStatus.Faulted => ValueTaskSourceStatus.Faulted,
            TaskStatus.Canceled => ValueTaskSourceStatus.Canceled,
            _ => ValueTaskSourceStatus.Pending,
        };
    }
}
