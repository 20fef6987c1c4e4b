//! The opcode table, written once: spellings, encodings, operand shapes and meanings.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Operand, Primitive, TypeSig};

#[derive(Debug)]
pub struct Opcode {
    /// One byte, or `0xFE` and a second.
    pub code: u16,
    /// The standard's spelling, then its aliases.
    pub names: &'static [&'static str],
    pub shape: Shape,
    pub action: Action,
}

/// What follows an opcode, or what its name already says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    None,
    ImpliedInt(i8),
    ImpliedVariable(u8),
    ImpliedType(Primitive),
    Int8,
    Int32,
    Int64,
    Float32,
    Float64,
    String,
    Argument,
    ShortArgument,
    Local,
    ShortLocal,
    Target,
    ShortTarget,
    Targets,
    Type,
    Field,
    Method,
    Signature,
    /// A type, a field or a method.
    Token,
}

/// What an opcode does. Short forms and typed forms share the action of the general one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Nop,
    Dup,
    Pop,
    Constant(Primitive),
    LoadNull,
    LoadString,
    LoadToken,
    SizeOf,
    LoadArgument,
    StoreArgument,
    ArgumentAddress,
    LoadLocal,
    StoreLocal,
    LocalAddress,
    Binary(Arithmetic),
    Negate,
    Not,
    Compare(Condition),
    Convert(Primitive, Overflow),
    UnsignedToFloat,
    CheckFinite,
    Branch,
    BranchOn(bool),
    BranchIf(Condition),
    Switch,
    Return,
    Leave,
    Throw,
    Rethrow,
    EndFinally,
    EndFilter,
    Call,
    CallVirtual,
    CallIndirect,
    New,
    LoadFunction,
    LoadVirtualFunction,
    Tail,
    Constrained,
    ReadOnly,
    LoadField,
    StoreField,
    FieldAddress,
    IsFieldSet,
    LoadStatic,
    StoreStatic,
    StaticAddress,
    IsStaticSet,
    LoadIndirect,
    StoreIndirect,
    CopyIndirect,
    Initialize,
    NewArray,
    Length,
    LoadElement,
    StoreElement,
    ElementAddress,
    Box,
    Unbox,
    UnboxAny,
    Cast,
    IsInstance,
    MakeTypedRef,
    TypedRefValue,
    TypedRefType,
    /// Refused by name when a run reaches it.
    OutOfScope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
    DivUn,
    Rem,
    RemUn,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    ShrUn,
    AddOvf,
    AddOvfUn,
    SubOvf,
    SubOvfUn,
    MulOvf,
    MulOvfUn,
}

/// `Un` means unsigned for integers, and "or unordered" for floats. `Ne` is always the latter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    LtUn,
    LeUn,
    GtUn,
    GeUn,
}

/// What a conversion does with a value that does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overflow {
    Wrapping,
    Checked,
    /// Checked, reading an integer source as unsigned.
    CheckedUnsigned,
}

impl Opcode {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_prefix(&self) -> bool {
        self.name().ends_with('.')
    }

    pub fn from_name(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Opcode>> = LazyLock::new(|| {
            OPCODES.iter().flat_map(|opcode| opcode.names.iter().map(move |&name| (name, opcode))).collect()
        });
        BY_NAME.get(name).copied()
    }

    pub fn from_code(code: u16) -> Option<&'static Self> {
        OPCODES.binary_search_by_key(&code, |opcode| opcode.code).ok().map(|index| &OPCODES[index])
    }

    /// The operand of an opcode that is written without one.
    pub fn implied_operand(&self) -> Operand {
        match self.shape {
            Shape::ImpliedInt(value) => Operand::Int(value.into()),
            Shape::ImpliedVariable(index) => Operand::Variable(index.into()),
            Shape::ImpliedType(primitive) => Operand::Type(TypeSig::Primitive(primitive).into()),
            _ => Operand::None,
        }
    }
}

impl Action {
    /// Whether the next instruction can run after this one.
    pub fn falls_through(self) -> bool {
        use Action::*;
        !matches!(self, Branch | Return | Leave | Throw | Rethrow | EndFinally | EndFilter)
    }
}

macro_rules! opcodes {
    ($($code:literal $names:tt $shape:ident $(($implied:expr))? => $action:ident $(($($detail:expr),*))?;)*) => {
        /// In order of their codes.
        pub static OPCODES: &[Opcode] = {
            use {Arithmetic::*, Condition::*, Overflow::*, Primitive::*};
            &[$(Opcode {
                code: $code,
                names: &$names,
                shape: Shape::$shape $(($implied))?,
                action: Action::$action $(($($detail),*))?,
            }),*]
        };
    };
}

opcodes! {
    0x00   ["nop"]                  None                    => Nop;
    0x01   ["break"]                None                    => Nop;
    0x02   ["ldarg.0"]              ImpliedVariable(0)      => LoadArgument;
    0x03   ["ldarg.1"]              ImpliedVariable(1)      => LoadArgument;
    0x04   ["ldarg.2"]              ImpliedVariable(2)      => LoadArgument;
    0x05   ["ldarg.3"]              ImpliedVariable(3)      => LoadArgument;
    0x06   ["ldloc.0"]              ImpliedVariable(0)      => LoadLocal;
    0x07   ["ldloc.1"]              ImpliedVariable(1)      => LoadLocal;
    0x08   ["ldloc.2"]              ImpliedVariable(2)      => LoadLocal;
    0x09   ["ldloc.3"]              ImpliedVariable(3)      => LoadLocal;
    0x0A   ["stloc.0"]              ImpliedVariable(0)      => StoreLocal;
    0x0B   ["stloc.1"]              ImpliedVariable(1)      => StoreLocal;
    0x0C   ["stloc.2"]              ImpliedVariable(2)      => StoreLocal;
    0x0D   ["stloc.3"]              ImpliedVariable(3)      => StoreLocal;
    0x0E   ["ldarg.s"]              ShortArgument           => LoadArgument;
    0x0F   ["ldarga.s"]             ShortArgument           => ArgumentAddress;
    0x10   ["starg.s"]              ShortArgument           => StoreArgument;
    0x11   ["ldloc.s"]              ShortLocal              => LoadLocal;
    0x12   ["ldloca.s"]             ShortLocal              => LocalAddress;
    0x13   ["stloc.s"]              ShortLocal              => StoreLocal;
    0x14   ["ldnull"]               None                    => LoadNull;
    0x15   ["ldc.i4.m1", "ldc.i4.M1"] ImpliedInt(-1)          => Constant(I32);
    0x16   ["ldc.i4.0"]             ImpliedInt(0)           => Constant(I32);
    0x17   ["ldc.i4.1"]             ImpliedInt(1)           => Constant(I32);
    0x18   ["ldc.i4.2"]             ImpliedInt(2)           => Constant(I32);
    0x19   ["ldc.i4.3"]             ImpliedInt(3)           => Constant(I32);
    0x1A   ["ldc.i4.4"]             ImpliedInt(4)           => Constant(I32);
    0x1B   ["ldc.i4.5"]             ImpliedInt(5)           => Constant(I32);
    0x1C   ["ldc.i4.6"]             ImpliedInt(6)           => Constant(I32);
    0x1D   ["ldc.i4.7"]             ImpliedInt(7)           => Constant(I32);
    0x1E   ["ldc.i4.8"]             ImpliedInt(8)           => Constant(I32);
    0x1F   ["ldc.i4.s"]             Int8                    => Constant(I32);
    0x20   ["ldc.i4"]               Int32                   => Constant(I32);
    0x21   ["ldc.i8"]               Int64                   => Constant(I64);
    0x22   ["ldc.r4"]               Float32                 => Constant(F32);
    0x23   ["ldc.r8"]               Float64                 => Constant(F64);
    0x25   ["dup"]                  None                    => Dup;
    0x26   ["pop"]                  None                    => Pop;
    0x27   ["jmp"]                  Method                  => OutOfScope;
    0x28   ["call"]                 Method                  => Call;
    0x29   ["calli"]                Signature               => CallIndirect;
    0x2A   ["ret"]                  None                    => Return;
    0x2B   ["br.s"]                 ShortTarget             => Branch;
    0x2C   ["brfalse.s", "brnull.s", "brzero.s"] ShortTarget             => BranchOn(false);
    0x2D   ["brtrue.s", "brinst.s"] ShortTarget             => BranchOn(true);
    0x2E   ["beq.s"]                ShortTarget             => BranchIf(Eq);
    0x2F   ["bge.s"]                ShortTarget             => BranchIf(Ge);
    0x30   ["bgt.s"]                ShortTarget             => BranchIf(Gt);
    0x31   ["ble.s"]                ShortTarget             => BranchIf(Le);
    0x32   ["blt.s"]                ShortTarget             => BranchIf(Lt);
    0x33   ["bne.un.s"]             ShortTarget             => BranchIf(Ne);
    0x34   ["bge.un.s"]             ShortTarget             => BranchIf(GeUn);
    0x35   ["bgt.un.s"]             ShortTarget             => BranchIf(GtUn);
    0x36   ["ble.un.s"]             ShortTarget             => BranchIf(LeUn);
    0x37   ["blt.un.s"]             ShortTarget             => BranchIf(LtUn);
    0x38   ["br"]                   Target                  => Branch;
    0x39   ["brfalse", "brnull", "brzero"] Target                  => BranchOn(false);
    0x3A   ["brtrue", "brinst"]     Target                  => BranchOn(true);
    0x3B   ["beq"]                  Target                  => BranchIf(Eq);
    0x3C   ["bge"]                  Target                  => BranchIf(Ge);
    0x3D   ["bgt"]                  Target                  => BranchIf(Gt);
    0x3E   ["ble"]                  Target                  => BranchIf(Le);
    0x3F   ["blt"]                  Target                  => BranchIf(Lt);
    0x40   ["bne.un"]               Target                  => BranchIf(Ne);
    0x41   ["bge.un"]               Target                  => BranchIf(GeUn);
    0x42   ["bgt.un"]               Target                  => BranchIf(GtUn);
    0x43   ["ble.un"]               Target                  => BranchIf(LeUn);
    0x44   ["blt.un"]               Target                  => BranchIf(LtUn);
    0x45   ["switch"]               Targets                 => Switch;
    0x46   ["ldind.i1"]             ImpliedType(I8)         => LoadIndirect;
    0x47   ["ldind.u1"]             ImpliedType(U8)         => LoadIndirect;
    0x48   ["ldind.i2"]             ImpliedType(I16)        => LoadIndirect;
    0x49   ["ldind.u2"]             ImpliedType(U16)        => LoadIndirect;
    0x4A   ["ldind.i4"]             ImpliedType(I32)        => LoadIndirect;
    0x4B   ["ldind.u4"]             ImpliedType(U32)        => LoadIndirect;
    0x4C   ["ldind.i8", "ldind.u8"] ImpliedType(I64)        => LoadIndirect;
    0x4D   ["ldind.i"]              ImpliedType(NativeInt)  => LoadIndirect;
    0x4E   ["ldind.r4"]             ImpliedType(F32)        => LoadIndirect;
    0x4F   ["ldind.r8"]             ImpliedType(F64)        => LoadIndirect;
    0x50   ["ldind.ref"]            ImpliedType(Object)     => LoadIndirect;
    0x51   ["stind.ref"]            ImpliedType(Object)     => StoreIndirect;
    0x52   ["stind.i1"]             ImpliedType(I8)         => StoreIndirect;
    0x53   ["stind.i2"]             ImpliedType(I16)        => StoreIndirect;
    0x54   ["stind.i4"]             ImpliedType(I32)        => StoreIndirect;
    0x55   ["stind.i8"]             ImpliedType(I64)        => StoreIndirect;
    0x56   ["stind.r4"]             ImpliedType(F32)        => StoreIndirect;
    0x57   ["stind.r8"]             ImpliedType(F64)        => StoreIndirect;
    0x58   ["add"]                  None                    => Binary(Add);
    0x59   ["sub"]                  None                    => Binary(Sub);
    0x5A   ["mul"]                  None                    => Binary(Mul);
    0x5B   ["div"]                  None                    => Binary(Div);
    0x5C   ["div.un"]               None                    => Binary(DivUn);
    0x5D   ["rem"]                  None                    => Binary(Rem);
    0x5E   ["rem.un"]               None                    => Binary(RemUn);
    0x5F   ["and"]                  None                    => Binary(And);
    0x60   ["or"]                   None                    => Binary(Or);
    0x61   ["xor"]                  None                    => Binary(Xor);
    0x62   ["shl"]                  None                    => Binary(Shl);
    0x63   ["shr"]                  None                    => Binary(Shr);
    0x64   ["shr.un"]               None                    => Binary(ShrUn);
    0x65   ["neg"]                  None                    => Negate;
    0x66   ["not"]                  None                    => Not;
    0x67   ["conv.i1"]              None                    => Convert(I8, Wrapping);
    0x68   ["conv.i2"]              None                    => Convert(I16, Wrapping);
    0x69   ["conv.i4"]              None                    => Convert(I32, Wrapping);
    0x6A   ["conv.i8"]              None                    => Convert(I64, Wrapping);
    0x6B   ["conv.r4"]              None                    => Convert(F32, Wrapping);
    0x6C   ["conv.r8"]              None                    => Convert(F64, Wrapping);
    0x6D   ["conv.u4"]              None                    => Convert(U32, Wrapping);
    0x6E   ["conv.u8"]              None                    => Convert(U64, Wrapping);
    0x6F   ["callvirt"]             Method                  => CallVirtual;
    0x70   ["cpobj"]                Type                    => CopyIndirect;
    0x71   ["ldobj"]                Type                    => LoadIndirect;
    0x72   ["ldstr"]                String                  => LoadString;
    0x73   ["newobj"]               Method                  => New;
    0x74   ["castclass"]            Type                    => Cast;
    0x75   ["isinst"]               Type                    => IsInstance;
    0x76   ["conv.r.un"]            None                    => UnsignedToFloat;
    0x79   ["unbox"]                Type                    => Unbox;
    0x7A   ["throw"]                None                    => Throw;
    0x7B   ["ldfld"]                Field                   => LoadField;
    0x7C   ["ldflda"]               Field                   => FieldAddress;
    0x7D   ["stfld"]                Field                   => StoreField;
    0x7E   ["ldsfld"]               Field                   => LoadStatic;
    0x7F   ["ldsflda"]              Field                   => StaticAddress;
    0x80   ["stsfld"]               Field                   => StoreStatic;
    0x81   ["stobj"]                Type                    => StoreIndirect;
    0x82   ["conv.ovf.i1.un"]       None                    => Convert(I8, CheckedUnsigned);
    0x83   ["conv.ovf.i2.un"]       None                    => Convert(I16, CheckedUnsigned);
    0x84   ["conv.ovf.i4.un"]       None                    => Convert(I32, CheckedUnsigned);
    0x85   ["conv.ovf.i8.un"]       None                    => Convert(I64, CheckedUnsigned);
    0x86   ["conv.ovf.u1.un"]       None                    => Convert(U8, CheckedUnsigned);
    0x87   ["conv.ovf.u2.un"]       None                    => Convert(U16, CheckedUnsigned);
    0x88   ["conv.ovf.u4.un"]       None                    => Convert(U32, CheckedUnsigned);
    0x89   ["conv.ovf.u8.un"]       None                    => Convert(U64, CheckedUnsigned);
    0x8A   ["conv.ovf.i.un"]        None                    => Convert(NativeInt, CheckedUnsigned);
    0x8B   ["conv.ovf.u.un"]        None                    => Convert(NativeUInt, CheckedUnsigned);
    0x8C   ["box"]                  Type                    => Box;
    0x8D   ["newarr"]               Type                    => NewArray;
    0x8E   ["ldlen"]                None                    => Length;
    0x8F   ["ldelema"]              Type                    => ElementAddress;
    0x90   ["ldelem.i1"]            ImpliedType(I8)         => LoadElement;
    0x91   ["ldelem.u1"]            ImpliedType(U8)         => LoadElement;
    0x92   ["ldelem.i2"]            ImpliedType(I16)        => LoadElement;
    0x93   ["ldelem.u2"]            ImpliedType(U16)        => LoadElement;
    0x94   ["ldelem.i4"]            ImpliedType(I32)        => LoadElement;
    0x95   ["ldelem.u4"]            ImpliedType(U32)        => LoadElement;
    0x96   ["ldelem.i8", "ldelem.u8"] ImpliedType(I64)        => LoadElement;
    0x97   ["ldelem.i"]             ImpliedType(NativeInt)  => LoadElement;
    0x98   ["ldelem.r4"]            ImpliedType(F32)        => LoadElement;
    0x99   ["ldelem.r8"]            ImpliedType(F64)        => LoadElement;
    0x9A   ["ldelem.ref"]           ImpliedType(Object)     => LoadElement;
    0x9B   ["stelem.i"]             ImpliedType(NativeInt)  => StoreElement;
    0x9C   ["stelem.i1"]            ImpliedType(I8)         => StoreElement;
    0x9D   ["stelem.i2"]            ImpliedType(I16)        => StoreElement;
    0x9E   ["stelem.i4"]            ImpliedType(I32)        => StoreElement;
    0x9F   ["stelem.i8"]            ImpliedType(I64)        => StoreElement;
    0xA0   ["stelem.r4"]            ImpliedType(F32)        => StoreElement;
    0xA1   ["stelem.r8"]            ImpliedType(F64)        => StoreElement;
    0xA2   ["stelem.ref"]           ImpliedType(Object)     => StoreElement;
    0xA3   ["ldelem", "ldelem.any"] Type                    => LoadElement;
    0xA4   ["stelem", "stelem.any"] Type                    => StoreElement;
    0xA5   ["unbox.any"]            Type                    => UnboxAny;
    0xB3   ["conv.ovf.i1"]          None                    => Convert(I8, Checked);
    0xB4   ["conv.ovf.u1"]          None                    => Convert(U8, Checked);
    0xB5   ["conv.ovf.i2"]          None                    => Convert(I16, Checked);
    0xB6   ["conv.ovf.u2"]          None                    => Convert(U16, Checked);
    0xB7   ["conv.ovf.i4"]          None                    => Convert(I32, Checked);
    0xB8   ["conv.ovf.u4"]          None                    => Convert(U32, Checked);
    0xB9   ["conv.ovf.i8"]          None                    => Convert(I64, Checked);
    0xBA   ["conv.ovf.u8"]          None                    => Convert(U64, Checked);
    0xC2   ["refanyval"]            Type                    => TypedRefValue;
    0xC3   ["ckfinite"]             None                    => CheckFinite;
    0xC6   ["mkrefany"]             Type                    => MakeTypedRef;
    0xD0   ["ldtoken"]              Token                   => LoadToken;
    0xD1   ["conv.u2"]              None                    => Convert(U16, Wrapping);
    0xD2   ["conv.u1"]              None                    => Convert(U8, Wrapping);
    0xD3   ["conv.i"]               None                    => Convert(NativeInt, Wrapping);
    0xD4   ["conv.ovf.i"]           None                    => Convert(NativeInt, Checked);
    0xD5   ["conv.ovf.u"]           None                    => Convert(NativeUInt, Checked);
    0xD6   ["add.ovf"]              None                    => Binary(AddOvf);
    0xD7   ["add.ovf.un"]           None                    => Binary(AddOvfUn);
    0xD8   ["mul.ovf"]              None                    => Binary(MulOvf);
    0xD9   ["mul.ovf.un"]           None                    => Binary(MulOvfUn);
    0xDA   ["sub.ovf"]              None                    => Binary(SubOvf);
    0xDB   ["sub.ovf.un"]           None                    => Binary(SubOvfUn);
    0xDC   ["endfinally", "endfault"] None                    => EndFinally;
    0xDD   ["leave"]                Target                  => Leave;
    0xDE   ["leave.s"]              ShortTarget             => Leave;
    0xDF   ["stind.i"]              ImpliedType(NativeInt)  => StoreIndirect;
    0xE0   ["conv.u"]               None                    => Convert(NativeUInt, Wrapping);
    0xFE00 ["arglist"]              None                    => OutOfScope;
    0xFE01 ["ceq"]                  None                    => Compare(Eq);
    0xFE02 ["cgt"]                  None                    => Compare(Gt);
    0xFE03 ["cgt.un"]               None                    => Compare(GtUn);
    0xFE04 ["clt"]                  None                    => Compare(Lt);
    0xFE05 ["clt.un"]               None                    => Compare(LtUn);
    0xFE06 ["ldftn"]                Method                  => LoadFunction;
    0xFE07 ["ldvirtftn"]            Method                  => LoadVirtualFunction;
    0xFE09 ["ldarg"]                Argument                => LoadArgument;
    0xFE0A ["ldarga"]               Argument                => ArgumentAddress;
    0xFE0B ["starg"]                Argument                => StoreArgument;
    0xFE0C ["ldloc"]                Local                   => LoadLocal;
    0xFE0D ["ldloca"]               Local                   => LocalAddress;
    0xFE0E ["stloc"]                Local                   => StoreLocal;
    0xFE0F ["localloc"]             None                    => OutOfScope;
    0xFE11 ["endfilter"]            None                    => EndFilter;
    0xFE12 ["unaligned."]           Int8                    => Nop;
    0xFE13 ["volatile."]            None                    => Nop;
    0xFE14 ["tail."]                None                    => Tail;
    0xFE15 ["initobj"]              Type                    => Initialize;
    0xFE16 ["constrained."]         Type                    => Constrained;
    0xFE17 ["cpblk"]                None                    => OutOfScope;
    0xFE18 ["initblk"]              None                    => OutOfScope;
    0xFE19 ["no."]                  Int8                    => Nop;
    0xFE1A ["rethrow"]              None                    => Rethrow;
    0xFE1C ["sizeof"]               Type                    => SizeOf;
    0xFE1D ["refanytype"]           None                    => TypedRefType;
    0xFE1E ["readonly."]            None                    => ReadOnly;
    // The two extensions. No compiled assembly holds these codes.
    0xFF01 ["isinit"]               Field                   => IsFieldSet;
    0xFF02 ["issinit"]              Field                   => IsStaticSet;
}
