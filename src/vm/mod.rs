//! The machine.
//!
//! An [`Image`] holds code, which only grows, and which any number of runs can share. A run's `State` is plain data
//! apart from it. Guest calls never use the Rust stack: the machine pushes a frame and goes back to the inner loop.
//! Every open decision goes through a [`Chooser`], and everything that is seen goes to a [`Host`].

mod activity;
mod collector;
mod cpu;
mod describe;
mod exceptions;
mod heap;
mod image;
mod initializers;
mod latches;
mod lifetimes;
mod loaders;
mod natives;
mod objects;
mod observe;
mod scheduler;
mod services;
mod stack;
mod start;
mod steering;
mod unloading;
mod waits;

use std::ops::ControlFlow;

pub use image::{Image, Limits, Setup};
pub use steering::{
    Access, Choice, Chooser, Classes, Effect, Found, Gate, Mode, Point, RoundRobin, Sequel, Space, Unwatched,
};

use self::cpu::{Cpu, Exit};
use self::heap::{Heap, Ref};
use self::stack::Thread;
use crate::bytecode::Fault;
use crate::diagnostic::Diagnostic;
use crate::event::{Ending, Event, Limit};
use crate::types::Types;

/// Whoever is watching a run.
pub trait Host {
    /// `Break` ends the run.
    fn event(&mut self, event: Event) -> ControlFlow<()>;
}

/// Runs a program from its start to its end.
pub fn run(image: &mut Image, host: &mut dyn Host, chooser: &mut dyn Chooser) -> Ending {
    let mut machine = Machine { image, state: State::default(), host, chooser };
    let progress = machine.start();
    let ending = machine.play(progress);
    if let Err(Trap::End(stopped)) = machine.report_unstarted(&ending) {
        return *stopped;
    }
    machine.play_sequels(&ending);
    ending
}

struct Machine<'a> {
    image: &'a mut Image,
    state: State,
    host: &'a mut dyn Host,
    chooser: &'a mut dyn Chooser,
}

/// Everything that a run has changed.
#[derive(Clone, Default)]
struct State {
    heap: Heap,
    latches: latches::Latches,
    /// The one that is running.
    thread: Thread,
    scheduler: scheduler::Scheduler,
    initializers: initializers::Initializers,
    lifetimes: lifetimes::Lifetimes,
    loaders: loaders::Loaders,
    observer: observe::Observer,
    steering: steering::Steering,
    exit_code: i32,
    /// Calls and backward branches so far.
    steps: u64,
}

/// Why the machine cannot simply go on.
enum Trap {
    /// Throw this object.
    Raise(Ref),
    /// Throw a new exception of this library class, with this message or its usual one.
    Throw(&'static str, Option<String>),
    Error(Diagnostic),
    Limit(Limit),
    End(Box<Ending>),
}

type Result<T = (), E = Trap> = std::result::Result<T, E>;

fn raise<T>(exception: Ref) -> Result<T> {
    Err(Trap::Raise(exception))
}

fn end<T>(ending: Ending) -> Result<T> {
    Err(Trap::End(Box::new(ending)))
}

impl From<Diagnostic> for Trap {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

impl From<Fault> for Trap {
    fn from(fault: Fault) -> Self {
        let class = match fault {
            Fault::NullReference => "System.NullReferenceException",
            Fault::IndexOutOfRange => "System.IndexOutOfRangeException",
            Fault::DivideByZero => "System.DivideByZeroException",
            Fault::Overflow | Fault::NotFinite => "System.OverflowException",
            Fault::InvalidCast => "System.InvalidCastException",
            Fault::ArrayTypeMismatch => "System.ArrayTypeMismatchException",
            Fault::NullTarget => {
                let message = "Delegate to an instance method cannot have null 'this'.";
                return Self::Throw("System.ArgumentException", Some(message.to_owned()));
            }
            Fault::AddressAsInteger => {
                return Diagnostic::unsupported("using an address as an integer is out of scope").into();
            }
            Fault::Wild => {
                return Diagnostic::error("invalid program: it used a value as a type that it is not").into();
            }
        };
        Self::Throw(class, None)
    }
}

/// The most calls, and backward branches, that the inner loop makes without coming back.
const STRIDE: u64 = 4096;
/// Bulk work counts as steps too, or an endless loop of large copies would outlast any limit.
const BYTES_PER_STEP: u64 = 16;

impl Machine<'_> {
    fn types(&mut self) -> &mut Types {
        &mut self.image.compiler.types
    }

    /// Goes on from a first step until the run ends.
    fn play(&mut self, mut progress: Result) -> Ending {
        loop {
            progress = match progress {
                Ok(()) => self.advance(),
                Err(Trap::Raise(exception)) => self.throw(exception, false),
                Err(Trap::Throw(class, message)) => self.new_exception(class, message.as_deref(), 0).and_then(raise),
                Err(Trap::Error(error)) => break Ending::Error { error, stack: self.stack_trace() },
                Err(Trap::Limit(limit)) => break Ending::Limit { limit, stack: self.stack_trace() },
                Err(Trap::End(ending)) => break *ending,
            };
        }
    }

    /// Runs the inner loop once, and deals with whatever stopped it.
    fn advance(&mut self) -> Result {
        let stride = self.steps_left()?.min(STRIDE) as i32;
        let State { heap, thread, latches, scheduler, .. } = &mut self.state;
        let loops = scheduler.loops_before_check().min(stride);
        let mut cpu = Cpu {
            code: &self.image.code,
            entries: &self.image.entries,
            memo: self.image.memo.answers(),
            delegate: self.image.delegate,
            latches: &latches.values,
            frames: std::mem::take(&mut thread.frames),
            depth: thread.depth,
            pc: thread.pc,
            base: thread.address(),
            stack: thread.stack,
            stack_end: thread.stack + thread.capacity,
            top: heap.top,
            limit: heap.limit,
            loops,
            calls: stride,
        };
        let exit = cpu.run(&mut heap.bytes);
        (thread.pc, thread.base, heap.top) = (cpu.pc, cpu.base.wrapping_sub(cpu.stack), cpu.top);
        (thread.frames, thread.depth) = (cpu.frames, cpu.depth);
        let looped = loops - cpu.loops;
        scheduler.spend(looped);
        self.state.steps += (looped + stride - cpu.calls) as u64;
        match exit {
            Exit::Looped { is_in_library } => self.end_slice_if_due(is_in_library),
            Exit::Called => Ok(()),
            Exit::Stuck => self.assist(),
            Exit::Fault(fault) => Err(fault.into()),
        }
    }

    fn steps_left(&self) -> Result<u64> {
        let Some(limit) = self.image.limits.steps else { return Ok(u64::MAX) };
        let used = self.state.steps + self.state.heap.traffic.get() / BYTES_PER_STEP;
        limit.checked_sub(used).ok_or(Trap::Limit(Limit::Steps(limit)))
    }
}
