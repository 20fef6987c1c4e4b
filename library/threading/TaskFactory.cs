// Starting tasks, and combining them.
namespace System.Threading.Tasks;

public partial class Task
{
    public static TaskFactory Factory => new();
    public static Task CompletedTask => FromResult(true);
    public static Task FromException(Exception error) => FromException<bool>(error);
    public static YieldAwaitable Yield() => default;
    public static Task FromCanceled(CancellationToken token) => FromCanceled<bool>(token);
    public static Task<T> FromResult<T>(T result) => Made<T>(task => task.Return(result));
    public static Task<T> FromException<T>(Exception error) => Made<T>(task => task.Finish(error));
    public static Task<T> FromCanceled<T>(CancellationToken token) => Made<T>(task => task.Cancel(token));

    static Task<T> Made<T>(Action<Task<T>> finish)
    {
        var task = new Task<T>();
        finish(task);
        return task;
    }

    internal static Task FromAction(Action action)
    {
        var task = new Task(action);
        task.RunSynchronously();
        return task;
    }

    public static Task Run(Action action) => Run(action, default);
    public static Task Run(Action action, CancellationToken token) => Started(new Task(action), token);
    public static Task<T> Run<T>(Func<T> function) => Run(function, default);
    public static Task<T> Run<T>(Func<T> function, CancellationToken token) => Started(new Task<T>(function), token);
    public static Task Run(Func<Task> function) => Run(function, default);
    public static Task Run(Func<Task> function, CancellationToken token) => Unwrap(Run<Task>(function, token), _ => true);
    public static Task<T> Run<T>(Func<Task<T>> function) => Run(function, default);
    public static Task<T> Run<T>(Func<Task<T>> function, CancellationToken token) =>
        Unwrap(Run<Task<T>>(function, token), inner => inner.Result);

    public static Task Delay(int ms) => Delay(ms, default);
    public static Task Delay(TimeSpan delay) => Delay(delay, default);
    public static Task Delay(TimeSpan delay, CancellationToken token) => Delay(Timeout.Of(delay), token);

    public static Task Delay(int ms, CancellationToken token)
    {
        var task = new Task();
        token.Register(() => task.Cancel(token));
        if (ms == 0) task.Finish(null);
        else if (Timeout.Of(ms) != Timeout.Infinite) Thread.Spawn(() => _ = task.Await(ms) || task.Finish(null));
        return task;
    }

    internal static T Started<T>(T task, CancellationToken token, TaskCreationOptions options = default) where T : Task
    {
        task.token = token;
        if (token.IsCancellationRequested) task.Cancel(token);
        else task.Start(options);
        return task;
    }

    internal static Task<R> Unwrap<T, R>(Task<T> outer, Func<T, R> result) where T : Task => Made<R>(task =>
        outer.Then(() => task.Follow(outer.IsCompletedSuccessfully ? outer.Result : outer, () => result(outer.Result))));

    // Waiting for each in turn shares no counter among them, whose every order a search would have to try.
    public static void WaitAll(Task[] tasks)
    {
        for (int index = (tasks?.Length ?? 0) - 1; index >= 0; index--) tasks[index]?.TakeBack();
        foreach (Task task in tasks ?? []) task?.Await(Timeout.Infinite);
        WhenAll(tasks).Wait();
    }

    public static void WaitAll(ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken token) => WhenAll(tasks).Wait();
    public static bool WaitAll(Task[] tasks, int ms) => WhenAll(tasks).Wait(ms);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WhenAll(tasks).Wait(timeout);
    public static int WaitAny(Task[] tasks) => Array.IndexOf(tasks, WhenAny(tasks).Result);
    public static int WaitAny(Task[] tasks, int ms) =>
        WhenAny(tasks) is var first && first.Wait(ms) ? Array.IndexOf(tasks, first.Result) : -1;
    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, Timeout.Of(timeout));

    public static Task WhenAll(ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());
    public static Task WhenAll(IEnumerable<Task> tasks) => WhenAll(new List<Task>(tasks).ToArray());
    public static Task<T[]> WhenAll<T>(ReadOnlySpan<Task<T>> tasks) => WhenAll(tasks.ToArray());
    public static Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks) => WhenAll(new List<Task<T>>(tasks).ToArray());
    public static Task<T[]> WhenAll<T>(Task<T>[] tasks) =>
        new Task<T[]>().Follow(WhenAll((Task[])tasks), () => Array.ConvertAll(tasks, task => task.Result));

    public static Task WhenAll(Task[] tasks)
    {
        if (tasks.Length == 0) return CompletedTask;
        var all = new Task();
        int left = tasks.Length;
        foreach (Task task in tasks) task.Then(() => _ = --left == 0 && all.FinishAfter(tasks));
        return all;
    }

    bool FinishAfter(Task[] tasks)
    {
        var faults = new List<Exception>();
        foreach (Task task in tasks)
            if (task.IsFaulted) faults.AddRange(task.errors.InnerExceptions);
        return faults.Count > 0 ? Finish(TaskStatus.Faulted, new(faults))
            : FinishLike(Array.Find(tasks, task => task.IsCanceled) ?? tasks[0]);
    }

    public static Task<Task> WhenAny(Task a, Task b) => First([a, b]);
    public static Task<Task> WhenAny(Task[] tasks) => First(tasks);
    public static Task<Task> WhenAny(ReadOnlySpan<Task> tasks) => First(tasks.ToArray());
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => First(new List<Task>(tasks).ToArray());
    public static Task<Task<T>> WhenAny<T>(Task<T> a, Task<T> b) => First([a, b]);
    public static Task<Task<T>> WhenAny<T>(Task<T>[] tasks) => First(tasks);
    public static Task<Task<T>> WhenAny<T>(ReadOnlySpan<Task<T>> tasks) => First(tasks.ToArray());
    public static Task<Task<T>> WhenAny<T>(IEnumerable<Task<T>> tasks) => First(new List<Task<T>>(tasks).ToArray());

    static Task<T> First<T>(T[] tasks) where T : Task
    {
        var first = new Task<T>();
        foreach (T task in tasks) task.Then(() => first.Return(task));
        return first;
    }
}

public static class TaskExtensions
{
    public static Task Unwrap(Task<Task> task) => Task.Unwrap(task, _ => true);
    public static Task<T> Unwrap<T>(Task<Task<T>> task) => Task.Unwrap(task, inner => inner.Result);
}

public abstract class TaskScheduler
{
    public static TaskScheduler Default => field ??= new Threads();

    sealed class Threads : TaskScheduler;
}

public class TaskFactory
{
    public Task StartNew(Action action) => Task.Run(action);
    public Task StartNew(Action action, TaskCreationOptions options) => Task.Started(new Task(action), default, options);
    public Task StartNew(Action action, CancellationToken token) => Task.Run(action, token);
    public Task StartNew(Action action, CancellationToken token, TaskCreationOptions options, TaskScheduler scheduler) =>
        Task.Started(new Task(action), token, options);
    public Task<T> StartNew<T>(Func<T> function, CancellationToken token, TaskCreationOptions options, TaskScheduler scheduler) =>
        Task.Started(new Task<T>(function), token, options);
    public Task StartNew(Action<object> action, object state) => Task.Run(() => action(state));
    public Task<T> StartNew<T>(Func<T> function) => Task.Run(function);
    public Task<T> StartNew<T>(Func<T> function, TaskCreationOptions options) => Task.Started(new Task<T>(function), default, options);
    public Task<T> StartNew<T>(Func<object, T> function, object state) => Task.Run(() => function(state));
}
