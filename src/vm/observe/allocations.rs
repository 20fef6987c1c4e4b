//! Counts and reports objects, at the sizes that a real runtime gives them.

use crate::event::{Amount, Kind, Size, What};
use crate::types::{ClassId, Form, OBJECT_DATA, Repr};
use crate::vm::heap::{FIRST_OBJECT, LENGTH, Ref, inside};
use crate::vm::{Machine, Result};

impl Machine<'_> {
    /// The objects from an address to the top of the heap that a real runtime would count.
    fn own_objects_from(&mut self, start: Ref) -> Result<Vec<Ref>> {
        let mut objects = self.objects_from(start)?;
        objects.retain(|&object| !self.state.heap.is_internal(object));
        Ok(objects)
    }

    /// The heap is a log of allocations, so reading it afterwards costs the inner loop nothing.
    pub(in crate::vm) fn count_allocations(&mut self) -> Result {
        if !self.state.observer.counts_bytes && !self.shows(Kind::Heap) {
            return Ok(());
        }
        let start = std::mem::replace(&mut self.state.observer.counted_to, self.state.heap.top);
        for object in self.own_objects_from(start)? {
            let (class, size) = (self.class_of(object)?, self.real_size(object)?);
            self.state.thread.allocated_bytes += size.total();
            if self.shows(Kind::Heap) {
                let is_box = self.types().hierarchy(class)?.is_value_type;
                let value = is_box.then(|| self.describe(class, inside(object, OBJECT_DATA))).transpose()?;
                let (object, class) = (self.label(object)?.into(), self.types().name(class).clone());
                self.report(What::Allocate { object, class, value, size })?;
            }
        }
        Ok(())
    }

    pub(in crate::vm) fn measure_heap(&mut self) -> Result<Amount> {
        let objects = self.own_objects_from(FIRST_OBJECT)?;
        let bytes = objects.iter().map(|&object| self.real_size(object).map(Size::total)).sum::<Result<_>>()?;
        Ok(Amount { objects: objects.len() as u64, bytes })
    }

    /// What CoreCLR would take for an object.
    fn real_size(&mut self, object: Ref) -> Result<Size> {
        let (class, model) = (self.class_of(object)?, self.image.pointer_size);
        let pointer = u64::from(model.pointer_size());
        let count = u64::from(self.state.heap.get(object, LENGTH).unwrap_or(0));
        let types = self.types();
        let (length, element, count) = match *types.form(class) {
            _ if class == ClassId::STRING => (4, Repr::U16, count + 1),
            Form::Vector(element) => (pointer, types.repr(element)?, count),
            Form::Array(element, rank) => (pointer + 8 * u64::from(rank), types.repr(element)?, count),
            _ => (0, Repr::Struct(class), 1),
        };
        let fields = count * u64::from(types.size_of(element, model)?);
        let used = 2 * pointer + length + fields;
        let padding = used.next_multiple_of(pointer).max(3 * pointer) - used;
        Ok(Size { header: pointer, method_table: pointer, length, fields, padding })
    }
}
