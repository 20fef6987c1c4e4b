//! Assemblies, the loaders that define them, and finding a type by name.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::member_index::MemberIndex;
use super::{DefinitionId, Types};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Module, Name, TypeName};

/// The assembly that declares `System.Object`.
pub const CORE_LIBRARY: &str = "System.Private.CoreLib";

/// Forwarders that go further than this go round in a circle.
const MAX_FORWARDS: usize = 16;

/// Where a program's assemblies come from.
pub trait Catalog {
    /// The assembly of this name with the built-in loader that defines it, and the same module each time.
    fn find(&self, name: &str) -> Result<Option<(Arc<Module>, LoaderId)>>;

    /// The assembly in a file that the program names, unless that is absent or outside the allowed folders.
    fn open(&self, path: &str) -> Result<Option<Arc<Module>>>;

    /// Whether the program is only to be read. A class can then be loaded although its base is missing.
    fn is_for_reading(&self) -> bool {
        false
    }
}

/// A type is a name and a loader. The id of a loader that was unloaded is given to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LoaderId(pub u32);

impl LoaderId {
    /// Defines the built-in library.
    pub const BOOTSTRAP: Self = Self(0);
    /// Defines what is found under `--lib`.
    pub const PLATFORM: Self = Self(1);
    /// Defines the program and what lies beside it.
    pub const APPLICATION: Self = Self(2);

    /// Whether the program made this loader itself.
    pub fn is_custom(self) -> bool {
        self > Self::APPLICATION
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssemblyId(pub u32);

impl AssemblyId {
    pub const CORE: Self = Self(0);
}

/// A module by its address, which the assembly keeps in use, with the rest of what [`Types::define`] was given.
pub(super) type AssemblyKey = (*const Module, LoaderId, Vec<(Name, AssemblyId)>);

/// A module in a loader.
pub struct Assembly {
    pub module: Arc<Module>,
    pub loader: LoaderId,
    /// The references that a custom loader resolved; the catalog answers the rest.
    pub bindings: Vec<(Name, AssemblyId)>,
    /// One for each type.
    pub(super) member_indices: Vec<OnceCell<MemberIndex>>,
    type_indices: OnceCell<FxHashMap<Name, u32>>,
    forwarders: OnceCell<FxHashMap<Name, usize>>,
}

impl Assembly {
    pub fn type_index(&self, name: &str) -> Option<u32> {
        let index = || self.module.types.iter().map(|definition| definition.name.clone()).zip(0..).collect();
        self.type_indices.get_or_init(index).get(name).copied()
    }

    fn forwarded_to(&self, name: &str) -> Option<&Name> {
        let index = || self.module.forwarders.iter().map(|moved| moved.name.clone()).zip(0..).collect();
        let outermost = name.split('/').next()?;
        self.module.forwarders[*self.forwarders.get_or_init(index).get(outermost)?].assembly.as_ref()
    }
}

impl Types {
    pub fn assembly(&self, id: AssemblyId) -> &Rc<Assembly> {
        &self.assemblies[id.0 as usize]
    }

    pub fn assembly_count(&self) -> u32 {
        self.assemblies.len() as u32
    }

    /// Equal arguments give the same id, so that loading and unloading for ever adds nothing to the tables.
    pub fn define(&mut self, module: Arc<Module>, loader: LoaderId, bindings: Vec<(Name, AssemblyId)>) -> AssemblyId {
        let entry = self.assemblies.entry((Arc::as_ptr(&module), loader, bindings.clone()));
        let (index, (type_indices, forwarders)) = (entry.index(), Default::default());
        entry.or_insert_with(|| {
            let member_indices = module.types.iter().map(|_| OnceCell::new()).collect();
            Rc::new(Assembly { module, loader, bindings, member_indices, type_indices, forwarders })
        });
        AssemblyId(index as u32)
    }

    /// Asks the built-in loaders.
    pub fn find_assembly(&mut self, name: &str) -> Result<Option<AssemblyId>> {
        Ok(self.catalog.find(name)?.map(|(module, loader)| self.define(module, loader, Vec::new())))
    }

    /// The assembly that `from` means by `name`.
    pub fn referenced(&mut self, from: AssemblyId, name: &str) -> Result<Option<AssemblyId>> {
        let assembly = self.assembly(from);
        if *assembly.module.name == *name {
            return Ok(Some(from));
        }
        match assembly.bindings.iter().find(|(bound, _)| **bound == *name) {
            Some(&(_, bound)) => Ok(Some(bound)),
            None => self.find_assembly(name),
        }
    }

    /// The type of this name in `assembly`, or wherever it was forwarded to.
    pub fn definition_in(&mut self, mut assembly: AssemblyId, name: &str) -> Result<Option<DefinitionId>> {
        for _ in 0..MAX_FORWARDS {
            if let Some(index) = self.assembly(assembly).type_index(name) {
                return Ok(Some(DefinitionId { assembly, index }));
            }
            let Some(target) = self.assembly(assembly).forwarded_to(name).cloned() else { break };
            let Some(target) = self.referenced(assembly, &target)? else { break };
            assembly = target;
        }
        Ok(None)
    }

    /// `None` if another assembly should have the type and does not, which matters only once it is used.
    pub(super) fn find_definition(&mut self, from: AssemblyId, name: &TypeName) -> Result<Option<DefinitionId>> {
        if let Some(scope) = &name.assembly {
            let Some(assembly) = self.referenced(from, scope)? else { return Ok(None) };
            return self.definition_in(assembly, &name.name);
        }
        // Old tests name `System.Exception` with no scope, and assemblers let them.
        for assembly in [from, AssemblyId::CORE] {
            if let found @ Some(_) = self.definition_in(assembly, &name.name)? {
                return Ok(found);
            }
        }
        let message = format!("there is no type `{}`", name.name);
        Err(Diagnostic::error(message).suggest(&name.name, self.type_names(from)))
    }

    pub(super) fn missing_type(&mut self, from: AssemblyId, name: &TypeName) -> Diagnostic {
        let scope = name.assembly.as_deref().unwrap_or(CORE_LIBRARY);
        match self.referenced(from, scope) {
            Ok(Some(assembly)) => {
                let library = if self.is_built_in(assembly) { "the built-in library" } else { &format!("`{scope}`") };
                // A reader meets thousands of these, in compiled code that has no typos.
                let candidates = self.type_names(assembly).take_while(|_| !self.catalog.is_for_reading());
                Diagnostic::unsupported(format!("{library} has no type `{}`", name.name))
                    .suggest(&name.name, candidates)
            }
            Ok(None) => Diagnostic::unsupported(format!("cannot find assembly `{scope}`, which has `{}`", name.name))
                .help(format!("put `{scope}.il` or `{scope}.dll` beside the program, or name its folder with --lib")),
            Err(unreadable) => unreadable,
        }
    }

    pub fn is_built_in(&self, assembly: AssemblyId) -> bool {
        self.assembly(assembly).loader == LoaderId::BOOTSTRAP
    }

    fn type_names(&self, assembly: AssemblyId) -> impl Iterator<Item = &Name> {
        self.assembly(assembly).module.types.iter().map(|definition| &definition.name)
    }
}
