// Delegates. A multicast one has no method of its own, and is a chain that ends in its latest member.
namespace System;

public abstract class Delegate : ICloneable
{
    object target;
    nint method;
    Delegate earlier, latest;

    internal Delegate Earlier() => earlier;
    internal Delegate Latest() => latest ?? this;

    public object Target => Latest().target;
    public bool HasSingleTarget => earlier is null;
    public virtual object Clone() => MemberwiseClone();

    public virtual Delegate[] GetInvocationList()
    {
        int count = 0;
        for (Delegate link = this; link is not null; link = link.earlier) count++;
        var members = new Delegate[count];
        for (Delegate link = this; link is not null; link = link.earlier) members[--count] = link.Latest();
        return members;
    }

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null || b is null) return a ?? b;
        RequireSameType(a, b);
        return Chain(a, b.GetInvocationList());
    }

    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        RequireSameType(source, value);
        ReadOnlySpan<Delegate> all = source.GetInvocationList(), unwanted = value.GetInvocationList();
        for (int start = all.Length - unwanted.Length; start >= 0; start--)
            if (all[start..].StartsWith(unwanted))
                return Chain(Chain(null, all[..start]), all[(start + unwanted.Length)..]);
        return source;
    }

    public static Delegate Combine(Delegate[] all) => Linq.Enumerable.Aggregate(all, (Delegate)null, Combine);
    public static Delegate Combine(ReadOnlySpan<Delegate> all) => Combine(all.ToArray());

    static Delegate Chain(Delegate chain, ReadOnlySpan<Delegate> members)
    {
        foreach (Delegate member in members) chain = chain is null ? member : chain.Then(member);
        return chain;
    }

    Delegate Then(Delegate member)
    {
        var link = (Delegate)member.MemberwiseClone();
        (link.target, link.method, link.earlier, link.latest) = (null, 0, this, member);
        return link;
    }

    static void RequireSameType(Delegate a, Delegate b)
    {
        if (a.GetType() != b.GetType()) throw new ArgumentException("Delegates must be of the same type.");
    }

    public override bool Equals(object other) =>
        other is Delegate d && GetType() == d.GetType() && target == d.target && method == d.method
        && Equals(latest, d.latest) && Equals(earlier, d.earlier);
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(Target);
    public static bool operator ==(Delegate a, Delegate b) => Equals(a, b);
    public static bool operator !=(Delegate a, Delegate b) => !Equals(a, b);
}

public abstract class MulticastDelegate : Delegate
{
    public static bool operator ==(MulticastDelegate a, MulticastDelegate b) => Equals(a, b);
    public static bool operator !=(MulticastDelegate a, MulticastDelegate b) => !Equals(a, b);
}
