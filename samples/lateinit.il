// Kotlin's `lateinit`: reading the field before it is assigned throws, instead of
// giving null. `issinit` asks without throwing.
// cilvm: --policy jvm

.class Screen {
  .field static lateinit string title
}

.method static void Main() {
  .entrypoint
  issinit string Screen::title
  call void [mscorlib]System.Console::WriteLine(bool)
  .try {
    ldsfld string Screen::title
    pop
    leave assign
  } catch [cilvm]Cilvm.UninitializedPropertyAccessException {
    callvirt instance string [mscorlib]System.Exception::get_Message()
    call void [mscorlib]System.Console::WriteLine(string)
    leave assign
  }
assign:
  ldstr "Home"
  stsfld string Screen::title
  ldsfld string Screen::title
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
