// about: A ring buffer, a pool and a heap written by hand.
// target: net
// build: debug
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;

Ring<double> window = [1, 2, 3];
foreach (var x in (ReadOnlySpan<double>)[4.5, 6]) { window.Add(x); Console.WriteLine($"{string.Join(" ", window)} mean {window.Average():F2} last {window[^1]}"); }
ref double oldest = ref window.At(0);
oldest *= -1;
Console.WriteLine(window is [< 0, .., var last] ? $"negative first, then {last}" : "?");
var watch = Stopwatch.StartNew();
int[] data = [.. Enumerable.Range(0, 40).Select(i => i * 37 % 41)];
MergeSort<int>(data);
Console.WriteLine($"{data.AsSpan(..5).ToArray().Sum()} {data.SequenceEqual(data.Order())} {data.AsSpan().BinarySearch(17)} {watch.Elapsed >= TimeSpan.Zero}");
Check(data[0] > 5);

static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string? text = null) => Console.WriteLine($"{text}: {holds}");
static void MergeSort<T>(Span<T> items) where T : IComparable<T>
{
    if (items.Length < 2) return;
    int half = items.Length / 2;
    MergeSort(items[..half]); MergeSort(items[half..]);
    T[] rented = System.Buffers.ArrayPool<T>.Shared.Rent(half);
    items[..half].CopyTo(rented);
    for (int i = 0, j = half, k = 0; i < half; k++) items[k] = j < items.Length && items[j].CompareTo(rented[i]) < 0 ? items[j++] : rented[i++];
    System.Buffers.ArrayPool<T>.Shared.Return(rented, RuntimeHelpers.IsReferenceOrContainsReferences<T>());
}
static class Ring { public static Ring<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray()); }
[CollectionBuilder(typeof(Ring), nameof(Ring.Create))]
sealed class Ring<T>(T[] items) : IReadOnlyList<T>
{
    int head;
    public int Count => items.Length;
    public T this[int index] => At(index);
    public ref T At(int index) { ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(index, Count); return ref items[(head + index) % Count]; }
    public void Add(T item) { At(0) = item; head++; }
    public IEnumerator<T> GetEnumerator() { for (int i = 0; i < Count; i++) yield return this[i]; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
