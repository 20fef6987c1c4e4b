// Positions counted from either end, and ranges between them.
namespace System;

public readonly struct Index : IEquatable<Index>
{
    // Complemented when it counts from the end.
    readonly int position;

    public Index(int value, bool fromEnd = false)
    {
        if (value < 0) Throw.OutOfRange("value", "Non-negative number required.");
        position = fromEnd ? ~value : value;
    }

    public static Index Start => new(0);
    public static Index End => new(0, true);
    public static Index FromStart(int value) => new(value);
    public static Index FromEnd(int value) => new(value, true);
    public static implicit operator Index(int value) => new(value);

    public bool IsFromEnd => position < 0;
    public int Value => IsFromEnd ? ~position : position;
    public int GetOffset(int length) => IsFromEnd ? length - ~position : position;
    public bool Equals(Index other) => position == other.position;
    public override bool Equals(object other) => other is Index index && Equals(index);
    public override int GetHashCode() => position;
    public override string ToString() => (IsFromEnd ? "^" : "") + Value;
}

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public Index Start => start;
    public Index End => end;

    public static Range All => new(Index.Start, Index.End);
    public static Range StartAt(Index start) => new(start, Index.End);
    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length)
    {
        int from = start.GetOffset(length), to = end.GetOffset(length);
        if ((uint)to > (uint)length || (uint)from > (uint)to) Throw.OutOfRange("length");
        return (from, to - from);
    }

    public bool Equals(Range other) => start.Equals(other.Start) && end.Equals(other.End);
    public override bool Equals(object other) => other is Range range && Equals(range);
    public override int GetHashCode() => HashCode.Combine(start, end);
    public override string ToString() => $"{start}..{end}";
}
