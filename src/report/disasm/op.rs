//! An op in words, with names in place of the ids that it holds.

use super::Listing;
use crate::bytecode::math::Interval;
use crate::bytecode::{Callee, Cell, Latch, Linkage, Number, Op, Operation, Place, Service, Source, function_at};
use crate::module::Overflow;
use crate::types::{ClassId, MethodId, quoted};

impl Listing<'_> {
    pub(super) fn op(&self, op: &Op) -> String {
        let Op { a, b, c, d, x, y, .. } = *op;
        let (class, method) = (|| self.types.name(ClassId(x)), || self.types.method_name(MethodId(x)));
        let last = |number, source| if source == Source::Slot { format!("[{c}]") } else { immediate(number, y) };
        let cell = |cell| cell_name(cell, d);
        match op.operation {
            Operation::Load(place, shape) => format!("[{a}] = load.{} {}", cell(shape), self.place(place, op)),
            Operation::Store(place, shape, source) => {
                let value = match (source, function_at(self.types, y)) {
                    (Source::Slot, _) => format!("[{a}]"),
                    (_, Some(function)) if shape != Cell::Four => format!("ldftn {}", self.types.method_name(function)),
                    _ => immediate(if shape.size(d) > 4 { Number::I64 } else { Number::I32 }, y),
                };
                format!("store.{} {} = {value}", cell(shape), self.place(place, op))
            }
            Operation::Address(place) => format!("[{a}] = address {}", self.place(place, op)),
            Operation::Advance => format!("[{a}] = advance [{b}], [{c}] * {y}"),
            Operation::Binary(operator, number, source) => {
                format!("[{a}] = {}.{} [{b}], {}", word(operator), word(number), last(number, source))
            }
            Operation::Compare(condition, number, source) => {
                format!("[{a}] = {}.{} [{b}], {}", word(condition), word(number), last(number, source))
            }
            Operation::Unary(operator, number) => format!("[{a}] = {}.{} [{b}]", word(operator), word(number)),
            Operation::Convert(from, to, overflow) => {
                let check =
                    if overflow == Overflow::Wrapping { String::new() } else { format!(", {}", word(overflow)) };
                format!("[{a}] = convert.{} [{b}] to {}{check}", word(from), to.keyword())
            }

            Operation::Branch(condition, number, source) => {
                format!("goto {x} if {}.{} [{b}], {}", word(condition), word(number), last(number, source))
            }
            Operation::BranchWithin => {
                let [first, last] = [Interval(y).first(), Interval(y).last()].map(|bound| bound as i32);
                format!("goto {x} if [{b}] {}", interval(first, last))
            }
            Operation::Jump => format!("goto {x}"),
            Operation::Switch => format!("switch [{b}] among the next {x}"),
            Operation::Call(callee, linkage) => {
                let callee = match callee {
                    Callee::Direct => method().to_string(),
                    Callee::Virtual | Callee::Delegate => format!("{} {}", word(callee), method()),
                    Callee::Indirect => format!("the function [{b}]"),
                };
                format!("{} {callee} at [{a}]", if linkage == Linkage::Tail { "tail-call" } else { "call" })
            }
            Operation::Return(None) => "return".to_owned(),
            Operation::Return(Some(shape)) => format!("return.{} [{b}]", cell(shape)),
            Operation::CallFinally => format!("call-finally {x}, back through [{a}]"),
            Operation::EndFinally => format!("end-finally [{a}]"),

            Operation::New => format!("[{a}] = new {}", class()),
            Operation::Box(_) => format!("[{a}] = box {} [{b}]", class()),
            Operation::NewArray => format!("[{a}] = new {}, length [{b}]", class()),
            Operation::FlatIndex => format!("[{a}] = flat-index [{b}], [{c}] in dimension {x} of [{d}]"),
            Operation::IsInstance | Operation::IsExactly => format!("[{a}] = [{b}] as {}", class()),
            Operation::Cast => format!("cast [{b}] to {}", class()),
            Operation::CheckElement => format!("check that [{b}] can hold [{a}]"),
            Operation::CheckNull(_) => format!("check [{b}] for null"),
            Operation::Expect(fault) => format!("check [{b}] for {}", word(fault)),
            Operation::LoadLatch => format!("[{a}] = {}", self.latch(x)),
            Operation::Guard => format!("guard {}", self.latch(x)),

            Operation::Service(Service::Native) => format!("call native {} at [{a}]", method()),
            Operation::Service(Service::NewMatrix) => format!("[{a}] = new {}, bounds at [{a}]", class()),
            Operation::Service(Service::VirtualFunction) => format!("[{a}] = function {} of [{b}]", method()),
            Operation::Service(Service::Detail) => "refuse".to_owned(),
            Operation::Service(service) => format!("{} [{b}]", word(service)),
        }
    }

    fn place(&self, place: Place, &Op { b, c, x, y, .. }: &Op) -> String {
        match place {
            Place::Frame => format!("[{b}]"),
            Place::Field => format!("object [{b}]+{x}"),
            Place::Pointer => format!("pointer [{b}]+{x}"),
            Place::Element => format!("element [{c}] of [{b}]"),
            Place::Static => format!("{}+{y}", self.latch(x)),
            Place::Boxed => format!("boxed {} [{b}]", self.types.name(ClassId(x))),
        }
    }

    fn latch(&self, index: u32) -> String {
        let (kind, class) = match self.compiler.latches.all[index as usize] {
            Latch::Literal(ref text) => return quoted(text.iter().copied()),
            Latch::Prepared(method) => return format!("prepared({})", self.types.method_name(method)),
            Latch::Statics(class) => ("statics", class),
            Latch::Ready(class) => ("ready", class),
            Latch::ThreadStatics(class) => ("thread-statics", class),
            Latch::Type(class) => ("typeof", class),
            Latch::Done(class) => ("done", class),
            Latch::Loaded(class) => ("loaded", class),
            Latch::Resolved(class) => ("resolved", class),
            Latch::Linked(class) => ("linked", class),
        };
        format!("{kind}({})", self.types.name(class))
    }
}

/// A variant's name as a mnemonic: `DivUn` is `div-un`.
fn word(variant: impl std::fmt::Debug) -> String {
    let mut word = String::new();
    for letter in format!("{variant:?}").chars() {
        word.extend((letter.is_uppercase() && !word.is_empty()).then_some('-'));
        word.push(letter.to_ascii_lowercase());
    }
    word
}

/// A small integer's type, or else a number of bytes.
fn cell_name(cell: Cell, d: u16) -> String {
    if matches!(cell, Cell::I8 | Cell::U8 | Cell::I16 | Cell::U16) { word(cell) } else { cell.size(d).to_string() }
}

fn immediate(number: Number, bits: u64) -> String {
    match number {
        Number::I32 => (bits as i32).to_string(),
        Number::I64 => (bits as i64).to_string(),
        Number::F32 => format!("{:?}", f32::from_bits(bits as u32)),
        Number::F64 => format!("{:?}", f64::from_bits(bits)),
    }
}

/// The integers from `first` upwards to `last`, wrapping round.
fn interval(first: i32, last: i32) -> String {
    match (first, last) {
        _ if first == last => format!("== {first}"),
        _ if first == last.wrapping_add(2) => format!("!= {}", last.wrapping_add(1)),
        (i32::MIN, _) => format!("<= {last}"),
        (_, i32::MAX) => format!(">= {first}"),
        _ => format!("is in {}..={}, unsigned", first as u32, last as u32),
    }
}
