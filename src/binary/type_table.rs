//! The types that an assembly defines: their full names, and which fields and methods are whose.
//! Types and members go by their row numbers, which start at 1.

use std::ops::Range;

use cildec::tables::{NestedClassRow, TypeDefRow};
use cildec::{TableId, Token};

use super::fault::{Decoded, fault};
use super::image::Image;
use crate::module::{MAX_TYPE_DEPTH, MODULE_TYPE, Name};

pub struct TypeTable {
    names: Vec<Name>,
    order: Vec<u32>,
    /// Where each type's members start, and then where the last one's end. Both ascend.
    fields: Vec<u32>,
    methods: Vec<u32>,
}

impl TypeTable {
    pub fn read(image: &Image) -> Decoded<Self> {
        let tables = image.tables();
        let count = tables.row_count(TableId::TypeDef) as usize;
        let mut enclosing = vec![0; count + 1];
        for (_, row) in tables.iter::<NestedClassRow>() {
            let NestedClassRow { nested_class, enclosing_class } = row?;
            let Some(slot) = enclosing.get_mut(nested_class.get() as usize).filter(|_| nested_class.get() > 1) else {
                return fault("a nested type is missing");
            };
            *slot = enclosing_class.get();
        }

        let mut names = Vec::with_capacity(count);
        let (mut fields, mut methods) = (Vec::with_capacity(count + 1), Vec::with_capacity(count + 1));
        let mut name = String::new();
        for (number, row) in tables.iter::<TypeDefRow>() {
            let row = row?;
            name.clear();
            push_enclosing_names(image, &enclosing, &mut name, number, 0)?;
            image.push_type_name(&mut name, row.type_namespace, row.type_name)?;
            names.push(Name::from(if number == 1 { MODULE_TYPE } else { &name }));
            fields.push(row.field_list.get().max(1));
            methods.push(row.method_list.get().max(1));
        }
        fields.push(tables.row_count(TableId::Field) + 1);
        methods.push(tables.row_count(TableId::MethodDef) + 1);
        if names.is_empty() {
            return fault(format!("it lacks the `{MODULE_TYPE}` type"));
        }
        if !fields.is_sorted() || !methods.is_sorted() {
            return fault("the members of its types overlap");
        }
        Ok(Self { names, order: declaration_order(&enclosing), fields, methods })
    }

    /// Every row, in the order of [`Module::types`](crate::module::Module::types).
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    pub fn name(&self, row: u32) -> &Name {
        &self.names[row as usize - 1]
    }

    pub fn fields(&self, row: u32) -> Range<u32> {
        self.fields[row as usize - 1]..self.fields[row as usize]
    }

    pub fn methods(&self, row: u32) -> Range<u32> {
        self.methods[row as usize - 1]..self.methods[row as usize]
    }

    /// The type that declares a `Field` or a `MethodDef`.
    pub fn owner(&self, member: Token) -> Decoded<u32> {
        let starts = if member.table() == Some(TableId::Field) { &self.fields } else { &self.methods };
        match starts.partition_point(|&start| start <= member.rid()) {
            row if (1..starts.len()).contains(&row) => Ok(row as u32),
            _ => fault(format!("no type declares member {member}")),
        }
    }
}

/// Each type and then those nested in it, as source text has them. Compilers put nested types last.
fn declaration_order(enclosing: &[u32]) -> Vec<u32> {
    let (mut first_child, mut next_sibling) = (vec![0; enclosing.len()], vec![0; enclosing.len()]);
    for row in (1..enclosing.len()).rev() {
        next_sibling[row] = std::mem::replace(&mut first_child[enclosing[row] as usize], row);
    }
    let (mut order, mut pending) = (Vec::with_capacity(enclosing.len()), vec![first_child[0]]);
    while let Some(row) = pending.pop() {
        if row != 0 {
            order.push(row as u32);
            pending.extend([next_sibling[row], first_child[row]]);
        }
    }
    order
}

/// Appends `Outer/Middle/` for the type in `row`.
fn push_enclosing_names(image: &Image, enclosing: &[u32], text: &mut String, row: u32, depth: usize) -> Decoded<()> {
    let outer = enclosing[row as usize];
    if outer != 0 {
        let TypeDefRow { type_namespace, type_name, .. } = image.tables().type_def(outer)?;
        push_enclosing_names(image, enclosing, text, outer, deeper(depth)?)?;
        image.push_type_name(text, type_namespace, type_name)?;
        text.push('/');
    }
    Ok(())
}

/// One level further into nested types or a signature. The limit also ends cycles.
pub fn deeper(depth: usize) -> Decoded<usize> {
    if depth >= MAX_TYPE_DEPTH {
        return fault(format!("a type nests in itself, or more than {MAX_TYPE_DEPTH} deep"));
    }
    Ok(depth + 1)
}
