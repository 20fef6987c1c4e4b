// Prints 10,000 lines of markup.
.method static void Main() {
  .entrypoint
  .locals init (int32 i)
next:
  ldstr "</script><img alt='markup'>"
  call void [mscorlib]System.Console::WriteLine(string)
  ldloc i
  ldc.i4.1
  add
  dup
  stloc i
  ldc.i4 10000
  blt next
  ret
}
