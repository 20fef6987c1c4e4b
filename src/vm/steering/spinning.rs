//! Blocks a thread that has gone round a loop and changed nothing, until something that it read changes.

use super::{Access, Gate, Mode, Space};
use crate::vm::heap::inside;
use crate::vm::waits::Resource;
use crate::vm::{Machine, Result};

/// A loop that reads more places than this in one turn, or passes more other loops, is taken to be working.
const MAX_WATCHED: usize = 1024;

/// What a thread has done since it last changed anything.
#[derive(Clone, Default)]
pub struct Watch {
    thread: u32,
    /// The latest turn of each loop that it is in, outermost first.
    turns: Vec<Turn>,
    reads: Vec<Access>,
    /// Locks taken, less locks left.
    locks: i32,
}

#[derive(Clone)]
struct Turn {
    pc: u32,
    depth: usize,
    base: u32,
    variables: Vec<u8>,
    /// How things stood in the watch when it began.
    reads: usize,
    locks: i32,
}

impl Machine<'_> {
    fn watch(&mut self) -> Option<&mut Watch> {
        self.state.steering.watches.iter_mut().find(|watch| watch.thread == self.state.thread.id)
    }

    /// At the head of a loop. Returns true unless the thread blocks.
    pub(super) fn turn_loop(&mut self) -> Result<bool> {
        self.state.thread.was_woken = None;
        self.forget_loops_above(self.state.thread.frames.len());
        let (thread, watches) = (&self.state.thread, &mut self.state.steering.watches);
        let (pc, depth, base) = (thread.pc, thread.frames.len(), thread.base);
        let size = self.image.bytecode.routine_at(pc).map_or(0, |routine| routine.stack_start);
        let variables = self.state.heap.slice(inside(thread.stack, base), size.into())?.to_vec();
        let place = watches.iter().position(|watch| watch.thread == thread.id).unwrap_or_else(|| {
            watches.push(Watch { thread: thread.id, ..Watch::default() });
            watches.len() - 1
        });
        let watch = &mut watches[place];

        let mut in_frame = watch.turns.iter().enumerate().rev().take_while(|(_, turn)| turn.depth == depth);
        if let Some((index, last)) = in_frame.find(|(_, turn)| turn.pc == pc) {
            if last.variables == variables && last.locks == watch.locks {
                watch.reads.drain(..last.reads);
                watch.turns.clear();
                // Time passes only while no thread can run.
                let timeout = watch.reads.iter().any(|read| read.space == Space::Clock).then_some(1);
                return self.block(Resource::Change(thread.id), timeout).map(|()| false);
            }
            watch.turns.truncate(index);
        }
        if watch.turns.is_empty() || watch.turns.len() > MAX_WATCHED {
            watch.turns.clear();
            watch.reads.clear();
        }
        watch.turns.push(Turn { pc, depth, base, variables, reads: watch.reads.len(), locks: watch.locks });
        Ok(true)
    }

    /// The running thread has changed something.
    pub(super) fn forget_loops(&mut self) {
        self.state.steering.watches.retain(|watch| watch.thread != self.state.thread.id);
    }

    fn forget_loops_while(&mut self, is_stale: impl Fn(&Turn) -> bool) {
        if let Some(watch) = self.watch() {
            while watch.turns.pop_if(|turn| is_stale(turn)).is_some() {}
            if watch.turns.is_empty() {
                self.forget_loops();
            }
        }
    }

    /// The frames above `depth` have gone, or are about to.
    pub(super) fn forget_loops_above(&mut self, depth: usize) {
        self.forget_loops_while(|turn| turn.depth > depth);
    }

    /// A turn keeps only its own frame's variables.
    pub(super) fn watch_stack_write(&mut self, offset: u32) {
        self.forget_loops_while(|turn| offset < turn.base);
    }

    /// The `int32` at this offset in the stack is about to go up by one, and the turns are still to look alike.
    pub(super) fn overlook_increment(&mut self, offset: u32) {
        for turn in self.watch().into_iter().flat_map(|watch| &mut watch.turns) {
            let from = turn.variables.get_mut(offset.wrapping_sub(turn.base) as usize..);
            if let Some(count) = from.and_then(<[u8]>::first_chunk_mut) {
                *count = u32::from_le_bytes(*count).wrapping_add(1).to_le_bytes();
            }
        }
    }

    /// Taking a lock and leaving it again changes nothing.
    pub(super) fn watch_lock(&mut self, monitor: Gate, taken: i32) {
        if taken < 0 {
            self.wake_watchers(Access::whole(Space::Open(monitor), Mode::Write));
        }
        if let Some(watch) = self.watch() {
            watch.locks += taken;
            let (locks, open) = (watch.locks, Space::Open(monitor));
            // Or two such loops would wake each other for ever.
            watch.reads.iter_mut().filter(|read| read.space == open).for_each(|read| read.end = 0);
            self.forget_loops_while(|turn| locks < turn.locks);
        }
    }

    pub(super) fn watch_access(&mut self, access: Access, changes: bool) {
        if changes {
            self.forget_loops();
            self.wake_watchers(access);
        } else if let Some(watch) = self.watch().filter(|_| matches!(access.mode, Mode::Read | Mode::Write)) {
            watch.reads.push(Access { mode: Mode::Read, ..access });
            if watch.reads.len() > MAX_WATCHED {
                self.forget_loops();
            }
        }
    }

    fn wake_watchers(&mut self, write: Access) {
        let (writer, watches) = (self.state.thread.id, &mut self.state.steering.watches);
        let is_stale = |it: &mut Watch| it.thread != writer && it.reads.iter().any(|read| read.conflicts_with(&write));
        for Watch { thread, .. } in watches.extract_if(.., is_stale).collect::<Vec<_>>() {
            self.wake(Resource::Change(thread), 1);
        }
    }
}
