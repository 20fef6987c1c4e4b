// The hash table that keeps its entries in order of insertion, whatever is removed.
namespace System.Collections.Generic;

public partial class OrderedDictionary<K, V>(IEqualityComparer<K> comparer)
{
    readonly Dictionary<K, V> table = new(comparer);
    readonly List<K> order = new();

    public OrderedDictionary() : this(null) { }

    public int Count => order.Count;
    public int IndexOf(K key) => order.FindIndex(other => table.Comparer.Equals(other, key));
    public KeyValuePair<K, V> GetAt(int index) => new(order[index], table[order[index]]);
    public void SetAt(int index, V value) => table[order[index]] = value;
    public void RemoveAt(int index) => Remove(order[index]);

    public void Insert(int index, K key, V value)
    {
        table.Add(key, value);
        order.Insert(index, key);
    }

    public void Clear()
    {
        table.Clear();
        order.Clear();
    }

    int Find(K key) => table.Find(key);
    V ValueAt(int index) => table.ValueAt(index);
    static ArgumentException Duplicate(K key, V value) => new(Throw.DuplicateKey + key, "key");

    ref V Place(K key, out bool existed)
    {
        if (Find(key) < 0) order.Add(key);
        return ref table.Place(key, out existed);
    }

    bool Delete(K key, out V value)
    {
        if (Find(key) >= 0) order.RemoveAt(IndexOf(key));
        return table.Delete(key, out value);
    }

    public struct Enumerator(OrderedDictionary<K, V> table) : IEnumerator<KeyValuePair<K, V>>
    {
        List<K>.Enumerator keys = table.order.GetEnumerator();

        public KeyValuePair<K, V> Current => new(keys.Current, table[keys.Current]);
        public bool MoveNext() => keys.MoveNext();
        public void Dispose() { }
    }
}
