// What the VM, and the accessors that it writes for `lateinit` and `lazy` fields, call in the library.
namespace Cilvm;

using System;

static class Support
{
    // For the report of an unhandled exception: its message, and then each inner one's.
    static string[] Messages(object thrown)
    {
        if (thrown is not Exception) return new[] { thrown.ToString() };
        var messages = new List<string>();
        for (var link = (Exception)thrown; link != null; link = (object)link.InnerException as Exception) messages.Add(link.Message);
        return messages.ToArray();
    }
}

static class Delayed
{
    static Exception Uninitialized(string name)
    {
        Native.NoteDelayed(0);
        return new UninitializedPropertyAccessException($"lateinit property {name} has not been initialized");
    }

    static void Attempt(ref int attempts) => Native.NoteDelayed(++attempts);

    static object LockOf(ref object place) => place ??= new LazyLock(Native.DelayedField());
}

// A lazy field's own lock, which reports call by the field's name.
sealed class LazyLock(string name)
{
    internal readonly string name = name;
}
