//! Gets from one op to the next.
//!
//! Each op holds a pointer to its handler, and a handler ends by calling the next op's, which an optimised build
//! turns into a jump. Common operations have handlers of their own; the rest share one that decodes them.
//! An unoptimised build would pile those calls up on the native stack, so it returns to a loop after each op.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use seq_macro::seq;

use super::execute::Flow;
use super::memory::Memory;
use super::{Cpu, Exit};
use crate::bytecode::{Fault, Op, Operation};

const IS_CHAINED: bool = cfg!(optimized);

/// The arguments fill the six registers that carry them; with a seventh, the jump would be a call.
type Handler = for<'a> fn(&mut Cpu<'a>, &'a [Threaded], &mut [u8], u32) -> Exit;

pub struct Threaded {
    run: Handler,
    pub op: Op,
}

/// Gives each op its handler.
pub fn thread(ops: impl Iterator<Item = Op>) -> impl Iterator<Item = Threaded> {
    static OWN: LazyLock<FxHashMap<Operation, Handler>> = LazyLock::new(|| {
        let handlers: &[Handler] = if IS_CHAINED { &seq!(N in 0..256 { [#(single::<N>,)*] }) } else { &[] };
        COMMON.items.into_iter().zip(handlers.iter().copied()).collect()
    });
    ops.map(|op| Threaded { run: OWN.get(&op.operation).copied().unwrap_or(any), op })
}

impl<'a> Cpu<'a> {
    pub fn run(&mut self, bytes: &mut [u8]) -> Exit {
        loop {
            let Some(rest @ [first, ..]) = self.code.get(self.pc as usize..) else { return Fault::Wild.into() };
            let exit = (first.run)(self, rest, bytes, self.base);
            if IS_CHAINED || exit != Exit::Called || self.calls < 0 {
                return exit;
            }
        }
    }

    #[inline(always)]
    fn stop(&mut self, pc: u32, base: u32, exit: Exit) -> Exit {
        (self.pc, self.base) = (pc, base);
        exit
    }
}

/// Runs one op of a known operation, and carries on unless it leads to the next.
macro_rules! perform {
    ($operation:expr, $cpu:ident, $rest:expr, $memory:ident) => {{
        let rest = $rest;
        match $cpu.execute($operation, &rest[0].op, rest, &mut $memory) {
            Ok(Flow::Next) => {}
            Ok(Flow::Goto(pc)) => match $cpu.code.get(pc as usize..) {
                Some(target @ [first, ..]) if IS_CHAINED => {
                    return (first.run)($cpu, target, $memory.bytes, $memory.base);
                }
                _ => return $cpu.stop(pc, $memory.base, Exit::Called),
            },
            Ok(Flow::Pause(pc, exit)) => return $cpu.stop(pc, $memory.base, exit),
            Err(exit) => return $cpu.stop($cpu.pc_of(rest), $memory.base, exit),
        }
    }};
}

fn any<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
    let [this, next, ..] = rest else { return cpu.stop(cpu.pc_of(rest), base, Fault::Wild.into()) };
    let mut memory = Memory { bytes, base };
    perform!(this.op.operation, cpu, rest, memory);
    match IS_CHAINED {
        true => (next.run)(cpu, &rest[1..], memory.bytes, memory.base),
        false => cpu.stop(cpu.pc_of(&rest[1..]), memory.base, Exit::Called),
    }
}

fn single<'a, const N: usize>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
    let [_, next, ..] = rest else { return cpu.stop(cpu.pc_of(rest), base, Fault::Wild.into()) };
    let mut memory = Memory { bytes, base };
    perform!(const { COMMON.items[N] }, cpu, rest, memory);
    (next.run)(cpu, &rest[1..], memory.bytes, memory.base)
}

struct List<const N: usize> {
    items: [Operation; N],
    count: usize,
}

/// Lists every combination of each line's choices.
macro_rules! operations {
    ($($operation:expr $(, $name:ident in $choices:expr)*;)*) => {{
        let mut list = List { items: [Operation::Jump; _], count: 0 };
        $(operations!(@each list, $operation $(, $name in $choices)*);)*
        list
    }};
    (@each $list:ident, $operation:expr) => {{
        $list.items[$list.count] = $operation;
        $list.count += 1;
    }};
    (@each $list:ident, $operation:expr, $name:ident in $choices:expr $(, $others:ident in $more:expr)*) => {{
        let mut index = 0;
        while index < $choices.len() {
            let $name = $choices[index];
            operations!(@each $list, $operation $(, $others in $more)*);
            index += 1;
        }
    }};
}

const COMMON: List<256> = {
    use crate::bytecode::{Callee, Cell, Linkage, Number::*, Operation::*, Place, Source::*, Unary as U};
    use crate::module::{Arithmetic::*, Condition::*, Overflow::Wrapping, Primitive as P};
    const WORDS: [Cell; 5] = [Cell::Four, Cell::Eight, Cell::Words(2), Cell::Words(3), Cell::Words(4)];
    const PLACES: [Place; 4] = [Place::Frame, Place::Field, Place::Pointer, Place::Element];
    operations! {
        Load(place, cell), place in PLACES, cell in WORDS;
        Load(place, cell), place in PLACES, cell in [Cell::U8, Cell::U16];
        Load(place, cell), place in [Place::Static, Place::Boxed], cell in [Cell::Four, Cell::Eight];
        Store(place, cell, Slot), place in [Place::Field, Place::Pointer, Place::Element], cell in WORDS;
        Store(place, cell, Slot), place in PLACES, cell in [Cell::U8, Cell::U16];
        Store(Place::Static, cell, Slot), cell in [Cell::Four, Cell::Eight];
        Store(place, cell, Immediate), place in PLACES, cell in [Cell::U8, Cell::Four, Cell::Eight];
        Store(Place::Frame, Cell::Words(count), Immediate), count in [2, 3, 4, 5, 6];
        Address(place), place in [Place::Frame, Place::Field, Place::Pointer, Place::Element, Place::Static];
        Binary(operator, number, source), operator in [Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr, ShrUn], number in [I32, I64], source in [Slot, Immediate];
        Binary(operator, number, source), operator in [Add, Sub, Mul, Div], number in [F32, F64], source in [Slot, Immediate];
        Binary(RemUn, number, source), number in [I32, I64], source in [Slot, Immediate];
        Branch(condition, number, source), condition in [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn], number in [I32, F64], source in [Slot, Immediate];
        Branch(condition, I64, source), condition in [Eq, Ne, Lt, Le, Gt, Ge], source in [Slot, Immediate];
        Compare(condition, I32, source), condition in [Eq, Lt, Gt, GtUn], source in [Slot, Immediate];
        Convert(I32, to, Wrapping), to in [P::U8, P::U16, P::I64, P::U64, P::F32, P::F64];
        Convert(from, to, Wrapping), from in [F64], to in [P::I32, P::I64, P::F32];
        Convert(from, P::F64, Wrapping), from in [I64, F32];
        Unary(U::Negate, number), number in [I32, F64];
        Unary(U::SquareRoot, F64);
        Call(callee, Linkage::Push), callee in [Callee::Direct, Callee::Virtual, Callee::Delegate];
        Return(Some(cell)), cell in WORDS;
        Box(cell), cell in [Cell::Four, Cell::Eight];
        operation, operation in [Return(None), Jump, Switch, CallFinally, EndFinally, Advance, New, NewArray, FlatIndex];
        operation, operation in [IsInstance, Cast, CheckElement, CheckNull, LoadLatch, Guard];
        Service(crate::bytecode::Service::Native);
    }
};
