// about: Lazy values in each mode, static constructors and thread-local state.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

foreach (var mode in Enum.GetValues<LazyThreadSafetyMode>())
{
    int tries = 0;
    var lazy = new Lazy<int>(() => ++tries < 2 ? throw new InvalidOperationException($"try {tries}") : tries, mode);
    for (int i = 0; i < 2; i++)
        try { Console.WriteLine($"{mode}: {lazy.Value}"); } catch (InvalidOperationException e) { Console.WriteLine($"{mode}: {e.Message}, {lazy}"); }
}
try { _ = Broken.Value; } catch (TypeInitializationException e) { Console.WriteLine($"{e.Message} {e.InnerException!.Message}"); }
var seen = new string[3];
using var start = new ManualResetEventSlim();
Thread[] threads = [.. Enumerable.Range(0, 3).Select(i => new Thread(state => { start.Wait(); Registry.Scratch.Append(state); seen[i] = $"{Thread.CurrentThread.Name}:{Registry.Scratch}:{Registry.Instance.Number}"; }) { Name = $"t{i}" })];
foreach (var (i, thread) in threads.Index()) thread.Start(i * 11);
start.Set();
Console.WriteLine($"{threads.All(t => t.Join(TimeSpan.FromSeconds(5)))} {string.Join(" ", seen)} [{Registry.Scratch}]");
object gate = new();
lock (gate) Console.WriteLine($"{Task.Run(() => Monitor.TryEnter(gate, 10)).GetAwaiter().GetResult()} {Monitor.Wait(gate, 5)} {Monitor.IsEntered(gate)}");

static class Broken { public static readonly int Value; static Broken() => Value = int.Parse("?"); }
sealed class Registry
{
    static int made;
    static Registry? instance;
    [ThreadStatic] static StringBuilder? scratch;
    public static StringBuilder Scratch => scratch ??= new();
    public static Registry Instance { get { if (Volatile.Read(ref instance) is null) Interlocked.CompareExchange(ref instance, new(), null); return instance!; } }
    public bool Number { get; } = Interlocked.Increment(ref made) > 0;
}
