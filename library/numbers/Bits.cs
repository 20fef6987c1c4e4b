// Numbers as bits and bytes.
namespace System.Numerics
{
    public static class BitOperations
    {
        public static int PopCount(uint value) => PopCount((ulong)value);

        public static int PopCount(ulong value)
        {
            int count = 0;
            for (; value != 0; value &= value - 1) count++;
            return count;
        }

        public static int Log2(uint value) => Log2((ulong)value);

        public static int Log2(ulong value)
        {
            int log = 0;
            for (int step = 32; step > 0; step /= 2)
                if (value >> (log + step) != 0) log += step;
            return log;
        }

        public static int LeadingZeroCount(uint value) => LeadingZeroCount((ulong)value) - 32;
        public static int LeadingZeroCount(ulong value) => value == 0 ? 64 : 63 - Log2(value);
        public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
        public static int TrailingZeroCount(uint value) => TrailingZeroCount(value | 1L << 32);
        public static int TrailingZeroCount(long value) => value == 0 ? 64 : Log2((ulong)(value & -value));
        public static int TrailingZeroCount(ulong value) => TrailingZeroCount((long)value);
        public static bool IsPow2(int value) => int.IsPow2(value);
        public static bool IsPow2(uint value) => uint.IsPow2(value);
        public static bool IsPow2(long value) => long.IsPow2(value);
        public static bool IsPow2(ulong value) => ulong.IsPow2(value);
        public static uint RoundUpToPowerOf2(uint value) => (uint)RoundUpToPowerOf2((ulong)value);
        public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : 2ul << Log2(value - 1);
        public static uint RotateLeft(uint value, int by) => value << by | value >> -by;
        public static ulong RotateLeft(ulong value, int by) => value << by | value >> -by;
        public static uint RotateRight(uint value, int by) => RotateLeft(value, -by);
        public static ulong RotateRight(ulong value, int by) => RotateLeft(value, -by);
    }
}

namespace System
{
    public static partial class BitConverter
    {
        public static readonly bool IsLittleEndian = true;

        public static long DoubleToInt64Bits(double value) => Unsafe.BitCast<double, long>(value);
        public static ulong DoubleToUInt64Bits(double value) => Unsafe.BitCast<double, ulong>(value);
        public static double Int64BitsToDouble(long bits) => Unsafe.BitCast<long, double>(bits);
        public static double UInt64BitsToDouble(ulong bits) => Unsafe.BitCast<ulong, double>(bits);
        public static int SingleToInt32Bits(float value) => Unsafe.BitCast<float, int>(value);
        public static uint SingleToUInt32Bits(float value) => Unsafe.BitCast<float, uint>(value);
        public static float Int32BitsToSingle(int bits) => Unsafe.BitCast<int, float>(bits);
        public static float UInt32BitsToSingle(uint bits) => Unsafe.BitCast<uint, float>(bits);
        public static byte[] GetBytes(bool value) => BytesOf(ref value).ToArray();
        public static byte[] GetBytes(char value) => BytesOf(ref value).ToArray();
        public static bool ToBoolean(byte[] bytes, int start) => bytes[start] != 0;
        public static string ToString(byte[] bytes, int start, int length) => ToString(bytes.AsSpan(start, length).ToArray());
        public static string ToString(byte[] bytes) => string.Join("-", Array.ConvertAll(bytes, b => b.ToString("X2")));

        internal static Span<byte> BytesOf<T>(ref T value) => new(ref Unsafe.Bytes(ref value), Unsafe.SizeOf<T>());

        static T Read<T>(byte[] bytes, int start) => bytes.Length - start >= Unsafe.SizeOf<T>() ? MemoryMarshal.Read<T>(bytes.AsSpan(start))
            : throw new ArgumentException("The array starting from the specified index is not long enough to read a value of the specified type.", "value");
    }
}
