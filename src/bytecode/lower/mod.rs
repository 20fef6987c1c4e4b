//! Lowers a checked method to ops in one pass.
//!
//! The pass keeps a picture of the evaluation stack. With the optimiser on, constants, variables and their
//! addresses stay in that picture until an op can use them as operands; with it off, each goes to its slot at once.

mod arithmetic;
mod calls;
mod control;
mod emit;
mod fields;
mod frame;
mod inline;
mod intrinsics;
mod memory;
mod objects;
mod probes;
mod stack;
mod steering;
mod triggers;

use std::rc::Rc;

use self::emit::Label;
use self::stack::{Entry, Value};
use super::analysis::{Analysis, variable_of};
use super::check::located;
use super::*;
use crate::diagnostic::Cause;
use crate::module::{Action, Operand, Primitive};
use crate::policy::{Plan, Trigger};
use crate::types::{Bound, Model, Repr};

pub(super) fn lower(compiler: &mut Compiler, method: MethodId, optimize: bool) -> Result<Bytecode> {
    let output = Bytecode { origins: vec![Origin { routine: 0, method, caller: None }], ..Bytecode::default() };
    let routine = Routine {
        method,
        unboxes_this: false,
        variables: 0..0,
        roots: 0..0,
        arguments_size: 0,
        stack_start: 0,
        frame_size: 0,
    };
    let mut lowering = Lowering {
        compiler,
        optimize,
        output,
        routine,
        variable_roots: Vec::new(),
        stack: Vec::new(),
        floor: 0,
        origin: 0,
        instruction: ENTERING,
        clause: None,
        labels: Vec::new(),
        last_label: 0,
        fresh: None,
        is_live: true,
        ready: IndexSet::default(),
        ready_on_entry: 0,
        inlining_budget: 0,
        later_probes: Vec::new(),
    };
    lowering.method(method)?;
    Ok(lowering.finish())
}

struct Lowering<'a> {
    compiler: &'a mut Compiler,
    optimize: bool,
    output: Bytecode,
    routine: Routine,
    variable_roots: Vec<u16>,
    /// The evaluation stacks of all open methods, with inlined methods' variables between them.
    stack: Vec<Entry>,
    /// Where the innermost method's evaluation stack starts. Entries below stay as they are while it is open.
    floor: usize,
    origin: u32,
    instruction: u32,
    clause: Option<u32>,
    /// The op that each label stands before.
    labels: Vec<u32>,
    /// The op that the latest label stands before; no rewriting reaches back past it.
    last_label: usize,
    /// The slot and size of the last op's result, while it can still be sent elsewhere.
    fresh: Option<(u32, u32)>,
    /// Whether control can reach the next op.
    is_live: bool,
    /// The classes that every path to the next op has triggered.
    ready: IndexSet<ClassId, FxBuildHasher>,
    /// How many of those the outermost method triggers on entry, and so on all paths.
    ready_on_entry: usize,
    /// How many more instructions may be inlined into the outermost method's current call.
    inlining_budget: usize,
    /// Each with the origin and instruction that it is to follow.
    later_probes: Vec<(u32, u32, Probe)>,
}

/// A method that is being lowered: the outermost, or an inlined one.
struct Activation {
    analysis: Rc<Analysis>,
    plan: Plan,
    /// The arguments, and then the locals.
    variables: Vec<(Repr, Value)>,
    /// The label of instruction 0; the others follow it.
    first_label: Label,
    /// Where an inlined method's `ret` goes.
    exit: Option<Label>,
}

impl Activation {
    fn label(&self, instruction: u32) -> Label {
        Label(self.first_label.0 + instruction as usize)
    }
}

impl Lowering<'_> {
    fn types(&mut self) -> &mut Types {
        &mut self.compiler.types
    }

    fn body(&mut self, method: &Activation) -> Result<()> {
        let (Analysis { code, checked, .. }, plan) = (&*method.analysis, &method.plan);
        self.prologue(method)?;
        let loop_heads = self.loop_heads(code);
        for at in (0..code.body.instructions.len() as u32).filter(|&at| checked.is_reached(at)) {
            if code.is_target[at as usize] {
                self.arrive(method, at)?;
            }
            self.instruction = at;
            if method.exit.is_none() {
                // A filter runs on a copy of its frame, whose handlers belong to the original.
                let is_in_filter = code.blocks.filters.around(at).next().is_some();
                self.clause = code.blocks.protected.around(at).next().filter(|_| !is_in_filter).map(|it| it as u32);
            }
            if !self.is_live {
                continue;
            }
            if loop_heads.contains(&at) {
                self.hook_loop()?;
            }
            self.probe_instruction(code, at)?;
            let carried = self.triggers_before(code, plan, at)?;
            self.hook_instruction(code.body.instructions[at as usize].action())?;
            let refusal = checked.refusals.binary_search_by_key(&at, |(at, _)| *at);
            let lowered = match refusal {
                Ok(index) => self.refuse(checked.refusals[index].1.clone()),
                Err(_) => self.instruction(method, at, carried),
            };
            match lowered.map_err(|error| located(&self.compiler.types, code, at, error)) {
                Err(error) if error.cause == Cause::Unsupported && !self.optimize => self.refuse(error)?,
                lowered => lowered?,
            }
            self.probe_after_instruction()?;
            if !self.optimize && self.is_live {
                self.settle(self.floor..self.stack.len())?;
            }
        }
        Ok(())
    }

    fn refuse(&mut self, error: crate::diagnostic::Diagnostic) -> Result<()> {
        self.is_live = false;
        self.emit_with(Op::new(Operation::Service(Service::Detail)), Detail::Refuse(error))
    }

    /// `trigger` is one that the instruction's own op is to carry.
    fn instruction(&mut self, method: &Activation, at: u32, trigger: Option<Trigger>) -> Result<()> {
        use Action::*;
        let Analysis { code, checked, .. } = &*method.analysis;
        let (instruction, bound) = (&code.body.instructions[at as usize], &code.operands[at as usize]);
        let result = checked.pushed[at as usize];
        let class = if let Bound::Class(class) = bound { *class } else { ClassId::VOID };
        let variable = || method.variables[variable_of(code, at).expect("the instruction names a variable")];
        match (instruction.action(), &instruction.operand, bound) {
            (Nop | Tail | Constrained | ReadOnly | OutOfScope, ..) => Ok(()),
            (Pop, ..) => self.discard(1),
            (Dup, ..) => self.push(self.peek(0).repr, self.peek(0).value),
            (Constant(_), &Operand::Int(value), _) => self.push(result, Value::Constant(value as u64)),
            (Constant(_), &Operand::Float(bits), _) => self.push(result, Value::Constant(bits)),
            (LoadString, Operand::String(text), _) => self.load_latch(0, Latch::Literal(text.clone())),
            (Constant(_) | LoadString | LoadNull, ..) => self.push(result, Value::Constant(0)),
            (LoadToken, ..) => self.token(bound, result),
            (SizeOf, ..) => {
                let repr = self.types().repr(class)?;
                let size = self.types().size_of(repr, Model::Real64)?;
                self.push(result, Value::Constant(size.into()))
            }

            (LoadArgument | LoadLocal, ..) => self.load_variable(variable()),
            (StoreArgument | StoreLocal, ..) => self.store_variable(variable()),
            (ArgumentAddress | LocalAddress, ..) => self.push(result, Value::Address(variable().1.slot())),

            (Binary(operator), ..) => self.binary(operator, result),
            (Compare(condition), ..) => self.compare(condition),
            (Convert(to, overflow), ..) => self.convert(to, overflow, result),
            (Negate, ..) => self.unary(Unary::Negate, result),
            (UnsignedToFloat, ..) => self.unary(Unary::UnsignedToFloat, result),
            (CheckFinite, ..) => self.unary(Unary::CheckFinite, result),
            (Not, ..) => self
                .push(result, Value::Constant(u64::MAX))
                .and_then(|()| self.binary(crate::module::Arithmetic::Xor, result)),

            (Branch, ..) => self.jump(method, instruction.targets()[0]),
            (BranchOn(truth), ..) => self.branch_on(method, truth, instruction.targets()[0]),
            (BranchIf(condition), ..) => self.branch_if(method, condition, instruction.targets()[0]),
            (Switch, ..) => self.switch(method, instruction.targets()),
            (Leave, ..) => self.leave(method, instruction.targets()[0]),
            (Return, ..) => self.ret(method),
            (action @ (Throw | Rethrow | EndFinally | EndFilter), ..) => self.end_block(code, action),

            (LoadFunction | LoadVirtualFunction, _, Bound::Call(call)) => self.function(call, instruction.action()),
            (_, _, Bound::Array(class, operation, signature)) => self.array_method(*class, *operation, signature),
            (New, _, Bound::Call(call)) => self.construct(call),
            (_, _, Bound::Call(call)) => self.linkage(method, &call.signature).and_then(|it| self.call(call, it)),
            (_, _, Bound::Signature(signature)) => {
                self.linkage(method, signature).and_then(|it| self.call_indirect(signature, it))
            }
            (action, _, Bound::Field(field)) => self.field(code, action, field, trigger),

            (action @ (LoadIndirect | StoreIndirect | CopyIndirect | Initialize), ..) => self.indirect(action, class),
            (LoadElement, ..) => self.load_element(class),
            (StoreElement, ..) => self.store_element(class),
            (ElementAddress, ..) => self.element_address(class, !code.has_prefix(at, ReadOnly)),
            (Length, ..) => self.length(),
            (NewArray, ..) => self.new_array(class),
            (Box, ..) => self.box_instruction(code, class),
            (Unbox, ..) => self.unbox(class),
            (UnboxAny, ..) => self.unbox_any(class),
            (Cast, ..) => self.cast(class),
            (IsInstance, ..) => self.is_instance(class),
            (action @ (MakeTypedRef | TypedRefValue | TypedRefType), ..) => self.typed_reference(action, class, result),
            _ => unreachable!("binding gives every call and field access its member"),
        }
    }
}
