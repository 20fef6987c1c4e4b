// about: CoreCLR hoists a store's trigger over struct values too, except over a call whose result needs a temporary.
// runs: coreclr
.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly 'store-hoist-structs' {}

.class public sequential sealed Small extends [mscorlib]System.ValueType {
  .field public int32 a
  .method public static valuetype Small Make() {
    .locals init (valuetype Small made)
    ldstr "Small is made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc made
    ret
  }
}

.class public sequential sealed Double extends [mscorlib]System.ValueType {
  .field public int32 a
  .field public int64 b
  .method public static valuetype Double Make() {
    .locals init (valuetype Double made)
    ldstr "Double is made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc made
    ret
  }
}

.class public sequential sealed Large extends [mscorlib]System.ValueType {
  .field public int32 a
  .field public int64 b
  .field public int64 c
  .method public static valuetype Large Make() {
    .locals init (valuetype Large made)
    ldstr "Large is made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc made
    ret
  }
}

.class public Source extends [mscorlib]System.Object {
  .field public static valuetype Double held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Source initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public OtherSource extends [mscorlib]System.Object {
  .field public static valuetype Double held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "OtherSource initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit InOneRegister extends [mscorlib]System.Object {
  .field public static valuetype Small held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "InOneRegister initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit InTwoRegisters extends [mscorlib]System.Object {
  .field public static valuetype Double held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "InTwoRegisters initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit InMemory extends [mscorlib]System.Object {
  .field public static valuetype Large held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "InMemory initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit Copy extends [mscorlib]System.Object {
  .field public static valuetype Double held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Copy initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit FieldOfResult extends [mscorlib]System.Object {
  .field public static int32 held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "FieldOfResult initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit FieldOfStatic extends [mscorlib]System.Object {
  .field public static int32 held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "FieldOfStatic initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit Unboxed extends [mscorlib]System.Object {
  .field public static int32 held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Unboxed initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public beforefieldinit Length extends [mscorlib]System.Object {
  .field public static int32 held
  .method public specialname rtspecialname static void .cctor() {
    ldstr "Length initializer"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static int32 Number() {
    ldstr "Number is computed"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.1
    ret
  }
  .method public static void Main() {
    .entrypoint
    call valuetype Small Small::Make()
    stsfld valuetype Small InOneRegister::held

    call valuetype Double Double::Make()
    stsfld valuetype Double InTwoRegisters::held

    call valuetype Large Large::Make()
    stsfld valuetype Large InMemory::held

    ldsfld valuetype Double Source::held
    stsfld valuetype Double Copy::held

    call valuetype Small Small::Make()
    ldfld int32 Small::a
    stsfld int32 FieldOfResult::held

    ldsfld valuetype Double OtherSource::held
    ldfld int32 Double::a
    stsfld int32 FieldOfStatic::held

    call int32 Program::Number()
    box [mscorlib]System.Int32
    unbox.any [mscorlib]System.Int32
    stsfld int32 Unboxed::held

    call int32 Program::Number()
    ldstr "text"
    callvirt instance int32 [mscorlib]System.String::get_Length()
    add
    stsfld int32 Length::held
    ret
  }
}
