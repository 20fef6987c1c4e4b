//! Types, fields and methods as they are declared. Only what can change a run or a report is kept.

use std::sync::Arc;

use super::{Body, Deferred, MethodRef, MethodSig, Name, TypeSig};
use crate::diagnostic::Span;

#[derive(Default)]
pub struct TypeDeclaration {
    pub is_public: bool,
    pub is_interface: bool,
    pub is_abstract: bool,
    pub is_sealed: bool,
    pub before_field_init: bool,
    /// An enum with `FlagsAttribute`.
    pub is_flags: bool,
    pub generics: Vec<GenericParam>,
    /// `None` for interfaces, `System.Object` and `<Module>`; front ends fill in an implied base.
    pub base: Option<TypeSig>,
    pub interfaces: Vec<TypeSig>,
    pub layout: DeclaredLayout,
    pub fields: Vec<FieldDef>,
    pub methods: Vec<MethodDef>,
    pub overrides: Vec<Override>,
}

pub struct GenericParam {
    pub name: Name,
    pub variance: Variance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variance {
    Invariant,
    Covariant,
    Contravariant,
}

#[derive(Clone, Copy, Default)]
pub struct DeclaredLayout {
    /// `.pack`, or 0.
    pub packing: u32,
    /// `.size`, or 0.
    pub size: u32,
    /// How many times `InlineArrayAttribute` repeats the only field.
    pub inline_array: Option<u32>,
}

pub struct FieldDef {
    pub name: Name,
    pub span: Span,
    pub sig: TypeSig,
    pub storage: Storage,
    pub is_public: bool,
    pub init_only: bool,
    /// Its place in a type with explicit layout.
    pub offset: Option<u32>,
    /// The bytes that a static declared `at` a `.data` label starts with. They may run past the field's end.
    pub data: Option<Arc<[u8]>>,
    pub delayed: Option<Delayed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Instance,
    Static,
    /// A static with `ThreadStaticAttribute`.
    ThreadStatic,
    /// A constant, with its value if that is an integer: enums print their members' names.
    Literal(Option<i64>),
}

/// Kotlin's two ways to give a field its value late.
#[derive(Clone, Debug)]
pub enum Delayed {
    Lateinit,
    Lazy { method: Name, mode: LazyMode },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LazyMode {
    Synchronized,
    Publication,
    None,
}

pub struct MethodDef {
    pub name: Name,
    pub span: Span,
    pub sig: MethodSig,
    /// One for each parameter; empty where it has none.
    pub parameter_names: Vec<Name>,
    pub flags: MethodFlags,
    /// `None` for abstract, `runtime`, `internalcall` and P/Invoke methods.
    pub body: Option<Deferred<Body>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MethodFlags {
    pub is_public: bool,
    pub is_virtual: bool,
    pub is_abstract: bool,
    pub is_final: bool,
    pub new_slot: bool,
    pub pinvoke: bool,
    pub synchronized: bool,
    pub no_inlining: bool,
    pub aggressive_inlining: bool,
    /// Reads a `lateinit` or `lazy` field on behalf of `ldfld` and `ldsfld`.
    pub is_accessor: bool,
}

/// `.override`: `body` implements `declaration` in the type that holds this.
pub struct Override {
    pub declaration: Arc<MethodRef>,
    pub body: Arc<MethodRef>,
}

impl MethodDef {
    /// `None` if it has no name. Argument 0 is `this`, if there is one.
    pub fn argument_name(&self, index: usize) -> Option<&str> {
        let Some(parameter) = index.checked_sub(self.sig.has_this.into()) else { return Some("this") };
        self.parameter_names.get(parameter).map(|name| &**name).filter(|name| !name.is_empty())
    }
}

impl TypeDeclaration {
    /// The place of the `.cctor` among the methods.
    pub fn initializer(&self) -> Option<usize> {
        self.methods.iter().position(|method| &*method.name == ".cctor")
    }
}
