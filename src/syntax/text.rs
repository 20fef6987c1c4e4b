//! The file being read. Tokens are only spans of it, and become names here.

use std::borrow::Cow;
use std::sync::Arc;

use super::literal::unescape;
use crate::diagnostic::{Diagnostic, Result, Source, Span};

/// The longest name of a class, with its namespace and enclosing classes. .NET allows 1,023 bytes.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Clone, Copy)]
pub struct Text<'s>(pub &'s Arc<Source>);

impl<'s> Text<'s> {
    pub fn get(self, span: Span) -> &'s str {
        &self.0.text[span.start as usize..span.end as usize]
    }

    /// The name at `span`, without the quotes around it or its parts.
    pub fn name(self, span: Span) -> Cow<'s, str> {
        let written = self.get(span);
        if !written.as_bytes().contains(&b'\'') {
            return written.into();
        }
        let mut name = String::with_capacity(written.len());
        unescape(written, '\'', |character| name.push(character));
        name.into()
    }

    /// The name at `inner`, within a namespace or class. `outer` is empty if there is none.
    pub fn join(self, outer: &str, separator: char, inner: Span) -> Result<String> {
        let name = self.name(inner);
        if outer.len() + name.len() >= MAX_NAME_BYTES {
            let message = format!("a class's full name is longer than the limit of {MAX_NAME_BYTES} bytes");
            return Err(self.error(inner, message, "too long"));
        }
        Ok(if outer.is_empty() { name.into_owned() } else { format!("{outer}{separator}{name}") })
    }

    #[cold]
    pub fn error(self, span: Span, message: impl Into<String>, label: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).label(self.0, span, label)
    }

    #[cold]
    pub fn declared_twice(self, what: impl std::fmt::Display, first: Span, second: Span) -> Diagnostic {
        let error = self.error(second, format!("{what} is declared twice"), "declared again here");
        error.label(self.0, first, "first declared here")
    }
}
