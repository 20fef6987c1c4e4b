//! Making objects outside the inner loop. Nothing here collects, so callers may hold addresses across it.

use std::rc::Rc;

use super::heap::{BOUNDS, CodeLink, IDENTITY, INTERNAL, INTERNAL_WEIGHT, LENGTH, NURSERY, Ref, Shape, inside};
use super::image::Image;
use super::{Machine, Result, Trap};
use crate::bytecode::Fault;
use crate::event::Limit;
use crate::types::{ARRAY_DATA, ClassId, Form, Model, OBJECT_DATA, Repr, grown};

/// The longest array that .NET allows.
const MAX_LENGTH: u64 = 0x7FFF_FFC7;

impl Image {
    #[inline]
    pub(super) fn shape(&mut self, class: u32) -> Result<&Rc<Shape>> {
        if !matches!(self.shapes.get(class as usize), Some(Some(_))) {
            let class = self.compiler.types.class_from_bits(class).ok_or(Fault::Wild)?;
            *grown(&mut self.shapes, class.0 as usize) = Some(Rc::new(self.new_shape(class)?));
        }
        Ok(self.shapes[class as usize].as_ref().ok_or(Fault::Wild)?)
    }

    fn code_link(&mut self, class: ClassId) -> Result<Option<(CodeLink, u32)>> {
        const LINKS: [(&str, &str, CodeLink); 3] = [
            ("System.Delegate", "method", CodeLink::Function),
            ("System.Reflection.Assembly", "Id", CodeLink::Assembly),
            ("System.Exception", "trace", CodeLink::Trace),
        ];
        let (ancestry, types) = (self.compiler.types.ancestry(class)?, &self.compiler.types);
        let found = LINKS.into_iter().find(|(owner, ..)| ancestry.iter().any(|&it| types.is_core(it, owner)));
        found.map(|(owner, field, link)| Ok((link, self.field(owner, field)?))).transpose()
    }

    fn new_shape(&mut self, class: ClassId) -> Result<Shape> {
        let types = &mut self.compiler.types;
        let loaders = types.class(class).loaders.clone();
        let (element, rank) = match *types.form(class) {
            _ if class == ClassId::STRING => (Repr::U16, 0),
            Form::Vector(element) => (types.repr(element)?, 0),
            Form::Array(element, rank) => (types.repr(element)?, u32::from(rank)),
            _ => {
                let layout = types.layout(class, Model::Machine)?;
                let references = layout.references.iter().map(|offset| OBJECT_DATA + offset).collect();
                let code_link = self.code_link(class)?;
                return Ok(Shape { size: OBJECT_DATA + layout.size, element_size: 0, references, loaders, code_link });
            }
        };
        let (element_size, mut references) = (types.size_of(element, Model::Machine)?, Vec::new());
        types.add_references(element, 0, Model::Machine, &mut references)?;
        Ok(Shape { size: ARRAY_DATA + 8 * rank, element_size, references: references.into(), loaders, code_link: None })
    }
}

impl Machine<'_> {
    pub(super) fn class_of(&self, object: Ref) -> Result<ClassId> {
        let bits = if object == 0 { Err(Fault::NullReference) } else { self.state.heap.get(object, 0) }?;
        Ok(self.image.compiler.types.class_from_bits(bits).ok_or(Fault::Wild)?)
    }

    pub(super) fn size_of(&mut self, object: Ref) -> Result<u64> {
        let shape = self.image.shape(self.state.heap.get(object, 0)?)?;
        Ok(shape.size_with(if shape.element_size == 0 { 0 } else { self.state.heap.get(object, LENGTH)? }))
    }

    /// In the order they lie in the heap, garbage included.
    pub(super) fn objects_from(&mut self, mut object: Ref) -> Result<Vec<Ref>> {
        let mut found = Vec::new();
        while object < self.state.heap.top {
            found.push(object);
            object = u32::try_from(u64::from(object) + self.size_of(object)?).map_err(|_| Fault::Wild)?;
        }
        Ok(found)
    }

    /// Fails if `size` more bytes could not fit even after a collection.
    pub(super) fn check_size(&self, size: u64) -> Result {
        let limit = self.image.limits.heap;
        let fits = size <= limit && u64::from(self.state.heap.top) + size <= 2 * limit + u64::from(NURSERY);
        if fits { Ok(()) } else { Err(Trap::Limit(Limit::Heap(limit))) }
    }

    /// A zeroed object, with `length` elements if it is an array or a string.
    pub(super) fn allocate(&mut self, class: ClassId, length: u64) -> Result<Ref> {
        check_length(length)?;
        let shape = self.image.shape(class.0)?;
        let (size, is_array) = (shape.size_with(length as u32), shape.element_size != 0);
        self.check_size(size)?;
        let heap = &mut self.state.heap;
        heap.make_room(size as u32);
        let object = heap.top;
        heap.top += size as u32;
        heap.set(object, 0, class.0)?;
        if is_array {
            heap.set(object, LENGTH, length as u32)?;
        }
        Ok(object)
    }

    /// An object that stands for something a real runtime keeps outside its heap.
    pub(super) fn allocate_internal(&mut self, class: ClassId, length: u64) -> Result<Ref> {
        let object = self.allocate(class, length)?;
        self.make_internal(object)
    }

    /// Stacks and traces are smaller with the optimiser on, so their sizes must not decide when the collector runs.
    pub(super) fn make_internal(&mut self, object: Ref) -> Result<Ref> {
        let (size, ceiling) = (self.size_of(object)?, self.image.limits.heap / 2 * 3 + u64::from(NURSERY));
        let heap = &mut self.state.heap;
        heap.threshold = (u64::from(heap.threshold) + size).saturating_sub(INTERNAL_WEIGHT).min(ceiling) as u32;
        heap.limit = heap.limit.min(heap.threshold).max(heap.top);
        Ok(heap.set(object, IDENTITY, INTERNAL).map(|()| object)?)
    }

    pub(super) fn new_vector(&mut self, element: ClassId, length: u64) -> Result<Ref> {
        let class = self.types().intern(Form::Vector(element))?;
        self.allocate(class, length)
    }

    /// An array of `int32`s or references.
    pub(super) fn vector_of(&mut self, element: ClassId, words: &[u32]) -> Result<Ref> {
        let array = self.new_vector(element, words.len() as u64)?;
        (ARRAY_DATA..)
            .step_by(4)
            .zip(words)
            .try_for_each(|(offset, &word)| self.state.heap.set(array, offset, word))?;
        Ok(array)
    }

    pub(super) fn string_vector<S: AsRef<str>>(&mut self, texts: &[S]) -> Result<Ref> {
        let strings = texts.iter().map(|text| self.new_string(text.as_ref())).collect::<Result<Vec<_>>>()?;
        self.vector_of(ClassId::STRING, &strings)
    }

    /// `bounds` has each dimension's lower bound and length.
    pub(super) fn new_matrix(&mut self, class: ClassId, bounds: &[(i32, i32)]) -> Result<Ref> {
        let mut count = 1u64;
        for &(lowest, length) in bounds {
            count = count.saturating_mul(u64::try_from(length).map_err(|_| Fault::Overflow)?);
            if lowest.checked_add((length - 1).max(0)).is_none() {
                return Err(Trap::Throw("System.ArgumentOutOfRangeException", None));
            }
        }
        if let ([(0, _)], Some(element)) = (bounds, self.types().element(class)) {
            return self.new_vector(element, count);
        }
        let array = self.allocate(class, count)?;
        let start = ARRAY_DATA + count as u32 * self.image.shape(class.0)?.element_size;
        self.state.heap.set(array, BOUNDS, start)?;
        for (offset, &(lowest, length)) in (start..).step_by(8).zip(bounds) {
            self.state.heap.set(array, offset, length as u32)?;
            self.state.heap.set(array, offset + 4, lowest as u32)?;
        }
        Ok(array)
    }

    pub(super) fn new_string(&mut self, text: &str) -> Result<Ref> {
        self.string_of(text.encode_utf16())
    }

    pub(super) fn string_of(&mut self, units: impl Iterator<Item = u16> + Clone) -> Result<Ref> {
        let length = units.clone().count() as u64;
        let string = self.allocate(ClassId::STRING, length)?;
        let bytes = self.state.heap.slice_mut(inside(string, ARRAY_DATA), length * 2)?;
        bytes.as_chunks_mut().0.iter_mut().zip(units).for_each(|(bytes, unit)| *bytes = unit.to_le_bytes());
        Ok(string)
    }

    /// The value of `class` at an address, as an object.
    pub(super) fn boxed(&mut self, class: ClassId, address: u64) -> Result<Ref> {
        if let Some(inner) = self.types().nullable_value(class) {
            let [has_value, value] = self.nullable_offsets(class)?.map(|offset| address + offset);
            return if self.state.heap.read(has_value, 1)? == 0 { Ok(0) } else { self.boxed(inner, value) };
        }
        match self.types().repr(class)? {
            Repr::Reference => Ok(self.state.heap.read(address, 4)? as Ref),
            Repr::Pointer => Ok(0),
            repr => {
                let (object, size) = (self.allocate(class, 0)?, self.types().size_of(repr, Model::Machine)?);
                self.state.heap.copy(inside(object, OBJECT_DATA), address, size.into())?;
                Ok(object)
            }
        }
    }

    /// Of `hasValue` and `value`.
    pub(super) fn nullable_offsets(&mut self, class: ClassId) -> Result<[u64; 2]> {
        let mut offset = |name| self.types().field_named(class, name).and_then(|field| self.types().offset_of(&field));
        Ok([offset("hasValue")?.into(), offset("value")?.into()])
    }

    /// Runs no constructor. A null message is the class's usual one.
    pub(super) fn new_exception(&mut self, class: &str, message: Option<&str>, inner: Ref) -> Result<Ref> {
        let class = self.types().core_class(class)?;
        let exception = self.allocate(class, 0)?;
        let message = message.map(|text| self.new_string(text)).transpose()?.unwrap_or(0);
        self.set_field(exception, "System.Exception", "message", message)?;
        self.set_field(exception, "System.Exception", "inner", inner)?;
        Ok(exception)
    }

    pub(super) fn get_field(&mut self, object: Ref, class: &'static str, name: &'static str) -> Result<u32> {
        let offset = self.image.field(class, name)?;
        Ok(self.state.heap.get(object, offset)?)
    }

    pub(super) fn set_field(&mut self, object: Ref, class: &'static str, name: &'static str, value: u32) -> Result {
        let offset = self.image.field(class, name)?;
        Ok(self.state.heap.set(object, offset, value)?)
    }
}

pub(super) fn check_length(length: u64) -> Result {
    match length <= MAX_LENGTH {
        true => Ok(()),
        false => {
            Err(Trap::Throw("System.OutOfMemoryException", Some("Array dimensions exceeded supported range.".into())))
        }
    }
}
