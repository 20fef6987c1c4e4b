//! Puts values and places into the words of a trace, without running any of the program.

use core::fmt::NumBuffer;

use super::heap::{LENGTH, Ref, address_of, inside};
use super::stack::Thread;
use super::{Machine, Result};
use crate::bytecode::{ENTERING, function_at};
use crate::event::{Kind, Location, Text};
use crate::module::{Primitive, Storage};
use crate::types::{ClassId, Form, MethodId, Model, NameStyle, OBJECT_DATA, Repr, quoted};

/// How many fields of a struct and how many levels of structs are shown.
const MAX_FIELDS: usize = 8;
const MAX_LEVELS: usize = 3;

impl Machine<'_> {
    /// Whether reports mention a method: the library's inner workings stay out unless asked for.
    pub(super) fn is_visible(&self, method: MethodId) -> bool {
        self.shows(Kind::Library) || !self.image.compiler.types.is_library_method(method)
    }

    fn is_reported(&self, &(method, instruction): &(MethodId, u32)) -> bool {
        instruction != ENTERING
            && self.is_visible(method)
            && !self.image.compiler.types.method(method).flags.is_accessor
    }

    /// The innermost instruction of the program's own code.
    pub(super) fn here(&self) -> Option<(MethodId, u32)> {
        // An initializer counts even while it is prepared, or a long chain of them would be walked at each event.
        let is_initializer =
            |method| self.is_visible(method) && self.image.compiler.types.method(method).is_initializer;
        self.image.frames_of(&self.state.thread).find(|frame| self.is_reported(frame) || is_initializer(frame.0))
    }

    pub(super) fn location(&self, (method, instruction): (MethodId, u32)) -> Location {
        let types = &self.image.compiler.types;
        Location { method: types.method_name(method).clone(), position: types.position(method, instruction) }
    }

    pub(super) fn stack_trace(&self) -> Vec<Location> {
        self.locations_of(&self.state.thread)
    }

    pub(super) fn locations_of(&self, thread: &Thread) -> Vec<Location> {
        let mut frames: Vec<_> = self.image.frames_of(thread).filter(|frame| self.is_reported(frame)).collect();
        // A thread can be stopped on its way into its first method.
        if frames.is_empty() {
            frames.extend(self.image.frames_of(thread).find(|&(method, _)| self.is_visible(method)));
        }
        frames.into_iter().map(|frame| self.location(frame)).collect()
    }

    /// The frames of an exception's trace. It ends in the method that caught, which was not inlined.
    pub(super) fn locations_in(&self, trace: Ref) -> Result<Vec<Location>> {
        let frames = self.state.heap.words(trace)?.into_iter().flat_map(|pc| self.image.bytecode.frames_at(pc));
        Ok(frames.filter(|frame| self.is_reported(frame)).map(|frame| self.location(frame)).collect())
    }

    /// `ldsfld Pricing::rate`.
    pub(super) fn describe_instruction(&mut self, (method, at): (MethodId, u32)) -> Result<Text> {
        if let Some(known) = self.image.instructions.get(&(method, at)) {
            return Ok(known.clone());
        }
        let types = &mut self.image.compiler.types;
        types.code(method)?;
        let text = types.instruction_text(method, at).into();
        Ok(self.image.instructions.entry((method, at)).or_insert(text).clone())
    }

    /// The value of `class` at an address.
    pub(super) fn describe(&mut self, class: ClassId, address: u64) -> Result<Text> {
        self.describe_within(class, address, MAX_LEVELS).map(Text::from)
    }

    /// A value on the evaluation stack, which has lost its exact type.
    pub(super) fn describe_slot(&mut self, repr: Repr, address: u64) -> Result<Text> {
        let class = match repr {
            Repr::Struct(class) => class,
            Repr::Pointer => return self.describe_pointer(None, address, MAX_LEVELS).map(Text::from),
            Repr::Reference => ClassId::OBJECT,
            Repr::F32 => ClassId::of(Primitive::F32),
            Repr::F64 => ClassId::of(Primitive::F64),
            Repr::I64 => ClassId::of(Primitive::I64),
            Repr::Native => ClassId::of(Primitive::NativeInt),
            // Nearly every value in a trace of steps.
            _ => return Ok((self.state.heap.read(address, 4)? as i32).format_into(&mut NumBuffer::new()).into()),
        };
        self.describe(class, address)
    }

    fn describe_within(&mut self, class: ClassId, address: u64, levels: usize) -> Result<String> {
        let repr = self.types().repr(class)?;
        match (repr, self.types().form(class)) {
            (_, &(Form::ByRef(target) | Form::Pointer(target))) => {
                return self.describe_pointer(Some(target), address, levels);
            }
            (Repr::Struct(_), _) => return self.describe_struct(class, address, levels),
            _ => {}
        }
        let bits = self.integer_at(class, address)?;
        let underlying = self.types().underlying(class)?;
        let constants = if underlying == class { None } else { self.types().declaration(class)? };
        let named = constants
            .as_ref()
            .and_then(|(it, _)| it.fields.iter().find(|it| it.storage == Storage::Literal(Some(bits))));
        Ok(match (underlying.primitive(), named) {
            _ if repr == Repr::Reference => self.describe_object(bits as Ref, levels)?,
            (_, Some(constant)) => constant.name.to_string(),
            (Some(Primitive::Bool), _) => (bits != 0).to_string(),
            (Some(Primitive::Char), _) => {
                format!("{:?}", char::from_u32(bits as u32).unwrap_or(char::REPLACEMENT_CHARACTER))
            }
            (Some(Primitive::F32), _) => format!("{:?}", f32::from_bits(bits as u32)),
            (Some(Primitive::F64), _) => format!("{:?}", f64::from_bits(bits as u64)),
            (Some(Primitive::U64 | Primitive::NativeUInt), _) => (bits as u64).to_string(),
            // It may be a function pointer, whose number depends on the order of compilation.
            (Some(Primitive::NativeInt), _) if let Some(method) = function_at(self.types(), bits as u64) => {
                format!("&{}", self.types().method_name(method))
            }
            _ => bits.to_string(),
        })
    }

    /// The bits of a value of at most eight bytes, extended as its type says.
    pub(super) fn integer_at(&mut self, class: ClassId, address: u64) -> Result<i64> {
        use Primitive::*;
        let (repr, underlying) = (self.types().repr(class)?, self.types().underlying(class)?);
        let size = self.types().size_of(repr, Model::Machine)?.min(8);
        let (bits, spare) = (self.state.heap.read(address, size)? as i64, 64 - 8 * size);
        Ok(if matches!(underlying.primitive(), Some(I8 | I16 | I32)) { bits << spare >> spare } else { bits })
    }

    fn describe_pointer(&mut self, target: Option<ClassId>, address: u64, levels: usize) -> Result<String> {
        let pointer = self.state.heap.read(address, 8)?;
        let base = (pointer >> 32) as Ref;
        Ok(match target.filter(|&target| levels > 0 && target != ClassId::VOID) {
            _ if base == 0 => "null".to_owned(),
            Some(target) => format!("ref {}", self.describe_within(target, address_of(pointer), levels - 1)?),
            None if base == self.state.thread.stack => "ref into the stack".to_owned(),
            None => format!("ref into {}", self.label(base)?),
        })
    }

    fn describe_struct(&mut self, class: ClassId, address: u64, levels: usize) -> Result<String> {
        let name = self.short_name(class);
        if let Some(inner) = self.types().nullable_value(class) {
            let [has_value, value] = self.nullable_offsets(class)?.map(|offset| address + offset);
            let is_null = self.state.heap.read(has_value, 1)? == 0;
            return if is_null { Ok("null".to_owned()) } else { self.describe_within(inner, value, levels) };
        }
        // A library struct's fields are its own business, except for those of tuples and pairs.
        let is_opaque = self.types().is_library_class(class)
            && !name.starts_with("ValueTuple")
            && !name.starts_with("KeyValuePair");
        if levels == 0 || is_opaque {
            return Ok(format!("{name} {{ .. }}"));
        }
        let (fields, mut shown) = (self.types().instance_fields(class)?, Vec::new());
        for field in fields.iter().take(MAX_FIELDS) {
            let address = address + u64::from(self.types().offset_of(field)?);
            shown.push(format!(
                "{} = {}",
                field.written_name(),
                self.describe_within(field.class, address, levels - 1)?
            ));
        }
        shown.extend((fields.len() > MAX_FIELDS).then(|| "..".to_owned()));
        Ok(if shown.is_empty() { format!("{name} {{}}") } else { format!("{name} {{ {} }}", shown.join(", ")) })
    }

    fn describe_object(&mut self, object: Ref, levels: usize) -> Result<String> {
        if object == 0 {
            return Ok("null".to_owned());
        }
        let class = self.class_of(object)?;
        Ok(if class == ClassId::STRING {
            quoted(self.state.heap.units(object)?)
        } else if self.types().is_core(class, "System.Type") {
            let id = self.get_field(object, "System.Type", "id")?;
            let types = self.types();
            format!("typeof({})", types.class_from_bits(id).map_or("", |class| types.name(class)))
        } else if levels > 0 && self.types().hierarchy(class)?.is_value_type {
            format!(
                "{}({})",
                self.label(object)?,
                self.describe_within(class, inside(object, OBJECT_DATA), levels - 1)?
            )
        } else {
            self.label(object)?
        })
    }

    /// `Node#3`. Objects are numbered in the order that the trace first mentions them.
    pub(super) fn label(&mut self, object: Ref) -> Result<String> {
        let class = self.class_of(object)?;
        let name = match self.types().form(class).clone() {
            Form::Statics(_) | Form::ThreadStatics(_) => return Ok(self.types().name(class).to_string()),
            Form::Vector(element) => format!("{}[{}]", self.short_name(element), self.state.heap.get(object, LENGTH)?),
            _ if self.types().hierarchy(class)?.is_value_type => "box".to_owned(),
            _ => self.short_name(class),
        };
        Ok(format!("{name}#{}", self.state.observer.number_of(object)))
    }

    /// The library's namespaces are known to all.
    fn short_name(&mut self, class: ClassId) -> String {
        let types = self.types();
        let (name, definition) = (types.name(class), types.definition_name(class));
        let namespace = definition.rfind('.').filter(|_| types.is_library_class(class) && class.primitive().is_none());
        let namespace = namespace.filter(|_| types.definition(class).is_some());
        name[namespace.map_or(0, |dot| dot + 1)..].to_owned()
    }

    /// An object that a thread waits on.
    pub(super) fn describe_token(&mut self, object: Ref) -> Result<String> {
        let class = self.class_of(object)?;
        if !self.types().is_core(class, "Cilvm.LazyLock") {
            return self.describe_object(object, 0);
        }
        let name = self.get_field(object, "Cilvm.LazyLock", "name")?;
        Ok(format!("lazy {}", self.state.heap.text(name)?))
    }

    /// Its class, and the message that it was given, if any.
    pub(super) fn describe_exception(&mut self, exception: Ref) -> Result<Text> {
        let class = self.class_of(exception)?;
        let name = self.types().reflection_name(class, NameStyle::Short);
        let message =
            if self.is_exception(exception)? { self.get_field(exception, "System.Exception", "message")? } else { 0 };
        Ok(if message == 0 { name } else { format!("{name}: {}", self.state.heap.text(message)?) }.into())
    }
}
