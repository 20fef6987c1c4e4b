//! Reads ILAsm text into a [`Module`], in one pass.
//! The lexer feeds the grammar (`grammar/ilasm.lalrpop`), whose rules drive the builder.

mod builder;
mod code;
mod data;
mod expected;
mod flags;
mod generics;
mod lexer;
mod literal;
mod members;
mod places;
mod rules;
mod signatures;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod variables;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all)]
    ilasm
);

use std::borrow::Cow;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::module::{Module, Name};
use builder::Builder;
use lexer::Lexer;
use text::Text;

/// The size of the largest file that [`parse`] reads.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Reads a file in UTF-8, or in UTF-16 with a byte order mark. `path` is used only to name it.
pub fn parse(path: &str, bytes: Vec<u8>) -> Result<Module> {
    let source = decode(path, bytes)?;
    let text = Text(&source);
    let mut builder = read(text, None)?;
    if let Some(name) = builder.name_declared_late() {
        builder = read(text, Some(name))?;
    }
    builder.finish()
}

fn read(text: Text<'_>, own_name: Option<Name>) -> Result<Builder<'_>> {
    let mut builder = Builder::new(text, own_name);
    let parsed = ilasm::FileParser::new().parse(text, &mut builder, Lexer::new(text));
    parsed.map(|()| builder).map_err(|error| expected::explain(text, error))
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn decode(path: &str, bytes: Vec<u8>) -> Result<Arc<Source>> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Diagnostic::error(format!("`{path}` is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20)));
    }
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = match text {
        // The buffer becomes the text, so a large file is not held twice.
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).expect("it was just decoded"),
        text => text.into_owned(),
    };
    let source = Source::new(path, text);
    match malformed.then(|| source.text.match_indices(char::REPLACEMENT_CHARACTER).next()).flatten() {
        None => Ok(source),
        Some((at, replacement)) => {
            let span = Span { start: at as u32, end: (at + replacement.len()) as u32 };
            let line = source.position(span).map_or(1, |position| position.line);
            Err(Diagnostic::error(format!("line {line} of `{path}` is not valid {}", encoding.name()))
                .label(&source, span, "these bytes cannot be decoded")
                .help("save the file as UTF-8, or as UTF-16 with a byte order mark"))
        }
    }
}
