//! All that is worked out about a method before it is lowered, once, whatever the policy.

use std::rc::Rc;

use super::Compiler;
use super::check::{Checked, check};
use crate::diagnostic::Result;
use crate::module::{Action, Operand};
use crate::types::{Code, MethodId, grown};

pub(super) struct Analysis {
    pub code: Rc<Code>,
    pub checked: Checked,
    /// For the arguments, and then the locals.
    pub usage: Vec<Usage>,
    /// How many `ret`s can be reached.
    pub returns: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Its address is taken, so any call or store through a pointer may change it.
    pub is_exposed: bool,
    pub is_assigned: bool,
    /// It may be read before it is assigned.
    pub needs_zero: bool,
}

impl Compiler {
    pub(super) fn analysis(&mut self, method: MethodId) -> Result<Option<Rc<Analysis>>> {
        if let Some(Some(known)) = self.analyses.get(method.0 as usize) {
            return Ok(Some(known.clone()));
        }
        let Some(code) = self.types.code(method)? else { return Ok(None) };
        let checked = check(&mut self.types, &code)?;
        let is_return = |&(at, it, _): &(u32, &crate::module::Instruction, _)| {
            it.action() == Action::Return && checked.is_reached(at)
        };
        let returns = code.reachable().filter(is_return).count();
        let analysis = Rc::new(Analysis { usage: usage(&code), code, checked, returns });
        *grown(&mut self.analyses, method.0 as usize) = Some(analysis.clone());
        Ok(Some(analysis))
    }
}

/// The place of the variable that an instruction names, among the arguments and then the locals.
pub(super) fn variable_of(code: &Code, at: u32) -> Option<usize> {
    let instruction = &code.body.instructions[at as usize];
    let Operand::Variable(index) = instruction.operand else { return None };
    let is_local = matches!(instruction.action(), Action::LoadLocal | Action::StoreLocal | Action::LocalAddress);
    Some(usize::from(index) + if is_local { code.signature.parameters.len() } else { 0 })
}

/// A store covers the reads that follow it in its block, and all reads if it comes before the first branch.
fn usage(code: &Code) -> Vec<Usage> {
    let mut usage = vec![Usage::default(); code.signature.parameters.len() + code.locals.len()];
    let mut stored_in: Vec<Option<u32>> = vec![None; usage.len()];
    let mut block = u32::from(!code.body.handlers.is_empty());
    for (at, instruction, _) in code.reachable() {
        if code.is_target[at as usize] || block == 0 && !instruction.targets().is_empty() {
            block += 1;
        }
        let Some(index) = variable_of(code, at).filter(|&index| index < usage.len()) else { continue };
        let is_covered = stored_in[index].is_some_and(|stored| stored == 0 || stored == block);
        match instruction.action() {
            Action::StoreLocal | Action::StoreArgument => {
                usage[index].is_assigned = true;
                if !is_covered {
                    stored_in[index] = Some(block);
                }
            }
            action => {
                usage[index].is_exposed |= matches!(action, Action::LocalAddress | Action::ArgumentAddress);
                usage[index].needs_zero |= !is_covered;
            }
        }
    }
    usage
}
