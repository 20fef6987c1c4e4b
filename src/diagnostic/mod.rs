//! Errors as data. Every stage reports through [`Diagnostic`], and one renderer draws it.

mod source;

use std::fmt;
use std::sync::Arc;

pub use source::{Position, Source, Span, file_name};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// Why an input cannot be used, where, and what to try.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

/// The parts of a [`Diagnostic`].
#[derive(Clone, Debug)]
pub struct Details {
    pub cause: Cause,
    pub message: String,
    pub labels: Vec<Label>,
    pub notes: Vec<String>,
    pub help: Option<String>,
}

/// Whose fault a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The input is wrong.
    Invalid,
    /// The input may be right, but needs an assembly, library member or instruction that cilvm lacks.
    Unsupported,
}

/// A remark on a stretch of source text.
#[derive(Clone, Debug)]
pub struct Label {
    pub source: Arc<Source>,
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        let (cause, message) = (Cause::Invalid, message.into());
        Self(Box::new(Details { cause, message, labels: Vec::new(), notes: Vec::new(), help: None }))
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        let mut diagnostic = Self::error(message);
        diagnostic.0.cause = Cause::Unsupported;
        diagnostic
    }

    /// Points at `span`. What came from a compiled assembly has no span, and gets no label.
    pub(crate) fn label(mut self, source: &Arc<Source>, span: Span, text: impl Into<String>) -> Self {
        if span != Span::NONE {
            self.0.labels.push(Label { source: source.clone(), span, text: text.into() });
        }
        self
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Moves a file's folders from the message, which a trace may hold, to a note.
    pub(crate) fn without_folders(mut self, path: &std::path::Path) -> Self {
        let path = path.to_string_lossy();
        if path == file_name(&path) || !self.message.contains(&*path) {
            return self;
        }
        self.0.message = self.message.replace(&*path, file_name(&path));
        self.note(format!("the file is `{path}`"))
    }

    /// Offers the candidate that `typed` most likely misspells, if any is close.
    pub(crate) fn suggest<S: AsRef<str>>(self, typed: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        let (lowercase, tolerance) = (typed.to_lowercase(), typed.len().div_ceil(3).min(4));
        let closest = candidates
            .into_iter()
            .filter(|name| name.as_ref() != typed && name.as_ref().len().abs_diff(typed.len()) <= tolerance)
            .map(|name| (strsim::osa_distance(&lowercase, &name.as_ref().to_lowercase()), name))
            .min_by_key(|(distance, _)| *distance);
        match closest {
            Some((distance, name)) if distance <= tolerance => self.help(format!("did you mean `{}`?", name.as_ref())),
            _ => self,
        }
    }
}

impl std::ops::Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}
