
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.ObjectModel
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
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly thermostat
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module thermostat.exe
// MVID: {348F2F8F-7DA0-497D-BC7F-508547EDA0A5}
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
    .field public static [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler '<>9__0_0'
    .field public static [System.Runtime]System.EventHandler`1<class AlarmEventArgs> '<>9__0_1'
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

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_0'(object sender,
                              [System.ObjectModel]System.ComponentModel.PropertyChangedEventArgs e) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       39 (0x27)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  castclass  Thermostat
      IL_0006:  callvirt   instance string Thermostat::get_Room()
      IL_000b:  ldstr      "."
      IL_0010:  ldarg.2
      IL_0011:  callvirt   instance string [System.ObjectModel]System.ComponentModel.PropertyChangedEventArgs::get_PropertyName()
      IL_0016:  ldstr      " changed"
      IL_001b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0020:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0025:  nop
      IL_0026:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_1'(object _,
                              class AlarmEventArgs e) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       115 (0x73)
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.s   13
      IL_0004:  ldc.i4.3
      IL_0005:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldstr      "alarm "
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0016:  nop
      IL_0017:  ldloca.s   V_0
      IL_0019:  ldarg.2
      IL_001a:  callvirt   instance class State AlarmEventArgs::get_State()
      IL_001f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class State>(!!0)
      IL_0024:  nop
      IL_0025:  ldloca.s   V_0
      IL_0027:  ldstr      " ("
      IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0031:  nop
      IL_0032:  ldloca.s   V_0
      IL_0034:  ldarg.2
      IL_0035:  callvirt   instance class State AlarmEventArgs::get_State()
      IL_003a:  ldstr      "D"
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<class State>(!!0,
                                                                                                                                                        string)
      IL_0044:  nop
      IL_0045:  ldloca.s   V_0
      IL_0047:  ldstr      ") at "
      IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0051:  nop
      IL_0052:  ldloca.s   V_0
      IL_0054:  ldarg.2
      IL_0055:  callvirt   instance float64 AlarmEventArgs::get_Reading()
      IL_005a:  ldstr      "+0.0;-0.0"
      IL_005f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                                    string)
      IL_0064:  nop
      IL_0065:  ldloca.s   V_0
      IL_0067:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_006c:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0071:  nop
      IL_0072:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

  } // end of class '<>c'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       479 (0x1df)
    .maxstack  4
    .locals init (class Thermostat V_0,
             [System.Runtime]System.IDisposable V_1,
             [System.Runtime]System.Nullable`1<float64> V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             float64 V_4,
             [System.Runtime]System.Nullable`1<float64> V_5,
             bool V_6,
             [System.Runtime]System.InvalidOperationException V_7)
    IL_0000:  newobj     instance void Thermostat::.ctor()
    IL_0005:  dup
    IL_0006:  ldstr      "hall"
    IL_000b:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Thermostat::set_Room(string)
    IL_0010:  nop
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldsfld     [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Program/'<>c'::'<>9__0_0'
    IL_0018:  dup
    IL_0019:  brtrue.s   IL_0032

    IL_001b:  pop
    IL_001c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0021:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_0'(object,
                                                                        [System.ObjectModel]System.ComponentModel.PropertyChangedEventArgs)
    IL_0027:  newobj     instance void [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler::.ctor(object,
                                                                                                                    native int)
    IL_002c:  dup
    IL_002d:  stsfld     [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Program/'<>c'::'<>9__0_0'
    IL_0032:  callvirt   instance void Thermostat::add_PropertyChanged([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler)
    IL_0037:  nop
    IL_0038:  ldloc.0
    IL_0039:  ldsfld     [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Program/'<>c'::'<>9__0_1'
    IL_003e:  dup
    IL_003f:  brtrue.s   IL_0058

    IL_0041:  pop
    IL_0042:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0047:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_1'(object,
                                                                        class AlarmEventArgs)
    IL_004d:  newobj     instance void [System.Runtime]System.EventHandler`1<class AlarmEventArgs>::.ctor(object,
                                                                                                          native int)
    IL_0052:  dup
    IL_0053:  stsfld     [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Program/'<>c'::'<>9__0_1'
    IL_0058:  callvirt   instance [System.Runtime]System.IDisposable Thermostat::OnAlarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs>)
    IL_005d:  stloc.1
    .try
    {
      IL_005e:  nop
      IL_005f:  ldloc.0
      IL_0060:  ldc.r8     21.5
      IL_0069:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
      IL_006e:  callvirt   instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
      IL_0073:  nop
      IL_0074:  ldloc.0
      IL_0075:  ldc.r8     21.5
      IL_007e:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
      IL_0083:  callvirt   instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
      IL_0088:  nop
      IL_0089:  ldloc.0
      IL_008a:  ldc.i4.s   -4
      IL_008c:  conv.r8
      IL_008d:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
      IL_0092:  callvirt   instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
      IL_0097:  nop
      IL_0098:  nop
      IL_0099:  leave.s    IL_00a6

    }  // end .try
    finally
    {
      IL_009b:  ldloc.1
      IL_009c:  brfalse.s  IL_00a5

      IL_009e:  ldloc.1
      IL_009f:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_00a4:  nop
      IL_00a5:  endfinally
    }  // end handler
    IL_00a6:  ldloc.0
    IL_00a7:  ldc.i4.s   40
    IL_00a9:  conv.r8
    IL_00aa:  newobj     instance void [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_00af:  callvirt   instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
    IL_00b4:  nop
    IL_00b5:  ldloc.0
    IL_00b6:  ldloca.s   V_2
    IL_00b8:  initobj    [System.Runtime]System.Nullable`1<float64>
    IL_00be:  ldloc.2
    IL_00bf:  callvirt   instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
    IL_00c4:  nop
    IL_00c5:  ldloca.s   V_3
    IL_00c7:  ldc.i4.2
    IL_00c8:  ldc.i4.3
    IL_00c9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00ce:  ldloca.s   V_3
    IL_00d0:  ldloc.0
    IL_00d1:  callvirt   instance [System.Runtime]System.Nullable`1<float64> Thermostat::get_Reading()
    IL_00d6:  stloc.2
    IL_00d7:  ldloca.s   V_2
    IL_00d9:  dup
    IL_00da:  call       instance bool [System.Runtime]System.Nullable`1<float64>::get_HasValue()
    IL_00df:  brtrue.s   IL_00e5

    IL_00e1:  pop
    IL_00e2:  ldnull
    IL_00e3:  br.s       IL_00f3

    IL_00e5:  call       instance !0 [System.Runtime]System.Nullable`1<float64>::GetValueOrDefault()
    IL_00ea:  stloc.s    V_4
    IL_00ec:  ldloca.s   V_4
    IL_00ee:  call       instance string [System.Runtime]System.Double::ToString()
    IL_00f3:  dup
    IL_00f4:  brtrue.s   IL_00fc

    IL_00f6:  pop
    IL_00f7:  ldstr      "none"
    IL_00fc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0101:  nop
    IL_0102:  ldloca.s   V_3
    IL_0104:  ldstr      " "
    IL_0109:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_010e:  nop
    IL_010f:  ldloca.s   V_3
    IL_0111:  ldloc.0
    IL_0112:  callvirt   instance [System.Runtime]System.Nullable`1<float64> Thermostat::get_Reading()
    IL_0117:  stloc.2
    IL_0118:  ldc.i4.3
    IL_0119:  conv.r8
    IL_011a:  stloc.s    V_4
    IL_011c:  ldloca.s   V_2
    IL_011e:  call       instance !0 [System.Runtime]System.Nullable`1<float64>::GetValueOrDefault()
    IL_0123:  ldloc.s    V_4
    IL_0125:  cgt
    IL_0127:  ldloca.s   V_2
    IL_0129:  call       instance bool [System.Runtime]System.Nullable`1<float64>::get_HasValue()
    IL_012e:  and
    IL_012f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0134:  nop
    IL_0135:  ldloca.s   V_3
    IL_0137:  ldstr      " "
    IL_013c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0141:  nop
    IL_0142:  ldloca.s   V_3
    IL_0144:  ldloc.0
    IL_0145:  callvirt   instance [System.Runtime]System.Nullable`1<float64> Thermostat::get_Reading()
    IL_014a:  stloc.s    V_5
    IL_014c:  ldloca.s   V_5
    IL_014e:  ldc.r8     7
    IL_0157:  call       instance !0 [System.Runtime]System.Nullable`1<float64>::GetValueOrDefault(!0)
    IL_015c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float64>(!!0)
    IL_0161:  nop
    IL_0162:  ldloca.s   V_3
    IL_0164:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0169:  call       void [System.Console]System.Console::WriteLine(string)
    IL_016e:  nop
    IL_016f:  ldstr      "/"
    IL_0174:  call       !!0[] [System.Runtime]System.Enum::GetValues<class State>()
    IL_0179:  call       string [System.Runtime]System.String::Join<class State>(string,
                                                                                 [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_017e:  ldstr      " "
    IL_0183:  ldstr      "heating, FROST"
    IL_0188:  ldc.i4.1
    IL_0189:  call       !!0 [System.Runtime]System.Enum::Parse<class State>(string,
                                                                             bool)
    IL_018e:  box        State
    IL_0193:  ldc.i4.4
    IL_0194:  box        State
    IL_0199:  call       instance bool [System.Runtime]System.Enum::HasFlag([System.Runtime]System.Enum)
    IL_019e:  stloc.s    V_6
    IL_01a0:  ldloca.s   V_6
    IL_01a2:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_01a7:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_01ac:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01b1:  nop
    .try
    {
      IL_01b2:  nop
      IL_01b3:  ldloc.0
      IL_01b4:  callvirt   instance [System.Runtime]System.Nullable`1<float64> Thermostat::get_Reading()
      IL_01b9:  stloc.s    V_5
      IL_01bb:  ldloca.s   V_5
      IL_01bd:  call       instance !0 [System.Runtime]System.Nullable`1<float64>::get_Value()
      IL_01c2:  call       void [System.Console]System.Console::WriteLine(float64)
      IL_01c7:  nop
      IL_01c8:  nop
      IL_01c9:  leave.s    IL_01de

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_01cb:  stloc.s    V_7
      IL_01cd:  nop
      IL_01ce:  ldloc.s    V_7
      IL_01d0:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_01d5:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01da:  nop
      IL_01db:  nop
      IL_01dc:  leave.s    IL_01de

    }  // end handler
    IL_01de:  ret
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

} // end of class Program

.class private auto ansi sealed State
       extends [System.Runtime]System.Enum
{
  .custom instance void [System.Runtime]System.FlagsAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public specialname rtspecialname int32 value__
  .field public static literal class State Idle = int32(0x00000000)
  .field public static literal class State Heating = int32(0x00000001)
  .field public static literal class State Cooling = int32(0x00000002)
  .field public static literal class State Frost = int32(0x00000004)
} // end of class State

.class private auto ansi sealed beforefieldinit AlarmEventArgs
       extends [System.Runtime]System.EventArgs
{
  .field private class State '<state>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private float64 '<reading>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(class State state,
                               float64 reading) cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class State AlarmEventArgs::'<state>P'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      float64 AlarmEventArgs::'<reading>P'
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.EventArgs::.ctor()
    IL_0014:  nop
    IL_0015:  ret
  } // end of method AlarmEventArgs::.ctor

  .method public hidebysig specialname instance class State 
          get_State() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class State AlarmEventArgs::'<state>P'
    IL_0006:  ret
  } // end of method AlarmEventArgs::get_State

  .method public hidebysig specialname instance float64 
          get_Reading() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      float64 AlarmEventArgs::'<reading>P'
    IL_0006:  ret
  } // end of method AlarmEventArgs::get_Reading

  .property instance class State State()
  {
    .get instance class State AlarmEventArgs::get_State()
  } // end of property AlarmEventArgs::State
  .property instance float64 Reading()
  {
    .get instance float64 AlarmEventArgs::get_Reading()
  } // end of property AlarmEventArgs::Reading
} // end of class AlarmEventArgs

.class private auto ansi sealed beforefieldinit Thermostat
       extends [System.Runtime]System.Object
       implements [System.ObjectModel]System.ComponentModel.INotifyPropertyChanged
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RequiredMemberAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi sealed nested private beforefieldinit Subscription
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.IDisposable
  {
    .field private [System.Runtime]System.Action '<end>P'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor([System.Runtime]System.Action end) cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.1
      IL_0002:  stfld      [System.Runtime]System.Action Thermostat/Subscription::'<end>P'
      IL_0007:  ldarg.0
      IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_000d:  nop
      IL_000e:  ret
    } // end of method Subscription::.ctor

    .method public hidebysig newslot virtual final 
            instance void  Dispose() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Thermostat/Subscription::'<end>P'
      IL_0006:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000b:  nop
      IL_000c:  ret
    } // end of method Subscription::Dispose

  } // end of class Subscription

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass15_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Thermostat '<>4__this'
    .field public [System.Runtime]System.EventHandler`1<class AlarmEventArgs> 'handler'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass15_0'::.ctor

    .method assembly hidebysig instance void 
            '<OnAlarm>b__0'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Thermostat Thermostat/'<>c__DisplayClass15_0'::'<>4__this'
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat/'<>c__DisplayClass15_0'::'handler'
      IL_000c:  call       instance void Thermostat::remove_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs>)
      IL_0011:  nop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass15_0'::'<OnAlarm>b__0'

  } // end of class '<>c__DisplayClass15_0'

  .field private [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler PropertyChanged
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Alarm
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 02 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly string '<Room>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private [System.Runtime]System.Nullable`1<float64> '<Reading>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .method public hidebysig newslot specialname virtual final 
          instance void  add_PropertyChanged([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_0,
             [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_1,
             [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Thermostat::PropertyChanged
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Thermostat::PropertyChanged
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler>(!!0&,
                                                                                                                                                                    !!0,
                                                                                                                                                                    !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Thermostat::add_PropertyChanged

  .method public hidebysig newslot specialname virtual final 
          instance void  remove_PropertyChanged([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_0,
             [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_1,
             [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Thermostat::PropertyChanged
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Thermostat::PropertyChanged
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler>(!!0&,
                                                                                                                                                                    !!0,
                                                                                                                                                                    !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Thermostat::remove_PropertyChanged

  .method private hidebysig specialname instance void 
          add_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs> 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 02 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_0,
             [System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_1,
             [System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat::Alarm
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.EventHandler`1<class AlarmEventArgs>
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat::Alarm
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.Runtime]System.EventHandler`1<class AlarmEventArgs>>(!!0&,
                                                                                                                                                          !!0,
                                                                                                                                                          !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Thermostat::add_Alarm

  .method private hidebysig specialname instance void 
          remove_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs> 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 02 00 00 00 ) 
    // Code size       41 (0x29)
    .maxstack  3
    .locals init ([System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_0,
             [System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_1,
             [System.Runtime]System.EventHandler`1<class AlarmEventArgs> V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat::Alarm
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.EventHandler`1<class AlarmEventArgs>
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat::Alarm
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<[System.Runtime]System.EventHandler`1<class AlarmEventArgs>>(!!0&,
                                                                                                                                                          !!0,
                                                                                                                                                          !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007

    IL_0028:  ret
  } // end of method Thermostat::remove_Alarm

  .method public hidebysig specialname instance string 
          get_Room() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Thermostat::'<Room>k__BackingField'
    IL_0006:  ret
  } // end of method Thermostat::get_Room

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Room(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Thermostat::'<Room>k__BackingField'
    IL_0007:  ret
  } // end of method Thermostat::set_Room

  .method public hidebysig specialname instance [System.Runtime]System.Nullable`1<float64> 
          get_Reading() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.Nullable`1<float64> Thermostat::'<Reading>k__BackingField'
    IL_0006:  ret
  } // end of method Thermostat::get_Reading

  .method public hidebysig specialname instance void 
          set_Reading([System.Runtime]System.Nullable`1<float64> 'value') cil managed
  {
    // Code size       128 (0x80)
    .maxstack  4
    .locals init (float64 V_0,
             bool V_1,
             bool V_2,
             bool V_3,
             bool V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldarg.0
    IL_0003:  ldflda     [System.Runtime]System.Nullable`1<float64> Thermostat::'<Reading>k__BackingField'
    IL_0008:  ldarg.1
    IL_0009:  ldstr      "Reading"
    IL_000e:  call       instance bool Thermostat::Set<[System.Runtime]System.Nullable`1<float64>>(!!0&,
                                                                                                   !!0,
                                                                                                   string)
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  stloc.2
    IL_0016:  ldloc.2
    IL_0017:  brfalse.s  IL_0051

    IL_0019:  ldarga.s   'value'
    IL_001b:  call       instance bool [System.Runtime]System.Nullable`1<float64>::get_HasValue()
    IL_0020:  brfalse.s  IL_004b

    IL_0022:  ldarga.s   'value'
    IL_0024:  call       instance !0 [System.Runtime]System.Nullable`1<float64>::GetValueOrDefault()
    IL_0029:  stloc.0
    IL_002a:  ldloc.0
    IL_002b:  ldc.r8     0.0
    IL_0034:  blt.s      IL_0044

    IL_0036:  ldloc.0
    IL_0037:  ldc.r8     35
    IL_0040:  bgt.s      IL_0044

    IL_0042:  br.s       IL_004b

    IL_0044:  br.s       IL_0046

    IL_0046:  ldc.i4.1
    IL_0047:  stloc.s    V_4
    IL_0049:  br.s       IL_004e

    IL_004b:  ldc.i4.0
    IL_004c:  stloc.s    V_4
    IL_004e:  ldloc.s    V_4
    IL_0050:  stloc.2
    IL_0051:  ldloc.2
    IL_0052:  stloc.3
    IL_0053:  ldloc.3
    IL_0054:  brfalse.s  IL_007f

    IL_0056:  ldarg.0
    IL_0057:  ldfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat::Alarm
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0062

    IL_005f:  pop
    IL_0060:  br.s       IL_007f

    IL_0062:  ldarg.0
    IL_0063:  ldloc.0
    IL_0064:  ldc.r8     0.0
    IL_006d:  blt.s      IL_0072

    IL_006f:  ldc.i4.2
    IL_0070:  br.s       IL_0073

    IL_0072:  ldc.i4.5
    IL_0073:  ldloc.0
    IL_0074:  newobj     instance void AlarmEventArgs::.ctor(class State,
                                                             float64)
    IL_0079:  callvirt   instance void [System.Runtime]System.EventHandler`1<class AlarmEventArgs>::Invoke(object,
                                                                                                           !0)
    IL_007e:  nop
    IL_007f:  ret
  } // end of method Thermostat::set_Reading

  .method private hidebysig instance bool 
          Set<T>(!!T& place,
                 !!T 'value',
                 [opt] string name) cil managed
  {
    .param [3] = ""
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerMemberNameAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       64 (0x40)
    .maxstack  3
    .locals init (bool V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!!T>::get_Default()
    IL_0006:  ldarg.1
    IL_0007:  ldobj      !!T
    IL_000c:  ldarg.2
    IL_000d:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!!T>::Equals(!0,
                                                                                                                      !0)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  brfalse.s  IL_001a

    IL_0016:  ldc.i4.0
    IL_0017:  stloc.1
    IL_0018:  br.s       IL_003e

    IL_001a:  ldarg.1
    IL_001b:  ldarg.2
    IL_001c:  stobj      !!T
    IL_0021:  ldarg.0
    IL_0022:  ldfld      [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler Thermostat::PropertyChanged
    IL_0027:  dup
    IL_0028:  brtrue.s   IL_002d

    IL_002a:  pop
    IL_002b:  br.s       IL_003a

    IL_002d:  ldarg.0
    IL_002e:  ldarg.3
    IL_002f:  newobj     instance void [System.ObjectModel]System.ComponentModel.PropertyChangedEventArgs::.ctor(string)
    IL_0034:  callvirt   instance void [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler::Invoke(object,
                                                                                                                     [System.ObjectModel]System.ComponentModel.PropertyChangedEventArgs)
    IL_0039:  nop
    IL_003a:  ldc.i4.1
    IL_003b:  stloc.1
    IL_003c:  br.s       IL_003e

    IL_003e:  ldloc.1
    IL_003f:  ret
  } // end of method Thermostat::Set

  .method public hidebysig instance [System.Runtime]System.IDisposable 
          OnAlarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs> 'handler') cil managed
  {
    // Code size       56 (0x38)
    .maxstack  2
    .locals init (class Thermostat/'<>c__DisplayClass15_0' V_0,
             [System.Runtime]System.IDisposable V_1)
    IL_0000:  newobj     instance void Thermostat/'<>c__DisplayClass15_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  stfld      class Thermostat Thermostat/'<>c__DisplayClass15_0'::'<>4__this'
    IL_000d:  ldloc.0
    IL_000e:  ldarg.1
    IL_000f:  stfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat/'<>c__DisplayClass15_0'::'handler'
    IL_0014:  nop
    IL_0015:  ldarg.0
    IL_0016:  ldloc.0
    IL_0017:  ldfld      [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Thermostat/'<>c__DisplayClass15_0'::'handler'
    IL_001c:  call       instance void Thermostat::add_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs>)
    IL_0021:  nop
    IL_0022:  ldloc.0
    IL_0023:  ldftn      instance void Thermostat/'<>c__DisplayClass15_0'::'<OnAlarm>b__0'()
    IL_0029:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_002e:  newobj     instance void Thermostat/Subscription::.ctor([System.Runtime]System.Action)
    IL_0033:  stloc.1
    IL_0034:  br.s       IL_0036

    IL_0036:  ldloc.1
    IL_0037:  ret
  } // end of method Thermostat::OnAlarm

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                          bool) = ( 01 00 5F 43 6F 6E 73 74 72 75 63 74 6F 72 73 20   // .._Constructors 
                                                                                    6F 66 20 74 79 70 65 73 20 77 69 74 68 20 72 65   // of types with re
                                                                                    71 75 69 72 65 64 20 6D 65 6D 62 65 72 73 20 61   // quired members a
                                                                                    72 65 20 6E 6F 74 20 73 75 70 70 6F 72 74 65 64   // re not supported
                                                                                    20 69 6E 20 74 68 69 73 20 76 65 72 73 69 6F 6E   //  in this version
                                                                                    20 6F 66 20 79 6F 75 72 20 63 6F 6D 70 69 6C 65   //  of your compile
                                                                                    72 2E 01 00 00 )                                  // r....
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0F 52 65 71 75 69 72 65 64 4D 65 6D 62 65   // ...RequiredMembe
                                                                                                                              72 73 00 00 )                                     // rs..
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Thermostat::.ctor

  .event [System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler PropertyChanged
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .addon instance void Thermostat::add_PropertyChanged([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler)
    .removeon instance void Thermostat::remove_PropertyChanged([System.ObjectModel]System.ComponentModel.PropertyChangedEventHandler)
  } // end of event Thermostat::PropertyChanged
  .event [System.Runtime]System.EventHandler`1<class AlarmEventArgs> Alarm
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 02 00 00 00 ) 
    .addon instance void Thermostat::add_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs>)
    .removeon instance void Thermostat::remove_Alarm([System.Runtime]System.EventHandler`1<class AlarmEventArgs>)
  } // end of event Thermostat::Alarm
  .property instance string Room()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.RequiredMemberAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance string Thermostat::get_Room()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Thermostat::set_Room(string)
  } // end of property Thermostat::Room
  .property instance [System.Runtime]System.Nullable`1<float64>
          Reading()
  {
    .get instance [System.Runtime]System.Nullable`1<float64> Thermostat::get_Reading()
    .set instance void Thermostat::set_Reading([System.Runtime]System.Nullable`1<float64>)
  } // end of property Thermostat::Reading
} // end of class Thermostat


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
