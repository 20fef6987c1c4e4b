//! Builds the [`Graph`] by running each method abstractly: every instruction once, over values that are partly known.
//!
//! A method is surveyed again for arguments that tell it something new, such as which delegate it is to invoke.
//! That is rationed for each call site, so the work is linear in the code. Generic code is surveyed uninstantiated,
//! and the class library is not entered: [`api`] says what its methods do.

mod api;
mod calls;
mod failure;
mod frame;
mod instructions;
mod library;
mod memory;
mod value;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::calls::Callee;
use self::frame::Frame;
use self::value::{ObjectId, Value};
use super::graph::{Awaited, Effect, FieldId, Graph, Node, NodeId, Part, Step};
use super::subject::Subject;
use crate::types::{ClassId, MethodId};

/// Calls nest on the Rust stack up to this depth. A deeper one waits its turn, and its result is unknown.
const MAX_DEPTH: usize = 40;

type Context = (MethodId, Rc<[Value]>);

struct Survey<'a> {
    subject: &'a mut Subject,
    graph: Graph,
    contexts: FxHashMap<Context, NodeId>,
    no_arguments: Rc<[Value]>,
    results: FxHashMap<NodeId, Value>,
    postponed: Vec<(NodeId, Context)>,
    depth: usize,
    /// Initializers come first, and are worth more contexts than other code.
    is_in_initializers: bool,
    /// How many contexts each call instruction has made.
    made_by_site: FxHashMap<(MethodId, u32), u32>,
    /// How many instructions have gone into each method's contexts.
    spent_on: FxHashMap<MethodId, usize>,
    callees: FxHashMap<MethodId, Rc<Callee>>,
    doomed: FxHashMap<MethodId, Rc<[bool]>>,
    triggered: FxHashMap<ClassId, Rc<[NodeId]>>,
    /// The class of each object, where it is known.
    objects: Vec<Option<ClassId>>,
    heap: FxHashMap<(ObjectId, Part), Value>,
    statics: FxHashMap<FieldId, Value>,
    /// Fields in which the compiler keeps delegates and data, and which are nobody's state.
    generated: FxHashSet<FieldId>,
}

/// Surveys `methods`, and all that they reach.
pub fn survey(subject: &mut Subject, methods: &[MethodId]) -> Graph {
    let mut survey = Survey {
        subject,
        graph: Graph::default(),
        contexts: Default::default(),
        no_arguments: Rc::new([]),
        results: Default::default(),
        postponed: Vec::new(),
        depth: 0,
        is_in_initializers: true,
        made_by_site: Default::default(),
        spent_on: Default::default(),
        callees: Default::default(),
        doomed: Default::default(),
        triggered: Default::default(),
        objects: Vec::new(),
        heap: Default::default(),
        statics: Default::default(),
        generated: Default::default(),
    };
    let (initializers, others): (Vec<_>, Vec<_>) =
        methods.iter().partition(|&&method| survey.subject.types.method(method).is_initializer);
    survey.add_roots(&initializers);
    let first_other = survey.graph.nodes.len();
    survey.is_in_initializers = false;
    survey.add_roots(&others);
    survey.revisit_lock_holders(first_other);
    survey.resolve_waits();
    survey.graph
}

impl Survey<'_> {
    fn add_roots(&mut self, methods: &[MethodId]) {
        for &method in methods {
            let root = self.node((method, self.no_arguments.clone()));
            self.graph.roots.push(root);
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        while let Some((node, context)) = self.postponed.pop() {
            self.run(node, context);
        }
    }

    /// Code under a lock may call handlers that code surveyed after it registers.
    fn revisit_lock_holders(&mut self, first: usize) {
        let holds = |node: NodeId| self.graph.steps(node).any(|(_, effect)| matches!(effect, Effect::Hold(..)));
        let holders = self.contexts.iter().filter(|(_, node)| node.0 as usize >= first && holds(**node));
        let mut holders: Vec<_> = holders.map(|(context, &node)| (node, context.clone())).collect();
        holders.sort_by_key(|(node, _)| node.0);
        for (node, context) in holders {
            self.graph.nodes[node.0 as usize].steps.clear();
            self.run(node, context);
            self.catch_up();
        }
    }

    /// The node for a method with these arguments. With none, they are all unknown.
    fn node(&mut self, context: Context) -> NodeId {
        if let Some(&known) = self.contexts.get(&context) {
            return known;
        }
        let node = self.new_node(context.0);
        self.contexts.insert(context.clone(), node);
        if self.depth < MAX_DEPTH {
            self.run(node, context);
        } else {
            self.postponed.push((node, context));
        }
        node
    }

    fn new_node(&mut self, method: MethodId) -> NodeId {
        self.graph.nodes.push(Node { method, steps: Vec::new() });
        NodeId(self.graph.nodes.len() as u32 - 1)
    }

    fn run(&mut self, node: NodeId, (method, arguments): Context) {
        let Ok(Some(code)) = self.subject.types.code(method) else { return };
        let is_doomed = self.doomed_instructions(&code);
        let (method, mut frame) =
            (self.subject.types.method(method).clone(), Frame::new(node, code, is_doomed, &arguments));
        self.depth += 1;
        if method.is_initializer {
            self.graph.initializers.insert(node, method.owner);
            for prerequisite in self.prerequisites(method.owner) {
                self.trigger(&frame, prerequisite, true);
            }
        }
        while frame.advance() {
            self.execute(&mut frame);
        }
        self.depth -= 1;
        self.results.extend(frame.result.filter(|result| *result != Value::default()).map(|result| (node, result)));
    }

    fn emit(&mut self, frame: &Frame, effect: Effect) {
        let guard = frame.guard().map(|tested| self.graph.field(tested).owner);
        self.graph.nodes[frame.node().0 as usize].steps.push(Step {
            at: frame.at,
            is_conditional: frame.is_conditional(),
            guard,
            effect,
        });
    }

    /// Sends the steps that follow to a node of their own, to which `effect` leads.
    fn open_section(&mut self, frame: &mut Frame, effect: impl FnOnce(NodeId) -> Effect) -> NodeId {
        let section = self.new_node(frame.code.method);
        let effect = effect(section);
        let lock = if let Effect::Hold(lock, _) = effect { Some(lock) } else { None };
        self.emit(frame, effect);
        frame.sections.push((section, lock));
        section
    }

    fn trigger(&mut self, frame: &Frame, class: ClassId, is_certain: bool) {
        for &initializer in &*self.initializers_of(class) {
            self.emit(frame, Effect::Trigger { initializer, is_certain });
        }
    }

    /// A class's own initializer, or else those that the policy runs before it.
    fn initializers_of(&mut self, class: ClassId) -> Rc<[NodeId]> {
        if let Some(known) = self.triggered.get(&class) {
            return known.clone();
        }
        let open = self.subject.open(class);
        let initializers: Rc<[_]> = match self.subject.types.initializer(open) {
            _ if !self.subject.follows(open) => Rc::new([]),
            Ok(Some(initializer)) => Rc::new([self.node((initializer, self.no_arguments.clone()))]),
            _ => {
                let before = self.prerequisites(open).into_iter().flat_map(|it| self.initializers_of(it).to_vec());
                before.collect::<indexmap::IndexSet<_, rustc_hash::FxBuildHasher>>().into_iter().collect()
            }
        };
        self.triggered.insert(class, initializers.clone());
        initializers
    }

    fn prerequisites(&mut self, class: ClassId) -> Vec<ClassId> {
        self.subject.rules.prerequisites(&mut self.subject.types, class).unwrap_or_default()
    }

    /// An initializer may wait for a task that code surveyed after it puts in a static.
    fn resolve_waits(&mut self) {
        for step in self.graph.nodes.iter_mut().flat_map(|node| &mut node.steps) {
            if let Effect::Wait { on, .. } = &mut step.effect
                && let Awaited::Signal(Some(holder)) = on
                && let Some(held) = self.statics.get(holder)
            {
                let started = held.objects().filter_map(|thread| self.heap.get(&(thread, Part::Elements)));
                *on = started.chain([held]).flat_map(Value::work).next().map_or(*on, Awaited::Work);
            }
        }
    }
}
