// Collections for several threads.
namespace System.Collections.Concurrent;

// The lock is for keys whose Equals or GetHashCode is the program's. Factories run outside it.
public class ConcurrentDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>, ICollection
{
    readonly Dictionary<K, V> table;

    public ConcurrentDictionary() => table = new();
    public ConcurrentDictionary(int concurrency, int capacity) => table = new(capacity);
    public ConcurrentDictionary(IEqualityComparer<K> comparer) => table = new(comparer);
    public ConcurrentDictionary(IEnumerable<KeyValuePair<K, V>> pairs) => table = new(pairs);
    public ConcurrentDictionary(IEnumerable<KeyValuePair<K, V>> pairs, IEqualityComparer<K> comparer) => table = new(pairs, comparer);

    public int Count => table.Count;
    public bool IsEmpty => Count == 0;
    public ICollection<K> Keys => Snapshot().ConvertAll(pair => pair.Key).AsReadOnly();
    public ICollection<V> Values => Snapshot().ConvertAll(pair => pair.Value).AsReadOnly();
    IEnumerable<K> IReadOnlyDictionary<K, V>.Keys => Keys;
    IEnumerable<V> IReadOnlyDictionary<K, V>.Values => Values;
    public KeyValuePair<K, V>[] ToArray() => Snapshot().ToArray();
    public IEnumerator<KeyValuePair<K, V>> GetEnumerator() => Snapshot().GetEnumerator();

    // In .NET, small integer keys come out in order.
    List<KeyValuePair<K, V>> Snapshot() =>
        new(default(K) is IInteger or Enum ? Linq.Enumerable.OrderBy(table, pair => pair.Key) : (IEnumerable<KeyValuePair<K, V>>)table);

    public V this[K key] { get { lock (table) return table[key]; } set { lock (table) table[key] = value; } }
    public bool TryGetValue(K key, out V value) { lock (table) return table.TryGetValue(key, out value); }
    public bool TryAdd(K key, V value) { lock (table) return table.TryAdd(key, value); }
    public bool TryRemove(K key, out V value) { lock (table) return table.Remove(key, out value); }
    public V GetOrAdd(K key, V value) { lock (table) return table.TryAdd(key, value) ? value : table[key]; }
    public void Clear() { lock (table) table.Clear(); }
    void IDictionary<K, V>.Add(K key, V value) { lock (table) table.Add(key, value); }
    bool IDictionary<K, V>.Remove(K key) => TryRemove(key, out _);
    public bool ContainsKey(K key) => TryGetValue(key, out _);

    public V GetOrAdd(K key, Func<K, V> make) => TryGetValue(key, out V value) ? value : GetOrAdd(key, make(key));
    public V GetOrAdd<A>(K key, Func<K, A, V> make, A argument) => GetOrAdd(key, _ => make(key, argument));
    public V AddOrUpdate(K key, V value, Func<K, V, V> update) => AddOrUpdate(key, _ => value, update);

    public V AddOrUpdate(K key, Func<K, V> make, Func<K, V, V> update)
    {
        while (true)
        {
            bool present = TryGetValue(key, out V old);
            V value = present ? update(key, old) : make(key);
            if (present ? TryUpdate(key, value, old) : TryAdd(key, value)) return value;
        }
    }

    public bool TryUpdate(K key, V value, V expected)
    {
        lock (table)
        {
            bool matches = table.TryGetValue(key, out V old) && Defaults.Equal(old, expected);
            if (matches) table[key] = value;
            return matches;
        }
    }
}

public class ConcurrentBag<T>(IEnumerable<T> collection) : ConcurrentStack<T>(collection)
{
    public ConcurrentBag() : this([]) { }

    public void Add(T item) => Push(item);
    public bool TryTake(out T item) => TryPop(out item);
}

public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    bool TryAdd(T item);
    bool TryTake(out T item);
}

public class BlockingCollection<T>(IProducerConsumerCollection<T> items, int boundedCapacity) : IReadOnlyCollection<T>, IDisposable
{
    public BlockingCollection() : this(int.MaxValue) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }
    public BlockingCollection(IProducerConsumerCollection<T> items) : this(items, int.MaxValue) { }

    public int Count => items.Count;
    public T[] ToArray() => [.. items];
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => items.GetEnumerator();
    public bool IsAddingCompleted { get; private set; }
    public bool IsCompleted => IsAddingCompleted && Count == 0;
    public bool TryTake(out T item) => TryTake(out item, 0);
    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, Timeout.Of(timeout));
    public T Take() => TryTake(out T item, Timeout.Infinite) ? item
        : throw new InvalidOperationException("The collection argument is empty and has been marked as complete with regards to additions.");
    public void Dispose() { }

    public void Add(T item) => TryAdd(item, Timeout.Infinite);
    public bool TryAdd(T item) => TryAdd(item, 0);

    public bool TryAdd(T item, int ms)
    {
        for (var deadline = new Deadline(ms); Count == boundedCapacity && !IsAddingCompleted;)
            if (!deadline.Await(this)) return false;
        if (IsAddingCompleted) Throw.Invalid("The collection has been marked as complete with regards to additions.");
        items.TryAdd(item);
        Native.Wake(this, true);
        return true;
    }

    public bool TryTake(out T item, int ms)
    {
        var deadline = new Deadline(ms);
        while (!items.TryTake(out item))
            if (IsAddingCompleted || !deadline.Await(this)) return false;
        Native.Wake(this, true);
        return true;
    }

    public void CompleteAdding()
    {
        IsAddingCompleted = true;
        Native.Wake(this, true);
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken token)
    {
        while (true)
        {
            token.Await(this, () => Count > 0 || IsAddingCompleted);
            if (!TryTake(out T item)) break;
            yield return item;
        }
    }
}
