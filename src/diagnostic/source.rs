//! Source files and places in them.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// The most bytes that are scanned to find a line.
const BLOCK: usize = 64;

/// An input file. A compiled assembly has a name and no text.
pub struct Source {
    /// The path as the user gave it.
    pub path: String,
    pub text: String,
    /// The same path, for all its positions to share.
    file: Arc<str>,
    /// The line in which each [`BLOCK`] of the text starts.
    block_lines: OnceLock<Vec<u32>>,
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
        Arc::new(Self { file: path.as_str().into(), path, text, block_lines: OnceLock::new() })
    }

    pub(crate) fn position(&self, span: Span) -> Option<Position> {
        // A block's count fits in a byte, and bytes are summed many at a time.
        let breaks = |bytes: &[u8]| u32::from(bytes.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
        let (text, at) = (self.text.as_bytes(), span.start as usize);
        let before = text.get(at - at % BLOCK..at).filter(|_| span != Span::NONE)?;
        let lines = self.block_lines.get_or_init(|| {
            let blocks = text.chunks(BLOCK).chain([&[][..]]);
            blocks.scan(1, |line, block| Some(std::mem::replace(line, *line + breaks(block)))).collect()
        });
        Some(Position { file: self.file.clone(), line: lines[at / BLOCK] + breaks(before) })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_has_the_line_that_counting_gives() {
        for length in [BLOCK - 1, BLOCK, 5 * BLOCK] {
            let text: String = (0..length).map(|at| if at % 7 == 0 || at % 16 == 15 { '\n' } else { 'x' }).collect();
            let source = Source::new("lines.il", text.clone());
            for at in 1..=length {
                let position = source.position(Span { start: at as u32, end: at as u32 }).unwrap();
                assert_eq!(position.line as usize, text[..at].matches('\n').count() + 1);
            }
        }
    }
}
