// about: Mono never looks inside a callee whose owner is uninitialized, so an aggressiveinlining call in there triggers nothing early.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'aggressive-behind-unready-owner' {}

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
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Outer initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Work() {
    call void Inner::Work()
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
