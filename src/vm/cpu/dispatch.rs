//! Gets from one op to the next.
//!
//! Each op holds a pointer to its handler, and a handler ends by calling the next op's, which an optimised build
//! turns into a jump. Common operations, and common runs of two or three, have handlers of their own; the rest share one that
//! decodes them. A run's later ops stay in place, so jumps to them and faults in them need no special care.
//! An unoptimised build would pile those calls up on the native stack, so it returns to a loop after each op.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use seq_macro::seq;

use super::common::{FUSED, LEADERS, SINGLE, TRIPLES};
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
pub fn thread(ops: &[Op]) -> Vec<Threaded> {
    let general = |op: &Op| if let Operation::Service(_) = op.operation { stuck as Handler } else { any };
    let mut threaded: Vec<_> = ops.iter().map(|op| Threaded { run: general(op), op: *op }).collect();
    if IS_CHAINED {
        specialize(&mut threaded);
    }
    threaded
}

/// Picks for each op the handler that reaches the end of its straight run of code in the fewest jumps.
fn specialize(code: &mut [Threaded]) {
    const fn pairs<const FIRST: usize>() -> [Handler; FUSED.len()] {
        seq!(SECOND in 0..52 { [#(pair::<FIRST, SECOND>,)*] })
    }
    static OF_ONE: [Handler; FUSED.len() + SINGLE.len()] = seq!(N in 0..246 { [#(single::<N>,)*] });
    static OF_TWO: [[Handler; FUSED.len()]; LEADERS] = seq!(FIRST in 0..46 { [#(pairs::<FIRST>(),)*] });
    static OF_THREE: [Handler; TRIPLES.len()] = seq!(N in 0..620 { [#(triple::<N>,)*] });
    static NUMBERS: LazyLock<FxHashMap<Operation, usize>> =
        LazyLock::new(|| FUSED.into_iter().chain(SINGLE).zip(0..).collect());
    static RUNS: LazyLock<FxHashMap<[Operation; 3], usize>> = LazyLock::new(|| TRIPLES.into_iter().zip(0..).collect());

    let mut jumps = vec![0; code.len() + 3];
    for at in (0..code.len()).rev() {
        let run = [0, 1, 2].map(|ahead| code.get(at + ahead).map_or(Operation::Jump, |next| next.op.operation));
        let (first, second) = (NUMBERS.get(&run[0]), NUMBERS.get(&run[1]));
        let choices = [
            (3, RUNS.get(&run).map(|&number| OF_THREE[number])),
            (2, first.zip(second).and_then(|(&first, &second)| OF_TWO.get(first)?.get(second).copied())),
            (1, Some(first.map_or(code[at].run, |&number| OF_ONE[number]))),
        ];
        // Control most often leaves the run at a loop or a call, so what comes after one does not count.
        let cost = |length: usize| if code[at + length - 1].op.ends_run() { 1 } else { 1 + jumps[at + length] };
        let choices = choices.into_iter().filter(|&(length, _)| at + length <= code.len());
        let best =
            choices.filter_map(|(length, handler)| handler.map(|it| (cost(length), it))).min_by_key(|&(cost, _)| cost);
        (jumps[at], code[at].run) = best.expect("every op has a handler");
    }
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

    #[cold]
    #[inline(never)]
    fn stop(&mut self, pc: u32, base: u32, exit: Exit) -> Exit {
        (self.pc, self.base) = (pc, base);
        exit
    }
}

/// Defines a handler that runs one op of each of these operations, unless one of them leads elsewhere.
///
/// A hurried handler passes an op that fails to the general one, and so need not keep track of why it failed.
macro_rules! handler {
    ($name:ident<$($parameter:ident),*>, $is_hurried:literal, $rest:ident, $count:literal: $($at:literal => $operation:expr),*) => {
        fn $name<'a, $(const $parameter: usize),*>(cpu: &mut Cpu<'a>, $rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
            let Some(next) = $rest.get($count) else { return stuck(cpu, $rest, bytes, base) };
            let mut memory = Memory { bytes, base, is_hurried: $is_hurried };
            $(match cpu.execute($operation, &$rest[$at].op, &$rest[$at..], &mut memory) {
                Ok(Flow::Next) => {}
                Ok(Flow::Goto(pc)) => match cpu.code.get(pc as usize) {
                    Some(first) if IS_CHAINED => return (first.run)(cpu, &cpu.code[pc as usize..], memory.bytes, memory.base),
                    _ => return cpu.stop(pc, memory.base, Exit::Called),
                },
                Ok(Flow::Pause(pc, exit)) => return cpu.stop(pc, memory.base, exit),
                Err(_) if $is_hurried => return again(cpu, &$rest[$at..], memory.bytes, base),
                Err(exit) => return cpu.stop(cpu.pc_of(&$rest[$at..]), base, exit),
            })*
            match IS_CHAINED {
                true => (next.run)(cpu, &$rest[$count..], memory.bytes, base),
                false => cpu.stop(cpu.pc_of(&$rest[$count..]), base, Exit::Called),
            }
        }
    };
}

handler!(any<>, false, rest, 1: 0 => rest[0].op.operation);
handler!(single<N>, true, rest, 1: 0 => const { if N < FUSED.len() { FUSED[N] } else { SINGLE[N - FUSED.len()] } });
handler!(pair<FIRST, SECOND>, true, rest, 2: 0 => const { FUSED[FIRST] }, 1 => const { FUSED[SECOND] });
handler!(triple<N>, true, rest, 3: 0 => const { TRIPLES[N][0] }, 1 => const { TRIPLES[N][1] }, 2 => const { TRIPLES[N][2] });

#[cold]
#[inline(never)]
fn again<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
    any(cpu, rest, bytes, base)
}

/// The handler of a service, which is also what every method's code ends with.
#[cold]
#[inline(never)]
fn stuck<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], _: &mut [u8], base: u32) -> Exit {
    cpu.stop(cpu.pc_of(rest), base, Exit::Stuck)
}
