// about: Against a native int, clt.un extends the sign of an int32, but blt.un and bne.un extend it with zeros.
// runs: coreclr
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'int32-against-native-int' {}

.class public Compare extends [mscorlib]System.Object {
  .method public static bool CltUn(native int, int32) noinlining {
    ldarg.0
    ldarg.1
    clt.un
    ret
  }
  .method public static bool BltUn(native int, int32) noinlining {
    ldarg.0
    ldarg.1
    blt.un Taken
    ldc.i4.0
    ret
    Taken:
    ldc.i4.1
    ret
  }
  .method public static bool BneUn(native int, int32) noinlining {
    ldarg.0
    ldarg.1
    bne.un Taken
    ldc.i4.0
    ret
    Taken:
    ldc.i4.1
    ret
  }
  .method public static bool Beq(native int, int32) noinlining {
    ldarg.0
    ldarg.1
    beq Taken
    ldc.i4.0
    ret
    Taken:
    ldc.i4.1
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    ldstr "Main starts"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i8 -2
    conv.i
    ldc.i4.m1
    call bool Compare::CltUn(native int, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.i8 -2
    conv.i
    ldc.i4.m1
    call bool Compare::BltUn(native int, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.i8 -1
    conv.i
    ldc.i4.m1
    call bool Compare::BneUn(native int, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldc.i8 -1
    conv.i
    ldc.i4.m1
    call bool Compare::Beq(native int, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ret
  }
}
