// about: Mono does not inline an aggressiveinlining method that calls a constructor which it cannot inline.
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'aggressive-keeps-no-constructor' {}

.class public beforefieldinit Relaxed extends [mscorlib]System.Object {
  .field public static int32 number
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Relaxed initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public Maker extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() noinlining {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
  .method public static void Work() aggressiveinlining {
    ldstr "Work starts"
    call void [mscorlib]System.Console::WriteLine(string)
    newobj instance void Maker::.ctor()
    pop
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
    call void Maker::Work()
    ret
  }
}
