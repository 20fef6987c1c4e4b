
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
.assembly cards
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module cards.exe
// MVID: {D1F09203-9E69-4C06-B369-4E65FAF36C96}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi sealed beforefieldinit '<>f__AnonymousType0`2'<'<Rank>j__TPar','<Suit>j__TPar'>
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerDisplayAttribute::.ctor(string) = ( 01 00 21 5C 7B 20 52 61 6E 6B 20 3D 20 7B 52 61   // ..!\{ Rank = {Ra
                                                                                                       6E 6B 7D 2C 20 53 75 69 74 20 3D 20 7B 53 75 69   // nk}, Suit = {Sui
                                                                                                       74 7D 20 7D 01 00 54 0E 04 54 79 70 65 10 3C 41   // t} }..T..Type.<A
                                                                                                       6E 6F 6E 79 6D 6F 75 73 20 54 79 70 65 3E )       // nonymous Type>
  .field private initonly !'<Rank>j__TPar' '<Rank>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly !'<Suit>j__TPar' '<Suit>i__Field'
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname instance !'<Rank>j__TPar' 
          get_Rank() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`2'::get_Rank

  .method public hidebysig specialname instance !'<Suit>j__TPar' 
          get_Suit() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_0006:  ret
  } // end of method '<>f__AnonymousType0`2'::get_Suit

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!'<Rank>j__TPar' Rank,
                               !'<Suit>j__TPar' Suit) cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_0014:  ret
  } // end of method '<>f__AnonymousType0`2'::.ctor

  .method public hidebysig virtual instance bool 
          Equals(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       67 (0x43)
    .maxstack  3
    .locals init (class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'> V_0)
    IL_0000:  ldarg.1
    IL_0001:  isinst     class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  beq.s      IL_0041

    IL_000b:  ldloc.0
    IL_000c:  brfalse.s  IL_003e

    IL_000e:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Rank>j__TPar'>::get_Default()
    IL_0013:  ldarg.0
    IL_0014:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_0019:  ldloc.0
    IL_001a:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_001f:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Rank>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_0024:  brfalse.s  IL_003e

    IL_0026:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Suit>j__TPar'>::get_Default()
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_0031:  ldloc.0
    IL_0032:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_0037:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Suit>j__TPar'>::Equals(!0,
                                                                                                                                   !0)
    IL_003c:  br.s       IL_003f

    IL_003e:  ldc.i4.0
    IL_003f:  br.s       IL_0042

    IL_0041:  ldc.i4.1
    IL_0042:  ret
  } // end of method '<>f__AnonymousType0`2'::Equals

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       52 (0x34)
    .maxstack  8
    IL_0000:  ldc.i4     0x1dc74fa5
    IL_0005:  ldc.i4     0xa5555529
    IL_000a:  mul
    IL_000b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Rank>j__TPar'>::get_Default()
    IL_0010:  ldarg.0
    IL_0011:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Rank>j__TPar'>::GetHashCode(!0)
    IL_001b:  add
    IL_001c:  ldc.i4     0xa5555529
    IL_0021:  mul
    IL_0022:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Suit>j__TPar'>::get_Default()
    IL_0027:  ldarg.0
    IL_0028:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_002d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<!'<Suit>j__TPar'>::GetHashCode(!0)
    IL_0032:  add
    IL_0033:  ret
  } // end of method '<>f__AnonymousType0`2'::GetHashCode

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    // Code size       98 (0x62)
    .maxstack  7
    .locals init (!'<Rank>j__TPar' V_0,
             !'<Suit>j__TPar' V_1)
    IL_0000:  ldnull
    IL_0001:  ldstr      "{{ Rank = {0}, Suit = {1} }}"
    IL_0006:  ldc.i4.2
    IL_0007:  newarr     [System.Runtime]System.Object
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      !0 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Rank>i__Field'
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  dup
    IL_0018:  ldobj      !'<Rank>j__TPar'
    IL_001d:  box        !'<Rank>j__TPar'
    IL_0022:  brtrue.s   IL_0028

    IL_0024:  pop
    IL_0025:  ldnull
    IL_0026:  br.s       IL_0033

    IL_0028:  constrained. !'<Rank>j__TPar'
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      !1 class '<>f__AnonymousType0`2'<!'<Rank>j__TPar',!'<Suit>j__TPar'>::'<Suit>i__Field'
    IL_003c:  stloc.1
    IL_003d:  ldloca.s   V_1
    IL_003f:  dup
    IL_0040:  ldobj      !'<Suit>j__TPar'
    IL_0045:  box        !'<Suit>j__TPar'
    IL_004a:  brtrue.s   IL_0050

    IL_004c:  pop
    IL_004d:  ldnull
    IL_004e:  br.s       IL_005b

    IL_0050:  constrained. !'<Suit>j__TPar'
    IL_0056:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_005b:  stelem.ref
    IL_005c:  call       string [System.Runtime]System.String::Format([System.Runtime]System.IFormatProvider,
                                                                      string,
                                                                      object[])
    IL_0061:  ret
  } // end of method '<>f__AnonymousType0`2'::ToString

  .property instance !'<Rank>j__TPar' Rank()
  {
    .get instance !'<Rank>j__TPar' '<>f__AnonymousType0`2'::get_Rank()
  } // end of property '<>f__AnonymousType0`2'::Rank
  .property instance !'<Suit>j__TPar' Suit()
  {
    .get instance !'<Suit>j__TPar' '<>f__AnonymousType0`2'::get_Suit()
  } // end of property '<>f__AnonymousType0`2'::Suit
} // end of class '<>f__AnonymousType0`2'

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<class Suit,[System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> '<>9__0_0'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 01 00 00 ) 
    .field public static [System.Runtime]System.Func`3<class Suit,int32,class Card> '<>9__0_1'
    .field public static [System.Runtime]System.Comparison`1<class Card> '<>9__0_3'
    .field public static [System.Runtime]System.Func`2<class Card,class '<>f__AnonymousType0`2'<int32,class Suit>> '<>9__0_4'
    .field public static [System.Runtime]System.Func`2<class Card,int32> '<>9__0_5'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>,int32> '<>9__0_6'
    .field public static [System.Runtime]System.Func`2<class Card,class Suit> '<>9__0_7'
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
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> 
            '<<Main>$>b__0_0'(class Suit suit) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.s   13
      IL_0003:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_0008:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance class Card 
            '<<Main>$>b__0_1'(class Suit suit,
                              int32 rank) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  ldarg.1
      IL_0002:  newobj     instance void Card::.ctor(int32,
                                                     class Suit)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_3'(class Card a,
                              class Card b) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarga.s   b
      IL_0002:  ldarg.1
      IL_0003:  call       instance int32 Card::CompareTo(class Card)
      IL_0008:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

    .method assembly hidebysig instance class '<>f__AnonymousType0`2'<int32,class Suit> 
            '<<Main>$>b__0_4'(class Card c) cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarga.s   c
      IL_0002:  call       instance int32 Card::get_Rank()
      IL_0007:  ldarga.s   c
      IL_0009:  call       instance class Suit Card::get_Suit()
      IL_000e:  newobj     instance void class '<>f__AnonymousType0`2'<int32,class Suit>::.ctor(!0,
                                                                                                !1)
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_5'(class Card c) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarga.s   c
      IL_0002:  call       instance int32 Card::get_Rank()
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_5'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_6'([System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32> p) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarga.s   p
      IL_0002:  call       instance !1 [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>::get_Value()
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_6'

    .method assembly hidebysig instance class Suit 
            '<<Main>$>b__0_7'(class Card c) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarga.s   c
      IL_0002:  call       instance class Suit Card::get_Suit()
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_7'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       475 (0x1db)
    .maxstack  4
    .locals init (class Card[] V_0,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,class Card[]>> V_1,
             int32 V_2,
             class Card[] V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5)
    IL_0000:  call       !!0[] [System.Runtime]System.Enum::GetValues<class Suit>()
    IL_0005:  ldsfld     [System.Runtime]System.Func`2<class Suit,[System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> Program/'<>c'::'<>9__0_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Program/'<>c'::'<<Main>$>b__0_0'(class Suit)
    IL_0019:  newobj     instance void [System.Runtime]System.Func`2<class Suit,[System.Runtime]System.Collections.Generic.IEnumerable`1<int32>>::.ctor(object,
                                                                                                                                                        native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Func`2<class Suit,[System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> Program/'<>c'::'<>9__0_0'
    IL_0024:  ldsfld     [System.Runtime]System.Func`3<class Suit,int32,class Card> Program/'<>c'::'<>9__0_1'
    IL_0029:  dup
    IL_002a:  brtrue.s   IL_0043

    IL_002c:  pop
    IL_002d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0032:  ldftn      instance class Card Program/'<>c'::'<<Main>$>b__0_1'(class Suit,
                                                                              int32)
    IL_0038:  newobj     instance void [System.Runtime]System.Func`3<class Suit,int32,class Card>::.ctor(object,
                                                                                                         native int)
    IL_003d:  dup
    IL_003e:  stsfld     [System.Runtime]System.Func`3<class Suit,int32,class Card> Program/'<>c'::'<>9__0_1'
    IL_0043:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!2> [System.Linq]System.Linq.Enumerable::SelectMany<class Suit,int32,class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                    [System.Runtime]System.Func`2<!!0,[System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>>,
                                                                                                                                                                    [System.Runtime]System.Func`3<!!0,!!1,!!2>)
    IL_0048:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_004d:  stloc.0
    IL_004e:  ldc.i4.7
    IL_004f:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_0054:  ldloc.0
    IL_0055:  call       instance void [System.Runtime]System.Random::Shuffle<class Card>(!!0[])
    IL_005a:  nop
    IL_005b:  nop
    IL_005c:  ldloc.0
    IL_005d:  ldc.i4.5
    IL_005e:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0[]> [System.Linq]System.Linq.Enumerable::Chunk<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                int32)
    IL_0063:  ldc.i4.6
    IL_0064:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<class Card[]>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                               int32)
    IL_0069:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,!!0>> [System.Linq]System.Linq.Enumerable::Index<class Card[]>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_006e:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.ValueTuple`2<int32,class Card[]>>::GetEnumerator()
    IL_0073:  stloc.1
    .try
    {
      IL_0074:  br         IL_0112

      IL_0079:  ldloc.1
      IL_007a:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.ValueTuple`2<int32,class Card[]>>::get_Current()
      IL_007f:  dup
      IL_0080:  ldfld      !0 [System.Runtime]System.ValueTuple`2<int32,class Card[]>::Item1
      IL_0085:  stloc.2
      IL_0086:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int32,class Card[]>::Item2
      IL_008b:  stloc.3
      IL_008c:  nop
      IL_008d:  ldloc.3
      IL_008e:  ldsfld     [System.Runtime]System.Comparison`1<class Card> Program/'<>c'::'<>9__0_3'
      IL_0093:  dup
      IL_0094:  brtrue.s   IL_00ad

      IL_0096:  pop
      IL_0097:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_009c:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_3'(class Card,
                                                                           class Card)
      IL_00a2:  newobj     instance void [System.Runtime]System.Comparison`1<class Card>::.ctor(object,
                                                                                                native int)
      IL_00a7:  dup
      IL_00a8:  stsfld     [System.Runtime]System.Comparison`1<class Card> Program/'<>c'::'<>9__0_3'
      IL_00ad:  call       void [System.Runtime]System.Array::Sort<class Card>(!!0[],
                                                                               [System.Runtime]System.Comparison`1<!!0>)
      IL_00b2:  nop
      IL_00b3:  ldc.i4.3
      IL_00b4:  ldc.i4.3
      IL_00b5:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_00ba:  stloc.s    V_4
      IL_00bc:  ldloca.s   V_4
      IL_00be:  ldloc.2
      IL_00bf:  ldc.i4.1
      IL_00c0:  add
      IL_00c1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_00c6:  nop
      IL_00c7:  ldloca.s   V_4
      IL_00c9:  ldstr      ": "
      IL_00ce:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00d3:  nop
      IL_00d4:  ldloca.s   V_4
      IL_00d6:  ldstr      " "
      IL_00db:  ldloc.3
      IL_00dc:  call       string [System.Runtime]System.String::Join<class Card>(string,
                                                                                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_00e1:  ldc.i4.s   -20
      IL_00e3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<string>(!!0,
                                                                                                                                                   int32)
      IL_00e8:  nop
      IL_00e9:  ldloca.s   V_4
      IL_00eb:  ldstr      " "
      IL_00f0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00f5:  nop
      IL_00f6:  ldloca.s   V_4
      IL_00f8:  ldloc.3
      IL_00f9:  call       string Program::'<<Main>$>g__Rank|0_2'([System.Runtime]System.Collections.Generic.IReadOnlyList`1<class Card>)
      IL_00fe:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0103:  nop
      IL_0104:  ldloca.s   V_4
      IL_0106:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_010b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0110:  nop
      IL_0111:  nop
      IL_0112:  ldloc.1
      IL_0113:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0118:  brtrue     IL_0079

      IL_011d:  leave.s    IL_012a

    }  // end .try
    finally
    {
      IL_011f:  ldloc.1
      IL_0120:  brfalse.s  IL_0129

      IL_0122:  ldloc.1
      IL_0123:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0128:  nop
      IL_0129:  endfinally
    }  // end handler
    IL_012a:  ldloca.s   V_5
    IL_012c:  ldc.i4.3
    IL_012d:  ldc.i4.4
    IL_012e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0133:  ldloca.s   V_5
    IL_0135:  ldloc.0
    IL_0136:  call       !!0 [System.Linq]System.Linq.Enumerable::Min<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_013b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Card>(!!0)
    IL_0140:  nop
    IL_0141:  ldloca.s   V_5
    IL_0143:  ldstr      " "
    IL_0148:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_014d:  nop
    IL_014e:  ldloca.s   V_5
    IL_0150:  ldloc.0
    IL_0151:  call       !!0 [System.Linq]System.Linq.Enumerable::Max<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0156:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Card>(!!0)
    IL_015b:  nop
    IL_015c:  ldloca.s   V_5
    IL_015e:  ldstr      " "
    IL_0163:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0168:  nop
    IL_0169:  ldloca.s   V_5
    IL_016b:  ldloc.0
    IL_016c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Distinct<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0171:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0176:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_017b:  nop
    IL_017c:  ldloca.s   V_5
    IL_017e:  ldstr      " "
    IL_0183:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0188:  nop
    IL_0189:  ldloca.s   V_5
    IL_018b:  ldloc.0
    IL_018c:  ldc.i4.3
    IL_018d:  ldc.i4.1
    IL_018e:  newobj     instance void [System.Runtime]System.Index::.ctor(int32,
                                                                           bool)
    IL_0193:  call       [System.Runtime]System.Range [System.Runtime]System.Range::StartAt([System.Runtime]System.Index)
    IL_0198:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             [System.Runtime]System.Range)
    IL_019d:  ldsfld     [System.Runtime]System.Func`2<class Card,class '<>f__AnonymousType0`2'<int32,class Suit>> Program/'<>c'::'<>9__0_4'
    IL_01a2:  dup
    IL_01a3:  brtrue.s   IL_01bc

    IL_01a5:  pop
    IL_01a6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ab:  ldftn      instance class '<>f__AnonymousType0`2'<int32,class Suit> Program/'<>c'::'<<Main>$>b__0_4'(class Card)
    IL_01b1:  newobj     instance void [System.Runtime]System.Func`2<class Card,class '<>f__AnonymousType0`2'<int32,class Suit>>::.ctor(object,
                                                                                                                                        native int)
    IL_01b6:  dup
    IL_01b7:  stsfld     [System.Runtime]System.Func`2<class Card,class '<>f__AnonymousType0`2'<int32,class Suit>> Program/'<>c'::'<>9__0_4'
    IL_01bc:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class Card,class '<>f__AnonymousType0`2'<int32,class Suit>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                               [System.Runtime]System.Func`2<!!0,!!1>)
    IL_01c1:  call       !!0 [System.Linq]System.Linq.Enumerable::First<class '<>f__AnonymousType0`2'<int32,class Suit>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_01c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class '<>f__AnonymousType0`2'<int32,class Suit>>(!!0)
    IL_01cb:  nop
    IL_01cc:  ldloca.s   V_5
    IL_01ce:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01d3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01d8:  nop
    IL_01d9:  nop
    IL_01da:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static string 
          '<<Main>$>g__Rank|0_2'([System.Runtime]System.Collections.Generic.IReadOnlyList`1<class Card> hand) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       324 (0x144)
    .maxstack  3
    .locals init (string V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5)
    IL_0000:  ldarg.0
    IL_0001:  ldsfld     [System.Runtime]System.Func`2<class Card,int32> Program/'<>c'::'<>9__0_5'
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_0020

    IL_0009:  pop
    IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000f:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'(class Card)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`2<class Card,int32>::.ctor(object,
                                                                                              native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Func`2<class Card,int32> Program/'<>c'::'<>9__0_5'
    IL_0020:  ldnull
    IL_0021:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!!1,int32>> [System.Linq]System.Linq.Enumerable::CountBy<class Card,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                       [System.Runtime]System.Func`2<!!0,!!1>,
                                                                                                                                                                                                                       [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!1>)
    IL_0026:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>,int32> Program/'<>c'::'<>9__0_6'
    IL_002b:  dup
    IL_002c:  brtrue.s   IL_0045

    IL_002e:  pop
    IL_002f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0034:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_6'([System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>)
    IL_003a:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>,int32>::.ctor(object,
                                                                                                                                                          native int)
    IL_003f:  dup
    IL_0040:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>,int32> Program/'<>c'::'<>9__0_6'
    IL_0045:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                 [System.Runtime]System.Func`2<!!0,!!1>)
    IL_004a:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderDescending<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_004f:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0054:  stloc.1
    IL_0055:  ldloc.1
    IL_0056:  brfalse    IL_00dc

    IL_005b:  ldloc.1
    IL_005c:  ldlen
    IL_005d:  conv.i4
    IL_005e:  stloc.2
    IL_005f:  ldloc.2
    IL_0060:  ldc.i4.1
    IL_0061:  blt.s      IL_00dc

    IL_0063:  ldloc.2
    IL_0064:  ldc.i4.2
    IL_0065:  beq.s      IL_0069

    IL_0067:  br.s       IL_008f

    IL_0069:  ldloc.1
    IL_006a:  ldc.i4.0
    IL_006b:  ldelem.i4
    IL_006c:  stloc.3
    IL_006d:  ldloc.3
    IL_006e:  ldc.i4.2
    IL_006f:  sub
    IL_0070:  switch     ( 
                          IL_00d4,
                          IL_0083,
                          IL_00b1)
    IL_0081:  br.s       IL_00dc

    IL_0083:  ldloc.1
    IL_0084:  ldc.i4.1
    IL_0085:  ldelem.i4
    IL_0086:  stloc.s    V_4
    IL_0088:  ldloc.s    V_4
    IL_008a:  ldc.i4.2
    IL_008b:  beq.s      IL_00bc

    IL_008d:  br.s       IL_00c4

    IL_008f:  ldloc.1
    IL_0090:  ldc.i4.0
    IL_0091:  ldelem.i4
    IL_0092:  stloc.3
    IL_0093:  ldloc.3
    IL_0094:  ldc.i4.3
    IL_0095:  beq.s      IL_00c4

    IL_0097:  ldloc.2
    IL_0098:  ldc.i4.3
    IL_0099:  bne.un.s   IL_00ab

    IL_009b:  ldloc.3
    IL_009c:  ldc.i4.2
    IL_009d:  bne.un.s   IL_00dc

    IL_009f:  ldloc.1
    IL_00a0:  ldc.i4.1
    IL_00a1:  ldelem.i4
    IL_00a2:  stloc.s    V_4
    IL_00a4:  ldloc.s    V_4
    IL_00a6:  ldc.i4.2
    IL_00a7:  beq.s      IL_00cc

    IL_00a9:  br.s       IL_00d4

    IL_00ab:  ldloc.3
    IL_00ac:  ldc.i4.2
    IL_00ad:  beq.s      IL_00d4

    IL_00af:  br.s       IL_00dc

    IL_00b1:  ldstr      "four of a kind"
    IL_00b6:  stloc.0
    IL_00b7:  br         IL_0142

    IL_00bc:  ldstr      "full house"
    IL_00c1:  stloc.0
    IL_00c2:  br.s       IL_0142

    IL_00c4:  ldstr      "three of a kind"
    IL_00c9:  stloc.0
    IL_00ca:  br.s       IL_0142

    IL_00cc:  ldstr      "two pairs"
    IL_00d1:  stloc.0
    IL_00d2:  br.s       IL_0142

    IL_00d4:  ldstr      "a pair"
    IL_00d9:  stloc.0
    IL_00da:  br.s       IL_0142

    IL_00dc:  ldarg.0
    IL_00dd:  ldsfld     [System.Runtime]System.Func`2<class Card,class Suit> Program/'<>c'::'<>9__0_7'
    IL_00e2:  dup
    IL_00e3:  brtrue.s   IL_00fc

    IL_00e5:  pop
    IL_00e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00eb:  ldftn      instance class Suit Program/'<>c'::'<<Main>$>b__0_7'(class Card)
    IL_00f1:  newobj     instance void [System.Runtime]System.Func`2<class Card,class Suit>::.ctor(object,
                                                                                                   native int)
    IL_00f6:  dup
    IL_00f7:  stsfld     [System.Runtime]System.Func`2<class Card,class Suit> Program/'<>c'::'<>9__0_7'
    IL_00fc:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::DistinctBy<class Card,class Suit>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                              [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0101:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Card>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0106:  ldc.i4.1
    IL_0107:  beq.s      IL_010b

    IL_0109:  br.s       IL_0113

    IL_010b:  ldstr      "flush"
    IL_0110:  stloc.0
    IL_0111:  br.s       IL_0142

    IL_0113:  ldloca.s   V_5
    IL_0115:  ldc.i4.5
    IL_0116:  ldc.i4.1
    IL_0117:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_011c:  ldloca.s   V_5
    IL_011e:  ldarg.0
    IL_011f:  ldc.i4.0
    IL_0120:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<class Card>::get_Item(int32)
    IL_0125:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Card>(!!0)
    IL_012a:  nop
    IL_012b:  ldloca.s   V_5
    IL_012d:  ldstr      " high"
    IL_0132:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0137:  nop
    IL_0138:  ldloca.s   V_5
    IL_013a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_013f:  stloc.0
    IL_0140:  br.s       IL_0142

    IL_0142:  ldloc.0
    IL_0143:  ret
  } // end of method Program::'<<Main>$>g__Rank|0_2'

} // end of class Program

.class private auto ansi sealed Suit
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Suit Clubs = int32(0x00000000)
  .field public static literal class Suit Diamonds = int32(0x00000001)
  .field public static literal class Suit Hearts = int32(0x00000002)
  .field public static literal class Suit Spades = int32(0x00000003)
} // end of class Suit

.class private sequential ansi sealed beforefieldinit Card
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IComparable`1<class Card>,
                  [System.Runtime]System.IEquatable`1<class Card>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Rank>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly class Suit '<Suit>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Rank,
                               class Suit Suit) cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Card::'<Rank>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      class Suit Card::'<Suit>k__BackingField'
    IL_000e:  ret
  } // end of method Card::.ctor

  .method public hidebysig specialname instance int32 
          get_Rank() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Card::'<Rank>k__BackingField'
    IL_0006:  ret
  } // end of method Card::get_Rank

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Rank(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Card::'<Rank>k__BackingField'
    IL_0007:  ret
  } // end of method Card::set_Rank

  .method public hidebysig specialname instance class Suit 
          get_Suit() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Suit Card::'<Suit>k__BackingField'
    IL_0006:  ret
  } // end of method Card::get_Suit

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Suit(class Suit 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Suit Card::'<Suit>k__BackingField'
    IL_0007:  ret
  } // end of method Card::set_Suit

  .method public hidebysig newslot virtual final 
          instance int32  CompareTo(class Card other) cil managed
  {
    // Code size       45 (0x2d)
    .maxstack  3
    .locals init ([System.Runtime]System.ValueTuple`2<int32,class Suit> V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       instance int32 Card::get_Rank()
    IL_0006:  ldarg.0
    IL_0007:  call       instance class Suit Card::get_Suit()
    IL_000c:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,class Suit>::.ctor(!0,
                                                                                                    !1)
    IL_0011:  stloc.0
    IL_0012:  ldloca.s   V_0
    IL_0014:  ldarga.s   other
    IL_0016:  call       instance int32 Card::get_Rank()
    IL_001b:  ldarga.s   other
    IL_001d:  call       instance class Suit Card::get_Suit()
    IL_0022:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,class Suit>::.ctor(!0,
                                                                                                    !1)
    IL_0027:  call       instance int32 [System.Runtime]System.ValueTuple`2<int32,class Suit>::CompareTo([System.Runtime]System.ValueTuple`2<!0,!1>)
    IL_002c:  ret
  } // end of method Card::CompareTo

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       104 (0x68)
    .maxstack  3
    .locals init (char V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             char V_2)
    IL_0000:  ldarg.0
    IL_0001:  call       instance int32 Card::get_Rank()
    IL_0006:  ldc.i4.s   10
    IL_0008:  bgt.s      IL_002a

    IL_000a:  ldloca.s   V_1
    IL_000c:  ldc.i4.0
    IL_000d:  ldc.i4.1
    IL_000e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0013:  ldloca.s   V_1
    IL_0015:  ldarg.0
    IL_0016:  call       instance int32 Card::get_Rank()
    IL_001b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0020:  nop
    IL_0021:  ldloca.s   V_1
    IL_0023:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0028:  br.s       IL_0045

    IL_002a:  ldstr      "JQKA"
    IL_002f:  ldarg.0
    IL_0030:  call       instance int32 Card::get_Rank()
    IL_0035:  ldc.i4.s   11
    IL_0037:  sub
    IL_0038:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_003d:  stloc.2
    IL_003e:  ldloca.s   V_2
    IL_0040:  call       instance string [System.Runtime]System.Char::ToString()
    IL_0045:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Runtime]System.String::op_Implicit(string)
    IL_004a:  ldstr      bytearray (63 26 66 26 65 26 60 26 )                         // c&f&e&`&
    IL_004f:  ldarg.0
    IL_0050:  call       instance class Suit Card::get_Suit()
    IL_0055:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_005a:  stloc.0
    IL_005b:  ldloca.s   V_0
    IL_005d:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<char>::.ctor(!0&)
    IL_0062:  call       string [System.Runtime]System.String::Concat([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                      [System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0067:  ret
  } // end of method Card::ToString

  .method private hidebysig instance bool 
          PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       80 (0x50)
    .maxstack  2
    .locals init (int32 V_0,
             class Suit V_1)
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "Rank = "
    IL_0006:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_000b:  pop
    IL_000c:  ldarg.1
    IL_000d:  ldarg.0
    IL_000e:  call       instance int32 Card::get_Rank()
    IL_0013:  stloc.0
    IL_0014:  ldloca.s   V_0
    IL_0016:  constrained. [System.Runtime]System.Int32
    IL_001c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0021:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0026:  pop
    IL_0027:  ldarg.1
    IL_0028:  ldstr      ", Suit = "
    IL_002d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0032:  pop
    IL_0033:  ldarg.1
    IL_0034:  ldarg.0
    IL_0035:  call       instance class Suit Card::get_Suit()
    IL_003a:  stloc.1
    IL_003b:  ldloca.s   V_1
    IL_003d:  constrained. Suit
    IL_0043:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0048:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_004d:  pop
    IL_004e:  ldc.i4.1
    IL_004f:  ret
  } // end of method Card::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Card left,
                              class Card right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Card::op_Equality(class Card,
                                                class Card)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Card::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Card left,
                            class Card right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarga.s   left
    IL_0002:  ldarg.1
    IL_0003:  call       instance bool Card::Equals(class Card)
    IL_0008:  ret
  } // end of method Card::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       40 (0x28)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Card::'<Rank>k__BackingField'
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Suit>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      class Suit Card::'<Suit>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<class Suit>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ret
  } // end of method Card::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  isinst     Card
    IL_0006:  brfalse.s  IL_0016

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Card
    IL_000f:  call       instance bool Card::Equals(class Card)
    IL_0014:  br.s       IL_0017

    IL_0016:  ldc.i4.0
    IL_0017:  ret
  } // end of method Card::Equals

  .method public hidebysig newslot virtual final 
          instance bool  Equals(class Card other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       50 (0x32)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Card::'<Rank>k__BackingField'
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int32 Card::'<Rank>k__BackingField'
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0016:  brfalse.s  IL_0030

    IL_0018:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Suit>::get_Default()
    IL_001d:  ldarg.0
    IL_001e:  ldfld      class Suit Card::'<Suit>k__BackingField'
    IL_0023:  ldarg.1
    IL_0024:  ldfld      class Suit Card::'<Suit>k__BackingField'
    IL_0029:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Suit>::Equals(!0,
                                                                                                                             !0)
    IL_002e:  br.s       IL_0031

    IL_0030:  ldc.i4.0
    IL_0031:  ret
  } // end of method Card::Equals

  .method public hidebysig instance void 
          Deconstruct([out] int32& Rank,
                      [out] class Suit& Suit) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Card::get_Rank()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance class Suit Card::get_Suit()
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Card::Deconstruct

  .property instance int32 Rank()
  {
    .get instance int32 Card::get_Rank()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Card::set_Rank(int32)
  } // end of property Card::Rank
  .property instance class Suit Suit()
  {
    .get instance class Suit Card::get_Suit()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Card::set_Suit(class Suit)
  } // end of property Card::Suit
} // end of class Card


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
