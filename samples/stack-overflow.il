// Every call takes a frame. IsEven and IsOdd have no base case, so the stack runs out.
// cilvm: --policy coreclr

.method static bool IsEven(int32 n) {
  ldarg n
  ldc.i4.1
  sub
  call bool IsOdd(int32)
  ret
}

.method static bool IsOdd(int32 n) {
  ldarg n
  ldc.i4.1
  sub
  call bool IsEven(int32)
  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 10
  call bool IsEven(int32)
  call void [mscorlib]System.Console::WriteLine(bool)
  ret
}
