//! One self-contained page of lanes: a lane for each policy, thread or outcome.

mod lane;
mod source;

use maud::{DOCTYPE, Html, html};

pub use self::lane::Lane;
use self::source::Excerpts;
use super::style::plain;
use super::{comparison, exploration};
use crate::diagnostic::file_name;
use crate::explore::Exploration;
use crate::program::Program;
use crate::trace::{Comparison, Trace};

/// With more threads than this, a trace has one lane for all.
const MAX_THREAD_LANES: u32 = 8;
const NO_NETWORK: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub struct Page<'a> {
    pub program: &'a Program,
    /// What the page shows, in a sentence or two.
    pub summary: String,
    /// Terms and their explanations, listed under the summary.
    pub facts: Vec<(String, String)>,
    pub lanes: Vec<Lane<'a>>,
}

impl<'a> Page<'a> {
    pub fn of_trace(program: &'a Program, policy: &str, trace: &'a Trace) -> Self {
        let lanes = match trace.events.iter().map(|event| event.thread).max() {
            Some(last @ 1..MAX_THREAD_LANES) => (0..=last)
                .map(|thread| Lane { thread: Some(thread), ..Lane::new(format!("thread {thread}"), trace) })
                .collect(),
            _ => vec![Lane::new(policy.to_owned(), trace)],
        };
        Self { program, summary: format!("One run under {policy}."), facts: Vec::new(), lanes }
    }

    pub fn of_comparison(program: &'a Program, comparison: &'a Comparison) -> Self {
        let (details, divergence) = (&comparison.details, comparison.divergence.as_ref());
        let parting = details.iter().filter_map(|group| group.shared.parts_from(&details[0].shared)).min();
        let lanes = details.iter().map(|group| {
            let start = |class| group.shared.start_of(class);
            let divergence = divergence.and_then(|it| it.class.as_ref().map_or(parting, start));
            Lane { divergence, ..Lane::new(group.title(), &group.shared) }
        });
        let blame = divergence.map(comparison::blame).unwrap_or_default();
        Self {
            program,
            summary: format!("{} {blame}", comparison::verdict(comparison)),
            facts: divergence.map(comparison::causes).unwrap_or_default(),
            lanes: lanes.collect(),
        }
    }

    /// `traces` are those of the outcomes that get a lane, each with its place among them.
    pub fn of_exploration(program: &'a Program, found: &Exploration, traces: &'a [(usize, Trace)]) -> Self {
        let title = |place: usize| exploration::title(place, &found.outcomes[place]);
        let lanes = traces.iter().map(|(place, trace)| Lane {
            divergence: trace.parts_from(&traces[0].1),
            ..Lane::new(title(*place), trace)
        });
        let gaps = found.shortfalls.iter().map(|it| ("Incomplete".to_owned(), exploration::reason(it)));
        let replays = traces.iter().map(|&(at, _)| (title(at), format!("--replay {}", found.outcomes[at].schedule)));
        let mut summary = exploration::verdict(found);
        if traces.len() < found.outcomes.len() {
            summary += &format!(" {} are shown here; the text and JSON reports list all.", traces.len());
        }
        Self { program, summary, facts: gaps.chain(replays).collect(), lanes: lanes.collect() }
    }

    pub fn render(&self) -> String {
        let mut excerpts = Excerpts::default();
        let title = plain(file_name(&self.program.main.source.path));
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(NO_NETWORK);
                    title { (title) " - cilvm" }
                    style { (Html::from_already_escaped_const(include_str!("page.css"))) }
                }
                body {
                    header {
                        h1 { (title) }
                        p { (plain(&self.summary)) }
                        dl { @for (term, meaning) in &self.facts { dt { (plain(term)) } dd { (plain(meaning)) } } }
                    }
                    main { @for lane in &self.lanes { (lane.render(&mut excerpts)) } }
                    footer aria-live="polite" {
                        p #selection { "Select an event to see its source line. The arrow keys move." }
                        div #source {}
                    }
                    (excerpts.render(self.program))
                    script { (Html::from_already_escaped_const(include_str!("page.js"))) }
                }
            }
        };
        page.into_string() + "\n"
    }
}
