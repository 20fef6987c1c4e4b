//! Tokens to the types, members, strings and signatures that they name. Each is decoded once, then shared.

use std::sync::{Arc, PoisonError};

use cildec::tables::CustomAttributeRow;
use cildec::{StringIndex, TableId, Token};

use super::Assembly;
use super::blob::Blob;
use super::fault::{Decoded, fault};
use super::signature::Signature;
use super::type_table::deeper;
use crate::module::{FieldRef, MethodRef, Name, Operand, TypeName, TypeSig};

/// In place of a table's number, marks the token of a string literal.
const STRING_LITERAL: u8 = 0x70;

const ATTRIBUTE_PROLOG: &[u8] = &[1, 0];

impl Assembly {
    pub(super) fn operand(&self, token: Token) -> Decoded<Operand> {
        let operands = || self.operands.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(operand) = operands().get(&token) {
            return Ok(operand.clone());
        }
        let operand = self.decode(token)?;
        operands().insert(token, operand.clone());
        Ok(operand)
    }

    pub(super) fn type_sig(&self, token: Token) -> Decoded<TypeSig> {
        match self.operand(token)? {
            Operand::Type(sig) => Ok(Arc::unwrap_or_clone(sig)),
            _ => fault(format!("token {token} is not a type")),
        }
    }

    pub(super) fn method_ref(&self, token: Token) -> Decoded<Arc<MethodRef>> {
        match self.operand(token)? {
            Operand::Method(method) => Ok(method),
            _ => fault(format!("token {token} is not a method")),
        }
    }

    /// `method`, with type arguments for its owner or for itself.
    pub(super) fn specialize(
        &self,
        method: &MethodRef,
        owner: TypeSig,
        arguments: Vec<TypeSig>,
    ) -> Decoded<Arc<MethodRef>> {
        self.image.spend(method.sig.parameters.len())?;
        Ok(Arc::new(MethodRef { owner, name: method.name.clone(), sig: method.sig.clone(), arguments }))
    }

    /// The assembly that an `AssemblyRef` names.
    pub(super) fn reference(&self, token: Token) -> Decoded<Name> {
        let name = token.rid().checked_sub(1).and_then(|index| self.references.get(index as usize));
        name.cloned().map_or_else(|| fault(format!("assembly reference {token} is missing")), Ok)
    }

    /// The arguments of the attribute called `name`, if `parent` has it.
    pub(super) fn attribute(&self, parent: Token, name: &str) -> Decoded<Option<Blob<'_>>> {
        for row in self.image.rows::<CustomAttributeRow>(parent)? {
            if matches!(self.owner(row.constructor)?, TypeSig::Named(owner) if &*owner.name == name) {
                let value = self.image.blob(row.value)?.0;
                return Ok(Some(Blob(value.strip_prefix(ATTRIBUTE_PROLOG).unwrap_or_default())));
            }
        }
        Ok(None)
    }

    fn decode(&self, token: Token) -> Decoded<Operand> {
        let (tables, row) = (self.image.tables(), token.rid());
        let named = |assembly, name| Operand::Type(TypeSig::named(Arc::new(TypeName { assembly, name })).into());
        Ok(match token.table() {
            Some(TableId::TypeDef) => tables.type_def(row).map(|_| named(None, self.types.name(row).clone()))?,
            Some(TableId::TypeRef) => {
                let mut name = String::new();
                let assembly = self.push_type_ref(&mut name, row, 0)?;
                named(assembly, name.into())
            }
            Some(TableId::TypeSpec) => {
                Operand::Type(self.signature(tables.type_spec(row)?.signature)?.type_sig()?.into())
            }
            Some(TableId::Field) => {
                let field = tables.field(row)?;
                self.member(token, field.name, self.signature(field.signature)?)?
            }
            Some(TableId::MethodDef) => {
                let method = tables.method_def(row)?;
                self.member(token, method.name, self.signature(method.signature)?)?
            }
            Some(TableId::MemberRef) => {
                let member = tables.member_ref(row)?;
                self.member(token, member.name, self.signature(member.signature)?)?
            }
            Some(TableId::MethodSpec) => {
                let spec = tables.method_spec(row)?;
                let method = self.method_ref(spec.method)?;
                let arguments = self.signature(spec.instantiation)?.method_arguments()?;
                Operand::Method(self.specialize(&method, method.owner.clone(), arguments)?)
            }
            Some(TableId::StandAloneSig) => {
                Operand::Signature(self.signature(tables.stand_alone_sig(row)?.signature)?.method()?.into())
            }
            _ if token.table_byte() == STRING_LITERAL => {
                let literal = self.image.metadata().user_strings().get_at(row)?;
                self.image.spend(literal.bytes.len())?;
                Operand::String(Arc::new(literal.code_units().collect()))
            }
            _ => return fault(format!("token {token} names nothing that code can use")),
        })
    }

    /// Appends the full name of a `TypeRef`, and returns its assembly.
    fn push_type_ref(&self, text: &mut String, row: u32, depth: usize) -> Decoded<Option<Name>> {
        let row = self.image.tables().type_ref(row)?;
        let scope = row.resolution_scope;
        let assembly = match scope.table() {
            Some(TableId::AssemblyRef) => Some(self.reference(scope)?),
            Some(TableId::TypeRef) => {
                self.push_type_ref(text, scope.rid(), deeper(depth)?).inspect(|_| text.push('/'))?
            }
            _ => None,
        };
        self.image.push_type_name(text, row.type_namespace, row.type_name)?;
        Ok(assembly)
    }

    fn member(&self, token: Token, name: StringIndex, mut signature: Signature) -> Decoded<Operand> {
        let (owner, name) = (self.owner(token)?, self.image.string(name)?.into());
        Ok(if signature.is_field() {
            Operand::Field(Arc::new(FieldRef { owner, name, sig: signature.field()? }))
        } else {
            Operand::Method(Arc::new(MethodRef { owner, name, sig: signature.method()?, arguments: Vec::new() }))
        })
    }

    /// The type that a `Field`, `MethodDef` or `MemberRef` belongs to.
    fn owner(&self, member: Token) -> Decoded<TypeSig> {
        if member.table() != Some(TableId::MemberRef) {
            return self.type_sig(Token::new(TableId::TypeDef, self.types.owner(member)?));
        }
        let parent = self.image.tables().member_ref(member.rid())?.class;
        match parent.table() {
            // A vararg call site names the method that it calls.
            Some(TableId::MethodDef) => self.owner(parent),
            Some(TableId::ModuleRef) => Ok(TypeSig::module()),
            _ => self.type_sig(parent),
        }
    }
}
