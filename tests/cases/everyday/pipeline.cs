// about: A pipeline of channels, retries and timeouts.
// target: net
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

var channel = Channel.CreateBounded<int>(2);
var producer = Task.Run(async () => { for (int i = 1; i <= 5; i++) await channel.Writer.WriteAsync(i); channel.Writer.Complete(); });
await foreach (int job in channel.Reader.ReadAllAsync()) Console.WriteLine($"{job}: {await Retry(attempt => attempt < job % 3 ? throw new System.IO.IOException($"try {attempt}") : Task.FromResult(job * job))}");
await producer;
var answer = new TaskCompletionSource<string>();
using var timer = new Timer(_ => answer.TrySetResult("rang"), null, 10, Timeout.Infinite);
Console.WriteLine(await await Task.WhenAny(answer.Task, Task.Delay(3000).ContinueWith(_ => "late")));

static async Task<T> Retry<T>(Func<int, Task<T>> work)
{
    for (int attempt = 0; ; attempt++)
        try { return await work(attempt); }
        catch (System.IO.IOException e) when (attempt < 3) { Console.WriteLine($"  {e.Message}"); await Task.Delay(TimeSpan.FromMilliseconds(1 << attempt)); }
}
