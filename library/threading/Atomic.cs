// Atomic access to a place of any type.
namespace System.Threading;

public static partial class Volatile
{
    public static T Read<T>(ref T place) => place;
    public static void Write<T>(ref T place, T value) => place = value;
}

public static partial class Interlocked
{
    public static void MemoryBarrier() => Thread.MemoryBarrier();

    public static T Exchange<T>(ref T place, T value)
    {
        T old = place;
        place = value;
        return old;
    }

    public static T CompareExchange<T>(ref T place, T value, T expected)
    {
        T old = place;
        if (Native.SameBytes(ref Unsafe.Bytes(ref old), ref Unsafe.Bytes(ref expected), Unsafe.SizeOf<T>())) place = value;
        return old;
    }
}
