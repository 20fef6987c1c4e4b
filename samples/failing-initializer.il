// An initializer gets one chance. Once it has thrown, every use of the type throws
// too: the same exception on .NET, and a different, less helpful one on the JVM.

.class Config {
  .field static int32 port

  .method static void .cctor() {
    ldstr "no port is set"
    newobj instance void [mscorlib]System.InvalidOperationException::.ctor(string)
    throw
  }
}

.method static void Main() {
  .entrypoint
  .try {
    ldsfld int32 Config::port
    pop
    leave again
  } catch [mscorlib]System.Exception {
    pop
    ldstr "caught; trying again"
    call void [mscorlib]System.Console::WriteLine(string)
    leave again
  }
again:
  ldsfld int32 Config::port
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
