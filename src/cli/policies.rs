//! `cilvm policies`.

use std::io::Write;

use super::{Output, Status};
use crate::policy::Policy;
use crate::report::style::{STRONG, paint};

/// What each of [`Policy::presets`] stands for.
const SUMMARIES: [&str; 7] = [
    ".NET (the default): at the first static field access, or just ahead of a store",
    "Mono's JIT: when a method that uses its fields is compiled, or at any call",
    "Mono's interpreter: at the first static field access, or at any call",
    "as late as the standard allows: at the first static field access",
    "as early as the standard allows: when its assembly loads",
    "as if it had no flag: at the first access, static call or construction",
    "the JVM: as precise, with superclasses first, its errors and its deadlocks",
];

/// List the preset policies, or print one as a policy file
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cilvm policies\n  cilvm policies mono > mine.toml")]
pub struct Arguments {
    /// A preset, or a policy file to print with all that it inherits
    #[arg(value_name = "NAME|FILE.toml")]
    name: Option<String>,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        if let Some(name) = self.name {
            write!(out, "{}", Policy::load(&name)?.to_toml())?;
            return Ok(0);
        }
        writeln!(out, "When each preset initializes a beforefieldinit type:\n")?;
        for (preset, summary) in Policy::presets().iter().zip(SUMMARIES) {
            writeln!(out, "  {}  {summary}", paint(STRONG, format_args!("{:11}", preset.name)))?;
        }
        Ok(0)
    }
}
