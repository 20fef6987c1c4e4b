//! One run's decisions, as a value: written down, read back, replayed, or drawn at random.

mod names;
mod random;
mod replay;
mod text;

pub use random::draw;
pub use replay::Replay;

use crate::policy::Rules;
use crate::types::ClassId;
use crate::vm::{Choice, Image, Point};

/// All that is needed to repeat a run, apart from the program and its arguments.
///
/// It displays as one word that is safe in a shell, such as `v1:lazy,Speaker@2,t1@9`, and parses from the same.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub(crate) rules: Rules,
    /// The departures from the default, each with the number of its decision, in order. With none at all, the run is
    /// not steered.
    departures: Vec<(u64, Departure)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Departure<Class = String> {
    Thread(u32),
    Start(Class),
}

impl Schedule {
    /// The run that `rules` give by themselves.
    pub(crate) fn plain(rules: Rules) -> Self {
        Self { rules, departures: Vec::new() }
    }

    /// A steered run that never departs is marked by choosing the first thread at the start.
    pub(crate) fn steered(rules: Rules) -> Self {
        Self { rules, departures: vec![(0, Departure::Thread(0))] }
    }

    pub(crate) fn departures(&self) -> usize {
        self.departures.len()
    }
}

/// Writes down a chooser's answers. By default a thread goes on until it blocks, and then the longest ready runs.
#[derive(Default)]
pub struct Notebook {
    decisions: u64,
    departures: Vec<(u64, Departure<ClassId>)>,
}

impl Notebook {
    /// The answer to [`Chooser::thread`](crate::vm::Chooser::thread).
    pub fn thread(&mut self, place: usize, thread: u32) {
        self.add((place != 0).then_some(Departure::Thread(thread)));
    }

    pub fn choice(&mut self, choice: Choice, point: &Point) {
        self.add(match choice {
            Choice::Switch(place) => Some(Departure::Thread(point.ready()[place])),
            Choice::Start(class) => Some(Departure::Start(class)),
            Choice::Go | Choice::Stop => None,
        });
    }

    fn add(&mut self, departure: Option<Departure<ClassId>>) {
        self.departures.extend(departure.map(|it| (self.decisions, it)));
        self.decisions += 1;
    }

    /// As many as its schedule has.
    pub fn departures(&self) -> usize {
        self.departures.len().max(1)
    }

    pub fn schedule(&self, image: &Image) -> Schedule {
        let named = self.departures.iter().map(|(at, departure)| match *departure {
            Departure::Thread(thread) => (*at, Departure::Thread(thread)),
            Departure::Start(class) => (*at, Departure::Start(names::spell(image, class))),
        });
        let rules = image.compiler.rules.clone();
        if self.departures.is_empty() {
            Schedule::steered(rules)
        } else {
            Schedule { rules, departures: named.collect() }
        }
    }
}
