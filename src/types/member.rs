//! Fields and instantiated methods, and finding the one that a reference names.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::{AssemblyId, ClassId, Code, Form, MAX_INSTANCES, Member, Scope, Types};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{
    FieldDef, FieldRef, MethodDef, MethodFlags, MethodRef, MethodSig, Name, Storage, TypeDeclaration, TypeName, TypeSig,
};

/// A method of an instantiated class, with its own type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodId(pub u32);

pub(super) type MethodKey = (ClassId, u32, Rc<[ClassId]>);

pub struct Method {
    pub owner: ClassId,
    /// Its place among the owner's methods.
    pub index: u32,
    pub scope: Scope,
    /// Copied from its definition, like the next two, since each event asks for them.
    pub flags: MethodFlags,
    pub is_initializer: bool,
    is_built_in: bool,
    declaration: Arc<TypeDeclaration>,
    signature: OnceCell<Rc<Signature>>,
    pub(super) full_name: OnceCell<Name>,
    pub(super) code: OnceCell<Rc<Code>>,
}

pub struct Signature {
    /// `this` comes first, and is a managed pointer if the owner is a value type.
    pub parameters: Vec<ClassId>,
    pub result: ClassId,
}

#[derive(Clone)]
pub struct Field {
    pub owner: ClassId,
    /// Its place among the owner's fields.
    pub index: u32,
    /// The type of its value.
    pub class: ClassId,
    declaration: Arc<TypeDeclaration>,
}

impl Method {
    pub fn definition(&self) -> &MethodDef {
        &self.declaration.methods[self.index as usize]
    }

    pub fn name(&self) -> &str {
        &self.definition().name
    }

    /// Its code, if that has been bound already.
    pub fn bound_code(&self) -> Option<&Code> {
        self.code.get().map(|code| &**code)
    }

    pub fn has_this(&self) -> bool {
        self.definition().sig.has_this
    }
}

impl Field {
    pub fn definition(&self) -> &FieldDef {
        &self.declaration.fields[self.index as usize]
    }

    pub fn is_static(&self) -> bool {
        self.definition().storage != Storage::Instance
    }
}

impl Types {
    pub fn method(&self, method: MethodId) -> &Rc<Method> {
        &self.methods[method.0 as usize]
    }

    /// Checks a number that a program could have forged.
    pub fn method_from_bits(&self, bits: u32) -> Option<MethodId> {
        ((bits as usize) < self.methods.len()).then_some(MethodId(bits))
    }

    pub fn is_library_method(&self, method: MethodId) -> bool {
        self.method(method).is_built_in
    }

    /// The method at `index` in `owner`'s declaration.
    pub fn method_at(&mut self, owner: ClassId, index: u32, arguments: &[ClassId]) -> Result<MethodId> {
        let key = (owner, index, self.shared(arguments));
        if let Some(known) = self.methods.get_index_of(&key) {
            return Ok(MethodId(known as u32));
        }
        if self.methods.len() >= MAX_INSTANCES {
            return Err(Diagnostic::error(format!("the program uses more than {MAX_INSTANCES} instantiated methods")));
        }
        let (declaration, scope) = self.declaration(owner)?.expect("only a declared type has methods");
        let scope = Scope { method_arguments: key.2.clone(), ..scope };
        let (signature, full_name, code) = Default::default();
        let MethodDef { flags, ref name, .. } = declaration.methods[index as usize];
        let (is_initializer, is_built_in) = (&**name == ".cctor", self.is_built_in(scope.assembly));
        let method =
            Method { owner, index, scope, flags, is_initializer, is_built_in, declaration, signature, full_name, code };
        Ok(MethodId(self.methods.insert_full(key, Rc::new(method)).0 as u32))
    }

    /// Instantiates a method with stand-ins for its own type parameters, if it has any.
    pub fn open_method(&mut self, owner: ClassId, index: u32) -> Result<MethodId> {
        let (declaration, _) = self.declaration(owner)?.expect("only a declared type has methods");
        // Numbered from the top, so that they differ from the stand-ins of any class.
        let end = usize::from(u16::MAX);
        let arguments =
            self.stand_ins(end - usize::from(declaration.methods[index as usize].sig.generic_count)..end)?;
        self.method_at(owner, index, &arguments)
    }

    pub fn field_at(&mut self, owner: ClassId, index: u32) -> Result<Field> {
        let (declaration, scope) = self.declaration(owner)?.expect("only a declared type has fields");
        let class = self.resolve(&declaration.fields[index as usize].sig, &scope)?;
        Ok(Field { owner, index, class, declaration })
    }

    /// The instance fields that `class` itself declares.
    pub fn instance_fields(&mut self, class: ClassId) -> Result<Vec<Field>> {
        let Some((declaration, _)) = self.declaration(class)? else { return Ok(Vec::new()) };
        let fields = declaration.fields.iter().zip(0..).filter(|(field, _)| field.storage == Storage::Instance);
        fields.map(|(_, index)| self.field_at(class, index)).collect()
    }

    /// A class's `.cctor`.
    pub fn initializer(&mut self, class: ClassId) -> Result<Option<MethodId>> {
        let find = |types: &mut Self| {
            let index = types.declaration(class)?.and_then(|(declaration, _)| declaration.initializer());
            index.map(|index| types.method_at(class, index as u32, &[])).transpose()
        };
        self.remembered(class, |it| &mut it.initializer, find)
    }

    /// A method that cilvm itself relies on, and that has no overloads.
    pub fn method_named(&mut self, class: ClassId, name: &str, arguments: &[ClassId]) -> Result<MethodId> {
        match self.members_named(class, Member::Method, name)?.first() {
            Some(&index) => self.method_at(class, index, arguments),
            None => Err(Diagnostic::unsupported(format!("`{}` has no method `{name}`", self.name(class)))),
        }
    }

    /// A field that cilvm itself relies on.
    pub fn field_named(&mut self, class: ClassId, name: &str) -> Result<Field> {
        match self.members_named(class, Member::Field, name)?.first() {
            Some(&index) => self.field_at(class, index),
            None => Err(Diagnostic::unsupported(format!("`{}` has no field `{name}`", self.name(class)))),
        }
    }

    pub fn signature(&mut self, method: MethodId) -> Result<Rc<Signature>> {
        let method = self.method(method).clone();
        if let Some(known) = method.signature.get() {
            return Ok(known.clone());
        }
        let this = match self.hierarchy(method.owner)?.is_value_type {
            true => self.intern(Form::ByRef(method.owner))?,
            false => method.owner,
        };
        let signature = self.resolve_signature(&method.definition().sig, this, &method.scope)?;
        Ok(method.signature.get_or_init(|| Rc::new(signature)).clone())
    }

    pub(super) fn resolve_signature(&mut self, sig: &MethodSig, this: ClassId, scope: &Scope) -> Result<Signature> {
        if sig.vararg {
            return Err(Diagnostic::unsupported("vararg methods are out of scope"));
        }
        let mut parameters = self.resolve_all(&sig.parameters, scope)?;
        if sig.has_this {
            parameters.insert(0, this);
        }
        Ok(Signature { parameters, result: self.resolve(&sig.result, scope)? })
    }

    pub fn find_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field> {
        let named = self.resolve(&reference.owner, scope)?;
        let mut declared = Vec::new();
        for owner in self.ancestry(named)? {
            let Some((declaration, _)) = self.declaration(owner)? else { continue };
            for index in self.members_named(owner, Member::Field, &reference.name)? {
                if same_type(&declaration.fields[index as usize].sig, &reference.sig) {
                    return self.field_at(owner, index);
                }
            }
            declared.push(declaration);
        }
        let fields = declared.iter().flat_map(|declaration| &declaration.fields);
        let same_name = fields.clone().filter(|field| field.name == reference.name);
        let same_name = same_name.map(|field| format!("{} {}", field.sig, field.name)).collect();
        let wanted = (&*reference.name, format!("{} {}", reference.sig, reference.name));
        Err(self.missing_member(named, "field", wanted, same_name, fields.map(|field| &field.name)))
    }

    pub fn find_method(&mut self, reference: &MethodRef, scope: &Scope) -> Result<MethodId> {
        let named = self.resolve(&reference.owner, scope)?;
        let (owner, index) = self.find_declared(named, &reference.name, &reference.sig, scope.assembly)?;
        if reference.arguments.len() != usize::from(reference.sig.generic_count) {
            return self.open_method(owner, index);
        }
        let arguments = self.resolve_all(&reference.arguments, scope)?;
        self.method_at(owner, index, &arguments)
    }

    /// `sig` is as `from` spells it.
    pub(super) fn find_declared(
        &mut self,
        named: ClassId,
        name: &str,
        sig: &MethodSig,
        from: AssemblyId,
    ) -> Result<(ClassId, u32)> {
        let mut declared = Vec::new();
        let mut owners = self.ancestry(named)?;
        if name == ".ctor" {
            owners.truncate(1);
        }
        for owner in owners {
            let Some((declaration, scope)) = self.declaration(owner)? else { continue };
            let sig_at = |&index: &u32| &declaration.methods[index as usize].sig;
            let mut found = self.overloads(owner, Member::Method, name, sig)?;
            found.retain(|index| same_signature(sig_at(index), sig, &mut same_name));
            if found.len() > 1 {
                let mut same_definition = |a: &TypeName, b: &TypeName| {
                    self.find_definition(scope.assembly, a).ok() == self.find_definition(from, b).ok()
                };
                found.retain(|index| same_signature(sig_at(index), sig, &mut same_definition));
            }
            match found[..] {
                [] => declared.push(declaration),
                [index] => return Ok((owner, index)),
                _ => {
                    return Err(Diagnostic::unsupported(format!(
                        "overloads of `{name}` differ only in modifiers or calling conventions, which cilvm ignores"
                    )));
                }
            }
        }
        let methods = declared.iter().flat_map(|declaration| &declaration.methods);
        let same_name = methods.clone().filter(|method| *method.name == *name);
        let same_name = same_name.map(|method| method.sig.with_name(name)).collect();
        Err(self.missing_member(named, "method", (name, sig.with_name(name)), same_name, methods.map(|it| &it.name)))
    }

    fn missing_member<'a>(
        &self,
        owner: ClassId,
        kind: &str,
        (name, in_full): (&str, String),
        same_name: Vec<String>,
        names: impl Iterator<Item = &'a Name>,
    ) -> Diagnostic {
        let is_library = self.is_library_class(owner);
        let wanted = if same_name.is_empty() && !is_library { name } else { &in_full };
        let owner_name = self.name(owner);
        let error = match is_library {
            true => Diagnostic::unsupported(format!("the built-in `{owner_name}` has no {kind} `{wanted}`"))
                .note(format!("`cilvm library '{}'` lists its members", self.definition_name(owner))),
            false => Diagnostic::error(format!("`{owner_name}` has no {kind} `{wanted}`")),
        };
        match same_name.iter().min_by_key(|declared| strsim::levenshtein(declared, &in_full)) {
            Some(closest) => error.help(format!("did you mean `{closest}`?")),
            None => error.suggest(name, names),
        }
    }
}

type SameName<'a> = dyn FnMut(&TypeName, &TypeName) -> bool + 'a;

/// Ignores assemblies: a reference and its declaration spell the same one differently.
fn same_name(a: &TypeName, b: &TypeName) -> bool {
    a.name == b.name
}

pub(super) fn same_type(a: &TypeSig, b: &TypeSig) -> bool {
    same_type_by(a, b, &mut same_name)
}

fn same_signature(a: &MethodSig, b: &MethodSig, names: &mut SameName) -> bool {
    (a.has_this, a.vararg, a.generic_count) == (b.has_this, b.vararg, b.generic_count)
        && same_types(&a.parameters, &b.parameters, names)
        && same_type_by(&a.result, &b.result, names)
}

fn same_types(a: &[TypeSig], b: &[TypeSig], names: &mut SameName) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_type_by(a, b, names))
}

fn same_type_by(a: &TypeSig, b: &TypeSig, names: &mut SameName) -> bool {
    use TypeSig::*;
    match (a, b) {
        (Named(a), Named(b)) => names(a, b),
        (Generic(a), Generic(b)) => {
            names(&a.definition, &b.definition) && same_types(&a.arguments, &b.arguments, names)
        }
        (Vector(a), Vector(b)) | (ByRef(a), ByRef(b)) | (Pointer(a), Pointer(b)) => same_type_by(a, b, names),
        (Array(a, a_rank), Array(b, b_rank)) => a_rank == b_rank && same_type_by(a, b, names),
        (FunctionPointer(a), FunctionPointer(b)) => same_signature(a, b, names),
        _ => a == b,
    }
}
