//! What triggers a type (ECMA-335 I.8.9.5), under a policy's settings.

use std::str::FromStr;

use serde::Serialize;

use super::{Calls, Moment, OwnField, Policy, Relaxed};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::Storage;
use crate::types::{AssemblyId, ClassId, DefinitionId, Field, MethodId, Repr, Types};

/// What if a type had, or lost, its `beforefieldinit` flag? Written `Type=precise` or `Type=beforefieldinit`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    pub type_name: String,
    pub before_field_init: bool,
}

/// A policy, and the flags that overrule the program's own.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub policy: Policy,
    pub flags: Vec<Flag>,
}

/// Why an initializer ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    FieldAccess,
    HoistedStore,
    StaticCall,
    InstanceCall,
    Construction,
    Preparation,
    Inlining,
    SharedCall,
    Load,
    ModuleUse,
    BaseFirst,
    Request,
    EarlyStart,
}

impl Rule {
    /// In the words of a trace.
    pub fn describe(self) -> &'static str {
        match self {
            Self::FieldAccess => "first static field access",
            Self::HoistedStore => "a store's trigger comes before its value",
            Self::StaticCall => "first static method call",
            Self::InstanceCall => "first instance method call",
            Self::Construction => "first constructor call",
            Self::Preparation => "preparing a method that mentions it",
            Self::Inlining => "inlining one of its methods",
            Self::SharedCall => "call from shared generic code",
            Self::Load => "its assembly was loaded",
            Self::ModuleUse => "first use of the assembly",
            Self::BaseFirst => "a subclass is being initialized",
            Self::Request => "the program asked for it",
            Self::EarlyStart => "started early, as beforefieldinit allows",
        }
    }
}

impl Flag {
    pub fn names(&self, type_name: &str) -> bool {
        crate::module::is_called(type_name, &self.type_name)
    }
}

impl FromStr for Flag {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        match text.rsplit_once('=') {
            Some((type_name, flag @ ("precise" | "beforefieldinit"))) => {
                Ok(Self { type_name: type_name.to_owned(), before_field_init: flag != "precise" })
            }
            _ => Err(Diagnostic::error(format!("`{text}` is neither `TYPE=precise` nor `TYPE=beforefieldinit`"))),
        }
    }
}

impl std::fmt::Display for Flag {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}={}", self.type_name, if self.before_field_init { "beforefieldinit" } else { "precise" })
    }
}

impl Rules {
    /// Whether `class` counts as `beforefieldinit`.
    pub fn is_relaxed(&self, types: &Types, class: ClassId) -> bool {
        let Some(definition) = types.definition(class).filter(|it| it.index != 0) else { return false };
        let type_def = types.type_def(definition);
        let declared = || type_def.declaration.get().is_ok_and(|declaration| declaration.before_field_init);
        let overruled = self.flags.iter().rev().find(|flag| flag.names(&type_def.name));
        self.policy.relaxed_field != Relaxed::IgnoreFlag && overruled.map_or_else(declared, |it| it.before_field_init)
    }

    /// Whether triggering `class` can run anything.
    pub fn needs_initializing(&self, types: &mut Types, class: ClassId) -> Result<bool> {
        if types.initializer(class)?.is_some() {
            return Ok(true);
        }
        for prerequisite in self.prerequisites(types, class)? {
            if self.needs_initializing(types, prerequisite)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The types that are initialized after `class` is marked as in progress, and before its `.cctor` (JVMS 5.5).
    pub fn prerequisites(&self, types: &mut Types, class: ClassId) -> Result<Vec<ClassId>> {
        if !self.policy.bases_first || types.is_library_class(class) {
            return Ok(Vec::new());
        }
        let hierarchy = types.hierarchy(class)?;
        let mut found = Vec::from_iter(hierarchy.base.filter(|&base| !types.is_library_class(base)));
        if !hierarchy.is_interface {
            add_interfaces_with_bodies(types, class, &mut Vec::new(), &mut found)?;
        }
        Ok(found)
    }

    /// When an access to a static `field` in `method` triggers the field's type, if ever. The first case that fits decides.
    pub(super) fn when_accessed(&self, types: &mut Types, method: MethodId, field: &Field) -> Result<Option<Moment>> {
        let (accessor, is_relaxed) = (types.method(method).clone(), self.is_relaxed(types, field.owner));
        let is_own = accessor.owner == field.owner && (accessor.is_initializer || accessor.has_this() && !is_relaxed);
        let is_exempt = field.definition().storage == Storage::ThreadStatic && !self.policy.thread_static_triggers;
        Ok(match (self.policy.own_field, self.policy.relaxed_field) {
            _ if types.is_library_class(field.owner) => Some(Moment::AtAccess),
            _ if is_exempt => None,
            (OwnField::Never, _) if is_own => None,
            (OwnField::AtPrepare, _) if is_own => Some(Moment::AtPrepare),
            (OwnField::AtAccess, _) if is_own => Some(Moment::AtAccess),
            (_, Relaxed::AtLoad) if is_relaxed => Some(Moment::AtLoad),
            (_, Relaxed::AtPrepare) if is_relaxed => Some(Moment::AtPrepare),
            _ => Some(Moment::AtAccess),
        })
    }

    /// The rule, if any, by which entering `method` triggers its owner.
    pub(crate) fn on_entry(&self, types: &mut Types, method: MethodId) -> Result<Option<Rule>> {
        let method = types.method(method).clone();
        let rule = match method.name() {
            ".ctor" => Rule::Construction,
            _ if method.has_this() => Rule::InstanceCall,
            _ => Rule::StaticCall,
        };
        let is_library = types.is_library_class(method.owner);
        let is_precise = !self.is_relaxed(types, method.owner) && !method.is_initializer;
        let owner = types.hierarchy(method.owner)?;
        let is_covered = match self.policy.calls {
            _ if is_library => false,
            Calls::AnyMethod => true,
            Calls::Standard => is_precise && (rule != Rule::InstanceCall || owner.is_value_type || owner.is_interface),
            Calls::StaticAndNew => is_precise && rule == Rule::StaticCall,
        };
        Ok(is_covered.then_some(rule))
    }

    /// Whether `newobj` triggers a type before its constructor is prepared.
    pub(super) fn on_construction(&self, types: &mut Types, constructor: MethodId) -> Result<bool> {
        let class = types.method(constructor).owner;
        let is_relaxed = self.is_relaxed(types, class);
        Ok(match self.policy.calls {
            Calls::StaticAndNew => !is_relaxed && !types.is_library_class(class),
            _ if is_relaxed && self.policy.relaxed_field == Relaxed::AtPrepare => false,
            _ => !types.hierarchy(class)?.is_value_type && self.on_entry(types, constructor)?.is_some(),
        })
    }

    /// Whether `method` is code that all instantiations over reference types share.
    pub(super) fn is_shared(&self, types: &mut Types, method: MethodId) -> Result<bool> {
        let scope = types.method(method).scope.clone();
        let mut is_shared = false;
        for &argument in scope.type_arguments.iter().chain(&*scope.method_arguments) {
            if !self.policy.share_generics || types.repr(argument)? != Repr::Reference {
                return Ok(false);
            }
            is_shared = true;
        }
        Ok(is_shared)
    }

    /// The class whose `.cctor` is an assembly's module initializer, if it has one.
    pub fn module_initializer(types: &mut Types, assembly: AssemblyId) -> Result<Option<ClassId>> {
        let class = types.module_class(assembly)?;
        Ok(types.initializer(class)?.map(|_| class))
    }

    /// The types of an assembly that have an initializer and no type parameters, in declaration order.
    pub fn initializable_classes(types: &mut Types, assembly: AssemblyId) -> Result<Vec<ClassId>> {
        let mut classes = Vec::new();
        for (type_def, index) in types.assembly(assembly).module.clone().types.iter().zip(0..).skip(1) {
            let declaration = type_def.declaration.get()?;
            if declaration.generics.is_empty() && declaration.initializer().is_some() {
                classes.push(types.instantiate(DefinitionId { assembly, index }, &[])?);
            }
        }
        Ok(classes)
    }
}

/// For each interface as listed, its own parents first and then itself.
fn add_interfaces_with_bodies(
    types: &mut Types,
    class: ClassId,
    seen: &mut Vec<ClassId>,
    found: &mut Vec<ClassId>,
) -> Result<()> {
    for &interface in &types.hierarchy(class)?.listed {
        if seen.contains(&interface) || types.is_library_class(interface) {
            continue;
        }
        seen.push(interface);
        add_interfaces_with_bodies(types, interface, seen, found)?;
        let has_body = |method: &crate::module::MethodDef| method.sig.has_this && method.body.is_some();
        if types.declaration(interface)?.is_some_and(|(declaration, _)| declaration.methods.iter().any(has_body)) {
            found.push(interface);
        }
    }
    Ok(())
}
