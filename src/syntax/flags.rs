//! The words that qualify a class, a field or a method. The grammar takes any of them anywhere,
//! and they are checked here, where the message can be better.

use super::text::Text;
use crate::diagnostic::{Result, Span};

/// A place where flags are written, and the ones allowed there.
pub struct Site {
    name: &'static str,
    words: &'static [&'static str],
}

#[rustfmt::skip]
pub const CLASS: Site = Site {
    name: "a class",
    words: &[
        "public", "private", "nested", "family", "assembly", "famandassem", "famorassem", "auto", "sequential",
        "explicit", "ansi", "unicode", "autochar", "interface", "value", "enum", "abstract", "sealed", "import",
        "serializable", "windowsruntime", "beforefieldinit", "specialname", "rtspecialname",
    ],
};

#[rustfmt::skip]
pub const FIELD: Site = Site {
    name: "a field",
    words: &[
        "public", "private", "family", "assembly", "famandassem", "famorassem", "privatescope", "compilercontrolled",
        "static", "initonly", "literal", "notserialized", "specialname", "rtspecialname", "lateinit",
    ],
};

#[rustfmt::skip]
pub const METHOD: Site = Site {
    name: "a method, before its result type",
    words: &[
        "public", "private", "family", "assembly", "famandassem", "famorassem", "privatescope", "compilercontrolled",
        "static", "final", "virtual", "strict", "abstract", "hidebysig", "newslot", "specialname", "rtspecialname",
        "unmanagedexp", "reqsecobj", "pinvokeimpl",
    ],
};

#[rustfmt::skip]
pub const IMPLEMENTATION: Site = Site {
    name: "a method, after its parameters",
    words: &[
        "cil", "il", "optil", "native", "runtime", "managed", "unmanaged", "forwardref", "preservesig", "internalcall",
        "synchronized", "noinlining", "aggressiveinlining", "nooptimization", "aggressiveoptimization",
        "agressive-inlining",
    ],
};

/// Flags of `.locals`, `.data`, `.class extern` and generic parameters, none of which affects a run.
const OTHERS: &[&str] = &["init", "tls", "forwarder", "byreflike"];

const SITES: [Site; 4] = [CLASS, FIELD, METHOD, IMPLEMENTATION];

pub fn words() -> impl Iterator<Item = &'static str> {
    SITES.iter().flat_map(|site| site.words).chain(OTHERS).copied()
}

/// The flags written at one site.
pub struct Flags<'s>(Vec<&'s str>);

impl<'s> Flags<'s> {
    pub fn read(text: Text<'s>, site: &Site, spans: &[Span]) -> Result<Self> {
        let check = |&span: &Span| {
            let word = text.get(span);
            if site.words.contains(&word) {
                return Ok(word);
            }
            let error = text.error(span, format!("`{word}` cannot be used on {}", site.name), "not allowed here");
            Err(match SITES.iter().find(|site| site.words.contains(&word)) {
                Some(home) => error.help(format!("it belongs on {}", home.name)),
                None => error,
            })
        };
        spans.iter().map(check).collect::<Result<_>>().map(Self)
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&word)
    }
}
