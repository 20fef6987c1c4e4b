//! Decides which initializers are worth starting early at a point: those that cannot be put off any further.

use rustc_hash::FxHashSet;

use super::facts::{Facts, Group, Hint};
use super::trail::Operation;
use crate::types::ClassId;
use crate::vm::{Classes, Point};

/// The facts as they stood when a pass began.
pub struct Guide {
    pub facts: Facts,
    /// The candidates that are involved. No other is ever started early.
    pub movable: Classes,
    /// The classes that conflict with another initializer, or can start one that does.
    entangled: Classes,
}

#[derive(Default)]
pub struct Options {
    pub starts: Vec<ClassId>,
    /// Those that would be among them, had they not started.
    pub missed: Vec<ClassId>,
}

impl Guide {
    pub fn new(facts: Facts) -> Self {
        let movable = facts.candidates.iter().copied().filter(|class| facts.involved.contains(class)).collect();
        let with_rivals = facts.involved.iter().copied().filter(|&class| !facts.rivals.of(class).is_empty());
        Self { movable, entangled: facts.with_users(with_rivals.collect()), facts }
    }

    /// `last` is the initializer that has just started early at the same point.
    pub fn options(&self, next: Operation, last: Option<ClassId>, point: &mut Point) -> Options {
        let hints = self.facts.hints.of(next);
        if hints.is_empty() || !point.is_open() {
            return Options::default();
        }
        let mut options = match self.facts.has_threads {
            true => self.among_threads(point),
            false => Options { starts: self.alone(next, hints, last, point), missed: Vec::new() },
        };
        // A start commutes with its own trigger, unless that throws and leaves no point after it.
        options.starts.retain(|&class| Some(class) != point.trigger || self.facts.failing.contains(&class));
        options
    }

    /// Another thread can run in the middle of an initializer, and so link it to an operation that it has no conflict
    /// with itself.
    fn among_threads(&self, point: &mut Point) -> Options {
        let admitted: Vec<_> = self.movable.iter().copied().filter(|&class| point.admits(class)).collect();
        let (missed, starts) = admitted.into_iter().partition(|&class| point.has_started(class));
        Options { starts, missed }
    }

    fn alone(&self, next: Operation, hints: &[Hint], last: Option<ClassId>, point: &mut Point) -> Vec<ClassId> {
        let mut needs = Vec::new();
        for &hint in hints {
            match hint {
                Hint::Conflicts(group) => needs.push(Need::Group(group)),
                Hint::Begins(class) => needs.push(Need::Runs(class)),
                Hint::Ends => {
                    let named = next.actor.class().map(|class| point.image.mentions(class)).unwrap_or_default();
                    needs.extend(named.iter().filter(|&it| self.movable.contains(it)).map(|&it| Need::First(it)));
                }
                Hint::Contended => {}
            }
        }
        let mut starts = self.meet(needs, point);
        // Those that commute with every other initializer start in one order, and first.
        let rank = |class: ClassId| if self.entangled.contains(&class) { u32::MAX } else { class.0 };
        starts.retain(|&class| last.is_none_or(|last| rank(last) <= rank(class)));
        starts
    }

    /// The initializers to start so that each need can be met.
    fn meet(&self, mut needs: Vec<Need>, point: &mut Point) -> Vec<ClassId> {
        let (mut seen, mut starts) = (FxHashSet::default(), Vec::new());
        while let Some(need) = needs.pop() {
            match need {
                _ if !seen.insert(need) => {}
                Need::Group(group) => needs.extend(self.facts.members(group).iter().copied().map(Need::First)),
                Need::First(class) | Need::Runs(class) if point.has_started(class) => {}
                Need::First(class) if self.movable.contains(&class) && point.admits(class) => {
                    starts.push(class);
                    needs.push(Need::Runs(class));
                }
                Need::First(class) => needs.extend(self.facts.users.of(class).iter().copied().map(Need::First)),
                Need::Runs(class) if self.entangled.contains(&class) => {
                    needs.extend(self.facts.rivals.of(class).iter().copied().map(Need::Group));
                    needs.extend(self.facts.uses.of(class).iter().copied().map(Need::Runs));
                }
                Need::Runs(_) => {}
            }
        }
        starts
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    /// This initializer should get to run here: by itself if it may, or else inside one that uses it.
    First(ClassId),
    /// So should each of these.
    Group(Group),
    /// This one may run here, so whatever conflicts with it should get to run first.
    Runs(ClassId),
}
