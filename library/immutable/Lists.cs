// What differs between the immutable array and list.
namespace System.Collections.Immutable
{
    public interface IImmutableList<T> : IReadOnlyList<T> { IImmutableList<T> Add(T item); }

    public readonly partial struct ImmutableArray<T> : IEquatable<ImmutableArray<T>>
    {
        public T this[int index] => items[index];
        public int Length => items.Length;
        public bool IsDefault => items == null;
        public bool IsDefaultOrEmpty => IsDefault || IsEmpty;
        public ReadOnlySpan<T> AsSpan() => items;
        public ReadOnlySpan<T> AsSpan(int start, int length) => items.AsSpan(start, length);
        public IEnumerable<R> OfType<R>() => Linq.Enumerable.OfType<R>(items);
        public ReadOnlyMemory<T> AsMemory() => items;
        public ImmutableArray<T> Slice(int start, int length) => new(AsSpan().Slice(start, length).ToArray());
        public ImmutableArray<T> AddRange(ImmutableArray<T> more) => InsertRange(Length, more);
        public ImmutableArray<T> AddRange(T[] more) => InsertRange(Length, more);
        public ImmutableArray<T> AddRange(ReadOnlySpan<T> more) => AddRange(more.ToArray());

        public bool Equals(ImmutableArray<T> other) => items == other.items;
        public override bool Equals(object other) => other is ImmutableArray<T> array && Equals(array);
        public override int GetHashCode() => RuntimeHelpers.GetHashCode(items);
        public static bool operator ==(ImmutableArray<T> a, ImmutableArray<T> b) => a.Equals(b);
        public static bool operator !=(ImmutableArray<T> a, ImmutableArray<T> b) => !a.Equals(b);
    }

    public sealed partial class ImmutableList<T>
    {
        public T this[int index] => (uint)index < (uint)Count ? items[index] : throw new ArgumentOutOfRangeException("index");
        public bool Exists(Predicate<T> match) => View.Exists(match);
        public T Find(Predicate<T> match) => View.Find(match);
        public T FindLast(Predicate<T> match) => View.FindLast(match);
        public bool TrueForAll(Predicate<T> match) => View.TrueForAll(match);
        public ImmutableList<T> FindAll(Predicate<T> match) => new(View.FindAll(match).ToArray());
        public ImmutableList<R> ConvertAll<R>(Func<T, R> convert) => new(Array.ConvertAll(items, convert.Invoke));
        public int FindIndex(Predicate<T> match) => View.FindIndex(match);
        public void ForEach(Action<T> action) => View.ForEach(action);
        public ImmutableList<T> GetRange(int index, int count) => new(View.GetRange(index, count).ToArray());
    }
}

namespace System.Runtime.InteropServices
{
    using Collections.Immutable;

    public static class ImmutableCollectionsMarshal
    {
        public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => new(array);
        public static T[] AsArray<T>(ImmutableArray<T> array) => array.items;
    }
}

namespace System.Linq
{
    using Collections.Immutable;

    // The query operators that the compiler prefers for an immutable array.
    public static class ImmutableArrayExtensions
    {
        public static IEnumerable<R> Select<T, R>(ImmutableArray<T> array, Func<T, R> select) => array.items.Select(select);
        public static IEnumerable<R> SelectMany<T, C, R>(ImmutableArray<T> array, Func<T, IEnumerable<C>> children, Func<T, C, R> select) =>
            array.items.SelectMany(children, select);
        public static IEnumerable<T> Where<T>(ImmutableArray<T> array, Func<T, bool> keep) => array.items.Where(keep);
        public static bool Any<T>(ImmutableArray<T> array) => !array.IsEmpty;
        public static bool Any<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.Any(match);
        public static bool All<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.All(match);
        public static T First<T>(ImmutableArray<T> array) => array.items.First();
        public static T First<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.First(match);
        public static T FirstOrDefault<T>(ImmutableArray<T> array) => array.items.FirstOrDefault();
        public static T FirstOrDefault<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.FirstOrDefault(match);
        public static T Last<T>(ImmutableArray<T> array) => array.items.Last();
        public static T Last<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.Last(match);
        public static T LastOrDefault<T>(ImmutableArray<T> array) => array.items.LastOrDefault();
        public static T Single<T>(ImmutableArray<T> array) => array.items.Single();
        public static T Single<T>(ImmutableArray<T> array, Func<T, bool> match) => array.items.Single(match);
        public static T Aggregate<T>(ImmutableArray<T> array, Func<T, T, T> fold) => array.items.Aggregate(fold);
        public static A Aggregate<A, T>(ImmutableArray<T> array, A seed, Func<A, T, A> fold) => array.items.Aggregate(seed, fold);
        public static T[] ToArray<T>(ImmutableArray<T> array) => array.AsSpan().ToArray();
        public static Dictionary<K, T> ToDictionary<K, T>(ImmutableArray<T> array, Func<T, K> key) => array.items.ToDictionary(key);
        public static Dictionary<K, V> ToDictionary<K, V, T>(ImmutableArray<T> array, Func<T, K> key, Func<T, V> value) =>
            array.items.ToDictionary(key, value);
        public static bool SequenceEqual<D, T>(ImmutableArray<T> array, ImmutableArray<D> other, IEqualityComparer<T> comparer) where D : T =>
            SequenceEqual<D, T>(array, other.items, comparer);
        public static bool SequenceEqual<D, T>(ImmutableArray<T> array, IEnumerable<D> other, IEqualityComparer<T> comparer) where D : T =>
            Enumerable.SequenceEqual(array, other.Select(item => (T)item), comparer);
    }
}
