// What differs among the dictionaries and sets that never change.
namespace System.Collections.Immutable
{
    public interface IImmutableDictionary<K, V> : IReadOnlyDictionary<K, V>;

    public sealed partial class ImmutableDictionary<K, V> : IImmutableDictionary<K, V>
    {
        public V this[K key] => table[key];
    }

    public sealed partial class ImmutableSortedDictionary<K, V> : IImmutableDictionary<K, V>
    {
        public V this[K key] => table[key];
    }

    public static partial class ImmutableDictionary
    {
        public static V GetValueOrDefault<K, V>(IImmutableDictionary<K, V> table, K key) => GetValueOrDefault(table, key, default);
        public static V GetValueOrDefault<K, V>(IImmutableDictionary<K, V> table, K key, V fallback) =>
            CollectionExtensions.GetValueOrDefault(table, key, fallback);
    }

    public sealed partial class ImmutableHashSet<T>
    {
        public static readonly ImmutableHashSet<T> Empty = new(new());
    }

    public sealed partial class ImmutableSortedSet<T>
    {
        public static readonly ImmutableSortedSet<T> Empty = new(new());

        public T Min => set.Min;
        public T Max => set.Max;
        public T this[int index] => Linq.Enumerable.ElementAt(set, index);
    }
}

namespace System.Collections.Frozen
{
    public sealed partial class FrozenDictionary<K, V>
    {
        public ref readonly V this[K key] => ref table.ContainsKey(key) ? ref table.Place(key, out _) : ref Missing(key);
        static ref V Missing(K key) => throw Throw.MissingKey(key);
    }

    public sealed partial class FrozenSet<T>
    {
        public static FrozenSet<T> Empty => field ??= new(new());
        public Immutable.ImmutableArray<T> Items => new([.. set]);
    }
}
