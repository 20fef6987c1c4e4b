//! Work that the machine does in a frame of its own, because it may need to call the program.
//!
//! An activity interrupts an op. Whenever control comes back to the activity it takes its next step, and when it
//! ends, the op runs again.

use std::rc::Rc;

use super::exceptions::Search;
use super::heap::Ref;
use super::image::{ACTIVITY_CALL, RESUME};
use super::{Machine, Result};
use crate::bytecode::{Fault, Latch};
use crate::policy::Step;
use crate::types::{ClassId, MethodId};

#[derive(Clone)]
pub enum Activity {
    /// The bottom of a thread: the method that it runs and its argument, until it has been called.
    Root(Option<(MethodId, Ref)>),
    /// Preparing a method, or loading an assembly.
    Steps { steps: Rc<[Step]>, next: usize, sets: Option<Latch> },
    /// Initializing a class: its prerequisites, last first, and then its `.cctor`.
    Initializer { class: ClassId, prerequisites: Vec<ClassId>, cctor: Option<MethodId> },
    /// Asking a filter whether to catch.
    Filter(Search),
    /// Asking an unhandled exception for its message.
    Unhandled(Ref),
}

impl Activity {
    pub fn root(&mut self) -> Option<&mut Ref> {
        match self {
            Self::Root(Some((_, object)))
            | Self::Unhandled(object)
            | Self::Filter(Search { exception: object, .. }) => Some(object),
            _ => None,
        }
    }
}

impl Machine<'_> {
    pub(super) fn begin(&mut self, activity: Activity) -> Result {
        let pc = self.state.thread.pc;
        let size = self.image.bytecode.routine_at(pc).map_or(0, |routine| routine.frame_size);
        self.push_frame(pc, size, 8, RESUME)?;
        self.state.thread.activities.push(activity);
        Ok(())
    }

    pub(super) fn finish_activity(&mut self) -> Option<Activity> {
        self.state.thread.pop_frame();
        self.state.thread.activities.pop()
    }

    /// Calls from the running activity, whose first slot gets the result.
    pub(super) fn call(&mut self, method: MethodId, argument: Ref) -> Result {
        let entry = self.image.entry(method)?;
        self.push_frame(ACTIVITY_CALL, 0, entry.frame_size(), entry.pc())?;
        self.set_slot(0, argument)
    }

    pub(super) fn resume(&mut self) -> Result {
        if self.is_steered() && !self.steer_activity()? {
            return Ok(());
        }
        match self.state.thread.activities.last_mut().ok_or(Fault::Wild)? {
            Activity::Root(start) => match start.take() {
                Some((method, argument)) => self.call(method, argument),
                None => self.end_thread(),
            },
            Activity::Steps { steps, next, .. } => match steps.get(*next).cloned() {
                Some(step) => self.take_step(&step).map(|is_over| {
                    if is_over {
                        self.skip_step()
                    }
                }),
                None => {
                    if let Some(Activity::Steps { sets: Some(latch), .. }) = self.finish_activity() {
                        self.set_latch(latch, 1);
                    }
                    Ok(())
                }
            },
            Activity::Initializer { .. } => self.continue_initializer(),
            Activity::Filter(_) => self.end_filter(false),
            &mut Activity::Unhandled(exception) => self.report_unhandled(exception, self.slot(0)?),
        }
    }

    pub(super) fn skip_step(&mut self) {
        if let Some(Activity::Steps { next, .. }) = self.state.thread.activities.last_mut() {
            *next += 1;
        }
    }
}
