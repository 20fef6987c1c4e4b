// A struct lives wherever its holder does. Here it lies inside an array on the heap,
// 8 bytes an element, with no header and no object of its own.
// cilvm: --policy coreclr --show heap

.class sealed Point extends [mscorlib]System.ValueType {
  .field int32 x
  .field int32 y
}

.method static void Main() {
  .entrypoint
  .locals init (valuetype Point[] path)
  ldc.i4.3
  newarr Point
  stloc path
  ldloc path                          // path[1].x = 7, in place
  ldc.i4.1
  ldelema Point
  ldc.i4.7
  stfld int32 Point::x
  ldloc path
  ldc.i4.1
  ldelema Point
  ldfld int32 Point::x
  call void [mscorlib]System.Console::WriteLine(int32)   // makes a string
  ret
}
