//! The compiled code of one method or of many, in flat tables, so that a method costs no allocation of its own.

use std::ops::Range;

use super::{Detail, ENTERING, Op, Origin, Site};
use crate::types::{ClassId, MethodId};

const NO_ORIGIN: u32 = u32::MAX;

/// An op's place in it is its `pc`, which is also what jumps and handlers name.
#[derive(Default)]
pub struct Bytecode {
    pub ops: Vec<Op>,
    /// One for each op.
    pub(super) sites: Vec<Site>,
    /// Each method, and each call that was inlined.
    pub(super) origins: Vec<Origin>,
    pub(super) details: Vec<Detail>,
    /// What sites and routines have ranges of.
    pub(super) slots: Vec<u16>,
    pub clauses: Vec<Clause>,
    pub routines: Vec<Routine>,
}

/// One compiled method, and the layout of its frame.
#[derive(Clone)]
pub struct Routine {
    pub method: MethodId,
    /// Whether its first op opens a box, and so is skipped by direct calls.
    pub unboxes_this: bool,
    /// The slots of the arguments, and then of the locals.
    pub variables: Range<u32>,
    /// The slots among the variables that hold references.
    pub roots: Range<u32>,
    pub arguments_size: u16,
    /// Where the evaluation stack starts.
    pub stack_start: u16,
    pub frame_size: u16,
}

/// An exception handler. A method's are in the order of its body's.
pub struct Clause {
    /// The next clause that covers all that this one does.
    pub outer: Option<u32>,
    pub handler: u32,
    /// What it catches is a class or up to a filter. With neither, it is a `finally` or a `fault`.
    pub class: Option<ClassId>,
    pub filter: Option<u32>,
    /// Holds the exception, and after it the words below.
    pub slot: u16,
}

impl Clause {
    /// Where a `finally` comes back to, or 0 during unwinding.
    pub const RETURN: u16 = 4;
    pub const CATCHING_FRAME: u16 = 8;
    pub const CATCHING_CLAUSE: u16 = 12;
    pub const SIZE: u32 = 16;

    pub fn can_catch(&self) -> bool {
        self.class.is_some() || self.filter.is_some()
    }
}

impl Bytecode {
    /// Empties the tables and keeps their room. They start again with `ops`, which belong to no method.
    pub fn start_over(&mut self, ops: &[Op]) {
        let nowhere = Site { origin: NO_ORIGIN, instruction: ENTERING, roots: 0..0, detail: None, clause: None };
        self.ops.splice(.., ops.iter().copied());
        self.sites.splice(.., std::iter::repeat_n(nowhere, ops.len()));
        self.origins.clear();
        self.details.clear();
        self.slots.clear();
        self.clauses.clear();
        self.routines.clear();
    }

    pub fn append(&mut self, other: Self) {
        let [ops, origins, details] = [self.ops.len(), self.origins.len(), self.details.len()].map(|it| it as u32);
        let [slots, clauses, routines] =
            [self.slots.len(), self.clauses.len(), self.routines.len()].map(|it| it as u32);
        let moved = |range: Range<u32>| range.start + slots..range.end + slots;
        self.ops.extend(other.ops.into_iter().map(|op| if op.jumps() { Op { x: op.x + ops, ..op } } else { op }));
        self.sites.extend(other.sites.into_iter().map(|site| Site {
            origin: site.origin + origins,
            roots: moved(site.roots),
            detail: site.detail.map(|detail| detail + details),
            clause: site.clause.map(|clause| clause + clauses),
            ..site
        }));
        self.origins.extend(other.origins.into_iter().map(|origin| Origin {
            routine: origin.routine + routines,
            caller: origin.caller.map(|(caller, instruction)| (caller + origins, instruction)),
            ..origin
        }));
        self.details.extend(other.details);
        self.slots.extend(other.slots);
        self.clauses.extend(other.clauses.into_iter().map(|clause| Clause {
            outer: clause.outer.map(|outer| outer + clauses),
            handler: clause.handler + ops,
            filter: clause.filter.map(|filter| filter + ops),
            ..clause
        }));
        let place = |it: Routine| Routine { variables: moved(it.variables), roots: moved(it.roots), ..it };
        self.routines.extend(other.routines.into_iter().map(place));
    }

    pub(super) fn add_slots(&mut self, slots: impl IntoIterator<Item = u16>) -> Range<u32> {
        let start = self.slots.len() as u32;
        self.slots.extend(slots);
        start..self.slots.len() as u32
    }

    pub fn slots(&self, range: &Range<u32>) -> &[u16] {
        &self.slots[range.start as usize..range.end as usize]
    }

    /// A program can forge a `pc`, so these queries take any.
    fn site(&self, pc: u32) -> Option<&Site> {
        self.sites.get(pc as usize).filter(|site| site.origin != NO_ORIGIN)
    }

    pub fn routine_at(&self, pc: u32) -> Option<&Routine> {
        Some(&self.routines[self.origins[self.site(pc)?.origin as usize].routine as usize])
    }

    /// The methods and instructions that are running at an op, inlined ones included, innermost first.
    pub fn frames_at(&self, pc: u32) -> impl Iterator<Item = (MethodId, u32)> {
        let innermost = self.site(pc).map(|site| (site.origin, site.instruction));
        let places = std::iter::successors(innermost, |&(origin, _)| self.origins[origin as usize].caller);
        places.map(|(origin, instruction)| (self.origins[origin as usize].method, instruction))
    }

    /// The slots of the frame that hold references before an op runs.
    pub fn roots_at(&self, pc: u32) -> impl Iterator<Item = u16> {
        let ranges = self.routine_at(pc).zip(self.site(pc)).map(|(routine, site)| [&routine.roots, &site.roots]);
        ranges.into_iter().flatten().flat_map(|range| self.slots(range)).copied()
    }

    /// The clauses that cover an op, innermost first, each with its place.
    pub fn clauses_at(&self, pc: u32) -> impl Iterator<Item = (usize, &Clause)> {
        let numbered = |index: Option<u32>| index.map(|index| (index as usize, &self.clauses[index as usize]));
        let innermost = self.site(pc).and_then(|site| site.clause);
        std::iter::successors(numbered(innermost), move |(_, clause)| numbered(clause.outer))
    }

    pub fn detail_at(&self, pc: u32) -> Option<&Detail> {
        Some(&self.details[self.site(pc)?.detail? as usize])
    }
}
