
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly packets
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module packets.exe
// MVID: {F2686728-64E1-4409-A7FD-61464DCBC0D9}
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
    .field public static [System.Runtime]System.Func`2<uint8,int32> '<>9__0_1'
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

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_1'(uint8 b) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       459 (0x1cb)
    .maxstack  4
    .locals init (uint8[] V_0,
             [System.Runtime]System.ReadOnlyMemory`1<uint8> V_1,
             [System.Runtime]System.ReadOnlyMemory`1<uint8> V_2,
             [System.Runtime]System.Span`1<int32> V_3,
             [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32> V_4,
             [System.Runtime]System.ReadOnlyMemory`1<uint8>& V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             uint8[] V_8,
             int32 V_9,
             uint8 V_10)
    IL_0000:  ldc.i4.7
    IL_0001:  ldstr      bytearray (68 00 E9 00 6C 00 6C 00 6F 00 2C 00 20 00 77 00   // h...l.l.o.,. .w.
                                    F6 00 72 00 6C 00 64 00 )                         // ..r.l.d.
    IL_0006:  call       uint8[] Program::'<<Main>$>g__Encode|0_0'(uint32,
                                                                   string)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0012:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0017:  ldloc.0
    IL_0018:  call       string [System.Runtime]System.Convert::ToBase64String(uint8[])
    IL_001d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0022:  ldloc.0
    IL_0023:  call       [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::op_Implicit(!0[])
    IL_0028:  stloc.1
    IL_0029:  ldloca.s   V_1
    IL_002b:  stloc.s    V_5
    IL_002d:  ldloc.s    V_5
    IL_002f:  ldc.i4.6
    IL_0030:  ldloc.s    V_5
    IL_0032:  call       instance int32 [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Length()
    IL_0037:  ldc.i4.1
    IL_0038:  sub
    IL_0039:  ldc.i4.6
    IL_003a:  sub
    IL_003b:  call       instance [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::Slice(int32,
                                                                                                                                    int32)
    IL_0040:  stloc.2
    IL_0041:  ldloca.s   V_6
    IL_0043:  ldc.i4.s   13
    IL_0045:  ldc.i4.3
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004b:  ldloca.s   V_6
    IL_004d:  ldstr      "id "
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0057:  ldloca.s   V_6
    IL_0059:  ldloca.s   V_1
    IL_005b:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Span()
    IL_0060:  call       uint32 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadUInt32BigEndian([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0065:  ldstr      "X8"
    IL_006a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0,
                                                                                                                                                 string)
    IL_006f:  ldloca.s   V_6
    IL_0071:  ldstr      ", "
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007b:  ldloca.s   V_6
    IL_007d:  ldloca.s   V_2
    IL_007f:  call       instance int32 [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Length()
    IL_0084:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0089:  ldloca.s   V_6
    IL_008b:  ldstr      " bytes: "
    IL_0090:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0095:  ldloca.s   V_6
    IL_0097:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_009c:  ldloca.s   V_2
    IL_009e:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Span()
    IL_00a3:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_00a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00ad:  ldloca.s   V_6
    IL_00af:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b4:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b9:  ldloca.s   V_7
    IL_00bb:  ldc.i4.2
    IL_00bc:  ldc.i4.3
    IL_00bd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00c2:  ldloca.s   V_7
    IL_00c4:  ldloca.s   V_2
    IL_00c6:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Span()
    IL_00cb:  ldsflda    int16 '<PrivateImplementationDetails>'::'9617C7CA1B32DA77DFD71DAF35E6077ECB6B29C2A286AC9845EBCC10621C3108'
    IL_00d0:  ldc.i4.1
    IL_00d1:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00d6:  call       bool [System.Memory]System.MemoryExtensions::StartsWith<uint8>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                        [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_00db:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00e0:  ldloca.s   V_7
    IL_00e2:  ldstr      " "
    IL_00e7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ec:  ldloca.s   V_7
    IL_00ee:  ldloc.0
    IL_00ef:  dup
    IL_00f0:  ldlen
    IL_00f1:  conv.i4
    IL_00f2:  ldc.i4.1
    IL_00f3:  sub
    IL_00f4:  ldelem.u1
    IL_00f5:  ldstr      "b8"
    IL_00fa:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0,
                                                                                                                                                string)
    IL_00ff:  ldloca.s   V_7
    IL_0101:  ldstr      " "
    IL_0106:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_010b:  ldloca.s   V_7
    IL_010d:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_0112:  ldstr      "abc"
    IL_0117:  callvirt   instance uint8[] [System.Runtime]System.Text.Encoding::GetBytes(string)
    IL_011c:  ldsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_1'
    IL_0121:  dup
    IL_0122:  brtrue.s   IL_013b

    IL_0124:  pop
    IL_0125:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012a:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_1'(uint8)
    IL_0130:  newobj     instance void [System.Runtime]System.Func`2<uint8,int32>::.ctor(object,
                                                                                         native int)
    IL_0135:  dup
    IL_0136:  stsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_1'
    IL_013b:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                               [System.Runtime]System.Func`2<!!0,int32>)
    IL_0140:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0145:  ldloca.s   V_7
    IL_0147:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_014c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0151:  ldloca.s   V_4
    IL_0153:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>
    IL_0159:  ldloca.s   V_4
    IL_015b:  ldc.i4.0
    IL_015c:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>,int32>(!!0&,
                                                                                                                                                                   int32)
    IL_0161:  ldc.i4.0
    IL_0162:  stind.i4
    IL_0163:  ldloca.s   V_4
    IL_0165:  ldc.i4.1
    IL_0166:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>,int32>(!!0&,
                                                                                                                                                                   int32)
    IL_016b:  ldc.i4.0
    IL_016c:  stind.i4
    IL_016d:  ldloca.s   V_4
    IL_016f:  ldc.i4.2
    IL_0170:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>,int32>(!!0&,
                                                                                                                                                                   int32)
    IL_0175:  ldc.i4.0
    IL_0176:  stind.i4
    IL_0177:  ldloca.s   V_4
    IL_0179:  ldc.i4.3
    IL_017a:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>,int32>(!!0&,
                                                                                                                                                                   int32)
    IL_017f:  ldc.i4.0
    IL_0180:  stind.i4
    IL_0181:  ldloca.s   V_4
    IL_0183:  ldc.i4.4
    IL_0184:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray4`1<int32>,int32>(!!0&,
                                                                                                                                                                                             int32)
    IL_0189:  stloc.3
    IL_018a:  ldloc.0
    IL_018b:  stloc.s    V_8
    IL_018d:  ldc.i4.0
    IL_018e:  stloc.s    V_9
    IL_0190:  br.s       IL_01af

    IL_0192:  ldloc.s    V_8
    IL_0194:  ldloc.s    V_9
    IL_0196:  ldelem.u1
    IL_0197:  stloc.s    V_10
    IL_0199:  ldloca.s   V_3
    IL_019b:  ldloc.s    V_10
    IL_019d:  ldc.i4.3
    IL_019e:  and
    IL_019f:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_01a4:  dup
    IL_01a5:  ldind.i4
    IL_01a6:  ldc.i4.1
    IL_01a7:  add
    IL_01a8:  stind.i4
    IL_01a9:  ldloc.s    V_9
    IL_01ab:  ldc.i4.1
    IL_01ac:  add
    IL_01ad:  stloc.s    V_9
    IL_01af:  ldloc.s    V_9
    IL_01b1:  ldloc.s    V_8
    IL_01b3:  ldlen
    IL_01b4:  conv.i4
    IL_01b5:  blt.s      IL_0192

    IL_01b7:  ldc.i4.s   32
    IL_01b9:  ldloca.s   V_3
    IL_01bb:  call       instance !0[] [System.Runtime]System.Span`1<int32>::ToArray()
    IL_01c0:  call       string [System.Runtime]System.String::Join<int32>(char,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01c5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01ca:  ret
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

  .method assembly hidebysig static uint8[] 
          '<<Main>$>g__Encode|0_0'(uint32 id,
                                   string text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       126 (0x7e)
    .maxstack  5
    .locals init (uint8[] V_0,
             uint8[] V_1,
             int32 V_2,
             uint8 V_3)
    IL_0000:  ldc.i4.7
    IL_0001:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetByteCount(string)
    IL_000c:  add
    IL_000d:  newarr     [System.Runtime]System.Byte
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0019:  ldarg.0
    IL_001a:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteUInt32BigEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                          uint32)
    IL_001f:  ldloc.0
    IL_0020:  ldc.i4.4
    IL_0021:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                  int32)
    IL_0026:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_002b:  ldarg.1
    IL_002c:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0031:  ldloc.0
    IL_0032:  ldc.i4.6
    IL_0033:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                  int32)
    IL_0038:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                       [System.Runtime]System.Span`1<uint8>)
    IL_003d:  conv.i2
    IL_003e:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteInt16LittleEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                            int16)
    IL_0043:  ldloc.0
    IL_0044:  ldc.i4.1
    IL_0045:  ldc.i4.1
    IL_0046:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_004b:  call       [System.Runtime]System.Range [System.Runtime]System.Range::EndAt([System.Runtime]System.Index)
    IL_0050:  call       !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<uint8>(!!0[],
                                                                                                                  [System.Runtime]System.Range)
    IL_0055:  stloc.1
    IL_0056:  ldc.i4.0
    IL_0057:  stloc.2
    IL_0058:  br.s       IL_0076

    IL_005a:  ldloc.1
    IL_005b:  ldloc.2
    IL_005c:  ldelem.u1
    IL_005d:  stloc.3
    IL_005e:  ldloc.0
    IL_005f:  dup
    IL_0060:  ldlen
    IL_0061:  conv.i4
    IL_0062:  ldc.i4.1
    IL_0063:  sub
    IL_0064:  ldloc.0
    IL_0065:  dup
    IL_0066:  ldlen
    IL_0067:  conv.i4
    IL_0068:  ldc.i4.1
    IL_0069:  sub
    IL_006a:  ldelem.u1
    IL_006b:  ldc.i4.s   31
    IL_006d:  mul
    IL_006e:  ldloc.3
    IL_006f:  add
    IL_0070:  conv.u1
    IL_0071:  stelem.i1
    IL_0072:  ldloc.2
    IL_0073:  ldc.i4.1
    IL_0074:  add
    IL_0075:  stloc.2
    IL_0076:  ldloc.2
    IL_0077:  ldloc.1
    IL_0078:  ldlen
    IL_0079:  conv.i4
    IL_007a:  blt.s      IL_005a

    IL_007c:  ldloc.0
    IL_007d:  ret
  } // end of method Program::'<<Main>$>g__Encode|0_0'

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field static assembly initonly int16 '9617C7CA1B32DA77DFD71DAF35E6077ECB6B29C2A286AC9845EBCC10621C3108' at I_00002F00
  .method assembly hidebysig static [System.Runtime]System.Span`1<!!TElement> 
          InlineArrayAsSpan<TBuffer,TElement>(!!TBuffer& buffer,
                                              int32 length) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&,
                                                                                                                                          int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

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

.data cil I_00002F00 = bytearray (
                 68 00)                                           // h.
// *********** DISASSEMBLY COMPLETE ***********************
