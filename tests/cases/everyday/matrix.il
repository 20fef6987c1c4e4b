
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly matrix
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module matrix.exe
// MVID: {7C42DD53-2A68-474D-955C-F51F64ECD0D2}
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
    .field public static [System.Runtime]System.Func`3<class Matrix`1<int64>,class Matrix`1<int64>,class Matrix`1<int64>> '<>9__0_0'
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

    .method assembly hidebysig instance class Matrix`1<int64> 
            '<<Main>$>b__0_0'(class Matrix`1<int64> a,
                              class Matrix`1<int64> b) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       class Matrix`1<!0> class Matrix`1<int64>::op_Multiply(class Matrix`1<!0>,
                                                                                 class Matrix`1<!0>)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance !!T 
            '<<Main>$>b__0_6'<([System.Runtime]System.IParsable`1<!!T>) T>(string part) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldnull
      IL_0002:  constrained. !!T
      IL_0008:  call       !0 [System.Runtime]System.IParsable`1<!!T>::Parse(string,
                                                                             [System.Runtime]System.IFormatProvider)
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_6'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       399 (0x18f)
    .maxstack  7
    .locals init ([System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<[System.Runtime]System.Decimal> V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  ldloca.s   V_1
    IL_0002:  ldc.i4.4
    IL_0003:  ldc.i4.5
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_1
    IL_000b:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4'
    IL_0010:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>([System.Runtime]System.RuntimeFieldHandle)
    IL_0015:  call       !!0 Program::'<<Main>$>g__Sum|0_1'<int32>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_001f:  ldloca.s   V_1
    IL_0021:  ldstr      " "
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002b:  ldloca.s   V_1
    IL_002d:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '<PrivateImplementationDetails>'::'3DB46AC7629CEF8693B4B08AC297D9AF264547BFC52DC8CDB07447EBF7FF93CE8'
    IL_0032:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>([System.Runtime]System.RuntimeFieldHandle)
    IL_0037:  call       !!0 Program::'<<Main>$>g__Sum|0_1'<float64>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_0041:  ldloca.s   V_1
    IL_0043:  ldstr      " "
    IL_0048:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004d:  ldloca.s   V_1
    IL_004f:  ldloca.s   V_0
    IL_0051:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<[System.Runtime]System.Decimal>
    IL_0057:  ldloca.s   V_0
    IL_0059:  ldc.i4.0
    IL_005a:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>(!!0&,
                                                                                                                                                                                                                     int32)
    IL_005f:  ldc.i4.s   110
    IL_0061:  ldc.i4.0
    IL_0062:  ldc.i4.0
    IL_0063:  ldc.i4.0
    IL_0064:  ldc.i4.2
    IL_0065:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_006a:  stobj      [System.Runtime]System.Decimal
    IL_006f:  ldloca.s   V_0
    IL_0071:  ldc.i4.1
    IL_0072:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>(!!0&,
                                                                                                                                                                                                                     int32)
    IL_0077:  ldc.i4     0xdc
    IL_007c:  ldc.i4.0
    IL_007d:  ldc.i4.0
    IL_007e:  ldc.i4.0
    IL_007f:  ldc.i4.2
    IL_0080:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_0085:  stobj      [System.Runtime]System.Decimal
    IL_008a:  ldloca.s   V_0
    IL_008c:  ldc.i4.2
    IL_008d:  call       [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<[System.Runtime]System.Decimal>,[System.Runtime]System.Decimal>(!!0&,
                                                                                                                                                                                                                                                               int32)
    IL_0092:  call       !!0 Program::'<<Main>$>g__Sum|0_1'<[System.Runtime]System.Decimal>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_0097:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_009c:  ldloca.s   V_1
    IL_009e:  ldstr      " "
    IL_00a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a8:  ldloca.s   V_1
    IL_00aa:  ldc.i4.3
    IL_00ab:  newarr     [System.Runtime]System.Single
    IL_00b0:  dup
    IL_00b1:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'719C6D77C034F4E8AA55AEDDA26C008A71DB80064247C12E0FF2AE5376AAD834'
    IL_00b6:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_00bb:  call       !!0 Program::'<<Main>$>g__Mean|0_2'<float32>(!!0[])
    IL_00c0:  ldstr      "F3"
    IL_00c5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0,
                                                                                                                                                  string)
    IL_00ca:  ldloca.s   V_1
    IL_00cc:  ldstr      " "
    IL_00d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d6:  ldloca.s   V_1
    IL_00d8:  ldc.i4.s   84
    IL_00da:  conv.i8
    IL_00db:  ldc.i4.s   36
    IL_00dd:  conv.i8
    IL_00de:  call       !!0 Program::'<<Main>$>g__Gcd|0_3'<int64>(!!0,
                                                                   !!0)
    IL_00e3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_00e8:  ldloca.s   V_1
    IL_00ea:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00ef:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f4:  ldc.i4.2
    IL_00f5:  ldc.i4.2
    IL_00f6:  newobj     instance void int64[0...,0...]::.ctor(int32,
                                                               int32)
    IL_00fb:  dup
    IL_00fc:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::'1F6E031DD33EED75757DF11B845FDDC49B3E2F1604F9D7B19C9AE32BE8D838C2'
    IL_0101:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0106:  newobj     instance void class Matrix`1<int64>::.ctor(!0[0...,0...])
    IL_010b:  ldc.i4.s   50
    IL_010d:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Repeat<class Matrix`1<int64>>(!!0,
                                                                                                                                                          int32)
    IL_0112:  ldsfld     [System.Runtime]System.Func`3<class Matrix`1<int64>,class Matrix`1<int64>,class Matrix`1<int64>> Program/'<>c'::'<>9__0_0'
    IL_0117:  dup
    IL_0118:  brtrue.s   IL_0131

    IL_011a:  pop
    IL_011b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0120:  ldftn      instance class Matrix`1<int64> Program/'<>c'::'<<Main>$>b__0_0'(class Matrix`1<int64>,
                                                                                         class Matrix`1<int64>)
    IL_0126:  newobj     instance void [System.Runtime]System.Func`3<class Matrix`1<int64>,class Matrix`1<int64>,class Matrix`1<int64>>::.ctor(object,
                                                                                                                                               native int)
    IL_012b:  dup
    IL_012c:  stsfld     [System.Runtime]System.Func`3<class Matrix`1<int64>,class Matrix`1<int64>,class Matrix`1<int64>> Program/'<>c'::'<>9__0_0'
    IL_0131:  call       !!0 [System.Linq]System.Linq.Enumerable::Aggregate<class Matrix`1<int64>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                   [System.Runtime]System.Func`3<!!0,!!0,!!0>)
    IL_0136:  call       void [System.Console]System.Console::WriteLine(object)
    IL_013b:  ldstr      " "
    IL_0140:  ldstr      "3,4,5"
    IL_0145:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> Program::'<<Main>$>g__ParseAll|0_4'<int32>(string)
    IL_014a:  ldstr      "-1"
    IL_014f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> Program::'<<Main>$>g__ParseAll|0_4'<int32>(string)
    IL_0154:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Concat<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0159:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_015e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0163:  ldc.r8     12.345
    IL_016c:  call       string Program::'<<Main>$>g__Describe|0_5'<class Metre>(float64)
    IL_0171:  ldstr      ", "
    IL_0176:  ldc.r8     12.345
    IL_017f:  call       string Program::'<<Main>$>g__Describe|0_5'<class Foot>(float64)
    IL_0184:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0189:  call       void [System.Console]System.Console::WriteLine(string)
    IL_018e:  ret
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

  .method assembly hidebysig static !!T  '<<Main>$>g__Sum|0_1'<([System.Runtime]System.Numerics.INumber`1<!!T>) T>([System.Runtime]System.ReadOnlySpan`1<!!T> values) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ParamCollectionAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       62 (0x3e)
    .maxstack  2
    .locals init (!!T V_0,
             [System.Runtime]System.ReadOnlySpan`1<!!T> V_1,
             int32 V_2,
             !!T V_3)
    IL_0000:  constrained. !!T
    IL_0006:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_000b:  stloc.0
    IL_000c:  ldarg.0
    IL_000d:  stloc.1
    IL_000e:  ldc.i4.0
    IL_000f:  stloc.2
    IL_0010:  br.s       IL_0032

    IL_0012:  ldloca.s   V_1
    IL_0014:  ldloc.2
    IL_0015:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<!!T>::get_Item(int32)
    IL_001a:  ldobj      !!T
    IL_001f:  stloc.3
    IL_0020:  ldloc.0
    IL_0021:  ldloc.3
    IL_0022:  constrained. !!T
    IL_0028:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                           !1)
    IL_002d:  stloc.0
    IL_002e:  ldloc.2
    IL_002f:  ldc.i4.1
    IL_0030:  add
    IL_0031:  stloc.2
    IL_0032:  ldloc.2
    IL_0033:  ldloca.s   V_1
    IL_0035:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<!!T>::get_Length()
    IL_003a:  blt.s      IL_0012

    IL_003c:  ldloc.0
    IL_003d:  ret
  } // end of method Program::'<<Main>$>g__Sum|0_1'

  .method assembly hidebysig static !!T  '<<Main>$>g__Mean|0_2'<([System.Runtime]System.Numerics.INumber`1<!!T>) T>(!!T[] values) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       37 (0x25)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<!!T>::op_Implicit(!0[])
    IL_0006:  call       !!0 Program::'<<Main>$>g__Sum|0_1'<!!0>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_000b:  ldarg.0
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  constrained. !!T
    IL_0014:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_0019:  constrained. !!T
    IL_001f:  call       !2 [System.Runtime]System.Numerics.IDivisionOperators`3<!!T,!!T,!!T>::op_Division(!0,
                                                                                                           !1)
    IL_0024:  ret
  } // end of method Program::'<<Main>$>g__Mean|0_2'

  .method assembly hidebysig static !!T  '<<Main>$>g__Gcd|0_3'<([System.Runtime]System.Numerics.IBinaryInteger`1<!!T>) T>(!!T a,
                                                                                                                          !!T b) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       47 (0x2f)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  constrained. !!T
    IL_0007:  call       bool [System.Runtime]System.Numerics.INumberBase`1<!!T>::IsZero(!0)
    IL_000c:  brtrue.s   IL_0022

    IL_000e:  ldarg.1
    IL_000f:  ldarg.0
    IL_0010:  ldarg.1
    IL_0011:  constrained. !!T
    IL_0017:  call       !2 [System.Runtime]System.Numerics.IModulusOperators`3<!!T,!!T,!!T>::op_Modulus(!0,
                                                                                                         !1)
    IL_001c:  call       !!0 Program::'<<Main>$>g__Gcd|0_3'<!!0>(!!0,
                                                                 !!0)
    IL_0021:  ret

    IL_0022:  ldarg.0
    IL_0023:  constrained. !!T
    IL_0029:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::Abs(!0)
    IL_002e:  ret
  } // end of method Program::'<<Main>$>g__Gcd|0_3'

  .method assembly hidebysig static [System.Runtime]System.Collections.Generic.IEnumerable`1<!!T> 
          '<<Main>$>g__ParseAll|0_4'<([System.Runtime]System.IParsable`1<!!T>) T>(string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       31 (0x1f)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   44
    IL_0003:  ldc.i4.0
    IL_0004:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                [System.Runtime]System.StringSplitOptions)
    IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000e:  ldftn      instance !!0 Program/'<>c'::'<<Main>$>b__0_6'<!!0>(string)
    IL_0014:  newobj     instance void [System.Runtime]System.Func`2<string,!!T>::.ctor(object,
                                                                                        native int)
    IL_0019:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<string,!!0>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                               [System.Runtime]System.Func`2<!!0,!!1>)
    IL_001e:  ret
  } // end of method Program::'<<Main>$>g__ParseAll|0_4'

  .method assembly hidebysig static string 
          '<<Main>$>g__Describe|0_5'<(IUnit) TUnit>(float64 metres) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       72 (0x48)
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.1
    IL_0003:  ldc.i4.2
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldarg.0
    IL_000c:  constrained. !!TUnit
    IL_0012:  call       float64 IUnit::get_Metres()
    IL_0017:  div
    IL_0018:  ldstr      "0.0#"
    IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                  string)
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldstr      " "
    IL_0029:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002e:  ldloca.s   V_0
    IL_0030:  constrained. !!TUnit
    IL_0036:  call       string IUnit::get_Symbol()
    IL_003b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0040:  ldloca.s   V_0
    IL_0042:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0047:  ret
  } // end of method Program::'<<Main>$>g__Describe|0_5'

} // end of class Program

.class interface private abstract auto ansi beforefieldinit IUnit
{
  .method public hidebysig specialname abstract virtual static 
          float64  get_Metres() cil managed
  {
  } // end of method IUnit::get_Metres

  .method public hidebysig specialname virtual static 
          string  get_Symbol() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "m"
    IL_0005:  ret
  } // end of method IUnit::get_Symbol

  .property float64 Metres()
  {
    .get float64 IUnit::get_Metres()
  } // end of property IUnit::Metres
  .property string Symbol()
  {
    .get string IUnit::get_Symbol()
  } // end of property IUnit::Symbol
} // end of class IUnit

.class private sequential ansi sealed beforefieldinit Metre
       extends [System.Runtime]System.ValueType
       implements IUnit
{
  .pack 0
  .size 1
  .method public hidebysig specialname static 
          float64  get_Metres() cil managed
  {
    .override IUnit::get_Metres
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldc.r8     1
    IL_0009:  ret
  } // end of method Metre::get_Metres

  .property float64 Metres()
  {
    .get float64 Metre::get_Metres()
  } // end of property Metre::Metres
} // end of class Metre

.class private sequential ansi sealed beforefieldinit Foot
       extends [System.Runtime]System.ValueType
       implements IUnit
{
  .pack 0
  .size 1
  .method public hidebysig specialname static 
          float64  get_Metres() cil managed
  {
    .override IUnit::get_Metres
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldc.r8     0.3048
    IL_0009:  ret
  } // end of method Foot::get_Metres

  .method public hidebysig specialname static 
          string  get_Symbol() cil managed
  {
    .override IUnit::get_Symbol
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "ft"
    IL_0005:  ret
  } // end of method Foot::get_Symbol

  .property float64 Metres()
  {
    .get float64 Foot::get_Metres()
  } // end of property Foot::Metres
  .property string Symbol()
  {
    .get string Foot::get_Symbol()
  } // end of property Foot::Symbol
} // end of class Foot

.class private auto ansi sealed beforefieldinit Matrix`1<([System.Runtime]System.Numerics.INumber`1<!T>) T>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Reflection.DefaultMemberAttribute::.ctor(string) = ( 01 00 04 49 74 65 6D 00 00 )                      // ...Item..
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'<([System.Runtime]System.Numerics.INumber`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Matrix`1/'<>c'<!T> '<>9'
    .field public static [System.Runtime]System.Func`2<!T[],string> '<>9__7_0'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void class Matrix`1/'<>c'<!T>::.ctor()
      IL_0005:  stsfld     class Matrix`1/'<>c'<!0> class Matrix`1/'<>c'<!T>::'<>9'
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

    .method assembly hidebysig instance string 
            '<ToString>b__7_0'(!T[] row) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.s   32
      IL_0002:  ldarg.1
      IL_0003:  call       string [System.Runtime]System.String::Join<!T>(char,
                                                                          [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0008:  ret
    } // end of method '<>c'::'<ToString>b__7_0'

  } // end of class '<>c'

  .field private !T[0...,0...] '<cells>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[0...,0...] cells) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0[0...,0...] class Matrix`1<!T>::'<cells>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Matrix`1::.ctor

  .method private hidebysig specialname instance int32 
          get_Size() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[0...,0...] class Matrix`1<!T>::'<cells>P'
    IL_0006:  ldc.i4.0
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_000c:  ret
  } // end of method Matrix`1::get_Size

  .method public hidebysig specialname instance !T 
          get_Item(int32 row,
                   int32 column) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[0...,0...] class Matrix`1<!T>::'<cells>P'
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  call       instance !T !T[0...,0...]::Get(int32,
                                                        int32)
    IL_000d:  ret
  } // end of method Matrix`1::get_Item

  .method public hidebysig specialname static 
          class Matrix`1<!T>  op_Multiply(class Matrix`1<!T> a,
                                          class Matrix`1<!T> b) cil managed
  {
    // Code size       130 (0x82)
    .maxstack  8
    .locals init (!T[0...,0...] V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 class Matrix`1<!T>::get_Size()
    IL_0006:  ldarg.0
    IL_0007:  callvirt   instance int32 class Matrix`1<!T>::get_Size()
    IL_000c:  newobj     instance void !T[0...,0...]::.ctor(int32,
                                                            int32)
    IL_0011:  stloc.0
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.1
    IL_0014:  br.s       IL_0072

    IL_0016:  ldc.i4.0
    IL_0017:  stloc.2
    IL_0018:  br.s       IL_0065

    IL_001a:  ldc.i4.0
    IL_001b:  stloc.3
    IL_001c:  br.s       IL_0058

    IL_001e:  ldloc.0
    IL_001f:  ldloc.1
    IL_0020:  ldloc.2
    IL_0021:  ldloc.0
    IL_0022:  ldloc.1
    IL_0023:  ldloc.2
    IL_0024:  call       instance !T !T[0...,0...]::Get(int32,
                                                        int32)
    IL_0029:  ldarg.0
    IL_002a:  ldloc.1
    IL_002b:  ldloc.3
    IL_002c:  callvirt   instance !0 class Matrix`1<!T>::get_Item(int32,
                                                                  int32)
    IL_0031:  ldarg.1
    IL_0032:  ldloc.3
    IL_0033:  ldloc.2
    IL_0034:  callvirt   instance !0 class Matrix`1<!T>::get_Item(int32,
                                                                  int32)
    IL_0039:  constrained. !T
    IL_003f:  call       !2 [System.Runtime]System.Numerics.IMultiplyOperators`3<!T,!T,!T>::op_CheckedMultiply(!0,
                                                                                                               !1)
    IL_0044:  constrained. !T
    IL_004a:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!T,!T,!T>::op_CheckedAddition(!0,
                                                                                                               !1)
    IL_004f:  call       instance void !T[0...,0...]::Set(int32,
                                                          int32,
                                                          !T)
    IL_0054:  ldloc.3
    IL_0055:  ldc.i4.1
    IL_0056:  add
    IL_0057:  stloc.3
    IL_0058:  ldloc.3
    IL_0059:  ldarg.0
    IL_005a:  callvirt   instance int32 class Matrix`1<!T>::get_Size()
    IL_005f:  blt.s      IL_001e

    IL_0061:  ldloc.2
    IL_0062:  ldc.i4.1
    IL_0063:  add
    IL_0064:  stloc.2
    IL_0065:  ldloc.2
    IL_0066:  ldarg.0
    IL_0067:  callvirt   instance int32 class Matrix`1<!T>::get_Size()
    IL_006c:  blt.s      IL_001a

    IL_006e:  ldloc.1
    IL_006f:  ldc.i4.1
    IL_0070:  add
    IL_0071:  stloc.1
    IL_0072:  ldloc.1
    IL_0073:  ldarg.0
    IL_0074:  callvirt   instance int32 class Matrix`1<!T>::get_Size()
    IL_0079:  blt.s      IL_0016

    IL_007b:  ldloc.0
    IL_007c:  newobj     instance void class Matrix`1<!T>::.ctor(!0[0...,0...])
    IL_0081:  ret
  } // end of method Matrix`1::op_Multiply

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       69 (0x45)
    .maxstack  4
    IL_0000:  ldstr      " | "
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0[0...,0...] class Matrix`1<!T>::'<cells>P'
    IL_000b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<!T>([System.Runtime]System.Collections.IEnumerable)
    IL_0010:  ldarg.0
    IL_0011:  call       instance int32 class Matrix`1<!T>::get_Size()
    IL_0016:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0[]> [System.Linq]System.Linq.Enumerable::Chunk<!T>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        int32)
    IL_001b:  ldsfld     [System.Runtime]System.Func`2<!0[],string> class Matrix`1/'<>c'<!T>::'<>9__7_0'
    IL_0020:  dup
    IL_0021:  brtrue.s   IL_003a

    IL_0023:  pop
    IL_0024:  ldsfld     class Matrix`1/'<>c'<!0> class Matrix`1/'<>c'<!T>::'<>9'
    IL_0029:  ldftn      instance string class Matrix`1/'<>c'<!T>::'<ToString>b__7_0'(!0[])
    IL_002f:  newobj     instance void [System.Runtime]System.Func`2<!T[],string>::.ctor(object,
                                                                                         native int)
    IL_0034:  dup
    IL_0035:  stsfld     [System.Runtime]System.Func`2<!0[],string> class Matrix`1/'<>c'<!T>::'<>9__7_0'
    IL_003a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<!T[],string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_003f:  call       string [System.Runtime]System.String::Join(string,
                                                                    [System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
    IL_0044:  ret
  } // end of method Matrix`1::ToString

  .property instance int32 Size()
  {
    .get instance int32 Matrix`1::get_Size()
  } // end of property Matrix`1::Size
  .property instance !T Item(int32,
                             int32)
  {
    .get instance !T Matrix`1::get_Item(int32,
                                        int32)
  } // end of property Matrix`1::Item
} // end of class Matrix`1

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12_Align=4'
         extends [System.Runtime]System.ValueType
  {
    .pack 4
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12_Align=4'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16_Align=8'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16_Align=8'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=32'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 32
  } // end of class '__StaticArrayInitTypeSize=32'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '1F6E031DD33EED75757DF11B845FDDC49B3E2F1604F9D7B19C9AE32BE8D838C2' at I_00003A58
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '3DB46AC7629CEF8693B4B08AC297D9AF264547BFC52DC8CDB07447EBF7FF93CE8' at I_00003A78
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D4' at I_00003A88
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '719C6D77C034F4E8AA55AEDDA26C008A71DB80064247C12E0FF2AE5376AAD834' at I_00003A98
  .method assembly hidebysig static [System.Runtime]System.ReadOnlySpan`1<!!TElement> 
          InlineArrayAsReadOnlySpan<TBuffer,TElement>([in] !!TBuffer& buffer,
                                                      int32 length) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!0>(!!0&)
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_000b:  ldarg.1
    IL_000c:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!1>(!!0&,
                                                                                                                                                          int32)
    IL_0011:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan

  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003A58 = bytearray (
                 01 00 00 00 00 00 00 00 01 00 00 00 00 00 00 00
                 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00) 
.data cil I_00003A78 = bytearray (
                 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 02 40) // .......?.......@
.data cil I_00003A88 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00003A94 = int8[4]
.data cil I_00003A98 = bytearray (
                 00 00 80 3F 00 00 00 40 00 00 80 40)             // ...?...@...@
// *********** DISASSEMBLY COMPLETE ***********************
