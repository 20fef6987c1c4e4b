//! What `lateinit` and `lazy` fields turn into: an accessor that every read calls, as in Kotlin.

use std::sync::Arc;

use super::*;

/// Follows a delayed field's name in the name of its accessor.
pub const ACCESSOR_SUFFIX: &str = "$get";
/// Follows a `lazy` field's name in the name of the field that says whether it has its value.
pub const IS_SET_SUFFIX: &str = "$set";

const OBJECT: TypeSig = TypeSig::Primitive(Primitive::Object);
const STRING: TypeSig = TypeSig::Primitive(Primitive::String);
const INT32: TypeSig = TypeSig::Primitive(Primitive::I32);
/// The library's class that holds the accessors' support.
const SUPPORT: &str = "Cilvm.Delayed";

impl TypeDeclaration {
    /// Adds the accessors and hidden fields of this type's delayed fields.
    pub fn expand_delayed_fields(&mut self, type_name: &Name) {
        for index in 0..self.fields.len() {
            let field = &self.fields[index];
            let Some(delayed) = field.delayed.clone() else { continue };
            let (name, span, sig, storage) = (field.name.clone(), field.span, field.sig.clone(), field.storage);
            let owner = TypeSig::own(type_name, self.generics.len());
            let value = Arc::new(FieldRef { owner, name: name.clone(), sig: sig.clone() });
            let mut accessor = Accessor { code: BodyWriter::new(span), value, storage, span, fields: &mut self.fields };
            match delayed {
                Delayed::Lateinit => accessor.lateinit(),
                Delayed::Lazy { method, mode } => accessor.lazy(&method, mode),
            }
            self.methods.push(MethodDef {
                name: format!("{name}{ACCESSOR_SUFFIX}").into(),
                span,
                sig: MethodSig::new(storage == Storage::Instance, &[], sig),
                parameter_names: Vec::new(),
                flags: MethodFlags { is_accessor: true, ..MethodFlags::default() },
                body: Some(Deferred::ready(accessor.code.body)),
            });
        }
    }
}

struct Accessor<'a> {
    code: BodyWriter,
    value: Arc<FieldRef>,
    storage: Storage,
    span: Span,
    fields: &'a mut Vec<FieldDef>,
}

impl Accessor<'_> {
    fn lateinit(&mut self) {
        let value = self.value.clone();
        let unset = self.read(&value).branch("brfalse");
        self.read(&value).op("ret").land(unset).string(&value.name);
        self.code.call_library(SUPPORT, "Uninitialized", &[STRING], TypeSig::library("System.Exception")).op("throw");
    }

    fn lazy(&mut self, method: &str, mode: LazyMode) {
        let value = self.value.clone();
        let is_set = self.hidden_field(IS_SET_SUFFIX, TypeSig::Primitive(Primitive::Bool));
        let has_value = self.read(&is_set).branch("brtrue");
        if mode == LazyMode::Synchronized {
            let (lock, held) = (self.hidden_field("$lock", OBJECT), self.code.local(OBJECT));
            self.address(&lock);
            self.code.call_library(SUPPORT, "LockOf", &[TypeSig::ByRef(OBJECT.into())], OBJECT);
            let start = self.code.op("dup").variable("stloc", held).monitor("Enter").here();
            let was_set_meanwhile = self.read(&is_set).branch("brtrue");
            self.compute(method, mode, &is_set);
            let done = self.code.land(was_set_meanwhile).branch("leave");
            self.code.unlock_after(start..self.code.here(), held);
            self.code.land(done);
        } else {
            self.compute(method, mode, &is_set);
        }
        self.code.land(has_value);
        self.read(&value).op("ret");
    }

    fn compute(&mut self, method: &str, mode: LazyMode, is_set: &Arc<FieldRef>) {
        let value = self.value.clone();
        let (attempts, result) = (self.hidden_field("$attempts", INT32), self.code.local(value.sig.clone()));
        self.address(&attempts);
        self.code.call_library(SUPPORT, "Attempt", &[TypeSig::ByRef(INT32.into())], TypeSig::VOID);
        let sig = MethodSig::new(self.storage == Storage::Instance, &[], value.sig.clone());
        let call = self.pick("callvirt", "call");
        self.this().call(call, value.owner.clone(), method, sig).variable("stloc", result);

        let lost_the_race = (mode == LazyMode::Publication).then(|| self.read(is_set).branch("brtrue"));
        let store = self.pick("stfld", "stsfld");
        self.this().variable("ldloc", result).with(store, Operand::Field(value));
        self.this().op("ldc.i4.1").with(store, Operand::Field(is_set.clone()));
        if let Some(lost) = lost_the_race {
            self.code.land(lost);
        }
        if mode == LazyMode::None {
            self.code.variable("ldloc", result).op("ret");
        }
    }

    fn hidden_field(&mut self, suffix: &str, sig: TypeSig) -> Arc<FieldRef> {
        let name: Name = format!("{}{suffix}", self.value.name).into();
        let field = FieldRef { owner: self.value.owner.clone(), name: name.clone(), sig: sig.clone() };
        let (span, storage) = (self.span, self.storage);
        self.fields.push(FieldDef {
            name,
            span,
            sig,
            storage,
            is_public: false,
            init_only: false,
            offset: None,
            data: None,
            delayed: None,
        });
        Arc::new(field)
    }

    fn pick(&self, for_instance: &'static str, for_static: &'static str) -> &'static str {
        if self.storage == Storage::Instance { for_instance } else { for_static }
    }

    fn this(&mut self) -> &mut BodyWriter {
        if self.storage == Storage::Instance { self.code.op("ldarg.0") } else { &mut self.code }
    }

    fn read(&mut self, field: &Arc<FieldRef>) -> &mut BodyWriter {
        let load = self.pick("ldfld", "ldsfld");
        self.this().with(load, Operand::Field(field.clone()))
    }

    fn address(&mut self, field: &Arc<FieldRef>) -> &mut BodyWriter {
        let load = self.pick("ldflda", "ldsflda");
        self.this().with(load, Operand::Field(field.clone()))
    }
}
