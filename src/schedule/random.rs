//! Draws one schedule from a seed.
//!
//! Most bugs need only a few departures from the default, at the right places. So a first run measures the program,
//! and the second spreads a few over that length.

use std::collections::VecDeque;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Notebook, Schedule};
use crate::diagnostic::Result;
use crate::vm::{self, Choice, Chooser, Classes, Image, Point};

/// After this many, the rest of the run takes the default, so that the schedule stays fit to paste.
const MAX_DEPARTURES: usize = 1000;

/// `image` must be steered. Without `starts_early`, only threads are chosen.
pub fn draw(image: &mut Image, seed: u64, starts_early: bool) -> Result<Schedule> {
    let mut dice = Dice(Pcg64Mcg::seed_from_u64(seed));
    let mut trial = Gambler::new(&mut dice);
    vm::run(image, &mut vm::Unwatched, &mut trial);
    let length = trial.notebook.decisions;
    let classes = if starts_early { image.early_classes()? } else { Classes::default() };
    let (switches, starts) = (1 << dice.below(6), (classes.len() as u64) << dice.below(3));
    let mut gambler = Gambler { length, switches, starts, classes, ..Gambler::new(&mut dice) };
    vm::run(image, &mut vm::Unwatched, &mut gambler);
    Ok(gambler.notebook.schedule(image))
}

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    fn place(&mut self, count: usize) -> usize {
        self.below(count as u64) as usize
    }
}

struct Gambler<'a> {
    dice: &'a mut Dice,
    notebook: Notebook,
    classes: Classes,
    /// How many switches and early starts to expect in `length` decisions.
    switches: u64,
    starts: u64,
    length: u64,
}

impl<'a> Gambler<'a> {
    fn new(dice: &'a mut Dice) -> Self {
        Self { dice, notebook: Notebook::default(), classes: Classes::default(), switches: 0, starts: 0, length: 1 }
    }

    fn may_depart(&self) -> bool {
        self.notebook.departures() < MAX_DEPARTURES
    }

    /// Never certain, however short the run.
    fn happens(&mut self, expected: u64) -> bool {
        self.may_depart() && self.dice.below(self.length + expected) < expected
    }

    fn choose(&mut self, point: &mut Point) -> Choice {
        if self.happens(self.starts) {
            let class = self.classes[self.dice.place(self.classes.len())];
            if point.may_start(class) {
                return Choice::Start(class);
            }
        }
        match point.ready().len() {
            count @ 1.. if self.happens(self.switches) => Choice::Switch(self.dice.place(count)),
            _ => Choice::Go,
        }
    }
}

impl Chooser for Gambler<'_> {
    fn thread(&mut self, ready: &VecDeque<u32>) -> Option<usize> {
        let place = if self.may_depart() { self.dice.place(ready.len()) } else { 0 };
        self.notebook.thread(place, ready[place]);
        Some(place)
    }

    fn at_point(&mut self, point: &mut Point) -> Choice {
        let choice = self.choose(point);
        self.notebook.choice(choice, point);
        choice
    }
}
