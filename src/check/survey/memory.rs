//! Objects and statics. Every access goes through an address, so `ldsflda` is a read or a write according to its use.
//!
//! Memory only gathers: a place holds whatever has been stored there so far.

use super::Survey;
use super::frame::Frame;
use super::value::{ObjectId, Thing, Value, Via};
use crate::check::graph::{Change, Effect, FieldId, Part, Purpose, State};
use crate::module::Primitive;
use crate::types::{ClassId, Field, Repr};

impl Survey<'_> {
    pub(super) fn allocate(&mut self, class: Option<ClassId>) -> Value {
        Thing::Object(self.new_object(class)).into()
    }

    fn new_object(&mut self, class: Option<ClassId>) -> ObjectId {
        self.objects.push(class);
        ObjectId(self.objects.len() as u32 - 1)
    }

    /// Gives a variable an address. A struct gets an object too, to hold its fields.
    pub(super) fn move_to_heap(&mut self, mut value: Value, class: Option<ClassId>) -> Value {
        let is_struct = class.is_some_and(|class| matches!(self.subject.types.repr(class), Ok(Repr::Struct(_))));
        if is_struct && value.objects().next().is_none() {
            value = value.or(&self.allocate(class));
        }
        let cell = self.new_object(None);
        self.heap.insert((cell, Part::Whole), value.uncertain());
        Thing::Slot(cell, Part::Whole).into()
    }

    pub(super) fn field_address(&mut self, frame: &Frame, holder: &Value, field: &Field) -> Value {
        if !field.is_static() && *holder == Value::default() {
            return Value::default();
        }
        let id = self.field_id(field);
        if !field.is_static() {
            return self.address(holder, Part::Field(id));
        }
        self.trigger(frame, field.owner, true);
        match self.subject.follows(field.owner) {
            true => Thing::Shared(State { root: id, through: None, part: Part::Whole }).into(),
            false => Value::default(),
        }
    }

    fn field_id(&mut self, field: &Field) -> FieldId {
        let key = (self.subject.open(field.owner), field.index);
        if let Some(known) = self.graph.fields.get_index_of(&key) {
            return FieldId(known as u32);
        }
        let id = FieldId(self.graph.fields.len() as u32);
        if self.subject.types.is_generated(key.0) || field.definition().name.contains("<>") {
            self.generated.insert(id);
        }
        self.graph.fields.insert(key, self.subject.types.field_at(key.0, key.1).unwrap_or_else(|_| field.clone()));
        id
    }

    /// The address of a part of an object, or of the struct that `holder` points to.
    pub(super) fn address(&self, holder: &Value, part: Part) -> Value {
        // A struct in a static has no identity of its own, so its fields are the static.
        let within = holder.things().filter(|thing| matches!(thing, Thing::Shared(_)));
        let object = self.dereference(holder);
        // A collection is worth a guess. A field is not, since so many objects pass through the same setter.
        let via = object.via.filter(|via| via.is_exact || part == Part::Elements);
        let reached = via.map(|Via { root, through, .. }| Thing::Shared(State { root, through, part }));
        within.chain(reached).take(1).chain(object.objects().map(|object| Thing::Slot(object, part))).collect()
    }

    /// What an address holds, or any other value itself.
    pub(super) fn dereference(&self, value: &Value) -> Value {
        match value.things().any(|thing| matches!(thing, Thing::Slot(..) | Thing::Shared(_))) {
            true => self.peek(value),
            false => value.clone(),
        }
    }

    pub(super) fn peek(&self, address: &Value) -> Value {
        Value::any_of(address.things().filter_map(|thing| match thing {
            Thing::Slot(object, part) => self.heap.get(&(object, part)),
            Thing::Shared(State { root, part: Part::Whole, .. }) => self.statics.get(&root),
            _ => None,
        }))
    }

    pub(super) fn load(&mut self, frame: &mut Frame, address: &Value, purpose: Purpose) -> Value {
        let Some(state) = self.state_at(address) else { return self.peek(address) };
        let class = self.graph.field(if let Part::Field(field) = state.part { field } else { state.root }).class;
        let is_reference = matches!(self.subject.types.repr(class), Ok(Repr::Reference));
        frame.note_read(state);
        self.emit_access(frame, state, Effect::Read(state, if is_reference { purpose } else { Purpose::Use }));
        let has_parts = matches!(class.primitive(), None | Some(Primitive::Object)) && is_reference;
        let through = if let Part::Field(field) = state.part { Some(field) } else { state.through };
        let via = Via { root: state.root, through, is_exact: state.part != Part::Elements };
        self.peek(address).reached_from(has_parts.then_some(via))
    }

    /// `change` is for the library's methods, which know better than the frame what they do.
    pub(super) fn store(&mut self, frame: &mut Frame, address: &Value, value: &Value, change: Option<Change>) {
        if let Some(state) = self.state_at(address) {
            let change = change.unwrap_or_else(|| frame.change(state, value));
            self.emit_access(frame, state, Effect::Write(state, change));
        }
        self.poke(address, value);
    }

    pub(super) fn poke(&mut self, address: &Value, value: &Value) {
        if value.things().next().is_none() && value.via.is_none() {
            return;
        }
        for thing in address.things() {
            let held = match thing {
                Thing::Slot(object, part) => self.heap.entry((object, part)).or_default(),
                Thing::Shared(State { root, part: Part::Whole, .. }) => self.statics.entry(root).or_default(),
                _ => continue,
            };
            *held = held.or(value);
        }
    }

    /// A variable, unlike an object, is only ever in one frame, so it can forget.
    pub(super) fn overwrite(&mut self, address: &Value, value: Value) {
        if let Some(Thing::Slot(cell, part)) = address.things().next() {
            self.heap.insert((cell, part), value.uncertain());
        }
    }

    fn state_at(&self, address: &Value) -> Option<State> {
        address.things().find_map(|thing| match thing {
            Thing::Shared(state) if !self.generated.contains(&state.root) => Some(state),
            _ => None,
        })
    }

    /// Each access to a static is a trigger too, even through an address that came from a caller. So whatever an
    /// initializer reaches that touches its fields is in one cycle with it, and the rules need search no further.
    fn emit_access(&mut self, frame: &Frame, state: State, effect: Effect) {
        let last = self.graph.node(frame.node()).steps.last();
        if state.part == Part::Whole && last.is_none_or(|step| step.at != frame.at) {
            self.trigger(frame, self.graph.field(state.root).owner, true);
        }
        self.emit(frame, effect);
    }
}
