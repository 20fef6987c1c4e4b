// A static lasts as long as its class, and a class as long as its loader. Once the
// loader is collected and the class is loaded afresh, the static is null again.
// cilvm: --policy coreclr --show statics,loads

.method static void UsePluginTwice() {
  ldstr "plugins"
  ldc.i4.1                            // collectible
  newobj instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::.ctor(string, bool)
  ldstr "Plugin.dll"
  callvirt instance class [mscorlib]System.Reflection.Assembly
    [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyPath(string)
  dup
  ldstr "Holder"
  callvirt instance object [mscorlib]System.Reflection.Assembly::CreateInstance(string)
  pop
  ldstr "Holder"
  callvirt instance object [mscorlib]System.Reflection.Assembly::CreateInstance(string)
  pop
  ret
}

.method static void Main() {
  .entrypoint
  call void UsePluginTwice()
  call void [mscorlib]System.GC::Collect()
  call void UsePluginTwice()
  ret
}
