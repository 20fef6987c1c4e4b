//! One run's settings, and the one place where a machine is started with them.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::Trace;
use super::lines::Lines;
use crate::bytecode::Probes;
use crate::diagnostic::Result;
use crate::event::{Ending, Event, Limit, Show, What};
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
    /// Output counts as one more event for each so many bytes, which bounds a trace's memory.
    const BYTES_PER_EVENT: usize = 1024;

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
            Replay::check(schedule, &mut run.bounded().show(Show::NOTHING).image(true)?)?;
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
        let mut events = Vec::new();
        let Ok(ending) = self.bounded().stream(self.max_events, |event| {
            events.push(event);
            Ok::<_, Infallible>(())
        })?;
        match ending {
            Ending::Error { error, stack } => Err(match stack.first().filter(|_| error.labels.is_empty()) {
                Some(frame) => error.note(format!("reached in {}", frame.method)),
                None => error,
            }),
            ending => Ok(Trace { events, ending }),
        }
    }

    fn bounded(&self) -> Self {
        self.clone().max_steps(self.max_steps.unwrap_or(Self::DEFAULT_MAX_STEPS))
    }

    /// As [`Self::watch`], with output in whole lines, and at most `limit` events.
    pub(crate) fn stream<E>(
        &self,
        limit: u64,
        mut each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Result<Ending, E>> {
        let (mut lines, mut room) = (Lines::default(), limit);
        // An error of `None` is the limit.
        let mut counted = |event: Event| {
            let bytes = if let What::Output { text, .. } = &event.what { text.len() } else { 0 };
            room = room.checked_sub(1 + (bytes / Self::BYTES_PER_EVENT) as u64).ok_or(None)?;
            each(event).map_err(Some)
        };
        let ending = self.watch(|event| lines.accept(event, &mut counted))?;
        let cut_short = Ending::Limit { limit: Limit::Events(limit), stack: Vec::new() };
        Ok(ending
            .and_then(|ending| lines.finish(counted).map(|()| ending))
            .or_else(|error| error.map_or(Ok(cut_short), Err)))
    }

    /// Hands over each event as it happens, until the run ends or `each` fails.
    pub(crate) fn watch<E>(&self, each: impl FnMut(Event) -> Result<(), E>) -> Result<Result<Ending, E>> {
        let mut watcher = Watcher { each, result: Ok(()) };
        let ending = match &self.schedule {
            Some(schedule) => vm::run(&mut self.image(true)?, &mut watcher, &mut Replay::new(schedule)),
            None => vm::run(&mut self.image(false)?, &mut watcher, &mut vm::RoundRobin),
        };
        Ok(watcher.result.map(|()| ending))
    }

    pub(crate) fn image(&self, steered: bool) -> Result<vm::Image> {
        vm::Image::new(vm::Setup {
            catalog: self.program.catalog(),
            main: self.program.main.clone(),
            rules: self.rules.clone(),
            probes: Probes { show: self.show, optimize: self.optimize, steered },
            entry: self.entry.clone(),
            arguments: self.arguments.clone(),
            limits: vm::Limits { steps: self.max_steps, heap: self.max_heap },
            pointer_size: self.pointer_size,
        })
    }
}

struct Watcher<F, E> {
    each: F,
    result: Result<(), E>,
}

impl<F: FnMut(Event) -> Result<(), E>, E> vm::Host for Watcher<F, E> {
    fn event(&mut self, event: Event) -> ControlFlow<()> {
        if self.result.is_ok() {
            self.result = (self.each)(event);
        }
        if self.result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
