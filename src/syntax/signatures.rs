//! Builds types and references to members. Equal ones are shared, which keeps a large file small in memory.

use std::borrow::Cow;
use std::hash::Hash;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::generics::Generics;
use super::text::Text;
use crate::diagnostic::{Result, Span};
use crate::module::{
    FieldRef, GenericSig, MAX_ARRAY_RANK, MAX_TYPE_DEPTH, MethodRef, MethodSig, Name, TypeName, TypeSig,
};

pub struct Signatures<'s> {
    text: Text<'s>,
    pub generics: Generics<'s>,
    /// The file's own assembly, once its name is known.
    pub own_name: Option<Name>,
    /// The other assemblies, in order of first mention.
    pub references: IndexSet<Name, FxBuildHasher>,
    aliases: FxHashMap<Cow<'s, str>, Name>,
    /// Where a signature last lost something that can tell two overloads apart, such as a `modopt`.
    pub last_dropped_detail: u32,
    names: FxHashSet<Name>,
    /// By assembly and name, as they are written.
    classes: FxHashMap<(Cow<'s, str>, Cow<'s, str>), TypeSig>,
    types: FxHashSet<Arc<TypeSig>>,
    fields: FxHashSet<Arc<FieldRef>>,
    methods: FxHashSet<Arc<MethodRef>>,
}

#[derive(Clone, Copy, Default)]
pub struct Convention {
    pub instance: bool,
    pub explicit: bool,
    pub vararg: bool,
}

pub struct Parameter {
    pub sig: TypeSig,
    pub name: Option<Span>,
}

/// What follows the name of a generic method: `<int32>` or `<[1]>`.
pub enum Instantiation {
    Arguments(Vec<TypeSig>),
    Arity(u16),
}

impl Convention {
    pub fn signature(self, result: TypeSig, parameters: Vec<Parameter>) -> MethodSig {
        let parameters = parameters.into_iter().map(|parameter| parameter.sig).collect();
        let has_this = self.instance && !self.explicit;
        MethodSig { has_this, vararg: self.vararg, generic_count: 0, result, parameters }
    }
}

impl<'s> Signatures<'s> {
    pub fn new(text: Text<'s>, own_name: Option<Name>) -> Self {
        Self {
            text,
            generics: Generics::new(text),
            own_name,
            references: IndexSet::default(),
            aliases: FxHashMap::default(),
            last_dropped_detail: 0,
            names: FxHashSet::default(),
            classes: FxHashMap::default(),
            types: FxHashSet::default(),
            fields: FxHashSet::default(),
            methods: FxHashSet::default(),
        }
    }

    pub fn name(&mut self, span: Span) -> Name {
        self.intern(&self.text.name(span))
    }

    pub fn intern(&mut self, name: &str) -> Name {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name = Name::from(name);
            self.names.insert(name.clone());
            name
        })
    }

    /// `.assembly extern name as alias`.
    pub fn declare_assembly(&mut self, name: Span, alias: Option<Span>) {
        if let (Some(assembly), Some(alias)) = (self.assembly(&self.text.name(name)), alias) {
            self.aliases.insert(self.text.name(alias), assembly);
        }
    }

    /// The assembly that `[written]` means, or `None` for this one.
    pub fn assembly(&mut self, written: &str) -> Option<Name> {
        if written.is_empty() || self.own_name.as_deref() == Some(written) {
            return None;
        }
        let name = self.aliases.get(written).cloned().unwrap_or_else(|| self.intern(written));
        self.references.insert(name.clone());
        Some(name)
    }

    pub fn named(&mut self, assembly: Cow<'s, str>, path: Cow<'s, str>) -> TypeSig {
        let key = (assembly, path);
        self.classes.get(&key).cloned().unwrap_or_else(|| {
            let name = TypeName { assembly: self.assembly(&key.0), name: self.intern(&key.1) };
            self.classes.entry(key).or_insert(TypeSig::named(name.into())).clone()
        })
    }

    pub fn instantiate(&self, definition: TypeSig, arguments: Vec<TypeSig>, span: Span) -> Result<TypeSig> {
        let TypeSig::Named(definition) = definition else {
            return Err(self.text.error(span, format!("`{definition}` takes no type arguments"), "not generic"));
        };
        self.within_depth(TypeSig::Generic(Arc::new(GenericSig { definition, arguments })), span)
    }

    pub fn array(&mut self, element: TypeSig, rank: usize, brackets: Span) -> Result<TypeSig> {
        if rank > MAX_ARRAY_RANK.into() {
            let message = format!("an array has at most {MAX_ARRAY_RANK} dimensions");
            return Err(self.text.error(brackets, message, format!("{rank} dimensions")));
        }
        let array = TypeSig::Array(self.share(element), rank as u8);
        Ok(self.drop_detail(array, brackets.start))
    }

    /// Notes that `sig` says less than what is written at `at`.
    pub fn drop_detail(&mut self, sig: TypeSig, at: u32) -> TypeSig {
        self.last_dropped_detail = at;
        sig
    }

    pub fn within_depth(&self, sig: TypeSig, span: Span) -> Result<TypeSig> {
        if depth(&sig) > MAX_TYPE_DEPTH {
            let message = format!("this type nests deeper than the limit of {MAX_TYPE_DEPTH}");
            return Err(self.text.error(span, message, "too deep"));
        }
        Ok(sig)
    }

    pub fn share(&mut self, sig: TypeSig) -> Arc<TypeSig> {
        share(&mut self.types, sig)
    }

    pub fn field(&mut self, owner: TypeSig, name: Cow<str>, sig: TypeSig) -> Arc<FieldRef> {
        let name = self.intern(&name);
        share(&mut self.fields, FieldRef { owner, name, sig })
    }

    pub fn method(
        &mut self,
        owner: TypeSig,
        name: Cow<str>,
        mut sig: MethodSig,
        instantiation: Option<Instantiation>,
    ) -> Arc<MethodRef> {
        sig.has_this |= name == ".ctor";
        let mut arguments = Vec::new();
        match instantiation {
            Some(Instantiation::Arguments(given)) => {
                // No method has this many parameters, so a longer list still matches none.
                sig.generic_count = given.len().try_into().unwrap_or(u16::MAX);
                arguments = given;
            }
            Some(Instantiation::Arity(count)) => sig.generic_count = count,
            None => {}
        }
        let name = self.intern(&name);
        share(&mut self.methods, MethodRef { owner, name, sig, arguments })
    }
}

fn share<T: Eq + Hash>(known: &mut FxHashSet<Arc<T>>, value: T) -> Arc<T> {
    known.get(&value).cloned().unwrap_or_else(|| {
        let value = Arc::new(value);
        known.insert(value.clone());
        value
    })
}

/// Its parts were checked as they were built, so the recursion is shallow.
fn depth(sig: &TypeSig) -> usize {
    let deepest = |sigs: &[TypeSig]| sigs.iter().map(depth).max().unwrap_or(0);
    1 + match sig {
        TypeSig::Generic(generic) => deepest(&generic.arguments),
        TypeSig::Vector(inner) | TypeSig::Array(inner, _) | TypeSig::ByRef(inner) | TypeSig::Pointer(inner) => {
            depth(inner)
        }
        TypeSig::FunctionPointer(sig) => depth(&sig.result).max(deepest(&sig.parameters)),
        _ => 0,
    }
}
