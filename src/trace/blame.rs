//! Picks the initializer, or else the setting, that best explains why two runs differ.
//!
//! The first initializer to move is often harmless, so a suspect is tested by running again with it held in place.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Run, Series, Trace};
use crate::diagnostic::Result;
use crate::event::{Event, Text, What};
use crate::policy::{Flag, Policy};
use crate::types::Ordered;

/// The most initializers that are tried at once.
const MAX_SUSPECTS: usize = 256;

/// The traces of `runs` part `after` so many events. `a` and `b` also show initializers; statics make the choice better.
pub fn initializer(series: &mut Series, runs: [&Run; 2], after: usize, [a, b]: [&Trace; 2]) -> Option<Text> {
    let (starts_in_a, starts_in_b) = (starts(a), starts(b));
    let has_moved = |class: &&Text| starts_in_a.get(class) != starts_in_b.get(class);
    if let Some(printer) = printing_differently(a, b).find(has_moved) {
        return Some(printer.clone());
    }
    let likeliest = acting_differently(a, b).chain(starting_at_the_parting(a, b)).find(has_moved);
    let started = starts_in_a.keys().chain(starts_in_b.keys()).copied();
    let suspects = likeliest.into_iter().chain(acting_differently(a, b)).chain(started).filter(has_moved);
    let mut suspects = Vec::from_iter(IndexSet::<_, FxBuildHasher>::from_iter(suspects));
    suspects.truncate(MAX_SUSPECTS);

    let mut cures = |count: usize| agree_if_precise(series, runs, after, &suspects[..count]);
    if suspects.len() == 1 && likeliest.is_some() || !suspects.is_empty() && cures(1) {
        return Some(suspects[0].clone());
    }
    if suspects.len() <= 1 || !cures(suspects.len()) {
        return likeliest.cloned();
    }
    let counts = Vec::from_iter(2..suspects.len());
    Some(suspects[1 + counts.partition_point(|&count| !cures(count))].clone())
}

/// Whether the runs would keep together past `after`, if `classes` were precise and so could not move.
fn agree_if_precise(series: &mut Series, runs: [&Run; 2], after: usize, classes: &[&Text]) -> bool {
    let flags = classes
        .iter()
        .map(|class| Flag { type_name: without_type_arguments(class).to_owned(), before_field_init: false });
    let traces = runs.map(|run| {
        let mut changed = run.clone();
        changed.rules.flags.extend(flags.clone());
        series.trace(&changed)
    });
    matches!(traces, [Ok(a), Ok(b)] if a.parts_from(&b).is_none_or(|at| at > after))
}

/// A compiler's own names have angle brackets too, but never end with one.
fn without_type_arguments(class: &str) -> &str {
    let mut depth = 0;
    let start = class.rfind(|character| {
        depth += i32::from(character == '>') - i32::from(character == '<');
        depth == 0
    });
    &class[..start.filter(|_| class.ends_with('>')).unwrap_or(class.len())]
}

/// Whether `run` would keep to `other`'s `trace` past their parting `after`, were only a failed initializer to throw
/// as it does there. If so, when that initializer started is beside the point.
pub fn is_kind_of_failure(series: &mut Series, run: &Run, other: &Policy, trace: &Trace, after: usize) -> bool {
    let mut changed = run.clone();
    changed.rules.policy.failure = other.failure;
    run.rules.policy.failure != other.failure
        && series.trace(&changed).is_ok_and(|changed| changed.parts_from(trace).is_none_or(|at| at > after))
}

/// The name of a setting that, when it alone is as in `other`, changes `run`'s `trace` no later than `after`.
pub fn setting(series: &mut Series, run: &Run, trace: &Trace, other: &Policy, after: usize) -> Result<Option<String>> {
    for setting in other.differences(&run.rules.policy) {
        let mut changed = run.clone();
        changed.rules.policy = run.rules.policy.with(&setting)?;
        if series.trace(&changed).is_ok_and(|changed| changed.parts_from(trace).is_some_and(|at| at <= after)) {
            return Ok(Some(setting.name));
        }
    }
    Ok(None)
}

/// How each initializer first starts, and after how many lines of output.
fn starts(trace: &Trace) -> Ordered<&Text, (&Event, usize)> {
    let (mut starts, mut lines) = (Ordered::default(), 0);
    for event in &trace.events {
        match &event.what {
            What::Init { class, .. } => _ = starts.entry(class).or_insert((event, lines)),
            What::Output { .. } => lines += 1,
            _ => {}
        }
    }
    starts
}

/// Those that print the first line that differs.
fn printing_differently<'t>(a: &'t Trace, b: &'t Trace) -> impl Iterator<Item = &'t Text> {
    let lines = |trace| with_initializers(trace).filter(|(event, _)| matches!(event.what, What::Output { .. }));
    let shared = lines(a).zip(lines(b)).take_while(|((a, _), (b, _))| a.what == b.what).count();
    [a, b].into_iter().filter_map(move |trace| lines(trace).nth(shared)?.1)
}

/// Those that run in both, but read, assign, print or throw something else.
fn acting_differently<'t>(a: &'t Trace, b: &'t Trace) -> impl Iterator<Item = &'t Text> {
    let (a, b) = (effects(a), effects(b));
    a.into_iter().filter(move |(class, effects)| b.get(class).is_some_and(|other| other != effects)).map(|it| it.0)
}

fn starting_at_the_parting<'t>(a: &'t Trace, b: &'t Trace) -> impl Iterator<Item = &'t Text> {
    let at = a.parts_from(b);
    [a, b].into_iter().filter_map(move |trace| match &trace.events.get(at?)?.what {
        What::Init { class, .. } => Some(class),
        _ => None,
    })
}

fn effects(trace: &Trace) -> Ordered<&Text, Vec<&str>> {
    let mut effects: Ordered<_, Vec<_>> = Ordered::default();
    for (event, class) in with_initializers(trace) {
        let Some(class) = class else { continue };
        effects.entry(class).or_default().extend(match &event.what {
            What::Set { value, .. } | What::Early { value, .. } => Some(without_identity(value)),
            What::Output { text, .. } => Some(text.as_str()),
            What::Failed { .. } => Some("failed"),
            _ => None,
        });
    }
    effects
}

/// Objects are numbered in order of appearance, so a harmless move turns `Node#3` into `Node#4`.
fn without_identity(value: &str) -> &str {
    value.rsplit_once('#').filter(|(_, number)| number.parse::<u64>().is_ok()).map_or(value, |(class, _)| class)
}

/// Each event, with the innermost initializer that its thread is running.
fn with_initializers(trace: &Trace) -> impl Iterator<Item = (&Event, Option<&Text>)> {
    let mut running: FxHashMap<u32, Vec<&Text>> = FxHashMap::default();
    trace.events.iter().map(move |event| {
        let open = running.entry(event.thread).or_default();
        if let What::Init { class, .. } = &event.what {
            open.push(class);
        }
        let is_last = matches!(event.what, What::Done { .. } | What::Failed { .. });
        (event, if is_last { open.pop() } else { open.last().copied() })
    })
}
