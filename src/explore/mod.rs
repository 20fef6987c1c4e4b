//! Finds every outcome that a program can have.
//!
//! Two things are open: which thread runs, and when a `beforefieldinit` initializer starts. Each has its reduction.
//!
//! - Threads are searched depth first, and reordered only where two of their moves race (`races`, `tree`).
//! - An early start can always be put off past an operation that it does not conflict with. So runs record what each
//!   initializer touches (`recorder`), the conflicts become facts (`facts`), and an initializer is tried only just
//!   before the operations that it is known to conflict with (`starts`).
//!
//! A pass searches with the facts as they stood when it began. The search is complete after a pass that learns nothing:
//! the first unknown conflict of any run would also have shown in one that the pass made.

mod cells;
mod clock;
mod facts;
mod outcome;
mod races;
mod recorder;
mod scope;
mod search;
mod starts;
mod trail;
mod tree;
mod walker;

pub use outcome::{Exploration, Outcome, Shortfall};
pub use scope::{Scope, draw};
pub use search::{Bounds, search};

use crate::diagnostic::Result;
use crate::policy::Policy;
use crate::program::Program;
use crate::trace::Run;

impl Program {
    /// Finds every outcome that the presets and the standard permit, as `cilvm explore` does.
    ///
    /// ```
    /// # use cilvm::{Policy, Program};
    /// let program = Program::load("samples/three-orders.il")?;
    /// let found = program.explore()?;
    /// assert!(found.is_complete());
    /// assert_eq!(found.outcomes.len(), 4);
    ///
    /// let last = &found.outcomes[3];
    /// let trace = program.under(Policy::default()).replay(&last.schedule)?.trace()?;
    /// assert_eq!(trace.stdout(), *last.stdout);
    /// # Ok::<(), cilvm::Diagnostic>(())
    /// ```
    pub fn explore(&self) -> Result<Exploration> {
        self.under(Policy::default()).explore(Scope::Standard, Bounds::default())
    }
}

impl Run {
    /// As [`Program::explore`], with this run's flags, entry point, arguments and limits.
    pub fn explore(&self, scope: Scope, bounds: Bounds) -> Result<Exploration> {
        search(self, scope, bounds, &mut |_| ())
    }
}
