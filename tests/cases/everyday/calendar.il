
// Metadata version: v4.0.30319
.assembly extern System.Runtime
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
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly calendar
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module calendar.exe
// MVID: {99A54A49-D8FE-4AB7-B15B-46F6683FEF0F}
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
    .field public static [System.Runtime]System.Func`3<[System.Runtime]System.TimeSpan,class Meeting,[System.Runtime]System.TimeSpan> '<>9__0_0'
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

    .method assembly hidebysig instance [System.Runtime]System.TimeSpan 
            '<<Main>$>b__0_0'([System.Runtime]System.TimeSpan sum,
                              class Meeting m) cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance [System.Runtime]System.TimeSpan Meeting::get_Length()
      IL_0007:  ldc.r8     20
      IL_0010:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::op_Multiply([System.Runtime]System.TimeSpan,
                                                                                                        float64)
      IL_0015:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::op_Addition([System.Runtime]System.TimeSpan,
                                                                                                        [System.Runtime]System.TimeSpan)
      IL_001a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       664 (0x298)
    .maxstack  8
    .locals init ([System.Runtime]System.DateTime V_0,
             class Meeting[] V_1,
             [System.Runtime]System.TimeSpan V_2,
             class Meeting[] V_3,
             int32 V_4,
             class Meeting V_5,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime> V_6,
             [System.Runtime]System.DateTime V_7,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             string[] V_10,
             string V_11,
             [System.Runtime]System.DateTime V_12,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             [System.Runtime]System.TimeSpan V_14)
    IL_0000:  ldstr      "31/01/2024 09:30"
    IL_0005:  ldstr      "dd/MM/yyyy HH:mm"
    IL_000a:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
    IL_000f:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                     string,
                                                                                                     [System.Runtime]System.IFormatProvider)
    IL_0014:  stloc.0
    IL_0015:  ldc.i4.2
    IL_0016:  newarr     Meeting
    IL_001b:  dup
    IL_001c:  ldc.i4.0
    IL_001d:  ldstr      "Standup"
    IL_0022:  ldloc.0
    IL_0023:  ldstr      "00:15:00"
    IL_0028:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::Parse(string)
    IL_002d:  ldc.i4.0
    IL_002e:  newobj     instance void Meeting::.ctor(string,
                                                      [System.Runtime]System.DateTime,
                                                      [System.Runtime]System.TimeSpan,
                                                      class Repeat)
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldstr      "Review"
    IL_003b:  ldloca.s   V_0
    IL_003d:  ldc.r8     5.25
    IL_0046:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddHours(float64)
    IL_004b:  ldc.i4.1
    IL_004c:  ldc.i4.s   30
    IL_004e:  ldc.i4.0
    IL_004f:  newobj     instance void [System.Runtime]System.TimeSpan::.ctor(int32,
                                                                              int32,
                                                                              int32)
    IL_0054:  ldc.i4.1
    IL_0055:  newobj     instance void Meeting::.ctor(string,
                                                      [System.Runtime]System.DateTime,
                                                      [System.Runtime]System.TimeSpan,
                                                      class Repeat)
    IL_005a:  stelem.ref
    IL_005b:  stloc.1
    IL_005c:  ldloc.1
    IL_005d:  stloc.3
    IL_005e:  ldc.i4.0
    IL_005f:  stloc.s    V_4
    IL_0061:  br         IL_0140

    IL_0066:  ldloc.3
    IL_0067:  ldloc.s    V_4
    IL_0069:  ldelem.ref
    IL_006a:  stloc.s    V_5
    IL_006c:  ldloc.s    V_5
    IL_006e:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.DateTime> Meeting::Occurrences()
    IL_0073:  ldc.i4.1
    IL_0074:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Skip<[System.Runtime]System.DateTime>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                  int32)
    IL_0079:  ldc.i4.3
    IL_007a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<[System.Runtime]System.DateTime>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                  int32)
    IL_007f:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.DateTime>::GetEnumerator()
    IL_0084:  stloc.s    V_6
    .try
    {
      IL_0086:  br         IL_0120

      IL_008b:  ldloc.s    V_6
      IL_008d:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime>::get_Current()
      IL_0092:  stloc.s    V_7
      IL_0094:  ldc.i4.s   16
      IL_0096:  ldc.i4.4
      IL_0097:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_009c:  stloc.s    V_8
      IL_009e:  ldloca.s   V_8
      IL_00a0:  ldloc.s    V_5
      IL_00a2:  callvirt   instance string Meeting::get_Title()
      IL_00a7:  ldc.i4.s   -8
      IL_00a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<string>(!!0,
                                                                                                                                                   int32)
      IL_00ae:  ldloca.s   V_8
      IL_00b0:  ldstr      " "
      IL_00b5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00ba:  ldloca.s   V_8
      IL_00bc:  ldloc.s    V_7
      IL_00be:  ldstr      "dddd, MMMM d 'at' h:mm tt"
      IL_00c3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.DateTime>(!!0,
                                                                                                                                                                            string)
      IL_00c8:  ldloca.s   V_8
      IL_00ca:  ldstr      " until "
      IL_00cf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00d4:  ldloca.s   V_8
      IL_00d6:  ldloc.s    V_7
      IL_00d8:  ldloc.s    V_5
      IL_00da:  callvirt   instance [System.Runtime]System.TimeSpan Meeting::get_Length()
      IL_00df:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::op_Addition([System.Runtime]System.DateTime,
                                                                                                        [System.Runtime]System.TimeSpan)
      IL_00e4:  call       [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::FromDateTime([System.Runtime]System.DateTime)
      IL_00e9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.TimeOnly>(!!0)
      IL_00ee:  ldloca.s   V_8
      IL_00f0:  ldstr      " (week "
      IL_00f5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00fa:  ldloca.s   V_8
      IL_00fc:  ldloc.s    V_7
      IL_00fe:  call       int32 [System.Runtime]System.Globalization.ISOWeek::GetWeekOfYear([System.Runtime]System.DateTime)
      IL_0103:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0108:  ldloca.s   V_8
      IL_010a:  ldstr      ")"
      IL_010f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0114:  ldloca.s   V_8
      IL_0116:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_011b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0120:  ldloc.s    V_6
      IL_0122:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0127:  brtrue     IL_008b

      IL_012c:  leave.s    IL_013a

    }  // end .try
    finally
    {
      IL_012e:  ldloc.s    V_6
      IL_0130:  brfalse.s  IL_0139

      IL_0132:  ldloc.s    V_6
      IL_0134:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0139:  endfinally
    }  // end handler
    IL_013a:  ldloc.s    V_4
    IL_013c:  ldc.i4.1
    IL_013d:  add
    IL_013e:  stloc.s    V_4
    IL_0140:  ldloc.s    V_4
    IL_0142:  ldloc.3
    IL_0143:  ldlen
    IL_0144:  conv.i4
    IL_0145:  blt        IL_0066

    IL_014a:  ldloc.1
    IL_014b:  ldsfld     [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::Zero
    IL_0150:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime]System.TimeSpan,class Meeting,[System.Runtime]System.TimeSpan> Program/'<>c'::'<>9__0_0'
    IL_0155:  dup
    IL_0156:  brtrue.s   IL_016f

    IL_0158:  pop
    IL_0159:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015e:  ldftn      instance [System.Runtime]System.TimeSpan Program/'<>c'::'<<Main>$>b__0_0'([System.Runtime]System.TimeSpan,
                                                                                                   class Meeting)
    IL_0164:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime]System.TimeSpan,class Meeting,[System.Runtime]System.TimeSpan>::.ctor(object,
                                                                                                                                                           native int)
    IL_0169:  dup
    IL_016a:  stsfld     [System.Runtime]System.Func`3<[System.Runtime]System.TimeSpan,class Meeting,[System.Runtime]System.TimeSpan> Program/'<>c'::'<>9__0_0'
    IL_016f:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<class Meeting,[System.Runtime]System.TimeSpan>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                           !!1,
                                                                                                                           [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_0174:  stloc.2
    IL_0175:  ldloca.s   V_9
    IL_0177:  ldc.i4.8
    IL_0178:  ldc.i4.3
    IL_0179:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_017e:  ldloca.s   V_9
    IL_0180:  ldloc.2
    IL_0181:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.TimeSpan>(!!0)
    IL_0186:  ldloca.s   V_9
    IL_0188:  ldstr      " = "
    IL_018d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0192:  ldloca.s   V_9
    IL_0194:  ldloca.s   V_2
    IL_0196:  call       instance float64 [System.Runtime]System.TimeSpan::get_TotalHours()
    IL_019b:  ldstr      "0.##"
    IL_01a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                  string)
    IL_01a5:  ldloca.s   V_9
    IL_01a7:  ldstr      " h = "
    IL_01ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b1:  ldloca.s   V_9
    IL_01b3:  ldloc.2
    IL_01b4:  ldstr      "d\\d\\ hh\\h"
    IL_01b9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.TimeSpan>(!!0,
                                                                                                                                                                          string)
    IL_01be:  ldloca.s   V_9
    IL_01c0:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_01c5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01ca:  ldc.i4.4
    IL_01cb:  newarr     [System.Runtime]System.String
    IL_01d0:  dup
    IL_01d1:  ldc.i4.0
    IL_01d2:  ldstr      "2024-02-29"
    IL_01d7:  stelem.ref
    IL_01d8:  dup
    IL_01d9:  ldc.i4.1
    IL_01da:  ldstr      "2023-02-29"
    IL_01df:  stelem.ref
    IL_01e0:  dup
    IL_01e1:  ldc.i4.2
    IL_01e2:  ldstr      "12/25/2024 5:30 PM"
    IL_01e7:  stelem.ref
    IL_01e8:  dup
    IL_01e9:  ldc.i4.3
    IL_01ea:  ldstr      "1 March 2024"
    IL_01ef:  stelem.ref
    IL_01f0:  stloc.s    V_10
    IL_01f2:  ldc.i4.0
    IL_01f3:  stloc.s    V_4
    IL_01f5:  br         IL_0284

    IL_01fa:  ldloc.s    V_10
    IL_01fc:  ldloc.s    V_4
    IL_01fe:  ldelem.ref
    IL_01ff:  stloc.s    V_11
    IL_0201:  ldloc.s    V_11
    IL_0203:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
    IL_0208:  ldloca.s   V_12
    IL_020a:  call       bool [System.Runtime]System.DateTime::TryParse(string,
                                                                        [System.Runtime]System.IFormatProvider,
                                                                        [System.Runtime]System.DateTime&)
    IL_020f:  brtrue.s   IL_021f

    IL_0211:  ldstr      "bad: "
    IL_0216:  ldloc.s    V_11
    IL_0218:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_021d:  br.s       IL_0279

    IL_021f:  ldloca.s   V_13
    IL_0221:  ldc.i4.s   10
    IL_0223:  ldc.i4.2
    IL_0224:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0229:  ldloca.s   V_13
    IL_022b:  ldloc.s    V_12
    IL_022d:  ldstr      "g"
    IL_0232:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.DateTime>(!!0,
                                                                                                                                                                          string)
    IL_0237:  ldloca.s   V_13
    IL_0239:  ldstr      ", in "
    IL_023e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0243:  ldloca.s   V_13
    IL_0245:  ldloca.s   V_12
    IL_0247:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Date()
    IL_024c:  ldloca.s   V_0
    IL_024e:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::get_Date()
    IL_0253:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.DateTime::op_Subtraction([System.Runtime]System.DateTime,
                                                                                                         [System.Runtime]System.DateTime)
    IL_0258:  stloc.s    V_14
    IL_025a:  ldloca.s   V_14
    IL_025c:  call       instance int32 [System.Runtime]System.TimeSpan::get_Days()
    IL_0261:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0266:  ldloca.s   V_13
    IL_0268:  ldstr      " days"
    IL_026d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0272:  ldloca.s   V_13
    IL_0274:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0279:  call       void [System.Console]System.Console::WriteLine(string)
    IL_027e:  ldloc.s    V_4
    IL_0280:  ldc.i4.1
    IL_0281:  add
    IL_0282:  stloc.s    V_4
    IL_0284:  ldloc.s    V_4
    IL_0286:  ldloc.s    V_10
    IL_0288:  ldlen
    IL_0289:  conv.i4
    IL_028a:  blt        IL_01fa

    IL_028f:  ldloc.1
    IL_0290:  ldc.i4.1
    IL_0291:  ldelem.ref
    IL_0292:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0297:  ret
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

.class private auto ansi sealed Repeat
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Repeat Weekdays = int32(0x00000000)
  .field public static literal class Repeat Monthly = int32(0x00000001)
} // end of class Repeat

.class private auto ansi sealed beforefieldinit Meeting
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Meeting>
{
  .class auto ansi sealed nested private beforefieldinit '<Occurrences>d__19'
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.DateTime>,
                    [System.Runtime]System.Collections.IEnumerable,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime>,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.IDisposable
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private [System.Runtime]System.DateTime '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .field public class Meeting '<>4__this'
    .field private int32 '<n>5__2'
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
      IL_0008:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<Occurrences>d__19'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.IDisposable::Dispose
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   -2
      IL_0003:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_0008:  ret
    } // end of method '<Occurrences>d__19'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      // Code size       187 (0xbb)
      .maxstack  3
      .locals init (int32 V_0,
               class Meeting V_1,
               [System.Runtime]System.DateTime V_2,
               [System.Runtime]System.DateTime V_3,
               [System.Runtime]System.DayOfWeek V_4,
               int32 V_5)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldarg.0
      IL_0008:  ldfld      class Meeting Meeting/'<Occurrences>d__19'::'<>4__this'
      IL_000d:  stloc.1
      IL_000e:  ldloc.0
      IL_000f:  switch     ( 
                            IL_0022,
                            IL_005c,
                            IL_009d)
      IL_0020:  ldc.i4.0
      IL_0021:  ret

      IL_0022:  ldarg.0
      IL_0023:  ldc.i4.m1
      IL_0024:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_0029:  ldarg.0
      IL_002a:  ldc.i4.0
      IL_002b:  stfld      int32 Meeting/'<Occurrences>d__19'::'<n>5__2'
      IL_0030:  ldloc.1
      IL_0031:  call       instance class Repeat Meeting::get_Repeat()
      IL_0036:  ldc.i4.1
      IL_0037:  bne.un.s   IL_0065

      IL_0039:  ldarg.0
      IL_003a:  ldloc.1
      IL_003b:  call       instance [System.Runtime]System.DateTime Meeting::get_First()
      IL_0040:  stloc.2
      IL_0041:  ldloca.s   V_2
      IL_0043:  ldarg.0
      IL_0044:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<n>5__2'
      IL_0049:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddMonths(int32)
      IL_004e:  stfld      [System.Runtime]System.DateTime Meeting/'<Occurrences>d__19'::'<>2__current'
      IL_0053:  ldarg.0
      IL_0054:  ldc.i4.1
      IL_0055:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_005a:  ldc.i4.1
      IL_005b:  ret

      IL_005c:  ldarg.0
      IL_005d:  ldc.i4.m1
      IL_005e:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_0063:  br.s       IL_00a4

      IL_0065:  ldloc.1
      IL_0066:  call       instance [System.Runtime]System.DateTime Meeting::get_First()
      IL_006b:  stloc.2
      IL_006c:  ldloca.s   V_2
      IL_006e:  ldarg.0
      IL_006f:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<n>5__2'
      IL_0074:  conv.r8
      IL_0075:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddDays(float64)
      IL_007a:  stloc.3
      IL_007b:  ldloca.s   V_3
      IL_007d:  call       instance [System.Runtime]System.DayOfWeek [System.Runtime]System.DateTime::get_DayOfWeek()
      IL_0082:  stloc.s    V_4
      IL_0084:  ldloc.s    V_4
      IL_0086:  ldc.i4.6
      IL_0087:  beq.s      IL_00a4

      IL_0089:  ldloc.s    V_4
      IL_008b:  brfalse.s  IL_00a4

      IL_008d:  ldarg.0
      IL_008e:  ldloc.3
      IL_008f:  stfld      [System.Runtime]System.DateTime Meeting/'<Occurrences>d__19'::'<>2__current'
      IL_0094:  ldarg.0
      IL_0095:  ldc.i4.2
      IL_0096:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_009b:  ldc.i4.1
      IL_009c:  ret

      IL_009d:  ldarg.0
      IL_009e:  ldc.i4.m1
      IL_009f:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_00a4:  ldarg.0
      IL_00a5:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<n>5__2'
      IL_00aa:  stloc.s    V_5
      IL_00ac:  ldarg.0
      IL_00ad:  ldloc.s    V_5
      IL_00af:  ldc.i4.1
      IL_00b0:  add
      IL_00b1:  stfld      int32 Meeting/'<Occurrences>d__19'::'<n>5__2'
      IL_00b6:  br         IL_0030
    } // end of method '<Occurrences>d__19'::MoveNext

    .method private hidebysig newslot specialname virtual final 
            instance [System.Runtime]System.DateTime 
            'System.Collections.Generic.IEnumerator<System.DateTime>.get_Current'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.DateTime Meeting/'<Occurrences>d__19'::'<>2__current'
      IL_0006:  ret
    } // end of method '<Occurrences>d__19'::'System.Collections.Generic.IEnumerator<System.DateTime>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<Occurrences>d__19'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.DateTime Meeting/'<Occurrences>d__19'::'<>2__current'
      IL_0006:  box        [System.Runtime]System.DateTime
      IL_000b:  ret
    } // end of method '<Occurrences>d__19'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime> 
            'System.Collections.Generic.IEnumerable<System.DateTime>.GetEnumerator'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.DateTime>::GetEnumerator()
      // Code size       55 (0x37)
      .maxstack  2
      .locals init (class Meeting/'<Occurrences>d__19' V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Meeting/'<Occurrences>d__19'::'<>l__initialThreadId'
      IL_0010:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 Meeting/'<Occurrences>d__19'::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0035

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void Meeting/'<Occurrences>d__19'::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      class Meeting Meeting/'<Occurrences>d__19'::'<>4__this'
      IL_0030:  stfld      class Meeting Meeting/'<Occurrences>d__19'::'<>4__this'
      IL_0035:  ldloc.0
      IL_0036:  ret
    } // end of method '<Occurrences>d__19'::'System.Collections.Generic.IEnumerable<System.DateTime>.GetEnumerator'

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
      IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.DateTime> Meeting/'<Occurrences>d__19'::'System.Collections.Generic.IEnumerable<System.DateTime>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<Occurrences>d__19'::System.Collections.IEnumerable.GetEnumerator

    .property instance [System.Runtime]System.DateTime
            'System.Collections.Generic.IEnumerator<System.DateTime>.Current'()
    {
      .get instance [System.Runtime]System.DateTime Meeting/'<Occurrences>d__19'::'System.Collections.Generic.IEnumerator<System.DateTime>.get_Current'()
    } // end of property '<Occurrences>d__19'::'System.Collections.Generic.IEnumerator<System.DateTime>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Meeting/'<Occurrences>d__19'::System.Collections.IEnumerator.get_Current()
    } // end of property '<Occurrences>d__19'::System.Collections.IEnumerator.Current
  } // end of class '<Occurrences>d__19'

  .field private initonly string '<Title>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly [System.Runtime]System.DateTime '<First>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly [System.Runtime]System.TimeSpan '<Length>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly class Repeat '<Repeat>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(string Title,
                               [System.Runtime]System.DateTime First,
                               [System.Runtime]System.TimeSpan Length,
                               class Repeat Repeat) cil managed
  {
    // Code size       36 (0x24)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Meeting::'<Title>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  ldarg.3
    IL_0010:  stfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_0015:  ldarg.0
    IL_0016:  ldarg.s    Repeat
    IL_0018:  stfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_001d:  ldarg.0
    IL_001e:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0023:  ret
  } // end of method Meeting::.ctor

  .method private hidebysig specialname instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldtoken    Meeting
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Meeting::get_EqualityContract

  .method public hidebysig specialname instance string 
          get_Title() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Meeting::'<Title>k__BackingField'
    IL_0006:  ret
  } // end of method Meeting::get_Title

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Title(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Meeting::'<Title>k__BackingField'
    IL_0007:  ret
  } // end of method Meeting::set_Title

  .method public hidebysig specialname instance [System.Runtime]System.DateTime 
          get_First() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_0006:  ret
  } // end of method Meeting::get_First

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_First([System.Runtime]System.DateTime 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_0007:  ret
  } // end of method Meeting::set_First

  .method public hidebysig specialname instance [System.Runtime]System.TimeSpan 
          get_Length() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_0006:  ret
  } // end of method Meeting::get_Length

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Length([System.Runtime]System.TimeSpan 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_0007:  ret
  } // end of method Meeting::set_Length

  .method public hidebysig specialname instance class Repeat 
          get_Repeat() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0006:  ret
  } // end of method Meeting::get_Repeat

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Repeat(class Repeat 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0007:  ret
  } // end of method Meeting::set_Repeat

  .method public hidebysig instance [System.Runtime]System.Collections.Generic.IEnumerable`1<[System.Runtime]System.DateTime> 
          Occurrences() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 1A 4D 65 65 74 69 6E 67 2B 3C 4F 63 63 75   // ...Meeting+<Occu
                                                                                                                                                72 72 65 6E 63 65 73 3E 64 5F 5F 31 39 00 00 )    // rrences>d__19..
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void Meeting/'<Occurrences>d__19'::.ctor(int32)
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  stfld      class Meeting Meeting/'<Occurrences>d__19'::'<>4__this'
    IL_000e:  ret
  } // end of method Meeting::Occurrences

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
    IL_0007:  ldstr      "Meeting"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  call       instance bool Meeting::PrintMembers([System.Runtime]System.Text.StringBuilder)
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
  } // end of method Meeting::ToString

  .method private hidebysig instance bool 
          PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       149 (0x95)
    .maxstack  2
    .locals init ([System.Runtime]System.DateTime V_0,
             [System.Runtime]System.TimeSpan V_1,
             class Repeat V_2)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Title = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance string Meeting::get_Title()
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_001d:  pop
    IL_001e:  ldarg.1
    IL_001f:  ldstr      ", First = "
    IL_0024:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0029:  pop
    IL_002a:  ldarg.1
    IL_002b:  ldarg.0
    IL_002c:  call       instance [System.Runtime]System.DateTime Meeting::get_First()
    IL_0031:  stloc.0
    IL_0032:  ldloca.s   V_0
    IL_0034:  constrained. [System.Runtime]System.DateTime
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0044:  pop
    IL_0045:  ldarg.1
    IL_0046:  ldstr      ", Length = "
    IL_004b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0050:  pop
    IL_0051:  ldarg.1
    IL_0052:  ldarg.0
    IL_0053:  call       instance [System.Runtime]System.TimeSpan Meeting::get_Length()
    IL_0058:  stloc.1
    IL_0059:  ldloca.s   V_1
    IL_005b:  constrained. [System.Runtime]System.TimeSpan
    IL_0061:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0066:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_006b:  pop
    IL_006c:  ldarg.1
    IL_006d:  ldstr      ", Repeat = "
    IL_0072:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0077:  pop
    IL_0078:  ldarg.1
    IL_0079:  ldarg.0
    IL_007a:  call       instance class Repeat Meeting::get_Repeat()
    IL_007f:  stloc.2
    IL_0080:  ldloca.s   V_2
    IL_0082:  constrained. Repeat
    IL_0088:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_008d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0092:  pop
    IL_0093:  ldc.i4.1
    IL_0094:  ret
  } // end of method Meeting::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Meeting left,
                              class Meeting right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Meeting::op_Equality(class Meeting,
                                                   class Meeting)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Meeting::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Meeting left,
                            class Meeting right) cil managed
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
    IL_0009:  callvirt   instance bool Meeting::Equals(class Meeting)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
  } // end of method Meeting::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       109 (0x6d)
    .maxstack  3
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  call       instance [System.Runtime]System.Type Meeting::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      string Meeting::'<Title>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_004f:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ldc.i4     0xa5555529
    IL_005a:  mul
    IL_005b:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Repeat>::get_Default()
    IL_0060:  ldarg.0
    IL_0061:  ldfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0066:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<class Repeat>::GetHashCode(!0)
    IL_006b:  add
    IL_006c:  ret
  } // end of method Meeting::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Meeting
    IL_0007:  call       instance bool Meeting::Equals(class Meeting)
    IL_000c:  ret
  } // end of method Meeting::Equals

  .method public hidebysig newslot virtual final 
          instance bool  Equals(class Meeting other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       125 (0x7d)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_007b

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_0079

    IL_0007:  ldarg.0
    IL_0008:  call       instance [System.Runtime]System.Type Meeting::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Meeting::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_0079

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      string Meeting::'<Title>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      string Meeting::'<Title>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0030:  brfalse.s  IL_0079

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.DateTime>::Equals(!0,
                                                                                                                                                  !0)
    IL_0048:  brfalse.s  IL_0079

    IL_004a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::get_Default()
    IL_004f:  ldarg.0
    IL_0050:  ldfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_0055:  ldarg.1
    IL_0056:  ldfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_005b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.TimeSpan>::Equals(!0,
                                                                                                                                                  !0)
    IL_0060:  brfalse.s  IL_0079

    IL_0062:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<class Repeat>::get_Default()
    IL_0067:  ldarg.0
    IL_0068:  ldfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_006d:  ldarg.1
    IL_006e:  ldfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0073:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<class Repeat>::Equals(!0,
                                                                                                                               !0)
    IL_0078:  ret

    IL_0079:  ldc.i4.0
    IL_007a:  ret

    IL_007b:  ldc.i4.1
    IL_007c:  ret
  } // end of method Meeting::Equals

  .method public hidebysig instance class Meeting 
          '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Meeting::.ctor(class Meeting)
    IL_0006:  ret
  } // end of method Meeting::'<Clone>$'

  .method private hidebysig specialname rtspecialname 
          instance void  .ctor(class Meeting original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    // Code size       55 (0x37)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      string Meeting::'<Title>k__BackingField'
    IL_000d:  stfld      string Meeting::'<Title>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_0019:  stfld      [System.Runtime]System.DateTime Meeting::'<First>k__BackingField'
    IL_001e:  ldarg.0
    IL_001f:  ldarg.1
    IL_0020:  ldfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_0025:  stfld      [System.Runtime]System.TimeSpan Meeting::'<Length>k__BackingField'
    IL_002a:  ldarg.0
    IL_002b:  ldarg.1
    IL_002c:  ldfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0031:  stfld      class Repeat Meeting::'<Repeat>k__BackingField'
    IL_0036:  ret
  } // end of method Meeting::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] string& Title,
                      [out] [System.Runtime]System.DateTime& First,
                      [out] [System.Runtime]System.TimeSpan& Length,
                      [out] class Repeat& Repeat) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       42 (0x2a)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance string Meeting::get_Title()
    IL_0007:  stind.ref
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance [System.Runtime]System.DateTime Meeting::get_First()
    IL_000f:  stobj      [System.Runtime]System.DateTime
    IL_0014:  ldarg.3
    IL_0015:  ldarg.0
    IL_0016:  call       instance [System.Runtime]System.TimeSpan Meeting::get_Length()
    IL_001b:  stobj      [System.Runtime]System.TimeSpan
    IL_0020:  ldarg.s    Repeat
    IL_0022:  ldarg.0
    IL_0023:  call       instance class Repeat Meeting::get_Repeat()
    IL_0028:  stind.i4
    IL_0029:  ret
  } // end of method Meeting::Deconstruct

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Meeting::get_EqualityContract()
  } // end of property Meeting::EqualityContract
  .property instance string Title()
  {
    .get instance string Meeting::get_Title()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Meeting::set_Title(string)
  } // end of property Meeting::Title
  .property instance [System.Runtime]System.DateTime
          First()
  {
    .get instance [System.Runtime]System.DateTime Meeting::get_First()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Meeting::set_First([System.Runtime]System.DateTime)
  } // end of property Meeting::First
  .property instance [System.Runtime]System.TimeSpan
          Length()
  {
    .get instance [System.Runtime]System.TimeSpan Meeting::get_Length()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Meeting::set_Length([System.Runtime]System.TimeSpan)
  } // end of property Meeting::Length
  .property instance class Repeat Repeat()
  {
    .get instance class Repeat Meeting::get_Repeat()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Meeting::set_Repeat(class Repeat)
  } // end of property Meeting::Repeat
} // end of class Meeting


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
