// A row of bits.
namespace System.Collections;

public sealed class BitArray(bool[] values) : ICollection, ICloneable
{
    bool[] bits = values.AsSpan().ToArray();

    public BitArray(int length) : this(new bool[length]) { }
    public BitArray(int length, bool value) : this(length) => SetAll(value);
    public BitArray(BitArray other) : this(other.bits) { }
    public BitArray(int[] words) : this(MemoryMarshal.AsBytes<int>(words.AsSpan()).ToArray()) { }
    public BitArray(byte[] bytes) : this(bytes.Length * 8) => Change(i => (bytes[i / 8] >> i % 8 & 1) != 0);

    public int Length { get => bits.Length; set => Array.Resize(ref bits, value); }
    public int Count => Length;
    public bool this[int index] { get => At(index); set => At(index) = value; }
    public bool Get(int index) => At(index);
    public void Set(int index, bool value) => At(index) = value;
    public void SetAll(bool value) => Array.Fill(bits, value);
    public bool HasAllSet() => !bits.Contains(false);
    public bool HasAnySet() => bits.Contains(true);
    public object Clone() => new BitArray(this);
    public IEnumerator GetEnumerator() => bits.GetEnumerator();

    public BitArray Not() => Change(i => !bits[i]);
    public BitArray And(BitArray other) => Change(other, i => bits[i] & other[i]);
    public BitArray Or(BitArray other) => Change(other, i => bits[i] | other[i]);
    public BitArray Xor(BitArray other) => Change(other, i => bits[i] ^ other[i]);
    public BitArray LeftShift(int count) => Change(i => i >= count && bits[i - count]);
    public BitArray RightShift(int count) => Change(i => i < Length - count && bits[i + count]);

    ref bool At(int index)
    {
        if ((uint)index >= (uint)bits.Length) throw new ArgumentOutOfRangeException(
            "index", index, "Index was out of range. Must be non-negative and less than the size of the collection.");
        return ref bits[index];
    }

    BitArray Change(BitArray other, Func<int, bool> bit) =>
        other.Length == Length ? Change(bit) : throw new ArgumentException("Array lengths must be the same.");

    BitArray Change(Func<int, bool> bit)
    {
        bits = [.. Linq.Enumerable.Select(Linq.Enumerable.Range(0, Length), bit)];
        return this;
    }
}
