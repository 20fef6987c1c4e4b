//! What each instruction does to a frame.

use super::Survey;
use super::frame::Frame;
use super::value::{Fact, Function, Thing, Value};
use crate::check::graph::{Part, Purpose};
use crate::module::{Action, Condition, Instruction, Operand};
use crate::types::{ArrayMethod, Bound, Field};

impl Survey<'_> {
    pub(super) fn execute(&mut self, frame: &mut Frame) {
        use Action::*;
        let code = frame.code.clone();
        let (instruction, bound) = (&code.body.instructions[frame.at as usize], &code.operands[frame.at as usize]);
        let action = instruction.action();
        let pushed = match (action, bound) {
            (Branch | Leave | BranchOn(_) | BranchIf(_) | Switch, _) => return branch(frame, instruction),
            (Constant(_) | LoadNull, _) => match instruction.operand {
                Operand::Int(integer) => Some(Value::certainly(Fact::Integer(integer))),
                Operand::None | Operand::Float(0) => Some(Value::certainly(Fact::Integer(0))),
                _ => Some(Value::default()),
            },
            (LoadString, _) => Some(Value::certainly(Fact::NotNull)),
            (LoadToken, &Bound::Class(class)) => Some(Thing::Type(self.subject.open(class)).into()),
            (Dup, _) => Some(frame.stack.last().cloned().unwrap_or_default()),
            (Cast, _) => Some(frame.pop()),
            (Convert(..), _) => Some(Some(frame.pop()).filter(Value::is_default).unwrap_or_default()),
            (Box | Unbox | UnboxAny | IsInstance, _) => Some(frame.pop().uncertain()),
            (Compare(condition), _) => {
                let holds = compare(condition, frame);
                Some(holds.map(|holds| Value::certainly(Fact::Integer(holds.into()))).unwrap_or_default())
            }
            (LoadArgument | LoadLocal | StoreArgument | StoreLocal | ArgumentAddress | LocalAddress, _) => {
                self.use_variable(frame, instruction)
            }
            (Return, _) => {
                let returned = frame.pop();
                frame.result = Some(frame.result.take().map(|other| other.or(&returned)).unwrap_or(returned));
                None
            }
            (LoadFunction | LoadVirtualFunction, Bound::Call(call)) => {
                let receiver = if action == LoadFunction { Value::default() } else { frame.pop() };
                let overriding = receiver.objects().find_map(|object| self.override_in(object, call.method));
                Some(Thing::Delegate(Function { method: overriding.unwrap_or(call.method), target: None }).into())
            }
            (NewArray, _) | (_, Bound::Array(_, ArrayMethod::New, _)) => {
                frame.take(code.stack_effect(frame.at).0);
                Some(self.allocate(None))
            }
            (LoadElement | StoreElement | ElementAddress, _) | (_, Bound::Array(..)) => {
                let (takes, leaves) = code.stack_effect(frame.at);
                let inputs = frame.take(takes.max(1));
                let address = self.address(&inputs[0], Part::Elements);
                match (action, bound) {
                    (ElementAddress, _) | (_, Bound::Array(_, ArrayMethod::Address, _)) => Some(address),
                    _ => self.access(frame, &address, inputs.last().filter(|_| leaves == 0)),
                }
            }
            (Call | CallVirtual | CallIndirect | New, _) => self.call_instruction(frame, instruction, bound),
            (LoadStatic | StoreStatic | StaticAddress | LoadField | StoreField | FieldAddress, Bound::Field(field)) => {
                self.use_field(frame, action, field)
            }
            (LoadIndirect | StoreIndirect | Initialize, _) => {
                let stored = match action {
                    LoadIndirect => None,
                    StoreIndirect => Some(frame.pop()),
                    _ => Some(Value::certainly(Fact::Integer(0))),
                };
                let address = frame.pop();
                self.access(frame, &address, stored.as_ref())
            }
            _ => {
                let (takes, leaves) = code.stack_effect(frame.at);
                frame.stack.truncate(frame.stack.len().saturating_sub(takes));
                (leaves > 0).then(Value::default)
            }
        };
        frame.stack.extend(pushed);
        // A debug build passes conditions through locals, so a store to one ends no statement.
        if frame.stack.is_empty() && !matches!(action, StoreLocal | Nop) {
            frame.end_statement(false);
        }
        if action.falls_through() {
            frame.fall_through();
        }
    }

    fn use_variable(&mut self, frame: &mut Frame, instruction: &Instruction) -> Option<Value> {
        let stored = matches!(instruction.action(), Action::StoreArgument | Action::StoreLocal).then(|| frame.pop());
        let Some(index) = frame.variable(instruction) else { return stored.is_none().then(Value::default) };
        let variable = &mut frame.variables[index];
        if matches!(instruction.action(), Action::ArgumentAddress | Action::LocalAddress) {
            let local = index.checked_sub(frame.code.signature.parameters.len()).map(|at| frame.code.locals[at]);
            let value = variable.get();
            return Some(variable.address.get_or_insert_with(|| self.move_to_heap(value, local)).clone());
        }
        match (variable.address.clone(), stored) {
            (Some(address), None) => Some(self.peek(&address)),
            (Some(address), Some(stored)) => {
                self.overwrite(&address, stored);
                None
            }
            (None, None) => Some(variable.get()),
            (None, Some(stored)) => {
                variable.set(stored);
                None
            }
        }
    }

    fn use_field(&mut self, frame: &mut Frame, action: Action, field: &Field) -> Option<Value> {
        use Action::*;
        let stored = matches!(action, StoreStatic | StoreField).then(|| frame.pop());
        let holder =
            if matches!(action, LoadField | StoreField | FieldAddress) { frame.pop() } else { Value::default() };
        let address = self.field_address(frame, &holder, field);
        if matches!(action, StaticAddress | FieldAddress) {
            Some(address)
        } else {
            self.access(frame, &address, stored.as_ref())
        }
    }

    /// Stores a value at an address, or else loads one.
    pub(super) fn access(&mut self, frame: &mut Frame, address: &Value, stored: Option<&Value>) -> Option<Value> {
        match stored {
            Some(value) => self.store(frame, address, value, None),
            None => return Some(self.load(frame, address, purpose(frame))),
        }
        None
    }
}

/// What the instructions after this one do with its result.
fn purpose(frame: &Frame) -> Purpose {
    use Action::*;
    let mut following = frame.code.body.instructions[frame.at as usize + 1..].iter().map(Instruction::action);
    match (following.next(), following.next()) {
        (Some(BranchOn(_) | Compare(_) | BranchIf(_)), _) | (Some(LoadNull), Some(Compare(_) | BranchIf(_))) => {
            Purpose::Identity
        }
        _ => Purpose::Use,
    }
}

fn branch(frame: &mut Frame, instruction: &Instruction) {
    let mut targets = instruction.targets();
    let is_taken = match instruction.action() {
        Action::BranchOn(wanted) => frame.pop().fact.map(|fact| (fact != Fact::Integer(0)) == wanted),
        Action::BranchIf(condition) => compare(condition, frame),
        Action::Switch => match frame.pop().fact {
            Some(Fact::Integer(index)) => {
                targets = targets.get(index as usize).map(std::slice::from_ref).unwrap_or_default();
                Some(!targets.is_empty())
            }
            _ => None,
        },
        _ => Some(true),
    };
    if instruction.action().falls_through() {
        frame.end_statement(true);
    }
    if is_taken != Some(false) {
        targets.iter().for_each(|&target| frame.jump(target));
    }
    if is_taken != Some(true) {
        frame.fall_through();
    }
}

/// Takes two values, and compares them if both are known.
fn compare(condition: Condition, frame: &mut Frame) -> Option<bool> {
    use Condition::*;
    let (b, a) = (frame.pop().fact, frame.pop().fact);
    let (a, b) = match (a?, b?) {
        (Fact::Integer(a), Fact::Integer(b)) => (a, b),
        (Fact::NotNull, Fact::Integer(0)) => (1, 0),
        _ => return None,
    };
    let order = if matches!(condition, LtUn | LeUn | GtUn | GeUn) { (a as u64).cmp(&(b as u64)) } else { a.cmp(&b) };
    Some(match condition {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Lt | LtUn => order.is_lt(),
        Le | LeUn => order.is_le(),
        Gt | GtUn => order.is_gt(),
        Ge | GeUn => order.is_ge(),
    })
}
