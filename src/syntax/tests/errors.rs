//! Every way in which a file is refused. A snapshot shows each input, then what the user is told.

use insta::assert_snapshot;

use super::*;

fn refusals<const N: usize>(inputs: [impl AsRef<str>; N]) -> String {
    let refusal = |text: &str| match parse("test.il", text.into()) {
        Ok(_) => panic!("accepted: {text}"),
        Err(error) => format!("> {:.110}\n{}\n", text.replace('\n', " "), describe(&error)),
    };
    inputs.map(|text| refusal(text.as_ref())).join("\n")
}

#[test]
fn unreadable_text() {
    assert_snapshot!(refusals([
        ".class C { % }",
        ".field string s = \"open\n\"",
        ".class 'C {}",
        ".class C {} /* open",
        ".data D = bytearray (01 G2)",
        ".data D = bytearray (01",
        ".property int32 P() .method void M() {}",
        ".event E { .addon",
        ".clas C {}",
        "#include \"other.il\"",
        ".module m #define X",
        ".typedef int32 as Number",
    ]));
}

#[test]
fn syntax() {
    assert_snapshot!(refusals([
        "class C {}",
        ".class {}",
        ".class C extends {}",
        ".class C { ret }",
        ".class C { .method void M() { ret }",
        ".method void M {}",
        ".method void M(int32 a int32 b) {}",
        ".method void M() { ret\n.method void N() {}",
        ".method pubilc static void M() {}",
        ".class add {}",
        ".field virtual int32 f",
        ".method noinlining void M() {}",
        ".field unsigned string f",
        ".field int32 f = ",
        ".field class System.String<int32> f",
        ".field class .this f",
    ]));
}

#[test]
fn instructions() {
    let code = [
        "ldsrt \"a\"",
        "ldstr hello",
        "ldc.i4 1.5",
        "ldc.r8\nret",
        "call void C:M()",
        "call C::M()",
        "br\nret",
        "Loop: br loop",
        "Loop: nop\nLoop: nop",
        "br 1 ldc.i4 1",
        "ldarg cuont",
        "ldloc count",
        ".locals (int32 total) ldloc totl",
        ".locals (int32 total) ldarg.s total",
        "{ .locals (int32 inner) } ldloc inner",
        ".locals ([0] int32, [0] string)",
        ".try { nop } ret",
        "A: nop B: .try B to A finally handler A to B",
    ];
    assert_snapshot!(refusals(code.map(method)));
}

#[test]
fn literals() {
    let code = [
        "ldc.i4 4294967296",
        "ldc.i4.s 256",
        "ldc.i8 18446744073709551616",
        "ldc.i4 09",
        "ldloc -1",
        "ldc.r4 (00 00)",
        "ldc.r4 int32(1)",
        ".param [1] = int32(0.5)",
        ".param [1] = bool(yes)",
        ".data string",
        ".data &(D)",
    ];
    assert_snapshot!(refusals(code.map(method)));
}

#[test]
fn declarations() {
    assert_snapshot!(refusals([
        ".class C { .method void .cctor() {} }",
        ".class C { .method static void .cctor(int32) {} }",
        ".class C { .method static int32 .cctor() {} }",
        ".class C { .method static void .cctor<T>() {} }",
        ".class C { .method static void .cctor() {} }\n.class C { .method static void .cctor() {} }",
        ".method void A() { .entrypoint }\n.method void B() { .entrypoint }",
        ".field int32 f\n.field int32 f",
        ".method void M(string) {}\n.method void M(class System.String) {}",
        ".assembly A {}\n.assembly B {}",
        ".class C { .method abstract virtual void M() { ret } }",
        ".class C<Item> { .field !Itme f }",
        ".method !!U M<T>() {}",
        ".method void M<T>(!T) {}",
        ".data Table = int8 .field int8 f at Tabel",
        ".data D = int8\n.data D = int8",
    ]));
}

#[test]
fn extensions() {
    let members = [
        ".field lateinit int32 f",
        ".field lateinit lazy(Make) string f",
        ".field lazy(Make, once) string f",
        ".field lazy(Mkae) string f .method string Make() {}",
        ".field lazy(Make) string f .method static string Make() {}",
        ".field static lazy(Make) string f .method string Make() {}",
        ".field lazy(Make) string f .method string Make(int32) {}",
        ".method void M() { ldflda string C::f } .field lateinit string f",
        ".field static lazy(M) int32 f .method static int32 M() { ldsflda int32 C::f }",
    ];
    assert_snapshot!(refusals(members.map(|members| format!(".class C {{ {members} }}"))));
}

#[test]
fn limits() {
    assert_snapshot!(refusals([
        format!(".field int32{} f", "[]".repeat(100_000)),
        format!(".field {}int32{} f", "L<".repeat(100), ">".repeat(100)),
        format!(".field int32[{}] f", ",".repeat(32)),
        method(&"{".repeat(100_000)),
        ".class LongEnoughName {".repeat(500),
        format!(".class C<{}T> {{}}", "T,".repeat(40_000)),
        method(&format!(".locals ({}int8)", "int8,".repeat(65_536))),
        method(".locals ([60000] int32)"),
        ".data int64 [4000000000]".into(),
    ]));
}
