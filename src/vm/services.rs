//! Gets an op going that the inner loop could not run: fills in what it lacked, or does its work.

use super::cpu::Question;
use super::heap::{Ref, inside};
use super::{Machine, Result, Trap, activity::Activity};
use crate::bytecode::{Callee, Clause, Detail, Fault, Op, Operation, Place, Service, function_at, function_pointer};
use crate::diagnostic::Diagnostic;
use crate::types::{ClassId, MethodId};

impl Machine<'_> {
    pub(super) fn assist(&mut self) -> Result {
        use Operation::*;
        let op = self.image.code[self.state.thread.pc as usize].op;
        match op.operation {
            Service(service) => self.serve(service, &op),
            Call(callee, _) => self.link(callee, &op),
            New | Box(_) => self.make_room(op.y),
            NewArray => {
                let length = self.slot(op.b)?.into();
                super::objects::check_length(length)?;
                self.make_room((u64::from(crate::types::ARRAY_DATA) + length * op.y).next_multiple_of(8))
            }
            EndFinally => self.continue_unwinding(op.a - Clause::RETURN),
            IsInstance => self.answer(self.slot(op.b)?, Question::IsInstance(ClassId(op.x))).map(drop),
            Cast => self.require(self.slot(op.b)?, ClassId(op.x), Question::IsInstance),
            Load(Place::Boxed, _) | Address(Place::Boxed) => {
                self.require(self.slot(op.b)?, ClassId(op.x), Question::UnboxesAs)
            }
            CheckElement => {
                self.answer(self.slot(op.a)?, Question::FitsArray(self.class_of(self.slot(op.b)?)?)).map(drop)
            }
            _ => match self.detail() {
                Some(detail) => self.attend(detail, &op),
                None => self.fill_latch(op.x),
            },
        }
    }

    fn detail(&self) -> Option<Detail> {
        self.image.bytecode.detail_at(self.state.thread.pc).cloned()
    }

    fn serve(&mut self, service: Service, op: &Op) -> Result {
        match service {
            Service::Native => return self.call_native(op),
            Service::Resume => return self.resume(),
            Service::Detail => return self.attend(self.detail().ok_or(Fault::Wild)?, op),
            Service::EndFilter => return self.end_filter(self.slot(op.b)? == 1),
            Service::Invalid => return Err(Fault::Wild.into()),
            Service::Throw => return self.throw(self.slot(op.b)?, op.d == 1),
            Service::Finalizable => self.state.lifetimes.set_finalizable(self.slot(op.b)?, true),
            Service::VirtualFunction => {
                let function = self.answer(self.slot(op.b)?, Question::Function(MethodId(op.x)))?;
                self.state.heap.write(self.slot_address(op.a), 8, function)?;
            }
            Service::NewMatrix => {
                self.collect_if_due()?;
                let numbers = (0..op.d).map(|index| self.slot(op.a + index * 8).map(|it| it as i32));
                let numbers = numbers.collect::<Result<Vec<_>>>()?;
                let bounds: Vec<_> = match self.types().form(ClassId(op.x)) {
                    crate::types::Form::Array(_, rank) if u16::from(*rank) == op.d => {
                        numbers.iter().map(|&it| (0, it)).collect()
                    }
                    _ => numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
                };
                let array = self.new_matrix(ClassId(op.x), &bounds)?;
                self.set_slot(op.a, array)?;
            }
        }
        self.state.thread.pc += 1;
        Ok(())
    }

    fn attend(&mut self, detail: Detail, op: &Op) -> Result {
        let goes_on = match detail {
            Detail::Refuse(error) => return Err(error.into()),
            Detail::Trigger(trigger) => return if self.trigger(&trigger)? { self.fill_latch(op.x) } else { Ok(()) },
            Detail::Entry(trigger, recheck) => self.trigger_on_entry(&trigger, recheck)?,
            Detail::IfInlined(trigger) => !self.is_inlined_call() || self.trigger(&trigger)?,
            Detail::Prepare(_) if self.is_inlined_call() => true,
            Detail::Prepare(steps) => {
                let sets = Some(self.image.compiler.latches.all[op.x as usize].clone());
                return self.begin(Activity::Steps { steps, next: 0, sets });
            }
            Detail::Probe(probe) => self.observe(&probe).map(|()| true)?,
            Detail::Hook(hook) => self.run_hook(hook)?,
        };
        self.state.thread.pc += u32::from(goes_on);
        Ok(())
    }

    /// Compiles a call's target, and makes room for its frame.
    fn link(&mut self, callee: Callee, op: &Op) -> Result {
        let function = |machine: &Self, address| -> Result<_> {
            let pointer = machine.state.heap.read(address, 8)?;
            let method = function_at(&machine.image.compiler.types, pointer);
            Ok(if pointer == 0 { None } else { Some(method.ok_or(Fault::Wild)?) })
        };
        let method = match callee {
            Callee::Direct => MethodId(op.x),
            Callee::Virtual => self.implementation(self.class_of(self.slot(op.a)?)?, MethodId(op.x))?,
            Callee::Indirect => function(self, self.slot_address(op.b))?.ok_or(Fault::NullReference)?,
            Callee::Delegate => {
                function(self, inside(self.slot(op.a)?, self.image.delegate.method))?.unwrap_or(MethodId(op.x))
            }
        };
        let entry = self.image.entry(method)?;
        match callee {
            Callee::Direct => self.image.code[self.state.thread.pc as usize].op.y = entry.0,
            Callee::Virtual => _ = self.answer(self.slot(op.a)?, Question::Override(MethodId(op.x)))?,
            _ => {}
        }
        self.reserve_frame(u32::from(op.a) + entry.frame_size(), op.d)
    }

    fn implementation(&mut self, class: ClassId, method: MethodId) -> Result<MethodId> {
        let types = self.types();
        let Some(found) = types.implementation(class, method)? else {
            let message =
                format!("invalid program: `{}` does not implement `{}`", types.name(class), types.method_name(method));
            return Err(Diagnostic::error(message).into());
        };
        Ok(found)
    }

    /// Answers a question about an object's class, in a way that the inner loop will remember.
    pub(super) fn answer(&mut self, object: Ref, question: Question) -> Result<u64> {
        let class = self.class_of(object)?;
        if let Some(known) = self.image.memo.answers().get(class.0, question, false) {
            return Ok(known);
        }
        let answer = match question {
            Question::Override(method) => {
                let method = self.implementation(class, method)?;
                self.image.entry(method)?.for_object().0
            }
            Question::Function(method) => function_pointer(self.implementation(class, method)?),
            Question::IsInstance(wanted) => self.types().is_assignable(class, wanted)?.into(),
            Question::UnboxesAs(wanted) => self.types().unboxes_as(class, wanted)?.into(),
            Question::FitsArray(array) => {
                let element = self.types().element(array).ok_or(Fault::Wild)?;
                self.types().is_assignable(class, element)?.into()
            }
        };
        self.image.memo.insert(class, question, answer);
        Ok(answer)
    }

    fn require(&mut self, object: Ref, wanted: ClassId, test: fn(ClassId) -> Question) -> Result {
        if self.answer(object, test(wanted))? != 0 {
            return Ok(());
        }
        let (class, types) = (self.class_of(object)?, &self.image.compiler.types);
        // .NET leaves out the types that these are nested in.
        let [from, to] = [class, wanted].map(|class| {
            let name = types.reflection_name(class, crate::types::NameStyle::Text);
            let outer = name.split('[').next().and_then(|head| head.rfind('+'));
            name[outer.map_or(0, |plus| plus + 1)..].to_owned()
        });
        let message = format!("Unable to cast object of type '{from}' to type '{to}'.");
        Err(Trap::Throw("System.InvalidCastException", Some(message)))
    }
}
