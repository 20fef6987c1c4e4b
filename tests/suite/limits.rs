//! Programs that are too large, too deep or endless are refused by name, and large ones below the limits run.

use crate::project::{Project, SAY, main_of};

const VALUE_TYPE: &str = "extends [mscorlib]System.ValueType";

/// The report of `run` must hold `words`, and end with `status`.
fn assert_ends(text: &str, options: &str, words: &str, status: i32) {
    let report = Project::of(text).run(format!("run main.il {options}").trim());
    assert!(report.contains(words) && report.ends_with(&format!("[exit {status}]")), "{report}");
}

#[test]
fn a_class_cannot_inherit_from_itself() {
    let classes = ".class A extends B {} .class B extends A {}";
    assert_ends(&(main_of("ldnull isinst A pop") + classes), "", "`A` inherits from itself", 2);
}

#[test]
fn inheritance_has_a_depth() {
    let program = |depth| {
        let classes: String = (1..=depth).map(|it| format!(".class C{it} extends C{} {{}}\n", it - 1)).collect();
        main_of(&format!("ldnull isinst C{depth} pop ldstr \"loaded\" {SAY}")) + ".class C0 {}\n" + &classes
    };
    assert_ends(&program(290), "", "loaded", 0);
    assert_ends(&program(5000), "", "more than 300 levels deep", 2);
}

#[test]
fn a_struct_cannot_contain_itself() {
    let class = format!(".class S {VALUE_TYPE} {{ .field valuetype S inner }}");
    assert_ends(&(main_of(".locals (valuetype S)") + &class), "", "`S` contains itself", 2);
}

#[test]
fn structs_that_double_in_size_are_refused() {
    let double =
        |it| format!(".class S{it} {VALUE_TYPE} {{ .field valuetype S{0} a .field valuetype S{0} b }}\n", it - 1);
    let classes = format!(".class S0 {VALUE_TYPE} {{ .field int64 a }}\n") + &(1..60).map(double).collect::<String>();
    assert_ends(&(main_of("sizeof S59 pop") + &classes), "", "is larger than 64 MiB", 2);
}

#[test]
fn generics_cannot_expand_without_end() {
    let method = ".class Box`1<T> {} .method static void Grow<T>() { call void Grow<class Box`1<!!T>>() ret }";
    assert_ends(&(main_of("call void Grow<int32>()") + method), "", "a generic type expands without end", 2);
}

#[test]
fn a_huge_array_is_refused_before_it_is_made() {
    assert_ends(&main_of("ldc.i4 2000000000 newarr int64 pop"), "", "--max-heap", 124);
    assert_ends(&main_of("ldc.i4 0x7FFFFFFF newarr int8 pop"), "", "OutOfMemoryException", 134);
}

#[test]
fn live_data_is_limited_and_garbage_is_not() {
    let program = |kept| {
        main_of(&format!(
            ".locals (object list, int32 count)
             again: ldc.i4 1000 newarr object dup ldc.i4.0 {kept} stelem.ref stloc list
             ldloc count ldc.i4.1 add dup stloc count ldc.i4 20000 blt again
             ldstr \"finished\" {SAY}"
        ))
    };
    assert_ends(&program("ldnull"), "--max-heap 1M", "finished", 0);
    assert_ends(&program("ldloc list"), "--max-heap 1M", "--max-heap", 124);
}

#[test]
fn exceptions_are_garbage_too() {
    let body = ".locals (int32 count)
        again: .try { ldnull throw } catch object { pop leave next }
        next: ldloc count ldc.i4.1 add dup stloc count ldc.i4 60000 blt again";
    assert_ends(&main_of(&format!("{body} ldstr \"finished\" {SAY}")), "--max-heap 64K", "finished", 0);
}

#[test]
fn bulk_work_counts_as_steps() {
    let grow = "ldloc text ldstr \"more\" call string string::Concat(string, string) stloc text";
    assert_ends(
        &main_of(&format!(".locals (string text) again: {grow} br again")),
        "--max-steps 2000000",
        "--max-steps",
        124,
    );
}

#[test]
fn a_method_may_have_thousands_of_handlers() {
    let block = |it| format!(".try {{ ldnull throw }} catch object {{ pop leave L{it} }} L{it}:\n");
    assert_ends(
        &main_of(&((0..5000).map(block).collect::<String>() + &format!("ldstr \"caught\" {SAY}"))),
        "",
        "caught",
        0,
    );
}

#[test]
fn a_tail_call_takes_no_frame() {
    let count_down = ".method static void Down(int32 n) {
        ldarg n brtrue more ret
        more: ldarg n ldc.i4.1 sub tail. call void Down(int32) ret }";
    assert_ends(
        &(main_of(&format!("ldc.i4 300000 call void Down(int32) ldstr \"landed\" {SAY}")) + count_down),
        "",
        "landed",
        0,
    );
}
