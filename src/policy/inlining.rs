//! `inline_below`: a call that Mono's JIT inlines is not prepared, and does not trigger its owner.
//!
//! This models another runtime's decisions. It has nothing to do with cilvm's own optimiser.

use super::{Rule, Rules, Step, Trigger};
use crate::diagnostic::Result;
use crate::module::{Action, Instruction};
use crate::types::{Bound, ClassId, Code, MethodId, Types};

/// Mono gives up at this depth, which also ends a visit to recursive methods.
pub const MAX_DEPTH: usize = 10;

/// What inlining one call depends on.
#[derive(Default)]
struct Conditions {
    done: Vec<ClassId>,
    /// Owners of `aggressiveinlining` methods, which the visit triggers.
    started: Vec<ClassId>,
    /// The bodies of those methods, whose own calls are decided one by one.
    aggressive: Vec<MethodId>,
    path: Vec<MethodId>,
}

impl Rules {
    pub(super) fn plan_inlining(&self, types: &mut Types, code: &Code, at: u32, steps: &mut Vec<Step>) -> Result<()> {
        if self.policy.inline_below == 0 || types.is_library_method(code.method) {
            return Ok(());
        }
        let mut visited = vec![code.method];
        let mut sites = vec![(code.method, at)];
        while let Some(site @ (caller, at)) = sites.pop() {
            let Some(caller) = types.code(caller)? else { continue };
            let mut conditions = Conditions { path: vec![code.method], ..Conditions::default() };
            if !self.inlines(types, &caller.operands[at as usize], &mut conditions)? {
                continue;
            }
            let started =
                conditions.started.iter().map(|&class| Trigger { class, rule: Rule::Inlining, cause: Some(site) });
            steps.extend(started.map(Step::Attempt));
            steps.push(Step::Inline { site, done: conditions.done, not_failed: conditions.started });
            for method in conditions.aggressive {
                if let Some(body) = types.code(method)?.filter(|_| !visited.contains(&method)) {
                    visited.push(method);
                    let first = sites.len();
                    sites.extend(body.reachable().filter(|(_, it, _)| is_call(it)).map(|(at, ..)| (method, at)));
                    sites[first..].reverse();
                }
            }
        }
        Ok(())
    }

    fn inlines(&self, types: &mut Types, callee: &Bound, conditions: &mut Conditions) -> Result<bool> {
        let Bound::Call(call) = callee else { return Ok(false) };
        let method = types.method(call.method).clone();
        if types.is_library_method(call.method) {
            return Ok(method.owner == ClassId::OBJECT && method.name() == ".ctor");
        }
        let flags = method.definition().flags;
        let is_recursive = conditions.path.contains(&call.method) || conditions.path.len() > MAX_DEPTH;
        let Ok(Some(code)) = types.code(call.method) else { return Ok(false) };
        let instructions = &code.body.instructions;
        let is_small = || instructions.iter().map(Instruction::encoded_size).sum::<u32>() < self.policy.inline_below;
        let is_refused =
            |it: &Instruction| matches!(it.action(), Action::Throw | Action::CallIndirect | Action::OutOfScope);
        if !call.is_direct()
            || is_recursive
            || flags.no_inlining
            || !code.body.handlers.is_empty()
            || !(flags.aggressive_inlining || is_small())
            || instructions.iter().any(is_refused)
        {
            return Ok(false);
        }
        let owner = types.initializer(method.owner)?.map(|_| method.owner);
        if flags.aggressive_inlining {
            conditions.started.extend(owner);
            conditions.aggressive.push(call.method);
            return Ok(true);
        }
        conditions.done.extend(owner);
        conditions.path.push(call.method);
        for (.., inner) in code.reachable().filter(|(_, instruction, _)| is_call(instruction)) {
            if !self.inlines(types, inner, conditions)? {
                return Ok(false);
            }
        }
        conditions.path.pop();
        Ok(true)
    }
}

fn is_call(instruction: &Instruction) -> bool {
    matches!(instruction.action(), Action::Call | Action::CallVirtual | Action::New)
}
