//! Makes the runs, in passes, and gathers their outcomes.

use std::ops::ControlFlow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::facts::Facts;
use super::starts::Guide;
use super::tree::Tree;
use super::walker::{MAX_ACCESSES, Walk, Walker};
use super::{Exploration, Outcome, Scope, Shortfall, races};
use crate::diagnostic::Result;
use crate::event::{Ending, Event, Limit, Stream, Verdict, What};
use crate::schedule::Schedule;
use crate::trace::{Run, Series};
use crate::vm::{self, Image};

/// How much output a search keeps, over all its outcomes.
const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// When a search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The default is 100,000.
    pub runs: u64,
    /// Over all runs: calls and backward branches, or the choices in a run that has more of those. The default is 50 million.
    pub steps: u64,
    /// The default is 1,000.
    pub outcomes: usize,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { runs: 100_000, steps: 50_000_000, outcomes: 1000 }
    }
}

/// `progress` hears of each run.
pub fn search(run: &Run, scope: Scope, bounds: Bounds, progress: &mut dyn FnMut(&Exploration)) -> Result<Exploration> {
    let found = Exploration::default();
    let mut search = Search { bounds, progress, found, known: FxHashMap::default(), steps: 0, room: MAX_OUTPUT_BYTES };
    let mut series = Series::default();
    scope.plain_runs(run).iter().try_for_each(|run| search.run_plain(&mut series, run))?;
    search.run_passes(series.image(&scope.steered_run(run), true)?, scope)?;
    Ok(search.found)
}

struct Search<'a> {
    bounds: Bounds,
    progress: &'a mut dyn FnMut(&Exploration),
    found: Exploration,
    /// The place of each outcome, by its two streams and its verdict.
    known: FxHashMap<([Arc<str>; 2], Verdict), usize>,
    steps: u64,
    /// For more output, in bytes.
    room: usize,
}

impl Search<'_> {
    fn run_plain(&mut self, series: &mut Series, run: &Run) -> Result<()> {
        let (mut streams, mut schedule) = (Streams::new(self.room), Schedule::plain(run.rules.clone()));
        let mut ending = vm::run(series.image(run, false)?, &mut streams, &mut vm::RoundRobin);
        // Only a steered run can tell a thread that spins for ever from one that is working.
        if let Ending::Limit { limit: Limit::Steps(_), .. } = ending {
            let (steered, mut printed) = (Schedule::steered(run.rules.clone()), Streams::new(self.room));
            if let stuck @ Ending::Deadlock { .. } =
                vm::run(series.image(run, true)?, &mut printed, &mut vm::RoundRobin)
            {
                (streams, ending, schedule) = (printed, stuck, steered);
            }
        }
        if let Some(outcome) = self.record(streams, ending, schedule.departures(), || schedule) {
            outcome.policies.push(run.rules.policy.name.clone());
        }
        Ok(())
    }

    /// Early passes allow few early starts, so that a search cut short has tried the simple schedules.
    fn run_passes(&mut self, image: &mut Image, scope: Scope) -> Result<()> {
        let (mut facts, mut max_starts) = (Facts::new(scope == Scope::Standard), 1);
        facts.find_candidates(image)?;
        'pass: loop {
            let (guide, mut tree, mut was_held_back) = (Guide::new(facts.clone()), Tree::default(), false);
            loop {
                if let Some(shortfall) = self.exhausted() {
                    self.found.fall_short(shortfall);
                    return Ok(());
                }
                let walk = self.run_steered(image, Walker::new(&guide, &mut tree, max_starts, self.bounds.runs));
                let cells = Cells::new(&walk.trail.touches);
                let contended = races::analyse(&walk.trail, &cells, &mut tree);
                facts.learn(&walk.trail, &cells, &contended, image)?;
                was_held_back |= walk.was_held_back;
                // The rest of this pass would rest on assumptions that are now known to be wrong.
                if facts.assumptions() != guide.facts.assumptions() {
                    continue 'pass;
                }
                if !tree.advance(&walk.trail) {
                    break;
                }
            }
            if was_held_back {
                max_starts *= 2;
            } else if facts.size() == guide.facts.size() {
                return Ok(());
            }
        }
    }

    fn exhausted(&self) -> Option<Shortfall> {
        let Bounds { runs, steps, outcomes } = self.bounds;
        let limits = [
            (self.found.runs >= runs, Shortfall::Runs(runs)),
            (self.steps >= steps, Shortfall::Steps(steps)),
            (self.found.outcomes.len() >= outcomes, Shortfall::Outcomes(outcomes)),
            (self.room == 0, Shortfall::Output(MAX_OUTPUT_BYTES)),
        ];
        limits.into_iter().find_map(|(is_reached, shortfall)| is_reached.then_some(shortfall))
    }

    fn run_steered(&mut self, image: &mut Image, mut walker: Walker) -> Walk {
        let mut streams = Streams::new(self.room);
        let ending = vm::run(image, &mut streams, &mut walker);
        let mut walk = walker.finish();
        self.steps += walk.cost();
        self.found.has_timeouts |= walk.has_timeouts;
        self.record(streams, ending, walk.notebook.departures(), || walk.notebook.schedule(image));
        if walk.trail.touches.len() > MAX_ACCESSES {
            self.found.fall_short(Shortfall::Accesses(MAX_ACCESSES));
        }
        if let Some(ending) = walk.cut_sequel.take() {
            self.found.fall_short(Shortfall::Run { ending: Box::new(ending), schedule: None });
        }
        walk
    }

    /// Returns the run's outcome, if it has one. `departures` measures its schedule.
    fn record(
        &mut self,
        streams: Streams,
        ending: Ending,
        departures: usize,
        schedule: impl FnOnce() -> Schedule,
    ) -> Option<&mut Outcome> {
        self.found.runs += 1;
        (self.progress)(&self.found);
        match ending {
            _ if streams.size() > self.room => self.room = 0,
            Ending::Stopped => {}
            Ending::Limit { .. } | Ending::Error { .. } => {
                self.found.fall_short(Shortfall::Run { ending: Box::new(ending), schedule: Some(schedule()) })
            }
            _ => {
                let (size, texts, outcomes) = (streams.size(), streams.texts.map(Arc::from), &mut self.found.outcomes);
                let place = *self.known.entry((texts.clone(), ending.verdict())).or_insert(outcomes.len());
                if let Some(known) = outcomes.get_mut(place) {
                    if departures < known.schedule.departures() {
                        (known.schedule, known.ending) = (schedule(), ending);
                    }
                } else {
                    let [stdout, stderr] = texts;
                    outcomes.push(Outcome { stdout, stderr, ending, schedule: schedule(), policies: Vec::new() });
                    self.room -= size;
                }
                return outcomes.get_mut(place);
            }
        }
        if self.room == 0 {
            self.found.fall_short(Shortfall::Output(MAX_OUTPUT_BYTES));
        }
        None
    }
}

/// Keeps what a run prints, and ends one that prints too much.
struct Streams {
    texts: [String; 2],
    room: usize,
}

impl Streams {
    fn new(room: usize) -> Self {
        Self { texts: Default::default(), room }
    }

    fn size(&self) -> usize {
        self.texts.iter().map(String::len).sum()
    }
}

impl vm::Host for Streams {
    fn event(&mut self, event: Event) -> ControlFlow<()> {
        if let What::Output { text, stream } = event.what {
            self.texts[usize::from(stream == Stream::Stderr)] += &text;
        }
        if self.size() > self.room { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
