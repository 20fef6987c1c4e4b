//! The chooser for one run of the search: it follows the tree's path, and takes the default beyond it.

use std::collections::VecDeque;

use super::recorder::{Recorder, Stage};
use super::starts::Guide;
use super::trail::{Operation, Trail};
use super::tree::{Sleeper, Tree};
use crate::event::Ending;
use crate::schedule::Notebook;
use crate::types::ClassId;
use crate::vm::{Choice, Chooser, Effect, Gate, Mode, Point, Sequel, Space};

/// How many uses of shared memory one run may record.
pub const MAX_ACCESSES: usize = 2_000_000;
/// After this many moves in a row a thread gives way, in case it is waiting in a way that is not seen as spinning.
const FIRST_PATIENCE: u64 = 1000;

pub struct Walker<'a> {
    guide: &'a Guide,
    tree: &'a mut Tree,
    recorder: Recorder<'a>,
    walk: Walk,
    /// Threads whose next move was tried earlier, and has met no conflict since: trying it now would repeat that.
    asleep: Vec<Sleeper>,
    /// How many more initializers may start early.
    starts_left: usize,
    /// The search has only so many runs, so it is no use to find more early starts than that for it to try.
    max_offers: u64,
    /// The operation with which the program ended.
    end: Option<Operation>,
    streak: u64,
    patience: u64,
}

/// A finished run.
#[derive(Default)]
pub struct Walk {
    pub trail: Trail,
    pub notebook: Notebook,
    steps: u64,
    /// How many early starts it found to try.
    offers: u64,
    pub has_timeouts: bool,
    /// Whether it could have started more initializers early than it was allowed to.
    pub was_held_back: bool,
    /// The limit or error that a sequel met.
    pub cut_sequel: Option<Ending>,
}

impl Walk {
    /// In steps. A run can take few of them, and still give the search much to weigh.
    pub fn cost(&self) -> u64 {
        self.steps.max(self.trail.moves.len() as u64 + self.offers)
    }
}

impl<'a> Walker<'a> {
    pub fn new(guide: &'a Guide, tree: &'a mut Tree, starts_left: usize, max_offers: u64) -> Self {
        let (recorder, walk) = (Recorder::new(guide), Walk::default());
        Self {
            guide,
            tree,
            recorder,
            walk,
            asleep: Vec::new(),
            starts_left,
            max_offers,
            end: None,
            streak: 0,
            patience: FIRST_PATIENCE,
        }
    }

    pub fn finish(self) -> Walk {
        Walk { trail: self.recorder.trail, ..self.walk }
    }

    /// Chooses who makes the next move. `None` if all are asleep, so that the rest of the run would be a repeat.
    fn next_mover(&mut self, running: Option<u32>, ready: &VecDeque<u32>) -> Option<u32> {
        self.recorder.end_move();
        let (trail, index) = (&self.recorder.trail, self.recorder.trail.moves.len());
        self.asleep.retain(|sleeper| !sleeper.is_woken_by(trail.footprint(index - 1)));
        let planned = self.tree.mover(index).map(|(thread, tried)| {
            self.asleep.extend_from_slice(tried);
            thread
        });
        let gives_way = self.streak == self.patience;
        self.patience <<= u32::from(gives_way);
        let mut in_order = running.filter(|_| !gives_way).into_iter().chain(ready.iter().copied()).chain(running);
        let is_awake = |thread: &u32| self.asleep.iter().all(|sleeper| sleeper.thread != *thread);
        let thread = planned.or_else(|| in_order.find(is_awake))?;
        self.streak = if running == Some(thread) { self.streak + 1 } else { 1 };
        self.recorder.begin_move(thread, self.asleep.iter().map(|sleeper| sleeper.thread).collect());
        Some(thread)
    }

    fn choose(&mut self, point: &mut Point) -> Option<Choice> {
        if self.recorder.is_between_moves() {
            let thread = self.next_mover(Some(point.thread()), point.ready())?;
            if thread != point.thread() {
                return Some(Choice::Switch(place_of(thread, point.ready())));
            }
        }
        Some(self.early_start(point).map_or(Choice::Go, Choice::Start))
    }

    fn early_start(&mut self, point: &mut Point) -> Option<ClassId> {
        if self.walk.offers > self.max_offers {
            return None;
        }
        let frame = self.recorder.frame();
        let next = Operation { number: frame.operation.number + 1, ..frame.operation };
        let mut options = self.guide.options(next, frame.last_start, point);
        // Had another thread not started one of these, this one could have.
        for class in options.missed {
            self.recorder.touch(Space::Claim(Gate::Initializer(class)), Mode::Miss);
        }
        if options.starts.is_empty() {
            return None;
        }
        self.recorder.make_noticeable();
        self.walk.offers += options.starts.len() as u64;
        if self.starts_left == 0 {
            self.walk.was_held_back = true;
            options.starts.clear();
        }
        let class = self.tree.start(self.recorder.trail.moves.len(), point.thread(), options.starts)?;
        self.starts_left -= 1;
        self.recorder.frame().last_start = Some(class);
        Some(class)
    }

    /// The threads first, and then the initializers.
    fn next_sequel(&mut self, point: &mut Point) -> Option<Sequel> {
        let end = *self.end.get_or_insert(self.recorder.frame().operation);
        if self.recorder.stage != Stage::Leftovers && !point.ready().is_empty() {
            self.recorder.stage = Stage::OtherThreads;
            return Some(Sequel::Threads);
        }
        self.recorder.stage = Stage::Leftovers;
        let candidates = self.guide.facts.candidates.iter().copied();
        let left: Vec<_> = candidates.filter(|&class| !point.has_started(class) && point.has_loaded(class)).collect();
        if left.is_empty() {
            self.recorder.note_unfinished();
            return None;
        }
        self.recorder.note_leftovers(end, &left);
        Some(Sequel::Initializers(left))
    }
}

fn place_of(thread: u32, ready: &VecDeque<u32>) -> usize {
    ready.iter().position(|&other| other == thread).expect("runs repeat, so a planned thread is ready")
}

impl Chooser for Walker<'_> {
    fn thread(&mut self, ready: &VecDeque<u32>) -> Option<usize> {
        if self.recorder.stage == Stage::Leftovers {
            return Some(0);
        }
        let place = place_of(self.next_mover(None, ready)?, ready);
        if self.recorder.stage == Stage::Program {
            self.walk.notebook.thread(place, ready[place]);
        }
        Some(place)
    }

    fn at_point(&mut self, point: &mut Point) -> Choice {
        let choice = match self.recorder.stage {
            _ if self.recorder.trail.touches.len() > MAX_ACCESSES => Choice::Stop,
            Stage::Leftovers => Choice::Go,
            _ => self.choose(point).unwrap_or(Choice::Stop),
        };
        if self.recorder.stage == Stage::Program {
            self.walk.notebook.choice(choice, point);
        }
        if matches!(choice, Choice::Go) && point.is_open() {
            let frame = self.recorder.frame();
            (frame.operation.number, frame.last_start) = (frame.operation.number + 1, None);
        }
        choice
    }

    fn note(&mut self, effect: Effect) {
        self.walk.has_timeouts |= matches!(effect, Effect::Timeout { .. });
        if self.recorder.trail.touches.len() <= MAX_ACCESSES || !matches!(effect, Effect::Access(_)) {
            self.recorder.note(effect);
        }
    }

    fn is_sealed(&self, class: ClassId) -> bool {
        !self.guide.facts.cyclic.contains(&class)
    }

    fn sequel(&mut self, ending: &Ending, point: &mut Point) -> Option<Sequel> {
        self.walk.steps = point.steps();
        let is_first = self.recorder.stage == Stage::Program;
        match ending {
            Ending::Exit { .. } | Ending::Unhandled { .. } | Ending::StackOverflow { .. } => {
                self.recorder.touch(Space::Output, Mode::Write)
            }
            Ending::Deadlock { .. } if is_first => self.recorder.note_hang(),
            Ending::Limit { .. } | Ending::Error { .. } if !is_first => self.walk.cut_sequel = Some(ending.clone()),
            _ => {}
        }
        self.recorder.end_move();
        match ending {
            Ending::Stopped | Ending::Limit { .. } => None,
            Ending::Error { .. } if self.recorder.stage != Stage::Leftovers => None,
            _ => self.next_sequel(point),
        }
    }
}
