//! The program that is being checked: which code is its own, which is followed, and what its calls trigger.

use crate::diagnostic::Result;
use crate::module::Action;
use crate::policy::Rules;
use crate::program::{Program, is_built_in};
use crate::types::{AssemblyId, Bound, ClassId, DefinitionId, Field, LoaderId, Member, MethodId, Types};

pub struct Subject {
    pub types: Types,
    pub rules: Rules,
    /// The files that were given. Findings are about their types alone.
    pub assemblies: Vec<AssemblyId>,
    pub entry_point: Option<MethodId>,
}

impl Subject {
    pub fn new(program: &Program, rules: Rules) -> Result<Self> {
        let mut types = Types::new(program.catalog_for_reading())?;
        let define = |module| types.define(std::sync::Arc::clone(module), LoaderId::APPLICATION, Vec::new());
        let assemblies = program.given.iter().map(define).collect();
        let assembly = types.define(program.main.clone(), LoaderId::APPLICATION, Vec::new());
        let entry_point = program.main.entry_point.and_then(|entry| {
            let owner = types.open_class(DefinitionId { assembly, index: entry.owner as u32 }).ok()?;
            types.open_method(owner, entry.method as u32).ok()
        });
        Ok(Self { types, rules, assemblies, entry_point })
    }

    /// If so, unseen code may call any public method, on any thread.
    pub fn is_library(&self) -> bool {
        self.entry_point.is_none()
    }

    pub fn is_module(&self, class: ClassId) -> bool {
        self.types.definition(class).is_some_and(|definition| definition.index == 0)
    }

    pub fn file_of(&self, definition: DefinitionId) -> String {
        self.types.assembly(definition.assembly).module.source.path.clone()
    }

    /// Whether calls into a class are followed. Those into the class library are not, be it built in or real.
    pub fn follows(&self, class: ClassId) -> bool {
        let Some(assembly) = self.types.definition(class).map(|it| it.assembly) else { return false };
        let is_framework = match self.types.is_built_in(AssemblyId::CORE) {
            true => assembly == AssemblyId::CORE,
            false => is_built_in(&self.types.assembly(assembly).module.name),
        };
        !is_framework || self.assemblies.contains(&assembly)
    }

    /// The one class that stands for all instantiations of a definition.
    pub fn open(&mut self, class: ClassId) -> ClassId {
        let generic = self.types.definition(class).filter(|_| !self.types.arguments(class).is_empty());
        generic.and_then(|definition| self.types.open_class(definition).ok()).unwrap_or(class)
    }

    pub fn is_relaxed(&self, class: ClassId) -> bool {
        self.rules.is_relaxed(&self.types, class)
    }

    /// `Some(true)` if calling `method` triggers its class, and `Some(false)` if it only may.
    pub fn call_triggers(&mut self, method: MethodId) -> Option<bool> {
        if self.is_relaxed(self.types.method(method).owner) {
            return Some(false);
        }
        let by_construction = || self.types.method(method).name() == ".ctor";
        (by_construction() || matches!(self.rules.on_entry(&mut self.types, method), Ok(Some(_)))).then_some(true)
    }

    /// The method of this name without parameters that a followed class has or inherits.
    pub fn method_of(&mut self, class: ClassId, name: &str) -> Option<MethodId> {
        let mut owner = Some(class);
        while let Some(class) = owner.filter(|&class| self.follows(class)) {
            for index in self.types.members_named(class, Member::Method, name).ok()? {
                let method = self.types.open_method(class, index).ok()?;
                if self.types.method(method).has_this()
                    && self.types.method(method).definition().sig.parameters.is_empty()
                {
                    return Some(method);
                }
            }
            owner = self.types.hierarchy(class).ok()?.base;
        }
        None
    }

    /// The field of which `method` is the plain getter or setter.
    pub fn accessed_field(&mut self, method: MethodId) -> Option<Field> {
        use Action::*;
        let code = self.types.code(method).ok()??;
        let actions: Vec<_> = code.body.instructions.iter().take(5).map(|it| it.action()).collect();
        let arguments = match actions[..] {
            [LoadStatic, Return] => 0,
            [LoadArgument, StoreStatic | LoadField, Return] => 1,
            [LoadArgument, LoadArgument, StoreField, Return] => 2,
            _ => return None,
        };
        let name = self.types.method(method).name();
        let is_property = name.starts_with("get_") || name.starts_with("set_");
        match &code.operands[arguments] {
            Bound::Field(field) if is_property && code.signature.parameters.len() == arguments => {
                Some(field.clone()).filter(|field| field.is_static() != self.types.method(method).has_this())
            }
            _ => None,
        }
    }
}
