// The sorted table whose entries can also be reached by position.
namespace System.Collections.Generic;

public partial class SortedList<K, V>
{
    public IList<K> Keys => keys.AsReadOnly();
    public IList<V> Values => values.AsReadOnly();
    public int IndexOfKey(K key) => Math.Max(Find(key), -1);
    public int IndexOfValue(V value) => values.IndexOf(value);
    public K GetKeyAtIndex(int index) => keys[index];
    public V GetValueAtIndex(int index) => values[index];
    public void RemoveAt(int index) => Remove(keys[index]);
}
