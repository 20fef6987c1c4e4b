//! A method's arguments and locals, and the names they go by.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::text::Text;
use crate::diagnostic::{Result, Span};
use crate::module::{Local, Name, Opcode, Primitive, Shape, TypeSig};

/// How many slots `.locals ([n] ...)` may leave undeclared. They become `int32`s, as in ilasm.
const MAX_SKIPPED_SLOTS: usize = 256;

type Names<T> = IndexMap<Name, T, FxBuildHasher>;

pub struct Variables<'s> {
    text: Text<'s>,
    arguments: Names<u16>,
    /// For each name, the slots that it has meant, innermost last, each with the depth of its block.
    local_names: Names<Vec<(u16, usize)>>,
    /// For each open block, the places in `local_names` of the names that it declared.
    blocks: Vec<Vec<usize>>,
    declared: Vec<(u16, Local, Span)>,
    slot_count: usize,
}

impl<'s> Variables<'s> {
    pub fn new(text: Text<'s>, parameter_names: &[Name], has_this: bool) -> Self {
        let mut arguments = Names::default();
        for (name, index) in parameter_names.iter().zip(u16::from(has_this)..=u16::MAX) {
            arguments.entry(name.clone()).or_insert(index);
        }
        Self { text, arguments, local_names: Names::default(), blocks: Vec::new(), declared: Vec::new(), slot_count: 0 }
    }

    pub fn open_block(&mut self) {
        self.blocks.push(Vec::new());
    }

    pub fn close_block(&mut self) {
        for name in self.blocks.pop().unwrap_or_default() {
            self.local_names[name].pop();
        }
    }

    pub fn declare(&mut self, slot: Option<Span>, local: Local, span: Span) -> Result<()> {
        let slot = match slot {
            Some(slot) => self.text.unsigned(slot)?,
            None => u16::try_from(self.slot_count)
                .map_err(|_| self.text.error(span, "a method has at most 65536 locals", "one too many"))?,
        };
        self.slot_count = self.slot_count.max(usize::from(slot) + 1);
        if let Some(name) = &local.name {
            let entry = self.local_names.entry(name.clone());
            let (index, meanings) = (entry.index(), entry.or_default());
            // Within one block the first of two equal names wins, as in ilasm.
            if meanings.last().is_none_or(|&(_, depth)| depth < self.blocks.len()) {
                meanings.push((slot, self.blocks.len()));
                self.blocks.last_mut().into_iter().for_each(|block| block.push(index));
            }
        }
        self.declared.push((slot, local, span));
        Ok(())
    }

    /// The argument or local, whichever `opcode` takes, that is named at `span`.
    pub fn find(&self, opcode: &Opcode, span: Span) -> Result<u16> {
        let name = self.text.name(span);
        let argument = || self.arguments.get(&*name).copied();
        let local = || self.local_names.get(&*name)?.last().map(|&(slot, _)| slot);
        let unknown = |kind| self.text.error(span, format!("this method has no {kind} `{name}`"), "not declared");
        let misuse = |kind, from, to| format!("`{name}` is {kind}: use `{}`", opcode.name().replace(from, to));
        if matches!(opcode.shape, Shape::Argument | Shape::ShortArgument) {
            argument().ok_or_else(|| match local() {
                Some(_) => unknown("argument").help(misuse("a local", "arg", "loc")),
                None => unknown("argument").suggest(&name, self.arguments.keys()),
            })
        } else {
            let in_scope = self.local_names.iter().filter(|(_, meanings)| !meanings.is_empty());
            local().ok_or_else(|| match argument() {
                Some(_) => unknown("local").help(misuse("an argument", "loc", "arg")),
                None => unknown("local").suggest(&name, in_scope.map(|(name, _)| name)),
            })
        }
    }

    /// The locals by slot. Blocks may share a slot, if they give it one type.
    pub fn into_locals(mut self) -> Result<Vec<Local>> {
        self.declared.sort_by_key(|&(slot, ..)| slot);
        let mut locals: Vec<Local> = Vec::with_capacity(self.declared.len());
        let limit = self.declared.len() + MAX_SKIPPED_SLOTS;
        for (slot, local, span) in self.declared {
            let slot = usize::from(slot);
            match locals.get(slot) {
                Some(earlier) if earlier.sig == local.sig => {}
                Some(earlier) => {
                    let message = format!("local slot {slot} is declared with two types");
                    return Err(self.text.error(span, message, format!("it is already `{}`", earlier.sig)));
                }
                None if slot >= limit => {
                    let message = format!("more than {MAX_SKIPPED_SLOTS} local slots are left undeclared");
                    return Err(self.text.error(span, message, format!("this is slot {slot}")));
                }
                None => {
                    locals.resize_with(slot, || Local { name: None, sig: TypeSig::Primitive(Primitive::I32) });
                    locals.push(local);
                }
            }
        }
        Ok(locals)
    }
}
