//! What code does with an address that it has just taken.

use super::{Bound, Code, Dispatch, Types};
use crate::module::Action;

/// How many instructions may lie between an address and its use.
const LOOKAHEAD: u32 = 64;

#[derive(Clone, Copy)]
pub struct AddressUse {
    /// The instruction that takes the address off the stack.
    pub user: u32,
    pub reads: bool,
    pub writes: Writes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writes {
    Never,
    /// It is handed to a method, which may.
    Perhaps,
    Always,
}

impl AddressUse {
    /// Whether it gives the place a value, as a store or an `out` argument does.
    pub fn assigns(self) -> bool {
        self.writes == Writes::Always || self.writes == Writes::Perhaps && !self.reads
    }
}

impl Code {
    /// For the address that instruction `at` pushes. `None` if a branch comes before its use.
    pub fn address_use(&self, types: &Types, at: u32) -> Option<AddressUse> {
        let (mut above, mut is_copied) = (0, false);
        for user in at + 1..(at + LOOKAHEAD).min(self.operands.len() as u32) {
            let (instruction, (takes, leaves)) = (&self.body.instructions[user as usize], self.stack_effect(user));
            if self.is_target[user as usize]
                || !instruction.targets().is_empty()
                || !instruction.action().falls_through()
            {
                break;
            }
            let is_first_operand = takes == above + 1;
            let (reads, writes) = match (instruction.action(), &self.operands[user as usize]) {
                _ if takes <= above => {
                    above = above - takes + leaves;
                    continue;
                }
                (Action::FieldAddress, _) => continue,
                // `x.y += 1` reads through the copy, and then stores through the original.
                (Action::Dup, _) => {
                    (above, is_copied) = (1, true);
                    continue;
                }
                (Action::LoadField | Action::LoadIndirect, _) => (true, Writes::Never),
                (Action::StoreField | Action::StoreIndirect | Action::Initialize, _) if is_first_operand => {
                    (false, Writes::Always)
                }
                (Action::Call | Action::CallVirtual, Bound::Call(call))
                    if is_first_operand && types.method(call.method).has_this() =>
                {
                    let callee = types.method(call.method);
                    match callee.name() {
                        ".ctor" => (false, Writes::Always),
                        _ if call.dispatch != Dispatch::Direct || callee.owner.primitive().is_some() => {
                            (true, Writes::Never)
                        }
                        _ => (true, Writes::Perhaps),
                    }
                }
                _ => (false, Writes::Perhaps),
            };
            return Some(AddressUse { user, reads: reads || is_copied, writes });
        }
        None
    }
}
