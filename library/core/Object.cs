// The roots of the type system.
namespace System;

public class Object
{
    public virtual bool Equals(object other) => this == other;
    public virtual int GetHashCode() => Native.Identity(this);
    public virtual string ToString() => GetType().ToString();
    public Type GetType() => Native.TypeOf(this);
    protected object MemberwiseClone() => Native.Clone(this);
    protected virtual void Finalize() { }

    // C# refuses to call Finalize, but will make a delegate of it.
    internal Action Finalizer => Finalize;

    public static bool Equals(object a, object b) => a == b || (a != null && b != null && a.Equals(b));
    public static bool ReferenceEquals(object a, object b) => a == b;
}

public abstract class ValueType
{
    public override bool Equals(object other) =>
        other != null && GetType() == other.GetType()
        && Native.FieldValues(this).AsSpan().SequenceEqual(Native.FieldValues(other));

    public override int GetHashCode()
    {
        var hash = new HashCode();
        foreach (object field in Native.FieldValues(this)) hash.Add(field);
        return hash.ToHashCode();
    }

    public override string ToString() => GetType().ToString();
}

public struct Void;

public ref struct TypedReference
{
    ref byte value;
    int type;

    public static Type GetTargetType(TypedReference reference) => Native.TypeFromId(reference.type);
}

public struct RuntimeTypeHandle
{
    internal int id;

    public nint Value => id;
    public bool Equals(RuntimeTypeHandle other) => id == other.id;
    public override bool Equals(object other) => other is RuntimeTypeHandle handle && Equals(handle);
    public override int GetHashCode() => id;
}

public struct RuntimeFieldHandle { internal int id; }
public struct RuntimeMethodHandle { internal int id; }
