// Collections that wrap another, to watch its changes or to forbid them.
namespace System.Collections.ObjectModel;

public class Collection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, ICollection
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items => list;
    protected virtual void InsertItem(int index, T item) => list.Insert(index, item);
    protected virtual void SetItem(int index, T item) => list[index] = item;
    protected virtual void RemoveItem(int index) => list.RemoveAt(index);
    protected virtual void ClearItems() => list.Clear();

    public int Count => list.Count;
    public T this[int index] { get => list[index]; set => SetItem(index, value); }
    public void Add(T item) => InsertItem(Count, item);
    public void Insert(int index, T item) => InsertItem(index, item);
    public void RemoveAt(int index) => RemoveItem(index);
    public void Clear() => ClearItems();
    public bool Contains(T item) => list.Contains(item);
    public int IndexOf(T item) => list.IndexOf(item);
    public void CopyTo(T[] array, int index) => list.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => list.GetEnumerator();

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveItem(index);
        return index >= 0;
    }
}

public abstract class KeyedCollection<K, T>(IEqualityComparer<K> comparer) : Collection<T>
{
    readonly Dictionary<K, T> byKey = new(comparer);

    protected KeyedCollection() : this(null) { }

    protected abstract K GetKeyForItem(T item);
    public T this[K key] => byKey[key];
    public bool Contains(K key) => byKey.ContainsKey(key);
    public bool TryGetValue(K key, out T item) => byKey.TryGetValue(key, out item);
    public bool Remove(K key) => TryGetValue(key, out T item) && Remove(item);

    protected override void InsertItem(int index, T item)
    {
        byKey.Add(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void SetItem(int index, T item)
    {
        byKey.Remove(GetKeyForItem(Items[index]));
        byKey.Add(GetKeyForItem(item), item);
        base.SetItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        byKey.Remove(GetKeyForItem(Items[index]));
        base.RemoveItem(index);
    }

    protected override void ClearItems()
    {
        byKey.Clear();
        base.ClearItems();
    }
}

public class ReadOnlyCollection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, ICollection
{
    public static ReadOnlyCollection<T> Empty => field ??= new(new T[0]);
    protected IList<T> Items => list;
    public int Count => list.Count;
    public T this[int index] => list[index];
    T IList<T>.this[int index] { get => list[index]; set => throw Throw.ReadOnly(); }
    bool ICollection<T>.IsReadOnly => true;
    public bool Contains(T item) => list.Contains(item);
    public int IndexOf(T item) => list.IndexOf(item);
    public void CopyTo(T[] array, int index) => list.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => list.GetEnumerator();
}

public class ReadOnlySet<T>(ISet<T> set) : View<T>(set), ISet<T>, IReadOnlySet<T>
{
    public bool IsSubsetOf(IEnumerable<T> other) => set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => set.IsSupersetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => set.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => set.SetEquals(other);
}

public class ReadOnlyDictionary<K, V>(IDictionary<K, V> table) : IDictionary<K, V>, IReadOnlyDictionary<K, V>
{
    public static ReadOnlyDictionary<K, V> Empty => field ??= new(new Dictionary<K, V>());
    public int Count => table.Count;
    public V this[K key] => table[key];
    V IDictionary<K, V>.this[K key] { get => table[key]; set => throw Throw.ReadOnly(); }
    bool ICollection<KeyValuePair<K, V>>.IsReadOnly => true;
    public bool ContainsKey(K key) => table.ContainsKey(key);
    public bool TryGetValue(K key, out V value) => table.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<K, V>> GetEnumerator() => table.GetEnumerator();

    public KeyCollection Keys => new(table.Keys);
    public ValueCollection Values => new(table.Values);
    ICollection<K> IDictionary<K, V>.Keys => Keys;
    ICollection<V> IDictionary<K, V>.Values => Values;
    IEnumerable<K> IReadOnlyDictionary<K, V>.Keys => Keys;
    IEnumerable<V> IReadOnlyDictionary<K, V>.Values => Values;

    public sealed class KeyCollection(ICollection<K> keys) : View<K>(keys);
    public sealed class ValueCollection(ICollection<V> values) : View<V>(values);
}

public abstract class View<T>(ICollection<T> items) : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    public int Count => items.Count;
    public bool IsReadOnly => true;
    public bool Contains(T item) => items.Contains(item);
    public IEnumerator<T> GetEnumerator() => items.GetEnumerator();
}
