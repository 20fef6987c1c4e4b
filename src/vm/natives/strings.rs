//! Output, strings, and numbers as text.

use std::hash::BuildHasher;
use std::sync::Arc;

use super::*;
use crate::bytecode::Latch;
use crate::event::{Stream, What};
use crate::module::Primitive;
use crate::text::{self, Width};
use crate::types::ARRAY_DATA;
use crate::vm::heap::{LENGTH, inside};

pub const NATIVES: Table = &[
    ("Write", |vm, it| {
        let stream = if it.int(0) == 2 { Stream::Stderr } else { Stream::Stdout };
        let text = vm.text_argument(it, 1)? + if it.flag(2) { "\n" } else { "" };
        vm.count_allocations()?;
        done(vm.report(What::Output { text, stream })?)
    }),
    ("NewString", |vm, it| reply(vm.allocate(ClassId::STRING, it.count(0))?)),
    ("Concat", |vm, it| {
        let mut parts = [(0, 0); 4];
        for (index, part) in parts.iter_mut().enumerate() {
            *part = (it.object(index), u64::from(vm.state.heap.get(it.object(index), LENGTH)?));
        }
        let joined = vm.allocate(ClassId::STRING, parts.iter().map(|(_, length)| length).sum())?;
        let mut next = inside(joined, ARRAY_DATA);
        for (part, length) in parts.into_iter().filter(|&(_, length)| length > 0) {
            vm.state.heap.copy(next, inside(part, ARRAY_DATA), length * 2)?;
            next += length * 2;
        }
        reply(joined)
    }),
    ("Intern", |vm, it| {
        let latch = Latch::Literal(Arc::new(vm.state.heap.units(it.object(0))?.collect()));
        let string = vm.latch(&latch).unwrap_or(it.object(0));
        vm.set_latch(latch, string);
        reply(string)
    }),
    ("HashString", |vm, it| reply(rustc_hash::FxBuildHasher.hash_one(vm.state.heap.text_bytes(it.object(0))?) as i32)),
    ("FindText", |vm, it| {
        let [text, needle] = [0, 2].map(|index| vm.state.heap.slice(it.address(index), it.count(index + 1) * 2));
        reply(text::find(text?, needle?).map_or(-1, |index| index as i32))
    }),
    ("Category", |_, it| reply(text::category(it.int(0) as u16))),
    ("ChangeCase", |_, it| reply(text::change_case(it.int(0) as u16, it.flag(1)))),
    ("FormatInteger", |vm, it| {
        vm.reply_text(text::format_integer(it.long(0), width(it, 1), &vm.text_argument(it, 3)?))
    }),
    ("FormatFloat", |vm, it| vm.reply_text(text::format_float(it.double(0), it.flag(1), &vm.text_argument(it, 2)?))),
    ("FormatDecimal", |vm, it| {
        vm.reply_text(text::format_decimal(&vm.text_argument(it, 0)?, &vm.text_argument(it, 1)?))
    }),
    ("ParseInteger", |vm, it| match text::parse_integer(&vm.text_argument(it, 0)?, it.int(1), width(it, 2)) {
        Ok(value) => vm.state.heap.write(it.address(4), 8, value as u64).map(|()| reply(0))?,
        Err(error) => reply(error as i32),
    }),
    ("ParseFloat", |vm, it| {
        let value = text::parse_float(&vm.text_argument(it, 0)?, it.int(1), it.flag(2));
        vm.state.heap.write(it.address(3), 8, value.unwrap_or(0.0).to_bits())?;
        reply(value.is_some())
    }),
    ("ParseDecimal", |vm, it| vm.reply_text(text::parse_decimal(&vm.text_argument(it, 0)?, it.int(1)))),
    ("ToUtf8", |vm, it| {
        let text = String::from_utf16le_lossy(vm.state.heap.slice(it.address(0), it.count(1) * 2)?);
        let bytes = vm.new_vector(ClassId::of(Primitive::U8), text.len() as u64)?;
        vm.state.heap.slice_mut(inside(bytes, ARRAY_DATA), text.len() as u64)?.copy_from_slice(text.as_bytes());
        reply(bytes)
    }),
    ("FromUtf8", |vm, it| {
        let bytes = vm.state.heap.slice(it.address(0), it.count(1))?.to_vec();
        vm.reply_text(Some(String::from_utf8_lossy_owned(bytes)))
    }),
];

fn width(arguments: &Arguments, index: usize) -> Width {
    Width { bits: arguments.int(index).clamp(8, 64) as u32, signed: arguments.flag(index + 1) }
}
