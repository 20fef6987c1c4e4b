//! The optimiser changes no output, event, exception or stack trace.

use cilvm::Policy;

use crate::support::optimiser::{run_of, visible_effect};
use crate::support::programs::{Family, shrink};

/// Each case runs under the default policy, and under one more that its name picks.
#[test]
fn recorded_cases_cannot_tell() {
    let records = crate::files("tests/cases", "json").into_iter().filter(|it| !it.parent().unwrap().ends_with("bench"));
    let presets = Policy::presets();
    for record in records {
        let (_folder, program) = crate::cases::staged(&record);
        let other = &presets[record.file_name().unwrap().len() % presets.len()];
        for (policy, show) in [(&Policy::default(), ""), (&Policy::default(), "init"), (other, "init,statics,heap")] {
            if let Some(effect) = visible_effect(&program.under(policy.clone()).show(show.parse().unwrap())) {
                panic!("{} under {}:\n{effect}", record.display(), policy.name);
            }
        }
    }
}

#[test]
fn an_exception_that_the_machine_makes_is_reported_at_once() {
    let (_folder, program) = crate::cases::staged(&crate::root().join("tests/cases/init/failure-prepared-reader.json"));
    let run = program.under(Policy::preset("eager").unwrap()).show("init,heap".parse().unwrap());
    assert_eq!(visible_effect(&run), None);
}

#[test]
fn random_programs_cannot_tell() {
    // 2609 collects just after a stack has grown and an exception has been thrown, and 563 as a handler starts.
    let stacks = [(Family::Stacks, 0..70), (Family::Stacks, 2609..2610), (Family::Stacks, 563..564)];
    for (family, seeds) in stacks.into_iter().chain([(Family::Initializers, 0..28), (Family::Arithmetic, 0..14)]) {
        for seed in seeds {
            let effect = |program: &str| visible_effect(&run_of(program, seed));
            if effect(&family.generate(seed)).is_some() {
                let smallest = shrink(family.generate(seed), |program| effect(program).is_some());
                panic!("{smallest}\n{family:?} {seed}:\n{}", effect(&smallest).unwrap());
            }
        }
    }
}

/// Each of these is a way in which inlining could show.
#[test]
fn programs_that_watch_the_inliner_cannot_tell() {
    let mut programs = crate::files("tests/fixtures/inlining", "il");
    programs.retain(|path| !path.ends_with("Globals.il"));
    assert!(!programs.is_empty());
    for (path, policy) in programs.iter().flat_map(|path| Policy::presets().map(|policy| (path, policy))) {
        let run = cilvm::Program::load(path).unwrap().under(policy).max_steps(1_000_000);
        for show in ["", "init"] {
            assert_eq!(visible_effect(&run.clone().show(show.parse().unwrap())), None, "{}", path.display());
        }
    }
}
