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

    public PriorityQueue() : this(null) { }
    public PriorityQueue(int capacity) : this(null) { }
    public PriorityQueue(int capacity, IComparer<P> comparer) : this(comparer) { }

    public int Count => heap.Count;
    public IComparer<P> Comparer => comparer ?? Comparer<P>.Default;
    public void Clear() => heap.Clear();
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
        int last = Count - 1, hole = 0;
        for (int first; (first = hole * 4 + 1) < last;)
        {
            int least = first;
            for (int child = first + 1; child < first + 4 && child < last; child++)
                if (Precedes(heap[child].Priority, heap[least].Priority)) least = child;
            if (!Precedes(heap[least].Priority, heap[last].Priority)) break;
            heap[hole] = heap[least];
            hole = least;
        }
        heap[hole] = heap[last];
        heap.RemoveAt(last);
        return true;
    }
}
