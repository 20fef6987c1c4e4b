//! `cilvm check`.

use std::io::{self, Write};

use super::options::{Input, PolicyOption};
use super::{Output, Status};
use crate::check::{Allow, Options};
use crate::report::findings;

const EXAMPLES: &str = "\
Examples:
  cilvm check bin/Debug/net10.0/App.dll
  cilvm check App.dll --allow timing-dependent:Telemetry --format sarif > cilvm.sarif
  cilvm check App.dll --format dot | dot -Tsvg > initializers.svg";

/// Report invalid code and initialization hazards, without running anything
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    policy: PolicyOption,
    /// Silence a rule, for one type or for all
    #[arg(long, value_name = "RULE[:TYPE]")]
    allow: Vec<Allow>,
    /// How to print the report; dot draws the graph of initializers
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    Dot,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let (program, policy) = (self.input.load()?, self.policy.load()?);
        let lists_triggers = self.format == Format::Dot;
        let report =
            program.check(&Options { policy, flags: self.input.flags, allowed: self.allow, lists_triggers })?;
        if self.format != Format::Text {
            out.make_verbatim();
        }
        match self.format {
            Format::Text => write!(out, "{}", findings::text(&report))?,
            Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(&report).map_err(io::Error::from)?)?,
            Format::Sarif => writeln!(out, "{:#}", findings::sarif(&report, &std::env::current_dir()?))?,
            Format::Dot => write!(out, "{}", findings::dot(&report))?,
        }
        Ok(i32::from(!report.is_clean()))
    }
}
