//! Branches, returns and the ends of protected blocks. Wherever paths meet, the stack is settled.

use super::arithmetic::Comparison;
use super::*;
use crate::bytecode::effects::enclosing_handler;
use crate::module::{Condition, HandlerKind};
use crate::types::Code;

const JUMP: Op = Op::new(Operation::Jump);

impl Lowering<'_> {
    /// Starts a block.
    pub(super) fn arrive(&mut self, method: &Activation, at: u32) -> Result<()> {
        if self.is_live {
            self.conform(method, at)?;
        }
        self.place(method.label(at));
        self.stack.truncate(self.floor);
        for repr in method.analysis.checked.stack_before(at).unwrap_or_default() {
            self.push(repr, Value::at(self.start_of(self.stack.len())))?;
        }
        Ok(())
    }

    /// Gives the stack the types and slots that `target` expects.
    fn conform(&mut self, method: &Activation, target: u32) -> Result<()> {
        let expected = method.analysis.checked.stack_before(target).unwrap_or_default();
        for (depth, &repr) in expected.iter().rev().enumerate() {
            self.coerce(depth, repr)?;
        }
        self.settle(self.floor..self.stack.len())
    }

    pub(super) fn jump(&mut self, method: &Activation, target: u32) -> Result<()> {
        self.conform(method, target)?;
        self.is_live = false;
        self.emit_jump(JUMP, method.label(target))
    }

    /// Where a conditional branch goes, given that it takes `operands` entries from a stack that is settled below them.
    fn edge(&mut self, method: &Activation, target: u32, operands: usize) -> Result<Label> {
        let expected = method.analysis.checked.stack_before(target).unwrap_or_default();
        if self.stack[self.floor..].iter().zip(&expected).all(|(entry, &repr)| entry.repr.widened() == repr) {
            return Ok(method.label(target));
        }
        // Only this path may convert, so it gets a landing of its own.
        let (landing, past, stack) = (self.new_labels(1), self.new_labels(1), self.stack.clone());
        self.emit_jump(JUMP, past)?;
        self.place(landing);
        self.discard(operands)?;
        self.jump(method, target)?;
        self.place(past);
        self.stack = stack;
        Ok(landing)
    }

    pub(super) fn branch_on(&mut self, method: &Activation, truth: bool, target: u32) -> Result<()> {
        if self.stack.len() == self.floor + 1
            && let Some(comparison) = self.take_back_comparison(truth)?
        {
            return self.branch(1, comparison, method.label(target));
        }
        let top = self.peek(0);
        if let Value::Address(_) = top.value {
            self.replace(1, Repr::I32, Value::Constant(1))?;
        }
        self.push(self.peek(0).repr, Value::Constant(0))?;
        self.branch_if(method, if truth { Condition::Ne } else { Condition::Eq }, target)
    }

    pub(super) fn branch_if(&mut self, method: &Activation, condition: Condition, target: u32) -> Result<()> {
        // As on CoreCLR, `blt.un` and `bne.un` widen an `int32` with zeros, though `clt.un` extends its sign.
        let number = self.unify(math::is_unsigned(condition) || condition == Condition::Ne)?;
        if let (Some(left), Some(right)) = (self.constant(1), self.constant(0)) {
            self.discard(2)?;
            return if math::compare(condition, number, left, right) { self.jump(method, target) } else { Ok(()) };
        }
        self.settle(self.floor..self.stack.len() - 2)?;
        let label = self.edge(method, target, 2)?;
        let comparison = self.comparison(condition)?;
        self.branch(2, comparison, label)
    }

    fn branch(&mut self, operands: usize, it: Comparison, label: Label) -> Result<()> {
        // The fewer kinds of branch there are, the more pairs of ops can share a handler.
        let Comparison { condition, number, source, operands: op } = it;
        let interval = math::Interval::satisfying(condition, op.y as u32).filter(|_| number == Number::I32);
        let is_greater = matches!(condition, Condition::Gt | Condition::Ge | Condition::GtUn | Condition::GeUn);
        let op = match (source, interval) {
            (Source::Immediate, Some(math::Interval(y))) => Op { operation: Operation::BranchWithin, y, ..op },
            (Source::Slot, _) if is_greater => {
                Op { operation: Operation::Branch(math::mirrored(condition), number, source), b: op.c, c: op.b, ..op }
            }
            _ => Op { operation: Operation::Branch(condition, number, source), ..op },
        };
        self.emit_jump(op, label)?;
        self.discard(operands)
    }

    pub(super) fn switch(&mut self, method: &Activation, targets: &[u32]) -> Result<()> {
        self.settle(self.floor..self.stack.len() - 1)?;
        let labels = targets.iter().map(|&target| self.edge(method, target, 1)).collect::<Result<Vec<_>>>()?;
        let b = self.coerce_index(0)?;
        self.emit(Op { b, x: labels.len() as u32, ..Op::new(Operation::Switch) })?;
        self.discard(1)?;
        labels.into_iter().try_for_each(|label| self.emit_jump(JUMP, label))?;
        self.last_label = self.output.ops.len();
        Ok(())
    }

    pub(super) fn leave(&mut self, method: &Activation, target: u32) -> Result<()> {
        self.discard(self.stack.len() - self.floor)?;
        let code = &method.analysis.code;
        for index in code.blocks.protected.around(self.instruction) {
            let handler = &code.body.handlers[index];
            if !handler.protected.contains(&target) && matches!(handler.kind, HandlerKind::Finally) {
                let Clause { slot, handler: x, .. } = self.output.clauses[index];
                self.emit(Op { a: slot + Clause::RETURN, x, ..Op::new(Operation::CallFinally) })?;
            }
        }
        self.jump(method, target)
    }

    pub(super) fn end_block(&mut self, code: &Code, action: Action) -> Result<()> {
        let clause = enclosing_handler(code, self.instruction).map_or(0, |index| self.output.clauses[index].slot);
        let op = match action {
            Action::Throw => Op { b: self.slot(0)?, ..Op::new(Operation::Service(Service::Throw)) },
            Action::Rethrow => Op { b: clause, d: 1, ..Op::new(Operation::Service(Service::Throw)) },
            Action::EndFilter => Op { b: self.slot(0)?, ..Op::new(Operation::Service(Service::EndFilter)) },
            _ => Op { a: clause + Clause::RETURN, ..Op::new(Operation::EndFinally) },
        };
        self.is_live = false;
        self.emit(op)
    }

    pub(super) fn ret(&mut self, method: &Activation) -> Result<()> {
        let code = &method.analysis.code;
        let has_result = code.signature.result != ClassId::VOID;
        if has_result {
            let repr = self.types().repr(code.signature.result)?;
            self.coerce(0, repr)?;
        }
        let Some(exit) = method.exit else {
            let result = if has_result { Some(self.slot(0)?) } else { None };
            self.probe_frame(code.method, Probe::Return(result))?;
            return self.emit_return(has_result);
        };
        if inline::ends_in_its_only_return(&method.analysis) {
            return Ok(());
        }
        self.settle(self.floor..self.stack.len())?;
        self.is_live = false;
        self.emit_jump(JUMP, exit)
    }

    pub(super) fn emit_return(&mut self, has_result: bool) -> Result<()> {
        self.is_live = false;
        let is_sent = has_result && self.optimize && self.is_top_fresh()?;
        if is_sent {
            self.send_top_to(0)?;
        }
        if is_sent || !has_result {
            return self.emit(Op::new(Operation::Return(None)));
        }
        let (b, (cell, d)) = (self.slot(0)?, self.cell(self.peek(0).repr.widened())?);
        self.emit(Op { b, d, ..Op::new(Operation::Return(Some(cell))) })
    }
}
