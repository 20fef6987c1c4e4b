// The query operators that make one sequence from another, an item at a time.
namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> Empty<T>() => Array.Empty<T>();
    public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;
    public static IEnumerable<T> Repeat<T>(T item, int count) => Range(0, count).Select(_ => item);

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue) Throw.OutOfRange("count");
        return Numbers();

        IEnumerable<int> Numbers()
        {
            for (int i = 0; i < count; i++) yield return start + i;
        }
    }

    public static IEnumerable<T> Sequence<T>(T start, T last, T step) where T : Numerics.INumber<T> =>
        T.IsZero(step) ? [start] : InfiniteSequence(start, step).TakeWhile(next => T.IsNegative(step) ? next >= last : next <= last);

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : Numerics.IAdditionOperators<T, T, T>
    {
        for (; ; start += step) yield return start;
    }

    static IEnumerable<T> Given<T>(IEnumerable<T> source) => source ?? throw new ArgumentNullException("source");

    public static IEnumerable<(int Index, T Item)> Index<T>(this IEnumerable<T> source)
    {
        int index = 0;
        foreach (T item in Given(source)) yield return (index++, item);
    }

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> keep) => Filtered(Given(source), keep);
    public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> select) =>
        Given(source).AsIndexed() is { } list ? new Indexed<R>(Mapped(source, select), list.Length, i => select(list.At(i)))
        : Mapped(source, select);

    // A sequence whose items can be had by position, so that those passed over are never worked out.
    sealed class Indexed<T>(IEnumerable<T> items, Func<int> length, Func<int, T> at) : IEnumerable<T>
    {
        public Func<int> Length => length;
        public Func<int, T> At => at;
        public IEnumerator<T> GetEnumerator() => items.GetEnumerator();
    }

    static Indexed<T> AsIndexed<T>(this IEnumerable<T> source) =>
        source is IList<T> list ? new(list, () => list.Count, i => list[i]) : source as Indexed<T>;

    static IEnumerable<T> Filtered<T>(IEnumerable<T> source, Func<T, bool> keep)
    {
        foreach (T item in source)
            if (keep(item)) yield return item;
    }

    static IEnumerable<R> Mapped<T, R>(IEnumerable<T> source, Func<T, R> select)
    {
        foreach (T item in source) yield return select(item);
    }

    public static IEnumerable<R> SelectMany<T, C, R>(this IEnumerable<T> source, Func<T, IEnumerable<C>> children, Func<T, C, R> select)
    {
        foreach (T item in Given(source))
            foreach (C child in children(item)) yield return select(item, child);
    }

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> keep) =>
        source.Index().Where(at => keep(at.Item, at.Index)).Select(at => at.Item);
    public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> select) =>
        source.Index().Select(at => select(at.Item, at.Index));
    public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> children) =>
        source.SelectMany(children, (_, child) => child);
    public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<R>> children) =>
        source.Index().SelectMany(at => children(at.Item, at.Index));
    public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        new[] { first, second }.SelectMany(part => part);
    public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T item) => source.Concat(new[] { item });
    public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T item) => new[] { item }.Concat(source);
    public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) =>
        source.AsIndexed() is { } list ? InfiniteSequence(Math.Max(count, 0), 1).TakeWhile(i => i < list.Length()).Select(list.At)
        : source.Where((_, index) => index >= count);
    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> skip) =>
        source.Index().SkipWhile(at => skip(at.Item, at.Index)).Select(at => at.Item);
    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> take) =>
        source.Index().TakeWhile(at => take(at.Item, at.Index)).Select(at => at.Item);

    public static IEnumerable<T> Cast<T>(this IEnumerable source)
    {
        foreach (object item in source) yield return (T)item;
    }

    public static IEnumerable<T> OfType<T>(this IEnumerable source)
    {
        foreach (object item in source)
            if (item is T wanted) yield return wanted;
    }

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count)
    {
        if (count <= 0) yield break;
        foreach (T item in Given(source))
        {
            yield return item;
            if (--count == 0) break;
        }
    }

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> take)
    {
        foreach (T item in Given(source))
        {
            if (!take(item)) break;
            yield return item;
        }
    }

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> skip)
    {
        bool started = false;
        foreach (T item in Given(source))
            if (started = started || !skip(item)) yield return item;
    }

    // Puts off work on the whole sequence until it is enumerated.
    static IEnumerable<T> Deferred<T>(Func<IEnumerable<T>> make)
    {
        foreach (T item in make()) yield return item;
    }

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, Range range) => Deferred(() =>
    {
        int count = range.Start.IsFromEnd || range.End.IsFromEnd ? (source = source.ToList()).Count() : 0;
        return source.Take(range.End.GetOffset(count)).Skip(range.Start.GetOffset(count));
    });

    public static IEnumerable<T> Shuffle<T>(this IEnumerable<T> source) => source.OrderBy(_ => Random.Shared.Next());
    public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) =>
        source.Reverse().Take(count).Reverse();
    public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count) =>
        source.Reverse().Skip(count).Reverse();
    public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source) => Deferred(() => new Stack<T>(Given(source)));
    public static IEnumerable<T> Reverse<T>(T[] source) => source.AsEnumerable().Reverse();
    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source) => source.DefaultIfEmpty(default);

    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T fallback)
    {
        bool empty = true;
        foreach (T item in Given(source))
        {
            empty = false;
            yield return item;
        }
        if (empty) yield return fallback;
    }

    public static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size) =>
        size >= 1 ? Chunks(source, size) : throw new ArgumentOutOfRangeException("size");

    static IEnumerable<T[]> Chunks<T>(IEnumerable<T> source, int size)
    {
        var chunk = new List<T>();
        foreach (T item in Given(source))
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }

    public static IEnumerable<(A, B)> Zip<A, B>(this IEnumerable<A> first, IEnumerable<B> second) =>
        first.Zip(second, (a, b) => (a, b));
    public static IEnumerable<(A, B, C)> Zip<A, B, C>(this IEnumerable<A> first, IEnumerable<B> second, IEnumerable<C> third) =>
        first.Zip(second).Zip(third, (pair, c) => (pair.Item1, pair.Item2, c));

    public static IEnumerable<R> Zip<A, B, R>(this IEnumerable<A> first, IEnumerable<B> second, Func<A, B, R> select)
    {
        using var left = first.GetEnumerator();
        using var right = second.GetEnumerator();
        while (left.MoveNext() && right.MoveNext()) yield return select(left.Current, right.Current);
    }

    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source) => source.Distinct(null);
    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        source.Except(Empty<T>(), comparer);
    public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> key) =>
        source.DistinctBy(key, null);
    public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer) =>
        source.ExceptBy(Empty<K>(), key, comparer);
    public static IEnumerable<T> UnionBy<T, K>(this IEnumerable<T> first, IEnumerable<T> second, Func<T, K> key) =>
        first.Concat(second).DistinctBy(key);
    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        first.Union(second, null);
    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        first.Concat(second).Distinct(comparer);
    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        first.Except(second, null);
    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        first.ExceptBy(second, item => item, comparer);
    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        first.Intersect(second, null);
    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        first.IntersectBy(second, item => item, comparer);
    public static IEnumerable<T> ExceptBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> key) =>
        first.ExceptBy(second, key, null);
    public static IEnumerable<T> ExceptBy<T, K>(
        this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> key, IEqualityComparer<K> comparer) =>
        Deferred(() => first.WhereKey(key, second.ToHashSet(comparer).Add));
    public static IEnumerable<T> IntersectBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> key) =>
        first.IntersectBy(second, key, null);
    public static IEnumerable<T> IntersectBy<T, K>(
        this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> key, IEqualityComparer<K> comparer) =>
        Deferred(() => first.WhereKey(key, second.ToHashSet(comparer).Remove));

    static IEnumerable<T> WhereKey<T, K>(this IEnumerable<T> source, Func<T, K> key, Func<K, bool> keep) =>
        source.Where(item => keep(key(item)));
}
