//! Adds fields, methods and overrides to the class being read.

use std::sync::Arc;

use super::builder::Builder;
use super::code::Code;
use super::flags::{self, Flags};
use super::generics::Owner;
use super::literal::Constant;
use super::signatures::{Convention, Parameter};
use crate::diagnostic::{Result, Span};
use crate::module::*;

pub struct FieldHead {
    pub start: u32,
    pub offset: Option<Span>,
    pub flags: Vec<Span>,
    pub lazy: Option<Box<Lazy>>,
    pub sig: TypeSig,
    pub name: Span,
    pub data: Option<Span>,
    pub value: Option<Constant>,
}

/// `lazy(method, mode)`, and the flags after it.
pub struct Lazy {
    pub method: Span,
    pub mode: Option<Span>,
    pub flags: Vec<Span>,
}

pub struct MethodHead {
    pub start: u32,
    pub flags: Vec<Span>,
    pub convention: Convention,
    pub result: TypeSig,
    pub name: Span,
    pub generics: u16,
    pub parameters: Vec<Parameter>,
    pub implementation: Vec<Span>,
}

impl Builder<'_> {
    pub fn field(&mut self, mut head: FieldHead) -> Result<()> {
        head.flags.extend(head.lazy.iter().flat_map(|lazy| &lazy.flags));
        let flags = Flags::read(self.text, &flags::FIELD, &head.flags)?;
        let storage = match head.value {
            Some(Constant::Integer(value)) if flags.has("literal") => Storage::Literal(Some(value)),
            _ if flags.has("literal") => Storage::Literal(None),
            _ if flags.has("static") || self.class_index() == 0 => Storage::Static,
            _ => Storage::Instance,
        };
        let field = FieldDef {
            name: self.signatures.name(head.name),
            span: head.name,
            delayed: self.delayed(&head, &flags)?,
            sig: head.sig,
            storage,
            is_public: flags.has("public"),
            init_only: flags.has("initonly"),
            offset: head.offset.map(|offset| self.text.unsigned(offset)).transpose()?,
            data: None,
        };
        self.note_if_repeatable(head.start, head.name, &flags);
        let index = self.class_index();
        let class = &mut self.classes[index];
        class.data_fields.extend(head.data.map(|label| (class.declaration.fields.len(), label)));
        class.declaration.fields.push(field);
        self.after_field = true;
        Ok(())
    }

    fn delayed(&mut self, head: &FieldHead, flags: &Flags) -> Result<Option<Delayed>> {
        let both = |one, other| {
            let message = format!("a field cannot be both `{one}` and `{other}`");
            Err(self.text.error(head.name, message, "choose one"))
        };
        match (&head.lazy, flags.has("lateinit"), flags.has("literal")) {
            (None, false, _) => Ok(None),
            (None, true, false) => Ok(Some(Delayed::Lateinit)),
            (None, true, true) => both("lateinit", "literal"),
            (Some(_), true, _) => both("lazy", "lateinit"),
            (Some(_), false, true) => both("lazy", "literal"),
            (Some(lazy), false, false) => {
                let mode = lazy.mode.map_or(Ok(LazyMode::Synchronized), |mode| self.lazy_mode(mode))?;
                Ok(Some(Delayed::Lazy { method: self.signatures.name(lazy.method), mode }))
            }
        }
    }

    fn lazy_mode(&self, span: Span) -> Result<LazyMode> {
        match &*self.text.name(span) {
            "synchronized" => Ok(LazyMode::Synchronized),
            "publication" => Ok(LazyMode::Publication),
            "none" => Ok(LazyMode::None),
            other => Err(self
                .text
                .error(span, format!("unknown `lazy` mode `{other}`"), "not a mode")
                .help("the modes are `synchronized`, `publication` and `none`")),
        }
    }

    /// Two members may look alike if they differ in what signatures drop, or are known only by token.
    fn note_if_repeatable(&mut self, start: u32, name: Span, flags: &Flags) {
        if self.signatures.last_dropped_detail >= start || flags.has("privatescope") || flags.has("compilercontrolled")
        {
            let index = self.class_index();
            self.classes[index].may_repeat.insert(name.start);
        }
    }

    pub fn open_method(&mut self, head: MethodHead) -> Result<()> {
        let flags = Flags::read(self.text, &flags::METHOD, &head.flags)?;
        let implementation = Flags::read(self.text, &flags::IMPLEMENTATION, &head.implementation)?;
        let parameter_names: Vec<_> =
            head.parameters.iter().map(|parameter| self.signatures.name(parameter.name.unwrap_or_default())).collect();
        let convention = Convention { instance: !flags.has("static") && self.class_index() != 0, ..head.convention };
        let result = self.signatures.generics.settle(head.result)?;
        let sig = MethodSig { generic_count: head.generics, ..convention.signature(result, head.parameters) };
        self.code = Code::new(self.text, &parameter_names, sig.has_this);
        self.note_if_repeatable(head.start, head.name, &flags);
        self.after_field = false;
        let flags = MethodFlags {
            is_public: flags.has("public"),
            is_virtual: flags.has("virtual"),
            is_abstract: flags.has("abstract"),
            is_final: flags.has("final"),
            new_slot: flags.has("newslot"),
            pinvoke: flags.has("pinvokeimpl"),
            synchronized: implementation.has("synchronized"),
            no_inlining: implementation.has("noinlining"),
            aggressive_inlining: implementation.has("aggressiveinlining") || implementation.has("agressive-inlining"),
            is_accessor: false,
        };
        self.keeps_code = !(flags.is_abstract
            || flags.pinvoke
            || implementation.has("runtime")
            || implementation.has("internalcall"));
        let name = self.signatures.name(head.name);
        self.class().methods.push(MethodDef { name, span: head.name, sig, parameter_names, flags, body: None });
        Ok(())
    }

    pub fn close_method(&mut self) -> Result<()> {
        self.signatures.generics.close(Owner::Method);
        let body = std::mem::replace(&mut self.code, Code::new(self.text, &[], false)).finish()?;
        if self.keeps_code {
            self.method().body = Some(Deferred::ready(body));
        } else if let Some(first) = body.instructions.first() {
            let message = format!("`{}` cannot have instructions", self.method().name);
            let error = self.text.error(first.span, message, "this would never run");
            return Err(
                error.help("an `abstract`, `runtime`, `internalcall` or `pinvokeimpl` method has an empty body")
            );
        }
        Ok(())
    }

    fn method(&mut self) -> &mut MethodDef {
        self.class().methods.last_mut().expect("the grammar has statements only inside a method")
    }

    pub fn entry_point(&mut self, span: Span) -> Result<()> {
        let method = MethodIndex { owner: self.class_index(), method: self.class().methods.len() - 1 };
        match self.entry_point.replace((method, span)) {
            Some((other, first)) if other != method => {
                Err(self.text.declared_twice("the entry point", first, span).help("keep one `.entrypoint`"))
            }
            _ => Ok(()),
        }
    }

    /// `.override Owner::name with body`, in a class. The overridden method has the signature of `body`.
    pub fn override_by_name(&mut self, owner: TypeSig, name: Span, body: Arc<MethodRef>) {
        let declaration = self.signatures.method(owner, self.text.name(name), body.sig.clone(), None);
        self.class().overrides.push(Override { declaration, body });
    }

    /// `.override Owner::name`, in a method.
    pub fn method_overrides_by_name(&mut self, owner: TypeSig, name: Span) {
        let body = self.this_method();
        self.override_by_name(owner, name, body);
    }

    /// `.override method declaration`, in a method.
    pub fn method_overrides(&mut self, declaration: Arc<MethodRef>) {
        let body = self.this_method();
        self.class().overrides.push(Override { declaration, body });
    }

    /// A reference to the method being read, as its own class's code would write it.
    fn this_method(&mut self) -> Arc<MethodRef> {
        let generic_count = self.class().generics.len();
        let owner = TypeSig::own(self.class_name(self.class_index()), generic_count);
        let method = self.method();
        Arc::new(MethodRef { owner, name: method.name.clone(), sig: method.sig.clone(), arguments: Vec::new() })
    }
}
