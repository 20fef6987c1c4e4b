// What compiled code calls without the programmer naming it.
namespace System.Runtime.CompilerServices;

public static class Unsafe
{
    public static extern T As<T>(object value) where T : class;
    public static extern ref B As<A, B>(ref A place);
    public static extern ref T AsRef<T>(scoped in T place);
    public static extern ref T Add<T>(ref T place, int count);
    public static extern int SizeOf<T>();
    public static extern B BitCast<A, B>(A value);

    public static ref T NullRef<T>() => ref MemoryMarshal.GetReference(default(Span<T>));
    public static bool IsNullRef<T>(in T place) => AreSame(place, NullRef<T>());
    public static bool AreSame<T>(in T a, in T b) => Native.SamePlace(ref Bytes(ref AsRef(a)), ref Bytes(ref AsRef(b)));
    public static void SkipInit<T>(out T value) => value = default;

    internal static ref byte Bytes<T>(ref T place) => ref As<T, byte>(ref place);
    internal static void Move<T>(ref T to, ref T from, int count) =>
        Native.Move(ref As<T, byte>(ref to), ref As<T, byte>(ref from), count * SizeOf<T>());
}

public static class RuntimeHelpers
{
    public static void RunClassConstructor(RuntimeTypeHandle type) => Native.RunInitializer(type.id);
    public static int GetHashCode(object value) => value == null ? 0 : Native.Identity(value);
    public static new bool Equals(object a, object b) => a == b || (a is ValueType && a.Equals(b));
    public static object GetUninitializedObject(Type type) => Native.Allocate(type.id);
    public static object GetObjectValue(object value) =>
        value is ValueType && !value.GetType().IsPrimitive ? Native.Clone(value) : value;
    public static T[] GetSubArray<T>(T[] array, Range range) => new ReadOnlySpan<T>(array).Slice(range).ToArray();
    // A nullable value counts as a reference, which only makes a caller clear more than it must.
    public static bool IsReferenceOrContainsReferences<T>() => default(T) is not { } value || HoldsReference(value);

    static bool HoldsReference(object value) =>
        value is not ValueType || (!value.GetType().IsPrimitive && Array.Exists(Native.FieldValues(value), HoldsReference));

    // The VM itself reports a stack overflow, at a depth that is the same on every machine.
    public static void EnsureSufficientExecutionStack() { }

    public static void InitializeArray(Array array, RuntimeFieldHandle field)
    {
        Require.NotNull(array);
        if (!Native.InitializeArray(array, field.id)) throw new ArgumentException("The field is invalid for initializing array or span.");
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle field) =>
        new(ref Unsafe.As<byte, T>(ref Native.FieldData(field.id)), Native.FieldSize(field.id) / Unsafe.SizeOf<T>());
}

public interface ITuple
{
    int Length { get; }
    object this[int index] { get; }
}

public class StrongBox<T>(T value)
{
    public T Value = value;

    public StrongBox() : this(default) { }
}

public partial class SwitchExpressionException
{
    public SwitchExpressionException(object unmatched) => UnmatchedValue = unmatched;

    public object UnmatchedValue { get; }
    public override string Message => UnmatchedValue == null ? base.Message : $"{base.Message}\nUnmatched value was {UnmatchedValue}.";
}
