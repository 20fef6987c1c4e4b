// The library that delegation.il and unloading.il load. It has no entry point.

.assembly Plugin {}

.class public Holder {
  .field static string context

  // Says what the static holds, and then sets it.
  .method public instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldstr "context: "
    ldsfld string Holder::context
    dup
    brtrue print
    pop
    ldstr "null"
  print:
    call string [mscorlib]System.String::Concat(string, string)
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "set"
    stsfld string Holder::context
    ret
  }
}
