//! One column of the page. Rows are flat, and a row's depth draws the spans of the initializers around it.

use maud::{Html, html};

use super::source::Excerpts;
use crate::event::{Event, What};
use crate::report::ending;
use crate::report::style::plain;
use crate::report::trace::MAX_INDENT;
use crate::report::words::{Label, Narrator, Places};
use crate::trace::Trace;

/// The browser lays out only the blocks of rows that are in view.
const ROWS_PER_BLOCK: usize = 200;

pub struct Lane<'a> {
    pub title: String,
    pub trace: &'a Trace,
    /// Shows only this thread. Others' events leave gaps, so that time runs level across lanes.
    pub thread: Option<u32>,
    /// The event to mark as the place where lanes part.
    pub divergence: Option<usize>,
}

impl<'a> Lane<'a> {
    pub fn new(title: String, trace: &'a Trace) -> Self {
        Self { title, trace, thread: None, divergence: None }
    }

    pub(super) fn render(&self, excerpts: &mut Excerpts) -> Html {
        let Trace { events, ending } = self.trace;
        let tags_threads = self.thread.is_none() && events.iter().any(|event| event.thread != 0);
        let (mut narrator, mut open) = (Narrator::new(Places::Nowhere), 0);
        let mut row = |index: usize, event: &Event| {
            if self.thread.is_some_and(|thread| thread != event.thread) {
                return html! { div.gap style=(depth(open)) {} };
            }
            let opens = matches!(event.what, What::Init { .. } | What::Call { .. });
            let closes = matches!(
                event.what,
                What::Done { .. } | What::Failed { .. } | What::Return { .. } | What::Unwind { .. }
            );
            open = event.depth + u32::from(opens);
            let (Label(word, _), text) = narrator.describe(event);
            html! {
                div.row.opens[opens].closes[closes].divergence[self.divergence == Some(index)] data-kind=(word)
                    style=(depth(open + u32::from(closes))) data-at=[event.at.as_ref().map(|at| excerpts.number(at))] {
                    b { (word) } " "
                    @if tags_threads { i { "thread " (event.thread) } " " }
                    (plain(text))
                }
            }
        };
        html! {
            section.lane {
                h2 title=(plain(&self.title)) { (plain(&self.title)) }
                @for (block, events) in events.chunks(ROWS_PER_BLOCK).enumerate() {
                    div.block style={ "--rows:" (events.len()) } {
                        @for (index, event) in events.iter().enumerate() { (row(block * ROWS_PER_BLOCK + index, event)) }
                    }
                }
                @if self.thread.is_none_or(|thread| thread == 0) {
                    @for (Label(word, _), text) in ending::summary(ending) {
                        div.row.ending.divergence[self.divergence == Some(events.len())] data-kind=(word) {
                            b { (word) } " " (plain(&text))
                        }
                    }
                }
            }
        }
    }
}

fn depth(spans: u32) -> String {
    format!("--depth:{}", spans.min(MAX_INDENT))
}
