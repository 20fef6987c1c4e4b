//! Programs of any size, as IL text. Each has one outcome and no hazard.

#[path = "../../tests/suite/explore/large.rs"]
mod large;

pub use large::{chain, independent_types, private_work};

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(int32)";
const THREAD: &str = "[mscorlib]System.Threading.Thread";

fn repeat(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| each(index) + "\n").collect()
}

/// An entry point that prints its local `sum` after `body`.
fn main(body: &str) -> String {
    format!(
        ".method static void Main() {{\n.entrypoint\n.locals init (int32 sum)\n{body}\nldloc sum {PRINT}\nret\n}}\n"
    )
}

/// Classes with an initializer and a static method each.
pub fn types(count: usize) -> String {
    let class = |it| {
        format!(
            ".class public auto ansi beforefieldinit Type{it} extends [mscorlib]System.Object {{
  .field private static int32 number
  .method private static specialname rtspecialname void .cctor() cil managed {{
    ldc.i4 {it}
    stsfld int32 Type{it}::number
    ret
  }}
  .method public static int32 Add(int32 other) cil managed {{
    ldarg.0
    ldsfld int32 Type{it}::number
    add
    ret
  }}
}}"
        )
    };
    repeat(count, class) + &main(&repeat(count, |it| format!("ldloc sum call int32 Type{it}::Add(int32) stloc sum")))
}

/// Methods of one class.
pub fn methods(count: usize) -> String {
    let methods = repeat(count, |it| format!(".method static int32 M{it}(int32) {{ ldarg.0 ldc.i4 {it} xor ret }}"));
    format!(".class C {{\n{methods}}}\n")
        + &main(&repeat(count, |it| format!("ldloc sum call int32 C::M{it}(int32) stloc sum")))
}

/// Branches in one method.
pub fn instructions(count: usize) -> String {
    main(&repeat(count, |it| format!("ldloc sum ldc.i4 {it} blt L{it} ldloc sum ldc.i4.3 add stloc sum L{it}:")))
}

/// Protected blocks in one method, each of which throws.
pub fn handlers(count: usize) -> String {
    let catch = |it| format!(".try {{ ldnull throw }} catch [mscorlib]System.Exception {{ pop leave L{it} }}");
    main(&repeat(count, |it| format!(".try {{ {} }} finally {{ ldc.i4.1 stloc sum endfinally }} L{it}:", catch(it))))
}

/// Threads that are all alive at once.
pub fn threads(count: usize) -> String {
    let start = format!(
        "ldnull ldftn void Work() newobj instance void {THREAD}Start::.ctor(object, native int)
         newobj instance void {THREAD}::.ctor(class {THREAD}Start) call instance void {THREAD}::Start()"
    );
    ".method static void Work() { ret }\n".to_owned() + &counted(count, &start)
}

/// Stores to a static, each of which a trace shows.
pub fn events(count: usize) -> String {
    ".class C { .field static int32 last }\n".to_owned() + &counted(count, "ldloc sum stsfld int32 C::last")
}

pub fn counting_loop(count: usize) -> String {
    counted(count, "")
}

fn counted(count: usize, body: &str) -> String {
    main(&format!("again: {body}\nldloc sum ldc.i4.1 add dup stloc sum ldc.i4 {count} blt again"))
}
