// Extension methods of the collection interfaces.
namespace System.Collections.Generic;

public static class CollectionExtensions
{
    public static V GetValueOrDefault<K, V>(IReadOnlyDictionary<K, V> table, K key) =>
        GetValueOrDefault(table, key, default);
    public static V GetValueOrDefault<K, V>(IReadOnlyDictionary<K, V> table, K key, V fallback) =>
        table.TryGetValue(key, out V value) ? value : fallback;
    public static bool Remove<K, V>(IDictionary<K, V> table, K key, out V value) =>
        table.TryGetValue(key, out value) && table.Remove(key);
    public static void AddRange<T>(List<T> list, ReadOnlySpan<T> items) => InsertRange(list, list.Count, items);
    public static void InsertRange<T>(List<T> list, int index, ReadOnlySpan<T> items) =>
        list.InsertRange(index, items.ToArray());
    public static void CopyTo<T>(List<T> list, Span<T> destination) => list.Items.CopyTo(destination);
    public static ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(IList<T> list) => new(list);
    public static ObjectModel.ReadOnlyDictionary<K, V> AsReadOnly<K, V>(IDictionary<K, V> table) => new(table);

    public static bool TryAdd<K, V>(IDictionary<K, V> table, K key, V value)
    {
        if (table.ContainsKey(key)) return false;
        table.Add(key, value);
        return true;
    }
}
