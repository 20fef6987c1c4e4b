//! Programs whose output shows when each type is initialized: flags, cycles, inheritance, structs, generics, failures,
//! and callees on both sides of a JIT's size limit.

use std::cell::Cell;

use super::*;

/// A method calls only methods of a lower level, so only initializers make cycles.
const LEVELS: usize = 3;

const FIELDS: &str = "\
.field public int32 own
.field public static int32 number
.field public static object boxed
.field public static int32 perThread
.custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor() = (01 00 00 00)
";
const RUN_INITIALIZER: &str = "call void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::RunClassConstructor\
    (valuetype [mscorlib]System.RuntimeTypeHandle)";

struct Type {
    index: usize,
    is_struct: bool,
    is_generic: bool,
}

struct Generator<'a> {
    random: &'a Random,
    types: Vec<Type>,
    labels: Cell<usize>,
}

/// Where code is being written.
#[derive(Clone, Copy)]
struct Scope<'a> {
    owner: Option<&'a Type>,
    level: usize,
    is_generic_method: bool,
}

pub fn generate(random: &Random) -> String {
    let new_type = |index| Type { index, is_struct: random.percent(20), is_generic: random.percent(25) };
    let generator = Generator { random, types: (0..2 + random.below(5)).map(new_type).collect(), labels: Cell::new(0) };
    let scope = Scope { owner: None, level: LEVELS, is_generic_method: false };
    let steps: String = random.several(3, 6, || caught(&generator.statements(scope, 1, 2), &generator.label()));
    let classes: String = generator.types.iter().map(|it| generator.declare(it)).collect();
    classes + &entry(&(say("start") + &steps))
}

impl Type {
    fn name(&self, argument: &str) -> String {
        match (self.is_generic, self.is_struct) {
            (false, _) => format!("@T{}", self.index),
            (true, false) => format!("class @T{}`1<{argument}>", self.index),
            (true, true) => format!("valuetype @T{}`1<{argument}>", self.index),
        }
    }
}

impl Generator<'_> {
    fn label(&self) -> String {
        format!("L{}", self.labels.replace(self.labels.get() + 1))
    }

    fn declare(&self, owner: &Type) -> String {
        let (random, index) = (self.random, owner.index);
        let scope = |level| Scope { owner: Some(owner), level, is_generic_method: false };
        let base = match random.among(self.types[..index].iter().filter(|it| !it.is_struct)) {
            _ if owner.is_struct => STRUCT.to_owned(),
            Some(base) if random.percent(40) => self.instantiate(base, scope(0)),
            _ => OBJECT.to_owned(),
        };
        let mut members = FIELDS.to_owned();
        if random.percent(85) {
            let work = self.statements(scope(LEVELS), 0, 2);
            let failure = if random.percent(15) { self.sometimes(scope(0), THROW) } else { String::new() };
            let store = format!("ldc.i4 {} stsfld int32 {}::number", index + 1, owner.name("!0"));
            let body =
                [say(&format!("T{index} starts")), work, statement(&store), failure, say(&format!("T{index} ends"))];
            members += &method("static void .cctor()", &body.concat());
        }
        let chain = if owner.is_struct { String::new() } else { format!("ldarg.0 call instance void {base}::.ctor()") };
        members += &method("instance void .ctor()", &(chain + &self.statements(scope(0), 0, 1)));
        for (level, kind) in (0..LEVELS).flat_map(|level| ["static", "instance", "generic"].map(|kind| (level, kind))) {
            let (name, scope) =
                (format!("{kind}{level}"), Scope { is_generic_method: kind == "generic", ..scope(level) });
            let work = match random.percent(50) {
                true => say(&format!("T{index}::{name}")) + &self.statements(scope, 0, 2),
                false => String::new(),
            };
            let (kind, parameters) = if scope.is_generic_method { ("static", "<B>") } else { (kind, "") };
            let hint = random.maybe(15, random.word("noinlining aggressiveinlining"));
            let header = format!("{kind} int32 {name}{parameters}() {hint}");
            members += &method(&header, &format!("{work} {}", self.value(scope)));
        }
        let flags = [random.maybe(55, "beforefieldinit "), if owner.is_struct { "sealed " } else { "" }].concat();
        class(&format!("{flags}@T{index}{}", if owner.is_generic { "`1<A>" } else { "" }), &base, &members)
    }

    fn instantiate(&self, target: &Type, scope: Scope) -> String {
        target.name(self.type_argument(scope))
    }

    fn type_argument(&self, scope: Scope) -> &'static str {
        match scope.owner {
            _ if scope.is_generic_method && self.random.percent(50) => "!!0",
            Some(owner) if owner.is_generic && self.random.percent(60) => "!0",
            _ => self.random.word("int32 string object"),
        }
    }

    fn target<'a>(&'a self, scope: Scope<'a>) -> (&'a Type, String) {
        let target = scope
            .owner
            .filter(|_| self.random.percent(20))
            .unwrap_or_else(|| &self.types[self.random.below(self.types.len())]);
        (target, self.instantiate(target, scope))
    }

    fn statements(&self, scope: Scope, least: usize, most: usize) -> String {
        self.random.several(least, most, || match self.random.below(12) {
            10 => statement(&format!("{} box int32 stsfld object {}::boxed", self.value(scope), self.target(scope).1)),
            11 if self.random.percent(30) => statement(&format!("ldtoken {} {RUN_INITIALIZER}", self.target(scope).1)),
            0..4 => statement(&format!("{} {PRINT}(int32)", self.value(scope))),
            4..6 => statement(&format!("{} stsfld int32 {}::number", self.value(scope), self.target(scope).1)),
            6 => self.sometimes(scope, &self.statements(scope, 1, 1)),
            7 => caught(&self.statements(scope, 1, 2), &self.label()),
            _ => say(&self.label()),
        })
    }

    /// The condition is never a constant, since a JIT would drop the side that is not taken.
    fn sometimes(&self, scope: Scope, code: &str) -> String {
        let (branch, past) = (self.random.word("brtrue brfalse"), self.label());
        statement(&format!("ldsfld int32 {}::number {branch} {past} {code} {past}: nop", self.target(scope).1))
    }

    fn value(&self, scope: Scope) -> String {
        let (target, name) = self.target(scope);
        let level = self.random.below(scope.level.max(1));
        match self.random.below(if scope.level == 0 { 6 } else { 12 }) {
            0 => format!("ldc.i4.s {}", self.random.below(100)),
            1 if self.random.percent(30) => format!("ldsfld int32 {name}::perThread"),
            1..4 => format!("ldsfld int32 {name}::number"),
            4 => format!("ldsflda int32 {name}::number ldind.i4"),
            5 => format!("{} {} add", self.value(scope), self.value(scope)),
            6 => format!("call int32 {name}::generic{level}<{}>()", self.type_argument(scope)),
            7..10 => format!("call int32 {name}::static{level}()"),
            _ if target.is_struct => {
                let made = match self.random.percent(50) {
                    true => format!("newobj instance void {name}::.ctor() box {name} unbox {name}"),
                    false => format!("ldc.i4.1 newarr {name} ldc.i4.0 ldelema {name}"),
                };
                format!("{made} call instance int32 {name}::instance{level}()")
            }
            _ => {
                let call = self.random.word("call callvirt");
                format!("newobj instance void {name}::.ctor() {call} instance int32 {name}::instance{level}()")
            }
        }
    }
}
