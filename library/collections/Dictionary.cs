// The hash table. Entries lie in order of insertion, and the latest hole is filled first, as in .NET.
namespace System.Collections.Generic;

public partial class Dictionary<K, V>
{
    struct Entry
    {
        // Odd, or 0 in a hole.
        public uint hash;
        // The next entry of the bucket, or the next hole. Links count from 1, and 0 ends the chain.
        public int next;
        public K key;
        public V value;
    }

    readonly IEqualityComparer<K> comparer;
    int[] buckets;
    Entry[] entries;
    int shift, used, count, hole, version;

    public Dictionary() { }
    public Dictionary(int capacity) => _ = capacity >= 0 ? capacity : throw new ArgumentOutOfRangeException("capacity");
    public Dictionary(IEqualityComparer<K> comparer) => this.comparer = comparer;
    public Dictionary(int capacity, IEqualityComparer<K> comparer) : this(capacity) => this.comparer = comparer;
    public Dictionary(IDictionary<K, V> pairs) : this(pairs, null) { }
    public Dictionary(IDictionary<K, V> pairs, IEqualityComparer<K> comparer) : this((IEnumerable<KeyValuePair<K, V>>)pairs, comparer) { }
    public Dictionary(IEnumerable<KeyValuePair<K, V>> pairs) : this(pairs, null) { }

    public Dictionary(IEnumerable<KeyValuePair<K, V>> collection, IEqualityComparer<K> comparer) : this(comparer)
    {
        Require.NotNull(collection);
        foreach (var (key, value) in collection) Add(key, value);
    }

    public int Count => count;
    public IEqualityComparer<K> Comparer => comparer ?? EqualityComparer<K>.Default;

    // Capacity is only a hint, and the table grows as it fills.
    public int EnsureCapacity(int capacity) => Math.Max(capacity, entries?.Length ?? 0);
    public void TrimExcess() { }

    // Multiplying spreads the hash into its high bits, which choose the bucket.
    uint Hash(K key) =>
        (uint)(key == null ? 0 : comparer == null ? key.GetHashCode() : comparer.GetHashCode(key)) * 0x9E3779B1 | 1;

    // The key's index, or -1. This and the other internal members accept a null key, for HashSet.
    internal int Find(K key) => count == 0 ? -1 : Find(key, Hash(key));

    int Find(K key, uint hash)
    {
        int link = buckets[hash >> shift];
        while (link != 0)
        {
            ref Entry entry = ref entries[link - 1];
            if (entry.hash == hash && (comparer == null ? Defaults.Equal(entry.key, key) : comparer.Equals(entry.key, key))) break;
            link = entry.next;
        }
        return link - 1;
    }

    internal K KeyAt(int index) => entries[index].key;
    internal V ValueAt(int index) => entries[index].value;
    static ArgumentException Duplicate(K key, V value) => new(Throw.DuplicateKey + key);

    // Where the key's value lies, after adding the key if it was missing.
    internal ref V Place(K key, out bool existed)
    {
        uint hash = Hash(key);
        int index = count == 0 ? -1 : Find(key, hash);
        if (existed = index >= 0) return ref entries[index].value;

        if (hole != 0) hole = entries[index = hole - 1].next;
        else if ((index = used++) == (entries?.Length ?? 0)) Grow();
        ref Entry entry = ref entries[index];
        ref int bucket = ref buckets[hash >> shift];
        entry.hash = hash;
        entry.key = key;
        entry.next = bucket;
        bucket = index + 1;
        count++;
        version++;
        return ref entry.value;
    }

    void Grow()
    {
        shift = entries == null ? 30 : shift - 1;
        buckets = new int[1 << (32 - shift)];
        Array.Resize(ref entries, buckets.Length);
        for (int i = 0; i < count; i++)
        {
            ref int bucket = ref buckets[entries[i].hash >> shift];
            entries[i].next = bucket;
            bucket = i + 1;
        }
    }

    internal bool Delete(K key, out V value)
    {
        int index = Find(key);
        value = index < 0 ? default : entries[index].value;
        if (index < 0) return false;

        ref int link = ref buckets[entries[index].hash >> shift];
        while (link != index + 1) link = ref entries[link - 1].next;
        link = entries[index].next;
        entries[index] = new() { next = hole };
        hole = index + 1;
        count--;
        return true;
    }

    public void Clear()
    {
        (buckets, entries) = (null, null);
        used = count = hole = 0;
    }

    public struct Enumerator : IEnumerator<KeyValuePair<K, V>>
    {
        readonly Dictionary<K, V> table;
        readonly int version;
        int next;
        KeyValuePair<K, V> current;

        internal Enumerator(Dictionary<K, V> table)
        {
            this.table = table;
            version = table.version;
        }

        public KeyValuePair<K, V> Current => current;
        public void Dispose() { }

        public bool MoveNext()
        {
            Require.Unchanged(table.version, version);
            while (next < table.used)
            {
                ref Entry entry = ref table.entries[next++];
                if (entry.hash == 0) continue;
                current = new(entry.key, entry.value);
                return true;
            }
            return false;
        }
    }
}

public readonly struct KeyValuePair<K, V>(K key, V value)
{
    public K Key => key;
    public V Value => value;
    public void Deconstruct(out K key, out V value) => (key, value) = (Key, Value);
    public override string ToString() => $"[{key}, {value}]";
}

public static class KeyValuePair
{
    public static KeyValuePair<K, V> Create<K, V>(K key, V value) => new(key, value);
}
