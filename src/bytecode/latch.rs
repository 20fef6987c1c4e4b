//! Numbers the latches that ops test.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::types::{ClassId, MethodId, grown};

/// A word of the machine's state that is zero until the machine sets it, so that ops can test it cheaply.
#[derive(Clone)]
pub enum Latch {
    /// The object that holds a class's static fields.
    Statics(ClassId),
    /// The same, but only while the running thread may use them without triggering the class.
    Ready(ClassId),
    /// The running thread's object of `[ThreadStatic]` fields.
    ThreadStatics(ClassId),
    /// A string literal.
    Literal(Arc<Vec<u16>>),
    /// A class's `System.Type`.
    Type(ClassId),
    /// Set once the class's initializer has returned.
    Done(ClassId),
    /// Set once the method has been prepared.
    Prepared(MethodId),
    /// Set once a trace has shown the class being loaded.
    Loaded(ClassId),
    /// Set once a trace has shown a name being resolved to the class.
    Resolved(ClassId),
    /// Set once a trace has shown the class being verified and prepared.
    Linked(ClassId),
}

const KINDS_WITH_IDS: usize = 9;

#[derive(Default)]
pub struct LatchTable {
    /// In the order they were first needed, which is how ops number them.
    pub all: Vec<Latch>,
    /// By the id of a class or method, and then by kind. Code names ids in order, which a hash table would scatter.
    by_id: Vec<[Option<u32>; KINDS_WITH_IDS]>,
    by_text: FxHashMap<Arc<Vec<u16>>, Option<u32>>,
}

impl LatchTable {
    /// Its number, if it has one yet.
    pub fn entry(&mut self, latch: &Latch) -> &mut Option<u32> {
        let (id, kind) = match *latch {
            Latch::Literal(ref text) => return self.by_text.entry(text.clone()).or_default(),
            Latch::Prepared(method) => (method.0, 0),
            Latch::Statics(class) => (class.0, 1),
            Latch::Ready(class) => (class.0, 2),
            Latch::ThreadStatics(class) => (class.0, 3),
            Latch::Type(class) => (class.0, 4),
            Latch::Done(class) => (class.0, 5),
            Latch::Loaded(class) => (class.0, 6),
            Latch::Resolved(class) => (class.0, 7),
            Latch::Linked(class) => (class.0, KINDS_WITH_IDS - 1),
        };
        &mut grown(&mut self.by_id, id as usize)[kind]
    }

    pub fn number(&mut self, latch: Latch) -> u32 {
        let next = self.all.len() as u32;
        let number = *self.entry(&latch).get_or_insert(next);
        self.all.extend((number == next).then_some(latch));
        number
    }
}
