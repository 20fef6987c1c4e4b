//! Lets a [`Chooser`] make every open decision of a run, and tells it what the run does.
//!
//! Steered code has a *point* before each of the program's own instructions that another thread or initializer could
//! notice. Threads change, and initializers start early, only there. Points are defined on the source instructions,
//! so a list of choices replays a run whatever is being shown.

mod effect;
mod memory;
mod natives;
mod point;
mod privacy;
mod sequel;
mod spinning;

use std::collections::VecDeque;

pub use self::effect::{Access, Effect, Found, Gate, Mode, Space};
pub use self::point::{Classes, Point};
pub use self::sequel::{Sequel, Unwatched};
use super::activity::Activity;
use super::initializers::Status;
use super::waits::Resource;
use super::{Machine, Result, end};
use crate::bytecode::Hook;
use crate::event::Ending;
use crate::policy::{Rule, Step, Trigger};
use crate::types::ClassId;

/// Makes the decisions that the standard leaves open. A run that is not steered asks only for [`Self::thread`].
pub trait Chooser {
    /// The place in `ready`, which is never empty, of the thread to run next. `None` ends the run.
    fn thread(&mut self, ready: &VecDeque<u32>) -> Option<usize>;

    /// After any answer but [`Choice::Go`], the thread asks again when it gets back to this point.
    fn at_point(&mut self, _: &mut Point) -> Choice {
        Choice::Go
    }

    fn note(&mut self, _: Effect) {}

    /// Whether no one but its initializer can use a class's statics while that runs, so they need not be noted.
    fn is_sealed(&self, _: ClassId) -> bool {
        false
    }

    /// What to run after an ending, unseen, to learn what it would have done. Each sequel has an ending of its own.
    fn sequel(&mut self, _: &Ending, _: &mut Point) -> Option<Sequel> {
        None
    }
}

#[derive(Clone, Copy)]
pub enum Choice {
    Go,
    /// Run the thread at this place in [`Point::ready`] instead.
    Switch(usize),
    /// Start an initializer that [`Point::may_start`].
    Start(ClassId),
    Stop,
}

/// The default schedule: the thread that has been ready longest runs next.
pub struct RoundRobin;

impl Chooser for RoundRobin {
    fn thread(&mut self, _: &VecDeque<u32>) -> Option<usize> {
        Some(0)
    }
}

/// What only a steered run keeps.
#[derive(Clone, Default)]
pub(super) struct Steering {
    pub privacy: privacy::Privacy,
    watches: Vec<spinning::Watch>,
    ended_foreground: Vec<u32>,
    /// Whether the program has ended, and this is a sequel.
    pub is_over: bool,
}

impl Machine<'_> {
    pub(super) fn is_steered(&self) -> bool {
        self.image.compiler.probes.steered
    }

    /// Returns true if the thread goes on to the next op.
    pub(super) fn run_hook(&mut self, hook: Hook) -> Result<bool> {
        let trigger = if let Hook::Guard { class, .. } = hook { class } else { None };
        match hook {
            Hook::Access => self.note_next_access()?,
            Hook::Idiom(idiom) => self.note_idiom(idiom)?,
            _ if !self.pass_point(trigger)? => return Ok(false),
            Hook::Loop => return self.turn_loop(),
            Hook::Point { returns } => self.forget_loops_above(self.state.thread.frames.len() - usize::from(returns)),
            Hook::Guard { class, latch } => {
                if let Some(latch) = latch {
                    let is_set = self.state.latches.values.get(latch as usize).is_some_and(|&value| value != 0);
                    self.touch(Space::Preparation, if is_set { Mode::Read } else { Mode::Write });
                }
                class.into_iter().for_each(|class| self.note_trigger(class));
            }
        }
        Ok(true)
    }

    /// The machine's own triggers have a point before them too. Returns true if the activity takes its next step.
    pub(super) fn steer_activity(&mut self) -> Result<bool> {
        let is_preparing = match self.state.thread.activities.last() {
            Some(Activity::Steps { steps, sets, .. }) if !steps.first().is_none_or(is_early) => sets.is_some(),
            Some(Activity::Initializer { prerequisites, .. }) if !prerequisites.is_empty() => false,
            _ => return Ok(true),
        };
        let goes_on = self.pass_point(None)?;
        if goes_on && is_preparing {
            self.touch(Space::Preparation, Mode::Write);
        }
        Ok(goes_on)
    }

    fn pass_point(&mut self, trigger: Option<ClassId>) -> Result<bool> {
        match self.chooser.at_point(&mut Point { image: self.image, trigger, state: &self.state }) {
            Choice::Go => return Ok(true),
            Choice::Switch(place) => {
                self.state.scheduler.ready.push_back(self.state.thread.id);
                self.switch_to(true, Some(place))?
            }
            Choice::Start(class) => self.start_early(&[class])?,
            Choice::Stop => return end(Ending::Stopped),
        }
        Ok(false)
    }

    /// A failure is kept for the first real trigger.
    fn start_early(&mut self, classes: &[ClassId]) -> Result {
        let attempt = |&class| Step::Attempt(Trigger { class, rule: Rule::EarlyStart, cause: None });
        self.begin(Activity::Steps { steps: classes.iter().map(attempt).collect(), next: 0, sets: None })
    }

    /// The built-in library's initializers are never seen.
    fn notes_class(&self, class: ClassId) -> bool {
        self.is_steered() && !self.image.compiler.types.is_library_class(class)
    }

    pub(super) fn note_trigger(&mut self, class: ClassId) {
        if self.notes_class(class) {
            let found = match self.state.initializers.status.get(&class) {
                None => Found::Unstarted,
                Some(&Status::Running(runner)) if runner == self.state.thread.id => Found::RunningHere,
                Some(Status::Running(_)) => Found::RunningElsewhere,
                Some(Status::Done | Status::Failed(_)) => Found::Ended,
            };
            self.chooser.note(Effect::Trigger { class, found });
        }
    }

    pub(super) fn note_initializer_start(&mut self, &Trigger { class, rule, .. }: &Trigger) {
        if !self.is_steered() {
            return;
        }
        let (is_noted, remembers) = (self.notes_class(class), self.image.compiler.rules.policy.remembers_triggers());
        let is_sealed = !remembers && self.chooser.is_sealed(class);
        self.state.steering.privacy.enter(class, !is_noted, is_sealed, self.state.heap.top);
        if is_noted {
            self.forget_loops();
            self.chooser.note(Effect::Begin { class, is_early: rule == Rule::EarlyStart });
            self.note_if_remembered();
        }
    }

    pub(super) fn note_initializer_end(&mut self, class: ClassId, status: Status) {
        if self.notes_class(class) {
            self.note_if_remembered();
            self.chooser.note(Effect::End { class, has_failed: status != Status::Done });
        }
        if self.is_steered() {
            self.state.steering.privacy.leave(self.state.heap.top);
        }
    }

    fn note_if_remembered(&mut self) {
        if self.image.compiler.rules.policy.remembers_triggers() {
            self.touch(Space::Preparation, Mode::Write);
        }
    }

    pub(super) fn note_switch(&mut self) {
        if self.is_steered() {
            let thread = self.state.thread.id;
            self.state.steering.privacy.switch(thread, self.state.heap.top);
            self.chooser.note(Effect::Run { thread });
        }
    }

    pub(super) fn note_spawn(&mut self, thread: u32, is_background: bool) {
        if self.is_steered() {
            self.state.steering.privacy.publish(self.state.heap.top);
            self.touch(Space::ThreadIds, Mode::Write);
            // A foreground thread keeps the program alive anyway while it does this.
            if self.state.thread.is_background && !is_background {
                self.touch(Space::Foreground, Mode::Write);
            }
            self.chooser.note(Effect::Ready { thread, is_only_way: true });
        }
    }

    pub(super) fn note_block(&mut self, on: Resource) {
        if self.is_steered() {
            self.touch(Space::Clock, Mode::Read);
            if !matches!(on, Resource::Monitor(_) | Resource::Initializer(_) | Resource::Change(_)) {
                self.forget_loops();
            }
        }
    }

    /// The threads from place `first` in the ready queue on have just been woken.
    pub(super) fn note_woken(&mut self, on: Resource, first: usize) {
        if self.is_steered() {
            for &thread in self.state.scheduler.ready.range(first..) {
                self.chooser.note(Effect::Ready { thread, is_only_way: !matches!(on, Resource::Change(_)) });
            }
        }
    }

    pub(super) fn note_timeout(&mut self, thread: u32) {
        if self.is_steered() {
            self.chooser.note(Effect::Timeout { thread });
        }
    }

    pub(super) fn note_thread_end(&mut self, is_last: bool) {
        if !self.is_steered() {
            return;
        }
        let id = self.state.thread.id;
        self.touch(Space::Open(Gate::Thread(id)), Mode::Write);
        if !self.state.thread.is_background {
            // A background thread that joins this one goes on only if this one does not end last.
            let scheduler = &self.state.scheduler;
            let mut joiners = scheduler.waiters.get(&Resource::Thread(id)).into_iter().flatten();
            let has_joiner = joiners.any(|joiner| scheduler.parked[joiner].is_background);
            self.touch(Space::Foreground, if has_joiner { Mode::Write } else { Mode::Read });
            self.state.steering.ended_foreground.push(id);
        }
        if is_last {
            for thread in std::mem::take(&mut self.state.steering.ended_foreground) {
                self.touch(Space::Open(Gate::Thread(thread)), Mode::Follow);
            }
        }
    }
}

fn is_early(step: &Step) -> bool {
    matches!(step, Step::Attempt(Trigger { rule: Rule::EarlyStart, .. }))
}
