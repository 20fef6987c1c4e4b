//! Finds the ranges of instructions around an instruction, in time that does not grow with how many there are.

use std::cmp::Reverse;
use std::ops::Range;

/// Ranges that nest, as a method's protected blocks do. Of two equal ones, the earlier counts as inner.
pub struct Nesting {
    /// From each of these instructions until the next, the innermost range.
    innermost: Vec<(u32, Option<usize>)>,
    parents: Vec<Option<usize>>,
}

impl Nesting {
    pub fn new(ranges: impl Iterator<Item = Range<u32>>) -> Self {
        let mut ranges: Vec<_> = ranges.enumerate().collect();
        let mut nesting = Self { innermost: Vec::new(), parents: vec![None; ranges.len()] };
        ranges.sort_by_key(|(index, range)| (range.start, Reverse(range.end), Reverse(*index)));
        let mut open: Vec<(usize, u32)> = Vec::new();
        for range in ranges.into_iter().filter(|(_, range)| !range.is_empty()).map(Some).chain([None]) {
            let start = range.as_ref().map_or(u32::MAX, |(_, range)| range.start);
            while let Some((_, end)) = open.pop_if(|(_, end)| *end <= start) {
                nesting.innermost.push((end, open.last().map(|&(index, _)| index)));
            }
            let Some((index, range)) = range else { break };
            nesting.parents[index] = open.last().map(|&(parent, _)| parent);
            // A range that sticks out of the one it starts in is invalid, and is cut to fit.
            open.push((index, open.last().map_or(range.end, |&(_, end)| end.min(range.end))));
            nesting.innermost.push((start, Some(index)));
        }
        nesting
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.parents[index]
    }

    /// The places of the ranges that hold an instruction, innermost first.
    pub fn around(&self, instruction: u32) -> impl Iterator<Item = usize> {
        let after = self.innermost.partition_point(|&(start, _)| start <= instruction);
        let innermost = after.checked_sub(1).and_then(|last| self.innermost[last].1);
        std::iter::successors(innermost, |&index| self.parent(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_scan_of_every_range() {
        let ranges = [2..4, 2..4, 5..6, 1..8, 8..9, 3..3, 0..12, 14..15];
        let nesting = Nesting::new(ranges.iter().cloned());
        for instruction in 0..17 {
            let scanned: Vec<_> = (0..ranges.len()).filter(|&index| ranges[index].contains(&instruction)).collect();
            assert_eq!(nesting.around(instruction).collect::<Vec<_>>(), scanned, "at {instruction}");
        }
    }
}
