// An initializer starts a thread and waits for it. The thread needs the type, so it
// waits for the initializer. No runtime breaks this cycle.
// cilvm: --policy coreclr,jvm --show init,threads

.class Cache {
  .method static void .cctor() {
    ldnull
    ldftn void Cache::Fill()
    newobj instance void [mscorlib]System.Threading.ThreadStart::.ctor(object, native int)
    newobj instance void [mscorlib]System.Threading.Thread::.ctor(class [mscorlib]System.Threading.ThreadStart)
    dup
    callvirt instance void [mscorlib]System.Threading.Thread::Start()
    callvirt instance void [mscorlib]System.Threading.Thread::Join()
    ret
  }

  .method static void Fill() {
    ldstr "filling"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.method static void Main() {
  .entrypoint
  call void Cache::Fill()
  ret
}
