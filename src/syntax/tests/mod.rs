//! Tests of the parser as a whole: text in, and an outline of the module or its error out.

mod errors;
mod forms;
mod robustness;

use std::fmt::Write;

use super::parse;
use crate::diagnostic::Diagnostic;
use crate::module::*;

fn module(text: &str) -> Module {
    parse("dir/test.il", text.into()).unwrap_or_else(|error| panic!("{}", describe(&error)))
}

fn method(code: &str) -> String {
    format!(".method void M(int32 count) {{\n{code}\n}}")
}

/// The message, each label with its line and the text under it, and the help.
fn describe(error: &Diagnostic) -> String {
    let mut lines = vec![error.message.clone()];
    for label in &error.labels {
        let line = label.source.position(label.span).unwrap().line;
        let marked = &label.source.text[label.span.start as usize..label.span.end as usize];
        lines.push(format!("  {line}: «{marked:.40}» {}", label.text));
    }
    lines.extend(error.help.iter().map(|help| format!("  help: {help}")));
    lines.join("\n")
}

/// Names of the flags that are set.
fn set<const N: usize>(flags: [(bool, &str); N]) -> String {
    flags.iter().filter(|(on, _)| *on).map(|(_, name)| format!(" {name}")).collect()
}

fn outline(text: &str) -> String {
    outline_of(&module(text))
}

fn outline_of(module: &Module) -> String {
    let mut out = String::new();
    for def in &module.types {
        let class = def.declaration.get().unwrap();
        if &*def.name != MODULE_TYPE {
            let flags = set([
                (class.is_interface, "interface"),
                (class.is_abstract, "abstract"),
                (class.is_sealed, "sealed"),
                (class.before_field_init, "beforefieldinit"),
            ]);
            let supertypes = comma_separated(class.base.iter().chain(&class.interfaces));
            writeln!(out, "class {}{flags} ({supertypes})", def.name).unwrap();
        }
        for param in &class.generics {
            writeln!(out, "  generic {} {:?}", param.name, param.variance).unwrap();
        }
        for field in &class.fields {
            let offset = field.offset.map(|offset| format!(" at {offset}")).unwrap_or_default();
            let data = field.data.as_ref().map(|data| format!(" {data:?}")).unwrap_or_default();
            let delayed = field.delayed.as_ref().map(|delayed| format!(" {delayed:?}")).unwrap_or_default();
            writeln!(out, "  field {} {} {:?}{offset}{data}{delayed}", field.sig, field.name, field.storage).unwrap();
        }
        for method in &class.methods {
            let flags = set([
                (method.flags.is_virtual, "virtual"),
                (method.flags.pinvoke, "pinvoke"),
                (method.flags.synchronized, "synchronized"),
                (method.flags.aggressive_inlining, "inline"),
                (method.body.is_none(), "bodiless"),
            ]);
            writeln!(out, "  method {}{flags}", method.sig.with_name(&method.name)).unwrap();
            method.body.iter().for_each(|body| outline_body(&mut out, body.get().unwrap()));
        }
        for Override { declaration, body } in &class.overrides {
            writeln!(out, "  override {declaration} with {body}").unwrap();
        }
    }
    out
}

fn outline_body(out: &mut String, body: &Body) {
    if !body.locals.is_empty() {
        writeln!(out, "    locals {}", comma_separated(body.locals.iter().map(|local| &local.sig))).unwrap();
    }
    for (index, instruction) in body.instructions.iter().enumerate() {
        let operand = match &instruction.operand {
            Operand::None => String::new(),
            Operand::Float(bits) => format!(" {bits:#X}"),
            Operand::String(units) => format!(" {:?}", String::from_utf16_lossy(units)),
            Operand::Type(sig) => format!(" {sig}"),
            Operand::Field(field) => format!(" {field}"),
            Operand::Method(method) => format!(" {method}"),
            Operand::Signature(sig) => format!(" {}", sig.with_name("")),
            other => format!(" {other:?}"),
        };
        writeln!(out, "    {index}: {}{operand}", instruction.opcode.name()).unwrap();
    }
    for Handler { protected, code, kind } in &body.handlers {
        let kind = if let HandlerKind::Catch(sig) = kind { format!("Catch({sig})") } else { format!("{kind:?}") };
        writeln!(out, "    try {protected:?} {kind} {code:?}").unwrap();
    }
    for (index, position) in &body.lines {
        writeln!(out, "    from {index}: {position}").unwrap();
    }
}
