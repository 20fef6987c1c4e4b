//! `cilvm check`: its rules on C# and on IL, its formats, and its limits.

use std::collections::BTreeSet;

use cilvm::Program;
use cilvm::check::{Level, RULES, Report};
use insta::assert_snapshot;
use serde_json::Value;

use crate::project::{Project, SAY, main_of};
use crate::{cilvm, files, output_of, root, transcript};

const SHOP: &str = "samples/csharp/Shop.dll";

/// A class with the static `x`, whose initializer has these instructions.
fn class(header: &str, initializer: &str) -> String {
    format!(".class {header} {{ .field static int32 x .method static void .cctor() {{\n{initializer}\nret }} }}\n")
}

fn copy(from: &str, to: &str) -> String {
    format!("ldsfld int32 {from}::x stsfld int32 {to}::x")
}

fn check(text: &str) -> Report {
    Program::parse("main.il", text).unwrap().check(&Default::default()).unwrap()
}

fn json(command: std::process::Command) -> Value {
    serde_json::from_str(&output_of(command).0).unwrap()
}

/// Each finding's level, rule and type.
fn found(project: &Project, arguments: &str) -> Vec<String> {
    let report = json(project.cilvm(&format!("check --format json {arguments}")));
    let line = |it: &Value| format!("{} {} {}", it["level"], it["rule"], it["type"]).replace('"', "");
    report["findings"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn csharp_programs_have_the_findings_that_their_comments_mark() {
    let mut marked = BTreeSet::new();
    for file in files("tests/fixtures/hazards", "cs").iter().filter(|file| !file.ends_with("Usings.cs")) {
        for (line, number) in std::fs::read_to_string(file).unwrap().lines().zip(1..) {
            let place = format!("{}:{number}", file.file_name().unwrap().display());
            marked.extend(line.split_once("//~").map(|(_, finding)| place + finding));
        }
    }
    for build in ["Debug", "Release"] {
        let program = Program::load(root().join(format!("tests/fixtures/hazards/{build}.dll"))).unwrap();
        let mut reported = BTreeSet::new();
        for finding in program.check(&Default::default()).unwrap().findings {
            let level = format!("{:?}", finding.level).to_lowercase();
            reported.insert(format!("{} {level} {}", finding.position.unwrap(), finding.rule));
        }
        assert_eq!(Vec::from_iter(&marked - &reported), [""; 0], "missed in {build}");
        assert_eq!(Vec::from_iter(&reported - &marked), [""; 0], "false alarms in {build}");
    }
}

#[test]
fn the_manual_has_each_rules_own_text() {
    let section =
        |rule: &cilvm::check::Rule| format!("### `{}`\n\n{}\n\n{}\n\n", rule.name, rule.summary, rule.explanation);
    let wanted: String = RULES.iter().map(section).collect();
    let manual = std::fs::read_to_string(root().join("docs/check.md")).unwrap().replace("\r\n", "\n");
    assert!(manual.contains(&wanted), "docs/check.md should have:\n{wanted}");
}

#[test]
fn text_shows_invalid_code_hazards_and_what_was_skipped() {
    let others = ".method static void Wrong() { ldc.i4.1 throw }
.method static void Unsafe() { ldc.i4.8 localloc pop ret }
.method static void Unknown() { call void [Absent]Tool::Run() ret }";
    let project = Project::of(&(class("beforefieldinit Loud", &format!("ldstr \"hi\"\n{SAY}")) + others));
    assert_snapshot!(project.run("check main.il"));
}

#[test]
fn only_warnings_and_errors_fail() {
    let clock = "call valuetype [mscorlib]System.DateTime [mscorlib]System.DateTime::get_Now() pop";
    let project = Project::of(&class("beforefieldinit Clock", clock));
    assert_eq!(found(&project, "main.il"), ["note timing-dependent Clock"]);
    assert!(project.run("check main.il").ends_with("[exit 0]"));
    assert!(transcript(cilvm(["check", SHOP])).ends_with("[exit 1]"));
}

#[test]
fn allow_flag_and_policy_change_what_is_found() {
    let loud = |header| class(header, &format!("ldstr \"hi\"\n{SAY}"));
    let project = Project::of(&(loud("beforefieldinit Shop.A") + &loud("beforefieldinit B`1<T>") + &loud("C")));
    let types = |arguments: &str| {
        found(&project, &format!("main.il {arguments}")).join(",").replace("warning timing-dependent ", "")
    };
    assert_eq!(types("--allow init-cycle"), "Shop.A,B<T>");
    assert_eq!(types("--allow timing-dependent"), "");
    assert_eq!(types("--allow timing-dependent:A"), "B<T>");
    assert_eq!(types("--allow timing-dependent:B"), "Shop.A");
    assert_eq!(types("--allow timing-dependent:B<T>"), "Shop.A");
    assert_eq!(types("--flag A=precise --flag C=beforefieldinit"), "B<T>,C");
    assert_eq!(types("--policy precise"), "");
    assert!(project.run("check main.il --allow cycle").contains("there is no rule `cycle`; there are init-cycle,"));
}

#[test]
fn a_harmless_cycle_deadlocks_where_no_thread_is_let_through() {
    let end =
        |own: &str, other: &str| class(own, &format!("ldc.i4.1 stsfld int32 {own}::x ldsfld int32 {other}::x pop"));
    let project = Project::of(&(end("A", "B") + &end("B", "A")));
    assert_eq!(found(&project, "main.il"), [""; 0]);
    assert_eq!(found(&project, "main.il --policy jvm"), ["warning init-deadlock A"]);
    let one_end = Project::of(&(end("A", "B") + &end("B", "A") + &main_of("ldsfld int32 A::x pop")));
    assert_eq!(found(&one_end, "main.il --policy jvm"), [""; 0]);
}

#[test]
fn a_base_that_runs_first_closes_a_cycle() {
    let derived = class("Derived extends Base", "ldc.i4.1 stsfld int32 Derived::x");
    let project =
        Project::of(&(class("Base", &copy("Derived", "Base")) + &derived + &main_of("ldsfld int32 Derived::x pop")));
    assert_eq!(found(&project, "main.il"), [""; 0]);
    assert_eq!(found(&project, "main.il --policy jvm"), ["warning init-cycle Derived"]);
}

#[test]
fn order_follows_branches_and_not_the_text() {
    let jumps = |first, second| format!("br start\nlater: {second} ret\nstart: {first} br later");
    let (read, write) = ("ldsfld int32 A::x pop", "ldc.i4.1 stsfld int32 A::x");
    assert!(check(&class("A", &jumps(write, read))).findings.is_empty());
    assert_eq!(check(&class("A", &jumps(read, write))).findings[0].rule, "read-before-write");
}

#[test]
fn calls_are_followed_into_a_file_that_beats_the_built_in_library() {
    let library = format!(
        ".assembly System.Tools {{}}\n.class public Tool {{ .method public static void Run() {{ ldstr \"hi\"\n{SAY} ret }} }}"
    );
    let calls = "call void [System.Tools]Tool::Run()";
    let outdated = ".method static void Old() { call void [System.Tools]Tool::Gone() ret }";
    let project = Project::of(&(class("beforefieldinit A", calls) + outdated)).with("lib/System.Tools.il", library);
    assert_eq!(found(&project, "main.il"), [""; 0]);
    assert_eq!(found(&project, "main.il --lib lib"), ["warning timing-dependent A"]);
    assert_eq!(json(project.cilvm("check main.il --lib lib --format json"))["skipped"][0]["first"], "Old");
}

#[test]
fn a_missing_base_or_enum_hides_nothing_and_is_no_error() {
    let flags = ".method static int32 Mask(valuetype [Absent]Flags f) { ldarg.0 ldc.i4.1 and ret }";
    let early = "ldsfld int32 Page::x pop ldc.i4.1 stsfld int32 Page::x";
    let project = Project::of(&(class("Page extends [Absent]Controller", early) + flags));
    assert_eq!(found(&project, "main.il"), ["warning read-before-write Page"]);
}

#[test]
fn sarif_points_at_the_source() {
    let log = json(cilvm(["check", SHOP, "--format", "sarif"]));
    let result = &log["runs"][0]["results"][0];
    assert_eq!((&log["version"], &result["ruleId"]), (&"2.1.0".into(), &"init-cycle".into()));
    assert_snapshot!(result["locations"][0]["physicalLocation"], @r#"{"artifactLocation":{"uri":"file:///src/Program.cs"},"region":{"startLine":13}}"#);
    assert_eq!(result["codeFlows"][0]["threadFlows"][0]["locations"].as_array().unwrap().len(), 3);
}

#[test]
fn names_stay_text_in_every_format() {
    let name = r#"'a"b\\\033[2J'"#;
    let text = class(&format!("beforefieldinit {name}"), &format!("ldstr \"hi\"\n{SAY}"));
    let project = Project::of("").with("a#b.il", text);
    assert!(!project.run("check a#b.il").contains('\x1b'));
    assert!(
        project.run("check a#b.il --format dot").contains(r#"[label="a\"b\\\\u{1b}[2J", style=rounded, color=red]"#)
    );
    assert!(project.run("check a#b.il --format sarif").contains(r#""uri": "a%23b.il""#));
}

#[test]
fn long_chains_and_cycles_need_no_deep_stack() {
    const LENGTH: usize = 3_000;
    let link = |at: usize| class(&format!("T{at}"), &copy(&format!("T{}", (at + 1) % LENGTH), &format!("T{at}")));
    let chain: String = (0..LENGTH - 1).map(link).collect();
    let open = check(&(chain.clone() + &class(&format!("T{}", LENGTH - 1), "")));
    assert!(open.findings.is_empty() && open.skipped.is_empty());
    let closed = check(&(chain + &link(LENGTH - 1)));
    assert_eq!((closed.findings.len(), closed.findings[0].level), (16, Level::Warning));
    assert!(closed.findings[0].chain.len() < 20 && closed.skipped[0].first == "init-cycle");
}

#[test]
fn a_hazard_is_found_at_the_end_of_a_long_chain_of_calls() {
    let call = |at: usize| format!(".method static void M{at}() {{ call void M{}() ret }}\n", at + 1);
    let last = ".method static void M3000() { ldsfld int32 A::x pop ret }\n";
    let text =
        (0..3_000).map(call).collect::<String>() + last + &class("A", "call void M0() ldc.i4.1 stsfld int32 A::x");
    assert_eq!(check(&text).findings[0].rule, "read-before-write");
}

#[test]
fn state_that_a_precise_type_reads_counts_for_the_relaxed_type_that_triggers_it() {
    let types = ".class Shared { .field static int32 x }\n".to_owned()
        + &class("Precise", &copy("Shared", "Precise"))
        + &class("beforefieldinit Relaxed", &copy("Precise", "Relaxed"));
    let project = Project::of(&(types + &main_of("ldc.i4.1 stsfld int32 Shared::x ldsfld int32 Relaxed::x pop")));
    assert_eq!(found(&project, "main.il main.il"), ["warning timing-dependent Relaxed"]);
}

#[test]
fn a_missing_member_is_an_error_only_if_its_assembly_is_checked_too() {
    let project = Project::of(&main_of("call void [Shop]Till::Open()")).with("Shop.il", ".class public Till {}");
    assert!(found(&project, "main.il").is_empty());
    assert_eq!(found(&project, "main.il Shop.il"), ["error invalid-code <Module>"]);
}
