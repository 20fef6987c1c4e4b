// three-orders.il without `beforefieldinit`, which is all that an empty static
// constructor changes in C#. Now the initializer runs exactly at the type's first use.

.class Speaker {
  .field static string motto

  .method static void .cctor() {
    ldstr "initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "motto read"
    stsfld string Speaker::motto
    ret
  }

  .method static void Greet() {
    ldstr "static call"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldstr "Main starts"
  call void [mscorlib]System.Console::WriteLine(string)
  call void Speaker::Greet()
  ldstr "after the call"
  call void [mscorlib]System.Console::WriteLine(string)
  ldsfld string Speaker::motto
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
