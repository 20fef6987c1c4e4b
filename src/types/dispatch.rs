//! Finds the method that a virtual or interface call reaches (ECMA-335 II.10.3, II.12.2).
//!
//! There are no method tables: the machine asks once for each class and method, and remembers the answer.

use super::member::same_type;
use super::{ClassId, Member, MethodId, Types};
use crate::diagnostic::{Diagnostic, Result};

/// `.override`s that lead further than this lead in a circle.
const MAX_REDIRECTIONS: usize = 32;

impl Types {
    /// What calling `method` on an instance of `class` runs, or `None` if the class does not implement it.
    pub fn implementation(&mut self, class: ClassId, method: MethodId) -> Result<Option<MethodId>> {
        let called = self.method(method).clone();
        if !called.flags.is_virtual {
            return Ok(Some(method));
        }
        // Overriding is decided between methods whose own type parameters have no arguments.
        let open = self.open_method(called.owner, called.index)?;
        let found = match self.hierarchy(called.owner)?.is_interface {
            true => self.interface_implementation(class, open)?,
            false => self.final_override(class, open)?,
        };
        let found = found.map(|found| self.method(found).clone()).filter(|it| !it.flags.is_abstract);
        found.map(|found| self.method_at(found.owner, found.index, &called.scope.method_arguments)).transpose()
    }

    /// The method that overrides `Object.Finalize` for a class, if one does.
    pub fn finalizer(&mut self, class: ClassId) -> Result<Option<MethodId>> {
        let find = |types: &mut Self| {
            let inherited = types.method_named(ClassId::OBJECT, "Finalize", &[])?;
            Ok(types.implementation(class, inherited)?.filter(|&found| found != inherited))
        };
        self.remembered(class, |it| &mut it.finalizer, find)
    }

    pub(super) fn own_override(&mut self, method: MethodId) -> Result<MethodId> {
        let owner = self.method(method).owner;
        match self.hierarchy(owner)?.is_interface || self.explicit_overrides(owner, method)?.is_empty() {
            true => Ok(method),
            false => Ok(self.implementation(owner, method)?.unwrap_or(method)),
        }
    }

    fn final_override(&mut self, class: ClassId, mut method: MethodId) -> Result<Option<MethodId>> {
        let ancestry = self.ancestry(class)?;
        if !ancestry.contains(&self.method(method).owner) {
            // A variant delegate's methods are reached through a class that it does not inherit from.
            return Ok(self.is_assignable(class, self.method(method).owner)?.then_some(method));
        }
        for _ in 0..MAX_REDIRECTIONS {
            let slot = self.slot_of(method)?;
            method = self.occupant(&ancestry, slot)?;
            // The body of an `.override` has a slot of its own, which a subclass may have overridden.
            if self.slot_of(method)? == slot {
                break;
            }
        }
        Ok(Some(method))
    }

    fn occupant(&mut self, ancestry: &[ClassId], slot: MethodId) -> Result<MethodId> {
        for &class in ancestry {
            for (declaration, body) in self.explicit_overrides(class, slot)? {
                if self.slot_of(declaration)? == slot {
                    return Ok(body);
                }
            }
            if class == self.method(slot).owner {
                break;
            }
            let model = self.method(slot);
            for index in self.overloads(class, Member::Method, model.name(), &model.definition().sig)? {
                let method = self.open_method(class, index)?;
                if self.slot_of(method)? == slot {
                    return Ok(method);
                }
            }
        }
        Ok(slot)
    }

    /// The method that introduced the slot which `method` occupies.
    fn slot_of(&mut self, method: MethodId) -> Result<MethodId> {
        let (owner, index) = (self.method(method).owner, self.method(method).index);
        let flags = self.method(method).flags;
        if flags.new_slot || !flags.is_virtual {
            return Ok(method);
        }
        // What overrides what is settled before type arguments can make two overloads alike.
        let open_owner = self.open_class(self.definition(owner).expect("a method's owner is declared"))?;
        let overrider = self.open_method(open_owner, index)?;
        for (open_base, base) in self.ancestry(open_owner)?.into_iter().zip(self.ancestry(owner)?).skip(1) {
            if let Some(overridden) = self.matching(open_base, overrider)? {
                let overridden = self.open_method(base, self.method(overridden).index)?;
                return self.slot_of(overridden);
            }
        }
        Ok(method)
    }

    /// The virtual method of `class` itself with the name and signature of `model`.
    fn matching(&mut self, class: ClassId, model: MethodId) -> Result<Option<MethodId>> {
        let model = self.method(model).clone();
        let mut found = None;
        for index in self.overloads(class, Member::Method, model.name(), &model.definition().sig)? {
            let candidate = self.open_method(class, index)?;
            let candidate = self.method(candidate).clone();
            let (a, b) = (&model.definition().sig, &candidate.definition().sig);
            let types = || a.parameters.iter().zip(&b.parameters).chain([(&a.result, &b.result)]);
            let is_virtual = candidate.flags.is_virtual;
            if !is_virtual || (a.generic_count, a.parameters.len()) != (b.generic_count, b.parameters.len()) {
                continue;
            }
            let same = |(a, b)| self.resolve(a, &model.scope).ok() == self.resolve(b, &candidate.scope).ok();
            // Instantiation can make two overloads alike. The one that is spelled the same wins, and then the last.
            if types().all(same) {
                found = found.max(Some((types().all(|(a, b)| same_type(a, b)), index)));
            }
        }
        found.map(|(_, index)| self.open_method(class, index)).transpose()
    }

    /// The `.override`s in `class` that may name a method like `model`, each with its body.
    fn explicit_overrides(&mut self, class: ClassId, model: MethodId) -> Result<Vec<(MethodId, MethodId)>> {
        let Some((declaration, scope)) = self.declaration(class)? else { return Ok(Vec::new()) };
        let (model, mut found) = (self.method(model).clone(), Vec::new());
        for index in self.overloads(class, Member::Override, model.name(), &model.definition().sig)? {
            let entry = &declaration.overrides[index as usize];
            match self.find_method(&entry.declaration, &scope) {
                Ok(overridden) => found.push((overridden, self.find_method(&entry.body, &scope)?)),
                // The short form of `.override` borrows the body's signature, with type arguments filled in.
                Err(_) => {
                    let owner = self.resolve(&entry.declaration.owner, &scope)?;
                    let body = self.find_method(&entry.body, &scope)?;
                    found.extend(self.overridden_by_signature(owner, model.name(), body)?.map(|it| (it, body)));
                }
            }
        }
        Ok(found)
    }

    fn overridden_by_signature(&mut self, owner: ClassId, name: &str, body: MethodId) -> Result<Option<MethodId>> {
        let wanted = self.signature(body)?;
        for index in self.members_named(owner, Member::Method, name)? {
            let candidate = self.open_method(owner, index)?;
            let offered = self.signature(candidate)?;
            if offered.result == wanted.result && offered.parameters.get(1..) == wanted.parameters.get(1..) {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    fn interface_implementation(&mut self, class: ClassId, method: MethodId) -> Result<Option<MethodId>> {
        let (wanted, index) = (self.method(method).owner, self.method(method).index);
        let ancestry = self.ancestry(class)?;
        let mut variants = Vec::new();
        for (level, &ancestor) in ancestry.iter().enumerate() {
            let mut held = self.hierarchy(ancestor)?.instantiations_of(self.definition(wanted)).to_vec();
            held.sort_by_key(|&interface| interface != wanted);
            for interface in held {
                if self.converts(class, interface, wanted)? {
                    variants.push(self.open_method(interface, index)?);
                    if let Some(found) = self.implemented_in(&ancestry[level..], variants[variants.len() - 1])? {
                        return self.final_override(class, found);
                    }
                }
            }
            // A class may `.override` a method of an interface that only its base lists.
            if let Some(found) = self.explicit_implementation(ancestor, method)? {
                return self.final_override(class, found);
            }
        }
        variants.sort_by_key(|&variant| variant != method);
        variants.first().map(|&variant| self.default_implementation(&ancestry, variant)).transpose()
    }

    fn explicit_implementation(&mut self, class: ClassId, method: MethodId) -> Result<Option<MethodId>> {
        Ok(self.explicit_overrides(class, method)?.into_iter().find(|&(it, _)| it == method).map(|(_, body)| body))
    }

    /// How `ancestry[0]`, which lists the interface, implements its `method`.
    fn implemented_in(&mut self, ancestry: &[ClassId], method: MethodId) -> Result<Option<MethodId>> {
        let interface = self.method(method).owner;
        for (level, &class) in ancestry.iter().enumerate() {
            if let found @ Some(_) = self.explicit_implementation(class, method)? {
                return Ok(found);
            }
            if let Some(found) = self.matching(class, method)?
                && self.method(found).flags.is_public
                && (level == 0 || !self.lists(&ancestry[level + 1..], interface)?)
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn lists(&mut self, classes: &[ClassId], interface: ClassId) -> Result<bool> {
        for &class in classes {
            if self.hierarchy(class)?.interfaces.contains(&interface) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The most specific body that an interface gives `method`.
    fn default_implementation(&mut self, ancestry: &[ClassId], method: MethodId) -> Result<MethodId> {
        let mut candidates = vec![method];
        for &class in ancestry {
            for &interface in &self.hierarchy(class)?.interfaces {
                candidates.extend(self.explicit_implementation(interface, method)?);
            }
        }
        let owners: Vec<_> = candidates.iter().map(|&candidate| self.method(candidate).owner).collect();
        for (&candidate, &owner) in candidates.iter().zip(&owners) {
            let parents = self.hierarchy(owner)?;
            if owners.iter().all(|other| *other == owner || parents.interfaces.contains(other)) {
                return Ok(candidate);
            }
        }
        let (class, method) = (self.name(ancestry[0]), self.method_name(method));
        Err(Diagnostic::error(format!("`{class}` inherits several bodies for `{method}`, none most specific")))
    }
}
