//! What a program declares, by name. Both front ends produce a [`Module`], and nothing later knows which did.

pub mod attribute;
mod body;
mod declaration;
mod deferred;
mod delayed;
mod nesting;
mod opcode;
mod signature;
mod writer;

use std::sync::Arc;

pub use body::*;
pub use declaration::*;
pub use deferred::Deferred;
pub use delayed::{ACCESSOR_SUFFIX, IS_SET_SUFFIX};
pub use nesting::Nesting;
pub use opcode::*;
pub use signature::*;
pub use writer::BodyWriter;

use crate::diagnostic::{Source, Span};

pub type Name = Arc<str>;

/// The type that owns global members. Its `.cctor` is the module initializer.
pub const MODULE_TYPE: &str = "<Module>";

/// One assembly.
pub struct Module {
    pub name: Name,
    pub source: Arc<Source>,
    /// The other assemblies it names, in order of first mention.
    pub references: Vec<Name>,
    /// In declaration order, nested types included. The first is [`MODULE_TYPE`].
    pub types: Vec<TypeDef>,
    /// Outermost types that have moved, each with its new assembly.
    pub forwarders: Vec<TypeName>,
    pub entry_point: Option<MethodIndex>,
    /// Built with the optimiser off, according to its `DebuggableAttribute`.
    pub debug_build: bool,
    /// What the user should know about how the file was read, such as that its PDB was ignored.
    pub notes: Vec<String>,
}

pub struct TypeDef {
    /// With its namespace and enclosing types: ``Shop.Bin`1/Slot``.
    pub name: Name,
    pub span: Span,
    pub declaration: Deferred<TypeDeclaration>,
}

/// A place in [`Module::types`], and one in that type's methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodIndex {
    pub owner: usize,
    pub method: usize,
}
