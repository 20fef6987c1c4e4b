
// Metadata version: v4.0.30319
.assembly extern System.Runtime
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
.assembly sorted
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module sorted.exe
// MVID: {31E24032-C54A-49E9-9F03-1145DDBD533A}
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
  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       492 (0x1ec)
    .maxstack  4
    .locals init ([System.Runtime]System.Random V_0,
             [System.Collections]System.Collections.Generic.SortedSet`1<int32> V_1,
             [System.Collections]System.Collections.Generic.List`1<int32> V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6,
             [System.Collections]System.Collections.Generic.SortedSet`1<int32> V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9)
    IL_0000:  ldc.i4.5
    IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_0006:  stloc.0
    IL_0007:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<int32>::.ctor()
    IL_000c:  stloc.1
    IL_000d:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0012:  stloc.2
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.3
    IL_0015:  ldc.i4.0
    IL_0016:  stloc.s    V_4
    IL_0018:  br         IL_0191

    IL_001d:  ldloc.0
    IL_001e:  ldc.i4     0x9c4
    IL_0023:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0028:  stloc.s    V_5
    IL_002a:  ldloc.2
    IL_002b:  ldloc.s    V_5
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::BinarySearch(!0)
    IL_0032:  stloc.s    V_6
    IL_0034:  ldloc.0
    IL_0035:  ldc.i4     0x1770
    IL_003a:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_003f:  ldloc.s    V_4
    IL_0041:  cgt
    IL_0043:  dup
    IL_0044:  brtrue.s   IL_0050

    IL_0046:  ldloc.1
    IL_0047:  ldloc.s    V_5
    IL_0049:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Remove(!0)
    IL_004e:  br.s       IL_005b

    IL_0050:  ldloc.1
    IL_0051:  ldloc.s    V_5
    IL_0053:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Add(!0)
    IL_0058:  ldc.i4.0
    IL_0059:  ceq
    IL_005b:  ldloc.s    V_6
    IL_005d:  ldc.i4.0
    IL_005e:  clt
    IL_0060:  ldc.i4.0
    IL_0061:  ceq
    IL_0063:  beq.s      IL_0069

    IL_0065:  ldloc.3
    IL_0066:  ldc.i4.1
    IL_0067:  add
    IL_0068:  stloc.3
    IL_0069:  dup
    IL_006a:  brfalse.s  IL_007c

    IL_006c:  ldloc.s    V_6
    IL_006e:  ldc.i4.0
    IL_006f:  bge.s      IL_007c

    IL_0071:  ldloc.2
    IL_0072:  ldloc.s    V_6
    IL_0074:  not
    IL_0075:  ldloc.s    V_5
    IL_0077:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Insert(int32,
                                                                                                            !0)
    IL_007c:  brtrue.s   IL_008b

    IL_007e:  ldloc.s    V_6
    IL_0080:  ldc.i4.0
    IL_0081:  blt.s      IL_008b

    IL_0083:  ldloc.2
    IL_0084:  ldloc.s    V_6
    IL_0086:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::RemoveAt(int32)
    IL_008b:  ldloc.s    V_4
    IL_008d:  ldc.i4     0x1f4
    IL_0092:  rem
    IL_0093:  brtrue     IL_018b

    IL_0098:  ldloc.1
    IL_0099:  ldloc.s    V_5
    IL_009b:  ldloc.s    V_5
    IL_009d:  ldc.i4     0x384
    IL_00a2:  add
    IL_00a3:  callvirt   instance [System.Collections]System.Collections.Generic.SortedSet`1<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::GetViewBetween(!0,
                                                                                                                                                                                   !0)
    IL_00a8:  stloc.s    V_7
    IL_00aa:  ldloca.s   V_8
    IL_00ac:  ldc.i4.7
    IL_00ad:  ldc.i4.8
    IL_00ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00b3:  ldloca.s   V_8
    IL_00b5:  ldloc.1
    IL_00b6:  callvirt   instance int32 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Count()
    IL_00bb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00c0:  ldloca.s   V_8
    IL_00c2:  ldstr      " "
    IL_00c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00cc:  ldloca.s   V_8
    IL_00ce:  ldloc.1
    IL_00cf:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Min()
    IL_00d4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00d9:  ldloca.s   V_8
    IL_00db:  ldstr      " "
    IL_00e0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e5:  ldloca.s   V_8
    IL_00e7:  ldloc.1
    IL_00e8:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Max()
    IL_00ed:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00f2:  ldloca.s   V_8
    IL_00f4:  ldstr      " "
    IL_00f9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00fe:  ldloca.s   V_8
    IL_0100:  ldloc.1
    IL_0101:  ldloc.2
    IL_0102:  call       bool [System.Linq]System.Linq.Enumerable::SequenceEqual<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                        [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0107:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_010c:  ldloca.s   V_8
    IL_010e:  ldstr      " "
    IL_0113:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0118:  ldloca.s   V_8
    IL_011a:  ldloc.s    V_7
    IL_011c:  callvirt   instance int32 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Count()
    IL_0121:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0126:  ldloca.s   V_8
    IL_0128:  ldstr      " "
    IL_012d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0132:  ldloca.s   V_8
    IL_0134:  ldloc.s    V_7
    IL_0136:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Min()
    IL_013b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0140:  ldloca.s   V_8
    IL_0142:  ldstr      " "
    IL_0147:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_014c:  ldloca.s   V_8
    IL_014e:  ldloc.s    V_7
    IL_0150:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int32>::get_Max()
    IL_0155:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_015a:  ldloca.s   V_8
    IL_015c:  ldstr      " "
    IL_0161:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0166:  ldloca.s   V_8
    IL_0168:  ldloc.s    V_7
    IL_016a:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Reverse()
    IL_016f:  ldc.i4.3
    IL_0170:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Skip<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        int32)
    IL_0175:  call       !!0 [System.Linq]System.Linq.Enumerable::FirstOrDefault<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_017a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_017f:  ldloca.s   V_8
    IL_0181:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0186:  call       void [System.Console]System.Console::WriteLine(string)
    IL_018b:  ldloc.s    V_4
    IL_018d:  ldc.i4.1
    IL_018e:  add
    IL_018f:  stloc.s    V_4
    IL_0191:  ldloc.s    V_4
    IL_0193:  ldc.i4     0x1770
    IL_0198:  blt        IL_001d

    IL_019d:  ldloc.1
    IL_019e:  ldc.i4.s   10
    IL_01a0:  ldc.i4     0x9ba
    IL_01a5:  callvirt   instance [System.Collections]System.Collections.Generic.SortedSet`1<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::GetViewBetween(!0,
                                                                                                                                                                                   !0)
    IL_01aa:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Clear()
    IL_01af:  ldloca.s   V_9
    IL_01b1:  ldc.i4.s   13
    IL_01b3:  ldc.i4.2
    IL_01b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_01b9:  ldloca.s   V_9
    IL_01bb:  ldloc.3
    IL_01bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_01c1:  ldloca.s   V_9
    IL_01c3:  ldstr      " wrong; left "
    IL_01c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01cd:  ldloca.s   V_9
    IL_01cf:  ldstr      " "
    IL_01d4:  ldloc.1
    IL_01d5:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                           [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_01df:  ldloca.s   V_9
    IL_01e1:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01e6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01eb:  ret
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
