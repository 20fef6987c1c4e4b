//! A precise copying collector (Cheney's). It trusts nothing that it reads, since a program may have forged it.

use super::cpu::WINDOW;
use super::heap::{CodeLink, FIRST_OBJECT, IDENTITY, INTERNAL, INTERNAL_WEIGHT, LENGTH, NURSERY, Ref};
use super::image::Image;
use super::stack::Thread;
use super::unloading::{Holder, Reach};
use super::{Machine, Result, Trap};
use crate::bytecode::{Fault, function_at};
use crate::event::{Kind, Limit, What};
use crate::types::ARRAY_DATA;

/// In place of the class of an object that has been copied. Its identity then holds its new address.
const MOVED: u32 = u32::MAX;

/// What even a collection of nothing costs, in bytes of traffic.
const FIXED_COST: u64 = 4096;

pub(super) struct Collector<'a> {
    pub image: &'a mut Image,
    from: &'a mut [u8],
    to: Vec<u8>,
    /// Objects below this have had their references followed.
    scanned: usize,
    /// The bytes of those objects, as they count towards the next collection.
    weight: u64,
    pub reach: Reach,
}

#[inline]
fn word(bytes: &[u8], at: usize) -> Result<u32, Fault> {
    bytes.get(at..).and_then(|rest| rest.first_chunk()).map(|&word| u32::from_le_bytes(word)).ok_or(Fault::Wild)
}

#[inline]
fn set_word(bytes: &mut [u8], at: usize, value: u32) -> Result<(), Fault> {
    *bytes.get_mut(at..).and_then(|rest| rest.first_chunk_mut()).ok_or(Fault::Wild)? = value.to_le_bytes();
    Ok(())
}

impl Collector<'_> {
    /// Where an object is now, if it has been reached.
    pub fn survivor(&self, object: Ref) -> Option<Ref> {
        let has_moved = object != 0 && word(self.from, object as usize) == Ok(MOVED);
        word(self.from, object as usize + IDENTITY as usize).ok().filter(|_| has_moved)
    }

    /// Keeps an object, and updates the reference to it.
    #[inline]
    pub fn keep(&mut self, reference: &mut Ref) -> Result {
        let old = *reference as usize;
        if old == 0 {
            return Ok(());
        }
        let class = word(self.from, old)?;
        if class != MOVED {
            let shape = self.image.shape(class)?;
            let length = if shape.element_size == 0 { 0 } else { word(self.from, old + LENGTH as usize)? };
            let object = self.from.get(old..old + shape.size_with(length) as usize).ok_or(Fault::Wild)?;
            let new = self.to.len();
            // Forged references could make objects overlap, and so be copied many times over.
            if new + object.len() > self.from.len() {
                return Err(Fault::Wild.into());
            }
            self.to.extend_from_slice(object);
            set_word(self.from, old, MOVED)?;
            set_word(self.from, old + IDENTITY as usize, new as u32)?;
        }
        *reference = word(self.from, old + IDENTITY as usize)?;
        Ok(())
    }

    #[inline]
    fn keep_at(&mut self, address: usize) -> Result {
        let mut reference = word(&self.to, address)?;
        self.keep(&mut reference)?;
        Ok(set_word(&mut self.to, address, reference)?)
    }

    /// Keeps all that the objects kept so far refer to.
    pub fn follow(&mut self) -> Result {
        while self.scanned < self.to.len() {
            let object = self.scanned;
            let class = word(&self.to, object)?;
            let shape = self.image.shape(class)?.clone();
            let (first, length) = match shape.element_size {
                0 => (object, 1),
                _ => (object + ARRAY_DATA as usize, word(&self.to, object + LENGTH as usize)?),
            };
            let (size, is_internal) =
                (shape.size_with(length), word(&self.to, object + IDENTITY as usize)? & INTERNAL != 0);
            self.scanned += size as usize;
            self.weight += if is_internal { INTERNAL_WEIGHT } else { size };
            for element in 0..if shape.references.is_empty() { 0 } else { length as usize } {
                let start = first + element * shape.element_size as usize;
                shape.references.iter().try_for_each(|&offset| self.keep_at(start + offset as usize))?;
            }
            if self.reach.is_tracking() {
                self.reach.note_instance(class, &shape);
                if let Some((link, offset)) = shape.code_link {
                    self.follow_code_link(link, word(&self.to, object + offset as usize)?)?;
                }
            }
        }
        Ok(())
    }

    fn follow_code_link(&mut self, link: CodeLink, value: u32) -> Result {
        let types = &self.image.compiler.types;
        match link {
            CodeLink::Function => self.reach.note_methods(types, function_at(types, value.into()), Holder::Delegate),
            CodeLink::Assembly => self.reach.note_assembly(types, value),
            CodeLink::Trace => {
                for index in 0..word(&self.to, value as usize + LENGTH as usize)? as usize {
                    let pc = word(&self.to, value as usize + ARRAY_DATA as usize + 4 * index)?;
                    self.reach.note_methods(
                        types,
                        self.image.bytecode.frames_at(pc).map(|(method, _)| method),
                        Holder::Exception,
                    );
                }
            }
        }
        Ok(())
    }

    fn keep_thread(&mut self, thread: &mut Thread) -> Result {
        self.keep(&mut thread.stack)?;
        let mut roots = Vec::new();
        for position in thread.positions() {
            roots.extend(self.image.roots(position));
            roots.drain(..).try_for_each(|root| self.keep_at(thread.stack as usize + root as usize))?;
        }
        if self.reach.is_tracking() {
            let running = self.image.frames_of(thread).map(|(method, _)| method);
            self.reach.note_methods(&self.image.compiler.types, running, Holder::Frame);
        }
        let waited = thread.wait.as_mut().map(|wait| &mut wait.object);
        thread.activities.iter_mut().filter_map(|it| it.root()).chain(waited).try_for_each(|root| self.keep(root))
    }
}

impl Machine<'_> {
    /// Gives the inner loop room for an object, collecting first if that is due.
    pub(super) fn make_room(&mut self, size: u64) -> Result {
        if u64::from(self.state.heap.top) + size > self.state.heap.threshold.into() {
            self.collect(false, size)?;
        }
        self.state.heap.make_room(size as u32);
        Ok(())
    }

    pub(super) fn collect_if_due(&mut self) -> Result {
        if self.state.heap.top > self.state.heap.threshold { self.collect(false, 0) } else { Ok(()) }
    }

    /// `wanted` is the size of the object that is about to be made.
    pub(super) fn collect(&mut self, requested: bool, wanted: u64) -> Result {
        self.count_allocations()?;
        self.number_young_objects()?;
        let before = self.shows(Kind::Heap).then(|| self.measure_heap()).transpose()?;
        self.state.latches.clear_provisional();

        let mut from = std::mem::take(&mut self.state.heap.bytes);
        let mut to = std::mem::take(&mut self.image.spare_space);
        to.clear();
        to.reserve_exact(from.len());
        *self.state.heap.traffic.get_mut() += u64::from(self.state.heap.top) + FIXED_COST;
        to.resize(FIRST_OBJECT as usize, 0);
        let (state, reach) = (&mut self.state, Reach::default());
        let from_objects = &mut from[..state.heap.top as usize];
        let mut collector =
            Collector { image: self.image, from: from_objects, scanned: to.len(), weight: 0, to, reach };
        let traced = state.trace(&mut collector);
        let Collector { to, reach, weight, .. } = collector;

        let (live, limit) = (to.len() as u64 + wanted, self.image.limits.heap);
        let threshold = (live + (3 * (weight + wanted)).min(limit / 2).max(NURSERY.into())).min(u32::MAX.into()) as u32;
        let top = to.len() as u32;
        let heap = &mut self.state.heap;
        (heap.bytes, heap.top, heap.limit, heap.threshold) = (to, top, top, threshold);
        heap.bytes.resize(top as usize + WINDOW, 0);
        self.state.observer.counted_to = top;
        self.image.spare_space = from;
        traced?;
        if live > limit {
            return Err(Trap::Limit(Limit::Heap(limit)));
        }
        if let Some(before) = before {
            let live = self.measure_heap()?;
            let freed =
                crate::event::Amount { objects: before.objects - live.objects, bytes: before.bytes - live.bytes };
            self.report(What::Collect { requested, freed, live })?;
        }
        self.unload(&reach)?;
        self.start_finalizers(requested)
    }
}

impl super::State {
    fn trace(&mut self, collector: &mut Collector) -> Result {
        collector.reach = self.loaders.start_tracing();
        collector.keep_thread(&mut self.thread)?;
        self.scheduler.parked.values_mut().try_for_each(|thread| collector.keep_thread(thread))?;
        self.lifetimes.keep_queued(collector)?;
        let mut statics = self.static_roots(collector.image);
        self.follow_with_loaders(collector, &mut statics)?;

        self.lifetimes.clear_short_weak(collector);
        self.lifetimes.queue_finalizers(collector)?;
        self.follow_with_loaders(collector, &mut statics)?;
        self.lifetimes.update_weak(collector);
        self.loaders.update_contexts(collector);
        self.observer.update_labels(collector);
        self.steering.privacy.follow_moves(collector, collector.to.len() as u32);
        Ok(())
    }
}
