
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Thread
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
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
.assembly singletons
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module singletons.exe
// MVID: {08009DB0-6149-4F7B-8278-76A83AF0E8EA}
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
    .field public static [System.Runtime]System.Func`2<[System.Threading.Thread]System.Threading.Thread,bool> '<>9__0_3'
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

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_3'([System.Threading.Thread]System.Threading.Thread t) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  conv.i8
      IL_0003:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromSeconds(int64)
      IL_0008:  callvirt   instance bool [System.Threading.Thread]System.Threading.Thread::Join([System.Runtime]System.TimeSpan)
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Threading]System.Threading.ManualResetEventSlim start
    .field public string[] seen
    .field public object gate
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance [System.Threading.Thread]System.Threading.Thread 
            '<<Main>$>b__0'(int32 i) cil managed
    {
      // Code size       85 (0x55)
      .maxstack  5
      .locals init (class Program/'<>c__DisplayClass0_2' V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_2'::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldarg.0
      IL_0008:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_2'::'CS$<>8__locals1'
      IL_000d:  ldloc.0
      IL_000e:  ldarg.1
      IL_000f:  stfld      int32 Program/'<>c__DisplayClass0_2'::i
      IL_0014:  ldloc.0
      IL_0015:  ldftn      instance void Program/'<>c__DisplayClass0_2'::'<<Main>$>b__2'(object)
      IL_001b:  newobj     instance void [System.Threading.Thread]System.Threading.ParameterizedThreadStart::.ctor(object,
                                                                                                                   native int)
      IL_0020:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor([System.Threading.Thread]System.Threading.ParameterizedThreadStart)
      IL_0025:  dup
      IL_0026:  ldloca.s   V_1
      IL_0028:  ldc.i4.1
      IL_0029:  ldc.i4.1
      IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_002f:  ldloca.s   V_1
      IL_0031:  ldstr      "t"
      IL_0036:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003b:  ldloca.s   V_1
      IL_003d:  ldloc.0
      IL_003e:  ldfld      int32 Program/'<>c__DisplayClass0_2'::i
      IL_0043:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0048:  ldloca.s   V_1
      IL_004a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_004f:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::set_Name(string)
      IL_0054:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__4'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::gate
      IL_0006:  ldc.i4.s   10
      IL_0008:  call       bool [System.Threading]System.Threading.Monitor::TryEnter(object,
                                                                                     int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 tries
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance int32 
            '<<Main>$>b__1'() cil managed
    {
      // Code size       74 (0x4a)
      .maxstack  3
      .locals init (int32 V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_1'::tries
      IL_0006:  ldc.i4.1
      IL_0007:  add
      IL_0008:  stloc.0
      IL_0009:  ldarg.0
      IL_000a:  ldloc.0
      IL_000b:  stfld      int32 Program/'<>c__DisplayClass0_1'::tries
      IL_0010:  ldloc.0
      IL_0011:  ldc.i4.2
      IL_0012:  blt.s      IL_001b

      IL_0014:  ldarg.0
      IL_0015:  ldfld      int32 Program/'<>c__DisplayClass0_1'::tries
      IL_001a:  ret

      IL_001b:  ldloca.s   V_1
      IL_001d:  ldc.i4.4
      IL_001e:  ldc.i4.1
      IL_001f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0024:  ldloca.s   V_1
      IL_0026:  ldstr      "try "
      IL_002b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0030:  ldloca.s   V_1
      IL_0032:  ldarg.0
      IL_0033:  ldfld      int32 Program/'<>c__DisplayClass0_1'::tries
      IL_0038:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_003d:  ldloca.s   V_1
      IL_003f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0044:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
      IL_0049:  throw
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__1'

  } // end of class '<>c__DisplayClass0_1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 i
    .field public class Program/'<>c__DisplayClass0_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_2'::.ctor

    .method assembly hidebysig instance void 
            '<<Main>$>b__2'(object state) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       133 (0x85)
      .maxstack  5
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_2'::'CS$<>8__locals1'
      IL_0006:  ldfld      [System.Threading]System.Threading.ManualResetEventSlim Program/'<>c__DisplayClass0_0'::start
      IL_000b:  callvirt   instance void [System.Threading]System.Threading.ManualResetEventSlim::Wait()
      IL_0010:  call       [System.Runtime]System.Text.StringBuilder Registry::get_Scratch()
      IL_0015:  ldarg.1
      IL_0016:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
      IL_001b:  pop
      IL_001c:  ldarg.0
      IL_001d:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_2'::'CS$<>8__locals1'
      IL_0022:  ldfld      string[] Program/'<>c__DisplayClass0_0'::seen
      IL_0027:  ldarg.0
      IL_0028:  ldfld      int32 Program/'<>c__DisplayClass0_2'::i
      IL_002d:  ldloca.s   V_0
      IL_002f:  ldc.i4.2
      IL_0030:  ldc.i4.3
      IL_0031:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0036:  ldloca.s   V_0
      IL_0038:  call       [System.Threading.Thread]System.Threading.Thread [System.Threading.Thread]System.Threading.Thread::get_CurrentThread()
      IL_003d:  callvirt   instance string [System.Threading.Thread]System.Threading.Thread::get_Name()
      IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0047:  ldloca.s   V_0
      IL_0049:  ldstr      ":"
      IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0053:  ldloca.s   V_0
      IL_0055:  call       [System.Runtime]System.Text.StringBuilder Registry::get_Scratch()
      IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Text.StringBuilder>(!!0)
      IL_005f:  ldloca.s   V_0
      IL_0061:  ldstr      ":"
      IL_0066:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_006b:  ldloca.s   V_0
      IL_006d:  call       class Registry Registry::get_Instance()
      IL_0072:  callvirt   instance bool Registry::get_Number()
      IL_0077:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_007c:  ldloca.s   V_0
      IL_007e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0083:  stelem.ref
      IL_0084:  ret
    } // end of method '<>c__DisplayClass0_2'::'<<Main>$>b__2'

  } // end of class '<>c__DisplayClass0_2'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       737 (0x2e1)
    .maxstack  4
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Threading.Thread]System.Threading.Thread[] V_1,
             [System.Runtime]System.Threading.LazyThreadSafetyMode[] V_2,
             int32 V_3,
             [System.Runtime]System.Threading.LazyThreadSafetyMode V_4,
             [System.Runtime]System.Lazy`1<int32> V_5,
             int32 V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.InvalidOperationException V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.TypeInitializationException V_10,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,[System.Threading.Thread]System.Threading.Thread>> V_11,
             int32 V_12,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             object V_14,
             bool V_15,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_16,
             [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<bool> V_17)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  call       !!0[] [System.Runtime]System.Enum::GetValues<[System.Runtime]System.Threading.LazyThreadSafetyMode>()
    IL_000b:  stloc.2
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.3
    IL_000e:  br         IL_00de

    IL_0013:  ldloc.2
    IL_0014:  ldloc.3
    IL_0015:  ldelem.i4
    IL_0016:  stloc.s    V_4
    IL_0018:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_001d:  dup
    IL_001e:  ldc.i4.0
    IL_001f:  stfld      int32 Program/'<>c__DisplayClass0_1'::tries
    IL_0024:  ldftn      instance int32 Program/'<>c__DisplayClass0_1'::'<<Main>$>b__1'()
    IL_002a:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_002f:  ldloc.s    V_4
    IL_0031:  newobj     instance void [System.Runtime]System.Lazy`1<int32>::.ctor([System.Runtime]System.Func`1<!0>,
                                                                                   [System.Runtime]System.Threading.LazyThreadSafetyMode)
    IL_0036:  stloc.s    V_5
    IL_0038:  ldc.i4.0
    IL_0039:  stloc.s    V_6
    IL_003b:  br         IL_00d2

    IL_0040:  nop
    .try
    {
      IL_0041:  ldc.i4.2
      IL_0042:  ldc.i4.2
      IL_0043:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0048:  stloc.s    V_7
      IL_004a:  ldloca.s   V_7
      IL_004c:  ldloc.s    V_4
      IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Threading.LazyThreadSafetyMode>(!!0)
      IL_0053:  ldloca.s   V_7
      IL_0055:  ldstr      ": "
      IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_005f:  ldloca.s   V_7
      IL_0061:  ldloc.s    V_5
      IL_0063:  callvirt   instance !0 [System.Runtime]System.Lazy`1<int32>::get_Value()
      IL_0068:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_006d:  ldloca.s   V_7
      IL_006f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0074:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0079:  leave.s    IL_00cc

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_007b:  stloc.s    V_8
      IL_007d:  ldloca.s   V_9
      IL_007f:  ldc.i4.4
      IL_0080:  ldc.i4.3
      IL_0081:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0086:  ldloca.s   V_9
      IL_0088:  ldloc.s    V_4
      IL_008a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Threading.LazyThreadSafetyMode>(!!0)
      IL_008f:  ldloca.s   V_9
      IL_0091:  ldstr      ": "
      IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_009b:  ldloca.s   V_9
      IL_009d:  ldloc.s    V_8
      IL_009f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_00a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_00a9:  ldloca.s   V_9
      IL_00ab:  ldstr      ", "
      IL_00b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00b5:  ldloca.s   V_9
      IL_00b7:  ldloc.s    V_5
      IL_00b9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Lazy`1<int32>>(!!0)
      IL_00be:  ldloca.s   V_9
      IL_00c0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00c5:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00ca:  leave.s    IL_00cc

    }  // end handler
    IL_00cc:  ldloc.s    V_6
    IL_00ce:  ldc.i4.1
    IL_00cf:  add
    IL_00d0:  stloc.s    V_6
    IL_00d2:  ldloc.s    V_6
    IL_00d4:  ldc.i4.2
    IL_00d5:  blt        IL_0040

    IL_00da:  ldloc.3
    IL_00db:  ldc.i4.1
    IL_00dc:  add
    IL_00dd:  stloc.3
    IL_00de:  ldloc.3
    IL_00df:  ldloc.2
    IL_00e0:  ldlen
    IL_00e1:  conv.i4
    IL_00e2:  blt        IL_0013

    IL_00e7:  nop
    .try
    {
      IL_00e8:  ldsfld     int32 Broken::Value
      IL_00ed:  pop
      IL_00ee:  leave.s    IL_0116

    }  // end .try
    catch [System.Runtime]System.TypeInitializationException 
    {
      IL_00f0:  stloc.s    V_10
      IL_00f2:  ldloc.s    V_10
      IL_00f4:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_00f9:  ldstr      " "
      IL_00fe:  ldloc.s    V_10
      IL_0100:  callvirt   instance [System.Runtime]System.Exception [System.Runtime]System.Exception::get_InnerException()
      IL_0105:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_010a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_010f:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0114:  leave.s    IL_0116

    }  // end handler
    IL_0116:  ldloc.0
    IL_0117:  ldc.i4.3
    IL_0118:  newarr     [System.Runtime]System.String
    IL_011d:  stfld      string[] Program/'<>c__DisplayClass0_0'::seen
    IL_0122:  ldloc.0
    IL_0123:  newobj     instance void [System.Threading]System.Threading.ManualResetEventSlim::.ctor()
    IL_0128:  stfld      [System.Threading]System.Threading.ManualResetEventSlim Program/'<>c__DisplayClass0_0'::start
    .try
    {
      IL_012d:  ldc.i4.0
      IL_012e:  ldc.i4.3
      IL_012f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_0134:  ldloc.0
      IL_0135:  ldftn      instance [System.Threading.Thread]System.Threading.Thread Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'(int32)
      IL_013b:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Threading.Thread]System.Threading.Thread>::.ctor(object,
                                                                                                                                      native int)
      IL_0140:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                             [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0145:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_014a:  stloc.1
      IL_014b:  ldloc.1
      IL_014c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,!!0>> [System.Linq]System.Linq.Enumerable::Index<[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0151:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,[System.Threading.Thread]System.Threading.Thread>>::GetEnumerator()
      IL_0156:  stloc.s    V_11
      .try
      {
        IL_0158:  br.s       IL_017d

        IL_015a:  ldloc.s    V_11
        IL_015c:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,[System.Threading.Thread]System.Threading.Thread>>::get_Current()
        IL_0161:  dup
        IL_0162:  ldfld      !0 [System.Runtime]System.ValueTuple`2<int32,[System.Threading.Thread]System.Threading.Thread>::Item1
        IL_0167:  stloc.s    V_12
        IL_0169:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int32,[System.Threading.Thread]System.Threading.Thread>::Item2
        IL_016e:  ldloc.s    V_12
        IL_0170:  ldc.i4.s   11
        IL_0172:  mul
        IL_0173:  box        [System.Runtime]System.Int32
        IL_0178:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start(object)
        IL_017d:  ldloc.s    V_11
        IL_017f:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0184:  brtrue.s   IL_015a

        IL_0186:  leave.s    IL_0194

      }  // end .try
      finally
      {
        IL_0188:  ldloc.s    V_11
        IL_018a:  brfalse.s  IL_0193

        IL_018c:  ldloc.s    V_11
        IL_018e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0193:  endfinally
      }  // end handler
      IL_0194:  ldloc.0
      IL_0195:  ldfld      [System.Threading]System.Threading.ManualResetEventSlim Program/'<>c__DisplayClass0_0'::start
      IL_019a:  callvirt   instance void [System.Threading]System.Threading.ManualResetEventSlim::Set()
      IL_019f:  ldc.i4.4
      IL_01a0:  ldc.i4.3
      IL_01a1:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_01a6:  stloc.s    V_13
      IL_01a8:  ldloca.s   V_13
      IL_01aa:  ldloc.1
      IL_01ab:  ldsfld     [System.Runtime]System.Func`2<[System.Threading.Thread]System.Threading.Thread,bool> Program/'<>c'::'<>9__0_3'
      IL_01b0:  dup
      IL_01b1:  brtrue.s   IL_01ca

      IL_01b3:  pop
      IL_01b4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_01b9:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_3'([System.Threading.Thread]System.Threading.Thread)
      IL_01bf:  newobj     instance void [System.Runtime]System.Func`2<[System.Threading.Thread]System.Threading.Thread,bool>::.ctor(object,
                                                                                                                                     native int)
      IL_01c4:  dup
      IL_01c5:  stsfld     [System.Runtime]System.Func`2<[System.Threading.Thread]System.Threading.Thread,bool> Program/'<>c'::'<>9__0_3'
      IL_01ca:  call       bool [System.Linq]System.Linq.Enumerable::All<[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                           [System.Runtime]System.Func`2<!!0,bool>)
      IL_01cf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_01d4:  ldloca.s   V_13
      IL_01d6:  ldstr      " "
      IL_01db:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_01e0:  ldloca.s   V_13
      IL_01e2:  ldstr      " "
      IL_01e7:  ldloc.0
      IL_01e8:  ldfld      string[] Program/'<>c__DisplayClass0_0'::seen
      IL_01ed:  call       string [System.Runtime]System.String::Join(string,
                                                                      string[])
      IL_01f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_01f7:  ldloca.s   V_13
      IL_01f9:  ldstr      " ["
      IL_01fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0203:  ldloca.s   V_13
      IL_0205:  call       [System.Runtime]System.Text.StringBuilder Registry::get_Scratch()
      IL_020a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Text.StringBuilder>(!!0)
      IL_020f:  ldloca.s   V_13
      IL_0211:  ldstr      "]"
      IL_0216:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_021b:  ldloca.s   V_13
      IL_021d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0222:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0227:  ldloc.0
      IL_0228:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_022d:  stfld      object Program/'<>c__DisplayClass0_0'::gate
      IL_0232:  ldloc.0
      IL_0233:  ldfld      object Program/'<>c__DisplayClass0_0'::gate
      IL_0238:  stloc.s    V_14
      IL_023a:  ldc.i4.0
      IL_023b:  stloc.s    V_15
      .try
      {
        IL_023d:  ldloc.s    V_14
        IL_023f:  ldloca.s   V_15
        IL_0241:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                    bool&)
        IL_0246:  ldc.i4.2
        IL_0247:  ldc.i4.3
        IL_0248:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_024d:  stloc.s    V_16
        IL_024f:  ldloca.s   V_16
        IL_0251:  ldloc.0
        IL_0252:  ldftn      instance bool Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
        IL_0258:  newobj     instance void [System.Runtime]System.Func`1<bool>::.ctor(object,
                                                                                      native int)
        IL_025d:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<bool>([System.Runtime]System.Func`1<!!0>)
        IL_0262:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.Task`1<bool>::GetAwaiter()
        IL_0267:  stloc.s    V_17
        IL_0269:  ldloca.s   V_17
        IL_026b:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<bool>::GetResult()
        IL_0270:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
        IL_0275:  ldloca.s   V_16
        IL_0277:  ldstr      " "
        IL_027c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0281:  ldloca.s   V_16
        IL_0283:  ldloc.0
        IL_0284:  ldfld      object Program/'<>c__DisplayClass0_0'::gate
        IL_0289:  ldc.i4.5
        IL_028a:  call       bool [System.Threading]System.Threading.Monitor::Wait(object,
                                                                                   int32)
        IL_028f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
        IL_0294:  ldloca.s   V_16
        IL_0296:  ldstr      " "
        IL_029b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_02a0:  ldloca.s   V_16
        IL_02a2:  ldloc.0
        IL_02a3:  ldfld      object Program/'<>c__DisplayClass0_0'::gate
        IL_02a8:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
        IL_02ad:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
        IL_02b2:  ldloca.s   V_16
        IL_02b4:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_02b9:  call       void [System.Console]System.Console::WriteLine(string)
        IL_02be:  leave.s    IL_02e0

      }  // end .try
      finally
      {
        IL_02c0:  ldloc.s    V_15
        IL_02c2:  brfalse.s  IL_02cb

        IL_02c4:  ldloc.s    V_14
        IL_02c6:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
        IL_02cb:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_02cc:  ldloc.0
      IL_02cd:  ldfld      [System.Threading]System.Threading.ManualResetEventSlim Program/'<>c__DisplayClass0_0'::start
      IL_02d2:  brfalse.s  IL_02df

      IL_02d4:  ldloc.0
      IL_02d5:  ldfld      [System.Threading]System.Threading.ManualResetEventSlim Program/'<>c__DisplayClass0_0'::start
      IL_02da:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_02df:  endfinally
    }  // end handler
    IL_02e0:  ret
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

.class private abstract auto ansi sealed Broken
       extends [System.Runtime]System.Object
{
  .field public static initonly int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldstr      "\?"
    IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
    IL_000a:  stsfld     int32 Broken::Value
    IL_000f:  ret
  } // end of method Broken::.cctor

} // end of class Broken

.class private auto ansi sealed beforefieldinit Registry
       extends [System.Runtime]System.Object
{
  .field private static int32 made
  .field private static class Registry 'instance'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
  .field private static [System.Runtime]System.Text.StringBuilder scratch
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly bool '<Number>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname static 
          [System.Runtime]System.Text.StringBuilder 
          get_Scratch() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldsfld     [System.Runtime]System.Text.StringBuilder Registry::scratch
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_0014

    IL_0008:  pop
    IL_0009:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_000e:  dup
    IL_000f:  stsfld     [System.Runtime]System.Text.StringBuilder Registry::scratch
    IL_0014:  ret
  } // end of method Registry::get_Scratch

  .method public hidebysig specialname static 
          class Registry  get_Instance() cil managed
  {
    // Code size       35 (0x23)
    .maxstack  8
    IL_0000:  ldsflda    class Registry Registry::'instance'
    IL_0005:  call       !!0 [System.Threading]System.Threading.Volatile::Read<class Registry>(!!0&)
    IL_000a:  brtrue.s   IL_001d

    IL_000c:  ldsflda    class Registry Registry::'instance'
    IL_0011:  newobj     instance void Registry::.ctor()
    IL_0016:  ldnull
    IL_0017:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<class Registry>(!!0&,
                                                                                                             !!0,
                                                                                                             !!0)
    IL_001c:  pop
    IL_001d:  ldsfld     class Registry Registry::'instance'
    IL_0022:  ret
  } // end of method Registry::get_Instance

  .method public hidebysig specialname instance bool 
          get_Number() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      bool Registry::'<Number>k__BackingField'
    IL_0006:  ret
  } // end of method Registry::get_Number

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldsflda    int32 Registry::made
    IL_0006:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
    IL_000b:  ldc.i4.0
    IL_000c:  cgt
    IL_000e:  stfld      bool Registry::'<Number>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0019:  ret
  } // end of method Registry::.ctor

  .property [System.Runtime]System.Text.StringBuilder
          Scratch()
  {
    .get [System.Runtime]System.Text.StringBuilder Registry::get_Scratch()
  } // end of property Registry::Scratch
  .property class Registry Instance()
  {
    .get class Registry Registry::get_Instance()
  } // end of property Registry::Instance
  .property instance bool Number()
  {
    .get instance bool Registry::get_Number()
  } // end of property Registry::Number
} // end of class Registry


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
