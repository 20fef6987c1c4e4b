//! The commands, one to a file. Each reads its arguments, asks the library, and prints a report.

mod check;
mod compare;
mod disasm;
mod explore;
mod library;
mod options;
mod output;
mod policies;
mod run;
mod test;
mod trace;

use std::io::{self, Write};

use clap::{CommandFactory, Parser};

use self::output::Output;
use crate::diagnostic::Diagnostic;
use crate::event::Ending;
use crate::report;

const EXAMPLES: &str = "\
Examples:
  cilvm run shop.il                    print what the program prints
  cilvm trace shop.il --policy mono    when and why each initializer runs on Mono
  cilvm compare Shop.dll               where the runtimes disagree
  cilvm explore Shop.dll               every outcome, and the order that breaks it
  cilvm test samples                   check each program against its saved trace

Exit status:
  0     nothing found (run and trace give the program's own status)
  1     a difference, failure or finding
  2     a bad command line, or input that is unreadable, invalid or unsupported
  124   a limit ended the run
  125   deadlock
  134   an unhandled exception or a stack overflow";

/// Runs CIL, shows when and why type initializers run, and finds the order that breaks a program
#[derive(Parser)]
#[command(name = "cilvm", version, max_term_width = 120, after_help = EXAMPLES)]
enum Command {
    Run(run::Arguments),
    Trace(trace::Arguments),
    Compare(compare::Arguments),
    Explore(explore::Arguments),
    Check(check::Arguments),
    Test(test::Arguments),
    Disasm(disasm::Arguments),
    Policies(policies::Arguments),
    Library(library::Arguments),
    /// Print a script that completes cilvm's commands in a shell
    #[command(after_help = "Example:\n  source <(cilvm completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Why a command could not finish.
enum Failure {
    Input(Diagnostic),
    Output(io::Error),
}

/// What a command returns: the process's exit status.
type Status = Result<i32, Failure>;

/// Runs the command on the command line, and returns its exit status.
pub fn main() -> i32 {
    let mut out = Output::styled();
    let status = match Command::try_parse() {
        Ok(command) => command.execute(&mut out),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => write!(out, "{}", help.render().ansi()).map(|()| 0).map_err(Failure::Output),
    };
    let flushed = out.flush();
    let error = match status.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Err(Failure::Output(error)) => Diagnostic::error(format!("cannot write the output: {error}")),
        Err(Failure::Input(error)) => error,
    };
    output::tell(report::error(&error));
    2
}

/// Explains on standard error a run that ended badly, after all that it printed.
fn conclude(out: &mut Output, ending: &Ending) -> Status {
    out.flush()?;
    output::tell(report::explain(ending));
    Ok(ending.status())
}

impl Command {
    fn execute(self, out: &mut Output) -> Status {
        match self {
            Self::Run(arguments) => arguments.execute(out),
            Self::Trace(arguments) => arguments.execute(out),
            Self::Compare(arguments) => arguments.execute(out),
            Self::Explore(arguments) => arguments.execute(out),
            Self::Check(arguments) => arguments.execute(out),
            Self::Test(arguments) => arguments.execute(out),
            Self::Disasm(arguments) => arguments.execute(out),
            Self::Library(arguments) => arguments.execute(out),
            Self::Policies(arguments) => arguments.execute(out),
            Self::Completions { shell } => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "cilvm", &mut script);
                out.write_all(&script)?;
                Ok(0)
            }
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
