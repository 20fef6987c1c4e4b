//! Numbers objects, and knows those that only their maker can have seen.
//!
//! A *scope* is a thread, or an initializer that is running on one. What a scope makes is private until it stores a
//! reference to any of it in shared memory. That ends its *era*: all that it has made so far counts as shared.

use rustc_hash::FxHashMap;

use crate::types::{ClassId, grown};
use crate::vm::collector::Collector;
use crate::vm::heap::{FIRST_OBJECT, Ref};
use crate::vm::{Machine, Result};

#[derive(Clone, Default)]
pub struct Privacy {
    /// The serial numbers of the objects below `young_from`.
    survivors: FxHashMap<Ref, u64>,
    /// From this address up, an object's serial number is `young_serial` plus its distance.
    young_from: Ref,
    young_serial: u64,
    /// The first serial number of each stretch of objects, with the era that made them.
    stretches: Vec<(u64, u32)>,
    eras: u32,
    scope: Scope,
    /// By thread: its other scopes, innermost last.
    waiting: Vec<Vec<Scope>>,
    thread: u32,
}

#[derive(Clone, Copy, Default)]
struct Scope {
    initializer: Option<ClassId>,
    era: u32,
    is_library: bool,
    /// Whether the initializer's own statics are private still.
    is_sealed: bool,
}

impl Privacy {
    /// `None` for a number that is not the address of an old object.
    pub fn serial(&self, object: Ref) -> Option<u64> {
        match object.checked_sub(self.young_from) {
            Some(distance) => Some(self.young_serial + u64::from(distance)),
            None => self.survivors.get(&object).copied(),
        }
    }

    pub fn is_private(&self, object: Ref) -> bool {
        self.serial(object).is_some_and(|serial| {
            let later = self.stretches.partition_point(|&(first, _)| first <= serial);
            self.stretches[..later].last().is_some_and(|&(_, era)| era == self.scope.era)
        })
    }

    pub fn hides_statics(&self, class: ClassId) -> bool {
        self.scope.is_sealed && self.scope.initializer == Some(class)
    }

    /// The running thread's innermost.
    pub fn initializer(&self) -> Option<ClassId> {
        self.scope.initializer
    }

    pub fn is_in_library_initializer(&self) -> bool {
        self.scope.is_library
    }

    pub fn publish(&mut self, top: u32) {
        self.begin_era(Scope { is_sealed: false, ..self.scope }, top);
    }

    pub fn enter(&mut self, class: ClassId, is_library: bool, is_sealed: bool, top: u32) {
        self.suspend();
        self.begin_era(Scope { initializer: Some(class), era: 0, is_library, is_sealed }, top);
    }

    /// Goes back to the running thread's innermost waiting scope, or gives a new thread its first.
    pub fn leave(&mut self, top: u32) {
        match grown(&mut self.waiting, self.thread as usize).pop() {
            Some(scope) => self.resume(scope, top),
            None => self.begin_era(Scope::default(), top),
        }
    }

    pub fn switch(&mut self, thread: u32, top: u32) {
        self.suspend();
        self.thread = thread;
        self.leave(top);
    }

    fn suspend(&mut self) {
        grown(&mut self.waiting, self.thread as usize).push(self.scope);
    }

    fn begin_era(&mut self, scope: Scope, top: u32) {
        self.eras += 1;
        self.resume(Scope { era: self.eras, ..scope }, top);
    }

    fn resume(&mut self, scope: Scope, top: u32) {
        let first = self.young_serial + u64::from(top - self.young_from);
        self.stretches.pop_if(|&mut (last, _)| last == first);
        self.stretches.push((first, scope.era));
        self.scope = scope;
    }

    /// `top` is where new objects will go after the collection.
    pub(in crate::vm) fn follow_moves(&mut self, collector: &Collector, top: u32) {
        self.survivors = self.survivors.iter().filter_map(|(&old, &it)| Some((collector.survivor(old)?, it))).collect();
        self.young_from = top;
    }
}

impl Machine<'_> {
    /// Writes down the serial numbers that follow from addresses, which a collection is about to change.
    pub(in crate::vm) fn number_young_objects(&mut self) -> Result {
        if !self.is_steered() {
            return Ok(());
        }
        let (top, from) = (self.state.heap.top, self.state.steering.privacy.young_from);
        let mut object = u64::from(from.max(FIRST_OBJECT));
        while object < top.into() {
            let privacy = &mut self.state.steering.privacy;
            privacy.survivors.extend(privacy.serial(object as Ref).map(|serial| (object as Ref, serial)));
            object += self.size_of(object as Ref)?;
        }
        self.state.steering.privacy.young_serial += u64::from(top - from);
        Ok(())
    }
}
