//! Arrays whose element type is known only at run time.

use super::*;
use crate::types::{ARRAY_DATA, Form, Model, OBJECT_DATA, Repr};
use crate::vm::heap::{BOUNDS, LENGTH, inside};

pub const NATIVES: Table = &[
    ("NewArray", |vm, it| reply(vm.new_vector(vm.class_argument(it, 0)?, it.count(1))?)),
    ("DimensionLength", |vm, it| {
        reply(vm.dimension(it.object(0), it.count(1))?.map_or(u32::MAX, |(length, _)| length))
    }),
    ("LowerBound", |vm, it| reply(vm.dimension(it.object(0), it.count(1))?.ok_or(Fault::Wild)?.1)),
    ("GetElement", |vm, it| {
        let (element, address, _) = vm.element(it.object(0), it.count(1))?;
        reply(vm.boxed(element, address)?)
    }),
    ("SetElement", |vm, it| {
        let ((element, mut address, size), value) = (vm.element(it.object(0), it.count(1))?, it.object(2));
        let wanted = vm.types().nullable_value(element).unwrap_or(element);
        let (repr, class) = (vm.types().repr(wanted)?, vm.class_of(value).ok());
        if let Some(class) = class
            && !(vm.types().is_assignable(class, wanted)? || vm.types().unboxes_as(class, wanted)?)
        {
            return reply(false);
        }
        vm.state.heap.clear(address, size)?;
        if value != 0 && wanted != element {
            let [has_value, inner] = vm.nullable_offsets(element)?;
            vm.state.heap.write(address + has_value, 1, 1)?;
            address += inner;
        }
        match (repr, vm.types().size_of(repr, Model::Machine)?) {
            _ if value == 0 => {}
            (Repr::Reference, _) => vm.state.heap.write(address, 4, value.into())?,
            (_, size) => vm.state.heap.copy(address, inside(value, OBJECT_DATA), size.into())?,
        }
        reply(true)
    }),
    ("CopyArray", |vm, it| {
        let ((source, from, size), (target, to, _)) =
            (vm.element(it.object(0), it.count(1))?, vm.element(it.object(2), it.count(3))?);
        let types = vm.types();
        let fits = source == target || types.repr(source)? == Repr::Reference && types.is_assignable(source, target)?;
        if fits {
            vm.state.heap.copy(to, from, size * it.count(4))?;
        }
        reply(fits)
    }),
    ("ClearArray", |vm, it| {
        let (_, address, size) = vm.element(it.object(0), it.count(1))?;
        done(vm.state.heap.clear(address, size * it.count(2))?)
    }),
    ("InitializeArray", |vm, it| {
        let (field, (element, address, size)) = (vm.field_argument(it, 1)?, vm.element(it.object(0), 0)?);
        let size = size * u64::from(vm.state.heap.get(it.object(0), LENGTH)?);
        let is_primitive = !matches!(vm.types().repr(element)?, Repr::Reference | Repr::Pointer | Repr::Struct(_));
        let data = field.definition().data.as_ref().and_then(|data| data.get(..size as usize)).filter(|_| is_primitive);
        data.map(|data| vm.state.heap.slice_mut(address, size).map(|it| it.copy_from_slice(data))).transpose()?;
        reply(data.is_some())
    }),
];

impl Machine<'_> {
    /// An element's class, address and size.
    fn element(&mut self, array: Ref, index: u64) -> Result<(ClassId, u64, u64)> {
        let class = self.class_of(array)?;
        let size = u64::from(self.image.shape(class.0)?.element_size);
        Ok((self.types().element(class).ok_or(Fault::Wild)?, inside(array, ARRAY_DATA) + index * size, size))
    }

    /// The length and lower bound of a dimension, if the array has it.
    fn dimension(&self, array: Ref, dimension: u64) -> Result<Option<(u32, u32)>> {
        let heap = &self.state.heap;
        Ok(match *self.image.compiler.types.form(self.class_of(array)?) {
            Form::Array(_, rank) if dimension < rank.into() => {
                let bounds = heap.read(inside(array, heap.get(array, BOUNDS)?) + dimension * 8, 8)?;
                Some((bounds as u32, (bounds >> 32) as u32))
            }
            Form::Vector(_) if dimension == 0 => Some((heap.get(array, LENGTH)?, 0)),
            _ => None,
        })
    }
}
