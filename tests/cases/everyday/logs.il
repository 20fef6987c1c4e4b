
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
.assembly logs
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module logs.exe
// MVID: {5B2598B0-5C74-4ED2-B122-900DEF1A6760}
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
    .field public static [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.DateTime> '<>9__0_1'
    .field public static [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>,int32> '<>9__0_2'
    .field public static [System.Runtime]System.Func`2<class Entry,float64> '<>9__0_3'
    .field public static [System.Runtime]System.Func`2<class Entry,class Level> '<>9__0_4'
    .field public static [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.TimeSpan> '<>9__0_0'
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

    .method assembly hidebysig instance [System.Runtime]System.DateTime 
            '<<Main>$>b__0_1'(class Entry e) cil managed
    {
      // Code size       15 (0xf)
      .maxstack  1
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance [System.Runtime]System.DateTime Entry::get_At()
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Date()
      IL_000e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_2'([System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry> g) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Entry>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_2'

    .method assembly hidebysig instance float64 
            '<<Main>$>b__0_3'(class Entry e) cil managed
    {
      // Code size       15 (0xf)
      .maxstack  1
      .locals init ([System.Runtime]System.TimeSpan V_0)
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance [System.Runtime]System.TimeSpan Entry::get_Took()
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  call       instance float64 [System.Runtime]System.TimeSpan::get_TotalMilliseconds()
      IL_000e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

    .method assembly hidebysig instance class Level 
            '<<Main>$>b__0_4'(class Entry e) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance class Level Entry::get_Level()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance [System.Runtime]System.TimeSpan 
            '<<Main>$>b__0_0'(class Entry e) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance [System.Runtime]System.TimeSpan Entry::get_Took()
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       766 (0x2fe)
    .maxstack  6
    .locals init ([System.Collections]System.Collections.Generic.List`1<class Entry> V_0,
             [System.Runtime]System.Text.StringBuilder V_1,
             [System.Runtime]System.IO.StringReader V_2,
             string V_3,
             string V_4,
             string V_5,
             string V_6,
             string V_7,
             string V_8,
             [System.Runtime]System.DateTime V_9,
             string[] V_10,
             string V_11,
             int32 V_12,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>> V_13,
             [System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry> V_14,
             [System.Runtime]System.Text.StringBuilder V_15,
             [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             [System.Runtime]System.DateTime V_18)
    IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<class Entry>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldstr      "2024-03-01T08:15:00Z INFO  api    120ms GET /users"
    + "\n2024-03-01T08:15:02Z WARN  db     950ms slow query\n2024-03-01T09:01:10"
    + "Z ERROR api   3010ms POST /orders\nnot a log line\n2024-03-02T10:30:45Z i"
    + "nfo  cache    3ms hit"
    IL_000b:  newobj     instance void [System.Runtime]System.IO.StringReader::.ctor(string)
    IL_0010:  stloc.2
    .try
    {
      IL_0011:  ldloc.2
      IL_0012:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadLine()
      IL_0017:  stloc.3
      IL_0018:  ldloc.3
      IL_0019:  brfalse    IL_00e9

      IL_001e:  ldloc.3
      IL_001f:  ldc.i4.s   32
      IL_0021:  ldc.i4.5
      IL_0022:  ldc.i4.1
      IL_0023:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_0028:  stloc.s    V_10
      IL_002a:  ldloc.s    V_10
      IL_002c:  brfalse    IL_00d4

      IL_0031:  ldloc.s    V_10
      IL_0033:  ldlen
      IL_0034:  conv.i4
      IL_0035:  ldc.i4.5
      IL_0036:  bne.un     IL_00d4

      IL_003b:  ldloc.s    V_10
      IL_003d:  ldc.i4.0
      IL_003e:  ldelem.ref
      IL_003f:  stloc.s    V_4
      IL_0041:  ldloc.s    V_10
      IL_0043:  ldc.i4.1
      IL_0044:  ldelem.ref
      IL_0045:  stloc.s    V_5
      IL_0047:  ldloc.s    V_10
      IL_0049:  ldc.i4.2
      IL_004a:  ldelem.ref
      IL_004b:  stloc.s    V_6
      IL_004d:  ldloc.s    V_10
      IL_004f:  ldc.i4.3
      IL_0050:  ldelem.ref
      IL_0051:  stloc.s    V_11
      IL_0053:  ldloc.s    V_11
      IL_0055:  brfalse.s  IL_00d4

      IL_0057:  ldloc.s    V_11
      IL_0059:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_005e:  stloc.s    V_12
      IL_0060:  ldloc.s    V_12
      IL_0062:  ldc.i4.2
      IL_0063:  blt.s      IL_00d4

      IL_0065:  ldloc.s    V_11
      IL_0067:  ldc.i4.0
      IL_0068:  ldloc.s    V_12
      IL_006a:  ldc.i4.2
      IL_006b:  sub
      IL_006c:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_0071:  stloc.s    V_7
      IL_0073:  ldloc.s    V_11
      IL_0075:  ldloc.s    V_12
      IL_0077:  ldc.i4.2
      IL_0078:  sub
      IL_0079:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
      IL_007e:  ldc.i4.s   109
      IL_0080:  bne.un.s   IL_00d4

      IL_0082:  ldloc.s    V_11
      IL_0084:  ldloc.s    V_12
      IL_0086:  ldc.i4.1
      IL_0087:  sub
      IL_0088:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
      IL_008d:  ldc.i4.s   115
      IL_008f:  bne.un.s   IL_00d4

      IL_0091:  ldloc.s    V_10
      IL_0093:  ldc.i4.4
      IL_0094:  ldelem.ref
      IL_0095:  stloc.s    V_8
      IL_0097:  ldloc.s    V_4
      IL_0099:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
      IL_009e:  ldc.i4.s   16
      IL_00a0:  ldloca.s   V_9
      IL_00a2:  call       bool [System.Runtime]System.DateTime::TryParse(string,
                                                                          [System.Runtime]System.IFormatProvider,
                                                                          [System.Runtime]System.Globalization.DateTimeStyles,
                                                                          [System.Runtime]System.DateTime&)
      IL_00a7:  brfalse.s  IL_00d4

      IL_00a9:  ldloc.0
      IL_00aa:  ldloc.s    V_9
      IL_00ac:  ldloc.s    V_5
      IL_00ae:  ldc.i4.1
      IL_00af:  call       !!0 [System.Runtime]System.Enum::Parse<class Level>(string,
                                                                               bool)
      IL_00b4:  ldloc.s    V_6
      IL_00b6:  ldloc.s    V_7
      IL_00b8:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_00bd:  conv.i8
      IL_00be:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromMilliseconds(int64)
      IL_00c3:  ldloc.s    V_8
      IL_00c5:  newobj     instance void Entry::.ctor([System.Runtime]System.DateTime,
                                                      class Level,
                                                      string,
                                                      [System.Runtime]System.TimeSpan,
                                                      string)
      IL_00ca:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<class Entry>::Add(!0)
      IL_00cf:  br         IL_0011

      IL_00d4:  ldstr      "skipped: "
      IL_00d9:  ldloc.3
      IL_00da:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_00df:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00e4:  br         IL_0011

      IL_00e9:  leave.s    IL_00f5

    }  // end .try
    finally
    {
      IL_00eb:  ldloc.2
      IL_00ec:  brfalse.s  IL_00f4

      IL_00ee:  ldloc.2
      IL_00ef:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_00f4:  endfinally
    }  // end handler
    IL_00f5:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_00fa:  stloc.1
    IL_00fb:  ldloc.0
    IL_00fc:  ldsfld     [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.DateTime> Program/'<>c'::'<>9__0_1'
    IL_0101:  dup
    IL_0102:  brtrue.s   IL_011b

    IL_0104:  pop
    IL_0105:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010a:  ldftn      instance [System.Runtime]System.DateTime Program/'<>c'::'<<Main>$>b__0_1'(class Entry)
    IL_0110:  newobj     instance void [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.DateTime>::.ctor(object,
                                                                                                                         native int)
    IL_0115:  dup
    IL_0116:  stsfld     [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.DateTime> Program/'<>c'::'<>9__0_1'
    IL_011b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Linq]System.Linq.IGrouping`2<!!1,!!0>> [System.Linq]System.Linq.Enumerable::GroupBy<class Entry,[System.Runtime]System.DateTime>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0120:  ldsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>,int32> Program/'<>c'::'<>9__0_2'
    IL_0125:  dup
    IL_0126:  brtrue.s   IL_013f

    IL_0128:  pop
    IL_0129:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012e:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_2'([System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>)
    IL_0134:  newobj     instance void [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>,int32>::.ctor(object,
                                                                                                                                                                     native int)
    IL_0139:  dup
    IL_013a:  stsfld     [System.Runtime]System.Func`2<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>,int32> Program/'<>c'::'<>9__0_2'
    IL_013f:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderByDescending<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                            [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0144:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>>::GetEnumerator()
    IL_0149:  stloc.s    V_13
    .try
    {
      IL_014b:  br         IL_0216

      IL_0150:  ldloc.s    V_13
      IL_0152:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>>::get_Current()
      IL_0157:  stloc.s    V_14
      IL_0159:  ldloc.1
      IL_015a:  stloc.s    V_15
      IL_015c:  ldloc.s    V_15
      IL_015e:  ldc.i4.s   28
      IL_0160:  ldc.i4.4
      IL_0161:  ldloc.s    V_15
      IL_0163:  newobj     instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::.ctor(int32,
                                                                                                                          int32,
                                                                                                                          [System.Runtime]System.Text.StringBuilder)
      IL_0168:  stloc.s    V_16
      IL_016a:  ldloca.s   V_16
      IL_016c:  ldloc.s    V_14
      IL_016e:  callvirt   instance !0 [System.Linq]System.Linq.IGrouping`2<[System.Runtime]System.DateTime,class Entry>::get_Key()
      IL_0173:  ldstr      "ddd d MMM"
      IL_0178:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.DateTime>(!!0,
                                                                                                                                                                     string)
      IL_017d:  ldloca.s   V_16
      IL_017f:  ldstr      ": "
      IL_0184:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendLiteral(string)
      IL_0189:  ldloca.s   V_16
      IL_018b:  ldloc.s    V_14
      IL_018d:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Entry>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0192:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0197:  ldloca.s   V_16
      IL_0199:  ldstr      " entries, mean "
      IL_019e:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendLiteral(string)
      IL_01a3:  ldloca.s   V_16
      IL_01a5:  ldloc.s    V_14
      IL_01a7:  ldsfld     [System.Runtime]System.Func`2<class Entry,float64> Program/'<>c'::'<>9__0_3'
      IL_01ac:  dup
      IL_01ad:  brtrue.s   IL_01c6

      IL_01af:  pop
      IL_01b0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_01b5:  ldftn      instance float64 Program/'<>c'::'<<Main>$>b__0_3'(class Entry)
      IL_01bb:  newobj     instance void [System.Runtime]System.Func`2<class Entry,float64>::.ctor(object,
                                                                                                   native int)
      IL_01c0:  dup
      IL_01c1:  stsfld     [System.Runtime]System.Func`2<class Entry,float64> Program/'<>c'::'<>9__0_3'
      IL_01c6:  call       float64 [System.Linq]System.Linq.Enumerable::Average<class Entry>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                             [System.Runtime]System.Func`2<!!0,float64>)
      IL_01cb:  ldstr      "F1"
      IL_01d0:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                             string)
      IL_01d5:  ldloca.s   V_16
      IL_01d7:  ldstr      " ms, worst "
      IL_01dc:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendLiteral(string)
      IL_01e1:  ldloca.s   V_16
      IL_01e3:  ldloc.s    V_14
      IL_01e5:  ldsfld     [System.Runtime]System.Func`2<class Entry,class Level> Program/'<>c'::'<>9__0_4'
      IL_01ea:  dup
      IL_01eb:  brtrue.s   IL_0204

      IL_01ed:  pop
      IL_01ee:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_01f3:  ldftn      instance class Level Program/'<>c'::'<<Main>$>b__0_4'(class Entry)
      IL_01f9:  newobj     instance void [System.Runtime]System.Func`2<class Entry,class Level>::.ctor(object,
                                                                                                       native int)
      IL_01fe:  dup
      IL_01ff:  stsfld     [System.Runtime]System.Func`2<class Entry,class Level> Program/'<>c'::'<>9__0_4'
      IL_0204:  call       !!1 [System.Linq]System.Linq.Enumerable::Max<class Entry,class Level>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                 [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0209:  call       instance void [System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler::AppendFormatted<class Level>(!!0)
      IL_020e:  ldloca.s   V_16
      IL_0210:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendLine([System.Runtime]System.Text.StringBuilder/AppendInterpolatedStringHandler&)
      IL_0215:  pop
      IL_0216:  ldloc.s    V_13
      IL_0218:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_021d:  brtrue     IL_0150

      IL_0222:  leave.s    IL_0230

    }  // end .try
    finally
    {
      IL_0224:  ldloc.s    V_13
      IL_0226:  brfalse.s  IL_022f

      IL_0228:  ldloc.s    V_13
      IL_022a:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_022f:  endfinally
    }  // end handler
    IL_0230:  ldloc.1
    IL_0231:  ldstr      "{0,-8}|{1,8:g}|"
    IL_0236:  ldstr      "span"
    IL_023b:  ldloc.0
    IL_023c:  dup
    IL_023d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<class Entry>::get_Count()
    IL_0242:  ldc.i4.1
    IL_0243:  sub
    IL_0244:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<class Entry>::get_Item(int32)
    IL_0249:  callvirt   instance [System.Runtime]System.DateTime Entry::get_At()
    IL_024e:  ldloc.0
    IL_024f:  ldc.i4.0
    IL_0250:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<class Entry>::get_Item(int32)
    IL_0255:  callvirt   instance [System.Runtime]System.DateTime Entry::get_At()
    IL_025a:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::op_Subtraction([System.Runtime]System.DateTime,
                                                                                                         [System.Runtime]System.DateTime)
    IL_025f:  box        [System.Runtime]System.TimeSpan
    IL_0264:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendFormat(string,
                                                                                                                                    object,
                                                                                                                                    object)
    IL_0269:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendLine()
    IL_026e:  ldc.i4.s   45
    IL_0270:  ldc.i4.s   20
    IL_0272:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char,
                                                                                                                              int32)
    IL_0277:  pop
    IL_0278:  ldloc.1
    IL_0279:  call       void [System.Console]System.Console::WriteLine(object)
    IL_027e:  ldloc.0
    IL_027f:  ldsfld     [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.TimeSpan> Program/'<>c'::'<>9__0_0'
    IL_0284:  dup
    IL_0285:  brtrue.s   IL_029e

    IL_0287:  pop
    IL_0288:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_028d:  ldftn      instance [System.Runtime]System.TimeSpan Program/'<>c'::'<<Main>$>b__0_0'(class Entry)
    IL_0293:  newobj     instance void [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.TimeSpan>::.ctor(object,
                                                                                                                         native int)
    IL_0298:  dup
    IL_0299:  stsfld     [System.Runtime]System.Func`2<class Entry,[System.Runtime]System.TimeSpan> Program/'<>c'::'<>9__0_0'
    IL_029e:  call       !!0 [System.Linq]System.Linq.Enumerable::MaxBy<class Entry,[System.Runtime]System.TimeSpan>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                     [System.Runtime]System.Func`2<!!0,!!1>)
    IL_02a3:  call       void [System.Console]System.Console::WriteLine(object)
    IL_02a8:  ldloca.s   V_17
    IL_02aa:  ldc.i4.1
    IL_02ab:  ldc.i4.2
    IL_02ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02b1:  ldloca.s   V_17
    IL_02b3:  ldloc.0
    IL_02b4:  ldc.i4.0
    IL_02b5:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<class Entry>::get_Item(int32)
    IL_02ba:  callvirt   instance [System.Runtime]System.DateTime Entry::get_At()
    IL_02bf:  ldstr      "O"
    IL_02c4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.DateTime>(!!0,
                                                                                                                                                                          string)
    IL_02c9:  ldloca.s   V_17
    IL_02cb:  ldstr      " "
    IL_02d0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02d5:  ldloca.s   V_17
    IL_02d7:  ldloc.0
    IL_02d8:  ldc.i4.0
    IL_02d9:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<class Entry>::get_Item(int32)
    IL_02de:  callvirt   instance [System.Runtime]System.DateTime Entry::get_At()
    IL_02e3:  stloc.s    V_18
    IL_02e5:  ldloca.s   V_18
    IL_02e7:  call       instance [System.Runtime]System.DateTimeKind [System.Runtime]System.DateTime::get_Kind()
    IL_02ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.DateTimeKind>(!!0)
    IL_02f1:  ldloca.s   V_17
    IL_02f3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02f8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02fd:  ret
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

.class private auto ansi sealed Level
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Level Info = int32(0x00000000)
  .field public static literal class Level Warn = int32(0x00000001)
  .field public static literal class Level Error = int32(0x00000002)
} // end of class Level

.class private auto ansi beforefieldinit Entry
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Entry>
{
  .field private initonly [System.Runtime]System.DateTime '<At>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly class Level '<Level>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly string '<Source>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly [System.Runtime]System.TimeSpan '<Took>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly string '<Text>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor([System.Runtime]System.DateTime At,
                               class Level Level,
                               string Source,
                               [System.Runtime]System.TimeSpan Took,
                               string Text) cil managed
  {
    // Code size       44 (0x2c)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      class Level Entry::'<Level>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  ldarg.3
    IL_0010:  stfld      string Entry::'<Source>k__BackingField'
    IL_0015:  ldarg.0
    IL_0016:  ldarg.s    Took
    IL_0018:  stfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_001d:  ldarg.0
    IL_001e:  ldarg.s    Text
    IL_0020:  stfld      string Entry::'<Text>k__BackingField'
    IL_0025:  ldarg.0
    IL_0026:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_002b:  ret
  } // end of method Entry::.ctor

  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldtoken    Entry
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Entry::get_EqualityContract

  .method public hidebysig specialname instance [System.Runtime]System.DateTime 
          get_At() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_At

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_At([System.Runtime]System.DateTime 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_At

  .method public hidebysig specialname instance class Level 
          get_Level() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Level Entry::'<Level>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Level

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Level(class Level 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Level Entry::'<Level>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Level

  .method public hidebysig specialname instance string 
          get_Source() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Entry::'<Source>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Source

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Source(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Entry::'<Source>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Source

  .method public hidebysig specialname instance [System.Runtime]System.TimeSpan 
          get_Took() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Took

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Took([System.Runtime]System.TimeSpan 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Took

  .method public hidebysig specialname instance string 
          get_Text() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Entry::'<Text>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Text

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Text(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Entry::'<Text>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Text

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       64 (0x40)
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Entry"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Entry::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Entry::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       174 (0xae)
    .maxstack  2
    .locals init ([System.Runtime]System.DateTime V_0,
             class Level V_1,
             [System.Runtime]System.TimeSpan V_2)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "At = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance [System.Runtime]System.DateTime Entry::get_At()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. [System.Runtime]System.DateTime
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", Level = "
    IL_0032:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  call       instance class Level Entry::get_Level()
    IL_003f:  stloc.1
    IL_0040:  ldloca.s   V_1
    IL_0042:  constrained. Level
    IL_0048:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0052:  pop
    IL_0053:  ldarg.1
    IL_0054:  ldstr      ", Source = "
    IL_0059:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_005e:  pop
    IL_005f:  ldarg.1
    IL_0060:  ldarg.0
    IL_0061:  call       instance string Entry::get_Source()
    IL_0066:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_006b:  pop
    IL_006c:  ldarg.1
    IL_006d:  ldstr      ", Took = "
    IL_0072:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0077:  pop
    IL_0078:  ldarg.1
    IL_0079:  ldarg.0
    IL_007a:  call       instance [System.Runtime]System.TimeSpan Entry::get_Took()
    IL_007f:  stloc.2
    IL_0080:  ldloca.s   V_2
    IL_0082:  constrained. [System.Runtime]System.TimeSpan
    IL_0088:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_008d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0092:  pop
    IL_0093:  ldarg.1
    IL_0094:  ldstr      ", Text = "
    IL_0099:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_009e:  pop
    IL_009f:  ldarg.1
    IL_00a0:  ldarg.0
    IL_00a1:  call       instance string Entry::get_Text()
    IL_00a6:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_00ab:  pop
    IL_00ac:  ldc.i4.1
    IL_00ad:  ret
  } // end of method Entry::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Entry left,
                              class Entry right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Entry::op_Equality(class Entry,
                                                 class Entry)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Entry::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Entry left,
                            class Entry right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0011

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Entry::Equals(class Entry)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
  } // end of method Entry::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       132 (0x84)
    .maxstack  3
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Entry::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Level>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      class Level Entry::'<Level>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<class Level>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      string Entry::'<Source>k__BackingField'
    IL_004f:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ldc.i4     0xa5555529
    IL_005a:  mul
    IL_005b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::get_Default()
    IL_0060:  ldarg.0
    IL_0061:  ldfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0066:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::GetHashCode(!0)
    IL_006b:  add
    IL_006c:  ldc.i4     0xa5555529
    IL_0071:  mul
    IL_0072:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0077:  ldarg.0
    IL_0078:  ldfld      string Entry::'<Text>k__BackingField'
    IL_007d:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0082:  add
    IL_0083:  ret
  } // end of method Entry::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Entry
    IL_0007:  callvirt   instance bool Entry::Equals(class Entry)
    IL_000c:  ret
  } // end of method Entry::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Entry other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       155 (0x9b)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq        IL_0099

    IL_0007:  ldarg.1
    IL_0008:  brfalse    IL_0097

    IL_000d:  ldarg.0
    IL_000e:  callvirt   instance [System.Runtime]System.Type Entry::get_EqualityContract()
    IL_0013:  ldarg.1
    IL_0014:  callvirt   instance [System.Runtime]System.Type Entry::get_EqualityContract()
    IL_0019:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_001e:  brfalse.s  IL_0097

    IL_0020:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::get_Default()
    IL_0025:  ldarg.0
    IL_0026:  ldfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_002b:  ldarg.1
    IL_002c:  ldfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0031:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::Equals(!0,
                                                                                                                                                  !0)
    IL_0036:  brfalse.s  IL_0097

    IL_0038:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Level>::get_Default()
    IL_003d:  ldarg.0
    IL_003e:  ldfld      class Level Entry::'<Level>k__BackingField'
    IL_0043:  ldarg.1
    IL_0044:  ldfld      class Level Entry::'<Level>k__BackingField'
    IL_0049:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Level>::Equals(!0,
                                                                                                                              !0)
    IL_004e:  brfalse.s  IL_0097

    IL_0050:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0055:  ldarg.0
    IL_0056:  ldfld      string Entry::'<Source>k__BackingField'
    IL_005b:  ldarg.1
    IL_005c:  ldfld      string Entry::'<Source>k__BackingField'
    IL_0061:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0066:  brfalse.s  IL_0097

    IL_0068:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::get_Default()
    IL_006d:  ldarg.0
    IL_006e:  ldfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0073:  ldarg.1
    IL_0074:  ldfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0079:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::Equals(!0,
                                                                                                                                                  !0)
    IL_007e:  brfalse.s  IL_0097

    IL_0080:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0085:  ldarg.0
    IL_0086:  ldfld      string Entry::'<Text>k__BackingField'
    IL_008b:  ldarg.1
    IL_008c:  ldfld      string Entry::'<Text>k__BackingField'
    IL_0091:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0096:  ret

    IL_0097:  ldc.i4.0
    IL_0098:  ret

    IL_0099:  ldc.i4.1
    IL_009a:  ret
  } // end of method Entry::Equals

  .method public hidebysig newslot virtual 
          instance class Entry  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Entry::.ctor(class Entry)
    IL_0006:  ret
  } // end of method Entry::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Entry original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    // Code size       67 (0x43)
    .maxstack  2
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_000d:  stfld      [System.Runtime]System.DateTime Entry::'<At>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      class Level Entry::'<Level>k__BackingField'
    IL_0019:  stfld      class Level Entry::'<Level>k__BackingField'
    IL_001e:  ldarg.0
    IL_001f:  ldarg.1
    IL_0020:  ldfld      string Entry::'<Source>k__BackingField'
    IL_0025:  stfld      string Entry::'<Source>k__BackingField'
    IL_002a:  ldarg.0
    IL_002b:  ldarg.1
    IL_002c:  ldfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0031:  stfld      [System.Runtime]System.TimeSpan Entry::'<Took>k__BackingField'
    IL_0036:  ldarg.0
    IL_0037:  ldarg.1
    IL_0038:  ldfld      string Entry::'<Text>k__BackingField'
    IL_003d:  stfld      string Entry::'<Text>k__BackingField'
    IL_0042:  ret
  } // end of method Entry::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] [System.Runtime]System.DateTime& At,
                      [out] class Level& Level,
                      [out] string& Source,
                      [out] [System.Runtime]System.TimeSpan& Took,
                      [out] string& Text) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       51 (0x33)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance [System.Runtime]System.DateTime Entry::get_At()
    IL_0007:  stobj      [System.Runtime]System.DateTime
    IL_000c:  ldarg.2
    IL_000d:  ldarg.0
    IL_000e:  call       instance class Level Entry::get_Level()
    IL_0013:  stind.i4
    IL_0014:  ldarg.3
    IL_0015:  ldarg.0
    IL_0016:  call       instance string Entry::get_Source()
    IL_001b:  stind.ref
    IL_001c:  ldarg.s    Took
    IL_001e:  ldarg.0
    IL_001f:  call       instance [System.Runtime]System.TimeSpan Entry::get_Took()
    IL_0024:  stobj      [System.Runtime]System.TimeSpan
    IL_0029:  ldarg.s    Text
    IL_002b:  ldarg.0
    IL_002c:  call       instance string Entry::get_Text()
    IL_0031:  stind.ref
    IL_0032:  ret
  } // end of method Entry::Deconstruct

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Entry::get_EqualityContract()
  } // end of property Entry::EqualityContract
  .property instance [System.Runtime]System.DateTime
          At()
  {
    .get instance [System.Runtime]System.DateTime Entry::get_At()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Entry::set_At([System.Runtime]System.DateTime)
  } // end of property Entry::At
  .property instance class Level Level()
  {
    .get instance class Level Entry::get_Level()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Entry::set_Level(class Level)
  } // end of property Entry::Level
  .property instance string Source()
  {
    .get instance string Entry::get_Source()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Entry::set_Source(string)
  } // end of property Entry::Source
  .property instance [System.Runtime]System.TimeSpan
          Took()
  {
    .get instance [System.Runtime]System.TimeSpan Entry::get_Took()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Entry::set_Took([System.Runtime]System.TimeSpan)
  } // end of property Entry::Took
  .property instance string Text()
  {
    .get instance string Entry::get_Text()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Entry::set_Text(string)
  } // end of property Entry::Text
} // end of class Entry


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
