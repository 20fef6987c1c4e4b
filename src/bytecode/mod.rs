//! Type-checks a method and turns it into bytecode, with the policy's triggers as instructions.
//!
//! Bytecode depends only on the method, the rules and the probes, never on the state of a run.

mod analysis;
mod blocks;
mod check;
mod effects;
mod function;
mod latch;
mod lower;
pub mod math;
mod op;
mod site;
mod tables;

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub use check::check;
pub use function::{FIRST_FUNCTION, function_at, function_pointer};
pub use latch::{Latch, LatchTable};
pub use op::*;
pub use site::*;
pub use tables::{Bytecode, Clause, Routine};

use crate::diagnostic::Result;
use crate::event::{Kind, Show};
use crate::policy::Rules;
use crate::types::{ClassId, MethodId, Types};

/// The largest frame in bytes, so that a slot's offset is 16 bits and needs no bounds check.
pub const MAX_FRAME: u32 = 65_528;

/// What the machine is to report, and so what to add to the code.
#[derive(Clone, Copy, Debug)]
pub struct Probes {
    pub show: Show,
    /// With this off there is one operation for each instruction. Nothing that a run reports depends on it.
    pub optimize: bool,
    /// Adds the hooks through which a chooser steers the run, and turns the optimiser off.
    pub steered: bool,
}

pub struct Compiler {
    pub types: Types,
    pub rules: Rules,
    pub probes: Probes,
    pub latches: LatchTable,
    /// The owner and index of each field that `ldtoken` has named, numbered as handles are.
    pub field_tokens: IndexSet<(ClassId, u32), FxBuildHasher>,
    /// By method.
    analyses: Vec<Option<Rc<analysis::Analysis>>>,
}

impl Compiler {
    pub fn new(types: Types, rules: Rules, probes: Probes) -> Self {
        let (latches, field_tokens, analyses) = Default::default();
        Self { types, rules, probes, latches, field_tokens, analyses }
    }

    /// Keeps only what depends on neither the rules nor the probes.
    pub fn start_over(&mut self, rules: Rules, probes: Probes) {
        (self.rules, self.probes, self.latches) = (rules, probes, LatchTable::default());
    }

    /// The result has one routine.
    pub fn compile(&mut self, method: MethodId) -> Result<Bytecode> {
        let shows_frames = self.probes.show.has(Kind::Calls) || self.probes.show.has(Kind::Steps);
        // An error may lie in a callee that was inlined, and must then wait until that is called.
        if self.probes.optimize
            && !self.probes.steered
            && !shows_frames
            && let Ok(optimized) = lower::lower(self, method, true)
        {
            return Ok(optimized);
        }
        lower::lower(self, method, false)
    }
}
