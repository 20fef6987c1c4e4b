// Statics hold zero, false or null before any code runs. An initializer only
// overwrites them, and a type that nobody uses need never be initialized.

.class Defaults {
  .field static int32 count
  .field static bool enabled
  .field static string name
}

.class Unused {
  .field static int32 answer

  .method static void .cctor() {
    ldc.i4 42
    stsfld int32 Unused::answer
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldsfld int32 Defaults::count
  call void [mscorlib]System.Console::WriteLine(int32)
  ldsfld bool Defaults::enabled
  call void [mscorlib]System.Console::WriteLine(bool)
  ldsfld string Defaults::name
  brtrue done
  ldstr "null"
  call void [mscorlib]System.Console::WriteLine(string)
done:
  ret
}
