// about: Shared generic code on Mono triggers a shared callee's owner before preparing the callee, even when it names the instantiation outright.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'shared-caller-closed-callee' {}

.class public beforefieldinit Relaxed extends [mscorlib]System.Object {
  .field public static int32 number
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Relaxed initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public Box`1<T> extends [mscorlib]System.Object {
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Box initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void First() noinlining {
    call void class Box`1<object>::Second()
    ret
  }
  .method public static void Second() noinlining {
    ldsfld int32 Relaxed::number
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldstr "Main starts"
    call void [mscorlib]System.Console::WriteLine(string)
    call void class Box`1<string>::First()
    ret
  }
}
