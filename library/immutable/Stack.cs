// The immutable stack, which shares its tail.
namespace System.Collections.Immutable;

public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;
    public static ImmutableStack<T> Create<T>(T item) => Create<T>().Push(item);
    public static ImmutableStack<T> Create<T>(T[] items) => CreateRange(items);
    public static ImmutableStack<T> Create<T>(ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        Linq.Enumerable.Aggregate(items, Create<T>(), (stack, item) => stack.Push(item));
}

public sealed class ImmutableStack<T>(T top, ImmutableStack<T> rest) : IEnumerable<T>
{
    public static ImmutableStack<T> Empty => field ??= new(default, null);
    public bool IsEmpty => rest == null;
    public ImmutableStack<T> Push(T item) => new(item, this);
    public ImmutableStack<T> Pop() => rest ?? throw NoTop();
    public T Peek() => IsEmpty ? throw NoTop() : top;
    static InvalidOperationException NoTop() => new("This operation does not apply to an empty instance.");

    public ImmutableStack<T> Pop(out T item)
    {
        item = Peek();
        return rest;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(ImmutableStack<T> left) : IEnumerator<T>
    {
        public T Current { get; private set; }
        public void Dispose() { }

        public bool MoveNext()
        {
            if (left.IsEmpty) return false;
            (Current, left) = (left.Peek(), left.Pop());
            return true;
        }
    }
}
