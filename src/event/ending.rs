//! How a run can end.

use serde::Serialize;

use super::{Location, Text};
use crate::diagnostic::Diagnostic;

/// How a run ended. Stacks list the innermost frame first, and leave out the built-in library's.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "ending", rename_all = "kebab-case")]
pub enum Ending {
    Exit {
        code: i32,
    },
    /// The exception, and then each one's inner exception.
    Unhandled {
        thread: u32,
        exceptions: Vec<Exception>,
    },
    StackOverflow {
        thread: u32,
        stack: Vec<Location>,
    },
    /// The threads of a cycle come first, each waiting for the next.
    Deadlock {
        threads: Vec<Blocked>,
    },
    /// The run was cut short.
    Limit {
        limit: Limit,
        stack: Vec<Location>,
    },
    /// The run reached code that is invalid or unsupported.
    Error {
        #[serde(rename = "message", serialize_with = "as_message")]
        error: Diagnostic,
        stack: Vec<Location>,
    },
    /// Whoever was watching asked for no more.
    Stopped,
}

#[derive(Clone, Debug, Serialize)]
pub struct Exception {
    pub class: Text,
    pub message: Text,
    pub stack: Vec<Location>,
}

/// A thread that can never go on.
#[derive(Clone, Debug, Serialize)]
pub struct Blocked {
    pub thread: u32,
    /// Reads as in "waits for the initializer of Tax".
    pub on: Text,
    /// The thread that it is waiting for, where that is known.
    pub holder: Option<u32>,
    pub stack: Vec<Location>,
}

/// A limit, with the value that was exceeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    /// Calls, turns of loops, and bulk work.
    Steps(u64),
    /// Bytes of live data.
    Heap(u64),
    Threads(u32),
    Events(u64),
}

/// What tells one ending from another. Stacks and threads do not.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Verdict {
    kind: std::mem::Discriminant<Ending>,
    status: i32,
    /// Each exception's class and message.
    exceptions: Vec<(Text, Text)>,
}

impl Ending {
    pub(crate) fn verdict(&self) -> Verdict {
        let exceptions = if let Self::Unhandled { exceptions, .. } = self { &exceptions[..] } else { &[] };
        let exceptions = exceptions.iter().map(|it| (it.class.clone(), it.message.clone())).collect();
        Verdict { kind: std::mem::discriminant(self), status: self.status(), exceptions }
    }

    /// The process's exit status.
    pub fn status(&self) -> i32 {
        match self {
            Self::Exit { code } => *code,
            Self::Stopped => 0,
            Self::Error { .. } => 2,
            Self::Limit { .. } => 124,
            Self::Deadlock { .. } => 125,
            Self::Unhandled { .. } | Self::StackOverflow { .. } => 134,
        }
    }
}

fn as_message<S: serde::Serializer>(error: &Diagnostic, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(error)
}
