// An ArrayList holds objects, so each integer needs a box. A List<int32> holds the
// integers themselves.
// cilvm: --policy coreclr --show heap

.method static void Untyped() {
  newobj instance void [mscorlib]System.Collections.ArrayList::.ctor()
  dup
  ldc.i4.1
  box int32
  callvirt instance int32 [mscorlib]System.Collections.ArrayList::Add(object)
  pop
  ldc.i4.2
  box int32
  callvirt instance int32 [mscorlib]System.Collections.ArrayList::Add(object)
  pop
  ret
}

.method static void Typed() {
  newobj instance void class [mscorlib]System.Collections.Generic.List`1<int32>::.ctor()
  dup
  ldc.i4.1
  callvirt instance void class [mscorlib]System.Collections.Generic.List`1<int32>::Add(!0)
  ldc.i4.2
  callvirt instance void class [mscorlib]System.Collections.Generic.List`1<int32>::Add(!0)
  ret
}

.method static void Main() {
  .entrypoint
  call void Untyped()
  call void Typed()
  ret
}
