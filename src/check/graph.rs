//! What the survey finds and the rules read: for each piece of code, what it does, in order.

use std::rc::Rc;

use crate::module::Storage;
use crate::types::{ClassId, Field, MethodId, Ordered};

/// A method as called with particular arguments, or a part of one: a lock's body, or what a thread starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

/// A field of a type's definition: all instantiations share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldId(pub u32);

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub fields: Ordered<(ClassId, u32), Field>,
    pub initializers: Ordered<NodeId, ClassId>,
    /// Each method of the checked assemblies, as called with unknown arguments.
    pub roots: Vec<NodeId>,
}

pub struct Node {
    pub method: MethodId,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// The instruction, in the node's method.
    pub at: u32,
    /// Whether some way through the method misses it.
    pub is_conditional: bool,
    /// The type whose static decided whether this step runs.
    pub guard: Option<ClassId>,
    pub effect: Effect,
}

/// One step of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub node: NodeId,
    pub step: u32,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Read(State, Purpose),
    Write(State, Change),
    /// Calls the library method of this name, which reaches outside the program's own memory.
    External(Contact, Rc<str>),
    Call(NodeId),
    /// Runs an initializer, unless it has started. A call to a `beforefieldinit` type only may.
    Trigger {
        initializer: NodeId,
        is_certain: bool,
    },
    /// Takes a lock, and runs the node while holding it.
    Hold(Lock, NodeId),
    /// Has another thread run the node.
    Start(NodeId),
    Wait {
        on: Awaited,
        has_timeout: bool,
    },
    /// Sets an event, or anything else that ends a wait for [`Awaited::Signal`].
    Signal,
}

/// A static field, or something that is reached from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub root: FieldId,
    /// The last instance field on the way from the static to the object that has the part.
    pub through: Option<FieldId>,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Whole,
    Elements,
    Field(FieldId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Use,
    /// Only to see whether a reference is null, or is a certain other.
    Identity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// `x = value`.
    Assign,
    /// `x = default`.
    Clear,
    /// `x += value`: the old value is meant to count.
    Update,
    /// `x ??= value`: a look at the old value decides whether to write.
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// Output, input, or a change to the process.
    Acts,
    /// A look at the clock or the environment.
    Observes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lock {
    /// The object in a static, or in an instance field that is reached from it.
    Static(FieldId, Option<FieldId>),
    /// `lock (typeof(T))`, or a synchronized static method.
    Type(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// The end of a thread or task.
    Work(NodeId),
    /// An event, or a task of unknown origin; with the static that holds it, if one does.
    Signal(Option<FieldId>),
}

impl Effect {
    /// The code that this step calls.
    pub fn callee(&self) -> Option<NodeId> {
        match *self {
            Self::Call(node) | Self::Hold(_, node) => Some(node),
            _ => None,
        }
    }

    /// The code that this step calls or starts.
    pub fn dependent(&self) -> Option<NodeId> {
        if let Self::Start(work) = *self { Some(work) } else { self.callee() }
    }

    /// The code that may run within this step on the same thread: a callee or an initializer.
    pub fn nested(&self) -> Option<NodeId> {
        if let Self::Trigger { initializer, .. } = *self { Some(initializer) } else { self.callee() }
    }

    /// The code that may have to finish before this step does, on any thread.
    pub fn prerequisite(&self) -> Option<NodeId> {
        if let Self::Wait { on: Awaited::Work(work), .. } = *self { Some(work) } else { self.nested() }
    }

    /// Any code that this step leads to.
    pub fn target(&self) -> Option<NodeId> {
        self.prerequisite().or(self.dependent())
    }
}

impl Graph {
    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    pub fn step(&self, site: Site) -> &Step {
        &self.node(site.node).steps[site.step as usize]
    }

    pub fn effect(&self, site: Site) -> &Effect {
        &self.step(site).effect
    }

    pub fn field(&self, field: FieldId) -> &Field {
        &self.fields[field.0 as usize]
    }

    pub fn is_thread_static(&self, field: FieldId) -> bool {
        self.field(field).definition().storage == Storage::ThreadStatic
    }

    pub fn steps(&self, node: NodeId) -> impl Iterator<Item = (Site, &Effect)> {
        self.node(node).steps.iter().zip(0..).map(move |(it, step)| (Site { node, step }, &it.effect))
    }

    pub fn all_steps(&self) -> impl Iterator<Item = (Site, &Effect)> {
        (0..self.nodes.len() as u32).flat_map(|node| self.steps(NodeId(node)))
    }
}
