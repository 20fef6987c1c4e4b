// A box is a new object that holds a copy: 24 bytes for 4 bytes of data, or 12 with
// `--pointer-size 4`. Changing the variable afterwards does not change the box.
// cilvm: --policy coreclr --show heap

.method static void Main() {
  .entrypoint
  .locals init (int32 number, object boxed)
  ldc.i4 42
  stloc number
  ldloc number
  box int32
  stloc boxed
  ldc.i4.0
  stloc number
  ldloc boxed
  unbox.any int32
  call void [mscorlib]System.Console::WriteLine(int32)   // makes a string
  ret
}
