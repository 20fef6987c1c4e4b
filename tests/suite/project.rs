//! A temporary folder of programs to run commands in.

use std::path::PathBuf;
use std::process::Command;

pub const SAY: &str = "call void [mscorlib]System.Console::WriteLine(string)";

pub struct Project(tempfile::TempDir);

/// A program whose entry point has these instructions.
pub fn main_of(body: &str) -> String {
    format!(".method static void Main() {{\n.entrypoint\n{body}\nret\n}}\n")
}

impl Project {
    /// With `text` as `main.il`.
    pub fn of(text: &str) -> Self {
        Self(tempfile::tempdir().unwrap()).with("main.il", text)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is the arguments, with spaces between.
    pub fn cilvm(&self, line: &str) -> Command {
        let mut command = crate::cilvm(line.split(' '));
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, line: &str) -> String {
        crate::transcript(self.cilvm(line))
    }
}
