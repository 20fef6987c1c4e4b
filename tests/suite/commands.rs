//! Each command, as a user runs it.

use std::io::Read;
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::Value;

use crate::project::{Project, SAY, main_of};
use crate::{cilvm, transcript};

const THREE_ORDERS: &str = "samples/three-orders.il";

fn endless_printer() -> Project {
    Project::of(&main_of(&format!("again: ldstr \"y\"\n{SAY}\nbr again")))
}

/// Each type's initializer reads the next type's field, and the last one does `last`.
fn chain(length: usize, last: &str) -> Project {
    let link = |at: usize| {
        let value = if at + 1 == length { last.to_owned() } else { format!("ldsfld int32 T{}::x", at + 1) };
        format!(
            ".class T{at} {{ .field static int32 x .method static void .cctor() {{ {value} stsfld int32 T{at}::x ret }} }}\n"
        )
    };
    Project::of(&((0..length).map(link).collect::<String>() + &main_of("ldsfld int32 T0::x\npop")))
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in
        ["run", "trace", "compare", "explore", "check", "test", "disasm", "policies", "library", "completions"]
    {
        let help = transcript(cilvm([command, "--help"]));
        assert!(help.contains("Example") && help.ends_with("[exit 0]"), "{help}");
    }
    assert!(transcript(cilvm(["completions", "bash"])).contains("--pointer-size"));
}

#[test]
fn run_passes_on_arguments_bytes_and_status() {
    let project = Project::of(
        ".method static int32 Main(string[] words) { .entrypoint
           ldarg.0 ldc.i4.1 ldelem.ref call void [mscorlib]System.Console::Write(string) ldc.i4.7 ret }",
    );
    let done = project.cilvm("run main.il -- first \x1b[1m--second").output().unwrap();
    assert_eq!((&done.stdout[..], &done.stderr[..], done.status.code()), (&b"\x1b[1m--second"[..], &b""[..], Some(7)));
}

#[test]
fn a_flag_or_a_policy_file_changes_the_order() {
    let place = |options: &[&str]| {
        transcript(cilvm([&["run", THREE_ORDERS], options].concat())).lines().position(|line| line == "initializer")
    };
    assert_eq!(place(&["--flag", "Speaker=precise"]), Some(1));
    assert_eq!(place(&["--policy", "samples/policies/framework-2.toml"]), Some(0));
    assert_eq!(place(&["--policy", "samples/policies/framework-4.toml"]), Some(0));
}

#[test]
fn a_policy_file_may_be_utf16() {
    let text = "\u{feff}extends = \"mono\"\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let project = Project::of("").with("MINE.TOML", text.collect::<Vec<_>>());
    assert_eq!(project.run("policies MINE.TOML"), project.run("policies mono"));
}

#[test]
fn a_trace_joins_pieces_into_lines_and_keeps_control_characters_as_text() {
    let write = "call void [mscorlib]System.Console::Write(string)";
    let project = Project::of(&main_of(&format!(r#"ldstr "a" {write} ldstr "b\n\033[2J\r\nc" {write}"#)));
    assert_snapshot!(project.run("trace main.il"));
}

#[test]
fn steps_show_the_stack() {
    assert_snapshot!(transcript(cilvm(["trace", "samples/box.il", "--show", "steps,heap", "--pointer-size", "4"])));
}

#[test]
fn a_json_trace_is_one_event_a_line_and_names_no_folder() {
    assert_snapshot!(transcript(cilvm(["trace", "samples/cycle.il", "--format", "json"])));
}

#[test]
fn a_long_chain_of_initializers_gives_short_reports() {
    let project = chain(10_000, "ldc.i4.1");
    let trace = project.run("trace main.il");
    assert_eq!(trace.lines().filter(|line| line.contains("] done ")).count(), 10_000 - 21);
    assert!(trace.lines().all(|line| line.len() < 160));
    assert_snapshot!(chain(50, "ldnull throw").run("run main.il"));
}

#[test]
fn compare_blames_the_initializer_that_matters_and_not_the_first_to_move() {
    let harmless = ".class beforefieldinit Harmless { .field static int32 x
        .method static void .cctor() { ldc.i4.1 stsfld int32 Harmless::x ret } }\n";
    let project = Project::of(&format!("{harmless}{}", include_str!("../../samples/captured-logger.il")));
    assert_snapshot!(project.run("compare main.il"));
}

#[test]
fn compare_sees_past_a_flood_of_assignments() {
    let flood = "again: ldsfld int32 n ldc.i4.1 add dup stsfld int32 n ldc.i4 200 blt again\nldstr \"Main starts\"";
    let text = include_str!("../../samples/three-orders.il").replace("ldstr \"Main starts\"", flood);
    let report =
        Project::of(&(text + ".field static int32 n")).run("compare main.il --policy lazy,precise --max-events 100");
    assert!(report.contains("when Speaker is initialized"), "{report}");
}

#[test]
fn compare_blames_only_an_initializer_that_moved_and_otherwise_a_setting() {
    let explanation = |sample: &str| {
        let report = transcript(cilvm(["compare", &format!("samples/{sample}.il"), "--policy", "coreclr,jvm"]));
        report.rsplit("\n\n").next().unwrap().to_owned()
    };
    assert_snapshot!(
        ["superclass-order", "two-thread-cycle", "failing-initializer", "delegation"].map(explanation).join("\n")
    );
}

#[test]
fn compare_does_not_blame_timing_for_the_kind_of_exception() {
    let broken = ".class beforefieldinit Broken { .field static int32 x .method static void .cctor() { ldnull throw }
        .method static int32 Get() { ldsfld int32 Broken::x ret } }\n";
    let project = Project::of(&(broken.to_owned() + &main_of("call int32 Broken::Get()\npop")));
    let report = project.run("compare main.il --policy coreclr,jvm");
    assert!(report.contains("jvm      failure = \"no-class-def-found\""), "{report}");
}

#[test]
fn steps_name_the_variables_that_have_names() {
    let method = ".method static void Go(int32 n) { .locals (int32) ldarg.0 stloc.0 ldloc 0 starg 0 ret }\n";
    let project = Project::of(&(method.to_owned() + &main_of("ldc.i4.1\ncall void Go(int32)")));
    let steps = project.run("trace main.il --show steps");
    assert!(["ldarg.0 (n) ", "stloc.0  ", "ldloc 0 ", "starg n "].iter().all(|it| steps.contains(it)), "{steps}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_verdict() {
    for command in ["check", "compare"] {
        let (_, closed) = std::io::pipe().unwrap();
        let done = cilvm([command, THREE_ORDERS]).stdout(closed).output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(1), &b""[..]), "{command}");
    }
}

#[test]
fn findings_keep_control_characters_in_a_name_as_text() {
    let project = Project::of(&include_str!("../../samples/three-orders.il").replace("Speaker", r"'a\n\177b'"));
    let report: Value =
        serde_json::from_slice(&project.cilvm("check main.il --format json").output().unwrap().stdout).unwrap();
    assert_eq!(report["findings"][0]["type"], "a\n\x7fb");
    assert!(project.run("check main.il").contains(r"sure to use `a\n\u{7f}b`"));
}

#[test]
fn a_snapshot_survives_an_editor_changing_its_last_line_break() {
    let project = Project::of(&main_of(""));
    project.run("test main.il --update");
    let saved = project.read("main.trace");
    assert!(project.with("main.trace", saved.trim_end()).run("test main.il").ends_with("[exit 0]"));
}

#[test]
fn a_reference_assembly_is_pointed_out() {
    let (old, new) = (b"RuntimeCompatibilityAttribute", b"ReferenceAssemblyAttribute\0");
    let mut image = include_bytes!("../../samples/csharp/Shop.dll").to_vec();
    let at = image.windows(old.len()).position(|it| it == old).unwrap();
    image[at..][..new.len()].copy_from_slice(new);
    let report = Project::of("").with("Shop.dll", image).run("check Shop.dll");
    assert!(report.starts_with("note: `Shop.dll` is a reference assembly"), "{report}");
}

#[test]
fn compare_counts_only_what_is_shown() {
    assert_snapshot!(transcript(cilvm(["compare", "samples/readonly-table.il"])));
    let arguments = "compare samples/readonly-table.il --show init --policy lazy,eager --format json";
    let shown: Value = serde_json::from_slice(&cilvm(arguments.split(' ')).output().unwrap().stdout).unwrap();
    assert_eq!((&shown["agree"], &shown["divergence"]["initializer"]), (&false.into(), &"Table".into()));
}

#[test]
fn compare_fits_wide_scripts_into_a_narrow_terminal() {
    let text = include_str!("../../samples/three-orders.il");
    let project = Project::of(&text.replace("\"initializer\"", "\"초기화 코드가 지금 初期化 실행됩니다\""));
    let mut command = project.cilvm("compare main.il");
    command.env("COLUMNS", "60");
    assert_snapshot!(transcript(command));
}

#[test]
fn collecting_commands_stop_an_endless_program() {
    let project = endless_printer();
    assert!(project.run("test main.il --update").contains("limit of 100000 events"));
    for command in ["compare main.il", "test main.il", "trace main.il --format html", "trace main.il"] {
        let report = project.run(&format!("{command} --max-events 50"));
        assert!(report.contains("limit of 50 events") && report.ends_with("[exit 124]"), "{command}");
    }
    assert_snapshot!(Project::of(&main_of("again: br again")).run("run main.il --max-steps 1000"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let project = endless_printer();
    for command in ["run main.il", "trace main.il --show steps", "trace main.il --format json"] {
        let mut child = project.cilvm(command).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let done = child.wait_with_output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for command in ["run", "trace", "compare", "disasm", "--help"] {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let done = cilvm([command, THREE_ORDERS]).stdout(full).output().unwrap();
        assert!(done.status.code() == Some(2) && done.stderr.starts_with(b"error: cannot write"), "{command}");
    }
}

#[test]
fn colour_obeys_the_environment() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = cilvm(["trace", THREE_ORDERS]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied()).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_page_escapes_markup_and_quotes_only_source_files() {
    let project =
        Project::of(&main_of(&format!(".line 1 'notes.txt'\nldstr \"<img>\"\n{SAY}"))).with("notes.txt", "private");
    let page = project.run("trace main.il --format html");
    assert!(page.contains("&lt;img&gt;") && !page.contains("<img>") && !page.contains("private"));
    assert!(transcript(cilvm(["trace", "samples/csharp/Shop.dll", "--format", "html"])).contains("Console.WriteLine("));
}

#[test]
fn compare_blames_a_silent_initializer_among_many_that_move() {
    let class = |name: &str, target: &str| {
        format!(
            ".class beforefieldinit {name} {{ .field static int32 x .method static void .cctor() {{ ldc.i4.5 stsfld int32 {target} ret }} }}\n"
        )
    };
    let harmless =
        |names: std::ops::Range<u32>| String::from_iter(names.map(|it| class(&format!("T{it}"), &format!("T{it}::x"))));
    let main =
        main_of("ldsfld int32 T0::x pop ldsfld int32 shared call void [mscorlib]System.Console::WriteLine(int32)");
    let text =
        [".field static int32 shared\n".into(), harmless(0..9), class("Culprit", "shared"), harmless(9..30), main];
    let report = Project::of(&text.concat()).run("compare main.il --policy lazy,eager");
    assert!(report.contains("from when Culprit is initialized"), "{report}");
}

#[test]
fn compare_can_blame_a_type_inside_a_generic_one() {
    let text = ".field static int32 shared
        .class beforefieldinit Harmless { .field static int32 x .method static void .cctor() { ret } }
        .class Outer`1<T> { .class nested public beforefieldinit Inner<T> {
          .field static int32 x .method static void .cctor() { ldc.i4.5 stsfld int32 shared ret } } }\n";
    let main = main_of(
        "ldsfld int32 shared call void [mscorlib]System.Console::WriteLine(int32)
         ldsfld int32 Harmless::x pop ldsfld int32 class Outer`1/Inner<int32>::x pop",
    );
    let report = Project::of(&(text.to_owned() + &main)).run("compare main.il --policy lazy,mono");
    assert!(report.contains("from when Outer/Inner<int32> is initialized"), "{report}");
}

#[test]
fn compare_names_the_policies_that_hang_or_meet_an_error() {
    let unused = |body: &str| {
        let class = format!(".class beforefieldinit Unused {{ .method static void .cctor() {{ {body} ret }} }}\n");
        Project::of(&(class + &main_of(""))).run("compare main.il --max-steps 1000")
    };
    assert!(unused("again: br again").starts_with("The runs under eager passed a limit, and the others finished."));
    assert!(unused("ldc.i4.1 localloc pop").contains("the run under `eager` gets here"));
}

#[test]
fn disasm_shows_the_triggers_of_a_policy() {
    assert_snapshot!(transcript(cilvm(["disasm", THREE_ORDERS, "--policy", "mono", "--no-optimize"])));
}

#[test]
fn disasm_shows_only_the_guards_that_can_fire() {
    let project = Project::of(
        ".class Own { .method static void .cctor() { ret } .method static void Help() { ret }
           .method static void Work(bool skip) {
             call void Own::Help()
             ldarg skip brtrue joined
             call void Other::Help() call void Other::Help()
             joined: call void Own::Help() call void Other::Help() ret } }
         .class Other { .method static void .cctor() { ret } .method static void Help() { ret } }",
    );
    assert_snapshot!(project.run("disasm main.il --method Work"));
}

#[test]
fn compare_reports_the_events_that_each_policy_gives_alone() {
    let (printed, _) = crate::output_of(cilvm(["compare", THREE_ORDERS, "--format", "json"]));
    let program = cilvm::Program::load(crate::root().join(THREE_ORDERS)).unwrap();
    let groups = &serde_json::from_str::<Value>(&printed).unwrap()["groups"];
    assert_eq!(groups.as_array().unwrap().len(), 3);
    for group in groups.as_array().unwrap() {
        let run = program.under(cilvm::Policy::preset(group["policies"][0].as_str().unwrap()).unwrap());
        assert_eq!(group["events"], serde_json::json!(run.show(cilvm::Show::NOTHING).trace().unwrap().events));
    }
}

#[test]
fn disasm_lists_accessors_and_instantiations_and_names_functions() {
    let listing = |file: &str| transcript(cilvm(["disasm", &format!("samples/{file}.il")]));
    assert!(listing("by-lazy").contains("\nReport::text$get()"));
    assert!(listing("generic-statics").contains("\nCounter<string>::.cctor()"));
    assert!(listing("join-deadlock").contains("= ldftn Cache::Fill"));
}

#[test]
fn library_lists_only_what_is_public() {
    let types = transcript(cilvm(["library"]));
    assert!(types.contains("\nSystem.String\n") && !types.contains("System.Native\n"));
    let members = transcript(cilvm(["library", "List"]));
    assert!(members.contains(".method instance void Add(!0)") && !members.contains(".field"), "{members}");
}
