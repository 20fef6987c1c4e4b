//! Finds the code that only builds an exception and throws it.
//!
//! Calls there are not followed. Through messages and resources they lead almost everywhere, and only on failure.

use std::rc::Rc;

use super::Survey;
use crate::module::{Action, Body};
use crate::types::{Bound, Code};

impl Survey<'_> {
    pub(super) fn doomed_instructions(&mut self, code: &Code) -> Rc<[bool]> {
        if let Some(known) = self.doomed.get(&code.method) {
            return known.clone();
        }
        let mut is_doomed = vec![false; code.operands.len()];
        for (at, instruction) in code.body.instructions.iter().enumerate().rev() {
            let next = instruction.action().falls_through().then_some(at as u32 + 1);
            let mut successors = instruction.targets().iter().copied().chain(next).peekable();
            is_doomed[at] = match (instruction.action(), &code.operands[at]) {
                (Action::Throw | Action::Rethrow, _) => true,
                (Action::Call, Bound::Call(call)) if self.callee(call.method).never_returns => true,
                _ => successors.peek().is_some() && successors.all(|it| is_doomed.get(it as usize) == Some(&true)),
            };
        }
        // What an initializer does before it fails is its ordinary work.
        if is_doomed.first() == Some(&true) && self.subject.types.method(code.method).is_initializer {
            is_doomed.fill(false);
        }
        self.doomed.entry(code.method).or_insert(is_doomed.into()).clone()
    }
}

pub fn only_throws(body: &Body) -> bool {
    let mut actions = body.instructions.iter().map(|instruction| instruction.action());
    actions.next_back() == Some(Action::Throw) && actions.all(|action| action != Action::Return)
}
