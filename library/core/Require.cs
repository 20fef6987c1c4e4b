// Argument checks. Throwing is a call of its own, so that the checks are small enough to inline.
namespace System;

static class Require
{
    public static void NotNull(object argument, [CallerArgumentExpression("argument")] string name = null)
    {
        if (argument == null) Throw.Null(name);
    }

    public static void NotNegative(int argument, [CallerArgumentExpression("argument")] string name = null)
    {
        if (argument < 0) ArgumentOutOfRangeException.ThrowIfNegative(argument, name);
    }

    public static void Index(int index, int count)
    {
        if ((uint)index >= (uint)count) Throw.ListIndex();
    }

    // A place between items, or after the last.
    public static void Position(int index, int count, [CallerArgumentExpression("index")] string name = null)
    {
        if ((uint)index > (uint)count)
            Throw.OutOfRange(name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
    }

    public static void AtMost(int argument, int most, [CallerArgumentExpression("argument")] string name = null)
    {
        NotNegative(argument, name);
        if (argument > most) ArgumentOutOfRangeException.ThrowIfGreaterThan(argument, most, name);
    }

    public static void Range(int index, int count, int length)
    {
        if ((index | count) < 0 || count > length - index) Throw.Range(index, count);
    }

    public static void Unchanged(int version, int expected)
    {
        if (version != expected) Throw.Invalid("Collection was modified; enumeration operation may not execute.");
    }

    // The same, in the words of the stack and of the linked and sorted collections.
    public static void Unmodified(int version, int expected)
    {
        if (version != expected) Throw.Invalid("Collection was modified after the enumerator was instantiated.");
    }
}

static class Throw
{
    public const string DuplicateKey = "An item with the same key has already been added. Key: ";

    public static void Null(string name) => throw new ArgumentNullException(name);
    public static void Invalid(string message) => throw new InvalidOperationException(message);
    public static void OutOfRange(string name, string message = null) => throw new ArgumentOutOfRangeException(name, message);
    public static void ArrayIndex() => throw new IndexOutOfRangeException();
    public static void ListIndex() => Index("index");
    public static void Index(string name) =>
        OutOfRange(name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static void Range(int index, int count)
    {
        if (index < 0 || count < 0) OutOfRange(index < 0 ? "index" : "count", "Non-negative number required.");
        throw new ArgumentException(
            "Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.");
    }

    public static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");
    public static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
    public static Exception MissingKey(object key) =>
        new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
}
