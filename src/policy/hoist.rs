//! `hoist_stores`: CoreCLR's JIT triggers a `beforefieldinit` type before it computes the value to store.

use crate::module::Action;
use crate::types::{Code, Types};

/// The instruction before which the `stsfld` at `store` triggers its type.
pub(super) fn start(types: &Types, code: &Code, store: u32) -> u32 {
    let is_debug_build = types.assembly(types.method(code.method).scope.assembly).module.debug_build;
    // The values that the instructions after `point` take from before it, or the nearest call's, if it has been passed.
    let mut needed = 1;
    let mut point = store;
    while needed > 0 && point > 0 && !code.is_target[point as usize] {
        let (action, (takes, leaves)) =
            (code.body.instructions[point as usize - 1].action(), code.stack_effect(point - 1));
        let is_call = matches!(action, Action::Call | Action::CallVirtual);
        let is_prefix = code.body.instructions[point as usize - 1].opcode.is_prefix();
        let spills = matches!(action, Action::New | Action::Box | Action::Dup) || is_call && is_debug_build;
        if spills || leaves == 0 && !is_prefix {
            break;
        }
        needed = if is_call { takes } else { needed - leaves + takes };
        point -= 1;
    }
    point
}
