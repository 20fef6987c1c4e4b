//! Searches of the graph: forwards in program order, and backwards from many steps at once.
//!
//! Neither uses the Rust stack, and both keep the chain of calls to whatever they find.

use std::cell::Cell;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::graph::{Effect, Graph, NodeId, Site};

const MAX_PATH: usize = 64;

/// How many steps searches may still take. It keeps their total linear in the graph, whatever its shape.
pub struct Fuel(Cell<usize>);

impl Fuel {
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// Takes a step, if one is left.
    pub fn burn(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) > 0
    }
}

/// Visits steps in the order they run. The caller says which nodes to [`enter`](Walk::enter); each is entered once.
pub struct Walk<'a> {
    graph: &'a Graph,
    fuel: &'a Fuel,
    /// The next step of each node that is being visited.
    stack: Vec<Site>,
    entered_by: FxHashMap<NodeId, Option<Site>>,
}

impl<'a> Walk<'a> {
    pub fn new(graph: &'a Graph, fuel: &'a Fuel, node: NodeId) -> Self {
        Self { graph, fuel, stack: vec![Site { node, step: 0 }], entered_by: [(node, None)].into_iter().collect() }
    }

    /// Visits the steps of `node` next, as what `by` leads to.
    pub fn enter(&mut self, by: Site, node: Option<NodeId>) {
        if let Some(node) = node.filter(|node| !self.entered_by.contains_key(node)) {
            self.entered_by.insert(node, Some(by));
            self.stack.push(Site { node, step: 0 });
        }
    }

    /// The steps from the start to one that has been visited.
    pub fn path_to(&self, to: Site) -> Vec<Site> {
        let mut chain: Vec<_> = std::iter::successors(Some(to), |site| self.entered_by[&site.node]).collect();
        chain.reverse();
        chain
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = (Site, &'a Effect);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(site) = self.stack.pop().filter(|_| self.fuel.burn()) {
            if let Some(step) = self.graph.node(site.node).steps.get(site.step as usize) {
                self.stack.push(Site { step: site.step + 1, ..site });
                return Some((site, &step.effect));
            }
        }
        None
    }
}

/// For each node, the steps that lead to it.
pub struct Callers(Vec<Vec<Site>>);

impl Callers {
    pub fn new(graph: &Graph) -> Self {
        let mut callers = vec![Vec::new(); graph.nodes.len()];
        for (site, effect) in graph.all_steps() {
            effect.target().inspect(|target| callers[target.0 as usize].push(site));
        }
        Self(callers)
    }

    pub fn of(&self, node: NodeId) -> &[Site] {
        &self.0[node.0 as usize]
    }
}

/// For each node, the nearest goals that it leads to: one for each of the first few keys.
pub struct Reach<K> {
    leads: FxHashMap<NodeId, Vec<Lead<K>>>,
}

#[derive(Clone, Copy)]
pub struct Lead<K> {
    pub key: K,
    pub goal: Site,
    /// The node's own step on the way there.
    first: Site,
}

impl<K> Lead<K> {
    pub fn node(&self) -> NodeId {
        self.first.node
    }
}

impl<K: Copy + PartialEq> Reach<K> {
    /// Searches back from `goals` through the steps that `passes`.
    pub fn new(
        callers: &Callers,
        fuel: &Fuel,
        goals: impl IntoIterator<Item = (K, Site)>,
        max_keys: usize,
        passes: impl Fn(Site, K) -> bool,
    ) -> Self {
        let mut queue: VecDeque<_> = goals.into_iter().map(|(key, goal)| Lead { key, goal, first: goal }).collect();
        let mut leads = FxHashMap::<_, Vec<Lead<K>>>::default();
        while let Some(lead) = queue.pop_front() {
            let known = leads.entry(lead.first.node).or_default();
            if known.len() < max_keys && known.iter().all(|it| it.key != lead.key) {
                known.push(lead);
                let calls = callers.of(lead.first.node).iter().take_while(|_| fuel.burn());
                queue.extend(calls.filter(|&&site| passes(site, lead.key)).map(|&first| Lead { first, ..lead }));
            }
        }
        Self { leads }
    }

    pub fn from(&self, node: NodeId) -> &[Lead<K>] {
        self.leads.get(&node).map_or(&[], Vec::as_slice)
    }

    /// In no particular order.
    pub fn all(&self) -> impl Iterator<Item = Lead<K>> {
        self.leads.values().flatten().copied()
    }

    /// The steps from a lead's node to its goal. Many nodes can share one long way, so a long one skips to its end.
    pub fn path(&self, graph: &Graph, lead: Lead<K>) -> Vec<Site> {
        let next = |&site: &Site| {
            let target = graph.effect(site).target()?;
            self.from(target).iter().find(|it| it.key == lead.key).map(|it| it.first)
        };
        let on_the_way = std::iter::successors(Some(lead.first), next).take_while(|&site| site != lead.goal);
        on_the_way.take(MAX_PATH).chain([lead.goal]).collect()
    }
}

/// The strongly connected components: two nodes are in one if each leads to the other.
pub struct Cycles(Vec<u32>);

impl Cycles {
    /// `edges` may go through vertices of their own, numbered after the nodes.
    pub fn new(nodes: usize, edges: impl IntoIterator<Item = (NodeId, NodeId)>) -> Self {
        let last = (nodes as u32, nodes as u32);
        let graph =
            petgraph::graph::DiGraph::<(), ()>::from_edges(edges.into_iter().map(|(a, b)| (a.0, b.0)).chain([last]));
        let mut components = vec![0; graph.node_count()];
        for (members, component) in petgraph::algo::kosaraju_scc(&graph).into_iter().zip(0..) {
            members.into_iter().for_each(|member| components[member.index()] = component);
        }
        Self(components)
    }

    pub fn of(&self, node: NodeId) -> u32 {
        self.0[node.0 as usize]
    }

    /// `other`, if it is in a cycle with `node`.
    pub fn with(&self, node: NodeId, other: Option<NodeId>) -> Option<NodeId> {
        other.filter(|&other| self.of(other) == self.of(node))
    }
}
