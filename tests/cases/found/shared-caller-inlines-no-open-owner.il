// about: Shared generic code on Mono does not inline a method whose owner has an initializer and depends on the type parameters.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'shared-caller-inlines-no-open-owner' {}

.class public Callee`1<T> extends [mscorlib]System.Object {
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Callee initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Work() aggressiveinlining {
    ret
  }
}

.class public Caller`1<T> extends [mscorlib]System.Object {
  .method public static void Work() noinlining {
    ldstr "Caller starts"
    call void [mscorlib]System.Console::WriteLine(string)
    call void class Callee`1<!0>::Work()
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldstr "Main starts"
    call void [mscorlib]System.Console::WriteLine(string)
    call void class Caller`1<string>::Work()
    ret
  }
}
