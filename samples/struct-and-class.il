// Passing a struct copies its fields. Passing an object copies only the reference.
// cilvm: --policy coreclr --show calls

.class sealed Point extends [mscorlib]System.ValueType {
  .field int32 x
}

.class Marker {
  .field int32 x
  .method instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
}

.method static void Move(valuetype Point point, class Marker marker) {
  ldarga point
  ldc.i4.7
  stfld int32 Point::x
  ldarg marker
  ldc.i4.7
  stfld int32 Marker::x
  ret
}

.method static void Main() {
  .entrypoint
  .locals init (valuetype Point point, class Marker marker)
  newobj instance void Marker::.ctor()
  stloc marker
  ldloc point
  ldloc marker
  call void Move(valuetype Point, class Marker)
  ldloca point
  ldfld int32 Point::x
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc marker
  ldfld int32 Marker::x
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
