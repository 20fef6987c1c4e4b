//! The bodies that a runtime supplies: a delegate's `Invoke`, and the locking of a `synchronized` method.

use std::sync::Arc;

use super::{MethodId, Types};
use crate::diagnostic::Result;
use crate::module::{Action, Body, BodyWriter, HandlerKind, Local, MethodDef, MethodSig, Operand, Primitive, TypeSig};

impl Types {
    pub(super) fn effective_body(&mut self, method: MethodId) -> Result<Option<Arc<Body>>> {
        let method = self.method(method).clone();
        let definition = method.definition();
        let owner =
            |types: &Self| TypeSig::own(&types.definition_name(method.owner).into(), method.scope.type_arguments.len());
        Ok(match &definition.body {
            Some(body) if definition.flags.synchronized => Some(locked(body.get()?, definition, owner(self)).into()),
            Some(body) => Some(body.get()?.clone()),
            None if method.name() == "Invoke" && self.hierarchy(method.owner)?.is_delegate => {
                Some(invoke_each(definition, &owner(self)).into())
            }
            None => None,
        })
    }
}

/// A call to `Invoke` goes straight to a single delegate's method, so this mostly serves multicast ones.
fn invoke_each(invoke: &MethodDef, owner: &TypeSig) -> Body {
    let mut code = BodyWriter::new(invoke.span);
    let part = |code: &mut BodyWriter, name| {
        let delegate = TypeSig::library("System.Delegate");
        code.op("ldarg.0").call("call", delegate.clone(), name, MethodSig::new(true, &[], delegate));
    };
    let invoke_part = |code: &mut BodyWriter, name| {
        part(code, name);
        for argument in 1..=invoke.sig.parameters.len() {
            code.variable("ldarg", argument as u16);
        }
        code.call("callvirt", owner.clone(), "Invoke", invoke.sig.clone());
    };
    part(&mut code, "Earlier");
    let single = code.branch("brfalse");
    invoke_part(&mut code, "Earlier");
    if invoke.sig.result != TypeSig::VOID {
        code.op("pop");
    }
    invoke_part(code.land(single), "Latest");
    code.op("ret");
    code.body
}

/// Holds the monitor of `this`, or of a static method's type, while `body` runs.
fn locked(body: &Body, method: &MethodDef, owner: TypeSig) -> Body {
    let mut code = BodyWriter::new(method.span);
    code.body.locals = body.locals.iter().map(|it| Local { name: it.name.clone(), sig: it.sig.clone() }).collect();
    let lock = code.local(TypeSig::Primitive(Primitive::Object));
    let result = (method.sig.result != TypeSig::VOID).then(|| code.local(method.sig.result.clone()));
    if method.sig.has_this {
        code.op("ldarg.0");
    } else {
        let (handle, class) = (TypeSig::library("System.RuntimeTypeHandle"), TypeSig::library("System.Type"));
        code.with("ldtoken", Operand::Type(owner.into())).call_library(
            "System.Type",
            "GetTypeFromHandle",
            &[handle],
            class,
        );
    }
    code.op("dup").variable("stloc", lock).monitor("Enter");

    let shift = code.here();
    let exit = shift + body.instructions.len() as u32 + 1;
    for instruction in &body.instructions {
        match (&instruction.operand, instruction.action()) {
            (_, Action::Return) => code.with("br", Operand::Target(exit)),
            (_, Action::Tail) => code.op("nop"),
            (Operand::Target(target), _) => code.with(instruction.opcode.name(), Operand::Target(target + shift)),
            (Operand::Targets(targets), _) => {
                code.with("switch", Operand::Targets(Arc::new(targets.iter().map(|target| target + shift).collect())))
            }
            (operand, _) => code.with(instruction.opcode.name(), operand.clone()),
        };
        code.body.instructions.last_mut().expect("just written").span = instruction.span;
    }
    // A body that runs past its end must still do so.
    code.with("br", Operand::Target(u32::MAX));
    for mut handler in body.handlers.iter().cloned() {
        for range in [&mut handler.protected, &mut handler.code] {
            *range = range.start + shift..range.end + shift;
        }
        if let HandlerKind::Filter(start) = &mut handler.kind {
            *start += shift;
        }
        code.body.handlers.push(handler);
    }
    code.body.lines = body.lines.iter().map(|(start, position)| (start + shift, position.clone())).collect();

    if let Some(result) = result {
        code.variable("stloc", result);
    }
    let done = code.branch("leave");
    code.unlock_after(shift..code.here(), lock);
    code.land(done);
    if let Some(result) = result {
        code.variable("ldloc", result);
    }
    code.op("ret");
    code.body
}
