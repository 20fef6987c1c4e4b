//! Finds a type's members by name, and tells overloads apart, in one small allocation for each type.

use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use rustc_hash::FxBuildHasher;

use super::{ClassId, Types};
use crate::diagnostic::Result;
use crate::module::{MethodSig, TypeDeclaration, TypeSig};

/// The outline of parameters that could be the same as others which are spelled differently.
const VAGUE: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    Field,
    Method,
    /// Goes by the name and signature of the method that is overridden.
    Override,
}

/// A member's kind, the hash of its name, and the outline of its parameters.
type Key = (Member, u32, u32);

/// Each member's key and its place among those of its kind, sorted.
pub(super) struct MemberIndex(Box<[(Key, u32)]>);

impl Member {
    fn at(self, declaration: &TypeDeclaration, place: u32) -> Option<(&str, &[TypeSig])> {
        let place = place as usize;
        match self {
            Self::Field => declaration.fields.get(place).map(|it| (&*it.name, &[][..])),
            Self::Method => declaration.methods.get(place).map(|it| (&*it.name, &*it.sig.parameters)),
            Self::Override => {
                declaration.overrides.get(place).map(|it| (&*it.declaration.name, &*it.declaration.sig.parameters))
            }
        }
    }
}

impl MemberIndex {
    fn new(declaration: &TypeDeclaration) -> Self {
        let entry = |kind: Member, place| {
            let (name, parameters) = kind.at(declaration, place)?;
            Some(((kind, hash(name), outline(parameters).unwrap_or(VAGUE)), place))
        };
        let kinds = [Member::Field, Member::Method, Member::Override].into_iter();
        let mut entries: Box<[_]> = kinds.flat_map(|kind| (0..).map_while(move |place| entry(kind, place))).collect();
        entries.sort_unstable();
        Self(entries)
    }

    fn within(&self, keys: RangeInclusive<Key>) -> impl Iterator<Item = u32> {
        let from_first = &self.0[self.0.partition_point(|(key, _)| key < keys.start())..];
        from_first.iter().map_while(move |(key, place)| keys.contains(key).then_some(*place))
    }
}

fn hash(value: impl std::hash::Hash) -> u32 {
    FxBuildHasher.hash_one(value) as u32
}

/// A hash that lists of the same types share, in whichever assemblies they are spelled.
fn outline(types: &[TypeSig]) -> Option<u32> {
    use TypeSig::*;
    types.iter().try_fold(VAGUE + 1, |so_far, sig| {
        let own = match sig {
            Primitive(primitive) => hash(primitive),
            Named(named) => hash(&named.name),
            Generic(generic) => hash((&generic.definition.name, outline(&generic.arguments)?)),
            Vector(inner) | Array(inner, _) | ByRef(inner) | Pointer(inner) => outline(std::slice::from_ref(inner))?,
            TypeParam(_) | MethodParam(_) | FunctionPointer(_) => return None,
        };
        Some(hash((so_far, own)).max(VAGUE + 1))
    })
}

impl Types {
    /// The places, in order, of the members of this name that `class` itself declares.
    pub fn members_named(&self, class: ClassId, kind: Member, name: &str) -> Result<Vec<u32>> {
        self.members(class, kind, name, None)
    }

    /// The same, less most of those that no type arguments could give the signature `sig`.
    pub(super) fn overloads(&self, class: ClassId, kind: Member, name: &str, sig: &MethodSig) -> Result<Vec<u32>> {
        self.members(class, kind, name, outline(&sig.parameters))
    }

    fn members(&self, class: ClassId, kind: Member, name: &str, outline: Option<u32>) -> Result<Vec<u32>> {
        let Some(definition) = self.definition(class) else { return Ok(Vec::new()) };
        let declaration = self.type_def(definition).declaration.get()?;
        let index = &self.assembly(definition.assembly).member_indices[definition.index as usize];
        let (index, hash) = (index.get_or_init(|| MemberIndex::new(declaration)), hash(name));
        let outlines = [(VAGUE, VAGUE), outline.map_or((VAGUE + 1, u32::MAX), |outline| (outline, outline))];
        let places = outlines.into_iter().flat_map(|(low, high)| index.within((kind, hash, low)..=(kind, hash, high)));
        let mut places = Vec::from_iter(places.filter(|&it| kind.at(declaration, it).is_some_and(|it| it.0 == name)));
        places.sort_unstable();
        Ok(places)
    }
}
