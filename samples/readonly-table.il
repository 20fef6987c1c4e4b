// `static readonly int[] squares = ...` is an `initonly` field and a `.cctor` that
// fills it. The initializer runs once, however often the table is read.

.class beforefieldinit Table {
  .field static initonly int32[] squares

  .method static void .cctor() {
    .locals init (int32 i)
    ldc.i4.4
    newarr int32
    stsfld int32[] Table::squares
  next:
    ldsfld int32[] Table::squares     // squares[i] = i * i
    ldloc i
    ldloc i
    ldloc i
    mul
    stelem.i4
    ldloc i                           // while (++i < 4)
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4.4
    blt next
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldsfld int32[] Table::squares
  ldc.i4.2
  ldelem.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ldsfld int32[] Table::squares
  ldc.i4.3
  ldelem.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
