// about: Variance that leads back to its own class, and new() of a nullable.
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
    }
}
