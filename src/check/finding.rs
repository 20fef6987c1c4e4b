//! What `check` reports, as data.

use serde::{Serialize, Serializer};

use crate::diagnostic::{Label, Position};

/// The result of [`Program::check`](crate::Program::check).
#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// The most serious first.
    pub findings: Vec<Finding>,
    /// What could not be examined, and so may hide findings.
    pub skipped: Vec<Skipped>,
    /// How many methods were type-checked.
    pub methods: usize,
    /// The types that have an initializer, in declaration order. JSON has only their number.
    #[serde(serialize_with = "as_count")]
    pub initializers: Vec<InitializedType>,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    /// The name of one of [`RULES`](super::RULES).
    pub rule: &'static str,
    pub level: Level,
    /// The type at fault.
    #[serde(rename = "type")]
    pub type_name: String,
    pub message: String,
    /// The file that was checked, and that has the type.
    pub file: String,
    /// The line to look at, if the file says.
    pub position: Option<Position>,
    /// How it comes about, step by step.
    pub chain: Vec<Link>,
    /// The usual fix.
    pub help: Option<String>,
    /// The instruction to look at, if it was written as text.
    #[serde(skip)]
    pub(crate) label: Option<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Invalid code.
    Error,
    Warning,
    /// Worth knowing, but often intended.
    Note,
}

#[derive(Debug, Serialize)]
pub struct Link {
    /// Such as "`Log::.cctor` reads `Settings::AppName`".
    pub text: String,
    pub position: Option<Position>,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub reason: String,
    /// The first method, type or rule that it affected.
    pub first: String,
    /// How many it affected.
    pub count: usize,
}

/// A vertex of the graph of initializers.
#[derive(Debug)]
pub struct InitializedType {
    pub name: String,
    pub before_field_init: bool,
    /// The places in [`Report::initializers`] of the types that it triggers, each with whether it must or only may.
    pub triggers: Vec<(usize, bool)>,
}

fn as_count<S: Serializer>(types: &[InitializedType], serializer: S) -> Result<S::Ok, S::Error> {
    types.len().serialize(serializer)
}

impl Report {
    /// Whether there is no error and no warning.
    pub fn is_clean(&self) -> bool {
        self.findings.iter().all(|finding| finding.level == Level::Note)
    }
}
