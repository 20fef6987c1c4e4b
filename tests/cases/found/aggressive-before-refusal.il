// about: Mono triggers the owner of an aggressiveinlining method even if it then gives up inlining the caller.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'aggressive-before-refusal' {}

.class public Inner extends [mscorlib]System.Object {
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Inner initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Work() aggressiveinlining {
    ret
  }
}

.class public Outer extends [mscorlib]System.Object {
  .method public static void Work() {
    call void Inner::Work()
    call void Outer::Refused()
    ret
  }
  .method public static void Refused() noinlining {
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldstr "Main starts"
    call void [mscorlib]System.Console::WriteLine(string)
    call void Outer::Work()
    ret
  }
}
