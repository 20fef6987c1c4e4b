
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly 'sleeper-among-busy-threads'
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor([mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'sleeper-among-busy-threads.exe'
// MVID: {989289D2-FB02-42FE-9086-0C111AC8814F}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [mscorlib]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [mscorlib]System.Threading.AutoResetEvent ping
    .field public [mscorlib]System.Threading.AutoResetEvent pong
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__0'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::ping
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::pong
      IL_000c:  call       void Program::Play([mscorlib]System.Threading.AutoResetEvent,
                                              [mscorlib]System.Threading.AutoResetEvent)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__0'

    .method assembly hidebysig instance void 
            '<Main>b__1'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::pong
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::ping
      IL_000c:  call       void Program::Play([mscorlib]System.Threading.AutoResetEvent,
                                              [mscorlib]System.Threading.AutoResetEvent)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__1'

  } // end of class '<>c__DisplayClass2_0'

  .field private static bool modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) stop
  .method private hidebysig static void  Play([mscorlib]System.Threading.AutoResetEvent mine,
                                              [mscorlib]System.Threading.AutoResetEvent theirs) cil managed
  {
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  br.s       IL_0009

    IL_0002:  ldarg.1
    IL_0003:  callvirt   instance bool [mscorlib]System.Threading.EventWaitHandle::Set()
    IL_0008:  pop
    IL_0009:  ldarg.0
    IL_000a:  callvirt   instance bool [mscorlib]System.Threading.WaitHandle::WaitOne()
    IL_000f:  brfalse.s  IL_001a

    IL_0011:  volatile.
    IL_0013:  ldsfld     bool modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) Program::stop
    IL_0018:  brfalse.s  IL_0002

    IL_001a:  ldarg.1
    IL_001b:  callvirt   instance bool [mscorlib]System.Threading.EventWaitHandle::Set()
    IL_0020:  pop
    IL_0021:  ret
  } // end of method Program::Play

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       97 (0x61)
    .maxstack  3
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.1
    IL_0007:  newobj     instance void [mscorlib]System.Threading.AutoResetEvent::.ctor(bool)
    IL_000c:  stfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::ping
    IL_0011:  dup
    IL_0012:  ldc.i4.0
    IL_0013:  newobj     instance void [mscorlib]System.Threading.AutoResetEvent::.ctor(bool)
    IL_0018:  stfld      [mscorlib]System.Threading.AutoResetEvent Program/'<>c__DisplayClass2_0'::pong
    IL_001d:  dup
    IL_001e:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__0'()
    IL_0024:  newobj     instance void [mscorlib]System.Threading.ThreadStart::.ctor(object,
                                                                                     native int)
    IL_0029:  newobj     instance void [mscorlib]System.Threading.Thread::.ctor([mscorlib]System.Threading.ThreadStart)
    IL_002e:  call       instance void [mscorlib]System.Threading.Thread::Start()
    IL_0033:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__1'()
    IL_0039:  newobj     instance void [mscorlib]System.Threading.ThreadStart::.ctor(object,
                                                                                     native int)
    IL_003e:  newobj     instance void [mscorlib]System.Threading.Thread::.ctor([mscorlib]System.Threading.ThreadStart)
    IL_0043:  call       instance void [mscorlib]System.Threading.Thread::Start()
    IL_0048:  ldc.i4.5
    IL_0049:  call       void [mscorlib]System.Threading.Thread::Sleep(int32)
    IL_004e:  ldc.i4.1
    IL_004f:  volatile.
    IL_0051:  stsfld     bool modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) Program::stop
    IL_0056:  ldstr      "stopped"
    IL_005b:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_0060:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
