//! Green threads in virtual time. A thread runs until it blocks or has used up a long time slice.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rustc_hash::FxHashMap;

use super::activity::Activity;
use super::heap::Ref;
use super::image::RESUME;
use super::stack::Thread;
use super::waits::{Monitor, Resource};
use super::{Machine, Result, Trap, end};
use crate::event::{Ending, Kind, Limit, What};
use crate::types::{MethodId, Repr};

/// How many threads may be alive at once.
const MAX_THREADS: u32 = 100_000;
/// A time slice, in backward branches. It stands for a millisecond.
const SLICE: i32 = 50_000;
/// What giving way or blocking counts as, in backward branches.
const PAUSE: u64 = 1000;
/// A timeout that is this many milliseconds overdue fires although threads can run, since they may be spinning.
const PATIENCE: u64 = 200;

#[derive(Clone, Default)]
pub struct Scheduler {
    /// Every live thread but the running one.
    pub parked: BTreeMap<u32, Thread>,
    pub ready: VecDeque<u32>,
    pub waiters: FxHashMap<Resource, VecDeque<u32>>,
    /// Deadlines, each with its thread.
    pub timers: BTreeSet<(u64, u32)>,
    /// By the identity of their objects; a free monitor is not here.
    pub monitors: FxHashMap<u32, Monitor>,
    /// Virtual milliseconds.
    pub now: u64,
    /// Backward branches that have not yet added up to a millisecond.
    work: u64,
    pub started: u32,
    /// Live foreground threads, other than the first.
    foreground: u32,
    has_main_ended: bool,
    /// Backward branches since the slice began.
    used: i32,
    /// How many more the slice has been granted, because it ran out inside the library.
    overtime: i32,
}

impl Scheduler {
    pub fn loops_before_check(&self) -> i32 {
        SLICE + self.overtime - self.used
    }

    /// Ends the slice at the next loop.
    pub fn expire(&mut self) {
        self.used = SLICE + self.overtime;
    }

    pub fn spend(&mut self, loops: i32) {
        self.used += loops;
    }
}

impl Machine<'_> {
    pub(super) fn spawn(&mut self, method: MethodId, argument: Ref, is_background: bool) -> Result<u32> {
        if self.state.scheduler.parked.len() as u32 >= MAX_THREADS {
            return Err(Trap::Limit(Limit::Threads(MAX_THREADS)));
        }
        let id = self.state.scheduler.started + 1;
        let activities = vec![Activity::Root(Some((method, argument)))];
        let thread = Thread { pc: RESUME, activities, is_background, ..self.new_thread(id)? };
        let scheduler = &mut self.state.scheduler;
        (scheduler.started, scheduler.foreground) = (id, scheduler.foreground + u32::from(!is_background));
        scheduler.parked.insert(id, thread);
        scheduler.ready.push_back(id);
        self.note_spawn(id, is_background);
        self.report_if(Kind::Threads, What::Spawn { child: id }).map(|()| id)
    }

    pub(super) fn set_background(&mut self, id: u32, is_background: bool) {
        let (running, scheduler) = (&mut self.state.thread, &mut self.state.scheduler);
        let thread = if running.id == id { Some(running) } else { scheduler.parked.get_mut(&id) };
        if let Some(thread) = thread.filter(|thread| id != 0 && thread.is_background != is_background) {
            thread.is_background = is_background;
            scheduler.foreground = if is_background { scheduler.foreground - 1 } else { scheduler.foreground + 1 };
        }
    }

    pub(super) fn end_thread(&mut self) -> Result {
        let Thread { id, is_background, .. } = self.state.thread;
        if id == 0 {
            let entry_point = self.image.entry_point;
            let result = self.types().signature(entry_point)?.result;
            if self.types().repr(result)?.widened() == Repr::I32 {
                self.state.exit_code = self.slot(0)? as i32;
            }
            self.state.scheduler.has_main_ended = true;
        } else if !is_background {
            self.state.scheduler.foreground -= 1;
        }
        let is_last = self.state.scheduler.has_main_ended
            && self.state.scheduler.foreground == 0
            && !(is_background && self.state.steering.is_over);
        self.note_thread_end(is_last);
        if id != 0 || !is_last {
            self.report_if(Kind::Threads, What::End)?;
        }
        self.wake(Resource::Thread(id), usize::MAX);
        if is_last {
            return end(Ending::Exit { code: self.state.exit_code });
        }
        self.switch(false)
    }

    /// A library call is atomic, so a slice ends only at a loop in the program's own code.
    pub(super) fn end_slice_if_due(&mut self, is_in_library: bool) -> Result {
        let is_steered = self.is_steered();
        let scheduler = &mut self.state.scheduler;
        if scheduler.loops_before_check() >= 0 {
            return Ok(());
        }
        if is_steered || is_in_library {
            // Ever different intervals, so that no loop can keep in step with them.
            scheduler.overtime = scheduler.overtime % 1000 + 1;
            scheduler.used = SLICE;
            return Ok(());
        }
        self.give_way(SLICE as u64)
    }

    /// A steered thread offers its turn at every point anyway.
    pub(super) fn offer_turn(&mut self) -> Result {
        if self.is_steered() { Ok(()) } else { self.give_way(PAUSE) }
    }

    /// Threads that only ever wake each other must not stop the clock.
    pub(super) fn pause(&mut self) {
        if !self.is_steered() {
            self.pass_time(PAUSE);
        }
    }

    fn pass_time(&mut self, work: u64) {
        let scheduler = &mut self.state.scheduler;
        scheduler.now += (scheduler.work + work) / SLICE as u64;
        scheduler.work = (scheduler.work + work) % SLICE as u64;
        if scheduler.timers.first().is_some_and(|&(deadline, _)| deadline + PATIENCE <= scheduler.now) {
            self.fire_timer();
        }
    }

    fn give_way(&mut self, work: u64) -> Result {
        (self.state.scheduler.used, self.state.scheduler.overtime) = (0, 0);
        self.pass_time(work);
        if self.state.scheduler.ready.is_empty() {
            return Ok(());
        }
        self.state.scheduler.ready.push_back(self.state.thread.id);
        self.switch(true)
    }

    /// Runs a ready thread in place of the running one, letting time pass if there is none.
    pub(super) fn switch(&mut self, is_alive: bool) -> Result {
        self.switch_to(is_alive, None)
    }

    /// `place` is the next thread's in the ready queue, if that has been chosen already.
    pub(super) fn switch_to(&mut self, is_alive: bool, place: Option<usize>) -> Result {
        self.count_allocations()?;
        let from = self.state.thread.id;
        let leaving = std::mem::take(&mut self.state.thread);
        self.state.scheduler.parked.extend(is_alive.then_some((from, leaving)));
        if self.state.scheduler.ready.is_empty() && (self.state.steering.is_over || !self.fire_timer()) {
            return end(Ending::Deadlock { threads: self.blocked_threads()? });
        }
        let scheduler = &mut self.state.scheduler;
        let Some(place) = place.or_else(|| self.chooser.thread(&scheduler.ready)) else { return end(Ending::Stopped) };
        let next = scheduler.ready.remove(place);
        self.state.thread = next.and_then(|id| scheduler.parked.remove(&id)).expect("a ready thread is parked");
        (scheduler.used, scheduler.overtime) = (0, 0);
        self.state.latches.clear_provisional();
        self.note_switch();
        if self.state.thread.id != from {
            self.report_if(Kind::Threads, What::Switch { from })?;
        }
        match self.state.thread.wait.take().and_then(|wait| wait.timeout) {
            Some(after_ms) => {
                let is_overdue = !self.state.scheduler.ready.is_empty();
                self.report_if(Kind::Threads, What::Timeout { after_ms, is_overdue })
            }
            None => Ok(()),
        }
    }
}
