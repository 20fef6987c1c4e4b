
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
.assembly 'finalizer-suppresses-another'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'finalizer-suppresses-another.exe'
// MVID: {7AE58DF6-EE57-4248-AD6B-B07659B9FE70}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Partner
       extends [System.Runtime]System.Object
{
  .field public class Partner Other
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       31 (0x1f)
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "finalized"
      IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
      IL_000a:  ldarg.0
      IL_000b:  ldfld      class Partner Partner::Other
      IL_0010:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_0015:  leave.s    IL_001e

    }  // end .try
    finally
    {
      IL_0017:  ldarg.0
      IL_0018:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_001d:  endfinally
    }  // end handler
    IL_001e:  ret
  } // end of method Partner::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Partner::.ctor

} // end of class Partner

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Pair() cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  3
    .locals init (class Partner V_0)
    IL_0000:  newobj     instance void Partner::.ctor()
    IL_0005:  dup
    IL_0006:  newobj     instance void Partner::.ctor()
    IL_000b:  stfld      class Partner Partner::Other
    IL_0010:  stloc.0
    IL_0011:  ldloc.0
    IL_0012:  ldfld      class Partner Partner::Other
    IL_0017:  ldloc.0
    IL_0018:  stfld      class Partner Partner::Other
    IL_001d:  ret
  } // end of method Program::Pair

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  call       void Program::Pair()
    IL_0005:  call       void [System.Runtime]System.GC::Collect()
    IL_000a:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_000f:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
