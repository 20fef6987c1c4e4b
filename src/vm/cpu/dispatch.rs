//! Gets from one op to the next.
//!
//! Each op holds a pointer to its handler, and a handler ends by calling the next op's, which an optimised build
//! turns into a jump. Common operations, and common pairs, have handlers of their own; the rest share one that
//! decodes them. A pair's second op stays in place, so jumps to it and faults in it need no special care.
//! An unoptimised build would pile those calls up on the native stack, so it returns to a loop after each op.

use std::hint::cold_path;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use seq_macro::seq;

use super::common::{FUSED, LEADERS, SINGLE};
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
pub fn thread(ops: &[Op]) -> impl Iterator<Item = Threaded> {
    static INDICES: LazyLock<FxHashMap<Operation, usize>> =
        LazyLock::new(|| FUSED.into_iter().chain(SINGLE).zip(0..).collect());
    let index = |op: &Op| INDICES.get(&op.operation).copied();
    ops.iter().enumerate().map(move |(at, op)| {
        let own =
            if IS_CHAINED { index(op).map(|first| specialized(first, ops.get(at + 1).and_then(index))) } else { None };
        Threaded { run: own.unwrap_or(any), op: *op }
    })
}

/// Operations are numbered through [`FUSED`] and then [`SINGLE`].
fn specialized(first: usize, second: Option<usize>) -> Handler {
    const fn pairs<const FIRST: usize>() -> [Handler; FUSED.len()] {
        seq!(SECOND in 0..52 { [#(pair::<FIRST, SECOND>,)*] })
    }
    const PAIRS: &[[Handler; FUSED.len()]; LEADERS] = &seq!(FIRST in 0..46 { [#(pairs::<FIRST>(),)*] });
    const SINGLES: &[Handler; FUSED.len() + SINGLE.len()] = &seq!(N in 0..236 { [#(single::<N>,)*] });
    second.and_then(|second| PAIRS.get(first)?.get(second).copied()).unwrap_or(SINGLES[first])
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
        cold_path();
        (self.pc, self.base) = (pc, base);
        exit
    }
}

/// Defines a handler that runs one op of each of these operations, unless one of them leads elsewhere.
macro_rules! handler {
    ($name:ident<$($parameter:ident),*>, $count:literal, $rest:ident, $($at:literal => $operation:expr),*) => {
        fn $name<'a, $(const $parameter: usize),*>(cpu: &mut Cpu<'a>, $rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
            let Some(next) = $rest.get($count) else { return cpu.stop(cpu.pc_of($rest), base, Fault::Wild.into()) };
            let mut memory = Memory { bytes, base };
            $(match cpu.execute($operation, &$rest[$at].op, &$rest[$at..], &mut memory) {
                Ok(Flow::Next) => {}
                Ok(Flow::Goto(pc)) => match cpu.code.get(pc as usize..) {
                    Some(target @ [first, ..]) if IS_CHAINED => return (first.run)(cpu, target, memory.bytes, memory.base),
                    _ => return cpu.stop(pc, memory.base, Exit::Called),
                },
                Ok(Flow::Pause(pc, exit)) => return cpu.stop(pc, memory.base, exit),
                Err(exit) => return cpu.stop(cpu.pc_of(&$rest[$at..]), memory.base, exit),
            })*
            match IS_CHAINED {
                true => (next.run)(cpu, &$rest[$count..], memory.bytes, memory.base),
                false => cpu.stop(cpu.pc_of(&$rest[$count..]), memory.base, Exit::Called),
            }
        }
    };
}

handler!(any<>, 1, rest, 0 => rest[0].op.operation);
handler!(single<N>, 1, rest, 0 => const { if N < FUSED.len() { FUSED[N] } else { SINGLE[N - FUSED.len()] } });
handler!(pair<FIRST, SECOND>, 2, rest, 0 => const { FUSED[FIRST] }, 1 => const { FUSED[SECOND] });
