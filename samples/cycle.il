// Two initializers that read each other. The second to start finds the first still
// running, goes on regardless, and reads a zero.

.class Pricing {
  .field static int32 rate

  .method static void .cctor() {
    ldsfld int32 Tax::percent         // rate = Tax.percent + 7
    ldc.i4.7
    add
    stsfld int32 Pricing::rate
    ret
  }
}

.class Tax {
  .field static int32 percent

  .method static void .cctor() {
    ldsfld int32 Pricing::rate        // percent = Pricing.rate * 2
    ldc.i4.2
    mul
    stsfld int32 Tax::percent
    ret
  }
}

.method static void Main() {
  .entrypoint
  ldsfld int32 Pricing::rate
  call void [mscorlib]System.Console::WriteLine(int32)
  ldsfld int32 Tax::percent
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
