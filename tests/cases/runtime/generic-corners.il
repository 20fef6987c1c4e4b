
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
.assembly 'generic-corners'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'generic-corners.exe'
// MVID: {A24DD7DE-B299-4BF6-918B-0E924D6CBB15}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class interface private abstract auto ansi beforefieldinit ISource`1<+ T>
{
} // end of class ISource`1

.class private auto ansi beforefieldinit Spring
       extends [System.Runtime]System.Object
       implements class ISource`1<class Spring>
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Spring::.ctor

} // end of class Spring

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static !!T  Make<.ctor T>() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0005:  ret
  } // end of method Program::Make

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       100 (0x64)
    .maxstack  2
    .locals init (object[] V_0,
             [System.Runtime]System.Nullable`1<int32> V_1,
             object[] V_2,
             [System.Runtime]System.ReadOnlySpan`1<object> V_3,
             [System.Runtime]System.Span`1<object> V_4)
    IL_0000:  newobj     instance void Spring::.ctor()
    IL_0005:  isinst     class ISource`1<class ISource`1<class ISource`1<class ISource`1<object>>>>
    IL_000a:  ldnull
    IL_000b:  cgt.un
    IL_000d:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0012:  call       !!0 Program::Make<[System.Runtime]System.Nullable`1<int32>>()
    IL_0017:  stloc.1
    IL_0018:  ldloca.s   V_1
    IL_001a:  call       instance bool [System.Runtime]System.Nullable`1<int32>::get_HasValue()
    IL_001f:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0024:  ldc.i4.1
    IL_0025:  newarr     [System.Runtime]System.String
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  stloc.0
    IL_002d:  ldloc.0
    IL_002e:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<object>::.ctor(!0[])
    IL_0033:  stloc.3
    IL_0034:  ldloca.s   V_3
    IL_0036:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<object>::get_Length()
    IL_003b:  call       void [System.Console]System.Console::WriteLine(int32)
    .try
    {
      IL_0040:  ldloc.0
      IL_0041:  newobj     instance void [System.Runtime]System.Span`1<object>::.ctor(!0[])
      IL_0046:  stloc.s    V_4
      IL_0048:  ldloca.s   V_4
      IL_004a:  call       instance int32 [System.Runtime]System.Span`1<object>::get_Length()
      IL_004f:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_0054:  leave.s    IL_0063

    }  // end .try
    catch [System.Runtime]System.ArrayTypeMismatchException 
    {
      IL_0056:  pop
      IL_0057:  ldstr      "mismatch"
      IL_005c:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0061:  leave.s    IL_0063

    }  // end handler
    IL_0063:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
