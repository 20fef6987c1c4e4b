//! The lines of source around each place that the page's events name.

use indexmap::IndexSet;
use maud::{Html, html};
use rustc_hash::FxHashMap;

use crate::event::Location;
use crate::program::Program;
use crate::report::style::plain;
use crate::report::words::Places;

/// How many lines are shown on each side, and how many bytes of a line.
const CONTEXT: usize = 2;
const MAX_LINE_BYTES: usize = 400;

#[derive(Default)]
pub struct Excerpts(IndexSet<Location>);

impl Excerpts {
    /// The number by which rows refer to this place's excerpt.
    pub fn number(&mut self, at: &Location) -> usize {
        self.0.insert_full(at.clone()).0
    }

    pub fn render(&self, program: &Program) -> Html {
        let mut files = FxHashMap::default();
        html! {
            @for (number, at) in self.0.iter().enumerate() {
                template id={ "at" (number) } {
                    p { (plain(Places::Lines.name("in", Some(at)).to_string().trim_start())) }
                    @if let Some(position) = &at.position {
                        @let lines = files.entry(&position.file).or_insert_with(|| lines(program.source_text(position)));
                        (excerpt(lines, position.line as usize))
                    }
                }
            }
        }
    }
}

fn lines(text: Option<String>) -> Vec<String> {
    let shown =
        |line: &str| plain(&line[..line.floor_char_boundary(MAX_LINE_BYTES)].replace('\t', "    ")).into_owned();
    text.unwrap_or_default().lines().map(shown).collect()
}

fn excerpt(lines: &[String], wanted: usize) -> Html {
    html! {
        @for number in wanted.saturating_sub(CONTEXT).max(1)..=(wanted + CONTEXT).min(lines.len()) {
            pre.here[number == wanted] data-line=(number) { (lines[number - 1]) }
        }
    }
}
