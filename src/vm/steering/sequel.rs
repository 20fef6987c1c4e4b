//! Runs what the program's end cut off, so that a search learns whether it could have mattered earlier.

use std::ops::ControlFlow;

use super::Point;
use crate::event::{Ending, Event};
use crate::types::ClassId;
use crate::vm::activity::Activity;
use crate::vm::image::RESUME;
use crate::vm::stack::Thread;
use crate::vm::{Host, Machine, Result};

/// No time passes in a sequel: it ends when no thread can run.
pub enum Sequel {
    /// The threads that were ready.
    Threads,
    /// These initializers, in turn, on a new thread.
    Initializers(Vec<ClassId>),
}

/// A host for a run that no one needs to see.
pub struct Unwatched;

impl Host for Unwatched {
    fn event(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Machine<'_> {
    pub(in crate::vm) fn play_sequels(self, ending: &Ending) {
        let Self { image, state, chooser, .. } = self;
        let mut machine = Machine { image, state, chooser, host: &mut Unwatched };
        machine.state.steering.is_over = true;
        let mut sequel = machine.next_sequel(ending);
        while let Some(next) = sequel {
            let progress = match next {
                Sequel::Threads => machine.switch(false),
                Sequel::Initializers(classes) => machine.start_on_new_thread(&classes),
            };
            let ending = machine.play(progress);
            sequel = machine.next_sequel(&ending);
        }
    }

    fn next_sequel(&mut self, ending: &Ending) -> Option<Sequel> {
        self.chooser.sequel(ending, &mut Point { image: self.image, trigger: None, state: &self.state })
    }

    fn start_on_new_thread(&mut self, classes: &[ClassId]) -> Result {
        self.state.scheduler.started += 1;
        let (thread, activities) = (self.new_thread(self.state.scheduler.started)?, vec![Activity::Root(None)]);
        self.state.thread = Thread { pc: RESUME, activities, is_background: true, ..thread };
        self.state.latches.clear_provisional();
        self.note_switch();
        self.start_early(classes)
    }
}
