//! What the test suite and the `conformance` example share: the suite tries a few seeds, and the example any number.

pub mod fuzz;
pub mod optimiser;
pub mod programs;
pub mod random;

/// The lines that differ, each change with one line around it.
pub fn difference(names: [&str; 2], old: &str, new: &str) -> String {
    similar::TextDiff::from_lines(old, new).unified_diff().context_radius(1).header(names[0], names[1]).to_string()
}
