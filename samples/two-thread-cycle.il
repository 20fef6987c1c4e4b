// Two threads enter a cycle of initializers from opposite ends. .NET sees the cycle and
// lets one thread read an unfinished type; the JVM deadlocks.
// cilvm: --policy coreclr,jvm --show init,statics,threads

.class Left {
  .field static int32 size

  .method static void .cctor() {
    ldc.i4 10                         // give the other thread time to enter Right
    call void [mscorlib]System.Threading.Thread::Sleep(int32)
    ldsfld int32 Right::size
    ldc.i4.1
    add
    stsfld int32 Left::size
    ret
  }
}

.class Right {
  .field static int32 size

  .method static void .cctor() {
    ldsfld int32 Left::size
    ldc.i4.1
    add
    stsfld int32 Right::size
    ret
  }
}

.method static void Worker() {
  ldsfld int32 Right::size
  pop
  ret
}

.method static void Main() {
  .entrypoint
  ldnull
  ldftn void Worker()
  newobj instance void [mscorlib]System.Threading.ThreadStart::.ctor(object, native int)
  newobj instance void [mscorlib]System.Threading.Thread::.ctor(class [mscorlib]System.Threading.ThreadStart)
  dup
  callvirt instance void [mscorlib]System.Threading.Thread::Start()
  ldsfld int32 Left::size
  call void [mscorlib]System.Console::WriteLine(int32)
  callvirt instance void [mscorlib]System.Threading.Thread::Join()
  ret
}
