//! Every program in `tests/cases` prints what the real runtimes printed.

use cilvm::{Ending, Policy, Program};
use serde_json::{Value, json};

use crate::project::Project;

/// Loads a case from a folder in which each of its libraries, `NAME.LIB.il`, is `LIB.il`.
pub fn staged(record: &std::path::Path) -> (Project, Program) {
    let mut project = Project::of(&std::fs::read_to_string(record.with_extension("il")).unwrap());
    let prefix = format!("{}.", record.file_stem().unwrap().display());
    for file in record.parent().unwrap().read_dir().unwrap().flatten() {
        if let Some(library) = file.file_name().to_str().unwrap().strip_prefix(&prefix).filter(|it| it.ends_with(".il"))
        {
            project = project.with(library, std::fs::read(file.path()).unwrap());
        }
    }
    let program = Program::load(project.path("main.il")).unwrap();
    (project, program)
}

#[test]
fn every_record_is_reproduced() {
    let (records, mut mismatches) = (crate::files("tests/cases", "json"), Vec::new());
    assert!(records.len() > 150);
    for path in records {
        let record: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let (_folder, program) = staged(&path);
        for (policy, expected) in record["runs"].as_object().unwrap() {
            let trace = program.under(Policy::preset(policy).unwrap()).trace().unwrap();
            let exit = match trace.ending {
                Ending::Unhandled { .. } => json!("unhandled"),
                Ending::Deadlock { .. } => json!("deadlock"),
                ref other => json!(other.status()),
            };
            let found = json!({ "stdout": trace.stdout().lines().collect::<Vec<_>>(), "exit": exit });
            if found != *expected {
                mismatches.push(format!("{} [{policy}]\n  expected {expected}\n  found    {found}", path.display()));
            }
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn text_and_binary_give_the_same_events() {
    let (twins, texts) = (crate::files("tests/fixtures/twins", "exe"), crate::files("tests/cases", "il"));
    assert!(!twins.is_empty());
    for binary in twins {
        let text = texts.iter().find(|text| text.file_stem() == binary.file_stem()).unwrap();
        for policy in Policy::presets() {
            let run = |path| {
                Program::load(path).unwrap().under(policy.clone()).show("init,statics,steps,heap".parse().unwrap())
            };
            assert_eq!(run(text).trace().unwrap().to_string(), run(&binary).trace().unwrap().to_string());
        }
    }
}
