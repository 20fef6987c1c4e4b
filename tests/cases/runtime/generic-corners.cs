// about: Variance that leads back to its own class, new() of a nullable, and a span over a covariant array.
// target: net
using System;

interface ISource<out T> { }
class Spring : ISource<Spring> { }

static class Program
{
    static T Make<T>() where T : new() => new T();

    static void Main()
    {
        object spring = new Spring();
        Console.WriteLine(spring is ISource<ISource<ISource<ISource<object>>>>);
        Console.WriteLine(Make<int?>().HasValue);
        object[] strings = new string[1];
        Console.WriteLine(new ReadOnlySpan<object>(strings).Length);
        try { Console.WriteLine(new Span<object>(strings).Length); }
        catch (ArrayTypeMismatchException) { Console.WriteLine("mismatch"); }
    }
}
