//! Weak references and finalizers.

use std::collections::VecDeque;

use super::collector::Collector;
use super::heap::Ref;
use super::waits::Resource;
use super::{Machine, Result};
use crate::types::{Ordered, grown};

#[derive(Clone, Default)]
pub struct Lifetimes {
    /// A cell whose holder is null is free.
    pub weak: Vec<Weak>,
    free_cells: Vec<usize>,
    /// The objects that have finalizers, in the order they were made, each with whether it is to run.
    finalizable: Ordered<Ref, bool>,
    pub queue: VecDeque<Ref>,
    pub is_finalizing: bool,
    pub finalizer_thread: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct Weak {
    /// The `WeakReference` that owns the cell.
    pub holder: Ref,
    pub target: Ref,
    /// Whether it lasts until its target is really freed, finalizer and all.
    pub is_long: bool,
}

impl Lifetimes {
    pub fn new_weak(&mut self, weak: Weak) -> usize {
        let cell = self.free_cells.pop().unwrap_or(self.weak.len());
        *grown(&mut self.weak, cell) = weak;
        cell
    }

    pub fn set_finalizable(&mut self, object: Ref, will_run: bool) {
        self.finalizable.insert(object, will_run);
    }

    /// A finalizer may have suppressed another's that was already waiting.
    pub fn next_to_finalize(&mut self) -> Option<Ref> {
        std::iter::from_fn(|| self.queue.pop_front()).find(|object| self.finalizable.get(object) != Some(&false))
    }

    pub(super) fn keep_queued(&mut self, collector: &mut Collector) -> Result {
        self.queue.iter_mut().try_for_each(|object| collector.keep(object))
    }

    pub(super) fn clear_short_weak(&mut self, collector: &Collector) {
        let is_lost = |weak: &&mut Weak| !weak.is_long && collector.survivor(weak.target).is_none();
        self.weak.iter_mut().filter(is_lost).for_each(|weak| weak.target = 0);
    }

    /// An unreachable object with a finalizer survives until that has run.
    pub(super) fn queue_finalizers(&mut self, collector: &mut Collector) -> Result {
        let first = self.queue.len();
        for (object, will_run) in std::mem::take(&mut self.finalizable) {
            match collector.survivor(object) {
                Some(moved) => self.set_finalizable(moved, will_run),
                None => self.queue.extend(will_run.then_some(object)),
            }
        }
        self.queue.range_mut(first..).try_for_each(|object| collector.keep(object))
    }

    pub(super) fn update_weak(&mut self, collector: &Collector) {
        for (cell, weak) in self.weak.iter_mut().enumerate().filter(|(_, weak)| weak.holder != 0) {
            [weak.holder, weak.target] =
                [weak.holder, weak.target].map(|object| collector.survivor(object).unwrap_or(0));
            if weak.holder == 0 {
                weak.target = 0;
                self.free_cells.push(cell);
            }
        }
    }
}

impl Machine<'_> {
    /// Finalizers run on one ordinary thread, which starts when it is first needed.
    pub(super) fn start_finalizers(&mut self, requested: bool) -> Result {
        if self.state.lifetimes.queue.is_empty() {
            return Ok(());
        }
        if self.state.lifetimes.finalizer_thread.is_none() {
            let method = self.image.library_method("System.GC", "RunFinalizers")?;
            self.state.lifetimes.finalizer_thread = Some(self.spawn(method, 0, true)?);
        }
        self.wake(Resource::Garbage, 1);
        // Until its finalizer has run, garbage takes room.
        if !requested {
            self.state.scheduler.expire();
        }
        Ok(())
    }
}
