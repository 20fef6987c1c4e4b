// C# puts field initializers at the top of the `.cctor`. So a singleton's instance
// constructor runs before the static constructor's body, and sees its work undone.

.class Service {
  .field static class Service current
  .field static int32 retries

  .method static void .cctor() {
    newobj instance void Service::.ctor()     // static Service current = new();
    stsfld class Service Service::current
    ldc.i4.3                                  // static Service() { retries = 3; }
    stsfld int32 Service::retries
    ret
  }

  .method instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldsfld int32 Service::retries
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldsfld int32 Service::retries
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
