//! How values are represented, and where fields lie.
//!
//! One algorithm, CoreCLR's, serves both the machine's own memory and the sizes that traces report.

use std::rc::Rc;

use super::{ClassId, Field, Form, Types};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Primitive, Storage, TypeDeclaration};

/// Where an object's fields start in the machine's heap, after its class and its identity.
pub const OBJECT_DATA: u32 = 8;
/// Where the elements of an array or string start, after its length and the place of its bounds.
pub const ARRAY_DATA: u32 = 16;
/// The largest struct or object, in bytes.
const MAX_SIZE: u64 = 64 << 20;

/// How a value of some type is stored. An enum is stored as its underlying type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repr {
    Void,
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    Native,
    F32,
    F64,
    Reference,
    /// A managed pointer: a byte offset in the low half, and an object in the high half.
    Pointer,
    Struct(ClassId),
    /// A value of a type parameter that has no argument.
    Unknown,
}

/// Whose memory a layout describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Machine,
    Real32,
    Real64,
}

#[derive(Default)]
pub struct Layout {
    /// The bytes of all fields, inherited ones included. A struct's are padded to its alignment.
    pub size: u32,
    pub alignment: u32,
    /// By the index of each field that the class itself declares.
    pub offsets: Vec<u32>,
    /// The offsets of all references, those inside managed pointers and nested structs included.
    pub references: Vec<u32>,
}

/// A field waiting for its place.
struct Piece {
    index: usize,
    repr: Repr,
    size: u32,
    alignment: u32,
}

impl Repr {
    /// What it becomes on the evaluation stack.
    pub fn widened(self) -> Self {
        match self {
            Self::I8 | Self::U8 | Self::I16 | Self::U16 => Self::I32,
            other => other,
        }
    }

    pub fn of(primitive: Primitive) -> Self {
        match primitive {
            Primitive::Void => Self::Void,
            Primitive::I8 => Self::I8,
            Primitive::Bool | Primitive::U8 => Self::U8,
            Primitive::I16 => Self::I16,
            Primitive::Char | Primitive::U16 => Self::U16,
            Primitive::I32 | Primitive::U32 => Self::I32,
            Primitive::I64 | Primitive::U64 => Self::I64,
            Primitive::NativeInt | Primitive::NativeUInt => Self::Native,
            Primitive::F32 => Self::F32,
            Primitive::F64 => Self::F64,
            Primitive::String | Primitive::Object => Self::Reference,
            Primitive::TypedRef => Self::Struct(ClassId::of(primitive)),
        }
    }
}

impl Model {
    pub fn pointer_size(self) -> u32 {
        if self == Self::Real32 { 4 } else { 8 }
    }
}

impl Types {
    pub fn repr(&mut self, class: ClassId) -> Result<Repr> {
        self.remembered(class, |it| &mut it.repr, |types| types.choose_repr(class))
    }

    fn choose_repr(&mut self, class: ClassId) -> Result<Repr> {
        if let Some(primitive) = class.primitive() {
            return Ok(Repr::of(primitive));
        }
        let is_value_type = self.is_value_type(class)?;
        Ok(match self.form(class) {
            Form::ByRef(_) | Form::Pointer(_) => Repr::Pointer,
            Form::Parameter(_) => Repr::Unknown,
            // It may be an enum or a struct.
            Form::Missing(..) if self.catalog.is_for_reading() => Repr::Unknown,
            _ if is_value_type => match self.underlying(class)?.primitive() {
                Some(primitive) => Repr::of(primitive),
                None if self.catalog.is_for_reading() && self.mentions_missing(class) => Repr::Unknown,
                None => Repr::Struct(class),
            },
            _ => Repr::Reference,
        })
    }

    /// Each assembly that names a missing type means its own, so structs made of it would never match.
    fn mentions_missing(&self, class: ClassId) -> bool {
        let mut parts = self.arguments(class).iter().copied().chain(self.element(class));
        matches!(self.form(class), Form::Missing(..)) || parts.any(|part| self.mentions_missing(part))
    }

    /// Reads only the base's name, so that mentioning a class does not load all it inherits.
    fn is_value_type(&mut self, class: ClassId) -> Result<bool> {
        let base = self.declaration(class)?.and_then(|(declaration, _)| declaration.base.clone());
        let Some(crate::module::TypeSig::Named(base)) = base else { return Ok(false) };
        Ok(matches!(&*base.name, "System.ValueType" | "System.Enum") && self.hierarchy(class)?.is_value_type)
    }

    /// An enum's integer type, or any other class itself.
    pub fn underlying(&mut self, class: ClassId) -> Result<ClassId> {
        if class.primitive().is_some() {
            return Ok(class);
        }
        let find = |types: &mut Self| {
            let is_enum = types.is_value_type(class)? && types.hierarchy(class)?.is_enum;
            let Some((declaration, scope)) = types.declaration(class)?.filter(|_| is_enum) else { return Ok(class) };
            let value = declaration.fields.iter().find(|field| field.storage == Storage::Instance);
            value.map_or(Ok(class), |value| types.resolve(&value.sig, &scope))
        };
        self.remembered(class, |it| &mut it.underlying, find)
    }

    pub fn size_of(&mut self, repr: Repr, model: Model) -> Result<u32> {
        Ok(match repr {
            Repr::Void | Repr::I8 | Repr::U8 => 1,
            Repr::I16 | Repr::U16 => 2,
            Repr::I32 | Repr::F32 => 4,
            Repr::I64 | Repr::F64 => 8,
            Repr::Reference if model == Model::Machine => 4,
            Repr::Reference | Repr::Native | Repr::Pointer | Repr::Unknown => model.pointer_size(),
            Repr::Struct(class) => self.layout(class, model)?.size,
        })
    }

    pub fn alignment_of(&mut self, repr: Repr, model: Model) -> Result<u32> {
        match repr {
            Repr::Struct(class) => Ok(self.layout(class, model)?.alignment),
            _ => self.size_of(repr, model),
        }
    }

    /// Adds the offsets of the references in a value that lies at `offset`.
    pub fn add_references(&mut self, repr: Repr, offset: u32, model: Model, found: &mut Vec<u32>) -> Result<()> {
        match repr {
            Repr::Reference => found.push(offset),
            Repr::Pointer => found.push(offset + 4),
            Repr::Struct(class) => found.extend(self.layout(class, model)?.references.iter().map(|at| offset + at)),
            _ => {}
        }
        Ok(())
    }

    /// The class of the object that holds a class's static fields.
    pub fn statics_of(&mut self, class: ClassId) -> Result<ClassId> {
        self.remembered(class, |it| &mut it.statics, |types| types.intern(Form::Statics(class)))
    }

    /// The class of the object that holds a field, if it is a static's; otherwise its owner.
    pub fn holder(&mut self, field: &Field) -> Result<ClassId> {
        match field.definition().storage {
            Storage::Instance => Ok(field.owner),
            Storage::Static => self.statics_of(field.owner),
            Storage::ThreadStatic => self.intern(Form::ThreadStatics(field.owner)),
            Storage::Literal(_) => Err(Diagnostic::error(format!("`{}` is a literal", self.field_name(field)))
                .help("a literal has no storage: load its value with `ldc` or `ldstr`")),
        }
    }

    /// From the start of its holder's fields, in the machine's memory.
    pub fn offset_of(&mut self, field: &Field) -> Result<u32> {
        let holder = self.holder(field)?;
        Ok(self.layout(holder, Model::Machine)?.offsets.get(field.index as usize).copied().unwrap_or(0))
    }

    pub fn layout(&mut self, class: ClassId, model: Model) -> Result<Rc<Layout>> {
        let lay_out =
            |types: &mut Self| types.nested(class, "contains", |types| types.lay_out(class, model)).map(Rc::new);
        self.remembered(class, |it| &mut it.layouts[model as usize], lay_out)
    }

    /// Whether the bytes of one struct can stand for the other's, which is all that real runtimes ask.
    pub fn is_laid_out_alike(&mut self, a: ClassId, b: ClassId) -> Result<bool> {
        let (a, b) = (self.layout(a, Model::Machine)?, self.layout(b, Model::Machine)?);
        Ok((a.size, &a.references) == (b.size, &b.references))
    }

    fn lay_out(&mut self, class: ClassId, model: Model) -> Result<Layout> {
        let (owner, storage) = match *self.form(class) {
            Form::Statics(owner) => (owner, Storage::Static),
            Form::ThreadStatics(owner) => (owner, Storage::ThreadStatic),
            _ => (class, Storage::Instance),
        };
        let hierarchy = self.hierarchy(class)?;
        let mut layout = Layout { alignment: 1, ..Layout::default() };
        let Some((declaration, scope)) = self.declaration(owner)? else { return Ok(layout) };
        if let Some(base) = hierarchy.base {
            let base = self.layout(base, model)?;
            (layout.size, layout.references) = (base.size, base.references.clone());
        }
        let mut pieces = Vec::new();
        for (index, field) in declaration.fields.iter().enumerate().filter(|(_, field)| field.storage == storage) {
            let source = self.assembly(scope.assembly).module.source.clone();
            let in_field = |error: Diagnostic| error.label(&source, field.span, "in this field's type");
            let field_class = self.resolve(&field.sig, &scope).map_err(in_field)?;
            let repr = self.repr(field_class)?;
            pieces.push(Piece {
                index,
                repr,
                size: self.size_of(repr, model)?,
                alignment: self.alignment_of(repr, model)?,
            });
        }
        let too_large = |types: &Self| types.error_at(owner, format!("`{}` is larger than 64 MiB", types.name(owner)));
        let copies = declaration.layout.inline_array.filter(|_| storage == Storage::Instance).unwrap_or(1);
        let bytes =
            pieces.iter().map(|it| u64::from(it.size) + u64::from(declaration.fields[it.index].offset.unwrap_or(0)));
        if bytes.sum::<u64>() * u64::from(copies) + u64::from(layout.size) + u64::from(declaration.layout.size)
            > MAX_SIZE
        {
            return Err(too_large(self));
        }

        let mut references = Vec::new();
        for piece in &pieces {
            self.add_references(piece.repr, 0, model, &mut references)?;
        }
        layout.offsets = vec![0; declaration.fields.len()];
        if pieces.iter().any(|piece| declaration.fields[piece.index].offset.is_some()) && storage == Storage::Instance {
            if !place_explicitly(&declaration, &mut pieces, &mut layout) {
                let message = format!("`{}` has overlapping fields, which are out of scope", self.name(class));
                return Err(Diagnostic::unsupported(message));
            }
        } else if hierarchy.is_value_type && references.is_empty() {
            let packing = Some(declaration.layout.packing).filter(|&packing| packing > 0).unwrap_or(8);
            pieces.iter().for_each(|piece| layout.append(piece, piece.alignment.min(packing)));
        } else {
            place_largest_first(&mut pieces, &mut layout);
        }

        if hierarchy.is_value_type {
            layout.size = layout.size.max(1).next_multiple_of(layout.alignment);
        }
        for copy in 0..copies {
            for piece in &pieces {
                let offset = copy * layout.size + layout.offsets[piece.index];
                self.add_references(piece.repr, offset, model, &mut layout.references)?;
            }
        }
        if storage == Storage::Instance {
            layout.size = (layout.size * copies).max(declaration.layout.size);
        }
        Ok(layout)
    }
}

impl Layout {
    fn append(&mut self, piece: &Piece, alignment: u32) {
        self.offsets[piece.index] = self.size.next_multiple_of(alignment);
        self.size = self.offsets[piece.index] + piece.size;
        self.alignment = self.alignment.max(alignment);
    }
}

/// Returns false if two fields overlap.
fn place_explicitly(declaration: &TypeDeclaration, pieces: &mut [Piece], layout: &mut Layout) -> bool {
    let inherited = layout.size;
    let offset = |piece: &Piece| inherited + declaration.fields[piece.index].offset.unwrap_or(0);
    pieces.sort_by_key(offset);
    pieces.iter().all(|piece| {
        let is_free = offset(piece) >= layout.size;
        layout.size = offset(piece);
        layout.append(piece, 1);
        layout.alignment = layout.alignment.max(piece.alignment);
        is_free
    })
}

/// Scalars by size and then structs, except that small scalars first fill the gap after an unaligned base.
fn place_largest_first(pieces: &mut [Piece], layout: &mut Layout) {
    let is_struct = |piece: &Piece| matches!(piece.repr, Repr::Struct(_));
    pieces.sort_by_key(|piece| if is_struct(piece) { u32::MAX } else { 8 - piece.size });
    for next in 0..pieces.len() {
        if !layout.size.is_multiple_of(pieces[next].alignment) && !is_struct(&pieces[next]) {
            let fits = |it: &Piece| !is_struct(it) && it.repr != Repr::Reference && layout.size.is_multiple_of(it.size);
            if let Some(filler) = pieces[next..].iter().position(fits) {
                pieces[next..=next + filler].rotate_right(1);
            }
        }
        layout.append(&pieces[next], pieces[next].alignment);
    }
}
