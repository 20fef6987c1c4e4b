//! Runs of one program in turn. Each takes over the code that earlier ones have bound and type-checked.

use std::ops::ControlFlow;

use super::lines::Lines;
use super::{Run, Trace};
use crate::bytecode::Probes;
use crate::diagnostic::Result;
use crate::event::{Ending, Event, Limit, What};
use crate::schedule::Replay;
use crate::vm::{self, Image};

/// Output counts as one more event for each so many bytes, which bounds a trace's memory.
const BYTES_PER_EVENT: usize = 1024;

/// Its runs share the first one's program, entry point, arguments, limits and pointer size.
#[derive(Default)]
pub struct Series {
    latest: Option<Image>,
}

impl Series {
    /// As [`Run::trace`].
    pub fn trace(&mut self, run: &Run) -> Result<Trace> {
        let mut events = Vec::new();
        let ending = self.gather(run, |event| events.push(event))?;
        Ok(Trace { events, ending })
    }

    /// Hands over the events that a trace would hold, within its limits, and fails where it would.
    pub fn gather(&mut self, run: &Run, mut keep: impl FnMut(Event)) -> Result<Ending> {
        let Ok(ending) = self.stream(&run.bounded(), run.max_events, |event| {
            keep(event);
            Ok::<_, !>(())
        })?;
        match ending {
            Ending::Error { error, stack } => Err(match stack.first().filter(|_| error.labels.is_empty()) {
                Some(frame) => error.note(format!("reached in {}", frame.method)),
                None => error,
            }),
            ending => Ok(ending),
        }
    }

    /// As [`Self::watch`], with output in whole lines, and at most `limit` events.
    pub fn stream<E>(
        &mut self,
        run: &Run,
        limit: u64,
        mut each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Result<Ending, E>> {
        let (mut lines, mut room) = (Lines::default(), limit);
        // An error of `None` is the limit.
        let mut counted = |event: Event| {
            let bytes = if let What::Output { text, .. } = &event.what { text.len() } else { 0 };
            room = room.checked_sub(1 + (bytes / BYTES_PER_EVENT) as u64).ok_or(None)?;
            each(event).map_err(Some)
        };
        let ending = self.watch(run, |event| lines.accept(event, &mut counted))?;
        let cut_short = Ending::Limit { limit: Limit::Events(limit), stack: Vec::new() };
        Ok(ending
            .and_then(|ending| lines.finish(counted).map(|()| ending))
            .or_else(|error| error.map_or(Ok(cut_short), Err)))
    }

    /// Hands over each event as it happens, until the run ends or `each` fails.
    pub fn watch<E>(&mut self, run: &Run, each: impl FnMut(Event) -> Result<(), E>) -> Result<Result<Ending, E>> {
        let (image, mut watcher) = (self.image(run, run.schedule.is_some())?, Watcher { each, result: Ok(()) });
        let ending = match &run.schedule {
            Some(schedule) => vm::run(image, &mut watcher, &mut Replay::new(schedule)),
            None => vm::run(image, &mut watcher, &mut vm::RoundRobin),
        };
        Ok(watcher.result.map(|()| ending))
    }

    pub fn image(&mut self, run: &Run, steered: bool) -> Result<&mut Image> {
        let (rules, probes) = (run.rules.clone(), Probes { show: run.show, optimize: run.optimize, steered });
        let Some(mut image) = self.latest.take() else {
            return Ok(self.latest.insert(Image::new(vm::Setup {
                catalog: run.program.catalog(),
                main: run.program.main.clone(),
                rules,
                probes,
                entry: run.entry.clone(),
                arguments: run.arguments.clone(),
                limits: vm::Limits { steps: run.max_steps, heap: run.max_heap },
                pointer_size: run.pointer_size,
            })?));
        };
        image.start_over(rules, probes);
        Ok(self.latest.insert(image))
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
