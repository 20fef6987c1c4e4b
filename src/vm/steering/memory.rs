//! Tells the chooser of loads and stores, leaving out those that no one else could notice.

use std::ops::Range;

use super::{Access, Effect, Mode, Space};
use crate::bytecode::{Op, Operation, Place, Source};
use crate::types::{ARRAY_DATA, ClassId, Form, OBJECT_DATA};
use crate::vm::heap::{Ref, inside};
use crate::vm::{Machine, Result};

/// What an access does to its bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Read,
    /// `changes` is false if they hold this value already, and `publishes` if it refers to nothing private.
    Write {
        changes: bool,
        publishes: bool,
    },
}

impl Use {
    /// Of bytes that are not known beforehand.
    pub const ANY_WRITE: Self = Self::Write { changes: true, publishes: true };
}

impl Machine<'_> {
    /// Notes an access to a space that has no parts.
    pub(super) fn touch(&mut self, space: Space, mode: Mode) {
        self.note_access(Access::whole(space, mode), mode == Mode::Write);
    }

    pub(super) fn note_access(&mut self, access: Access, changes: bool) {
        if !self.state.steering.privacy.is_in_library_initializer() {
            self.chooser.note(Effect::Access(access));
            self.watch_access(access, changes);
        }
    }

    /// The op after the running one is a load or a store. If it is going to throw, there is nothing to note.
    pub(super) fn note_next_access(&mut self) -> Result {
        let op = self.image.code[self.state.thread.pc as usize + 1].op;
        let (Operation::Load(place, cell) | Operation::Store(place, cell, _)) = op.operation else {
            unreachable!("only loads and stores are hooked")
        };
        let size = cell.size(op.d) as u32;
        let (object, offset) = self.target(place, size, &op)?;
        let Ok(old) = self.state.heap.slice(inside(object, offset), size.into()) else { return Ok(()) };
        let constant = op.y.to_le_bytes();
        let usage = match op.operation {
            Operation::Store(.., Source::Immediate) => {
                Use::Write { changes: Some(old) != constant.get(..old.len()), publishes: false }
            }
            Operation::Store(..) => {
                let new = self.state.heap.slice(self.slot_address(op.a), size.into())?;
                // An integer that only looks like an address costs some privacy, and nothing else.
                let is_private = |word| word < self.state.heap.top && self.state.steering.privacy.is_private(word);
                let publishes = new.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).any(is_private);
                Use::Write { changes: old != new, publishes }
            }
            _ => Use::Read,
        };
        self.note_memory(object, offset..offset.saturating_add(size), usage)
    }

    fn target(&mut self, place: Place, size: u32, op: &Op) -> Result<(Ref, u32)> {
        Ok(match place {
            Place::Frame => (self.state.thread.stack, self.state.thread.base + u32::from(op.b)),
            Place::Field => (self.slot(op.b)?, op.x),
            Place::Boxed => (self.slot(op.b)?, OBJECT_DATA),
            Place::Pointer => (self.slot(op.b + 4)?, self.slot(op.b)?.wrapping_add(op.x)),
            Place::Element => (self.slot(op.b)?, self.slot(op.c)?.wrapping_mul(size).wrapping_add(ARRAY_DATA)),
            Place::Static => {
                if self.state.latches.values.get(op.x as usize).is_none_or(|&holder| holder == 0) {
                    self.fill_latch(op.x)?;
                }
                (self.state.latches.values[op.x as usize], op.y as u32)
            }
        })
    }

    pub(super) fn note_memory(&mut self, object: Ref, bytes: Range<u32>, usage: Use) -> Result {
        let changes = matches!(usage, Use::Write { changes: true, .. });
        if object == self.state.thread.stack {
            if changes {
                self.watch_stack_write(bytes.start);
            }
            return Ok(());
        }
        let Some(space) = self.shared_space(object)?.filter(|_| !bytes.is_empty()) else {
            if changes {
                self.forget_loops();
            }
            return Ok(());
        };
        if let Use::Write { publishes: true, .. } = usage {
            self.state.steering.privacy.publish(self.state.heap.top);
        }
        let mode = if usage == Use::Read { Mode::Read } else { Mode::Write };
        self.note_access(Access { space, start: bytes.start, end: bytes.end, mode }, changes);
        Ok(())
    }

    /// `None` for what is null, private, or never changed once others can see it.
    fn shared_space(&self, object: Ref) -> Result<Option<Space>> {
        let (Ok(class), privacy) = (self.class_of(object), &self.state.steering.privacy) else { return Ok(None) };
        Ok(match *self.image.compiler.types.form(class) {
            Form::Statics(owner) => (!privacy.hides_statics(owner)).then_some(Space::Statics(owner)),
            Form::ThreadStatics(owner) => Some(Space::ThreadStatics(owner)),
            _ if class == ClassId::STRING => None,
            // The machine hands its own objects to whoever asks.
            _ if privacy.is_private(object) && !self.state.heap.is_internal(object) => None,
            _ => Some(Space::Object(self.shared_name(object))),
        })
    }

    /// A literal or a `Type` is made by whichever thread needs it first, so it goes by its latch in every run.
    pub(super) fn shared_name(&self, object: Ref) -> u64 {
        let latch =
            self.state.heap.is_internal(object).then(|| self.state.latches.values.iter().position(|&it| it == object));
        let by_latch = latch.flatten().map(|latch| u64::MAX - latch as u64);
        by_latch.or_else(|| self.state.steering.privacy.serial(object)).unwrap_or(0)
    }
}
