//! Emits a policy's triggers as guards. The optimiser drops those that cannot fire, and lets static accesses carry others.

use super::*;
use crate::policy::{Recheck, Rule};
use crate::types::Code;

impl Lowering<'_> {
    pub(super) fn entry_triggers(&mut self, method: MethodId, plan: &Plan) -> Result<()> {
        if let Some(module) = plan.module {
            self.guard_ready(module)?;
        }
        if !plan.preparation.is_empty() {
            let prepared = self.compiler.rules.prepared_as(&mut self.compiler.types, method)?;
            self.guard(Latch::Prepared(prepared), Detail::Prepare(plan.preparation.as_slice().into()))?;
        }
        match plan.on_entry {
            Some((trigger, Recheck::EveryCall)) if self.compiler.rules.policy.inline_below == 0 => {
                self.guard_ready(trigger)?
            }
            Some((trigger, recheck)) => self.guard(Latch::Done(trigger.class), Detail::Entry(trigger, recheck))?,
            None => {}
        }
        if self.origin == 0 {
            self.ready_on_entry = self.ready.len();
        }
        Ok(())
    }

    /// Returns a trigger that the instruction's own op is to carry, since a static access can test for it at no cost.
    pub(super) fn triggers_before(&mut self, code: &Code, plan: &Plan, at: u32) -> Result<Option<Trigger>> {
        let mut carried = None;
        for trigger in placed_at(&plan.inside, at) {
            carried = match &code.operands[at as usize] {
                Bound::Field(field)
                    if trigger.cause == Some((code.method, at))
                        && trigger.rule == Rule::FieldAccess
                        && self.can_carry_trigger(code, at, field) =>
                {
                    self.ready.insert(trigger.class);
                    self.before_unknown_writes(0).map(|()| Some(trigger))?
                }
                _ => self.guard_ready(trigger).map(|()| None)?,
            };
        }
        for trigger in placed_at(&plan.if_inlined, at) {
            self.guard(Latch::Done(trigger.class), Detail::IfInlined(trigger))?;
        }
        Ok(carried)
    }

    /// A frame gets past a trigger only if the class is done, or if its initializer cannot end before the frame does.
    /// So a second trigger of that class changes nothing, though a trace may have to report it.
    fn guard_ready(&mut self, trigger: Trigger) -> Result<()> {
        let is_new = self.ready.insert(trigger.class);
        match is_new || !self.optimize || self.compiler.probes.show.has(Kind::Init) {
            true => self.guard(Latch::Ready(trigger.class), Detail::Trigger(trigger)),
            false => Ok(()),
        }
    }

    pub(super) fn guard(&mut self, latch: Latch, detail: Detail) -> Result<()> {
        self.before_unknown_writes(0)?;
        let x = self.compiler.latches.number(latch);
        self.hook_guard(x, &detail)?;
        self.emit_with(Op { x, ..Op::new(Operation::Guard) }, detail)
    }

    /// Gives a trigger to the static access among the ops from `first` on; moves of operands may surround it.
    pub(super) fn carry_trigger(&mut self, first: usize, trigger: Trigger) {
        let is_access = |op: &Op| {
            use Operation::*;
            matches!(op.operation, Load(Place::Static, _) | Store(Place::Static, ..) | Address(Place::Static))
        };
        let Bytecode { ops, sites, .. } = &mut self.output;
        let access = first + ops[first..].iter().position(is_access).expect("the access was emitted");
        match ops[self.last_label..access].last() {
            // The guard would fire first, so the access takes over its site and its trigger.
            Some(guard) if guard.operation == Operation::Guard && guard.x == ops[access].x => {
                ops.remove(access - 1);
                sites.remove(access);
            }
            _ => self.attach(access, Detail::Trigger(trigger)),
        }
    }
}

fn placed_at(sorted: &[(u32, Trigger)], at: u32) -> impl Iterator<Item = Trigger> {
    let from = &sorted[sorted.partition_point(|&(before, _)| before < at)..];
    from.iter().map_while(move |&(before, trigger)| (before == at).then_some(trigger))
}
