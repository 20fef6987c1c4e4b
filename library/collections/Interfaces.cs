// The collection interfaces. Default members spare the library's own collections their boilerplate.
namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }
    public interface IComparer { int Compare(object a, object b); }

    public interface IEnumerator
    {
        object Current { get; }
        bool MoveNext();
        void Reset() => throw new NotSupportedException();
    }

    public interface IEqualityComparer
    {
        bool Equals(object a, object b);
        int GetHashCode(object value);
    }

    public interface ICollection : IEnumerable
    {
        int Count { get; }
        bool IsSynchronized => false;
        object SyncRoot => this;

        void CopyTo(Array array, int index)
        {
            foreach (object item in this) array.SetValue(item, index++);
        }
    }

    public interface IList : ICollection
    {
        object this[int index] { get; set; }
        bool IsFixedSize => false;
        bool IsReadOnly => false;
        int Add(object value);
        void Clear();
        bool Contains(object value);
        int IndexOf(object value);
        void Insert(int index, object value);
        void Remove(object value);
        void RemoveAt(int index);
    }

    public interface IDictionary : ICollection
    {
        object this[object key] { get; set; }
        bool IsFixedSize => false;
        bool IsReadOnly => false;
        ICollection Keys { get; }
        ICollection Values { get; }
        void Add(object key, object value);
        void Clear();
        bool Contains(object key);
        void Remove(object key);
        new IDictionaryEnumerator GetEnumerator();
    }

    public interface IDictionaryEnumerator : IEnumerator
    {
        DictionaryEntry Entry { get; }
        object Key { get; }
        object Value { get; }
    }
}

namespace System.Collections.Generic
{
    public interface IComparer<in T> { int Compare(T a, T b); }
    public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }

    public interface IEnumerable<out T> : IEnumerable
    {
        new IEnumerator<T> GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public interface IEnumerator<out T> : IEnumerator, IDisposable
    {
        new T Current { get; }
        object IEnumerator.Current => Current;
    }

    public interface IEqualityComparer<in T>
    {
        bool Equals(T a, T b);
        int GetHashCode(T value);
    }

    public interface ICollection<T> : IEnumerable<T>
    {
        int Count { get; }
        bool IsReadOnly => false;
        void Add(T item) => throw Throw.ReadOnly();
        void Clear() => throw Throw.ReadOnly();
        bool Remove(T item) => throw Throw.ReadOnly();
        bool Contains(T item) => new List<T>(this).Contains(item);

        void CopyTo(T[] array, int index)
        {
            foreach (T item in this) array[index++] = item;
        }
    }

    public interface IList<T> : ICollection<T>
    {
        T this[int index] { get; set; }
        int IndexOf(T item);
        void Insert(int index, T item) => throw Throw.ReadOnly();
        void RemoveAt(int index) => throw Throw.ReadOnly();
    }

    public interface IReadOnlySet<T> : IReadOnlyCollection<T>
    {
        bool Contains(T item);
        bool IsSubsetOf(IEnumerable<T> other);
        bool IsSupersetOf(IEnumerable<T> other);
        bool IsProperSubsetOf(IEnumerable<T> other);
        bool IsProperSupersetOf(IEnumerable<T> other);
        bool Overlaps(IEnumerable<T> other);
        bool SetEquals(IEnumerable<T> other);
    }

    public interface ISet<T> : ICollection<T>
    {
        new bool Add(T item) => throw Throw.ReadOnly();
        void UnionWith(IEnumerable<T> other) => throw Throw.ReadOnly();
        void IntersectWith(IEnumerable<T> other) => throw Throw.ReadOnly();
        void ExceptWith(IEnumerable<T> other) => throw Throw.ReadOnly();
        void SymmetricExceptWith(IEnumerable<T> other) => throw Throw.ReadOnly();
        bool IsSubsetOf(IEnumerable<T> other);
        bool IsSupersetOf(IEnumerable<T> other);
        bool IsProperSubsetOf(IEnumerable<T> other);
        bool IsProperSupersetOf(IEnumerable<T> other);
        bool Overlaps(IEnumerable<T> other);
        bool SetEquals(IEnumerable<T> other);
    }

    public interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        IEnumerable<K> Keys { get; }
        IEnumerable<V> Values { get; }
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);
    }

    public interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; set; }
        ICollection<K> Keys { get; }
        ICollection<V> Values { get; }
        void Add(K key, V value) => throw Throw.ReadOnly();
        bool Remove(K key) => throw Throw.ReadOnly();
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);

        void ICollection<KeyValuePair<K, V>>.Add(KeyValuePair<K, V> pair) => Add(pair.Key, pair.Value);
        bool ICollection<KeyValuePair<K, V>>.Remove(KeyValuePair<K, V> pair) => Contains(pair) && Remove(pair.Key);
        bool ICollection<KeyValuePair<K, V>>.Contains(KeyValuePair<K, V> pair) =>
            TryGetValue(pair.Key, out V value) && Defaults.Equal(value, pair.Value);
    }
}
