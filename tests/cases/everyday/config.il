
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections.Immutable
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Text.RegularExpressions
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
.assembly config
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module config.exe
// MVID: {AD27564B-76CD-417D-8C34-F571D10ED119}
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
    .field public static [System.Runtime]System.Func`2<string,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match> '<>9__0_0'
    .field public static [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,bool> '<>9__0_1'
    .field public static [System.Runtime]System.Func`3<[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>> '<>9__0_2'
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

    .method assembly hidebysig instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Match 
            '<<Main>$>b__0_0'(string l) cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldstr      "^\\s*(\?<key>\\w+)\\s*=\\s*(\?<value>.*\?)\\s*$"
      IL_0006:  call       [System.Text.RegularExpressions]System.Text.RegularExpressions.Match [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Match(string,
                                                                                                                                                                            string)
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_1'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match m) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance bool [System.Text.RegularExpressions]System.Text.RegularExpressions.Group::get_Success()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> 
            '<<Main>$>b__0_2'([System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> all,
                              [System.Text.RegularExpressions]System.Text.RegularExpressions.Match m) cil managed
    {
      // Code size       49 (0x31)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_0007:  ldstr      "key"
      IL_000c:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(string)
      IL_0011:  callvirt   instance string [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Value()
      IL_0016:  ldarg.2
      IL_0017:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_001c:  ldstr      "value"
      IL_0021:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(string)
      IL_0026:  callvirt   instance string [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Value()
      IL_002b:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::SetItem(!0,
                                                                                                                                                                                                                                                 !1)
      IL_0030:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> settings
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance string 
            '<<Main>$>g__Expand|3'(string text) cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldstr      "\\$\\{(\\w+)\\}"
      IL_0006:  ldarg.0
      IL_0007:  ldftn      instance string Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match)
      IL_000d:  newobj     instance void [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator::.ctor(object,
                                                                                                                              native int)
      IL_0012:  call       string [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Replace(string,
                                                                                                                string,
                                                                                                                [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator)
      IL_0017:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>g__Expand|3'

    .method assembly hidebysig instance string 
            '<<Main>$>b__5'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match m) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       40 (0x28)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.0
      IL_0002:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c__DisplayClass0_0'::settings
      IL_0007:  ldarg.1
      IL_0008:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_000d:  ldc.i4.1
      IL_000e:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(int32)
      IL_0013:  callvirt   instance string [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Value()
      IL_0018:  ldstr      ""
      IL_001d:  call       !!1 [System.Collections.Immutable]System.Collections.Immutable.ImmutableDictionary::GetValueOrDefault<string,string>([System.Collections.Immutable]System.Collections.Immutable.IImmutableDictionary`2<!!0,!!1>,
                                                                                                                                                !!0,
                                                                                                                                                !!1)
      IL_0022:  call       instance string Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Expand|3'(string)
      IL_0027:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__5'

    .method assembly hidebysig instance !!T 
            '<<Main>$>g__Get|4'<([System.Runtime]System.IParsable`1<!!T>) T>(string key,
                                                                             [opt] !!T fallback) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      .param [2] = nullref
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       36 (0x24)
      .maxstack  3
      .locals init (string V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c__DisplayClass0_0'::settings
      IL_0006:  ldarg.1
      IL_0007:  ldloca.s   V_0
      IL_0009:  callvirt   instance bool [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::TryGetValue(!0,
                                                                                                                                                            !1&)
      IL_000e:  brtrue.s   IL_0012

      IL_0010:  ldarg.2
      IL_0011:  ret

      IL_0012:  ldloc.0
      IL_0013:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
      IL_0018:  constrained. !!T
      IL_001e:  call       !0 [System.Runtime]System.IParsable`1<!!T>::Parse(string,
                                                                             [System.Runtime]System.IFormatProvider)
      IL_0023:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       602 (0x25a)
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> V_1,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2/Enumerator<string,string> V_2,
             string V_3,
             string V_4,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,string> V_5,
             string V_6,
             string V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.TimeSpan V_10,
             object V_11)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldsfld     [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::Empty
    IL_000b:  ldstr      "port"
    IL_0010:  ldstr      "80"
    IL_0015:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::Add(!0,
                                                                                                                                                                                                                                           !1)
    IL_001a:  ldstr      "timeout"
    IL_001f:  ldstr      "00:00:30"
    IL_0024:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::Add(!0,
                                                                                                                                                                                                                                           !1)
    IL_0029:  ldstr      "ratio"
    IL_002e:  ldstr      "0.5"
    IL_0033:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::Add(!0,
                                                                                                                                                                                                                                           !1)
    IL_0038:  stloc.1
    IL_0039:  ldloc.0
    IL_003a:  ldstr      "# comment\nport = 8080\nurl = http://${host}:${port}"
    + "/\nhost = example.org\ndebug = TRUE"
    IL_003f:  ldc.i4.s   10
    IL_0041:  ldc.i4.0
    IL_0042:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                [System.Runtime]System.StringSplitOptions)
    IL_0047:  ldsfld     [System.Runtime]System.Func`2<string,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match> Program/'<>c'::'<>9__0_0'
    IL_004c:  dup
    IL_004d:  brtrue.s   IL_0066

    IL_004f:  pop
    IL_0050:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0055:  ldftn      instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Match Program/'<>c'::'<<Main>$>b__0_0'(string)
    IL_005b:  newobj     instance void [System.Runtime]System.Func`2<string,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match>::.ctor(object,
                                                                                                                                                         native int)
    IL_0060:  dup
    IL_0061:  stsfld     [System.Runtime]System.Func`2<string,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match> Program/'<>c'::'<>9__0_0'
    IL_0066:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<string,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_006b:  ldsfld     [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,bool> Program/'<>c'::'<>9__0_1'
    IL_0070:  dup
    IL_0071:  brtrue.s   IL_008a

    IL_0073:  pop
    IL_0074:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0079:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_1'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match)
    IL_007f:  newobj     instance void [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,bool>::.ctor(object,
                                                                                                                                                       native int)
    IL_0084:  dup
    IL_0085:  stsfld     [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,bool> Program/'<>c'::'<>9__0_1'
    IL_008a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                        [System.Runtime]System.Func`2<!!0,bool>)
    IL_008f:  ldloc.1
    IL_0090:  ldsfld     [System.Runtime]System.Func`3<[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>> Program/'<>c'::'<>9__0_2'
    IL_0095:  dup
    IL_0096:  brtrue.s   IL_00af

    IL_0098:  pop
    IL_0099:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_009e:  ldftn      instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c'::'<<Main>$>b__0_2'([System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>,
                                                                                                                                                                         [System.Text.RegularExpressions]System.Text.RegularExpressions.Match)
    IL_00a4:  newobj     instance void [System.Runtime]System.Func`3<[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>>::.ctor(object,
                                                                                                                                                                                                                                                                                                                                                              native int)
    IL_00a9:  dup
    IL_00aa:  stsfld     [System.Runtime]System.Func`3<[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>,[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>> Program/'<>c'::'<>9__0_2'
    IL_00af:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,[System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                                        !!1,
                                                                                                                                                                                                                                                        [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_00b4:  stfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c__DisplayClass0_0'::settings
    IL_00b9:  ldloc.0
    IL_00ba:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c__DisplayClass0_0'::settings
    IL_00bf:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2/Enumerator<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::GetEnumerator()
    IL_00c4:  stloc.2
    .try
    {
      IL_00c5:  br.s       IL_011b

      IL_00c7:  ldloca.s   V_2
      IL_00c9:  call       instance [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2/Enumerator<string,string>::get_Current()
      IL_00ce:  stloc.s    V_5
      IL_00d0:  ldloca.s   V_5
      IL_00d2:  ldloca.s   V_6
      IL_00d4:  ldloca.s   V_7
      IL_00d6:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,string>::Deconstruct(!0&,
                                                                                                                               !1&)
      IL_00db:  ldloc.s    V_6
      IL_00dd:  stloc.3
      IL_00de:  ldloc.s    V_7
      IL_00e0:  stloc.s    V_4
      IL_00e2:  ldc.i4.3
      IL_00e3:  ldc.i4.2
      IL_00e4:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_00e9:  stloc.s    V_8
      IL_00eb:  ldloca.s   V_8
      IL_00ed:  ldloc.3
      IL_00ee:  ldc.i4.8
      IL_00ef:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<string>(!!0,
                                                                                                                                                   int32)
      IL_00f4:  ldloca.s   V_8
      IL_00f6:  ldstr      " = "
      IL_00fb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0100:  ldloca.s   V_8
      IL_0102:  ldloc.0
      IL_0103:  ldloc.s    V_4
      IL_0105:  callvirt   instance string Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Expand|3'(string)
      IL_010a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_010f:  ldloca.s   V_8
      IL_0111:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0116:  call       void [System.Console]System.Console::WriteLine(string)
      IL_011b:  ldloca.s   V_2
      IL_011d:  call       instance bool [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2/Enumerator<string,string>::MoveNext()
      IL_0122:  brtrue.s   IL_00c7

      IL_0124:  leave.s    IL_0134

    }  // end .try
    finally
    {
      IL_0126:  ldloca.s   V_2
      IL_0128:  constrained. [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2/Enumerator<string,string>
      IL_012e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0133:  endfinally
    }  // end handler
    IL_0134:  ldloca.s   V_9
    IL_0136:  ldc.i4.4
    IL_0137:  ldc.i4.5
    IL_0138:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_013d:  ldloca.s   V_9
    IL_013f:  ldloc.0
    IL_0140:  ldstr      "port"
    IL_0145:  ldc.i4.0
    IL_0146:  callvirt   instance !!0 Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'<int32>(string,
                                                                                                 !!0)
    IL_014b:  ldc.i4.1
    IL_014c:  add
    IL_014d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0152:  ldloca.s   V_9
    IL_0154:  ldstr      " "
    IL_0159:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_015e:  ldloca.s   V_9
    IL_0160:  ldloc.0
    IL_0161:  ldstr      "timeout"
    IL_0166:  ldloca.s   V_10
    IL_0168:  initobj    [System.Runtime]System.TimeSpan
    IL_016e:  ldloc.s    V_10
    IL_0170:  callvirt   instance !!0 Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'<[System.Runtime]System.TimeSpan>(string,
                                                                                                                           !!0)
    IL_0175:  stloc.s    V_10
    IL_0177:  ldloca.s   V_10
    IL_0179:  call       instance float64 [System.Runtime]System.TimeSpan::get_TotalMinutes()
    IL_017e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_0183:  ldloca.s   V_9
    IL_0185:  ldstr      " "
    IL_018a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_018f:  ldloca.s   V_9
    IL_0191:  ldloc.0
    IL_0192:  ldstr      "debug"
    IL_0197:  ldc.i4.0
    IL_0198:  callvirt   instance !!0 Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'<bool>(string,
                                                                                                !!0)
    IL_019d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_01a2:  ldloca.s   V_9
    IL_01a4:  ldstr      " "
    IL_01a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01ae:  ldloca.s   V_9
    IL_01b0:  ldloc.0
    IL_01b1:  ldstr      "missing"
    IL_01b6:  ldc.i4.s   15
    IL_01b8:  ldc.i4.0
    IL_01b9:  ldc.i4.0
    IL_01ba:  ldc.i4.0
    IL_01bb:  ldc.i4.1
    IL_01bc:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_01c1:  callvirt   instance !!0 Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'<[System.Runtime]System.Decimal>(string,
                                                                                                                          !!0)
    IL_01c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_01cb:  ldloca.s   V_9
    IL_01cd:  ldstr      " "
    IL_01d2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d7:  ldloca.s   V_9
    IL_01d9:  ldloc.1
    IL_01da:  ldstr      "port"
    IL_01df:  callvirt   instance !1 [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::get_Item(!0)
    IL_01e4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_01e9:  ldloca.s   V_9
    IL_01eb:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01f0:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01f5:  ldloc.0
    IL_01f6:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string> Program/'<>c__DisplayClass0_0'::settings
    IL_01fb:  ldstr      "ratio"
    IL_0200:  callvirt   instance !1 [System.Collections.Immutable]System.Collections.Immutable.ImmutableSortedDictionary`2<string,string>::get_Item(!0)
    IL_0205:  ldtoken    [System.Runtime]System.Double
    IL_020a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_020f:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
    IL_0214:  call       object [System.Runtime]System.Convert::ChangeType(object,
                                                                           [System.Runtime]System.Type,
                                                                           [System.Runtime]System.IFormatProvider)
    IL_0219:  stloc.s    V_11
    IL_021b:  ldloc.s    V_11
    IL_021d:  isinst     [System.Runtime]System.Double
    IL_0222:  brfalse.s  IL_0238

    IL_0224:  ldloc.s    V_11
    IL_0226:  unbox.any  [System.Runtime]System.Double
    IL_022b:  ldc.r8     1
    IL_0234:  clt
    IL_0236:  br.s       IL_0239

    IL_0238:  ldc.i4.0
    IL_0239:  call       void [System.Console]System.Console::WriteLine(bool)
    .try
    {
      IL_023e:  ldloc.0
      IL_023f:  ldstr      "host"
      IL_0244:  ldc.i4.0
      IL_0245:  callvirt   instance !!0 Program/'<>c__DisplayClass0_0'::'<<Main>$>g__Get|4'<int32>(string,
                                                                                                   !!0)
      IL_024a:  pop
      IL_024b:  leave.s    IL_0259

    }  // end .try
    catch [System.Runtime]System.FormatException 
    {
      IL_024d:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0252:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0257:  leave.s    IL_0259

    }  // end handler
    IL_0259:  ret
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


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
