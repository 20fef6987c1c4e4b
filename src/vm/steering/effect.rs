//! What a steered run tells its chooser.

use crate::types::ClassId;

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Access(Access),
    /// The running thread reached a trigger.
    Trigger {
        class: ClassId,
        found: Found,
    },
    /// An initializer starts on the running thread.
    Begin {
        class: ClassId,
        is_early: bool,
    },
    End {
        class: ClassId,
        has_failed: bool,
    },
    /// This is now the running thread.
    Run {
        thread: u32,
    },
    /// The running thread started or woke another. A spinning one could have been woken by some other write.
    Ready {
        thread: u32,
        is_only_way: bool,
    },
    /// No thread could run, so time passed until this one's wait ended.
    Timeout {
        thread: u32,
    },
}

/// The state in which a trigger found its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Unstarted,
    RunningHere,
    RunningElsewhere,
    Ended,
}

/// A use of the bytes `start..end` of something that threads or initializers can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub space: Space,
    pub start: u32,
    pub end: u32,
    pub mode: Mode,
}

/// Objects go by serial numbers, which collections do not change and programs never see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Object(u64),
    Statics(ClassId),
    /// Those of whichever thread is running.
    ThreadStatics(ClassId),
    /// Which thread is running.
    Identity,
    /// Who got to a gate first. Taking a lock, or starting an initializer, writes it.
    Claim(Gate),
    /// Whether others may pass a gate. Leaving a lock, or the end of an initializer or a thread, writes it.
    Open(Gate),
    /// Who is waiting for a wake-up through an object.
    Signal(u64),
    /// Whether an initializer has thrown.
    Failure(ClassId),
    /// Which initializers wait for which.
    Waits,
    /// What the policy remembers of methods that it has prepared or called.
    Preparation,
    /// The standard streams, and how the program ends.
    Output,
    Clock,
    /// The next thread's number.
    ThreadIds,
    /// Which threads keep the program alive.
    Foreground,
    /// Loaders, weak references and finalizers.
    Runtime,
}

/// Something that one thread holds, and others wait at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    Monitor(u64),
    Initializer(ClassId),
    Thread(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Read,
    Write,
    /// Depends on the last write and could have come before it, but leaves no mark for later ones: a wait for a lock.
    Wait,
    /// Comes after the last write, and cannot come before it: a join.
    Follow,
    /// Does not depend on the last write, but before it there would have been one more choice.
    Miss,
    /// Reads only what its own thread has written: whether it holds a lock.
    Own,
}

impl Access {
    /// Of a space that has no parts.
    pub fn whole(space: Space, mode: Mode) -> Self {
        Self { space, start: 0, end: 1, mode }
    }

    /// Whether it can matter which of the two comes first.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let overlaps = self.space == other.space && self.start < other.end && other.start < self.end;
        overlaps && (self.mode == Mode::Write || other.mode == Mode::Write)
    }
}
