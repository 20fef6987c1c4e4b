//! A trace as text, written as its events arrive.

use std::fmt;
use std::io::{self, Write};

use anstyle::Style;

use super::ending;
use super::heap::Census;
use super::style::{FAINT, paint, plain};
use super::words::{Label, Narrator, Places};
use crate::event::{Ending, Event, What};
use crate::trace::Trace;

/// Deeper lines state their depth instead, so that a trace's size stays linear.
pub const MAX_INDENT: u32 = 20;

pub struct TraceWriter<W> {
    out: W,
    /// Stripping colours afterwards would take a fifth of the time that a long trace does.
    has_colour: bool,
    narrator: Narrator,
    census: Census,
    /// The thread of the line before. A heading marks each change, so a program with one thread has none.
    thread: u32,
    line: String,
}

impl<W: Write> TraceWriter<W> {
    pub fn new(out: W, places: Places, has_colour: bool) -> Self {
        Self {
            out,
            has_colour,
            narrator: Narrator::new(places),
            census: Census::new(places),
            thread: 0,
            line: String::new(),
        }
    }

    pub fn event(&mut self, event: &Event) -> io::Result<()> {
        if event.thread != self.thread && !matches!(event.what, What::Never { .. }) {
            self.thread = event.thread;
            let style = if self.has_colour { FAINT } else { Style::new() };
            writeln!(self.out, "{}", paint(style, format_args!("-- thread {} --", event.thread)))?;
        }
        if let What::Switch { .. } = event.what {
            return Ok(());
        }
        self.census.count(event);
        let (label, text) = self.narrator.describe(event);
        self.line.clear();
        push_line(&mut self.line, event.depth, label, text, self.has_colour);
        self.out.write_all(self.line.as_bytes())
    }

    pub fn finish(mut self, ending: &Ending) -> io::Result<()> {
        self.line.clear();
        for (label, text) in self.census.summary().into_iter().chain(ending::summary(ending)) {
            push_line(&mut self.line, 0, label, &text, self.has_colour);
        }
        self.out.write_all(self.line.as_bytes())
    }
}

pub fn push_line(line: &mut String, depth: u32, Label(word, style): Label, text: &str, has_colour: bool) {
    const SPACES: &str = "                                        ";
    line.push_str(&SPACES[..2 * depth.min(MAX_INDENT) as usize]);
    if depth > MAX_INDENT {
        line.push_str(&format!("[{depth}] "));
    }
    if has_colour {
        line.push_str(&paint(style, word).to_string())
    } else {
        line.push_str(word)
    }
    if !text.is_empty() {
        line.extend([&SPACES[word.len()..=Label::WIDTH], &plain(text)]);
    }
    line.push('\n');
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        let mut writer = TraceWriter::new(&mut text, Places::Methods, false);
        let written = self.events.iter().try_for_each(|event| writer.event(event));
        written.and_then(|()| writer.finish(&self.ending)).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
