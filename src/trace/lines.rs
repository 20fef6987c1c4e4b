//! Joins and splits the pieces that a program writes, so that each output event is one line.

use crate::event::{Event, What};

/// A longer line is reported in parts, so that a program that never ends one cannot fill memory.
const MAX_LINE_BYTES: usize = 1 << 16;

/// The unfinished line of each stream. A line is reported where it ends.
#[derive(Default)]
pub struct Lines([Option<Event>; 2]);

impl Lines {
    pub fn accept<E>(&mut self, event: Event, each: &mut impl FnMut(Event) -> Result<(), E>) -> Result<(), E> {
        let (pieces, stream) = match &event.what {
            What::Output { text, stream } => (text.split_inclusive('\n'), *stream),
            What::Never { .. } => return self.finish(&mut *each).and_then(|()| each(event)),
            _ => return each(event),
        };
        let unfinished = &mut self.0[stream as usize];
        for piece in pieces {
            let text = match unfinished.take() {
                Some(Event { what: What::Output { text, .. }, .. }) => text + piece,
                _ => piece.to_owned(),
            };
            let is_whole = text.ends_with('\n') || text.len() >= MAX_LINE_BYTES;
            let line = Event { what: What::Output { text, stream }, at: event.at.clone(), ..event };
            if is_whole { each(line)? } else { *unfinished = Some(line) }
        }
        Ok(())
    }

    pub fn finish<E>(&mut self, each: impl FnMut(Event) -> Result<(), E>) -> Result<(), E> {
        self.0.iter_mut().filter_map(Option::take).try_for_each(each)
    }
}
