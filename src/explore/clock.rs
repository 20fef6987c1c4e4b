//! Vector clocks that share their parts, so that thousands of threads stay cheap.

use std::rc::Rc;

const PART: usize = 32;

/// For each thread, one more than the number of its last move that must have come first, or 0.
#[derive(Clone, Default)]
pub struct Clock(Rc<Vec<Option<Rc<[u32; PART]>>>>);

impl Clock {
    pub fn get(&self, thread: u32) -> u32 {
        let part = self.0.get(thread as usize / PART).and_then(Option::as_ref);
        part.map_or(0, |part| part[thread as usize % PART])
    }

    /// Takes in the move `index` of `thread`, whose own clock is `other`.
    pub fn follow(&mut self, thread: u32, index: u32, other: &Self) {
        let parts = Rc::make_mut(&mut self.0);
        parts.resize(parts.len().max(other.0.len()).max(thread as usize / PART + 1), None);
        for (own, other) in parts.iter_mut().zip(other.0.iter()) {
            match (own.as_mut(), other) {
                (None, _) => own.clone_from(other),
                (Some(own), Some(other)) if !Rc::ptr_eq(own, other) && own.iter().zip(&**other).any(|(a, b)| a < b) => {
                    *own = Rc::new(std::array::from_fn(|place| own[place].max(other[place])));
                }
                _ => {}
            }
        }
        let part = Rc::make_mut(parts[thread as usize / PART].get_or_insert_default());
        part[thread as usize % PART] = part[thread as usize % PART].max(index + 1);
    }
}
