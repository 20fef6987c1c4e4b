//! Gets from one op to the next.
//!
//! Each op holds a pointer to its handler, and a handler ends by calling the next op's, which an optimised build
//! turns into a jump. Common operations, and common runs of two or three, have handlers of their own; the rest share one that
//! decodes them. A run's later ops stay in place, so jumps to them and faults in them need no special care.
//! An unoptimised build would pile those calls up on the native stack, so it returns to a loop after each op.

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
    let threaded: Vec<_> = ops.iter().map(|op| Threaded { run: general(op), op: *op }).collect();
    #[cfg(optimized)]
    let threaded = specialized::specialize(threaded);
    threaded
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
macro_rules! handler {
    ($name:ident<$($parameter:ident),*>, $is_hurried:literal, $on_failure:ident, $rest:ident, $count:literal: $($at:literal => $operation:expr),*) => {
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
                Err(exit) => return $on_failure(cpu, &$rest[$at..], memory.bytes, base, exit),
            })*
            match IS_CHAINED {
                true => (next.run)(cpu, &$rest[$count..], memory.bytes, base),
                false => cpu.stop(cpu.pc_of(&$rest[$count..]), base, Exit::Called),
            }
        }
    };
}

handler!(any<>, false, fail, rest, 1: 0 => rest[0].op.operation);

// Unoptimised, these thousands of handlers would take gigabytes to compile.
#[cfg(optimized)]
mod common;
#[cfg(optimized)]
mod specialized;
#[cfg(not(optimized))]
use seq_macro as _; // Or Cargo calls it an unused dependency.

#[inline(always)]
fn fail(cpu: &mut Cpu, rest: &[Threaded], _: &mut [u8], base: u32, exit: Exit) -> Exit {
    cpu.stop(cpu.pc_of(rest), base, exit)
}

/// The handler of a service, which is also what every method's code ends with.
#[cold]
#[inline(never)]
fn stuck<'a>(cpu: &mut Cpu<'a>, rest: &'a [Threaded], _: &mut [u8], base: u32) -> Exit {
    cpu.stop(cpu.pc_of(rest), base, Exit::Stuck)
}
