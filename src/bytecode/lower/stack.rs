//! The picture of the evaluation stack.
//!
//! Each entry has room of its own, from the end of the entry below to its `end`. Its value may lie there, or still
//! be a constant, a frame address, or a stand-in for a variable or a lower entry. Whatever could change what an
//! entry stands in for first copies the value home.

use std::ops::Range;

use super::*;
use crate::diagnostic::Diagnostic;

/// Only this many entries from the top may be stand-ins, so that looking for them takes constant time.
const STAND_IN_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A small integer type here says that the value is known to be in its range.
    pub repr: Repr,
    pub value: Value,
    pub end: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    /// A slot is exposed if a pointer to it may exist.
    Slot {
        at: u32,
        is_exposed: bool,
    },
    /// For a struct of more than eight bytes, only zero.
    Constant(u64),
    Address(u32),
}

impl Value {
    pub fn at(slot: u32) -> Self {
        Self::Slot { at: slot, is_exposed: false }
    }

    pub fn slot(self) -> u32 {
        let Self::Slot { at, .. } = self else { unreachable!("the value was given a slot") };
        at
    }
}

impl Lowering<'_> {
    /// The entry `depth` below the top.
    pub(super) fn peek(&self, depth: usize) -> Entry {
        self.stack[self.index(depth)]
    }

    pub(super) fn index(&self, depth: usize) -> usize {
        self.stack.len() - 1 - depth
    }

    pub(super) fn start_of(&self, index: usize) -> u32 {
        index.checked_sub(1).map_or(self.routine.stack_start.into(), |below| self.stack[below].end)
    }

    /// The slot of an entry whose value lies in its own room.
    pub(super) fn owned_slot(&self, index: usize) -> Option<u32> {
        match self.stack[index].value {
            Value::Slot { at, .. } if at >= self.start_of(index) => Some(at),
            _ => None,
        }
    }

    pub(super) fn slot_size(&mut self, repr: Repr) -> Result<u32> {
        self.types().size_of(repr.widened(), Model::Machine)
    }

    /// The end of the room for a value at `start`.
    pub(super) fn reserve(&mut self, start: u32, repr: Repr) -> Result<u32> {
        let end = (start + self.slot_size(repr)?).next_multiple_of(8);
        if end > MAX_FRAME {
            return Err(Diagnostic::error(format!("the method needs a frame of more than {MAX_FRAME} bytes")));
        }
        self.routine.frame_size = self.routine.frame_size.max(end as u16);
        Ok(end)
    }

    pub(super) fn push(&mut self, repr: Repr, value: Value) -> Result<()> {
        let start = self.start_of(self.stack.len());
        let (mut end, mut value) = (self.reserve(start, repr)?, value);
        if let Value::Slot { at, .. } = value
            && at >= start
        {
            (end, value) = (self.reserve(at, repr)?, Value::at(at));
        }
        self.stack.push(Entry { repr, value, end });
        match self.stack.len().checked_sub(STAND_IN_DEPTH + 1) {
            Some(deep) if deep >= self.floor => self.own(deep),
            _ => Ok(()),
        }
    }

    pub(super) fn discard(&mut self, count: usize) -> Result<()> {
        self.stack.truncate(self.stack.len() - count);
        self.fresh = None;
        Ok(())
    }

    /// Takes `count` entries and pushes one, which may keep a slot of theirs.
    pub(super) fn replace(&mut self, count: usize, repr: Repr, value: Value) -> Result<()> {
        self.stack.truncate(self.stack.len() - count);
        self.push(repr, value)
    }

    /// The slot that holds the value `depth` below the top.
    pub(super) fn slot(&mut self, depth: usize) -> Result<u16> {
        if !matches!(self.peek(depth).value, Value::Slot { .. }) {
            self.own(self.index(depth))?;
        }
        Ok(self.peek(depth).value.slot() as u16)
    }

    /// Makes sure that an entry's value lies in its own room.
    pub(super) fn own(&mut self, index: usize) -> Result<()> {
        if self.owned_slot(index).is_none() {
            let start = self.start_of(index);
            self.copy_to(start, self.stack[index])?;
            self.stack[index].value = Value::at(start);
        }
        Ok(())
    }

    /// Writes an entry's value to a slot.
    pub(super) fn copy_to(&mut self, slot: u32, entry: Entry) -> Result<()> {
        let (cell, d) = self.cell(entry.repr.widened())?;
        let a = slot as u16;
        self.emit(match entry.value {
            Value::Slot { at, .. } if at == slot => return Ok(()),
            Value::Slot { at, .. } => Op { a, b: at as u16, d, ..Op::new(Operation::Load(Place::Frame, cell)) },
            Value::Constant(y) => Op { b: a, d, y, ..Op::new(Operation::Store(Place::Frame, cell, Source::Immediate)) },
            Value::Address(at) => Op { a, b: at as u16, ..Op::new(Operation::Address(Place::Frame)) },
        })
    }

    /// Like [`Self::copy_to`] for the top entry, but has the op that computed it write there instead, if it can.
    pub(super) fn send_top_to(&mut self, slot: u32) -> Result<()> {
        let top = self.peek(0);
        if self.is_top_fresh()? && self.optimize {
            self.output.ops.last_mut().expect("a fresh value has an op").a = slot as u16;
            self.fresh = None;
            return Ok(());
        }
        self.copy_to(slot, top)
    }

    /// Whether the last op computed the top entry, and nothing else has seen it.
    pub(super) fn is_top_fresh(&mut self) -> Result<bool> {
        let size = self.slot_size(self.peek(0).repr)?;
        Ok(self.owned_slot(self.index(0)).is_some_and(|slot| self.fresh == Some((slot, size))))
    }

    /// Packs entries into their own slots with no gaps, as calls and branch targets expect them.
    pub(super) fn settle(&mut self, entries: Range<usize>) -> Result<()> {
        for index in entries {
            let (entry, start) = (self.stack[index], self.start_of(index));
            let was_owned = self.owned_slot(index);
            if entry.value != Value::at(start) {
                match index == self.index(0) {
                    true => self.send_top_to(start)?,
                    false => self.copy_to(start, entry)?,
                }
            }
            self.stack[index] =
                Entry { repr: entry.repr, value: Value::at(start), end: self.reserve(start, entry.repr)? };
            let Some(old) = was_owned.filter(|&old| old != start) else { continue };
            for above in &mut self.stack[index + 1..] {
                if let Value::Slot { at, .. } = &mut above.value
                    && (old..entry.end).contains(at)
                {
                    *at -= old - start;
                }
            }
        }
        Ok(())
    }

    /// Copies home the stand-ins, below the top `spared`, that a write to `bytes` would change.
    pub(super) fn before_writing(&mut self, bytes: Range<u32>, spared: usize) -> Result<()> {
        for index in self.stand_in_candidates(spared) {
            let Entry { repr, value: Value::Slot { at, .. }, .. } = self.stack[index] else { continue };
            if at < bytes.end && bytes.start < at + self.slot_size(repr)? {
                self.own(index)?;
            }
        }
        Ok(())
    }

    /// The same, for code that may write through any pointer.
    pub(super) fn before_unknown_writes(&mut self, spared: usize) -> Result<()> {
        for index in self.stand_in_candidates(spared) {
            if let Value::Slot { is_exposed: true, .. } = self.stack[index].value {
                self.own(index)?;
            }
        }
        Ok(())
    }

    fn stand_in_candidates(&self, spared: usize) -> Range<usize> {
        self.floor.max(self.stack.len().saturating_sub(STAND_IN_DEPTH))..self.stack.len() - spared
    }

    /// Replaces the entry `depth` below the top with the result of an op that reads it as `[b]`.
    pub(super) fn rewrite(&mut self, depth: usize, repr: Repr, op: Op) -> Result<()> {
        let (b, index) = (self.slot(depth)?, self.index(depth));
        if depth == 0 {
            return self.produce(1, repr, Op { b, ..op });
        }
        let start = self.start_of(index);
        self.before_writing(start..self.stack[index].end, 0)?;
        self.emit(Op { a: start as u16, b, ..op })?;
        self.stack[index] = Entry { repr, value: Value::at(start), ..self.stack[index] };
        Ok(())
    }
}
