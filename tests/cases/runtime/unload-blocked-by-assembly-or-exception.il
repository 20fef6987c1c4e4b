
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.Loader
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'unload-blocked-by-assembly-or-exception'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'unload-blocked-by-assembly-or-exception.exe'
// MVID: {6CA9B484-F41B-4ECA-B984-E50B7A767E85}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object held
  .method private hidebysig static [System.Runtime]System.WeakReference 
          Open(bool holdsAssembly) cil managed noinlining
  {
    // Code size       89 (0x59)
    .maxstack  3
    .locals init ([System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext V_0,
             [System.Runtime]System.Type V_1)
    IL_0000:  ldnull
    IL_0001:  ldc.i4.1
    IL_0002:  newobj     instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::.ctor(string,
                                                                                                               bool)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  call       string [System.Runtime]System.AppContext::get_BaseDirectory()
    IL_000e:  ldstr      "Plugin.dll"
    IL_0013:  call       string [System.Runtime]System.IO.Path::Combine(string,
                                                                        string)
    IL_0018:  callvirt   instance [System.Runtime]System.Reflection.Assembly [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyPath(string)
    IL_001d:  ldstr      "Plugin"
    IL_0022:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Reflection.Assembly::GetType(string)
    IL_0027:  stloc.1
    .try
    {
      IL_0028:  ldarg.0
      IL_0029:  brtrue.s   IL_0038

      IL_002b:  ldloc.1
      IL_002c:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_0031:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0036:  br.s       IL_003e

      IL_0038:  ldloc.1
      IL_0039:  callvirt   instance [System.Runtime]System.Reflection.Assembly [System.Runtime]System.Type::get_Assembly()
      IL_003e:  stsfld     object Program::held
      IL_0043:  leave.s    IL_004c

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_0045:  stsfld     object Program::held
      IL_004a:  leave.s    IL_004c

    }  // end handler
    IL_004c:  ldloc.0
    IL_004d:  callvirt   instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::Unload()
    IL_0052:  ldloc.1
    IL_0053:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0058:  ret
  } // end of method Program::Open

  .method private hidebysig static void  Check([System.Runtime]System.WeakReference 'type') cil managed
  {
    // Code size       49 (0x31)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0012

    IL_0004:  call       void [System.Runtime]System.GC::Collect()
    IL_0009:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.s   10
    IL_0015:  blt.s      IL_0004

    IL_0017:  ldarg.0
    IL_0018:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_001d:  brtrue.s   IL_0026

    IL_001f:  ldstr      "unloaded"
    IL_0024:  br.s       IL_002b

    IL_0026:  ldstr      "loaded"
    IL_002b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0030:  ret
  } // end of method Program::Check

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       35 (0x23)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  call       [System.Runtime]System.WeakReference Program::Open(bool)
    IL_0006:  call       void Program::Check([System.Runtime]System.WeakReference)
    IL_000b:  ldc.i4.0
    IL_000c:  call       [System.Runtime]System.WeakReference Program::Open(bool)
    IL_0011:  dup
    IL_0012:  call       void Program::Check([System.Runtime]System.WeakReference)
    IL_0017:  ldnull
    IL_0018:  stsfld     object Program::held
    IL_001d:  call       void Program::Check([System.Runtime]System.WeakReference)
    IL_0022:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
