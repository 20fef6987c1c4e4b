//! One run's settings.

use super::{Series, Trace};
use crate::diagnostic::{Diagnostic, Result};
use crate::event::Show;
use crate::policy::{Flag, Policy, Rules};
use crate::program::Program;
use crate::schedule::{Replay, Schedule};
use crate::types::Model;
use crate::vm;

/// A [`Program`] that is ready to run under a [`Policy`]. [`Program::under`] makes one.
///
/// ```
/// # use cilvm::{Policy, Program};
/// let program = Program::load("samples/three-orders.il")?;
/// let run = program.under(Policy::preset("eager")?).flag("Speaker=precise".parse()?)?;
/// assert!(run.show("init,calls".parse()?).trace()?.stdout().starts_with("Main starts"));
/// # Ok::<(), cilvm::Diagnostic>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Run {
    pub(crate) program: Program,
    pub(crate) rules: Rules,
    pub(crate) show: Show,
    pub(crate) entry: Option<String>,
    pub(crate) arguments: Vec<String>,
    pub(crate) pointer_size: Model,
    pub(crate) max_steps: Option<u64>,
    pub(crate) max_heap: u64,
    pub(crate) max_events: u64,
    pub(crate) optimize: bool,
    pub(crate) schedule: Option<Schedule>,
}

impl Program {
    /// Prepares a run under `policy`.
    pub fn under(&self, policy: Policy) -> Run {
        Run {
            program: self.clone(),
            rules: Rules { policy, flags: Vec::new() },
            show: Show::default(),
            entry: None,
            arguments: Vec::new(),
            pointer_size: Model::Real64,
            max_steps: None,
            max_heap: vm::Limits::default().heap,
            max_events: 100_000,
            optimize: true,
            schedule: None,
        }
    }
}

impl Run {
    /// The step limit of a run whose events are kept, unless another is set.
    const DEFAULT_MAX_STEPS: u64 = 100_000_000;

    /// Chooses the kinds of event to report. The default is `init,statics`.
    pub fn show(self, show: Show) -> Self {
        Self { show, ..self }
    }

    /// Treats a type as if it had, or had lost, a static constructor. Fails if the program has no such type.
    pub fn flag(mut self, flag: Flag) -> Result<Self> {
        self.program.check_flag(&flag)?;
        self.rules.flags.push(flag);
        Ok(self)
    }

    /// Repeats a run that a search found, under the schedule's policy and flags in place of this run's own.
    /// Fails if the schedule does not fit the program, with the entry point and arguments that are set by now.
    pub fn replay(self, schedule: &Schedule) -> Result<Self> {
        schedule.rules.flags.iter().try_for_each(|flag| self.program.check_flag(flag))?;
        let is_steered = schedule.departures() > 0;
        let run = Self { rules: schedule.rules.clone(), schedule: is_steered.then(|| schedule.clone()), ..self };
        if is_steered {
            Replay::check(schedule, Series::default().image(&run.bounded().show(Show::NOTHING), true)?)?;
        }
        Ok(run)
    }

    /// Starts at the static method `Type::Method` instead of the entry point.
    pub fn entry(self, method: &str) -> Self {
        Self { entry: Some(method.to_owned()), ..self }
    }

    /// Gives the program its command-line arguments.
    pub fn arguments(self, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { arguments: arguments.into_iter().map(Into::into).collect(), ..self }
    }

    /// Ends the run after this many steps: calls, turns of loops, and each 16 bytes that are copied in bulk or
    /// collected. The default is 100 million.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// Ends the run when its live data passes this many bytes. The default is 256 MiB, and the most 1.5 GiB.
    pub fn max_heap(self, max_heap: u64) -> Self {
        Self { max_heap, ..self }
    }

    /// Ends the run after this many events. The default is 100,000.
    pub fn max_events(self, max_events: u64) -> Self {
        Self { max_events, ..self }
    }

    /// Turns the bytecode optimiser on or off, which changes only speed, and how soon a limit is met. The default is on.
    pub fn optimize(self, optimize: bool) -> Self {
        Self { optimize, ..self }
    }

    /// Runs the program. Fails if it cannot start, or reaches code that is invalid or unsupported; an unhandled
    /// exception, a deadlock or a limit is the trace's [`Ending`].
    pub fn trace(&self) -> Result<Trace> {
        Series::default().trace(self)
    }

    /// Names the policy in an error, if that may be the cause because runs under others had none.
    pub(crate) fn singled_out(&self, error: Diagnostic, others_finished: bool) -> Diagnostic {
        let note = format!("the run under `{}` gets here; `--policy` can leave that out", self.rules.policy.name);
        if others_finished { error.note(note) } else { error }
    }

    pub(super) fn bounded(&self) -> Self {
        self.clone().max_steps(self.max_steps.unwrap_or(Self::DEFAULT_MAX_STEPS))
    }
}
