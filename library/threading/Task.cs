// Tasks. One that runs code has a background thread of its own.
namespace System.Threading.Tasks;

public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted }
public enum TaskCreationOptions { None = 0, PreferFairness = 1, LongRunning = 2, RunContinuationsAsynchronously = 64 }

public partial class Task : IAsyncResult, IDisposable
{
    private protected Action body;
    List<Action> continuations;
    // Why the task is faulted or canceled.
    AggregateException errors;

    internal Task() => Status = TaskStatus.WaitingForActivation;
    public Task(Action action) => body = action ?? throw new ArgumentNullException("action");

    public TaskStatus Status { get; private protected set; }
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public AggregateException Exception => IsFaulted ? errors : null;
    public void Dispose() { }

    public void Start()
    {
        if (Status != TaskStatus.Created) Throw.Invalid("Start may not be called on a task that was already started.");
        Status = TaskStatus.WaitingToRun;
        Thread.Spawn(RunSynchronously);
    }

    public void RunSynchronously()
    {
        Status = TaskStatus.Running;
        Exception failure = null;
        try
        {
            body();
        }
        catch (Exception error)
        {
            failure = error;
        }
        body = null;
        Finish(failure);
    }

    internal bool Finish(Exception error) => error switch
    {
        null => Finish(TaskStatus.RanToCompletion, null),
        OperationCanceledException => Finish(TaskStatus.Canceled, new(error)),
        _ => Finish(TaskStatus.Faulted, new(error)),
    };

    private protected bool FinishLike(Task other) => Finish(other.Status, other.errors);

    bool Finish(TaskStatus status, AggregateException errors)
    {
        if (IsCompleted) return false;
        (Status, this.errors) = (status, errors);
        Native.Wake(this, true);
        Interlocked.Exchange(ref continuations, null)?.ForEach(next => next());
        return true;
    }

    // Runs the action on the thread that finishes the task, or now.
    internal void Then(Action next)
    {
        if (IsCompleted) next();
        else (continuations ??= new()).Add(next);
    }

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public bool Wait(int ms) =>
        Await(ms) && (errors == null ? true : throw new AggregateException(errors.InnerExceptions));
    bool Await(int ms) => IsCompleted || new Deadline(ms).Await(this);

    // Waits as `await` does, which throws the first error bare.
    internal void Join()
    {
        Await(Timeout.Infinite);
        if (errors != null) throw errors.InnerException;
    }

    public TaskAwaiter GetAwaiter() => new(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool onCapturedContext) => new(this);
    public Task ContinueWith(Action<Task> next) => Before(new Task(() => next(this)));
    public Task<R> ContinueWith<R>(Func<Task, R> next) => Before(new Task<R>(() => next(this)));

    T Before<T>(T next) where T : Task
    {
        Then(next.Start);
        return next;
    }
}

public class Task<T> : Task
{
    T result;

    internal Task() { }

    public Task(Func<T> function)
    {
        Require.NotNull(function);
        body = () => result = function();
        Status = TaskStatus.Created;
    }

    public T Result
    {
        get
        {
            Wait();
            return result;
        }
    }

    internal bool Return(T value)
    {
        if (!IsCompleted) result = value;
        return Finish(null);
    }

    // Finishes as the other task does, with a result worked out only if that succeeds.
    internal Task<T> Follow(Task other, Func<T> value)
    {
        other.Then(() => _ = other.IsCompletedSuccessfully ? Return(value()) : FinishLike(other));
        return this;
    }

    internal new T Join()
    {
        base.Join();
        return result;
    }

    public new TaskAwaiter<T> GetAwaiter() => new(this);
    public new ConfiguredTaskAwaitable<T> ConfigureAwait(bool onCapturedContext) => new(this);
    public Task ContinueWith(Action<Task<T>> next) => base.ContinueWith(_ => next(this));
    public Task<R> ContinueWith<R>(Func<Task<T>, R> next) => base.ContinueWith(_ => next(this));
}

public class TaskCompletionSource<T>()
{
    public TaskCompletionSource(TaskCreationOptions options) : this() { }

    public Task<T> Task { get; } = new();
    public bool TrySetResult(T result) => Task.Return(result);
    public bool TrySetException(Exception error) => Task.Finish(error);
    public bool TrySetCanceled() => Task.Finish(new TaskCanceledException());
    public void SetResult(T result) => Once(TrySetResult(result));
    public void SetException(Exception error) => Once(TrySetException(error));
    public void SetCanceled() => Once(TrySetCanceled());

    static void Once(bool first)
    {
        if (!first) Throw.Invalid("An attempt was made to transition a task to a final state when it had already completed.");
    }
}

public class TaskCompletionSource()
{
    readonly TaskCompletionSource<bool> source = new();

    public TaskCompletionSource(TaskCreationOptions options) : this() { }

    public Task Task => source.Task;
    public bool TrySetResult() => source.TrySetResult(true);
    public void SetResult() => source.SetResult(true);
    public void SetException(Exception error) => source.SetException(error);
}
