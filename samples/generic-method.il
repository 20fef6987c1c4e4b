// A method that takes `object` needs a box. A generic one is compiled for the value
// type itself, and needs none.
// cilvm: --policy coreclr --show calls,heap

.class Echo {
  .method static object Untyped(object item) {
    ldarg item
    ret
  }

  .method static !!T Typed<T>(!!T item) {
    ldarg item
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldc.i4.7
  box int32
  call object Echo::Untyped(object)
  unbox.any int32
  pop
  ldc.i4.7
  call !!0 Echo::Typed<int32>(!!0)
  call void [mscorlib]System.Console::WriteLine(int32)   // makes a string
  ret
}
