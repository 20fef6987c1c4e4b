// Introsort. It is unstable, and programs print the order of equal items, so its choices are .NET's:
// insertion up to sixteen items, the median of three as pivot, the upper part first.
namespace System.Collections.Generic;

readonly ref struct Sorter<T>(Span<T> items, IComparer<T> comparer)
{
    readonly Span<T> items = items;

    public void Sort()
    {
        try
        {
            Sort(0, items.Length - 1, 2 * (Numerics.BitOperations.Log2((uint)items.Length) + 1));
        }
        catch (Exception error)
        {
            throw new InvalidOperationException("Failed to compare two elements in the array.", error);
        }
    }

    int Compare(T a, T b) => comparer == null ? Defaults.Compare(a, b) : comparer.Compare(a, b);
    void Swap(int i, int j) => (items[i], items[j]) = (items[j], items[i]);

    void Order(int i, int j)
    {
        if (Compare(items[i], items[j]) > 0) Swap(i, j);
    }

    void Order(int i, int j, int k)
    {
        Order(i, j);
        Order(i, k);
        Order(j, k);
    }

    void Sort(int low, int high, int depth)
    {
        int count = high - low + 1;
        if (count == 2) Order(low, high);
        else if (count == 3) Order(low, low + 1, high);
        else if (count <= 16) InsertionSort(low, high);
        else if (depth == 0) HeapSort(low, count);
        else
        {
            int pivot = Partition(low, high);
            Sort(pivot + 1, high, depth - 1);
            Sort(low, pivot - 1, depth - 1);
        }
    }

    int Partition(int low, int high)
    {
        int middle = (low + high) >>> 1, parked = high - 1;
        Order(low, middle, high);
        Swap(middle, parked);
        T pivot = items[parked];
        for (int up = low, down = parked; ; Swap(up, down))
        {
            do up++; while (Compare(items[up], pivot) < 0);
            do down--; while (Compare(pivot, items[down]) < 0);
            if (up < down) continue;
            Swap(up, parked);
            return up;
        }
    }

    void InsertionSort(int low, int high)
    {
        for (int next = low + 1; next <= high; next++)
        {
            T item = items[next];
            int hole = next;
            for (; hole > low && Compare(item, items[hole - 1]) < 0; hole--) items[hole] = items[hole - 1];
            items[hole] = item;
        }
    }

    void HeapSort(int low, int count)
    {
        for (int node = count / 2 - 1; node >= 0; node--) Sink(low, node, count);
        while (--count > 0)
        {
            Swap(low, low + count);
            Sink(low, 0, count);
        }
    }

    void Sink(int low, int node, int count)
    {
        for (int child; (child = 2 * node + 1) < count; node = child)
        {
            if (child + 1 < count && Compare(items[low + child], items[low + child + 1]) < 0) child++;
            if (Compare(items[low + node], items[low + child]) >= 0) return;
            Swap(low + node, low + child);
        }
    }
}
