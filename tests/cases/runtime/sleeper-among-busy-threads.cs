// about: A sleep ends although two other threads keep waking each other.
// runs: coreclr
using System;
using System.Threading;

static class Program
{
    static volatile bool stop;

    static void Play(AutoResetEvent mine, AutoResetEvent theirs)
    {
        while (mine.WaitOne() && !stop) theirs.Set();
        theirs.Set();
    }

    static void Main()
    {
        AutoResetEvent ping = new AutoResetEvent(true), pong = new AutoResetEvent(false);
        new Thread(() => Play(ping, pong)).Start();
        new Thread(() => Play(pong, ping)).Start();
        Thread.Sleep(5);
        stop = true;
        Console.WriteLine("stopped");
    }
}
