//! `cargo bench` times every section; `cargo bench -- NAME...` times those named.
//!
//! Each time is the least wall time of several runs, and each ratio is between runs that took turns.

mod generate;
mod peers;
mod scaling;
mod stages;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const SECTIONS: [(&str, fn()); 6] = [
    ("programs", peers::programs),
    ("start-up", peers::start_up),
    ("parsing", peers::parsing),
    ("stages", stages::through_the_library),
    ("tracing", stages::tracing),
    ("scaling", scaling::every_command),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name)) {
        println!("\n== {name}");
        section();
    }
}

/// The least time of each job, in seconds.
fn least<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (job, time) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            *time = time.min(start.elapsed().as_secs_f64());
        }
    }
    times
}

/// `words` are the arguments before the file, with spaces between.
fn cilvm(words: &str, file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cilvm"));
    command.args(words.split(' ')).arg(file);
    command
}

/// Runs a command that must succeed, and discards what it prints.
fn succeed(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert!(status.success(), "{command:?} ended with {status}");
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path
}
