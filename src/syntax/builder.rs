//! Assembles the module as the grammar reads it: its name, namespaces and classes.
//! Fields and methods are added in `members.rs`.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::code::Code;
use super::data::Data;
use super::flags::{self, Flags};
use super::generics::Owner;
use super::rules;
use super::signatures::Signatures;
use super::text::Text;
use crate::diagnostic::{Position, Result, Span};
use crate::module::*;

/// The line number with which compilers hide code from debuggers.
const HIDDEN_LINE: u32 = 0xFEEFEE;

pub type Classes = IndexMap<Name, Class, FxBuildHasher>;

pub struct Builder<'s> {
    pub text: Text<'s>,
    pub signatures: Signatures<'s>,
    pub data: Data<'s>,
    pub code: Code<'s>,
    /// Whether the method being read is of a kind that has a body.
    pub keeps_code: bool,
    pub classes: Classes,
    /// The classes that are open, innermost last.
    open_classes: Vec<usize>,
    /// The full names of the namespaces that are open, innermost last.
    namespaces: Vec<String>,
    assembly: Option<Span>,
    forwarders: Vec<TypeName>,
    pub entry_point: Option<(MethodIndex, Span)>,
    debug_build: bool,
    /// Whether a `.custom` here would belong to the class's latest field.
    pub after_field: bool,
    /// The file that `.line` last named.
    line_file: Arc<str>,
}

#[derive(Default)]
pub struct Class {
    pub span: Span,
    pub declaration: TypeDeclaration,
    /// `System.ValueType` or `System.Enum`, if a flag implies it.
    implied_base: Option<&'static str>,
    /// Fields declared `at` a label, which may not have been read yet.
    pub data_fields: Vec<(usize, Span)>,
    /// Where the names start of members that may repeat another's signature.
    pub may_repeat: FxHashSet<u32>,
}

impl Class {
    fn new(span: Span, flags: &Flags) -> Self {
        let bases = [("enum", "System.Enum"), ("value", "System.ValueType")];
        let implied_base = bases.into_iter().find_map(|(flag, base)| flags.has(flag).then_some(base));
        let declaration = TypeDeclaration {
            is_public: flags.has("public"),
            is_interface: flags.has("interface"),
            is_abstract: flags.has("abstract") || flags.has("interface"),
            is_sealed: flags.has("sealed") || implied_base.is_some(),
            before_field_init: flags.has("beforefieldinit"),
            ..TypeDeclaration::default()
        };
        Self { span, declaration, implied_base, ..Self::default() }
    }
}

impl<'s> Builder<'s> {
    pub fn new(text: Text<'s>, own_name: Option<Name>) -> Self {
        Self {
            text,
            signatures: Signatures::new(text, own_name),
            data: Data::new(text),
            code: Code::new(text, &[], false),
            keeps_code: false,
            classes: Classes::from_iter([(MODULE_TYPE.into(), Class::default())]),
            open_classes: Vec::new(),
            namespaces: Vec::new(),
            assembly: None,
            forwarders: Vec::new(),
            entry_point: None,
            debug_build: false,
            after_field: false,
            line_file: text.0.path.as_str().into(),
        }
    }

    pub fn name_assembly(&mut self, name: Span) -> Result<()> {
        if let Some(first) = self.assembly.replace(name).filter(|&first| self.text.name(first) != self.text.name(name))
        {
            return Err(self
                .text
                .declared_twice("the file's `.assembly`", first, name)
                .help("a file is one assembly; name the ones that it uses with `.assembly extern`"));
        }
        self.signatures.own_name = Some(self.signatures.name(name));
        Ok(())
    }

    /// The assembly's name, if it was taken for another assembly before `.assembly` declared it.
    pub fn name_declared_late(&self) -> Option<Name> {
        self.signatures.own_name.clone().filter(|name| self.signatures.references.contains(name))
    }

    pub fn forward(&mut self, class: Span, assembly: Span) -> Result<()> {
        let name = self.text.join(self.namespace(), '.', class)?.into();
        self.forwarders.push(TypeName { assembly: self.signatures.assembly(&self.text.name(assembly)), name });
        Ok(())
    }

    fn namespace(&self) -> &str {
        self.namespaces.last().map_or("", String::as_str)
    }

    pub fn open_namespace(&mut self, name: Span) -> Result<()> {
        self.namespaces.push(self.text.join(self.namespace(), '.', name)?);
        Ok(())
    }

    pub fn close_namespace(&mut self) {
        self.namespaces.pop();
    }

    /// The class being read, or `<Module>` outside any.
    pub fn class_index(&self) -> usize {
        self.open_classes.last().copied().unwrap_or(0)
    }

    pub fn class(&mut self) -> &mut TypeDeclaration {
        let index = self.class_index();
        &mut self.classes[index].declaration
    }

    pub fn class_name(&self, index: usize) -> &Name {
        self.classes.get_index(index).expect("classes are never removed").0
    }

    fn class_type(&self, index: usize) -> TypeSig {
        TypeSig::named(Arc::new(TypeName { assembly: None, name: self.class_name(index).clone() }))
    }

    /// Starts a class, or reopens one to add to it. As in ilasm, only its first flags count.
    pub fn open_class(&mut self, flags: Vec<Span>, name: Span, generics: Vec<GenericParam>) -> Result<()> {
        let flags = Flags::read(self.text, &flags::CLASS, &flags)?;
        let full_name = match self.open_classes.last() {
            Some(&outer) => self.text.join(self.class_name(outer), '/', name)?,
            None => self.text.join(self.namespace(), '.', name)?,
        };
        let entry = self.classes.entry(self.signatures.intern(&full_name));
        self.open_classes.push(entry.index());
        self.after_field = false;
        let Class { declaration, .. } = entry.or_insert_with(|| Class::new(name, &flags));
        self.signatures.generics.declare(Owner::Type, &generics, name)?;
        if !generics.is_empty() {
            declaration.generics = generics;
        }
        Ok(())
    }

    pub fn close_class(&mut self) {
        self.open_classes.pop();
        self.signatures.generics.close(Owner::Type);
        self.after_field = false;
    }

    /// `.this`, `.base` or `.nester`.
    pub fn relative_class(&mut self, span: Span) -> Result<TypeSig> {
        let word = self.text.get(span);
        let class = match (word, &self.open_classes[..]) {
            (".this", &[.., class]) | (".nester", &[.., class, _]) => Some(self.class_type(class)),
            (".base", &[.., class]) => self.base_of(class),
            _ => None,
        };
        class.ok_or_else(|| self.text.error(span, format!("`{word}` names no class here"), "nothing to refer to"))
    }

    fn base_of(&self, index: usize) -> Option<TypeSig> {
        let Class { declaration, implied_base, .. } = &self.classes[index];
        if index == 0 || declaration.is_interface || &**self.class_name(index) == Primitive::Object.type_name() {
            return None;
        }
        Some(match (&declaration.base, *implied_base) {
            (Some(base), _) => base.clone(),
            (None, Some(name)) => TypeSig::library(name),
            (None, None) => TypeSig::Primitive(Primitive::Object),
        })
    }

    pub fn leave_field(&mut self) {
        self.after_field = false;
    }

    /// Acts on the attributes that change a run. Each has only one kind of target.
    pub fn attribute(&mut self, constructor: &MethodRef, arguments: Option<Span>) {
        let TypeSig::Named(class) = &constructor.owner else { return };
        let text = self.text;
        let arguments = || arguments.map(|span| text.attribute_arguments(span)).unwrap_or_default();
        match &*class.name {
            attribute::THREAD_STATIC if self.after_field => {
                if let Some(field) = self.class().fields.last_mut().filter(|field| field.storage == Storage::Static) {
                    field.storage = Storage::ThreadStatic;
                }
            }
            attribute::FLAGS => self.class().is_flags = true,
            attribute::INLINE_ARRAY => {
                self.class().layout.inline_array = arguments().first_chunk().copied().map(u32::from_le_bytes);
            }
            attribute::DEBUGGABLE => self.debug_build = attribute::is_debug_build(&arguments()),
            _ => {}
        }
    }

    pub fn line(&mut self, line: Span, file: Option<Span>) -> Result<()> {
        let name = file.map(|file| match self.text.get(file).starts_with('"') {
            true => String::from_utf16_lossy(&self.text.string(Vec::new(), file)).into(),
            false => self.text.name(file),
        });
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            self.line_file = self.signatures.intern(&name);
        }
        match self.text.unsigned(line)? {
            HIDDEN_LINE => {}
            line => self.code.line(Position { file: self.line_file.clone(), line }),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Module> {
        for index in 0..self.classes.len() {
            self.complete_class(index)?;
        }
        rules::check(self.text, &self.classes)?;
        let stem = || Path::new(&self.text.0.path).file_stem().unwrap_or_default().to_string_lossy().into();
        let define = |(name, mut class): (Name, Class)| {
            class.declaration.expand_delayed_fields(&name);
            TypeDef { name, span: class.span, declaration: Deferred::ready(class.declaration) }
        };
        Ok(Module {
            name: self.signatures.own_name.unwrap_or_else(stem),
            source: self.text.0.clone(),
            references: self.signatures.references.into_iter().collect(),
            types: self.classes.into_iter().map(define).collect(),
            forwarders: self.forwarders,
            entry_point: self.entry_point.map(|(method, _)| method),
            debug_build: self.debug_build,
            notes: Vec::new(),
        })
    }

    /// Fills in what a later part of the file could have changed.
    fn complete_class(&mut self, index: usize) -> Result<()> {
        self.classes[index].declaration.base = self.base_of(index);
        // A forward declaration repeats the interfaces.
        let mut seen = FxHashSet::default();
        self.classes[index].declaration.interfaces.retain(|interface| seen.insert(interface.clone()));
        for (field, label) in std::mem::take(&mut self.classes[index].data_fields) {
            let class = rules::local_name(&self.classes[index].declaration.fields[field].sig);
            let size = class.and_then(|name| self.classes.get(name)).map_or(0, |class| class.declaration.layout.size);
            self.classes[index].declaration.fields[field].data = Some(self.data.at(label, size)?);
        }
        Ok(())
    }
}
