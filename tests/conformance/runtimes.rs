//! Finds the real runtimes, and runs ILAsm text on them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Result;

/// A program that ends in one of these was not assembled as it was meant, and its output says nothing.
const REFUSALS: [&str; 4] =
    ["TypeLoadException", "MissingMethodException", "BadImageFormatException", "InvalidProgramException"];

pub struct Runtime {
    /// Also the name of the preset that must match it.
    pub name: &'static str,
    program: PathBuf,
    options: &'static [&'static str],
}

/// As a case's record has it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub stdout: Vec<String>,
    /// A number, `"unhandled"` or `"deadlock"`.
    pub exit: Value,
}

/// A folder that holds an assembled program and its libraries.
pub struct Assembled(tempfile::TempDir);

pub fn installed() -> Result<Vec<Runtime>> {
    let dotnet = Path::new(&std::env::var_os("DOTNET_ROOT").unwrap_or_default()).join("dotnet");
    let all = [
        Runtime { name: "coreclr", program: dotnet, options: &["exec"] },
        Runtime { name: "mono", program: "mono".into(), options: &[] },
        Runtime { name: "mono-interp", program: "mono".into(), options: &["--interpreter"] },
    ];
    let (found, missing): (Vec<_>, _) = all.into_iter().partition(|it| Command::new(&it.program).output().is_ok());
    missing.iter().for_each(|runtime| eprintln!("note: {} is not installed", runtime.name));
    if found.is_empty() { Err("there is no runtime to ask".into()) } else { Ok(found) }
}

impl Assembled {
    /// Each library has its assembly's name, and then its text.
    pub fn new(program: &str, libraries: &[(String, String)]) -> Result<Self> {
        let assembled = Self(tempfile::tempdir()?);
        for (name, text) in libraries {
            assembled.assemble(name, "dll", text)?;
        }
        assembled.assemble("main", "exe", program)?;
        let framework = json!({ "name": "Microsoft.NETCore.App", "version": "10.0.0" });
        let configuration = json!({ "runtimeOptions": { "framework": framework, "rollForward": "Major" } });
        std::fs::write(assembled.path("main.runtimeconfig.json"), configuration.to_string())?;
        Ok(assembled)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn assemble(&self, name: &str, extension: &str, text: &str) -> Result<()> {
        // `ikdasm` leaves this `valuetype` out of every C# assembly, and Mono then complains on stdout.
        let modes = "[mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes)";
        std::fs::write(self.path("source.il"), text.replace(&format!("({modes}"), &format!("(valuetype {modes}")))?;
        let arguments = [&format!("/{extension}"), &format!("/output:{name}.{extension}"), "/quiet", "source.il"];
        let output = Command::new("ilasm").args(arguments).current_dir(&self.0).output();
        match output.map_err(|error| format!("cannot run ilasm: {error}"))? {
            output if output.status.success() => Ok(()),
            output => {
                Err(format!("ilasm: {}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat())).into())
            }
        }
    }

    /// A run that outlasts `patience` is taken to be deadlocked.
    pub fn run(&self, runtime: &Runtime, patience: Duration) -> Result<Outcome> {
        let mut command = Command::new(&runtime.program);
        command.args(runtime.options).arg("main.exe").current_dir(&self.0).stdin(Stdio::null());
        command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").env("LC_ALL", "C.UTF-8");
        command.stdout(File::create(self.path("stdout"))?).stderr(File::create(self.path("stderr"))?);
        let (mut child, start) = (command.spawn()?, Instant::now());
        while child.try_wait()?.is_none() && start.elapsed() < patience {
            std::thread::sleep(Duration::from_millis(20));
        }
        let status = child.try_wait()?;
        child.kill().and_then(|()| child.wait())?;
        let read = |name| std::fs::read(self.path(name)).map(String::from_utf8_lossy_owned);
        let stderr = read("stderr")?;
        if let Some(refusal) = stderr.lines().find(|line| REFUSALS.iter().any(|name| line.contains(name))) {
            return Err(format!("{} refuses the program: {refusal}", runtime.name).into());
        }
        let exit = match status {
            None => json!("deadlock"),
            Some(status) if !status.success() && stderr.to_lowercase().contains("unhandled exception") => {
                json!("unhandled")
            }
            Some(status) => json!(status.code()),
        };
        Ok(Outcome { stdout: read("stdout")?.lines().map(String::from).collect(), exit })
    }
}
