//! What the machine needs to know about an op when it leaves the inner loop.

use std::ops::Range;
use std::rc::Rc;

use crate::diagnostic::Diagnostic;
use crate::policy::{Recheck, Step, Trigger};
use crate::types::{ClassId, Field, MethodId, Repr};

/// Stands for an instruction's index in ops that run before the first instruction, and so belong to the call.
pub const ENTERING: u32 = u32::MAX;

/// Where an op came from, and what the frame holds before it runs.
#[derive(Clone)]
pub struct Site {
    pub origin: u32,
    pub instruction: u32,
    /// The slots of the evaluation stack that hold references, and those of inlined methods' variables.
    pub roots: Range<u32>,
    pub detail: Option<u32>,
    /// The innermost clause that covers it.
    pub clause: Option<u32>,
}

pub struct Origin {
    /// The one whose code holds it.
    pub routine: u32,
    pub method: MethodId,
    /// The origin and instruction of the call that was inlined.
    pub caller: Option<(u32, u32)>,
}

/// Why an op would leave the inner loop.
#[derive(Clone)]
pub enum Detail {
    Trigger(Trigger),
    /// A call's trigger, which an inlined call skips and which may be dropped once it has returned normally.
    Entry(Trigger, Recheck),
    /// A trigger that counts only in a call that the policy takes to be inlined.
    IfInlined(Trigger),
    Prepare(Rc<[Step]>),
    /// The instruction cannot be run.
    Refuse(Diagnostic),
    Probe(Probe),
    Hook(Hook),
}

/// Where a steered run consults its chooser, or has something to tell it. The first three are points.
#[derive(Clone, Copy)]
pub enum Hook {
    /// An instruction that others could notice is about to run.
    Point { returns: bool },
    /// A loop is about to take a turn.
    Loop,
    /// A guard is about to trigger `class`, or to consult what the policy remembers, which `latch` being set settles.
    Guard { class: Option<ClassId>, latch: Option<u32> },
    /// The next op loads or stores outside the frame.
    Access,
    /// A library method has been entered whose meaning says more than its code.
    Idiom(Idiom),
}

#[derive(Clone, Copy)]
pub enum Idiom {
    /// Waits for a task, which is like joining a thread.
    AwaitTask,
    /// Adds one to a `SpinWait`'s count, which changes nothing unless the program looks.
    SpinOnce,
    SpinCount,
}

/// A point at which a trace may have something to report.
#[derive(Clone)]
pub enum Probe {
    /// A static is about to be read, while its type's initializer has not finished.
    Read(Field),
    /// A static's address is about to go to code that may write through it.
    Lend(Field),
    /// That code has run. With `true`, the static counts as assigned even if its value is the same.
    TakeBack(Field, bool),
    /// A static has been assigned.
    Write(Field),
    Enter,
    /// The method is about to return the value in this slot.
    Return(Option<u16>),
    /// An instruction is about to run on this stack.
    Step(Rc<[(u16, Repr)]>),
    /// An object may have been made.
    Allocated,
    /// The box in this slot has passed its check.
    Unbox(u16),
}
