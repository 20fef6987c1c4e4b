//! Answers about classes that the inner loop needs at once: virtual calls, casts and array stores.

use crate::types::{ClassId, MethodId};

/// Something to ask about an object's class.
#[derive(Clone, Copy)]
pub enum Question {
    /// The entry of its override.
    Override(MethodId),
    /// The function pointer of its override.
    Function(MethodId),
    IsInstance(ClassId),
    FitsArray(ClassId),
    UnboxesAs(ClassId),
}

/// An open-addressed table that is never more than a sixteenth full, so that the first probe nearly always hits.
pub struct Memo {
    slots: Vec<(u64, u64)>,
    count: usize,
}

const EMPTY: u64 = 0;

impl Question {
    #[inline(always)]
    fn key(self, class: u32) -> u64 {
        let (kind, subject) = match self {
            Self::Override(method) => (1, method.0),
            Self::IsInstance(class) => (2, class.0),
            Self::FitsArray(class) => (3, class.0),
            Self::UnboxesAs(class) => (4, class.0),
            Self::Function(method) => (5, method.0),
        };
        u64::from(class) << 32 | u64::from(subject << 3 | kind)
    }
}

impl Default for Memo {
    fn default() -> Self {
        Self { slots: vec![(EMPTY, 0); 256], count: 0 }
    }
}

/// A [`Memo`] as the inner loop holds it, one step nearer.
#[derive(Clone, Copy)]
pub struct Answers<'a>(&'a [(u64, u64)]);

impl Answers<'_> {
    /// In a hurry it looks only in the first place.
    #[inline(always)]
    pub fn get(self, class: u32, question: Question, is_hurried: bool) -> Option<u64> {
        let key = question.key(class);
        let mut index = hash(key);
        loop {
            match *self.0.get(index & self.0.len().wrapping_sub(1))? {
                (found, answer) if found == key => return Some(answer),
                (found, _) if is_hurried || found == EMPTY => return None,
                _ => index += 1,
            }
        }
    }
}

impl Memo {
    pub fn answers(&self) -> Answers<'_> {
        Answers(&self.slots)
    }

    pub fn insert(&mut self, class: ClassId, question: Question, answer: u64) {
        self.count += 1;
        if self.count * 16 > self.slots.len() {
            let larger = vec![(EMPTY, 0); self.slots.len() * 2];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&(key, _)| key != EMPTY).for_each(|(key, answer)| self.place(key, answer));
        }
        self.place(question.key(class.0), answer);
    }

    fn place(&mut self, key: u64, answer: u64) {
        let mask = self.slots.len() - 1;
        let free = (hash(key)..).map(|index| index & mask).find(|&index| [EMPTY, key].contains(&self.slots[index].0));
        self.slots[free.expect("the table is never full")] = (key, answer);
    }
}

#[inline(always)]
fn hash(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
}
