// Collections that hand their items back in an order of their own.
namespace System.Collections.Generic;

public partial class Stack<T>
{
    readonly List<T> items = new();
    int version;

    public int Count => items.Count;
    T At(int index) => items[items.Count - 1 - index];

    public void Push(T item)
    {
        items.Add(item);
        version++;
    }

    public T Pop()
    {
        T item = Peek();
        items.RemoveAt(items.Count - 1);
        version++;
        return item;
    }
}

public partial class Queue<T>
{
    // A ring, whose length is a power of two.
    T[] ring = new T[4];
    int head, count, version;

    public int Count => count;
    ref T At(int index) => ref ring[(head + index) & (ring.Length - 1)];

    public void Enqueue(T item)
    {
        if (count == ring.Length) Grow();
        At(count++) = item;
        version++;
    }

    // The items that had wrapped around move to the new half.
    void Grow()
    {
        Array.Resize(ref ring, count * 2);
        ring.AsSpan(0, head).CopyTo(ring.AsSpan(count));
        ring.AsSpan(0, head).Clear();
    }

    public T Dequeue()
    {
        T item = Peek();
        ring[head] = default;
        head = (head + 1) & (ring.Length - 1);
        count--;
        version++;
        return item;
    }
}

// A heap with four children to a node, as in .NET, so that equal priorities leave in the same order.
public class PriorityQueue<T, P>(IComparer<P> comparer)
{
    readonly List<(T Item, P Priority)> heap = new();

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(int capacity) : this() { }
    public PriorityQueue(IEnumerable<(T, P)> items) : this(items, null) { }
    public PriorityQueue(IEnumerable<(T, P)> items, IComparer<P> comparer) : this(comparer) => EnqueueRange(items);
    public PriorityQueue(int capacity, IComparer<P> comparer) : this(comparer) { }

    public int Count => heap.Count;
    public IComparer<P> Comparer => comparer ?? Comparer<P>.Default;
    public void Clear() => heap.Clear();
    public UnorderedItemsCollection UnorderedItems => new(heap);

    public sealed class UnorderedItemsCollection(List<(T, P)> heap) : IReadOnlyCollection<(T, P)>
    {
        public int Count => heap.Count;
        public Enumerator GetEnumerator() => new(heap);
        IEnumerator<(T, P)> IEnumerable<(T, P)>.GetEnumerator() => GetEnumerator();

        public struct Enumerator(List<(T, P)> heap) : IEnumerator<(T, P)>
        {
            List<(T, P)>.Enumerator items = heap.GetEnumerator();

            public (T, P) Current => items.Current;
            public bool MoveNext() => items.MoveNext();
            public void Dispose() { }
        }
    }

    public T Peek() => TryPeek(out T item, out _) ? item : throw new InvalidOperationException("Queue empty.");
    public T Dequeue() => TryDequeue(out T item, out _) ? item : Peek();
    bool Precedes(P a, P b) => (comparer?.Compare(a, b) ?? Defaults.Compare(a, b)) < 0;

    public void Enqueue(T item, P priority)
    {
        int hole = heap.Count;
        heap.Add(default);
        for (int parent; hole > 0 && Precedes(priority, heap[parent = (hole - 1) / 4].Priority); hole = parent) heap[hole] = heap[parent];
        heap[hole] = (item, priority);
    }

    public bool TryPeek(out T item, out P priority)
    {
        (item, priority) = Count == 0 ? default : heap[0];
        return Count > 0;
    }

    public bool TryDequeue(out T item, out P priority)
    {
        if (!TryPeek(out item, out priority)) return false;
        var last = heap[^1];
        heap.RemoveAt(Count - 1);
        if (Count > 0) Sink(0, last);
        return true;
    }

    public T EnqueueDequeue(T item, P priority) =>
        Count > 0 && Precedes(heap[0].Priority, priority) ? DequeueEnqueue(item, priority) : item;

    public T DequeueEnqueue(T item, P priority)
    {
        T first = Peek();
        Sink(0, (item, priority));
        return first;
    }

    public void EnqueueRange(IEnumerable<T> items, P priority) => EnqueueRange(Linq.Enumerable.Select(items, item => (item, priority)));

    public void EnqueueRange(IEnumerable<(T, P)> items)
    {
        if (Count > 0)
            foreach (var (item, priority) in items) Enqueue(item, priority);
        else
        {
            heap.AddRange(items);
            for (int parent = (Count - 2) >> 2; parent >= 0; parent--) Sink(parent, heap[parent]);
        }
    }

    void Sink(int hole, (T Item, P Priority) entry)
    {
        for (int first; (first = hole * 4 + 1) < Count;)
        {
            int least = first;
            for (int child = first + 1; child < first + 4 && child < Count; child++)
                if (Precedes(heap[child].Priority, heap[least].Priority)) least = child;
            if (!Precedes(heap[least].Priority, entry.Priority)) break;
            heap[hole] = heap[least];
            hole = least;
        }
        heap[hole] = entry;
    }
}
