//! A search's outcomes as text: the first in full, and how each other differs from it.

use similar::{ChangeTag, TextDiff};

use super::ending;
use super::style::{ACCENT, BAD, FAINT, GOOD, STRONG, WARNING, count, paint, plain};
use super::words::Label;
use crate::explore::{Exploration, Outcome, Shortfall};

/// How many lines of one outcome are shown, and how many unchanged ones around a change.
const MAX_LINES: usize = 40;
const CONTEXT: usize = 2;
/// Outputs that differ over more lines than this are compared only as far as that, since a diff's cost is quadratic.
const MAX_COMPARED: usize = 1000;
/// How many outcomes get a lane on a page.
const MAX_HIGHLIGHTS: usize = 8;

pub fn text(found: &Exploration) -> String {
    let mut text = format!("{}\n", paint(STRONG, verdict(found)));
    for (place, outcome) in found.outcomes.iter().enumerate() {
        let style = if outcome.is_failure() { BAD } else { STRONG };
        text += &format!("\n{}\n", paint(style, plain(&title(place, outcome))));
        let own = lines(outcome);
        let mut shown = match place {
            0 => own.iter().map(|line| format!("    {line}")).collect(),
            _ => differences(&lines(&found.outcomes[0]), &own),
        };
        if shown.len() > MAX_LINES {
            let gap = format!("    {}", paint(FAINT, format!("... {} more", shown.len() - MAX_LINES + 1)));
            shown.splice(MAX_LINES * 3 / 4 - 1..shown.len() - MAX_LINES / 4, [gap]);
        }
        text.extend(shown.iter().map(|line| format!("{}\n", line.trim_end())));
        text += &format!("    {}\n", paint(ACCENT, format!("--replay {}", outcome.schedule)));
    }
    if found.has_timeouts {
        text += "\nSleeps and timeouts end only when no thread can run. A real one can end sooner.\n";
    }
    if found.status() == 1 {
        text += "\nTo see how an outcome comes about, give its --replay option to `cilvm trace`.\n";
    }
    text
}

pub fn verdict(found: &Exploration) -> String {
    let (outcomes, runs) = (count(found.outcomes.len() as u64, "outcome"), count(found.runs, "run"));
    match found.is_complete() {
        true => format!("{outcomes}. The search is complete, after {runs}."),
        false => format!("{outcomes} so far. The search is incomplete, after {runs}."),
    }
}

pub fn title(place: usize, outcome: &Outcome) -> String {
    let under = if outcome.policies.is_empty() { "only the search finds it" } else { &outcome.policies.join(", ") };
    format!("Outcome {}: {under}", place + 1)
}

/// The places of the outcomes most worth a close look: the first, the failures, and then the rest.
pub fn highlights(found: &Exploration) -> Vec<usize> {
    let mut places = Vec::from_iter(0..found.outcomes.len());
    places.sort_by_key(|&place| (place != 0, !found.outcomes[place].is_failure()));
    places.truncate(MAX_HIGHLIGHTS);
    places.sort();
    places
}

/// As a trace labels them.
fn lines(outcome: &Outcome) -> Vec<String> {
    let line = |label: &str, text: &str| format!("{label:6} {}", plain(text));
    let streams = [("out", &outcome.stdout), ("err", &outcome.stderr)].into_iter().flat_map(|(label, text)| {
        let is_unfinished = !text.is_empty() && !text.ends_with('\n');
        let lines = text.split_terminator('\n').map(move |text| line(label, text));
        lines.chain(is_unfinished.then(|| line("", "(no line break)")))
    });
    streams.chain(ending::summary(&outcome.ending).iter().map(|(Label(label, _), text)| line(label, text))).collect()
}

fn differences(first: &[String], own: &[String]) -> Vec<String> {
    let skipped = first.iter().zip(own).take_while(|(a, b)| a == b).count().saturating_sub(CONTEXT);
    let [old, new] =
        [first, own].map(|all| Vec::from_iter(all.iter().skip(skipped).take(MAX_COMPARED).map(|it| &**it)));
    let (diff, gap) = (TextDiff::from_slices(&old, &new), || format!("    {}", paint(FAINT, "...")));
    let (mut shown, mut next) = (Vec::new(), 0);
    for group in diff.grouped_ops(CONTEXT) {
        shown.extend((skipped + group[0].new_range().start > next).then(gap));
        for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
            shown.push(match change.tag() {
                ChangeTag::Equal => format!("    {}", change.value()),
                ChangeTag::Delete => format!("  {}", paint(BAD, format!("- {}", change.value().trim_end()))),
                ChangeTag::Insert => format!("  {}", paint(GOOD, format!("+ {}", change.value().trim_end()))),
            });
        }
        next = skipped + group.last().map_or(0, |op| op.new_range().end);
    }
    shown.extend((next < own.len()).then(gap));
    shown
}

/// Why a search is incomplete, in full, for standard error.
pub fn shortfalls(found: &Exploration) -> String {
    let explain = |shortfall: &Shortfall| {
        let detail =
            if let Shortfall::Run { ending, .. } = shortfall { ending::explain(ending) } else { String::new() };
        format!("\n{}: {}\n{detail}", paint(WARNING, "incomplete"), reason(shortfall))
    };
    found.shortfalls.iter().map(explain).collect()
}

pub fn reason(shortfall: &Shortfall) -> String {
    let raise = |amount: String, option: &str| format!("the search stopped at {amount}; `{option}` raises the limit");
    match shortfall {
        Shortfall::Runs(runs) => raise(count(*runs, "run"), "--max-runs"),
        Shortfall::Steps(steps) => raise(count(*steps, "step"), "--max-total-steps"),
        Shortfall::Outcomes(outcomes) => raise(count(*outcomes as u64, "outcome"), "--max-outcomes"),
        Shortfall::Output(bytes) => format!("the search stopped at {} MiB of output", bytes >> 20),
        Shortfall::Accesses(most) => format!("a run used shared memory more than {most} times, and was given up"),
        Shortfall::Run { schedule: Some(schedule), .. } => format!("the run `{schedule}` could not be finished"),
        Shortfall::Run { schedule: None, .. } => {
            "a background thread or an unused initializer could not be finished".to_owned()
        }
    }
}
