// The JVM initializes a superclass before its subclass. .NET initializes each type at
// its own first use, so here the subclass comes first.
// cilvm: --policy coreclr,jvm

.class Animal {
  .method static void .cctor() {
    ldstr "Animal"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }

  .method instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
}

.class Dog extends Animal {
  .method static void .cctor() {
    ldstr "Dog"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }

  .method instance void .ctor() {
    ldarg.0
    call instance void Animal::.ctor()
    ret
  }
}

.method static void Main() {
  .entrypoint
  newobj instance void Dog::.ctor()
  pop
  ret
}
