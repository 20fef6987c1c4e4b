// Arrays of any rank and element type.
namespace System;

public abstract partial class Array : IList, ICloneable
{
    public extern int Length { get; }
    public long LongLength => Length;
    public static int MaxLength => 0x7FFFFFC7;
    public int Rank => Native.Rank(GetType().id);

    public int GetLength(int dimension)
    {
        int length = Native.DimensionLength(this, dimension);
        return length >= 0 ? length : throw new IndexOutOfRangeException("Array does not have that many dimensions.");
    }

    public int GetLowerBound(int dimension)
    {
        _ = GetLength(dimension); // Throws if there is no such dimension.
        return Native.LowerBound(this, dimension);
    }

    public int GetUpperBound(int dimension) => GetLength(dimension) + Native.LowerBound(this, dimension) - 1;
    public long GetLongLength(int dimension) => GetLength(dimension);
    int FirstIndex => Native.LowerBound(this, 0);

    public object GetValue(int i) => GetValue(Ranked("one", i));
    public object GetValue(int i, int j) => GetValue(Ranked("two", i, j));
    public object GetValue(int i, int j, int k) => GetValue(Ranked("three", i, j, k));
    public object GetValue(int[] indices) => Native.GetElement(this, Flatten(indices));
    public void SetValue(object value, int i) => SetValue(value, Ranked("one", i));
    public void SetValue(object value, int i, int j) => SetValue(value, Ranked("two", i, j));
    public void SetValue(object value, int i, int j, int k) => SetValue(value, Ranked("three", i, j, k));
    int[] Ranked(string rank, params int[] indices) =>
        indices.Length == Rank ? indices : throw new ArgumentException($"Array was not a {rank}-dimensional array.");

    public void SetValue(object value, int[] indices)
    {
        if (!Native.SetElement(this, Flatten(indices), value))
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
    }

    int Flatten(int[] indices)
    {
        if (indices.Length != Rank) throw new ArgumentException("Indices length does not match the array rank.");
        int flat = 0;
        for (int dimension = 0; dimension < indices.Length; dimension++)
        {
            int offset = indices[dimension] - GetLowerBound(dimension), length = GetLength(dimension);
            if ((uint)offset >= (uint)length) Throw.ArrayIndex();
            flat = flat * length + offset;
        }
        return flat;
    }

    public static Array CreateInstance(Type elementType, int length)
    {
        Require.NotNull(elementType);
        Require.NotNegative(length);
        return Native.NewArray(elementType.id, length);
    }

    public object Clone() => Native.Clone(this);
    public void CopyTo(Array array, int index) => Copy(this, FirstIndex, array, index, Length);
    public static void Copy(Array from, Array to, int length) =>
        Copy(from, from?.FirstIndex ?? 0, to, to?.FirstIndex ?? 0, length);

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        Require.NotNull(sourceArray);
        Require.NotNull(destinationArray);
        Require.NotNegative(length);
        sourceIndex = sourceArray.FromLowerBound(sourceIndex, "sourceIndex");
        destinationIndex = destinationArray.FromLowerBound(destinationIndex, "destinationIndex");
        if (length > sourceArray.Length - sourceIndex) throw TooShort("Source", "sourceArray");
        if (length > destinationArray.Length - destinationIndex) throw TooShort("Destination", "destinationArray");
        if (Native.CopyArray(sourceArray, sourceIndex, destinationArray, destinationIndex, length)) return;

        Type from = sourceArray.GetType().GetElementType(), to = destinationArray.GetType().GetElementType();
        if (!to.IsAssignableFrom(from) && !from.IsAssignableFrom(to) && !from.IsInterface && !to.IsInterface)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        for (int i = 0; i < length; i++)
        {
            object item = Native.GetElement(sourceArray, sourceIndex + i);
            if (Native.SetElement(destinationArray, destinationIndex + i, item)) continue;
            throw new InvalidCastException(to.IsValueType
                ? "At least one element in the source array could not be cast down to the destination array type."
                : $"Unable to cast object of type '{item.GetType()}' to type '{to}'.");
        }
    }

    public static void Copy(Array from, Array to, long length) => Copy(from, to, checked((int)length));
    public static void Copy(Array from, long fromIndex, Array to, long toIndex, long length) =>
        Copy(from, checked((int)fromIndex), to, checked((int)toIndex), checked((int)length));

    int FromLowerBound(int index, string name)
    {
        int lowest = FirstIndex;
        if (index < lowest) ArgumentOutOfRangeException.ThrowIfLessThan(index, lowest, name);
        return index - lowest;
    }

    static ArgumentException TooShort(string role, string name) =>
        new($"{role} array was not long enough. Check the {role.ToLower()} index, length, and the array's lower bounds.", name);

    public static void Clear(Array array)
    {
        Require.NotNull(array);
        Native.ClearArray(array, 0, array.Length);
    }

    public static void Clear(Array array, int index, int length)
    {
        Require.NotNull(array);
        index -= array.FirstIndex;
        if ((index | length) < 0 || length > array.Length - index) Throw.ArrayIndex();
        Native.ClearArray(array, index, length);
    }

    public static int IndexOf(Array array, object value)
    {
        for (int i = 0; i < array.Length; i++)
            if (Equals(Native.GetElement(array, i), value)) return i;
        return -1;
    }

    public static void Sort(Array array) => Sort(array, null);
    public static void Sort(Array array, IComparer comparer) => array.Rearrange(items => items.Sort(comparer));
    public static void Reverse(Array array) => array.Rearrange(items => items.Reverse());
    public static int BinarySearch(Array array, object value) => new ArrayList(array).BinarySearch(value);

    void Rearrange(Action<ArrayList> change)
    {
        var items = new ArrayList(this);
        change(items);
        items.CopyTo(this, 0);
    }

    public IEnumerator GetEnumerator()
    {
        for (int i = 0; i < Length; i++) yield return Native.GetElement(this, i);
    }

    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    int ICollection.Count => Length;
    object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }
    bool IList.Contains(object value) => IndexOf(this, value) >= 0;
    int IList.IndexOf(object value) => IndexOf(this, value);
    void IList.Clear() => Clear(this);
    int IList.Add(object value) => throw Throw.FixedSize();
    void IList.Insert(int index, object value) => throw Throw.FixedSize();
    void IList.Remove(object value) => throw Throw.FixedSize();
    void IList.RemoveAt(int index) => throw Throw.FixedSize();
}
