// Asking work to stop.
namespace System.Threading;

public class CancellationTokenSource : IDisposable
{
    public CancellationTokenSource() { }
    public CancellationTokenSource(int ms) => CancelAfter(ms);
    public CancellationTokenSource(TimeSpan delay) => CancelAfter(delay);

    public bool IsCancellationRequested { get; private set; }
    public CancellationToken Token => new(this);
    public void Cancel() => IsCancellationRequested = true;
    public void CancelAfter(int ms) => Tasks.Task.Delay(ms).Then(Cancel);
    public void CancelAfter(TimeSpan delay) => CancelAfter(Timeout.Of(delay));
    public void Dispose() { }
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
}
