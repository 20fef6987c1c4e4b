// One thread holds a lock and needs Registry; the other is initializing Registry and
// needs the lock. Only an unlucky switch of threads deadlocks, and `explore` finds it.
// cilvm: --policy coreclr --show init,threads

.class Shared {
  .field static object gate
}

.class Registry {
  .method static void .cctor() {
    ldsfld object Shared::gate
    call void [mscorlib]System.Threading.Monitor::Enter(object)
    ldsfld object Shared::gate
    call void [mscorlib]System.Threading.Monitor::Exit(object)
    ret
  }

  .method static void Use() {
    ret
  }
}

.method static void Worker() {
  call void Registry::Use()
  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void [mscorlib]System.Object::.ctor()
  stsfld object Shared::gate
  ldnull
  ldftn void Worker()
  newobj instance void [mscorlib]System.Threading.ThreadStart::.ctor(object, native int)
  newobj instance void [mscorlib]System.Threading.Thread::.ctor(class [mscorlib]System.Threading.ThreadStart)
  dup
  callvirt instance void [mscorlib]System.Threading.Thread::Start()

  ldsfld object Shared::gate
  call void [mscorlib]System.Threading.Monitor::Enter(object)
  call void Registry::Use()
  ldsfld object Shared::gate
  call void [mscorlib]System.Threading.Monitor::Exit(object)

  callvirt instance void [mscorlib]System.Threading.Thread::Join()
  ldstr "finished"
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
