//! Reports stores to statics, and reads that come before the initializer's own store.

use rustc_hash::FxHashMap;

use crate::event::{Text, What};
use crate::module::Action;
use crate::types::{Bound, Field, MethodId, Types};
use crate::vm::initializers::Status;
use crate::vm::{Machine, Result};

impl Machine<'_> {
    pub(super) fn describe_static(&mut self, field: &Field) -> Result<(Text, Text)> {
        let address = self.static_address(field)?;
        Ok((self.types().field_name(field).into(), self.describe(field.class, address)?))
    }

    pub(super) fn note_assigned(&mut self, field: &Field) {
        if !self.state.initializers.is_done(field.owner) {
            self.state.observer.assigned.entry(field.owner).or_default().insert(field.index);
        }
    }

    pub(super) fn observe_read(&mut self, field: &Field, reader: MethodId) -> Result {
        let has_failed = matches!(self.state.initializers.status.get(&field.owner), Some(Status::Failed(_)));
        let is_assigned = self.state.observer.assigned.get(&field.owner).is_some_and(|it| it.contains(&field.index));
        if has_failed || is_assigned || !self.initializer_assigns(field, reader)? {
            return Ok(());
        }
        let (class, (field, value)) = (self.types().name(field.owner).into(), self.describe_static(field)?);
        self.report(What::Early { field, class, value })
    }

    /// Whether a `.cctor`, or a static method of its type that it calls, stores to a field.
    /// A counter that some helper reads and then stores is meant to start at zero.
    fn initializer_assigns(&mut self, field: &Field, reader: MethodId) -> Result<bool> {
        let Some(cctor) = self.types().initializer(field.owner)? else { return Ok(false) };
        let types = &mut self.image.compiler.types;
        let stores = self.image.initializer_stores.entry(cctor).or_insert_with(|| stores_from(types, cctor));
        let storers = stores.get(&field.index);
        Ok(storers.is_some_and(|methods| methods.iter().any(|&method| method == cctor || method != reader)))
    }
}

/// For each field of a `.cctor`'s type, the methods of that type which it leads to and which store to the field.
fn stores_from(types: &mut Types, cctor: MethodId) -> FxHashMap<u32, Vec<MethodId>> {
    let (class, mut stores) = (types.method(cctor).owner, FxHashMap::<_, Vec<_>>::default());
    let (mut methods, mut next) = (indexmap::IndexSet::from([cctor]), 0);
    while let Some(&method) = methods.get_index(next) {
        next += 1;
        let Ok(Some(code)) = types.code(method) else { continue };
        for (_, instruction, bound) in code.reachable() {
            match (instruction.action(), bound) {
                (Action::StoreStatic, Bound::Field(field)) if field.owner == class => {
                    stores.entry(field.index).or_default().push(method)
                }
                (Action::Call, Bound::Call(call)) if types.method(call.method).owner == class => {
                    _ = methods.insert(call.method)
                }
                _ => {}
            }
        }
    }
    stores
}
