//! What is wrong with a compiled file, on its way to becoming a diagnostic that names the file.

use std::fmt::{self, Display};

use crate::diagnostic::Diagnostic;

pub type Decoded<T> = Result<T, Fault>;

pub struct Fault(String);

pub fn fault<T>(message: impl Into<String>) -> Decoded<T> {
    Err(Fault(message.into()))
}

impl Fault {
    /// Says which type or method was being decoded.
    pub fn within(self, item: impl Display) -> Self {
        Self(format!("in `{item}`, {self}"))
    }

    pub fn in_file(self, path: &str) -> Diagnostic {
        Diagnostic::error(format!("cannot read `{path}`: {self}"))
    }
}

impl From<cildec::Error> for Fault {
    fn from(error: cildec::Error) -> Self {
        Self(format!("{} ({})", error.kind.as_str(), error.context))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
