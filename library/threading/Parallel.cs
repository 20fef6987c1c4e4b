// Loops whose iterations are shared among threads.
namespace System.Threading.Tasks;

public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal set; }
}

public class ParallelOptions
{
    public int MaxDegreeOfParallelism { get; set; } = -1;
    public CancellationToken CancellationToken { get; set; }
}

public class ParallelLoopState
{
    internal long End = long.MaxValue;
    internal ParallelLoopState Shared;
    internal long Index;

    public bool IsStopped => Shared.End == long.MinValue;
    public void Stop() => Shared.End = long.MinValue;
    public void Break() => Shared.End = Math.Min(Shared.End, Index);
}

public static class Parallel
{
    // Enough for every pair of neighbouring iterations to race.
    const int MostWorkers = 4;

    public static void Invoke(Action[] actions) => Share(Array.ConvertAll(actions, action => new Task(action)));

    // The caller does the first part itself.
    static void Share(Task[] parts)
    {
        for (int index = 1; index < parts.Length; index++) parts[index].Start();
        if (parts.Length > 0) parts[0].RunSynchronously();
        Task.WaitAll(parts);
    }

    public static ParallelLoopResult For(int from, int to, Action<int> body) => For(from, to, new(), body);
    public static ParallelLoopResult For(int from, int to, Action<int, ParallelLoopState> body) => Loop(from, to, new(), body);
    public static ParallelLoopResult For(int from, int to, ParallelOptions options, Action<int> body) =>
        Loop(from, to, options, (i, _) => body(i));
    public static ParallelLoopResult For<L>(int from, int to, Func<L> start, Func<int, ParallelLoopState, L, L> body, Action<L> finish) =>
        Loop(from, to, new(), start, body, finish);

    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T> body) => ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, ParallelOptions options, Action<T> body) =>
        new List<T>(source) is var items ? For(0, items.Count, options, i => body(items[i])) : default;
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T, ParallelLoopState> body) =>
        new List<T>(source) is var items ? For(0, items.Count, (i, state) => body(items[i], state)) : default;

    static ParallelLoopResult Loop(int from, int to, ParallelOptions options, Action<int, ParallelLoopState> body) =>
        Loop(from, to, options, () => 0, (i, state, nothing) => { body(i, state); return nothing; }, _ => { });

    static ParallelLoopResult Loop<L>(int from, int to, ParallelOptions options, Func<L> start, Func<int, ParallelLoopState, L, L> body, Action<L> finish)
    {
        var (shared, token) = (new ParallelLoopState(), options.CancellationToken);
        var workers = new Task[Math.Clamp((long)to - from, 0, Math.Min((uint)options.MaxDegreeOfParallelism, MostWorkers))];
        for (int worker = 0; worker < workers.Length; worker++)
        {
            var state = new ParallelLoopState { Shared = shared, Index = from + worker };
            workers[worker] = new Task(() =>
            {
                L local = start();
                for (; state.Index < Math.Min(to, shared.End) && !token.IsCancellationRequested; state.Index += workers.Length)
                    local = body((int)state.Index, state, local);
                finish(local);
            });
        }
        Share(workers);
        token.ThrowIfCancellationRequested();
        return new() { IsCompleted = shared.End == long.MaxValue };
    }
}
