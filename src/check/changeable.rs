//! Which reads and writes of shared state depend on when they happen, once its own type is initialized.
//!
//! A cache's do not. It is *filled*: written only after a look at it, or at a flag beside it. A method that fills
//! it, or calls one that does, reads the same whenever it runs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Analysis, Runner};
use super::finding::Level;
use super::graph::{Change, Effect, Part, Site, State};
use super::search::Fuel;
use crate::types::{ClassId, MethodId};

/// How many calls may lie between a test and the write that it guards.
const MAX_GUARD_DEPTH: usize = 2;

pub struct Changes<'a> {
    analysis: &'a Analysis,
    states: FxHashMap<State, History>,
    fillers: FxHashSet<(MethodId, State)>,
}

/// What is done to one state, other than for its own type's initializer.
struct History {
    /// A step that replaces its value, or else any that writes it.
    writer: Site,
    is_replaced: bool,
    /// Whether some method reads it and does not fill it.
    is_observed: bool,
}

impl<'a> Changes<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let fuel = &analysis.fuel();
        let mut changes = Self { analysis, states: FxHashMap::default(), fillers: FxHashSet::default() };
        let is_outside = |site: Site, state: State| analysis.runs_outside(site.node, analysis.owner(state.root));
        // A module initializer is over before any other may start.
        let is_fixed = |site: Site, state: State| {
            state.part == Part::Whole && analysis.graph.field(state.root).definition().init_only
                || matches!(analysis.runner(site.node), Runner::Only(class) if analysis.subject.is_module(class))
        };
        for (site, effect) in analysis.graph.all_steps() {
            if let Effect::Write(state, change) = *effect
                && is_outside(site, state)
                && !is_fixed(site, state)
            {
                changes.add_write(site, state, change, fuel);
            }
        }
        for (site, effect) in analysis.graph.all_steps() {
            if let Effect::Read(state, _) = *effect
                && is_outside(site, state)
                && !changes.fills(site, state)
            {
                changes.states.entry(state).and_modify(|history| history.is_observed = true);
            }
        }
        changes
    }

    fn add_write(&mut self, site: Site, state: State, change: Change, fuel: &Fuel) {
        let (analysis, method) = (self.analysis, |site: Site| self.analysis.graph.node(site.node).method);
        let filling = match change {
            Change::Fill => Some(vec![site]),
            Change::Assign => self.guarded_steps(site, analysis.owner(state.root), MAX_GUARD_DEPTH, fuel),
            Change::Clear | Change::Update => None,
        };
        let history =
            self.states.entry(state).or_insert(History { writer: site, is_replaced: false, is_observed: false });
        // Emptying a cache only makes its readers fill it again.
        if filling.is_none() && change != Change::Clear && !history.is_replaced {
            (history.writer, history.is_replaced) = (site, true);
        }
        for step in filling.into_iter().flatten() {
            let callers = analysis.callers.of(analysis.whole_method(step.node)).iter().take_while(|_| fuel.burn());
            self.fillers.extend(callers.chain([&step]).map(|&filler| (method(filler), state)));
        }
    }

    /// The steps from which `site` runs, if on every way to it a test of one of `owner`'s statics comes first.
    fn guarded_steps(&self, site: Site, owner: ClassId, depth: usize, fuel: &Fuel) -> Option<Vec<Site>> {
        let (analysis, mut steps) = (self.analysis, vec![site]);
        if analysis.graph.step(site).guard == Some(owner) {
            return Some(steps);
        }
        let callers = analysis.callers.of(analysis.whole_method(site.node)).iter().take_while(|_| fuel.burn());
        for &caller in callers.filter(|caller| analysis.runner(caller.node) != Runner::Nobody) {
            steps.extend(self.guarded_steps(caller, owner, depth.checked_sub(1)?, fuel)?);
        }
        (steps.len() > 1).then_some(steps)
    }

    fn fills(&self, site: Site, state: State) -> bool {
        self.fillers.contains(&(self.analysis.graph.node(site.node).method, state))
    }

    pub fn writer(&self, state: State) -> Option<Site> {
        self.states.get(&state).map(|history| history.writer)
    }

    /// How much it matters when a step runs, if it is a read or a write and that matters at all.
    pub fn level_of(&self, site: Site) -> Option<Level> {
        let graph = &self.analysis.graph;
        let (Effect::Read(state, _) | Effect::Write(state, _)) = *graph.effect(site) else { return None };
        let history = self.states.get(&state)?;
        let level = match graph.effect(site) {
            _ if history.is_replaced || !self.fills(site, state) => Level::Warning,
            // Adding what is not yet there is a registration, if someone else looks. Filling a field is mostly not.
            Effect::Write(..) if history.is_observed && state.part == Part::Elements => Level::Warning,
            Effect::Write(..) if history.is_observed => Level::Note,
            _ => return None,
        };
        // A shared object's fields are its own business, unless something plainly sets them or counts in them.
        let is_update = matches!(graph.effect(history.writer), Effect::Write(_, Change::Update));
        let is_plain = |field| history.is_replaced && (!is_update || graph.field(field).class.primitive().is_some());
        let is_private = matches!(state.part, Part::Field(field) if !is_plain(field));
        Some(if is_private || graph.is_thread_static(state.root) { Level::Note } else { level })
    }
}
