//! What one steered run did.

use std::ops::Range;

use crate::types::ClassId;
use crate::vm::{Access, Mode, Space};

/// Whose code is running. An initializer is the same actor whichever thread runs it, and whenever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Thread(u32),
    Initializer(ClassId),
}

/// What an actor does from one of its points to the next. Runs that differ only in harmless order agree on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    pub actor: Actor,
    /// How many points the actor has passed at which an initializer could have started.
    pub number: u32,
}

pub struct Touch {
    pub by: Operation,
    pub access: Access,
    /// Whether it is no part of any move, because it cannot race.
    pub is_quiet: bool,
}

/// A thread's private work, and then one operation that others could notice. Threads change only between moves.
pub struct Move {
    pub thread: u32,
    pub touches: Range<u32>,
    /// The move that began the initializer that this one is part of, or 0.
    pub initializer_since: u32,
    /// The first move at which the thread could have made this one.
    pub ready_since: u32,
    /// Whether the move before `ready_since` was the only one that could have woken the thread.
    pub needs_waker: bool,
    /// The first move after time last passed. None can cross that moment, since no thread could run.
    pub epoch: u32,
    /// The threads that need not be tried in its place.
    pub asleep: Box<[u32]>,
}

#[derive(Default)]
pub struct Trail {
    pub touches: Vec<Touch>,
    pub moves: Vec<Move>,
    /// Each initializer, with a class that it triggered.
    pub uses: Vec<(ClassId, ClassId)>,
    /// The initializers that began, each with the operation that triggered it, if one did.
    pub begun: Vec<(ClassId, Option<Operation>)>,
    /// The last operation of each initializer that ran inside another.
    pub nested_ends: Vec<Operation>,
    pub failed: Vec<ClassId>,
}

impl Actor {
    pub fn class(self) -> Option<ClassId> {
        if let Self::Initializer(class) = self { Some(class) } else { None }
    }
}

impl Trail {
    /// The places in `touches` of the accesses by which a move can race with another thread's.
    pub fn shared(&self, index: usize) -> impl Iterator<Item = usize> {
        let places = self.moves.get(index).map_or(0..0, |it| it.touches.start as usize..it.touches.end as usize);
        places.filter(|&place| {
            let Touch { access, is_quiet, .. } = self.touches[place];
            !is_quiet && access.mode != Mode::Own && !matches!(access.space, Space::ThreadStatics(_) | Space::Clock)
        })
    }

    pub fn footprint(&self, index: usize) -> impl Iterator<Item = Access> {
        self.shared(index).map(|place| self.touches[place].access)
    }
}
