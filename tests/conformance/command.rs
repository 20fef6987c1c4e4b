//! Holds cilvm against the real runtimes, against itself without its optimiser, and against damaged input.
//!
//! `docs/conformance.md` describes each command.

mod compare;
mod record;
mod runtimes;
#[path = "../support/mod.rs"]
mod support;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use clap::Parser;

use self::support::fuzz::{Fuzzer, Target};
use self::support::optimiser::{run_of, visible_effect};
use self::support::programs::{Family, assembly, shrink};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// One fuzzed input that takes longer than this counts as a hang.
const HANG: Duration = Duration::from_secs(60);

#[derive(Parser)]
enum Command {
    /// Runs random programs on cilvm and on the real runtimes that are installed
    Compare(Programs),
    /// Runs random programs with the optimiser on and off
    Optimiser(Programs),
    /// Feeds damaged input to one part of cilvm
    Fuzz {
        target: Target,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        from: u64,
    },
    /// Writes what the real runtimes print for each `NAME.il` to `NAME.json`
    Record {
        #[arg(required = true)]
        cases: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
struct Programs {
    family: Family,
    #[arg(long, default_value_t = 2000)]
    count: u64,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    from: u64,
    /// Cuts each failing program down, which takes a run for each statement
    #[arg(long)]
    shrink: bool,
}

fn main() -> ExitCode {
    let failures = match Command::parse() {
        Command::Compare(programs) => compare::compare(&programs),
        Command::Optimiser(programs) => optimiser(&programs),
        Command::Fuzz { target, seconds, from } => fuzz(target, Duration::from_secs(seconds), from),
        Command::Record { cases } => record::record(&cases),
    };
    match failures {
        Ok(failures) => u8::from(failures > 0).into(),
        Err(error) => {
            eprintln!("error: {error}");
            2.into()
        }
    }
}

/// Keeps an input under `target/conformance`.
fn save(name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/conformance");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join(name), contents)?;
    Ok(folder.join(name))
}

impl Programs {
    fn seeds(&self) -> std::ops::Range<u64> {
        self.from..self.from + self.count
    }

    /// Prints and saves a program's `difference`, if it has one.
    fn report(&self, seed: u64, difference: impl Fn(&str) -> Option<String>) -> Result<bool> {
        let mut program = self.family.generate(seed);
        let Some(mut found) = difference(&program) else { return Ok(false) };
        if self.shrink {
            program = shrink(program, |smaller| difference(smaller).map(|new| found = new).is_some());
        }
        let path = save(&format!("{:?}-{seed}.il", self.family).to_lowercase(), assembly(&[program], true))?;
        println!("{}\n{found}", path.display());
        Ok(true)
    }
}

fn optimiser(programs: &Programs) -> Result<u64> {
    let mut failures = 0;
    for seed in programs.seeds() {
        failures += u64::from(programs.report(seed, |program| visible_effect(&run_of(program, seed)))?);
    }
    println!("{} programs, {failures} differ", programs.count);
    Ok(failures)
}

/// The inputs run on a thread of their own, so that a hang can be noticed. An abort leaves its input in `latest`.
fn fuzz(target: Target, duration: Duration, from: u64) -> Result<u64> {
    let (sender, receiver) = sync_channel(0);
    let name = move |input: &str| format!("{target:?}-{input}").to_lowercase();
    std::thread::spawn(move || {
        let fuzzer = Fuzzer::new(target);
        for seed in from.. {
            let input = fuzzer.input(seed);
            save(&name("latest"), &input).expect("the folder is writable");
            if sender.send((catch_unwind(AssertUnwindSafe(|| fuzzer.feed(&input, seed))).ok(), input)).is_err() {
                break;
            }
        }
    });
    let (start, mut seed, mut accepted, mut panics) = (Instant::now(), from, 0, 0);
    while start.elapsed() < duration {
        match receiver.recv_timeout(HANG) {
            Ok((Some(is_accepted), _)) => accepted += u64::from(is_accepted),
            Ok((None, input)) => {
                println!("{}", save(&name(&seed.to_string()), input)?.display());
                panics += 1;
            }
            Err(RecvTimeoutError::Timeout) => return Err(format!("seed {seed} hangs; see `{}`", name("latest")).into()),
            Err(stopped) => return Err(stopped.into()),
        }
        seed += 1;
    }
    println!("{} inputs, {accepted} accepted, {panics} panics", seed - from);
    Ok(panics)
}
