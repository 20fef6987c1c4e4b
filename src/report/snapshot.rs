//! The `.trace` file that `cilvm test` keeps beside a program, and the difference between two.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use super::style::{ACCENT, BAD, GOOD, paint, plain};
use super::{Places, TraceWriter};
use crate::diagnostic::Result;
use crate::event::Ending;
use crate::trace::{Run, Series, grouped};

/// How every snapshot begins. The format's version follows.
const SIGNATURE: &str = "# cilvm trace, format ";
pub const VERSION: u32 = 1;
/// How many lines of a difference are shown.
const MAX_DIFF_LINES: usize = 200;

/// `None` if it is no snapshot. A conflict marker may have come before its first line.
pub fn version_of(text: &str) -> Option<u32> {
    text.lines().find_map(|line| line.strip_prefix(SIGNATURE))?.trim().parse().ok()
}

/// The text of a run's trace. Its events are never all in memory.
pub fn record(series: &mut Series, run: &Run) -> Result<(String, Ending)> {
    let mut text = Vec::new();
    let mut writer = TraceWriter::new(&mut text, Places::Methods, false);
    let ending = series.gather(run, |event| writer.event(&event).expect("memory takes any text"))?;
    writer.finish(&ending).expect("memory takes any text");
    Ok((String::from_utf8(text).expect("a trace is text"), ending))
}

/// Each distinct text of a trace once, under the policies that give it.
pub fn text(traces: Vec<(String, String)>) -> String {
    let groups = grouped(traces, PartialEq::eq);
    let mut text = format!("{SIGNATURE}{VERSION}\n");
    for group in groups {
        text.extend(["\n== ", &plain(&group.title()), "\n", &group.shared]);
    }
    text
}

pub fn diff(saved: &str, current: &str) -> String {
    // Past the timeout the difference is still right, only longer than it need be.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(saved, current);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(format!("{}\n", paint(ACCENT, hunk.header())));
        lines.extend(hunk.iter_changes().map(|change| {
            let style = match change.tag() {
                ChangeTag::Delete => BAD,
                ChangeTag::Insert => GOOD,
                ChangeTag::Equal => anstyle::Style::new(),
            };
            format!("{}\n", paint(style, format!("{}{}", change.tag(), plain(change.value().trim_end_matches('\n')))))
        }));
    }
    if let Some(left_out @ 1..) = lines.len().checked_sub(MAX_DIFF_LINES) {
        lines.splice(MAX_DIFF_LINES.., [format!("... and {left_out} more\n")]);
    }
    lines.concat()
}
