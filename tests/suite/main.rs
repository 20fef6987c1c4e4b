//! Every integration test, in one binary so that it is linked once.

mod commands;
mod docs;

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

/// The files with this extension in or under a folder of the repository, sorted.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root().join(folder)).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}
