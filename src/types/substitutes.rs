//! Library methods that are called in place of the one that is named.

use super::{ClassId, MethodId, Types};
use crate::diagnostic::Result;
use crate::module::{MethodRef, MethodSig, Primitive, TypeSig};

impl Types {
    /// A string's size depends on its content, so the library makes it in a static method.
    pub(super) fn string_constructor(&mut self, reference: &MethodRef) -> Result<MethodId> {
        let result = TypeSig::Primitive(Primitive::String);
        let sig = MethodSig { has_this: false, result, ..reference.sig.clone() };
        let (owner, index) = self.find_declared(ClassId::STRING, "Construct", &sig, super::AssemblyId::CORE)?;
        self.method_at(owner, index, &[])
    }

    /// Picks the library's default comparison or formatting for a type, which C# cannot do without boxing.
    pub(super) fn specialized(&mut self, method: MethodId) -> Result<MethodId> {
        let called = self.method(method).clone();
        let interface = match called.name() {
            _ if !self.is_core(called.owner, "System.Defaults") => return Ok(method),
            "Equal" => "System.IEquatable`1",
            "Compare" => "System.IComparable`1",
            "Format" => "System.IFormattable",
            _ => return Ok(method),
        };
        let arguments = &called.scope.method_arguments;
        let &[class] = &arguments[..] else { return Ok(method) };
        let interface = self.core_generic(interface, if interface.contains('`') { arguments } else { &[] })?;
        let variant = match self.is_assignable(class, interface)? {
            true => "Typed",
            false if called.name() == "Equal" && self.underlying(class)? != class => "ByValue",
            false => "Boxed",
        };
        self.method_named(called.owner, &format!("{}{variant}", called.name()), arguments)
    }
}
