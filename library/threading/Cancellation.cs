// Asking work to stop.
namespace System.Threading;

public class CancellationTokenSource : IDisposable
{
    internal readonly LinkedList<Action> Callbacks = new();

    public CancellationTokenSource() { }
    public CancellationTokenSource(int ms) => CancelAfter(ms);
    public CancellationTokenSource(TimeSpan delay) => CancelAfter(delay);

    public bool IsCancellationRequested { get; private set; }
    public CancellationToken Token => new(this);
    public void CancelAfter(int ms) => Tasks.Task.Delay(ms).Then(Cancel);
    public void CancelAfter(TimeSpan delay) => CancelAfter(Timeout.Of(delay));
    public void Dispose() { }

    public void Cancel()
    {
        IsCancellationRequested = true;
        while (Callbacks.Last is { } latest)
        {
            Callbacks.Remove(latest);
            latest.Value();
        }
    }
}

public readonly struct CancellationToken(CancellationTokenSource source)
{
    public static CancellationToken None => default;
    public bool CanBeCanceled => source != null;
    public bool IsCancellationRequested => source is { IsCancellationRequested: true };

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException();
    }

    public CancellationTokenRegistration Register(Action callback)
    {
        if (!IsCancellationRequested) return new(source?.Callbacks.AddLast(callback));
        callback();
        return default;
    }
}

public readonly struct CancellationTokenRegistration(LinkedListNode<Action> callback) : IDisposable
{
    public void Dispose() => callback?.List?.Remove(callback);
}
