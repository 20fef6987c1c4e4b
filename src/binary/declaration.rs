//! A type's rows to its [`TypeDeclaration`].

use std::sync::Arc;

use cildec::signature::element_type as element;
use cildec::tables::{
    ClassLayoutRow, ConstantRow, FieldLayoutRow, FieldRow, FieldRvaRow, GenericParamRow, InterfaceImplRow,
    MethodDefRow, MethodImplRow,
};
use cildec::{Rid, TableId, Token};

use super::Assembly;
use super::fault::{Decoded, fault};
use crate::diagnostic::Span;
use crate::module::{
    DeclaredLayout, FieldDef, GenericParam, MethodDef, MethodFlags, Name, Override, Storage, TypeDeclaration, TypeSig,
    Variance, attribute,
};

/// The bits of ECMA-335 II.23.1 for which `cildec` has no accessor.
mod flag {
    pub const TYPE_VISIBILITY: u32 = 0x7;
    pub const TYPE_PUBLIC: u32 = 0x1;
    pub const NESTED_PUBLIC: u32 = 0x2;
    pub const TYPE_ABSTRACT: u32 = 0x80;
    pub const TYPE_SEALED: u32 = 0x100;
    pub const BEFORE_FIELD_INIT: u32 = 0x10_0000;
    pub const COVARIANT: u16 = 0x1;
    pub const CONTRAVARIANT: u16 = 0x2;
    pub const INIT_ONLY: u16 = 0x20;
    pub const ACCESS: u16 = 0x7;
    pub const PUBLIC: u16 = 0x6;
    pub const FINAL: u16 = 0x20;
    pub const VIRTUAL: u16 = 0x40;
    pub const NEW_SLOT: u16 = 0x100;
    pub const NO_INLINING: u16 = 0x8;
    pub const SYNCHRONIZED: u16 = 0x20;
    pub const AGGRESSIVE_INLINING: u16 = 0x100;
}

/// How much initial data to keep for a primitive: enough for the widest.
const PRIMITIVE_DATA: usize = 8;

/// How much to keep for a struct that declares no size. Compilers always declare one.
const UNSIZED_STRUCT_DATA: usize = 1024;

impl Assembly {
    pub(super) fn declaration(self: &Arc<Self>, row: u32) -> Decoded<TypeDeclaration> {
        let (token, def) = (Token::new(TableId::TypeDef, row), self.image.tables().type_def(row)?);
        let interface = |row: InterfaceImplRow| self.type_sig(row.interface);
        let generics = self.generics(token)?;
        let declaration = TypeDeclaration {
            is_public: matches!(def.flags & flag::TYPE_VISIBILITY, flag::TYPE_PUBLIC | flag::NESTED_PUBLIC),
            is_interface: def.is_interface(),
            is_abstract: def.flags & flag::TYPE_ABSTRACT != 0,
            is_sealed: def.flags & flag::TYPE_SEALED != 0,
            before_field_init: def.flags & flag::BEFORE_FIELD_INIT != 0,
            is_flags: self.attribute(token, attribute::FLAGS)?.is_some(),
            base: (!def.extends.is_null()).then(|| self.type_sig(def.extends)).transpose()?,
            interfaces: self.image.rows(token)?.into_iter().map(interface).collect::<Decoded<_>>()?,
            layout: self.layout(token)?,
            fields: self.types.fields(row).map(|field| self.field(field)).collect::<Decoded<_>>()?,
            methods: self.types.methods(row).map(|method| self.method(row, method)).collect::<Decoded<_>>()?,
            overrides: self.overrides(token, generics.len())?,
            generics,
        };
        if declaration.methods.iter().filter(|method| &*method.name == ".cctor").count() > 1 {
            return fault("`.cctor` is declared twice");
        }
        Ok(declaration)
    }

    fn generics(&self, owner: Token) -> Decoded<Vec<GenericParam>> {
        let mut rows = self.image.rows::<GenericParamRow>(owner)?;
        rows.sort_by_key(|row| row.number);
        let parameter = |row: GenericParamRow| {
            let variance = match row.flags & (flag::COVARIANT | flag::CONTRAVARIANT) {
                flag::COVARIANT => Variance::Covariant,
                flag::CONTRAVARIANT => Variance::Contravariant,
                _ => Variance::Invariant,
            };
            Ok(GenericParam { name: self.image.string(row.name)?.into(), variance })
        };
        rows.into_iter().map(parameter).collect()
    }

    /// The file names a body by its bare definition, where code would say `Owner<!0, !1>::Method`.
    fn overrides(&self, token: Token, arity: usize) -> Decoded<Vec<Override>> {
        let rows = self.image.rows::<MethodImplRow>(token)?;
        let bare = self.type_sig(token)?;
        let instantiated = match &bare {
            TypeSig::Named(definition) if arity > 0 => Some(TypeSig::own(&definition.name, arity)),
            _ => None,
        };
        let entry = |row: MethodImplRow| {
            let mut body = self.method_ref(row.method_body)?;
            if let Some(owner) = instantiated.as_ref().filter(|_| body.owner == bare) {
                body = self.specialize(&body, owner.clone(), Vec::new())?;
            }
            Ok(Override { declaration: self.method_ref(row.method_declaration)?, body })
        };
        rows.into_iter().map(entry).collect()
    }

    fn layout(&self, owner: Token) -> Decoded<DeclaredLayout> {
        let row = self.image.rows::<ClassLayoutRow>(owner)?.pop();
        let inline_array = self.attribute(owner, attribute::INLINE_ARRAY)?;
        Ok(DeclaredLayout {
            packing: row.map_or(0, |row| row.packing_size.into()),
            size: row.map_or(0, |row| row.class_size),
            inline_array: inline_array.map(|mut arguments| arguments.u32()).transpose()?,
        })
    }

    fn field(&self, row: u32) -> Decoded<FieldDef> {
        let (token, field) = (Token::new(TableId::Field, row), self.image.tables().field(row)?);
        let storage = if field.is_literal() {
            Storage::Literal(self.integer_constant(token)?)
        } else if !field.is_static() {
            Storage::Instance
        } else if self.attribute(token, attribute::THREAD_STATIC)?.is_some() {
            Storage::ThreadStatic
        } else {
            Storage::Static
        };
        let data = self.image.rows::<FieldRvaRow>(token)?.pop().map(|row| self.initial_data(&field, row.rva));
        Ok(FieldDef {
            name: self.image.string(field.name)?.into(),
            span: Span::NONE,
            sig: self.signature(field.signature)?.field()?,
            storage,
            is_public: field.flags & flag::ACCESS == flag::PUBLIC,
            init_only: field.flags & flag::INIT_ONLY != 0,
            offset: self.image.rows::<FieldLayoutRow>(token)?.pop().map(|row| row.offset),
            data: data.transpose()?,
            delayed: None,
        })
    }

    fn integer_constant(&self, field: Token) -> Decoded<Option<i64>> {
        let Some(row) = self.image.rows::<ConstantRow>(field)?.pop() else { return Ok(None) };
        let mut value = self.image.blob(row.value)?;
        Ok(Some(match row.element_type() {
            element::BOOLEAN | element::U1 => value.u8()?.into(),
            element::CHAR | element::U2 => value.u16()?.into(),
            element::U4 => value.u32()?.into(),
            element::I1 => value.u8()?.cast_signed().into(),
            element::I2 => value.u16()?.cast_signed().into(),
            element::I4 => value.u32()?.cast_signed().into(),
            element::I8 | element::U8 => i64::from_le_bytes(value.array()?),
            _ => return Ok(None),
        }))
    }

    /// The file says where a field's data starts. Only the field's type says where it ends.
    fn initial_data(&self, field: &FieldRow, rva: u32) -> Decoded<Arc<[u8]>> {
        let at_most = |limit: usize| self.image.pe().rva_available(rva).unwrap_or(0).min(limit);
        let size = match self.signature(field.signature)?.field_struct()? {
            None => at_most(PRIMITIVE_DATA),
            Some(token) if token.table() == Some(TableId::TypeRef) => at_most(UNSIZED_STRUCT_DATA),
            Some(token) => match self.layout(token)?.size {
                0 => at_most(UNSIZED_STRUCT_DATA),
                size => size as usize,
            },
        };
        let data = self.image.pe().rva_slice(rva, size)?;
        self.image.spend(size).map(|()| data.into())
    }

    fn method(self: &Arc<Self>, owner: u32, row: u32) -> Decoded<MethodDef> {
        let method = self.image.tables().method_def(row)?;
        let name = Name::from(self.image.string(method.name)?);
        let sig = self.signature(method.signature)?.method()?;
        if &*name == ".cctor"
            && let Some((rule, _)) = sig.fault_as_initializer()
        {
            return fault(format!("`.cctor` {rule}"));
        }
        if method.is_static() == sig.has_this {
            return fault(format!("the flags and the signature of `{name}` disagree on whether it is static"));
        }
        let body = (!method.has_no_body()).then(|| {
            let name = name.clone();
            self.defer(move |assembly| {
                let body = assembly.body(row, method.rva);
                body.map_err(|fault| fault.within(format_args!("{}::{name}", assembly.types.name(owner))))
            })
        });
        let parameter_names = self.parameter_names(row, sig.parameters.len())?;
        Ok(MethodDef { name, span: Span::NONE, sig, parameter_names, flags: method_flags(&method), body })
    }

    fn parameter_names(&self, method: u32, count: usize) -> Decoded<Vec<Name>> {
        let mut names = vec![Name::default(); count];
        for row in self.image.tables().param_range(Rid::new(method))? {
            let parameter = self.image.tables().param(row)?;
            let name = self.image.string(parameter.name)?;
            // Number 0 describes the result.
            if let Some(slot) = parameter.sequence.checked_sub(1).and_then(|index| names.get_mut(usize::from(index))) {
                *slot = name.into();
            }
        }
        Ok(names)
    }
}

fn method_flags(method: &MethodDefRow) -> MethodFlags {
    MethodFlags {
        is_public: method.flags & flag::ACCESS == flag::PUBLIC,
        is_virtual: method.flags & flag::VIRTUAL != 0,
        is_abstract: method.is_abstract(),
        is_final: method.flags & flag::FINAL != 0,
        new_slot: method.flags & flag::NEW_SLOT != 0,
        pinvoke: method.is_pinvoke(),
        synchronized: method.impl_flags & flag::SYNCHRONIZED != 0,
        no_inlining: method.impl_flags & flag::NO_INLINING != 0,
        aggressive_inlining: method.impl_flags & flag::AGGRESSIVE_INLINING != 0,
        is_accessor: false,
    }
}
