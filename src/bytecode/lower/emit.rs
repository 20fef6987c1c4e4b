//! Appends ops with their sites, and keeps labels.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(pub usize);

impl Lowering<'_> {
    /// The op's operands must still be on the stack: the collector may run before it does.
    pub(super) fn emit(&mut self, op: Op) -> Result<()> {
        self.hook_access(&op)?;
        let mut found = Vec::new();
        for index in 0..self.stack.len() {
            if let Some(slot) = self.owned_slot(index) {
                self.compiler.types.add_references(self.stack[index].repr, slot, Model::Machine, &mut found)?;
            }
        }
        let all = &mut self.output.slots;
        if !all.iter().rev().take(found.len()).map(|&slot| u32::from(slot)).eq(found.iter().rev().copied()) {
            all.extend(found.iter().map(|&slot| slot as u16));
        }
        let roots = (all.len() - found.len()) as u32..all.len() as u32;
        let Self { origin, instruction, clause, .. } = *self;
        self.output.sites.push(Site { origin, instruction, roots, detail: None, clause });
        self.output.ops.push(op);
        self.fresh = None;
        Ok(())
    }

    pub(super) fn emit_with(&mut self, op: Op, detail: Detail) -> Result<()> {
        self.emit(op).map(|()| self.attach(self.output.ops.len() - 1, detail))
    }

    pub(super) fn attach(&mut self, op: usize, detail: Detail) {
        self.output.sites[op].detail = Some(self.output.details.len() as u32);
        self.output.details.push(detail);
    }

    /// Emits an op that takes `count` values and puts one in `[a]`.
    pub(super) fn produce(&mut self, count: usize, repr: Repr, op: Op) -> Result<()> {
        let slot = self.start_of(self.stack.len() - count);
        self.emit(Op { a: slot as u16, ..op })?;
        self.fresh = Some((slot, self.slot_size(repr)?));
        self.replace(count, repr, Value::at(slot))
    }

    pub(super) fn take_back(&mut self) -> Op {
        self.fresh = None;
        self.output.sites.pop();
        self.output.ops.pop().expect("there is an op to take back")
    }

    /// The first of `count` new labels.
    pub(super) fn new_labels(&mut self, count: usize) -> Label {
        self.labels.resize(self.labels.len() + count, u32::MAX);
        Label(self.labels.len() - count)
    }

    pub(super) fn place(&mut self, label: Label) {
        let is_jump_here = |op: &Op| op.operation == Operation::Jump && op.x as usize == label.0;
        if self.optimize && self.output.ops[self.last_label..].last().is_some_and(is_jump_here) {
            self.take_back();
        }
        self.ready.truncate(self.ready_on_entry);
        self.labels[label.0] = self.output.ops.len() as u32;
        (self.last_label, self.fresh, self.is_live) = (self.output.ops.len(), None, true);
    }

    /// Emits an op that may go to a label. Going back is what loops do, so that uses a step.
    pub(super) fn emit_jump(&mut self, op: Op, label: Label) -> Result<()> {
        let is_backward = self.labels[label.0] != u32::MAX;
        self.emit(Op { a: self.is_in_library().into(), x: label.0 as u32, d: is_backward.into(), ..op })
    }

    pub(super) fn finish(mut self) -> Bytecode {
        // Somewhere for a label to stand that no code follows, and for the last op to find a next one.
        let end = self.output.ops.len() as u32;
        self.output.ops.push(Op::new(Operation::Service(Service::Invalid)));
        self.output.sites.push(Site { origin: 0, instruction: ENTERING, roots: 0..0, detail: None, clause: None });
        let target = |label: u32| self.labels.get(label as usize).map_or(end, |&op| op.min(end));
        for op in self.output.ops.iter_mut().filter(|op| op.jumps()) {
            op.x = target(op.x);
        }
        for clause in &mut self.output.clauses {
            (clause.handler, clause.filter) = (target(clause.handler), clause.filter.map(target));
        }
        self.routine.roots = self.output.add_slots(self.variable_roots);
        self.output.routines.push(self.routine);
        self.output
    }
}
