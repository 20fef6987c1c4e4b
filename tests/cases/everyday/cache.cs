// about: A least-recently-used cache with an enumerator of its own.
// target: net
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

var cache = new Lru<string, int>(3, StringComparer.OrdinalIgnoreCase) { { "one", 1 }, { "two", 2 }, { "three", 3 } };
cache.Evicted += (key, value) => Console.WriteLine($"evicted {key}={value}");
Console.WriteLine(cache.TryGet("ONE", out var found) ? found : -1);
cache.Add("four", 4);
Console.WriteLine(string.Join(", ", cache));
Console.WriteLine($"{cache.GetType().Name} {cache.GetType().GetGenericTypeDefinition() == typeof(Lru<,>)} {cache}");
try { foreach (var (key, value) in cache) cache.Add(key + "!", value); }
catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
try { cache.Add(null!, 0); }
catch (ArgumentNullException e) when (e.ParamName is "key") { Console.WriteLine(e.Message); }

sealed class Lru<TKey, TValue>(int capacity, IEqualityComparer<TKey>? comparer = null) : IEnumerable<KeyValuePair<TKey, TValue>> where TKey : notnull
{
    readonly Dictionary<TKey, LinkedListNode<KeyValuePair<TKey, TValue>>> nodes = new(capacity, comparer);
    readonly LinkedList<KeyValuePair<TKey, TValue>> recent = [];
    public event Action<TKey, TValue>? Evicted;

    public void Add(TKey key, TValue value)
    {
        ArgumentNullException.ThrowIfNull(key);
        if (nodes.Count == capacity && recent.Last is { Value: var (oldKey, oldValue) })
        {
            nodes.Remove(oldKey);
            recent.RemoveLast();
            Evicted?.Invoke(oldKey, oldValue);
        }
        nodes.Add(key, recent.AddFirst(KeyValuePair.Create(key, value)));
    }

    public bool TryGet(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        value = default;
        if (!nodes.TryGetValue(key, out var node)) return false;
        recent.Remove(node);
        recent.AddFirst(node);
        value = node.Value.Value;
        return true;
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => recent.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
