//! Reports stores to statics, and reads that come before the initializer's own store.

use rustc_hash::FxHashMap;

use crate::event::{Text, What};
use crate::module::Action;
use crate::types::{Bound, Code, Field, MethodId, Types};
use crate::vm::initializers::Status;
use crate::vm::{Machine, Result};

/// How many of the methods that an initializer leads to are searched for stores.
const MAX_METHODS: usize = 500;

impl Machine<'_> {
    fn describe_static(&mut self, field: &Field) -> Result<Text> {
        let address = self.static_address(field)?;
        self.describe(field.class, address)
    }

    fn note_assigned(&mut self, field: &Field) {
        if !self.state.initializers.is_done(field.owner) {
            self.state.observer.assigned.entry(field.owner).or_default().insert(field.index);
        }
    }

    pub(super) fn observe_write(&mut self, field: &Field) -> Result {
        self.note_assigned(field);
        let (value, field) = (self.describe_static(field)?, self.types().field_name(field).into());
        self.report(What::Set { field, value })
    }

    pub(super) fn observe_loan(&mut self, field: &Field) -> Result {
        let value = self.describe_static(field)?;
        self.state.observer.lent.insert((self.state.thread.id, field.owner, field.index), value);
        Ok(())
    }

    pub(super) fn observe_loan_end(&mut self, field: &Field, assigns: bool) -> Result {
        let before = self.state.observer.lent.remove(&(self.state.thread.id, field.owner, field.index));
        if assigns {
            self.note_assigned(field);
        }
        let after = self.describe_static(field)?;
        if before.is_some_and(|before| before != after) { self.observe_write(field) } else { Ok(()) }
    }

    pub(super) fn observe_read(&mut self, field: &Field, read: (MethodId, u32)) -> Result {
        let has_failed = matches!(self.state.initializers.status.get(&field.owner), Some(Status::Failed(_)));
        let is_assigned = self.state.observer.assigned.get(&field.owner).is_some_and(|it| it.contains(&field.index));
        if has_failed || is_assigned || !self.initializer_assigns(field, read)? {
            return Ok(());
        }
        let (class, value) = (self.types().name(field.owner).clone(), self.describe_static(field)?);
        let field = self.types().field_name(field).into();
        self.report(What::Early { field, class, value })
    }

    /// Whether a `.cctor`, or a method that it calls, stores to a field.
    /// A helper's counter, or a cache that it fills, is meant to start at zero.
    fn initializer_assigns(&mut self, field: &Field, (reader, at): (MethodId, u32)) -> Result<bool> {
        let types = &mut self.image.compiler.types;
        let Some(cctor) = types.initializer(field.owner)? else { return Ok(false) };
        let is_own_update = reader != cctor && types.code(reader)?.is_some_and(|code| feeds_itself(&code, at, field));
        let stores = self.image.initializer_stores.entry(cctor).or_insert_with(|| stores_from(types, cctor));
        let mut storers = stores.get(&field.index).into_iter().flatten();
        Ok(storers.any(|&storer| storer != reader || !is_own_update))
    }
}

/// Whether the value that is read at `at` is tested, or stored back, before any other static is stored to.
fn feeds_itself(code: &Code, at: u32, read: &Field) -> bool {
    let mut later = code.reachable().skip_while(|&(place, ..)| place <= at);
    let verdict = later.find_map(|(_, instruction, bound)| match (instruction.action(), bound) {
        (Action::StoreStatic, Bound::Field(stored)) => Some((stored.owner, stored.index) == (read.owner, read.index)),
        (Action::BranchOn(_) | Action::BranchIf(_), _) => Some(true),
        _ => None,
    });
    verdict.unwrap_or(true)
}

/// For each field of a `.cctor`'s type, the methods that store to it among those that the `.cctor` leads to.
fn stores_from(types: &mut Types, cctor: MethodId) -> FxHashMap<u32, Vec<MethodId>> {
    let (class, mut stores) = (types.method(cctor).owner, FxHashMap::<_, Vec<_>>::default());
    let mut methods = indexmap::IndexSet::from([cctor]);
    for next in 0..MAX_METHODS {
        let Some(&method) = methods.get_index(next) else { break };
        let Ok(Some(code)) = types.code(method) else { continue };
        for (at, instruction, bound) in code.reachable() {
            let assigns = || match instruction.action() {
                Action::StaticAddress => code.address_use(types, at).is_some_and(|usage| usage.assigns()),
                action => action == Action::StoreStatic,
            };
            match (instruction.action(), bound) {
                (_, Bound::Field(field)) if field.owner == class && assigns() => {
                    stores.entry(field.index).or_default().push(method)
                }
                (Action::Call | Action::New, Bound::Call(call)) if !types.is_library_method(call.method) => {
                    _ = methods.insert(call.method)
                }
                _ => {}
            }
        }
    }
    stores
}
