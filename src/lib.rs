//! A CIL interpreter that shows when type initializers run, and finds the order that breaks a program.
//!
//! Load a [`Program`], put it [under](Program::under) a [`Policy`], and keep its [`Trace`] as a snapshot:
//!
//! ```
//! use cilvm::{Policy, Program};
//!
//! let program = Program::load("samples/three-orders.il")?;
//! let trace = program.under(Policy::preset("mono")?).trace()?;
//! insta::assert_snapshot!(trace, @r#"
//! init   Speaker: preparing a method that mentions it, ldsfld Speaker::motto in Main
//!   out    initializer
//!   set    Speaker::motto = "motto read"
//! done   Speaker
//! out    Main starts
//! out    static call
//! out    after the call
//! out    motto read
//! exit   0
//! "#);
//! # Ok::<(), cilvm::Diagnostic>(())
//! ```
//!
//! [`Run`] has the other settings, and [`event`] what a trace is made of.

mod binary;
mod bytecode;
pub mod check;
#[doc(hidden)]
pub mod cli;
mod diagnostic;
pub mod event;
mod explore;
mod library;
mod module;
mod policy;
mod program;
mod report;
mod schedule;
mod syntax;
mod text;
mod trace;
mod types;
mod vm;

pub use diagnostic::{Diagnostic, Position, Result};
pub use event::{Ending, Limit, Show};
pub use explore::{Bounds, Exploration, Outcome, Scope, Shortfall};
pub use policy::{Flag, Policy};
pub use program::Program;
pub use schedule::Schedule;
pub use trace::{Run, Trace};
