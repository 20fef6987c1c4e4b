//! The ops that let a chooser steer a run, and see what it shares. A plain run has none of them.

use rustc_hash::FxHashSet;

use super::*;
use crate::module::{Arithmetic, Overflow};
use crate::types::Code;

const SPIN_WAIT: &str = "System.Threading.SpinWait";
const IDIOMS: [(&str, &str, Idiom); 3] = [
    ("System.Threading.Tasks.Task", "Await", Idiom::AwaitTask),
    (SPIN_WAIT, "SpinOnce", Idiom::SpinOnce),
    (SPIN_WAIT, "get_Count", Idiom::SpinCount),
];

impl Lowering<'_> {
    fn hook(&mut self, hook: Hook) -> Result<()> {
        self.emit_with(Op::new(Operation::Service(Service::Detail)), Detail::Hook(hook))
    }

    /// A library call is atomic, so only the program's own code has points.
    fn has_points(&self) -> bool {
        self.compiler.probes.steered && !self.compiler.types.is_library_method(self.routine.method)
    }

    pub(super) fn hook_idiom(&mut self, method: MethodId) -> Result<()> {
        let (types, method) = (&self.compiler.types, self.compiler.types.method(method));
        let is_it = |&&(class, name, _): &&_| method.name() == name && types.is_core(method.owner, class);
        match IDIOMS.iter().filter(|_| self.compiler.probes.steered).find(is_it) {
            Some(&(.., idiom)) => self.hook(Hook::Idiom(idiom)),
            None => Ok(()),
        }
    }

    /// The instructions at which a thread may be found spinning.
    pub(super) fn loop_heads(&self, code: &Code) -> FxHashSet<u32> {
        let types = &self.compiler.types;
        let spins = || types.is_core(types.method(code.method).owner, SPIN_WAIT);
        if !(self.has_points() || self.compiler.probes.steered && spins()) {
            return FxHashSet::default();
        }
        code.reachable().flat_map(|(at, it, _)| it.targets().iter().copied().filter(move |&to| to <= at)).collect()
    }

    /// A turn of a loop is compared with the last by its variables, so nothing else may carry over.
    pub(super) fn hook_loop(&mut self) -> Result<()> {
        if self.stack.is_empty() { self.hook(Hook::Loop) } else { Ok(()) }
    }

    pub(super) fn hook_instruction(&mut self, action: Action) -> Result<()> {
        match self.has_points() && !is_local(action) {
            true => self.hook(Hook::Point { returns: action == Action::Return }),
            false => Ok(()),
        }
    }

    /// A guard that passes never leaves the inner loop, so this says what it depends on.
    pub(super) fn hook_guard(&mut self, latch: u32, detail: &Detail) -> Result<()> {
        let (class, remembers) = match detail {
            Detail::Trigger(trigger) => (Some(trigger.class), false),
            Detail::Entry(trigger, _) | Detail::IfInlined(trigger) => (Some(trigger.class), true),
            Detail::Prepare(_) => (None, true),
            _ => return Ok(()),
        };
        match self.has_points() && !class.is_some_and(|class| self.compiler.types.is_library_class(class)) {
            true => self.hook(Hook::Guard { class, latch: remembers.then_some(latch) }),
            false => Ok(()),
        }
    }

    pub(super) fn hook_access(&mut self, op: &Op) -> Result<()> {
        match op.operation {
            Operation::Load(place, _) | Operation::Store(place, ..)
                if self.compiler.probes.steered && place != Place::Frame =>
            {
                self.hook(Hook::Access)
            }
            _ => Ok(()),
        }
    }
}

/// Whether an instruction keeps to its own frame, and cannot throw. No one can tell a switch before it from one after.
fn is_local(action: Action) -> bool {
    use Action::*;
    use Arithmetic::*;
    matches!(
        action,
        Nop | Dup
            | Pop
            | Tail
            | Constrained
            | ReadOnly
            | Constant(_)
            | LoadNull
            | LoadString
            | LoadToken
            | LoadFunction
            | SizeOf
            | LoadArgument
            | StoreArgument
            | ArgumentAddress
            | LoadLocal
            | StoreLocal
            | LocalAddress
            | StaticAddress
            | Binary(Add | Sub | Mul | And | Or | Xor | Shl | Shr | ShrUn)
            | Negate
            | Not
            | Compare(_)
            | Convert(_, Overflow::Wrapping)
            | UnsignedToFloat
            | Box
            | IsInstance
            | Branch
            | BranchOn(_)
            | BranchIf(_)
            | Switch
            | Leave
    )
}
