//! How a run ended: in a line or two for a trace, and in full for standard error.

use anstyle::Style;

use super::style::{BAD, FAINT, STRONG, WARNING, count, paint, plain};
use super::words::{Label, Places};
use crate::event::{Blocked, Ending, Exception, Limit, Location};

/// The longest run of frames that is looked for as repeating.
const MAX_PERIOD: usize = 32;
/// How many lines of a stack, and how many nested exceptions, are shown at each end.
const FRAMES_KEPT: usize = 20;
const EXCEPTIONS_KEPT: usize = 4;

/// The closing lines of a trace.
pub fn summary(ending: &Ending) -> Vec<(Label, String)> {
    let under = |label, lines: Vec<String>| {
        std::iter::once(label).chain(std::iter::repeat(Label("", Style::new()))).zip(lines).collect()
    };
    match ending {
        Ending::Exit { code } => vec![(Label("exit", STRONG), code.to_string())],
        Ending::Unhandled { exceptions, .. } => {
            under(Label("crash", BAD), chain(exceptions, |_| String::new(), |it| it))
        }
        Ending::StackOverflow { .. } => vec![(Label("crash", BAD), "stack overflow".to_owned())],
        Ending::Deadlock { threads } => {
            under(Label("stuck", BAD), ["deadlock".to_owned()].into_iter().chain(threads.iter().map(wait)).collect())
        }
        Ending::Limit { limit, .. } => vec![(Label("limit", WARNING), passed(*limit).0)],
        Ending::Error { error, .. } => vec![(Label("error", BAD), error.to_string())],
        Ending::Stopped => Vec::new(),
    }
}

/// Empty for a run that ended well.
pub fn explain(ending: &Ending) -> String {
    let error = |title: &str| format!("{}: {}\n", paint(BAD, "error"), paint(STRONG, title));
    let on = |thread: u32| if thread == 0 { String::new() } else { format!(" on thread {thread}") };
    match ending {
        Ending::Exit { .. } | Ending::Stopped => String::new(),
        Ending::Unhandled { thread, exceptions } => {
            let parts = chain(exceptions, |it| frames(&it.stack), |line| format!("{}\n", plain(&line)));
            error(&format!("unhandled exception{}", on(*thread))) + &parts.concat()
        }
        Ending::StackOverflow { thread, stack } => error(&format!("stack overflow{}", on(*thread))) + &frames(stack),
        Ending::Deadlock { threads } => {
            let blocked = threads.iter().map(|thread| format!("{}\n{}", plain(&wait(thread)), frames(&thread.stack)));
            error("deadlock") + &blocked.collect::<String>()
        }
        Ending::Limit { limit, stack } => {
            let (what, advice) = passed(*limit);
            format!("{}{}{}: {advice}\n", error(&what), frames(stack), paint(STRONG, "help"))
        }
        Ending::Error { error, stack } if stack.len() == 1 && !error.labels.is_empty() => super::error(error),
        Ending::Error { error, stack } => super::error(error) + &frames(stack),
    }
}

fn passed(limit: Limit) -> (String, &'static str) {
    let (what, advice) = match limit {
        Limit::Steps(steps) => (
            count(steps, "step"),
            "`--max-steps` raises it; a step is a call, a turn of a loop, or 16 bytes of bulk work",
        ),
        Limit::Heap(bytes) => (count(bytes, "byte") + " of live data", "`--max-heap` raises it"),
        Limit::Threads(threads) => (count(threads.into(), "thread"), "this limit is fixed"),
        Limit::Events(events) => (count(events, "event"), "`--max-events` raises it; `--show` can ask for fewer kinds"),
    };
    (format!("the run passed the limit of {what}"), advice)
}

/// Each exception's heading, made a `line`, and then its `detail`.
fn chain(
    exceptions: &[Exception],
    detail: impl Fn(&Exception) -> String,
    line: impl Fn(String) -> String,
) -> Vec<String> {
    let parts = exceptions.iter().enumerate().map(|(index, exception @ Exception { class, message, .. })| {
        let link = if index == 0 { "" } else { "caused by " };
        line(format!("{link}{class}: {}", message.trim_end())) + &detail(exception)
    });
    shortened(parts.collect(), EXCEPTIONS_KEPT, |left_out| line(format!("... {} more", left_out.len())))
}

fn wait(Blocked { thread, on, .. }: &Blocked) -> String {
    format!("thread {thread} waits for {on}")
}

/// A line for each frame, with recursion folded.
fn frames(mut stack: &[Location]) -> String {
    let note = |text: String| format!("    {}\n", paint(FAINT, text));
    let mut lines = Vec::new();
    while !stack.is_empty() {
        let repeats =
            |period: usize| stack.chunks(period).take_while(|chunk| Some(*chunk) == stack.get(..period)).count();
        let (period, times) =
            (1..=MAX_PERIOD).map(|it| (it, repeats(it))).find(|&(_, times)| times > 3).unwrap_or((1, 1));
        let at = |frame| format!("   {}\n", plain(&Places::Lines.name("at", Some(frame)).to_string()));
        lines.extend(stack[..period].iter().map(|frame| (1, at(frame))));
        if times > 1 {
            let these = if period == 1 { "this frame".to_owned() } else { format!("these {period} frames") };
            lines.push((period * (times - 1), note(format!("... {these} {} more times", times - 1))));
        }
        stack = &stack[period * times..];
    }
    let gap = |left_out: &[(usize, String)]| {
        (0, note(format!("... {} more frames", left_out.iter().map(|(frames, _)| frames).sum::<usize>())))
    };
    shortened(lines, FRAMES_KEPT, gap).into_iter().map(|(_, line)| line).collect()
}

/// Replaces all but the first and last `kept` items with one that stands for them.
fn shortened<T>(mut items: Vec<T>, kept: usize, gap: impl Fn(&[T]) -> T) -> Vec<T> {
    if items.len() > 2 * kept + 1 {
        let middle = kept..items.len() - kept;
        let gap = gap(&items[middle.clone()]);
        items.splice(middle, [gap]);
    }
    items
}
