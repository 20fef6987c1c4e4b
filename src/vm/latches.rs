//! Sets the latches that ops test: statics, literals, `Type` objects, and marks of what has been done.

use super::heap::{Ref, inside};
use super::{Machine, Result};
use crate::bytecode::{Fault, Latch};
use crate::module::Storage;
use crate::types::{ClassId, Field, Form, Model, OBJECT_DATA, grown};

#[derive(Clone, Default)]
pub struct Latches {
    /// Numbered as the compiler's latches are.
    pub values: Vec<u32>,
    /// Those that hold only for the running thread, and only until an initializer ends.
    provisional: Vec<u32>,
}

impl Latches {
    pub fn clear_provisional(&mut self) {
        self.provisional.drain(..).for_each(|index| self.values[index as usize] = 0);
    }
}

impl Machine<'_> {
    pub(super) fn latch(&mut self, latch: &Latch) -> Option<u32> {
        let index = (*self.image.compiler.latches.entry(latch))?;
        self.state.latches.values.get(index as usize).copied().filter(|&value| value != 0)
    }

    pub(super) fn set_latch(&mut self, latch: Latch, value: u32) {
        let index = self.image.compiler.latches.number(latch);
        *grown(&mut self.state.latches.values, index as usize) = value;
    }

    pub(super) fn fill_latch(&mut self, index: u32) -> Result {
        let latch = self.image.compiler.latches.all.get(index as usize).ok_or(Fault::Wild)?.clone();
        let (value, is_provisional) = match latch {
            Latch::Ready(class) => (self.statics(class)?, !self.state.initializers.is_done(class)),
            Latch::ThreadStatics(class) => (self.thread_statics(class)?, true),
            Latch::Statics(class) => (self.statics(class)?, false),
            Latch::Type(class) => (self.type_object(class)?, false),
            Latch::Literal(text) => {
                let string = self.string_of(text.iter().copied())?;
                (self.make_internal(string)?, false)
            }
            Latch::Resolved(class) => return self.show_resolved(class),
            Latch::Linked(class) => return self.show_linked(class),
            Latch::Loaded(_) | Latch::Done(_) | Latch::Prepared(_) => return Err(Fault::Wild.into()),
        };
        *grown(&mut self.state.latches.values, index as usize) = value;
        self.state.latches.provisional.extend(is_provisional.then_some(index));
        Ok(())
    }

    /// Statics start as zero, or as their `.data`.
    fn statics(&mut self, class: ClassId) -> Result<Ref> {
        if let Some(statics) = self.latch(&Latch::Statics(class)) {
            return Ok(statics);
        }
        let holder = self.types().statics_of(class)?;
        let statics = self.allocate_internal(holder, 0)?;
        self.set_latch(Latch::Statics(class), statics);
        let Some((declaration, _)) = self.types().declaration(class)? else { return Ok(statics) };
        for (definition, index) in declaration.fields.iter().zip(0..) {
            let Some(data) = definition.data.as_ref().filter(|_| definition.storage == Storage::Static) else {
                continue;
            };
            let field = self.types().field_at(class, index)?;
            let (address, size) = (self.static_address(&field)?, self.size_of_field(&field)?.min(data.len()));
            self.state.heap.slice_mut(address, size as u64)?.copy_from_slice(&data[..size]);
        }
        Ok(statics)
    }

    pub(super) fn size_of_field(&mut self, field: &Field) -> Result<usize> {
        let repr = self.types().repr(field.class)?;
        Ok(self.types().size_of(repr, Model::Machine)? as usize)
    }

    fn thread_statics(&mut self, class: ClassId) -> Result<Ref> {
        if let Some(&statics) = self.state.thread.statics.get(&class) {
            return Ok(statics);
        }
        let holder = self.types().intern(Form::ThreadStatics(class))?;
        let statics = self.allocate_internal(holder, 0)?;
        self.state.thread.statics.insert(class, statics);
        Ok(statics)
    }

    /// A static field's object, for the running thread, and its offset there.
    pub(super) fn static_place(&mut self, field: &Field) -> Result<(Ref, u32)> {
        let holder = match field.definition().storage {
            Storage::ThreadStatic => self.thread_statics(field.owner)?,
            _ => self.statics(field.owner)?,
        };
        Ok((holder, OBJECT_DATA + self.types().offset_of(field)?))
    }

    pub(super) fn static_address(&mut self, field: &Field) -> Result<u64> {
        self.static_place(field).map(|(holder, offset)| inside(holder, offset))
    }

    pub(super) fn type_object(&mut self, class: ClassId) -> Result<Ref> {
        if let Some(object) = self.latch(&Latch::Type(class)) {
            return Ok(object);
        }
        let type_class = self.types().core_class("System.Type")?;
        let object = self.allocate_internal(type_class, 0)?;
        self.set_field(object, "System.Type", "id", class.0)?;
        self.set_latch(Latch::Type(class), object);
        Ok(object)
    }
}
