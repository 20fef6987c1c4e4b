// about: SuppressFinalize works on an object that is already waiting for its finalizer.
// target: net
using System;
using System.Runtime.CompilerServices;

class Partner
{
    public Partner Other;
    ~Partner() { Console.WriteLine("finalized"); GC.SuppressFinalize(Other); }
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Pair() { var first = new Partner { Other = new Partner() }; first.Other.Other = first; }

    static void Main() { Pair(); GC.Collect(); GC.WaitForPendingFinalizers(); }
}
