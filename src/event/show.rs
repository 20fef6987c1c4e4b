//! Which events a trace asks for.

use std::str::FromStr;

use crate::diagnostic::{Diagnostic, Result};
use crate::module::comma_separated;

/// A family of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Init,
    Statics,
    Calls,
    Steps,
    Heap,
    Loads,
    Threads,
    /// Adds the built-in library's own calls and steps to those of the program.
    Library,
}

const NAMES: [(&str, Kind); 8] = [
    ("init", Kind::Init),
    ("statics", Kind::Statics),
    ("calls", Kind::Calls),
    ("steps", Kind::Steps),
    ("heap", Kind::Heap),
    ("loads", Kind::Loads),
    ("threads", Kind::Threads),
    ("library", Kind::Library),
];

/// A set of [`Kind`]s, written `init,statics`, which is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show(u8);

impl Show {
    /// Only the program's output.
    pub const NOTHING: Self = Self(0);

    pub fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    /// The kinds that either has.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, kind: Kind) -> bool {
        self.with(kind) == self
    }
}

impl Default for Show {
    fn default() -> Self {
        Self::NOTHING.with(Kind::Init).with(Kind::Statics)
    }
}

impl FromStr for Show {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        text.split([',', ' ']).filter(|word| !word.is_empty()).try_fold(Self::NOTHING, |show, word| {
            let names = NAMES.map(|(name, _)| name);
            let unknown = || format!("there is no kind of event `{word}`; the kinds are {}", comma_separated(names));
            let kind = NAMES.iter().find(|(name, _)| *name == word);
            kind.map(|&(_, kind)| show.with(kind)).ok_or_else(|| Diagnostic::error(unknown()).suggest(word, names))
        })
    }
}
