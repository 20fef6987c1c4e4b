//! How control may enter and leave a method's protected blocks and handlers (ECMA-335 I.12.4.2.8).

use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Action, HandlerKind};
use crate::types::Code;

/// Fails for an instruction that could skip a `finally`, or run a handler that nothing has called.
pub(super) fn check_exits(code: &Code, at: u32) -> Result<()> {
    let (instruction, blocks) = (&code.body.instructions[at as usize], &code.blocks);
    let (action, name) = (instruction.action(), instruction.opcode.name());
    if code.body.handlers.is_empty() || action == Action::Leave {
        return Ok(());
    }
    let protected = blocks.protected.around(at).next().map(|index| &code.body.handlers[index].protected);
    let handlers = |at| [&blocks.handlers, &blocks.filters].map(|nesting| nesting.around(at).next());
    if action == Action::Return && (protected.is_some() || handlers(at) != [None; 2]) {
        return Err(Diagnostic::error("`ret` cannot be inside a `.try` block or a handler")
            .help("`leave` to a `ret` that comes after it"));
    }
    let mut successors = instruction.targets().iter().copied().chain(action.falls_through().then_some(at + 1));
    match successors.all(|to| protected.is_none_or(|block| block.contains(&to)) && handlers(to) == handlers(at)) {
        true => Ok(()),
        false => Err(Diagnostic::error(format!(
            "control crosses the edge of a `.try` block or a handler after `{name}`"
        ))
        .help(
            "a `.try` or `catch` block ends with `leave`, a `finally` with `endfinally`, and a filter with `endfilter`",
        )),
    }
}

/// The first instruction of a handler whose filter has none.
pub(super) fn after_empty_filter(code: &Code) -> Option<u32> {
    let mut handlers = code.body.handlers.iter();
    handlers.find(|it| matches!(it.kind, HandlerKind::Filter(_)) && it.filter().is_empty()).map(|it| it.code.start)
}
