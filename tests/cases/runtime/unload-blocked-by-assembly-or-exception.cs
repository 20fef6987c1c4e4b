// about: An Assembly object, or an exception that one of its methods threw, keeps a loader's types.
// target: net
using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

static class Program
{
    static object held;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Open(bool holdsAssembly)
    {
        var loader = new AssemblyLoadContext(null, isCollectible: true);
        Type type = loader.LoadFromAssemblyPath(Path.Combine(AppContext.BaseDirectory, "Plugin.dll")).GetType("Plugin");
        try { held = holdsAssembly ? type.Assembly : Activator.CreateInstance(type).ToString(); }
        catch (InvalidOperationException error) { held = error; }
        loader.Unload();
        return new WeakReference(type);
    }

    static void Check(WeakReference type)
    {
        for (int i = 0; i < 10; i++) { GC.Collect(); GC.WaitForPendingFinalizers(); }
        Console.WriteLine(type.IsAlive ? "loaded" : "unloaded");
    }

    static void Main()
    {
        Check(Open(true));
        WeakReference type = Open(false);
        Check(type);
        held = null;
        Check(type);
    }
}
