//! Renders what `check` found. As JSON, a [`Report`](crate::check::Report) is just its own fields.

mod dot;
mod sarif;
mod text;

pub use dot::dot;
pub use sarif::sarif;
pub use text::text;
