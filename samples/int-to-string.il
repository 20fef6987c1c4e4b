// `number.ToString()` does not box: Int32 has the method itself, so it is called on
// the variable's address. The only allocation is the string.
// cilvm: --policy coreclr --show heap

.method static void Main() {
  .entrypoint
  .locals init (int32 number)
  ldc.i4 12345
  stloc number
  ldloca number
  call instance string [mscorlib]System.Int32::ToString()
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
