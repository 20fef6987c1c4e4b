// Starting tasks, and combining them.
namespace System.Threading.Tasks;

public partial class Task
{
    public static TaskFactory Factory => new();
    public static Task CompletedTask => FromResult(true);
    public static Task FromException(Exception error) => FromException<bool>(error);
    public static YieldAwaitable Yield() => default;

    public static Task<T> FromResult<T>(T result)
    {
        var task = new Task<T>();
        task.Return(result);
        return task;
    }

    public static Task<T> FromException<T>(Exception error)
    {
        var task = new Task<T>();
        task.Finish(error);
        return task;
    }

    public static Task Run(Action action) => Started(new Task(action));
    public static Task<T> Run<T>(Func<T> function) => Started(new Task<T>(function));
    public static Task Run(Func<Task> function) => Unwrap(Run<Task>(function), _ => true);
    public static Task<T> Run<T>(Func<Task<T>> function) => Unwrap(Run<Task<T>>(function), inner => inner.Result);
    public static Task Delay(int ms) => ms == 0 ? CompletedTask : Run(() => Thread.Sleep(ms));
    public static Task Run(Action action, CancellationToken token) =>
        token.IsCancellationRequested ? Canceled() : Run(action);
    static Task Canceled() => FromException(new TaskCanceledException());
    public static Task Delay(TimeSpan delay) => Delay(Timeout.Of(delay));

    public static Task Delay(int ms, CancellationToken token)
    {
        var task = new Task();
        token.Register(() => task.FinishLike(Canceled()));
        if (ms != Timeout.Infinite) Delay(ms).Then(() => task.Finish(null));
        return task;
    }

    static T Started<T>(T task) where T : Task
    {
        task.Start();
        return task;
    }

    static Task<R> Unwrap<T, R>(Task<T> outer, Func<T, R> result) where T : Task
    {
        var task = new Task<R>();
        outer.Then(() => task.Follow(outer.IsCompletedSuccessfully ? outer.Result : outer, () => result(outer.Result)));
        return task;
    }

    public static void WaitAll(Task[] tasks) => WhenAll(tasks).Wait();
    public static void WaitAll(ReadOnlySpan<Task> tasks) => WhenAll(tasks).Wait();
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken token) => WhenAll(tasks).Wait();
    public static bool WaitAll(Task[] tasks, int ms) => WhenAll(tasks).Wait(ms);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WhenAll(tasks).Wait(timeout);
    public static int WaitAny(Task[] tasks) => Array.IndexOf(tasks, WhenAny(tasks).Result);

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
        return faults.Count > 0 ? Finish(TaskStatus.Faulted, new(faults)) : FinishLike(Array.Find(tasks, task => task.IsCanceled) ?? tasks[0]);
    }

    public static Task<Task> WhenAny(Task a, Task b) => First([a, b]);
    public static Task<Task> WhenAny(Task[] tasks) => First(tasks);
    public static Task<Task> WhenAny(ReadOnlySpan<Task> tasks) => First(tasks.ToArray());
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => First(new List<Task>(tasks).ToArray());
    public static Task<Task<T>> WhenAny<T>(Task<T> a, Task<T> b) => First([a, b]);
    public static Task<Task<T>> WhenAny<T>(Task<T>[] tasks) => First(tasks);
    public static Task<Task<T>> WhenAny<T>(IEnumerable<Task<T>> tasks) => First(new List<Task<T>>(tasks).ToArray());

    static Task<T> First<T>(T[] tasks) where T : Task
    {
        var first = new Task<T>();
        foreach (T task in tasks) task.Then(() => first.Return(task));
        return first;
    }
}

public class TaskFactory
{
    public Task StartNew(Action action) => Task.Run(action);
    public Task StartNew(Action action, TaskCreationOptions options) => Task.Run(action);
    public Task StartNew(Action<object> action, object state) => Task.Run(() => action(state));
    public Task<T> StartNew<T>(Func<T> function) => Task.Run(function);
    public Task<T> StartNew<T>(Func<T> function, TaskCreationOptions options) => Task.Run(function);
}

public struct ParallelLoopResult
{
    public bool IsCompleted => true;
}

public static class Parallel
{
    // Enough for every pair of neighbouring iterations to race.
    const int Workers = 4;

    public static void Invoke(Action[] actions) => Task.WaitAll(Array.ConvertAll(actions, Task.Run));

    public static ParallelLoopResult For(int from, int to, Action<int> body)
    {
        var workers = new List<Task>();
        for (int worker = 0; worker < Workers && worker < (long)to - from; worker++)
        {
            long first = from + worker;
            workers.Add(Task.Run(() =>
            {
                for (long i = first; i < to; i += Workers) body((int)i);
            }));
        }
        Task.WaitAll(workers.ToArray());
        return default;
    }

    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T> body)
    {
        var items = new List<T>(source);
        return For(0, items.Count, i => body(items[i]));
    }
}
