// The query operators that run a sequence to get one result.
namespace System.Linq;

public static partial class Enumerable
{
    const string NoElements = "Sequence contains no elements", NoMatch = "Sequence contains no matching element";

    public static List<T> ToList<T>(this IEnumerable<T> source) => new(Given(source));
    public static T[] ToArray<T>(this IEnumerable<T> source) => source.ToList().ToArray();
    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source) => new(Given(source));
    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        new(Given(source), comparer);
    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<KeyValuePair<K, V>> source) => new(source);
    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<KeyValuePair<K, V>> source, IEqualityComparer<K> comparer) =>
        new(source, comparer);
    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<(K, V)> source) =>
        source.ToDictionary(pair => pair.Item1, pair => pair.Item2);
    public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.ToDictionary(key, item => item);
    public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer) =>
        source.ToDictionary(key, item => item, comparer);
    public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value) =>
        source.ToDictionary(key, value, null);
    public static Dictionary<K, V> ToDictionary<T, K, V>(
        this IEnumerable<T> source, Func<T, K> key, Func<T, V> value, IEqualityComparer<K> comparer) =>
        new(source.Select(item => KeyValuePair.Create(key(item), value(item))), comparer);

    public static bool Any<T>(this IEnumerable<T> source) => source is Indexed<T> list ? list.Length() > 0 : source.TryFirst(out _);
    public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> match) => source.Where(match).Any();
    public static bool All<T>(this IEnumerable<T> source, Func<T, bool> match) => !source.Any(item => !match(item));
    public static bool Contains<T>(this IEnumerable<T> source, T value) =>
        source is ICollection<T> collection ? collection.Contains(value) : source.Contains(value, null);
    public static bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer) =>
        source.Any(item => comparer?.Equals(item, value) ?? Defaults.Equal(item, value));
    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        first.SequenceEqual(second, null);
    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        first.ToList().Items.SequenceEqual(second.ToList().Items, comparer);
    public static int Count<T>(this IEnumerable<T> source) =>
        source.TryGetNonEnumeratedCount(out int count) ? count : checked((int)source.LongCount());
    public static bool TryGetNonEnumeratedCount<T>(this IEnumerable<T> source, out int count) =>
        (count = (source as ICollection<T>)?.Count ?? (source as ICollection)?.Count ?? 0) > 0 || source is ICollection<T> or ICollection;
    public static int Count<T>(this IEnumerable<T> source, Func<T, bool> match) => source.Where(match).Count();
    public static long LongCount<T>(this IEnumerable<T> source) => source.Aggregate(0L, (count, _) => count + 1);
    public static long LongCount<T>(this IEnumerable<T> source, Func<T, bool> match) => source.Where(match).LongCount();

    static bool TryFirst<T>(this IEnumerable<T> source, out T first)
    {
        using var items = Given(source).GetEnumerator();
        bool any = items.MoveNext();
        first = any ? items.Current : default;
        return any;
    }

    static T FirstOrFail<T>(this IEnumerable<T> source, string why) =>
        source.TryFirst(out T first) ? first : throw new InvalidOperationException(why);

    static IEnumerable<T> Backwards<T>(this IEnumerable<T> source)
    {
        var items = source.AsIndexed() ?? source.ToList().AsIndexed();
        for (int i = items.Length() - 1; i >= 0; i--) yield return items.At(i);
    }

    static List<T> AtMostOne<T>(this IEnumerable<T> source, string what) =>
        source.Take(2).ToList() is { Count: < 2 } items ? items
        : throw new InvalidOperationException("Sequence contains more than one " + what);

    public static T First<T>(this IEnumerable<T> source) => source.FirstOrFail(NoElements);
    public static T First<T>(this IEnumerable<T> source, Func<T, bool> match) =>
        source.Where(match).FirstOrFail(NoMatch);
    public static T FirstOrDefault<T>(this IEnumerable<T> source) => source.FirstOrDefault(default(T));
    public static T FirstOrDefault<T>(this IEnumerable<T> source, T fallback) =>
        source.TryFirst(out T first) ? first : fallback;
    public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match) =>
        source.Where(match).FirstOrDefault();
    public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match, T fallback) =>
        source.Where(match).FirstOrDefault(fallback);
    public static T Last<T>(this IEnumerable<T> source) => source.Backwards().First();
    public static T Last<T>(this IEnumerable<T> source, Func<T, bool> match) => source.Backwards().First(match);
    public static T LastOrDefault<T>(this IEnumerable<T> source) => source.Backwards().FirstOrDefault();
    public static T LastOrDefault<T>(this IEnumerable<T> source, T fallback) =>
        source.Backwards().FirstOrDefault(fallback);
    public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match) =>
        source.Backwards().FirstOrDefault(match);
    public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match, T fallback) =>
        source.Backwards().FirstOrDefault(match, fallback);
    public static T Single<T>(this IEnumerable<T> source) => source.AtMostOne("element").First();
    public static T Single<T>(this IEnumerable<T> source, Func<T, bool> match) =>
        source.Where(match).AtMostOne("matching element").FirstOrFail(NoMatch);
    public static T SingleOrDefault<T>(this IEnumerable<T> source) => source.AtMostOne("element").FirstOrDefault();
    public static T SingleOrDefault<T>(this IEnumerable<T> source, T fallback) => source.AtMostOne("element").FirstOrDefault(fallback);
    public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match, T fallback) =>
        source.Where(match).AtMostOne("matching element").FirstOrDefault(fallback);
    public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> match) =>
        source.Where(match).AtMostOne("matching element").FirstOrDefault();
    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) =>
        index < 0 ? default : source.Skip(index).FirstOrDefault();
    public static T ElementAt<T>(this IEnumerable<T> source, int index) =>
        source is IList<T> list ? list[index]
        : index >= 0 && source.Skip(index).TryFirst(out T item) ? item
        : throw new ArgumentOutOfRangeException("index");
    public static T ElementAt<T>(this IEnumerable<T> source, Index index) =>
        index.IsFromEnd ? source.Backwards().ElementAt(index.Value - 1) : source.ElementAt(index.Value);
    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, Index index) =>
        index.IsFromEnd ? source.Backwards().ElementAtOrDefault(index.Value - 1) : source.ElementAtOrDefault(index.Value);

    public static R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> fold, Func<A, R> finish) =>
        finish(source.Aggregate(seed, fold));

    public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> fold)
    {
        foreach (T item in Given(source)) seed = fold(seed, item);
        return seed;
    }

    public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> fold)
    {
        using var items = Given(source).GetEnumerator();
        T result = items.MoveNext() ? items.Current : throw new InvalidOperationException(NoElements);
        while (items.MoveNext()) result = fold(result, items.Current);
        return result;
    }

    public static T Min<T>(this IEnumerable<T> source) => source.MinBy(item => item);
    public static T Max<T>(this IEnumerable<T> source) => source.MaxBy(item => item);
    public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> select) => Min<R>(source.Select(select));
    public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> select) => Max<R>(source.Select(select));
    public static T Min<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.MinBy(item => item, comparer);
    public static T Max<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.MaxBy(item => item, comparer);
    public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> key) => source.MinBy(key, null);
    public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> key) => source.MaxBy(key, null);
    public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) => source.Extreme(key, comparer, -1);
    public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IComparer<K> comparer) => source.Extreme(key, comparer, 1);

    // The first item whose key goes furthest in the direction. Null keys come last either way.
    static T Extreme<T, K>(this IEnumerable<T> source, Func<T, K> keyOf, IComparer<K> comparer, int direction)
    {
        comparer ??= Comparer<K>.Default;
        (T best, K bestKey, bool any) = (default, default, false);
        foreach (T item in Given(source))
        {
            K key = keyOf(item);
            if (!any || (key != null && (bestKey == null || Math.Sign(comparer.Compare(key, bestKey)) == direction)))
                (best, bestKey, any) = (item, key, true);
        }
        return any || default(T) == null ? best : throw new InvalidOperationException(NoElements);
    }
}
