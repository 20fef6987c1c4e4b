//! Which classes can stand for which (ECMA-335 I.8.7).

use super::{ClassId, Form, Repr, Types};
use crate::diagnostic::Result;
use crate::module::Variance;

/// How far into type arguments a question of variance is followed.
const MAX_VARIANCE_DEPTH: usize = 64;

impl Types {
    /// Whether an object of class `from` is an instance of `to`.
    pub fn is_assignable(&mut self, from: ClassId, to: ClassId) -> Result<bool> {
        if from == to || to == ClassId::OBJECT {
            return Ok(true);
        }
        match (self.form(from), self.form(to)) {
            (_, Form::Missing(..)) | (Form::Missing(..), _) => return Ok(false),
            (&Form::Vector(a), &(Form::Vector(b) | Form::Array(b, 1))) => return self.is_element_compatible(a, b),
            (&Form::Array(a, a_rank), &Form::Array(b, b_rank)) => {
                return Ok(a_rank == b_rank && self.is_element_compatible(a, b)?);
            }
            _ => {}
        }
        self.hierarchy(to)?;
        for ancestor in self.ancestry(from)? {
            if self.converts(from, ancestor, to)? {
                return Ok(true);
            }
            for &interface in self.hierarchy(ancestor)?.instantiations_of(self.definition(to)) {
                if self.converts(from, interface, to)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether `held`, which `class` is or implements, is `wanted` up to variance.
    pub(super) fn converts(&mut self, class: ClassId, held: ClassId, wanted: ClassId) -> Result<bool> {
        if held == wanted || self.definition(held) != self.definition(wanted) {
            return Ok(held == wanted);
        }
        let Some((declaration, _)) = self.declaration(wanted)? else { return Ok(false) };
        let pairs: Vec<_> = self.arguments(held).iter().copied().zip(self.arguments(wanted).to_vec()).collect();
        for (parameter, (a, b)) in declaration.generics.iter().zip(pairs) {
            let converts = match parameter.variance {
                _ if a == b => true,
                // A `string[]` is an `IList<object>`, although that interface is invariant.
                _ if self.element(class).is_some() => self.is_element_compatible(a, b)?,
                Variance::Covariant => self.is_reference_assignable(a, b)?,
                Variance::Contravariant => self.is_reference_assignable(b, a)?,
                Variance::Invariant => false,
            };
            if !converts {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_reference_assignable(&mut self, from: ClassId, to: ClassId) -> Result<bool> {
        // Contravariance can make the answer depend on itself; runtimes then say no.
        let is_circular = self.conversions.contains(&(from, to)) || self.conversions.len() >= MAX_VARIANCE_DEPTH;
        if is_circular || self.repr(from)? != Repr::Reference {
            return Ok(false);
        }
        self.conversions.push((from, to));
        let answer = self.is_assignable(from, to);
        self.conversions.pop();
        answer
    }

    fn is_element_compatible(&mut self, from: ClassId, to: ClassId) -> Result<bool> {
        use crate::module::Primitive::*;
        let without_sign = |class: ClassId| match class.primitive() {
            Some(U8) => ClassId::of(I8),
            Some(U16) => ClassId::of(I16),
            Some(U32) => ClassId::of(I32),
            Some(U64) => ClassId::of(I64),
            Some(NativeUInt) => ClassId::of(NativeInt),
            _ => class,
        };
        Ok(without_sign(self.underlying(from)?) == without_sign(self.underlying(to)?)
            || self.is_reference_assignable(from, to)?)
    }

    /// Whether a box of `boxed` can be unboxed as `wanted`. An enum and its underlying type pass for each other.
    pub fn unboxes_as(&mut self, boxed: ClassId, wanted: ClassId) -> Result<bool> {
        Ok(self.underlying(boxed)? == self.underlying(wanted)?)
    }

    /// The `T` of a `Nullable<T>`.
    pub fn nullable_value(&self, class: ClassId) -> Option<ClassId> {
        self.arguments(class).first().copied().filter(|_| self.is_core(class, "System.Nullable`1"))
    }
}
