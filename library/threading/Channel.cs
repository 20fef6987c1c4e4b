// Queues between async producers and consumers.
namespace System.Threading.Channels;

using Tasks;

public enum BoundedChannelFullMode { Wait, DropNewest, DropOldest, DropWrite }

public abstract class ChannelOptions
{
    public bool SingleReader { get; set; }
    public bool SingleWriter { get; set; }
}

public sealed class UnboundedChannelOptions : ChannelOptions;

public sealed class BoundedChannelOptions(int capacity) : ChannelOptions
{
    public int Capacity => capacity;
    public BoundedChannelFullMode FullMode { get; set; }
}

public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateBounded<T>(int.MaxValue);
    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options) => CreateUnbounded<T>();
    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => new(new(options));
}

public class Channel<W, R>(ChannelWriter<W> writer, ChannelReader<R> reader)
{
    public ChannelWriter<W> Writer => writer;
    public ChannelReader<R> Reader => reader;
    public static implicit operator ChannelWriter<W>(Channel<W, R> channel) => channel.Writer;
    public static implicit operator ChannelReader<R>(Channel<W, R> channel) => channel.Reader;
}

public class Channel<T>(ChannelReader<T> reader) : Channel<T, T>(new(reader), reader);

public class ChannelReader<T>(BoundedChannelOptions options)
{
    internal readonly LinkedList<T> Items = new();
    internal readonly BoundedChannelOptions Options = options;
    internal bool Closed;
    internal Exception Error;

    public virtual int Count => Items.Count;
    public virtual Task Completion => When(() => Closed && Count == 0, () => Error == null ? true : throw Error, default).AsTask();
    public virtual ValueTask<bool> WaitToReadAsync(CancellationToken token) =>
        WhenReady(() => Count > 0 || (Error == null ? false : throw Error), token);
    public virtual ValueTask<T> ReadAsync(CancellationToken token) => WhenReady(() => TryRead(out T item) ? item : throw Shut(), token);
    public virtual IAsyncEnumerable<T> ReadAllAsync(CancellationToken token) => new Drain(this, token);
    internal ChannelClosedException Shut() => new(null, Error);
    ValueTask<R> WhenReady<R>(Func<R> result, CancellationToken token) => When(() => Count > 0 || Closed, result, token);

    public virtual bool TryRead(out T item)
    {
        item = Count == 0 ? default : Items.First.Value;
        if (Count == 0) return false;
        Items.RemoveFirst();
        Native.Wake(this, true);
        return true;
    }

    // Works the result out as soon as the condition holds, waiting on a thread of its own if it must.
    internal ValueTask<R> When<R>(Func<bool> condition, Func<R> result, CancellationToken token)
    {
        var task = new Task<R>(() =>
        {
            token.Await(this, condition);
            return result();
        }) { token = token };
        if (condition()) task.RunSynchronously();
        else task.Start();
        return new(task);
    }

    sealed class Drain(ChannelReader<T> reader, CancellationToken token) : IAsyncEnumerable<T>, IAsyncEnumerator<T>
    {
        T current;

        public T Current => current;
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken other) => new Drain(reader, token.CanBeCanceled ? token : other);
        public ValueTask<bool> MoveNextAsync() =>
            reader.WhenReady(() => reader.TryRead(out current) || (reader.Error == null ? false : throw reader.Error), token);
        public ValueTask DisposeAsync() => default;
    }
}

public class ChannelWriter<T>(ChannelReader<T> reader)
{
    bool IsFull => reader.Count == reader.Options.Capacity;
    bool IsReady() => reader.Closed || !IsFull || reader.Options.FullMode != BoundedChannelFullMode.Wait;

    public virtual ValueTask<bool> WaitToWriteAsync(CancellationToken token) => reader.When(IsReady, () => !reader.Closed, token);
    public virtual ValueTask WriteAsync(T item, CancellationToken token) =>
        new(reader.When(IsReady, () => TryWrite(item) ? true : throw reader.Shut(), token).AsTask());
    public void Complete(Exception error) => _ = TryComplete(error) ? true : throw reader.Shut();

    public virtual bool TryWrite(T item)
    {
        if (reader.Closed || !IsReady()) return false;
        if (IsFull && reader.Options.FullMode == BoundedChannelFullMode.DropWrite) return true;
        if (IsFull) reader.Items.Remove(reader.Options.FullMode == BoundedChannelFullMode.DropOldest ? reader.Items.First
        : reader.Items.Last);
        reader.Items.AddLast(item);
        Native.Wake(reader, true);
        return true;
    }

    public virtual bool TryComplete(Exception error)
    {
        if (reader.Closed) return false;
        (reader.Closed, reader.Error) = (true, error);
        Native.Wake(reader, true);
        return true;
    }
}
