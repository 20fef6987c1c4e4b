// A custom loader is asked for an assembly that its parent has too. .NET lets the
// loader answer first, and gets a second Holder with its own statics. The JVM asks the
// parent first, and gets the Holder that is already in use.
// cilvm: --policy coreclr,jvm --show loads

.assembly extern Plugin {}

.class PluginLoader extends [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext {
  .method instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::.ctor()
    ret
  }

  .method family virtual instance class [mscorlib]System.Reflection.Assembly
      Load(class [mscorlib]System.Reflection.AssemblyName name) {
    ldarg.0
    ldstr "Plugin.dll"
    call instance class [mscorlib]System.Reflection.Assembly
      [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyPath(string)
    ret
  }
}

.method static void Main() {
  .entrypoint
  newobj instance void [Plugin]Holder::.ctor()
  pop

  newobj instance void PluginLoader::.ctor()
  ldstr "Plugin"
  newobj instance void [mscorlib]System.Reflection.AssemblyName::.ctor(string)
  callvirt instance class [mscorlib]System.Reflection.Assembly
    [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyName(
      class [mscorlib]System.Reflection.AssemblyName)
  ldstr "Holder"
  callvirt instance object [mscorlib]System.Reflection.Assembly::CreateInstance(string)
  pop
  ret
}
