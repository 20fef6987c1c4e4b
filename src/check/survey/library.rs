//! Acts out a call to the class library, or to any other method whose code cannot be read.

use super::Survey;
use super::api::Api;
use super::calls::Callee;
use super::frame::Frame;
use super::value::{Fact, Thing, Value, Via};
use crate::check::graph::{Awaited, Change, Contact, Effect, Lock, Part, Purpose};
use crate::module::{Primitive, TypeSig};

impl Survey<'_> {
    pub(super) fn call_library(&mut self, frame: &mut Frame, api: Api, callee: &Callee, given: &[Value]) -> Value {
        let unknown = Value::default();
        let (first, rest) = given.split_first().unwrap_or((&unknown, &[]));
        let last = rest.last().unwrap_or(&unknown);
        match api {
            Api::Load => return self.load(frame, first, Purpose::Use),
            Api::Store => self.store(frame, first, last, None),
            Api::Exchange | Api::Fill => {
                let fills = api == Api::Fill
                    || &*callee.name == "CompareExchange" && (last.is_default() || frame.guard().is_some());
                let old = self.load(frame, first, Purpose::Use);
                let new = if api == Api::Fill {
                    &self.invoke(frame, last.delegates(), None, &[])
                } else {
                    rest.first().unwrap_or(last)
                };
                self.store(frame, first, new, Some(if fills { Change::Fill } else { Change::Update }));
                return old.or(new);
            }
            Api::ElementAddress => return self.address(first, Part::Elements),
            _ => {
                let values = self.pass_by_reference(frame, callee, given);
                let result = self.call_with_values(frame, api, callee, &values);
                // As `TryGetValue` and a struct's constructor do.
                let returns_through = if &*callee.name == ".ctor" { first } else { last };
                self.poke(returns_through, &result);
                return result;
            }
        }
        unknown
    }

    /// Replaces addresses with what they hold. Constructors and the likes of `TryParse` are taken to write through theirs.
    fn pass_by_reference(&mut self, frame: &mut Frame, callee: &Callee, given: &[Value]) -> Vec<Value> {
        let mut values = Vec::with_capacity(given.len());
        for (index, value) in given.iter().enumerate() {
            let is_this = index == 0 && callee.sig.has_this;
            let is_written = if is_this {
                &*callee.name == ".ctor"
            } else {
                callee.name.starts_with("Try") || ["DivRem", "Deconstruct"].contains(&&*callee.name)
            };
            if !value.things().any(|thing| matches!(thing, Thing::Shared(_))) {
                values.push(self.dereference(value));
            } else if is_written {
                self.store(frame, value, &Value::default(), None);
                values.push(Value::default());
            } else {
                values.push(self.load(frame, value, Purpose::Use));
            }
        }
        values
    }

    fn call_with_values(&mut self, frame: &mut Frame, api: Api, callee: &Callee, values: &[Value]) -> Value {
        let unknown = Value::default();
        let (first, rest) = values.split_first().unwrap_or((&unknown, &[]));
        match api {
            Api::External(contact) => {
                self.format(frame, values);
                self.emit_external(frame, contact, callee);
            }
            Api::Format => self.format(frame, values),
            Api::Query | Api::Mutate | Api::Memoize => return self.use_collection(frame, api, callee, values),
            Api::Wrap => return Value::any_of(values),
            Api::Defer => {
                let all = Value::any_of(values);
                let defer =
                    |thing| if let Thing::Delegate(function) = thing { Thing::Deferred(function) } else { thing };
                return all.things().map(defer).collect::<Value>().reached_from(first.via);
            }
            Api::Lock => return self.take_lock(frame, first),
            Api::Wait if frame.releases && first.via.is_some() && callee.sig.parameters.is_empty() => {
                return self.take_lock(frame, first);
            }
            Api::Unlock | Api::Signal => {
                let lock = lock(first);
                if frame.sections.pop_if(|(_, held)| lock.is_some() && *held == lock).is_none() && api == Api::Signal {
                    self.emit(frame, Effect::Signal);
                }
            }
            Api::Start => return self.start(frame, values),
            Api::Fork => {
                // `Parallel.Invoke` takes its delegates in an array.
                let listed = values.iter().map(|value| self.peek(&self.address(value, Part::Elements)));
                let values = Vec::from_iter(values.iter().cloned().chain(listed));
                let work = self.start(frame, &values);
                self.wait(frame, &work, false);
            }
            Api::Wait => self.wait(frame, first, has_timeout(callee, values)),

            Api::Pause => {
                // Polling one of its own type's fields.
                let class = self.subject.types.method(frame.code.method).owner;
                if frame.guard().is_some_and(|flag| self.graph.field(flag).owner == class) && frame.is_in_loop() {
                    self.wait(frame, &unknown, false);
                }
            }
            Api::BeginAsync => {
                let machines = rest.iter().flat_map(Value::objects).collect::<Vec<_>>();
                for machine in machines {
                    let task = self.call_named(frame, &Thing::Object(machine).into(), "MoveNext");
                    self.poke(&self.address(first, Part::Elements), &task);
                }
            }
            Api::Await if !frame.is_suspended && !self.is_finished(first) => {
                let continuation = self.open_section(frame, Effect::Start);
                (frame.is_suspended, frame.result) = (true, Some(Thing::Work(continuation).into()));
            }
            Api::AsyncTask if values.is_empty() => return self.allocate(None),
            Api::AsyncTask => return self.peek(&self.address(first, Part::Elements)).or(&finished()),
            Api::Finished => return finished(),
            Api::RunInitializer => {
                for thing in first.things() {
                    if let Thing::Type(class) = thing {
                        self.trigger(frame, class, true);
                    }
                }
            }
            _ if &*callee.name == "Invoke" => return self.invoke(frame, first.delegates(), first.via, rest),
            // `Console.Out` and its like are objects whose every write is output.
            _ if &*callee.owner == "System.Console" => return Thing::Console.into(),
            _ if callee.name.starts_with("Write") && first.things().any(|it| it == Thing::Console) => {
                self.emit_external(frame, Contact::Acts, callee);
            }
            _ => {}
        }
        unknown
    }

    fn emit_external(&mut self, frame: &Frame, contact: Contact, callee: &Callee) {
        self.emit(frame, Effect::External(contact, format!("{}::{}", callee.owner, callee.name).into()));
    }

    fn format(&mut self, frame: &mut Frame, values: &[Value]) {
        for value in values {
            let elements = self.enumerate(frame, value);
            self.call_named(frame, &value.or(&elements), "ToString");
        }
    }

    /// Calls a method without parameters on each of the program's objects that has one of this name.
    fn call_named(&mut self, frame: &mut Frame, receiver: &Value, name: &str) -> Value {
        let mut result = Value::default();
        for object in receiver.objects() {
            let method = self.objects[object.0 as usize].and_then(|class| self.subject.method_of(class, name));
            if let Some(callee) = method.map(|method| self.callee(method)).filter(|callee| !callee.is_library()) {
                let this = Value::from(Thing::Object(object)).reached_from(receiver.via);
                result = result.or(&self.call(frame, &callee, &[this]));
            }
        }
        result
    }

    /// Reads a collection, or runs a query, an iterator or a `Lazy`. Returns what that yields.
    fn enumerate(&mut self, frame: &mut Frame, source: &Value) -> Value {
        let elements = self.load(frame, &self.address(source, Part::Elements), Purpose::Use);
        self.call_named(frame, source, "MoveNext");
        self.invoke(frame, source.deferred(), None, std::slice::from_ref(&elements)).or(&elements)
    }

    fn use_collection(&mut self, frame: &mut Frame, api: Api, callee: &Callee, values: &[Value]) -> Value {
        let Some((collection, rest)) = values.split_first() else { return Value::default() };
        let address = self.address(collection, Part::Elements);
        let mut elements = if api != Api::Query { self.peek(&address) } else { self.enumerate(frame, collection) };
        let mut added = Value::default();
        for (value, sig) in rest.iter().rev().zip(callee.sig.parameters.iter().rev()) {
            added = added.or(&match sig {
                TypeSig::Generic(generic) if generic.definition.name.contains("Comparer") => continue,
                TypeSig::Named(named) if named.name.contains("Comparer") => continue,
                TypeSig::Generic(_) | TypeSig::Named(_) | TypeSig::Vector(_) => {
                    let made = self.invoke(frame, value.delegates(), value.via, std::slice::from_ref(&elements));
                    made.or(&self.enumerate(frame, value))
                }
                TypeSig::ByRef(_) => continue,
                _ => value.clone(),
            });
        }
        let change = match &*callee.name {
            "Clear" => Some(Change::Clear),
            _ => (api == Api::Memoize).then_some(Change::Fill),
        };
        match api {
            Api::Query if &*callee.name == ".ctor" => self.poke(&address, &added),
            Api::Query => {}
            _ => self.store(frame, &address, &added, change),
        }
        elements = elements.reached_from(collection.via.map(Via::inexact));
        match &callee.sig.result {
            TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => elements,
            TypeSig::Primitive(Primitive::Object) if &*callee.name != "Clone" => elements,
            TypeSig::Primitive(Primitive::Bool) if callee.name.starts_with("Try") => elements,
            TypeSig::Primitive(result) if *result != Primitive::Object => Value::default(),
            // An enumerator or a copy: another collection of the same elements.
            _ => {
                let copy = self.allocate(None);
                self.poke(&self.address(&copy, Part::Elements), &elements.or(&added));
                copy.uncertain()
            }
        }
    }

    /// Returns the lock, for which a `Lock.Scope` stands.
    fn take_lock(&mut self, frame: &mut Frame, value: &Value) -> Value {
        if let Some(lock) = lock(value) {
            self.open_section(frame, |section| Effect::Hold(lock, section));
        }
        value.clone()
    }

    fn start(&mut self, frame: &mut Frame, values: &[Value]) -> Value {
        let all = Value::any_of(values);
        let work = Thing::Work(self.open_section(frame, Effect::Start)).into();
        let depth = frame.sections.len();
        // A continuation waits for its antecedent, and an `async` delegate's task for the task that it returns.
        for antecedent in all.work() {
            self.emit(frame, Effect::Wait { on: Awaited::Work(antecedent), has_timeout: false });
        }
        for inner in self.invoke(frame, all.delegates().chain(all.deferred()), None, &[]).work() {
            self.emit(frame, Effect::Wait { on: Awaited::Work(inner), has_timeout: false });
        }
        frame.sections.truncate(depth - 1);
        if let Some(thread) = values.first().filter(|first| first.deferred().next().is_some()) {
            self.poke(&self.address(thread, Part::Elements), &work);
        }
        work
    }

    fn wait(&mut self, frame: &mut Frame, on: &Value, has_timeout: bool) {
        // An array of tasks, or of threads, each of which holds its work as an element.
        let mut all = on.clone();
        for _ in 0..2 {
            all = all.or(&self.peek(&self.address(&all, Part::Elements)));
        }
        let mut awaited: Vec<_> = all.work().map(Awaited::Work).collect();
        if awaited.is_empty() && !self.is_finished(on) {
            awaited.push(Awaited::Signal(on.via.map(|via| via.root)));
        }
        awaited.into_iter().for_each(|on| self.emit(frame, Effect::Wait { on, has_timeout }));
    }

    fn is_finished(&self, task: &Value) -> bool {
        task.things().any(|thing| thing == Thing::Finished) && task.work().next().is_none()
    }
}

fn lock(value: &Value) -> Option<Lock> {
    let on_type =
        || value.things().find_map(|it| if let Thing::Type(class) = it { Some(Lock::Type(class)) } else { None });
    value.via.map(|via| Lock::Static(via.root, via.through)).or_else(on_type)
}

fn finished() -> Value {
    Thing::Finished.into()
}

fn has_timeout(callee: &Callee, values: &[Value]) -> bool {
    callee.sig.parameters.iter().rev().zip(values.iter().rev()).any(|(sig, value)| match sig {
        TypeSig::Primitive(Primitive::I32) => value.fact != Some(Fact::Integer(-1)),
        TypeSig::Named(named) => &*named.name == "System.TimeSpan",
        _ => false,
    })
}
