//! Tells the chooser what the library is about to do. A native that is not listed may write all that it is handed.

use super::memory::Use;
use super::{Access, Gate, Mode, Space};
use crate::bytecode::Idiom;
use crate::types::{ClassId, MethodId, Repr};
use crate::vm::heap::Ref;
use crate::vm::{Machine, Result};

impl Machine<'_> {
    pub(in crate::vm) fn note_native(&mut self, id: MethodId, arguments: &[u64; 6]) -> Result {
        let method = self.types().method(id).clone();
        let first = arguments[0] as u32;
        let is_poll = arguments[1] as u32 == 0;
        match method.name() {
            "Write" | "SetExitCode" => self.touch(Space::Output, Mode::Write),
            "GetExitCode" => self.touch(Space::Output, Mode::Read),
            "Now" => self.touch(Space::Clock, Mode::Read),
            "ThreadId" => self.touch(Space::Identity, Mode::Read),
            "SetBackground" => self.touch(Space::Foreground, Mode::Write),
            "Join" => {
                if self.state.thread.is_background && !is_poll {
                    self.touch(Space::Foreground, Mode::Write);
                }
                self.touch(Space::Open(Gate::Thread(first)), if is_poll { Mode::Read } else { Mode::Follow })
            }
            "Enter" => self.note_enter(first, is_poll)?,
            "Holds" => self.note_holder(Gate::Monitor(self.shared_name(first)), Mode::Own),
            "Leave" | "ExitAll" => {
                let monitor = Gate::Monitor(self.shared_name(first));
                self.note_access(Access::whole(Space::Open(monitor), Mode::Write), false);
                self.watch_lock(monitor, -1);
            }
            "Await" if self.state.thread.was_woken.is_some() => {}
            "Await" => self.touch(Space::Signal(self.shared_name(first)), Mode::Read),
            "Wake" => self.touch(Space::Signal(self.shared_name(first)), Mode::Write),

            "Collect" | "HeapBytes" | "NewWeak" | "GetWeak" | "SetWeak" | "NextFinalizable" | "WaitForFinalizers"
            | "NewLoader" | "RequestUnload" | "FindAssembly" | "DefineAssembly" | "Intern" => {
                self.state.steering.privacy.publish(self.state.heap.top);
                self.touch(Space::Runtime, Mode::Write)
            }
            "StartThread" | "SuppressFinalize" | "SamePlace" | "Identity" | "TypeOf" | "DimensionLength"
            | "LowerBound" => {}

            "Move" => self.note_spans([(arguments[1], Use::Read), (arguments[0], Use::ANY_WRITE)], arguments[2])?,
            "Clear" => self.note_spans([(arguments[0], Use::ANY_WRITE)], arguments[1])?,
            "SameBytes" => self.note_spans([(arguments[0], Use::Read), (arguments[1], Use::Read)], arguments[2])?,
            "ToUtf8" => self.note_spans([(arguments[0], Use::Read)], arguments[1].wrapping_mul(2))?,
            "FromUtf8" => self.note_spans([(arguments[0], Use::Read)], arguments[1])?,
            "CopyArray" => self.note_arguments(id, arguments, 1)?,
            "Clone" | "FieldValues" | "GetElement" | "IntegerBits" | "FindText" | "DescribeTrace" => {
                self.note_arguments(id, arguments, arguments.len())?
            }
            _ => self.note_arguments(id, arguments, 0)?,
        }
        Ok(())
    }

    pub(super) fn note_idiom(&mut self, idiom: Idiom) -> Result {
        match idiom {
            // Unless it only polls, it cannot return before the wake-up with which the task ends.
            Idiom::AwaitTask if self.slot(8)? != 0 => {
                self.touch(Space::Signal(self.shared_name(self.slot(0)?)), Mode::Follow)
            }
            Idiom::SpinOnce if self.slot(4)? == self.state.thread.stack => self.overlook_increment(self.slot(0)?),
            Idiom::SpinCount => {
                let caller = self.image.frames_of(&self.state.thread).nth(1);
                if caller.is_some_and(|(method, _)| !self.image.compiler.types.is_library_method(method)) {
                    self.forget_loops();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn note_holder(&mut self, monitor: Gate, mode: Mode) {
        self.touch(Space::Claim(monitor), mode);
        self.touch(Space::Open(monitor), mode);
    }

    /// A thread that is willing to wait cannot tell how long the lock was held, but one that polls can.
    fn note_enter(&mut self, object: Ref, is_poll: bool) -> Result {
        let monitor = Gate::Monitor(self.shared_name(object));
        let identity = self.state.heap.identity(object)?;
        let owner = self.state.scheduler.monitors.get(&identity).map(|it| it.owner);
        let is_mine = owner == Some(self.state.thread.id);
        if is_mine || is_poll && owner.is_some() {
            self.note_holder(monitor, if is_mine { Mode::Own } else { Mode::Read });
        } else {
            let claim = if owner.is_none() { Mode::Write } else { Mode::Wait };
            self.note_access(Access::whole(Space::Claim(monitor), claim), false);
            self.touch(Space::Open(monitor), if is_poll { Mode::Read } else { Mode::Follow });
        }
        if is_mine || owner.is_none() {
            self.watch_lock(monitor, 1);
        }
        Ok(())
    }

    fn note_spans<const N: usize>(&mut self, pointers: [(u64, Use); N], size: u64) -> Result {
        pointers.into_iter().try_for_each(|(pointer, usage)| {
            let offset = pointer as u32;
            self.note_memory((pointer >> 32) as Ref, offset..offset.saturating_add(size as u32), usage)
        })
    }

    /// The first `read` arguments are only read.
    fn note_arguments(&mut self, id: MethodId, arguments: &[u64; 6], read: usize) -> Result {
        let signature = self.types().signature(id)?;
        for (index, (&class, &bits)) in signature.parameters.iter().zip(arguments).enumerate() {
            let usage = if index < read { Use::Read } else { Use::ANY_WRITE };
            match self.types().repr(class)? {
                Repr::Reference if class != ClassId::STRING => self.note_memory(bits as Ref, 0..u32::MAX, usage)?,
                Repr::Pointer => self.note_spans([(bits, usage)], u32::MAX.into())?,
                _ => {}
            }
        }
        Ok(())
    }
}
