//! `cilvm library`.

use std::io::Write;

use super::{Output, Status};
use crate::diagnostic::Diagnostic;
use crate::module::{Storage, TypeDeclaration, comma_separated, is_called, spellings};
use crate::program::built_in_library;
use crate::report::style::{STRONG, paint};

/// List the types of the built-in library, or the public members of one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cilvm library\n  cilvm library System.String\n  cilvm library List")]
pub struct Arguments {
    /// Its namespace, and a generic type's `1, may be left out
    #[arg(value_name = "TYPE")]
    name: Option<String>,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let library = built_in_library()?;
        let mut types = Vec::new();
        for type_def in &library.types {
            types.push((&*type_def.name, type_def.declaration.get()?));
        }
        types.retain(|(_, declaration)| declaration.is_public);
        types.sort_by_key(|&(name, _)| name);
        let Some(wanted) = self.name else {
            types.iter().try_for_each(|(name, _)| writeln!(out, "{name}"))?;
            return Ok(0);
        };

        let found: Vec<_> = types.iter().filter(|(name, _)| is_called(name, &wanted)).collect();
        if found.is_empty() {
            let names = types.iter().flat_map(|&(name, _)| spellings(name));
            let error = Diagnostic::error(format!("the built-in library has no type `{wanted}`"));
            return Err(error.note("`cilvm library` lists its types").suggest(&wanted, names).into());
        }
        let listings: Vec<_> = found.iter().map(|(name, declaration)| members(name, declaration)).collect();
        write!(out, "{}", listings.join("\n"))?;
        Ok(0)
    }
}

/// As ILAsm writes them.
fn members(name: &str, declaration: &TypeDeclaration) -> String {
    let mut text = paint(STRONG, name).to_string();
    text.extend(declaration.base.iter().map(|base| format!(" extends {base}")));
    text.extend(declaration.interfaces.iter().map(|interface| format!("\n  implements {interface}")));
    for field in declaration.fields.iter().filter(|field| field.is_public) {
        let storage = match field.storage {
            Storage::Instance => "",
            Storage::Static | Storage::ThreadStatic => "static ",
            Storage::Literal(_) => "literal ",
        };
        text += &format!("\n  .field {storage}{} {}", field.sig, field.name);
    }
    let mut methods: Vec<_> = declaration.methods.iter().filter(|method| method.flags.is_public).collect();
    methods.sort_by_key(|method| &method.name);
    for method in methods {
        let generics = comma_separated((0..method.sig.generic_count).map(|index| format!("!!{index}")));
        let name = if generics.is_empty() { method.name.to_string() } else { format!("{}<{generics}>", method.name) };
        text +=
            &format!("\n  .method {}{}", if method.sig.has_this { "" } else { "static " }, method.sig.with_name(name));
    }
    text + "\n"
}
