// The table that keeps its keys in order in one list, so that entries can also be reached by position.
namespace System.Collections.Generic;

public partial class SortedList<K, V>(IComparer<K> comparer)
{
    readonly List<K> keys = new();
    readonly List<V> values = new();
    int version;

    public SortedList() : this((IComparer<K>)null) { }
    public SortedList(int capacity) : this() { }
    public SortedList(IDictionary<K, V> pairs) : this(pairs, null) { }

    public SortedList(IDictionary<K, V> pairs, IComparer<K> comparer) : this(comparer)
    {
        foreach (var (key, value) in pairs) Add(key, value);
    }

    public int Count => keys.Count;
    public IComparer<K> Comparer => comparer ?? Comparer<K>.Default;
    public IList<K> Keys => keys.AsReadOnly();
    public IList<V> Values => values.AsReadOnly();
    public int IndexOfKey(K key) => Math.Max(Find(key), -1);
    public int IndexOfValue(V value) => values.IndexOf(value);
    public K GetKeyAtIndex(int index) => keys[index];
    public V GetValueAtIndex(int index) => values[index];
    public void SetValueAtIndex(int index, V value) => values[index] = value;
    public void RemoveAt(int index) => RemoveRange(index, 1);
    public void Clear() => RemoveRange(0, Count);

    // The key's index, or the complement of the index where it belongs.
    internal int Find(K key) => keys.BinarySearch(key, comparer);
    V ValueAt(int index) => values[index];
    static ArgumentException Duplicate(K key, V value) => new(Throw.DuplicateKey + key, "key");

    internal ref V Place(K key, out bool existed)
    {
        int index = Find(key);
        if (existed = index >= 0) return ref values.Items[index];
        keys.Insert(~index, key);
        values.Insert(~index, default);
        version++;
        return ref values.Items[~index];
    }

    internal bool Delete(K key, out V value)
    {
        int index = Find(key);
        value = index < 0 ? default : values[index];
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    void RemoveRange(int index, int count)
    {
        keys.RemoveRange(index, count);
        values.RemoveRange(index, count);
        version++;
    }

    internal SortedList<K, V> TakeUpperHalf()
    {
        var upper = new SortedList<K, V>(comparer);
        upper.keys.AddRange(keys[(Count / 2)..]);
        upper.values.AddRange(values[(Count / 2)..]);
        RemoveRange(Count / 2, upper.Count);
        return upper;
    }

    struct Enumerator(SortedList<K, V> table) : IEnumerator<KeyValuePair<K, V>>
    {
        readonly int version = table.version;
        int index = -1;

        public KeyValuePair<K, V> Current => new(table.keys[index], table.values[index]);
        public void Dispose() { }

        public bool MoveNext()
        {
            Require.Unmodified(table.version, version);
            return ++index < table.Count;
        }
    }
}
