//! Calls: finding what one reaches, and choosing the context in which to survey that.

use std::rc::Rc;

use super::api::Api;
use super::failure::only_throws;
use super::frame::Frame;
use super::value::{Function, ObjectId, Thing, Value, Via};
use super::{Context, Survey};
use crate::check::graph::Effect;
use crate::module::{Action, Instruction, MethodRef, MethodSig, Name, Operand, TypeSig};
use crate::types::{Bound, ClassId, Dispatch, Field, MethodId};

/// How many contexts one call instruction may make while initializers are surveyed, and afterwards.
const CONTEXTS_PER_SITE: (u32, u32) = (32, 4);
/// In a graph larger than this, code outside initializers gets a context only for a delegate or for shared state.
const SMALL_GRAPH: usize = 2_000;
/// How many instructions may go into one method's contexts. Only a long method with many callers gets there.
const INSTRUCTIONS_PER_METHOD: usize = 1_000_000;

pub struct Callee {
    pub owner: Name,
    pub name: Name,
    pub sig: MethodSig,
    /// Whether it is a helper that throws.
    pub never_returns: bool,
    behaviour: Behaviour,
}

enum Behaviour {
    /// Code to survey, uninstantiated.
    Code(MethodId),
    /// An automatic property's getter or setter, which counts as the access that it makes.
    Accessor(MethodId, Field),
    Library(Api),
}

impl Callee {
    pub fn is_library(&self) -> bool {
        matches!(self.behaviour, Behaviour::Library(_))
    }
}

impl Survey<'_> {
    pub(super) fn call_instruction(&mut self, frame: &mut Frame, call: &Instruction, bound: &Bound) -> Option<Value> {
        let reference = match &call.operand {
            Operand::Method(reference) => reference,
            Operand::Signature(sig) => {
                let (pointer, arguments) = (frame.pop(), frame.take(sig.parameters.len() + usize::from(sig.has_this)));
                let result = self.invoke(frame, pointer.delegates(), None, &arguments);
                return (sig.result != TypeSig::VOID).then_some(result);
            }
            _ => return None,
        };
        let (is_new, sig) = (call.action() == Action::New, &reference.sig);
        let mut arguments = frame.take(sig.parameters.len() + usize::from(sig.has_this && !is_new));
        let bound = if let Bound::Call(call) = bound { Some(call) } else { None };
        let callee = bound.map_or_else(|| missing(reference), |call| self.callee(call.method));
        if is_new {
            let class = bound.map(|call| self.subject.types.method(call.method).owner);
            return Some(self.construct(frame, class, &callee, arguments));
        }
        if bound.is_some_and(|call| matches!(call.dispatch, Dispatch::ThroughPointer | Dispatch::Boxing(_))) {
            arguments[0] = self.access(frame, &arguments[0], None).unwrap_or_default();
        }
        let result = match bound {
            Some(call) if !call.is_direct() => self.call_virtual(frame, call.method, &arguments),
            _ => self.call(frame, &callee, &arguments),
        };
        (sig.result != TypeSig::VOID).then_some(result)
    }

    fn construct(&mut self, frame: &mut Frame, class: Option<ClassId>, callee: &Callee, given: Vec<Value>) -> Value {
        if let ([target, function], [_, TypeSig::Primitive(crate::module::Primitive::NativeInt)]) =
            (&given[..], &callee.sig.parameters[..])
            && let Some(function) = function.delegates().next()
        {
            let delegate = Thing::Delegate(Function { target: target.objects().next(), ..function });
            return Value::from(delegate).reached_from(target.via);
        }
        let object = self.allocate(class);
        let extra = self.call(frame, callee, &[vec![object.clone()], given].concat());
        let mut constructed = object.or(&extra);
        constructed.fact = object.fact;
        constructed
    }

    /// Calls the override for each object that the receiver is known to be, or else the method as it is named.
    pub(super) fn call_virtual(&mut self, frame: &mut Frame, method: MethodId, arguments: &[Value]) -> Value {
        let (mut results, mut is_named_called) = (Vec::new(), false);
        let receiver = arguments.first().cloned().unwrap_or_default();
        for object in receiver.objects() {
            match self.override_in(object, method).map(|found| self.callee(found)) {
                Some(callee) if !callee.is_library() => {
                    let this = Value::from(Thing::Object(object)).reached_from(receiver.via);
                    results.push(self.call(frame, &callee, &[&[this], &arguments[1..]].concat()));
                }
                _ => is_named_called = true,
            }
        }
        if results.is_empty() || is_named_called {
            let callee = self.callee(method);
            results.push(self.call(frame, &callee, arguments));
        }
        Value::any_of(&results).uncertain()
    }

    /// Matches by definition, since the call and the object may spell a generic type with different stand-ins.
    pub(super) fn override_in(&mut self, object: ObjectId, method: MethodId) -> Option<MethodId> {
        let class = self.objects[object.0 as usize].filter(|&class| self.subject.follows(class))?;
        let types = &mut self.subject.types;
        let (called, mut owners) = (types.method(method).clone(), types.ancestry(class).ok()?);
        for ancestor in owners.clone() {
            owners.extend(&types.hierarchy(ancestor).ok()?.interfaces);
        }
        owners.retain(|&owner| types.definition(owner) == types.definition(called.owner));
        let owner = if owners.contains(&called.owner) { called.owner } else { *owners.first()? };
        let method = types.open_method(owner, called.index).ok()?;
        types.implementation(class, method).ok()?
    }

    /// Invokes delegates, whose targets were reached from the static `via`.
    pub(super) fn invoke(
        &mut self,
        frame: &mut Frame,
        functions: impl Iterator<Item = Function>,
        via: Option<Via>,
        arguments: &[Value],
    ) -> Value {
        let mut result = Value::default();
        for Function { method, target } in functions {
            let callee = self.callee(method);
            // The library is not invoked through itself: a list could hold a delegate to its own `ForEach`.
            let is_library = callee.is_library();
            let this = target.map(Thing::Object).into_iter().filter(|_| !is_library).collect::<Value>();
            let given = arguments.iter().filter(|_| !is_library).cloned();
            let mut all: Vec<_> =
                callee.sig.has_this.then(|| this.reached_from(via)).into_iter().chain(given).collect();
            all.resize(callee.sig.parameters.len() + usize::from(callee.sig.has_this), Value::default());
            result = result.or(&self.call(frame, &callee, &all));
        }
        result
    }

    pub(super) fn call(&mut self, frame: &mut Frame, callee: &Callee, arguments: &[Value]) -> Value {
        match &callee.behaviour {
            Behaviour::Library(api) => self.call_library(frame, *api, callee, arguments),
            Behaviour::Accessor(method, field) => {
                self.enter(frame, *method);
                let holder = arguments.first().filter(|_| callee.sig.has_this).cloned().unwrap_or_default();
                let address = self.field_address(frame, &holder, field);
                let stored = arguments.last().filter(|_| callee.sig.result == TypeSig::VOID);
                self.access(frame, &address, stored).unwrap_or_default()
            }
            Behaviour::Code(_) if frame.is_doomed[frame.at as usize] => Value::default(),
            &Behaviour::Code(method) => {
                self.enter(frame, method);
                let context = self.context(frame, method, arguments);
                let node = self.node(context);
                self.emit(frame, Effect::Call(node));
                self.results.get(&node).cloned().unwrap_or_default()
            }
        }
    }

    /// The method with what is known of its arguments, or with nothing if that is not worth another survey.
    fn context(&mut self, frame: &Frame, method: MethodId, arguments: &[Value]) -> Context {
        let is_thorough = self.is_in_initializers || self.graph.nodes.len() < SMALL_GRAPH;
        let is_telling = |it: &Value| if is_thorough { *it != Value::default() } else { it.is_shared_or_code() };
        if arguments.iter().any(is_telling) {
            let context = (method, Rc::from(arguments));
            if self.contexts.contains_key(&context) || self.affords_context(frame, method) {
                return context;
            }
        }
        (method, self.no_arguments.clone())
    }

    fn affords_context(&mut self, frame: &Frame, method: MethodId) -> bool {
        let length =
            self.subject.types.code(method).ok().flatten().map_or(0, |code| code.operands.len() + code.locals.len());
        let made = self.made_by_site.entry((frame.code.method, frame.at)).or_default();
        let spent = self.spent_on.entry(method).or_default();
        let allowed = if self.is_in_initializers { CONTEXTS_PER_SITE.0 } else { CONTEXTS_PER_SITE.1 };
        let affords = *made < allowed && *spent < INSTRUCTIONS_PER_METHOD;
        if affords {
            (*made, *spent) = (*made + 1, *spent + length);
        }
        affords
    }

    /// Triggers what a call to `method` does, or may.
    fn enter(&mut self, frame: &Frame, method: MethodId) {
        let owner = self.subject.types.method(method).owner;
        if !self.initializers_of(owner).is_empty()
            && let Some(is_certain) = self.subject.call_triggers(method)
        {
            self.trigger(frame, owner, is_certain);
        }
    }

    pub(super) fn callee(&mut self, id: MethodId) -> Rc<Callee> {
        if let Some(known) = self.callees.get(&id) {
            return known.clone();
        }
        let method = self.subject.types.method(id).clone();
        let (definition, class) = (method.definition(), self.subject.open(method.owner));
        let owner: Name = self.subject.types.definition_name(class).into();
        let has_code = definition.body.is_some() && self.subject.follows(class);
        let behaviour = match (Api::of(&owner, &definition.name), self.subject.types.open_method(class, method.index)) {
            (None, Ok(open)) if has_code => {
                self.subject.accessed_field(open).map_or(Behaviour::Code(open), |it| Behaviour::Accessor(open, it))
            }
            (api, _) => Behaviour::Library(api.unwrap_or(Api::Other)),
        };
        let never_returns =
            has_code && definition.body.iter().flat_map(|body| body.get()).any(|body| only_throws(body));
        let callee = Rc::new(Callee {
            owner,
            name: definition.name.clone(),
            sig: definition.sig.clone(),
            never_returns,
            behaviour,
        });
        self.callees.entry(id).or_insert(callee).clone()
    }
}

/// A method that cannot be found is still known by its name.
fn missing(reference: &MethodRef) -> Rc<Callee> {
    let owner = match &reference.owner {
        TypeSig::Generic(generic) => generic.definition.name.clone(),
        TypeSig::Primitive(primitive) => primitive.type_name().into(),
        other => other.to_string().into(),
    };
    let behaviour = Behaviour::Library(Api::of(&owner, &reference.name).unwrap_or(Api::Other));
    Rc::new(Callee { owner, name: reference.name.clone(), sig: reference.sig.clone(), never_returns: false, behaviour })
}
