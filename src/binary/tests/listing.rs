//! Everything in a module, as text to compare.

use crate::diagnostic::Result;
use crate::module::{Body, FieldDef, HandlerKind, MethodDef, Module, Operand, TypeDeclaration, comma_separated};

/// Decodes every declaration and body, and fails with the first that does.
pub fn listing(module: &Module) -> Result<String> {
    let mut lines = vec![
        format!("assembly {}{}", module.name, words([(module.debug_build, "debug")])),
        format!("references {}", comma_separated(&module.references)),
        format!("forwarders {:?}", module.forwarders),
        format!("entry {:?}", module.entry_point),
        format!("notes {:?}", module.notes),
    ];
    for def in &module.types {
        let declaration = def.declaration.get()?;
        lines.push(format!("\ntype {}{}", def.name, type_header(declaration)));
        lines.extend(declaration.fields.iter().map(field));
        for item in &declaration.overrides {
            lines.push(format!("  override {} with {}", item.declaration, item.body));
        }
        for method in &declaration.methods {
            lines.push(method_header(method));
            if let Some(body) = &method.body {
                list_body(body.get()?, &mut lines);
            }
        }
    }
    Ok(lines.join("\n"))
}

fn words<const N: usize>(flags: [(bool, &str); N]) -> String {
    flags.iter().filter(|(set, _)| *set).flat_map(|(_, word)| [" ", word]).collect()
}

fn type_header(declaration: &TypeDeclaration) -> String {
    let layout = declaration.layout;
    let flags = words([
        (declaration.is_interface, "interface"),
        (declaration.is_abstract, "abstract"),
        (declaration.is_sealed, "sealed"),
        (declaration.before_field_init, "beforefieldinit"),
        (layout.packing != 0, &format!("pack={}", layout.packing)),
        (layout.size != 0, &format!("size={}", layout.size)),
        (layout.inline_array.is_some(), &format!("inline={:?}", layout.inline_array)),
    ]);
    let generics = declaration.generics.iter().map(|generic| format!(" <{:?} {}>", generic.variance, generic.name));
    let parents = comma_separated(declaration.base.iter().chain(&declaration.interfaces));
    format!("{}{flags} : [{parents}]", generics.collect::<String>())
}

fn field(field: &FieldDef) -> String {
    let details = words([
        (field.init_only, "initonly"),
        (field.offset.is_some(), &format!("offset={:?}", field.offset)),
        (field.data.is_some(), &format!("data={:?}", field.data)),
    ]);
    format!("  field {:?} {} {}{details}", field.storage, field.sig, field.name)
}

fn method_header(method: &MethodDef) -> String {
    let flags = words([
        (method.flags.is_public, "public"),
        (method.flags.is_virtual, "virtual"),
        (method.flags.is_abstract, "abstract"),
        (method.flags.is_final, "final"),
        (method.flags.new_slot, "newslot"),
        (method.flags.pinvoke, "pinvoke"),
        (method.flags.synchronized, "synchronized"),
        (method.flags.no_inlining, "noinlining"),
        (method.flags.aggressive_inlining, "aggressiveinlining"),
    ]);
    format!("  method{flags} {} {:?}", method.sig.with_name(&method.name), method.parameter_names)
}

fn list_body(body: &Body, lines: &mut Vec<String>) {
    lines.extend(body.locals.iter().map(|local| format!("    local {} {:?}", local.sig, local.name)));
    for (index, instruction) in (0..).zip(&body.instructions) {
        if let Ok(at) = body.lines.binary_search_by_key(&index, |(start, _)| *start) {
            let position = &body.lines[at].1;
            lines.push(format!("    // {}:{}", position.file, position.line));
        }
        lines.push(format!("    {index} {}{}", instruction.opcode.name(), operand(&instruction.operand)));
    }
    for handler in &body.handlers {
        let kind = match &handler.kind {
            HandlerKind::Catch(class) => format!("Catch({class})"),
            other => format!("{other:?}"),
        };
        lines.push(format!("    try {:?} {kind} {:?}", handler.protected, handler.code));
    }
}

fn operand(operand: &Operand) -> String {
    match operand {
        Operand::None => String::new(),
        Operand::String(units) => String::from_utf16(units).map_or(format!(" {units:x?}"), |text| format!(" {text:?}")),
        Operand::Type(sig) => format!(" {sig}"),
        Operand::Field(field) => format!(" {field}"),
        Operand::Method(method) => format!(" {method}"),
        other => format!(" {other:?}"),
    }
}
