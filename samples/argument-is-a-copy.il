// An argument belongs to its frame. A callee that assigns to it changes its own copy;
// to change the caller's variable, it needs the address.
// cilvm: --policy coreclr --show calls

.method static void Double(int32 n) {
  ldarg n
  ldc.i4.2
  mul
  starg n
  ret
}

.method static void DoubleInPlace(int32& n) {
  ldarg n
  ldarg n
  ldind.i4
  ldc.i4.2
  mul
  stind.i4
  ret
}

.method static void Main() {
  .entrypoint
  .locals init (int32 number)
  ldc.i4.5
  stloc number
  ldloc number
  call void Double(int32)
  ldloc number
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloca number
  call void DoubleInPlace(int32&)
  ldloc number
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
