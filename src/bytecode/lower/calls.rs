//! Calls of every kind, and function pointers.

use super::*;
use crate::types::{Call, Dispatch, Signature};

impl Lowering<'_> {
    /// `tail.` is honoured where nothing remains to be done with the result.
    pub(super) fn linkage(&mut self, method: &Activation, callee: &Signature) -> Result<Linkage> {
        let (code, at) = (&method.analysis.code, self.instruction);
        let is_tail = code.has_prefix(at, Action::Tail)
            && code.body.instructions.get(at as usize + 1).is_some_and(|next| next.action() == Action::Return)
            && code.blocks.protected.around(at).next().is_none()
            && self.types().repr(callee.result)? == self.types().repr(code.signature.result)?;
        Ok(if is_tail { Linkage::Tail } else { Linkage::Push })
    }

    pub(super) fn call(&mut self, call: &Call, linkage: Linkage) -> Result<()> {
        let count = call.signature.parameters.len();
        let is_virtual = count > 0 && self.prepare_receiver(call, count - 1)?;
        self.coerce_arguments(&call.signature, 0, usize::from(is_virtual))?;
        let method = self.types().method(call.method).clone();
        let is_delegate = method.name() == "Invoke" && method.definition().body.is_none();
        let callee = if is_delegate && self.types().hierarchy(method.owner)?.is_delegate {
            Callee::Delegate
        } else if is_virtual {
            Callee::Virtual
        } else if self.is_supplied(call.method)? {
            // Each of these that has a receiver checks it by using it.
            return self.supplied_call(call);
        } else {
            if call.dispatch == Dispatch::NullChecked && self.peek(count - 1).repr == Repr::Reference {
                let b = self.slot(count - 1)?;
                self.emit(Op { b, ..Op::new(Operation::CheckNull(Fault::NullReference)) })?;
            }
            if linkage == Linkage::Push && self.try_inline(call)? {
                return Ok(());
            }
            Callee::Direct
        };
        self.emit_call(&call.signature, 0, Op { x: call.method.0, ..Op::new(Operation::Call(callee, linkage)) })
    }

    /// Turns the receiver into what the method expects, and says whether the call must dispatch on it.
    fn prepare_receiver(&mut self, call: &Call, depth: usize) -> Result<bool> {
        let class = match call.dispatch {
            Dispatch::Direct | Dispatch::NullChecked => return Ok(false),
            Dispatch::Virtual => return Ok(self.peek(depth).repr == Repr::Reference),
            Dispatch::ThroughPointer => ClassId::OBJECT,
            Dispatch::Boxing(class) => class,
        };
        let receiver = self.peek(depth);
        self.push(receiver.repr, receiver.value)?;
        self.indirect(Action::LoadIndirect, class)?;
        self.box_top(class)?;
        let (index, start) = (self.index(depth + 1), self.start_of(self.index(depth + 1)));
        self.before_writing(start..receiver.end, 0)?;
        self.send_top_to(start)?;
        self.stack[index] = Entry { repr: Repr::Reference, value: Value::at(start), ..receiver };
        self.discard(1).map(|()| true)
    }

    /// The arguments lie under `above` entries. The first `skipped` are left as they are.
    fn coerce_arguments(&mut self, signature: &Signature, above: usize, skipped: usize) -> Result<()> {
        for (depth, &parameter) in signature.parameters[skipped..].iter().rev().enumerate() {
            let repr = self.types().repr(parameter)?;
            self.coerce(depth + above, repr)?;
        }
        Ok(())
    }

    pub(super) fn call_indirect(&mut self, signature: &Signature, linkage: Linkage) -> Result<()> {
        self.coerce_arguments(signature, 1, 0)?;
        let count = signature.parameters.len();
        let x = (count > 0 && self.peek(count).repr == Repr::Reference).into();
        self.emit_call(signature, 1, Op { x, ..Op::new(Operation::Call(Callee::Indirect, linkage)) })
    }

    /// Emits a call on the arguments that lie under `above` entries, which follow them as `[b]`.
    pub(super) fn emit_call(&mut self, signature: &Signature, above: usize, op: Op) -> Result<()> {
        if let Operation::Call(_, Linkage::Tail) = op.operation {
            // Tail calls can loop for ever, and so must let a time slice end as a backward branch does.
            let next = self.new_labels(1);
            self.emit(Op { a: self.is_in_library().into(), x: next.0 as u32, d: 1, ..Op::new(Operation::Jump) })?;
            self.last_label = self.output.ops.len();
            self.place(next);
        }
        let count = signature.parameters.len() + above;
        let first = self.stack.len() - count;
        self.before_unknown_writes(count)?;
        self.settle(first..self.stack.len())?;
        let (a, b) = (self.start_of(first), self.start_of(self.stack.len() - above));
        if let Operation::Call(_, Linkage::Tail) = op.operation {
            self.probe_frame(self.routine.method, Probe::Return(None))?;
            self.is_live = false;
        }
        let d = self.open_methods().count() as u16;
        self.emit(Op { a: a as u16, b: b as u16, c: (b - a) as u16, d, ..op })?;
        match self.types().repr(signature.result)? {
            Repr::Void => self.discard(count),
            result => self.replace(count, result, Value::at(a)),
        }
    }

    pub(super) fn function(&mut self, call: &Call, action: Action) -> Result<()> {
        match action {
            Action::LoadFunction => self.push(Repr::Native, Value::Constant(function_pointer(call.method))),
            _ => self.rewrite(
                0,
                Repr::Native,
                Op { x: call.method.0, ..Op::new(Operation::Service(Service::VirtualFunction)) },
            ),
        }
    }
}
