//! Programs that no compiler would write: statements run in the middle of expressions, so that values and pointers wait
//! on the stack while the variables they came from change, initializers run and the collector moves things.

mod code;

use std::cell::Cell;

use self::code::Body;
use super::*;

type Type = &'static str;

const NODE: Type = "class @Node";
const BYTE: Type = "valuetype @Byte";
const TINY: Type = "valuetype @Tiny";
const PAIR: Type = "valuetype @Pair";
const WIDE: Type = "valuetype @Wide";
const TYPES: [Type; 14] = [
    "int8",
    "uint8",
    "int16",
    "uint16",
    "int32",
    "int64",
    "native int",
    "float32",
    "float64",
    NODE,
    BYTE,
    TINY,
    PAIR,
    WIDE,
];
/// The types that have instance fields, and the types of those.
const HOLDERS: [(Type, &[Type]); 5] = [
    (NODE, &TYPES),
    (BYTE, &["int8"]),
    (TINY, &["uint8", "int16"]),
    (PAIR, &["int32", NODE]),
    (WIDE, &["int8", PAIR, "int64", TINY, "float32", NODE]),
];
/// Each has a static field of every type. All but the first have an initializer.
const STATICS: [&str; 3] = ["@Plain", "@Precise", "@Relaxed"];

/// The type of a variable or a result.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Value(Type),
    Pointer(Type),
}

struct Method {
    owner: &'static str,
    name: String,
    this: Option<Slot>,
    parameters: Vec<Slot>,
    result: Option<Slot>,
    is_virtual: bool,
    definition: String,
}

struct Generator<'a> {
    random: &'a Random,
    /// A program keeps to a few types, so that its variables often meet.
    types: Vec<Type>,
    /// Filling the heap is slow, so few programs do.
    fills_heap: bool,
    /// Each calls only those before it.
    methods: Vec<Method>,
    labels: Cell<usize>,
}

pub fn generate(random: &Random) -> String {
    let mut types: Vec<_> = random.several(1, 4, || random.pick(&TYPES));
    types.push("int32");
    let mut generator =
        Generator { random, types, fills_heap: random.percent(15), methods: Vec::new(), labels: Cell::new(0) };
    for index in 0..8 {
        generator.methods.push(generator.method(index));
    }
    let holders = HOLDERS.map(|(holder, fields)| generator.holder(holder, fields)).concat();
    let statics = STATICS.map(|name| generator.statics(name)).concat();
    holders + &statics + &printers() + &entry(&Body::entry(&generator))
}

impl std::fmt::Display for Slot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Value(name) => write!(f, "{name}"),
            Self::Pointer(name) => write!(f, "{name}&"),
        }
    }
}

impl Method {
    /// `name` stands between the result and the parameters.
    fn signature(&self, name: &str) -> String {
        let result = self.result.map_or("void".to_owned(), |result| result.to_string());
        let parameters: Vec<_> = self.parameters.iter().map(Slot::to_string).collect();
        format!("{}{result} {name}({})", if self.this.is_some() { "instance " } else { "" }, parameters.join(", "))
    }

    fn reference(&self) -> String {
        self.signature(&format!("{}::{}", self.owner, self.name))
    }

    fn is_constructor(&self) -> bool {
        self.name == ".ctor"
    }
}

impl Generator<'_> {
    fn any_type(&self) -> Type {
        self.random.pick(if self.random.percent(90) { &self.types[..] } else { &TYPES })
    }

    fn any_slot(&self, pointers: usize) -> Slot {
        if self.random.percent(pointers) { Slot::Pointer(self.any_type()) } else { Slot::Value(self.any_type()) }
    }

    fn method(&self, index: usize) -> Method {
        let random = self.random;
        let holder = Some(self.any_type()).filter(|it| it.contains('@') && random.percent(80));
        let owner = holder.map_or(random.pick(&STATICS), token);
        let has_constructor = self.methods.iter().any(|it| it.owner == owner && it.is_constructor());
        let is_constructor = holder.is_some() && !has_constructor && random.percent(60);
        let mut new = Method {
            owner,
            name: if is_constructor { ".ctor".to_owned() } else { format!("M{index}") },
            this: holder.map(|holder| if holder == NODE { Slot::Value(NODE) } else { Slot::Pointer(holder) }),
            parameters: random.several(is_constructor.into(), 4, || self.any_slot(35)),
            result: (!is_constructor && random.percent(80)).then(|| self.any_slot(20)),
            is_virtual: holder.is_some() && !is_constructor && random.percent(40),
            definition: String::new(),
        };
        let kind = if new.is_virtual {
            "virtual "
        } else if holder.is_none() {
            "static "
        } else {
            ""
        };
        new.definition = method(&format!("{kind}{}", new.signature(&new.name)), &Body::method(self, &new));
        new
    }

    fn members(&self, owner: &str, storage: &str, fields: &[Type]) -> String {
        let fields = fields.iter().map(|it| format!(".field public {storage}{it} {}\n", field_name(it)));
        fields.chain(self.methods.iter().filter(|it| it.owner == owner).map(|it| it.definition.clone())).collect()
    }

    fn holder(&self, holder: Type, fields: &[Type]) -> String {
        let members = self.members(token(holder), "", fields);
        let (name, faces) =
            (token(holder), self.methods.iter().filter(|it| it.is_virtual && it.owner == token(holder)));
        let faces: String =
            faces.map(|it| format!(".method public abstract virtual {} {{}}\n", it.signature(&it.name))).collect();
        let implements = |base| format!("{base} implements {name}Face");
        let declaration = match holder {
            NODE => class(name, &implements(OBJECT), &(members + &method("instance void .ctor()", BASE_CONSTRUCTOR))),
            _ => class(&format!("sequential sealed {name}"), &implements(STRUCT), &members),
        };
        format!(".class public interface abstract {name}Face {{\n{faces}}}\n{declaration}")
    }

    fn statics(&self, name: &str) -> String {
        let mut members = self.members(name, "static ", &TYPES);
        if name != "@Plain" {
            members += &method("static void .cctor()", &Body::initializer(self, &name[1..]));
        }
        class(&name.replace("@Relaxed", "beforefieldinit @Relaxed"), OBJECT, &members)
    }
}

const BASE_CONSTRUCTOR: &str = "ldarg.0 call instance void [mscorlib]System.Object::.ctor()";

/// A type as an instruction's operand.
fn token(name: Type) -> Type {
    name.find('@').map_or(name, |start| &name[start..])
}

fn field_name(of: Type) -> String {
    format!("f{}", TYPES.iter().position(|it| *it == of).expect("every type is listed"))
}

fn field(owner: Type, of: Type) -> String {
    format!("{of} {}::{}", token(owner), field_name(of))
}

fn show(of: Type) -> String {
    format!("call void @Show::Value({of})")
}

/// Nodes can form cycles, so only a node's `int32` is printed.
fn printers() -> String {
    let printer = |of: Type| {
        let body = match HOLDERS.iter().find(|(holder, _)| *holder == of) {
            _ if of == NODE => {
                format!("ldarg.0 brfalse Null ldarg.0 ldfld {} {PRINT}(int32) Null:", field(NODE, "int32"))
            }
            Some((_, fields)) => {
                fields.iter().map(|it| format!("ldarg.0 ldfld {} {} ", field(of, it), show(it))).collect()
            }
            None if of.starts_with("float") => format!("ldarg.0 {PRINT}({of})"),
            None => format!("ldarg.0 conv.i8 {PRINT}(int64)"),
        };
        method(&format!("static void Value({of})"), &body)
    };
    class("@Show", OBJECT, &TYPES.map(printer).concat())
}
