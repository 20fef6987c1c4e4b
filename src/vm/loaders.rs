//! The loaders that a program makes.

use std::collections::BTreeMap;

use super::Machine;
use super::heap::Ref;
use crate::event::Text;
use crate::types::{AssemblyId, LoaderId};

#[derive(Clone, Default)]
pub struct Loaders {
    pub live: BTreeMap<LoaderId, Loader>,
    /// How many have ever been made.
    count: u32,
    /// How many the last collection left.
    pub survivors: usize,
}

#[derive(Clone)]
pub struct Loader {
    /// Its `AssemblyLoadContext`.
    pub context: Ref,
    /// Counted from 1 in the order they were made; unlike ids, never used again.
    pub number: u32,
    pub is_collectible: bool,
    /// Whether `Unload` was called, so that the context no longer keeps the types.
    pub is_unloading: bool,
    pub assemblies: Vec<AssemblyId>,
}

impl Loaders {
    /// Takes the lowest free id, so that the code compiled for an earlier loader serves again.
    pub fn add(&mut self, context: Ref, is_collectible: bool) -> LoaderId {
        let first = LoaderId::APPLICATION.0 + 1;
        let after = first + self.live.len() as u32;
        let has_gap = self.live.last_key_value().is_some_and(|(last, _)| last.0 >= after);
        let gap = has_gap.then(|| (first..after).find(|&id| !self.live.contains_key(&LoaderId(id))));
        let id = LoaderId(gap.flatten().unwrap_or(after));
        self.count += 1;
        self.live.insert(
            id,
            Loader { context, number: self.count, is_collectible, is_unloading: false, assemblies: Vec::new() },
        );
        id
    }

    /// Whether so many have been made since the last collection that it is time for another.
    pub fn is_crowded(&self) -> bool {
        self.live.len() > 2 * self.survivors + 64
    }
}

impl Machine<'_> {
    pub(super) fn loader_name(&self, id: LoaderId) -> Text {
        match (id, self.state.loaders.live.get(&id)) {
            (_, Some(loader)) => format!("loader #{}", loader.number).into(),
            (LoaderId::BOOTSTRAP, _) => "bootstrap".into(),
            (LoaderId::PLATFORM, _) => "platform".into(),
            _ => "application".into(),
        }
    }
}
