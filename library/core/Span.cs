// What only a writable span does, and the ways to get a span.
namespace System;

public readonly ref partial struct Span<T>
{
    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span.first, span.length);

    public void Clear() => Native.Clear(ref Unsafe.Bytes(ref first), length * Unsafe.SizeOf<T>());

    public void Fill(T value)
    {
        if (length > 0) first = value;
        for (int done = 1; done < length; done *= 2)
            Unsafe.Move(ref Unsafe.Add(ref first, done), ref first, Math.Min(done, length - done));
    }
}

public readonly ref partial struct ReadOnlySpan<T>
{
    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        new(ref Unsafe.As<TDerived, T>(ref items.first), items.Length);
}

public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Span<T> AsSpan<T>(this T[] array, Range range) => new Span<T>(array).Slice(range);
    public static Span<T> AsSpan<T>(this T[] array, Index start) => array.AsSpan(start..);
    public static void CopyTo<T>(this T[] array, Span<T> destination) => array.AsSpan().CopyTo(destination);

    public static void Sort<T>(this Span<T> span) => span.Sort((IComparer<T>)null);
    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) =>
        span.Sort(Comparer<T>.Create(comparison));
    public static void Sort<T, C>(this Span<T> span, C comparer) where C : IComparer<T> => span.Sort<T>(comparer);
    internal static void Sort<T>(this Span<T> span, IComparer<T> comparer) => new Sorter<T>(span, comparer).Sort();

    // The compiler picks these for items that are not IEquatable.
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => span.IndexOf(value, comparer) >= 0;
    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        comparer == null ? span.IndexOf(value) : Array.FindIndex(span.ToArray(), item => comparer.Equals(item, value));
    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        comparer == null ? span.Count(value) : Array.FindAll(span.ToArray(), item => comparer.Equals(item, value)).Length;
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> start, IEqualityComparer<T> comparer) =>
        start.Length <= span.Length && span[..start.Length].SequenceEqual(start, comparer);

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span.Length - 1; low < high; low++, high--) (span[low], span[high]) = (span[high], span[low]);
    }

    public static void Replace<T>(this Span<T> span, T old, T replacement)
    {
        foreach (ref T item in span)
            if (Defaults.Equal(item, old)) item = replacement;
    }

    // The index of the first item that is among the values, or that is not.
    static int Scan<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool among)
    {
        for (int i = 0; i < span.Length; i++)
            if (values.Contains(span[i]) == among) return i;
        return -1;
    }

    static int Scan<T>(ReadOnlySpan<T> span, T low, T high, bool among)
    {
        for (int i = 0; i < span.Length; i++)
            if ((Defaults.Compare(span[i], low) >= 0 && Defaults.Compare(span[i], high) <= 0) == among) return i;
        return -1;
    }

    // The index of the value, or the complement of the index where it belongs.
    internal static int Search<T>(this ReadOnlySpan<T> sorted, T value, IComparer<T> comparer)
    {
        int low = 0, high = sorted.Length - 1;
        while (low <= high)
        {
            int middle = (low + high) >>> 1;
            int order = comparer?.Compare(sorted[middle], value) ?? Defaults.Compare(sorted[middle], value);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }
}
