//! The values, addresses and statements of one method.

use super::super::numbers::{BRANCHES, COMPARISONS, constant};
use super::*;

const NEW_NODE: &str = "newobj instance void @Node::.ctor()";
const COLLECT: &str = "call void [mscorlib]System.GC::Collect()";
/// What cilvm allocates between two collections.
const NURSERY: usize = 2 << 20;

pub struct Body<'a> {
    generator: &'a Generator<'a>,
    random: &'a Random,
    variables: Vec<Variable>,
    /// How many more compound pieces may be written. Once it is spent, each choice is a leaf.
    budget: Cell<usize>,
    /// A method that returns a pointer makes none to its own frame.
    returns_pointer: bool,
}

struct Variable {
    slot: Slot,
    /// As in `ldarg 1`: `arg` or `loc`, and the number.
    place: &'static str,
    index: usize,
    is_this: bool,
}

impl Variable {
    fn load(&self) -> String {
        format!("ld{} {}", self.place, self.index)
    }

    fn store(&self) -> String {
        format!("st{} {}", self.place, self.index)
    }
}

impl<'a> Body<'a> {
    /// The body, and the declaration of its locals.
    fn new(generator: &'a Generator, method: Option<&Method>, most_locals: usize) -> (Self, String) {
        let random = generator.random;
        let this = method.and_then(|it| it.this);
        let arguments = this.iter().chain(method.into_iter().flat_map(|it| &it.parameters)).enumerate();
        let argument = |(index, &slot)| Variable { slot, place: "arg", index, is_this: index == 0 && this.is_some() };
        let returns_pointer = matches!(method.and_then(|it| it.result), Some(Slot::Pointer(_)));
        let mut body =
            Self { generator, random, variables: arguments.map(argument).collect(), budget: 0.into(), returns_pointer };
        let locals: Vec<_> = random.several(most_locals.div_ceil(2), most_locals, || generator.any_slot(15));
        let mut start = format!(".locals init ({})", locals.iter().map(Slot::to_string).collect::<Vec<_>>().join(", "));
        for (index, slot) in locals.into_iter().enumerate() {
            if matches!(slot, Slot::Pointer(_)) || random.percent(50) {
                start += &format!(" {} stloc {index}", body.operand(slot));
            }
            body.variables.push(Variable { slot, place: "loc", index, is_this: false });
        }
        (body, start)
    }

    pub fn entry(generator: &'a Generator) -> String {
        let (body, start) = Self::new(generator, None, 8);
        let steps: String =
            body.random.several(6, 12, || caught(&body.block(14), &body.label()) + &body.show_variables());
        let statics = STATICS.iter().flat_map(|owner| generator.types.iter().map(move |of| (owner, of)));
        let statics = statics.map(|(owner, of)| statement(&format!("ldsfld {} {}", field(owner, of), show(of))));
        start + &steps + &statics.collect::<String>()
    }

    pub fn initializer(generator: &'a Generator, name: &str) -> String {
        let (body, start) = Self::new(generator, None, 1);
        start + &say(name) + &body.block(3)
    }

    /// Most are small enough to be inlined.
    pub fn method(generator: &'a Generator, method: &Method) -> String {
        let is_large = generator.random.percent(25);
        let (body, mut code) = Self::new(generator, Some(method), if is_large { 4 } else { 2 });
        if method.is_constructor() && method.owner == token(NODE) {
            code += &format!(" {BASE_CONSTRUCTOR}");
        }
        let result = || {
            body.budget.set(body.random.below(3));
            method.result.map_or(String::new(), |slot| body.operand(slot))
        };
        code += &match is_large {
            true => body.block(6) + &body.block(6) + &body.show_variables(),
            false => body.random.several(0, 2, || body.statement_within(2)),
        };
        if body.random.percent(25) {
            let past = body.label();
            code += &statement(&format!("{} {past} {} ret {past}:", body.branch(), result()));
        }
        format!("{code} {}", result())
    }

    fn label(&self) -> String {
        format!("L{}", self.generator.labels.replace(self.generator.labels.get() + 1))
    }

    /// One of `0..leaves`, or while the budget lasts most often one of `leaves..all`.
    fn choice(&self, leaves: usize, all: usize) -> usize {
        if self.budget.get() == 0 || self.random.percent(20) {
            return self.random.below(leaves);
        }
        self.budget.set(self.budget.get() - 1);
        leaves + self.random.below(all - leaves)
    }

    fn variable(&self, slot: Slot) -> Option<&Variable> {
        self.random.among(self.variables.iter().filter(|it| it.slot == slot))
    }

    fn assignable(&self, slot: Slot) -> Option<&Variable> {
        self.variable(slot).filter(|it| !it.is_this)
    }

    fn show_variables(&self) -> String {
        let shown = self.variables.iter().map(|it| match it.slot {
            Slot::Value(of) => statement(&format!("{} {}", it.load(), show(of))),
            Slot::Pointer(of) => statement(&format!("{} ldobj {} {}", it.load(), token(of), show(of))),
        });
        shown.collect()
    }

    /// Statements where the stack is empty, which a protected block needs.
    fn block(&self, budget: usize) -> String {
        if budget < 4 || self.random.percent(70) {
            return self.statement_within(budget);
        }
        let (past, inner) = (self.label(), || self.block(budget / 2));
        let failure = statement(&format!("{} {past}a {THROW} {past}a:", self.branch()));
        let protected = [&inner(), self.random.maybe(60, &failure), &inner()].concat();
        let handler = match self.random.below(4) {
            0 => format!("catch {OBJECT} {{ call void Driver::Caught(object) {} leave {past} }}", inner()),
            1 => format!("{} {{ {} endfinally }}", self.random.word("finally fault"), inner()),
            2 => format!("catch {OBJECT} {{ {} pop rethrow }}", self.statement_within(2)),
            _ => {
                let filter = format!("{} pop {} ldc.i4.1 and", self.statement_within(4), self.value("int32"));
                format!("filter {{ {filter} endfilter }} {{ pop {} leave {past} }}", inner())
            }
        };
        statement(&format!(".try {{ nop {protected} leave {past} }} {handler} {past}: nop"))
    }

    fn statement_within(&self, budget: usize) -> String {
        self.budget.set(budget);
        self.statement()
    }

    fn statement(&self) -> String {
        statement(&until_some(|| self.try_statement(self.generator.any_type())))
    }

    fn try_statement(&self, of: Type) -> Option<String> {
        let (random, token) = (self.random, token(of));
        Some(match random.below(if self.budget.get() == 0 { 16 } else { 25 }) {
            0..4 => {
                let variable = self.assignable(self.generator.any_slot(10))?;
                format!("{} {}", self.assigned(variable.slot), variable.store())
            }
            4..7 => format!("{} {} stobj {token}", self.address(of), self.value(of)),
            7 => format!("{} initobj {token}", self.address(of)),
            8 => format!("{} {} cpobj {token}", self.address(of), self.address(of)),
            9 | 10 => {
                let holder = self.holder_of(of);
                format!("{} {} stfld {}", self.instance(holder), self.assigned(Slot::Value(of)), field(holder, of))
            }
            11 => format!("{} stsfld {}", self.value(of), self.static_field(of)),
            12 | 13 => format!("{} {}", self.value(of), show(of)),
            14 => {
                let [a, b] = [self.assignable(Slot::Value(of))?, self.assignable(Slot::Value(of))?];
                [a.load(), b.load(), a.store(), b.store()].join(" ")
            }
            15 if !self.generator.fills_heap || random.percent(50) => COLLECT.to_owned(),
            // One of the next few allocations will have to collect.
            15 => format!("{COLLECT} ldc.i4 {} newarr uint8 pop", NURSERY - 8 * random.below(40)),
            16..22 => {
                let method = random.among(&self.generator.methods).filter(|it| !it.is_constructor())?;
                let used = match method.result {
                    Some(Slot::Value(of)) => show(of),
                    Some(Slot::Pointer(of)) => format!("{} stobj {}", self.value(of), self::token(of)),
                    None => String::new(),
                };
                format!("{} {used}", self.call(method))
            }
            22 => {
                let past = self.label();
                format!("{} {past} {} {past}:", self.branch(), self.statement())
            }
            23 => {
                let again = self.label();
                format!("ldc.i4.2 {again}: {} ldc.i4.1 sub dup brtrue {again} pop", self.statement())
            }
            // More values than the optimiser keeps in mind.
            _ if self.budget.get() > 8 => {
                let types: Vec<_> = random.several(3, 22, || self.generator.any_type());
                let pushes: Vec<_> = types.iter().map(|of| self.value(of)).collect();
                let shows: Vec<_> = types.into_iter().rev().map(show).collect();
                format!("{} {} {}", pushes.join(" "), self.statement_within(4), shows.join(" "))
            }
            _ => return None,
        })
    }

    /// A conditional branch, without its target.
    fn branch(&self) -> String {
        let of = self.any_number();
        match self.random.below(4) {
            0 => format!("{} {} {}", self.value(of), self.value(of), self.random.word(BRANCHES)),
            1 => format!("{} {}", self.comparison(), self.random.word("brtrue brfalse")),
            _ => format!("{} {}", self.value(self.random.pick(&["int32", NODE])), self.random.word("brtrue brfalse")),
        }
    }

    fn comparison(&self) -> String {
        let (of, negation) = (self.any_number(), self.random.maybe(30, "ldc.i4.0 ceq"));
        match self.random.percent(20) {
            true => format!("{} {} ceq {negation}", self.value(NODE), self.value(NODE)),
            false => format!("{} {} {} {negation}", self.value(of), self.value(of), self.random.word(COMPARISONS)),
        }
    }

    fn any_number(&self) -> Type {
        until_some(|| Some(self.generator.any_type()).filter(|it| !it.contains('@')))
    }

    fn holder_of(&self, of: Type) -> Type {
        self.random.among(HOLDERS.iter().filter(|(_, fields)| fields.contains(&of))).expect("a node holds anything").0
    }

    fn static_field(&self, of: Type) -> String {
        field(self.random.pick(&STATICS), of)
    }

    /// What a field or a method of `holder` is reached through. It is seldom null.
    fn instance(&self, holder: Type) -> String {
        let known = self.label();
        match holder {
            NODE if self.random.percent(2) => self.value(NODE),
            NODE => format!("{} dup brtrue {known} pop {NEW_NODE} {known}:", self.value(NODE)),
            _ => self.address(holder),
        }
    }

    /// An array and an index.
    fn element(&self, of: Type) -> String {
        let (token, index) = (token(of), || self.index());
        let array = format!("ldc.i4.2 newarr {token} dup {} {} stelem {token}", index(), self.value(of));
        format!("{array} {} {}", index(), self.random.maybe(20, "conv.i"))
    }

    /// A two-dimensional array and two indices.
    fn matrix_element(&self, of: Type) -> String {
        let (matrix, indices) = (format!("{of}[0...,0...]"), || format!("{} {}", self.index(), self.index()));
        let set = format!("{} {} call instance void {matrix}::Set(int32, int32, {of})", indices(), self.value(of));
        format!("ldc.i4.2 dup newobj instance void {matrix}::.ctor(int32, int32) dup {set} {}", indices())
    }

    fn index(&self) -> String {
        format!(
            "{} {}",
            self.value("int32"),
            self.random.word("ldc.i4.1_and pop_ldc.i4.0 ldc.i4.0_cgt").replace('_', " ")
        )
    }

    fn call(&self, method: &Method) -> String {
        self.budget.set(self.budget.get().saturating_sub(1));
        let is_constrained = method.is_virtual && self.random.percent(50);
        let this = match method.this {
            _ if is_constrained => self.address(named(method.owner)),
            Some(Slot::Value(holder) | Slot::Pointer(holder)) if !method.is_constructor() => self.instance(holder),
            _ => String::new(),
        };
        let arguments: Vec<_> = method.parameters.iter().map(|&slot| self.assigned(slot)).collect();
        let call = match method.this {
            _ if method.is_constructor() => format!("newobj {}", method.reference()),
            _ if is_constrained => {
                let (owner, name) = (method.owner, &method.name);
                format!("constrained. {owner} callvirt {}", method.signature(&format!("{owner}Face::{name}")))
            }
            None if self.random.percent(10) => format!("ldftn {} calli {}", method.reference(), method.signature("")),
            Some(Slot::Value(_)) => format!("callvirt {}", method.reference()),
            _ => format!("call {}", method.reference()),
        };
        format!("{this} {} {call}", arguments.join(" "))
    }

    /// An operand that may need an implied conversion.
    fn assigned(&self, slot: Slot) -> String {
        match slot {
            Slot::Value(of) if self.random.percent(30) => self.value(relative(of)),
            _ => self.operand(slot),
        }
    }

    fn value(&self, of: Type) -> String {
        self.operand(Slot::Value(of))
    }

    fn address(&self, of: Type) -> String {
        self.operand(Slot::Pointer(of))
    }

    fn operand(&self, slot: Slot) -> String {
        let (a, b, again) = (self.label(), self.label(), || self.operand(slot));
        until_some(|| {
            Some(match (self.choice(1, 20), slot) {
                (1..4, _) => format!("{} {}", again(), self.statement()),
                (4, _) => format!("{} {a} {} br {b} {a}: {} {b}:", self.branch(), again(), again()),
                (5, _) => format!("{} {} {a} pop {} {a}:", again(), self.branch(), again()),
                (6, _) => format!(
                    "{} {} ldc.i4.3 and switch ({a}, {b}) pop {} {a}: {} {b}:",
                    again(),
                    self.value("int32"),
                    again(),
                    self.statement()
                ),
                (7, _) => {
                    let variable = self.assignable(slot)?;
                    format!("{} dup {} {}", again(), self.random.maybe(50, &self.statement()), variable.store())
                }
                (8..11, _) => {
                    let gives = |it: &&Method| {
                        it.result == Some(slot) || it.is_constructor() && Slot::Value(named(it.owner)) == slot
                    };
                    self.call(self.random.among(self.generator.methods.iter().filter(gives))?)
                }
                (0, Slot::Value(of)) => self.simple_value(of)?,
                (0, Slot::Pointer(of)) => self.simple_address(of)?,
                (_, Slot::Value(of)) => self.computed_value(of)?,
                (_, Slot::Pointer(of)) => self.computed_address(of)?,
            })
        })
    }

    fn simple_value(&self, of: Type) -> Option<String> {
        Some(match self.random.below(10) {
            0..5 => self.variable(Slot::Value(of))?.load(),
            5 => format!("{} ldobj {}", self.variable(Slot::Pointer(of))?.load(), token(of)),
            6 => format!("ldsfld {}", self.static_field(of)),
            _ if of == NODE => {
                format!("{NEW_NODE} dup ldc.i4 {} stfld {}", self.random.below(999), field(NODE, "int32"))
            }
            _ if of.contains('@') => return None,
            _ => constant(self.random, of),
        })
    }

    fn simple_address(&self, of: Type) -> Option<String> {
        Some(match self.random.below(8) {
            0..5 if !self.returns_pointer => {
                let variable = self.assignable(Slot::Value(of))?;
                format!("ld{}a {}", variable.place, variable.index)
            }
            0..7 => self.variable(Slot::Pointer(of))?.load(),
            _ => format!("ldsflda {}", self.static_field(of)),
        })
    }

    fn computed_value(&self, of: Type) -> Option<String> {
        let (random, token, holder) = (self.random, token(of), self.holder_of(of));
        Some(match random.below(if of.contains('@') { 9 } else { 16 }) {
            0 | 1 => format!("{} ldobj {token}", self.address(of)),
            2 => format!("{} ldfld {}", self.instance(holder), field(holder, of)),
            3 | 4 if holder != NODE => format!("{} ldfld {}", self.value(holder), field(holder, of)),
            5 => format!("{} ldelem {token}", self.element(of)),
            6 => format!("{} box {token} {} unbox.any {token}", self.value(of), self.statement()),
            7 => format!("{} call instance {of} {of}[0...,0...]::Get(int32, int32)", self.matrix_element(of)),
            8 if of == NODE => format!("{} {} @Node", self.value(NODE), random.word("isinst castclass")),
            9..12 => {
                let operators = if of.starts_with("float") { "add sub mul" } else { "add sub mul and or xor" };
                let right = if random.percent(25) { "dup".to_owned() } else { self.value(of) };
                format!("{} {right} {}", self.value(of), random.word(operators))
            }
            12..15 => {
                let conversions = match of {
                    "int64" => "i8 u8",
                    "native int" => "i u",
                    "float32" => "r4",
                    "float64" => "r8",
                    _ => "i1 u1 i2 u2 i4 u4",
                };
                // The two paths may bring different types.
                let (from, met) = (self.any_number(), self.label());
                let other = || format!("{} {met} pop {} {met}:", self.branch(), self.value(relative(from)));
                let other = if random.percent(30) { other() } else { String::new() };
                format!("{} {other} conv.{}", self.value(from), random.word(conversions))
            }
            15 if of == "int32" => self.comparison(),
            _ => return None,
        })
    }

    fn computed_address(&self, of: Type) -> Option<String> {
        let (token, holder) = (token(of), self.holder_of(of));
        Some(match self.random.below(8) {
            6 => format!("{} call instance {of}& {of}[0...,0...]::Address(int32, int32)", self.matrix_element(of)),
            7 => format!("{} mkrefany {token} {} refanyval {token}", self.address(of), self.statement()),
            0..4 => format!("{} ldflda {}", self.instance(holder), field(holder, of)),
            4 => format!("{} ldelema {token}", self.element(of)),
            _ if of != NODE => format!("{} box {token} unbox {token}", self.value(of)),
            _ => return None,
        })
    }
}

/// A type that converts to `of` without an instruction, or else `of`.
fn relative(of: Type) -> Type {
    match of {
        "int8" | "uint8" | "int16" | "uint16" | "native int" => "int32",
        "float32" => "float64",
        "float64" => "float32",
        _ => of,
    }
}

/// The inverse of [`token`].
fn named(owner: &str) -> Type {
    TYPES.into_iter().find(|it| token(it) == owner).expect("only holders have instance methods")
}

/// A choice gives `None` if the method has nothing that fits it.
fn until_some<T>(choose: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(choose).flatten().next().expect("the choices never end")
}
