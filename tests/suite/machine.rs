//! Corners of the instruction set and the runtime, each with the result that CoreCLR gives.

use cilvm::{Ending, Policy, Program};

use crate::project::{SAY, main_of};

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(int32)";
const CONSTRUCTOR: &str = ".method instance void .ctor() { ret }";

fn trace(body: &str, declarations: &str) -> cilvm::Result<cilvm::Trace> {
    Program::parse("main.il", &(main_of(body) + declarations))?.under(Policy::default()).trace()
}

fn output(body: &str, declarations: &str) -> String {
    trace(body, declarations).unwrap().stdout()
}

#[test]
fn of_two_overloads_that_arguments_make_alike_the_last_is_overridden() {
    let classes = format!(
        ".class Base`2<T, U> {{
           .method public newslot virtual instance int32 Pick(!T) {{ ldc.i4.1 ret }}
           .method public newslot virtual instance int32 Pick(!U) {{ ldc.i4.2 ret }}
         }}
         .class Derived extends class Base`2<int32, int32> {{
           {CONSTRUCTOR} .method public virtual instance int32 Pick(int32) {{ ldc.i4.3 ret }}
         }}"
    );
    let call = |parameter| {
        format!(
            "newobj void Derived::.ctor() ldc.i4.0 callvirt instance int32 class Base`2<int32, int32>::Pick({parameter}) {PRINT}\n"
        )
    };
    assert_eq!(output(&(call("!0") + &call("!1")), &classes), "1\n3\n");
}

#[test]
fn a_class_can_override_its_own_method() {
    let class = format!(
        ".class C {{ {CONSTRUCTOR}
           .method public newslot virtual instance int32 Old() {{ ldc.i4.1 ret }}
           .method public newslot virtual instance int32 New() {{ .override C::Old ldc.i4.2 ret }}
         }}"
    );
    assert_eq!(output(&format!("newobj void C::.ctor() call instance int32 C::Old() {PRINT}"), &class), "2\n");
}

#[test]
fn a_delegate_to_an_instance_method_needs_an_instance() {
    let body = "ldnull ldftn instance void C::Run() newobj void [mscorlib]System.Action::.ctor(object, native int) pop";
    let ending = trace(body, ".class C { .method instance void Run() { ret } }").unwrap().ending;
    assert!(
        matches!(&ending, Ending::Unhandled { exceptions, .. } if &*exceptions[0].class == "System.ArgumentException")
    );
}

#[test]
fn newobj_may_name_any_instance_method() {
    let class = format!(".class C {{ .method instance void Set() {{ ldstr \"set\" {SAY} ret }} }}");
    assert_eq!(output("newobj instance void C::Set() pop", &class), "set\n");
}

#[test]
fn the_compilers_caches_stay_out_of_traces() {
    let cache = ".class '<>c' { .field static int32 n .method static void .cctor() { ret } }";
    let run =
        Program::parse("main.il", &(main_of("ldsfld int32 '<>c'::n pop") + cache)).unwrap().under(Policy::default());
    assert_eq!(run.show("init,statics,loads".parse().unwrap()).trace().unwrap().to_string(), "exit   0\n");
}

#[test]
fn a_vector_is_an_array_of_rank_one() {
    let body = format!(
        "ldc.i4.3 newobj void int32[0...]::.ctor(int32) castclass int32[]
         dup ldc.i4.2 ldc.i4.7 call instance void int32[0...]::Set(int32, int32)
         ldc.i4.2 ldelem.i4 {PRINT}"
    );
    assert_eq!(output(&body, ""), "7\n");
}

#[test]
fn a_filter_changes_its_frame_through_a_pointer() {
    let body = format!(
        ".locals (int32 count, int32& place)
         ldloca count stloc place
         .try {{ call void Fail() leave end }}
         filter {{ pop ldloc place ldc.i4.5 stind.i4 ldloc count ldc.i4.5 ceq endfilter }} {{ pop leave end }}
         end: ldloc count {PRINT} ldloc place ldc.i4.6 stind.i4 ldloc count {PRINT}"
    );
    assert_eq!(output(&body, ".method static void Fail() { ldnull throw }"), "5\n6\n");
}

#[test]
fn a_pointer_follows_its_stack_when_that_grows() {
    let descend = ".method static void Down(int32& place, int32 depth) {
        ldarg depth brtrue more ldarg place ldc.i4 42 stind.i4 ret
        more: ldarg place ldarg depth ldc.i4.1 sub call void Down(int32&, int32) ret }";
    let body = format!(".locals (int32 n) ldloca n ldc.i4 5000 call void Down(int32&, int32) ldloc n {PRINT}");
    assert_eq!(output(&body, descend), "42\n");
}

#[test]
fn a_spinning_thread_does_not_starve_a_sleeping_one() {
    let thread = "[mscorlib]System.Threading.Thread";
    let body = format!(
        "ldnull ldftn void Wake() newobj void {thread}Start::.ctor(object, native int)
         newobj void {thread}::.ctor(class {thread}Start) call instance void {thread}::Start()
         spin: call bool {thread}::Yield() pop ldsfld bool isAwake brfalse spin
         ldstr \"awake\" {SAY}"
    );
    let wake = format!(
        ".field static bool isAwake
         .method static void Wake() {{ ldc.i4 1000 call void {thread}::Sleep(int32) ldc.i4.1 stsfld bool isAwake ret }}"
    );
    assert_eq!(output(&body, &wake), "awake\n");
}

#[test]
fn what_is_out_of_scope_stops_only_a_run_that_reaches_it() {
    let program = |taken| format!("ldc.i4 {taken} brfalse end ldc.i4.8 localloc pop end: ldstr \"passed\" {SAY}");
    assert_eq!(output(&program(0), ""), "passed\n");
    assert_eq!(trace(&program(1), "").unwrap_err().message, "`localloc` is out of scope");
}

#[test]
fn a_forged_reference_is_an_invalid_program() {
    let body = ".locals (object victim)
        ldloca victim ldc.i4 0x7FFFFFF0 stind.i4 call void [mscorlib]System.GC::Collect()";
    assert!(trace(body, "").unwrap_err().message.starts_with("invalid program"));
}

#[test]
fn statics_that_are_used_through_their_addresses_are_traced() {
    let class = format!(
        ".class sealed Point extends [mscorlib]System.ValueType {{ .field int32 x }}
         .class C {{
           .field static int32 n .field static int32 hits .field static valuetype Point p
           .method static void Count() {{ ldsfld int32 C::hits ldc.i4.1 add stsfld int32 C::hits ret }}
           .method static void .cctor() {{
             ldsflda int32 C::n call instance string int32::ToString() {SAY}
             ldsflda valuetype Point C::p ldfld int32 Point::x pop
             ldsflda valuetype Point C::p ldc.i4.3 stfld int32 Point::x
             ldsflda int32 C::n call int32 [mscorlib]System.Threading.Interlocked::Increment(int32&) pop
             call void C::Count()
             ret
           }}
         }}"
    );
    insta::assert_snapshot!(trace("ldsfld int32 C::n pop", &class).unwrap(), @"
    init   C: first static field access, ldsfld C::n in Main
      early  C::n read as 0 in C::.cctor, before C's initializer assigned it
      out    0
      early  C::p read as Point { x = 0 } in C::.cctor, before C's initializer assigned it
      set    C::p = Point { x = 3 }
      set    C::n = 1
      set    C::hits = 1
    done   C
    exit   0
    ");
}

#[test]
fn a_loop_of_tail_calls_lets_other_threads_run() {
    let thread = "[mscorlib]System.Threading.Thread";
    let body = format!(
        "ldnull ldftn void Stop() newobj void {thread}Start::.ctor(object, native int)
         newobj void {thread}::.ctor(class {thread}Start) call instance void {thread}::Start()
         call void Spin() ldstr \"stopped\" {SAY}"
    );
    let methods = ".field static bool stop
        .method static void Stop() { ldc.i4.1 stsfld bool stop ret }
        .method static void Spin() { ldsfld bool stop brfalse on ret on: tail. call void Spin() ret }";
    assert_eq!(output(&body, methods), "stopped\n");
}

#[test]
fn garbage_that_awaits_its_finalizer_does_not_fill_the_heap() {
    let class = ".class C {
        .field object load
        .method instance void .ctor() { ldarg.0 ldc.i4 100000 newarr int8 stfld object C::load ret }
        .method virtual instance void Finalize() { ret } }";
    let body =
        ".locals (int32 n) again: newobj void C::.ctor() pop ldloc n ldc.i4.1 add dup stloc n ldc.i4 1000 blt again";
    let run = Program::parse("main.il", &(main_of(body) + class)).unwrap().under(Policy::default());
    assert_eq!(run.max_heap(40 << 20).trace().unwrap().ending.status(), 0);
}

#[test]
fn an_entry_point_is_named_without_doubt() {
    let class =
        |space| format!(".class {space}.Demo {{ .method static void Run() {{ ldstr \"{space}\" {SAY} ret }} }}\n");
    let run = Program::parse("main.il", &(class("One") + &class("Two"))).unwrap().under(Policy::default());
    assert_eq!(run.clone().entry("Two.Demo::Run").trace().unwrap().stdout(), "Two\n");
    let error = run.entry("Demo::Run").trace().unwrap_err();
    assert_eq!(error.help.as_deref(), Some("write one of One.Demo::Run, Two.Demo::Run"));
}

#[test]
fn a_lazy_field_of_a_generic_class_is_named_by_its_instantiation() {
    let class = ".class G`1<T> { .field static lazy(Make) int32 v .method static int32 Make() { ldc.i4.1 ret } }";
    let trace = trace("ldsfld int32 class G`1<string>::v pop", class).unwrap().to_string();
    assert!(trace.starts_with("lazy   G<string>::v is computed"), "{trace}");
}

#[test]
fn a_pointer_kept_in_a_static_follows_its_local_when_the_stack_grows() {
    let declarations = ".field static int32* kept
        .method static void Deep(int32) { ldarg.0 brfalse end ldarg.0 ldc.i4.1 sub call void Deep(int32) end: ret }";
    let body = format!(
        ".locals init (int32 x) ldloca x conv.u stsfld int32* kept ldc.i4 5000 call void Deep(int32)
         ldsfld int32* kept ldc.i4 42 stind.i4 ldloc x {PRINT}"
    );
    assert_eq!(output(&body, declarations), "42\n");
}

#[test]
fn a_reference_has_the_size_of_a_real_one() {
    let body = format!("call int32 [mscorlib]System.Runtime.CompilerServices.Unsafe::SizeOf<object>() {PRINT}");
    assert_eq!(output(&body, ""), "8\n");
}

#[test]
fn overloads_can_differ_only_in_the_assembly_of_a_parameter() {
    let overloads = ".class Item {}
        .method static int32 Pick(class Item) { ldc.i4.1 ret }
        .method static int32 Pick(class [Shop]Item) { ldc.i4.2 ret }";
    let body = format!("ldnull call int32 Pick(class [Shop]Item) {PRINT} ldnull call int32 Pick(class Item) {PRINT}");
    let project = crate::project::Project::of(&(main_of(&body) + overloads)).with("Shop.il", ".class public Item {}");
    assert_eq!(project.run("run main.il"), "2\n1\n[exit 0]");
}
