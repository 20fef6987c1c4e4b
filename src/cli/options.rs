//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::output::tell;
use crate::diagnostic::Result;
use crate::policy::{Flag, Policy};
use crate::program::Program;
use crate::report;

/// The program to work on.
#[derive(Args)]
pub struct Input {
    /// IL text (.il), a compiled assembly (.dll, .exe), or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Also look in this folder for the assemblies that the program names
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub lib: Vec<PathBuf>,
    /// Treat a type as if it had, or had lost, a static constructor
    #[arg(long = "flag", value_name = "TYPE=precise|beforefieldinit")]
    pub flags: Vec<Flag>,
}

/// The one policy to apply.
#[derive(Args)]
pub struct PolicyOption {
    /// Whose initialization rules apply: a preset (see `cilvm policies`) or a policy file [default: coreclr]
    #[arg(long, value_name = "NAME|FILE.toml")]
    pub policy: Option<String>,
}

impl Input {
    pub fn load(&self) -> Result<Program> {
        let program = Program::load_all(&self.files, &self.lib)?;
        for note in program.given.iter().flat_map(|module| &module.notes) {
            tell(report::note(note));
        }
        self.flags.iter().try_for_each(|flag| program.check_flag(flag))?;
        Ok(program)
    }
}

impl PolicyOption {
    pub fn load(&self) -> Result<Policy> {
        self.policy.as_deref().map_or_else(|| Ok(Policy::default()), Policy::load)
    }
}
