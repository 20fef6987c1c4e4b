//! Writes method bodies that no file holds: accessors, and what a runtime supplies.

use std::ops::Range;
use std::sync::Arc;

use super::*;

pub struct BodyWriter {
    pub body: Body,
    /// Where errors and traces place every instruction.
    span: Span,
}

/// A branch that is waiting for its target.
#[must_use]
pub struct Forward(usize);

impl BodyWriter {
    pub fn new(span: Span) -> Self {
        Self { body: Body::default(), span }
    }

    pub fn here(&self) -> u32 {
        self.body.instructions.len() as u32
    }

    pub fn with(&mut self, name: &str, operand: Operand) -> &mut Self {
        let opcode = Opcode::from_name(name).expect("written bodies use real opcodes");
        self.body.instructions.push(Instruction { opcode, operand, span: self.span });
        self
    }

    pub fn op(&mut self, name: &str) -> &mut Self {
        self.with(name, Opcode::from_name(name).map_or(Operand::None, Opcode::implied_operand))
    }

    pub fn variable(&mut self, name: &str, index: u16) -> &mut Self {
        self.with(name, Operand::Variable(index))
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        self.with("ldstr", Operand::String(Arc::new(text.encode_utf16().collect())))
    }

    pub fn call(&mut self, opcode: &str, owner: TypeSig, name: &str, sig: MethodSig) -> &mut Self {
        self.with(opcode, Operand::Method(Arc::new(MethodRef { owner, name: name.into(), sig, arguments: Vec::new() })))
    }

    /// Calls a static method of the core library.
    pub fn call_library(&mut self, owner: &str, name: &str, parameters: &[TypeSig], result: TypeSig) -> &mut Self {
        self.call("call", TypeSig::library(owner), name, MethodSig::new(false, parameters, result))
    }

    pub fn local(&mut self, sig: TypeSig) -> u16 {
        self.body.locals.push(Local { name: None, sig });
        (self.body.locals.len() - 1) as u16
    }

    pub fn branch(&mut self, name: &str) -> Forward {
        self.with(name, Operand::None);
        Forward(self.body.instructions.len() - 1)
    }

    pub fn land(&mut self, branch: Forward) -> &mut Self {
        self.body.instructions[branch.0].operand = Operand::Target(self.here());
        self
    }

    /// Writes a `finally` for `protected` that leaves the monitor of the object in a local.
    pub fn unlock_after(&mut self, protected: Range<u32>, lock: u16) {
        let start = self.here();
        self.variable("ldloc", lock).monitor("Exit").op("endfinally");
        self.body.handlers.push(Handler { protected, code: start..self.here(), kind: HandlerKind::Finally });
    }

    pub fn monitor(&mut self, method: &str) -> &mut Self {
        self.call_library("System.Threading.Monitor", method, &[TypeSig::Primitive(Primitive::Object)], TypeSig::VOID)
    }
}

impl TypeSig {
    pub fn library(name: &str) -> Self {
        Self::named(Arc::new(TypeName { assembly: Some("mscorlib".into()), name: name.into() }))
    }

    /// A type as its own code names it.
    pub fn own(name: &Name, generic_count: usize) -> Self {
        let definition = Arc::new(TypeName { assembly: None, name: name.clone() });
        match generic_count as u16 {
            0 => Self::named(definition),
            count => {
                Self::Generic(Arc::new(GenericSig { definition, arguments: (0..count).map(Self::TypeParam).collect() }))
            }
        }
    }
}

impl MethodSig {
    pub fn new(has_this: bool, parameters: &[TypeSig], result: TypeSig) -> Self {
        Self { has_this, vararg: false, generic_count: 0, result, parameters: parameters.to_vec() }
    }
}
