//! The space of runs that is searched, or drawn from.

use crate::diagnostic::Result;
use crate::event::Show;
use crate::policy::{Calls, Failure, Moment, OwnField, Policy, Relaxed, Rules};
use crate::schedule::{self, Schedule};
use crate::trace::{Run, Series};

/// The step limit of each run, unless another is set.
const MAX_STEPS: u64 = 10_000_000;

/// Which runs a search covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The presets that model the CLI, and every interleaving and early start that the standard permits.
    Standard,
    /// Every interleaving under the run's own policy.
    Policy,
}

impl Scope {
    /// By whether the user named a policy.
    pub(crate) fn of<T>(policy: Option<T>) -> Self {
        if policy.is_some() { Self::Policy } else { Self::Standard }
    }

    /// The runs that come first, each with its policy's default schedule.
    pub(super) fn plain_runs(self, run: &Run) -> Vec<Run> {
        match self {
            Self::Standard => Policy::presets().into_iter().filter(models_the_cli).map(|it| silent(run, it)).collect(),
            Self::Policy => vec![silent(run, run.rules.policy.clone())],
        }
    }

    /// The settings of the steered runs.
    pub(super) fn steered_run(self, run: &Run) -> Run {
        let policy = match self {
            Self::Standard => Policy::presets().into_iter().find(triggers_last).expect("one preset is lazy"),
            Self::Policy => run.rules.policy.clone(),
        };
        silent(run, policy)
    }
}

/// One of the steered runs, at random.
pub fn draw(run: &Run, scope: Scope, seed: u64) -> Result<Schedule> {
    schedule::draw(Series::default().image(&scope.steered_run(run), true)?, seed, scope == Scope::Standard)
}

fn silent(run: &Run, policy: Policy) -> Run {
    let rules = Rules { policy, flags: run.rules.flags.clone() };
    Run { rules, ..run.clone() }.show(Show::NOTHING).max_steps(run.max_steps.unwrap_or(MAX_STEPS))
}

fn models_the_cli(policy: &Policy) -> bool {
    policy.failure == Failure::SameException && !policy.bases_first
}

/// Whether it initializes each type at the last moment that the standard allows.
fn triggers_last(policy: &Policy) -> bool {
    let moments = (policy.relaxed_field, policy.own_field, policy.library_module);
    moments == (Relaxed::AtAccess, OwnField::AtAccess, Moment::AtAccess) && policy.calls == Calls::Standard
}
