//! Every renderer: data in, text out.
//!
//! Text for a terminal always carries its colours, and the command line strips them where they are unwanted.
//! So whatever a user wrote goes through [`style::plain`], and cannot pass for a colour or a line of the report.

mod diagnostic;
pub mod style;

pub use diagnostic::{error, note, render};
