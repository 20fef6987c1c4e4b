//! How code names types, fields and methods. Custom modifiers and `pinned` are dropped.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::{MODULE_TYPE, Name};

/// How deeply a signature may nest. Front ends refuse more, so that later stages may recurse.
pub const MAX_TYPE_DEPTH: usize = 64;
/// The runtimes' limit on the dimensions of an array.
pub const MAX_ARRAY_RANK: u8 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    /// Build it with [`TypeSig::named`], so that `System.Int32` and `int32` are one signature.
    Named(Arc<TypeName>),
    Generic(Arc<GenericSig>),
    TypeParam(u16),
    MethodParam(u16),
    /// `T[]`.
    Vector(Arc<TypeSig>),
    /// `T[,]`, with its rank.
    Array(Arc<TypeSig>, u8),
    ByRef(Arc<TypeSig>),
    Pointer(Arc<TypeSig>),
    FunctionPointer(Arc<MethodSig>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeName {
    /// `None` is the assembly that holds the signature.
    pub assembly: Option<Name>,
    /// Spelled as [`TypeDef::name`](super::TypeDef::name) is.
    pub name: Name,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct GenericSig {
    pub definition: Arc<TypeName>,
    pub arguments: Vec<TypeSig>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MethodSig {
    /// `instance`. Under `explicit`, front ends leave this off and keep `this` among the parameters.
    pub has_this: bool,
    pub vararg: bool,
    pub generic_count: u16,
    pub result: TypeSig,
    pub parameters: Vec<TypeSig>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MethodRef {
    /// A global method's owner is [`TypeSig::module`].
    pub owner: TypeSig,
    pub name: Name,
    /// As declared: `!0` and `!!0` are not replaced by their arguments.
    pub sig: MethodSig,
    pub arguments: Vec<TypeSig>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct FieldRef {
    pub owner: TypeSig,
    pub name: Name,
    pub sig: TypeSig,
}

macro_rules! primitives {
    ($($variant:ident $keyword:literal $name:literal,)*) => {
        /// A type that has a keyword of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive { $($variant,)* }

        impl Primitive {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $keyword,)* }
            }

            pub fn type_name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn from_type_name(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

primitives! {
    Void "void" "System.Void",
    Bool "bool" "System.Boolean",
    Char "char" "System.Char",
    I8 "int8" "System.SByte",
    U8 "uint8" "System.Byte",
    I16 "int16" "System.Int16",
    U16 "uint16" "System.UInt16",
    I32 "int32" "System.Int32",
    U32 "uint32" "System.UInt32",
    I64 "int64" "System.Int64",
    U64 "uint64" "System.UInt64",
    NativeInt "native int" "System.IntPtr",
    NativeUInt "native uint" "System.UIntPtr",
    F32 "float32" "System.Single",
    F64 "float64" "System.Double",
    String "string" "System.String",
    Object "object" "System.Object",
    TypedRef "typedref" "System.TypedReference",
}

impl TypeSig {
    pub const VOID: Self = Self::Primitive(Primitive::Void);

    pub fn named(name: Arc<TypeName>) -> Self {
        Primitive::from_type_name(&name.name).map_or(Self::Named(name), Self::Primitive)
    }

    /// The owner of global members.
    pub fn module() -> Self {
        Self::Named(Arc::new(TypeName { assembly: None, name: MODULE_TYPE.into() }))
    }
}

/// Whether a user who writes `wanted` means this type. Namespaces, enclosing types and `` `1 `` may be left out.
pub fn is_called(type_name: &str, wanted: &str) -> bool {
    let dotted = |byte| if matches!(byte, b'/' | b'+') { b'.' } else { byte };
    let ends_so = |name: &str| {
        let mut backwards = name.bytes().rev().map(dotted);
        wanted.bytes().rev().all(|byte| backwards.next() == Some(dotted(byte)))
            && backwards.next().is_none_or(|byte| byte == b'.')
    };
    ends_so(type_name) || type_name.contains('`') && ends_so(&without_arities(type_name))
}

/// ``Shop.Bin`1/Slot`` as `Shop.Bin/Slot`.
pub fn without_arities(type_name: &str) -> String {
    let parts = type_name.split('/').map(|part| match part.rsplit_once('`') {
        Some((bare, arity)) if arity.parse::<u16>().is_ok() => bare,
        _ => part,
    });
    parts.collect::<Vec<_>>().join("/")
}

/// What a user may have meant to write for a type: its full name, or the shortest that [`is_called`] accepts.
pub fn spellings(type_name: &str) -> [&str; 2] {
    let own = type_name.rsplit(['.', '/']).next().unwrap_or(type_name);
    [type_name, own.rsplit_once('`').map_or(own, |(name, _)| name)]
}

/// Shows items with commas between them.
pub fn comma_separated<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Display for TypeSig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Primitive(primitive) => f.write_str(primitive.keyword()),
            Self::Named(named) => f.write_str(&named.name),
            Self::Generic(generic) => write!(f, "{}<{}>", generic.definition.name, comma_separated(&generic.arguments)),
            Self::TypeParam(index) => write!(f, "!{index}"),
            Self::MethodParam(index) => write!(f, "!!{index}"),
            Self::Vector(element) => write!(f, "{element}[]"),
            Self::Array(element, rank) => write!(f, "{element}[{}]", ",".repeat(rank.saturating_sub(1).into())),
            Self::ByRef(target) => write!(f, "{target}&"),
            Self::Pointer(target) => write!(f, "{target}*"),
            Self::FunctionPointer(sig) => write!(f, "method {}", sig.with_name("*")),
        }
    }
}

impl MethodSig {
    /// The rule of ECMA-335 II.10.5.3 that a `.cctor` with this signature breaks, and why that matters.
    pub fn fault_as_initializer(&self) -> Option<(&'static str, &'static str)> {
        let faults = [
            (self.has_this, "must be static", "not declared `static`"),
            (!self.parameters.is_empty() || self.vararg, "cannot take parameters", "nothing could pass them"),
            (self.result != TypeSig::VOID, "cannot return a value", "nothing could receive it"),
            (self.generic_count > 0, "cannot be generic", "nothing could instantiate it"),
        ];
        faults.into_iter().find_map(|(is_broken, rule, reason)| is_broken.then_some((rule, reason)))
    }

    /// As ILAsm writes it: `instance void name(int32)`.
    pub fn with_name(&self, name: impl Display) -> String {
        let instance = if self.has_this { "instance " } else { "" };
        format!("{instance}{} {name}({})", self.result, comma_separated(&self.parameters))
    }
}

fn qualified(owner: &TypeSig, member: &str) -> String {
    match owner {
        TypeSig::Named(owner) if &*owner.name == MODULE_TYPE => member.to_owned(),
        _ => format!("{owner}::{member}"),
    }
}

impl Display for MethodRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut name = qualified(&self.owner, &self.name);
        if !self.arguments.is_empty() {
            name = format!("{name}<{}>", comma_separated(&self.arguments));
        }
        f.write_str(&self.sig.with_name(name))
    }
}

impl Display for FieldRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.sig, qualified(&self.owner, &self.name))
    }
}
