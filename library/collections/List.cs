// The growable array.
namespace System.Collections.Generic;

public class List<T> : IList<T>, IReadOnlyList<T>, IList
{
    T[] items;
    int count, version;

    public List() => items = Array.Empty<T>();
    public List(IEnumerable<T> collection) : this((collection as ICollection<T>)?.Count ?? 0) => AddRange(collection);
    internal List(T[] items, int count) => (this.items, this.count) = (items, count);

    public List(int capacity)
    {
        if (capacity < 0) Throw.OutOfRange("capacity", "Non-negative number required.");
        items = new T[capacity];
    }

    internal Span<T> Items => new(ref MemoryMarshal.GetArrayDataReference(items), count);
    public int Count => count;

    public int Capacity
    {
        get => items.Length;
        set
        {
            if (value < count) Throw.OutOfRange("value", "capacity was less than the current size.");
            Array.Resize(ref items, value);
        }
    }

    public T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)count) Throw.ListIndex();
            return items[index];
        }
        set
        {
            if ((uint)index >= (uint)count) Throw.ListIndex();
            items[index] = value;
            version++;
        }
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity > items.Length) Capacity = Math.Max(capacity, items.Length == 0 ? 4 : items.Length * 2);
        return items.Length;
    }

    public void TrimExcess() => Capacity = count;

    internal void Resize(int count)
    {
        Require.NotNegative(count);
        if (count < this.count) Items[count..].Clear();
        else EnsureCapacity(count);
        this.count = count;
        version++;
    }

    public void Add(T item)
    {
        int index = count;
        if (index == items.Length) EnsureCapacity(index + 1);
        items[index] = item;
        count = index + 1;
        version++;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        Require.NotNull(collection);
        if (collection is ICollection<T> sized) InsertRange(count, sized);
        else foreach (T item in collection) Add(item);
    }

    public void Insert(int index, T item)
    {
        Open(index, 1);
        items[index] = item;
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        var added = collection != this && collection is ICollection<T> sized ? sized
        : new List<T>(collection == this ? ToArray() : collection);
        Require.Position(index, count);
        Open(index, added.Count);
        added.CopyTo(items, index);
    }

    // Makes room for items at the index.
    void Open(int index, int room)
    {
        if ((uint)index > (uint)count) Throw.OutOfRange("index", "Index must be within the bounds of the List.");
        int moved = count - index;
        Resize(count + room);
        if (moved > 0) Unsafe.Move(ref items[index + room], ref items[index], moved);
    }

    public void Clear() => Resize(0);

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Require.Index(index, count);
        if (index < --count) Unsafe.Move(ref items[index], ref items[index + 1], count - index);
        items[count] = default;
        version++;
    }

    public void RemoveRange(int index, int count)
    {
        Require.Range(index, count, this.count);
        Items[(index + count)..].CopyTo(Items[index..]);
        Resize(this.count - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (!match(items[i])) items[kept++] = items[i];
        int removed = count - kept;
        if (removed > 0) Resize(kept);
        return removed;
    }

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Items.IndexOf(item);
    public int IndexOf(T item, int index) => Find(index, count - index, "index", other => Defaults.Equal(other, item));
    public int IndexOf(T item, int index, int count) => Find(index, count, "index", other => Defaults.Equal(other, item));
    public int LastIndexOf(T item) => Items.LastIndexOf(item);
    public int LastIndexOf(T item, int start) => Part(0, start + 1).LastIndexOf(item);
    public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
        Part(index, count).Search(item, comparer) is var found && found < 0 ? found - index : found + index;
    public int BinarySearch(T item) => Items.Search(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => Items.Search(item, comparer);
    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => !Exists(item => !match(item));
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var found ? items[found] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var found ? items[found] : default;
    public int FindIndex(Predicate<T> match) => FindIndex(0, match);
    public int FindIndex(int start, Predicate<T> match) => FindIndex(start, count - start, match);
    public int FindIndex(int start, int count, Predicate<T> match) => Find(start, count, "startIndex", match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(count - 1, match);

    int Find(int start, int count, string name, Predicate<T> match)
    {
        Require.Position(start, this.count, name);
        Require.Range(start, count, this.count);
        Require.NotNull(match);
        for (int i = start; i < start + count; i++)
            if (match(items[i])) return i;
        return -1;
    }

    public int FindLastIndex(int start, Predicate<T> match)
    {
        Require.NotNull(match);
        while (start >= 0 && !match(this[start])) start--;
        return start;
    }

    public List<T> FindAll(Predicate<T> match)
    {
        Require.NotNull(match);
        var found = new List<T>();
        for (int i = 0; i < count; i++)
            if (match(items[i])) found.Add(items[i]);
        return found;
    }

    public List<R> ConvertAll<R>(Converter<T, R> convert)
    {
        var converted = new List<R>(count);
        for (int i = 0; i < count; i++) converted.Add(convert(items[i]));
        return converted;
    }

    public void ForEach(Action<T> action)
    {
        foreach (T item in this) action(item);
    }

    public void Reverse() => Changing(0, count).Reverse();
    public void Reverse(int index, int count) => Changing(index, count).Reverse();
    public void Sort() => Changing(0, count).Sort();
    public void Sort(IComparer<T> comparer) => Changing(0, count).Sort(comparer);
    public void Sort(Comparison<T> comparison) => Changing(0, count).Sort(comparison);
    public void Sort(int index, int count, IComparer<T> comparer) => Changing(index, count).Sort(comparer);

    Span<T> Changing(int index, int count)
    {
        version++;
        return Part(index, count);
    }

    Span<T> Part(int index, int count)
    {
        Require.Range(index, count, this.count);
        return Items.Slice(index, count);
    }

    public T[] ToArray() => Items.ToArray();
    public List<T> GetRange(int index, int count) => new(Part(index, count).ToArray(), count);
    public List<T> Slice(int index, int count) => GetRange(index, count);
    public ObjectModel.ReadOnlyCollection<T> AsReadOnly() => new(this);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int index) => Array.Copy(items, 0, array, index, count);
    public void CopyTo(int start, T[] array, int index, int count) => Part(start, count).CopyTo(array.AsSpan(index));

    object IList.this[int index] { get => this[index]; set => this[index] = Typed(value); }
    bool IList.Contains(object value) => ((IList)this).IndexOf(value) >= 0;
    int IList.IndexOf(object value) => FindIndex(item => Equals(item, value));
    void IList.Insert(int index, object value) => Insert(index, Typed(value));
    void IList.Remove(object value) => _ = value is T item && Remove(item);

    int IList.Add(object value)
    {
        Add(Typed(value));
        return count - 1;
    }

    static T Typed(object value) => value is T or null ? (T)value
        : throw new ArgumentException($"The value \"{value}\" is not of type \"{typeof(T)}\" and cannot be used in this generic collection.", "value");

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly List<T> list;
        readonly int version;
        int next;
        T current;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            version = list.version;
        }

        public T Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => next = 0;

        public bool MoveNext()
        {
            Require.Unchanged(list.version, version);
            if (next < list.count)
            {
                current = list.items[next++];
                return true;
            }
            current = default;
            return false;
        }
    }
}
