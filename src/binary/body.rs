//! A method's bytes to its [`Body`].

use std::sync::Arc;

use cildec::{ExceptionHandler, MethodBody, TableId, Token};

use super::Assembly;
use super::fault::{Decoded, fault};
use crate::diagnostic::Span;
use crate::module::{Body, Handler, HandlerKind, Instruction, Local, Opcode, Operand, Shape};

/// The byte offset of each instruction, and then of the end of the code.
pub struct Offsets(Vec<u32>);

impl Offsets {
    /// The first instruction at or after `offset`. F# writes source lines for offsets inside instructions.
    pub fn next_index(&self, offset: u32) -> u32 {
        self.0.partition_point(|&start| start < offset).min(self.0.len() - 1) as u32
    }

    fn index(&self, offset: u32) -> Decoded<u32> {
        let index = self.0.binary_search(&offset);
        index.map(|index| index as u32).or_else(|_| fault(format!("no instruction starts at IL_{offset:04x}")))
    }
}

impl Assembly {
    pub(super) fn body(&self, method: u32, rva: u32) -> Decoded<Body> {
        let bytes = self.image.pe().rva_rest(rva)?;
        let parsed = MethodBody::parse(bytes, rva);
        self.image.spend(parsed.as_ref().map_or(bytes.len(), |parsed| parsed.total_size))?;
        let parsed = parsed?;

        let raw = parsed.instructions().collect::<Result<Vec<_>, _>>()?;
        let offsets = Offsets(raw.iter().map(|raw| raw.offset).chain([parsed.code.len() as u32]).collect());
        let mut instructions = Vec::with_capacity(raw.len());
        for raw in &raw {
            instructions.push(self.instruction(raw, &parsed.code[raw.offset as usize..], &offsets)?);
        }
        let handlers = parsed.exception_handlers.iter().map(|clause| self.handler(clause, &offsets));
        let mut body = Body {
            locals: parsed.local_var_sig.map_or(Ok(Vec::new()), |token| self.locals(token))?,
            instructions,
            handlers: handlers.collect::<Decoded<_>>()?,
            lines: Vec::new(),
        };
        if let Some(pdb) = &self.pdb {
            let annotated = pdb.annotate(&self.image, method, &offsets, &mut body);
            annotated.or_else(|cause| fault(format!("its PDB is corrupt (rebuild or delete it): {cause}")))?;
        }
        Ok(body)
    }

    fn locals(&self, token: Token) -> Decoded<Vec<Local>> {
        if token.table() != Some(TableId::StandAloneSig) {
            return fault(format!("token {token} is not a list of locals"));
        }
        let sigs = self.signature(self.image.tables().stand_alone_sig(token.rid())?.signature)?.locals()?;
        Ok(sigs.into_iter().map(|sig| Local { name: None, sig }).collect())
    }

    fn instruction(&self, raw: &cildec::Instruction, bytes: &[u8], offsets: &Offsets) -> Decoded<Instruction> {
        use cildec::Operand as Raw;
        let code = bytes[..raw.info().size.into()].iter().fold(0, |code, &byte| code << 8 | u16::from(byte));
        let Some(opcode) = Opcode::from_code(code) else { return fault(format!("opcode {code:#04x} is unknown")) };
        let operand = match raw.operand {
            Raw::I8(value) => Operand::Int(value.into()),
            Raw::I32(value) => Operand::Int(value.into()),
            Raw::I64(value) => Operand::Int(value),
            Raw::R32(value) => Operand::Float(value.to_bits().into()),
            Raw::R64(value) => Operand::Float(value.to_bits()),
            Raw::Var(index) => Operand::Variable(index),
            Raw::BranchTarget(target) => Operand::Target(offsets.index(target)?),
            Raw::Switch(ref targets) => {
                Operand::Targets(Arc::new(targets.iter().map(|&target| offsets.index(target)).collect::<Decoded<_>>()?))
            }
            Raw::String(literal) => self.token_operand(opcode, Token(literal.0))?,
            Raw::Type(token) | Raw::Field(token) | Raw::Method(token) | Raw::Sig(token) | Raw::Tok(token) => {
                self.token_operand(opcode, token)?
            }
            _ => opcode.implied_operand(),
        };
        Ok(Instruction { opcode, operand, span: Span::NONE })
    }

    fn token_operand(&self, opcode: &Opcode, token: Token) -> Decoded<Operand> {
        match (opcode.shape, self.operand(token)?) {
            (Shape::Type | Shape::Token, operand @ Operand::Type(_))
            | (Shape::Field | Shape::Token, operand @ Operand::Field(_))
            | (Shape::Method | Shape::Token, operand @ Operand::Method(_))
            | (Shape::Signature, operand @ Operand::Signature(_))
            | (Shape::String, operand @ Operand::String(_)) => Ok(operand),
            _ => fault(format!("`{}` cannot take token {token}", opcode.name())),
        }
    }

    fn handler(&self, clause: &ExceptionHandler, offsets: &Offsets) -> Decoded<Handler> {
        Ok(Handler {
            protected: offsets.index(clause.try_offset)?..offsets.index(clause.try_end())?,
            code: offsets.index(clause.handler_offset)?..offsets.index(clause.handler_end())?,
            kind: match clause.kind {
                cildec::HandlerKind::Catch(token) => HandlerKind::Catch(self.type_sig(token)?),
                cildec::HandlerKind::Filter { filter_offset } => HandlerKind::Filter(offsets.index(filter_offset)?),
                cildec::HandlerKind::Finally => HandlerKind::Finally,
                cildec::HandlerKind::Fault => HandlerKind::Fault,
            },
        })
    }
}

#[test]
fn source_line_inside_an_instruction_starts_at_the_next() {
    let offsets = Offsets(vec![0, 5, 6]);
    assert_eq!([0, 3, 5, 6, 99].map(|offset| offsets.next_index(offset)), [0, 1, 1, 2, 2]);
}
