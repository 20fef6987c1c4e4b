//! Turns a run's effects into its trail.
//!
//! An initializer that is not *involved* might as well have run before the program began. So it makes no moves, orders
//! no threads, and is never interrupted. Its accesses are kept only to check that it deserves this.

use rustc_hash::FxHashSet;

use super::starts::Guide;
use super::trail::{Actor, Move, Operation, Touch, Trail};
use crate::types::ClassId;
use crate::vm::{Access, Effect, Found, Gate, Mode, Space};

/// A summary takes the bytes of an object from here on as one place, so that it stays small for large arrays.
const SUMMARY_BYTES: u32 = 256;

pub struct Recorder<'a> {
    guide: &'a Guide,
    pub trail: Trail,
    pub stage: Stage,
    lanes: Vec<Lane>,
    thread: u32,
    /// The move that is being made, and whether it has done anything that others could notice.
    current: Option<Move>,
    is_noticeable: bool,
    epoch: u32,
    /// While there is one thread and nothing to start early, order cannot matter, and each access is kept only once.
    summary: Option<FxHashSet<(Actor, Access)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Program,
    /// The program has ended, and the threads that it cut off go on.
    OtherThreads,
    /// The initializers that never started are run for their records.
    Leftovers,
}

struct Lane {
    /// The thread's own, and then one for each initializer that it is running.
    frames: Vec<Frame>,
    ready_since: u32,
    needs_waker: bool,
    has_timed_out: bool,
}

pub struct Frame {
    pub operation: Operation,
    /// The last initializer that started early at the point that the actor has reached.
    pub last_start: Option<ClassId>,
    since: u32,
    is_quiet: bool,
    /// The classes that it has found initialized. Triggering one again changes nothing.
    passed: FxHashSet<ClassId>,
}

impl Frame {
    fn new(actor: Actor, since: u32, is_quiet: bool) -> Self {
        Self {
            operation: Operation { actor, number: 0 },
            last_start: None,
            since,
            is_quiet,
            passed: Default::default(),
        }
    }
}

impl<'a> Recorder<'a> {
    pub fn new(guide: &'a Guide) -> Self {
        let (trail, lanes, summary) = (Trail::default(), Vec::new(), guide.movable.is_empty().then(Default::default));
        Self {
            guide,
            trail,
            stage: Stage::Program,
            lanes,
            thread: 0,
            current: None,
            is_noticeable: false,
            epoch: 0,
            summary,
        }
    }

    fn lane(&mut self, thread: u32) -> &mut Lane {
        for new in self.lanes.len() as u32..=thread {
            let frames = vec![Frame::new(Actor::Thread(new), 0, false)];
            self.lanes.push(Lane { frames, ready_since: 0, needs_waker: false, has_timed_out: false });
        }
        &mut self.lanes[thread as usize]
    }

    pub fn frame(&mut self) -> &mut Frame {
        self.lane(self.thread).frames.last_mut().expect("a thread keeps its own frame")
    }

    fn move_count(&self) -> u32 {
        self.trail.moves.len() as u32
    }

    pub fn begin_move(&mut self, thread: u32, asleep: Box<[u32]>) {
        let start = self.trail.moves.last().map_or(0, |last| last.touches.end);
        let (epoch, lane) = (self.epoch, self.lane(thread));
        let (ready_since, needs_waker) = (lane.ready_since, std::mem::take(&mut lane.needs_waker));
        let touches = start..start;
        self.current = Some(Move { thread, touches, initializer_since: 0, ready_since, needs_waker, epoch, asleep });
    }

    /// Makes the running operation the last of its move.
    pub fn make_noticeable(&mut self) {
        let since = self.frame().since;
        if let Some(current) = self.current.as_mut().filter(|_| !self.is_noticeable) {
            (current.initializer_since, self.is_noticeable) = (since, true);
        }
    }

    /// At a point: whether a thread must be chosen for the next move.
    pub fn is_between_moves(&mut self) -> bool {
        self.current.is_none() || self.is_noticeable && !self.frame().is_quiet
    }

    pub fn end_move(&mut self) {
        let end = self.trail.touches.len() as u32;
        self.trail.moves.extend(self.current.take().map(|it| Move { touches: it.touches.start..end, ..it }));
        self.is_noticeable = false;
    }

    pub fn touch(&mut self, space: Space, mode: Mode) {
        self.access(Access::whole(space, mode));
    }

    fn access(&mut self, mut access: Access) {
        let Frame { operation: by, mut is_quiet, .. } = *self.frame();
        if access.space == Space::ThreadIds {
            self.summary = None;
        }
        // Output after the end is lost, in whatever order.
        if access.space == Space::Output && self.stage == Stage::OtherThreads {
            access.mode = Mode::Read;
        }
        if let Some(seen) = &mut self.summary {
            if access.start >= SUMMARY_BYTES && matches!(access.space, Space::Object(_)) {
                (access.start, access.end) = (SUMMARY_BYTES, u32::MAX);
            }
            if !seen.insert((by.actor, access)) {
                return;
            }
            is_quiet = true;
        }
        self.trail.touches.push(Touch { by, access, is_quiet });
        if !is_quiet {
            self.make_noticeable();
        }
    }

    /// The program's end stands in for the triggers of the initializers that it leaves unstarted, so that those which
    /// conflict are tried in each order before it.
    pub fn note_leftovers(&mut self, end: Operation, classes: &[ClassId]) {
        self.trail.begun.extend(classes.iter().map(|&class| (class, Some(end))));
        self.trail.uses.extend(classes.iter().filter_map(|&class| Some((end.actor.class()?, class))));
    }

    /// A hang decides how the program ends, though it races with nothing.
    pub fn note_hang(&mut self) {
        let by = self.frame().operation;
        self.note_ending_by(by);
    }

    /// So does an initializer that never ends.
    pub fn note_unfinished(&mut self) {
        let frames = self.lanes.iter().flat_map(|lane| &lane.frames[1..]);
        frames.map(|frame| frame.operation).collect::<Vec<_>>().into_iter().for_each(|by| self.note_ending_by(by));
    }

    fn note_ending_by(&mut self, by: Operation) {
        self.trail.touches.push(Touch { by, access: Access::whole(Space::Output, Mode::Write), is_quiet: true });
    }

    pub fn note(&mut self, effect: Effect) {
        match effect {
            Effect::Access(access) => self.access(access),
            Effect::Trigger { class, found } => self.trigger(class, found),
            Effect::Begin { class, is_early } => self.begin(class, is_early),
            Effect::End { class, has_failed } => self.end(class, has_failed),
            Effect::Run { thread } => {
                self.thread = thread;
                if std::mem::take(&mut self.lane(thread).has_timed_out) {
                    self.touch(Space::Clock, Mode::Write);
                }
            }
            Effect::Ready { thread, is_only_way } => {
                self.touch(Space::Identity, Mode::Read);
                let (next, lane) = (self.move_count() + 1, self.lane(thread));
                (lane.ready_since, lane.needs_waker) = (next, is_only_way);
            }
            Effect::Timeout { thread } => {
                self.end_move();
                self.epoch = self.move_count();
                let (epoch, lane) = (self.epoch, self.lane(thread));
                (lane.ready_since, lane.has_timed_out) = (epoch, true);
            }
        }
    }

    fn trigger(&mut self, class: ClassId, found: Found) {
        let (facts, frame) = (&self.guide.facts, self.frame());
        let user = frame.operation.actor.class();
        if user == Some(class) || frame.passed.contains(&class) {
            return;
        }
        if matches!(found, Found::Ended | Found::RunningHere) {
            frame.passed.insert(class);
        }
        if matches!(found, Found::Ended | Found::RunningElsewhere) && facts.involved.contains(&class) {
            self.touch(Space::Claim(Gate::Initializer(class)), Mode::Wait);
            self.touch(Space::Open(Gate::Initializer(class)), Mode::Follow);
        }
        let Some(user) = user else { return };
        self.trail.uses.push((user, class));
        // In a cycle, the last to arrive goes through, and never learns of a failure that is still to come.
        if facts.cyclic.contains(&class) {
            self.touch(Space::Failure(class), Mode::Read);
            if found == Found::RunningElsewhere {
                self.touch(Space::Waits, Mode::Write);
            }
        }
    }

    fn begin(&mut self, class: ClassId, is_early: bool) {
        let is_involved = self.guide.facts.involved.contains(&class);
        if is_involved {
            self.touch(Space::Claim(Gate::Initializer(class)), Mode::Write);
        }
        let trigger = (!is_early).then_some(self.frame().operation);
        self.trail.begun.push((class, trigger));
        let frame = Frame::new(Actor::Initializer(class), self.move_count(), !is_involved);
        self.lane(self.thread).frames.push(frame);
    }

    fn end(&mut self, class: ClassId, has_failed: bool) {
        if has_failed {
            self.trail.failed.push(class);
            self.touch(Space::Failure(class), Mode::Write);
        }
        if !self.frame().is_quiet {
            self.touch(Space::Open(Gate::Initializer(class)), Mode::Write);
        }
        let frames = &mut self.lanes[self.thread as usize].frames;
        let last = frames.pop().map(|frame| frame.operation);
        self.trail.nested_ends.extend(last.filter(|_| frames.len() > 1));
    }
}
