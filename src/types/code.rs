//! A method's body with every name in it bound.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::{ClassId, Field, MethodId, Signature};
use crate::diagnostic::Diagnostic;
use crate::module::{Action, Body, Handler, HandlerKind, Instruction, Nesting};

pub struct Code {
    pub method: MethodId,
    pub body: Arc<Body>,
    pub signature: Rc<Signature>,
    pub locals: Vec<ClassId>,
    /// One for each instruction.
    pub operands: Vec<Bound>,
    /// One for each handler: the class that it catches, if it is a `catch`.
    pub caught: Vec<Option<ClassId>>,
    pub blocks: Blocks,
    /// For each instruction, whether a branch or an exception can lead straight to it.
    pub is_target: Vec<bool>,
    /// For each instruction, whether it can be reached from the entry or from any handler.
    pub is_reachable: Vec<bool>,
}

/// Each kind of block that handlers have, numbered as the handlers are.
pub struct Blocks {
    pub protected: Nesting,
    pub handlers: Nesting,
    pub filters: Nesting,
}

impl Blocks {
    pub(super) fn of(body: &Body) -> Self {
        let nesting = |block: fn(&Handler) -> Range<u32>| Nesting::new(body.handlers.iter().map(block));
        let (protected, handlers) = (nesting(|it| it.protected.clone()), nesting(|it| it.code.clone()));
        Self { protected, handlers, filters: nesting(Handler::filter) }
    }
}

#[derive(Clone)]
pub enum Bound {
    None,
    Class(ClassId),
    Field(Field),
    Call(Call),
    /// A method that the runtime gives to every array class.
    Array(ClassId, ArrayMethod, Rc<Signature>),
    /// What `calli` expects of its function.
    Signature(Rc<Signature>),
    /// The instruction cannot run, which matters only if it is reached.
    Failed(Diagnostic),
}

#[derive(Clone)]
pub struct Call {
    pub method: MethodId,
    pub signature: Rc<Signature>,
    pub dispatch: Dispatch,
}

/// How a call gets from its receiver to a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Direct,
    /// Direct, once the receiver has proved not to be null.
    NullChecked,
    Virtual,
    /// `constrained.` with a reference type: the receiver points to the reference.
    ThroughPointer,
    /// `constrained.` with a value type that only inherits the method.
    Boxing(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayMethod {
    New,
    Get,
    Set,
    Address,
}

impl Call {
    pub fn is_direct(&self) -> bool {
        matches!(self.dispatch, Dispatch::Direct | Dispatch::NullChecked)
    }
}

impl Code {
    /// The reachable instructions in the order they are written.
    pub fn reachable(&self) -> impl Iterator<Item = (u32, &Instruction, &Bound)> + Clone {
        let all = self.body.instructions.iter().zip(&self.operands).zip(0..);
        all.filter(|&(_, at)| self.is_reachable[at as usize]).map(|((instruction, bound), at)| (at, instruction, bound))
    }

    /// How many values an instruction takes from the stack, and how many it leaves.
    pub fn stack_effect(&self, at: u32) -> (usize, usize) {
        use Action::*;
        let signature = match &self.operands[at as usize] {
            Bound::Call(self::Call { signature, .. }) | Bound::Array(.., signature) | Bound::Signature(signature) => {
                signature
            }
            _ => &self.signature,
        };
        let (arguments, results) = (signature.parameters.len(), usize::from(signature.result != ClassId::VOID));
        match self.body.instructions[at as usize].action() {
            Call | CallVirtual => (arguments, results),
            CallIndirect => (arguments + 1, results),
            New => (arguments - usize::from(results == 0 && arguments > 0), 1),
            Return => (results, 0),
            Dup => (1, 2),
            Nop | Branch | Leave | Rethrow | EndFinally | Tail | Constrained | ReadOnly | OutOfScope => (0, 0),
            Constant(_) | LoadNull | LoadString | LoadToken | SizeOf | LoadArgument | ArgumentAddress | LoadLocal
            | LocalAddress | LoadFunction | LoadStatic | StaticAddress | IsStaticSet => (0, 1),
            Pop | StoreArgument | StoreLocal | BranchOn(_) | Switch | Throw | EndFilter | StoreStatic | Initialize => {
                (1, 0)
            }
            Negate | Not | Convert(..) | UnsignedToFloat | CheckFinite | LoadVirtualFunction | LoadField
            | FieldAddress | IsFieldSet | LoadIndirect | NewArray | Length | Box | Unbox | UnboxAny | Cast
            | IsInstance | MakeTypedRef | TypedRefValue | TypedRefType => (1, 1),
            BranchIf(_) | StoreField | StoreIndirect | CopyIndirect => (2, 0),
            Binary(_) | Compare(_) | LoadElement | ElementAddress => (2, 1),
            StoreElement => (3, 0),
        }
    }

    /// The prefixes written before an instruction, nearest first, each with its place.
    pub fn prefixes(body: &Body, at: u32) -> impl Iterator<Item = (usize, &Instruction)> {
        let before = body.instructions[..at as usize].iter().enumerate().rev();
        before.take_while(|(_, instruction)| instruction.opcode.is_prefix())
    }

    pub fn has_prefix(&self, at: u32, prefix: Action) -> bool {
        Self::prefixes(&self.body, at).any(|(_, instruction)| instruction.action() == prefix)
    }
}

/// Returns [`Code::is_target`] and [`Code::is_reachable`], with a spare place for the end of the body.
pub(super) fn trace_flow(body: &Body) -> (Vec<bool>, Vec<bool>) {
    let mut is_target = vec![false; body.instructions.len() + 1];
    let mut is_reachable = is_target.clone();
    let mut targets = Vec::new();
    for handler in &body.handlers {
        targets.push(handler.code.start);
        if let HandlerKind::Filter(start) = handler.kind {
            targets.push(start);
        }
    }
    let mut next = Some(0);
    while let Some(start) = next {
        for (instruction, reached) in body.instructions.iter().zip(&mut is_reachable).skip(start as usize) {
            if std::mem::replace(reached, true) {
                break;
            }
            targets.extend(instruction.targets());
            if !instruction.action().falls_through() {
                break;
            }
        }
        next = targets.pop().inspect(|&target| is_target[(target as usize).min(body.instructions.len())] = true);
    }
    (is_target, is_reachable)
}
