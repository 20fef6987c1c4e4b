// One-dimensional arrays of a known element type.
namespace System;

// The base class of T[].
abstract class Vector<T> : Array, IList<T>, IReadOnlyList<T>
{
    internal static T[] empty;

    T[] Items => Unsafe.As<T[]>(this);
    public int Count => Items.Length;
    bool ICollection<T>.IsReadOnly => true;

    public T this[int index]
    {
        get
        {
            Require.Index(index, Count);
            return Items[index];
        }
        set
        {
            Require.Index(index, Count);
            Items[index] = value;
        }
    }

    public int IndexOf(T item) => Items.AsSpan().IndexOf(item);
    public bool Contains(T item) => IndexOf(item) >= 0;
    public void CopyTo(T[] array, int index) => Copy(this, 0, array, index, Count);
    public void Add(T item) => throw Throw.FixedSize();
    public void Insert(int index, T item) => throw Throw.FixedSize();
    public bool Remove(T item) => throw Throw.FixedSize();
    public void RemoveAt(int index) => throw Throw.FixedSize();
    public void Clear() => throw Throw.ReadOnly();

    IEnumerator<T> IEnumerable<T>.GetEnumerator()
    {
        foreach (T item in Items) yield return item;
    }
}

public abstract partial class Array
{
    public static T[] Empty<T>() => Vector<T>.empty ??= new T[0];
    public static Collections.ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new(array);

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (newSize < 0) Throw.OutOfRange("newSize", "Non-negative number required.");
        if (array?.Length == newSize) return;
        var resized = new T[newSize];
        array.AsSpan(0, Math.Min(array?.Length ?? 0, newSize)).CopyTo(resized);
        array = resized;
    }

    public static void Fill<T>(T[] array, T value) => All(array).Fill(value);
    public static void Fill<T>(T[] array, T value, int index, int count) => Part(array, index, count).Fill(value);
    public static void Reverse<T>(T[] array) => All(array).Reverse();
    public static void Reverse<T>(T[] array, int index, int count) => Part(array, index, count).Reverse();
    public static void Sort<T>(T[] array) => All(array).Sort();
    public static void Sort<T>(T[] array, IComparer<T> comparer) => All(array).Sort(comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => All(array).Sort(comparison);
    public static void Sort<T>(T[] array, int index, int count) => Part(array, index, count).Sort();
    public static void Sort<T>(T[] array, int index, int count, IComparer<T> comparer) =>
        Part(array, index, count).Sort(comparer);
    public static void Sort<K, V>(K[] keys, V[] items) => Sort(keys, items, null);

    public static void Sort<K, V>(K[] keys, V[] items, IComparer<K> comparer)
    {
        comparer ??= Comparer<K>.Default;
        var pairs = new (K Key, V Item)[keys.Length];
        for (int i = 0; i < pairs.Length; i++) pairs[i] = (keys[i], items[i]);
        Sort(pairs, (a, b) => comparer.Compare(a.Key, b.Key));
        for (int i = 0; i < pairs.Length; i++) (keys[i], items[i]) = pairs[i];
    }

    public static int BinarySearch<T>(T[] array, T value) => All(array).Search(value, null);
    public static int BinarySearch<T>(T[] array, int index, int count, T value) => BinarySearch(array, index, count, value, null);
    public static int BinarySearch<T>(T[] array, int index, int count, T value, IComparer<T> comparer) =>
        View(array).BinarySearch(index, count, value, comparer);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) => All(array).Search(value, comparer);
    public static int IndexOf<T>(T[] array, T value) => All(array).IndexOf(value);
    public static int IndexOf<T>(T[] array, T value, int start) => View(array).IndexOf(value, start);
    public static int LastIndexOf<T>(T[] array, T value) => All(array).LastIndexOf(value);
    public static int IndexOf<T>(T[] array, T value, int start, int count) => View(array).IndexOf(value, start, count);
    public static int LastIndexOf<T>(T[] array, T value, int start) => View(array).LastIndexOf(value, start);
    public static bool Exists<T>(T[] array, Predicate<T> match) => View(array).Exists(match);
    public static bool TrueForAll<T>(T[] array, Predicate<T> match) => View(array).TrueForAll(match);
    public static T Find<T>(T[] array, Predicate<T> match) => View(array).Find(match);
    public static T FindLast<T>(T[] array, Predicate<T> match) => View(array).FindLast(match);
    public static T[] FindAll<T>(T[] array, Predicate<T> match) => View(array).FindAll(match).ToArray();
    public static int FindIndex<T>(T[] array, Predicate<T> match) => View(array).FindIndex(match);
    public static int FindIndex<T>(T[] array, int start, Predicate<T> match) => View(array).FindIndex(start, match);
    public static int FindLastIndex<T>(T[] array, Predicate<T> match) => View(array).FindLastIndex(match);
    public static void ForEach<T>(T[] array, Action<T> action) => View(array).ForEach(action);
    public static R[] ConvertAll<T, R>(T[] array, Converter<T, R> convert) => View(array).ConvertAll(convert).ToArray();

    static List<T> View<T>(T[] array) => new(array, All(array).Length);

    static Span<T> All<T>(T[] array)
    {
        Require.NotNull(array);
        return array;
    }

    static Span<T> Part<T>(T[] array, int index, int count)
    {
        Require.Range(index, count, All(array).Length);
        return new(array, index, count);
    }
}
