//! `cilvm test`: finds the programs, checks them in parallel, and reports in order.

mod case;

use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use walkdir::WalkDir;

use self::case::{Settings, Verdict};
use super::{Output, Status};
use crate::diagnostic::{Diagnostic, Result};
use crate::report::style::{BAD, GOOD, WARNING, paint, plain};

/// As much as a main thread has, so that a program that runs can also be tested.
const STACK_BYTES: usize = 8 << 20;

/// Check each program's traces against the NAME.trace file beside it
///
/// A comment line such as `// cilvm: --policy coreclr,mono --show init,heap` sets options for one program, in place of
/// those given here. Files with no entry point are skipped, as are a folder's assemblies that have no snapshot yet.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cilvm test samples\n  cilvm test shop.il Shop.dll --update")]
pub struct Arguments {
    /// Programs, or folders to search
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the snapshots that are missing or differ
    #[arg(long)]
    update: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let files = self.files()?;
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
        let pool = pool.map_err(|error| Diagnostic::error(format!("cannot start threads: {error}")))?;
        let check = |file: &PathBuf| case::check(file, &self.settings, self.update);
        let verdicts: Vec<_> = pool.install(|| files.par_iter().map(check).collect());

        let (mut passed, mut updated, mut failures) = (0, 0, Vec::new());
        for (file, verdict) in files.iter().zip(verdicts) {
            let (tally, style, word, details) = match verdict {
                Verdict::Skipped => continue,
                Verdict::Passed => (Some(&mut passed), GOOD, "ok", String::new()),
                Verdict::Updated => (Some(&mut updated), WARNING, "updated", String::new()),
                Verdict::Failed { status, report } => {
                    failures.push(status);
                    (None, BAD, "FAILED", report + "\n")
                }
            };
            tally.into_iter().for_each(|tally| *tally += 1);
            write!(out, "{} {}\n{details}", paint(style, format_args!("{word:7}")), plain(&file.to_string_lossy()))?;
        }
        if passed + updated + failures.len() == 0 {
            let help = "a test is an .il file with an `.entrypoint`, or an assembly that is named or has a snapshot";
            return Err(Diagnostic::error("there is no program to test").help(help).into());
        }
        let updated = if self.update { format!(", {updated} updated") } else { String::new() };
        writeln!(out, "\n{passed} passed{updated}, {} failed", failures.len())?;
        Ok([2, 1, 124].into_iter().find(|status| failures.contains(status)).unwrap_or(0))
    }

    /// Programs, and snapshots that have none. One snapshot belongs to one of them.
    fn files(&self) -> Result<Vec<PathBuf>> {
        let snapshot_of = |file: &Path| std::path::absolute(file.with_extension("trace")).ok();
        let (mut files, mut named) = (Vec::new(), FxHashMap::default());
        for path in &self.paths {
            if !path.is_dir() {
                let file = owner(path);
                if !file.exists() {
                    return Err(Diagnostic::error(format!("there is no file `{}`", path.display())));
                }
                let other = (!case::is_snapshot(path)).then(|| named.insert(snapshot_of(path), path)).flatten();
                if let Some(other) = other.filter(|other| other.extension() != path.extension()) {
                    let message = format!("`{}` and `{}` would share one snapshot", other.display(), file.display());
                    return Err(Diagnostic::error(message).help("rename one of them"));
                }
                files.push(file);
                continue;
            }
            let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
            let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
            for entry in entries.filter_entry(|entry| !is_hidden(entry)) {
                let entry = entry.map_err(|error| Diagnostic::error(format!("cannot search a folder: {error}")))?;
                if entry.path().is_file() && entry.path().extension().is_some_and(|it| it == "il" || it == "trace") {
                    files.push(owner(entry.path()));
                }
            }
        }
        let mut snapshots = FxHashSet::default();
        files.retain(|file| snapshots.insert(snapshot_of(file)));
        Ok(files)
    }
}

/// The program of a snapshot that has one, and otherwise the file itself.
fn owner(file: &Path) -> PathBuf {
    let programs = crate::program::EXTENSIONS.map(|extension| file.with_extension(extension));
    programs.into_iter().find(|program| case::is_snapshot(file) && program.is_file()).unwrap_or(file.to_owned())
}
