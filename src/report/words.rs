//! The words for each event, which text and HTML share.

use std::fmt::{self, Display, Write};

use anstyle::Style;
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::style::{ACCENT, BAD, FAINT, GOOD, STRONG, WARNING, count};
use crate::event::{Amount, Event, Location, Size, Stage, Stream, Variable, What};
use crate::module::comma_separated;

/// How exactly a report says where something happened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Places {
    /// `in Main (shop.il:41)`.
    Lines,
    /// `in Main`.
    Methods,
    Nowhere,
}

/// The word that begins a line, of at most [`Label::WIDTH`] letters.
#[derive(Clone, Copy)]
pub struct Label(pub &'static str, pub Style);

impl Label {
    pub const WIDTH: usize = 6;
}

/// Puts events into words, given all of a run's in order.
pub struct Narrator {
    places: Places,
    /// For each thread, the arguments that each open call began with.
    calls: FxHashMap<u32, Vec<Vec<Variable>>>,
    text: String,
}

impl Places {
    /// Begins with a space, unless it is empty.
    pub fn name(self, preposition: &str, at: Option<&Location>) -> impl Display {
        fmt::from_fn(move |f| match (self, at) {
            (Self::Nowhere, _) | (_, None) => Ok(()),
            (Self::Lines, Some(Location { method, position: Some(position) })) => {
                write!(f, " {preposition} {method} ({position})")
            }
            (_, Some(Location { method, .. })) => write!(f, " {preposition} {method}"),
        })
    }
}

impl Narrator {
    pub fn new(places: Places) -> Self {
        Self { places, calls: FxHashMap::default(), text: String::new() }
    }

    /// The text holds users' names and strings as they are.
    pub fn describe(&mut self, event: &Event) -> (Label, &str) {
        self.text.clear();
        self.write(event).expect("a string takes any text");
        (label(&event.what), &self.text)
    }

    fn write(&mut self, event: &Event) -> fmt::Result {
        let (text, at) = (&mut self.text, event.at.as_ref());
        let here = self.places.name("in", at);
        // After words that could run on into the place.
        let aside = fmt::from_fn(|f| {
            write!(f, "{}{here}", if at.is_none() || self.places == Places::Nowhere { "" } else { "," })
        });
        match &event.what {
            What::Output { text: line, .. } => match line.strip_suffix('\n') {
                Some(line) => text.write_str(line),
                None => write!(text, "{line} (no line break)"),
            },

            What::Init { class, .. } => write!(text, "{class}: {}", cause(event, self.places)),
            What::Done { class } => text.write_str(class),
            What::Failed { class, exception } => write!(text, "{class}: {exception}"),
            What::Refused { class, exception } => write!(text, "{class} is used{here}, but has failed: {exception}"),
            What::Await { class, runner } => write!(text, "for thread {runner} to initialize {class}{aside}"),
            What::Bypass { class, runner } => {
                write!(text, "{class} is used unfinished{here}, since thread {runner} is waiting for this one")
            }
            What::Never { class } => write!(text, "{class}: its initializer did not run"),

            What::Set { field, value } => write!(text, "{field} = {value}"),
            What::Early { field, class, value } => {
                write!(text, "{field} read as {value}{here}, before {class}'s initializer assigned it")
            }
            What::Lazy { field, attempt: 1 } => write!(text, "{field} is computed for its first read{here}"),
            What::Lazy { field, attempt } => write!(text, "{field} is computed again (attempt {attempt}){here}"),
            What::Unset { field } => write!(text, "{field} is lateinit, and read before it is assigned{here}"),

            What::Call { method, arguments } => {
                self.calls.entry(event.thread).or_default().push(arguments.clone());
                let arguments = comma_separated(arguments.iter().map(assignment));
                write!(text, "{method}({arguments}){}", self.places.name("from", at))
            }
            What::Return { method, value, variables } => {
                let passed = self.calls.get_mut(&event.thread).and_then(Vec::pop).unwrap_or_default();
                value.iter().try_for_each(|value| write!(text, "{value} "))?;
                write!(text, "from {method}")?;
                write_frame(text, &passed, variables)
            }
            What::Unwind { method } => {
                self.calls.get_mut(&event.thread).and_then(Vec::pop);
                text.write_str(method)
            }
            What::Throw { exception } => write!(text, "{}{aside}", exception.trim_end_matches('.')),
            What::Step { instruction, stack } => {
                const COLUMN: &str = "                                [";
                text.extend([&**instruction, &COLUMN[instruction.width().min(COLUMN.len() - 2)..]]);
                text.extend(stack.iter().flat_map(|value| [", ", value]).skip(1));
                write!(text, "]{here}")
            }

            What::Allocate { object, value, size, .. } => {
                text.write_str(object)?;
                value.iter().try_for_each(|value| write!(text, " holding {value}"))?;
                write!(text, ": {}{here}", breakdown(*size))
            }
            What::Unbox { object, value } => write!(text, "{value} from {object}{here}"),
            What::Collect { requested, freed, live } => {
                let why = if *requested { "on request" } else { "to make room" };
                write!(text, "{why}: freed {}; kept {}", amount(*freed), amount(*live))
            }

            What::Stage { stage, class, loader } => match stage {
                Stage::Load | Stage::Unload => write!(text, "{class} ({loader})"),
                Stage::Verify => write!(text, "verify {class} ({loader})"),
                Stage::Prepare => write!(text, "prepare {class} ({loader}): its statics are zero or null"),
                Stage::Resolve => write!(text, "resolve {class} ({loader}){here}"),
            },
            What::Delegate { loader, assembly, answer } => write!(text, "{loader} for {assembly}: {answer}"),
            What::Held { loader, holder } => write!(text, "{loader} cannot unload: {holder}"),

            What::Spawn { child } => write!(text, "thread {child}{here}"),
            What::Switch { from } => write!(text, "from thread {from}"),
            What::Wait { on } => write!(text, "for {on}{aside}"),
            What::Timeout { after_ms, is_overdue: true } => write!(text, "after {after_ms} ms, long overdue"),
            What::Timeout { after_ms, .. } => write!(text, "after {after_ms} ms, since no thread could run"),
            What::End => write!(text, "of thread {}", event.thread),
        }
    }
}

fn label(what: &What) -> Label {
    const PLAIN: Style = Style::new();
    match what {
        What::Output { stream: Stream::Stdout, .. } => Label("out", STRONG),
        What::Output { stream: Stream::Stderr, .. } => Label("err", STRONG),
        What::Init { .. } => Label("init", ACCENT),
        What::Done { .. } => Label("done", ACCENT),
        What::Failed { .. } => Label("failed", BAD),
        What::Refused { .. } => Label("refuse", BAD),
        What::Await { .. } | What::Wait { .. } => Label("wait", WARNING),
        What::Bypass { .. } => Label("bypass", WARNING),
        What::Never { .. } => Label("never", FAINT),
        What::Set { .. } => Label("set", GOOD),
        What::Early { .. } => Label("early", WARNING),
        What::Lazy { .. } => Label("lazy", ACCENT),
        What::Unset { .. } => Label("unset", BAD),
        What::Call { .. } => Label("call", PLAIN),
        What::Return { .. } => Label("return", PLAIN),
        What::Unwind { .. } => Label("unwind", BAD),
        What::Throw { .. } => Label("throw", BAD),
        What::Step { .. } => Label("step", PLAIN),
        What::Allocate { value: None, .. } => Label("new", GOOD),
        What::Allocate { value: Some(_), .. } => Label("box", WARNING),
        What::Unbox { .. } => Label("unbox", PLAIN),
        What::Collect { .. } => Label("gc", ACCENT),
        What::Stage { stage: Stage::Load, .. } => Label("load", GOOD),
        What::Stage { stage: Stage::Unload, .. } => Label("unload", WARNING),
        What::Stage { .. } => Label("link", PLAIN),
        What::Delegate { .. } => Label("ask", PLAIN),
        What::Held { .. } => Label("held", WARNING),
        What::Spawn { .. } => Label("start", PLAIN),
        What::Switch { .. } => Label("switch", FAINT),
        What::Timeout { .. } => Label("wake", PLAIN),
        What::End => Label("end", FAINT),
    }
}

/// Why an initializer started: the rule, the instruction and its place.
pub fn cause(start: &Event, places: Places) -> String {
    let What::Init { rule, cause, .. } = &start.what else { return String::new() };
    let instruction = cause.as_ref().map(|cause| format!(", {cause}")).unwrap_or_default();
    format!("{}{instruction}{}", rule.describe(), places.name("in", start.at.as_ref()))
}

fn assignment(Variable { name, value }: &Variable) -> String {
    format!("{name} = {value}")
}

/// The arguments that a frame changed, and its locals.
fn write_frame(text: &mut String, passed: &[Variable], variables: &[Variable]) -> fmt::Result {
    for (before, Variable { name, value }) in passed.iter().zip(variables).filter(|(before, now)| before != now) {
        match value.strip_prefix("ref ").zip(before.value.strip_prefix("ref ")) {
            Some((now, was)) => write!(text, "; through {name} it changed the caller's value to {now} (was {was})")?,
            None => write!(text, "; it changed its own copy of {name} to {value} (was {})", before.value)?,
        }
    }
    match variables.get(passed.len()..) {
        None | Some([]) => Ok(()),
        Some(locals) => write!(text, "; locals {}", comma_separated(locals.iter().map(assignment))),
    }
}

/// `24 bytes (8 header + 8 method table + 4 data + 4 padding)`.
fn breakdown(size: Size) -> String {
    let Size { header, method_table, length, fields, padding } = size;
    let parts = [
        (header, "header"),
        (method_table, "method table"),
        (length, "length"),
        (fields, "data"),
        (padding, "padding"),
    ];
    let parts: Vec<_> =
        parts.iter().filter(|(bytes, _)| *bytes > 0).map(|(bytes, it)| format!("{bytes} {it}")).collect();
    format!("{} bytes ({})", size.total(), parts.join(" + "))
}

pub fn amount(Amount { objects, bytes }: Amount) -> String {
    format!("{}, {bytes} bytes", count(objects, "object"))
}
