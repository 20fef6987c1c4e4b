//! Binds the names in a method's body.

use std::rc::Rc;
use std::sync::Arc;

use super::code::{Blocks, trace_flow};
use super::{ArrayMethod, AssemblyId, Bound, Call, ClassId, Code, Dispatch, Form, MethodId, Repr, Scope, Types};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Action, Body, HandlerKind, MethodRef, Operand, TypeSig};

/// A reference by its address, which the body that holds it keeps in use, with the instruction and its assembly.
pub(super) type CallKey = (*const MethodRef, Action, AssemblyId);

impl Types {
    /// A method's bound code, or `None` if it has no body.
    pub fn code(&mut self, id: MethodId) -> Result<Option<Rc<Code>>> {
        let method = self.method(id).clone();
        if let Some(known) = method.code.get() {
            return Ok(Some(known.clone()));
        }
        let source = self.assembly(method.scope.assembly).module.source.clone();
        let in_method = |error: Diagnostic| error.label(&source, method.definition().span, "in this method");
        let Some(body) = self.effective_body(id)? else { return Ok(None) };
        let code = self.bind(id, body, &method.scope).map_err(in_method)?;
        Ok(Some(method.code.get_or_init(|| Rc::new(code)).clone()))
    }

    fn bind(&mut self, method: MethodId, body: Arc<Body>, scope: &Scope) -> Result<Code> {
        let signature = self.signature(method)?;
        let locals = body.locals.iter().map(|local| self.resolve(&local.sig, scope)).collect::<Result<_>>()?;
        let caught = body.handlers.iter().map(|handler| match &handler.kind {
            HandlerKind::Catch(sig) => self.resolve(sig, scope).map(Some),
            _ => Ok(None),
        });
        let caught = caught.collect::<Result<_>>()?;
        let (is_target, is_reachable) = trace_flow(&body);
        let operands = (0..body.instructions.len()).map(|at| match is_reachable[at] {
            true => self.bind_operand(&body, at as u32, scope).unwrap_or_else(Bound::Failed),
            false => Bound::None,
        });
        let operands = operands.collect();
        let blocks = Blocks::of(&body);
        Ok(Code { method, body, blocks, signature, locals, operands, caught, is_target, is_reachable })
    }

    fn bind_operand(&mut self, body: &Body, at: u32, scope: &Scope) -> Result<Bound> {
        let instruction = &body.instructions[at as usize];
        if instruction.action() == Action::OutOfScope {
            let error = Diagnostic::unsupported(format!("`{}` is out of scope", instruction.opcode.name()));
            return Err(match instruction.opcode.name() {
                "localloc" => error.help("in C#, use an array in place of `stackalloc`"),
                _ => error,
            });
        }
        Ok(match &instruction.operand {
            Operand::Type(sig) => Bound::Class(self.used_class(sig, scope)?),
            Operand::Field(reference) => Bound::Field(self.find_field(reference, scope)?),
            Operand::Signature(sig) => {
                // `this` may be a reference or a pointer, and only the stack says which.
                let this = self.intern(Form::Parameter(0))?;
                Bound::Signature(Rc::new(self.resolve_signature(sig, this, scope)?))
            }
            Operand::Method(reference) => {
                let constraint = Code::prefixes(body, at).find_map(|(_, prefix)| match &prefix.operand {
                    Operand::Type(sig) => Some(sig),
                    _ => None,
                });
                let constraint = constraint.map(|sig| self.used_class(sig, scope)).transpose()?;
                let key = (Arc::as_ptr(reference), instruction.action(), scope.assembly);
                let is_plain =
                    constraint.is_none() && scope.type_arguments.is_empty() && scope.method_arguments.is_empty();
                if let Some(known) = self.calls.get(&key).filter(|_| is_plain) {
                    return Ok(known.clone());
                }
                let bound = self.bind_method(reference, instruction.action(), constraint, scope)?;
                self.calls.extend(is_plain.then(|| (key, bound.clone())));
                bound
            }
            _ => Bound::None,
        })
    }

    fn used_class(&mut self, sig: &TypeSig, scope: &Scope) -> Result<ClassId> {
        let class = self.resolve(sig, scope)?;
        self.hierarchy(class)?;
        Ok(class)
    }

    fn bind_method(
        &mut self,
        reference: &MethodRef,
        action: Action,
        constraint: Option<ClassId>,
        scope: &Scope,
    ) -> Result<Bound> {
        if constraint.is_some() && action == Action::New {
            return Err(Diagnostic::error("`constrained.` cannot come before `newobj`"));
        }
        let (expected, given) = (usize::from(reference.sig.generic_count), reference.arguments.len());
        if expected != given && action != Action::LoadToken {
            return Err(Diagnostic::error(format!(
                "`{}` has {given} type arguments, but takes {expected}",
                reference.name
            )));
        }
        let named = self.resolve(&reference.owner, scope)?;
        if self.element(named).is_some()
            && let Some(operation) = array_method(&reference.name)
        {
            if action != Action::LoadToken && (action == Action::New) != (operation == ArrayMethod::New) {
                return Err(Diagnostic::error(
                    "an array's `.ctor` goes with `newobj`, and its other methods with `call`",
                ));
            }
            return Ok(Bound::Array(named, operation, Rc::new(self.resolve_signature(&reference.sig, named, scope)?)));
        }
        let mut method = self.find_method(reference, scope)?;
        if action == Action::New && named == ClassId::STRING {
            method = self.string_constructor(reference).unwrap_or(method);
        }
        let callee = self.method(method).clone();
        let (flags, is_late) = (callee.flags, matches!(action, Action::CallVirtual | Action::LoadVirtualFunction));
        let mut dispatch = match is_late && callee.has_this() {
            false => Dispatch::Direct,
            true if flags.is_virtual && !flags.is_final => Dispatch::Virtual,
            // The receiver of a value type's method may be a box, which a virtual call opens.
            true if flags.is_virtual && self.hierarchy(callee.owner)?.is_value_type => Dispatch::Virtual,
            true => Dispatch::NullChecked,
        };
        if let Some(class) = constraint {
            (method, dispatch) = self.constrain(class, method)?;
        } else if dispatch == Dispatch::Direct && flags.is_virtual && action != Action::LoadToken {
            // A class may `.override` a method of its own, and then even `call` reaches the new body.
            method = self.own_override(method)?;
        }
        let method = self.specialized(method)?;
        Ok(Bound::Call(Call { method, signature: self.signature(method)?, dispatch }))
    }

    /// ECMA-335 III.2.1.
    fn constrain(&mut self, class: ClassId, method: MethodId) -> Result<(MethodId, Dispatch)> {
        let (repr, has_this) = (self.repr(class)?, self.method(method).has_this());
        if repr == Repr::Unknown || repr == Repr::Reference && has_this {
            return Ok((method, if has_this { Dispatch::ThroughPointer } else { Dispatch::Direct }));
        }
        Ok(match self.implementation(class, method)? {
            Some(own) if self.method(own).owner == class || !has_this => (own, Dispatch::Direct),
            // An enum hashes as its integer does, and real runtimes do not box it for that.
            _ if self.method(method).name() == "GetHashCode" && self.hierarchy(class)?.is_enum => {
                let underlying = self.underlying(class)?;
                (self.method_named(underlying, "GetHashCode", &[])?, Dispatch::Direct)
            }
            _ => (method, if has_this { Dispatch::Boxing(class) } else { Dispatch::Direct }),
        })
    }
}

fn array_method(name: &str) -> Option<ArrayMethod> {
    match name {
        ".ctor" => Some(ArrayMethod::New),
        "Get" => Some(ArrayMethod::Get),
        "Set" => Some(ArrayMethod::Set),
        "Address" => Some(ArrayMethod::Address),
        _ => None,
    }
}
