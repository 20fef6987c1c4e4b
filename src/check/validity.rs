//! Loads every type of the checked assemblies and type-checks every method, as a run would on reaching them.

use super::finding::{Finding, Level, Skipped};
use super::rules::Rule;
use super::subject::Subject;
use crate::bytecode;
use crate::diagnostic::{Cause, Diagnostic, Result};
use crate::module::{Operand, TypeSig};
use crate::types::{Bound, Code, DefinitionId, MethodId, Ordered};

pub const RULE: Rule = Rule {
    name: "invalid-code",
    summary: "A type cannot be loaded, or a method fails the type check.",
    explanation:
        "A runtime checks a method only at its first call, so a fault on a rare path can lie unnoticed. `check` \
looks at every method.

```il
ldstr \"7\"
call void [mscorlib]System.Console::WriteLine(int32)     // needs an int32, finds a reference
```

This is always an error. A member that an assembly lacks which is not being checked, or an instruction that is out of
scope, is not: the method is listed as skipped.",
    find: None,
};

#[derive(Default)]
pub struct Validity {
    /// Every method that has a body, in declaration order.
    pub methods: Vec<MethodId>,
    pub errors: Vec<(DefinitionId, Finding)>,
    pub skipped: Ordered<String, Skipped>,
}

impl Validity {
    pub fn of(subject: &mut Subject) -> Self {
        let mut validity = Self::default();
        for assembly in subject.assemblies.clone() {
            for index in 0..subject.types.assembly(assembly).module.types.len() as u32 {
                let definition = DefinitionId { assembly, index };
                if let Err(error) = validity.check_type(subject, definition) {
                    validity.record(subject, definition, None, &error);
                }
            }
        }
        validity
    }

    fn check_type(&mut self, subject: &mut Subject, definition: DefinitionId) -> Result<()> {
        let class = subject.types.open_class(definition)?;
        subject.types.hierarchy(class)?;
        let declaration = subject.types.type_def(definition).declaration.get()?.clone();
        for (_, index) in declaration.methods.iter().zip(0..).filter(|(method, _)| method.body.is_some()) {
            let method = subject.types.open_method(class, index)?;
            self.methods.push(method);
            if let Err(error) = check_method(subject, method) {
                self.record(subject, definition, Some(method), &error);
            }
        }
        Ok(())
    }

    pub fn skip(&mut self, reason: &str, place: impl FnOnce() -> String) {
        let new = || Skipped { reason: reason.to_owned(), first: place(), count: 0 };
        self.skipped.entry(reason.to_owned()).or_insert_with(new).count += 1;
    }

    fn record(&mut self, subject: &Subject, definition: DefinitionId, method: Option<MethodId>, error: &Diagnostic) {
        let (types, type_name) = (&subject.types, &subject.types.type_def(definition).name);
        let place = || method.map_or(&**type_name, |method| types.method_name(method)).to_owned();
        if error.cause == Cause::Unsupported {
            return self.skip(&error.message, place);
        }
        let label = error.labels.first().cloned();
        let finding = Finding {
            rule: RULE.name,
            level: Level::Error,
            type_name: type_name.to_string(),
            message: format!("in `{}`: {}", place(), error.message),
            file: subject.file_of(definition),
            position: label
                .as_ref()
                .and_then(|label| label.source.position(label.span))
                .or_else(|| types.position(method?, 0)),
            chain: Vec::new(),
            help: error.help.clone(),
            label,
        };
        self.errors.push((definition, finding));
    }
}

/// The method's first fault, or else the first reason that part of it went unchecked.
fn check_method(subject: &mut Subject, method: MethodId) -> Result<()> {
    let Some(code) = subject.types.code(method)? else { return Ok(()) };
    match bytecode::check(&mut subject.types, &code) {
        Ok(checked) => checked.refusals.into_iter().next().map_or(Ok(()), |(_, refusal)| Err(refusal)),
        Err(error) => Err(excuse(subject, &code, &error).map_or(error, Diagnostic::unsupported)),
    }
}

/// If `error` is about an assembly that is not being checked, and may just be the wrong version: the reason to give.
fn excuse(subject: &mut Subject, code: &Code, error: &Diagnostic) -> Option<String> {
    let (owner, cause) = code.reachable().find_map(|(_, instruction, bound)| match (&instruction.operand, bound) {
        (Operand::Method(member), Bound::Failed(cause)) if cause.message == error.message => {
            Some((&member.owner, cause))
        }
        (Operand::Field(member), Bound::Failed(cause)) if cause.message == error.message => {
            Some((&member.owner, cause))
        }
        _ => None,
    })?;
    let names_assembly = match owner {
        TypeSig::Named(name) => name.assembly.is_some(),
        TypeSig::Generic(generic) => generic.definition.assembly.is_some(),
        _ => true,
    };
    let scope = subject.types.method(code.method).scope.clone();
    let definition = subject.types.resolve(owner, &scope).ok().and_then(|class| subject.types.definition(class));
    let is_checked = definition.is_some_and(|it| subject.assemblies.contains(&it.assembly));
    let position = cause.labels.first().and_then(|label| label.source.position(label.span));
    let place = position.map(|position| format!("{position}: ")).unwrap_or_default();
    (names_assembly && !is_checked).then(|| place + &error.message)
}
