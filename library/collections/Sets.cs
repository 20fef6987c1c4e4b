// What differs between the sets.
namespace System.Collections.Generic;

public partial class HashSet<T>
{
    public HashSet(int capacity) => table = new(capacity);
    public HashSet(IEqualityComparer<T> comparer) => table = new(comparer);
    public HashSet(int capacity, IEqualityComparer<T> comparer) => table = new(capacity, comparer);
    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer) => UnionWith(collection);

    public IEqualityComparer<T> Comparer => table.Comparer;
    public int EnsureCapacity(int capacity) => table.EnsureCapacity(capacity);
    public void TrimExcess() => table.TrimExcess();
}

public partial class SortedSet<T>
{
    public SortedSet(IComparer<T> comparer) => table = new(comparer);
    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) => UnionWith(collection);

    public IComparer<T> Comparer => table.Comparer;
    public T Min => Count == 0 ? default : table.KeyAt(0);
    public T Max => Count == 0 ? default : table.KeyAt(Count - 1);
    public IEnumerable<T> Reverse() => Linq.Enumerable.Reverse(this);
}
