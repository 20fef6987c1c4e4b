//! Places in a method's code. Until the method ends, jumps and handlers hold a [`PlaceId`];
//! then each becomes the index of an instruction.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::text::Text;
use crate::diagnostic::{Result, Span};
use crate::module::{Handler, HandlerKind, Instruction, Operand};

pub type PlaceId = u32;

pub enum Place {
    Instruction(u32),
    Label(Span),
    /// A number of bytes from the start of the method.
    Offset(Span),
    /// A number of bytes from the start of an instruction: the one after the jump.
    Distance(Span, u32),
}

/// A `catch`, `filter`, `finally` or `fault`.
pub struct Clause {
    pub kind: HandlerKind,
    pub code: Range<PlaceId>,
    pub span: Span,
}

#[derive(Default)]
pub struct Places {
    places: Vec<Place>,
    /// Each label, with the instruction that follows it.
    pub labels: Vec<(Span, u32)>,
    clauses: Vec<(Range<PlaceId>, Clause)>,
}

impl Places {
    pub fn add(&mut self, place: Place) -> PlaceId {
        self.places.push(place);
        self.places.len() as PlaceId - 1
    }

    pub fn protect(&mut self, protected: Range<PlaceId>, clauses: Vec<Clause>) {
        self.clauses.extend(clauses.into_iter().map(|clause| (protected.clone(), clause)));
    }

    /// Points every jump at its instruction, and returns the handlers.
    pub fn resolve(self, text: Text, instructions: &mut [Instruction]) -> Result<Vec<Handler>> {
        let indices = self.indices(text, instructions)?;
        let index = |place: PlaceId| indices[place as usize];
        for instruction in instructions {
            match &mut instruction.operand {
                Operand::Target(target) => *target = index(*target),
                Operand::Targets(targets) => Arc::make_mut(targets).iter_mut().for_each(|at| *at = index(*at)),
                _ => {}
            }
        }
        let mut handlers = Vec::with_capacity(self.clauses.len());
        for (protected, Clause { mut kind, code, span }) in self.clauses {
            let range = |places: Range<PlaceId>, what| match index(places.start)..index(places.end) {
                range if range.start <= range.end => Ok(range),
                _ => Err(text.error(span, format!("{what} ends before it starts"), "in this clause")),
            };
            if let HandlerKind::Filter(start) = &mut kind {
                *start = index(*start);
            }
            handlers.push(Handler { protected: range(protected, "a `.try`")?, code: range(code, "a handler")?, kind });
        }
        sort_innermost_first(&mut handlers);
        Ok(handlers)
    }

    fn indices(&self, text: Text, instructions: &[Instruction]) -> Result<Vec<u32>> {
        let mut labels = FxHashMap::with_capacity_and_hasher(self.labels.len(), Default::default());
        for &(span, index) in &self.labels {
            if let Some((first, _)) = labels.insert(text.name(span), (span, index)) {
                return Err(text.declared_twice(format_args!("the label `{}`", text.name(span)), first, span));
            }
        }
        let offsets = LazyCell::new(|| {
            let ends = instructions.iter().scan(0, |offset, instruction| {
                *offset += i64::from(instruction.encoded_size());
                Some(*offset)
            });
            std::iter::once(0).chain(ends).collect::<Vec<_>>()
        });
        let at_offset = |span, from: u32| {
            let offset = offsets[from as usize] + text.signed(span, 32)?;
            offsets.binary_search(&offset).map(|index| index as u32).map_err(|_| {
                text.error(span, format!("no instruction starts at byte {offset}"), "this leads there")
                    .help("use a label")
            })
        };
        let index = |place: &Place| match *place {
            Place::Instruction(index) => Ok(index),
            Place::Offset(span) => at_offset(span, 0),
            Place::Distance(span, from) => at_offset(span, from),
            Place::Label(span) => {
                let name = text.name(span);
                labels.get(&name).map(|&(_, index)| index).ok_or_else(|| {
                    text.error(span, format!("this method has no label `{name}`"), "not declared")
                        .suggest(&name, self.labels.iter().map(|&(label, _)| text.name(label)))
                })
            }
        };
        self.places.iter().map(index).collect()
    }
}

/// Orders handlers by how many blocks surround their `.try`. Those of one `.try` keep their order.
fn sort_innermost_first(handlers: &mut [Handler]) {
    let key = |range: &Range<u32>| (range.start, Reverse(range.end));
    let mut blocks = Vec::new();
    for handler in &*handlers {
        blocks.extend([key(&handler.protected), key(&handler.code)]);
        if let HandlerKind::Filter(start) = handler.kind {
            blocks.push(key(&(start..handler.code.start)));
        }
    }
    blocks.sort();
    blocks.dedup();
    let mut open_ends = Vec::new();
    let depth = |&(_, Reverse(end)): &(u32, Reverse<u32>)| {
        while open_ends.pop_if(|outer| *outer < end).is_some() {}
        open_ends.push(end);
        open_ends.len()
    };
    let depths: Vec<_> = blocks.iter().map(depth).collect();
    handlers.sort_by_key(|handler| Reverse(depths[blocks.partition_point(|block| *block < key(&handler.protected))]));
}
