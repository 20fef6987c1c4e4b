//! Instance and static fields, `lateinit` and `lazy` ones included.

use super::memory::Target;
use super::*;
use crate::module::{ACCESSOR_SUFFIX, Condition, Delayed, IS_SET_SUFFIX, Storage};
use crate::policy::Trigger;
use crate::types::{Call, Code, Dispatch, Field, OBJECT_DATA};

impl Lowering<'_> {
    pub(super) fn field(&mut self, code: &Code, action: Action, field: &Field, trigger: Option<Trigger>) -> Result<()> {
        use Action::*;
        let (access, takes_instance) = match action {
            LoadStatic => (LoadField, false),
            StoreStatic => (StoreField, false),
            StaticAddress => (FieldAddress, false),
            IsStaticSet => (IsFieldSet, false),
            _ => (action, true),
        };
        // `ldfld` and its kin may name a static, and then ignore their instance.
        if takes_instance && field.is_static() {
            let value = (access == StoreField).then(|| self.peek(0));
            self.discard(1 + usize::from(value.is_some()))?;
            if let Some(Entry { repr, value, .. }) = value {
                self.push(repr, value)?;
            }
        }
        let is_accessor = self.types().method(code.method).flags.is_accessor;
        let suffixed = |suffix| format!("{}{suffix}", field.definition().name);
        match (access, field.definition().delayed.as_ref().filter(|_| !is_accessor)) {
            (LoadField, Some(_)) => {
                let method = self.types().method_named(field.owner, &suffixed(ACCESSOR_SUFFIX), &[])?;
                let signature = self.types().signature(method)?;
                if let (Repr::Struct(_), false) = (self.types().repr(field.owner)?, field.is_static())
                    && self.peek(0).repr != Repr::Pointer
                {
                    return Err(crate::diagnostic::Diagnostic::error(
                        "a struct's delayed field is read through its address",
                    ));
                }
                let dispatch = if field.is_static() { Dispatch::Direct } else { Dispatch::NullChecked };
                self.call(&self::Call { method, signature, dispatch }, Linkage::Push)
            }
            (IsFieldSet, Some(Delayed::Lazy { .. })) => {
                let is_set = self.types().field_named(field.owner, &suffixed(IS_SET_SUFFIX))?;
                self.plain_field(code, LoadField, &is_set, None)
            }
            (IsFieldSet, _) => {
                self.plain_field(code, LoadField, field, None)?;
                self.push(Repr::Reference, Value::Constant(0))?;
                self.compare(Condition::Ne)
            }
            _ => self.plain_field(code, access, field, trigger),
        }
    }

    /// Whether the op for a static access can be the one that triggers its type.
    pub(super) fn can_carry_trigger(&self, code: &Code, at: u32, field: &Field) -> bool {
        let definition = field.definition();
        self.optimize
            && definition.storage == Storage::Static
            && definition.delayed.is_none()
            && !self.probes_static(field)
            && !matches!(code.body.instructions[at as usize].action(), Action::IsFieldSet | Action::IsStaticSet)
    }

    fn plain_field(&mut self, code: &Code, access: Action, field: &Field, trigger: Option<Trigger>) -> Result<()> {
        let (repr, offset) = (self.types().repr(field.class)?, self.types().offset_of(field)?);
        let values = usize::from(access == Action::StoreField);
        if values == 1 {
            self.coerce(0, repr.widened())?;
        }
        if !field.is_static() {
            let Entry { repr: holder, value, .. } = self.peek(values);
            if !matches!(holder, Repr::Reference | Repr::Pointer | Repr::Native | Repr::I64) {
                return self.field_of_value(repr, value, offset);
            }
            let target = self.inside(values, offset)?;
            return self.access(access, values + 1, repr, target);
        }

        let latch = match (field.definition().storage, trigger) {
            (Storage::ThreadStatic, _) => Latch::ThreadStatics(field.owner),
            (_, Some(_)) => Latch::Ready(field.owner),
            (_, None) => Latch::Statics(field.owner),
        };
        let mut target = Target::new(Place::Static, 0, self.compiler.latches.number(latch));
        target.operands.y = (OBJECT_DATA + offset).into();
        self.probe_before_static(code, access, field)?;
        let first = self.output.ops.len();
        self.access(access, values, repr, target)?;
        if let Some(trigger) = trigger {
            self.carry_trigger(first, trigger);
        }
        self.probe_after_static(access, field)
    }

    fn access(&mut self, access: Action, count: usize, repr: Repr, target: Target) -> Result<()> {
        match access {
            Action::LoadField => self.load(count, repr, target),
            Action::StoreField => self.store(count, repr, target),
            _ => self.address(count, target),
        }
    }

    /// Replaces a struct on the stack with one of its fields.
    pub(super) fn field_of_value(&mut self, repr: Repr, value: Value, offset: u32) -> Result<()> {
        match value {
            Value::Slot { at, is_exposed } if repr == repr.widened() => {
                self.replace(1, repr, Value::Slot { at: at + offset, is_exposed })
            }
            Value::Slot { at, .. } => self.load(1, repr, Target::new(Place::Frame, (at + offset) as u16, 0)),
            _ => {
                let slot = self.slot(0)?;
                self.field_of_value(repr, Value::at(slot.into()), offset)
            }
        }
    }

    pub(super) fn token(&mut self, bound: &Bound, handle: Repr) -> Result<()> {
        let id = match bound {
            Bound::Field(field) => self.compiler.field_tokens.insert_full((field.owner, field.index)).0 as u32,
            Bound::Call(call) => call.method.0,
            Bound::Class(class) | Bound::Array(class, ..) => class.0,
            _ => unreachable!("a token names a type or a member"),
        };
        self.push(handle, Value::Constant(id.into()))
    }

    /// Replaces `count` entries with the object that a latch holds.
    pub(super) fn load_latch(&mut self, count: usize, latch: Latch) -> Result<()> {
        let x = self.compiler.latches.number(latch);
        self.produce(count, Repr::Reference, Op { x, ..Op::new(Operation::LoadLatch) })
    }
}
