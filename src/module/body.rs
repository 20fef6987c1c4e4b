//! A method's code. Labels and byte offsets have become indices into [`Body::instructions`].

use std::ops::Range;
use std::sync::Arc;

use super::{Action, FieldRef, MethodRef, MethodSig, Name, Opcode, Shape, TypeSig};
use crate::diagnostic::{Position, Span};

#[derive(Default)]
pub struct Body {
    pub locals: Vec<Local>,
    pub instructions: Vec<Instruction>,
    /// Innermost first, as ECMA-335 II.19 orders them.
    pub handlers: Vec<Handler>,
    /// From a PDB or `.line`, in order: each position holds from its instruction until the next one's.
    pub lines: Vec<(u32, Position)>,
}

pub struct Local {
    pub name: Option<Name>,
    pub sig: TypeSig,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub opcode: &'static Opcode,
    /// Filled in for opcodes that imply theirs too: `ldarg.1` has `Variable(1)`.
    pub operand: Operand,
    /// From the opcode to the end of its operand.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Operand {
    None,
    /// Sign-extended from the width that the opcode encodes.
    Int(i64),
    /// The bits of a `float32` for `ldc.r4`, or of a `float64` for `ldc.r8`.
    Float(u64),
    /// UTF-16, since a literal may hold a lone surrogate.
    String(Arc<Vec<u16>>),
    /// An argument (0 is `this`, if there is one) or a local.
    Variable(u16),
    /// May equal the number of instructions: a label can follow the last one.
    Target(u32),
    Targets(Arc<Vec<u32>>),
    Type(Arc<TypeSig>),
    Field(Arc<FieldRef>),
    Method(Arc<MethodRef>),
    Signature(Arc<MethodSig>),
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub protected: Range<u32>,
    pub code: Range<u32>,
    pub kind: HandlerKind,
}

#[derive(Clone, Debug)]
pub enum HandlerKind {
    Catch(TypeSig),
    /// The filter's first instruction.
    Filter(u32),
    Finally,
    Fault,
}

impl Instruction {
    pub fn action(&self) -> Action {
        self.opcode.action
    }

    /// Its size in bytes as written, without shortening.
    pub fn encoded_size(&self) -> u32 {
        let operand = match self.opcode.shape {
            Shape::None | Shape::ImpliedInt(_) | Shape::ImpliedVariable(_) | Shape::ImpliedType(_) => 0,
            Shape::Int8 | Shape::ShortArgument | Shape::ShortLocal | Shape::ShortTarget => 1,
            Shape::Argument | Shape::Local => 2,
            Shape::Int64 | Shape::Float64 => 8,
            Shape::Targets => 4 + 4 * self.targets().len() as u32,
            _ => 4,
        };
        operand + if self.opcode.code > 0xFF { 2 } else { 1 }
    }

    /// Where it may jump.
    pub fn targets(&self) -> &[u32] {
        match &self.operand {
            Operand::Target(target) => std::slice::from_ref(target),
            Operand::Targets(targets) => targets,
            _ => &[],
        }
    }
}

impl Handler {
    /// The instructions of its filter, which are none unless it has one.
    pub fn filter(&self) -> Range<u32> {
        if let HandlerKind::Filter(start) = self.kind { start..self.code.start } else { 0..0 }
    }
}

impl Body {
    /// The line of the original source that produced an instruction, if the body says.
    pub fn line_of(&self, index: u32) -> Option<&Position> {
        let after = self.lines.partition_point(|(start, _)| *start <= index);
        self.lines.get(after.saturating_sub(1)).map(|(_, position)| position)
    }
}
