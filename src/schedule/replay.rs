//! The chooser that follows a schedule.

use std::collections::VecDeque;

use super::{Departure, Schedule, names};
use crate::diagnostic::{Diagnostic, Result};
use crate::event::Ending;
use crate::vm::{self, Choice, Chooser, Image, Point};

pub struct Replay<'a> {
    /// Those still to come.
    departures: &'a [(u64, Departure)],
    decisions: u64,
    /// Whether to end the run once the schedule is used up.
    is_trial: bool,
    /// Why the next departure could not be followed.
    misfit: Option<&'static str>,
}

impl<'a> Replay<'a> {
    pub fn new(schedule: &'a Schedule) -> Self {
        Self { departures: &schedule.departures, decisions: 0, is_trial: false, misfit: None }
    }

    /// Runs a steered image, unseen, as far as the schedule's last departure, and fails unless all can be followed.
    pub fn check(schedule: &Schedule, image: &mut Image) -> Result<()> {
        let mut replay = Replay { is_trial: true, ..Replay::new(schedule) };
        let ending = vm::run(image, &mut vm::Unwatched, &mut replay);
        let Some((at, departure)) = replay.departures.first().filter(|_| !matches!(ending, Ending::Limit { .. }))
        else {
            return Ok(());
        };
        if let Ending::Error { error, .. } = ending {
            return Err(error);
        }
        let why = replay.misfit.unwrap_or("the run ends before then");
        Err(Diagnostic::error(format!("the schedule does not fit the program at `{departure}@{at}`: {why}"))
            .help("a schedule belongs to one program, entry point and arguments; after a change, explore again"))
    }

    /// `follow` makes a departure into an answer, or says why it cannot be. `None` ends the run.
    fn decide<T>(&mut self, default: T, follow: impl FnOnce(&Departure) -> Result<T, &'static str>) -> Option<T> {
        self.decisions += 1;
        match self.departures {
            [(at, departure), rest @ ..] if *at == self.decisions - 1 => {
                let answer = follow(departure).inspect_err(|why| self.misfit = Some(why)).ok()?;
                self.departures = rest;
                Some(answer)
            }
            [] if self.is_trial => None,
            _ => Some(default),
        }
    }
}

fn place_of(thread: u32, ready: &VecDeque<u32>) -> Result<usize, &'static str> {
    ready.iter().position(|&other| other == thread).ok_or("that thread cannot run there")
}

impl Chooser for Replay<'_> {
    fn thread(&mut self, ready: &VecDeque<u32>) -> Option<usize> {
        self.decide(0, |departure| match departure {
            Departure::Thread(thread) => place_of(*thread, ready),
            Departure::Start(_) => Err("no thread is running there"),
        })
    }

    fn at_point(&mut self, point: &mut Point) -> Choice {
        let choice = self.decide(Choice::Go, |departure| match departure {
            Departure::Thread(thread) if *thread == point.thread() => Ok(Choice::Go),
            Departure::Thread(thread) => place_of(*thread, point.ready()).map(Choice::Switch),
            Departure::Start(name) => match names::find(point.image, name) {
                None => Err("the program has no such type"),
                Some(class) if !point.image.can_start_early(class) => Err("that is no `beforefieldinit` initializer"),
                Some(class) if point.has_started(class) => Err("that initializer has started already"),
                Some(class) if !point.may_start(class) => Err("that initializer may not start there"),
                Some(class) => Ok(Choice::Start(class)),
            },
        });
        choice.unwrap_or(Choice::Stop)
    }
}
