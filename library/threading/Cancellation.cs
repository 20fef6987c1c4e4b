// Asking work to stop.
namespace System.Threading
{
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
        public Tasks.Task CancelAsync() => Tasks.Task.FromAction(Cancel);
        public void Dispose() { }

        public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) => CreateLinkedTokenSource(token, default);

        public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken a, CancellationToken b)
        {
            var linked = new CancellationTokenSource();
            a.Register(linked.Cancel);
            b.Register(linked.Cancel);
            return linked;
        }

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

    public readonly struct CancellationToken(CancellationTokenSource source) : IEquatable<CancellationToken>
    {
        readonly CancellationTokenSource source = source;

        public CancellationToken(bool canceled) : this(canceled ? new CancellationTokenSource(0) : null) { }

        public static CancellationToken None => default;
        public bool CanBeCanceled => source != null;
        public bool IsCancellationRequested => source is { IsCancellationRequested: true };
        public bool Equals(CancellationToken other) => source == other.source;
        public static bool operator ==(CancellationToken a, CancellationToken b) => a.Equals(b);
        public static bool operator !=(CancellationToken a, CancellationToken b) => !a.Equals(b);

        public WaitHandle WaitHandle
        {
            get
            {
                var canceled = new ManualResetEvent(false);
                Register(() => canceled.Set());
                return canceled;
            }
        }

        public void ThrowIfCancellationRequested()
        {
            if (IsCancellationRequested) throw new OperationCanceledException(this);
        }

        public CancellationTokenRegistration Register(Action callback)
        {
            if (!IsCancellationRequested) return new(source?.Callbacks.AddLast(callback));
            callback();
            return default;
        }

        // Waits on the signal until the condition holds, or throws once canceled.
        internal void Await(object signal, Func<bool> condition)
        {
            using var registration = Register(() => Native.Wake(signal, true));
            for (ThrowIfCancellationRequested(); !condition(); ThrowIfCancellationRequested()) Native.Await(signal, Timeout.Infinite);
        }
    }

    public readonly struct CancellationTokenRegistration(LinkedListNode<Action> callback) : IDisposable
    {
        public void Dispose() => callback?.List?.Remove(callback);
    }
}

namespace System
{
    public partial class OperationCanceledException
    {
        public OperationCanceledException(CancellationToken token) => CancellationToken = token;
        public OperationCanceledException(string message, CancellationToken token) : base(message) => CancellationToken = token;

        public CancellationToken CancellationToken { get; internal init; }
    }
}
