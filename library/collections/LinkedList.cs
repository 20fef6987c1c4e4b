// The doubly linked list.
namespace System.Collections.Generic;

public sealed class LinkedListNode<T>(T value)
{
    public T Value { get; set; } = value;
    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T> Previous { get; internal set; }
    public LinkedListNode<T> Next { get; internal set; }
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    int version;

    public LinkedList() { }
    public LinkedList(IEnumerable<T> collection) => new List<T>(collection).ForEach(item => AddLast(item));

    public int Count { get; private set; }
    public LinkedListNode<T> First { get; private set; }
    public LinkedListNode<T> Last { get; private set; }

    public void AddFirst(LinkedListNode<T> node) => Insert(null, node, First);
    public void AddLast(LinkedListNode<T> node) => Insert(Last, node, null);
    public void AddBefore(LinkedListNode<T> next, LinkedListNode<T> node) => Insert(Own(next).Previous, node, next);
    public void AddAfter(LinkedListNode<T> previous, LinkedListNode<T> node) =>
        Insert(previous, node, Own(previous).Next);
    public LinkedListNode<T> AddFirst(T value) => Insert(null, new(value), First);
    public LinkedListNode<T> AddLast(T value) => Insert(Last, new(value), null);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> next, T value) => Insert(Own(next).Previous, new(value), next);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> previous, T value) =>
        Insert(previous, new(value), Own(previous).Next);
    void ICollection<T>.Add(T value) => AddLast(value);

    LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        Require.NotNull(node);
        return node.List == this ? node : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
    }

    LinkedListNode<T> Insert(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        if (node.List != null) Throw.Invalid("The LinkedList node already belongs to a LinkedList.");
        node.List = this;
        Link(previous, node);
        Link(node, next);
        Count++;
        return node;
    }

    void Link(LinkedListNode<T> left, LinkedListNode<T> right)
    {
        if (left == null) First = right;
        else left.Next = right;
        if (right == null) Last = left;
        else right.Previous = left;
        version++;
    }

    public void Remove(LinkedListNode<T> node)
    {
        Link(Own(node).Previous, node.Next);
        (node.List, node.Previous, node.Next) = (null, null, null);
        Count--;
    }

    public bool Remove(T value)
    {
        var node = Find(value);
        if (node != null) Remove(node);
        return node != null;
    }

    public void RemoveFirst() => Remove(First ?? throw Empty());
    public void RemoveLast() => Remove(Last ?? throw Empty());
    static InvalidOperationException Empty() => new("The LinkedList is empty.");

    public void Clear()
    {
        while (First != null) RemoveFirst();
    }

    public bool Contains(T value) => Find(value) != null;

    public LinkedListNode<T> Find(T value)
    {
        var node = First;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        var node = Last;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Previous;
        return node;
    }

    public void CopyTo(T[] array, int index)
    {
        foreach (T item in this) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(LinkedList<T> list) : IEnumerator<T>
    {
        readonly int version = list.version;
        LinkedListNode<T> next = list.First;

        public T Current { get; private set; }
        public void Dispose() { }

        public bool MoveNext()
        {
            Require.Unmodified(list.version, version);
            if (next == null) return false;
            (Current, next) = (next.Value, next.Next);
            return true;
        }
    }
}
