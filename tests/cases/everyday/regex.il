
// Metadata version: v4.0.30319
.assembly extern System.Runtime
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
.assembly regex
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module regex.exe
// MVID: {2AC3E23D-13E4-492D-8088-87D4D414E76A}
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
    .field public static [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,string> '<>9__0_1'
    .field public static [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator '<>9__0_0'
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

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_1'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match m) cil managed
    {
      // Code size       82 (0x52)
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.2
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.1
      IL_000c:  callvirt   instance int32 [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Index()
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldstr      "["
      IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0022:  ldloca.s   V_0
      IL_0024:  ldstr      "|"
      IL_0029:  ldarg.1
      IL_002a:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_002f:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Text.RegularExpressions]System.Text.RegularExpressions.Group> [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Values()
      IL_0034:  call       string [System.Runtime]System.String::Join<[System.Text.RegularExpressions]System.Text.RegularExpressions.Group>(string,
                                                                                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_003e:  ldloca.s   V_0
      IL_0040:  ldstr      "]"
      IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_004a:  ldloca.s   V_0
      IL_004c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0051:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_0'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match m) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_0006:  ldc.i4.1
      IL_0007:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(int32)
      IL_000c:  callvirt   instance string [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Value()
      IL_0011:  callvirt   instance string [System.Runtime]System.String::ToUpper()
      IL_0016:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       772 (0x304)
    .maxstack  6
    .locals init (string[] V_0,
             string[] V_1,
             int32 V_2,
             string V_3,
             [System.Runtime]System.Collections.IEnumerator V_4,
             [System.Text.RegularExpressions]System.Text.RegularExpressions.Match V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6,
             [System.Runtime]System.IDisposable V_7,
             string V_8)
    IL_0000:  ldc.i4.s   21
    IL_0002:  newarr     [System.Runtime]System.String
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldstr      "\\d+"
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  ldstr      "(\?<y>\\d{4})-(\\d\\d)-(\?<d>\\d{1,2})"
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.2
    IL_0019:  ldstr      "\\b[A-Z]\\w*"
    IL_001e:  stelem.ref
    IL_001f:  dup
    IL_0020:  ldc.i4.3
    IL_0021:  ldstr      "[\\w.]+@\\w+(\\.\\w+)+"
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.4
    IL_0029:  ldstr      "\\$\\d{1,3}(,\\d{3})*(\\.\\d+)\?"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.5
    IL_0031:  ldstr      "\\b(\\w+) \\1\\b"
    IL_0036:  stelem.ref
    IL_0037:  dup
    IL_0038:  ldc.i4.6
    IL_0039:  ldstr      "\\(.*\?\\)"
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.7
    IL_0041:  ldstr      "\\(.*\\)"
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.8
    IL_0049:  ldstr      "(\?<=\\$)[^ ]+"
    IL_004e:  stelem.ref
    IL_004f:  dup
    IL_0050:  ldc.i4.s   9
    IL_0052:  ldstr      "\\w+(\?=;)"
    IL_0057:  stelem.ref
    IL_0058:  dup
    IL_0059:  ldc.i4.s   10
    IL_005b:  ldstr      "(\?<![a-z])b+"
    IL_0060:  stelem.ref
    IL_0061:  dup
    IL_0062:  ldc.i4.s   11
    IL_0064:  ldstr      "(\?i)a{2}B{2}$"
    IL_0069:  stelem.ref
    IL_006a:  dup
    IL_006b:  ldc.i4.s   12
    IL_006d:  ldstr      "^\\w+"
    IL_0072:  stelem.ref
    IL_0073:  dup
    IL_0074:  ldc.i4.s   13
    IL_0076:  ldstr      "(a|b|\\(|\\))+c"
    IL_007b:  stelem.ref
    IL_007c:  dup
    IL_007d:  ldc.i4.s   14
    IL_007f:  ldstr      "(\?:(\\d)+\?-)+"
    IL_0084:  stelem.ref
    IL_0085:  dup
    IL_0086:  ldc.i4.s   15
    IL_0088:  ldstr      "(x*)*the"
    IL_008d:  stelem.ref
    IL_008e:  dup
    IL_008f:  ldc.i4.s   16
    IL_0091:  ldstr      "\\p{Lu}\\P{Lu}"
    IL_0096:  stelem.ref
    IL_0097:  dup
    IL_0098:  ldc.i4.s   17
    IL_009a:  ldstr      "[^\\w\\s-]{2,}"
    IL_009f:  stelem.ref
    IL_00a0:  dup
    IL_00a1:  ldc.i4.s   18
    IL_00a3:  ldstr      "((\\w)(\\w)\?)+@"
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   19
    IL_00ac:  ldstr      "(e|n|d){2,3}\?"
    IL_00b1:  stelem.ref
    IL_00b2:  dup
    IL_00b3:  ldc.i4.s   20
    IL_00b5:  ldstr      "zzz|"
    IL_00ba:  stelem.ref
    IL_00bb:  stloc.0
    IL_00bc:  ldloc.0
    IL_00bd:  stloc.1
    IL_00be:  ldc.i4.0
    IL_00bf:  stloc.2
    IL_00c0:  br.s       IL_0119

    IL_00c2:  ldloc.1
    IL_00c3:  ldloc.2
    IL_00c4:  ldelem.ref
    IL_00c5:  stloc.3
    IL_00c6:  ldloc.3
    IL_00c7:  ldstr      ": "
    IL_00cc:  ldstr      " "
    IL_00d1:  ldstr      "On 2024-03-09, Ann_Lee paid $1,250.50 to bob@examp"
    + "le.org;\nthe the end (a(b)c) AAbb"
    IL_00d6:  ldloc.3
    IL_00d7:  call       [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Matches(string,
                                                                                                                                                                                      string)
    IL_00dc:  ldc.i4.4
    IL_00dd:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                       int32)
    IL_00e2:  ldsfld     [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,string> Program/'<>c'::'<>9__0_1'
    IL_00e7:  dup
    IL_00e8:  brtrue.s   IL_0101

    IL_00ea:  pop
    IL_00eb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00f0:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_1'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match)
    IL_00f6:  newobj     instance void [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,string>::.ctor(object,
                                                                                                                                                         native int)
    IL_00fb:  dup
    IL_00fc:  stsfld     [System.Runtime]System.Func`2<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,string> Program/'<>c'::'<>9__0_1'
    IL_0101:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<[System.Text.RegularExpressions]System.Text.RegularExpressions.Match,string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0106:  call       string [System.Runtime]System.String::Join(string,
                                                                    [System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
    IL_010b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0110:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0115:  ldloc.2
    IL_0116:  ldc.i4.1
    IL_0117:  add
    IL_0118:  stloc.2
    IL_0119:  ldloc.2
    IL_011a:  ldloc.1
    IL_011b:  ldlen
    IL_011c:  conv.i4
    IL_011d:  blt.s      IL_00c2

    IL_011f:  ldstr      "On 2024-03-09, Ann_Lee paid $1,250.50 to bob@examp"
    + "le.org;\nthe the end (a(b)c) AAbb"
    IL_0124:  ldc.i4.0
    IL_0125:  ldc.i4.s   14
    IL_0127:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                  int32)
    IL_012c:  ldloc.0
    IL_012d:  ldc.i4.1
    IL_012e:  ldelem.ref
    IL_012f:  ldstr      "${d}/$1/${y} $$ $9 ($&)"
    IL_0134:  call       string [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Replace(string,
                                                                                                              string,
                                                                                                              string)
    IL_0139:  call       void [System.Console]System.Console::WriteLine(string)
    IL_013e:  ldstr      "snake_case_name"
    IL_0143:  ldstr      "_([a-z])"
    IL_0148:  ldsfld     [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator Program/'<>c'::'<>9__0_0'
    IL_014d:  dup
    IL_014e:  brtrue.s   IL_0167

    IL_0150:  pop
    IL_0151:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0156:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_0'([System.Text.RegularExpressions]System.Text.RegularExpressions.Match)
    IL_015c:  newobj     instance void [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator::.ctor(object,
                                                                                                                            native int)
    IL_0161:  dup
    IL_0162:  stsfld     [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator Program/'<>c'::'<>9__0_0'
    IL_0167:  call       string [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Replace(string,
                                                                                                              string,
                                                                                                              [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchEvaluator)
    IL_016c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0171:  ldstr      "|"
    IL_0176:  ldstr      "1 + 22*3"
    IL_017b:  ldstr      "\\s*([+*])\\s*"
    IL_0180:  call       string[] [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Split(string,
                                                                                                              string)
    IL_0185:  call       string [System.Runtime]System.String::Join(string,
                                                                    string[])
    IL_018a:  ldstr      " "
    IL_018f:  ldstr      "a.b (c)"
    IL_0194:  call       string [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Escape(string)
    IL_0199:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_019e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01a3:  ldstr      "On 2024-03-09, Ann_Lee paid $1,250.50 to bob@examp"
    + "le.org;\nthe the end (a(b)c) AAbb"
    IL_01a8:  ldstr      "^ \\w+  # a word"
    IL_01ad:  ldc.i4.s   34
    IL_01af:  call       int32 [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Count(string,
                                                                                                           string,
                                                                                                           [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexOptions)
    IL_01b4:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01b9:  ldstr      "(\?<word>AA)(z)\?"
    IL_01be:  ldc.i4.s   9
    IL_01c0:  newobj     instance void [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::.ctor(string,
                                                                                                                   [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexOptions)
    IL_01c5:  ldstr      "On 2024-03-09, Ann_Lee paid $1,250.50 to bob@examp"
    + "le.org;\nthe the end (a(b)c) AAbb"
    IL_01ca:  call       instance [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Matches(string)
    IL_01cf:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Text.RegularExpressions]System.Text.RegularExpressions.MatchCollection::GetEnumerator()
    IL_01d4:  stloc.s    V_4
    .try
    {
      IL_01d6:  br         IL_0288

      IL_01db:  ldloc.s    V_4
      IL_01dd:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_01e2:  castclass  [System.Text.RegularExpressions]System.Text.RegularExpressions.Match
      IL_01e7:  stloc.s    V_5
      IL_01e9:  ldc.i4.3
      IL_01ea:  ldc.i4.4
      IL_01eb:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_01f0:  stloc.s    V_6
      IL_01f2:  ldloca.s   V_6
      IL_01f4:  ldloc.s    V_5
      IL_01f6:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_01fb:  ldstr      "word"
      IL_0200:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(string)
      IL_0205:  callvirt   instance int32 [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture::get_Index()
      IL_020a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_020f:  ldloca.s   V_6
      IL_0211:  ldstr      " "
      IL_0216:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_021b:  ldloca.s   V_6
      IL_021d:  ldloc.s    V_5
      IL_021f:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_0224:  ldc.i4.1
      IL_0225:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(int32)
      IL_022a:  callvirt   instance bool [System.Text.RegularExpressions]System.Text.RegularExpressions.Group::get_Success()
      IL_022f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0234:  ldloca.s   V_6
      IL_0236:  ldstr      " "
      IL_023b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0240:  ldloca.s   V_6
      IL_0242:  ldloc.s    V_5
      IL_0244:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::get_Groups()
      IL_0249:  ldstr      "none"
      IL_024e:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Group [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection::get_Item(string)
      IL_0253:  callvirt   instance bool [System.Text.RegularExpressions]System.Text.RegularExpressions.Group::get_Success()
      IL_0258:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_025d:  ldloca.s   V_6
      IL_025f:  ldstr      " "
      IL_0264:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0269:  ldloca.s   V_6
      IL_026b:  ldloc.s    V_5
      IL_026d:  callvirt   instance [System.Text.RegularExpressions]System.Text.RegularExpressions.Match [System.Text.RegularExpressions]System.Text.RegularExpressions.Match::NextMatch()
      IL_0272:  callvirt   instance bool [System.Text.RegularExpressions]System.Text.RegularExpressions.Group::get_Success()
      IL_0277:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_027c:  ldloca.s   V_6
      IL_027e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0283:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0288:  ldloc.s    V_4
      IL_028a:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_028f:  brtrue     IL_01db

      IL_0294:  leave.s    IL_02ab

    }  // end .try
    finally
    {
      IL_0296:  ldloc.s    V_4
      IL_0298:  isinst     [System.Runtime]System.IDisposable
      IL_029d:  stloc.s    V_7
      IL_029f:  ldloc.s    V_7
      IL_02a1:  brfalse.s  IL_02aa

      IL_02a3:  ldloc.s    V_7
      IL_02a5:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_02aa:  endfinally
    }  // end handler
    IL_02ab:  ldc.i4.5
    IL_02ac:  newarr     [System.Runtime]System.String
    IL_02b1:  dup
    IL_02b2:  ldc.i4.0
    IL_02b3:  ldstr      "(a"
    IL_02b8:  stelem.ref
    IL_02b9:  dup
    IL_02ba:  ldc.i4.1
    IL_02bb:  ldstr      "a)"
    IL_02c0:  stelem.ref
    IL_02c1:  dup
    IL_02c2:  ldc.i4.2
    IL_02c3:  ldstr      "[a"
    IL_02c8:  stelem.ref
    IL_02c9:  dup
    IL_02ca:  ldc.i4.3
    IL_02cb:  ldstr      "*a"
    IL_02d0:  stelem.ref
    IL_02d1:  dup
    IL_02d2:  ldc.i4.4
    IL_02d3:  ldstr      "\\q"
    IL_02d8:  stelem.ref
    IL_02d9:  stloc.1
    IL_02da:  ldc.i4.0
    IL_02db:  stloc.2
    IL_02dc:  br.s       IL_02fd

    IL_02de:  ldloc.1
    IL_02df:  ldloc.2
    IL_02e0:  ldelem.ref
    IL_02e1:  stloc.s    V_8
    .try
    {
      IL_02e3:  ldloc.s    V_8
      IL_02e5:  newobj     instance void [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::.ctor(string)
      IL_02ea:  pop
      IL_02eb:  leave.s    IL_02f9

    }  // end .try
    catch [System.Runtime]System.ArgumentException 
    {
      IL_02ed:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_02f2:  call       void [System.Console]System.Console::WriteLine(string)
      IL_02f7:  leave.s    IL_02f9

    }  // end handler
    IL_02f9:  ldloc.2
    IL_02fa:  ldc.i4.1
    IL_02fb:  add
    IL_02fc:  stloc.2
    IL_02fd:  ldloc.2
    IL_02fe:  ldloc.1
    IL_02ff:  ldlen
    IL_0300:  conv.i4
    IL_0301:  blt.s      IL_02de

    IL_0303:  ret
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
