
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
.assembly archive
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module archive.exe
// MVID: {BEE70E4D-FD18-4312-9348-2D301124AC0E}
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
  .class auto ansi sealed nested private beforefieldinit '<<<Main>$>g__Runs|0_0>d`1'<([System.Runtime]System.IEquatable`1<!T>) T>
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!T,int32>>,
                    [System.Runtime]System.Collections.IEnumerable,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<!T,int32>>,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.IDisposable
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .interfaceimpl type [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!T,int32>>
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                          74 00 00 )                                        // t..
    .interfaceimpl type [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<!T,int32>>
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                          74 00 00 )                                        // t..
    .field private int32 '<>1__state'
    .field private [System.Runtime]System.ValueTuple`2<!T,int32> '<>2__current'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                          74 00 00 )                                        // t..
    .field private int32 '<>l__initialThreadId'
    .field private [System.Runtime]System.Collections.Generic.IEnumerable`1<!T> source
    .field public [System.Runtime]System.Collections.Generic.IEnumerable`1<!T> '<>3__source'
    .field private [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> '<items>5__2'
    .field private bool '<more>5__3'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.IDisposable::Dispose
      // Code size       42 (0x2a)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.s   -3
      IL_000a:  beq.s      IL_0010

      IL_000c:  ldloc.0
      IL_000d:  ldc.i4.1
      IL_000e:  bne.un.s   IL_001a

      IL_0010:  nop
      .try
      {
        IL_0011:  leave.s    IL_001a

      }  // end .try
      finally
      {
        IL_0013:  ldarg.0
        IL_0014:  call       instance void class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>m__Finally1'()
        IL_0019:  endfinally
      }  // end handler
      IL_001a:  ldarg.0
      IL_001b:  ldnull
      IL_001c:  stfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
      IL_0021:  ldarg.0
      IL_0022:  ldc.i4.s   -2
      IL_0024:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_0029:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      // Code size       205 (0xcd)
      .maxstack  3
      .locals init (bool V_0,
               int32 V_1,
               !T V_2,
               int32 V_3,
               bool V_4,
               !T V_5)
      .try
      {
        IL_0000:  ldarg.0
        IL_0001:  ldfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
        IL_0006:  stloc.1
        IL_0007:  ldloc.1
        IL_0008:  brfalse.s  IL_0018

        IL_000a:  ldloc.1
        IL_000b:  ldc.i4.1
        IL_000c:  beq        IL_00aa

        IL_0011:  ldc.i4.0
        IL_0012:  stloc.0
        IL_0013:  leave      IL_00cb

        IL_0018:  ldarg.0
        IL_0019:  ldc.i4.m1
        IL_001a:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
        IL_001f:  ldarg.0
        IL_0020:  ldarg.0
        IL_0021:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::source
        IL_0026:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
        IL_002b:  stfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
        IL_0030:  ldarg.0
        IL_0031:  ldc.i4.s   -3
        IL_0033:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
        IL_0038:  ldarg.0
        IL_0039:  ldarg.0
        IL_003a:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
        IL_003f:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0044:  stfld      bool class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<more>5__3'
        IL_0049:  br.s       IL_00b2

        IL_004b:  ldarg.0
        IL_004c:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
        IL_0051:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
        IL_0056:  ldc.i4.0
        IL_0057:  stloc.3
        IL_0058:  stloc.2
        IL_0059:  ldloc.3
        IL_005a:  ldc.i4.1
        IL_005b:  add
        IL_005c:  stloc.3
        IL_005d:  ldarg.0
        IL_005e:  ldarg.0
        IL_005f:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
        IL_0064:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0069:  dup
        IL_006a:  stloc.s    V_4
        IL_006c:  stfld      bool class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<more>5__3'
        IL_0071:  ldloc.s    V_4
        IL_0073:  brfalse.s  IL_0092

        IL_0075:  ldarg.0
        IL_0076:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
        IL_007b:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
        IL_0080:  stloc.s    V_5
        IL_0082:  ldloca.s   V_5
        IL_0084:  ldloc.2
        IL_0085:  constrained. !T
        IL_008b:  callvirt   instance bool [System.Runtime]System.IEquatable`1<!T>::Equals(!0)
        IL_0090:  brtrue.s   IL_0059

        IL_0092:  ldarg.0
        IL_0093:  ldloc.2
        IL_0094:  ldloc.3
        IL_0095:  newobj     instance void [System.Runtime]System.ValueTuple`2<!T,int32>::.ctor(!0,
                                                                                                !1)
        IL_009a:  stfld      [System.Runtime]System.ValueTuple`2<!0,int32> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>2__current'
        IL_009f:  ldarg.0
        IL_00a0:  ldc.i4.1
        IL_00a1:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
        IL_00a6:  ldc.i4.1
        IL_00a7:  stloc.0
        IL_00a8:  leave.s    IL_00cb

        IL_00aa:  ldarg.0
        IL_00ab:  ldc.i4.s   -3
        IL_00ad:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
        IL_00b2:  ldarg.0
        IL_00b3:  ldfld      bool class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<more>5__3'
        IL_00b8:  brtrue.s   IL_004b

        IL_00ba:  ldc.i4.0
        IL_00bb:  stloc.0
        IL_00bc:  ldarg.0
        IL_00bd:  call       instance void class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>m__Finally1'()
        IL_00c2:  leave.s    IL_00cb

      }  // end .try
      fault
      {
        IL_00c4:  ldarg.0
        IL_00c5:  call       instance void class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::System.IDisposable.Dispose()
        IL_00ca:  endfinally
      }  // end handler
      IL_00cb:  ldloc.0
      IL_00cc:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::MoveNext

    .method private hidebysig instance void 
            '<>m__Finally1'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.m1
      IL_0002:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_0007:  ldarg.0
      IL_0008:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
      IL_000d:  brfalse.s  IL_001a

      IL_000f:  ldarg.0
      IL_0010:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<items>5__2'
      IL_0015:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_001a:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::'<>m__Finally1'

    .method private hidebysig newslot specialname virtual final 
            instance [System.Runtime]System.ValueTuple`2<!T,int32> 
            'System.Collections.Generic.IEnumerator<System.ValueTuple<T,System.Int32>>.get_Current'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                            74 00 00 )                                        // t..
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<!T,int32>>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.ValueTuple`2<!0,int32> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>2__current'
      IL_0006:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::'System.Collections.Generic.IEnumerator<System.ValueTuple<T,System.Int32>>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.ValueTuple`2<!0,int32> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>2__current'
      IL_0006:  box        [System.Runtime]System.ValueTuple`2<!T,int32>
      IL_000b:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<!T,int32>> 
            'System.Collections.Generic.IEnumerable<System.ValueTuple<T,System.Int32>>.GetEnumerator'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                            74 00 00 )                                        // t..
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 01 00 00 00 00 ) 
      .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!T,int32>>::GetEnumerator()
      // Code size       55 (0x37)
      .maxstack  2
      .locals init (class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>l__initialThreadId'
      IL_0010:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0029

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'<>3__source'
      IL_0030:  stfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::source
      IL_0035:  ldloc.0
      IL_0036:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::'System.Collections.Generic.IEnumerable<System.ValueTuple<T,System.Int32>>.GetEnumerator'

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.IEnumerator 
            System.Collections.IEnumerable.GetEnumerator() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<!0,int32>> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!T>::'System.Collections.Generic.IEnumerable<System.ValueTuple<T,System.Int32>>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<<<Main>$>g__Runs|0_0>d`1'::System.Collections.IEnumerable.GetEnumerator

    .property instance [System.Runtime]System.ValueTuple`2<!T,int32>
            'System.Collections.Generic.IEnumerator<System.ValueTuple<T,System.Int32>>.Current'()
    {
      .get instance [System.Runtime]System.ValueTuple`2<!T,int32> Program/'<<<Main>$>g__Runs|0_0>d`1'::'System.Collections.Generic.IEnumerator<System.ValueTuple<T,System.Int32>>.get_Current'()
    } // end of property '<<<Main>$>g__Runs|0_0>d`1'::'System.Collections.Generic.IEnumerator<System.ValueTuple<T,System.Int32>>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Program/'<<<Main>$>g__Runs|0_0>d`1'::System.Collections.IEnumerator.get_Current()
    } // end of property '<<<Main>$>g__Runs|0_0>d`1'::System.Collections.IEnumerator.Current
  } // end of class '<<<Main>$>g__Runs|0_0>d`1'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       454 (0x1c6)
    .maxstack  4
    .locals init ([System.Runtime]System.IO.MemoryStream V_0,
             [System.Runtime]System.IO.BinaryReader V_1,
             [System.Runtime]System.IO.StreamReader V_2,
             [System.Runtime]System.IO.BinaryWriter V_3,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<char,int32>> V_4,
             char V_5,
             int32 V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.IO.EndOfStreamException V_9,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_10)
    IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_0005:  stloc.0
    .try
    {
      IL_0006:  ldloc.0
      IL_0007:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_000c:  ldc.i4.1
      IL_000d:  newobj     instance void [System.Runtime]System.IO.BinaryWriter::.ctor([System.Runtime]System.IO.Stream,
                                                                                       [System.Runtime]System.Text.Encoding,
                                                                                       bool)
      IL_0012:  stloc.3
      .try
      {
        IL_0013:  ldloc.3
        IL_0014:  ldstr      bytearray (52 00 4C 00 45 00 20 00 E9 00 )                   // R.L.E. ...
        IL_0019:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(string)
        IL_001e:  ldloc.3
        IL_001f:  ldc.i4.2
        IL_0020:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(uint16)
        IL_0025:  ldloc.3
        IL_0026:  ldc.r8     0.75
        IL_002f:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(float64)
        IL_0034:  ldstr      "aaabccdddd"
        IL_0039:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!!0,int32>> Program::'<<Main>$>g__Runs|0_0'<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
        IL_003e:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<char,int32>>::GetEnumerator()
        IL_0043:  stloc.s    V_4
        .try
        {
          IL_0045:  br.s       IL_006e

          IL_0047:  ldloc.s    V_4
          IL_0049:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<char,int32>>::get_Current()
          IL_004e:  dup
          IL_004f:  ldfld      !0 [System.Runtime]System.ValueTuple`2<char,int32>::Item1
          IL_0054:  stloc.s    V_5
          IL_0056:  ldfld      !1 [System.Runtime]System.ValueTuple`2<char,int32>::Item2
          IL_005b:  stloc.s    V_6
          IL_005d:  ldloc.3
          IL_005e:  ldloc.s    V_5
          IL_0060:  conv.u1
          IL_0061:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(uint8)
          IL_0066:  ldloc.3
          IL_0067:  ldloc.s    V_6
          IL_0069:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(int32)
          IL_006e:  ldloc.s    V_4
          IL_0070:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
          IL_0075:  brtrue.s   IL_0047

          IL_0077:  leave.s    IL_008f

        }  // end .try
        finally
        {
          IL_0079:  ldloc.s    V_4
          IL_007b:  brfalse.s  IL_0084

          IL_007d:  ldloc.s    V_4
          IL_007f:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
          IL_0084:  endfinally
        }  // end handler
      }  // end .try
      finally
      {
        IL_0085:  ldloc.3
        IL_0086:  brfalse.s  IL_008e

        IL_0088:  ldloc.3
        IL_0089:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_008e:  endfinally
      }  // end handler
      IL_008f:  ldc.i4.8
      IL_0090:  ldc.i4.2
      IL_0091:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0096:  stloc.s    V_7
      IL_0098:  ldloca.s   V_7
      IL_009a:  ldloc.0
      IL_009b:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Length()
      IL_00a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
      IL_00a5:  ldloca.s   V_7
      IL_00a7:  ldstr      " bytes: "
      IL_00ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00b1:  ldloca.s   V_7
      IL_00b3:  ldloc.0
      IL_00b4:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
      IL_00b9:  ldc.i4.0
      IL_00ba:  ldc.i4.s   9
      IL_00bc:  call       string [System.Runtime]System.BitConverter::ToString(uint8[],
                                                                                int32,
                                                                                int32)
      IL_00c1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_00c6:  ldloca.s   V_7
      IL_00c8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00cd:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00d2:  ldloc.0
      IL_00d3:  ldc.i4.0
      IL_00d4:  conv.i8
      IL_00d5:  callvirt   instance void [System.Runtime]System.IO.Stream::set_Position(int64)
      IL_00da:  ldloc.0
      IL_00db:  newobj     instance void [System.Runtime]System.IO.BinaryReader::.ctor([System.Runtime]System.IO.Stream)
      IL_00e0:  stloc.1
      .try
      {
        IL_00e1:  ldc.i4.3
        IL_00e2:  ldc.i4.3
        IL_00e3:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_00e8:  stloc.s    V_8
        IL_00ea:  ldloca.s   V_8
        IL_00ec:  ldloc.1
        IL_00ed:  callvirt   instance string [System.Runtime]System.IO.BinaryReader::ReadString()
        IL_00f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_00f7:  ldloca.s   V_8
        IL_00f9:  ldstr      " v"
        IL_00fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_0103:  ldloca.s   V_8
        IL_0105:  ldloc.1
        IL_0106:  callvirt   instance uint16 [System.Runtime]System.IO.BinaryReader::ReadUInt16()
        IL_010b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint16>(!!0)
        IL_0110:  ldloca.s   V_8
        IL_0112:  ldstr      " "
        IL_0117:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_011c:  ldloca.s   V_8
        IL_011e:  ldloc.1
        IL_011f:  callvirt   instance float64 [System.Runtime]System.IO.BinaryReader::ReadDouble()
        IL_0124:  ldstr      "P0"
        IL_0129:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                      string)
        IL_012e:  ldloca.s   V_8
        IL_0130:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0135:  call       void [System.Console]System.Console::WriteLine(string)
        .try
        {
          IL_013a:  ldloc.1
          IL_013b:  callvirt   instance uint8 [System.Runtime]System.IO.BinaryReader::ReadByte()
          IL_0140:  ldloc.1
          IL_0141:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::ReadInt32()
          IL_0146:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                                  int32)
          IL_014b:  call       void [System.Console]System.Console::Write(string)
          IL_0150:  br.s       IL_013a

        }  // end .try
        catch [System.Runtime]System.IO.EndOfStreamException 
        {
          IL_0152:  stloc.s    V_9
          IL_0154:  ldstr      " ("
          IL_0159:  ldloc.s    V_9
          IL_015b:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
          IL_0160:  ldstr      ")"
          IL_0165:  call       string [System.Runtime]System.String::Concat(string,
                                                                            string,
                                                                            string)
          IL_016a:  call       void [System.Console]System.Console::WriteLine(string)
          IL_016f:  leave.s    IL_0171

        }  // end handler
        IL_0171:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' '<PrivateImplementationDetails>'::FFA132BF4634037D231DFE1E922870FF464BA93B51618969BF912461335CCF06
        IL_0176:  ldc.i4.8
        IL_0177:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                               int32)
        IL_017c:  stloc.s    V_10
        IL_017e:  ldloca.s   V_10
        IL_0180:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
        IL_0185:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[])
        IL_018a:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
        IL_018f:  stloc.2
        .try
        {
          IL_0190:  br.s       IL_019d

          IL_0192:  ldloc.2
          IL_0193:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadLine()
          IL_0198:  call       void [System.Console]System.Console::WriteLine(string)
          IL_019d:  ldloc.2
          IL_019e:  callvirt   instance bool [System.Runtime]System.IO.StreamReader::get_EndOfStream()
          IL_01a3:  brfalse.s  IL_0192

          IL_01a5:  leave.s    IL_01c5

        }  // end .try
        finally
        {
          IL_01a7:  ldloc.2
          IL_01a8:  brfalse.s  IL_01b0

          IL_01aa:  ldloc.2
          IL_01ab:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
          IL_01b0:  endfinally
        }  // end handler
      }  // end .try
      finally
      {
        IL_01b1:  ldloc.1
        IL_01b2:  brfalse.s  IL_01ba

        IL_01b4:  ldloc.1
        IL_01b5:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_01ba:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_01bb:  ldloc.0
      IL_01bc:  brfalse.s  IL_01c4

      IL_01be:  ldloc.0
      IL_01bf:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_01c4:  endfinally
    }  // end handler
    IL_01c5:  ret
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

  .method assembly hidebysig static [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<!!T,int32>> 
          '<<Main>$>g__Runs|0_0'<([System.Runtime]System.IEquatable`1<!!T>) T>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!T> source) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 21 50 72 6F 67 72 61 6D 2B 3C 3C 3C 4D 61   // ..!Program+<<<Ma
                                                                                                                                                69 6E 3E 24 3E 67 5F 5F 52 75 6E 73 7C 30 5F 30   // in>$>g__Runs|0_0
                                                                                                                                                3E 64 60 31 00 00 )                               // >d`1..
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 04 49 74 65 6D 05 43 6F 75 6E   // .......Item.Coun
                                                                                                                          74 00 00 )                                        // t..
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void class Program/'<<<Main>$>g__Runs|0_0>d`1'<!!T>::.ctor(int32)
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  stfld      [System.Runtime]System.Collections.Generic.IEnumerable`1<!0> class Program/'<<<Main>$>g__Runs|0_0>d`1'<!!T>::'<>3__source'
    IL_000e:  ret
  } // end of method Program::'<<Main>$>g__Runs|0_0'

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=9'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 9
  } // end of class '__StaticArrayInitTypeSize=9'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' FFA132BF4634037D231DFE1E922870FF464BA93B51618969BF912461335CCF06 at I_00003500
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003500 = bytearray (
                 6F 6E 65 0D 0A 74 77 6F 00)                      // one..two.
// *********** DISASSEMBLY COMPLETE ***********************
