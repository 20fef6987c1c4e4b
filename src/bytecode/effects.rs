//! What each instruction demands of its operands, and what it pushes.

use super::check::{common, describe};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Action, Arithmetic, Delayed, HandlerKind, Operand, Primitive};
use crate::types::{Bound, ClassId, Code, Dispatch, Field, Repr, Signature, Types};

pub(super) struct Effects<'a> {
    pub types: &'a mut Types,
    pub code: &'a Code,
    pub at: u32,
    /// What the instruction takes from the stack, the top last.
    pub inputs: &'a [Repr],
}

const INTEGERS: &[Repr] = &[Repr::I32, Repr::I64, Repr::Native];
const NUMBERS: &[Repr] = &[Repr::I32, Repr::I64, Repr::Native, Repr::F32, Repr::F64];
const ADDRESSES: &[Repr] = &[Repr::Pointer, Repr::Native, Repr::I64];

impl Effects<'_> {
    pub fn result(&mut self) -> Result<Repr> {
        use Action::*;
        let (instruction, inputs) = (&self.code.body.instructions[self.at as usize], self.inputs);
        let bound = &self.code.operands[self.at as usize];
        let class = if let Bound::Class(class) = bound { *class } else { ClassId::VOID };
        let action = instruction.action();
        match action {
            LoadIndirect | StoreIndirect | CopyIndirect | Initialize | MakeTypedRef => {
                self.among(0, ADDRESSES, "a pointer")?
            }
            Throw | Length | Unbox | UnboxAny | Cast | IsInstance | LoadVirtualFunction => self.reference(0)?,
            LoadElement | StoreElement | ElementAddress => {
                self.reference(0).and(self.among(1, INTEGERS, "an index"))?
            }
            Switch | EndFilter | Not | NewArray => self.among(0, INTEGERS, "an integer")?,
            Negate | UnsignedToFloat | CheckFinite => self.among(0, NUMBERS, "a number")?,
            TypedRefValue | TypedRefType => self.assignable(0, ClassId::of(Primitive::TypedRef))?,
            _ => {}
        }
        match (action, bound) {
            (Constant(primitive), _) => Ok(Repr::of(primitive)),
            (LoadToken, Bound::Field(_)) => self.library_struct("System.RuntimeFieldHandle"),
            (LoadToken, Bound::Call(_)) => self.library_struct("System.RuntimeMethodHandle"),
            (LoadToken | TypedRefType, _) => self.library_struct("System.RuntimeTypeHandle"),
            (LoadFunction | LoadVirtualFunction, Bound::Array(..)) => {
                Err(Diagnostic::unsupported("pointers to an array's own methods are out of scope"))
            }
            (LoadFunction | LoadVirtualFunction | Length, _) => Ok(Repr::Native),
            (_, Bound::Field(field)) => self.field(action, field),
            (_, Bound::Call(call)) => self.call(&call.signature, self.types.method(call.method).owner, call.dispatch),
            (_, Bound::Array(class, _, signature)) => self.call(signature, *class, Dispatch::Direct),
            (_, Bound::Signature(signature)) => {
                self.among(inputs.len() - 1, ADDRESSES, "a function pointer")?;
                self.call(signature, ClassId::VOID, Dispatch::Direct)
            }
            (LoadArgument | StoreArgument | ArgumentAddress, _) => {
                self.variable(&self.code.signature.parameters, "argument")
            }
            (LoadLocal | StoreLocal | LocalAddress, _) => self.variable(&self.code.locals, "local"),
            (Binary(operator), _) => self.binary(operator),
            (Compare(_) | BranchIf(_), _) => match common(inputs[0], inputs[1]) {
                None | Some(Repr::Struct(_)) => Err(self.incompatible("compare")),
                Some(_) => Ok(Repr::I32),
            },
            (BranchOn(_), _) if matches!(inputs[0], Repr::Struct(_)) => {
                Err(self.mismatch(0, "an integer or a reference"))
            }
            (Convert(to, _), _) => self.conversion(to),
            (Dup | Negate | Not | CheckFinite, _) => Ok(inputs[0]),
            (UnsignedToFloat, _) => Ok(Repr::F64),
            (SizeOf, _) => Ok(Repr::I32),
            (LoadIndirect | LoadElement | UnboxAny, _) => self.types.repr(class),
            (StoreIndirect | StoreElement, _) => self.assignable(inputs.len() - 1, class).map(|()| Repr::Void),
            (CopyIndirect, _) => self.among(1, ADDRESSES, "a pointer").map(|()| Repr::Void),
            (Box, _) => self.assignable(0, class).map(|()| Repr::Reference),
            (LoadNull | LoadString | NewArray | Cast | IsInstance, _) => Ok(Repr::Reference),
            (ElementAddress | Unbox | TypedRefValue, _) => Ok(Repr::Pointer),
            (MakeTypedRef, _) => Ok(Repr::of(Primitive::TypedRef)),
            (Return, _) if !inputs.is_empty() => self.assignable(0, self.code.signature.result).map(|()| Repr::Void),
            (Rethrow | EndFinally | EndFilter, _) if enclosing_handler(self.code, self.at).is_none() => {
                Err(Diagnostic::error(format!("`{}` is outside the kind of handler that it ends", self.name())))
            }
            _ => Ok(Repr::Void),
        }
    }

    fn variable(&mut self, classes: &[ClassId], kind: &str) -> Result<Repr> {
        let instruction = &self.code.body.instructions[self.at as usize];
        let Operand::Variable(index) = instruction.operand else { unreachable!("front ends give these a variable") };
        let Some(&class) = classes.get(usize::from(index)) else {
            let error = Diagnostic::error(format!("there is no {kind} {index}: the method has {}", classes.len()));
            return Err(error.help(format!("{kind}s are numbered from 0")));
        };
        match instruction.action() {
            Action::ArgumentAddress | Action::LocalAddress => Ok(Repr::Pointer),
            Action::StoreArgument | Action::StoreLocal => self.assignable(0, class).map(|()| Repr::Void),
            _ => self.types.repr(class),
        }
    }

    fn field(&mut self, action: Action, field: &Field) -> Result<Repr> {
        use Action::*;
        let name = |types: &Types| types.field_name(field);
        self.types.holder(field)?;
        if matches!(action, LoadStatic | StoreStatic | StaticAddress | IsStaticSet) && !field.is_static() {
            return Err(Diagnostic::error(format!("`{}` is not static", name(self.types)))
                .help("declare it `static`, or reach it through an instance with `ldfld` and `stfld`"));
        }
        if matches!(action, LoadField | StoreField | FieldAddress | IsFieldSet) && !field.is_static() {
            let is_value = action == LoadField && self.types.repr(field.owner)?.widened() == self.inputs[0];
            if !is_value && self.inputs[0] != Repr::Reference {
                self.among(0, ADDRESSES, &format!("an instance of `{}`", self.types.name(field.owner)))?;
            }
        }
        let is_accessor = self.types.method(self.code.method).flags.is_accessor;
        let misuse = match (action, field.definition().delayed.as_ref().filter(|_| !is_accessor)) {
            (_, Some(Delayed::Lateinit))
                if !matches!(self.types.repr(field.class)?, Repr::Reference | Repr::Unknown) =>
            {
                "is `lateinit`, which needs a reference type, since unset means null"
            }
            (IsFieldSet | IsStaticSet, None) => "is neither `lateinit` nor `lazy`",
            (FieldAddress | StaticAddress, Some(_)) => "is `lateinit` or `lazy`, and its address would bypass that",
            (StoreField | StoreStatic, Some(Delayed::Lazy { .. })) => "is `lazy`, so only its method gives it a value",
            (IsFieldSet | IsStaticSet, _) => return Ok(Repr::I32),
            (FieldAddress | StaticAddress, _) => return Ok(Repr::Pointer),
            (StoreField | StoreStatic, _) => {
                return self.assignable(self.inputs.len() - 1, field.class).map(|()| Repr::Void);
            }
            _ => return self.types.repr(field.class),
        };
        Err(Diagnostic::error(format!("`{}` {misuse}", name(self.types))))
    }

    fn call(&mut self, signature: &Signature, owner: ClassId, dispatch: Dispatch) -> Result<Repr> {
        let instruction = &self.code.body.instructions[self.at as usize];
        let is_static = matches!(&self.code.operands[self.at as usize], Bound::Call(call) if !self.types.method(call.method).has_this());
        let skipped = signature.parameters.len().saturating_sub(self.inputs.len());
        for (index, &parameter) in signature.parameters[skipped..].iter().enumerate() {
            match dispatch {
                Dispatch::ThroughPointer | Dispatch::Boxing(_) if index == 0 => {
                    self.among(0, ADDRESSES, "a pointer")?
                }
                Dispatch::Virtual if index == 0 && self.types.repr(parameter)? == Repr::Pointer => {
                    self.among(0, &[Repr::Reference, Repr::Pointer], "a box or a pointer")?
                }
                _ => self.assignable(index, parameter)?,
            }
        }
        if instruction.action() != Action::New {
            return self.types.repr(signature.result);
        }
        let is_named = matches!(&instruction.operand, Operand::Method(method) if &*method.name == ".ctor");
        // Any instance method that returns nothing will do, as on real runtimes.
        if (skipped == 0 || is_static) && !(owner == ClassId::STRING && is_named) {
            return Err(Diagnostic::error("`newobj` needs a constructor").help("name `instance void Type::.ctor(..)`"));
        }
        if self.types.declaration(owner)?.is_some_and(|(it, _)| it.is_interface || it.is_abstract && !it.is_sealed) {
            return Err(Diagnostic::error(format!("`{}` is abstract, and has no instances", self.types.name(owner))));
        }
        self.types.repr(owner)
    }

    fn binary(&mut self, operator: Arithmetic) -> Result<Repr> {
        use Arithmetic::*;
        if self.inputs.contains(&Repr::Pointer) {
            return Err(Diagnostic::unsupported("pointer arithmetic is out of scope"));
        }
        let (kinds, wanted) = match operator {
            And | Or | Xor | Shl | Shr | ShrUn => (INTEGERS, "an integer"),
            _ => (NUMBERS, "a number"),
        };
        self.among(0, kinds, wanted).and(self.among(1, kinds, wanted))?;
        match operator {
            Shl | Shr | ShrUn => Ok(self.inputs[0]),
            _ => common(self.inputs[0], self.inputs[1]).ok_or_else(|| self.incompatible("combine")),
        }
    }

    fn conversion(&mut self, to: Primitive) -> Result<Repr> {
        match (self.inputs[0], Repr::of(to)) {
            // A `T*` stays in the collector's care.
            (Repr::Pointer | Repr::Reference, Repr::Native) => Ok(Repr::Pointer),
            (Repr::Pointer, to) => Ok(to),
            (_, to) => self.among(0, NUMBERS, "a number").map(|()| to),
        }
    }

    fn library_struct(&mut self, name: &str) -> Result<Repr> {
        self.types.core_class(name).map(Repr::Struct)
    }

    fn reference(&self, input: usize) -> Result<()> {
        self.among(input, &[Repr::Reference], "an object reference")
    }

    fn among(&self, input: usize, kinds: &[Repr], wanted: &str) -> Result<()> {
        let fits = self.inputs[input] == Repr::Unknown || kinds.contains(&self.inputs[input]);
        if fits { Ok(()) } else { Err(self.mismatch(input, wanted)) }
    }

    fn assignable(&mut self, input: usize, class: ClassId) -> Result<()> {
        match (self.inputs[input], self.types.repr(class)?) {
            (found, wanted)
                if common(found, wanted).is_some() && (found, wanted) != (Repr::Pointer, Repr::Reference) =>
            {
                Ok(())
            }
            (Repr::Struct(found), Repr::Struct(wanted)) if self.types.is_laid_out_alike(found, wanted)? => Ok(()),
            // Only a library that has the type could say how it is stored.
            _ if matches!(self.types.form(class), crate::types::Form::Missing(..)) => {
                self.types.hierarchy(class).map(drop)
            }
            _ => Err(self.mismatch(input, &format!("`{}`", self.types.name(class)))),
        }
    }

    fn name(&self) -> &'static str {
        self.code.body.instructions[self.at as usize].opcode.name()
    }

    fn mismatch(&self, input: usize, wanted: &str) -> Diagnostic {
        let (found, count) = (self.inputs[input], self.inputs.len());
        let which = if count > 1 { format!(" as value {} of {count}", input + 1) } else { String::new() };
        let message = format!(
            "type mismatch: `{}` needs {wanted}{which}, but finds {}",
            self.name(),
            describe(self.types, found)
        );
        let error = Diagnostic::error(message);
        match wanted {
            "`object`" | "an object reference" => error.help("`box` turns a value into an object"),
            "a pointer" => error.help("`ldloca`, `ldarga`, `ldflda` and `ldelema` give a value's address"),
            _ if wanted.ends_with("&`") => {
                error.help("`ldloca`, `ldarga`, `ldflda` and `ldelema` give a value's address")
            }
            _ if found == Repr::Reference => error.help("`unbox.any` takes a value out of a box"),
            _ if wanted == "`string`" => error.help("call an overload that takes this type, or `ToString`"),
            _ => error,
        }
    }

    fn incompatible(&self, verb: &str) -> Diagnostic {
        let [a, b] = [0, 1].map(|input| describe(self.types, self.inputs[input]));
        Diagnostic::error(format!("type mismatch: `{}` cannot {verb} {a} and {b}", self.name()))
            .help("make them alike with a `conv` instruction")
    }
}

/// The innermost handler of the kind that the `rethrow`, `endfinally` or `endfilter` at `at` belongs to.
pub(super) fn enclosing_handler(code: &Code, at: u32) -> Option<usize> {
    let action = code.body.instructions[at as usize].action();
    if action == Action::EndFilter {
        return code.blocks.filters.around(at).next();
    }
    let cleans_up = |index: usize| matches!(code.body.handlers[index].kind, HandlerKind::Finally | HandlerKind::Fault);
    code.blocks.handlers.around(at).find(|&index| cleans_up(index) == (action == Action::EndFinally))
}
