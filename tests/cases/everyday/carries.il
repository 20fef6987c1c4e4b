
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
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly carries
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module carries.exe
// MVID: {442890E9-5766-4356-A583-BA91CE2278FA}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Carries
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> '<0>__Whole'
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> '<1>__Fraction'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Carries/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> '<>9__4_0'
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> '<>9__4_1'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> '<>9__4_2'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> '<>9__4_3'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> '<>9__4_4'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> '<>9__4_5'
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> '<>9__4_6'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Carries/'<>c'::.ctor()
      IL_0005:  stsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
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

    .method assembly hidebysig instance object 
            '<Main>b__4_0'([System.Runtime.Numerics]System.Numerics.BigInteger a,
                           [System.Runtime.Numerics]System.Numerics.BigInteger b) cil managed
    {
      // Code size       33 (0x21)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Addition([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0007:  ldarg.1
      IL_0008:  ldarg.2
      IL_0009:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                   [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000e:  ldarga.s   a
      IL_0010:  ldarg.2
      IL_0011:  call       instance int32 [System.Runtime.Numerics]System.Numerics.BigInteger::CompareTo([System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0016:  newobj     instance void [System.Runtime]System.ValueTuple`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,int32>::.ctor(!0,
                                                                                                                                                                                                   !1,
                                                                                                                                                                                                   !2)
      IL_001b:  box        [System.Runtime]System.ValueTuple`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,int32>
      IL_0020:  ret
    } // end of method '<>c'::'<Main>b__4_0'

    .method assembly hidebysig instance object 
            '<Main>b__4_1'([System.Runtime.Numerics]System.Numerics.BigInteger a,
                           [System.Runtime.Numerics]System.Numerics.BigInteger b) cil managed
    {
      // Code size       49 (0x31)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0007:  ldarg.1
      IL_0008:  ldarg.2
      IL_0009:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000e:  ldarg.1
      IL_000f:  ldarg.1
      IL_0010:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0015:  ldc.i4.5
      IL_0016:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
      IL_001b:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Addition([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0020:  ldarg.2
      IL_0021:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Modulus([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0026:  newobj     instance void [System.Runtime]System.ValueTuple`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(!0,
                                                                                                                                                                                                                                                 !1,
                                                                                                                                                                                                                                                 !2)
      IL_002b:  box        [System.Runtime]System.ValueTuple`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger>
      IL_0030:  ret
    } // end of method '<>c'::'<Main>b__4_1'

    .method assembly hidebysig instance object 
            '<Main>b__4_2'([System.Runtime]System.Decimal a,
                           [System.Runtime]System.Decimal b) cil managed
    {
      // Code size       33 (0x21)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Addition([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0007:  ldarg.1
      IL_0008:  ldarg.2
      IL_0009:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Subtraction([System.Runtime]System.Decimal,
                                                                                                         [System.Runtime]System.Decimal)
      IL_000e:  ldarga.s   a
      IL_0010:  ldarg.2
      IL_0011:  call       instance int32 [System.Runtime]System.Decimal::CompareTo([System.Runtime]System.Decimal)
      IL_0016:  newobj     instance void [System.Runtime]System.ValueTuple`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,int32>::.ctor(!0,
                                                                                                                                                         !1,
                                                                                                                                                         !2)
      IL_001b:  box        [System.Runtime]System.ValueTuple`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,int32>
      IL_0020:  ret
    } // end of method '<>c'::'<Main>b__4_2'

    .method assembly hidebysig instance object 
            '<Main>b__4_3'([System.Runtime]System.Decimal a,
                           [System.Runtime]System.Decimal b) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0007:  box        [System.Runtime]System.Decimal
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__4_3'

    .method assembly hidebysig instance object 
            '<Main>b__4_4'([System.Runtime]System.Decimal a,
                           [System.Runtime]System.Decimal b) cil managed
    {
      // Code size       60 (0x3c)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  ldc.i4.0
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.0
      IL_0005:  ldc.i4.s   25
      IL_0007:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000c:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0011:  ldarg.2
      IL_0012:  ldc.i4     0x3e8
      IL_0017:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
      IL_001c:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Modulus([System.Runtime]System.Decimal,
                                                                                                     [System.Runtime]System.Decimal)
      IL_0021:  ldc.i4.1
      IL_0022:  ldc.i4.0
      IL_0023:  ldc.i4.0
      IL_0024:  ldc.i4.0
      IL_0025:  ldc.i4.s   20
      IL_0027:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_002c:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0031:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Multiply([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0036:  box        [System.Runtime]System.Decimal
      IL_003b:  ret
    } // end of method '<>c'::'<Main>b__4_4'

    .method assembly hidebysig instance object 
            '<Main>b__4_5'([System.Runtime]System.Decimal a,
                           [System.Runtime]System.Decimal b) cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0007:  ldarg.1
      IL_0008:  ldarg.2
      IL_0009:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Modulus([System.Runtime]System.Decimal,
                                                                                                     [System.Runtime]System.Decimal)
      IL_000e:  newobj     instance void [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::.ctor(!0,
                                                                                                                                                   !1)
      IL_0013:  box        [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>
      IL_0018:  ret
    } // end of method '<>c'::'<Main>b__4_5'

    .method assembly hidebysig instance object 
            '<Main>b__4_6'([System.Runtime]System.Decimal a,
                           [System.Runtime]System.Decimal b) cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  call       [System.Runtime]System.Decimal [System.Runtime]System.Math::Round([System.Runtime]System.Decimal,
                                                                                             int32)
      IL_0007:  ldarg.2
      IL_0008:  call       [System.Runtime]System.Decimal [System.Runtime]System.Math::Floor([System.Runtime]System.Decimal)
      IL_000d:  newobj     instance void [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>::.ctor(!0,
                                                                                                                                                   !1)
      IL_0012:  box        [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal>
      IL_0017:  ret
    } // end of method '<>c'::'<Main>b__4_6'

  } // end of class '<>c'

  .field private static initonly [System.Runtime.Numerics]System.Numerics.BigInteger[] Edges
  .method private hidebysig static void  Check<T>(string name,
                                                  [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!T> make,
                                                  [System.Runtime]System.Func`3<!!T,!!T,object> operation) cil managed
  {
    // Code size       206 (0xce)
    .maxstack  6
    .locals init (uint32 V_0,
             int32 V_1,
             int32 V_2,
             string V_3,
             string V_4,
             int32 V_5,
             char V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br         IL_008f

    IL_0009:  ldc.i4.0
    IL_000a:  stloc.2
    IL_000b:  br.s       IL_0081

    IL_000d:  nop
    .try
    {
      IL_000e:  ldarg.2
      IL_000f:  ldarg.1
      IL_0010:  ldsfld     [System.Runtime.Numerics]System.Numerics.BigInteger[] Carries::Edges
      IL_0015:  ldloc.1
      IL_0016:  ldelem     [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_001b:  ldloc.1
      IL_001c:  ldloc.2
      IL_001d:  add
      IL_001e:  callvirt   instance !2 [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!T>::Invoke(!0,
                                                                                                                                            !1)
      IL_0023:  ldarg.1
      IL_0024:  ldsfld     [System.Runtime.Numerics]System.Numerics.BigInteger[] Carries::Edges
      IL_0029:  ldloc.2
      IL_002a:  ldelem     [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_002f:  ldloc.1
      IL_0030:  ldloc.2
      IL_0031:  mul
      IL_0032:  callvirt   instance !2 [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!T>::Invoke(!0,
                                                                                                                                            !1)
      IL_0037:  callvirt   instance !2 [System.Runtime]System.Func`3<!!T,!!T,object>::Invoke(!0,
                                                                                             !1)
      IL_003c:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0041:  stloc.3
      IL_0042:  leave.s    IL_0051

    }  // end .try
    catch [System.Runtime]System.ArithmeticException 
    {
      IL_0044:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0049:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_004e:  stloc.3
      IL_004f:  leave.s    IL_0051

    }  // end handler
    IL_0051:  ldloc.3
    IL_0052:  stloc.s    V_4
    IL_0054:  ldc.i4.0
    IL_0055:  stloc.s    V_5
    IL_0057:  br.s       IL_0072

    IL_0059:  ldloc.s    V_4
    IL_005b:  ldloc.s    V_5
    IL_005d:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0062:  stloc.s    V_6
    IL_0064:  ldloc.0
    IL_0065:  ldc.i4.s   31
    IL_0067:  mul
    IL_0068:  ldloc.s    V_6
    IL_006a:  add
    IL_006b:  stloc.0
    IL_006c:  ldloc.s    V_5
    IL_006e:  ldc.i4.1
    IL_006f:  add
    IL_0070:  stloc.s    V_5
    IL_0072:  ldloc.s    V_5
    IL_0074:  ldloc.s    V_4
    IL_0076:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_007b:  blt.s      IL_0059

    IL_007d:  ldloc.2
    IL_007e:  ldc.i4.1
    IL_007f:  add
    IL_0080:  stloc.2
    IL_0081:  ldloc.2
    IL_0082:  ldsfld     [System.Runtime.Numerics]System.Numerics.BigInteger[] Carries::Edges
    IL_0087:  ldlen
    IL_0088:  conv.i4
    IL_0089:  blt.s      IL_000d

    IL_008b:  ldloc.1
    IL_008c:  ldc.i4.1
    IL_008d:  add
    IL_008e:  stloc.1
    IL_008f:  ldloc.1
    IL_0090:  ldsfld     [System.Runtime.Numerics]System.Numerics.BigInteger[] Carries::Edges
    IL_0095:  ldlen
    IL_0096:  conv.i4
    IL_0097:  blt        IL_0009

    IL_009c:  ldloca.s   V_7
    IL_009e:  ldc.i4.1
    IL_009f:  ldc.i4.2
    IL_00a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00a5:  ldloca.s   V_7
    IL_00a7:  ldarg.0
    IL_00a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00ad:  ldloca.s   V_7
    IL_00af:  ldstr      " "
    IL_00b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b9:  ldloca.s   V_7
    IL_00bb:  ldloc.0
    IL_00bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0)
    IL_00c1:  ldloca.s   V_7
    IL_00c3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method Carries::Check

  .method private hidebysig static [System.Runtime.Numerics]System.Numerics.BigInteger 
          Whole([System.Runtime.Numerics]System.Numerics.BigInteger edge,
                int32 'variant') cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.3
    IL_0002:  rem
    IL_0003:  brfalse.s  IL_0007

    IL_0005:  ldarg.0
    IL_0006:  ret

    IL_0007:  ldarg.0
    IL_0008:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_UnaryNegation([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_000d:  ret
  } // end of method Carries::Whole

  .method private hidebysig static [System.Runtime]System.Decimal 
          Fraction([System.Runtime.Numerics]System.Numerics.BigInteger edge,
                   int32 'variant') cil managed
  {
    // Code size       70 (0x46)
    .maxstack  6
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.m1
    IL_0002:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint32)
    IL_0007:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseAnd([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_000c:  call       uint32 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0011:  ldarg.0
    IL_0012:  ldc.i4.s   32
    IL_0014:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_RightShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                int32)
    IL_0019:  ldc.i4.m1
    IL_001a:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint32)
    IL_001f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseAnd([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0024:  call       uint32 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0029:  ldarg.0
    IL_002a:  ldc.i4.s   64
    IL_002c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_RightShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                int32)
    IL_0031:  call       uint32 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0036:  ldarg.1
    IL_0037:  ldc.i4.3
    IL_0038:  rem
    IL_0039:  ldc.i4.0
    IL_003a:  ceq
    IL_003c:  ldarg.1
    IL_003d:  ldc.i4.4
    IL_003e:  rem
    IL_003f:  conv.u1
    IL_0040:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_0045:  ret
  } // end of method Carries::Fraction

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       477 (0x1dd)
    .maxstack  4
    IL_0000:  ldstr      "integer + -"
    IL_0005:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Carries/'<>O'::'<0>__Whole'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0020

    IL_000d:  pop
    IL_000e:  ldnull
    IL_000f:  ldftn      [System.Runtime.Numerics]System.Numerics.BigInteger Carries::Whole([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                            int32)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(object,
                                                                                                                                                                                           native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Carries/'<>O'::'<0>__Whole'
    IL_0020:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> Carries/'<>c'::'<>9__4_0'
    IL_0025:  dup
    IL_0026:  brtrue.s   IL_003f

    IL_0028:  pop
    IL_0029:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_002e:  ldftn      instance object Carries/'<>c'::'<Main>b__4_0'([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                       [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0034:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object>::.ctor(object,
                                                                                                                                                                                            native int)
    IL_0039:  dup
    IL_003a:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> Carries/'<>c'::'<>9__4_0'
    IL_003f:  call       void Carries::Check<[System.Runtime.Numerics]System.Numerics.BigInteger>(string,
                                                                                                  [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                                                  [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_0044:  ldstr      "integer * /"
    IL_0049:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Carries/'<>O'::'<0>__Whole'
    IL_004e:  dup
    IL_004f:  brtrue.s   IL_0064

    IL_0051:  pop
    IL_0052:  ldnull
    IL_0053:  ldftn      [System.Runtime.Numerics]System.Numerics.BigInteger Carries::Whole([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                            int32)
    IL_0059:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(object,
                                                                                                                                                                                           native int)
    IL_005e:  dup
    IL_005f:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Carries/'<>O'::'<0>__Whole'
    IL_0064:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> Carries/'<>c'::'<>9__4_1'
    IL_0069:  dup
    IL_006a:  brtrue.s   IL_0083

    IL_006c:  pop
    IL_006d:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_0072:  ldftn      instance object Carries/'<>c'::'<Main>b__4_1'([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                       [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0078:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object>::.ctor(object,
                                                                                                                                                                                            native int)
    IL_007d:  dup
    IL_007e:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,[System.Runtime.Numerics]System.Numerics.BigInteger,object> Carries/'<>c'::'<>9__4_1'
    IL_0083:  call       void Carries::Check<[System.Runtime.Numerics]System.Numerics.BigInteger>(string,
                                                                                                  [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                                                  [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_0088:  ldstr      "decimal + -"
    IL_008d:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_0092:  dup
    IL_0093:  brtrue.s   IL_00a8

    IL_0095:  pop
    IL_0096:  ldnull
    IL_0097:  ldftn      [System.Runtime]System.Decimal Carries::Fraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                          int32)
    IL_009d:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                      native int)
    IL_00a2:  dup
    IL_00a3:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_00a8:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_2'
    IL_00ad:  dup
    IL_00ae:  brtrue.s   IL_00c7

    IL_00b0:  pop
    IL_00b1:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_00b6:  ldftn      instance object Carries/'<>c'::'<Main>b__4_2'([System.Runtime]System.Decimal,
                                                                       [System.Runtime]System.Decimal)
    IL_00bc:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object>::.ctor(object,
                                                                                                                                                  native int)
    IL_00c1:  dup
    IL_00c2:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_2'
    IL_00c7:  call       void Carries::Check<[System.Runtime]System.Decimal>(string,
                                                                             [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                             [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_00cc:  ldstr      "decimal *"
    IL_00d1:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_00d6:  dup
    IL_00d7:  brtrue.s   IL_00ec

    IL_00d9:  pop
    IL_00da:  ldnull
    IL_00db:  ldftn      [System.Runtime]System.Decimal Carries::Fraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                          int32)
    IL_00e1:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                      native int)
    IL_00e6:  dup
    IL_00e7:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_00ec:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_3'
    IL_00f1:  dup
    IL_00f2:  brtrue.s   IL_010b

    IL_00f4:  pop
    IL_00f5:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_00fa:  ldftn      instance object Carries/'<>c'::'<Main>b__4_3'([System.Runtime]System.Decimal,
                                                                       [System.Runtime]System.Decimal)
    IL_0100:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object>::.ctor(object,
                                                                                                                                                  native int)
    IL_0105:  dup
    IL_0106:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_3'
    IL_010b:  call       void Carries::Check<[System.Runtime]System.Decimal>(string,
                                                                             [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                             [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_0110:  ldstr      "decimal tiny"
    IL_0115:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_011a:  dup
    IL_011b:  brtrue.s   IL_0130

    IL_011d:  pop
    IL_011e:  ldnull
    IL_011f:  ldftn      [System.Runtime]System.Decimal Carries::Fraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                          int32)
    IL_0125:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                      native int)
    IL_012a:  dup
    IL_012b:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_0130:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_4'
    IL_0135:  dup
    IL_0136:  brtrue.s   IL_014f

    IL_0138:  pop
    IL_0139:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_013e:  ldftn      instance object Carries/'<>c'::'<Main>b__4_4'([System.Runtime]System.Decimal,
                                                                       [System.Runtime]System.Decimal)
    IL_0144:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object>::.ctor(object,
                                                                                                                                                  native int)
    IL_0149:  dup
    IL_014a:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_4'
    IL_014f:  call       void Carries::Check<[System.Runtime]System.Decimal>(string,
                                                                             [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                             [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_0154:  ldstr      "decimal /"
    IL_0159:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_015e:  dup
    IL_015f:  brtrue.s   IL_0174

    IL_0161:  pop
    IL_0162:  ldnull
    IL_0163:  ldftn      [System.Runtime]System.Decimal Carries::Fraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                          int32)
    IL_0169:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                      native int)
    IL_016e:  dup
    IL_016f:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_0174:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_5'
    IL_0179:  dup
    IL_017a:  brtrue.s   IL_0193

    IL_017c:  pop
    IL_017d:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_0182:  ldftn      instance object Carries/'<>c'::'<Main>b__4_5'([System.Runtime]System.Decimal,
                                                                       [System.Runtime]System.Decimal)
    IL_0188:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object>::.ctor(object,
                                                                                                                                                  native int)
    IL_018d:  dup
    IL_018e:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_5'
    IL_0193:  call       void Carries::Check<[System.Runtime]System.Decimal>(string,
                                                                             [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                             [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_0198:  ldstr      "decimal round"
    IL_019d:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_01a2:  dup
    IL_01a3:  brtrue.s   IL_01b8

    IL_01a5:  pop
    IL_01a6:  ldnull
    IL_01a7:  ldftn      [System.Runtime]System.Decimal Carries::Fraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                          int32)
    IL_01ad:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal>::.ctor(object,
                                                                                                                                                                      native int)
    IL_01b2:  dup
    IL_01b3:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime]System.Decimal> Carries/'<>O'::'<1>__Fraction'
    IL_01b8:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_6'
    IL_01bd:  dup
    IL_01be:  brtrue.s   IL_01d7

    IL_01c0:  pop
    IL_01c1:  ldsfld     class Carries/'<>c' Carries/'<>c'::'<>9'
    IL_01c6:  ldftn      instance object Carries/'<>c'::'<Main>b__4_6'([System.Runtime]System.Decimal,
                                                                       [System.Runtime]System.Decimal)
    IL_01cc:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object>::.ctor(object,
                                                                                                                                                  native int)
    IL_01d1:  dup
    IL_01d2:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.Decimal,[System.Runtime]System.Decimal,object> Carries/'<>c'::'<>9__4_6'
    IL_01d7:  call       void Carries::Check<[System.Runtime]System.Decimal>(string,
                                                                             [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,!!0>,
                                                                             [System.Runtime]System.Func`3<!!0,!!0,object>)
    IL_01dc:  ret
  } // end of method Carries::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       210 (0xd2)
    .maxstack  5
    IL_0000:  ldc.i4.s   11
    IL_0002:  newarr     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.0
    IL_000a:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_000f:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0014:  dup
    IL_0015:  ldc.i4.1
    IL_0016:  ldc.i4.1
    IL_0017:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_001c:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0021:  dup
    IL_0022:  ldc.i4.2
    IL_0023:  ldc.i4.7
    IL_0024:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0029:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldc.i4     0xfa
    IL_0035:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_003a:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_003f:  dup
    IL_0040:  ldc.i4.4
    IL_0041:  ldc.i4.m1
    IL_0042:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint32)
    IL_0047:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldc.i8     0x100000000
    IL_0057:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_005c:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0061:  dup
    IL_0062:  ldc.i4.6
    IL_0063:  ldc.i8     0x1cbe991a14
    IL_006c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_0071:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0076:  dup
    IL_0077:  ldc.i4.7
    IL_0078:  ldc.i8     0x7fffffffffffffff
    IL_0081:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_0086:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_008b:  dup
    IL_008c:  ldc.i4.8
    IL_008d:  ldc.i4.m1
    IL_008e:  conv.i8
    IL_008f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint64)
    IL_0094:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0099:  dup
    IL_009a:  ldc.i4.s   9
    IL_009c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_00a1:  ldc.i4.s   64
    IL_00a3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_00a8:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_00ad:  dup
    IL_00ae:  ldc.i4.s   10
    IL_00b0:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_00b5:  ldc.i4.s   96
    IL_00b7:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_00bc:  ldc.i4.1
    IL_00bd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_00c2:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_00c7:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_00cc:  stsfld     [System.Runtime.Numerics]System.Numerics.BigInteger[] Carries::Edges
    IL_00d1:  ret
  } // end of method Carries::.cctor

} // end of class Carries


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
