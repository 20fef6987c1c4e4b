//! One program and its snapshot.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;

use crate::cli::options::{Policies, RunOptions, View};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::event::Ending;
use crate::policy::{Flag, Policy};
use crate::program::{EXTENSIONS, Program, read_text};
use crate::report::{self, snapshot};
use crate::trace::Series;

const DIRECTIVE: &str = "// cilvm:";

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Directive {
    #[command(flatten)]
    settings: Settings,
}

/// What the command line, and then a program's comment line, can choose.
#[derive(Clone, clap::Args)]
pub struct Settings {
    #[command(flatten)]
    policies: Policies,
    #[command(flatten)]
    view: View,
    /// Also look in this folder for the assemblies that the programs name
    #[arg(long, value_name = "DIR")]
    lib: Vec<PathBuf>,
    /// Treat a type as if it had, or had lost, a static constructor
    #[arg(long = "flag", value_name = "TYPE=precise|beforefieldinit")]
    flags: Vec<Flag>,
    #[command(flatten)]
    options: RunOptions,
}

pub enum Verdict {
    Skipped,
    Passed,
    Updated,
    Failed { status: i32, report: String },
}

pub fn is_snapshot(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "trace")
}

/// `file` is a program, or a snapshot that has none.
pub fn check(file: &Path, defaults: &Settings, update: bool) -> Verdict {
    let verdict = if is_snapshot(file) { Ok(check_orphan(file)) } else { check_program(file, defaults, update) };
    verdict.unwrap_or_else(|error| Verdict::Failed { status: 2, report: report::error(&error) })
}

fn failed(error: Diagnostic) -> Verdict {
    Verdict::Failed { status: 1, report: report::error(&error) }
}

/// Other tools write `.trace` files too.
fn check_orphan(file: &Path) -> Verdict {
    match read_text(file).is_ok_and(|saved| snapshot::version_of(&saved.text).is_some()) {
        true => {
            failed(Diagnostic::error("this snapshot has no program to run").help("delete it, or restore the program"))
        }
        false => Verdict::Skipped,
    }
}

fn check_program(file: &Path, defaults: &Settings, update: bool) -> Result<Verdict> {
    let (program, path) = (Program::load(file)?, file.with_extension("trace"));
    let settings = defaults.for_program(&program, file.parent().unwrap_or(file))?;
    if program.main.entry_point.is_none() && settings.options.entry.is_none() {
        // The snapshot may be that of an assembly beside a library of the same name.
        let namesakes = EXTENSIONS.into_iter().map(|extension| file.with_extension(extension));
        let next = namesakes.skip_while(|it| it != file).skip(1).find(|it| it.is_file() && path.exists());
        return next.map_or_else(|| Ok(check_orphan(&path)), |next| check_program(&next, defaults, update));
    }
    let program = program.with_library_folders(&settings.lib)?;
    settings.flags.iter().try_for_each(|flag| program.check_flag(flag))?;
    let (mut series, mut traces) = (Series::default(), Vec::new());
    for policy in settings.policies.load()? {
        let name = policy.name.clone();
        let run = settings.view.apply(settings.options.prepare(&program, policy, &settings.flags));
        let (trace, ending) =
            snapshot::record(&mut series, &run).map_err(|error| run.singled_out(error, !traces.is_empty()))?;
        if let Ending::Limit { .. } = ending {
            return Ok(Verdict::Failed { status: ending.status(), report: report::explain(&ending) });
        }
        traces.push((name, trace));
    }

    let current = snapshot::text(traces);
    let saved = path.exists().then(|| read_snapshot(&path)).transpose()?;
    let help = "if the program is right, run again with `--update`";
    Ok(match saved {
        // Editors add and remove line breaks at the end of a file.
        Some(saved) if saved.trim_end() == current.trim_end() => Verdict::Passed,
        _ if update => replace(&path, &current).map(|()| Verdict::Updated)?,
        None => failed(Diagnostic::error(format!("there is no snapshot `{}`", path.display())).help(help)),
        Some(saved) => {
            let error = Diagnostic::error(format!("the trace (+) differs from `{}` (-)", path.display())).help(help);
            Verdict::Failed { status: 1, report: snapshot::diff(&saved, &current) + &report::error(&error) }
        }
    })
}

/// Fails for a file that `--update` must not replace.
fn read_snapshot(path: &Path) -> Result<String> {
    let text = read_text(path)?.text.replace("\r\n", "\n");
    let refuse = |why, help| Err(Diagnostic::error(format!("`{}` is {why}", path.display())).help(help));
    match snapshot::version_of(&text) {
        None if !text.trim().is_empty() => {
            refuse("not a cilvm snapshot", "move or delete it, and run again with `--update`")
        }
        Some(version) if version > snapshot::VERSION => refuse("in a newer format", "upgrade cilvm"),
        _ => Ok(text),
    }
}

/// A reader, or a crash, finds either the old file or the new one.
fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("trace.{}", std::process::id()));
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        _ = fs::remove_file(&draft);
        Diagnostic::error(format!("cannot write `{}`: {error}", path.display()))
    })
}

impl Settings {
    /// With the changes that the program's comment lines ask for. Their paths start from `folder`.
    fn for_program(&self, program: &Program, folder: &Path) -> Result<Self> {
        let (mut directive, source, mut start) = (Directive { settings: self.clone() }, &program.main.source, 0);
        (directive.settings.lib, directive.settings.policies.names) = Default::default();
        for line in source.text.split_inclusive('\n') {
            if let Some(words) = line.trim().strip_prefix(DIRECTIVE) {
                let span = Span { start, end: start + line.trim_end().len() as u32 };
                directive.try_update_from(words.split_whitespace()).map_err(|error| {
                    let complaint = error.to_string();
                    let complaint = complaint.lines().next().unwrap_or_default().trim_start_matches("error: ");
                    Diagnostic::error(complaint).label(source, span, "this line takes the options of `cilvm test`")
                })?;
            }
            start += line.len() as u32;
        }
        let mut settings = directive.settings;
        settings.lib.iter_mut().for_each(|lib| *lib = folder.join(&lib));
        let files = settings.policies.names.iter_mut().filter(|name| Policy::is_path(name));
        files.for_each(|name| *name = folder.join(&name).to_string_lossy().into_owned());
        if settings.lib.is_empty() {
            settings.lib = self.lib.clone();
        }
        if settings.policies.names.is_empty() {
            settings.policies = self.policies.clone();
        }
        Ok(settings)
    }
}
