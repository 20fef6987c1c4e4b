//! Finds a type's members by name, in one small allocation for each type.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{ClassId, Types};
use crate::diagnostic::Result;
use crate::module::TypeDeclaration;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    Field,
    Method,
    /// Goes by the name of the method that is overridden.
    Override,
}

/// Each member's kind, the hash of its name, and its place among those of its kind; sorted.
pub(super) struct MemberIndex(Box<[(Member, u32, u32)]>);

impl Member {
    fn name_at(self, declaration: &TypeDeclaration, place: u32) -> Option<&str> {
        Some(match self {
            Self::Field => &declaration.fields.get(place as usize)?.name,
            Self::Method => &declaration.methods.get(place as usize)?.name,
            Self::Override => &declaration.overrides.get(place as usize)?.declaration.name,
        })
    }
}

impl MemberIndex {
    fn new(declaration: &TypeDeclaration) -> Self {
        let of_kind =
            |kind: Member| (0..).map_while(move |place| Some((kind, hash(kind.name_at(declaration, place)?), place)));
        let mut entries: Box<[_]> =
            [Member::Field, Member::Method, Member::Override].into_iter().flat_map(of_kind).collect();
        entries.sort_unstable();
        Self(entries)
    }
}

fn hash(name: &str) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

impl Types {
    /// The places, in order, of the members of this name that `class` itself declares.
    pub fn members_named(&self, class: ClassId, kind: Member, name: &str) -> Result<Vec<u32>> {
        let Some(definition) = self.definition(class) else { return Ok(Vec::new()) };
        let declaration = self.type_def(definition).declaration.get()?;
        let index = &self.assembly(definition.assembly).member_indices[definition.index as usize];
        let (entries, key) = (&index.get_or_init(|| MemberIndex::new(declaration)).0, (kind, hash(name)));
        let from_first = &entries[entries.partition_point(|&(kind, hash, _)| (kind, hash) < key)..];
        let places = from_first.iter().map_while(|&(kind, hash, place)| ((kind, hash) == key).then_some(place));
        Ok(places.filter(|&place| kind.name_at(declaration, place) == Some(name)).collect())
    }
}
