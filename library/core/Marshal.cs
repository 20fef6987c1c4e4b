// Direct access to the storage of arrays, spans and collections.
namespace System.Runtime.InteropServices;

public static class MemoryMarshal
{
    public static extern ref T GetArrayDataReference<T>(T[] array);

    public static ref T GetReference<T>(Span<T> span) => ref span.first;
    public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span.first;
    public static Span<T> CreateSpan<T>(ref T first, int length) => new(ref first, length);
    public static ReadOnlySpan<T> CreateReadOnlySpan<T>(in T first, int length) => new(ref Unsafe.AsRef(first), length);

    public static Span<B> Cast<A, B>(Span<A> span) =>
        new(ref Unsafe.As<A, B>(ref span.first), span.Length * Unsafe.SizeOf<A>() / Unsafe.SizeOf<B>());
    public static ReadOnlySpan<B> Cast<A, B>(ReadOnlySpan<A> span) => Cast<A, B>(CreateSpan(ref span.first, span.Length));
    public static Span<byte> AsBytes<T>(Span<T> span) => Cast<T, byte>(span);
    public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) => Cast<T, byte>(span);
    public static T Read<T>(ReadOnlySpan<byte> bytes) => Cast<byte, T>(bytes[..Unsafe.SizeOf<T>()])[0];
    public static void Write<T>(Span<byte> bytes, in T value) => Cast<byte, T>(bytes[..Unsafe.SizeOf<T>()])[0] = value;
}

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : list.Items;
    public static void SetCount<T>(List<T> list, int count) => list.Resize(count);

    public static ref V GetValueRefOrAddDefault<K, V>(Dictionary<K, V> dictionary, K key, out bool exists) =>
        ref dictionary.Place(key, out exists);

    public static ref V GetValueRefOrNullRef<K, V>(Dictionary<K, V> dictionary, K key) =>
        ref dictionary.ContainsKey(key) ? ref dictionary.Place(key, out _) : ref Unsafe.NullRef<V>();
}
