// Orders keeps whichever logger is current when it is initialized. .NET and Mono do that
// after the logger is configured, but `beforefieldinit` allows it sooner. No run on
// those runtimes shows the bug; `explore` finds it.
// cilvm: --policy coreclr,mono,mono-interp

.class Log {
  .field static string target
}

.class beforefieldinit Orders {
  .field static string log

  .method static void .cctor() {
    ldsfld string Log::target
    stsfld string Orders::log
    ret
  }

  .method static void Place() noinlining {
    ldstr "order logged to: "
    ldsfld string Orders::log
    call string [mscorlib]System.String::Concat(string, string)
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldstr "orders.log"
  stsfld string Log::target
  call void Orders::Place()
  ret
}
