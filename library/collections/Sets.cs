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
    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => EqualityComparer<HashSet<T>>.Create(
        (a, b) => a == b || (a != null && b != null && a.SetEquals(b)),
        set => Linq.Enumerable.Aggregate(set, 0, (hash, item) => hash ^ Defaults.Hash(item)));
}

public partial class SortedSet<T>
{
    SortedSet(SortedDictionary<T, bool> view) => table = view;
    public SortedSet(IComparer<T> comparer) => table = new(comparer);
    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) => UnionWith(collection);

    public IComparer<T> Comparer => table.Comparer;
    public T Min => table.Start is var first && first < table.End ? table.KeyAt(first) : default;
    public T Max => table.End is var end && table.Start < end ? table.KeyAt(table.Before(end)) : default;

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue) => Comparer.Compare(lowerValue, upperValue) <= 0
        ? new(new SortedDictionary<T, bool>(table, lowerValue, upperValue))
        : throw new ArgumentException("Must be less than or equal to upperValue.", "lowerValue");

    public IEnumerable<T> Reverse()
    {
        for (int start = table.Start, index = table.End; index > start;) yield return table.KeyAt(index = table.Before(index));
    }
}
