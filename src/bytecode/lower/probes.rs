//! The ops that let a trace see a run. A plain run has none of them.

use super::memory::Target;
use super::*;
use crate::types::{Code, Field, Writes};

const REPORT: Op = Op::new(Operation::Service(Service::Detail));

impl Lowering<'_> {
    fn shows(&self, kind: Kind) -> bool {
        self.compiler.probes.show.has(kind)
    }

    /// The library's inner workings stay out unless they are asked for.
    fn shows_in(&self, kind: Kind, method: MethodId) -> bool {
        self.shows(kind) && (self.shows(Kind::Library) || !self.compiler.types.is_library_method(method))
    }

    fn probe(&mut self, probe: Probe) -> Result<()> {
        self.emit_with(REPORT, Detail::Probe(probe))
    }

    pub(super) fn probe_instruction(&mut self, code: &Code, at: u32) -> Result<()> {
        if self.shows_in(Kind::Steps, code.method) {
            let stack = self.stack.iter().map(|entry| (entry.value.slot() as u16, entry.repr.widened())).collect();
            self.probe(Probe::Step(stack))?;
        }
        // A collection can come as a handler starts, and is reported at the op that the handler starts with.
        if code.blocks.handlers.around(at).next().is_some_and(|index| code.body.handlers[index].code.start == at) {
            self.probe_allocation()?;
        }
        match &code.operands[at as usize] {
            Bound::Class(class) => self.probe_use(*class, false),
            Bound::Field(field) => {
                self.probe_use(field.owner, false)?;
                if field.is_static() { self.probe_use(field.owner, true) } else { Ok(()) }
            }
            Bound::Call(call) => {
                let (owner, action) =
                    (self.types().method(call.method).owner, code.body.instructions[at as usize].action());
                self.probe_use(owner, false)?;
                if action == Action::New { self.probe_use(owner, true) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    /// A class is resolved when code names it, and linked when its statics or its code are needed.
    pub(super) fn probe_use(&mut self, class: ClassId, links: bool) -> Result<()> {
        let holds_globals = self.compiler.types.definition(class).is_some_and(|it| it.index == 0);
        if !self.shows(Kind::Loads) || holds_globals || !self.compiler.types.is_reported(class) {
            return Ok(());
        }
        let x = self.compiler.latches.number(if links { Latch::Linked(class) } else { Latch::Resolved(class) });
        self.emit(Op { x, ..Op::new(Operation::Guard) })
    }

    pub(super) fn probe_frame(&mut self, method: MethodId, probe: Probe) -> Result<()> {
        if self.shows_in(Kind::Calls, method) { self.probe(probe) } else { Ok(()) }
    }

    /// The compiler's own caches and an accessor's bookkeeping are nobody's statics.
    pub(super) fn probes_static(&self, field: &Field) -> bool {
        let types = &self.compiler.types;
        self.shows(Kind::Statics) && types.is_reported(field.owner) && !field.written_name().contains(['<', '$'])
    }

    pub(super) fn probe_before_static(&mut self, code: &Code, access: Action, field: &Field) -> Result<()> {
        if !self.probes_static(field) {
            return Ok(());
        }
        let usage = code.address_use(&self.compiler.types, self.instruction).filter(|_| access == Action::FieldAddress);
        let reads = access == Action::LoadField || usage.is_some_and(|usage| usage.reads);
        if reads && self.types().initializer(field.owner)?.is_some() {
            self.guard(Latch::Done(field.owner), Detail::Probe(Probe::Read(field.clone())))?;
        }
        let Some(usage) = usage.filter(|usage| usage.writes != Writes::Never) else { return Ok(()) };
        let is_certain = usage.writes == Writes::Always;
        let after =
            if is_certain { Probe::Write(field.clone()) } else { Probe::TakeBack(field.clone(), usage.assigns()) };
        self.later_probes.push((self.origin, usage.user, after));
        if is_certain { Ok(()) } else { self.probe(Probe::Lend(field.clone())) }
    }

    /// Emits the probes that were waiting for the instruction that has just been lowered.
    pub(super) fn probe_after_instruction(&mut self) -> Result<()> {
        let here = (self.origin, self.instruction);
        let due: Vec<_> = self.later_probes.extract_if(.., |(origin, user, _)| (*origin, *user) == here).collect();
        due.into_iter().try_for_each(|(.., probe)| self.probe(probe))
    }

    pub(super) fn probe_after_static(&mut self, access: Action, field: &Field) -> Result<()> {
        if access == Action::StoreField && self.probes_static(field) {
            self.probe(Probe::Write(field.clone()))
        } else {
            Ok(())
        }
    }

    pub(super) fn probe_allocation(&mut self) -> Result<()> {
        if self.shows(Kind::Heap) { self.probe(Probe::Allocated) } else { Ok(()) }
    }

    pub(super) fn probe_unbox(&mut self, target: Target) -> Result<()> {
        let method = self.output.origins[self.origin as usize].method;
        if !self.shows_in(Kind::Heap, method) {
            return Ok(());
        }
        self.address(0, target)?;
        self.discard(1)?;
        self.probe(Probe::Unbox(target.operands.b))
    }
}
