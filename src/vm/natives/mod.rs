//! The library's `System.Native` methods, which `library/Native.cs` declares and documents.
//!
//! A native never calls the program. One that must wait, or have something else run first, answers
//! [`Reply::Again`], and is called afresh when its thread gets back to it.

mod arrays;
mod loading;
mod math;
mod memory;
mod reflection;
mod strings;
mod threading;

use super::heap::{Ref, address_of};
use super::{Machine, Result};
use crate::bytecode::{Fault, Op};
use crate::diagnostic::Diagnostic;
use crate::types::{ClassId, MethodId, grown};

pub(super) type Native = fn(&mut Machine, &Arguments) -> Result<Reply>;
type Table = &'static [(&'static str, Native)];

const TABLES: [Table; 7] = [
    arrays::NATIVES,
    loading::NATIVES,
    math::NATIVES,
    memory::NATIVES,
    reflection::NATIVES,
    strings::NATIVES,
    threading::NATIVES,
];

/// Natives take nothing larger than a slot.
pub(super) struct Arguments([u64; 6]);

pub(super) enum Reply {
    Nothing,
    Value(u64),
    Again,
}

impl Arguments {
    fn int(&self, index: usize) -> i32 {
        self.0[index] as i32
    }

    /// An `int32` that the library has checked not to be negative.
    fn count(&self, index: usize) -> u64 {
        (self.0[index] as u32).into()
    }

    fn flag(&self, index: usize) -> bool {
        self.int(index) != 0
    }

    fn long(&self, index: usize) -> i64 {
        self.0[index] as i64
    }

    fn double(&self, index: usize) -> f64 {
        f64::from_bits(self.0[index])
    }

    fn object(&self, index: usize) -> Ref {
        self.0[index] as Ref
    }

    fn address(&self, index: usize) -> u64 {
        address_of(self.0[index])
    }

    /// Milliseconds, where -1 is for ever.
    fn timeout(&self, index: usize) -> Option<u64> {
        self.int(index).try_into().ok()
    }
}

fn reply(value: impl Into<i128>) -> Result<Reply> {
    Ok(Reply::Value(value.into() as u64))
}

fn done(_: ()) -> Result<Reply> {
    Ok(Reply::Nothing)
}

fn find(name: &str) -> Option<Native> {
    TABLES.iter().copied().flatten().find(|(known, _)| *known == name).map(|&(_, native)| native)
}

impl Machine<'_> {
    pub(super) fn call_native(&mut self, op: &Op) -> Result {
        let native = match self.image.natives.get(op.x as usize) {
            Some(&Some(native)) => native,
            _ => self.bind_native(MethodId(op.x))?,
        };
        self.collect_if_due()?;
        let mut arguments = Arguments([0; _]);
        let slots = self.state.heap.slice(self.slot_address(op.a), op.c.into())?.as_chunks().0;
        arguments.0.iter_mut().zip(slots).for_each(|(argument, &slot)| *argument = u64::from_le_bytes(slot));
        if self.is_steered() {
            self.note_native(MethodId(op.x), &arguments.0)?;
        }
        match native(self, &arguments)? {
            Reply::Again => return Ok(()),
            Reply::Value(bits) => self.state.heap.write(self.slot_address(op.a), 8, bits)?,
            Reply::Nothing => {}
        }
        self.state.thread.pc += 1;
        Ok(())
    }

    fn bind_native(&mut self, id: MethodId) -> Result<Native> {
        let types = &self.image.compiler.types;
        let method = types.method(id);
        let native = find(method.name()).filter(|_| types.is_core(method.owner, "System.Native"));
        let missing = || Diagnostic::unsupported(format!("`{}` cannot be called this way", types.method_name(id)));
        Ok(*grown(&mut self.image.natives, id.0 as usize).insert(native.ok_or_else(missing)?))
    }

    /// An argument that is a type's id.
    fn class_argument(&self, arguments: &Arguments, index: usize) -> Result<ClassId> {
        Ok(self.image.compiler.types.class_from_bits(arguments.int(index) as u32).ok_or(Fault::Wild)?)
    }

    fn text_argument(&self, arguments: &Arguments, index: usize) -> Result<String> {
        Ok(self.state.heap.text(arguments.object(index))?)
    }

    fn reply_text(&mut self, text: Option<impl AsRef<str>>) -> Result<Reply> {
        reply(text.map(|text| self.new_string(text.as_ref())).transpose()?.unwrap_or(0))
    }

    fn reply_type(&mut self, class: Option<ClassId>) -> Result<Reply> {
        reply(class.map(|class| self.type_object(class)).transpose()?.unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_declares_exactly_these_natives() {
        let library = crate::binary::read("library", crate::library::IMAGE.into(), None).unwrap();
        let class = library.types.iter().find(|it| &*it.name == "System.Native").unwrap().declaration.get().unwrap();
        let mut declared: Vec<&str> = class.methods.iter().map(|method| &*method.name).collect();
        let mut implemented: Vec<&str> = TABLES.iter().copied().flatten().map(|(name, _)| *name).collect();
        declared.sort();
        implemented.sort();
        assert_eq!(declared, implemented);
    }
}
