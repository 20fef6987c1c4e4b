//! Standard output and standard error. Reports always carry their colours, which are dropped here if unwanted.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::AutoStream;

/// Standard output, buffered unless a person is watching.
pub struct Output {
    stream: Box<dyn Write>,
    is_terminal: bool,
    /// A run may be endless, so it stops when its reader leaves. Other commands go on, to exit with their verdict.
    pub stops_at_closed_pipe: bool,
}

impl Output {
    /// For reports: keeps colours only on a terminal, and only if `NO_COLOR` allows.
    pub fn styled() -> Self {
        let stream = Box::new(AutoStream::new(stdout(), AutoStream::choice(&io::stdout())));
        Self { stream, is_terminal: io::stdout().is_terminal(), stops_at_closed_pipe: false }
    }

    /// From here on, bytes arrive unchanged.
    pub fn make_verbatim(&mut self) {
        self.stream = stdout();
    }

    /// For a writer that can leave out colours by itself. Says whether they are wanted.
    pub fn stop_stripping(&mut self) -> bool {
        let is_stripping = AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        if is_stripping {
            self.make_verbatim();
        }
        !is_stripping
    }

    /// On a terminal, shows even an unfinished line at once.
    pub fn write_promptly(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        if self.is_terminal { self.flush() } else { Ok(()) }
    }

    fn excuse(&self, error: io::Error) -> io::Result<()> {
        if error.kind() == io::ErrorKind::BrokenPipe && !self.stops_at_closed_pipe { Ok(()) } else { Err(error) }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write_all(bytes).or_else(|error| self.excuse(error)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().or_else(|error| self.excuse(error))
    }
}

fn stdout() -> Box<dyn Write> {
    let stdout = io::stdout();
    if stdout.is_terminal() { Box::new(stdout) } else { Box::new(BufWriter::with_capacity(1 << 16, stdout)) }
}

/// Prints a report on standard error. If that fails there is nobody left to tell.
pub fn tell(report: impl Display) {
    _ = anstream::stderr().write_all(report.to_string().as_bytes());
}

/// How many columns a table may fill: `COLUMNS`, or the terminal's, or 120.
pub fn width() -> u16 {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    asked.or_else(|| comfy_table::Table::new().width()).filter(|&columns| columns > 0).unwrap_or(120)
}
