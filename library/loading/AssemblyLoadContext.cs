// Loaders, and the order in which they are asked for an assembly.
namespace System.Runtime.Loader;

using IO;

public class AssemblyLoadContext
{
    enum Step { Own, Load, Default }

    readonly int loader;
    readonly List<Assembly> assemblies = new();
    // The files whose references are being resolved, so that a cycle among them ends.
    readonly List<string> opening = new();
    bool unloading;

    protected AssemblyLoadContext() : this(null, false) { }
    protected AssemblyLoadContext(bool isCollectible) : this(null, isCollectible) { }
    AssemblyLoadContext(string name) => Name = name;

    public AssemblyLoadContext(string name, bool isCollectible) : this(name)
    {
        IsCollectible = isCollectible || Native.UnloadsUnreachable();
        loader = Native.NewLoader(this, IsCollectible);
    }

    public static AssemblyLoadContext Default => field ??= new("Default");
    public static AssemblyLoadContext GetLoadContext(Assembly assembly) => assembly.Context;
    public string Name { get; }
    public bool IsCollectible { get; }
    public IEnumerable<Assembly> Assemblies => assemblies.ToArray();
    public event Func<AssemblyLoadContext, AssemblyName, Assembly> Resolving;
    public event Action<AssemblyLoadContext> Unloading;

    protected virtual Assembly Load(AssemblyName name) => null;

    public Assembly LoadFromAssemblyName(AssemblyName assemblyName)
    {
        Require.NotNull(assemblyName);
        return Resolve(assemblyName) ?? throw new FileNotFoundException(
            $"Could not load file or assembly '{assemblyName.Name}, Culture=neutral, PublicKeyToken=null'. The system cannot find the file specified.\n");
    }

    public Assembly LoadFromAssemblyPath(string assemblyPath)
    {
        Require.NotNull(assemblyPath);
        if (unloading) Throw.Invalid("AssemblyLoadContext is unloading or was already unloaded.");
        string[] names = Native.References(assemblyPath);
        opening.Add(assemblyPath);
        try
        {
            Assembly[] references = Array.ConvertAll(names, ResolveReference);
            return Adopt(Native.DefineAssembly(loader, assemblyPath, Array.ConvertAll(references, found => found?.Id ?? -1)));
        }
        finally
        {
            opening.Remove(assemblyPath);
        }
    }

    // A missing reference is an error only for code that uses it.
    Assembly ResolveReference(string name)
    {
        if (opening.Exists(path => Path.GetFileNameWithoutExtension(path) == name)) return null;
        try
        {
            return Resolve(new(name));
        }
        catch (FileNotFoundException)
        {
            return null;
        }
    }

    Assembly Resolve(AssemblyName name) =>
        Ask(Step.Own, name)
        ?? (loader == 0 ? null
            : Native.ParentFirst() ? Ask(Step.Default, name) ?? Ask(Step.Load, name)
            : Ask(Step.Load, name) ?? Ask(Step.Default, name))
        ?? Resolving?.Invoke(this, name);

    Assembly Ask(Step step, AssemblyName name)
    {
        Native.LoaderAsked(loader, name.Name, (int)step);
        if (step == Step.Load) return Load(name);
        int found = Native.FindAssembly(step == Step.Own ? loader : 0, name.Name);
        return found < 0 ? null : Assembly.FromId(found);
    }

    // The one object for an assembly of this loader.
    internal Assembly Adopt(int id)
    {
        foreach (Assembly known in assemblies)
            if (known.Id == id) return known;
        var assembly = new Assembly(id, this);
        // An Assembly keeps its types, which a context that is unloading must not.
        if (!unloading) assemblies.Add(assembly);
        return assembly;
    }

    public void Unload()
    {
        if (Native.UnloadsUnreachable() || unloading) return;
        if (!IsCollectible) Throw.Invalid("Cannot unload non-collectible AssemblyLoadContext.");
        unloading = true;
        Unloading?.Invoke(this);
        assemblies.Clear();
        Native.RequestUnload(loader);
    }
}
