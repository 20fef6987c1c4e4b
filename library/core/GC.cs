// The collector and weak references. There is one generation.
namespace System;

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

public static class GC
{
    public static void Collect() => Native.Collect();
    public static void Collect(int generation) => Collect();
    public static void Collect(int generation, GCCollectionMode mode) => Collect();
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect();
    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) => Collect();
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned) => new T[length];
    public static int MaxGeneration => 0;
    public static int GetGeneration(object value) => 0;
    public static void WaitForPendingFinalizers() => Native.WaitForFinalizers();
    public static long GetAllocatedBytesForCurrentThread() => Native.AllocatedBytes();

    // Being passed here is all it takes.
    public static void KeepAlive(object value) { }

    public static long GetTotalMemory(bool collectFirst)
    {
        if (collectFirst) Collect();
        return Native.HeapBytes();
    }

    public static void SuppressFinalize(object obj)
    {
        Require.NotNull(obj);
        Native.SuppressFinalize(obj, true);
    }

    public static void ReRegisterForFinalize(object obj)
    {
        Require.NotNull(obj);
        Native.SuppressFinalize(obj, false);
    }

    // The finalizer thread. Each object gets a frame of its own, so that none holds it afterwards.
    static void RunFinalizers()
    {
        while (true) FinalizeNext();
    }

    static void FinalizeNext() => Native.NextFinalizable().Finalizer();
}

public class WeakReference
{
    readonly int cell;

    public WeakReference(object target) : this(target, false) { }

    public WeakReference(object target, bool trackResurrection)
    {
        cell = Native.NewWeak(this, target, trackResurrection);
        TrackResurrection = trackResurrection;
    }

    public virtual bool TrackResurrection { get; }
    public virtual bool IsAlive => Native.GetWeak(cell) != null;
    public virtual object Target { get => Native.GetWeak(cell); set => Native.SetWeak(cell, value); }
}

public sealed class WeakReference<T> where T : class
{
    readonly int cell;

    public WeakReference(T target) : this(target, false) { }
    public WeakReference(T target, bool trackResurrection) => cell = Native.NewWeak(this, target, trackResurrection);

    public void SetTarget(T target) => Native.SetWeak(cell, target);
    public bool TryGetTarget(out T target) => (target = Unsafe.As<T>(Native.GetWeak(cell))) != null;
}
