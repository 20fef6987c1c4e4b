//! What reports call classes and their members: the names that people wrote, not the compiler's.

use super::{Bound, ClassId, Field, Form, Method, MethodId, Types};
use crate::diagnostic::Position;
use crate::module::{Action, MODULE_TYPE, Name, Operand, comma_separated, without_arities};

/// The three names of a `System.Type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameStyle {
    /// `Name`.
    Short,
    /// `FullName`.
    Full,
    /// `ToString()`.
    Text,
}

impl Types {
    /// What a program calls a class: ``Shop.Bin`1+Slot[System.Int32]``.
    pub fn reflection_name(&self, class: ClassId, style: NameStyle) -> String {
        let inner = |class: &ClassId| self.reflection_name(*class, style);
        match self.form(class) {
            Form::Defined(definition, arguments) => {
                let name = &self.type_def(*definition).name;
                let qualified = |class: &ClassId| format!("[{}, {}]", inner(class), self.assembly_identity(*class));
                let arguments: Vec<_> = match (style, name.rsplit_once('/').or(name.rsplit_once('.'))) {
                    (NameStyle::Short, last) => return last.map_or(&**name, |(_, last)| last).to_owned(),
                    (NameStyle::Full, _) => arguments.iter().map(qualified).collect(),
                    (NameStyle::Text, _) => arguments.iter().map(inner).collect(),
                };
                let name = name.replace('/', "+");
                if arguments.is_empty() { name } else { format!("{name}[{}]", arguments.join(",")) }
            }
            Form::Vector(element) => format!("{}[]", inner(element)),
            Form::Array(element, 1) => format!("{}[*]", inner(element)),
            Form::Array(element, rank) => format!("{}[{}]", inner(element), ",".repeat(rank.saturating_sub(1).into())),
            Form::ByRef(target) => format!("{}&", inner(target)),
            Form::Pointer(target) => format!("{}*", inner(target)),
            _ => self.name(class).to_string(),
        }
    }

    fn assembly_identity(&self, class: ClassId) -> String {
        match (self.element(class), self.definition(class).filter(|it| !self.is_built_in(it.assembly))) {
            (Some(element), _) => self.assembly_identity(element),
            (_, Some(own)) => format!(
                "{}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null",
                self.assembly(own.assembly).module.name
            ),
            _ => format!("{}, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e", super::CORE_LIBRARY),
        }
    }

    /// `Shop.Bin<int32>/Slot[]`.
    pub fn name(&self, class: ClassId) -> &Name {
        self.class(class).name.get_or_init(|| self.spell(class).into())
    }

    fn spell(&self, class: ClassId) -> String {
        if let Some(primitive) = class.primitive() {
            return primitive.keyword().to_owned();
        }
        match self.form(class) {
            Form::Defined(definition, arguments) => {
                let name = &self.type_def(*definition).name;
                if definition.index == 0 {
                    return format!("[{}]{name}", self.assembly(definition.assembly).module.name);
                }
                self.with_arguments(&without_arities(name), arguments)
            }
            Form::Vector(element) => format!("{}[]", self.name(*element)),
            Form::Array(element, rank) => {
                format!("{}[{}]", self.name(*element), ",".repeat(rank.saturating_sub(1).into()))
            }
            Form::ByRef(target) => format!("{}&", self.name(*target)),
            Form::Pointer(target) => format!("{}*", self.name(*target)),
            Form::Statics(owner) | Form::ThreadStatics(owner) => format!("the statics of {}", self.name(*owner)),
            Form::Parameter(_) => "T".to_owned(),
            Form::Missing(_, name) => name.name.to_string(),
        }
    }

    /// As metadata has it, with no arguments: ``Shop.Bin`1/Slot``.
    pub fn definition_name(&self, class: ClassId) -> String {
        self.definition(class)
            .map_or_else(|| self.name(class), |definition| &self.type_def(definition).name)
            .to_string()
    }

    /// Whether the compiler made this class for its caches, such as `<>c` and `<>O`.
    pub fn is_generated(&self, class: ClassId) -> bool {
        let name = self.definition(class).map_or("", |definition| &self.type_def(definition).name);
        name.contains("<>") || name.starts_with("<PrivateImplementationDetails>")
    }

    /// Whether traces tell of a class's own life. The built-in library's obey no policy, and caches are noise.
    pub fn is_reported(&self, class: ClassId) -> bool {
        *self.class(class).is_reported.get_or_init(|| !self.is_library_class(class) && !self.is_generated(class))
    }

    pub fn method_name(&self, method: MethodId) -> &Name {
        let method = self.method(method);
        let own = || self.with_arguments(method.name(), &method.scope.method_arguments);
        method.full_name.get_or_init(|| self.member_name(method.owner, &own()).into())
    }

    pub fn field_name(&self, field: &Field) -> String {
        self.member_name(field.owner, field.written_name())
    }

    fn member_name(&self, owner: ClassId, member: &str) -> String {
        let is_global = self.definition(owner).is_some_and(|it| &*self.type_def(it).name == MODULE_TYPE);
        if is_global && member != ".cctor" { member.to_owned() } else { format!("{}::{member}", self.name(owner)) }
    }

    fn with_arguments(&self, name: &str, arguments: &[ClassId]) -> String {
        match arguments {
            [] => name.to_owned(),
            _ => format!("{name}<{}>", comma_separated(arguments.iter().map(|&argument| self.name(argument)))),
        }
    }

    /// `ldsfld Pricing::rate`, for a method whose code has been bound.
    pub fn instruction_text(&self, method: MethodId, at: u32) -> String {
        let Some(code) = self.method(method).bound_code().filter(|code| (at as usize) < code.operands.len()) else {
            return String::new();
        };
        let instruction = &code.body.instructions[at as usize];
        let variable = match (instruction.action(), &instruction.operand) {
            (Action::LoadArgument | Action::StoreArgument | Action::ArgumentAddress, &Operand::Variable(index)) => {
                self.method(method).definition().argument_name(index.into())
            }
            (_, &Operand::Variable(index)) => {
                let name = code.body.locals.get(usize::from(index)).and_then(|it| it.name.as_deref());
                // Disassemblers call a local that has no name by its number.
                name.filter(|name| *name != format!("V_{index}"))
            }
            _ => None,
        };
        let operand = match (&code.operands[at as usize], &instruction.operand) {
            _ if instruction.encoded_size() <= 1 + u32::from(instruction.opcode.code > 0xFF) => {
                variable.map(|name| format!("({name})")).unwrap_or_default()
            }
            (Bound::Field(field), _) => self.field_name(field),
            (Bound::Class(class), _) => self.name(*class).to_string(),
            (Bound::Call(call), _) => self.method_name(call.method).to_string(),
            (_, Operand::Method(method)) => format!("{}::{}", method.owner, method.name),
            (_, Operand::Field(field)) => format!("{}::{}", field.owner, field.name),
            (_, Operand::Type(sig)) => sig.to_string(),
            (_, Operand::Int(value)) => value.to_string(),
            (_, Operand::Variable(index)) => variable.map_or_else(|| index.to_string(), str::to_owned),
            (_, &Operand::Float(bits)) if instruction.opcode.name() == "ldc.r4" => {
                format!("{:?}", f32::from_bits(bits as u32))
            }
            (_, &Operand::Float(bits)) => format!("{:?}", f64::from_bits(bits)),
            (_, Operand::String(text)) => quoted(text.iter().copied()),
            (_, Operand::Signature(sig)) => sig.with_name(""),
            _ => comma_separated(instruction.targets().iter().map(|target| format!("@{target}"))),
        };
        format!("{} {operand}", instruction.opcode.name()).trim_end().to_owned()
    }

    /// The line of an instruction: in the original source if the body says, else in the `.il` file.
    pub fn position(&self, method: MethodId, instruction: u32) -> Option<Position> {
        let method = self.method(method);
        let body = &method.code.get()?.body;
        let span = body.instructions.get(instruction as usize).map_or(method.definition().span, |it| it.span);
        let in_text = || self.assembly(method.scope.assembly).module.source.position(span);
        body.line_of(instruction).cloned().or_else(in_text)
    }
}

impl Method {
    /// Of the arguments and then the locals. One that has no name gets its number.
    pub fn variable_names(&self) -> impl Iterator<Item = Name> {
        let arguments =
            self.has_this().then(|| "this".into()).into_iter().chain(self.definition().parameter_names.iter().cloned());
        let locals = self
            .bound_code()
            .into_iter()
            .flat_map(|code| &code.body.locals)
            .map(|it| it.name.clone().unwrap_or_default());
        let numbered =
            |kind| move |(index, name): (_, Name)| if name.is_empty() { format!("{kind}{index}").into() } else { name };
        arguments.enumerate().map(numbered("arg")).chain(locals.enumerate().map(numbered("loc")))
    }
}

impl Field {
    /// An automatic property's name in place of its backing field's.
    pub fn written_name(&self) -> &str {
        let name = &self.definition().name;
        name.strip_circumfix('<', ">k__BackingField").unwrap_or(name)
    }
}

/// A string as a report shows it: in quotes, and cut short if it is long.
pub fn quoted(units: impl Iterator<Item = u16>) -> String {
    const MAX_CHARACTERS: usize = 80;
    let mut characters = char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER));
    let text: String = characters.by_ref().take(MAX_CHARACTERS).collect();
    format!("{text:?}{}", if characters.next().is_some() { ".." } else { "" })
}
