//! Loads and stores: variables, pointers and array elements, and what fields share with them.

use super::*;
use crate::diagnostic::Diagnostic;
use crate::module::Arithmetic;
use crate::types::{ArrayMethod, Form, OBJECT_DATA, Signature};

/// A [`Place`], with the operands that name it.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub place: Place,
    pub operands: Op,
}

impl Target {
    pub fn new(place: Place, b: u16, x: u32) -> Self {
        Self { place, operands: Op { b, x, ..Op::new(Operation::Jump) } }
    }
}

pub(super) fn cell_of_size(size: u16) -> Cell {
    match size {
        4 => Cell::Four,
        8 => Cell::Eight,
        16..=64 if size.is_multiple_of(8) => Cell::Words((size / 8) as u8),
        _ => Cell::Bytes,
    }
}

impl Lowering<'_> {
    /// A value's shape in memory, and its size.
    pub(super) fn cell(&mut self, repr: Repr) -> Result<(Cell, u16)> {
        let too_large = |_| Diagnostic::error(format!("a value of more than {MAX_FRAME} bytes cannot be copied"));
        let size = u16::try_from(self.types().size_of(repr, Model::Machine)?).map_err(too_large)?;
        let cell = match repr {
            Repr::I8 => Cell::I8,
            Repr::U8 => Cell::U8,
            Repr::I16 => Cell::I16,
            Repr::U16 => Cell::U16,
            _ => cell_of_size(size),
        };
        Ok((cell, size))
    }

    pub(super) fn load_variable(&mut self, (repr, value): (Repr, Value)) -> Result<()> {
        match value {
            Value::Slot { at, is_exposed: true } => self.load(0, repr, Target::new(Place::Frame, at as u16, 0)),
            _ => self.push(repr, value),
        }
    }

    pub(super) fn store_variable(&mut self, (repr, value): (Repr, Value)) -> Result<()> {
        self.coerce(0, repr)?;
        self.store_in_frame(1, repr, value.slot())
    }

    fn store_in_frame(&mut self, count: usize, repr: Repr, slot: u32) -> Result<()> {
        let size = self.slot_size(repr)?;
        // In `a[i++]` the old `i` must be saved. Doing that before the addition lets the sum go straight to `i`.
        let is_sum = |op: &Op| matches!(op.operation, Operation::Binary(Arithmetic::Add, _, Source::Immediate));
        if self.optimize && self.is_top_fresh()? && self.output.ops.last().is_some_and(is_sum) {
            let sum = self.take_back();
            self.before_writing(slot..slot + size, 1)?;
            self.emit(Op { a: slot as u16, ..sum })?;
        } else {
            self.before_writing(slot..slot + size, 1)?;
            self.send_top_to(slot)?;
        }
        self.discard(count)
    }

    /// Replaces `count` entries with the value at a target.
    pub(super) fn load(&mut self, count: usize, repr: Repr, Target { place, operands }: Target) -> Result<()> {
        if place == Place::Frame && repr == repr.widened() {
            return self.replace(count, repr, Value::Slot { at: operands.b.into(), is_exposed: true });
        }
        let (cell, d) = self.cell(repr)?;
        self.produce(count, repr, Op { operation: Operation::Load(place, cell), d, ..operands })
    }

    /// The same for a store, which has no use for the sign.
    pub(super) fn stored_cell(&mut self, repr: Repr) -> Result<(Cell, u16)> {
        self.cell(match repr {
            Repr::I8 => Repr::U8,
            Repr::I16 => Repr::U16,
            _ => repr,
        })
    }

    /// Stores the top entry, which already has the right type, and takes `count` entries.
    pub(super) fn store(&mut self, count: usize, repr: Repr, Target { place, operands }: Target) -> Result<()> {
        let (cell, d) = self.stored_cell(repr)?;
        match place {
            Place::Frame if repr == repr.widened() => return self.store_in_frame(count, repr, operands.b.into()),
            Place::Frame | Place::Pointer => self.before_unknown_writes(count)?,
            _ => {}
        }
        let (source, op) = match self.constant(0) {
            Some(y) if place != Place::Static => (Source::Immediate, Op { y, ..operands }),
            _ => (Source::Slot, Op { a: self.slot(0)?, ..operands }),
        };
        self.emit(Op { operation: Operation::Store(place, cell, source), d, ..op })?;
        self.discard(count)
    }

    pub(super) fn address(&mut self, count: usize, Target { place, operands }: Target) -> Result<()> {
        match place {
            Place::Frame => self.replace(count, Repr::Pointer, Value::Address(operands.b.into())),
            _ => self.produce(count, Repr::Pointer, Op { operation: Operation::Address(place), ..operands }),
        }
    }

    /// The place `offset` bytes into what the entry `depth` below the top refers or points to.
    pub(super) fn inside(&mut self, depth: usize, offset: u32) -> Result<Target> {
        let entry = self.peek(depth);
        Ok(match entry.value {
            Value::Address(at) if at + offset < MAX_FRAME => Target::new(Place::Frame, (at + offset) as u16, 0),
            _ if entry.repr == Repr::Reference => Target::new(Place::Field, self.slot(depth)?, OBJECT_DATA + offset),
            _ => Target::new(Place::Pointer, self.slot(depth)?, offset),
        })
    }

    pub(super) fn indirect(&mut self, action: Action, class: ClassId) -> Result<()> {
        let repr = self.types().repr(class)?;
        if matches!(action, Action::LoadIndirect | Action::CopyIndirect) {
            let source = self.inside(0, 0)?;
            self.load(1, repr, source)?;
        }
        match action {
            Action::LoadIndirect => return Ok(()),
            Action::Initialize => self.push(repr, Value::Constant(0))?,
            _ => self.coerce(0, repr.widened())?,
        }
        let target = self.inside(1, 0)?;
        self.store(2, repr, target)
    }

    /// The element that the index `depth` below the top names, in the array below it.
    fn element(&mut self, depth: usize) -> Result<Target> {
        let (c, b) = (self.coerce_index(depth)?, self.slot(depth + 1)?);
        Ok(Target { place: Place::Element, operands: Op { b, c, ..Op::new(Operation::Jump) } })
    }

    pub(super) fn load_element(&mut self, class: ClassId) -> Result<()> {
        let (repr, source) = (self.types().repr(class)?, self.element(0)?);
        self.load(2, repr, source)
    }

    pub(super) fn store_element(&mut self, class: ClassId) -> Result<()> {
        let repr = self.types().repr(class)?;
        self.coerce(0, repr.widened())?;
        let target = self.element(1)?;
        if repr == Repr::Reference && self.constant(0).is_none() {
            let a = self.slot(0)?;
            self.emit(Op { operation: Operation::CheckElement, a, ..target.operands })?;
        }
        self.store(3, repr, target)
    }

    /// A pointer that may be written through needs an array of exactly its type.
    pub(super) fn element_address(&mut self, class: ClassId, is_writable: bool) -> Result<()> {
        let array = self.types().intern(Form::Vector(class))?;
        self.checked_element_address(array, class, is_writable)
    }

    fn checked_element_address(&mut self, array: ClassId, class: ClassId, is_writable: bool) -> Result<()> {
        let (repr, mut target) = (self.types().repr(class)?, self.element(0)?);
        target.operands.x = self.types().size_of(repr, Model::Machine)?;
        if repr != Repr::Reference || !is_writable {
            return self.address(2, target);
        }
        self.address(0, target)?;
        self.load(0, Repr::I32, Target::new(Place::Field, target.operands.b, 0))?;
        let b = self.slot(0)?;
        self.emit(Op { b, x: array.0, ..Op::new(Operation::Expect(Fault::ArrayTypeMismatch)) })?;
        self.replace(4, Repr::Pointer, self.peek(1).value)
    }

    /// Pushes an `int32` where `ldlen` says native int: whatever needs more widens it.
    pub(super) fn length(&mut self) -> Result<()> {
        let array = self.slot(0)?;
        self.load(1, Repr::I32, Target::new(Place::Field, array, OBJECT_DATA))
    }

    pub(super) fn array_method(&mut self, array: ClassId, method: ArrayMethod, signature: &Signature) -> Result<()> {
        let element = self.types().element(array).expect("only arrays have these methods");
        let values = usize::from(method == ArrayMethod::Set);
        let numbers = signature.parameters.len().saturating_sub(1 + values);
        let (rank, is_vector) = match *self.types().form(array) {
            Form::Array(_, rank) => (usize::from(rank), false),
            _ => (1, true),
        };
        let has_bounds = method == ArrayMethod::New && !is_vector && numbers == 2 * rank;
        let returns = signature.result != ClassId::VOID;
        if numbers != rank && !has_bounds || returns != matches!(method, ArrayMethod::Get | ArrayMethod::Address) {
            return Err(Diagnostic::error(format!("`{}` has no method with this signature", self.types().name(array))));
        }
        if is_vector && method == ArrayMethod::New {
            return self.new_array(element);
        }
        if !is_vector {
            for depth in values..values + numbers {
                self.coerce_index(depth)?;
            }
            if method == ArrayMethod::New {
                self.settle(self.stack.len() - numbers..self.stack.len())?;
                let op = Op { x: array.0, d: numbers as u16, ..Op::new(Operation::Service(Service::NewMatrix)) };
                self.produce(numbers, Repr::Reference, op)?;
                self.fresh = None;
                return self.probe_allocation();
            }
            self.flatten_indices(rank, values)?;
        }
        match method {
            ArrayMethod::Set => self.store_element(element),
            ArrayMethod::Address => self.checked_element_address(array, element, true),
            _ => self.load_element(element),
        }
    }

    /// Leaves one index in place of `rank`, under `values` more entries.
    fn flatten_indices(&mut self, rank: usize, values: usize) -> Result<()> {
        let (array, first) = (self.index(values + rank), values + rank - 1);
        for dimension in 0..rank {
            let (d, c) = (self.slot(first + 1)?, self.slot(first - dimension)?);
            self.rewrite(first, Repr::I32, Op { c, d, x: dimension as u32, ..Op::new(Operation::FlatIndex) })?;
        }
        self.stack[array + 1].end = self.stack[array + rank].end;
        self.stack.drain(array + 2..=array + rank);
        Ok(())
    }
}
