//! `cilvm explore`, `--seed` and `--replay`.

mod exactness;
mod large;
mod model;
mod sketch;

use std::collections::BTreeSet;

use cilvm::{Exploration, Program};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::project::{Project, SAY, main_of};
use crate::{cilvm, output_of, root, transcript};

const THREE_ORDERS: &str = "samples/three-orders.il";
const THREAD: &str = "[mscorlib]System.Threading.Thread";

fn report(mut command: std::process::Command) -> Value {
    serde_json::from_slice(&command.args(["--format", "json"]).output().unwrap().stdout).unwrap()
}

fn column(report: &Value, key: &str) -> Value {
    report["outcomes"].as_array().unwrap().iter().map(|outcome| outcome[key].clone()).collect()
}

fn explore(text: &str) -> Exploration {
    let found = Program::parse("main.il", text).unwrap().explore().unwrap();
    assert!(found.is_complete(), "{:?}", found.shortfalls);
    found
}

/// Each outcome's words and exit status, sorted.
fn outcomes(text: &str) -> Vec<String> {
    let found = explore(text).outcomes;
    BTreeSet::from_iter(found.iter().map(|it| format!("{}{}", it.stdout.replace('\n', " "), it.ending.status())))
        .into_iter()
        .collect()
}

/// `Main` starts a thread that runs `worker`, and then runs `main`. They share `Shared::flag`.
fn two_threads(worker: &str, main: &str) -> String {
    let start = format!(
        "ldnull ldftn void Work() newobj instance void {THREAD}Start::.ctor(object, native int)
         newobj instance void {THREAD}::.ctor(class {THREAD}Start) call instance void {THREAD}::Start()"
    );
    let shared = ".class Shared { .field static int32 flag .field static int32[] numbers }";
    format!("{shared} .method static void Work() {{ {worker} ret }} {}", main_of(&format!("{start} {main}")))
}

#[test]
fn three_orders_has_four_outcomes_and_a_static_constructor_leaves_one() {
    let found = report(cilvm(["explore", THREE_ORDERS]));
    let policies = json!([["coreclr", "lazy"], ["mono", "eager"], ["mono-interp", "precise"], []]);
    assert_eq!((column(&found, "policies"), &found["complete"]), (policies, &json!(true)));
    assert_eq!(output_of(cilvm(["explore", THREE_ORDERS])).1, 1);

    let text = std::fs::read_to_string(root().join(THREE_ORDERS)).unwrap();
    assert_eq!(explore(&text.replace(".class beforefieldinit", ".class")).outcomes.len(), 1);
    assert_eq!(output_of(cilvm(["explore", THREE_ORDERS, "--flag", "Speaker=precise"])).1, 0);
}

#[test]
fn a_replayed_trace_names_the_early_start_whatever_it_shows() {
    let schedule = report(cilvm(["explore", THREE_ORDERS]))["outcomes"][3]["schedule"].as_str().unwrap().to_owned();
    for show in ["init", "init,statics,calls,steps,heap,loads,threads,library"] {
        let (trace, _) = output_of(cilvm(["trace", THREE_ORDERS, "--replay", &schedule, "--show", show]));
        let place = |text| trace.rfind(text).unwrap();
        assert!(place("out    static call") < place("Speaker: started early"), "{trace}");
        assert!(place("Speaker: started early") < place("out    after the call"), "{trace}");
    }
}

#[test]
fn the_jvm_deadlocks_on_a_cycle_that_the_cli_survives() {
    let class = |own, other| {
        format!(
            ".class {own} {{ .field static int32 x .method static void .cctor() {{ ldsfld int32 {other}::x pop ret }} }}"
        )
    };
    let threads = two_threads("ldsfld int32 A::x pop", "ldsfld int32 B::x pop");
    let project = Project::of(&(class("A", "B") + &class("B", "A") + &threads));
    assert_eq!(column(&report(project.cilvm("explore main.il --policy jvm")), "exit"), json!([0, "deadlock"]));
    assert_eq!(column(&report(project.cilvm("explore main.il")), "exit"), json!([0]));
}

#[test]
fn a_schedule_carries_a_generic_type_a_policy_file_and_flags() {
    let cache = "class Cache`1<class [mscorlib]System.Collections.Generic.List`1<int32[]>>";
    let project = Project::of(&format!(
        ".class beforefieldinit Cache`1<T> {{ .field static int32 x .method static void .cctor() {{ ldstr \"init\" {SAY} ret }} }} {}",
        main_of(&format!("ldstr \"a\" {SAY} ldstr \"b\" {SAY} ldsfld int32 {cache}::x pop"))
    ))
    .with("mine.toml", "extends = 'mono'\nrecheck = 'every-call'");
    let early = "v1:lazy,Cache-1:System.Collections.Generic.List-1:-0:System.Int32@1";
    assert_eq!(column(&report(project.cilvm("explore main.il")), "schedule"), json!(["v1:coreclr", "v1:mono", early]));
    assert_eq!(project.run(&format!("run main.il --replay {early}")), "a\ninit\nb\n[exit 0]");

    let own = "v1:mono,+recheck=every-call,Cache-1=precise";
    let found = report(project.cilvm("explore main.il --policy mine.toml --flag Cache`1=precise"));
    assert_eq!(column(&found, "schedule"), json!([own]));
    assert_eq!(project.run(&format!("run main.il --replay {own}")), "a\nb\ninit\n[exit 0]");
}

#[test]
fn a_schedule_that_does_not_fit_is_refused_before_any_output() {
    let refusals =
        ["t3@2", "Nobody@2", "Speaker@1,Speaker@5", "System.String@1", "Speaker@99", "Nobody=precise"].map(|it| {
            let (printed, status) = output_of(cilvm(["run", THREE_ORDERS, "--replay", &format!("v1:lazy,{it}")]));
            format!("{status} {}", printed.lines().next().unwrap())
        });
    assert_snapshot!(refusals.join("\n"), @"
    2 error: the schedule does not fit the program at `t3@2`: that thread cannot run there
    2 error: the schedule does not fit the program at `Nobody@2`: the program has no such type
    2 error: the schedule does not fit the program at `Speaker@5`: that initializer has started already
    2 error: the schedule does not fit the program at `System.String@1`: that is no `beforefieldinit` initializer
    2 error: the schedule does not fit the program at `Speaker@99`: the run ends before then
    2 error: the flag `Nobody=precise` names no type of the program
    ");
}

#[test]
fn seeds_draw_every_outcome_and_say_how_to_replay_it() {
    let draw = |seed: u32| {
        let done = cilvm(["run", THREE_ORDERS, "--seed", &seed.to_string()]).output().unwrap();
        let told = String::from_utf8(done.stderr).unwrap();
        (String::from_utf8(done.stdout).unwrap(), told.split_whitespace().last().unwrap().to_owned())
    };
    let drawn = std::collections::BTreeMap::from_iter((0..24).map(draw));
    assert_eq!(drawn.len(), 4);
    for (printed, schedule) in drawn {
        assert_eq!(output_of(cilvm(["run", THREE_ORDERS, "--replay", &schedule])).0, printed);
    }
    assert_eq!(draw(3).1, "v1:lazy,t0@0", "a seed means the same on every machine and in every release");
}

#[test]
fn a_search_cut_short_says_so_and_keeps_what_it_found() {
    let found = report(cilvm(["explore", THREE_ORDERS, "--max-runs", "7"]));
    assert_eq!((&found["complete"], found["outcomes"].as_array().unwrap().len()), (&json!(false), 3));
    assert_snapshot!(transcript(cilvm(["explore", "samples/rare-deadlock.il", "--max-runs", "7"])), @"
    1 outcome so far. The search is incomplete, after 7 runs.

    Outcome 1: coreclr, mono, mono-interp, lazy, eager, precise
        out    finished
        exit   0
        --replay v1:coreclr

    incomplete: the search stopped at 7 runs; `--max-runs` raises the limit
    [exit 124]
    ");
    let counting = Project::of(&main_of(".locals (int32 n) again: ldloc n ldc.i4.1 add stloc n br again"));
    let printed = counting.run("explore main.il --max-steps 100");
    assert!(printed.starts_with("0 outcomes so far") && printed.ends_with("[exit 124]"), "{printed}");
}

#[test]
fn the_page_has_a_lane_and_a_schedule_for_each_outcome() {
    let (page, status) = output_of(cilvm(["explore", THREE_ORDERS, "--format", "html"]));
    assert_eq!((status, page.matches("--replay v1:").count()), (1, 4));
    assert!(page.contains("started early, as beforefieldinit allows"));
}

#[test]
fn a_spinning_thread_counts_as_blocked() {
    let spin =
        format!("again: call bool {THREAD}::Yield() pop ldsfld int32 Shared::flag brfalse again ldstr \"on\" {SAY}");
    assert_eq!(outcomes(&two_threads("ldc.i4.1 stsfld int32 Shared::flag", &spin)), ["on 0"]);
    let spinner = "[mscorlib]System.Threading.SpinWait";
    let counting = format!(".locals (valuetype {spinner} s) again: ldloca s call instance void {spinner}::SpinOnce()");
    let polite = format!("{counting} ldsfld int32 Shared::flag brfalse again");
    assert_eq!(outcomes(&two_threads("ldc.i4.1 stsfld int32 Shared::flag", &polite)), ["0"]);
    let bounded = format!("{counting} ldloca s call instance int32 {spinner}::get_Count() ldc.i4.5 blt again");
    assert_eq!(outcomes(&main_of(&bounded)), ["0"]);

    let blink = "ldc.i4.1 stsfld int32 Shared::flag ldc.i4.0 stsfld int32 Shared::flag";
    let program = Program::parse("main.il", &two_threads(blink, &spin)).unwrap();
    let run = program.under(Default::default()).max_steps(10_000);
    let found = run.explore(cilvm::Scope::Standard, Default::default()).unwrap();
    assert!(found.is_complete());
    assert_eq!(Vec::from_iter(found.outcomes.iter().map(|it| it.ending.status())), [125, 0]);
}

#[test]
fn a_race_is_seen_through_a_library_call_and_across_a_collection() {
    let numbers = "ldsfld int32[] Shared::numbers";
    let clear = format!(
        "call void [mscorlib]System.GC::Collect() again: {numbers} brfalse again {numbers} ldc.i4.0 ldc.i4.2
         call void [mscorlib]System.Array::Clear(class [mscorlib]System.Array, int32, int32)"
    );
    let read = format!(
        "ldc.i4.2 newarr int32 dup ldc.i4.1 ldc.i4.7 stelem.i4 stsfld int32[] Shared::numbers
         {numbers} ldc.i4.1 ldelem.i4 call void [mscorlib]System.Console::WriteLine(int32)"
    );
    assert_eq!(outcomes(&two_threads(&clear, &read)), ["0 0", "7 0"]);
}

#[test]
fn work_that_conflicts_with_nothing_takes_one_run_beyond_the_presets() {
    for text in [
        large::independent_types(300),
        large::chain(1000),
        large::private_work(4, 10_000),
        large::private_work(100, 10),
    ] {
        let found = explore(&text);
        assert_eq!((found.outcomes.len(), found.runs), (1, 7));
    }
}

#[test]
fn waiting_for_a_task_is_no_race() {
    let (task, action) = ("[mscorlib]System.Threading.Tasks.Task", "[mscorlib]System.Action");
    let start = format!(
        "ldnull ldftn void Work() newobj instance void {action}::.ctor(object, native int)
         call class {task} {task}::Run(class {action})\n"
    );
    let main = main_of(&(start.repeat(12) + &format!("call instance void {task}::Wait()\n").repeat(12)));
    let found = explore(&format!(".method static void Work() {{ ret }} {main}"));
    assert!(found.outcomes.len() == 1 && found.runs < 50, "{} runs", found.runs);
}

#[test]
fn unused_initializers_are_tried_in_each_order_that_matters() {
    let class =
        |name, body: &str| format!(".class beforefieldinit {name} {{ .method static void .cctor() {{ {body} ret }} }}");
    let quiet = class("Quiet", "ldc.i4.1 stsfld int32 Shared::flag");
    let loud = class("Loud", &format!("ldsfld int32 Shared::flag brtrue done ldstr \"first\" {SAY} done:"));
    let main = main_of(&format!("ldstr \"main\" {SAY}"));
    let found = outcomes(&format!(".class Shared {{ .field static int32 flag }} {quiet} {loud} {main}"));
    assert_eq!(found, ["first main 0", "main 0", "main first 0"]);
}

#[test]
fn a_search_with_countless_choices_stops_at_its_step_limit() {
    let text = large::independent_types(100)
        .replace("stsfld", "dup call void [mscorlib]System.Console::WriteLine(int32) stsfld");
    let run = Program::parse("noisy.il", &text).unwrap().under(cilvm::Policy::default());
    let found = run.explore(cilvm::Scope::Standard, cilvm::Bounds { steps: 50_000, ..Default::default() }).unwrap();
    std::assert_matches!(found.shortfalls[..], [cilvm::Shortfall::Steps(50_000)]);
    assert!(found.runs < 30, "each run has some 5,000 choices, but {} were made", found.runs);
}

#[test]
fn a_task_that_its_waiter_may_run_both_finishes_and_hangs() {
    let found =
        Program::load(crate::root().join("tests/fixtures/tasks/borrowed-thread.il")).unwrap().explore().unwrap();
    let outcomes = Vec::from_iter(found.outcomes.iter().map(|it| (&*it.stdout, it.ending.status(), it.policies.len())));
    assert_eq!(outcomes, [("9\n8080\n", 0, 6), ("9\n", 125, 0)]);
    assert!(found.is_complete());
}
