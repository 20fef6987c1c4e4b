//! The reduced search finds exactly what a search without reduction does, and every schedule replays.

use std::collections::BTreeSet;

use cilvm::{Bounds, Ending, Policy, Program, Scope};

use super::model::{self, Outcome, Rules};
use super::sketch::Sketch;

/// Programs that lock on a literal, end in two ways at once, join from a background thread, or hang in an unused type.
const HARD_SEEDS: [u64; 7] = [1070, 1474, 5589, 8610, 10169, 11685, 18888];

fn outcome(stdout: &str, ending: &Ending) -> Outcome {
    (stdout.lines().map(|line| line.parse().unwrap()).collect(), ending.status())
}

/// `CILVM_SEEDS=1000..9000` makes a longer test of it.
fn compare(policy: Option<&str>, rules: Rules, count: u64) {
    let asked = std::env::var("CILVM_SEEDS").ok();
    let asked = asked.as_ref().and_then(|it| it.split_once("..")).map(|(a, b)| a.parse().unwrap()..b.parse().unwrap());
    let (max_states, max_outcomes, runs) = if asked.is_some() { (20_000, 60, 3000) } else { (2000, 10, 150) };
    let (seeds, mut compared) = (asked.unwrap_or(0..count), 0);
    for seed in seeds.clone().chain(HARD_SEEDS) {
        let sketch = Sketch::random(seed);
        let Some(expected) = model::outcomes(&sketch, rules, max_states).filter(|it| it.len() <= max_outcomes) else {
            continue;
        };
        let context = || format!("seed {seed}: {:?}\n{:?}\n{}", sketch.relaxed, sketch.methods, sketch.to_il());
        let program = Program::parse("sketch.il", &sketch.to_il()).unwrap();
        let run = program.under(policy.map_or_else(Policy::default, |name| Policy::preset(name).unwrap()));
        let (run, scope) = (run.max_steps(5000), if policy.is_some() { Scope::Policy } else { Scope::Standard });
        let search = run.explore(scope, Bounds { runs, ..Bounds::default() }).unwrap();

        let mut found = BTreeSet::new();
        for it in &search.outcomes {
            let own = outcome(&it.stdout, &it.ending);
            let trace = run.clone().replay(&it.schedule.to_string().parse().unwrap()).unwrap().trace().unwrap();
            assert_eq!(outcome(&trace.stdout(), &trace.ending), own, "{} in {}", it.schedule, context());
            // Real runtimes break the standard.
            let is_excused = policy.is_none() && !it.policies.is_empty();
            assert!(expected.contains(&own) || is_excused, "{} gives {own:?} in {}", it.schedule, context());
            found.insert(own);
        }
        if search.runs == runs {
            continue;
        }
        let missed = Vec::from_iter(expected.difference(&found));
        assert!(missed.is_empty(), "{missed:?} missed, with {:?}, in {}", search.shortfalls, context());
        compared += 1;
    }
    println!("{compared} programs compared");
    assert!(compared * 2 > seeds.count(), "only {compared} programs were small enough");
}

#[test]
fn over_early_starts_and_interleavings() {
    compare(None, Rules { starts_early: true, is_jvm: false }, 80);
}

#[test]
fn over_interleavings_on_the_cli() {
    compare(Some("lazy"), Rules { starts_early: false, is_jvm: false }, 60);
}

#[test]
fn over_interleavings_on_the_jvm() {
    compare(Some("jvm"), Rules { starts_early: false, is_jvm: true }, 60);
}
