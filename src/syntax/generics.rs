//! Turns the names of generic parameters, `!T` and `!!U`, into their numbers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::text::Text;
use crate::diagnostic::{Result, Span};
use crate::module::{GenericParam, GenericSig, MethodSig, Name, TypeSig};

/// How many generic parameters a class or method may have. Numbers from here on stand for names
/// that were used before their declaration, as in `!!T First<T>()`.
const MAX_GENERIC_PARAMS: u16 = 0x8000;

#[derive(Clone, Copy)]
pub enum Owner {
    Type,
    Method,
}

pub struct Generics<'s> {
    text: Text<'s>,
    /// For each [`Owner`], the declarations that are open, innermost last.
    scopes: [Vec<Scope>; 2],
}

#[derive(Default)]
struct Scope {
    /// `None` until the parameter list has been read.
    numbers: Option<FxHashMap<Name, u16>>,
    used_early: Vec<Span>,
}

impl<'s> Generics<'s> {
    pub fn new(text: Text<'s>) -> Self {
        Self { text, scopes: Default::default() }
    }

    pub fn open(&mut self, owner: Owner) {
        self.scopes[owner as usize].push(Scope::default());
    }

    pub fn close(&mut self, owner: Owner) {
        self.scopes[owner as usize].pop();
    }

    /// Gives the innermost class or method its parameters, and counts them.
    pub fn declare(&mut self, owner: Owner, params: &[GenericParam], span: Span) -> Result<u16> {
        let count = within_limit(self.text, params.len(), span)?;
        if let Some(scope) = self.scopes[owner as usize].last_mut() {
            // Reversed, so that the first of two equal names wins.
            scope.numbers = Some(params.iter().map(|param| param.name.clone()).zip(0..count).rev().collect());
        }
        Ok(count)
    }

    pub fn numbered(&self, span: Span) -> Result<u16> {
        within_limit(self.text, self.text.unsigned::<u16>(span)?.into(), span)
    }

    pub fn named(&mut self, owner: Owner, span: Span) -> Result<u16> {
        match self.scopes[owner as usize].last_mut() {
            Some(Scope { numbers: None, used_early }) => {
                let placeholder = MAX_GENERIC_PARAMS + within_limit(self.text, used_early.len(), span)?;
                used_early.push(span);
                Ok(placeholder)
            }
            _ => self.find(owner, span),
        }
    }

    fn find(&self, owner: Owner, span: Span) -> Result<u16> {
        let name = self.text.name(span);
        let numbers = |owner: Owner| self.scopes[owner as usize].last().and_then(|scope| scope.numbers.as_ref());
        numbers(owner).and_then(|numbers| numbers.get(&*name).copied()).ok_or_else(|| {
            let (kind, other, hint) = match owner {
                Owner::Type => ("class", Owner::Method, "a method's parameter is written `!!"),
                Owner::Method => ("method", Owner::Type, "a class's parameter is written `!"),
            };
            let error = self.text.error(span, format!("this {kind} has no generic parameter `{name}`"), "not declared");
            if numbers(other).is_some_and(|numbers| numbers.contains_key(&*name)) {
                return error.help(format!("{hint}{name}`"));
            }
            error.suggest(&name, numbers(owner).into_iter().flat_map(|numbers| numbers.keys()))
        })
    }

    /// Resolves the names that a method's result type used before the method declared them.
    pub fn settle(&self, result: TypeSig) -> Result<TypeSig> {
        match self.scopes[Owner::Method as usize].last() {
            Some(scope) if !scope.used_early.is_empty() => self.replace(&result, &scope.used_early),
            _ => Ok(result),
        }
    }

    fn replace(&self, sig: &TypeSig, names: &[Span]) -> Result<TypeSig> {
        let one = |sig| self.replace(sig, names);
        let all = |sigs: &[TypeSig]| sigs.iter().map(|sig| self.replace(sig, names)).collect::<Result<_>>();
        Ok(match sig {
            &TypeSig::MethodParam(number) if number >= MAX_GENERIC_PARAMS => {
                TypeSig::MethodParam(self.find(Owner::Method, names[usize::from(number - MAX_GENERIC_PARAMS)])?)
            }
            TypeSig::Generic(generic) => {
                let (definition, arguments) = (generic.definition.clone(), all(&generic.arguments)?);
                TypeSig::Generic(Arc::new(GenericSig { definition, arguments }))
            }
            TypeSig::Vector(element) => TypeSig::Vector(one(element)?.into()),
            TypeSig::Array(element, rank) => TypeSig::Array(one(element)?.into(), *rank),
            TypeSig::ByRef(target) => TypeSig::ByRef(one(target)?.into()),
            TypeSig::Pointer(target) => TypeSig::Pointer(one(target)?.into()),
            TypeSig::FunctionPointer(sig) => {
                let (result, parameters) = (one(&sig.result)?, all(&sig.parameters)?);
                TypeSig::FunctionPointer(Arc::new(MethodSig { result, parameters, ..**sig }))
            }
            _ => sig.clone(),
        })
    }
}

fn within_limit(text: Text, count: usize, span: Span) -> Result<u16> {
    u16::try_from(count).ok().filter(|&count| count < MAX_GENERIC_PARAMS).ok_or_else(|| {
        text.error(span, format!("more generic parameters than the limit of {}", MAX_GENERIC_PARAMS - 1), "too many")
    })
}
