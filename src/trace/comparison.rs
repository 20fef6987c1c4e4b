//! One program under several policies: which agree, and where the others part.

use super::{Run, Series, Trace, blame};
use crate::diagnostic::Result;
use crate::event::{Ending, Event, Kind, Limit, Show, Text, What};

pub struct Comparison {
    /// Policies that give the same output, ending and shown events.
    pub groups: Vec<Group<Trace>>,
    /// The same runs with their initializers and statics in view, which may tell more policies apart.
    pub details: Vec<Group<Trace>>,
    pub divergence: Option<Divergence>,
}

/// Policies that have something in common.
pub struct Group<T> {
    pub policies: Vec<String>,
    /// The place of the first among all the policies. `shared` is its value.
    first: usize,
    pub shared: T,
}

/// The first difference between groups.
pub struct Divergence {
    /// How many events come before it in every group.
    pub after: usize,
    /// The type whose initializer explains it, if one does.
    pub class: Option<Text>,
    /// How each policy starts that initializer, or `None` if it never does. Runs cut short before it are left out.
    pub starts: Vec<Group<Option<Event>>>,
    /// If no initializer explains it: each policy's line for the setting that does, as in `break_cycles = true`.
    pub settings: Vec<Group<String>>,
}

impl Comparison {
    /// `runs` differ only in their policies.
    pub fn new(runs: &[Run]) -> Result<Self> {
        let mut series = Series::default();
        let agree = |a: &Trace, b: &Trace| a.parts_from(b).is_none() && a.is_cut_short() == b.is_cut_short();
        let (mut groups, mut detailed) = (Vec::new(), Vec::new());
        for run in runs {
            let [as_shown, in_detail] =
                both_views(&mut series, run).map_err(|error| run.singled_out(error, !detailed.is_empty()))?;
            add_to_group(&mut groups, (run.rules.policy.name.clone(), as_shown), agree);
            detailed.push((run.rules.policy.name.clone(), in_detail));
        }
        // A loop that assigns a static can crowd the initializers out.
        if detailed.iter().any(|(_, trace)| matches!(trace.ending, Ending::Limit { limit: Limit::Events(_), .. }))
            && !groups.iter().any(|group| group.shared.is_cut_short())
        {
            for (run, (_, trace)) in runs.iter().zip(&mut detailed) {
                *trace = series.trace(&run.clone().show(run.show.with(Kind::Init)))?;
            }
        }
        let divergence = Divergence::first(&mut series, runs, &groups, &detailed)?;
        let mut details = grouped(detailed, agree);
        details.sort_by_key(|detail| groups.iter().position(|group| group.policies.contains(&detail.policies[0])));
        Ok(Self { groups, details, divergence })
    }

    /// The command's exit status.
    pub fn status(&self) -> i32 {
        let cut_short = self.groups.iter().find(|group| group.shared.is_cut_short());
        if self.divergence.is_some() { 1 } else { cut_short.map_or(0, |group| group.shared.ending.status()) }
    }
}

/// A run's trace with what it shows, and with its initializers and statics too.
fn both_views(series: &mut Series, run: &Run) -> Result<[Trace; 2]> {
    let detailed = series.trace(&run.clone().show(run.show.with(Kind::Init).with(Kind::Statics)))?;
    if run.show != Show::NOTHING || detailed.is_cut_short() {
        return Ok([series.trace(run)?, detailed]);
    }
    let output = detailed.events.iter().filter(|event| matches!(event.what, What::Output { .. }));
    let events = output.map(|event| Event { depth: 0, at: None, ..event.clone() }).collect();
    Ok([Trace { events, ending: detailed.ending.clone() }, detailed])
}

impl Divergence {
    /// `detailed` has a trace for each of `runs`.
    fn first(
        series: &mut Series,
        runs: &[Run],
        groups: &[Group<Trace>],
        detailed: &[(String, Trace)],
    ) -> Result<Option<Self>> {
        let pairs = groups.iter().enumerate().flat_map(|(at, a)| groups[at + 1..].iter().map(move |b| (a, b)));
        let partings = pairs.filter_map(|(a, b)| Some((a.shared.parts_from(&b.shared)?, [a, b])));
        let Some((after, pair)) = partings.min_by_key(|(after, _)| *after) else { return Ok(None) };
        let [a, b] = pair.map(|group| group.first);

        let other = &runs[b].rules.policy;
        let class = blame::initializer(series, [&runs[a], &runs[b]], after, [&detailed[a].1, &detailed[b].1])
            .filter(|_| !blame::is_kind_of_failure(series, &runs[a], other, &pair[1].shared, after));
        let starts = detailed.iter().filter_map(|(policy, trace)| {
            let start = trace.start_of(class.as_ref()?).map(|at| trace.events[at].clone());
            (start.is_some() || !trace.is_cut_short()).then(|| (policy.clone(), start))
        });
        let setting = class.is_none().then(|| blame::setting(series, &runs[a], &pair[0].shared, other, after));
        let setting = setting.transpose()?.flatten();
        let policies = runs.iter().map(|run| &run.rules.policy);
        let settings = policies.filter_map(|it| {
            let line = it.settings().into_iter().find(|line| Some(&line.name) == setting.as_ref())?;
            Some((it.name.clone(), line.to_string()))
        });
        Ok(Some(Self {
            after,
            starts: grouped(starts, PartialEq::eq),
            settings: grouped(settings, PartialEq::eq),
            class,
        }))
    }
}

/// Gathers policies whose values agree, in order of first appearance.
pub fn grouped<T>(values: impl IntoIterator<Item = (String, T)>, agree: impl Fn(&T, &T) -> bool) -> Vec<Group<T>> {
    let mut groups = Vec::new();
    values.into_iter().for_each(|value| add_to_group(&mut groups, value, &agree));
    groups
}

fn add_to_group<T>(groups: &mut Vec<Group<T>>, (policy, value): (String, T), agree: impl Fn(&T, &T) -> bool) {
    let first = groups.iter().map(|group| group.policies.len()).sum();
    match groups.iter_mut().find(|group| agree(&group.shared, &value)) {
        Some(group) => group.policies.push(policy),
        None => groups.push(Group { policies: vec![policy], first, shared: value }),
    }
}

impl<T> Group<T> {
    pub fn title(&self) -> String {
        self.policies.join(", ")
    }
}

impl Trace {
    /// How many events two traces share before they differ. Nothing is known to differ past a limit.
    pub(crate) fn parts_from(&self, other: &Self) -> Option<usize> {
        let shared = self.events.iter().zip(&other.events).take_while(|(a, b)| a.what == b.what).count();
        let is_over = |trace: &Self| trace.events.len() == shared;
        let is_unknown = [self, other].iter().any(|trace| is_over(trace) && trace.is_cut_short());
        let is_same = is_over(self) && is_over(other) && self.ending.verdict() == other.ending.verdict();
        (!is_unknown && !is_same).then_some(shared)
    }

    /// The place among the events where a type's initializer starts.
    pub(crate) fn start_of(&self, wanted: &Text) -> Option<usize> {
        self.events.iter().position(|event| matches!(&event.what, What::Init { class, .. } if class == wanted))
    }
}
