
// Metadata version: v4.0.30319
.assembly extern System.Runtime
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly ring
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module ring.exe
// MVID: {6804C3FE-097D-4AB6-912A-3067906293CB}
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
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_0'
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
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_0'(int32 i) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   37
      IL_0003:  mul
      IL_0004:  ldc.i4.s   41
      IL_0006:  rem
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       575 (0x23f)
    .maxstack  4
    .locals init (class Ring`1<float64> V_0,
             float64& V_1,
             float64 V_2,
             [System.Runtime]System.Diagnostics.Stopwatch V_3,
             int32[] V_4,
             [System.Runtime]System.ReadOnlySpan`1<float64> V_5,
             int32 V_6,
             float64 V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             int32 V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             [System.Runtime]System.Span`1<int32> V_12)
    IL_0000:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=8' '<PrivateImplementationDetails>'::A68DE4B5E96A60C8CEB3C7B7EF93461725BDBBFF3516B136585A743B5C0EC6648
    IL_0005:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>([System.Runtime]System.RuntimeFieldHandle)
    IL_000a:  call       class Ring`1<!!0> Ring::Create<float64>([System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_000f:  stloc.0
    IL_0010:  nop
    IL_0011:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '<PrivateImplementationDetails>'::EE7AEE7346F22C6889975D2811831E08A9A119258DF6BDC5DAFBFB04D51003658
    IL_0016:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>([System.Runtime]System.RuntimeFieldHandle)
    IL_001b:  stloc.s    V_5
    IL_001d:  ldc.i4.0
    IL_001e:  stloc.s    V_6
    IL_0020:  br         IL_00af

    IL_0025:  ldloca.s   V_5
    IL_0027:  ldloc.s    V_6
    IL_0029:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<float64>::get_Item(int32)
    IL_002e:  ldind.r8
    IL_002f:  stloc.s    V_7
    IL_0031:  nop
    IL_0032:  ldloc.0
    IL_0033:  ldloc.s    V_7
    IL_0035:  callvirt   instance void class Ring`1<float64>::Add(!0)
    IL_003a:  nop
    IL_003b:  ldloca.s   V_8
    IL_003d:  ldc.i4.s   12
    IL_003f:  ldc.i4.3
    IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0045:  ldloca.s   V_8
    IL_0047:  ldstr      " "
    IL_004c:  ldloc.0
    IL_004d:  call       string [System.Runtime]System.String::Join<float64>(string,
                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0057:  nop
    IL_0058:  ldloca.s   V_8
    IL_005a:  ldstr      " mean "
    IL_005f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0064:  nop
    IL_0065:  ldloca.s   V_8
    IL_0067:  ldloc.0
    IL_0068:  call       float64 [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<float64>)
    IL_006d:  ldstr      "F2"
    IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                  string)
    IL_0077:  nop
    IL_0078:  ldloca.s   V_8
    IL_007a:  ldstr      " last "
    IL_007f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0084:  nop
    IL_0085:  ldloca.s   V_8
    IL_0087:  ldloc.0
    IL_0088:  dup
    IL_0089:  callvirt   instance int32 class Ring`1<float64>::get_Count()
    IL_008e:  ldc.i4.1
    IL_008f:  sub
    IL_0090:  callvirt   instance !0 class Ring`1<float64>::get_Item(int32)
    IL_0095:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_009a:  nop
    IL_009b:  ldloca.s   V_8
    IL_009d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00a2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a7:  nop
    IL_00a8:  nop
    IL_00a9:  ldloc.s    V_6
    IL_00ab:  ldc.i4.1
    IL_00ac:  add
    IL_00ad:  stloc.s    V_6
    IL_00af:  ldloc.s    V_6
    IL_00b1:  ldloca.s   V_5
    IL_00b3:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<float64>::get_Length()
    IL_00b8:  blt        IL_0025

    IL_00bd:  ldloc.0
    IL_00be:  ldc.i4.0
    IL_00bf:  callvirt   instance !0& class Ring`1<float64>::At(int32)
    IL_00c4:  stloc.1
    IL_00c5:  ldloc.1
    IL_00c6:  ldloc.1
    IL_00c7:  ldind.r8
    IL_00c8:  ldc.r8     -1
    IL_00d1:  mul
    IL_00d2:  stind.r8
    IL_00d3:  ldloc.0
    IL_00d4:  brfalse.s  IL_0102

    IL_00d6:  ldloc.0
    IL_00d7:  callvirt   instance int32 class Ring`1<float64>::get_Count()
    IL_00dc:  stloc.s    V_9
    IL_00de:  ldloc.s    V_9
    IL_00e0:  ldc.i4.2
    IL_00e1:  blt.s      IL_0102

    IL_00e3:  ldloc.0
    IL_00e4:  ldc.i4.0
    IL_00e5:  callvirt   instance !0 class Ring`1<float64>::get_Item(int32)
    IL_00ea:  ldc.r8     0.0
    IL_00f3:  bge.un.s   IL_0102

    IL_00f5:  ldloc.0
    IL_00f6:  ldloc.s    V_9
    IL_00f8:  ldc.i4.1
    IL_00f9:  sub
    IL_00fa:  callvirt   instance !0 class Ring`1<float64>::get_Item(int32)
    IL_00ff:  stloc.2
    IL_0100:  br.s       IL_0109

    IL_0102:  ldstr      "\?"
    IL_0107:  br.s       IL_0130

    IL_0109:  ldloca.s   V_10
    IL_010b:  ldc.i4.s   21
    IL_010d:  ldc.i4.1
    IL_010e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0113:  ldloca.s   V_10
    IL_0115:  ldstr      "negative first, then "
    IL_011a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_011f:  nop
    IL_0120:  ldloca.s   V_10
    IL_0122:  ldloc.2
    IL_0123:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_0128:  nop
    IL_0129:  ldloca.s   V_10
    IL_012b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0130:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0135:  nop
    IL_0136:  call       [System.Runtime]System.Diagnostics.Stopwatch [System.Runtime]System.Diagnostics.Stopwatch::StartNew()
    IL_013b:  stloc.3
    IL_013c:  ldc.i4.0
    IL_013d:  ldc.i4.s   40
    IL_013f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_0144:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_0'
    IL_0149:  dup
    IL_014a:  brtrue.s   IL_0163

    IL_014c:  pop
    IL_014d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0152:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_0'(int32)
    IL_0158:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_015d:  dup
    IL_015e:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_0'
    IL_0163:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0168:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_016d:  stloc.s    V_4
    IL_016f:  ldloc.s    V_4
    IL_0171:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    IL_0176:  call       void Program::'<<Main>$>g__MergeSort|0_2'<int32>([System.Runtime]System.Span`1<!!0>)
    IL_017b:  nop
    IL_017c:  ldloca.s   V_11
    IL_017e:  ldc.i4.3
    IL_017f:  ldc.i4.4
    IL_0180:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0185:  ldloca.s   V_11
    IL_0187:  ldloc.s    V_4
    IL_0189:  ldc.i4.5
    IL_018a:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
    IL_018f:  call       [System.Runtime]System.Range [System.Runtime]System.Range::EndAt([System.Runtime]System.Index)
    IL_0194:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                  [System.Runtime]System.Range)
    IL_0199:  stloc.s    V_12
    IL_019b:  ldloca.s   V_12
    IL_019d:  call       instance !0[] [System.Runtime]System.Span`1<int32>::ToArray()
    IL_01a2:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
    IL_01a7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01ac:  nop
    IL_01ad:  ldloca.s   V_11
    IL_01af:  ldstr      " "
    IL_01b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b9:  nop
    IL_01ba:  ldloca.s   V_11
    IL_01bc:  ldloc.s    V_4
    IL_01be:  ldloc.s    V_4
    IL_01c0:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Order<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01c5:  call       bool [System.Linq]System.Linq.Enumerable::SequenceEqual<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                        [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01ca:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_01cf:  nop
    IL_01d0:  ldloca.s   V_11
    IL_01d2:  ldstr      " "
    IL_01d7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01dc:  nop
    IL_01dd:  ldloca.s   V_11
    IL_01df:  ldloc.s    V_4
    IL_01e1:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
    IL_01e6:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit([System.Runtime]System.Span`1<!0>)
    IL_01eb:  ldc.i4.s   17
    IL_01ed:  call       int32 [System.Memory]System.MemoryExtensions::BinarySearch<int32,int32>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                 !!1)
    IL_01f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01f7:  nop
    IL_01f8:  ldloca.s   V_11
    IL_01fa:  ldstr      " "
    IL_01ff:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0204:  nop
    IL_0205:  ldloca.s   V_11
    IL_0207:  ldloc.3
    IL_0208:  callvirt   instance [System.Runtime]System.TimeSpan [System.Runtime]System.Diagnostics.Stopwatch::get_Elapsed()
    IL_020d:  ldsfld     [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::Zero
    IL_0212:  call       bool [System.Runtime]System.TimeSpan::op_GreaterThanOrEqual([System.Runtime]System.TimeSpan,
                                                                                     [System.Runtime]System.TimeSpan)
    IL_0217:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_021c:  nop
    IL_021d:  ldloca.s   V_11
    IL_021f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0224:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0229:  nop
    IL_022a:  ldloc.s    V_4
    IL_022c:  ldc.i4.0
    IL_022d:  ldelem.i4
    IL_022e:  ldc.i4.5
    IL_022f:  cgt
    IL_0231:  ldstr      "data[0] > 5"
    IL_0236:  call       void Program::'<<Main>$>g__Check|0_1'(bool,
                                                               string)
    IL_023b:  nop
    IL_023c:  nop
    IL_023d:  nop
    IL_023e:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static void 
          '<<Main>$>g__Check|0_1'(bool holds,
                                  [opt] string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [2] = nullref
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerArgumentExpressionAttribute::.ctor(string) = ( 01 00 05 68 6F 6C 64 73 00 00 )                   // ...holds..
    // Code size       54 (0x36)
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.2
    IL_0003:  ldc.i4.2
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldarg.1
    IL_000c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0011:  nop
    IL_0012:  ldloca.s   V_0
    IL_0014:  ldstr      ": "
    IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_001e:  nop
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldarg.0
    IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0027:  nop
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_002f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0034:  nop
    IL_0035:  ret
  } // end of method Program::'<<Main>$>g__Check|0_1'

  .method assembly hidebysig static void 
          '<<Main>$>g__MergeSort|0_2'<([System.Runtime]System.IComparable`1<!!T>) T>([System.Runtime]System.Span`1<!!T> items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       260 (0x104)
    .maxstack  5
    .locals init (int32 V_0,
             !!T[] V_1,
             bool V_2,
             [System.Runtime]System.Span`1<!!T> V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6,
             !!T V_7,
             bool V_8)
    IL_0000:  nop
    IL_0001:  ldarga.s   items
    IL_0003:  call       instance int32 [System.Runtime]System.Span`1<!!T>::get_Length()
    IL_0008:  ldc.i4.2
    IL_0009:  clt
    IL_000b:  stloc.2
    IL_000c:  ldloc.2
    IL_000d:  brfalse.s  IL_0014

    IL_000f:  br         IL_0103

    IL_0014:  ldarga.s   items
    IL_0016:  call       instance int32 [System.Runtime]System.Span`1<!!T>::get_Length()
    IL_001b:  ldc.i4.2
    IL_001c:  div
    IL_001d:  stloc.0
    IL_001e:  ldarga.s   items
    IL_0020:  ldc.i4.0
    IL_0021:  ldloc.0
    IL_0022:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<!!T>::Slice(int32,
                                                                                                              int32)
    IL_0027:  call       void Program::'<<Main>$>g__MergeSort|0_2'<!!0>([System.Runtime]System.Span`1<!!0>)
    IL_002c:  nop
    IL_002d:  ldarga.s   items
    IL_002f:  ldloc.0
    IL_0030:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<!!T>::Slice(int32)
    IL_0035:  call       void Program::'<<Main>$>g__MergeSort|0_2'<!!0>([System.Runtime]System.Span`1<!!0>)
    IL_003a:  nop
    IL_003b:  call       [System.Runtime]System.Buffers.ArrayPool`1<!0> [System.Runtime]System.Buffers.ArrayPool`1<!!T>::get_Shared()
    IL_0040:  ldloc.0
    IL_0041:  callvirt   instance !0[] [System.Runtime]System.Buffers.ArrayPool`1<!!T>::Rent(int32)
    IL_0046:  stloc.1
    IL_0047:  ldarga.s   items
    IL_0049:  ldc.i4.0
    IL_004a:  ldloc.0
    IL_004b:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<!!T>::Slice(int32,
                                                                                                              int32)
    IL_0050:  stloc.3
    IL_0051:  ldloca.s   V_3
    IL_0053:  ldloc.1
    IL_0054:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<!!T>::op_Implicit(!0[])
    IL_0059:  call       instance void [System.Runtime]System.Span`1<!!T>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_005e:  nop
    IL_005f:  ldc.i4.0
    IL_0060:  stloc.s    V_4
    IL_0062:  ldloc.0
    IL_0063:  stloc.s    V_5
    IL_0065:  ldc.i4.0
    IL_0066:  stloc.s    V_6
    IL_0068:  br.s       IL_00e4

    IL_006a:  ldarga.s   items
    IL_006c:  ldloc.s    V_6
    IL_006e:  call       instance !0& [System.Runtime]System.Span`1<!!T>::get_Item(int32)
    IL_0073:  ldloc.s    V_5
    IL_0075:  ldarga.s   items
    IL_0077:  call       instance int32 [System.Runtime]System.Span`1<!!T>::get_Length()
    IL_007c:  bge.s      IL_00b7

    IL_007e:  ldarga.s   items
    IL_0080:  ldloc.s    V_5
    IL_0082:  call       instance !0& [System.Runtime]System.Span`1<!!T>::get_Item(int32)
    IL_0087:  ldloca.s   V_7
    IL_0089:  initobj    !!T
    IL_008f:  ldloc.s    V_7
    IL_0091:  box        !!T
    IL_0096:  brtrue.s   IL_00a1

    IL_0098:  ldobj      !!T
    IL_009d:  stloc.s    V_7
    IL_009f:  ldloca.s   V_7
    IL_00a1:  ldloc.1
    IL_00a2:  ldloc.s    V_4
    IL_00a4:  ldelem     !!T
    IL_00a9:  constrained. !!T
    IL_00af:  callvirt   instance int32 [System.Runtime]System.IComparable`1<!!T>::CompareTo(!0)
    IL_00b4:  ldc.i4.0
    IL_00b5:  blt.s      IL_00c6

    IL_00b7:  ldloc.1
    IL_00b8:  ldloc.s    V_4
    IL_00ba:  dup
    IL_00bb:  ldc.i4.1
    IL_00bc:  add
    IL_00bd:  stloc.s    V_4
    IL_00bf:  ldelem     !!T
    IL_00c4:  br.s       IL_00d9

    IL_00c6:  ldarga.s   items
    IL_00c8:  ldloc.s    V_5
    IL_00ca:  dup
    IL_00cb:  ldc.i4.1
    IL_00cc:  add
    IL_00cd:  stloc.s    V_5
    IL_00cf:  call       instance !0& [System.Runtime]System.Span`1<!!T>::get_Item(int32)
    IL_00d4:  ldobj      !!T
    IL_00d9:  stobj      !!T
    IL_00de:  ldloc.s    V_6
    IL_00e0:  ldc.i4.1
    IL_00e1:  add
    IL_00e2:  stloc.s    V_6
    IL_00e4:  ldloc.s    V_4
    IL_00e6:  ldloc.0
    IL_00e7:  clt
    IL_00e9:  stloc.s    V_8
    IL_00eb:  ldloc.s    V_8
    IL_00ed:  brtrue     IL_006a

    IL_00f2:  call       [System.Runtime]System.Buffers.ArrayPool`1<!0> [System.Runtime]System.Buffers.ArrayPool`1<!!T>::get_Shared()
    IL_00f7:  ldloc.1
    IL_00f8:  call       bool [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences<!!0>()
    IL_00fd:  callvirt   instance void [System.Runtime]System.Buffers.ArrayPool`1<!!T>::Return(!0[],
                                                                                               bool)
    IL_0102:  nop
    IL_0103:  ret
  } // end of method Program::'<<Main>$>g__MergeSort|0_2'

} // end of class Program

.class private abstract auto ansi sealed beforefieldinit Ring
       extends [System.Runtime]System.Object
{
  .method public hidebysig static class Ring`1<!!T> 
          Create<T>([System.Runtime]System.ReadOnlySpan`1<!!T> items) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<!!T>::ToArray()
    IL_0007:  newobj     instance void class Ring`1<!!T>::.ctor(!0[])
    IL_000c:  ret
  } // end of method Ring::Create

} // end of class Ring

.class private auto ansi sealed beforefieldinit Ring`1<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>
{
  .custom instance void [System.Runtime]System.Reflection.DefaultMemberAttribute::.ctor(string) = ( 01 00 04 49 74 65 6D 00 00 )                      // ...Item..
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CollectionBuilderAttribute::.ctor([System.Runtime]System.Type,
                                                                                                          string) = ( 01 00 04 52 69 6E 67 06 43 72 65 61 74 65 00 00 ) // ...Ring.Create..
  .class auto ansi sealed nested private beforefieldinit '<GetEnumerator>d__9'<T>
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.IDisposable
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private !T '<>2__current'
    .field public class Ring`1<!T> '<>4__this'
    .field private int32 '<i>5__1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ldarg.0
      IL_0008:  ldarg.1
      IL_0009:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_000e:  ret
    } // end of method '<GetEnumerator>d__9'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.IDisposable::Dispose
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   -2
      IL_0003:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_0008:  ret
    } // end of method '<GetEnumerator>d__9'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      // Code size       121 (0x79)
      .maxstack  3
      .locals init (int32 V_0,
               int32 V_1,
               bool V_2)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  brfalse.s  IL_0012

      IL_000a:  br.s       IL_000c

      IL_000c:  ldloc.0
      IL_000d:  ldc.i4.1
      IL_000e:  beq.s      IL_0014

      IL_0010:  br.s       IL_0016

      IL_0012:  br.s       IL_0018

      IL_0014:  br.s       IL_0049

      IL_0016:  ldc.i4.0
      IL_0017:  ret

      IL_0018:  ldarg.0
      IL_0019:  ldc.i4.m1
      IL_001a:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_001f:  nop
      IL_0020:  ldarg.0
      IL_0021:  ldc.i4.0
      IL_0022:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<i>5__1'
      IL_0027:  br.s       IL_0060

      IL_0029:  ldarg.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      class Ring`1<!0> class Ring`1/'<GetEnumerator>d__9'<!T>::'<>4__this'
      IL_0030:  ldarg.0
      IL_0031:  ldfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<i>5__1'
      IL_0036:  call       instance !0 class Ring`1<!T>::get_Item(int32)
      IL_003b:  stfld      !0 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>2__current'
      IL_0040:  ldarg.0
      IL_0041:  ldc.i4.1
      IL_0042:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_0047:  ldc.i4.1
      IL_0048:  ret

      IL_0049:  ldarg.0
      IL_004a:  ldc.i4.m1
      IL_004b:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>1__state'
      IL_0050:  ldarg.0
      IL_0051:  ldfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<i>5__1'
      IL_0056:  stloc.1
      IL_0057:  ldarg.0
      IL_0058:  ldloc.1
      IL_0059:  ldc.i4.1
      IL_005a:  add
      IL_005b:  stfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<i>5__1'
      IL_0060:  ldarg.0
      IL_0061:  ldfld      int32 class Ring`1/'<GetEnumerator>d__9'<!T>::'<i>5__1'
      IL_0066:  ldarg.0
      IL_0067:  ldfld      class Ring`1<!0> class Ring`1/'<GetEnumerator>d__9'<!T>::'<>4__this'
      IL_006c:  call       instance int32 class Ring`1<!T>::get_Count()
      IL_0071:  clt
      IL_0073:  stloc.2
      IL_0074:  ldloc.2
      IL_0075:  brtrue.s   IL_0029

      IL_0077:  ldc.i4.0
      IL_0078:  ret
    } // end of method '<GetEnumerator>d__9'::MoveNext

    .method private hidebysig newslot specialname virtual final 
            instance !T  'System.Collections.Generic.IEnumerator<T>.get_Current'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>2__current'
      IL_0006:  ret
    } // end of method '<GetEnumerator>d__9'::'System.Collections.Generic.IEnumerator<T>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<GetEnumerator>d__9'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class Ring`1/'<GetEnumerator>d__9'<!T>::'<>2__current'
      IL_0006:  box        !T
      IL_000b:  ret
    } // end of method '<GetEnumerator>d__9'::System.Collections.IEnumerator.get_Current

    .property instance !T 'System.Collections.Generic.IEnumerator<T>.Current'()
    {
      .get instance !T Ring`1/'<GetEnumerator>d__9'::'System.Collections.Generic.IEnumerator<T>.get_Current'()
    } // end of property '<GetEnumerator>d__9'::'System.Collections.Generic.IEnumerator<T>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Ring`1/'<GetEnumerator>d__9'::System.Collections.IEnumerator.get_Current()
    } // end of property '<GetEnumerator>d__9'::System.Collections.IEnumerator.Current
  } // end of class '<GetEnumerator>d__9'

  .field private !T[] '<items>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private int32 head
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0[] class Ring`1<!T>::'<items>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Ring`1::.ctor

  .method public hidebysig newslot specialname virtual final 
          instance int32  get_Count() cil managed
  {
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class Ring`1<!T>::'<items>P'
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method Ring`1::get_Count

  .method public hidebysig newslot specialname virtual final 
          instance !T  get_Item(int32 index) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       instance !0& class Ring`1<!T>::At(int32)
    IL_0007:  ldobj      !T
    IL_000c:  ret
  } // end of method Ring`1::get_Item

  .method public hidebysig instance !T&  At(int32 index) cil managed
  {
    // Code size       50 (0x32)
    .maxstack  3
    .locals init (!T& V_0)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  ldarg.0
    IL_0003:  call       instance int32 class Ring`1<!T>::get_Count()
    IL_0008:  ldstr      "index"
    IL_000d:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfGreaterThanOrEqual<int32>(!!0,
                                                                                                                   !!0,
                                                                                                                   string)
    IL_0012:  nop
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0[] class Ring`1<!T>::'<items>P'
    IL_0019:  ldarg.0
    IL_001a:  ldfld      int32 class Ring`1<!T>::head
    IL_001f:  ldarg.1
    IL_0020:  add
    IL_0021:  ldarg.0
    IL_0022:  call       instance int32 class Ring`1<!T>::get_Count()
    IL_0027:  rem
    IL_0028:  ldelema    !T
    IL_002d:  stloc.0
    IL_002e:  br.s       IL_0030

    IL_0030:  ldloc.0
    IL_0031:  ret
  } // end of method Ring`1::At

  .method public hidebysig instance void 
          Add(!T item) cil managed
  {
    // Code size       29 (0x1d)
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldc.i4.0
    IL_0003:  call       instance !0& class Ring`1<!T>::At(int32)
    IL_0008:  ldarg.1
    IL_0009:  stobj      !T
    IL_000e:  ldarg.0
    IL_000f:  ldarg.0
    IL_0010:  ldfld      int32 class Ring`1<!T>::head
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stfld      int32 class Ring`1<!T>::head
    IL_001c:  ret
  } // end of method Ring`1::Add

  .method public hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          GetEnumerator() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 1A 52 69 6E 67 60 31 2B 3C 47 65 74 45 6E   // ...Ring`1+<GetEn
                                                                                                                                                75 6D 65 72 61 74 6F 72 3E 64 5F 5F 39 00 00 )    // umerator>d__9..
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  newobj     instance void class Ring`1/'<GetEnumerator>d__9'<!T>::.ctor(int32)
    IL_0006:  dup
    IL_0007:  ldarg.0
    IL_0008:  stfld      class Ring`1<!0> class Ring`1/'<GetEnumerator>d__9'<!T>::'<>4__this'
    IL_000d:  ret
  } // end of method Ring`1::GetEnumerator

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Ring`1<!T>::GetEnumerator()
    IL_0006:  ret
  } // end of method Ring`1::System.Collections.IEnumerable.GetEnumerator

  .property instance int32 Count()
  {
    .get instance int32 Ring`1::get_Count()
  } // end of property Ring`1::Count
  .property instance !T Item(int32)
  {
    .get instance !T Ring`1::get_Item(int32)
  } // end of property Ring`1::Item
} // end of class Ring`1

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16_Align=8'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16_Align=8'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24_Align=8'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24_Align=8'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=8' A68DE4B5E96A60C8CEB3C7B7EF93461725BDBBFF3516B136585A743B5C0EC6648 at I_00003A68
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' EE7AEE7346F22C6889975D2811831E08A9A119258DF6BDC5DAFBFB04D51003658 at I_00003A80
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003A68 = bytearray (
                 00 00 00 00 00 00 F0 3F 00 00 00 00 00 00 00 40  // .......?.......@
                 00 00 00 00 00 00 08 40)                         // .......@
.data cil I_00003A80 = bytearray (
                 00 00 00 00 00 00 12 40 00 00 00 00 00 00 18 40) // .......@.......@
// *********** DISASSEMBLY COMPLETE ***********************
