// The collections of objects that came before generics.
namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    readonly List<object> items;

    public ArrayList() => items = new();
    public ArrayList(int capacity) => items = new(capacity);
    public ArrayList(ICollection collection) : this(collection.Count) => AddRange(collection);

    public virtual int Count => items.Count;
    public virtual int Capacity { get => items.Capacity; set => items.Capacity = value; }
    public virtual object this[int index] { get => items[index]; set => items[index] = value; }

    public virtual int Add(object value)
    {
        items.Add(value);
        return items.Count - 1;
    }

    public virtual void AddRange(ICollection collection) => items.AddRange(Snapshot(collection));
    public virtual void Insert(int index, object value) => items.Insert(index, value);
    public virtual void Remove(object value) => items.Remove(value);
    public virtual void RemoveAt(int index) => items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => items.RemoveRange(index, count);
    public virtual void Clear() => items.Clear();
    public virtual bool Contains(object value) => items.Contains(value);
    public virtual int IndexOf(object value) => items.IndexOf(value);
    public virtual int LastIndexOf(object value) => items.LastIndexOf(value);
    public virtual int BinarySearch(object value) => items.BinarySearch(value);
    public virtual void InsertRange(int index, ICollection collection) => items.InsertRange(index, Snapshot(collection));
    public virtual void Reverse() => items.Reverse();
    public virtual void Sort() => items.Sort();
    public virtual void Sort(IComparer comparer) =>
        items.Sort(comparer == null ? null : Comparer<object>.Create(comparer.Compare));
    public virtual void TrimToSize() => items.TrimExcess();
    public virtual object Clone() => new ArrayList(this);
    public virtual object[] ToArray() => items.ToArray();
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => items.GetEnumerator();

    public virtual Array ToArray(Type type)
    {
        var array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    static List<object> Snapshot(ICollection collection) => new(Linq.Enumerable.Cast<object>(collection));
}

public class Hashtable : IDictionary
{
    readonly Dictionary<object, object> table = new();

    public Hashtable() { }
    public Hashtable(int capacity) { }

    public virtual int Count => table.Count;
    public virtual ICollection Keys => table.Keys;
    public virtual ICollection Values => table.Values;
    public virtual object this[object key] { get => table.TryGetValue(key, out object value) ? value : null; set => table[key] = value; }
    public virtual bool Contains(object key) => table.ContainsKey(key);
    public virtual bool ContainsKey(object key) => table.ContainsKey(key);
    public virtual bool ContainsValue(object value) => table.ContainsValue(value);
    public virtual void Remove(object key) => table.Remove(key);
    public virtual void Clear() => table.Clear();
    public virtual IDictionaryEnumerator GetEnumerator() => ((IDictionary)table).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual void Add(object key, object value)
    {
        if (!table.TryAdd(key, value))
            throw new ArgumentException($"Item has already been added. Key in dictionary: '{key}'  Key being added: '{key}'");
    }
}

sealed class EntryEnumerator<K, V>(IEnumerator<KeyValuePair<K, V>> pairs) : IDictionaryEnumerator
{
    public object Key => pairs.Current.Key;
    public object Value => pairs.Current.Value;
    public DictionaryEntry Entry => new(Key, Value);
    public object Current => Entry;
    public bool MoveNext() => pairs.MoveNext();
}

public struct DictionaryEntry(object key, object value)
{
    public object Key { get; set; } = key;
    public object Value { get; set; } = value;
    public void Deconstruct(out object key, out object value) => (key, value) = (Key, Value);
    public override string ToString() => $"[{Key}, {Value}]";
}
