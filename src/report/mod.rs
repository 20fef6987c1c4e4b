//! Every renderer: data in, text out.
//!
//! Text for a terminal always carries its colours, and the command line strips them where they are unwanted.
//! So whatever a user wrote goes through [`style::plain`], and cannot pass for a colour or a line of the report.

pub mod comparison;
mod diagnostic;
pub mod disasm;
mod ending;
pub mod exploration;
pub mod findings;
mod heap;
pub mod html;
pub mod json;
pub mod snapshot;
pub mod style;
mod trace;
mod words;

pub use diagnostic::{error, note, render};
pub use ending::explain;
pub use trace::TraceWriter;
pub use words::Places;
