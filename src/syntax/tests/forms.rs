//! What each accepted form of ILAsm means.

use insta::assert_snapshot;

use super::*;

const CLASSES: &str = r"
    .namespace A { .namespace B { .class public beforefieldinit Outer {} } }
    .class A.B.Outer implements I {
      .class nested private value Inner { .field [4] class .nester outer; .field valuetype .this[] more }
      .field class .base parent
    }
    .class A.B.Outer implements I, 'System'.'IDisposable' {}
    .class enum Colour {
      .field int32 value__
      .field static literal valuetype Colour Red = int32(0xFFFFFFFF)
      .field static literal valuetype Colour Blue = unsigned int8(0xFF)
      .field static literal bool Yes = bool(true)
      .field static literal string Text = bytearray (41 00)
    }
    .class interface I {}
    .class '<Module>' { .field int32 first }
    .field class System.String second
";

const GENERICS: &str = r"
    .class interface Source`2<+ (class I`1<!U>) T, - class .ctor byreflike U> {}
    .class Box`1<valuetype flags(0x20) T> extends [System.Runtime]System.Lazy`1<!T> {
      .param type T
      .interfaceimpl type class I`1<!T>
      .method class Source`2<!!V[], !T> Map<U, (!!U) V>(!!U item) {
        call !!0 Box`1<!T>::Make<!!V>(!0)
        call void Global<int32>()
        ldtoken method void Box`1::Map<[2]>(!!0)
      }
    }
";

const HANDLERS: &str = r"
    .try A to D finally handler D to E
    .try A to B catch Second handler C to D
    .try A to B catch First handler B to C
    A: nop B: nop C: nop D: nop
    E: .try { nop } filter { endfilter } { .try { nop } fault { endfault } }
    .try 0 to 1 filter 1 handler 2 to 3
";

const NOISE: &str = r#"
    .assembly extern legacy library mscorlib { auto .ver 4:0:0:0 .publickeytoken = (B7 7A /* ) */ 5C) }
    .assembly demo.exe {
      .permissionset reqmin = {[mscorlib]Permission = {property bool 'Skip' = bool(true)}}
      .hash algorithm 0x00008004
    }
    .mresource public Strings.resources { }
    .module demo.exe .imagebase 0x00400000 .file alignment 512 .corflags 1
    .class C {
      .custom (UNKNOWN_OWNER) instance void Note::.ctor(string) = { string('}') }
      .field marshal(fixed sysstring [4]) string date
      .method static pinvokeimpl("libc" as "puts" cdecl) int32 Puts([in][out] string marshal(lpstr) error) {}
      .method virtual instance default void '.dtor'() il managed synchronized agressive-inlining {
        .param [1] = nullref .vtentry 1 : 1 .maxstack 8 .zeroinit .language 'a', 'b'
      }
      .property instance int32 Item() { .get instance int32 C::get_Item() }
      .event [mscorlib]System.Action Changed { .addon instance void C::add_Changed() }
    }
"#;

const EXTENSIONS: &str = r"
    .class lazy {
      .field private lateinit string lateinit
      .field lazy(none) static int32 isinit
      .field lazy(lazy, publication) lazy publication
      .field lazy lazy
      .method static int32 none() {}
      .method lazy lazy() {}
      .method lazy lazy(bool issinit, int32 synchronized) {
        isinit: isinit string lazy::lateinit
        issinit int32 lazy::isinit
        ldarg issinit ldarg synchronized br isinit
      }
    }
";

/// Between them, most of the grammar.
pub const SAMPLES: [&str; 4] = [CLASSES, GENERICS, NOISE, EXTENSIONS];

#[test]
fn classes_nest_reopen_and_imply_their_bases() {
    assert_snapshot!(outline(CLASSES));
}

#[test]
fn generic_parameters_become_numbers() {
    assert_snapshot!(outline(GENERICS));
}

#[test]
fn handlers_are_sorted_innermost_first() {
    assert_snapshot!(outline(&method(HANDLERS)));
}

#[test]
fn what_cannot_affect_a_run_is_dropped() {
    assert_snapshot!(outline(NOISE));
}

#[test]
fn extension_words_are_names_elsewhere() {
    assert_snapshot!(outline(EXTENSIONS));
}

#[test]
fn types_have_one_signature_however_they_are_spelled() {
    let locals = ".locals (unsigned int32, native unsigned int, wchar, refany, value class [mscorlib]System.Int64,
        int32[0...,-3...3], int32[5], int32[,,][], int32 modopt(IsConst)& pinned, method unmanaged cdecl void* *(int32),
        [mscorlib]System.Environment/SpecialFolder)";
    assert_snapshot!(outline(&method(locals)));
}

#[test]
fn numbers_and_strings() {
    let code = r#"
        ldc.i4 0xFFFFFFFE  ldc.i4 010  ldc.i4.s 200  ldc.i4.s 0xfffffffe  ldc.i8 0x8000000000000001
        ldc.i8 0x10000000000000002
        ldc.r8 7.  ldc.r8 .5  ldc.r8 -0.0  ldc.r8 1e3  ldc.r4 0x10  ldc.r4 float32(0x7F800001)
        ldc.r8 float32(0x7F800000)  ldc.r4 (00 00 80 3F)  ldc.r8 (00 00 00 00 00 00 F8 FF)
        ldstr "a\tb" + "\"\101\\\
            c"
        ldstr bytearray (41 00 5C D5)"#;
    assert_snapshot!(outline(&method(code)));
}

#[test]
fn names_and_offsets_become_indices() {
    let text = ".class C { .method void M(int32 value, int32 throw) {
        .locals init ([1] string text, bool done)
        ldarg value  ldarg throw  ldloc done  ldloc.3
        { .locals (int64 text) ldloc text }
        ldloc text
        br 0  br.s -7  switch ('add', 0, End)  switch ()
        add : ret
        End:
    } }";
    assert_snapshot!(outline(text));
}

#[test]
fn calling_conventions() {
    let code = "newobj void object::.ctor()  call void Global(int32 named)  call void [Lib]::Start()
        calli instance explicit void(object)  call vararg void C::Print(string, ..., int32)
        newobj void int32[,]::.ctor(int32, int32)  ldsfld int32 f$PST04000001  ldtoken field int32 C::class";
    assert_snapshot!(outline(&method(code)));
}

#[test]
fn overrides_in_both_places_and_forms() {
    let text = ".class C`1<T> {
        .method virtual void A(int32) { .override I::One }
        .method virtual void B(!T) { .override method instance void class J`1<!T>::Two(!0) }
        .override I::Three with instance void C`1::A(int32)
        .override method void I::Four<[1]>() with method void C`1::D<[1]>()
    }";
    assert_snapshot!(outline(text));
}

#[test]
fn a_field_sees_data_from_its_label_on() {
    let text = r#".field int16 early at B  .data cil A = bytearray (1 FF)  .field int8 late at A
        .data B = { int16(-2) [2], int8, float32(1.0) }  .data char*("x")"#;
    assert_snapshot!(outline(text));
}

#[test]
fn line_directives_skip_hidden_lines() {
    let code = r"nop .line 7,7:1,9 'C:\\src\\a.cs' nop .line 0xFEEFEE '' nop .line 9 nop";
    assert_snapshot!(outline(&method(code)));
}

#[test]
fn overloads_may_differ_only_in_what_is_dropped() {
    let text = ".method void M(int32) {} .method void M(int32 modopt(IsLong)) {} .method int32 M(int32) {}
        .method privatescope void M(int32) {} .method void M<T>(int32) {}";
    assert_eq!(module(text).types[0].declaration.get().unwrap().methods.len(), 5);
}

#[test]
fn attributes_that_change_a_run() {
    let thread_static = ".custom void [mscorlib]System.ThreadStaticAttribute::.ctor() = (01 00 00 00)";
    let inline_array = ".custom void System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = { int32(3) }";
    let module = module(&format!(
        ".class value C {{ .pack 2 .size 12 {inline_array} .field static int32 a {thread_static}
           .field static int32 b .method void M() {{ {thread_static} }} }}"
    ));
    let class = module.types[1].declaration.get().unwrap();
    assert_eq!((class.layout.packing, class.layout.size, class.layout.inline_array), (2, 12, Some(3)));
    assert_eq!((class.fields[0].storage, class.fields[1].storage), (Storage::ThreadStatic, Storage::Static));

    for (bytes, debug_build) in [("07 01 00 00", true), ("02 00 00 00", false), ("01 01", true), ("00 01", false)] {
        let attribute = format!(".custom void System.Diagnostics.DebuggableAttribute::.ctor(int32) = (01 00 {bytes})");
        assert_eq!(super::module(&format!(".assembly A {{ {attribute} }}")).debug_build, debug_build);
    }
}

#[test]
fn assemblies_and_their_references() {
    assert_eq!(&*module("").name, "test");
    let module = module(
        ".assembly extern Real as Alias {}
        .field [Self]A a  .field [*]A b  .field [Alias]A c  .field [Other]A d
        .assembly Self {}
        .class extern forwarder N.Moved { .assembly extern Home }
        .class extern Inner { .class extern N.Moved }
        .class C { .method void Other() {} .method static void Main() { .entrypoint } }",
    );
    assert_eq!(&*module.name, "Self");
    assert_eq!(module.references.join(" "), "Real Other Home");
    assert_eq!(module.forwarders, [TypeName { assembly: Some("Home".into()), name: "N.Moved".into() }]);
    assert_eq!(module.entry_point, Some(MethodIndex { owner: 1, method: 1 }));
    let fields = &module.types[0].declaration.get().unwrap().fields;
    for (field, assembly) in fields.iter().zip([None, None, Some("Real"), Some("Other")]) {
        assert_eq!(field.sig, TypeSig::named(TypeName { assembly: assembly.map(Name::from), name: "A".into() }.into()));
    }
}

#[test]
fn spans_cover_names_and_whole_instructions() {
    let module = module(".class C { .field int32 f .method void M() { L: call void C::N( ) // note\n ret } }");
    let class = module.types[1].declaration.get().unwrap();
    let code = &class.methods[0].body.as_ref().unwrap().get().unwrap().instructions;
    let spans = [module.types[1].span, class.fields[0].span, class.methods[0].span, code[0].span, code[1].span];
    let marked = spans.map(|span| &module.source.text[span.start as usize..span.end as usize]);
    assert_eq!(marked, ["C", "f", "M", "call void C::N( )", "ret"]);
}
