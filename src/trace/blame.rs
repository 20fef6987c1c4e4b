//! Picks the initializer that best explains why two runs differ.
//!
//! The first initializer to move is often harmless, so those with a visible effect are tried before it.

use rustc_hash::FxHashMap;

use super::Trace;
use crate::event::{Event, Text, What};
use crate::types::Ordered;

/// Both traces show initializers; statics make the choice better.
pub fn initializer(a: &Trace, b: &Trace) -> Option<Text> {
    printing_elsewhere(a, b).or_else(|| acting_differently(a, b)).or_else(|| first_to_move(a, b))
}

/// The first line that differs is printed by an initializer in one run, and not by that one in the other.
fn printing_elsewhere(a: &Trace, b: &Trace) -> Option<Text> {
    let lines = |trace| with_initializers(trace).filter(|(event, _)| matches!(event.what, What::Output { .. }));
    let (mut a, mut b) = (lines(a), lines(b));
    loop {
        match (a.next(), b.next()) {
            (Some((a, _)), Some((b, _))) if a.what == b.what => {}
            (a, b) => {
                let (a, b) = (a.and_then(|(_, class)| class), b.and_then(|(_, class)| class));
                return a.or(b).filter(|_| a != b).cloned();
            }
        }
    }
}

/// It runs in both, but reads, assigns, prints or throws something else.
fn acting_differently(a: &Trace, b: &Trace) -> Option<Text> {
    let (a, b) = (effects(a), effects(b));
    a.into_iter().find(|(class, effects)| b.get(class).is_some_and(|other| other != effects)).map(|it| it.0.clone())
}

fn first_to_move(a: &Trace, b: &Trace) -> Option<Text> {
    let at = a.parts_from(b)?;
    [a, b].into_iter().find_map(|trace| match &trace.events.get(at)?.what {
        What::Init { class, .. } => Some(class.clone()),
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
