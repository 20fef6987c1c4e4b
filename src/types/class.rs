//! Instantiated classes, and their bases and interfaces.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{AssemblyId, Layout, LoaderId, MAX_INSTANCES, MAX_NESTING, MethodId, Repr, Types};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Name, Primitive, TypeDeclaration, TypeDef, TypeName, TypeSig};

/// How many types one instantiation may be spelled with. Generics that expand without end stop here.
const MAX_TYPE_PARTS: u32 = 500;

/// An instantiated class: `Cache<int32>` and `Cache<string>` initialize separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId(pub u32);

/// A type as one assembly declares it, before any arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DefinitionId {
    pub assembly: AssemblyId,
    pub index: u32,
}

/// What makes a class the one it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Defined(DefinitionId, Rc<[ClassId]>),
    Vector(ClassId),
    Array(ClassId, u8),
    ByRef(ClassId),
    Pointer(ClassId),
    /// The object that holds a class's static fields.
    Statics(ClassId),
    /// The object that holds one thread's copy of a class's `[ThreadStatic]` fields.
    ThreadStatics(ClassId),
    /// Stands for a type argument in code that is examined without being instantiated.
    Parameter(u16),
    /// A type that some other assembly lacks. It may appear in signatures; using it is an error.
    Missing(AssemblyId, Arc<TypeName>),
}

#[derive(Default)]
pub struct Class {
    /// The custom loaders that it cannot outlive: its own and its arguments'.
    pub loaders: Vec<LoaderId>,
    parts: u32,
    hierarchy: Option<Rc<Hierarchy>>,
    pub(super) repr: Option<Repr>,
    pub(super) initializer: Option<Option<MethodId>>,
    pub(super) finalizer: Option<Option<MethodId>>,
    pub(super) underlying: Option<ClassId>,
    /// The class of the object that holds its statics.
    pub(super) statics: Option<ClassId>,
    pub(super) is_reported: OnceCell<bool>,
    pub(super) name: OnceCell<Name>,
    pub(super) layouts: [Option<Rc<Layout>>; 3],
}

#[derive(Default)]
pub struct Hierarchy {
    pub base: Option<ClassId>,
    /// The interfaces that it lists itself, in the order written.
    pub listed: Vec<ClassId>,
    /// Those, and the interfaces that they extend.
    pub interfaces: Vec<ClassId>,
    by_definition: FxHashMap<Option<DefinitionId>, Vec<ClassId>>,
    pub is_value_type: bool,
    pub is_enum: bool,
    pub is_interface: bool,
    pub is_delegate: bool,
    depth: usize,
}

/// What a signature's names and `!0`, `!!0` mean.
#[derive(Clone)]
pub struct Scope {
    pub assembly: AssemblyId,
    pub type_arguments: Rc<[ClassId]>,
    pub method_arguments: Rc<[ClassId]>,
}

impl Hierarchy {
    /// Those of its interfaces that a definition gives.
    pub fn instantiations_of(&self, definition: Option<DefinitionId>) -> &[ClassId] {
        self.by_definition.get(&definition).map_or(&[], Vec::as_slice)
    }
}

impl ClassId {
    pub const VOID: Self = Self::of(Primitive::Void);
    pub const OBJECT: Self = Self::of(Primitive::Object);
    pub const STRING: Self = Self::of(Primitive::String);

    pub const fn of(primitive: Primitive) -> Self {
        Self(primitive as u32)
    }

    pub fn primitive(self) -> Option<Primitive> {
        Primitive::ALL.get(self.0 as usize).copied()
    }
}

impl Types {
    pub fn form(&self, class: ClassId) -> &Form {
        self.classes.get_index(class.0 as usize).expect("ids come from this table").0
    }

    pub fn class(&self, class: ClassId) -> &Class {
        &self.classes[class.0 as usize]
    }

    /// Works out a fact about a class at most once.
    pub(super) fn remembered<T: Clone>(
        &mut self,
        class: ClassId,
        place: impl Fn(&mut Class) -> &mut Option<T>,
        work_out: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if let Some(known) = place(&mut self.classes[class.0 as usize]) {
            return Ok(known.clone());
        }
        let fact = work_out(self)?;
        Ok(place(&mut self.classes[class.0 as usize]).insert(fact).clone())
    }

    /// Checks a number that a program could have forged.
    pub fn class_from_bits(&self, bits: u32) -> Option<ClassId> {
        ((bits as usize) < self.classes.len()).then_some(ClassId(bits))
    }

    pub fn intern(&mut self, form: Form) -> Result<ClassId> {
        if let Some(index) = self.classes.get_index_of(&form) {
            return Ok(ClassId(index as u32));
        }
        self.has_pointers |= matches!(form, Form::Pointer(_));
        let mut class = Class { parts: 1, ..Class::default() };
        let components = match &form {
            Form::Defined(definition, arguments) => {
                class.loaders.extend(Some(self.assembly(definition.assembly).loader).filter(|it| it.is_custom()));
                &arguments[..]
            }
            Form::Vector(inner)
            | Form::Array(inner, _)
            | Form::ByRef(inner)
            | Form::Pointer(inner)
            | Form::Statics(inner)
            | Form::ThreadStatics(inner) => std::slice::from_ref(inner),
            Form::Parameter(_) | Form::Missing(..) => &[],
        };
        for &component in components {
            class.parts += self.class(component).parts;
            class.loaders.extend(&self.class(component).loaders);
        }
        class.loaders.sort();
        class.loaders.dedup();
        if class.parts > MAX_TYPE_PARTS || self.classes.len() >= MAX_INSTANCES {
            return Err(Diagnostic::error("a generic type expands without end").note(format!(
                "a type may be made of {MAX_TYPE_PARTS} others, and a program may use {MAX_INSTANCES} types"
            )));
        }
        Ok(ClassId(self.classes.insert_full(form, class).0 as u32))
    }

    pub fn instantiate(&mut self, definition: DefinitionId, arguments: &[ClassId]) -> Result<ClassId> {
        self.intern(Form::Defined(definition, self.shared(arguments)))
    }

    /// Most lists of type arguments are empty, and those are all one.
    pub(super) fn shared(&self, arguments: &[ClassId]) -> Rc<[ClassId]> {
        if arguments.is_empty() { self.no_arguments.clone() } else { arguments.into() }
    }

    /// Instantiates a definition with stand-ins for its type parameters, if it has any.
    pub fn open_class(&mut self, definition: DefinitionId) -> Result<ClassId> {
        let count = self.type_def(definition).declaration.get()?.generics.len();
        let arguments = self.stand_ins(0..count)?;
        self.instantiate(definition, &arguments)
    }

    pub(super) fn stand_ins(&mut self, indices: std::ops::Range<usize>) -> Result<Vec<ClassId>> {
        indices.map(|index| self.intern(Form::Parameter(index as u16))).collect()
    }

    /// The owner of an assembly's global members.
    pub fn module_class(&mut self, assembly: AssemblyId) -> Result<ClassId> {
        self.instantiate(DefinitionId { assembly, index: 0 }, &[])
    }

    pub fn core_class(&mut self, name: &str) -> Result<ClassId> {
        self.core_generic(name, &[])
    }

    pub fn core_generic(&mut self, name: &str, arguments: &[ClassId]) -> Result<ClassId> {
        let missing = || Diagnostic::unsupported(format!("the core library has no type `{name}`"));
        let definition = self.definition_in(AssemblyId::CORE, name)?.ok_or_else(missing)?;
        self.instantiate(definition, arguments)
    }

    pub fn resolve(&mut self, sig: &TypeSig, scope: &Scope) -> Result<ClassId> {
        let argument = |arguments: &[ClassId], index: u16| {
            let unknown = || Diagnostic::error(format!("there is no type parameter `{sig}` here"));
            arguments.get(usize::from(index)).copied().ok_or_else(unknown)
        };
        let form = match sig {
            TypeSig::Primitive(primitive) => return Ok(ClassId::of(*primitive)),
            TypeSig::FunctionPointer(_) => return Ok(ClassId::of(Primitive::NativeInt)),
            TypeSig::TypeParam(index) => return argument(&scope.type_arguments, *index),
            TypeSig::MethodParam(index) => return argument(&scope.method_arguments, *index),
            TypeSig::Named(name) => self.named_form(name, &[], scope)?,
            TypeSig::Generic(generic) => self.named_form(&generic.definition, &generic.arguments, scope)?,
            TypeSig::Vector(element) => Form::Vector(self.resolve(element, scope)?),
            TypeSig::Array(element, rank) => Form::Array(self.resolve(element, scope)?, *rank),
            TypeSig::ByRef(target) => Form::ByRef(self.resolve(target, scope)?),
            TypeSig::Pointer(target) => Form::Pointer(self.resolve(target, scope)?),
        };
        self.intern(form)
    }

    pub fn resolve_all(&mut self, sigs: &[TypeSig], scope: &Scope) -> Result<Vec<ClassId>> {
        sigs.iter().map(|sig| self.resolve(sig, scope)).collect()
    }

    fn named_form(&mut self, name: &Arc<TypeName>, arguments: &[TypeSig], scope: &Scope) -> Result<Form> {
        let Some(definition) = self.find_definition(scope.assembly, name)? else {
            return Ok(Form::Missing(scope.assembly, name.clone()));
        };
        let arguments = self.resolve_all(arguments, scope)?;
        Ok(Form::Defined(definition, self.shared(&arguments)))
    }

    pub fn type_def(&self, definition: DefinitionId) -> &TypeDef {
        &self.assembly(definition.assembly).module.types[definition.index as usize]
    }

    pub fn definition(&self, class: ClassId) -> Option<DefinitionId> {
        match self.form(class) {
            Form::Defined(definition, _) => Some(*definition),
            _ => None,
        }
    }

    pub fn arguments(&self, class: ClassId) -> &[ClassId] {
        match self.form(class) {
            Form::Defined(_, arguments) => arguments,
            _ => &[],
        }
    }

    pub fn element(&self, class: ClassId) -> Option<ClassId> {
        match self.form(class) {
            Form::Vector(element) | Form::Array(element, _) => Some(*element),
            _ => None,
        }
    }

    /// Whether `class` is, or instantiates, the core library's type of this name.
    pub fn is_core(&self, class: ClassId, name: &str) -> bool {
        self.definition(class).is_some_and(|it| it.assembly == AssemblyId::CORE && *self.type_def(it).name == *name)
    }

    /// Whether the built-in library declares it, whatever its arguments.
    pub fn is_library_class(&self, class: ClassId) -> bool {
        self.definition(class).is_none_or(|definition| self.is_built_in(definition.assembly))
    }

    /// A class's declaration and the scope to read it in; arrays and pointers have none.
    pub fn declaration(&self, class: ClassId) -> Result<Option<(Arc<TypeDeclaration>, Scope)>> {
        let Form::Defined(definition, arguments) = self.form(class) else { return Ok(None) };
        let scope = Scope {
            assembly: definition.assembly,
            type_arguments: arguments.clone(),
            method_arguments: self.shared(&[]),
        };
        Ok(Some((self.type_def(*definition).declaration.get()?.clone(), scope)))
    }

    pub(super) fn error_at(&self, class: ClassId, message: String) -> Diagnostic {
        let error = Diagnostic::error(message);
        let Some(definition) = self.definition(class) else { return error };
        error.label(&self.assembly(definition.assembly).module.source, self.type_def(definition).span, "declared here")
    }

    /// Loads a class. Once this has succeeded, it does for all the class's bases too.
    pub fn hierarchy(&mut self, class: ClassId) -> Result<Rc<Hierarchy>> {
        let load = |types: &mut Self| types.nested(class, "inherits from", |types| types.load(class)).map(Rc::new);
        self.remembered(class, |it| &mut it.hierarchy, load)
    }

    /// A class and its bases, most derived first.
    pub fn ancestry(&mut self, class: ClassId) -> Result<Vec<ClassId>> {
        let mut chain = vec![class];
        while let Some(base) = self.hierarchy(chain[chain.len() - 1])?.base {
            chain.push(base);
        }
        Ok(chain)
    }

    fn load(&mut self, class: ClassId) -> Result<Hierarchy> {
        let mut loaded = Hierarchy::default();
        if let Some((declaration, scope)) = self.declaration(class)? {
            self.load_declared(class, &declaration, &scope, &mut loaded)?;
        }
        match self.form(class).clone() {
            Form::Missing(from, name) => return Err(self.missing_type(from, &name)),
            // A real runtime's own core library, which `check` may be reading, has no such class.
            Form::Vector(element) => {
                let base = self.core_generic("System.Vector`1", &[element]);
                loaded.base = Some(base.or_else(|_| self.core_class("System.Array"))?);
            }
            Form::Array(..) => loaded.base = Some(self.core_class("System.Array")?),
            _ => {}
        }
        if let Some(base) = loaded.base {
            loaded.depth = self.hierarchy(base)?.depth + 1;
            loaded.is_enum = self.is_core(base, "System.Enum");
            loaded.is_delegate = self.is_core(base, "System.MulticastDelegate");
            loaded.is_value_type =
                loaded.is_enum || self.is_core(base, "System.ValueType") && !self.is_core(class, "System.Enum");
        }
        if loaded.depth > MAX_NESTING {
            return Err(self.error_at(class, format!("`{}` has more than {MAX_NESTING} base types", self.name(class))));
        }
        Ok(loaded)
    }

    fn load_declared(
        &mut self,
        class: ClassId,
        declaration: &TypeDeclaration,
        scope: &Scope,
        loaded: &mut Hierarchy,
    ) -> Result<()> {
        let (expected, given) = (declaration.generics.len(), scope.type_arguments.len());
        loaded.is_interface = declaration.is_interface;
        // `typeof(List<>)` names a definition with no arguments, which has no bases to speak of.
        if expected != given && given == 0 {
            return Ok(());
        } else if expected != given {
            let message = format!("`{}` has {given} type arguments, but takes {expected}", self.name(class));
            return Err(self.error_at(class, message));
        }
        loaded.base = declaration.base.as_ref().map(|base| self.resolve(base, scope)).transpose()?;
        if self.catalog.is_for_reading() && loaded.base.is_some_and(|base| matches!(self.form(base), Form::Missing(..)))
        {
            loaded.base = Some(ClassId::OBJECT);
        }
        let mut interfaces = indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::default();
        for interface in self.resolve_all(&declaration.interfaces, scope)? {
            // No code can ask for an interface that the library lacks, so a class loses nothing without it.
            if !matches!(self.form(interface), Form::Missing(..)) {
                loaded.listed.push(interface);
                interfaces.insert(interface);
                interfaces.extend(&self.hierarchy(interface)?.interfaces);
            }
        }
        for &interface in &interfaces {
            loaded.by_definition.entry(self.definition(interface)).or_default().push(interface);
        }
        loaded.interfaces = interfaces.into_iter().collect();
        Ok(())
    }
}
