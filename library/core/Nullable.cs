// A value that may be missing.
namespace System;

public struct Nullable<T> where T : struct
{
    readonly bool hasValue;
    readonly T value;

    public Nullable(T value)
    {
        hasValue = true;
        this.value = value;
    }

    public readonly bool HasValue => hasValue;

    public readonly T Value
    {
        get
        {
            if (!hasValue) Throw.Invalid("Nullable object must have a value.");
            return value;
        }
    }

    public readonly T GetValueOrDefault() => value;
    public readonly T GetValueOrDefault(T fallback) => hasValue ? value : fallback;
    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";
    public static implicit operator T?(T value) => new T?(value);
    public static explicit operator T(T? value) => value.Value;

    // What `box` and `unbox.any` do.
    static object Box(T? nullable) => nullable.hasValue ? (object)nullable.value : null;
    static T? Unbox(object box) => box == null ? default(T?)
        : box is T value ? new T?(value)
        : throw new InvalidCastException($"Unable to cast object of type '{box.GetType()}' to type '{typeof(T?)}'.");
}

public static class Nullable
{
    public static bool Equals<T>(T? a, T? b) where T : struct => Defaults.Equal(a, b);
    public static int Compare<T>(T? a, T? b) where T : struct => Defaults.Compare(a, b);
    public static Type GetUnderlyingType(Type type) =>
        type.IsConstructedGenericType && type.GetGenericTypeDefinition() == typeof(Nullable<>) ? type.GetGenericArguments()[0] : null;
}
