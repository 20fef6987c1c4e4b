//! Programs that print a calculation, and then its result.

use super::*;

const CALCULATIONS: usize = 50;

const INTEGER_OPERATORS: &str = "add sub mul div rem div.un rem.un and or xor \
    add.ovf sub.ovf mul.ovf add.ovf.un sub.ovf.un mul.ovf.un";
pub const COMPARISONS: &str = "ceq cgt cgt.un clt clt.un";
pub const BRANCHES: &str = "beq bne.un bge bgt ble blt bge.un bgt.un ble.un blt.un";

pub fn arithmetic(random: &Random) -> String {
    program(|index| {
        let pairs = "int32,int32 int64,int64 native,native int32,native native,int32 \
            float32,float32 float64,float64 float32,float64 float64,float32";
        let (left, right) = random.word(pairs).split_once(',').expect("a pair has a comma");
        let wider = [left, right].into_iter().find(|it| ["native", "float64"].contains(it)).unwrap_or(left);
        let is_float = left.starts_with("float");
        // Equal seeds give equal numbers, as far as the types allow.
        let seed = random.bits();
        let [a, b] = [(left, seed), (right, seed + u64::from(random.percent(85)))]
            .map(|(kind, seed)| constant(&Random::new(seed), kind));
        let (hidden_a, hidden_b) = (a.clone() + &hide(left), b.clone() + &hide(right));
        let (a, b) = (random.pick(&[&a, &hidden_a]), random.pick(&[&b, &hidden_b]));
        let (code, result) = match random.below(12) {
            0..3 if is_float => (format!("{a} {b} {}", random.word("add sub mul div rem")), wider),
            0..3 => (format!("{a} {b} {}", random.word(INTEGER_OPERATORS)), wider),
            3 => (format!("{a} {b} {}", random.word(COMPARISONS)), "int32"),
            4 => {
                // CoreCLR's JIT widens a literal for an unsigned branch in one way, and any other `int32` in another.
                let ((a, b), branch) =
                    (if left == right { (a, b) } else { (&hidden_a, &hidden_b) }, random.word(BRANCHES));
                (
                    format!("{a} {b} {branch} Yes{index} ldc.i4.0 br Met{index} Yes{index}: ldc.i4.1 Met{index}:"),
                    "int32",
                )
            }
            5 => (format!("{a} {}", random.word(if is_float { "neg ckfinite" } else { "neg not" })), left),
            6 if !is_float => {
                let count = random.below(if left == "int32" { 32 } else { 64 });
                (format!("{a} ldc.i4 {count} {}", random.word("shl shr shr.un")), left)
            }
            7 if !is_float => match random.percent(50) {
                true => (format!("{a} conv.r.un conv.r4"), "float32"),
                false => (format!("{a} conv.r.un conv.r8"), "float64"),
            },
            _ => {
                let (conversion, result) = conversion(random);
                (format!("{a} {conversion}"), result)
            }
        };
        (code, if result == "native" { format!("conv.i8 {PRINT}(int64)") } else { format!("{PRINT}({result})") })
    })
}

pub fn formats(random: &Random) -> String {
    program(|_| {
        let name = random.word("SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double Double Double");
        let kind = match name {
            "Single" => "float32",
            "Double" => "float64",
            "Int64" | "UInt64" => "int64",
            _ => "int32",
        };
        let format = match random.below(10) {
            0 => String::new(),
            1..3 => random.word("B C D E e F G g N P R X x Z").to_owned(),
            3..6 => format!("{}{}", random.word("B C D E e F G g N P X x"), random.below(25)),
            _ => random.several(1, 7, || random.word("0 0 00 # # ## . . , ,, % ; E+0 e-00 E0 'a' - ( x")),
        };
        let to_string = "[mscorlib]System.IFormattable::ToString(string, class [mscorlib]System.IFormatProvider)";
        let code = format!("{} box [mscorlib]System.{name} ldstr \"{format}\"", constant(random, kind));
        (code, format!("ldnull callvirt instance string {to_string} {PRINT}(string)"))
    })
}

/// `calculation` gives the code that is worth showing, and the code that prints its result.
fn program(mut calculation: impl FnMut(usize) -> (String, String)) -> String {
    let step = |index| {
        let (code, print) = calculation(index);
        let shown = code.replace(['"', '@'], "`");
        caught(
            &format!("ldstr \"{shown} = \" call void [mscorlib]System.Console::Write(string) {code} {print}"),
            &format!("L{index}"),
        )
    };
    let identity = |name| method(&format!("static {name} Value({name}) noinlining"), "ldarg.0");
    let identities = ["int32", "int64", "native int", "float32", "float64"].map(identity).concat();
    class("@Hidden", OBJECT, &identities) + &entry(&(0..CALCULATIONS).map(step).collect::<String>())
}

/// Keeps a number from constant folding.
fn hide(kind: &str) -> String {
    let name = kind.replace("native", "native int");
    format!(" call {name} @Hidden::Value({name})")
}

/// An instruction, and the kind of its result.
fn conversion(random: &Random) -> (String, &'static str) {
    let target = random.word("i1 u1 i2 u2 i4 u4 i8 u8 i u r4 r8");
    let result = match target {
        "r4" => "float32",
        "r8" => "float64",
        "i8" | "u8" => "int64",
        "i" | "u" => "native",
        _ => "int32",
    };
    match random.below(if target.starts_with('r') { 1 } else { 3 }) {
        0 => (format!("conv.{target}"), result),
        1 => (format!("conv.ovf.{target}"), result),
        _ => (format!("conv.ovf.{target}.un"), result),
    }
}

/// Code that pushes a number, most often one near the end of some type's range.
pub fn constant(random: &Random, kind: &str) -> String {
    let sign = random.pick(&[1, -1]);
    let edge = sign * (1i128 << random.pick(&[0, 1, 7, 8, 15, 16, 24, 31, 32, 53, 63, 64]));
    let integer = match random.below(4) {
        0 => random.bits() as i64 >> random.below(64),
        _ => (edge + random.below(3) as i128 - 1) as i64,
    };
    let float = match random.below(6) {
        0 => random.pick(&[0.0, -0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 5e-324, 1e-45, 3.4e38]),
        1 => f64::from_bits(random.bits()),
        2 | 3 => (sign * random.below(20_000) as i128) as f64 / random.pick(&[1.0, 2.0, 8.0, 1e1, 1e3, 1e7, 1e-12]),
        _ => edge as f64 + random.pick(&[0.0, 0.5, -0.5, 1.0, -1.0, -1024.0, 2048.0]),
    };
    let bytes = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ");
    match kind {
        "int64" => format!("ldc.i8 {integer:#x}"),
        "native" | "native int" => format!("ldc.i8 {integer:#x} conv.i"),
        "float32" => format!("ldc.r4 ({}) /* {:e} */", bytes(&(float as f32).to_le_bytes()), float as f32),
        "float64" => format!("ldc.r8 ({}) /* {float:e} */", bytes(&float.to_le_bytes())),
        _ => format!("ldc.i4 {}", integer as i32),
    }
}
