// Assemblies and their names. A name is only the simple name.
namespace System.Reflection;

using Runtime.Loader;

public sealed class Assembly
{
    internal readonly int Id;
    internal readonly AssemblyLoadContext Context;

    internal Assembly(int id, AssemblyLoadContext context) => (Id, Context) = (id, context);
    internal static Assembly FromId(int id) => (Native.ContextOf(id) ?? AssemblyLoadContext.Default).Adopt(id);

    public static Assembly Load(string name) => Load(new AssemblyName(name));
    public static Assembly Load(AssemblyName name) => AssemblyLoadContext.Default.LoadFromAssemblyName(name);
    public static Assembly LoadFrom(string path) => AssemblyLoadContext.Default.LoadFromAssemblyPath(path);

    public bool IsCollectible => Context.IsCollectible;
    public AssemblyName GetName() => new(Native.AssemblyName(Id));
    public string FullName => GetName().FullName;
    public override string ToString() => FullName;
    public Type GetType(string name) => GetType(name, false);
    public object CreateInstance(string name) => GetType(name) is { } type ? Activator.CreateInstance(type) : null;

    public Type GetType(string name, bool throwOnError)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return Native.FindType(Id, name)
            ?? (throwOnError ? throw new TypeLoadException($"Could not resolve type '{name}' in assembly '{FullName}'.") : null);
    }

    public static bool operator ==(Assembly a, Assembly b) => (object)a == (object)b;
    public static bool operator !=(Assembly a, Assembly b) => (object)a != (object)b;
}

public sealed class AssemblyName
{
    public AssemblyName() { }

    public AssemblyName(string assemblyName)
    {
        ArgumentException.ThrowIfNullOrEmpty(assemblyName);
        Name = assemblyName.Split(',')[0].Trim();
    }

    public string Name { get; set; }
    public string FullName => Name;
    public override string ToString() => FullName;
}
