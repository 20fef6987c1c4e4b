//! The type check: finds the evaluation stack before every reachable instruction.
//!
//! It is as lenient as real runtimes, which tell numbers, references, pointers and structs apart and no more.
//! What slips past it meets the machine's checked memory.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::blocks;
use super::effects::Effects;
use crate::diagnostic::{Cause, Diagnostic, Result};
use crate::module::{Action, HandlerKind};
use crate::types::{Code, Repr, Types};

pub struct Checked {
    /// Stacks share their lower parts: each node is a stack's top and the stack below it.
    nodes: IndexSet<(Repr, Stack), FxBuildHasher>,
    before: Vec<Option<Stack>>,
    /// What each instruction pushes.
    pub pushed: Vec<Repr>,
    /// The instructions that cilvm cannot run, in order. A run stops only if it gets to one.
    pub refusals: Vec<(u32, Diagnostic)>,
}

/// 0 is the empty stack; any other is a place in [`Checked::nodes`], counted from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Stack(u32);

impl Checked {
    /// The stack before an instruction, bottom first, or `None` if no run gets there.
    pub fn stack_before(&self, at: u32) -> Option<Vec<Repr>> {
        self.before.get(at as usize).copied().flatten().map(|stack| self.split(stack, usize::MAX).1)
    }

    pub fn is_reached(&self, at: u32) -> bool {
        self.before[at as usize].is_some()
    }

    /// Takes up to `count` values off a stack.
    fn split(&self, mut stack: Stack, count: usize) -> (Stack, Vec<Repr>) {
        let mut taken = Vec::new();
        while taken.len() < count && stack != Stack::default() {
            let (top, below) = self.nodes[stack.0 as usize - 1];
            taken.push(top);
            stack = below;
        }
        taken.reverse();
        (stack, taken)
    }

    fn push(&mut self, stack: Stack, top: Repr) -> Stack {
        Stack(self.nodes.insert_full((top, stack)).0 as u32 + 1)
    }
}

/// Type-checks a method. Instructions that are merely unsupported are listed in the result, and are no error.
pub fn check(types: &mut Types, code: &Code) -> Result<Checked> {
    if let Some(at) = blocks::after_empty_filter(code) {
        return Err(located(
            types,
            code,
            at,
            Diagnostic::error("this handler's filter is empty").help("end it with `endfilter`"),
        ));
    }
    let count = code.body.instructions.len();
    let checked = Checked {
        nodes: IndexSet::default(),
        before: vec![None; count],
        pushed: vec![Repr::Void; count],
        refusals: Vec::new(),
    };
    let mut checker = Checker { types, code, checked, pending: Vec::new() };
    checker.flow(Stack::default(), 0, 0)?;
    for handler in &code.body.handlers {
        let exception = checker.checked.push(Stack::default(), Repr::Reference);
        let start = handler.code.start;
        match handler.kind {
            HandlerKind::Catch(_) => checker.flow(exception, start, start)?,
            HandlerKind::Finally | HandlerKind::Fault => checker.flow(Stack::default(), start, start)?,
            HandlerKind::Filter(filter) => {
                [filter, start].into_iter().try_for_each(|to| checker.flow(exception, to, to))?
            }
        }
    }
    checker.pending.reverse();
    while let Some(at) = checker.pending.pop() {
        checker.visit(at)?;
    }
    checker.checked.refusals.sort_by_key(|(at, _)| *at);
    checker.checked.refusals.dedup_by_key(|(at, _)| *at);
    Ok(checker.checked)
}

/// Adds to an error the instruction that caused it.
pub fn located(types: &Types, code: &Code, at: u32, error: Diagnostic) -> Diagnostic {
    let method = types.method(code.method);
    let span = code.body.instructions.get(at as usize).map_or(method.definition().span, |instruction| instruction.span);
    let place = format!("in {}", types.method_name(code.method));
    let error = error.label(&types.assembly(method.scope.assembly).module.source, span, &place);
    match code.body.line_of(at) {
        Some(position) => error.note(format!("{place} ({position})")),
        None if span == crate::diagnostic::Span::NONE => error.note(place),
        None => error,
    }
}

struct Checker<'a> {
    types: &'a mut Types,
    code: &'a Code,
    checked: Checked,
    pending: Vec<u32>,
}

impl Checker<'_> {
    fn visit(&mut self, at: u32) -> Result<()> {
        let instruction = &self.code.body.instructions[at as usize];
        let after = match self.stack_after(at).map_err(|error| located(self.types, self.code, at, error)) {
            Ok(after) => after,
            Err(error) if error.cause == Cause::Invalid => return Err(error),
            Err(unsupported) => {
                self.checked.refusals.push((at, unsupported));
                return Ok(());
            }
        };
        for &target in instruction.targets() {
            self.flow(after, at, target)?;
        }
        if instruction.action().falls_through() {
            self.flow(after, at, at + 1)?;
        }
        blocks::check_exits(self.code, at).map_err(|error| located(self.types, self.code, at, error))
    }

    fn stack_after(&mut self, at: u32) -> Result<Stack> {
        let instruction = &self.code.body.instructions[at as usize];
        if let crate::types::Bound::Failed(error) = &self.code.operands[at as usize] {
            return Err(error.clone());
        }
        let (name, (takes, leaves)) = (instruction.opcode.name(), self.code.stack_effect(at));
        let before = self.checked.before[at as usize].expect("only reached instructions are pending");
        let (mut stack, inputs) = self.checked.split(before, takes);
        if inputs.len() < takes {
            let values = if takes == 1 { "1 value".to_owned() } else { format!("{takes} values") };
            let holds = if inputs.is_empty() { "is empty".to_owned() } else { format!("holds {}", inputs.len()) };
            return Err(Diagnostic::error(format!("stack underflow: `{name}` needs {values}, but the stack {holds}"))
                .help("push its operands first, the last one on top"));
        }
        let pushed = Effects { types: self.types, code: self.code, at, inputs: &inputs }.result()?.widened();
        self.checked.pushed[at as usize] = pushed;
        for _ in 0..leaves {
            stack = self.checked.push(stack, pushed);
        }
        match instruction.action() {
            Action::Leave => Ok(Stack::default()),
            Action::Return if stack != Stack::default() => {
                Err(Diagnostic::error(format!("`ret` leaves {} on the stack", self.describe(stack)))
                    .help("`pop` what is not returned"))
            }
            _ => Ok(stack),
        }
    }

    fn flow(&mut self, stack: Stack, from: u32, to: u32) -> Result<()> {
        let merged = match self.checked.before.get(to as usize) {
            None => {
                let error = Diagnostic::error("the method runs past its last instruction").help("end it with `ret`");
                return Err(located(self.types, self.code, from, error));
            }
            Some(None) => stack,
            Some(&Some(known)) => match self.merge(known, stack) {
                Some(merged) if merged == known => return Ok(()),
                Some(merged) => merged,
                None => {
                    let (known, new) = (self.describe(known), self.describe(stack));
                    let message = format!("one path arrives here with {known} on the stack, and another with {new}");
                    return Err(located(self.types, self.code, to, Diagnostic::error(message)));
                }
            },
        };
        self.checked.before[to as usize] = Some(merged);
        self.pending.push(to);
        Ok(())
    }

    fn merge(&mut self, a: Stack, b: Stack) -> Option<Stack> {
        if a == b {
            return Some(a);
        }
        let [a, b] = [a, b].map(|stack| self.checked.split(stack, usize::MAX).1);
        let mut pairs = (a.len() == b.len()).then(|| a.iter().zip(&b))?;
        pairs.try_fold(Stack::default(), |stack, (&a, &b)| Some(self.checked.push(stack, common(a, b)?)))
    }

    fn describe(&self, stack: Stack) -> String {
        match &self.checked.split(stack, usize::MAX).1[..] {
            [] => "nothing".to_owned(),
            [only] => describe(self.types, *only),
            values if values.len() > 4 => format!("{} values", values.len()),
            values => values.iter().map(|&value| describe(self.types, value)).collect::<Vec<_>>().join(" and "),
        }
    }
}

/// What two values become when they meet, in an operation or where paths join.
pub fn common(a: Repr, b: Repr) -> Option<Repr> {
    use Repr::*;
    let (a, b) = (a.widened(), b.widened());
    let wider = |a, b| match (a, b) {
        (Unknown, _) | (I64, I32 | Native) | (Native, I32) | (F64, F32) | (Pointer, I32 | I64 | Native | Reference) => {
            true
        }
        _ => a == b,
    };
    if wider(a, b) { Some(a) } else { wider(b, a).then_some(b) }
}

pub fn describe(types: &Types, repr: Repr) -> String {
    match repr.widened() {
        Repr::Struct(class) => return format!("a `{}`", types.name(class)),
        Repr::Void => "nothing",
        Repr::I64 => "an int64",
        Repr::Native => "a native int",
        Repr::F32 => "a float32",
        Repr::F64 => "a float64",
        Repr::Reference => "an object reference",
        Repr::Pointer => "a managed pointer",
        Repr::Unknown => "a value of a type parameter",
        _ => "an int32",
    }
    .to_owned()
}
