//! The file's `.data`: one run of bytes, with labels at which static fields start.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::literal::{Constant, Number, byte_width};
use super::text::Text;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::module::Primitive;

/// How many bytes a file may declare, and how many its fields may start with in all.
const MAX_DATA_BYTES: usize = 256 << 20;

/// How far past its label's own items, or its type's `.size`, a field is given bytes. The size of a
/// struct is not known here, and giving every field all that follows would take quadratic memory.
const OVERRUN_BYTES: usize = 1024;

pub enum DataItem {
    Bytes(Vec<u8>),
    /// `int32(5) [count]`. The value defaults to zero and the count to one.
    Numbers {
        kind: Primitive,
        value: Option<Number>,
        count: Option<Span>,
    },
    /// `&(label)`.
    Address,
}

pub struct Data<'s> {
    text: Text<'s>,
    bytes: Vec<u8>,
    /// In order, each with its offset.
    labels: IndexMap<Cow<'s, str>, (usize, Span), FxBuildHasher>,
    copies: FxHashMap<(usize, usize), Arc<[u8]>>,
    copied: usize,
}

impl<'s> Data<'s> {
    pub fn new(text: Text<'s>) -> Self {
        Self { text, bytes: Vec::new(), labels: IndexMap::default(), copies: FxHashMap::default(), copied: 0 }
    }

    pub fn label(&mut self, span: Span) -> Result<()> {
        let name = self.text.name(span);
        match self.labels.insert(name.clone(), (self.bytes.len(), span)) {
            Some((_, first)) => Err(self.text.declared_twice(format_args!("the data label `{name}`"), first, span)),
            None => Ok(()),
        }
    }

    pub fn append(&mut self, item: DataItem, span: Span) -> Result<()> {
        let (unit, count) = match item {
            DataItem::Bytes(bytes) => (bytes, 1),
            DataItem::Numbers { kind, value, count } => {
                (self.encode(kind, value, span)?, count.map_or(Ok(1), |count| self.text.unsigned::<u32>(count))?)
            }
            DataItem::Address => {
                let error = Diagnostic::unsupported("addresses in `.data` are not supported");
                return Err(error.label(self.text.0, span, "this would be a raw pointer"));
            }
        };
        within_limit(self.text, unit.len().saturating_mul(count as usize).saturating_add(self.bytes.len()), span)?;
        self.bytes.extend(unit.repeat(count as usize));
        Ok(())
    }

    fn encode(&self, kind: Primitive, value: Option<Number>, span: Span) -> Result<Vec<u8>> {
        let Some(width) = byte_width(kind) else {
            return Err(self.text.error(
                span,
                format!("`.data` cannot hold `{}`", kind.keyword()),
                "not a number type",
            ));
        };
        let bits = match value.map(|number| self.text.constant(kind, number)).transpose()? {
            Some(Constant::Integer(value)) => value as u64,
            Some(Constant::F32(bits)) => bits.into(),
            Some(Constant::F64(bits)) => bits,
            Some(Constant::Other) | None => 0,
        };
        Ok(bits.to_le_bytes()[..width as usize].to_vec())
    }

    /// What a field declared `at label` starts with. `declared_size` is its type's `.size`, or 0.
    pub fn at(&mut self, label: Span, declared_size: u32) -> Result<Arc<[u8]>> {
        let name = self.text.name(label);
        let Some((index, _, &(start, _))) = self.labels.get_full(&name) else {
            let error = self.text.error(label, format!("no `.data` has the label `{name}`"), "not declared");
            return Err(error.suggest(&name, self.labels.keys()));
        };
        let next_label = self.labels.get_index(index + 1).map_or(self.bytes.len(), |(_, &(offset, _))| offset);
        let end = (next_label.max(start + declared_size as usize) + OVERRUN_BYTES).min(self.bytes.len());
        if !self.copies.contains_key(&(start, end)) {
            self.copied += end - start;
            within_limit(self.text, self.copied, label)?;
        }
        Ok(self.copies.entry((start, end)).or_insert_with(|| self.bytes[start..end].into()).clone())
    }
}

fn within_limit(text: Text, bytes: usize, span: Span) -> Result<()> {
    if bytes > MAX_DATA_BYTES {
        let message = format!("the file's `.data` is larger than the limit of {} MiB", MAX_DATA_BYTES >> 20);
        return Err(text.error(span, message, "this passes the limit"));
    }
    Ok(())
}
