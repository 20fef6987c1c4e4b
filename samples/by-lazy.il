// Kotlin's `by lazy`: the first read runs the method, and later reads reuse its result.
// cilvm: --policy jvm

.class Report {
  .field static lazy(Render) string text

  .method static string Render() {
    ldstr "rendering"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "42 pages"
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldstr "Main starts"
  call void [mscorlib]System.Console::WriteLine(string)
  ldsfld string Report::text
  call void [mscorlib]System.Console::WriteLine(string)
  ldsfld string Report::text
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
