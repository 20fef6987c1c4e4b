//! Every integration test, in one binary so that it is linked once.

mod cases;
mod check;
mod commands;
mod docs;
mod errors;
mod explore;
mod fuzz;
mod limits;
mod machine;
mod optimiser;
mod project;
mod samples;
mod snapshot_tests;
#[path = "../support/mod.rs"]
mod support;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The repository's root.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The `cilvm` command, to be run from the repository's root.
fn cilvm<S: AsRef<std::ffi::OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cilvm"));
    command.args(arguments).current_dir(root()).env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    command
}

/// Standard output and standard error together, as a terminal shows them, and the exit status.
fn output_of(mut command: Command) -> (String, i32) {
    let (mut reader, writer) = std::io::pipe().unwrap();
    command.stdin(std::process::Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut printed = String::new();
    reader.read_to_string(&mut printed).unwrap();
    (printed, child.wait().unwrap().code().expect("no signal ends cilvm"))
}

/// [`output_of`] as one text, for a snapshot.
fn transcript(command: Command) -> String {
    let (printed, status) = output_of(command);
    format!("{printed}[exit {status}]")
}

/// The files with this extension in or under a folder of the repository, sorted.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root().join(folder)).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}
