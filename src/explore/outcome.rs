//! What a search finds.

use std::sync::Arc;

use crate::event::Ending;
use crate::schedule::Schedule;

/// The result of a search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Exploration {
    /// In the order they were found, so the default policy's is first.
    pub outcomes: Vec<Outcome>,
    /// How many runs were made.
    pub runs: u64,
    /// Why there may be outcomes that are not listed.
    pub shortfalls: Vec<Shortfall>,
    /// Whether a sleep or a timeout ended in some run. Those end only when no thread can run.
    pub has_timeouts: bool,
}

/// What a program can print, and how it then ends.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// What it wrote to standard output.
    pub stdout: Arc<str>,
    /// What it wrote to standard error.
    pub stderr: Arc<str>,
    /// An exit, an unhandled exception, a stack overflow or a deadlock.
    pub ending: Ending,
    /// The simplest that was found to give it.
    pub schedule: Schedule,
    /// The policies that give it by themselves.
    pub policies: Vec<String>,
}

/// A reason why a search is not complete.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shortfall {
    /// It stopped after this many runs.
    Runs(u64),
    /// It stopped after this many steps in all.
    Steps(u64),
    /// It stopped at this many outcomes.
    Outcomes(usize),
    /// It stopped when the outcomes held this many bytes of output.
    Output(usize),
    /// A run was stopped after this many uses of shared memory.
    Accesses(usize),
    /// A run passed a limit, or reached code that is invalid or unsupported.
    Run {
        /// The limit or the error.
        ending: Box<Ending>,
        /// `None` if it happened only in a thread or initializer that the program's end had cut off.
        schedule: Option<Schedule>,
    },
}

impl Exploration {
    /// Whether every outcome is listed.
    pub fn is_complete(&self) -> bool {
        self.shortfalls.is_empty()
    }

    /// The command's exit status.
    pub(crate) fn status(&self) -> i32 {
        let is_error = |it: &Shortfall| matches!(it, Shortfall::Run { ending, .. } if ending.status() == 2);
        match &self.outcomes[..] {
            [_, _, ..] => 1,
            [only] if only.is_failure() => 1,
            _ if self.shortfalls.iter().any(is_error) => 2,
            _ if !self.is_complete() => 124,
            _ => 0,
        }
    }

    /// Keeps the first of each kind.
    pub(super) fn fall_short(&mut self, shortfall: Shortfall) {
        let kind = |it: &Shortfall| match it {
            Shortfall::Run { ending, .. } => (std::mem::discriminant(it), ending.status()),
            _ => (std::mem::discriminant(it), 0),
        };
        if self.shortfalls.iter().all(|known| kind(known) != kind(&shortfall)) {
            self.shortfalls.push(shortfall);
        }
    }
}

impl Outcome {
    /// Whether the program crashes or hangs.
    pub fn is_failure(&self) -> bool {
        !matches!(self.ending, Ending::Exit { .. })
    }
}
