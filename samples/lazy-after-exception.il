// Connect fails the first time only. A `lazy` field tries again at its next read;
// System.Lazy<T> keeps the exception for ever.
// cilvm: --policy coreclr

.class Db {
  .field static bool isUp
  .field static lazy(Connect) string connection

  .method static string Connect() {
    ldsfld bool Db::isUp
    brtrue up
    ldc.i4.1
    stsfld bool Db::isUp
    ldstr "not up yet"
    newobj instance void [mscorlib]System.Exception::.ctor(string)
    throw
  up:
    ldstr "connected"
    ret
  }
}

.method static void ReadField() {
  .try {
    ldsfld string Db::connection
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  } catch [mscorlib]System.Exception {
    callvirt instance string [mscorlib]System.Exception::get_Message()
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void ReadLazy(class [mscorlib]System.Lazy`1<string> holder) {
  .try {
    ldarg holder
    callvirt instance !0 class [mscorlib]System.Lazy`1<string>::get_Value()
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  } catch [mscorlib]System.Exception {
    callvirt instance string [mscorlib]System.Exception::get_Message()
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void Main() {
  .entrypoint
  call void ReadField()
  call void ReadField()

  ldc.i4.0
  stsfld bool Db::isUp
  ldnull
  ldftn string Db::Connect()
  newobj instance void class [mscorlib]System.Func`1<string>::.ctor(object, native int)
  newobj instance void class [mscorlib]System.Lazy`1<string>::.ctor(class [mscorlib]System.Func`1<!0>)
  dup
  call void ReadLazy(class [mscorlib]System.Lazy`1<string>)
  call void ReadLazy(class [mscorlib]System.Lazy`1<string>)
  ret
}
