// One legal program, three orders. Speaker is `beforefieldinit`, as is every C# class
// with no static constructor, so its initializer may run at any time before its field
// is read: before Main, at the static call, or at the read itself.

.class beforefieldinit Speaker {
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
