// Each instantiation of a generic type has its own statics and its own initialization.

.class Counter`1<T> {
  .field static int32 count

  .method static void .cctor() {
    ldc.i4 100
    stsfld int32 class Counter`1<!T>::count
    ret
  }

  .method static void Next() {
    ldsfld int32 class Counter`1<!T>::count
    ldc.i4.1
    add
    dup
    stsfld int32 class Counter`1<!T>::count
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.method static void Main() {
  .entrypoint
  call void class Counter`1<int32>::Next()
  call void class Counter`1<int32>::Next()
  call void class Counter`1<string>::Next()
  ret
}
