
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
// MVID: {A745BB5C-681B-4BF5-A592-19055964D413}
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
    // Code size       37 (0x25)
    .maxstack  2
    .locals init ([System.Runtime]System.Nullable`1<int32> V_0)
    IL_0000:  newobj     instance void Spring::.ctor()
    IL_0005:  isinst     class ISource`1<class ISource`1<class ISource`1<class ISource`1<object>>>>
    IL_000a:  ldnull
    IL_000b:  cgt.un
    IL_000d:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0012:  call       !!0 Program::Make<[System.Runtime]System.Nullable`1<int32>>()
    IL_0017:  stloc.0
    IL_0018:  ldloca.s   V_0
    IL_001a:  call       instance bool [System.Runtime]System.Nullable`1<int32>::get_HasValue()
    IL_001f:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0024:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
