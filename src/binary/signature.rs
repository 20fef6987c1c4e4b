//! Signature blobs (ECMA-335 II.23.2) to [`TypeSig`]s and [`MethodSig`]s.

use std::sync::Arc;

use cildec::signature::{calling_convention as convention, element_type as element};
use cildec::{BlobIndex, TableId, Token};

use super::Assembly;
use super::blob::Blob;
use super::fault::{Decoded, fault};
use super::type_table::deeper;
use crate::module::{GenericSig, MAX_ARRAY_RANK, MethodSig, Primitive, TypeSig};

/// Reads one blob.
pub struct Signature<'a> {
    assembly: &'a Assembly,
    blob: Blob<'a>,
    depth: usize,
}

impl Assembly {
    pub(super) fn signature(&self, index: BlobIndex) -> Decoded<Signature<'_>> {
        Ok(Signature { assembly: self, blob: self.image.blob(index)?, depth: 0 })
    }
}

impl Signature<'_> {
    pub fn is_field(&self) -> bool {
        self.blob.0.starts_with(&[convention::FIELD])
    }

    pub fn field(&mut self) -> Decoded<TypeSig> {
        self.expect(convention::FIELD)?;
        self.type_sig()
    }

    /// The token of a field's type, if that is a plain struct.
    pub fn field_struct(&mut self) -> Decoded<Option<Token>> {
        self.expect(convention::FIELD)?;
        (self.element_type()? == element::VALUETYPE).then(|| self.type_token()).transpose()
    }

    pub fn locals(&mut self) -> Decoded<Vec<TypeSig>> {
        self.expect(convention::LOCAL_SIG)?;
        self.counted_types()
    }

    pub fn method_arguments(&mut self) -> Decoded<Vec<TypeSig>> {
        self.expect(convention::GENERICINST)?;
        self.counted_types()
    }

    pub fn method(&mut self) -> Decoded<MethodSig> {
        let flags = self.blob.u8()?;
        let kind = flags & convention::MASK;
        if kind > convention::VARARG && kind != convention::UNMANAGED {
            return fault("a method has the wrong kind of signature");
        }
        let generic_count = if flags & convention::GENERIC != 0 { self.blob.small()? } else { 0 };
        let count = self.blob.small()?;
        Ok(MethodSig {
            has_this: flags & (convention::HASTHIS | convention::EXPLICITTHIS) == convention::HASTHIS,
            vararg: kind == convention::VARARG,
            generic_count,
            result: self.type_sig()?,
            parameters: self.types(count)?,
        })
    }

    pub fn type_sig(&mut self) -> Decoded<TypeSig> {
        self.depth = deeper(self.depth)?;
        let sig = match self.element_type()? {
            element::CLASS | element::VALUETYPE => self.named()?,
            element::GENERICINST => self.generic()?,
            element::VAR => TypeSig::TypeParam(self.blob.small()?),
            element::MVAR => TypeSig::MethodParam(self.blob.small()?),
            element::SZARRAY => TypeSig::Vector(self.type_sig()?.into()),
            element::ARRAY => TypeSig::Array(self.type_sig()?.into(), self.rank()?),
            element::BYREF => TypeSig::ByRef(self.type_sig()?.into()),
            element::PTR => TypeSig::Pointer(self.type_sig()?.into()),
            element::FNPTR => TypeSig::FunctionPointer(self.method()?.into()),
            code => TypeSig::Primitive(primitive(code)?),
        };
        self.depth -= 1;
        Ok(sig)
    }

    fn expect(&mut self, kind: u8) -> Decoded<()> {
        if self.blob.eat(kind) { Ok(()) } else { fault("a signature is of the wrong kind") }
    }

    /// The next type's code, after the marks that a module does not keep.
    fn element_type(&mut self) -> Decoded<u8> {
        loop {
            match self.blob.u8()? {
                element::CMOD_OPT | element::CMOD_REQD => _ = self.blob.unsigned()?,
                element::PINNED | element::SENTINEL => {}
                code => return Ok(code),
            }
        }
    }

    /// As on CoreCLR, a `TypeSpec` is refused here, so none can contain itself.
    fn type_token(&mut self) -> Decoded<Token> {
        let coded = self.blob.unsigned()?;
        match (coded & 3, coded >> 2) {
            (0, row @ ..=Token::RID_MASK) => Ok(Token::new(TableId::TypeDef, row)),
            (1, row @ ..=Token::RID_MASK) => Ok(Token::new(TableId::TypeRef, row)),
            _ => fault("a signature holds something else where a type's name belongs"),
        }
    }

    fn named(&mut self) -> Decoded<TypeSig> {
        self.assembly.type_sig(self.type_token()?)
    }

    fn generic(&mut self) -> Decoded<TypeSig> {
        let _class_or_valuetype = self.blob.u8()?;
        match self.named()? {
            TypeSig::Named(definition) => {
                Ok(TypeSig::Generic(Arc::new(GenericSig { definition, arguments: self.counted_types()? })))
            }
            other => fault(format!("`{other}` is given type arguments")),
        }
    }

    fn rank(&mut self) -> Decoded<u8> {
        let rank = self.blob.unsigned()?;
        for _list in ["sizes", "lower bounds"] {
            for _ in 0..self.blob.unsigned()? {
                self.blob.unsigned()?;
            }
        }
        if (1..=MAX_ARRAY_RANK.into()).contains(&rank) {
            Ok(rank as u8)
        } else {
            fault(format!("an array has {rank} dimensions"))
        }
    }

    fn counted_types(&mut self) -> Decoded<Vec<TypeSig>> {
        let count = self.blob.small()?;
        self.types(count)
    }

    fn types(&mut self, count: u16) -> Decoded<Vec<TypeSig>> {
        (0..count).map(|_| self.type_sig()).collect()
    }
}

fn primitive(code: u8) -> Decoded<Primitive> {
    Ok(match code {
        element::VOID => Primitive::Void,
        element::BOOLEAN => Primitive::Bool,
        element::CHAR => Primitive::Char,
        element::I1 => Primitive::I8,
        element::U1 => Primitive::U8,
        element::I2 => Primitive::I16,
        element::U2 => Primitive::U16,
        element::I4 => Primitive::I32,
        element::U4 => Primitive::U32,
        element::I8 => Primitive::I64,
        element::U8 => Primitive::U64,
        element::I => Primitive::NativeInt,
        element::U => Primitive::NativeUInt,
        element::R4 => Primitive::F32,
        element::R8 => Primitive::F64,
        element::STRING => Primitive::String,
        element::OBJECT => Primitive::Object,
        element::TYPEDBYREF => Primitive::TypedRef,
        _ => return fault(format!("a signature holds the unknown type code {code:#04x}")),
    })
}
