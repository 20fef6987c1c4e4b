//! The inner loop: runs ops until one needs the rest of the machine.
//!
//! It can only read and write memory, push and pop frames, and look in tables that the machine has filled.

mod dispatch;
mod execute;
mod memo;
mod memory;

pub use dispatch::{Threaded, thread};
pub use memo::{Memo, Question};
pub use memory::WINDOW;

use crate::bytecode::Fault;

/// How deep calls may go, inlined or not: about as deep as small frames do in a real runtime's 8 MB.
pub const MAX_DEPTH: u32 = 200_000;

pub struct Cpu<'a> {
    pub code: &'a [Threaded],
    /// By method.
    pub entries: &'a [Entry],
    pub memo: memo::Answers<'a>,
    pub delegate: DelegateFields,
    pub latches: &'a [u32],
    /// A call gets stuck instead of growing this.
    pub frames: Vec<Frame>,
    /// How many methods are waiting in those frames.
    pub depth: u32,
    pub pc: u32,
    /// The address of the running frame.
    pub base: u32,
    /// The object that holds the thread's frames, and the address past its end.
    pub stack: u32,
    pub stack_end: u32,
    /// The heap's free, zeroed bytes.
    pub top: u32,
    pub limit: u32,
    /// How many more backward branches, and calls, may be made before pausing.
    pub loops: i32,
    pub calls: i32,
}

/// A caller that is waiting.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Its call.
    pub pc: u32,
    /// From its frame to its callee's.
    pub distance: u16,
    /// Its own, and those inlined around the call.
    pub methods: u16,
}

/// How to enter a compiled method. All zero if it has not been compiled.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Entry(pub u64);

/// Offsets in a delegate.
#[derive(Clone, Copy, Default)]
pub struct DelegateFields {
    pub target: u32,
    pub method: u32,
}

/// Why the inner loop stopped. [`Cpu::pc`] is the op to run next, or the one that could not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// [`Cpu::loops`] has run out, at the target of a branch.
    Looped {
        is_in_library: bool,
    },
    /// [`Cpu::calls`] has run out.
    Called,
    /// The op has done nothing, and needs the machine.
    Stuck,
    Fault(Fault),
}

impl From<Fault> for Exit {
    #[inline(always)]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Entry {
    pub fn new(pc: u32, frame_size: u16, arguments_size: u16, opens_box: bool) -> Self {
        Self(u64::from(pc) | u64::from(frame_size) << 32 | u64::from(arguments_size | u16::from(opens_box)) << 48)
    }

    #[inline(always)]
    pub fn pc(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn frame_size(self) -> u32 {
        u32::from((self.0 >> 32) as u16)
    }

    #[inline(always)]
    fn arguments_size(self) -> u16 {
        (self.0 >> 48) as u16 & !1
    }

    /// The entry for a call whose `this` is an object: a value type's method first opens the box.
    #[inline(always)]
    pub fn for_object(self) -> Self {
        Self(self.0 - (self.0 >> 48 & 1))
    }
}
