
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.Numerics
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly primes
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module primes.exe
// MVID: {426CC0C8-9F1F-4B76-8AC6-A952E9442F3E}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> '<>9__0_1'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_2'
    .field public static [System.Runtime]System.Func`3<uint64,int32,uint64> '<>9__0_3'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance [System.Runtime.Numerics]System.Numerics.BigInteger 
            '<<Main>$>b__0_1'([System.Runtime.Numerics]System.Numerics.BigInteger a,
                              int32 p) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
      IL_0007:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_2'(int32 p) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   64
      IL_0003:  clt
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance uint64 
            '<<Main>$>b__0_3'(uint64 m,
                              int32 p) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i8
      IL_0003:  ldarg.2
      IL_0004:  ldc.i4.s   63
      IL_0006:  and
      IL_0007:  shl
      IL_0008:  or
      IL_0009:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Collections]System.Collections.BitArray composite
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0'(int32 n) cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.BitArray Program/'<>c__DisplayClass0_0'::composite
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance bool [System.Collections]System.Collections.BitArray::get_Item(int32)
      IL_000c:  ldc.i4.0
      IL_000d:  ceq
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       940 (0x3ac)
    .maxstack  4
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             int32[] V_1,
             [System.Runtime.Numerics]System.Numerics.BigInteger V_2,
             uint64 V_3,
             int64 V_4,
             int64 V_5,
             int32 V_6,
             int32 V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_12)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4     0xc8
    IL_000c:  newobj     instance void [System.Collections]System.Collections.BitArray::.ctor(int32)
    IL_0011:  stfld      [System.Collections]System.Collections.BitArray Program/'<>c__DisplayClass0_0'::composite
    IL_0016:  ldc.i4.2
    IL_0017:  stloc.s    V_6
    IL_0019:  br.s       IL_004e

    IL_001b:  ldloc.s    V_6
    IL_001d:  ldloc.s    V_6
    IL_001f:  mul
    IL_0020:  stloc.s    V_7
    IL_0022:  br.s       IL_0039

    IL_0024:  ldloc.0
    IL_0025:  ldfld      [System.Collections]System.Collections.BitArray Program/'<>c__DisplayClass0_0'::composite
    IL_002a:  ldloc.s    V_7
    IL_002c:  ldc.i4.1
    IL_002d:  callvirt   instance void [System.Collections]System.Collections.BitArray::set_Item(int32,
                                                                                                 bool)
    IL_0032:  ldloc.s    V_7
    IL_0034:  ldloc.s    V_6
    IL_0036:  add
    IL_0037:  stloc.s    V_7
    IL_0039:  ldloc.s    V_7
    IL_003b:  ldloc.0
    IL_003c:  ldfld      [System.Collections]System.Collections.BitArray Program/'<>c__DisplayClass0_0'::composite
    IL_0041:  callvirt   instance int32 [System.Collections]System.Collections.BitArray::get_Length()
    IL_0046:  blt.s      IL_0024

    IL_0048:  ldloc.s    V_6
    IL_004a:  ldc.i4.1
    IL_004b:  add
    IL_004c:  stloc.s    V_6
    IL_004e:  ldloc.s    V_6
    IL_0050:  ldloc.s    V_6
    IL_0052:  mul
    IL_0053:  ldloc.0
    IL_0054:  ldfld      [System.Collections]System.Collections.BitArray Program/'<>c__DisplayClass0_0'::composite
    IL_0059:  callvirt   instance int32 [System.Collections]System.Collections.BitArray::get_Length()
    IL_005e:  blt.s      IL_001b

    IL_0060:  ldc.i4.2
    IL_0061:  ldc.i4     0xc6
    IL_0066:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_006b:  ldloc.0
    IL_006c:  ldftn      instance bool Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'(int32)
    IL_0072:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_0077:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Func`2<!!0,bool>)
    IL_007c:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0081:  stloc.1
    IL_0082:  ldloc.1
    IL_0083:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_0088:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_1'
    IL_008d:  dup
    IL_008e:  brtrue.s   IL_00a7

    IL_0090:  pop
    IL_0091:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0096:  ldftn      instance [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c'::'<<Main>$>b__0_1'([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                       int32)
    IL_009c:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(object,
                                                                                                                                                                                           native int)
    IL_00a1:  dup
    IL_00a2:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_1'
    IL_00a7:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<int32,[System.Runtime.Numerics]System.Numerics.BigInteger>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                       !!1,
                                                                                                                                       [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_00ac:  stloc.2
    IL_00ad:  ldloca.s   V_8
    IL_00af:  ldc.i4.s   26
    IL_00b1:  ldc.i4.3
    IL_00b2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00b7:  ldloca.s   V_8
    IL_00b9:  ldloc.1
    IL_00ba:  ldlen
    IL_00bb:  conv.i4
    IL_00bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00c1:  ldloca.s   V_8
    IL_00c3:  ldstr      " primes, product "
    IL_00c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00cd:  ldloca.s   V_8
    IL_00cf:  ldloc.2
    IL_00d0:  ldstr      "E5"
    IL_00d5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_00da:  ldloca.s   V_8
    IL_00dc:  ldstr      ", "
    IL_00e1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e6:  ldloca.s   V_8
    IL_00e8:  ldloca.s   V_2
    IL_00ea:  constrained. [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_00f0:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_00f5:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_00fa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00ff:  ldloca.s   V_8
    IL_0101:  ldstr      " digits"
    IL_0106:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_010b:  ldloca.s   V_8
    IL_010d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0112:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0117:  ldloca.s   V_9
    IL_0119:  ldc.i4.3
    IL_011a:  ldc.i4.4
    IL_011b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0120:  ldloca.s   V_9
    IL_0122:  ldloc.2
    IL_0123:  ldc.i4.s   10
    IL_0125:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_012a:  ldc.i4.s   60
    IL_012c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Pow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                      int32)
    IL_0131:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0136:  ldstr      "N0"
    IL_013b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0140:  ldloca.s   V_9
    IL_0142:  ldstr      " "
    IL_0147:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_014c:  ldloca.s   V_9
    IL_014e:  ldloc.2
    IL_014f:  ldc.i4.m1
    IL_0150:  conv.i8
    IL_0151:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint64)
    IL_0156:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Modulus([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                             [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_015b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0160:  ldloca.s   V_9
    IL_0162:  ldstr      " "
    IL_0167:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_016c:  ldloca.s   V_9
    IL_016e:  ldloc.2
    IL_016f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_UnaryNegation([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0174:  ldc.i4     0xfa
    IL_0179:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_RightShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                int32)
    IL_017e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0183:  ldloca.s   V_9
    IL_0185:  ldstr      " "
    IL_018a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_018f:  ldloca.s   V_9
    IL_0191:  ldloc.2
    IL_0192:  ldc.i4     0xffffcfc7
    IL_0197:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_019c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_ExclusiveOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_01a1:  ldc.i4     0xffff
    IL_01a6:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_01ab:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseAnd([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_01b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_01b5:  ldloca.s   V_9
    IL_01b7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01bc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01c1:  ldc.i4.3
    IL_01c2:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_01c7:  ldloc.2
    IL_01c8:  ldstr      "170141183460469231731687303715884105727"
    IL_01cd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string)
    IL_01d2:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::ModPow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_01d7:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_01dc:  call       void [System.Console]System.Console::WriteLine(object)
    IL_01e1:  ldloca.s   V_10
    IL_01e3:  ldc.i4.2
    IL_01e4:  ldc.i4.3
    IL_01e5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01ea:  ldloca.s   V_10
    IL_01ec:  ldloc.2
    IL_01ed:  ldc.i8     0x10000000000
    IL_01f6:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_01fb:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::GreatestCommonDivisor([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                        [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0200:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0205:  ldloca.s   V_10
    IL_0207:  ldstr      " "
    IL_020c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0211:  ldloca.s   V_10
    IL_0213:  ldloc.2
    IL_0214:  call       float64 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0219:  conv.r8
    IL_021a:  ldstr      "G4"
    IL_021f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                  string)
    IL_0224:  ldloca.s   V_10
    IL_0226:  ldstr      " "
    IL_022b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0230:  ldloca.s   V_10
    IL_0232:  ldloc.1
    IL_0233:  ldc.i4.s   100
    IL_0235:  call       int32 [System.Runtime]System.Array::BinarySearch<int32>(!!0[],
                                                                                 !!0)
    IL_023a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_023f:  ldloca.s   V_10
    IL_0241:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0246:  call       void [System.Console]System.Console::WriteLine(string)
    IL_024b:  ldloc.1
    IL_024c:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_2'
    IL_0251:  dup
    IL_0252:  brtrue.s   IL_026b

    IL_0254:  pop
    IL_0255:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_025a:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_2'(int32)
    IL_0260:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_0265:  dup
    IL_0266:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_2'
    IL_026b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::TakeWhile<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             [System.Runtime]System.Func`2<!!0,bool>)
    IL_0270:  ldc.i4.0
    IL_0271:  conv.i8
    IL_0272:  ldsfld     [System.Runtime]System.Func`3<uint64,int32,uint64> Program/'<>c'::'<>9__0_3'
    IL_0277:  dup
    IL_0278:  brtrue.s   IL_0291

    IL_027a:  pop
    IL_027b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0280:  ldftn      instance uint64 Program/'<>c'::'<<Main>$>b__0_3'(uint64,
                                                                          int32)
    IL_0286:  newobj     instance void [System.Runtime]System.Func`3<uint64,int32,uint64>::.ctor(object,
                                                                                                 native int)
    IL_028b:  dup
    IL_028c:  stsfld     [System.Runtime]System.Func`3<uint64,int32,uint64> Program/'<>c'::'<>9__0_3'
    IL_0291:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<int32,uint64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                          !!1,
                                                                                          [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_0296:  stloc.3
    IL_0297:  ldloca.s   V_11
    IL_0299:  ldc.i4.4
    IL_029a:  ldc.i4.5
    IL_029b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02a0:  ldloca.s   V_11
    IL_02a2:  ldloc.3
    IL_02a3:  ldstr      "X16"
    IL_02a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint64>(!!0,
                                                                                                                                                 string)
    IL_02ad:  ldloca.s   V_11
    IL_02af:  ldstr      " "
    IL_02b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02b9:  ldloca.s   V_11
    IL_02bb:  ldloc.3
    IL_02bc:  call       int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint64)
    IL_02c1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_02c6:  ldloca.s   V_11
    IL_02c8:  ldstr      " "
    IL_02cd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02d2:  ldloca.s   V_11
    IL_02d4:  ldloc.3
    IL_02d5:  call       uint64 [System.Runtime]System.UInt64::LeadingZeroCount(uint64)
    IL_02da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint64>(!!0)
    IL_02df:  ldloca.s   V_11
    IL_02e1:  ldstr      " "
    IL_02e6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02eb:  ldloca.s   V_11
    IL_02ed:  ldloc.3
    IL_02ee:  ldc.i4     0xfff
    IL_02f3:  conv.i8
    IL_02f4:  and
    IL_02f5:  ldc.i4.2
    IL_02f6:  call       string [System.Runtime]System.Convert::ToString(int64,
                                                                         int32)
    IL_02fb:  ldc.i4.s   16
    IL_02fd:  ldc.i4.s   48
    IL_02ff:  callvirt   instance string [System.Runtime]System.String::PadLeft(int32,
                                                                                char)
    IL_0304:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0309:  ldloca.s   V_11
    IL_030b:  ldstr      " "
    IL_0310:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0315:  ldloca.s   V_11
    IL_0317:  ldc.i4     0x3e8
    IL_031c:  call       int32 [System.Runtime]System.Int32::Log2(int32)
    IL_0321:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0326:  ldloca.s   V_11
    IL_0328:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_032d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0332:  ldc.i8     0x7fffffffffffffff
    IL_033b:  ldc.i4     0xf4243
    IL_0340:  conv.i8
    IL_0341:  call       [System.Runtime]System.ValueTuple`2<int64,int64> [System.Runtime]System.Math::DivRem(int64,
                                                                                                              int64)
    IL_0346:  dup
    IL_0347:  ldfld      !0 [System.Runtime]System.ValueTuple`2<int64,int64>::Item1
    IL_034c:  stloc.s    V_4
    IL_034e:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int64,int64>::Item2
    IL_0353:  stloc.s    V_5
    IL_0355:  ldloca.s   V_12
    IL_0357:  ldc.i4.4
    IL_0358:  ldc.i4.3
    IL_0359:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_035e:  ldloca.s   V_12
    IL_0360:  ldloc.s    V_4
    IL_0362:  ldstr      "#,0"
    IL_0367:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0,
                                                                                                                                                string)
    IL_036c:  ldloca.s   V_12
    IL_036e:  ldstr      " r "
    IL_0373:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0378:  ldloca.s   V_12
    IL_037a:  ldloc.s    V_5
    IL_037c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_0381:  ldloca.s   V_12
    IL_0383:  ldstr      " "
    IL_0388:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_038d:  ldloca.s   V_12
    IL_038f:  ldc.i4     0x7fffffff
    IL_0394:  ldc.i4.4
    IL_0395:  call       int64 [System.Runtime]System.Math::BigMul(int32,
                                                                   int32)
    IL_039a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_039f:  ldloca.s   V_12
    IL_03a1:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_03a6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03ab:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Program::.ctor

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
