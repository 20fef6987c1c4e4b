// The query operators that sort, group and join.
namespace System.Linq;

public interface IGrouping<out K, out T> : IEnumerable<T> { K Key { get; } }

public interface ILookup<K, T> : IEnumerable<IGrouping<K, T>>
{
    int Count { get; }
    IEnumerable<T> this[K key] { get; }
    bool Contains(K key);
}

public interface IOrderedEnumerable<out T> : IEnumerable<T>
{
    IOrderedEnumerable<T> CreateOrderedEnumerable<K>(Func<T, K> key, IComparer<K> comparer, bool descending);
}

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.OrderBy(item => item);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        source.OrderBy(item => item, comparer);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) =>
        source.OrderByDescending(item => item);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        source.OrderByDescending(item => item, comparer);
    public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.OrderBy(key, null);
    public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) =>
        Unordered(source).ThenBy(key, comparer);
    public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.OrderByDescending(key, null);
    public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) =>
        Unordered(source).ThenByDescending(key, comparer);
    public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> key) =>
        source.ThenBy(key, null);
    public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) =>
        source.CreateOrderedEnumerable(key, comparer, false);
    public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source, Func<T, K> key) =>
        source.ThenByDescending(key, null);
    public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) =>
        source.CreateOrderedEnumerable(key, comparer, true);

    static Ordered<T> Unordered<T>(IEnumerable<T> source) => new(Given(source), _ => null);

    // `prepare` works out the items' keys, and returns how to compare two of them by position, or null if there is no key yet.
    sealed class Ordered<T>(IEnumerable<T> source, Func<T[], Comparison<int>> prepare) : IOrderedEnumerable<T>
    {
        public IOrderedEnumerable<T> CreateOrderedEnumerable<K>(Func<T, K> key, IComparer<K> comparer, bool descending) =>
            new Ordered<T>(source, items =>
            {
                Comparison<int> earlier = prepare(items);
                var keys = new K[items.Length];
                for (int i = 0; i < keys.Length; i++) keys[i] = key(items[i]);
                IComparer<K> order = comparer ?? Comparer<K>.Default;
                return (i, j) => earlier is not null && earlier(i, j) is not 0 and var decided ? decided
                    : descending ? order.Compare(keys[j], keys[i])
                    : order.Compare(keys[i], keys[j]);
            });

        public IEnumerator<T> GetEnumerator()
        {
            T[] items = source.ToArray();
            Comparison<int> compare = prepare(items);
            var positions = new int[items.Length];
            for (int i = 0; i < positions.Length; i++) positions[i] = i;
            Array.Sort(positions, (i, j) => compare(i, j) is not 0 and var decided ? decided : i - j);
            foreach (int position in positions) yield return items[position];
        }
    }

    public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.ToLookup(key, item => item);
    public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer) =>
        source.ToLookup(key, item => item, comparer);
    public static ILookup<K, V> ToLookup<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value) =>
        source.ToLookup(key, value, null);

    public static ILookup<K, V> ToLookup<T, K, V>(this IEnumerable<T> source, Func<T, K> keyOf, Func<T, V> value, IEqualityComparer<K> comparer)
    {
        var groups = new Dictionary<K, Grouping<K, V>>(comparer);
        foreach (T item in Given(source))
        {
            K key = keyOf(item);
            (groups.Place(key, out _) ??= new(key)).Add(value(item));
        }
        return new Lookup<K, V>(groups);
    }

    public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.GroupBy(key, item => item);
    public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer) =>
        source.GroupBy(key, item => item, comparer);
    public static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value) =>
        source.GroupBy(key, value, (IEqualityComparer<K>)null);
    public static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(
        this IEnumerable<T> source, Func<T, K> key, Func<T, V> value, IEqualityComparer<K> comparer) =>
        Deferred(() => source.ToLookup(key, value, comparer));
    public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> key, Func<K, IEnumerable<T>, R> select) =>
        source.GroupBy(key, select, null);
    public static IEnumerable<R> GroupBy<T, K, R>(
        this IEnumerable<T> source, Func<T, K> key, Func<K, IEnumerable<T>, R> select, IEqualityComparer<K> comparer) =>
        source.GroupBy(key, comparer).Select(group => select(group.Key, group));
    public static IEnumerable<R> GroupBy<T, K, V, R>(
        this IEnumerable<T> source, Func<T, K> key, Func<T, V> value, Func<K, IEnumerable<V>, R> select) =>
        source.GroupBy(key, value).Select(group => select(group.Key, group));
    public static IEnumerable<KeyValuePair<K, A>> AggregateBy<T, K, A>(
        this IEnumerable<T> source, Func<T, K> key, A seed, Func<A, T, A> fold, IEqualityComparer<K> comparer) =>
        source.AggregateBy(key, _ => seed, fold, comparer);
    public static IEnumerable<KeyValuePair<K, A>> AggregateBy<T, K, A>(
        this IEnumerable<T> source, Func<T, K> key, Func<K, A> seed, Func<A, T, A> fold, IEqualityComparer<K> comparer) =>
        source.GroupBy(key, comparer).Select(group => KeyValuePair.Create(group.Key, group.Aggregate(seed(group.Key), fold)));
    public static IEnumerable<KeyValuePair<K, int>> CountBy<T, K>(
        this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer) =>
        source.AggregateBy(key, 0, (count, _) => count + 1, comparer);

    public static IEnumerable<R> Join<A, B, K, R>(
        this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKey, Func<B, K> innerKey, Func<A, B, R> select) =>
        outer.Join(inner, outerKey, innerKey, select, null);
    public static IEnumerable<R> Join<A, B, K, R>(
        this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKey, Func<B, K> innerKey, Func<A, B, R> select, IEqualityComparer<K> comparer) =>
        outer.GroupJoin(inner, outerKey, innerKey, (a, matches) => matches.Select(b => select(a, b)), comparer).SelectMany(rows => rows);
    public static IEnumerable<R> LeftJoin<A, B, K, R>(
        this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKey, Func<B, K> innerKey, Func<A, B, R> select) =>
        outer.GroupJoin(inner, outerKey, innerKey, (a, matches) => matches.DefaultIfEmpty().Select(b => select(a, b))).SelectMany(rows => rows);
    public static IEnumerable<R> RightJoin<A, B, K, R>(
        this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKey, Func<B, K> innerKey, Func<A, B, R> select) =>
        inner.LeftJoin(outer, innerKey, outerKey, (b, a) => select(a, b));
    public static IEnumerable<R> GroupJoin<A, B, K, R>(
        this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKey, Func<B, K> innerKey, Func<A, IEnumerable<B>, R> select) =>
        outer.GroupJoin(inner, outerKey, innerKey, select, null);

    public static IEnumerable<R> GroupJoin<A, B, K, R>(this IEnumerable<A> outer, IEnumerable<B> inner,
        Func<A, K> outerKey, Func<B, K> innerKey, Func<A, IEnumerable<B>, R> select, IEqualityComparer<K> comparer)
    {
        var matches = inner.ToLookup(innerKey, comparer);
        foreach (A item in outer) yield return select(item, outerKey(item) is { } key ? matches[key] : Empty<B>());
    }

    sealed class Grouping<K, T>(K key) : List<T>, IGrouping<K, T>
    {
        public K Key => key;
    }

    sealed class Lookup<K, T>(Dictionary<K, Grouping<K, T>> groups) : ILookup<K, T>
    {
        public int Count => groups.Count;
        public bool Contains(K key) => groups.Find(key) >= 0;
        public IEnumerable<T> this[K key] => Contains(key) ? groups.Place(key, out _) : Empty<T>();

        public IEnumerator<IGrouping<K, T>> GetEnumerator()
        {
            foreach (var group in groups.Values) yield return group;
        }
    }
}
