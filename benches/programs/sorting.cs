// Quicksort, merge sort and a binary heap over integer arrays.
using System;

static class Program
{
    static void Quick(int[] items, int low, int high)
    {
        while (low < high)
        {
            int pivot = items[(low + high) / 2], left = low, right = high;
            while (left <= right)
            {
                while (items[left] < pivot) left++;
                while (items[right] > pivot) right--;
                if (left <= right) Swap(ref items[left++], ref items[right--]);
            }
            Quick(items, low, right);
            low = left;
        }
    }

    static void Swap(ref int a, ref int b) { int held = a; a = b; b = held; }

    static void Merge(int[] items, int[] spare, int low, int high)
    {
        if (high - low < 2) return;
        int middle = low + (high - low >> 1), left = low, right = middle;
        Merge(items, spare, low, middle);
        Merge(items, spare, middle, high);
        for (int i = low; i < high; i++)
            spare[i] = right >= high || left < middle && items[left] <= items[right] ? items[left++] : items[right++];
        for (int i = low; i < high; i++) items[i] = spare[i];
    }

    static void Sift(int[] heap, int parent, int count)
    {
        for (int child; (child = 2 * parent + 1) < count; parent = child)
        {
            if (child + 1 < count && heap[child] < heap[child + 1]) child++;
            if (heap[parent] >= heap[child]) return;
            Swap(ref heap[parent], ref heap[child]);
        }
    }

    static int[] Noise(uint seed)
    {
        var items = new int[50000];
        for (int i = 0; i < items.Length; i++) items[i] = (int)((seed = seed * 1664525 + 1013904223) >> 8);
        return items;
    }

    static void Main()
    {
        long sum = 0;
        for (uint round = 0; round < 8; round++)
        {
            int[] a = Noise(round), b = Noise(round), c = Noise(round);
            Quick(a, 0, a.Length - 1);
            Merge(b, new int[b.Length], 0, b.Length);
            for (int i = c.Length / 2; i >= 0; i--) Sift(c, i, c.Length);
            for (int end = c.Length - 1; end > 0; end--) { Swap(ref c[0], ref c[end]); Sift(c, 0, end); }
            sum += (long)a[100] + b[20000] + c[49000];
        }
        Console.WriteLine(sum);
    }
}
