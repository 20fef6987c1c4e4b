//! One pass over a method: which instruction comes next, and what is on the stack and in the variables.
//!
//! Of the instructions that have been reached, the first in the text goes next. That puts a loop's test before its
//! body, both arms of an `if` before what follows, and a `finally` between its `try` and what follows.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::value::Value;
use crate::check::graph::{Change, FieldId, Lock, NodeId, State};
use crate::module::{Action, HandlerKind, Instruction, Operand};
use crate::types::Code;

/// How many other ways are looked at, to find one that does not throw.
const MAX_LOOKAHEAD: usize = 8;
/// How many values a jump takes along. Those below them become unknown.
const MAX_CARRIED: usize = 32;
/// How far ahead the end of a loop is looked for, in instructions.
const MAX_LOOP: usize = 1000;

pub struct Frame {
    pub code: Rc<Code>,
    pub at: u32,
    pub stack: Vec<Value>,
    pub result: Option<Value>,
    /// The method's node, and then each section of it that is open, with the lock that it holds.
    pub sections: Vec<(NodeId, Option<Lock>)>,
    /// Whether an `async` method is past its first `await`.
    pub is_suspended: bool,
    /// Whether it releases a semaphore or mutex, which makes waiting for one the taking of a lock.
    pub releases: bool,
    /// The arguments, and then the locals.
    pub variables: Vec<Variable>,
    /// For each instruction, whether it only leads to a `throw`.
    pub is_doomed: Rc<[bool]>,
    /// The instruction that this one falls into.
    next: Option<u32>,
    waiting: BTreeMap<u32, Vec<Value>>,
    is_visited: Vec<bool>,
    /// Where each protected range starts, with the entries of its handlers.
    handlers: FxHashMap<u32, Vec<u32>>,
    reads: FxHashMap<State, Reading>,
    /// What the current statement has read.
    recent: Vec<State>,
    last_tested: Option<FieldId>,
}

#[derive(Clone, Default)]
pub struct Variable {
    pub value: Option<Value>,
    /// Its place in the heap, once its address has been taken.
    pub address: Option<Value>,
    /// How many ways it has of getting a value. With more than one, nothing about it is certain.
    sources: u32,
    is_read: bool,
}

#[derive(Default)]
struct Reading {
    is_recent: bool,
    is_tested: bool,
}

impl Frame {
    pub fn new(node: NodeId, code: Rc<Code>, is_doomed: Rc<[bool]>, arguments: &[Value]) -> Self {
        let mut handlers = FxHashMap::<_, Vec<_>>::default();
        for handler in &code.body.handlers {
            let filter = if let HandlerKind::Filter(start) = handler.kind { Some(start) } else { None };
            handlers.entry(handler.protected.start).or_default().extend(filter.into_iter().chain([handler.code.start]));
        }
        let argument = |index| Variable { value: arguments.get(index).cloned(), sources: 1, ..Variable::default() };
        let locals = code.locals.iter().map(|_| Variable::default());
        let mut frame = Self {
            at: 0,
            stack: Vec::new(),
            result: None,
            sections: vec![(node, None)],
            is_suspended: false,
            releases: code.body.instructions.iter().any(is_release),
            variables: (0..code.signature.parameters.len()).map(argument).chain(locals).collect(),
            is_doomed,
            next: Some(0),
            waiting: BTreeMap::new(),
            is_visited: vec![false; code.body.instructions.len()],
            handlers,
            reads: FxHashMap::default(),
            recent: Vec::new(),
            last_tested: None,
            code: code.clone(),
        };
        for instruction in &code.body.instructions {
            let sources = match instruction.action() {
                Action::StoreArgument | Action::StoreLocal => 1,
                Action::ArgumentAddress | Action::LocalAddress => 2,
                _ => continue,
            };
            if let Some(index) = frame.variable(instruction) {
                frame.variables[index].sources += sources;
            }
        }
        frame
    }

    /// Where steps go.
    pub fn node(&self) -> NodeId {
        self.sections[self.sections.len() - 1].0
    }

    /// The place in [`Frame::variables`] that an instruction names.
    pub fn variable(&self, instruction: &Instruction) -> Option<usize> {
        let Operand::Variable(index) = instruction.operand else { return None };
        let is_local = matches!(instruction.action(), Action::LoadLocal | Action::StoreLocal | Action::LocalAddress);
        let index = usize::from(index) + if is_local { self.code.signature.parameters.len() } else { 0 };
        (index < self.variables.len()).then_some(index)
    }

    /// Moves to the next instruction, if one is left.
    pub fn advance(&mut self) -> bool {
        let mut next = self.next.take().filter(|&next| self.is_new(next));
        if let Some((&first, _)) = self.waiting.first_key_value()
            && next.is_none_or(|next| first <= next)
        {
            next.inspect(|&next| self.jump(next));
            (next, self.stack) = (Some(first), self.waiting.remove(&first).unwrap_or_default());
        }
        let Some(next) = next else { return false };
        (self.at, self.is_visited[next as usize]) = (next, true);
        for entry in self.handlers.remove(&next).into_iter().flatten() {
            self.jump(entry);
        }
        true
    }

    fn is_new(&self, at: u32) -> bool {
        self.is_visited.get(at as usize) == Some(&false)
    }

    pub fn fall_through(&mut self) {
        self.next = Some(self.at + 1);
    }

    pub fn jump(&mut self, target: u32) {
        if self.is_new(target) {
            let stack = &self.stack[self.stack.len().saturating_sub(MAX_CARRIED)..];
            let join = |known: &mut Vec<Value>| known.iter_mut().zip(stack).for_each(|(a, b)| *a = a.or(b));
            self.waiting.entry(target).and_modify(join).or_insert_with(|| stack.to_vec());
        }
    }

    /// The top of the stack, deepest first. Invalid code gets unknown values for those that it lacks.
    pub fn take(&mut self, count: usize) -> Vec<Value> {
        let mut taken = self.stack.split_off(self.stack.len().saturating_sub(count));
        taken.resize(count, Value::default());
        taken
    }

    pub fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    pub fn note_read(&mut self, state: State) {
        self.reads.entry(state).or_default().is_recent = true;
        self.recent.push(state);
    }

    pub fn end_statement(&mut self, is_test: bool) {
        self.last_tested = self.recent.last().filter(|_| is_test).map(|state| state.root).or(self.last_tested);
        for state in self.recent.drain(..) {
            let reading = self.reads.entry(state).or_default();
            *reading = Reading { is_recent: false, is_tested: reading.is_tested || is_test };
        }
    }

    /// Whether some path through the method misses this instruction.
    pub fn is_conditional(&self) -> bool {
        self.result.is_some() || self.waiting.keys().take(MAX_LOOKAHEAD).any(|&other| !self.is_doomed[other as usize])
    }

    /// The static that decided whether this instruction runs.
    pub fn guard(&self) -> Option<FieldId> {
        self.last_tested.filter(|_| self.is_conditional())
    }

    /// Whether a later branch goes back to the running instruction, or before it.
    pub fn is_in_loop(&self) -> bool {
        let mut later = self.code.body.instructions[self.at as usize..].iter().take(MAX_LOOP);
        later.any(|instruction| instruction.targets().iter().any(|&target| target <= self.at))
    }

    /// What it would mean to write `value` to `state` now, given how this method has read it.
    pub fn change(&self, state: State, value: &Value) -> Change {
        match self.reads.get(&state) {
            Some(reading) if reading.is_recent => Change::Update,
            Some(reading) if reading.is_tested && self.is_conditional() => Change::Fill,
            // As in `next = head; head = this`. Without arguments it is a list of assignments, like an initializer.
            Some(_) if !self.code.signature.parameters.is_empty() => Change::Update,
            _ if value.is_default() => Change::Clear,
            _ => Change::Assign,
        }
    }
}

fn is_release(instruction: &Instruction) -> bool {
    matches!(&instruction.operand, Operand::Method(method) if matches!(&*method.name, "Release" | "ReleaseMutex"))
}

impl Variable {
    pub fn get(&mut self) -> Value {
        self.is_read = true;
        let value = self.value.clone().unwrap_or_default();
        if self.sources == 1 { value } else { value.uncertain() }
    }

    /// Two stores with no read between them are alternatives. After a read, the compiler is reusing the variable.
    pub fn set(&mut self, value: Value) {
        let alternative = self.value.take().filter(|_| !std::mem::take(&mut self.is_read));
        self.value = Some(alternative.map(|it| it.or(&value)).unwrap_or(value));
    }
}
