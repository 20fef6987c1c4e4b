
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Channels
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly pipeline
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module pipeline.exe
// MVID: {0E4D5C33-388F-4069-9924-4EA64175C04D}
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
  .class auto ansi sealed nested private beforefieldinit '<<<Main>$>g__Retry|0_2>d`1'<T>
         extends [System.Runtime]System.ValueType
         implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 '<>1__state'
    .field public [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T> '<>t__builder'
    .field public [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!T>> work
    .field private int32 '<attempt>5__2'
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!T> '<>u__1'
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter '<>u__2'
    .method private hidebysig newslot virtual final 
            instance void  MoveNext() cil managed
    {
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext
      // Code size       384 (0x180)
      .maxstack  3
      .locals init (int32 V_0,
               !T V_1,
               int32 V_2,
               [System.Runtime]System.IO.IOException V_3,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!T> V_4,
               [System.Runtime]System.IO.IOException V_5,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter V_6,
               [System.Runtime]System.Exception V_7)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
      IL_0006:  stloc.0
      .try
      {
        IL_0007:  ldloc.0
        IL_0008:  brfalse.s  IL_001a

        IL_000a:  ldloc.0
        IL_000b:  ldc.i4.1
        IL_000c:  beq        IL_0119

        IL_0011:  ldarg.0
        IL_0012:  ldc.i4.0
        IL_0013:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
        IL_0018:  ldc.i4.0
        IL_0019:  stloc.2
        IL_001a:  nop
        .try
        {
          IL_001b:  ldloc.0
          IL_001c:  brfalse.s  IL_0063

          IL_001e:  ldarg.0
          IL_001f:  ldfld      [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!0>> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::work
          IL_0024:  ldarg.0
          IL_0025:  ldfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
          IL_002a:  callvirt   instance !1 [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!T>>::Invoke(!0)
          IL_002f:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.Task`1<!T>::GetAwaiter()
          IL_0034:  stloc.s    V_4
          IL_0036:  ldloca.s   V_4
          IL_0038:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!T>::get_IsCompleted()
          IL_003d:  brtrue.s   IL_0080

          IL_003f:  ldarg.0
          IL_0040:  ldc.i4.0
          IL_0041:  dup
          IL_0042:  stloc.0
          IL_0043:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
          IL_0048:  ldarg.0
          IL_0049:  ldloc.s    V_4
          IL_004b:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__1'
          IL_0050:  ldarg.0
          IL_0051:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>t__builder'
          IL_0056:  ldloca.s   V_4
          IL_0058:  ldarg.0
          IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T>::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0>,class Program/'<<<Main>$>g__Retry|0_2>d`1'<!0>>(!!0&,
                                                                                                                                                                                                                                                                    !!1&)
          IL_005e:  leave      IL_017f

          IL_0063:  ldarg.0
          IL_0064:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__1'
          IL_0069:  stloc.s    V_4
          IL_006b:  ldarg.0
          IL_006c:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__1'
          IL_0071:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!T>
          IL_0077:  ldarg.0
          IL_0078:  ldc.i4.m1
          IL_0079:  dup
          IL_007a:  stloc.0
          IL_007b:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
          IL_0080:  ldloca.s   V_4
          IL_0082:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!T>::GetResult()
          IL_0087:  stloc.1
          IL_0088:  leave      IL_016b

        }  // end .try
        filter
        {
          IL_008d:  isinst     [System.Runtime]System.IO.IOException
          IL_0092:  dup
          IL_0093:  brtrue.s   IL_0099

          IL_0095:  pop
          IL_0096:  ldc.i4.0
          IL_0097:  br.s       IL_00af

          IL_0099:  stloc.s    V_5
          IL_009b:  ldloc.s    V_5
          IL_009d:  castclass  [System.Runtime]System.IO.IOException
          IL_00a2:  stloc.3
          IL_00a3:  ldarg.0
          IL_00a4:  ldfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
          IL_00a9:  ldc.i4.3
          IL_00aa:  clt
          IL_00ac:  ldc.i4.0
          IL_00ad:  cgt.un
          IL_00af:  endfilter
        }  // end filter
        {  // handler
          IL_00b1:  pop
          IL_00b2:  ldc.i4.1
          IL_00b3:  stloc.2
          IL_00b4:  leave.s    IL_00b6

        }  // end handler
        IL_00b6:  ldloc.2
        IL_00b7:  ldc.i4.1
        IL_00b8:  bne.un     IL_013d

        IL_00bd:  ldstr      "  "
        IL_00c2:  ldloc.3
        IL_00c3:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_00c8:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_00cd:  call       void [System.Console]System.Console::WriteLine(string)
        IL_00d2:  ldc.i4.1
        IL_00d3:  ldarg.0
        IL_00d4:  ldfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
        IL_00d9:  ldc.i4.s   31
        IL_00db:  and
        IL_00dc:  shl
        IL_00dd:  conv.i8
        IL_00de:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromMilliseconds(int64)
        IL_00e3:  call       [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay([System.Runtime]System.TimeSpan)
        IL_00e8:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter [System.Runtime]System.Threading.Tasks.Task::GetAwaiter()
        IL_00ed:  stloc.s    V_6
        IL_00ef:  ldloca.s   V_6
        IL_00f1:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::get_IsCompleted()
        IL_00f6:  brtrue.s   IL_0136

        IL_00f8:  ldarg.0
        IL_00f9:  ldc.i4.1
        IL_00fa:  dup
        IL_00fb:  stloc.0
        IL_00fc:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
        IL_0101:  ldarg.0
        IL_0102:  ldloc.s    V_6
        IL_0104:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__2'
        IL_0109:  ldarg.0
        IL_010a:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>t__builder'
        IL_010f:  ldloca.s   V_6
        IL_0111:  ldarg.0
        IL_0112:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T>::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter,class Program/'<<<Main>$>g__Retry|0_2>d`1'<!0>>(!!0&,
                                                                                                                                                                                                                                                            !!1&)
        IL_0117:  leave.s    IL_017f

        IL_0119:  ldarg.0
        IL_011a:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__2'
        IL_011f:  stloc.s    V_6
        IL_0121:  ldarg.0
        IL_0122:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>u__2'
        IL_0127:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter
        IL_012d:  ldarg.0
        IL_012e:  ldc.i4.m1
        IL_012f:  dup
        IL_0130:  stloc.0
        IL_0131:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
        IL_0136:  ldloca.s   V_6
        IL_0138:  call       instance void [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::GetResult()
        IL_013d:  ldarg.0
        IL_013e:  ldfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
        IL_0143:  stloc.2
        IL_0144:  ldarg.0
        IL_0145:  ldloc.2
        IL_0146:  ldc.i4.1
        IL_0147:  add
        IL_0148:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<attempt>5__2'
        IL_014d:  br         IL_0018

      }  // end .try
      catch [System.Runtime]System.Exception 
      {
        IL_0152:  stloc.s    V_7
        IL_0154:  ldarg.0
        IL_0155:  ldc.i4.s   -2
        IL_0157:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
        IL_015c:  ldarg.0
        IL_015d:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>t__builder'
        IL_0162:  ldloc.s    V_7
        IL_0164:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T>::SetException([System.Runtime]System.Exception)
        IL_0169:  leave.s    IL_017f

      }  // end handler
      IL_016b:  ldarg.0
      IL_016c:  ldc.i4.s   -2
      IL_016e:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>1__state'
      IL_0173:  ldarg.0
      IL_0174:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>t__builder'
      IL_0179:  ldloc.1
      IL_017a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T>::SetResult(!0)
      IL_017f:  ret
    } // end of method '<<<Main>$>g__Retry|0_2>d`1'::MoveNext

    .method private hidebysig newslot virtual final 
            instance void  SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine stateMachine) cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!T>::'<>t__builder'
      IL_0006:  ldarg.1
      IL_0007:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!T>::SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      IL_000c:  ret
    } // end of method '<<<Main>$>g__Retry|0_2>d`1'::SetStateMachine

  } // end of class '<<<Main>$>g__Retry|0_2>d`1'

  .class auto ansi sealed nested private beforefieldinit '<<Main>$>d__0'
         extends [System.Runtime]System.ValueType
         implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 '<>1__state'
    .field public [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder '<>t__builder'
    .field private class Program/'<>c__DisplayClass0_0' '<>8__1'
    .field private [System.Runtime]System.Threading.Tasks.Task '<producer>5__2'
    .field private [System.Runtime]System.Threading.Timer '<timer>5__3'
    .field private [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> '<>7__wrap3'
    .field private object '<>7__wrap4'
    .field private int32 '<>7__wrap5'
    .field private object '<>7__wrap6'
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> '<>u__1'
    .field private [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool> '<>u__2'
    .field private [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter '<>u__3'
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter '<>u__4'
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>> '<>u__5'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 01 00 00 00 ) 
    .field private [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string> '<>u__6'
    .method private hidebysig newslot virtual final 
            instance void  MoveNext() cil managed
    {
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext
      // Code size       1105 (0x451)
      .maxstack  5
      .locals init (int32 V_0,
               [System.Runtime]System.Threading.CancellationToken V_1,
               class Program/'<>c__DisplayClass0_1' V_2,
               int32 V_3,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> V_4,
               [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool> V_5,
               [System.Runtime]System.Threading.Tasks.ValueTask`1<bool> V_6,
               object V_7,
               [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter V_8,
               [System.Runtime]System.Threading.Tasks.ValueTask V_9,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter V_10,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>> V_11,
               [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string> V_12,
               [System.Runtime]System.Exception V_13)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
      IL_0006:  stloc.0
      .try
      {
        IL_0007:  ldloc.0
        IL_0008:  switch     ( 
                              IL_009d,
                              IL_009d,
                              IL_0226,
                              IL_02b5,
                              IL_0309,
                              IL_0309)
        IL_0025:  ldarg.0
        IL_0026:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
        IL_002b:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_0030:  ldarg.0
        IL_0031:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_0036:  ldc.i4.2
        IL_0037:  call       [System.Threading.Channels]System.Threading.Channels.Channel`1<!!0> [System.Threading.Channels]System.Threading.Channels.Channel::CreateBounded<int32>(int32)
        IL_003c:  stfld      [System.Threading.Channels]System.Threading.Channels.Channel`1<int32> Program/'<>c__DisplayClass0_0'::channel
        IL_0041:  ldarg.0
        IL_0042:  ldarg.0
        IL_0043:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_0048:  ldftn      instance [System.Runtime]System.Threading.Tasks.Task Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
        IL_004e:  newobj     instance void [System.Runtime]System.Func`1<[System.Runtime]System.Threading.Tasks.Task>::.ctor(object,
                                                                                                                             native int)
        IL_0053:  call       [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run([System.Runtime]System.Func`1<[System.Runtime]System.Threading.Tasks.Task>)
        IL_0058:  stfld      [System.Runtime]System.Threading.Tasks.Task Program/'<<Main>$>d__0'::'<producer>5__2'
        IL_005d:  ldarg.0
        IL_005e:  ldarg.0
        IL_005f:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_0064:  ldfld      [System.Threading.Channels]System.Threading.Channels.Channel`1<int32> Program/'<>c__DisplayClass0_0'::channel
        IL_0069:  callvirt   instance [System.Threading.Channels]System.Threading.Channels.ChannelReader`1<!1> [System.Threading.Channels]System.Threading.Channels.Channel`2<int32,int32>::get_Reader()
        IL_006e:  ldloca.s   V_1
        IL_0070:  initobj    [System.Runtime]System.Threading.CancellationToken
        IL_0076:  ldloc.1
        IL_0077:  callvirt   instance [System.Runtime]System.Collections.Generic.IAsyncEnumerable`1<!0> [System.Threading.Channels]System.Threading.Channels.ChannelReader`1<int32>::ReadAllAsync([System.Runtime]System.Threading.CancellationToken)
        IL_007c:  ldloca.s   V_1
        IL_007e:  initobj    [System.Runtime]System.Threading.CancellationToken
        IL_0084:  ldloc.1
        IL_0085:  callvirt   instance [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IAsyncEnumerable`1<int32>::GetAsyncEnumerator([System.Runtime]System.Threading.CancellationToken)
        IL_008a:  stfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
        IL_008f:  ldarg.0
        IL_0090:  ldnull
        IL_0091:  stfld      object Program/'<<Main>$>d__0'::'<>7__wrap4'
        IL_0096:  ldarg.0
        IL_0097:  ldc.i4.0
        IL_0098:  stfld      int32 Program/'<<Main>$>d__0'::'<>7__wrap5'
        IL_009d:  nop
        .try
        {
          IL_009e:  ldloc.0
          IL_009f:  brfalse.s  IL_011a

          IL_00a1:  ldloc.0
          IL_00a2:  ldc.i4.1
          IL_00a3:  beq        IL_01a4

          IL_00a8:  br         IL_0161

          IL_00ad:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
          IL_00b2:  stloc.2
          IL_00b3:  ldloc.2
          IL_00b4:  ldarg.0
          IL_00b5:  ldfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
          IL_00ba:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32>::get_Current()
          IL_00bf:  stfld      int32 Program/'<>c__DisplayClass0_1'::job
          IL_00c4:  ldarg.0
          IL_00c5:  ldloc.2
          IL_00c6:  ldfld      int32 Program/'<>c__DisplayClass0_1'::job
          IL_00cb:  box        [System.Runtime]System.Int32
          IL_00d0:  stfld      object Program/'<<Main>$>d__0'::'<>7__wrap6'
          IL_00d5:  ldloc.2
          IL_00d6:  ldftn      instance [System.Runtime]System.Threading.Tasks.Task`1<int32> Program/'<>c__DisplayClass0_1'::'<<Main>$>b__3'(int32)
          IL_00dc:  newobj     instance void [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<int32>>::.ctor(object,
                                                                                                                                              native int)
          IL_00e1:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0> Program::'<<Main>$>g__Retry|0_2'<int32>([System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!!0>>)
          IL_00e6:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.Task`1<int32>::GetAwaiter()
          IL_00eb:  stloc.s    V_4
          IL_00ed:  ldloca.s   V_4
          IL_00ef:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::get_IsCompleted()
          IL_00f4:  brtrue.s   IL_0137

          IL_00f6:  ldarg.0
          IL_00f7:  ldc.i4.0
          IL_00f8:  dup
          IL_00f9:  stloc.0
          IL_00fa:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_00ff:  ldarg.0
          IL_0100:  ldloc.s    V_4
          IL_0102:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Program/'<<Main>$>d__0'::'<>u__1'
          IL_0107:  ldarg.0
          IL_0108:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
          IL_010d:  ldloca.s   V_4
          IL_010f:  ldarg.0
          IL_0110:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                                !!1&)
          IL_0115:  leave      IL_0450

          IL_011a:  ldarg.0
          IL_011b:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Program/'<<Main>$>d__0'::'<>u__1'
          IL_0120:  stloc.s    V_4
          IL_0122:  ldarg.0
          IL_0123:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Program/'<<Main>$>d__0'::'<>u__1'
          IL_0128:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>
          IL_012e:  ldarg.0
          IL_012f:  ldc.i4.m1
          IL_0130:  dup
          IL_0131:  stloc.0
          IL_0132:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_0137:  ldloca.s   V_4
          IL_0139:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::GetResult()
          IL_013e:  stloc.3
          IL_013f:  ldstr      "{0}: {1}"
          IL_0144:  ldarg.0
          IL_0145:  ldfld      object Program/'<<Main>$>d__0'::'<>7__wrap6'
          IL_014a:  ldloc.3
          IL_014b:  box        [System.Runtime]System.Int32
          IL_0150:  call       string [System.Runtime]System.String::Format(string,
                                                                            object,
                                                                            object)
          IL_0155:  call       void [System.Console]System.Console::WriteLine(string)
          IL_015a:  ldarg.0
          IL_015b:  ldnull
          IL_015c:  stfld      object Program/'<<Main>$>d__0'::'<>7__wrap6'
          IL_0161:  ldarg.0
          IL_0162:  ldfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
          IL_0167:  callvirt   instance [System.Runtime]System.Threading.Tasks.ValueTask`1<bool> [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32>::MoveNextAsync()
          IL_016c:  stloc.s    V_6
          IL_016e:  ldloca.s   V_6
          IL_0170:  call       instance [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.ValueTask`1<bool>::GetAwaiter()
          IL_0175:  stloc.s    V_5
          IL_0177:  ldloca.s   V_5
          IL_0179:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool>::get_IsCompleted()
          IL_017e:  brtrue.s   IL_01c1

          IL_0180:  ldarg.0
          IL_0181:  ldc.i4.1
          IL_0182:  dup
          IL_0183:  stloc.0
          IL_0184:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_0189:  ldarg.0
          IL_018a:  ldloc.s    V_5
          IL_018c:  stfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool> Program/'<<Main>$>d__0'::'<>u__2'
          IL_0191:  ldarg.0
          IL_0192:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
          IL_0197:  ldloca.s   V_5
          IL_0199:  ldarg.0
          IL_019a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool>,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                                    !!1&)
          IL_019f:  leave      IL_0450

          IL_01a4:  ldarg.0
          IL_01a5:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool> Program/'<<Main>$>d__0'::'<>u__2'
          IL_01aa:  stloc.s    V_5
          IL_01ac:  ldarg.0
          IL_01ad:  ldflda     [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool> Program/'<<Main>$>d__0'::'<>u__2'
          IL_01b2:  initobj    [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool>
          IL_01b8:  ldarg.0
          IL_01b9:  ldc.i4.m1
          IL_01ba:  dup
          IL_01bb:  stloc.0
          IL_01bc:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_01c1:  ldloca.s   V_5
          IL_01c3:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter`1<bool>::GetResult()
          IL_01c8:  brtrue     IL_00ad

          IL_01cd:  leave.s    IL_01db

        }  // end .try
        catch [System.Runtime]System.Object 
        {
          IL_01cf:  stloc.s    V_7
          IL_01d1:  ldarg.0
          IL_01d2:  ldloc.s    V_7
          IL_01d4:  stfld      object Program/'<<Main>$>d__0'::'<>7__wrap4'
          IL_01d9:  leave.s    IL_01db

        }  // end handler
        IL_01db:  ldarg.0
        IL_01dc:  ldfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
        IL_01e1:  brfalse.s  IL_024a

        IL_01e3:  ldarg.0
        IL_01e4:  ldfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
        IL_01e9:  callvirt   instance [System.Runtime]System.Threading.Tasks.ValueTask [System.Runtime]System.IAsyncDisposable::DisposeAsync()
        IL_01ee:  stloc.s    V_9
        IL_01f0:  ldloca.s   V_9
        IL_01f2:  call       instance [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter [System.Runtime]System.Threading.Tasks.ValueTask::GetAwaiter()
        IL_01f7:  stloc.s    V_8
        IL_01f9:  ldloca.s   V_8
        IL_01fb:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter::get_IsCompleted()
        IL_0200:  brtrue.s   IL_0243

        IL_0202:  ldarg.0
        IL_0203:  ldc.i4.2
        IL_0204:  dup
        IL_0205:  stloc.0
        IL_0206:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
        IL_020b:  ldarg.0
        IL_020c:  ldloc.s    V_8
        IL_020e:  stfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<<Main>$>d__0'::'<>u__3'
        IL_0213:  ldarg.0
        IL_0214:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
        IL_0219:  ldloca.s   V_8
        IL_021b:  ldarg.0
        IL_021c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                          !!1&)
        IL_0221:  leave      IL_0450

        IL_0226:  ldarg.0
        IL_0227:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<<Main>$>d__0'::'<>u__3'
        IL_022c:  stloc.s    V_8
        IL_022e:  ldarg.0
        IL_022f:  ldflda     [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<<Main>$>d__0'::'<>u__3'
        IL_0234:  initobj    [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter
        IL_023a:  ldarg.0
        IL_023b:  ldc.i4.m1
        IL_023c:  dup
        IL_023d:  stloc.0
        IL_023e:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
        IL_0243:  ldloca.s   V_8
        IL_0245:  call       instance void [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter::GetResult()
        IL_024a:  ldarg.0
        IL_024b:  ldfld      object Program/'<<Main>$>d__0'::'<>7__wrap4'
        IL_0250:  stloc.s    V_7
        IL_0252:  ldloc.s    V_7
        IL_0254:  brfalse.s  IL_026d

        IL_0256:  ldloc.s    V_7
        IL_0258:  isinst     [System.Runtime]System.Exception
        IL_025d:  dup
        IL_025e:  brtrue.s   IL_0263

        IL_0260:  ldloc.s    V_7
        IL_0262:  throw

        IL_0263:  call       [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Capture([System.Runtime]System.Exception)
        IL_0268:  callvirt   instance void [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Throw()
        IL_026d:  ldarg.0
        IL_026e:  ldnull
        IL_026f:  stfld      object Program/'<<Main>$>d__0'::'<>7__wrap4'
        IL_0274:  ldarg.0
        IL_0275:  ldnull
        IL_0276:  stfld      [System.Runtime]System.Collections.Generic.IAsyncEnumerator`1<int32> Program/'<<Main>$>d__0'::'<>7__wrap3'
        IL_027b:  ldarg.0
        IL_027c:  ldfld      [System.Runtime]System.Threading.Tasks.Task Program/'<<Main>$>d__0'::'<producer>5__2'
        IL_0281:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter [System.Runtime]System.Threading.Tasks.Task::GetAwaiter()
        IL_0286:  stloc.s    V_10
        IL_0288:  ldloca.s   V_10
        IL_028a:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::get_IsCompleted()
        IL_028f:  brtrue.s   IL_02d2

        IL_0291:  ldarg.0
        IL_0292:  ldc.i4.3
        IL_0293:  dup
        IL_0294:  stloc.0
        IL_0295:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
        IL_029a:  ldarg.0
        IL_029b:  ldloc.s    V_10
        IL_029d:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Program/'<<Main>$>d__0'::'<>u__4'
        IL_02a2:  ldarg.0
        IL_02a3:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
        IL_02a8:  ldloca.s   V_10
        IL_02aa:  ldarg.0
        IL_02ab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                     !!1&)
        IL_02b0:  leave      IL_0450

        IL_02b5:  ldarg.0
        IL_02b6:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Program/'<<Main>$>d__0'::'<>u__4'
        IL_02bb:  stloc.s    V_10
        IL_02bd:  ldarg.0
        IL_02be:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Program/'<<Main>$>d__0'::'<>u__4'
        IL_02c3:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter
        IL_02c9:  ldarg.0
        IL_02ca:  ldc.i4.m1
        IL_02cb:  dup
        IL_02cc:  stloc.0
        IL_02cd:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
        IL_02d2:  ldloca.s   V_10
        IL_02d4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::GetResult()
        IL_02d9:  ldarg.0
        IL_02da:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_02df:  newobj     instance void [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string>::.ctor()
        IL_02e4:  stfld      [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string> Program/'<>c__DisplayClass0_0'::answer
        IL_02e9:  ldarg.0
        IL_02ea:  ldarg.0
        IL_02eb:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
        IL_02f0:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'(object)
        IL_02f6:  newobj     instance void [System.Runtime]System.Threading.TimerCallback::.ctor(object,
                                                                                                 native int)
        IL_02fb:  ldnull
        IL_02fc:  ldc.i4.s   10
        IL_02fe:  ldc.i4.m1
        IL_02ff:  newobj     instance void [System.Runtime]System.Threading.Timer::.ctor([System.Runtime]System.Threading.TimerCallback,
                                                                                         object,
                                                                                         int32,
                                                                                         int32)
        IL_0304:  stfld      [System.Runtime]System.Threading.Timer Program/'<<Main>$>d__0'::'<timer>5__3'
        IL_0309:  nop
        .try
        {
          IL_030a:  ldloc.0
          IL_030b:  ldc.i4.4
          IL_030c:  beq.s      IL_038c

          IL_030e:  ldloc.0
          IL_030f:  ldc.i4.5
          IL_0310:  beq        IL_03e1

          IL_0315:  ldarg.0
          IL_0316:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<<Main>$>d__0'::'<>8__1'
          IL_031b:  ldfld      [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string> Program/'<>c__DisplayClass0_0'::answer
          IL_0320:  callvirt   instance [System.Runtime]System.Threading.Tasks.Task`1<!0> [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string>::get_Task()
          IL_0325:  ldc.i4     0xbb8
          IL_032a:  call       [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay(int32)
          IL_032f:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Threading.Tasks.Task,string> Program/'<>c'::'<>9__0_4'
          IL_0334:  dup
          IL_0335:  brtrue.s   IL_034e

          IL_0337:  pop
          IL_0338:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
          IL_033d:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_4'([System.Runtime]System.Threading.Tasks.Task)
          IL_0343:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Threading.Tasks.Task,string>::.ctor(object,
                                                                                                                                      native int)
          IL_0348:  dup
          IL_0349:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Threading.Tasks.Task,string> Program/'<>c'::'<>9__0_4'
          IL_034e:  callvirt   instance [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::ContinueWith<string>([System.Runtime]System.Func`2<[System.Runtime]System.Threading.Tasks.Task,!!0>)
          IL_0353:  call       [System.Runtime]System.Threading.Tasks.Task`1<[System.Runtime]System.Threading.Tasks.Task`1<!!0>> [System.Runtime]System.Threading.Tasks.Task::WhenAny<string>([System.Runtime]System.Threading.Tasks.Task`1<!!0>,
                                                                                                                                                                                              [System.Runtime]System.Threading.Tasks.Task`1<!!0>)
          IL_0358:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.Task`1<[System.Runtime]System.Threading.Tasks.Task`1<string>>::GetAwaiter()
          IL_035d:  stloc.s    V_11
          IL_035f:  ldloca.s   V_11
          IL_0361:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>>::get_IsCompleted()
          IL_0366:  brtrue.s   IL_03a9

          IL_0368:  ldarg.0
          IL_0369:  ldc.i4.4
          IL_036a:  dup
          IL_036b:  stloc.0
          IL_036c:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_0371:  ldarg.0
          IL_0372:  ldloc.s    V_11
          IL_0374:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>> Program/'<<Main>$>d__0'::'<>u__5'
          IL_0379:  ldarg.0
          IL_037a:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
          IL_037f:  ldloca.s   V_11
          IL_0381:  ldarg.0
          IL_0382:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>>,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                                                                                !!1&)
          IL_0387:  leave      IL_0450

          IL_038c:  ldarg.0
          IL_038d:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>> Program/'<<Main>$>d__0'::'<>u__5'
          IL_0392:  stloc.s    V_11
          IL_0394:  ldarg.0
          IL_0395:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>> Program/'<<Main>$>d__0'::'<>u__5'
          IL_039a:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>>
          IL_03a0:  ldarg.0
          IL_03a1:  ldc.i4.m1
          IL_03a2:  dup
          IL_03a3:  stloc.0
          IL_03a4:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_03a9:  ldloca.s   V_11
          IL_03ab:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<[System.Runtime]System.Threading.Tasks.Task`1<string>>::GetResult()
          IL_03b0:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> [System.Runtime]System.Threading.Tasks.Task`1<string>::GetAwaiter()
          IL_03b5:  stloc.s    V_12
          IL_03b7:  ldloca.s   V_12
          IL_03b9:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string>::get_IsCompleted()
          IL_03be:  brtrue.s   IL_03fe

          IL_03c0:  ldarg.0
          IL_03c1:  ldc.i4.5
          IL_03c2:  dup
          IL_03c3:  stloc.0
          IL_03c4:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_03c9:  ldarg.0
          IL_03ca:  ldloc.s    V_12
          IL_03cc:  stfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string> Program/'<<Main>$>d__0'::'<>u__6'
          IL_03d1:  ldarg.0
          IL_03d2:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
          IL_03d7:  ldloca.s   V_12
          IL_03d9:  ldarg.0
          IL_03da:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string>,class Program/'<<Main>$>d__0'>(!!0&,
                                                                                                                                                                                                                                                 !!1&)
          IL_03df:  leave.s    IL_0450

          IL_03e1:  ldarg.0
          IL_03e2:  ldfld      [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string> Program/'<<Main>$>d__0'::'<>u__6'
          IL_03e7:  stloc.s    V_12
          IL_03e9:  ldarg.0
          IL_03ea:  ldflda     [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string> Program/'<<Main>$>d__0'::'<>u__6'
          IL_03ef:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string>
          IL_03f5:  ldarg.0
          IL_03f6:  ldc.i4.m1
          IL_03f7:  dup
          IL_03f8:  stloc.0
          IL_03f9:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
          IL_03fe:  ldloca.s   V_12
          IL_0400:  call       instance !0 [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<string>::GetResult()
          IL_0405:  call       void [System.Console]System.Console::WriteLine(string)
          IL_040a:  leave.s    IL_043d

        }  // end .try
        finally
        {
          IL_040c:  ldloc.0
          IL_040d:  ldc.i4.0
          IL_040e:  bge.s      IL_0423

          IL_0410:  ldarg.0
          IL_0411:  ldfld      [System.Runtime]System.Threading.Timer Program/'<<Main>$>d__0'::'<timer>5__3'
          IL_0416:  brfalse.s  IL_0423

          IL_0418:  ldarg.0
          IL_0419:  ldfld      [System.Runtime]System.Threading.Timer Program/'<<Main>$>d__0'::'<timer>5__3'
          IL_041e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
          IL_0423:  endfinally
        }  // end handler
      }  // end .try
      catch [System.Runtime]System.Exception 
      {
        IL_0424:  stloc.s    V_13
        IL_0426:  ldarg.0
        IL_0427:  ldc.i4.s   -2
        IL_0429:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
        IL_042e:  ldarg.0
        IL_042f:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
        IL_0434:  ldloc.s    V_13
        IL_0436:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetException([System.Runtime]System.Exception)
        IL_043b:  leave.s    IL_0450

      }  // end handler
      IL_043d:  ldarg.0
      IL_043e:  ldc.i4.s   -2
      IL_0440:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
      IL_0445:  ldarg.0
      IL_0446:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
      IL_044b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetResult()
      IL_0450:  ret
    } // end of method '<<Main>$>d__0'::MoveNext

    .method private hidebysig newslot virtual final 
            instance void  SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine stateMachine) cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
      IL_0006:  ldarg.1
      IL_0007:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      IL_000c:  ret
    } // end of method '<<Main>$>d__0'::SetStateMachine

  } // end of class '<<Main>$>d__0'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Threading.Tasks.Task,string> '<>9__0_4'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 01 00 00 00 ) 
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

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_4'([System.Runtime]System.Threading.Tasks.Task _) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldstr      "late"
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .class auto ansi sealed nested private beforefieldinit '<<<Main>$>b__0>d'
           extends [System.Runtime]System.ValueType
           implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
    {
      .field public int32 '<>1__state'
      .field public [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder '<>t__builder'
      .field public class Program/'<>c__DisplayClass0_0' '<>4__this'
      .field private int32 '<i>5__2'
      .field private [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter '<>u__1'
      .method private hidebysig newslot virtual final 
              instance void  MoveNext() cil managed
      {
        .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext
        // Code size       243 (0xf3)
        .maxstack  3
        .locals init (int32 V_0,
                 class Program/'<>c__DisplayClass0_0' V_1,
                 [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter V_2,
                 [System.Runtime]System.Threading.CancellationToken V_3,
                 [System.Runtime]System.Threading.Tasks.ValueTask V_4,
                 int32 V_5,
                 [System.Runtime]System.Exception V_6)
        IL_0000:  ldarg.0
        IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
        IL_0006:  stloc.0
        IL_0007:  ldarg.0
        IL_0008:  ldfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>4__this'
        IL_000d:  stloc.1
        .try
        {
          IL_000e:  ldloc.0
          IL_000f:  brfalse.s  IL_0072

          IL_0011:  ldarg.0
          IL_0012:  ldc.i4.1
          IL_0013:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<i>5__2'
          IL_0018:  br         IL_00a7

          IL_001d:  ldloc.1
          IL_001e:  ldfld      [System.Threading.Channels]System.Threading.Channels.Channel`1<int32> Program/'<>c__DisplayClass0_0'::channel
          IL_0023:  callvirt   instance [System.Threading.Channels]System.Threading.Channels.ChannelWriter`1<!0> [System.Threading.Channels]System.Threading.Channels.Channel`2<int32,int32>::get_Writer()
          IL_0028:  ldarg.0
          IL_0029:  ldfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<i>5__2'
          IL_002e:  ldloca.s   V_3
          IL_0030:  initobj    [System.Runtime]System.Threading.CancellationToken
          IL_0036:  ldloc.3
          IL_0037:  callvirt   instance [System.Runtime]System.Threading.Tasks.ValueTask [System.Threading.Channels]System.Threading.Channels.ChannelWriter`1<int32>::WriteAsync(!0,
                                                                                                                                                                                 [System.Runtime]System.Threading.CancellationToken)
          IL_003c:  stloc.s    V_4
          IL_003e:  ldloca.s   V_4
          IL_0040:  call       instance [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter [System.Runtime]System.Threading.Tasks.ValueTask::GetAwaiter()
          IL_0045:  stloc.2
          IL_0046:  ldloca.s   V_2
          IL_0048:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter::get_IsCompleted()
          IL_004d:  brtrue.s   IL_008e

          IL_004f:  ldarg.0
          IL_0050:  ldc.i4.0
          IL_0051:  dup
          IL_0052:  stloc.0
          IL_0053:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
          IL_0058:  ldarg.0
          IL_0059:  ldloc.2
          IL_005a:  stfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>u__1'
          IL_005f:  ldarg.0
          IL_0060:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
          IL_0065:  ldloca.s   V_2
          IL_0067:  ldarg.0
          IL_0068:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<[System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter,class Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'>(!!0&,
                                                                                                                                                                                                                                                                      !!1&)
          IL_006d:  leave      IL_00f2

          IL_0072:  ldarg.0
          IL_0073:  ldfld      [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>u__1'
          IL_0078:  stloc.2
          IL_0079:  ldarg.0
          IL_007a:  ldflda     [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>u__1'
          IL_007f:  initobj    [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter
          IL_0085:  ldarg.0
          IL_0086:  ldc.i4.m1
          IL_0087:  dup
          IL_0088:  stloc.0
          IL_0089:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
          IL_008e:  ldloca.s   V_2
          IL_0090:  call       instance void [System.Runtime]System.Runtime.CompilerServices.ValueTaskAwaiter::GetResult()
          IL_0095:  ldarg.0
          IL_0096:  ldfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<i>5__2'
          IL_009b:  stloc.s    V_5
          IL_009d:  ldarg.0
          IL_009e:  ldloc.s    V_5
          IL_00a0:  ldc.i4.1
          IL_00a1:  add
          IL_00a2:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<i>5__2'
          IL_00a7:  ldarg.0
          IL_00a8:  ldfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<i>5__2'
          IL_00ad:  ldc.i4.5
          IL_00ae:  ble        IL_001d

          IL_00b3:  ldloc.1
          IL_00b4:  ldfld      [System.Threading.Channels]System.Threading.Channels.Channel`1<int32> Program/'<>c__DisplayClass0_0'::channel
          IL_00b9:  callvirt   instance [System.Threading.Channels]System.Threading.Channels.ChannelWriter`1<!0> [System.Threading.Channels]System.Threading.Channels.Channel`2<int32,int32>::get_Writer()
          IL_00be:  ldnull
          IL_00bf:  callvirt   instance void [System.Threading.Channels]System.Threading.Channels.ChannelWriter`1<int32>::Complete([System.Runtime]System.Exception)
          IL_00c4:  leave.s    IL_00df

        }  // end .try
        catch [System.Runtime]System.Exception 
        {
          IL_00c6:  stloc.s    V_6
          IL_00c8:  ldarg.0
          IL_00c9:  ldc.i4.s   -2
          IL_00cb:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
          IL_00d0:  ldarg.0
          IL_00d1:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
          IL_00d6:  ldloc.s    V_6
          IL_00d8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetException([System.Runtime]System.Exception)
          IL_00dd:  leave.s    IL_00f2

        }  // end handler
        IL_00df:  ldarg.0
        IL_00e0:  ldc.i4.s   -2
        IL_00e2:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
        IL_00e7:  ldarg.0
        IL_00e8:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
        IL_00ed:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetResult()
        IL_00f2:  ret
      } // end of method '<<<Main>$>b__0>d'::MoveNext

      .method private hidebysig newslot virtual final 
              instance void  SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine stateMachine) cil managed
      {
        .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
        .param [1]
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
        .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine
        // Code size       13 (0xd)
        .maxstack  8
        IL_0000:  ldarg.0
        IL_0001:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
        IL_0006:  ldarg.1
        IL_0007:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetStateMachine([System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
        IL_000c:  ret
      } // end of method '<<<Main>$>b__0>d'::SetStateMachine

    } // end of class '<<<Main>$>b__0>d'

    .field public [System.Threading.Channels]System.Threading.Channels.Channel`1<int32> channel
    .field public [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string> answer
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance [System.Runtime]System.Threading.Tasks.Task 
            '<<Main>$>b__0'() cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 2D 50 72 6F 67 72 61 6D 2B 3C 3E 63 5F 5F   // ..-Program+<>c__
                                                                                                                                               44 69 73 70 6C 61 79 43 6C 61 73 73 30 5F 30 2B   // DisplayClass0_0+
                                                                                                                                               3C 3C 3C 4D 61 69 6E 3E 24 3E 62 5F 5F 30 3E 64   // <<<Main>$>b__0>d
                                                                                                                                               00 00 ) 
      // Code size       55 (0x37)
      .maxstack  2
      .locals init (class Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d' V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  call       [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Create()
      IL_0007:  stfld      [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldarg.0
      IL_000f:  stfld      class Program/'<>c__DisplayClass0_0' Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>4__this'
      IL_0014:  ldloca.s   V_0
      IL_0016:  ldc.i4.m1
      IL_0017:  stfld      int32 Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>1__state'
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
      IL_0023:  ldloca.s   V_0
      IL_0025:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Start<class Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'>(!!0&)
      IL_002a:  ldloca.s   V_0
      IL_002c:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<>c__DisplayClass0_0'/'<<<Main>$>b__0>d'::'<>t__builder'
      IL_0031:  call       instance [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::get_Task()
      IL_0036:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance void 
            '<<Main>$>b__1'(object _) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string> Program/'<>c__DisplayClass0_0'::answer
      IL_0006:  ldstr      "rang"
      IL_000b:  callvirt   instance bool [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<string>::TrySetResult(!0)
      IL_0010:  pop
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__1'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 job
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance [System.Runtime]System.Threading.Tasks.Task`1<int32> 
            '<<Main>$>b__3'(int32 attempt) cil managed
    {
      // Code size       72 (0x48)
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Program/'<>c__DisplayClass0_1'::job
      IL_0007:  ldc.i4.3
      IL_0008:  rem
      IL_0009:  blt.s      IL_001e

      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Program/'<>c__DisplayClass0_1'::job
      IL_0011:  ldarg.0
      IL_0012:  ldfld      int32 Program/'<>c__DisplayClass0_1'::job
      IL_0017:  mul
      IL_0018:  call       [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::FromResult<int32>(!!0)
      IL_001d:  ret

      IL_001e:  ldloca.s   V_0
      IL_0020:  ldc.i4.4
      IL_0021:  ldc.i4.1
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldstr      "try "
      IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0033:  ldloca.s   V_0
      IL_0035:  ldarg.1
      IL_0036:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_003b:  ldloca.s   V_0
      IL_003d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0042:  newobj     instance void [System.Runtime]System.IO.IOException::.ctor(string)
      IL_0047:  throw
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__3'

  } // end of class '<>c__DisplayClass0_1'

  .method private hidebysig static [System.Runtime]System.Threading.Tasks.Task 
          '<Main>$'(string[] args) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 15 50 72 6F 67 72 61 6D 2B 3C 3C 4D 61 69   // ...Program+<<Mai
                                                                                                                                             6E 3E 24 3E 64 5F 5F 30 00 00 )                   // n>$>d__0..
    // Code size       47 (0x2f)
    .maxstack  2
    .locals init (class Program/'<<Main>$>d__0' V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Create()
    IL_0007:  stfld      [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldc.i4.m1
    IL_000f:  stfld      int32 Program/'<<Main>$>d__0'::'<>1__state'
    IL_0014:  ldloca.s   V_0
    IL_0016:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
    IL_001b:  ldloca.s   V_0
    IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Start<class Program/'<<Main>$>d__0'>(!!0&)
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Program/'<<Main>$>d__0'::'<>t__builder'
    IL_0029:  call       instance [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::get_Task()
    IL_002e:  ret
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

  .method private hidebysig specialname static 
          void  '<Main>'(string[] args) cil managed
  {
    .entrypoint
    // Code size       20 (0x14)
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.CompilerServices.TaskAwaiter V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       [System.Runtime]System.Threading.Tasks.Task Program::'<Main>$'(string[])
    IL_0006:  callvirt   instance [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter [System.Runtime]System.Threading.Tasks.Task::GetAwaiter()
    IL_000b:  stloc.0
    IL_000c:  ldloca.s   V_0
    IL_000e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::GetResult()
    IL_0013:  ret
  } // end of method Program::'<Main>'

  .method assembly hidebysig static [System.Runtime]System.Threading.Tasks.Task`1<!!T> 
          '<<Main>$>g__Retry|0_2'<T>([System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!!T>> work) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 22 50 72 6F 67 72 61 6D 2B 3C 3C 3C 4D 61   // .."Program+<<<Ma
                                                                                                                                             69 6E 3E 24 3E 67 5F 5F 52 65 74 72 79 7C 30 5F   // in>$>g__Retry|0_
                                                                                                                                             32 3E 64 60 31 00 00 )                            // 2>d`1..
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       55 (0x37)
    .maxstack  2
    .locals init (class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T> V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!!T>::Create()
    IL_0007:  stfld      [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T>::'<>t__builder'
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldarg.0
    IL_000f:  stfld      [System.Runtime]System.Func`2<int32,[System.Runtime]System.Threading.Tasks.Task`1<!0>> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T>::work
    IL_0014:  ldloca.s   V_0
    IL_0016:  ldc.i4.m1
    IL_0017:  stfld      int32 class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T>::'<>1__state'
    IL_001c:  ldloca.s   V_0
    IL_001e:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T>::'<>t__builder'
    IL_0023:  ldloca.s   V_0
    IL_0025:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!!0>::Start<class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!0>>(!!0&)
    IL_002a:  ldloca.s   V_0
    IL_002c:  ldflda     [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> class Program/'<<<Main>$>g__Retry|0_2>d`1'<!!T>::'<>t__builder'
    IL_0031:  call       instance [System.Runtime]System.Threading.Tasks.Task`1<!0> [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!!T>::get_Task()
    IL_0036:  ret
  } // end of method Program::'<<Main>$>g__Retry|0_2'

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
