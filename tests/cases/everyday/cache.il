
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
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly cache
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module cache.exe
// MVID: {CE13CBBF-EAA8-4BF0-9E10-801A11795CE9}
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
    .field public static [System.Runtime]System.Action`2<string,int32> '<>9__0_0'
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
            '<<Main>$>b__0_0'(string key,
                              int32 'value') cil managed
    {
      // Code size       63 (0x3f)
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.s   9
      IL_0004:  ldc.i4.2
      IL_0005:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldstr      "evicted "
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldarg.1
      IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001e:  ldloca.s   V_0
      IL_0020:  ldstr      "="
      IL_0025:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002a:  ldloca.s   V_0
      IL_002c:  ldarg.2
      IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0032:  ldloca.s   V_0
      IL_0034:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0039:  call       void [System.Console]System.Console::WriteLine(string)
      IL_003e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       394 (0x18a)
    .maxstack  4
    .locals init (class Lru`2<string,int32> V_0,
             int32 V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>> V_3,
             string V_4,
             int32 V_5,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32> V_6,
             string V_7,
             int32 V_8,
             [System.Runtime]System.ArgumentNullException V_9)
    IL_0000:  ldc.i4.3
    IL_0001:  call       [System.Runtime]System.StringComparer [System.Runtime]System.StringComparer::get_OrdinalIgnoreCase()
    IL_0006:  newobj     instance void class Lru`2<string,int32>::.ctor(int32,
                                                                        [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!0>)
    IL_000b:  dup
    IL_000c:  ldstr      "one"
    IL_0011:  ldc.i4.1
    IL_0012:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                      !1)
    IL_0017:  dup
    IL_0018:  ldstr      "two"
    IL_001d:  ldc.i4.2
    IL_001e:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                      !1)
    IL_0023:  dup
    IL_0024:  ldstr      "three"
    IL_0029:  ldc.i4.3
    IL_002a:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                      !1)
    IL_002f:  stloc.0
    IL_0030:  ldloc.0
    IL_0031:  ldsfld     [System.Runtime]System.Action`2<string,int32> Program/'<>c'::'<>9__0_0'
    IL_0036:  dup
    IL_0037:  brtrue.s   IL_0050

    IL_0039:  pop
    IL_003a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003f:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_0'(string,
                                                                        int32)
    IL_0045:  newobj     instance void [System.Runtime]System.Action`2<string,int32>::.ctor(object,
                                                                                            native int)
    IL_004a:  dup
    IL_004b:  stsfld     [System.Runtime]System.Action`2<string,int32> Program/'<>c'::'<>9__0_0'
    IL_0050:  callvirt   instance void class Lru`2<string,int32>::add_Evicted([System.Runtime]System.Action`2<!0,!1>)
    IL_0055:  ldloc.0
    IL_0056:  ldstr      "ONE"
    IL_005b:  ldloca.s   V_1
    IL_005d:  callvirt   instance bool class Lru`2<string,int32>::TryGet(!0,
                                                                         !1&)
    IL_0062:  brtrue.s   IL_0067

    IL_0064:  ldc.i4.m1
    IL_0065:  br.s       IL_0068

    IL_0067:  ldloc.1
    IL_0068:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_006d:  ldloc.0
    IL_006e:  ldstr      "four"
    IL_0073:  ldc.i4.4
    IL_0074:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                      !1)
    IL_0079:  ldstr      ", "
    IL_007e:  ldloc.0
    IL_007f:  call       string [System.Runtime]System.String::Join<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>>(string,
                                                                                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ldloca.s   V_2
    IL_008b:  ldc.i4.2
    IL_008c:  ldc.i4.3
    IL_008d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0092:  ldloca.s   V_2
    IL_0094:  ldloc.0
    IL_0095:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_009a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_009f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00a4:  ldloca.s   V_2
    IL_00a6:  ldstr      " "
    IL_00ab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b0:  ldloca.s   V_2
    IL_00b2:  ldloc.0
    IL_00b3:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_00b8:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::GetGenericTypeDefinition()
    IL_00bd:  ldtoken    Lru`2
    IL_00c2:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_00c7:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_00cc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00d1:  ldloca.s   V_2
    IL_00d3:  ldstr      " "
    IL_00d8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00dd:  ldloca.s   V_2
    IL_00df:  ldloc.0
    IL_00e0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class Lru`2<string,int32>>(!!0)
    IL_00e5:  ldloca.s   V_2
    IL_00e7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00ec:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_00f1:  ldloc.0
      IL_00f2:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<string,int32>::GetEnumerator()
      IL_00f7:  stloc.3
      .try
      {
        IL_00f8:  br.s       IL_0129

        IL_00fa:  ldloc.3
        IL_00fb:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>>::get_Current()
        IL_0100:  stloc.s    V_6
        IL_0102:  ldloca.s   V_6
        IL_0104:  ldloca.s   V_7
        IL_0106:  ldloca.s   V_8
        IL_0108:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>::Deconstruct(!0&,
                                                                                                                                !1&)
        IL_010d:  ldloc.s    V_7
        IL_010f:  stloc.s    V_4
        IL_0111:  ldloc.s    V_8
        IL_0113:  stloc.s    V_5
        IL_0115:  ldloc.0
        IL_0116:  ldloc.s    V_4
        IL_0118:  ldstr      "!"
        IL_011d:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0122:  ldloc.s    V_5
        IL_0124:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                          !1)
        IL_0129:  ldloc.3
        IL_012a:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_012f:  brtrue.s   IL_00fa

        IL_0131:  leave.s    IL_013d

      }  // end .try
      finally
      {
        IL_0133:  ldloc.3
        IL_0134:  brfalse.s  IL_013c

        IL_0136:  ldloc.3
        IL_0137:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_013c:  endfinally
      }  // end handler
      IL_013d:  leave.s    IL_014b

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_013f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0144:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0149:  leave.s    IL_014b

    }  // end handler
    IL_014b:  nop
    .try
    {
      IL_014c:  ldloc.0
      IL_014d:  ldnull
      IL_014e:  ldc.i4.0
      IL_014f:  callvirt   instance void class Lru`2<string,int32>::Add(!0,
                                                                        !1)
      IL_0154:  leave.s    IL_0189

    }  // end .try
    filter
    {
      IL_0156:  isinst     [System.Runtime]System.ArgumentNullException
      IL_015b:  dup
      IL_015c:  brtrue.s   IL_0162

      IL_015e:  pop
      IL_015f:  ldc.i4.0
      IL_0160:  br.s       IL_0178

      IL_0162:  stloc.s    V_9
      IL_0164:  ldloc.s    V_9
      IL_0166:  callvirt   instance string [System.Runtime]System.ArgumentException::get_ParamName()
      IL_016b:  ldstr      "key"
      IL_0170:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                           string)
      IL_0175:  ldc.i4.0
      IL_0176:  cgt.un
      IL_0178:  endfilter
    }  // end filter
    {  // handler
      IL_017a:  pop
      IL_017b:  ldloc.s    V_9
      IL_017d:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0182:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0187:  leave.s    IL_0189

    }  // end handler
    IL_0189:  ret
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

.class private auto ansi sealed beforefieldinit Lru`2<TKey,TValue>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>,
                  [System.Runtime]System.Collections.IEnumerable
{
  .param type TKey 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
  .field private int32 '<capacity>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>> nodes
  .field private initonly [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>> recent
  .field private [System.Runtime]System.Action`2<!TKey,!TValue> Evicted
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 02 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 capacity,
                               [opt] [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!TKey> comparer) cil managed
  {
    .param [2] = nullref
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 02 00 00 00 ) 
    // Code size       43 (0x2b)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 class Lru`2<!TKey,!TValue>::'<capacity>P'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.0
    IL_0009:  ldfld      int32 class Lru`2<!TKey,!TValue>::'<capacity>P'
    IL_000e:  ldarg.2
    IL_000f:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>>::.ctor(int32,
                                                                                                                                                                                                                                                           [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!0>)
    IL_0014:  stfld      [System.Collections]System.Collections.Generic.Dictionary`2<!0,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>>> class Lru`2<!TKey,!TValue>::nodes
    IL_0019:  ldarg.0
    IL_001a:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::.ctor()
    IL_001f:  stfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_0024:  ldarg.0
    IL_0025:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_002a:  ret
  } // end of method Lru`2::.ctor

  .method public hidebysig specialname instance void 
          add_Evicted([System.Runtime]System.Action`2<!TKey,!TValue> 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 02 00 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.Runtime]System.Action`2<!TKey,!TValue> V_0,
             [System.Runtime]System.Action`2<!TKey,!TValue> V_1,
             [System.Runtime]System.Action`2<!TKey,!TValue> V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.Action`2<!0,!1> class Lru`2<!TKey,!TValue>::Evicted
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.Action`2<!TKey,!TValue>
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.Runtime]System.Action`2<!0,!1> class Lru`2<!TKey,!TValue>::Evicted
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.Runtime]System.Action`2<!TKey,!TValue>>(!!0&,
                                                                                                                                             !!0,
                                                                                                                                             !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Lru`2::add_Evicted

  .method public hidebysig specialname instance void 
          remove_Evicted([System.Runtime]System.Action`2<!TKey,!TValue> 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 02 00 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.Runtime]System.Action`2<!TKey,!TValue> V_0,
             [System.Runtime]System.Action`2<!TKey,!TValue> V_1,
             [System.Runtime]System.Action`2<!TKey,!TValue> V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.Action`2<!0,!1> class Lru`2<!TKey,!TValue>::Evicted
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.Action`2<!TKey,!TValue>
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.Runtime]System.Action`2<!0,!1> class Lru`2<!TKey,!TValue>::Evicted
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.Runtime]System.Action`2<!TKey,!TValue>>(!!0&,
                                                                                                                                             !!0,
                                                                                                                                             !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Lru`2::remove_Evicted

  .method public hidebysig instance void 
          Add(!TKey key,
              !TValue 'value') cil managed
  {
    // Code size       142 (0x8e)
    .maxstack  5
    .locals init (!TKey V_0,
             !TValue V_1,
             [System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>> V_2,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue> V_3)
    IL_0000:  ldarg.1
    IL_0001:  box        !TKey
    IL_0006:  ldstr      "key"
    IL_000b:  call       void [System.Runtime]System.ArgumentNullException::ThrowIfNull(object,
                                                                                        string)
    IL_0010:  ldarg.0
    IL_0011:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<!0,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>>> class Lru`2<!TKey,!TValue>::nodes
    IL_0016:  callvirt   instance int32 [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>>::get_Count()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      int32 class Lru`2<!TKey,!TValue>::'<capacity>P'
    IL_0021:  bne.un.s   IL_006f

    IL_0023:  ldarg.0
    IL_0024:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_0029:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::get_Last()
    IL_002e:  stloc.2
    IL_002f:  ldloc.2
    IL_0030:  brfalse.s  IL_006f

    IL_0032:  ldloc.2
    IL_0033:  callvirt   instance !0 [System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::get_Value()
    IL_0038:  stloc.3
    IL_0039:  ldloca.s   V_3
    IL_003b:  ldloca.s   V_0
    IL_003d:  ldloca.s   V_1
    IL_003f:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>::Deconstruct(!0&,
                                                                                                                             !1&)
    IL_0044:  ldarg.0
    IL_0045:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<!0,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>>> class Lru`2<!TKey,!TValue>::nodes
    IL_004a:  ldloc.0
    IL_004b:  callvirt   instance bool [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>>::Remove(!0)
    IL_0050:  pop
    IL_0051:  ldarg.0
    IL_0052:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_0057:  callvirt   instance void [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::RemoveLast()
    IL_005c:  ldarg.0
    IL_005d:  ldfld      [System.Runtime]System.Action`2<!0,!1> class Lru`2<!TKey,!TValue>::Evicted
    IL_0062:  dup
    IL_0063:  brtrue.s   IL_0068

    IL_0065:  pop
    IL_0066:  br.s       IL_006f

    IL_0068:  ldloc.0
    IL_0069:  ldloc.1
    IL_006a:  callvirt   instance void [System.Runtime]System.Action`2<!TKey,!TValue>::Invoke(!0,
                                                                                              !1)
    IL_006f:  ldarg.0
    IL_0070:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<!0,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>>> class Lru`2<!TKey,!TValue>::nodes
    IL_0075:  ldarg.1
    IL_0076:  ldarg.0
    IL_0077:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_007c:  ldarg.1
    IL_007d:  ldarg.2
    IL_007e:  call       [System.Runtime]System.Collections.Generic.KeyValuePair`2<!!0,!!1> [System.Runtime]System.Collections.Generic.KeyValuePair::Create<!TKey,!TValue>(!!0,
                                                                                                                                                                           !!1)
    IL_0083:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::AddFirst(!0)
    IL_0088:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>>::Add(!0,
                                                                                                                                                                                                                                                         !1)
    IL_008d:  ret
  } // end of method Lru`2::Add

  .method public hidebysig instance bool 
          TryGet(!TKey key,
                 [out] !TValue& 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Diagnostics.CodeAnalysis.MaybeNullWhenAttribute::.ctor(bool) = ( 01 00 00 00 00 ) 
    // Code size       71 (0x47)
    .maxstack  3
    .locals init ([System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>> V_0,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue> V_1)
    IL_0000:  ldarg.2
    IL_0001:  initobj    !TValue
    IL_0007:  ldarg.0
    IL_0008:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<!0,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>>> class Lru`2<!TKey,!TValue>::nodes
    IL_000d:  ldarg.1
    IL_000e:  ldloca.s   V_0
    IL_0010:  callvirt   instance bool [System.Collections]System.Collections.Generic.Dictionary`2<!TKey,[System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>>::TryGetValue(!0,
                                                                                                                                                                                                                                                                 !1&)
    IL_0015:  brtrue.s   IL_0019

    IL_0017:  ldc.i4.0
    IL_0018:  ret

    IL_0019:  ldarg.0
    IL_001a:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance void [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::Remove([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>)
    IL_0025:  ldarg.0
    IL_0026:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_002b:  ldloc.0
    IL_002c:  callvirt   instance void [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::AddFirst([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>)
    IL_0031:  ldarg.2
    IL_0032:  ldloc.0
    IL_0033:  callvirt   instance !0 [System.Collections]System.Collections.Generic.LinkedListNode`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::get_Value()
    IL_0038:  stloc.1
    IL_0039:  ldloca.s   V_1
    IL_003b:  call       instance !1 [System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>::get_Value()
    IL_0040:  stobj      !TValue
    IL_0045:  ldc.i4.1
    IL_0046:  ret
  } // end of method Lru`2::TryGet

  .method public hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>> 
          GetEnumerator() cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::recent
    IL_0006:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<!0> [System.Collections]System.Collections.Generic.LinkedList`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>::GetEnumerator()
    IL_000b:  box        [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!TKey,!TValue>>
    IL_0010:  ret
  } // end of method Lru`2::GetEnumerator

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> class Lru`2<!TKey,!TValue>::GetEnumerator()
    IL_0006:  ret
  } // end of method Lru`2::System.Collections.IEnumerable.GetEnumerator

  .event [System.Runtime]System.Action`2<!TKey,!TValue> Evicted
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 02 00 00 00 00 ) 
    .addon instance void Lru`2::add_Evicted([System.Runtime]System.Action`2<!TKey,!TValue>)
    .removeon instance void Lru`2::remove_Evicted([System.Runtime]System.Action`2<!TKey,!TValue>)
  } // end of event Lru`2::Evicted
} // end of class Lru`2


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
