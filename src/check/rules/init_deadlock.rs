//! `init-deadlock`: an initializer waits for something that waits for the initializer.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Hazard, Rule, Search};
use crate::check::analysis::{Analysis, Initializer, Runner};
use crate::check::finding::Level;
use crate::check::graph::{Awaited, Effect, Lock, NodeId, Site};
use crate::check::search::{Cycles, Fuel, Reach, Walk};
use crate::types::Ordered;

pub const RULE: Rule = Rule {
    name: "init-deadlock",
    summary: "An initializer waits for a thread, task or lock that can need the type.",
    explanation: r#"While an initializer runs, every other thread that needs the type waits for it. If the initializer waits
for one of those threads, neither ever goes on.

```csharp
static class Fares {
    static int[] table;
    static Fares() { table = Task.Run(() => Download()).Result; }
    static int[] Download() => [240, 310];               // waits for Fares' initializer
}
```

A lock is named by the static that holds it, and is a hazard only if some other holder can trigger the type and has not
done so before taking it. These are notes: a wait with a timeout, which only stalls, and a lock in an initializer that
the entry point triggers before it starts any thread.

.NET lets a thread through when initializers wait only for each other. Under a policy that does not, such as `jvm`,
any cycle of initializers that two threads can enter from different ends is reported too.

Do the work on the initializer's own thread, or after it has finished, as a `Lazy<T>` does. For a lock, use the type
before taking the lock."#,
    find: Some(find),
};

struct Waits<'a> {
    analysis: &'a Analysis,
    holders: Ordered<Lock, Vec<Site>>,
    /// Through calls, triggers, threads and locks.
    cycles: Cycles,
    /// The initializers that have run before the program starts a thread.
    early: FxHashSet<NodeId>,
}

fn find(analysis: &Analysis, search: &mut Search) {
    let waits = Waits::new(analysis, search.fuel);
    let blocking =
        analysis.graph.all_steps().filter(|(_, effect)| matches!(effect, Effect::Wait { .. } | Effect::Hold(..)));
    let passes = |site, ()| analysis.graph.effect(site).nested().is_some();
    let blocks = Reach::new(&analysis.callers, search.fuel, blocking.map(|(site, _)| ((), site)), 1, passes);
    for &initializer in analysis.initializers.iter().filter(|it| !blocks.from(it.node).is_empty()) {
        search.within_cycle(waits.cycles.of(initializer.node), |fuel| waits.deadlock(initializer, fuel));
    }
    if !analysis.subject.rules.policy.break_cycles {
        find_cycles_with_two_ends(analysis, search, &waits.early);
    }
}

impl<'a> Waits<'a> {
    fn new(analysis: &'a Analysis, fuel: &Fuel) -> Self {
        let (graph, mut holders, mut edges) = (&analysis.graph, Ordered::<_, Vec<_>>::default(), Vec::new());
        for (site, effect) in graph.all_steps() {
            edges.extend(effect.target().map(|target| (site.node, target)));
            if let Effect::Hold(lock, section) = *effect {
                let entry = holders.entry(lock);
                let vertex = NodeId((graph.nodes.len() + entry.index()) as u32);
                entry.or_default().push(site);
                edges.extend([(site.node, vertex), (vertex, section)]);
            }
        }
        Self {
            analysis,
            holders,
            cycles: Cycles::new(graph.nodes.len(), edges),
            early: before_any_thread(analysis, fuel),
        }
    }

    fn deadlock(&self, initializer: Initializer, fuel: &Fuel) -> Option<Hazard> {
        let analysis = self.analysis;
        let (mut walk, name) =
            (Walk::new(&analysis.graph, fuel, initializer.node), analysis.type_name(initializer.class));
        let (mut started, mut locks, mut stall) = (Vec::new(), FxHashSet::default(), None);
        while let Some((site, effect)) = walk.next() {
            let other_side = match *effect {
                Effect::Start(work) => {
                    started.push(work);
                    None
                }
                Effect::Wait { on: Awaited::Work(work), .. } => self.need(initializer, work, false, fuel),
                Effect::Wait { .. } => started.drain(..).find_map(|work| self.need(initializer, work, true, fuel)),
                Effect::Hold(lock, _) if locks.insert(lock) => self.need_under(initializer, lock, fuel),
                _ => None,
            };
            // A helper that only waits leads back to nothing, so it is in no cycle; its caller passed it the task.
            let is_worth_entering = |&node: &NodeId| {
                !started.is_empty() && effect.callee().is_some()
                    || self.cycles.of(node) == self.cycles.of(initializer.node)
            };
            walk.enter(site, effect.nested().filter(is_worth_entering));
            let Some(other_side) = other_side else { continue };
            let (what, help) = match *effect {
                Effect::Hold(lock, _) => (
                    format!("takes {}, whose holder can need `{name}`", analysis.lock_name(lock)),
                    format!("use `{name}` before taking the lock, or keep the lock out of its initializer"),
                ),
                _ => (
                    format!("waits for another thread that needs `{name}`"),
                    "do the work on this thread, or after the initializer has finished, as a `Lazy<T>` does".to_owned(),
                ),
            };
            let (class, message) = (initializer.class, format!("the initializer of `{name}` {what}"));
            let hazard = Hazard {
                class,
                level: Level::Warning,
                message,
                site,
                chain: walk.path_to(site),
                sequel: ("meanwhile", other_side),
                help,
            };
            let is_mild = match *effect {
                Effect::Wait { has_timeout, .. } => has_timeout,
                _ => self.early.contains(&initializer.node),
            };
            if !is_mild {
                return Some(hazard);
            }
            stall = stall.or(Some(Hazard { level: Level::Note, ..hazard }));
        }
        stall
    }

    /// How `work` comes to need the initializer, before it ends or else before it signals.
    fn need(&self, initializer: Initializer, work: NodeId, signals: bool, fuel: &Fuel) -> Option<Vec<Site>> {
        let mut walk = Walk::new(&self.analysis.graph, fuel, self.cycles.with(initializer.node, Some(work))?);
        while let Some((site, effect)) = walk.next() {
            match effect {
                Effect::Signal if signals => break,
                _ if effect.nested() == Some(initializer.node) => return Some(walk.path_to(site)),
                _ => walk.enter(site, self.cycles.with(initializer.node, effect.prerequisite())),
            }
        }
        None
    }

    /// How another thread comes to need the initializer while it holds `lock`.
    fn need_under(&self, initializer: Initializer, lock: Lock, fuel: &Fuel) -> Option<Vec<Site>> {
        let analysis = self.analysis;
        // No other thread can get at a lock that the type itself holds until its initializer has finished.
        if matches!(lock, Lock::Static(holder, _) if analysis.owner(holder) == initializer.class) {
            return None;
        }
        let holders = self.holders[&lock].iter().take_while(|_| fuel.burn());
        holders.filter(|hold| analysis.runs_outside(hold.node, initializer.class)).find_map(|&hold| {
            let chain = self.need(initializer, analysis.graph.effect(hold).callee()?, false, fuel)?;
            (!self.is_initialized_at(initializer, hold, fuel)).then(|| [vec![hold], chain].concat())
        })
    }

    /// Whether a step's own method, or the call to it, has triggered the initializer by then.
    fn is_initialized_at(&self, initializer: Initializer, end: Site, fuel: &Fuel) -> bool {
        let (graph, node) = (&self.analysis.graph, initializer.node);
        let method = self.analysis.subject.types.method(graph.node(end.node).method);
        if method.owner == initializer.class && !self.analysis.subject.is_relaxed(method.owner) {
            return true;
        }
        let mut walk = Walk::new(graph, fuel, end.node);
        while let Some((site, effect)) = walk.next().filter(|(site, _)| *site != end) {
            match *effect {
                Effect::Trigger { initializer, is_certain: true } if initializer == node => return true,
                _ => walk.enter(site, effect.callee()),
            }
        }
        false
    }
}

fn before_any_thread(analysis: &Analysis, fuel: &Fuel) -> FxHashSet<NodeId> {
    let (graph, mut early) = (&analysis.graph, FxHashSet::default());
    let is_entry = |root: &&NodeId| Some(graph.node(**root).method) == analysis.subject.entry_point;
    let Some(&entry) = graph.roots.iter().find(is_entry) else { return early };
    let starts = graph.all_steps().filter(|(_, effect)| matches!(effect, Effect::Start(_))).map(|(site, _)| ((), site));
    let starters = Reach::new(&analysis.callers, fuel, starts, 1, |site, ()| graph.effect(site).nested().is_some());
    let mut walk = Walk::new(graph, fuel, entry);
    while let Some((site, effect)) = walk.next().filter(|(_, effect)| !matches!(effect, Effect::Start(_))) {
        let is_sure = !graph.step(site).is_conditional && !matches!(effect, Effect::Trigger { is_certain: false, .. });
        let may_start = effect.nested().is_some_and(|node| !starters.from(node).is_empty());
        match *effect {
            Effect::Call(_) | Effect::Hold(..) if is_sure => {}
            _ if may_start => break,
            Effect::Trigger { initializer, .. } if is_sure => _ = early.insert(initializer),
            _ => continue,
        }
        walk.enter(site, effect.nested());
    }
    early
}

/// Where no thread is let through, a cycle deadlocks once two threads are each in a different initializer of it.
fn find_cycles_with_two_ends(analysis: &Analysis, search: &mut Search, early: &FxHashSet<NodeId>) {
    let (graph, cycles) = (&analysis.graph, &analysis.cycles);
    let has_threads = graph.all_steps().any(|(_, effect)| matches!(effect, Effect::Start(_)));
    let mut ends = FxHashMap::<u32, Vec<Initializer>>::default();
    for &initializer in &analysis.initializers {
        let is_from_outside = |site: &Site| {
            let owner = analysis.subject.types.method(graph.node(site.node).method).owner;
            let is_outside =
                cycles.of(site.node) != cycles.of(initializer.node) || analysis.runner(site.node) == Runner::Anyone;
            is_outside && owner != initializer.class && analysis.runs_outside(site.node, initializer.class)
        };
        if analysis.subject.is_library() || analysis.callers.of(initializer.node).iter().any(is_from_outside) {
            ends.entry(cycles.of(initializer.node)).or_default().push(initializer);
        }
    }
    for initializer in &analysis.initializers {
        let Some(&[a, b, ..]) = ends.remove(&cycles.of(initializer.node)).as_deref() else { continue };
        let way = |from: Initializer, to: Initializer| {
            let mut walk = Walk::new(graph, search.fuel, from.node);
            while let Some((site, effect)) = walk.next() {
                if effect.nested() == Some(to.node) {
                    return Some(walk.path_to(site));
                }
                walk.enter(site, cycles.with(from.node, effect.nested()));
            }
            None
        };
        let (Some(there), Some(back)) = (way(a, b), way(b, a)) else { continue };
        let [first, second] = [a, b].map(|end| analysis.type_name(end.class));
        search.hazards.push(Hazard {
            class: a.class,
            level: if (has_threads || analysis.subject.is_library()) && !early.contains(&a.node) {
                Level::Warning
            } else {
                Level::Note
            },
            message: format!(
                "two threads that begin with `{first}` and `{second}` can wait for each other's initializers"
            ),
            site: there[there.len() - 1],
            chain: there,
            sequel: ("meanwhile", back),
            help: "break the cycle, or use one of the types before any thread is started".to_owned(),
        });
    }
}
