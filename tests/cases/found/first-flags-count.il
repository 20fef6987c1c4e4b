// about: A class that is declared twice has the flags of its first declaration.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'first-flags-count' {}

.class public Precise extends [mscorlib]System.Object {}
.class public beforefieldinit Precise extends [mscorlib]System.Object {
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Precise initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Touch() {
    ret
  }
}

.class public beforefieldinit Relaxed extends [mscorlib]System.Object {}
.class public Relaxed extends [mscorlib]System.Object {
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Relaxed initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Touch() {
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    call void Precise::Touch()
    call void Relaxed::Touch()
    ret
  }
}
