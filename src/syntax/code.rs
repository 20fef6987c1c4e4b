//! Collects the body of the method being read.

use super::places::{Place, PlaceId, Places};
use super::text::Text;
use super::token::OpcodeId;
use super::variables::Variables;
use crate::diagnostic::{Position, Result, Span};
use crate::module::{Body, Instruction, Name, Operand};

pub struct Code<'s> {
    text: Text<'s>,
    pub variables: Variables<'s>,
    pub places: Places,
    instructions: Vec<Instruction>,
    lines: Vec<(u32, Position)>,
}

impl<'s> Code<'s> {
    pub fn new(text: Text<'s>, parameter_names: &[Name], has_this: bool) -> Self {
        let variables = Variables::new(text, parameter_names, has_this);
        Self { text, variables, places: Places::default(), instructions: Vec::new(), lines: Vec::new() }
    }

    /// The index of the next instruction.
    fn here(&self) -> u32 {
        self.instructions.len() as u32
    }

    pub fn push(&mut self, (opcode, operand): (OpcodeId, Operand), span: Span) {
        self.instructions.push(Instruction { opcode: opcode.get(), operand, span });
    }

    pub fn label(&mut self, name: Span) {
        self.places.labels.push((name, self.here()));
    }

    /// The target of the jump being read, given in bytes from its end.
    pub fn distance(&mut self, bytes: Span) -> PlaceId {
        self.places.add(Place::Distance(bytes, self.here() + 1))
    }

    pub fn open_scope(&mut self) -> PlaceId {
        self.variables.open_block();
        self.places.add(Place::Instruction(self.here()))
    }

    pub fn close_scope(&mut self) -> PlaceId {
        self.variables.close_block();
        self.places.add(Place::Instruction(self.here()))
    }

    pub fn line(&mut self, position: Position) {
        self.lines.push((self.here(), position));
    }

    pub fn finish(self) -> Result<Body> {
        let Self { text, variables, places, mut instructions, lines } = self;
        let handlers = places.resolve(text, &mut instructions)?;
        instructions.shrink_to_fit();
        Ok(Body { locals: variables.into_locals()?, instructions, handlers, lines })
    }
}
