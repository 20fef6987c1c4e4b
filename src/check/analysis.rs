//! What the rules share: the graph, its cycles, who runs each node, and what each initializer does to its own fields.

use rustc_hash::FxHashSet;

use super::graph::{Change, Effect, FieldId, Graph, NodeId, Part, Purpose, Site, State};
use super::search::{Callers, Cycles, Fuel, Walk};
use super::subject::Subject;
use crate::types::{ClassId, Ordered};

/// A rule may take this many steps for each one in the graph, and a million besides.
const FUEL_PER_STEP: usize = 40;

pub struct Analysis {
    pub subject: Subject,
    pub graph: Graph,
    pub callers: Callers,
    /// Through calls and triggers, which is all that one thread does.
    pub cycles: Cycles,
    /// Those of the checked assemblies, in declaration order.
    pub initializers: Vec<Initializer>,
    runners: Vec<Runner>,
}

#[derive(Clone, Copy)]
pub struct Initializer {
    pub node: NodeId,
    pub class: ClassId,
}

/// On whose behalf a node runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runner {
    Nobody,
    /// One initializer, and nothing else.
    Only(ClassId),
    Anyone,
}

/// An initializer's dealings with its own fields, through calls. Moments count up from its start.
pub struct Timeline<'a> {
    pub walk: Walk<'a>,
    /// When each field is given its value. Counting up from the default value, or filling a cache, is not that.
    pub assignments: Ordered<FieldId, Moment>,
    /// The first read of each field for each purpose.
    pub reads: Ordered<(FieldId, Purpose), Moment>,
    /// The first trigger of each other initializer that can lead back to this type.
    pub exits: Ordered<NodeId, Moment>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub time: usize,
    /// The initializer's own step that is under way.
    pub statement: u32,
    pub site: Site,
}

impl Analysis {
    pub fn new(mut subject: Subject, graph: Graph) -> Self {
        let callers = Callers::new(&graph);
        let edges = graph.all_steps().filter_map(|(site, effect)| Some((site.node, effect.nested()?)));
        let cycles = Cycles::new(graph.nodes.len(), edges);
        let initializer = |&node: &NodeId| Some(Initializer { node, class: *graph.initializers.get(&node)? });
        let initializers =
            graph.roots.iter().filter_map(initializer).filter(|it| !subject.types.is_generated(it.class));
        let (initializers, runners) = (initializers.collect(), runners(&mut subject, &graph));
        Self { subject, graph, callers, cycles, initializers, runners }
    }

    pub fn fuel(&self) -> Fuel {
        Fuel::new(1_000_000 + FUEL_PER_STEP * self.graph.nodes.iter().map(|node| node.steps.len() + 1).sum::<usize>())
    }

    pub fn runner(&self, node: NodeId) -> Runner {
        self.runners[node.0 as usize]
    }

    /// Whether a node can run other than for this class's initializer.
    pub fn runs_outside(&self, node: NodeId, class: ClassId) -> bool {
        ![Runner::Nobody, Runner::Only(class)].contains(&self.runner(node))
    }

    /// The node that a section, such as a lock's body, is part of.
    pub fn whole_method(&self, mut node: NodeId) -> NodeId {
        while let [parent] = self.callers.of(node)
            && matches!(self.graph.effect(*parent), Effect::Hold(..))
        {
            node = parent.node;
        }
        node
    }

    pub fn owner(&self, field: FieldId) -> ClassId {
        self.graph.field(field).owner
    }

    pub fn timeline<'a>(&'a self, Initializer { node, class }: Initializer, fuel: &'a Fuel) -> Timeline<'a> {
        let (assignments, reads, exits) = Default::default();
        let mut line = Timeline { walk: Walk::new(&self.graph, fuel, node), assignments, reads, exits };
        let (mut updated, mut now) =
            (FxHashSet::default(), Moment { time: 0, statement: 0, site: Site { node, step: 0 } });
        while let Some((site, effect)) = line.walk.next() {
            now = Moment {
                time: now.time + 1,
                statement: if site.node == node { site.step } else { now.statement },
                site,
            };
            match *effect {
                Effect::Read(State { root, part: Part::Whole, .. }, purpose) if self.owner(root) == class => {
                    line.reads.entry((root, purpose)).or_insert(now);
                }
                Effect::Write(State { root, part: Part::Whole, .. }, change) if self.owner(root) == class => {
                    match change {
                        Change::Update | Change::Fill => _ = updated.insert(root),
                        // An earlier read saw the same value, unless this throws away what was counted since.
                        Change::Clear if !updated.contains(&root) => {}
                        Change::Clear | Change::Assign => _ = line.assignments.entry(root).or_insert(now),
                    }
                }
                Effect::Trigger { initializer, .. } if initializer != node => {
                    self.cycles.with(node, Some(initializer)).map(|exit| line.exits.entry(exit).or_insert(now));
                }
                _ => line.walk.enter(site, self.cycles.with(node, effect.callee())),
            }
        }
        line
    }
}

fn runners(subject: &mut Subject, graph: &Graph) -> Vec<Runner> {
    let method_of = |node| graph.node(node).method;
    let calls =
        graph.all_steps().filter_map(|(site, effect)| Some((method_of(site.node), method_of(effect.dependent()?))));
    let called: FxHashSet<_> = calls.filter(|(caller, callee)| caller != callee).map(|(_, callee)| callee).collect();
    let mut pending: Vec<_> = graph.initializers.iter().map(|(&node, &class)| (node, Runner::Only(class))).collect();
    for &root in graph.roots.iter().filter(|root| !graph.initializers.contains_key(*root)) {
        let method = subject.types.method(method_of(root)).clone();
        let flags = method.flags;
        let is_exposed =
            (flags.is_virtual || flags.is_public && subject.is_library()) && !subject.types.is_generated(method.owner);
        // What has no caller in sight has one out of sight. An accessor's callers do its work themselves.
        if is_exposed
            || subject.entry_point == Some(method_of(root))
            || !called.contains(&method_of(root)) && subject.accessed_field(method_of(root)).is_none()
        {
            pending.push((root, Runner::Anyone));
        }
    }
    let mut runners = vec![Runner::Nobody; graph.nodes.len()];
    while let Some((node, runner)) = pending.pop() {
        let known = &mut runners[node.0 as usize];
        if *known != runner && *known != Runner::Anyone {
            *known = if *known == Runner::Nobody { runner } else { Runner::Anyone };
            pending
                .extend(graph.steps(node).filter_map(|(_, effect)| effect.dependent()).map(|callee| (callee, *known)));
        }
    }
    runners
}
