//! Lays out a method's frame, and emits what runs before its first instruction.
//!
//! A frame holds the arguments, each on a multiple of 8 bytes, then the locals and handlers' variables, then the
//! evaluation stack. A call's arguments become the callee's without a copy.

use super::*;
use crate::diagnostic::Diagnostic;
use crate::types::{Call, Dispatch, OBJECT_DATA};

impl Lowering<'_> {
    pub(super) fn method(&mut self, id: MethodId) -> Result<()> {
        let (method, signature) = (self.types().method(id).clone(), self.types().signature(id)?);
        let source = self.types().assembly(method.scope.assembly).module.source.clone();
        let in_method = |error: Diagnostic| error.label(&source, method.definition().span, "declared here");
        let analysis = self.compiler.analysis(id)?;
        let mut variables = Vec::new();
        for &parameter in &signature.parameters {
            let slot = self.routine.stack_start.into();
            let repr = self.types().repr(parameter)?;
            self.declare(repr, slot).map_err(in_method)?;
            variables.push((repr, Value::at(slot)));
        }
        self.routine.arguments_size = self.routine.stack_start;
        if method.has_this() && self.types().hierarchy(method.owner)?.is_value_type {
            self.emit(Op { x: OBJECT_DATA, ..Op::new(Operation::Address(Place::Field)) })?;
            self.routine.unboxes_this = true;
        }
        let Some(analysis) = analysis else {
            return self
                .bodiless(Call { method: id, signature, dispatch: Dispatch::Direct }, variables)
                .map_err(in_method);
        };

        let first_label = self.new_labels(analysis.code.body.instructions.len() + 1);
        let plan = self.compiler.rules.plan(&mut self.compiler.types, &analysis.code)?;
        let mut activation = Activation { analysis, plan, variables, first_label, exit: None };
        self.declare_locals(&mut activation).map_err(in_method)?;
        self.routine.variables =
            self.output.add_slots(activation.variables.iter().map(|(_, value)| value.slot() as u16));
        self.body(&activation)
    }

    /// Takes room below the evaluation stack.
    fn declare(&mut self, repr: Repr, slot: u32) -> Result<()> {
        self.routine.stack_start = self.reserve(slot, repr)? as u16;
        let mut roots = Vec::new();
        self.types().add_references(repr, slot, Model::Machine, &mut roots)?;
        self.variable_roots.extend(roots.into_iter().map(|root| root as u16));
        Ok(())
    }

    fn declare_locals(&mut self, method: &mut Activation) -> Result<()> {
        let analysis = method.analysis.clone();
        let start = u32::from(self.routine.stack_start);
        let mut next = start;
        for (handler, &class) in analysis.code.body.handlers.iter().zip(&analysis.code.caught) {
            let label = |instruction| method.label(instruction).0 as u32;
            let filter = Some(handler.filter()).filter(|filter| !filter.is_empty()).map(|filter| label(filter.start));
            // Only handlers that lie inside one another can be running at once, so the rest share their slots.
            let slot =
                start + Clause::SIZE * analysis.code.blocks.handlers.around(handler.code.start).skip(1).count() as u32;
            while next <= slot {
                self.declare(Repr::Reference, next)?;
                self.declare(Repr::I64, next + u32::from(Clause::CATCHING_FRAME))?;
                next += Clause::SIZE;
            }
            let outer = analysis.code.blocks.protected.parent(self.output.clauses.len()).map(|it| it as u32);
            self.output.clauses.push(Clause {
                outer,
                handler: label(handler.code.start),
                class,
                filter,
                slot: slot as u16,
            });
        }

        // Those that must start as zero come first, so that one op clears them all.
        let mut locals = Vec::new();
        for (&class, index) in analysis.code.locals.iter().zip(method.variables.len()..) {
            let repr = self.types().repr(class)?;
            locals.push((!self.must_zero(repr, analysis.usage[index])?, index, repr));
            method.variables.push((repr, Value::Constant(0)));
        }
        locals.sort_by_key(|&(is_left_alone, ..)| is_left_alone);
        let mut zeroed_end = next;
        for (is_left_alone, index, repr) in locals {
            let size = self.slot_size(repr)?.next_multiple_of(4);
            let slot = next.next_multiple_of(size.next_power_of_two().min(8));
            self.declare(repr, slot)?;
            method.variables[index].1 = Value::at(slot);
            next = slot + size;
            zeroed_end = if is_left_alone { zeroed_end } else { next };
        }
        for ((_, value), usage) in method.variables.iter_mut().zip(&analysis.usage) {
            *value = Value::Slot { at: value.slot(), is_exposed: usage.is_exposed };
        }
        if zeroed_end > start {
            let d = (zeroed_end - start).next_multiple_of(8) as u16;
            let clear = Operation::Store(Place::Frame, memory::cell_of_size(d), Source::Immediate);
            self.emit(Op { b: start as u16, d, ..Op::new(clear) })?;
        }
        Ok(())
    }

    /// The collector reads a local's references whether or not the program does.
    pub(super) fn must_zero(&mut self, repr: Repr, usage: analysis::Usage) -> Result<bool> {
        let mut roots = Vec::new();
        self.types().add_references(repr, 0, Model::Machine, &mut roots)?;
        Ok(usage.needs_zero || !roots.is_empty() || !self.optimize)
    }

    pub(super) fn prologue(&mut self, Activation { analysis, plan, .. }: &Activation) -> Result<()> {
        let code = &analysis.code;
        self.instruction = ENTERING;
        let owner = self.types().method(code.method).owner;
        self.probe_use(owner, true)?;
        self.entry_triggers(code.method, plan)?;
        self.hook_idiom(code.method)?;
        self.probe_frame(code.method, Probe::Enter)
    }

    /// Gives a native or intrinsic method code of its own, for calls that are not direct.
    fn bodiless(&mut self, call: Call, arguments: Vec<(Repr, Value)>) -> Result<()> {
        if !self.is_supplied(call.method)? {
            let (name, flags) = (self.types().method_name(call.method).clone(), self.types().method(call.method).flags);
            return Err(match flags.pinvoke {
                true => Diagnostic::unsupported(format!("`{name}` is a P/Invoke method, and those are out of scope")),
                false if flags.is_abstract => {
                    Diagnostic::error(format!("`{name}` is abstract")).help("call it with `callvirt`")
                }
                false => Diagnostic::unsupported(format!("`{name}` has no body")),
            });
        }
        for (repr, value) in arguments {
            self.push(repr, value)?;
        }
        self.call(&call, Linkage::Push)?;
        self.emit_return(call.signature.result != ClassId::VOID)
    }
}
