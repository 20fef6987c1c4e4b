//! The little that a program may ask about types.

use super::*;
use crate::bytecode::function_pointer;
use crate::module::{Name, Primitive, Storage};
use crate::policy::{Rule, Rules, Trigger};
use crate::types::{ARRAY_DATA, Form, Member, Model, NameStyle, OBJECT_DATA};
use crate::vm::heap::inside;

pub const NATIVES: Table = &[
    ("TypeOf", |vm, it| vm.reply_type(Some(vm.class_of(it.object(0))?))),
    ("TypeFromId", |vm, it| vm.reply_type(Some(vm.class_argument(it, 0)?))),
    ("TypeName", |vm, it| {
        let style = [NameStyle::Short, NameStyle::Full].get(it.count(1) as usize).copied().unwrap_or(NameStyle::Text);
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        let mut name = types.reflection_name(class, style);
        if let (NameStyle::Text, [], Some((declaration, _))) =
            (style, types.arguments(class), types.declaration(class)?)
            && !declaration.generics.is_empty()
        {
            let parameters: Vec<&str> = declaration.generics.iter().map(|parameter| &*parameter.name).collect();
            name = format!("{name}[{}]", parameters.join(","));
        }
        let string = vm.new_string(&name)?;
        reply(vm.make_internal(string)?)
    }),
    ("BaseType", |vm, it| {
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        let base = if types.element(class).is_some() {
            Some(types.core_class("System.Array")?)
        } else {
            types.hierarchy(class)?.base
        };
        vm.reply_type(base)
    }),
    ("ElementType", |vm, it| {
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        let element = types.element(class).or(Some(types.underlying(class)?).filter(|&underlying| underlying != class));
        vm.reply_type(element)
    }),
    ("Rank", |vm, it| match *vm.image.compiler.types.form(vm.class_argument(it, 0)?) {
        Form::Array(_, rank) => reply(rank),
        ref form => reply(matches!(form, Form::Vector(_))),
    }),
    ("Traits", |vm, it| {
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        let (kind, declared) = (types.hierarchy(class)?, types.declaration(class)?);
        let flags = declared.map_or([false, true, false], |(it, _)| [it.is_abstract, it.is_sealed, it.is_flags]);
        let traits = [kind.is_value_type, kind.is_enum, kind.is_interface].into_iter().chain(flags);
        reply(traits.zip(0..).map(|(holds, bit)| u32::from(holds) << bit).sum::<u32>())
    }),
    ("IsAssignable", |vm, it| {
        let (to, from, types) = (vm.class_argument(it, 0)?, vm.class_argument(it, 1)?, vm.types());
        reply(types.nullable_value(to) == Some(from) || types.is_assignable(from, to)?)
    }),
    ("GenericArguments", |vm, it| {
        let arguments = vm.image.compiler.types.arguments(vm.class_argument(it, 0)?).to_vec();
        vm.reply_types(&arguments)
    }),
    ("Definition", |vm, it| {
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        let definition = types.definition(class).map(|definition| types.instantiate(definition, &[])).transpose()?;
        vm.reply_type(definition.or(Some(class)))
    }),
    ("Interfaces", |vm, it| {
        let class = vm.class_argument(it, 0)?;
        let hierarchy = vm.types().hierarchy(class)?;
        vm.reply_types(&hierarchy.interfaces)
    }),
    ("EnumNames", |vm, it| {
        let names: Vec<_> = vm.constants(vm.class_argument(it, 0)?)?.into_iter().map(|(name, _)| name).collect();
        reply(vm.string_vector(&names)?)
    }),
    ("EnumValues", |vm, it| {
        let class = vm.class_argument(it, 0)?;
        let constants = vm.constants(class)?;
        let array = vm.new_vector(ClassId::of(Primitive::I64), constants.len() as u64)?;
        for (address, (_, value)) in (inside(array, ARRAY_DATA)..).step_by(8).zip(constants) {
            // Reading it back extends it as the enum's own type says, however the literal was spelled.
            vm.state.heap.write(address, 8, value as u64)?;
            let extended = vm.integer_at(class, address)?;
            vm.state.heap.write(address, 8, extended as u64)?;
        }
        reply(array)
    }),
    ("IntegerBits", |vm, it| reply(vm.integer_at(vm.class_of(it.object(0))?, inside(it.object(0), OBJECT_DATA))?)),
    ("BoxInteger", |vm, it| {
        let class = vm.class_argument(it, 0)?;
        let (object, repr) = (vm.allocate(class, 0)?, vm.types().repr(class)?);
        let size = vm.types().size_of(repr, Model::Machine)?.min(8);
        vm.state.heap.write(inside(object, OBJECT_DATA), size, it.long(1) as u64)?;
        reply(object)
    }),
    ("DefaultConstructor", |vm, it| {
        let (class, types) = (vm.class_argument(it, 0)?, vm.types());
        for index in types.members_named(class, Member::Method, ".ctor")? {
            let constructor = types.method_at(class, index, &[])?;
            if types.method(constructor).definition().sig.parameters.is_empty() {
                return reply(function_pointer(constructor));
            }
        }
        reply(0)
    }),
    ("RunInitializer", |vm, it| {
        let (class, compiler) = (vm.class_argument(it, 0)?, &mut vm.image.compiler);
        let Some(definition) = compiler.types.definition(class) else { return done(()) };
        let module = Rules::module_initializer(&mut compiler.types, definition.assembly)?;
        let own = compiler.rules.needs_initializing(&mut compiler.types, class)?.then_some(class);
        for (class, rule) in [(module, Rule::ModuleUse), (own, Rule::Request)] {
            if let Some(class) = class
                && !vm.trigger(&Trigger { class, rule, cause: None })?
            {
                return Ok(Reply::Again);
            }
        }
        done(())
    }),
];

impl Machine<'_> {
    fn reply_types(&mut self, classes: &[ClassId]) -> Result<Reply> {
        let objects = classes.iter().map(|&class| self.type_object(class)).collect::<Result<Vec<_>>>()?;
        let element = self.types().core_class("System.Type")?;
        reply(self.vector_of(element, &objects)?)
    }

    fn constants(&mut self, class: ClassId) -> Result<Vec<(Name, i64)>> {
        let (declaration, _) = self.types().declaration(class)?.ok_or(Fault::Wild)?;
        let constants = declaration.fields.iter().filter_map(|field| match field.storage {
            Storage::Literal(Some(value)) => Some((field.name.clone(), value)),
            _ => None,
        });
        Ok(constants.collect())
    }
}
