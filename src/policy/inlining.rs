//! `inline_below`: a call that Mono's JIT inlines is not prepared, and does not trigger its owner.
//!
//! This models another runtime's decisions. It has nothing to do with cilvm's own optimiser.

use super::plan::names_open_owner;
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
    /// Owners of `aggressiveinlining` methods, which the visit triggers if it gets past so many of `done`.
    started: Vec<(ClassId, usize)>,
    /// The bodies of those methods, whose own calls are decided one by one.
    aggressive: Vec<(MethodId, usize)>,
    path: Vec<MethodId>,
}

impl Rules {
    pub(super) fn plan_inlining(&self, types: &mut Types, code: &Code, at: u32, steps: &mut Vec<Step>) -> Result<()> {
        if self.policy.inline_below == 0 || types.is_library_method(code.method) {
            return Ok(());
        }
        let mut visited = vec![code.method];
        let mut sites = vec![((code.method, at), Vec::new())];
        while let Some((site @ (caller, at), done)) = sites.pop() {
            let Some(caller) = types.code(caller)? else { continue };
            let mut conditions = Conditions { done, path: vec![code.method], ..Conditions::default() };
            let is_inlined = self.inlines(types, &caller, at, &mut conditions)?;
            let Conditions { done, started, aggressive, .. } = conditions;
            for &(class, passed) in &started {
                steps.extend((passed > 0).then(|| Step::Only(done[..passed].to_vec())));
                steps.push(Step::Attempt(Trigger { class, rule: Rule::Inlining, cause: Some(site) }));
            }
            if !is_inlined {
                continue;
            }
            let not_failed = started.iter().map(|&(class, _)| class).collect();
            steps.push(Step::Inline { site, done: done.clone(), not_failed });
            for (method, passed) in aggressive.into_iter().rev() {
                if let Some(body) = types.code(method)?.filter(|_| !visited.contains(&method)) {
                    visited.push(method);
                    let first = sites.len();
                    let calls = body.reachable().filter(|(_, it, _)| is_call(it));
                    sites.extend(calls.map(|(at, ..)| ((method, at), done[..passed].to_vec())));
                    sites[first..].reverse();
                }
            }
        }
        Ok(())
    }

    fn inlines(&self, types: &mut Types, caller: &Code, at: u32, conditions: &mut Conditions) -> Result<bool> {
        let Bound::Call(call) = &caller.operands[at as usize] else { return Ok(false) };
        let method = types.method(call.method).clone();
        if types.is_library_method(call.method) {
            return Ok(method.owner == ClassId::OBJECT && method.name() == ".ctor");
        }
        let flags = method.flags;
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
        // Shared code cannot tell which instantiation's initializer to ask about.
        if owner.is_some()
            && names_open_owner(&caller.body.instructions[at as usize])
            && self.is_shared(types, conditions.path[0])?
            && self.is_shared(types, caller.method)?
        {
            return Ok(false);
        }
        if flags.aggressive_inlining {
            conditions.started.extend(owner.map(|class| (class, conditions.done.len())));
        } else {
            conditions.done.extend(owner);
        }
        conditions.path.push(call.method);
        // An aggressive callee may keep its calls, but not those of constructors.
        let must_inline = |it: &Instruction| is_call(it) && (!flags.aggressive_inlining || it.action() == Action::New);
        for (at, ..) in code.reachable().filter(|(_, instruction, _)| must_inline(instruction)) {
            if !self.inlines(types, &code, at, conditions)? {
                return Ok(false);
            }
        }
        conditions.path.pop();
        conditions.aggressive.extend(flags.aggressive_inlining.then_some((call.method, conditions.done.len())));
        Ok(true)
    }
}

fn is_call(instruction: &Instruction) -> bool {
    matches!(instruction.action(), Action::Call | Action::CallVirtual | Action::New)
}
