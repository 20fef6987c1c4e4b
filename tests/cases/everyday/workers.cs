// about: A bounded buffer, locks, thread statics and tasks.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

var buffer = new Buffer<int>(2);
var gate = new Lock();
long total = 0;
int taken = 0;
using var finished = new CountdownEvent(3);
var consumers = Enumerable.Range(1, 3).Select(n => new Thread(() =>
{
    for (int item; (item = buffer.Take()) >= 0; Interlocked.Increment(ref taken))
        lock (gate) total += item;
    Local.Depth = n;
    finished.Signal();
}) { Name = $"consumer {n}", IsBackground = true }).ToList();
consumers.ForEach(thread => thread.Start());
foreach (int item in (int[])[.. Enumerable.Range(1, 100), -1, -1, -1]) buffer.Put(item);
finished.Wait();
consumers.ForEach(thread => thread.Join());
Console.WriteLine($"{taken} items, total {total}, depth {Local.Depth}, {consumers[0].Name} is {consumers[0].ThreadState}");

int made = 0;
var shared = new Lazy<string>(() => $"made {Interlocked.Increment(ref made)}", LazyThreadSafetyMode.ExecutionAndPublication);
Console.WriteLine(string.Join(", ", Task.WhenAll(Enumerable.Range(0, 3).Select(_ => Task.Run(() => shared.Value))).Result));
var failing = Task.Run(int () => throw new TimeoutException("too slow"));
try { failing.Wait(); }
catch (AggregateException e) { Console.WriteLine($"{e.Message} {failing.Status}"); }
using AutoResetEvent never = new(false), soon = new(false);
ThreadPool.QueueUserWorkItem(_ => soon.Set());
Console.WriteLine($"{WaitHandle.WaitAny([never, soon])} {never.WaitOne(10)}");

static class Local { [ThreadStatic] public static int Depth; }

sealed class Buffer<T>(int capacity)
{
    readonly Queue<T> items = new();

    public void Put(T item)
    {
        lock (items)
        {
            while (items.Count == capacity) Monitor.Wait(items);
            items.Enqueue(item);
            Monitor.PulseAll(items);
        }
    }

    public T Take()
    {
        lock (items)
        {
            while (items.Count == 0) Monitor.Wait(items);
            Monitor.PulseAll(items);
            return items.Dequeue();
        }
    }
}
