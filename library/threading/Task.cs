// Tasks. One that runs code has a background thread of its own.
namespace System.Threading.Tasks;

using static TaskContinuationOptions;

public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted }
public enum TaskCreationOptions { None = 0, PreferFairness = 1, LongRunning = 2, RunContinuationsAsynchronously = 64 }
[Flags]
public enum TaskContinuationOptions { None = 0, NotOnRanToCompletion = 0x10000, NotOnFaulted = 0x20000, NotOnCanceled = 0x40000 }

public partial class Task : IAsyncResult, IDisposable
{
    private protected Action body;
    List<Action> continuations;
    // The token whose cancellation is no fault of the body's.
    internal CancellationToken token;
    static int lastId;
    // The pool thread in whose own queue .NET would have put it.
    Thread starter;
    bool isTaken;
    // As on .NET, tasks that run inside one another must not overflow the stack.
    const int MostNested = 1000;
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
    public int Id => field != 0 ? field : field = ++lastId;
    public void Dispose() { }

    public void Start() => Start(TaskCreationOptions.None);

    void Start(TaskCreationOptions options)
    {
        if (Status != TaskStatus.Created)
            Throw.Invalid($"Start may not be called on a task that {(IsCompleted ? "has completed" : "was already started")}.");
        Status = TaskStatus.WaitingToRun;
        if ((options & (TaskCreationOptions.PreferFairness | TaskCreationOptions.LongRunning)) == 0) starter = Thread.CurrentInPool;
        Thread.Spawn(RunUnlessTaken);
    }

    void RunUnlessTaken()
    {
        if (isTaken) return;
        isTaken = true;
        RunSynchronously();
    }

    // A pool thread that is about to wait for a task of its own runs it instead, if no other thread has begun to.
    void TakeBack()
    {
        if (Thread.CurrentInPool is not { NestedTasks: < MostNested } thread || thread != starter) return;
        thread.NestedTasks++;
        RunUnlessTaken();
        thread.NestedTasks--;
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
        if (failure is OperationCanceledException stop && stop.CancellationToken == token && token.IsCancellationRequested) Cancel(stop);
        else Finish(failure);
    }

    internal bool Finish(Exception error) =>
        error == null ? Finish(TaskStatus.RanToCompletion, null) : Finish(TaskStatus.Faulted, new(error));
    internal bool Cancel(Exception why) => Finish(TaskStatus.Canceled, new(why));
    internal bool Cancel(CancellationToken token) => Cancel(new TaskCanceledException { CancellationToken = token });
    // As an async method ends.
    internal bool Fail(Exception error) => error is OperationCanceledException ? Cancel(error) : Finish(error);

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
    public void Wait(CancellationToken token)
    {
        token.Await(this, () => IsCompleted);
        Wait();
    }

    public bool Wait(int ms)
    {
        if (ms == Timeout.Infinite) TakeBack();
        return Await(ms) && (errors == null ? true
            : throw (IsCanceled ? new AggregateException(new TaskCanceledException()) : new AggregateException(errors.InnerExceptions)));
    }

    bool Await(int ms) => IsCompleted || new Deadline(ms).Await(this);

    // Waits as `await` does, which throws the first error bare.
    internal void Join()
    {
        TakeBack();
        Await(Timeout.Infinite);
        if (errors != null) Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(errors.InnerException);
    }

    public TaskAwaiter GetAwaiter() => new(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool onCapturedContext) => new(this);
    public Task WaitAsync(TimeSpan timeout) => new Task<bool>().Follow(this, () => true).Within(timeout, default);
    public Task WaitAsync(CancellationToken token) => new Task<bool>().Follow(this, () => true).Within(Timeout.InfiniteTimeSpan, token);
    public Task ContinueWith(Action<Task> next) => ContinueWith(next, default);
    public Task ContinueWith(Action<Task> next, TaskContinuationOptions options) => Before(new Task(() => next(this)), options);
    public Task<R> ContinueWith<R>(Func<Task, R> next) => ContinueWith(next, default);
    public Task<R> ContinueWith<R>(Func<Task, R> next, TaskContinuationOptions options) => Before(new Task<R>(() => next(this)), options);

    T Before<T>(T next, TaskContinuationOptions options) where T : Task
    {
        Then(() =>
        {
            if (options.HasFlag(IsFaulted ? NotOnFaulted : IsCanceled ? NotOnCanceled : NotOnRanToCompletion))
                next.Cancel(CancellationToken.None);
            else next.Start();
        });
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

    internal Task<T> Within(TimeSpan timeout, CancellationToken token)
    {
        token.Register(() => Cancel(token));
        Delay(timeout).Then(() => Finish(new TimeoutException()));
        return this;
    }

    internal new T Join()
    {
        base.Join();
        return result;
    }

    public new TaskAwaiter<T> GetAwaiter() => new(this);
    public new ConfiguredTaskAwaitable<T> ConfigureAwait(bool onCapturedContext) => new(this);
    public new Task<T> WaitAsync(TimeSpan timeout) => new Task<T>().Follow(this, Join).Within(timeout, default);
    public new Task<T> WaitAsync(CancellationToken token) => new Task<T>().Follow(this, Join).Within(Timeout.InfiniteTimeSpan, token);
    public Task ContinueWith(Action<Task<T>> next) => ContinueWith(next, default);
    public Task ContinueWith(Action<Task<T>> next, TaskContinuationOptions options) => base.ContinueWith(_ => next(this), options);
    public Task<R> ContinueWith<R>(Func<Task<T>, R> next) => ContinueWith(next, default);
    public Task<R> ContinueWith<R>(Func<Task<T>, R> next, TaskContinuationOptions options) => base.ContinueWith(_ => next(this), options);
}

public class TaskCompletionSource<T>()
{
    public TaskCompletionSource(TaskCreationOptions options) : this() { }

    public Task<T> Task { get; } = new();
    public bool TrySetResult(T result) => Task.Return(result);
    public bool TrySetException(Exception error) => Task.Finish(error);
    public bool TrySetCanceled() => Task.Cancel(CancellationToken.None);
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
    public bool TrySetException(Exception error) => source.TrySetException(error);
    public bool TrySetCanceled() => source.TrySetCanceled();
    public void SetCanceled() => source.SetCanceled();
}
