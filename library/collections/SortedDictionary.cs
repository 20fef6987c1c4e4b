// The sorted table for many keys: a list of short sorted lists, so that an insertion moves few items.
namespace System.Collections.Generic;

public partial class SortedDictionary<K, V>
{
    // An entry's index is its page's times this, plus its own in the page.
    const int PageSize = 512;
    // No page is empty or full.
    readonly List<SortedList<K, V>> pages = new();
    readonly IComparer<K> comparer;
    // A view shares the pages of the whole table, and sees only the keys within its bounds.
    readonly SortedDictionary<K, V> whole;
    readonly K low, high;
    int count, version;

    public SortedDictionary() => whole = this;
    public SortedDictionary(IComparer<K> comparer) : this() => this.comparer = comparer;
    public SortedDictionary(IDictionary<K, V> pairs) : this(pairs, null) { }

    public SortedDictionary(IDictionary<K, V> pairs, IComparer<K> comparer) : this(comparer)
    {
        foreach (var (key, value) in pairs) Add(key, value);
    }

    internal SortedDictionary(SortedDictionary<K, V> table, K low, K high) =>
        (pages, comparer, whole, this.low, this.high) = (table.pages, table.comparer, table.whole, low, high);

    public int Count => whole == this ? count : Linq.Enumerable.Count(Keys, _ => true);
    public IComparer<K> Comparer => comparer ?? Comparer<K>.Default;
    int Compare(K a, K b) => comparer == null ? Defaults.Compare(a, b) : comparer.Compare(a, b);
    bool Sees(K key) => whole == this || (Compare(key, low) >= 0 && Compare(key, high) <= 0);

    int PageOf(K key)
    {
        int first = 0, last = pages.Count - 1;
        while (first < last)
        {
            int middle = (first + last + 1) / 2;
            if (Compare(pages[middle].GetKeyAtIndex(0), key) <= 0) first = middle;
            else last = middle - 1;
        }
        return first;
    }

    // The key's index, or the complement of the next key's.
    int Search(K key)
    {
        if (pages.Count == 0) return ~0;
        int page = PageOf(key), found = pages[page].Find(key);
        return found >= 0 ? page * PageSize + found : ~(found == ~0 ? page * PageSize : After(page * PageSize + ~found - 1));
    }

    internal int Find(K key) => Sees(key) ? Search(key) : -1;
    internal K KeyAt(int index) => pages[index / PageSize].GetKeyAtIndex(index % PageSize);
    V ValueAt(int index) => pages[index / PageSize].GetValueAtIndex(index % PageSize);
    static ArgumentException Duplicate(K key, V value) => new(Throw.DuplicateKey + KeyValuePair.Create(key, value));

    int After(int index) => index % PageSize + 1 < pages[index / PageSize].Count ? index + 1 : (index / PageSize + 1) * PageSize;
    internal int Before(int index) => index % PageSize > 0 ? index - 1 : index - PageSize + pages[index / PageSize - 1].Count - 1;
    internal int Start => whole == this ? 0 : Search(low) is var found && found < 0 ? ~found : found;
    internal int End => whole == this ? pages.Count * PageSize : Search(high) is var found && found < 0 ? ~found : After(found);

    internal ref V Place(K key, out bool existed)
    {
        if (!Sees(key)) Throw.OutOfRange("item");
        if (pages.Count == 0) pages.Add(new(comparer));
        int page = PageOf(key);
        ref V place = ref pages[page].Place(key, out existed);
        if (existed) return ref place;
        whole.Changed(1);
        if (pages[page].Count < PageSize) return ref place;
        pages.Insert(page + 1, pages[page].TakeUpperHalf());
        return ref Place(key, out _);
    }

    internal bool Delete(K key, out V value)
    {
        int index = Find(key), page = index / PageSize;
        value = index < 0 ? default : ValueAt(index);
        if (index < 0) return false;
        if (pages[page].Count == 1) pages.RemoveAt(page);
        else pages[page].RemoveAt(index % PageSize);
        whole.Changed(-1);
        return true;
    }

    void Changed(int added) => (count, version) = (count + added, version + 1);
    public void Clear() => new List<K>(Keys).ForEach(key => Delete(key, out _));

    public struct Enumerator(SortedDictionary<K, V> table) : IEnumerator<KeyValuePair<K, V>>
    {
        readonly int version = table.whole.version, end = table.End;
        int next = table.Start;

        public KeyValuePair<K, V> Current { get; private set; }
        public void Dispose() { }

        public bool MoveNext()
        {
            Require.Unmodified(table.whole.version, version);
            if (next >= end) return false;
            Current = new(table.KeyAt(next), table.ValueAt(next));
            next = table.After(next);
            return true;
        }
    }
}
