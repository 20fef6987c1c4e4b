//! What a file that parses may still not declare. These rules need whole classes, so they run last.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::{Class, Classes};
use super::literal::byte_width;
use super::text::Text;
use crate::diagnostic::{Result, Span};
use crate::module::*;

pub fn check(text: Text, classes: &Classes) -> Result<()> {
    for (name, class) in classes {
        let TypeDeclaration { fields, methods, .. } = &class.declaration;
        check_initializer(text, name, methods)?;
        check_unique(text, class, "field", fields.iter().map(|field| (field.span, &field.name, &field.sig)))?;
        check_unique(text, class, "method", methods.iter().map(|method| (method.span, &method.name, &method.sig)))?;
        check_delayed_fields(text, name, &class.declaration)?;
    }
    check_addresses(text, classes)
}

/// The name of the class that `sig` is or instantiates, unless it is in another assembly.
pub fn local_name(sig: &TypeSig) -> Option<&Name> {
    let class = match sig {
        TypeSig::Named(class) => class,
        TypeSig::Generic(generic) => &generic.definition,
        _ => return None,
    };
    class.assembly.is_none().then_some(&class.name)
}

fn check_initializer(text: Text, class: &str, methods: &[MethodDef]) -> Result<()> {
    let mut first = None;
    for MethodDef { sig, span, .. } in methods.iter().filter(|method| &*method.name == ".cctor") {
        if let Some((rule, label)) = sig.fault_as_initializer() {
            let error = text.error(*span, format!("the type initializer of `{class}` {rule}"), label);
            return Err(error.help("declare it as `.method static void .cctor()`"));
        }
        if let Some(first) = first.replace(*span) {
            let error = text.declared_twice(format_args!("the type initializer of `{class}`"), first, *span);
            return Err(error.help("a type has one `.cctor`: merge the two bodies"));
        }
    }
    Ok(())
}

fn check_unique<'a, Sig: Eq + Hash>(
    text: Text,
    class: &Class,
    kind: &str,
    members: impl ExactSizeIterator<Item = (Span, &'a Name, Sig)>,
) -> Result<()> {
    let mut seen = FxHashMap::with_capacity_and_hasher(members.len(), Default::default());
    for (span, name, sig) in members.filter(|(span, ..)| !class.may_repeat.contains(&span.start)) {
        if let Some(first) = seen.insert((name, sig), span) {
            return Err(text.declared_twice(format_args!("the {kind} `{name}`"), first, span));
        }
    }
    Ok(())
}

fn check_delayed_fields(text: Text, class: &str, declaration: &TypeDeclaration) -> Result<()> {
    let parameterless = || declaration.methods.iter().filter(|method| method.sig.parameters.is_empty());
    let makers = std::cell::LazyCell::new(|| {
        parameterless().map(|method| (&method.name, method.sig.has_this)).collect::<FxHashSet<_>>()
    });
    for FieldDef { name, span, sig, storage, delayed, .. } in &declaration.fields {
        let has_this = *storage == Storage::Instance;
        match (delayed, sig) {
            (Some(Delayed::Lateinit), &TypeSig::Primitive(kind)) if byte_width(kind).is_some() => {
                let message = format!("the `lateinit` field `{name}` cannot be of type `{sig}`");
                let error = text.error(*span, message, "a value type is never null");
                return Err(error.help("`lateinit` takes null to mean unset; use a reference type, or `lazy`"));
            }
            (Some(Delayed::Lazy { method, .. }), _) if !makers.contains(&(method, has_this)) => {
                let kind = if has_this { "instance" } else { "static" };
                let message = format!("`{class}` has no {kind} method `{method}` without parameters");
                let error = text.error(*span, message, "this `lazy` field needs one");
                return Err(match declaration.methods.iter().find(|other| other.name == *method) {
                    Some(other) if other.sig.has_this == has_this => {
                        error.label(text.0, other.span, "takes parameters")
                    }
                    Some(other) if has_this => error.label(text.0, other.span, "static, unlike the field"),
                    Some(other) => error.label(text.0, other.span, "not static, unlike the field"),
                    None => error.suggest(method, parameterless().map(|method| &method.name)),
                });
            }
            _ => {}
        }
    }
    Ok(())
}

/// A read through an address would skip the test that makes a field `lazy` or `lateinit`.
fn check_addresses(text: Text, classes: &Classes) -> Result<()> {
    let delayed: FxHashMap<_, _> = classes
        .iter()
        .flat_map(|(name, class)| class.declaration.fields.iter().map(move |field| (name, field)))
        .filter(|(_, field)| field.delayed.is_some())
        .map(|(class, field)| ((class, &field.name, &field.sig), field))
        .collect();
    if delayed.is_empty() {
        return Ok(());
    }
    for body in classes.values().flat_map(|class| &class.declaration.methods).filter_map(|method| method.body.as_ref())
    {
        for instruction in &body.get()?.instructions {
            if let Action::FieldAddress | Action::StaticAddress = instruction.action()
                && let Operand::Field(used) = &instruction.operand
                && let Some(field) =
                    local_name(&used.owner).and_then(|class| delayed.get(&(class, &used.name, &used.sig)))
            {
                let kind = if matches!(field.delayed, Some(Delayed::Lateinit)) { "lateinit" } else { "lazy" };
                let message = format!("cannot take the address of the `{kind}` field `{}`", field.name);
                return Err(text
                    .error(instruction.span, message, "a read through it would not check that the field is set")
                    .label(text.0, field.span, "declared here")
                    .help("load the field into a local, and take the address of that"));
            }
        }
    }
    Ok(())
}
