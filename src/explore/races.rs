//! Finds the moves of different threads that conflict and could have come the other way round, and plans runs in which
//! they do. This is source-set partial-order reduction (Abdulla, Aronis, Jonsson and Sagonas, POPL 2014).

use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::Cells;
use super::clock::Clock;
use super::trail::{Operation, Trail};
use super::tree::Tree;
use crate::vm::Mode;

/// A touch, as the number of its move and its own place in the trail.
#[derive(Clone, Copy)]
struct Mark {
    index: usize,
    place: usize,
}

/// A cell's last write, and the reads since.
#[derive(Clone, Default)]
struct History {
    write: Option<Mark>,
    reads: Vec<Mark>,
}

struct Order<'a> {
    trail: &'a Trail,
    /// For each move so far, what must come before it.
    clocks: Vec<Clock>,
    contended: Vec<Operation>,
}

/// Returns the operations whose order against another thread's is open.
pub fn analyse(trail: &Trail, cells: &Cells, tree: &mut Tree) -> Vec<Operation> {
    if trail.moves.iter().all(|it| it.thread == 0) {
        return Vec::new();
    }
    let mut order = Order { trail, clocks: Vec::new(), contended: Vec::new() };
    let (mut histories, mut latest) = (vec![History::default(); cells.count], FxHashMap::<u32, Clock>::default());
    for (index, current) in trail.moves.iter().enumerate() {
        let (clock, mut rivals) = (latest.entry(current.thread).or_default(), Vec::new());
        if current.needs_waker {
            order.follow(clock, current.ready_since as usize - 1);
        }
        for place in trail.shared(index) {
            let (mark, mode) = (Mark { index, place }, trail.touches[place].access.mode);
            for history in &mut histories[cells.of(place)] {
                let reads = history.reads.iter().rev().take_while(|_| mode == Mode::Write);
                for &earlier in reads.chain(&history.write) {
                    rivals.extend(order.meet(clock, earlier, mark).then_some(earlier.index));
                }
                match mode {
                    Mode::Write => *history = History { write: Some(mark), reads: Vec::new() },
                    Mode::Read => history.reads.push(mark),
                    _ => {}
                }
            }
        }
        order.clocks.push(clock.clone());
        if index >= tree.first_new {
            let is_reversible = |&rival: &usize| rival >= current.epoch as usize;
            rivals.into_iter().filter(is_reversible).for_each(|rival| order.reverse(rival, index, tree));
        }
    }
    order.contended
}

impl Order<'_> {
    fn follow(&self, clock: &mut Clock, index: usize) {
        clock.follow(self.trail.moves[index].thread, index as u32, &self.clocks[index]);
    }

    /// Orders two touches that conflict, and says whether they race. `clock` is the later one's.
    fn meet(&mut self, clock: &mut Clock, earlier: Mark, later: Mark) -> bool {
        let Trail { moves, touches, .. } = self.trail;
        let (thread, mode) = (moves[earlier.index].thread, touches[later.place].access.mode);
        if thread == moves[later.index].thread {
            return false;
        }
        let known = clock.get(thread) as usize;
        if known > earlier.index {
            // Only an initializer keeps them apart, and that could have run before either.
            if moves[known - 1].initializer_since as usize > earlier.index {
                self.contended.push(touches[earlier.place].by);
            }
            return false;
        }
        if mode != Mode::Miss {
            self.follow(clock, earlier.index);
        }
        if !matches!(mode, Mode::Follow | Mode::Miss) {
            self.contended.extend([earlier, later].map(|mark| touches[mark.place].by));
        }
        mode != Mode::Follow
    }

    fn precedes(&self, earlier: usize, later: usize) -> bool {
        self.clocks[later].get(self.trail.moves[earlier].thread) as usize > earlier
    }

    /// Makes sure that, in place of the move `first`, some thread is tried that leads to `second` coming before it.
    fn reverse(&self, first: usize, second: usize, tree: &mut Tree) {
        let (moves, thread) = (&self.trail.moves, self.trail.moves[first].thread);
        let is_covered = |tree: &Tree, other: u32| moves[first].asleep.contains(&other) || tree.will_try(first, other);
        let was_ready = |index: usize| moves[index].ready_since as usize <= first;
        let next_moves = || {
            let mut seen = FxHashSet::from_iter([thread]);
            (first + 1..moves.len()).filter(move |&index| seen.insert(moves[index].thread))
        };

        let (mut independent, mut leader) = (Vec::new(), None);
        for index in next_moves().take_while(|&index| index <= second) {
            if index != second && self.precedes(first, index) {
                continue;
            }
            if was_ready(index) && !independent.iter().any(|&other| self.precedes(other, index)) {
                if is_covered(tree, moves[index].thread) {
                    return;
                }
                leader = leader.or(Some(index));
            }
            independent.push(index);
        }
        match leader {
            Some(leader) => tree.plan(first, thread, moves[leader].thread),
            // The second thread was spinning then, and any other might wake it.
            None => {
                for other in next_moves().filter(|&index| was_ready(index)).map(|index| moves[index].thread) {
                    if !is_covered(tree, other) {
                        tree.plan(first, thread, other);
                    }
                }
            }
        }
    }
}
