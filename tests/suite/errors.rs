//! What a user sees after each common mistake.

use crate::project::{Project, main_of};

const CONFIG: &str = ".class Config { .field static int32 Port }\n";
const DELEGATE: &str = ".class Handler extends [mscorlib]System.MulticastDelegate {
.method instance int32 .ctor(object, native int) runtime {} }\n";
const OVERLOADS: &str =
    ".method static void Take(int32 modopt(Config)) { ret }\n.method static void Take(int32) { ret }\n";
const UNSAFE: &str = "[mscorlib]System.Runtime.CompilerServices.Unsafe";

macro_rules! mistakes {
    ($($name:ident: $command:literal, $program:expr;)*) => {$(
        #[test]
        fn $name() {
            let project = Project::of(&$program).with("bad.toml", "extends = \"mono\"\nhoist_store = true\n");
            insta::assert_snapshot!(project.run($command));
        }
    )*};
}

mistakes! {
    misspelled_opcode: "run main.il", main_of("ldsrt \"text\"");
    misspelled_type: "run main.il", CONFIG.to_owned() + &main_of("ldsfld int32 Confg::Port\npop");
    misspelled_field: "run main.il", CONFIG.to_owned() + &main_of("ldsfld int32 Config::Prot\npop");
    misspelled_label: "run main.il", main_of("br finsh\nfinish:");
    missing_library_member: "run main.il", main_of("call void [mscorlib]System.Console::WriteLne()");
    stack_underflow: "run main.il", main_of("ldc.i4.1\nadd\npop");
    type_mismatch: "run main.il", main_of("ldstr \"one\"\nldc.r8 2.0\nadd\npop");
    initializer_with_a_parameter: "run main.il", ".class Config {\n.method static void .cctor(int32 port) { ret }\n}";
    construction_by_a_static_method: "run main.il", main_of("ldnull\nnewobj void [mscorlib]System.Console::WriteLine(string)\npop\npop");
    delegate_constructor_with_a_result: "run main.il", DELEGATE.to_owned() + &main_of("ldnull\nldnull\nldc.i4.0\ncall instance int32 Handler::.ctor(object, native int)\npop");
    misspelled_policy: "run main.il --policy mnoo", main_of("");
    misspelled_setting: "run main.il --policy bad.toml", main_of("");
    misspelled_flag: "run main.il --flag Confg=precise", CONFIG.to_owned() + &main_of("");
    misspelled_kind: "trace main.il --show init,static", main_of("");
    misspelled_entry: "run main.il --entry Mian", main_of("");
    misspelled_method: "disasm main.il --method Mian", main_of("");
    missing_file: "run mian.il", main_of("");
    missing_extension: "run main", main_of("");
    folder_for_a_program: "check .", "";
    policy_for_a_program: "run main.il bad.toml", main_of("");
    misspelled_generic_type: "library list", "";
    missing_entry_point: "run main.il", CONFIG;
    control_characters_in_a_name: "run main.il", main_of("ldsfld int32 '\x1b[2J'::x\npop");
    return_inside_try: "run main.il", main_of(".try { ret } finally { endfinally }");
    branch_out_of_try: "run main.il", main_of(".try { br end } finally { endfinally }\nend:");
    falling_into_a_handler: "run main.il", main_of(".try { nop } finally { endfinally }");
    empty_filter: "run main.il", main_of(".try { leave end } filter {} { pop leave end }\nend:");
    synchronized_without_return: "run main.il", ".method static void Main() synchronized { .entrypoint nop }";
    array_method_as_constructor: "run main.il", main_of("ldc.i4.0 ldc.i4.1\nnewobj instance void int32[]::Set(int32, int32)\npop");
    constrained_construction: "run main.il", main_of("constrained. object\nnewobj instance void object::.ctor()\npop");
    missing_type_arguments: "run main.il", ".method static void Make<T>() { ret }\n".to_owned() + &main_of("call void Make<[1]>()");
    ambiguous_overloads: "run main.il", CONFIG.to_owned() + OVERLOADS + &main_of("ldc.i4.0\ncall void Take(int32)");
    bit_cast_to_another_size: "run main.il", main_of(&format!("ldc.i4.1\ncall !!1 {UNSAFE}::BitCast<int32, int64>(!!0)\npop"));
    endless_recursion: "run main.il", main_of("call void Main()");
    too_much_live_data: "run main.il --max-heap 1M", main_of("ldc.i4 1000000\nnewarr int64\npop");
}
