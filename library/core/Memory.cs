// Parts of arrays that can be kept on the heap, and arrays to borrow.
namespace System
{
    public readonly partial struct Memory<T>
    {
        public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => new(memory.owner, memory.start, memory.Length);
    }

    public static partial class MemoryExtensions
    {
        public static Memory<T> AsMemory<T>(this T[] array) => new(array);
        public static Memory<T> AsMemory<T>(this T[] array, int start) => array.AsMemory().Slice(start);
        public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);
        public static Memory<T> AsMemory<T>(this T[] array, Range range) => array.AsMemory()[range];
        public static ReadOnlyMemory<char> AsMemory(this string text) => new(text, 0, text.AsSpan().Length);
        public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
        public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) => text.AsMemory().Slice(start, length);
        public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
    }

    public readonly struct ArraySegment<T>(T[] array, int offset, int count) : IList<T>, IReadOnlyList<T>
    {
        public ArraySegment(T[] array) : this(array, 0, array.Length) { }

        public static implicit operator ArraySegment<T>(T[] array) => new(array);
        public T[] Array => array;
        public int Offset => offset;
        public int Count { get; } = array.AsSpan(offset, count).Length;
        public T this[int index] { get => this.AsSpan()[index]; set => this.AsSpan()[index] = value; }
        public ArraySegment<T> Slice(int start) => Slice(start, Count - start);
        public ArraySegment<T> Slice(int start, int length) => new(array, offset + start, this.AsSpan().Slice(start, length).Length);
        public T[] ToArray() => this.AsSpan().ToArray();
        public void CopyTo(T[] destination) => this.AsSpan().CopyTo(destination);
        int IList<T>.IndexOf(T item) => this.AsSpan().IndexOf(item);
        public Enumerator GetEnumerator() => new(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        public struct Enumerator(ArraySegment<T> segment) : IEnumerator<T>
        {
            int index = -1;

            public T Current => segment[index];
            public bool MoveNext() => ++index < segment.Count;
            public void Dispose() { }
        }
    }

    public static class Buffer
    {
        public static int ByteLength(Array array) => Bytes(array).Length;
        public static void BlockCopy(Array from, int fromOffset, Array to, int toOffset, int count) =>
            Bytes(from).Slice(fromOffset, count).CopyTo(Bytes(to)[toOffset..]);

        static Span<byte> Bytes(Array array) => array switch
        {
            byte[] items => items,
            char[] items => MemoryMarshal.AsBytes<char>(items.AsSpan()),
            short[] items => MemoryMarshal.AsBytes<short>(items.AsSpan()),
            int[] items => MemoryMarshal.AsBytes<int>(items.AsSpan()),
            long[] items => MemoryMarshal.AsBytes<long>(items.AsSpan()),
            float[] items => MemoryMarshal.AsBytes<float>(items.AsSpan()),
            double[] items => MemoryMarshal.AsBytes<double>(items.AsSpan()),
            _ => throw new ArgumentException("Object must be an array of primitives.", "array"),
        };
    }
}

namespace System.Buffers
{
    public delegate void SpanAction<T, in S>(Span<T> span, S state);

    public class SearchValues<T>(T[] items)
    {
        internal ReadOnlySpan<T> Items => items;
        public bool Contains(T value) => Items.Contains(value);
    }

    public static class SearchValues
    {
        public static SearchValues<char> Create(ReadOnlySpan<char> values) => new(values.ToArray());
        public static SearchValues<byte> Create(ReadOnlySpan<byte> values) => new(values.ToArray());
    }

    // It lends new arrays, of the sizes that .NET's does.
    public class ArrayPool<T>
    {
        public static ArrayPool<T> Shared => field ??= new();
        public virtual T[] Rent(int length) =>
            new T[length <= 0 ? length : Math.Max(16, Numerics.BitOperations.RoundUpToPowerOf2((uint)length))];

        public virtual void Return(T[] array, bool clear)
        {
            if (clear) Array.Clear(array);
        }
    }
}
