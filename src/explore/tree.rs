//! The path of the depth-first search, with what is left to try at each fork.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::trail::Trail;
use crate::types::ClassId;
use crate::vm::Access;

#[derive(Default)]
pub struct Tree {
    /// By the number of the move. Every other move is the default one.
    forks: BTreeMap<usize, Fork>,
    /// The first move in which this run differs from the last.
    pub first_new: usize,
}

#[derive(Default)]
struct Fork {
    thread: u32,
    /// The initializer that the thread starts instead of going on.
    start: Option<ClassId>,
    /// The others that it has yet to start, once a run has shown which it can.
    starts: Option<Vec<ClassId>>,
    /// What its moves here have touched so far.
    footprint: Vec<Access>,
    untried: Vec<u32>,
    tried: Vec<Sleeper>,
}

/// A thread, with all that its next move can touch.
#[derive(Clone)]
pub struct Sleeper {
    pub thread: u32,
    footprint: Rc<[Access]>,
}

impl Sleeper {
    pub fn is_woken_by(&self, mut accesses: impl Iterator<Item = Access>) -> bool {
        accesses.any(|access| self.footprint.iter().any(|own| own.conflicts_with(&access)))
    }
}

impl Tree {
    /// At a fork: the thread to move, and those that have been tried there.
    pub fn mover(&self, index: usize) -> Option<(u32, &[Sleeper])> {
        self.forks.get(&index).map(|fork| (fork.thread, &fork.tried[..]))
    }

    /// Which of `options` the moving thread starts in this run, if any.
    pub fn start(&mut self, index: usize, thread: u32, options: Vec<ClassId>) -> Option<ClassId> {
        let fork = self.fork(index, thread);
        fork.starts.get_or_insert(options);
        fork.start
    }

    pub fn will_try(&self, index: usize, thread: u32) -> bool {
        self.forks.get(&index).is_some_and(|fork| fork.untried.contains(&thread))
    }

    /// Plans for `other` to make the move that `thread` made in this run.
    pub fn plan(&mut self, index: usize, thread: u32, other: u32) {
        self.fork(index, thread).untried.push(other);
    }

    fn fork(&mut self, index: usize, thread: u32) -> &mut Fork {
        self.forks.entry(index).or_insert_with(|| Fork { thread, ..Fork::default() })
    }

    /// Takes the next branch after the run that left `trail`, and says whether there was one.
    pub fn advance(&mut self, trail: &Trail) -> bool {
        while let Some(mut last) = self.forks.last_entry() {
            self.first_new = *last.key();
            let fork = last.get_mut();
            fork.footprint.extend(trail.footprint(self.first_new));
            fork.start = fork.starts.as_mut().and_then(Vec::pop);
            if fork.start.is_some() {
                return true;
            }
            if let Some(next) = fork.untried.pop() {
                fork.tried.push(Sleeper { thread: fork.thread, footprint: std::mem::take(&mut fork.footprint).into() });
                (fork.thread, fork.starts) = (next, None);
                return true;
            }
            last.remove();
        }
        false
    }
}
