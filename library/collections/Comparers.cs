// The default comparers, and those made from functions.
namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer<T>, IComparer
{
    public static Comparer<T> Default => field ??= new Natural();
    public static Comparer<T> Create(Comparison<T> comparison) =>
        new Custom(comparison ?? throw new ArgumentNullException("comparison"));

    public abstract int Compare(T a, T b);
    int IComparer.Compare(object a, object b) => Compare((T)a, (T)b);

    sealed class Natural : Comparer<T>
    {
        public override int Compare(T a, T b) => Defaults.Compare(a, b);
    }

    sealed class Custom(Comparison<T> comparison) : Comparer<T>
    {
        public override int Compare(T a, T b) => comparison(a, b);
    }
}

public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
{
    public static EqualityComparer<T> Default => field ??= new Natural();
    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> hash) => new Custom(equals, hash);

    public abstract bool Equals(T a, T b);
    public abstract int GetHashCode(T value);
    bool IEqualityComparer.Equals(object a, object b) => Equals((T)a, (T)b);
    int IEqualityComparer.GetHashCode(object value) => GetHashCode((T)value);

    sealed class Natural : EqualityComparer<T>
    {
        public override bool Equals(T a, T b) => Defaults.Equal(a, b);
        public override int GetHashCode(T value) => Defaults.Hash(value);
    }

    sealed class Custom(Func<T, T, bool> equals, Func<T, int> hash) : EqualityComparer<T>
    {
        public override bool Equals(T a, T b) => equals(a, b);
        public override int GetHashCode(T value) => hash is null ? throw new NotSupportedException() : hash(value);
    }
}

public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
{
    public static ReferenceEqualityComparer Instance => field ??= new();
    public new bool Equals(object a, object b) => a == b;
    public int GetHashCode(object value) => RuntimeHelpers.GetHashCode(value);
}
