//! Turns names into typed ids: assemblies in loaders, instantiated classes and methods, layouts and dispatch.
//!
//! Everything is resolved on first need. The tables only grow and hold no run-time state, so many runs can
//! share them; an id depends on what was asked first, and so must never reach output.

mod address_use;
mod assembly;
mod bind;
mod cast;
mod class;
mod code;
mod dispatch;
mod layout;
mod member;
mod member_index;
mod names;
mod substitutes;
mod synthetic;

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use address_use::Writes;
pub use assembly::{Assembly, AssemblyId, CORE_LIBRARY, Catalog, LoaderId};
pub use class::{Class, ClassId, DefinitionId, Form, Scope};
pub use code::{ArrayMethod, Bound, Call, Code, Dispatch};
pub use layout::{ARRAY_DATA, Layout, Model, OBJECT_DATA, Repr};
pub use member::{Field, Method, MethodId, Signature};
pub use member_index::Member;
pub use names::{NameStyle, quoted};

use crate::diagnostic::{Diagnostic, Result};
use crate::module::Primitive;

pub type Ordered<K, V> = IndexMap<K, V, FxBuildHasher>;

/// How many instantiated types, and how many instantiated methods, one program may reach.
pub const MAX_INSTANCES: usize = 1_000_000;
/// How long a chain of base types, or of structs inside structs, may be.
pub const MAX_NESTING: usize = 300;

pub struct Types {
    pub catalog: Rc<dyn Catalog>,
    assemblies: Ordered<assembly::AssemblyKey, Rc<Assembly>>,
    classes: Ordered<Form, Class>,
    methods: Ordered<member::MethodKey, Rc<Method>>,
    no_arguments: Rc<[ClassId]>,
    /// Whether any `T*` has been named.
    pub has_pointers: bool,
    /// What each call in code without type arguments was bound to. A compiled assembly shares its references.
    calls: rustc_hash::FxHashMap<bind::CallKey, Bound>,
    /// The questions about types that are being answered, each needed by the one before.
    pending: Vec<(ClassId, &'static str)>,
    /// The same for the question whether one class converts to another.
    conversions: Vec<(ClassId, ClassId)>,
}

impl Types {
    pub fn new(catalog: Rc<dyn Catalog>) -> Result<Self> {
        let mut types = Self {
            catalog,
            assemblies: Ordered::default(),
            classes: Ordered::default(),
            methods: Ordered::default(),
            no_arguments: Rc::default(),
            has_pointers: false,
            calls: Default::default(),
            pending: Vec::new(),
            conversions: Vec::new(),
        };
        types.find_assembly(CORE_LIBRARY)?.ok_or_else(|| Diagnostic::error("the core library is missing"))?;
        // `ClassId::of` relies on this order.
        for primitive in Primitive::ALL {
            types.core_class(primitive.type_name())?;
        }
        Ok(types)
    }

    /// Answers a question about `class` that may raise the same question about others.
    fn nested<T>(
        &mut self,
        class: ClassId,
        relation: &'static str,
        answer: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.pending.contains(&(class, relation)) {
            return Err(self.error_at(class, format!("`{}` {relation} itself", self.name(class))));
        }
        if self.pending.len() >= MAX_NESTING {
            let (outermost, relation) = self.pending[0];
            let message = format!("`{}` {relation} types more than {MAX_NESTING} levels deep", self.name(outermost));
            return Err(self.error_at(outermost, message));
        }
        self.pending.push((class, relation));
        let result = answer(self);
        self.pending.pop();
        result
    }
}

/// An entry of a table that grows as ids are handed out.
pub fn grown<T: Default>(table: &mut Vec<T>, index: usize) -> &mut T {
    if table.len() <= index {
        table.resize_with(index + 1, T::default);
    }
    &mut table[index]
}
