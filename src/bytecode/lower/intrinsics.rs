//! Calls to methods that have no body because cilvm supplies them: as ops here, or as the machine's natives.

use super::memory::Target;
use super::*;
use crate::diagnostic::Diagnostic;
use crate::module::Condition;
use crate::types::{ARRAY_DATA, Call, Signature};

impl Lowering<'_> {
    pub(super) fn is_supplied(&mut self, id: MethodId) -> Result<bool> {
        let method = self.types().method(id).clone();
        let is_known = method.name() == "GetTypeFromHandle" && self.types().is_core(method.owner, "System.Type");
        if is_known && self.optimize && self.stack.last().is_some_and(|top| matches!(top.value, Value::Constant(1..))) {
            return Ok(true);
        }
        Ok(method.definition().body.is_none()
            && !method.flags.is_abstract
            && (self.types().is_library_method(id)
                || method.name() == ".ctor" && self.types().hierarchy(method.owner)?.is_delegate))
    }

    pub(super) fn supplied_call(&mut self, call: &Call) -> Result<()> {
        let method = self.types().method(call.method).clone();
        if method.name() == ".ctor" && self.types().hierarchy(method.owner)?.is_delegate {
            return self.construct_delegate(method.owner, &call.signature);
        }
        let result = self.types().repr(call.signature.result)?;
        let argument = self.types().repr(method.scope.method_arguments.first().copied().unwrap_or(ClassId::VOID))?;
        let size = self.types().size_of(argument, Model::Machine)?;
        let owner = self.types().definition_name(method.owner);
        match (owner.rsplit('.').next().unwrap_or_default(), method.name()) {
            ("String" | "Array", "get_Length") => self.length(),
            ("String", "get_Chars") => self.load_element(ClassId::of(Primitive::Char)),
            ("String", "FirstChar") | ("MemoryMarshal", "GetArrayDataReference") => {
                let array = self.slot(0)?;
                self.address(1, Target::new(Place::Field, array, ARRAY_DATA))
            }
            ("Math", "Sqrt") => self.unary(Unary::SquareRoot, result),
            ("Type", "GetTypeFromHandle") => {
                let class = ClassId(self.constant(0).expect("only a known handle comes here") as u32);
                self.load_latch(1, Latch::Type(class))
            }
            ("Unsafe", "As" | "AsRef") => Ok(()),
            ("Unsafe", "BitCast") if size != self.types().size_of(result, Model::Machine)? => {
                self.refuse(Diagnostic::error("`Unsafe.BitCast` needs two types of one size"))
            }
            ("Unsafe", "BitCast") => self.field_of_value(result, self.peek(0).value, 0),
            ("Unsafe", "SizeOf") => {
                // The library needs the machine's own sizes, which a program must not see.
                let size = if self.is_in_library() { size } else { self.types().size_of(argument, Model::Real64)? };
                self.push(result, Value::Constant(size.into()))
            }
            ("Unsafe", "Add") => self.advance_pointer(size.into()),
            ("Defaults", "EqualByValue") => self.compare(Condition::Eq),
            _ => {
                self.emit_call(
                    &call.signature,
                    0,
                    Op { x: call.method.0, ..Op::new(Operation::Service(Service::Native)) },
                )?;
                self.probe_allocation()
            }
        }
    }

    fn advance_pointer(&mut self, size: u64) -> Result<()> {
        if let (Value::Address(at), Some(index)) = (self.peek(1).value, self.constant(0))
            && let Some(at) =
                (index as u32).checked_mul(size as u32).and_then(|it| it.checked_add(at)).filter(|&it| it < MAX_FRAME)
        {
            return self.replace(2, Repr::Pointer, Value::Address(at));
        }
        let (b, c) = (self.slot(1)?, self.coerce_index(0)?);
        self.produce(2, Repr::Pointer, Op { b, c, y: size, ..Op::new(Operation::Advance) })
    }

    fn construct_delegate(&mut self, class: ClassId, signature: &Signature) -> Result<()> {
        if signature.parameters.len() != 3 || signature.result != ClassId::VOID {
            return Err(Diagnostic::error("a delegate's constructor takes an object and a native int"));
        }
        if self.needs_target(class)? {
            let b = self.slot(1)?;
            self.emit(Op { b, ..Op::new(Operation::CheckNull(Fault::NullTarget)) })?;
        }
        let delegate = self.types().core_class("System.Delegate")?;
        for (depth, name, repr) in [(2, "method", Repr::Native), (1, "target", Repr::Reference)] {
            let field = self.types().field_named(delegate, name)?;
            let offset = self.types().offset_of(&field)?;
            let target = self.inside(depth, offset)?;
            self.store(1, repr, target)?;
        }
        self.discard(1)
    }

    /// Whether the `ldftn` before a delegate's `newobj` names a method that takes the target as its `this`.
    fn needs_target(&mut self, delegate: ClassId) -> Result<bool> {
        let (maker, before) = (self.output.origins[self.origin as usize].method, self.instruction.wrapping_sub(1));
        let code = self.types().code(maker)?;
        let Some(Bound::Call(function)) = code.as_ref().and_then(|code| code.operands.get(before as usize)) else {
            return Ok(false);
        };
        let invoke = self.types().method_named(delegate, "Invoke", &[])?;
        let [function, invoke] = [function.method, invoke].map(|it| self.compiler.types.method(it).definition());
        let is_ldftn =
            code.as_ref().is_some_and(|code| code.body.instructions[before as usize].action() == Action::LoadFunction);
        Ok(is_ldftn && function.sig.has_this && function.sig.parameters.len() == invoke.sig.parameters.len())
    }
}
