//! `hoist_stores`: CoreCLR's JIT triggers a `beforefieldinit` type before it computes the value to store.

use std::ops::RangeInclusive;

use crate::diagnostic::Result;
use crate::module::Action;
use crate::types::{Bound, ClassId, Code, Model, Repr, Types};

/// The sizes of the structs that x64 Linux returns in two registers.
const IN_TWO_REGISTERS: RangeInclusive<u32> = 9..=16;

/// The instruction before which the `stsfld` at `store` triggers its type.
pub(super) fn start(types: &mut Types, code: &Code, store: u32) -> Result<u32> {
    // The values that the instructions after `point` take from before it, or the nearest call's, if it has been passed.
    let mut needed = 1;
    let mut point = store;
    while needed > 0 && point > 0 && !code.is_target[point as usize] && !is_barrier(types, code, point - 1)? {
        point -= 1;
        let (takes, leaves) = code.stack_effect(point);
        needed = if stays_a_call(types, code, point) { takes } else { needed - leaves + takes };
    }
    Ok(point)
}

/// The JIT reads a string's length and characters without one.
fn stays_a_call(types: &Types, code: &Code, at: u32) -> bool {
    let is_expanded = matches!(&code.operands[at as usize], Bound::Call(call) if {
        let callee = types.method(call.method);
        callee.owner == ClassId::STRING && matches!(callee.name(), "get_Length" | "get_Chars")
    });
    matches!(code.body.instructions[at as usize].action(), Action::Call | Action::CallVirtual) && !is_expanded
}

/// Whether the JIT ends a statement with this instruction, because it has no result or that goes into a temporary.
fn is_barrier(types: &mut Types, code: &Code, at: u32) -> Result<bool> {
    let (instruction, next) = (&code.body.instructions[at as usize], code.body.instructions[at as usize + 1].action());
    let is_debug_build = types.assembly(types.method(code.method).scope.assembly).module.debug_build;
    Ok(match (instruction.action(), &code.operands[at as usize]) {
        _ if code.stack_effect(at).1 == 0 => !instruction.opcode.is_prefix(),
        (Action::New | Action::Dup, _) => true,
        (Action::Box, _) => next != Action::UnboxAny,
        (Action::Call | Action::CallVirtual | Action::NewArray, _) if is_debug_build => true,
        (Action::Call | Action::CallVirtual, Bound::Call(call)) => match types.repr(call.signature.result)? {
            result @ Repr::Struct(_) => {
                next != Action::StoreStatic || IN_TWO_REGISTERS.contains(&types.size_of(result, Model::Real64)?)
            }
            _ => false,
        },
        (Action::LoadStatic, Bound::Field(field)) => {
            next == Action::LoadField && matches!(types.repr(field.class)?, Repr::Struct(_))
        }
        _ => false,
    })
}
