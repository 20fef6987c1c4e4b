//! The one state machine that initializes types, under every policy (ECMA-335 II.10.5.3.3, JVMS 5.5).

use rustc_hash::FxHashSet;

use super::activity::Activity;
use super::heap::Ref;
use super::waits::Resource;
use super::{Machine, Result, raise};
use crate::bytecode::{ENTERING, Fault, Latch};
use crate::event::{Kind, What};
use crate::policy::{Failure, Recheck, Rule, Step, Trigger};
use crate::types::{ClassId, MethodId, Ordered};

const JVM_ERRORS: [&str; 2] = ["Cilvm.ExceptionInInitializerError", "Cilvm.NoClassDefFoundError"];

#[derive(Clone, Default)]
pub struct Initializers {
    /// A class that is not here has not started.
    pub status: Ordered<ClassId, Status>,
    /// The call instructions that the policy takes to be inlined.
    pub inlined: FxHashSet<(MethodId, u32)>,
    /// The callees whose owner is no longer triggered, by every call or by one call instruction.
    pub excused: FxHashSet<(MethodId, Option<(MethodId, u32)>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// On this thread.
    Running(u32),
    Done,
    /// With what the first trigger threw.
    Failed(Ref),
}

impl Initializers {
    pub fn is_done(&self, class: ClassId) -> bool {
        self.status.get(&class) == Some(&Status::Done)
    }

    pub fn runner(&self, class: ClassId) -> Option<u32> {
        if let Some(&Status::Running(thread)) = self.status.get(&class) { Some(thread) } else { None }
    }
}

impl Machine<'_> {
    /// Returns true if the thread may use the class now. Otherwise it must trigger it again when it next runs this op.
    pub(super) fn trigger(&mut self, trigger: &Trigger) -> Result<bool> {
        let class = trigger.class;
        self.note_trigger(class);
        match self.state.initializers.status.get(&class).copied() {
            None => self.start_initializer(trigger).map(|()| false),
            Some(Status::Done) => Ok(true),
            // A thread waiting for its own initializer would never wake, so it goes through to a half-built type.
            Some(Status::Running(runner)) if runner == self.state.thread.id => Ok(true),
            Some(Status::Running(runner))
                if self.image.compiler.rules.policy.break_cycles && self.waits_for_me(runner) =>
            {
                self.report_class(class, |class| What::Bypass { class, runner }).map(|()| true)
            }
            Some(Status::Running(runner)) => {
                self.report_class(class, |class| What::Await { class, runner })?;
                self.block(Resource::Initializer(class), None).map(|()| false)
            }
            Some(Status::Failed(first)) => {
                let exception = match self.image.compiler.rules.policy.failure {
                    Failure::SameException => first,
                    Failure::NoClassDefFound => {
                        let name = self.types().definition_name(class).replace('/', "$");
                        self.new_exception(JVM_ERRORS[1], Some(&format!("Could not initialize class {name}")), 0)?
                    }
                };
                let thrown = self.describe_exception(exception)?;
                self.report_class(class, |class| What::Refused { class, exception: thrown })?;
                raise(exception)
            }
        }
    }

    /// Only waits for initializers are links in the chain: joins, locks and events are not.
    fn waits_for_me(&self, runner: u32) -> bool {
        let awaited = |&thread: &u32| match self.state.scheduler.parked.get(&thread)?.wait.as_ref()?.on {
            Resource::Initializer(class) => self.state.initializers.runner(class),
            _ => None,
        };
        let mut chain = std::iter::successors(Some(runner), awaited).take(self.state.scheduler.parked.len() + 1);
        chain.any(|thread| thread == self.state.thread.id)
    }

    fn start_initializer(&mut self, trigger: &Trigger) -> Result {
        let (class, compiler) = (trigger.class, &mut self.image.compiler);
        let mut prerequisites = compiler.rules.prerequisites(&mut compiler.types, class)?;
        prerequisites.reverse();
        let cctor = compiler.types.initializer(class)?;
        self.report_start(trigger)?;
        self.begin(Activity::Initializer { class, prerequisites, cctor })?;
        self.state.initializers.status.insert(class, Status::Running(self.state.thread.id));
        self.note_initializer_start(trigger);
        Ok(())
    }

    pub(super) fn continue_initializer(&mut self) -> Result {
        let Some(Activity::Initializer { class, prerequisites, cctor }) = self.state.thread.activities.last_mut()
        else {
            return Err(Fault::Wild.into());
        };
        let class = *class;
        if let Some(&first) = prerequisites.last() {
            let compiler = &mut self.image.compiler;
            let is_over = !compiler.rules.needs_initializing(&mut compiler.types, first)?
                || self.trigger(&Trigger { class: first, rule: Rule::BaseFirst, cause: None })?;
            if is_over
                && let Some(Activity::Initializer { prerequisites, .. }) = self.state.thread.activities.last_mut()
            {
                prerequisites.pop();
            }
            return Ok(());
        }
        match cctor.take() {
            Some(cctor) => self.call(cctor, 0),
            None => {
                self.set_latch(Latch::Done(class), 1);
                self.settle(class, Status::Done, |class| What::Done { class })
            }
        }
    }

    /// The initializer has been unwound, so no outer filter ever sees the original exception.
    pub(super) fn fail_initializer(&mut self, class: ClassId, thrown: Ref) -> Result {
        let wrapper = match self.image.compiler.rules.policy.failure {
            Failure::SameException => {
                let name = self.types().definition_name(class);
                let name = name.rsplit('/').next().unwrap_or_default();
                let message = format!("The type initializer for '{name}' threw an exception.");
                let wrapper = self.new_exception("System.TypeInitializationException", Some(&message), thrown)?;
                let name = self.new_string(name)?;
                self.set_field(wrapper, "System.TypeInitializationException", "typeName", name).map(|()| wrapper)?
            }
            Failure::NoClassDefFound => {
                let (class, types) = (self.class_of(thrown)?, &self.image.compiler.types);
                match JVM_ERRORS.iter().any(|error| types.is_core(class, error)) {
                    true => thrown,
                    false => self.new_exception(JVM_ERRORS[0], None, thrown)?,
                }
            }
        };
        let exception = self.describe_exception(thrown)?;
        self.settle(class, Status::Failed(wrapper), |class| What::Failed { class, exception })?;
        raise(wrapper)
    }

    fn settle(&mut self, class: ClassId, status: Status, event: impl FnOnce(crate::event::Text) -> What) -> Result {
        self.finish_activity();
        self.state.initializers.status.insert(class, status);
        self.note_initializer_end(class, status);
        self.state.latches.clear_provisional();
        self.wake(Resource::Initializer(class), usize::MAX);
        self.state.observer.assigned.remove(&class);
        self.state.thread.nesting -= u32::from(self.shows_class(Kind::Init, class));
        self.report_class(class, event)
    }

    /// Returns true if the step is over.
    pub(super) fn take_step(&mut self, step: &Step) -> Result<bool> {
        let initializers = &mut self.state.initializers;
        match step {
            Step::Attempt(trigger) if initializers.status.contains_key(&trigger.class) => Ok(true),
            Step::Attempt(trigger) | Step::Trigger(trigger) => self.trigger(trigger),
            Step::Only(done) => {
                if !done.iter().all(|&class| initializers.is_done(class)) {
                    self.skip_step();
                }
                Ok(true)
            }
            Step::Inline { site, done, not_failed } => {
                let has_failed = |class| matches!(initializers.status.get(class), Some(Status::Failed(_)));
                match done.iter().all(|&class| initializers.is_done(class)) && !not_failed.iter().any(has_failed) {
                    true => initializers.inlined.insert(*site),
                    false => initializers.inlined.remove(site),
                };
                Ok(true)
            }
        }
    }

    pub(super) fn trigger_on_entry(&mut self, trigger: &Trigger, recheck: Recheck) -> Result<bool> {
        let mut frames = self.image.frames_of(&self.state.thread);
        let (callee, _) = frames.next().ok_or(Fault::Wild)?;
        let excuse = (callee, frames.next().filter(|_| recheck == Recheck::PerSite));
        drop(frames);
        if self.is_inlined_call() || self.state.initializers.excused.contains(&excuse) {
            return Ok(true);
        }
        let goes_on = self.trigger(trigger)?;
        if goes_on && recheck != Recheck::EveryCall {
            self.state.initializers.excused.insert(excuse);
        }
        Ok(goes_on)
    }

    /// Whether the running method stands where the policy's JIT would have inlined it.
    /// Every call in an inlined method is inlined too, unless the method asked for aggressive inlining.
    pub(super) fn is_inlined_call(&self) -> bool {
        let (thread, inlined) = (&self.state.thread, &self.state.initializers.inlined);
        let callers = thread.positions().skip(1).take_while(|it| self.image.bytecode.routine_at(it.pc).is_some());
        let sites = callers.flat_map(|position| self.image.bytecode.frames_at(position.pc));
        for site @ (caller, instruction) in
            sites.take(if inlined.is_empty() { 0 } else { crate::policy::MAX_INLINE_DEPTH })
        {
            if inlined.contains(&site) {
                return true;
            }
            if instruction == ENTERING || self.image.compiler.types.method(caller).flags.aggressive_inlining {
                break;
            }
        }
        false
    }
}
