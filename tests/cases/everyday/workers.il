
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
.assembly extern System.Threading.ThreadPool
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly workers
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module workers.exe
// MVID: {70528C44-1178-4231-9266-ED5BBB02D962}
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
    .field public static [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> '<>9__0_1'
    .field public static [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> '<>9__0_2'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__0_5'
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

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_1'([System.Threading.Thread]System.Threading.Thread thread) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_2'([System.Threading.Thread]System.Threading.Thread thread) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Join()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_5'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "too slow"
      IL_0005:  newobj     instance void [System.Runtime]System.TimeoutException::.ctor(string)
      IL_000a:  throw
    } // end of method '<>c'::'<<Main>$>b__0_5'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Threading.Lock gate
    .field public int64 total
    .field public int32 taken
    .field public class Buffer`1<int32> buffer
    .field public [System.Threading]System.Threading.CountdownEvent finished
    .field public int32 made
    .field public [System.Runtime]System.Lazy`1<string> shared
    .field public [System.Threading]System.Threading.AutoResetEvent soon
    .field public [System.Runtime]System.Func`1<string> '<>9__8'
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
            '<<Main>$>b__0'(int32 n) cil managed
    {
      // Code size       93 (0x5d)
      .maxstack  5
      .locals init (class Program/'<>c__DisplayClass0_1' V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldarg.0
      IL_0008:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_000d:  ldloc.0
      IL_000e:  ldarg.1
      IL_000f:  stfld      int32 Program/'<>c__DisplayClass0_1'::n
      IL_0014:  ldloc.0
      IL_0015:  ldftn      instance void Program/'<>c__DisplayClass0_1'::'<<Main>$>b__7'()
      IL_001b:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                      native int)
      IL_0020:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor([System.Threading.Thread]System.Threading.ThreadStart)
      IL_0025:  dup
      IL_0026:  ldloca.s   V_1
      IL_0028:  ldc.i4.s   9
      IL_002a:  ldc.i4.1
      IL_002b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0030:  ldloca.s   V_1
      IL_0032:  ldstr      "consumer "
      IL_0037:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003c:  ldloca.s   V_1
      IL_003e:  ldloc.0
      IL_003f:  ldfld      int32 Program/'<>c__DisplayClass0_1'::n
      IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0049:  ldloca.s   V_1
      IL_004b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0050:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::set_Name(string)
      IL_0055:  dup
      IL_0056:  ldc.i4.1
      IL_0057:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::set_IsBackground(bool)
      IL_005c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance string 
            '<<Main>$>b__3'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.5
      IL_0003:  ldc.i4.1
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldstr      "made "
      IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0015:  ldloca.s   V_0
      IL_0017:  ldarg.0
      IL_0018:  ldflda     int32 Program/'<>c__DisplayClass0_0'::made
      IL_001d:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0027:  ldloca.s   V_0
      IL_0029:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_002e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__3'

    .method assembly hidebysig instance [System.Runtime]System.Threading.Tasks.Task`1<string> 
            '<<Main>$>b__4'(int32 _) cil managed
    {
      // Code size       37 (0x25)
      .maxstack  3
      .locals init ([System.Runtime]System.Func`1<string> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass0_0'::'<>9__8'
      IL_0006:  dup
      IL_0007:  brtrue.s   IL_001f

      IL_0009:  pop
      IL_000a:  ldarg.0
      IL_000b:  ldarg.0
      IL_000c:  ldftn      instance string Program/'<>c__DisplayClass0_0'::'<<Main>$>b__8'()
      IL_0012:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_0017:  dup
      IL_0018:  stloc.0
      IL_0019:  stfld      [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass0_0'::'<>9__8'
      IL_001e:  ldloc.0
      IL_001f:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<string>([System.Runtime]System.Func`1<!!0>)
      IL_0024:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

    .method assembly hidebysig instance string 
            '<<Main>$>b__8'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Lazy`1<string> Program/'<>c__DisplayClass0_0'::shared
      IL_0006:  callvirt   instance !0 [System.Runtime]System.Lazy`1<string>::get_Value()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__8'

    .method assembly hidebysig instance void 
            '<<Main>$>b__6'(object _) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Threading]System.Threading.AutoResetEvent Program/'<>c__DisplayClass0_0'::soon
      IL_0006:  callvirt   instance bool [System.Threading]System.Threading.EventWaitHandle::Set()
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__6'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 n
    .field public class Program/'<>c__DisplayClass0_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance void 
            '<<Main>$>b__7'() cil managed
    {
      // Code size       121 (0x79)
      .maxstack  3
      .locals init (int32 V_0,
               [System.Runtime]System.Threading.Lock/Scope V_1)
      IL_0000:  br.s       IL_0047

      IL_0002:  ldarg.0
      IL_0003:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_0008:  ldfld      [System.Runtime]System.Threading.Lock Program/'<>c__DisplayClass0_0'::gate
      IL_000d:  callvirt   instance [System.Runtime]System.Threading.Lock/Scope [System.Runtime]System.Threading.Lock::EnterScope()
      IL_0012:  stloc.1
      .try
      {
        IL_0013:  ldarg.0
        IL_0014:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
        IL_0019:  ldarg.0
        IL_001a:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
        IL_001f:  ldfld      int64 Program/'<>c__DisplayClass0_0'::total
        IL_0024:  ldloc.0
        IL_0025:  conv.i8
        IL_0026:  add
        IL_0027:  stfld      int64 Program/'<>c__DisplayClass0_0'::total
        IL_002c:  leave.s    IL_0036

      }  // end .try
      finally
      {
        IL_002e:  ldloca.s   V_1
        IL_0030:  call       instance void [System.Runtime]System.Threading.Lock/Scope::Dispose()
        IL_0035:  endfinally
      }  // end handler
      IL_0036:  ldarg.0
      IL_0037:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_003c:  ldflda     int32 Program/'<>c__DisplayClass0_0'::taken
      IL_0041:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
      IL_0046:  pop
      IL_0047:  ldarg.0
      IL_0048:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_004d:  ldfld      class Buffer`1<int32> Program/'<>c__DisplayClass0_0'::buffer
      IL_0052:  callvirt   instance !0 class Buffer`1<int32>::Take()
      IL_0057:  dup
      IL_0058:  stloc.0
      IL_0059:  ldc.i4.0
      IL_005a:  bge.s      IL_0002

      IL_005c:  ldarg.0
      IL_005d:  ldfld      int32 Program/'<>c__DisplayClass0_1'::n
      IL_0062:  stsfld     int32 Local::Depth
      IL_0067:  ldarg.0
      IL_0068:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_1'::'CS$<>8__locals1'
      IL_006d:  ldfld      [System.Threading]System.Threading.CountdownEvent Program/'<>c__DisplayClass0_0'::finished
      IL_0072:  callvirt   instance bool [System.Threading]System.Threading.CountdownEvent::Signal()
      IL_0077:  pop
      IL_0078:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__7'

  } // end of class '<>c__DisplayClass0_1'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       761 (0x2f9)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Collections]System.Collections.Generic.List`1<[System.Threading.Thread]System.Threading.Thread> V_1,
             [System.Runtime]System.Threading.Tasks.Task`1<int32> V_2,
             [System.Threading]System.Threading.AutoResetEvent V_3,
             int32[] V_4,
             int32 V_5,
             int32 V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.AggregateException V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  newobj     instance void class Buffer`1<int32>::.ctor(int32)
    IL_000d:  stfld      class Buffer`1<int32> Program/'<>c__DisplayClass0_0'::buffer
    IL_0012:  ldloc.0
    IL_0013:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
    IL_0018:  stfld      [System.Runtime]System.Threading.Lock Program/'<>c__DisplayClass0_0'::gate
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.0
    IL_001f:  conv.i8
    IL_0020:  stfld      int64 Program/'<>c__DisplayClass0_0'::total
    IL_0025:  ldloc.0
    IL_0026:  ldc.i4.0
    IL_0027:  stfld      int32 Program/'<>c__DisplayClass0_0'::taken
    IL_002c:  ldloc.0
    IL_002d:  ldc.i4.3
    IL_002e:  newobj     instance void [System.Threading]System.Threading.CountdownEvent::.ctor(int32)
    IL_0033:  stfld      [System.Threading]System.Threading.CountdownEvent Program/'<>c__DisplayClass0_0'::finished
    .try
    {
      IL_0038:  ldc.i4.1
      IL_0039:  ldc.i4.3
      IL_003a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_003f:  ldloc.0
      IL_0040:  ldftn      instance [System.Threading.Thread]System.Threading.Thread Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'(int32)
      IL_0046:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Threading.Thread]System.Threading.Thread>::.ctor(object,
                                                                                                                                      native int)
      IL_004b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                             [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0050:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<[System.Threading.Thread]System.Threading.Thread>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0055:  stloc.1
      IL_0056:  ldloc.1
      IL_0057:  ldsfld     [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> Program/'<>c'::'<>9__0_1'
      IL_005c:  dup
      IL_005d:  brtrue.s   IL_0076

      IL_005f:  pop
      IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0065:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_1'([System.Threading.Thread]System.Threading.Thread)
      IL_006b:  newobj     instance void [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread>::.ctor(object,
                                                                                                                                  native int)
      IL_0070:  dup
      IL_0071:  stsfld     [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> Program/'<>c'::'<>9__0_1'
      IL_0076:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<[System.Threading.Thread]System.Threading.Thread>::ForEach([System.Runtime]System.Action`1<!0>)
      IL_007b:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
      IL_0080:  dup
      IL_0081:  ldc.i4.1
      IL_0082:  ldc.i4.s   100
      IL_0084:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_0089:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_008e:  dup
      IL_008f:  ldc.i4.m1
      IL_0090:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_0095:  dup
      IL_0096:  ldc.i4.m1
      IL_0097:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_009c:  dup
      IL_009d:  ldc.i4.m1
      IL_009e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_00a3:  callvirt   instance !0[] [System.Collections]System.Collections.Generic.List`1<int32>::ToArray()
      IL_00a8:  stloc.s    V_4
      IL_00aa:  ldc.i4.0
      IL_00ab:  stloc.s    V_5
      IL_00ad:  br.s       IL_00c9

      IL_00af:  ldloc.s    V_4
      IL_00b1:  ldloc.s    V_5
      IL_00b3:  ldelem.i4
      IL_00b4:  stloc.s    V_6
      IL_00b6:  ldloc.0
      IL_00b7:  ldfld      class Buffer`1<int32> Program/'<>c__DisplayClass0_0'::buffer
      IL_00bc:  ldloc.s    V_6
      IL_00be:  callvirt   instance void class Buffer`1<int32>::Put(!0)
      IL_00c3:  ldloc.s    V_5
      IL_00c5:  ldc.i4.1
      IL_00c6:  add
      IL_00c7:  stloc.s    V_5
      IL_00c9:  ldloc.s    V_5
      IL_00cb:  ldloc.s    V_4
      IL_00cd:  ldlen
      IL_00ce:  conv.i4
      IL_00cf:  blt.s      IL_00af

      IL_00d1:  ldloc.0
      IL_00d2:  ldfld      [System.Threading]System.Threading.CountdownEvent Program/'<>c__DisplayClass0_0'::finished
      IL_00d7:  callvirt   instance void [System.Threading]System.Threading.CountdownEvent::Wait()
      IL_00dc:  ldloc.1
      IL_00dd:  ldsfld     [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> Program/'<>c'::'<>9__0_2'
      IL_00e2:  dup
      IL_00e3:  brtrue.s   IL_00fc

      IL_00e5:  pop
      IL_00e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_00eb:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_2'([System.Threading.Thread]System.Threading.Thread)
      IL_00f1:  newobj     instance void [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread>::.ctor(object,
                                                                                                                                  native int)
      IL_00f6:  dup
      IL_00f7:  stsfld     [System.Runtime]System.Action`1<[System.Threading.Thread]System.Threading.Thread> Program/'<>c'::'<>9__0_2'
      IL_00fc:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<[System.Threading.Thread]System.Threading.Thread>::ForEach([System.Runtime]System.Action`1<!0>)
      IL_0101:  ldc.i4.s   28
      IL_0103:  ldc.i4.5
      IL_0104:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0109:  stloc.s    V_7
      IL_010b:  ldloca.s   V_7
      IL_010d:  ldloc.0
      IL_010e:  ldfld      int32 Program/'<>c__DisplayClass0_0'::taken
      IL_0113:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0118:  ldloca.s   V_7
      IL_011a:  ldstr      " items, total "
      IL_011f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0124:  ldloca.s   V_7
      IL_0126:  ldloc.0
      IL_0127:  ldfld      int64 Program/'<>c__DisplayClass0_0'::total
      IL_012c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
      IL_0131:  ldloca.s   V_7
      IL_0133:  ldstr      ", depth "
      IL_0138:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_013d:  ldloca.s   V_7
      IL_013f:  ldsfld     int32 Local::Depth
      IL_0144:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0149:  ldloca.s   V_7
      IL_014b:  ldstr      ", "
      IL_0150:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0155:  ldloca.s   V_7
      IL_0157:  ldloc.1
      IL_0158:  ldc.i4.0
      IL_0159:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<[System.Threading.Thread]System.Threading.Thread>::get_Item(int32)
      IL_015e:  callvirt   instance string [System.Threading.Thread]System.Threading.Thread::get_Name()
      IL_0163:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0168:  ldloca.s   V_7
      IL_016a:  ldstr      " is "
      IL_016f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0174:  ldloca.s   V_7
      IL_0176:  ldloc.1
      IL_0177:  ldc.i4.0
      IL_0178:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<[System.Threading.Thread]System.Threading.Thread>::get_Item(int32)
      IL_017d:  callvirt   instance [System.Threading.Thread]System.Threading.ThreadState [System.Threading.Thread]System.Threading.Thread::get_ThreadState()
      IL_0182:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Threading.Thread]System.Threading.ThreadState>(!!0)
      IL_0187:  ldloca.s   V_7
      IL_0189:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_018e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0193:  ldloc.0
      IL_0194:  ldc.i4.0
      IL_0195:  stfld      int32 Program/'<>c__DisplayClass0_0'::made
      IL_019a:  ldloc.0
      IL_019b:  ldloc.0
      IL_019c:  ldftn      instance string Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
      IL_01a2:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_01a7:  ldc.i4.2
      IL_01a8:  newobj     instance void [System.Runtime]System.Lazy`1<string>::.ctor([System.Runtime]System.Func`1<!0>,
                                                                                      [System.Runtime]System.Threading.LazyThreadSafetyMode)
      IL_01ad:  stfld      [System.Runtime]System.Lazy`1<string> Program/'<>c__DisplayClass0_0'::shared
      IL_01b2:  ldstr      ", "
      IL_01b7:  ldc.i4.0
      IL_01b8:  ldc.i4.3
      IL_01b9:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_01be:  ldloc.0
      IL_01bf:  ldftn      instance [System.Runtime]System.Threading.Tasks.Task`1<string> Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'(int32)
      IL_01c5:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<string>>::.ctor(object,
                                                                                                                                           native int)
      IL_01ca:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,[System.Runtime]System.Threading.Tasks.Task`1<string>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>)
      IL_01cf:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0[]> [System.Runtime]System.Threading.Tasks.Task::WhenAll<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Threading.Tasks.Task`1<!!0>>)
      IL_01d4:  callvirt   instance !0 [System.Runtime]System.Threading.Tasks.Task`1<string[]>::get_Result()
      IL_01d9:  call       string [System.Runtime]System.String::Join(string,
                                                                      string[])
      IL_01de:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01e3:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_5'
      IL_01e8:  dup
      IL_01e9:  brtrue.s   IL_0202

      IL_01eb:  pop
      IL_01ec:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_01f1:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'()
      IL_01f7:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_01fc:  dup
      IL_01fd:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_5'
      IL_0202:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<int32>([System.Runtime]System.Func`1<!!0>)
      IL_0207:  stloc.2
      .try
      {
        IL_0208:  ldloc.2
        IL_0209:  callvirt   instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
        IL_020e:  leave.s    IL_0250

      }  // end .try
      catch [System.Runtime]System.AggregateException 
      {
        IL_0210:  stloc.s    V_8
        IL_0212:  ldc.i4.1
        IL_0213:  ldc.i4.2
        IL_0214:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_0219:  stloc.s    V_9
        IL_021b:  ldloca.s   V_9
        IL_021d:  ldloc.s    V_8
        IL_021f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_0224:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_0229:  ldloca.s   V_9
        IL_022b:  ldstr      " "
        IL_0230:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0235:  ldloca.s   V_9
        IL_0237:  ldloc.2
        IL_0238:  callvirt   instance [System.Runtime]System.Threading.Tasks.TaskStatus [System.Runtime]System.Threading.Tasks.Task::get_Status()
        IL_023d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Threading.Tasks.TaskStatus>(!!0)
        IL_0242:  ldloca.s   V_9
        IL_0244:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0249:  call       void [System.Console]System.Console::WriteLine(string)
        IL_024e:  leave.s    IL_0250

      }  // end handler
      IL_0250:  ldc.i4.0
      IL_0251:  newobj     instance void [System.Threading]System.Threading.AutoResetEvent::.ctor(bool)
      IL_0256:  stloc.3
      .try
      {
        IL_0257:  ldloc.0
        IL_0258:  ldc.i4.0
        IL_0259:  newobj     instance void [System.Threading]System.Threading.AutoResetEvent::.ctor(bool)
        IL_025e:  stfld      [System.Threading]System.Threading.AutoResetEvent Program/'<>c__DisplayClass0_0'::soon
        .try
        {
          IL_0263:  ldloc.0
          IL_0264:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'(object)
          IL_026a:  newobj     instance void [System.Threading.ThreadPool]System.Threading.WaitCallback::.ctor(object,
                                                                                                               native int)
          IL_026f:  call       bool [System.Threading.ThreadPool]System.Threading.ThreadPool::QueueUserWorkItem([System.Threading.ThreadPool]System.Threading.WaitCallback)
          IL_0274:  pop
          IL_0275:  ldc.i4.1
          IL_0276:  ldc.i4.2
          IL_0277:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                     int32)
          IL_027c:  stloc.s    V_10
          IL_027e:  ldloca.s   V_10
          IL_0280:  ldc.i4.2
          IL_0281:  newarr     [System.Runtime]System.Threading.WaitHandle
          IL_0286:  dup
          IL_0287:  ldc.i4.0
          IL_0288:  ldloc.3
          IL_0289:  stelem.ref
          IL_028a:  dup
          IL_028b:  ldc.i4.1
          IL_028c:  ldloc.0
          IL_028d:  ldfld      [System.Threading]System.Threading.AutoResetEvent Program/'<>c__DisplayClass0_0'::soon
          IL_0292:  stelem.ref
          IL_0293:  call       int32 [System.Runtime]System.Threading.WaitHandle::WaitAny([System.Runtime]System.Threading.WaitHandle[])
          IL_0298:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
          IL_029d:  ldloca.s   V_10
          IL_029f:  ldstr      " "
          IL_02a4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
          IL_02a9:  ldloca.s   V_10
          IL_02ab:  ldloc.3
          IL_02ac:  ldc.i4.s   10
          IL_02ae:  callvirt   instance bool [System.Runtime]System.Threading.WaitHandle::WaitOne(int32)
          IL_02b3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
          IL_02b8:  ldloca.s   V_10
          IL_02ba:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
          IL_02bf:  call       void [System.Console]System.Console::WriteLine(string)
          IL_02c4:  leave.s    IL_02f8

        }  // end .try
        finally
        {
          IL_02c6:  ldloc.0
          IL_02c7:  ldfld      [System.Threading]System.Threading.AutoResetEvent Program/'<>c__DisplayClass0_0'::soon
          IL_02cc:  brfalse.s  IL_02d9

          IL_02ce:  ldloc.0
          IL_02cf:  ldfld      [System.Threading]System.Threading.AutoResetEvent Program/'<>c__DisplayClass0_0'::soon
          IL_02d4:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
          IL_02d9:  endfinally
        }  // end handler
      }  // end .try
      finally
      {
        IL_02da:  ldloc.3
        IL_02db:  brfalse.s  IL_02e3

        IL_02dd:  ldloc.3
        IL_02de:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_02e3:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_02e4:  ldloc.0
      IL_02e5:  ldfld      [System.Threading]System.Threading.CountdownEvent Program/'<>c__DisplayClass0_0'::finished
      IL_02ea:  brfalse.s  IL_02f7

      IL_02ec:  ldloc.0
      IL_02ed:  ldfld      [System.Threading]System.Threading.CountdownEvent Program/'<>c__DisplayClass0_0'::finished
      IL_02f2:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_02f7:  endfinally
    }  // end handler
    IL_02f8:  ret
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

.class private abstract auto ansi sealed beforefieldinit Local
       extends [System.Runtime]System.Object
{
  .field public static int32 Depth
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 ) 
} // end of class Local

.class private auto ansi sealed beforefieldinit Buffer`1<T>
       extends [System.Runtime]System.Object
{
  .field private int32 '<capacity>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly [System.Collections]System.Collections.Generic.Queue`1<!T> items
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 capacity) cil managed
  {
    // Code size       25 (0x19)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 class Buffer`1<!T>::'<capacity>P'
    IL_0007:  ldarg.0
    IL_0008:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<!T>::.ctor()
    IL_000d:  stfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
    IL_0012:  ldarg.0
    IL_0013:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0018:  ret
  } // end of method Buffer`1::.ctor

  .method public hidebysig instance void 
          Put(!T item) cil managed
  {
    // Code size       86 (0x56)
    .maxstack  2
    .locals init ([System.Collections]System.Collections.Generic.Queue`1<!T> V_0,
             bool V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.1
    .try
    {
      IL_0009:  ldloc.0
      IL_000a:  ldloca.s   V_1
      IL_000c:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_0011:  br.s       IL_001f

      IL_0013:  ldarg.0
      IL_0014:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0019:  call       bool [System.Threading]System.Threading.Monitor::Wait(object)
      IL_001e:  pop
      IL_001f:  ldarg.0
      IL_0020:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0025:  callvirt   instance int32 [System.Collections]System.Collections.Generic.Queue`1<!T>::get_Count()
      IL_002a:  ldarg.0
      IL_002b:  ldfld      int32 class Buffer`1<!T>::'<capacity>P'
      IL_0030:  beq.s      IL_0013

      IL_0032:  ldarg.0
      IL_0033:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0038:  ldarg.1
      IL_0039:  callvirt   instance void [System.Collections]System.Collections.Generic.Queue`1<!T>::Enqueue(!0)
      IL_003e:  ldarg.0
      IL_003f:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0044:  call       void [System.Threading]System.Threading.Monitor::PulseAll(object)
      IL_0049:  leave.s    IL_0055

    }  // end .try
    finally
    {
      IL_004b:  ldloc.1
      IL_004c:  brfalse.s  IL_0054

      IL_004e:  ldloc.0
      IL_004f:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0054:  endfinally
    }  // end handler
    IL_0055:  ret
  } // end of method Buffer`1::Put

  .method public hidebysig instance !T  Take() cil managed
  {
    // Code size       81 (0x51)
    .maxstack  2
    .locals init ([System.Collections]System.Collections.Generic.Queue`1<!T> V_0,
             bool V_1,
             !T V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.1
    .try
    {
      IL_0009:  ldloc.0
      IL_000a:  ldloca.s   V_1
      IL_000c:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_0011:  br.s       IL_001f

      IL_0013:  ldarg.0
      IL_0014:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0019:  call       bool [System.Threading]System.Threading.Monitor::Wait(object)
      IL_001e:  pop
      IL_001f:  ldarg.0
      IL_0020:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0025:  callvirt   instance int32 [System.Collections]System.Collections.Generic.Queue`1<!T>::get_Count()
      IL_002a:  brfalse.s  IL_0013

      IL_002c:  ldarg.0
      IL_002d:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_0032:  call       void [System.Threading]System.Threading.Monitor::PulseAll(object)
      IL_0037:  ldarg.0
      IL_0038:  ldfld      [System.Collections]System.Collections.Generic.Queue`1<!0> class Buffer`1<!T>::items
      IL_003d:  callvirt   instance !0 [System.Collections]System.Collections.Generic.Queue`1<!T>::Dequeue()
      IL_0042:  stloc.2
      IL_0043:  leave.s    IL_004f

    }  // end .try
    finally
    {
      IL_0045:  ldloc.1
      IL_0046:  brfalse.s  IL_004e

      IL_0048:  ldloc.0
      IL_0049:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_004e:  endfinally
    }  // end handler
    IL_004f:  ldloc.2
    IL_0050:  ret
  } // end of method Buffer`1::Take

} // end of class Buffer`1


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
