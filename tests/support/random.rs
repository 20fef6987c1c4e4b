//! Seeded choices, the same on every machine.

use std::cell::RefCell;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Shared by reference, so that one choice can be an argument of another.
pub struct Random(RefCell<Pcg64Mcg>);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed).into())
    }

    pub fn bits(&self) -> u64 {
        self.0.borrow_mut().next_u64()
    }

    pub fn below(&self, limit: usize) -> usize {
        (self.bits() % limit as u64) as usize
    }

    pub fn percent(&self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn among<T>(&self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn pick<T: Clone>(&self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// One of `words`, which have spaces between them.
    pub fn word<'a>(&self, words: &'a str) -> &'a str {
        self.among(words.split_whitespace()).expect("there are words")
    }

    /// `word`, or nothing.
    pub fn maybe<'a>(&self, chance: usize, word: &'a str) -> &'a str {
        if self.percent(chance) { word } else { "" }
    }

    /// Between `least` and `most` things.
    pub fn several<T, All: FromIterator<T>>(&self, least: usize, most: usize, make: impl FnMut() -> T) -> All {
        std::iter::repeat_with(make).take(least + self.below(most - least + 1)).collect()
    }
}
