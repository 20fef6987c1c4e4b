//! Source files and places in them.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// An input file. A compiled assembly has a name and no text.
pub struct Source {
    /// The path as the user gave it.
    pub path: String,
    pub text: String,
    /// The same path, for all its positions to share.
    file: Arc<str>,
    line_starts: OnceLock<Vec<u32>>,
}

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// A line of the file that a person wrote.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Position {
    pub file: Arc<str>,
    pub line: u32,
}

impl Source {
    pub(crate) fn new(path: impl Into<String>, text: String) -> Arc<Self> {
        let path = path.into();
        Arc::new(Self { file: path.as_str().into(), path, text, line_starts: OnceLock::new() })
    }

    pub(crate) fn position(&self, span: Span) -> Option<Position> {
        (span != Span::NONE).then(|| {
            let breaks = || self.text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect();
            let line = self.line_starts.get_or_init(breaks).partition_point(|&start| start <= span.start) + 1;
            Position { file: self.file.clone(), line: line as u32 }
        })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.path)
    }
}

impl Span {
    /// The span of whatever did not come from text.
    pub const NONE: Self = Self { start: 0, end: 0 };
}

impl Position {
    /// The file's name without its folders, which differ from machine to machine.
    pub fn file_name(&self) -> &str {
        file_name(&self.file)
    }
}

/// The last part of a path, which may come from any operating system.
pub fn file_name(path: &str) -> &str {
    &path[path.bytes().rposition(|byte| matches!(byte, b'/' | b'\\')).map_or(0, |slash| slash + 1)..]
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file_name(), self.line)
    }
}
