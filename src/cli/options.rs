//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::output::{Output, tell};
use crate::diagnostic::{Result, file_name};
use crate::event::Show;
use crate::explore::{self, Scope};
use crate::policy::{Flag, Policy};
use crate::program::Program;
use crate::report;
use crate::trace::Run;
use crate::types::Model;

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

/// Which of the permitted runs to make.
#[derive(Args)]
pub struct Course {
    #[command(flatten)]
    policy: PolicyOption,
    /// Draw one run at random from those that `explore` searches, with or without --policy
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Repeat a run that `explore` or --seed printed; the schedule names its own policy and flags
    #[arg(long, value_name = "SCHEDULE", conflicts_with_all = ["policy", "flags", "seed"])]
    replay: Option<String>,
}

/// The policies to apply, one after another.
#[derive(Args, Clone)]
pub struct Policies {
    /// Presets (see `cilvm policies`) or policy files, with commas between [default: every preset]
    #[arg(long = "policy", value_name = "NAME|FILE.toml", value_delimiter = ',')]
    pub names: Vec<String>,
}

/// How to run a program.
#[derive(Args, Clone)]
pub struct RunOptions {
    /// Start at this static method instead of the entry point
    #[arg(long, value_name = "TYPE::METHOD")]
    pub entry: Option<String>,
    /// Stop after this many steps: calls, turns of loops, and each 16 bytes that are copied in bulk or collected
    /// [default: none if streaming, else 100 million]
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// Stop when live data passes this size, in bytes or with K, M or G [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub max_heap: Option<u64>,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARG")]
    pub arguments: Vec<String>,
}

/// What to report of a run.
#[derive(Args, Clone)]
pub struct View {
    /// Kinds of event, with commas between: init, statics, calls, steps, heap, loads, threads, and library for the
    /// built-in library's own calls and steps [default: init,statics; for compare, none]
    #[arg(long, value_name = "KINDS")]
    pub show: Vec<Show>,
    /// Give objects their sizes on a runtime with pointers of this many bytes [default: 8]
    #[arg(long, value_name = "BYTES")]
    pub pointer_size: Option<PointerSize>,
    /// Stop after this many events [default: none if streaming, else 100000]
    #[arg(long, value_name = "N")]
    pub max_events: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PointerSize {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Html,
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

impl Course {
    pub fn prepare(&self, input: &Input, options: &RunOptions) -> Result<Run> {
        let run = options.prepare(&input.load()?, self.policy.load()?, &input.flags);
        let schedule = match (&self.replay, self.seed) {
            (Some(text), _) => text.parse()?,
            (_, Some(seed)) => {
                let drawn = explore::draw(&run, Scope::of(self.policy.policy.as_ref()), seed)?;
                tell(format!("seed {seed} is --replay {drawn}\n"));
                drawn
            }
            _ => return Ok(run),
        };
        run.replay(&schedule)
    }
}

impl Policies {
    pub fn load(&self) -> Result<Vec<Policy>> {
        let load = |path: &String| {
            let has_namesake = self.names.iter().any(|other| other != path && file_name(other) == file_name(path));
            Policy::load(path).map(|policy| if has_namesake { Policy { name: path.clone(), ..policy } } else { policy })
        };
        if self.names.is_empty() { Ok(Policy::presets().into()) } else { self.names.iter().map(load).collect() }
    }
}

impl RunOptions {
    pub fn prepare(&self, program: &Program, policy: Policy, flags: &[Flag]) -> Run {
        let mut run = program.under(policy).arguments(&self.arguments);
        run.rules.flags = flags.to_vec();
        Run {
            entry: self.entry.clone(),
            max_steps: self.max_steps,
            max_heap: self.max_heap.unwrap_or(run.max_heap),
            ..run
        }
    }
}

impl View {
    pub fn apply(&self, run: Run) -> Run {
        let pointer_size = match self.pointer_size {
            Some(PointerSize::Four) => Model::Real32,
            Some(PointerSize::Eight) | None => Model::Real64,
        };
        let show = self.show.iter().copied().reduce(Show::union).unwrap_or(run.show);
        Run { show, pointer_size, max_events: self.max_events.unwrap_or(run.max_events), ..run }
    }
}

impl Format {
    /// Only text has colours to strip; the other formats go out as they are.
    pub fn select(self, out: &mut Output) -> Self {
        if self != Self::Text {
            out.make_verbatim();
        }
        self
    }
}

fn size(text: &str) -> Result<u64, String> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let shift = match text[digits.len()..].to_ascii_lowercase().as_str() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let bytes = digits.parse::<u64>().ok().zip(shift).and_then(|(number, shift)| number.checked_mul(1 << shift));
    let most = crate::vm::Limits::MAX_HEAP;
    bytes
        .filter(|&bytes| bytes <= most)
        .ok_or(format!("write a size such as 65536 or 100M, of at most {}M", most >> 20))
}
