//! Runs a program and keeps what happened; compares what happened under several policies.

mod blame;
mod comparison;
mod lines;
mod run;
mod series;

pub use comparison::{Comparison, Divergence, Group, grouped};
pub use run::Run;
pub use series::Series;

use crate::event::{Ending, Event, Stream, What};

/// What happened in one run.
///
/// It displays as `cilvm trace` prints it, less the line numbers, so that editing a comment changes no snapshot.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// In order. Each [`What::Output`] holds one line, with its line break.
    pub events: Vec<Event>,
    /// How the run ended.
    pub ending: Ending,
}

impl Trace {
    /// What the program wrote to standard output.
    pub fn stdout(&self) -> String {
        let printed = self.events.iter().filter_map(|event| match &event.what {
            What::Output { text, stream: Stream::Stdout } => Some(text.as_str()),
            _ => None,
        });
        printed.collect()
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        matches!(self.ending, Ending::Limit { .. })
    }
}
