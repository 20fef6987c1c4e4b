//! Random valid programs, as ILAsm text that real runtimes also run.
//!
//! A generator writes classes whose names start with `@`, among them `@Entry` with a `Run` method. Each program gets a
//! namespace in place of the `@`, so that many fit into one assembly. A statement is a `{ }` block that starts a line,
//! and a program stays valid without it.

mod initializers;
mod numbers;
mod stacks;

use super::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Family {
    /// Types whose initializers and methods use each other.
    Initializers,
    /// Arithmetic, comparisons and conversions at the edges of each type.
    Arithmetic,
    /// Standard and custom number formats.
    Formats,
    /// Odd uses of the evaluation stack, pointers and structs, to trip the optimiser.
    Stacks,
}

impl Family {
    pub fn generate(self, seed: u64) -> String {
        let random = Random::new(seed);
        match self {
            Self::Initializers => initializers::generate(&random),
            Self::Arithmetic => numbers::arithmetic(&random),
            Self::Formats => numbers::formats(&random),
            Self::Stacks => stacks::generate(&random),
        }
    }
}

/// The line that is printed before each program of an assembly starts.
pub const SEPARATOR: &str = "-- next program";

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine";
const OBJECT: &str = "[mscorlib]System.Object";
const STRUCT: &str = "[mscorlib]System.ValueType";
const GET_TYPE: &str = "callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()";
const THROW: &str = "newobj instance void [mscorlib]System.InvalidOperationException::.ctor() throw";

/// An assembly that runs `programs` in turn. Runtimes agree on a caught exception's type, but not on the rest of it.
pub fn assembly(programs: &[impl AsRef<str>], shows_stack_traces: bool) -> String {
    let (mut classes, mut calls) = (String::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        classes += &program.as_ref().replace('@', &format!("P{index}."));
        calls += &(say(SEPARATOR) + &caught(&format!("call void P{index}.Entry::Run()"), &format!("After{index}")));
    }
    let exception_name = if shows_stack_traces { "" } else { GET_TYPE };
    let report = method("static void Caught(object) noinlining", &format!("ldarg.0 {exception_name} {PRINT}(object)"));
    let main = method("static void Main()", &format!(".entrypoint {calls}"));
    let driver = class("Driver", OBJECT, &(report + &main));
    format!(".assembly extern mscorlib {{ .ver 4:0:0:0 }}\n.assembly Generated {{}}\n{classes}{driver}")
}

/// Removes statements for as long as `still_fails`.
pub fn shrink(mut program: String, mut still_fails: impl FnMut(&str) -> bool) -> String {
    let mut from = 0;
    while let Some(start) = program[from..].find("\n{").map(|offset| from + offset) {
        let mut depth = 0;
        let closes = |character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            character == '}' && depth == 0
        };
        let end = start + program[start..].find(closes).expect("braces are balanced");
        let smaller = [&program[..start], &program[end + 1..]].concat();
        (program, from) = if still_fails(&smaller) { (smaller, start) } else { (program, start + 1) };
    }
    program
}

fn class(header: &str, base: &str, members: &str) -> String {
    format!(".class public {header} extends {base} {{\n{members}}}\n")
}

fn method(header: &str, body: &str) -> String {
    let special = if header.contains("ctor(") { "specialname rtspecialname " } else { "" };
    format!(".method public {special}{header} {{ .maxstack 200 {body} ret }}\n")
}

fn entry(body: &str) -> String {
    class("@Entry", OBJECT, &method("static void Run() noinlining", body))
}

fn statement(code: &str) -> String {
    format!("\n{{ {code} }}")
}

fn say(text: &str) -> String {
    statement(&format!("ldstr \"{text}\" {PRINT}(string)"))
}

/// A statement that prints what `code` throws. `label` must be new to the method.
fn caught(code: &str, label: &str) -> String {
    let handler = format!("call void Driver::Caught(object) leave {label}");
    statement(&format!(".try {{ {code} leave {label} }} catch {OBJECT} {{ {handler} }} {label}: nop"))
}
