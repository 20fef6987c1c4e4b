//! `cilvm test`.

use insta::assert_snapshot;

use crate::project::{Project, SAY, main_of};

fn saying(word: &str) -> String {
    main_of(&format!("ldstr \"{word}\"\n{SAY}"))
}

fn recorded() -> Project {
    let project = Project::of(&saying("hello"));
    assert!(project.run("test . --update").ends_with("0 passed, 1 updated, 0 failed\n[exit 0]"));
    project
}

#[test]
fn missing_changed_and_orphaned_snapshots_fail_and_other_files_are_skipped() {
    let project = recorded();
    let saved = project.read("main.trace");
    let project = project
        .with("main.il", saying("goodbye"))
        .with("deep/new.il", saying("new"))
        .with("gone.trace", &saved)
        .with("library.il", ".class Library {}")
        .with("profile.trace", "another tool's")
        .with(".hidden/broken.il", "?");
    assert_snapshot!(project.run("test .").replace('\\', "/"));
    assert_eq!(project.read("main.trace"), saved);
}

#[test]
fn a_snapshot_survives_crlf_and_new_comments() {
    let project = recorded();
    let saved = project.read("main.trace").replace('\n', "\r\n");
    let project = project.with("main.trace", saved).with("main.il", format!("// new\n{}", saying("hello")));
    assert!(project.run("test main.il main.trace .").ends_with("1 passed, 0 failed\n[exit 0]"));
}

#[test]
fn a_broken_program_never_overwrites_its_snapshot() {
    for (broken, status) in
        [("?".to_owned(), 2), (main_of("pop"), 2), (main_of("again: br again"), 124), (String::new(), 1)]
    {
        let project = recorded();
        let saved = project.read("main.trace");
        let project = project.with("main.il", &broken);
        assert!(project.run("test . --update --max-steps 1000").ends_with(&format!("[exit {status}]")), "{broken}");
        assert_eq!(project.read("main.trace"), saved);
    }
}

#[test]
fn a_comment_line_overrules_the_command_line() {
    let program = format!("// cilvm: --policy jvm,mine.toml --show calls\n{}", saying("hello"));
    let project = Project::of("").with("deep/a.il", program).with("deep/mine.toml", "").with("b.il", saying("hello"));
    project.run("test . --update --policy mono --show steps");
    assert_snapshot!(project.read("deep/a.trace") + &project.read("b.trace"));
}

#[test]
fn a_bad_comment_line_is_pointed_at() {
    assert_snapshot!(Project::of(&format!("// cilvm: --polcy mono\n{}", saying("hello"))).run("test main.il"));
}

#[test]
fn finding_nothing_to_test_is_an_error() {
    assert_snapshot!(Project::of(".class Library {}").run("test ."));
}

#[test]
fn a_policy_gives_the_same_trace_after_others_as_it_does_alone() {
    const KINDS: &str = "init,statics,calls,heap,loads,threads";
    for record in ["loaders", "kotlin"].map(|it| crate::files(&format!("tests/cases/{it}"), "json")).concat() {
        let (project, program) = crate::cases::staged(&record);
        project.run(&format!("test main.il --update --show {KINDS}"));
        let (saved, last) = (project.read("main.trace"), cilvm::Policy::preset("jvm").unwrap());
        let alone = program.under(last).show(KINDS.parse().unwrap()).trace().unwrap();
        assert!(saved.contains(&format!("jvm\n{alone}")), "{}", record.display());
    }
}

#[test]
fn update_leaves_alone_what_it_could_not_have_written() {
    for (text, reason) in [("a profiler's data", "not a cilvm snapshot"), ("# cilvm trace, format 2\n", "newer format")]
    {
        let project = Project::of(&saying("hello")).with("main.trace", text);
        let report = project.run("test main.il --update");
        assert!(report.contains(reason) && report.ends_with("[exit 2]"), "{report}");
        assert_eq!(project.read("main.trace"), text);
    }
}

#[test]
fn no_path_that_was_named_is_passed_over() {
    let project = recorded().with("main.dll", "");
    assert!(project.run("test main.il mian.trace").starts_with("error: there is no file `mian.trace`"));
    assert!(project.run("test main.il main.dll").contains("would share one snapshot"));
}

#[test]
fn a_comment_line_starts_from_its_folder_whatever_the_command_line_says() {
    let project = Project::of("").with("deep/own.il", "// cilvm: --policy old.toml\n".to_owned() + &saying("hello"));
    let project = project.with("deep/old.toml", "extends = 'mono'");
    assert!(project.run("test deep --update --policy old.toml").ends_with("[exit 0]"));
}
