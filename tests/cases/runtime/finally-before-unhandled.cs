// about: An exception that nobody catches still runs the finally blocks on its way out.
using System;

static class Program
{
    static void Main()
    {
        try { throw new InvalidOperationException("nobody catches this"); }
        finally { Console.WriteLine("finally"); }
    }
}
