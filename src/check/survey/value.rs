//! What the survey knows of a value: enough to resolve virtual calls and delegates, and to name shared state.

use std::rc::Rc;

use crate::check::graph::{FieldId, NodeId, Part, State};
use crate::types::{ClassId, MethodId};

/// A value that may be more things than this is known only by the first ones.
const MAX_THINGS: usize = 16;

/// The default is a value of which nothing is known.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Value {
    /// Some of the things that it may be. There can be others, so a finding never rests on a guess.
    things: Option<Rc<[Thing]>>,

    pub via: Option<Via>,
    /// What holds on every path.
    pub fact: Option<Fact>,
}

/// How a value was reached from a static.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Via {
    pub root: FieldId,
    /// The last instance field on the way.
    pub through: Option<FieldId>,
    /// Whether it can have come from nowhere else.
    pub is_exact: bool,
}

/// An object that some instruction makes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ObjectId(pub u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact {
    /// Null is 0.
    Integer(i64),
    NotNull,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Thing {
    Object(ObjectId),
    Type(ClassId),
    Delegate(Function),
    /// A `Lazy`, a query or a thread, which calls the function when it is used.
    Deferred(Function),
    /// A thread or task that has been started.
    Work(NodeId),
    /// A task that has nothing left to do.
    Finished,
    /// One of the standard streams.
    Console,
    /// The address of a part of an object.
    Slot(ObjectId, Part),
    /// The address of shared state.
    Shared(State),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function {
    pub method: MethodId,
    pub target: Option<ObjectId>,
}

impl Value {
    pub fn certainly(fact: Fact) -> Self {
        Self { fact: Some(fact), ..Self::default() }
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> + '_ {
        self.things.iter().flat_map(|things| things.iter().copied())
    }

    pub fn objects(&self) -> impl Iterator<Item = ObjectId> + '_ {
        self.things().filter_map(|thing| if let Thing::Object(object) = thing { Some(object) } else { None })
    }

    pub fn delegates(&self) -> impl Iterator<Item = Function> + '_ {
        self.things().filter_map(|thing| if let Thing::Delegate(function) = thing { Some(function) } else { None })
    }

    pub fn deferred(&self) -> impl Iterator<Item = Function> + '_ {
        self.things().filter_map(|thing| if let Thing::Deferred(function) = thing { Some(function) } else { None })
    }

    pub fn work(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.things().filter_map(|thing| if let Thing::Work(work) = thing { Some(work) } else { None })
    }

    /// Whether a method that is given it could change a static or run other code through it.
    pub fn is_shared_or_code(&self) -> bool {
        self.via.is_some()
            || self.things().any(|thing| !matches!(thing, Thing::Object(_) | Thing::Slot(..) | Thing::Type(_)))
    }

    pub fn is_default(&self) -> bool {
        self.fact == Some(Fact::Integer(0))
    }

    pub fn uncertain(self) -> Self {
        Self { fact: None, ..self }
    }

    pub fn reached_from(self, via: Option<Via>) -> Self {
        Self { via: self.via.or(via), ..self }
    }

    /// A value that may be either.
    pub fn or(&self, other: &Self) -> Self {
        let is_within = |a: &Self, b: &Self| a.things().all(|thing| b.things().any(|it| it == thing));
        let things = match () {
            _ if is_within(other, self) => self.things.clone(),
            _ if self.things.is_none() => other.things.clone(),
            _ => self.things().chain(other.things()).collect::<Self>().things,
        };
        let via = if self.via == other.via { self.via } else { self.via.or(other.via).map(Via::inexact) };
        Self { things, via, fact: self.fact.filter(|_| self.fact == other.fact) }
    }

    pub fn any_of<'a>(values: impl IntoIterator<Item = &'a Self>) -> Self {
        values.into_iter().cloned().reduce(|all, value| all.or(&value)).unwrap_or_default()
    }
}

impl Via {
    pub fn inexact(self) -> Self {
        Self { is_exact: false, ..self }
    }
}

impl From<Thing> for Value {
    fn from(thing: Thing) -> Self {
        Self { things: Some(Rc::new([thing])), via: None, fact: Some(Fact::NotNull) }
    }
}

impl FromIterator<Thing> for Value {
    fn from_iter<I: IntoIterator<Item = Thing>>(all: I) -> Self {
        let mut things = Vec::new();
        for thing in all {
            if things.len() < MAX_THINGS && !things.contains(&thing) {
                things.push(thing);
            }
        }
        Self { things: (!things.is_empty()).then(|| things.into()), ..Self::default() }
    }
}
