//! Numbers and characters as .NET treats them under the invariant culture.
//! These are pure functions behind the library's natives; `library/Native.cs` says which is which.

mod characters;
mod custom;
mod digits;
mod format;
mod parse;
#[cfg(test)]
mod tests;

pub use characters::{category, change_case, find};
pub use format::{format_decimal, format_float, format_integer};
pub use parse::{parse_decimal, parse_float, parse_integer};

/// An integer type.
#[derive(Clone, Copy, Debug)]
pub struct Width {
    /// From 8 to 64.
    pub bits: u32,
    pub signed: bool,
}

impl Width {
    /// The number that the low bits of `value` stand for.
    fn number(self, value: i64) -> i128 {
        let spare = 64 - self.bits;
        if self.signed { (value << spare >> spare).into() } else { ((value as u64) << spare >> spare).into() }
    }
}
