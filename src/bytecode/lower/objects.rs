//! Making objects, boxing, casts and typed references.

use super::memory::Target;
use super::*;
use crate::module::TypeSig;
use crate::types::{Call, Code, Dispatch, Form, OBJECT_DATA};

impl Lowering<'_> {
    /// The new value goes above the arguments, and the constructor gets stand-ins for it and for them.
    pub(super) fn construct(&mut self, call: &Call) -> Result<()> {
        let constructor = self.types().method(call.method).clone();
        if !constructor.has_this() {
            return self.call(call, Linkage::Push);
        }
        let (class, count) = (constructor.owner, call.signature.parameters.len() - 1);
        let repr = self.types().repr(class)?;
        self.before_unknown_writes(0)?;
        if self.types().hierarchy(class)?.is_value_type {
            self.push(repr, Value::Constant(0))?;
            let slot = self.slot(0)?;
            self.push(Repr::Pointer, Value::Address(slot.into()))?;
        } else {
            self.allocate(class)?;
            self.push(repr, self.peek(0).value)?;
        }
        for _ in 0..count {
            let argument = self.peek(count + 1);
            self.push(argument.repr, argument.value)?;
        }
        self.call(call, Linkage::Push)?;
        self.fresh = None;
        if !self.is_live {
            return Ok(());
        }
        let Value::Slot { at, .. } = self.peek(0).value else { unreachable!("the new value has a slot") };
        match repr == repr.widened() {
            true => self.replace(count + 1, repr, Value::at(at)),
            false => self.load(count + 1, repr, Target::new(Place::Frame, at as u16, 0)),
        }
    }

    fn allocate(&mut self, class: ClassId) -> Result<()> {
        let y = self.object_size(class)?;
        self.produce(0, Repr::Reference, Op { x: class.0, y, ..Op::new(Operation::New) })?;
        if self.types().finalizer(class)?.is_some() {
            let b = self.slot(0)?;
            self.emit(Op { b, ..Op::new(Operation::Service(Service::Finalizable)) })?;
        }
        self.probe_allocation()
    }

    fn object_size(&mut self, class: ClassId) -> Result<u64> {
        Ok((OBJECT_DATA + self.types().layout(class, Model::Machine)?.size).next_multiple_of(8).into())
    }

    pub(super) fn new_array(&mut self, element: ClassId) -> Result<()> {
        let (class, repr) = (self.types().intern(Form::Vector(element))?, self.types().repr(element)?);
        let (b, y) = (self.coerce_index(0)?, self.types().size_of(repr, Model::Machine)?.into());
        self.produce(1, Repr::Reference, Op { b, x: class.0, y, ..Op::new(Operation::NewArray) })?;
        self.probe_allocation()
    }

    pub(super) fn box_instruction(&mut self, code: &Code, class: ClassId) -> Result<()> {
        // Generic code tests a `T` for null by boxing it. No real runtime makes that box.
        let (at, instructions) = (self.instruction as usize, &code.body.instructions);
        let is_generic = matches!(&instructions[at].operand, Operand::Type(sig) if matches!(**sig, TypeSig::TypeParam(_) | TypeSig::MethodParam(_)));
        let is_tested = match instructions[at + 1..].iter().map(|it| it.action()).take(2).collect::<Vec<_>>()[..] {
            [Action::BranchOn(_), ..] => !code.is_target[at + 1],
            [Action::LoadNull, Action::Compare(_)] => !code.is_target[at + 1] && !code.is_target[at + 2],
            _ => false,
        };
        let is_never_null =
            self.types().hierarchy(class)?.is_value_type && self.types().nullable_value(class).is_none();
        match is_generic && is_tested && is_never_null {
            true => self.replace(1, Repr::I32, Value::Constant(1)),
            false => self.box_top(class),
        }
    }

    pub(super) fn box_top(&mut self, class: ClassId) -> Result<()> {
        if self.types().nullable_value(class).is_some() {
            return self.call_named(class, "Box");
        }
        self.copy_to_heap(class)
    }

    fn copy_to_heap(&mut self, class: ClassId) -> Result<()> {
        let repr = self.types().repr(class)?;
        if repr == Repr::Reference {
            return Ok(());
        }
        self.coerce(0, repr.widened())?;
        let (b, y, (cell, d)) = (self.slot(0)?, self.object_size(class)?, self.cell(repr)?);
        self.produce(1, Repr::Reference, Op { b, d, x: class.0, y, ..Op::new(Operation::Box(cell)) })?;
        self.probe_allocation()
    }

    fn call_named(&mut self, class: ClassId, name: &str) -> Result<()> {
        let method = self.types().method_named(class, name, &[])?;
        let signature = self.types().signature(method)?;
        self.call(&Call { method, signature, dispatch: Dispatch::Direct }, Linkage::Push)
    }

    fn boxed(&mut self, class: ClassId) -> Result<Target> {
        let target = Target::new(Place::Boxed, self.slot(0)?, class.0);
        self.probe_unbox(target).map(|()| target)
    }

    pub(super) fn unbox(&mut self, class: ClassId) -> Result<()> {
        if self.types().nullable_value(class).is_none() {
            let target = self.boxed(class)?;
            return self.address(1, target);
        }
        // A box holds a `T`, never a `Nullable<T>`, so the pointer must be to a fresh one.
        self.call_named(class, "Unbox")?;
        self.copy_to_heap(class)?;
        let target = self.inside(0, 0)?;
        self.address(1, target)
    }

    pub(super) fn unbox_any(&mut self, class: ClassId) -> Result<()> {
        match self.types().repr(class)? {
            Repr::Reference => self.cast(class),
            _ if self.types().nullable_value(class).is_some() => self.call_named(class, "Unbox"),
            repr => {
                let target = self.boxed(class)?;
                self.load(1, repr, target)
            }
        }
    }

    pub(super) fn cast(&mut self, class: ClassId) -> Result<()> {
        let (b, class) = (self.slot(0)?, self.types().nullable_value(class).unwrap_or(class));
        if class == ClassId::OBJECT { Ok(()) } else { self.emit(Op { b, x: class.0, ..Op::new(Operation::Cast) }) }
    }

    pub(super) fn is_instance(&mut self, class: ClassId) -> Result<()> {
        let class = self.types().nullable_value(class).unwrap_or(class);
        let is_final = self.types().hierarchy(class)?.is_value_type || class == ClassId::STRING;
        let operation = if is_final { Operation::IsExactly } else { Operation::IsInstance };
        self.rewrite(0, Repr::Reference, Op { x: class.0, ..Op::new(operation) })
    }

    pub(super) fn typed_reference(&mut self, action: Action, class: ClassId, result: Repr) -> Result<()> {
        let mut offset = |name| {
            let field = self.types().field_named(ClassId::of(Primitive::TypedRef), name)?;
            self.types().offset_of(&field)
        };
        let (value_offset, type_offset) = (offset("value")?, offset("type")?);
        if action == Action::MakeTypedRef {
            self.coerce(0, Repr::Pointer)?;
            self.push(result, Value::Constant(0))?;
            let slot = u32::from(self.slot(0)?);
            self.copy_to(slot + value_offset, self.peek(1))?;
            self.copy_to(
                slot + type_offset,
                Entry { repr: Repr::I32, value: Value::Constant(class.0.into()), end: 0 },
            )?;
            return self.replace(2, result, Value::at(slot));
        }
        let b = self.slot(0)? + type_offset as u16;
        if action == Action::TypedRefType {
            return self.field_of_value(result, self.peek(0).value, type_offset);
        }
        self.emit(Op { b, x: class.0, ..Op::new(Operation::Expect(Fault::InvalidCast)) })?;
        self.field_of_value(result, self.peek(0).value, value_offset)
    }
}
