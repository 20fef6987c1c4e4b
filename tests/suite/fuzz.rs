//! Damaged input is refused or run, and never panics. `docs/conformance.md` says how to try more.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::support::fuzz::{Fuzzer, Target};

fn survives(target: Target, inputs: u64) {
    let fuzzer = Fuzzer::new(target);
    let accepts = |&seed: &u64| {
        let input = fuzzer.input(seed);
        catch_unwind(AssertUnwindSafe(|| fuzzer.feed(&input, seed))).unwrap_or_else(|_| panic!("seed {seed}:\n{input}"))
    };
    let accepted = (0..inputs).filter(accepts).count() as u64;
    assert!((inputs / 50..inputs).contains(&accepted), "{accepted} of {inputs} were accepted");
}

#[test]
fn the_parser_survives() {
    survives(Target::Syntax, 300);
}

#[test]
fn the_machine_survives() {
    survives(Target::Machine, 300);
}

#[test]
fn the_readers_of_settings_survive() {
    survives(Target::Settings, 2000);
}
