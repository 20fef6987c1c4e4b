//! Cuts memory wherever one of a run's accesses starts or ends, so that two overlap exactly when they share a cell.

use std::ops::Range;

use super::trail::Touch;

pub struct Cells {
    pub count: usize,
    /// For each touch, its first cell and the one past its last.
    bounds: Vec<[u32; 2]>,
}

impl Cells {
    pub fn new(touches: &[Touch]) -> Self {
        let mut spaces = crate::types::Ordered::<_, ()>::default();
        let mut cuts = Vec::with_capacity(2 * touches.len());
        for (touch, place) in touches.iter().zip(0u32..) {
            let space = spaces.insert_full(touch.access.space, ()).0 as u32;
            cuts.extend([((space, touch.access.start), place, 0u8), ((space, touch.access.end), place, 1)]);
        }
        cuts.sort_unstable_by_key(|&(cut, ..)| cut);
        let (mut count, mut bounds) = (0, vec![[0; 2]; touches.len()]);
        for same in cuts.chunk_by(|a, b| a.0 == b.0) {
            same.iter().for_each(|&(_, place, side)| bounds[place as usize][usize::from(side)] = count);
            count += 1;
        }
        Self { count: count as usize, bounds }
    }

    pub fn of(&self, touch: usize) -> Range<usize> {
        let [first, end] = self.bounds[touch];
        first as usize..end as usize
    }
}
