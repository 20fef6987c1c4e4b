//! The handlers of common operations, and of common runs of two or three.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use seq_macro::seq;

use super::common::{FUSED, LEADERS, SINGLE, TRIPLES};
use super::*;

handler!(single<N>, true, pass_on, rest, 1: 0 => const { if N < FUSED.len() { FUSED[N] } else { SINGLE[N - FUSED.len()] } });
handler!(pair<FIRST, SECOND>, true, pass_on, rest, 2: 0 => const { FUSED[FIRST] }, 1 => const { FUSED[SECOND] });
handler!(triple<N>, true, pass_on, rest, 3: 0 => const { TRIPLES[N][0] }, 1 => const { TRIPLES[N][1] }, 2 => const { TRIPLES[N][2] });

/// Hands an op that failed to the general handler, so that these need not keep track of why it failed.
#[inline(always)]
fn pass_on<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], bytes: &mut [u8], base: u32, _: Exit) -> Exit {
    again(cpu, rest, bytes, base)
}

#[cold]
#[inline(never)]
fn again<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], bytes: &mut [u8], base: u32) -> Exit {
    any(cpu, rest, bytes, base)
}

/// Picks for each op the handler that reaches the end of its straight run of code in the fewest jumps.
pub fn specialize(mut code: Vec<Threaded>) -> Vec<Threaded> {
    const fn pairs<const FIRST: usize>() -> [Handler; FUSED.len()] {
        seq!(SECOND in 0..52 { [#(pair::<FIRST, SECOND>,)*] })
    }
    static OF_ONE: [Handler; FUSED.len() + SINGLE.len()] = seq!(N in 0..322 { [#(single::<N>,)*] });
    static OF_TWO: [[Handler; FUSED.len()]; LEADERS] = seq!(FIRST in 0..46 { [#(pairs::<FIRST>(),)*] });
    static OF_THREE: [Handler; TRIPLES.len()] = seq!(N in 0..634 { [#(triple::<N>,)*] });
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
        let cost = |length: usize| if ends_run(&code[at + length - 1].op) { 1 } else { 1 + jumps[at + length] };
        let choices = choices.into_iter().filter(|&(length, _)| at + length <= code.len());
        let best =
            choices.filter_map(|(length, handler)| handler.map(|it| (cost(length), it))).min_by_key(|&(cost, _)| cost);
        (jumps[at], code[at].run) = best.expect("every op has a handler");
    }
    code
}

/// Whether control is likely to go elsewhere than straight to the next op.
fn ends_run(op: &Op) -> bool {
    matches!(op.operation, Operation::Jump | Operation::Call(..) | Operation::Return(_)) || op.jumps() && op.d != 0
}
