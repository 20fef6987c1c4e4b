//! Standard output and standard error. Reports always carry their colours, which are dropped here if unwanted.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::AutoStream;

/// Standard output, buffered unless a person is watching.
pub struct Output {
    stream: Box<dyn Write>,
}

impl Output {
    /// For reports: keeps colours only on a terminal, and only if `NO_COLOR` allows.
    pub fn styled() -> Self {
        Self { stream: Box::new(AutoStream::new(Self::verbatim().stream, AutoStream::choice(&io::stdout()))) }
    }

    /// For bytes that must arrive unchanged.
    pub fn verbatim() -> Self {
        let stdout = io::stdout();
        Self { stream: if stdout.is_terminal() { Box::new(stdout) } else { Box::new(BufWriter::new(stdout)) } }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Prints a report on standard error. If that fails there is nobody left to tell.
pub fn tell(report: impl Display) {
    _ = anstream::stderr().write_all(report.to_string().as_bytes());
}
