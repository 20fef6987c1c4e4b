// A tuple of more than seven items, which keeps the others in a tuple of their own.
namespace System;

public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 a, T2 b, T3 c, T4 d, T5 e, T6 f, T7 g, TRest rest)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable, ITuple where TRest : struct
{
    public T1 Item1 = a;
    public T2 Item2 = b;
    public T3 Item3 = c;
    public T4 Item4 = d;
    public T5 Item5 = e;
    public T6 Item6 = f;
    public T7 Item7 = g;
    public TRest Rest = rest;

    (T1, T2, T3, T4, T5, T6, T7) Head => (Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index < 7 ? ((ITuple)Head)[index] : ((ITuple)Rest)[index - 7];
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>)other);
    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) => (Head, Rest).CompareTo((other.Head, other.Rest));

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Head.Equals(other.Head) && Defaults.Equal(Rest, other.Rest);
    public override bool Equals(object other) =>
        other is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> tuple && Equals(tuple);
    public override int GetHashCode() => HashCode.Combine(Head, Rest);
    public override string ToString() => Head.ToString()[..^1] + ", " + Rest.ToString()[1..];
}
