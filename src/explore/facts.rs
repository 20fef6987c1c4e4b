//! What the runs so far have shown about the program's initializers. Facts are only ever added.

use std::rc::Rc;

use indexmap::IndexSet;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::cells::Cells;
use super::trail::{Actor, Operation, Touch, Trail};
use crate::diagnostic::Result;
use crate::types::ClassId;
use crate::vm::{Classes, Gate, Image, Mode, Space};

#[derive(Clone, Default)]
pub struct Facts {
    starts_early: bool,
    /// How many methods had been reached when the candidates were last looked for.
    methods_seen: Option<usize>,
    /// The classes that can start early.
    pub candidates: Classes,
    /// The classes for which it can matter when their initializers run, or on which thread.
    pub involved: Classes,
    /// Those whose initializers can reach each other.
    pub cyclic: Classes,
    pub failing: Classes,
    pub has_threads: bool,
    /// From each initializer to the classes that can start inside it, and back.
    pub uses: Relation<ClassId, ClassId>,
    pub users: Relation<ClassId, ClassId>,
    /// From each initializer to the groups that it conflicts with.
    pub rivals: Relation<ClassId, Group>,
    pub hints: Relation<Operation, Hint>,
    groups: IndexSet<Rc<[ClassId]>, FxBuildHasher>,
}

/// The initializers that touch some cell, or those that write it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group(u32);

/// A reason to try initializers just before an operation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hint {
    Conflicts(Group),
    /// It runs this initializer, inside which others may not be allowed to start.
    Begins(ClassId),
    /// It ends an initializer, outside which others may not be allowed to start.
    Ends,
    /// Other threads can tell when it happens.
    Contended,
}

#[derive(Clone)]
pub struct Relation<From, To> {
    pairs: FxHashSet<(From, To)>,
    targets: FxHashMap<From, Vec<To>>,
}

impl<From, To> Default for Relation<From, To> {
    fn default() -> Self {
        Self { pairs: Default::default(), targets: Default::default() }
    }
}

impl<From: Copy + Eq + std::hash::Hash, To: Copy + Eq + std::hash::Hash> Relation<From, To> {
    fn insert(&mut self, from: From, to: To) {
        if self.pairs.insert((from, to)) {
            self.targets.entry(from).or_default().push(to);
        }
    }

    pub fn of(&self, from: From) -> &[To] {
        self.targets.get(&from).map_or(&[], Vec::as_slice)
    }
}

impl Facts {
    pub fn new(starts_early: bool) -> Self {
        Self { starts_early, ..Self::default() }
    }

    pub fn members(&self, group: Group) -> &[ClassId] {
        &self.groups[group.0 as usize]
    }

    /// Changes when a run's way of recording would.
    pub fn assumptions(&self) -> usize {
        self.candidates.len() + self.involved.len() + self.cyclic.len()
    }

    /// Changes when the places where initializers are tried might.
    pub fn size(&self) -> usize {
        let links =
            self.uses.pairs.len() + self.rivals.pairs.len() + self.failing.len() + usize::from(self.has_threads);
        if self.hints.pairs.is_empty() { 0 } else { self.hints.pairs.len() + links }
    }

    /// A generic instantiation that one run reaches is a candidate from the beginning of the next.
    pub fn find_candidates(&mut self, image: &mut Image) -> Result<()> {
        let methods = Some(image.methods().len());
        if self.starts_early && std::mem::replace(&mut self.methods_seen, methods) != methods {
            self.candidates.extend(image.early_classes()?);
        }
        Ok(())
    }

    pub fn learn(&mut self, trail: &Trail, cells: &Cells, contended: &[Operation], image: &mut Image) -> Result<()> {
        let before = (self.involved.len(), self.uses.pairs.len());
        self.find_candidates(image)?;
        self.learn_uses(trail, image);
        self.failing.extend(&trail.failed);
        self.involved.extend(&trail.failed);
        let bound = trail.touches.iter().filter(|touch| binds_to_thread(touch.access.space));
        self.involved.extend(bound.filter_map(|touch| touch.by.actor.class()));
        self.has_threads |= trail.touches.iter().any(|touch| touch.access.space == Space::ThreadIds);
        let conflicts = self.learn_conflicts(&trail.touches, cells);
        if before != (self.involved.len(), self.uses.pairs.len()) {
            self.involved = self.with_users(self.involved.clone());
        }
        if self.involved.iter().any(|class| self.candidates.contains(class)) {
            self.learn_hints(trail, conflicts, contended);
        }
        Ok(())
    }

    /// Adds every initializer inside which one of `classes` can start.
    pub fn with_users(&self, mut classes: Classes) -> Classes {
        let mut next = 0;
        while let Some(&class) = classes.get_index(next) {
            classes.extend(self.users.of(class));
            next += 1;
        }
        classes
    }

    fn learn_uses(&mut self, trail: &Trail, image: &mut Image) {
        let (before, mut pairs) = (self.uses.pairs.len(), trail.uses.clone());
        for &(class, _) in trail.begun.iter().filter(|_| self.starts_early) {
            pairs.extend(image.mentions(class).iter().map(|&other| (class, other)));
        }
        for (user, class) in pairs {
            self.uses.insert(user, class);
            self.users.insert(class, user);
        }
        if self.uses.pairs.len() > before {
            let graph = DiGraph::<(), ()>::from_edges(self.uses.pairs.iter().map(|(user, class)| (user.0, class.0)));
            let cycles = kosaraju_scc(&graph).into_iter().filter(|component| component.len() > 1);
            self.cyclic.extend(cycles.flatten().map(|node| ClassId(node.index() as u32)));
            self.involved.extend(&self.cyclic);
        }
    }

    /// Returns each operation that conflicts with an initializer other than its own, whichever came first.
    fn learn_conflicts(&mut self, touches: &[Touch], cells: &Cells) -> Vec<(Operation, Group)> {
        let compared = || touches.iter().enumerate().filter(|(_, touch)| can_conflict(touch.access.space));
        // By cell and by whether the other side writes: the initializers that it would conflict with.
        let mut opponents = FxHashMap::<(usize, bool), Classes>::default();
        for (place, touch) in compared() {
            let Actor::Initializer(class) = touch.by.actor else { continue };
            for cell in cells.of(place) {
                opponents.entry((cell, true)).or_default().insert(class);
                if touch.access.mode == Mode::Write {
                    opponents.entry((cell, false)).or_default().insert(class);
                }
            }
        }
        let (mut groups, mut conflicts) = (FxHashMap::default(), Vec::new());
        for (place, touch) in compared().take_while(|_| !opponents.is_empty()) {
            let own = touch.by.actor.class();
            for key in cells.of(place).map(|cell| (cell, touch.access.mode == Mode::Write)) {
                let Some(classes) = opponents.get(&key).filter(|it| it.iter().any(|&class| Some(class) != own)) else {
                    continue;
                };
                let group = *groups.entry(key).or_insert_with(|| self.involve(classes));
                own.into_iter().for_each(|own| self.rivals.insert(own, group));
                conflicts.push((touch.by, group));
            }
        }
        conflicts
    }

    fn involve(&mut self, classes: &Classes) -> Group {
        self.involved.extend(classes);
        let mut members = Vec::from_iter(classes.iter().copied());
        members.sort();
        Group(self.groups.insert_full(members.into()).0 as u32)
    }

    fn learn_hints(&mut self, trail: &Trail, conflicts: Vec<(Operation, Group)>, contended: &[Operation]) {
        conflicts.into_iter().for_each(|(operation, group)| self.hints.insert(operation, Hint::Conflicts(group)));
        for &(class, trigger) in trail.begun.iter().filter(|(class, _)| self.involved.contains(class)) {
            trigger.into_iter().for_each(|operation| self.hints.insert(operation, Hint::Begins(class)));
        }
        for &end in &trail.nested_ends {
            if end.actor.class().is_some_and(|class| self.involved.contains(&class)) {
                self.hints.insert(end, Hint::Ends);
            }
        }
        if self.has_threads {
            let is_signal = |touch: &&Touch| !is_data(touch.access.space) && touch.access.mode != Mode::Miss;
            for operation in trail.touches.iter().filter(is_signal).map(|it| it.by).chain(contended.iter().copied()) {
                self.hints.insert(operation, Hint::Contended);
            }
        }
    }
}

fn is_data(space: Space) -> bool {
    matches!(space, Space::Object(_) | Space::Statics(_) | Space::ThreadStatics(_) | Space::Failure(_))
}

/// Whether an initializer that touches this could act otherwise on another thread, or hold one up.
fn binds_to_thread(space: Space) -> bool {
    !matches!(space, Space::Object(_) | Space::Statics(_) | Space::Output | Space::Preparation)
}

/// A start commutes with its own trigger.
fn can_conflict(space: Space) -> bool {
    !matches!(space, Space::Claim(Gate::Initializer(_)) | Space::Open(Gate::Initializer(_)) | Space::Waits)
}
