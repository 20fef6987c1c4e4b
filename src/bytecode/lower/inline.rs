//! Inlines small methods. Their triggers stay, their sites name them, and their slots die at their return.

use super::*;
use crate::policy::Recheck;
use crate::types::{Call, Code};

/// The most instructions that an inlined method may have.
const MAX_SIZE: usize = 60;
/// The most instructions that one call in the outermost method may bring in.
const BUDGET: usize = 240;

/// Such a method needs no jump to its end, and its result can stay where it is.
pub(super) fn ends_in_its_only_return(Analysis { code, checked, returns, .. }: &Analysis) -> bool {
    let last = code.body.instructions.len() - 1;
    *returns == 1 && code.body.instructions[last].action() == Action::Return && checked.is_reached(last as u32)
}

impl Lowering<'_> {
    /// Lowers the callee in place of the call if that pays, and says whether it did.
    pub(super) fn try_inline(&mut self, call: &Call) -> Result<bool> {
        if self.origin == 0 {
            self.inlining_budget = BUDGET;
        }
        let Some((analysis, plan)) = self.inlinable(call.method) else { return Ok(false) };
        self.inlining_budget -= analysis.code.body.instructions.len();
        let (count, outer) = (call.signature.parameters.len(), (self.floor, self.origin, self.instruction));
        let first = self.stack.len() - count;
        let variables = self.bind_variables(&analysis, &plan, first)?;

        self.output.origins.push(Origin {
            routine: 0,
            method: call.method,
            caller: Some((self.origin, self.instruction)),
        });
        (self.floor, self.origin, self.fresh) = (self.stack.len(), self.output.origins.len() as u32 - 1, None);
        let (first_label, exit) = (self.new_labels(analysis.code.body.instructions.len() + 1), self.new_labels(1));
        self.body(&Activation { analysis: analysis.clone(), plan, variables, first_label, exit: Some(exit) })?;

        let result = self.types().repr(call.signature.result)?;
        let value = match ends_in_its_only_return(&analysis) && self.is_live {
            true => self.stack.get(self.floor).map(|entry| entry.value),
            false => {
                self.place(exit);
                (result != Repr::Void).then_some(Value::at(self.start_of(self.floor)))
            }
        };
        (self.floor, self.origin, self.instruction) = outer;
        self.stack.truncate(first);
        value.map(|value| self.push(result, value)).transpose().map(|_| true)
    }

    /// The method being lowered, and those that it is inlined into.
    pub(super) fn open_methods(&self) -> impl Iterator<Item = MethodId> {
        let origin = |index: u32| &self.output.origins[index as usize];
        let callers =
            std::iter::successors(Some(origin(self.origin)), move |it| it.caller.map(|(caller, _)| origin(caller)));
        callers.map(|origin| origin.method)
    }

    pub(super) fn is_in_library(&self) -> bool {
        self.compiler.types.is_library_method(self.output.origins[self.origin as usize].method)
    }

    fn inlinable(&mut self, method: MethodId) -> Option<(Rc<Analysis>, Plan)> {
        let is_recursive = self.open_methods().any(|open| open == method);
        // A policy that models a JIT's inlining asks real frames who called them.
        let needs_frame = self.compiler.rules.policy.inline_below > 0 && !self.types().is_library_method(method);
        if !self.optimize || is_recursive || needs_frame {
            return None;
        }
        let definition = self.types().method(method).clone();
        let body = definition.definition().body.as_ref()?.get().ok()?;
        if body.instructions.len() > MAX_SIZE.min(self.inlining_budget) || !body.handlers.is_empty() {
            return None;
        }
        let analysis = self.compiler.analysis(method).ok()??;
        let Analysis { code, returns, .. } = &*analysis;
        let plan = self.compiler.rules.plan(&mut self.compiler.types, code).ok()?;
        let is_simple = code.body.handlers.is_empty()
            && *returns > 0
            && plan.preparation.is_empty()
            && plan.on_entry.is_none_or(|(_, recheck)| recheck != Recheck::PerSite)
            && code.body.instructions.iter().all(|instruction| instruction.action() != Action::Tail);
        is_simple.then_some((analysis, plan))
    }

    /// Turns the entries from `first` up into the callee's arguments, and adds its locals.
    fn bind_variables(
        &mut self,
        Analysis { code, usage, .. }: &Analysis,
        plan: &Plan,
        first: usize,
    ) -> Result<Vec<(Repr, Value)>> {
        let count = code.signature.parameters.len();
        let changes_arguments = usage[..count].iter().any(|usage| usage.is_assigned || usage.is_exposed);
        if plan.can_trigger() || self.may_write_outside(code) {
            self.before_unknown_writes(0)?;
        }
        for index in first..self.stack.len() {
            let stands_in_for_argument =
                matches!(self.stack[index].value, Value::Slot { at, .. } if at >= self.start_of(first));
            let usage = usage[index - first];
            if usage.is_assigned || usage.is_exposed || changes_arguments && stands_in_for_argument {
                self.own(index)?;
            }
        }
        let floor = std::mem::replace(&mut self.floor, usize::MAX);
        for (&class, &usage) in code.locals.iter().zip(&usage[count..]) {
            let (repr, slot) = (self.types().repr(class)?, self.start_of(self.stack.len()));
            self.reserve(slot, repr)?;
            if self.must_zero(repr, usage)? {
                self.copy_to(slot, Entry { repr, value: Value::Constant(0), end: 0 })?;
            }
            self.push(repr, Value::at(slot))?;
        }
        self.floor = floor;
        let classes = code.signature.parameters.iter().chain(&code.locals);
        let variables = classes.zip(usage).zip(first..).map(|((&class, usage), index)| {
            let value = match self.stack[index].value {
                Value::Slot { at, is_exposed } => Value::Slot { at, is_exposed: is_exposed || usage.is_exposed },
                value => value,
            };
            Ok((self.types().repr(class)?, value))
        });
        variables.collect()
    }

    /// Whether a method could change a caller's variable through a pointer.
    fn may_write_outside(&mut self, code: &Code) -> bool {
        code.reachable().any(|(_, instruction, bound)| match (instruction.action(), bound) {
            (_, Bound::Field(field)) if field.definition().delayed.is_some() => true,
            (Action::StoreField, Bound::Field(field)) => self.types().repr(field.owner).ok() != Some(Repr::Reference),
            // A struct's constructor can reach only the struct and what it is handed.
            (Action::New, Bound::Call(call)) => call
                .signature
                .parameters
                .iter()
                .skip(1)
                .any(|&it| self.types().repr(it).map_or(true, |it| matches!(it, Repr::Pointer | Repr::Struct(_)))),
            (action, _) => {
                use Action::*;
                matches!(action, Call | CallVirtual | CallIndirect | StoreIndirect | CopyIndirect | Initialize)
            }
        })
    }
}
