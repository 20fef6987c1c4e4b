
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly tiles
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor([mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module tiles.exe
// MVID: {343FD0FB-3703-45D6-94C8-6FD7A5471E5B}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Brush
       extends [mscorlib]System.Object
{
  .method public hidebysig newslot virtual 
          instance void  Paint(int32 tile) cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldstr      "brush "
    IL_0005:  ldarga.s   tile
    IL_0007:  call       instance string [mscorlib]System.Int32::ToString()
    IL_000c:  call       string [mscorlib]System.String::Concat(string,
                                                                string)
    IL_0011:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_0016:  ret
  } // end of method Brush::Paint

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Brush::.ctor

} // end of class Brush

.class private auto ansi beforefieldinit Eraser
       extends Brush
{
  .method public hidebysig virtual instance void 
          Paint(int32 tile) cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldstr      "eraser "
    IL_0005:  ldarga.s   tile
    IL_0007:  call       instance string [mscorlib]System.Int32::ToString()
    IL_000c:  call       string [mscorlib]System.String::Concat(string,
                                                                string)
    IL_0011:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_0016:  ret
  } // end of method Eraser::Paint

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Brush::.ctor()
    IL_0006:  ret
  } // end of method Eraser::.ctor

} // end of class Eraser

.class private abstract auto ansi sealed beforefieldinit Tiles
       extends [mscorlib]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Tiles/'<>c' '<>9'
    .field public static [mscorlib]System.Func`1<object> '<>9__1_4'
    .field public static [mscorlib]System.Func`1<object> '<>9__1_5'
    .field public static [mscorlib]System.Func`1<object> '<>9__1_9'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Tiles/'<>c'::.ctor()
      IL_0005:  stsfld     class Tiles/'<>c' Tiles/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__1_4'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [mscorlib]System.Int32
      IL_0006:  ldc.i4.1
      IL_0007:  call       instance int32 [mscorlib]System.Array::GetUpperBound(int32)
      IL_000c:  box        [mscorlib]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__1_4'

    .method assembly hidebysig instance object 
            '<Main>b__1_5'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  newarr     [mscorlib]System.Int32
      IL_0006:  ldc.i4.0
      IL_0007:  call       instance int32 [mscorlib]System.Array::GetUpperBound(int32)
      IL_000c:  box        [mscorlib]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__1_5'

    .method assembly hidebysig instance object 
            '<Main>b__1_9'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  newarr     [mscorlib]System.Byte
      IL_0006:  newobj     instance void [mscorlib]System.IO.MemoryStream::.ctor(uint8[])
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance void [mscorlib]System.IO.Stream::WriteByte(uint8)
      IL_0011:  ldc.i4.0
      IL_0012:  box        [mscorlib]System.Int32
      IL_0017:  ret
    } // end of method '<>c'::'<Main>b__1_9'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int64[0...,0...,0...] map
    .field public string name
    .field public [mscorlib]System.IO.MemoryStream saved
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__0'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.3
      IL_0008:  ldc.i4.0
      IL_0009:  call       instance int64 int64[0...,0...,0...]::Get(int32,
                                                                     int32,
                                                                     int32)
      IL_000e:  box        [mscorlib]System.Int64
      IL_0013:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'

    .method assembly hidebysig instance object 
            '<Main>b__1'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.m1
      IL_0009:  call       instance int64 int64[0...,0...,0...]::Get(int32,
                                                                     int32,
                                                                     int32)
      IL_000e:  box        [mscorlib]System.Int64
      IL_0013:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__1'

    .method assembly hidebysig instance object 
            '<Main>b__2'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
      IL_0006:  ldc.i4.3
      IL_0007:  callvirt   instance int32 [mscorlib]System.Array::GetLength(int32)
      IL_000c:  box        [mscorlib]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__2'

    .method assembly hidebysig instance object 
            '<Main>b__3'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance int32 [mscorlib]System.Array::GetLowerBound(int32)
      IL_000c:  box        [mscorlib]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__3'

    .method assembly hidebysig instance object 
            '<Main>b__6'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.0
      IL_0009:  call       instance int64 int64[0...,0...,0...]::Get(int32,
                                                                     int32,
                                                                     int32)
      IL_000e:  box        [mscorlib]System.Int64
      IL_0013:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__6'

    .method assembly hidebysig instance object 
            '<Main>b__7'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Tiles/'<>c__DisplayClass1_0'::name
      IL_0006:  callvirt   instance int32 [mscorlib]System.String::get_Length()
      IL_000b:  box        [mscorlib]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__7'

    .method assembly hidebysig instance object 
            '<Main>b__8'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Tiles/'<>c__DisplayClass1_0'::name
      IL_0006:  ldc.i4.0
      IL_0007:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
      IL_000c:  box        [mscorlib]System.Char
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__8'

    .method assembly hidebysig instance object 
            '<Main>b__10'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
      IL_0006:  callvirt   instance int32 [mscorlib]System.IO.Stream::ReadByte()
      IL_000b:  box        [mscorlib]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__10'

  } // end of class '<>c__DisplayClass1_0'

  .method private hidebysig static void  Try([mscorlib]System.Func`1<object> action) cil managed
  {
    // Code size       49 (0x31)
    .maxstack  3
    .locals init ([mscorlib]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance !0 [mscorlib]System.Func`1<object>::Invoke()
      IL_0006:  call       void [mscorlib]System.Console::WriteLine(object)
      IL_000b:  leave.s    IL_0030

    }  // end .try
    catch [mscorlib]System.Exception 
    {
      IL_000d:  stloc.0
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance [mscorlib]System.Type [mscorlib]System.Exception::GetType()
      IL_0014:  callvirt   instance string [mscorlib]System.Reflection.MemberInfo::get_Name()
      IL_0019:  ldstr      ": "
      IL_001e:  ldloc.0
      IL_001f:  callvirt   instance string [mscorlib]System.Exception::get_Message()
      IL_0024:  call       string [mscorlib]System.String::Concat(string,
                                                                  string,
                                                                  string)
      IL_0029:  call       void [mscorlib]System.Console::WriteLine(string)
      IL_002e:  leave.s    IL_0030

    }  // end handler
    IL_0030:  ret
  } // end of method Tiles::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1124 (0x464)
    .maxstack  7
    .locals init (class Tiles/'<>c__DisplayClass1_0' V_0,
             int32 V_1,
             [mscorlib]System.Action`1<int32> V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int64[0...,0...,0...] V_6,
             int32 V_7,
             int32 V_8,
             int32 V_9,
             int32 V_10,
             int32 V_11,
             int32 V_12,
             int64 V_13,
             int32 V_14,
             class Brush[] V_15,
             class Brush V_16,
             string[] V_17,
             string V_18,
             uint8[] V_19,
             int32 V_20,
             string V_21)
    IL_0000:  newobj     instance void Tiles/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  ldc.i4.3
    IL_0009:  ldc.i4.4
    IL_000a:  newobj     instance void int64[0...,0...,0...]::.ctor(int32,
                                                                    int32,
                                                                    int32)
    IL_000f:  stfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.3
    IL_0016:  br.s       IL_007f

    IL_0018:  ldc.i4.0
    IL_0019:  stloc.s    V_4
    IL_001b:  br.s       IL_006b

    IL_001d:  ldloc.0
    IL_001e:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0023:  ldc.i4.2
    IL_0024:  callvirt   instance int32 [mscorlib]System.Array::GetLowerBound(int32)
    IL_0029:  stloc.s    V_5
    IL_002b:  br.s       IL_0055

    IL_002d:  ldloc.0
    IL_002e:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0033:  ldloc.3
    IL_0034:  ldloc.s    V_4
    IL_0036:  ldloc.s    V_5
    IL_0038:  call       instance int64& int64[0...,0...,0...]::Address(int32,
                                                                        int32,
                                                                        int32)
    IL_003d:  dup
    IL_003e:  ldind.i8
    IL_003f:  ldc.i4.s   100
    IL_0041:  ldloc.3
    IL_0042:  mul
    IL_0043:  ldc.i4.s   10
    IL_0045:  ldloc.s    V_4
    IL_0047:  mul
    IL_0048:  add
    IL_0049:  ldloc.s    V_5
    IL_004b:  add
    IL_004c:  conv.i8
    IL_004d:  add
    IL_004e:  stind.i8
    IL_004f:  ldloc.s    V_5
    IL_0051:  ldc.i4.1
    IL_0052:  add
    IL_0053:  stloc.s    V_5
    IL_0055:  ldloc.s    V_5
    IL_0057:  ldloc.0
    IL_0058:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_005d:  ldc.i4.2
    IL_005e:  callvirt   instance int32 [mscorlib]System.Array::GetLength(int32)
    IL_0063:  blt.s      IL_002d

    IL_0065:  ldloc.s    V_4
    IL_0067:  ldc.i4.1
    IL_0068:  add
    IL_0069:  stloc.s    V_4
    IL_006b:  ldloc.s    V_4
    IL_006d:  ldloc.0
    IL_006e:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0073:  ldc.i4.1
    IL_0074:  callvirt   instance int32 [mscorlib]System.Array::GetUpperBound(int32)
    IL_0079:  ble.s      IL_001d

    IL_007b:  ldloc.3
    IL_007c:  ldc.i4.1
    IL_007d:  add
    IL_007e:  stloc.3
    IL_007f:  ldloc.3
    IL_0080:  ldloc.0
    IL_0081:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0086:  ldc.i4.0
    IL_0087:  callvirt   instance int32 [mscorlib]System.Array::GetLength(int32)
    IL_008c:  blt.s      IL_0018

    IL_008e:  ldc.i4.0
    IL_008f:  stloc.1
    IL_0090:  ldloc.0
    IL_0091:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_0096:  ldloc.1
    IL_0097:  ldloc.1
    IL_0098:  ldc.i4.1
    IL_0099:  add
    IL_009a:  dup
    IL_009b:  stloc.1
    IL_009c:  ldloc.1
    IL_009d:  ldc.i4.1
    IL_009e:  add
    IL_009f:  dup
    IL_00a0:  stloc.1
    IL_00a1:  ldloc.1
    IL_00a2:  dup
    IL_00a3:  ldc.i4.1
    IL_00a4:  add
    IL_00a5:  stloc.1
    IL_00a6:  conv.i8
    IL_00a7:  call       instance void int64[0...,0...,0...]::Set(int32,
                                                                  int32,
                                                                  int32,
                                                                  int64)
    IL_00ac:  ldloc.0
    IL_00ad:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_00b2:  ldc.i4.1
    IL_00b3:  dup
    IL_00b4:  stloc.1
    IL_00b5:  ldloc.1
    IL_00b6:  ldloc.1
    IL_00b7:  ldloc.1
    IL_00b8:  neg
    IL_00b9:  conv.i8
    IL_00ba:  call       instance void int64[0...,0...,0...]::Set(int32,
                                                                  int32,
                                                                  int32,
                                                                  int64)
    IL_00bf:  ldloc.0
    IL_00c0:  ldfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_00c5:  stloc.s    V_6
    IL_00c7:  ldloc.s    V_6
    IL_00c9:  ldc.i4.0
    IL_00ca:  callvirt   instance int32 [mscorlib]System.Array::GetUpperBound(int32)
    IL_00cf:  stloc.s    V_7
    IL_00d1:  ldloc.s    V_6
    IL_00d3:  ldc.i4.1
    IL_00d4:  callvirt   instance int32 [mscorlib]System.Array::GetUpperBound(int32)
    IL_00d9:  stloc.s    V_8
    IL_00db:  ldloc.s    V_6
    IL_00dd:  ldc.i4.2
    IL_00de:  callvirt   instance int32 [mscorlib]System.Array::GetUpperBound(int32)
    IL_00e3:  stloc.s    V_9
    IL_00e5:  ldloc.s    V_6
    IL_00e7:  ldc.i4.0
    IL_00e8:  callvirt   instance int32 [mscorlib]System.Array::GetLowerBound(int32)
    IL_00ed:  stloc.s    V_10
    IL_00ef:  br.s       IL_014c

    IL_00f1:  ldloc.s    V_6
    IL_00f3:  ldc.i4.1
    IL_00f4:  callvirt   instance int32 [mscorlib]System.Array::GetLowerBound(int32)
    IL_00f9:  stloc.s    V_11
    IL_00fb:  br.s       IL_0140

    IL_00fd:  ldloc.s    V_6
    IL_00ff:  ldc.i4.2
    IL_0100:  callvirt   instance int32 [mscorlib]System.Array::GetLowerBound(int32)
    IL_0105:  stloc.s    V_12
    IL_0107:  br.s       IL_0134

    IL_0109:  ldloc.s    V_6
    IL_010b:  ldloc.s    V_10
    IL_010d:  ldloc.s    V_11
    IL_010f:  ldloc.s    V_12
    IL_0111:  call       instance int64 int64[0...,0...,0...]::Get(int32,
                                                                   int32,
                                                                   int32)
    IL_0116:  stloc.s    V_13
    IL_0118:  ldloca.s   V_13
    IL_011a:  call       instance string [mscorlib]System.Int64::ToString()
    IL_011f:  ldstr      " "
    IL_0124:  call       string [mscorlib]System.String::Concat(string,
                                                                string)
    IL_0129:  call       void [mscorlib]System.Console::Write(string)
    IL_012e:  ldloc.s    V_12
    IL_0130:  ldc.i4.1
    IL_0131:  add
    IL_0132:  stloc.s    V_12
    IL_0134:  ldloc.s    V_12
    IL_0136:  ldloc.s    V_9
    IL_0138:  ble.s      IL_0109

    IL_013a:  ldloc.s    V_11
    IL_013c:  ldc.i4.1
    IL_013d:  add
    IL_013e:  stloc.s    V_11
    IL_0140:  ldloc.s    V_11
    IL_0142:  ldloc.s    V_8
    IL_0144:  ble.s      IL_00fd

    IL_0146:  ldloc.s    V_10
    IL_0148:  ldc.i4.1
    IL_0149:  add
    IL_014a:  stloc.s    V_10
    IL_014c:  ldloc.s    V_10
    IL_014e:  ldloc.s    V_7
    IL_0150:  ble.s      IL_00f1

    IL_0152:  call       void [mscorlib]System.Console::WriteLine()
    IL_0157:  ldloc.0
    IL_0158:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__0'()
    IL_015e:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_0163:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_0168:  ldloc.0
    IL_0169:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__1'()
    IL_016f:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_0174:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_0179:  ldloc.0
    IL_017a:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__2'()
    IL_0180:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_0185:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_018a:  ldloc.0
    IL_018b:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__3'()
    IL_0191:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_0196:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_019b:  ldsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_4'
    IL_01a0:  dup
    IL_01a1:  brtrue.s   IL_01ba

    IL_01a3:  pop
    IL_01a4:  ldsfld     class Tiles/'<>c' Tiles/'<>c'::'<>9'
    IL_01a9:  ldftn      instance object Tiles/'<>c'::'<Main>b__1_4'()
    IL_01af:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_01b4:  dup
    IL_01b5:  stsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_4'
    IL_01ba:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_01bf:  ldsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_5'
    IL_01c4:  dup
    IL_01c5:  brtrue.s   IL_01de

    IL_01c7:  pop
    IL_01c8:  ldsfld     class Tiles/'<>c' Tiles/'<>c'::'<>9'
    IL_01cd:  ldftn      instance object Tiles/'<>c'::'<Main>b__1_5'()
    IL_01d3:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_01d8:  dup
    IL_01d9:  stsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_5'
    IL_01de:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_01e3:  ldloc.0
    IL_01e4:  ldnull
    IL_01e5:  stfld      int64[0...,0...,0...] Tiles/'<>c__DisplayClass1_0'::map
    IL_01ea:  ldloc.0
    IL_01eb:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__6'()
    IL_01f1:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_01f6:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_01fb:  ldloc.0
    IL_01fc:  ldnull
    IL_01fd:  stfld      string Tiles/'<>c__DisplayClass1_0'::name
    IL_0202:  ldloc.0
    IL_0203:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__7'()
    IL_0209:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_020e:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_0213:  ldloc.0
    IL_0214:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__8'()
    IL_021a:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_021f:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_0224:  ldloc.0
    IL_0225:  newobj     instance void [mscorlib]System.IO.MemoryStream::.ctor()
    IL_022a:  stfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_022f:  ldloc.0
    IL_0230:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_0235:  ldc.i4.1
    IL_0236:  callvirt   instance void [mscorlib]System.IO.Stream::WriteByte(uint8)
    IL_023b:  ldloc.0
    IL_023c:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_0241:  ldc.i4.3
    IL_0242:  conv.i8
    IL_0243:  callvirt   instance void [mscorlib]System.IO.Stream::set_Position(int64)
    IL_0248:  ldloc.0
    IL_0249:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_024e:  ldc.i4.4
    IL_024f:  callvirt   instance void [mscorlib]System.IO.Stream::WriteByte(uint8)
    IL_0254:  ldloc.0
    IL_0255:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_025a:  ldc.i4.1
    IL_025b:  conv.i8
    IL_025c:  callvirt   instance void [mscorlib]System.IO.Stream::set_Position(int64)
    IL_0261:  ldloc.0
    IL_0262:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_0267:  ldc.i4.2
    IL_0268:  callvirt   instance void [mscorlib]System.IO.Stream::WriteByte(uint8)
    IL_026d:  ldc.i4.0
    IL_026e:  stloc.s    V_14
    IL_0270:  br.s       IL_0288

    IL_0272:  ldloc.0
    IL_0273:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_0278:  callvirt   instance int32 [mscorlib]System.IO.Stream::ReadByte()
    IL_027d:  call       void [mscorlib]System.Console::WriteLine(int32)
    IL_0282:  ldloc.s    V_14
    IL_0284:  ldc.i4.1
    IL_0285:  add
    IL_0286:  stloc.s    V_14
    IL_0288:  ldloc.s    V_14
    IL_028a:  ldc.i4.3
    IL_028b:  blt.s      IL_0272

    IL_028d:  ldloc.0
    IL_028e:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_0293:  callvirt   instance uint8[] [mscorlib]System.IO.MemoryStream::ToArray()
    IL_0298:  call       string [mscorlib]System.BitConverter::ToString(uint8[])
    IL_029d:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_02a2:  ldsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_9'
    IL_02a7:  dup
    IL_02a8:  brtrue.s   IL_02c1

    IL_02aa:  pop
    IL_02ab:  ldsfld     class Tiles/'<>c' Tiles/'<>c'::'<>9'
    IL_02b0:  ldftn      instance object Tiles/'<>c'::'<Main>b__1_9'()
    IL_02b6:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_02bb:  dup
    IL_02bc:  stsfld     [mscorlib]System.Func`1<object> Tiles/'<>c'::'<>9__1_9'
    IL_02c1:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_02c6:  ldloc.0
    IL_02c7:  ldfld      [mscorlib]System.IO.MemoryStream Tiles/'<>c__DisplayClass1_0'::saved
    IL_02cc:  callvirt   instance void [mscorlib]System.IO.Stream::Dispose()
    IL_02d1:  ldloc.0
    IL_02d2:  ldftn      instance object Tiles/'<>c__DisplayClass1_0'::'<Main>b__10'()
    IL_02d8:  newobj     instance void [mscorlib]System.Func`1<object>::.ctor(object,
                                                                              native int)
    IL_02dd:  call       void Tiles::Try([mscorlib]System.Func`1<object>)
    IL_02e2:  ldnull
    IL_02e3:  stloc.2
    IL_02e4:  ldc.i4.3
    IL_02e5:  newarr     Brush
    IL_02ea:  dup
    IL_02eb:  ldc.i4.0
    IL_02ec:  newobj     instance void Brush::.ctor()
    IL_02f1:  stelem.ref
    IL_02f2:  dup
    IL_02f3:  ldc.i4.1
    IL_02f4:  newobj     instance void Eraser::.ctor()
    IL_02f9:  stelem.ref
    IL_02fa:  dup
    IL_02fb:  ldc.i4.2
    IL_02fc:  newobj     instance void Brush::.ctor()
    IL_0301:  stelem.ref
    IL_0302:  stloc.s    V_15
    IL_0304:  ldc.i4.0
    IL_0305:  stloc.s    V_9
    IL_0307:  br.s       IL_0330

    IL_0309:  ldloc.s    V_15
    IL_030b:  ldloc.s    V_9
    IL_030d:  ldelem.ref
    IL_030e:  stloc.s    V_16
    IL_0310:  ldloc.2
    IL_0311:  ldloc.s    V_16
    IL_0313:  dup
    IL_0314:  ldvirtftn  instance void Brush::Paint(int32)
    IL_031a:  newobj     instance void [mscorlib]System.Action`1<int32>::.ctor(object,
                                                                               native int)
    IL_031f:  call       [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine([mscorlib]System.Delegate,
                                                                                      [mscorlib]System.Delegate)
    IL_0324:  castclass  [mscorlib]System.Action`1<int32>
    IL_0329:  stloc.2
    IL_032a:  ldloc.s    V_9
    IL_032c:  ldc.i4.1
    IL_032d:  add
    IL_032e:  stloc.s    V_9
    IL_0330:  ldloc.s    V_9
    IL_0332:  ldloc.s    V_15
    IL_0334:  ldlen
    IL_0335:  conv.i4
    IL_0336:  blt.s      IL_0309

    IL_0338:  ldloc.2
    IL_0339:  ldloc.2
    IL_033a:  callvirt   instance [mscorlib]System.Delegate[] [mscorlib]System.Delegate::GetInvocationList()
    IL_033f:  ldc.i4.0
    IL_0340:  ldelem.ref
    IL_0341:  castclass  [mscorlib]System.Action`1<int32>
    IL_0346:  call       [mscorlib]System.Delegate [mscorlib]System.Delegate::Remove([mscorlib]System.Delegate,
                                                                                     [mscorlib]System.Delegate)
    IL_034b:  castclass  [mscorlib]System.Action`1<int32>
    IL_0350:  stloc.2
    IL_0351:  ldloc.2
    IL_0352:  ldc.i4.7
    IL_0353:  callvirt   instance void [mscorlib]System.Action`1<int32>::Invoke(!0)
    IL_0358:  call       [mscorlib]System.Text.Encoding [mscorlib]System.Text.Encoding::get_UTF8()
    IL_035d:  ldstr      bytearray (61 00 E9 00 C0 D0 3D D8 00 DE 00 D8 7A 00 )       // a.....=.....z.
    IL_0362:  callvirt   instance uint8[] [mscorlib]System.Text.Encoding::GetBytes(string)
    IL_0367:  call       string [mscorlib]System.BitConverter::ToString(uint8[])
    IL_036c:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_0371:  ldc.i4.8
    IL_0372:  newarr     [mscorlib]System.String
    IL_0377:  dup
    IL_0378:  ldc.i4.0
    IL_0379:  ldstr      "ED8380F09F9880"
    IL_037e:  stelem.ref
    IL_037f:  dup
    IL_0380:  ldc.i4.1
    IL_0381:  ldstr      "C080"
    IL_0386:  stelem.ref
    IL_0387:  dup
    IL_0388:  ldc.i4.2
    IL_0389:  ldstr      "E080"
    IL_038e:  stelem.ref
    IL_038f:  dup
    IL_0390:  ldc.i4.3
    IL_0391:  ldstr      "EDA080"
    IL_0396:  stelem.ref
    IL_0397:  dup
    IL_0398:  ldc.i4.4
    IL_0399:  ldstr      "F4908080"
    IL_039e:  stelem.ref
    IL_039f:  dup
    IL_03a0:  ldc.i4.5
    IL_03a1:  ldstr      "E28241"
    IL_03a6:  stelem.ref
    IL_03a7:  dup
    IL_03a8:  ldc.i4.6
    IL_03a9:  ldstr      "F09F98"
    IL_03ae:  stelem.ref
    IL_03af:  dup
    IL_03b0:  ldc.i4.7
    IL_03b1:  ldstr      "FF41"
    IL_03b6:  stelem.ref
    IL_03b7:  stloc.s    V_17
    IL_03b9:  ldc.i4.0
    IL_03ba:  stloc.s    V_9
    IL_03bc:  br         IL_0458

    IL_03c1:  ldloc.s    V_17
    IL_03c3:  ldloc.s    V_9
    IL_03c5:  ldelem.ref
    IL_03c6:  stloc.s    V_18
    IL_03c8:  ldloc.s    V_18
    IL_03ca:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_03cf:  ldc.i4.2
    IL_03d0:  div
    IL_03d1:  newarr     [mscorlib]System.Byte
    IL_03d6:  stloc.s    V_19
    IL_03d8:  ldc.i4.0
    IL_03d9:  stloc.s    V_20
    IL_03db:  br.s       IL_03fb

    IL_03dd:  ldloc.s    V_19
    IL_03df:  ldloc.s    V_20
    IL_03e1:  ldloc.s    V_18
    IL_03e3:  ldc.i4.2
    IL_03e4:  ldloc.s    V_20
    IL_03e6:  mul
    IL_03e7:  ldc.i4.2
    IL_03e8:  callvirt   instance string [mscorlib]System.String::Substring(int32,
                                                                            int32)
    IL_03ed:  ldc.i4.s   16
    IL_03ef:  call       uint8 [mscorlib]System.Convert::ToByte(string,
                                                                int32)
    IL_03f4:  stelem.i1
    IL_03f5:  ldloc.s    V_20
    IL_03f7:  ldc.i4.1
    IL_03f8:  add
    IL_03f9:  stloc.s    V_20
    IL_03fb:  ldloc.s    V_20
    IL_03fd:  ldloc.s    V_19
    IL_03ff:  ldlen
    IL_0400:  conv.i4
    IL_0401:  blt.s      IL_03dd

    IL_0403:  call       [mscorlib]System.Text.Encoding [mscorlib]System.Text.Encoding::get_UTF8()
    IL_0408:  ldloc.s    V_19
    IL_040a:  callvirt   instance string [mscorlib]System.Text.Encoding::GetString(uint8[])
    IL_040f:  stloc.s    V_21
    IL_0411:  ldc.i4.0
    IL_0412:  stloc.s    V_8
    IL_0414:  br.s       IL_0442

    IL_0416:  ldloc.s    V_21
    IL_0418:  ldloc.s    V_8
    IL_041a:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_041f:  stloc.s    V_7
    IL_0421:  ldloca.s   V_7
    IL_0423:  ldstr      "X4"
    IL_0428:  call       instance string [mscorlib]System.Int32::ToString(string)
    IL_042d:  ldstr      " "
    IL_0432:  call       string [mscorlib]System.String::Concat(string,
                                                                string)
    IL_0437:  call       void [mscorlib]System.Console::Write(string)
    IL_043c:  ldloc.s    V_8
    IL_043e:  ldc.i4.1
    IL_043f:  add
    IL_0440:  stloc.s    V_8
    IL_0442:  ldloc.s    V_8
    IL_0444:  ldloc.s    V_21
    IL_0446:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_044b:  blt.s      IL_0416

    IL_044d:  call       void [mscorlib]System.Console::WriteLine()
    IL_0452:  ldloc.s    V_9
    IL_0454:  ldc.i4.1
    IL_0455:  add
    IL_0456:  stloc.s    V_9
    IL_0458:  ldloc.s    V_9
    IL_045a:  ldloc.s    V_17
    IL_045c:  ldlen
    IL_045d:  conv.i4
    IL_045e:  blt        IL_03c1

    IL_0463:  ret
  } // end of method Tiles::Main

} // end of class Tiles


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
