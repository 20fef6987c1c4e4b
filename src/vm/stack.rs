//! A thread and its stack, which is an object in the heap and moves when it grows.

use rustc_hash::FxBuildHasher;

use super::activity::Activity;
use super::cpu::{Frame, MAX_DEPTH};
use super::heap::{FIRST_OBJECT, INTERNAL_WEIGHT, LENGTH, Ref, inside};
use super::image::Image;
use super::waits::Wait;
use super::{Machine, Result, end};
use crate::event::Ending;
use crate::module::Primitive;
use crate::types::{ARRAY_DATA, ClassId, Form, MethodId};

const MAX_STACK_BYTES: u32 = 32 << 20;
const FIRST_CAPACITY: u32 = 512;

#[derive(Clone, Default)]
pub struct Thread {
    pub id: u32,
    pub pc: u32,
    pub stack: Ref,
    /// The size of the stack's object, and the running frame's offset in it.
    pub capacity: u32,
    pub base: u32,
    pub frames: Vec<Frame>,
    /// How many methods are waiting in those frames.
    pub depth: u32,
    /// One for each frame whose `pc` is in no method.
    pub activities: Vec<Activity>,
    pub statics: indexmap::IndexMap<ClassId, Ref, FxBuildHasher>,
    pub is_background: bool,
    pub wait: Option<Wait>,
    /// How its last wait ended: false if by a timeout.
    pub was_woken: Option<bool>,
    /// How many initializers and reported calls are open.
    pub nesting: u32,
    /// As a real runtime would count them.
    pub allocated_bytes: u64,
}

/// One frame of a thread.
#[derive(Clone, Copy)]
pub struct Position {
    /// How many frames lie below it.
    pub depth: usize,
    pub pc: u32,
    pub base: u32,
    /// From here up the frame's slots are its callee's.
    pub extent: u32,
}

impl Thread {
    /// The address of the running frame.
    pub fn address(&self) -> u32 {
        self.stack.wrapping_add(self.base)
    }

    pub fn top(&self) -> Position {
        Position { depth: self.frames.len(), pc: self.pc, base: self.base, extent: u32::MAX }
    }

    pub fn below(&self, position: Position) -> Option<Position> {
        let depth = position.depth.checked_sub(1)?;
        let Frame { pc, distance, .. } = *self.frames.get(depth)?;
        let distance = distance.into();
        Some(Position { depth, pc, base: position.base.wrapping_sub(distance), extent: distance })
    }

    /// Innermost first.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(self.top()), |&position| self.below(position))
    }

    /// Goes back to the caller's call.
    pub fn pop_frame(&mut self) {
        if let Some(Frame { pc, distance, methods }) = self.frames.pop() {
            (self.pc, self.base, self.depth) =
                (pc, self.base.wrapping_sub(distance.into()), self.depth - u32::from(methods));
        }
    }
}

impl Image {
    /// The offsets in a thread's stack of the references that one frame holds.
    pub(super) fn roots(&self, position: Position) -> impl Iterator<Item = u32> {
        let slots = self.bytecode.roots_at(position.pc);
        slots
            .map(u32::from)
            .filter(move |&slot| slot < position.extent)
            .map(move |slot| position.base.wrapping_add(slot))
    }

    /// The methods and instructions that a thread is running, inlined ones included, innermost first.
    pub(super) fn frames_of(&self, thread: &Thread) -> impl Iterator<Item = (MethodId, u32)> {
        thread.positions().flat_map(|position| self.bytecode.frames_at(position.pc))
    }
}

impl Machine<'_> {
    /// The address of a slot of the running frame.
    pub(super) fn slot_address(&self, slot: u16) -> u64 {
        inside(self.state.thread.address(), slot.into())
    }

    pub(super) fn slot(&self, slot: u16) -> Result<u32> {
        Ok(self.state.heap.get(self.state.thread.address(), slot.into())?)
    }

    pub(super) fn set_slot(&mut self, slot: u16, value: u32) -> Result {
        Ok(self.state.heap.set(self.state.thread.address(), slot.into(), value)?)
    }

    pub(super) fn new_thread(&mut self, id: u32) -> Result<Thread> {
        let stack = self.new_stack(FIRST_CAPACITY)?;
        Ok(Thread { id, stack, capacity: FIRST_CAPACITY, base: ARRAY_DATA, ..Thread::default() })
    }

    fn new_stack(&mut self, capacity: u32) -> Result<Ref> {
        let bytes = self.types().intern(Form::Vector(ClassId::of(Primitive::U8)))?;
        self.allocate_internal(bytes, (capacity - ARRAY_DATA).into())
    }

    /// Makes room for one more frame, which ends `bytes` past the start of the running one.
    pub(super) fn reserve_frame(&mut self, bytes: u32, methods: u16) -> Result {
        let Thread { id, stack: old, capacity, base, depth, ref mut frames, .. } = self.state.thread;
        let needed = base.saturating_add(bytes);
        if depth + u32::from(methods) >= MAX_DEPTH || needed > MAX_STACK_BYTES {
            return end(Ending::StackOverflow { thread: id, stack: self.stack_trace() });
        }
        frames.reserve(1);
        if needed <= capacity {
            return Ok(());
        }
        let larger = needed.next_power_of_two();
        // How often a stack grows depends on the optimiser too.
        self.state.heap.threshold += INTERNAL_WEIGHT as u32;
        let new = self.new_stack(larger)?;
        self.state.heap.copy(inside(new, ARRAY_DATA), inside(old, ARRAY_DATA), (capacity - ARRAY_DATA).into())?;
        (self.state.thread.stack, self.state.thread.capacity) = (new, larger);
        for (object, offset) in self.places_that_can_point_into_stack()? {
            if self.state.heap.get(object, offset)? == old {
                self.state.heap.set(object, offset, new)?;
            }
        }
        Ok(())
    }

    /// A managed pointer into a stack lies in that stack, but a `T*` can be kept anywhere.
    fn places_that_can_point_into_stack(&mut self) -> Result<Vec<(Ref, u32)>> {
        let has_pointers = self.types().has_pointers;
        let mut places = Vec::new();
        for thread in self.state.scheduler.parked.values().take_while(|_| has_pointers).chain([&self.state.thread]) {
            places.extend(
                thread.positions().flat_map(|position| self.image.roots(position)).map(|it| (thread.stack, it)),
            );
        }
        for object in self.objects_from(if has_pointers { FIRST_OBJECT } else { self.state.heap.top })? {
            let shape = self.image.shape(self.state.heap.get(object, 0)?)?;
            let (first, length) =
                if shape.element_size == 0 { (0, 1) } else { (ARRAY_DATA, self.state.heap.get(object, LENGTH)?) };
            let elements =
                (0..length).take_while(|_| !shape.references.is_empty()).map(|it| first + it * shape.element_size);
            places
                .extend(elements.flat_map(|start| shape.references.iter().map(move |offset| (object, start + offset))));
        }
        Ok(places)
    }

    /// Leaves the running frame at `from`, and starts a new one `distance` further up.
    pub(super) fn push_frame(&mut self, from: u32, distance: u16, frame_size: u32, pc: u32) -> Result {
        let methods = self.image.bytecode.frames_at(from).count() as u16;
        self.reserve_frame(u32::from(distance) + frame_size, methods)?;
        let thread = &mut self.state.thread;
        thread.frames.push(Frame { pc: from, distance, methods });
        (thread.pc, thread.base, thread.depth) =
            (pc, thread.base + u32::from(distance), thread.depth + u32::from(methods));
        Ok(())
    }
}
