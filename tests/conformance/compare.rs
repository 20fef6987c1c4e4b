//! Runs random programs on cilvm and on real runtimes. Those start slowly, so each start runs a batch.

use std::time::Duration;

use cilvm::{Policy, Program};

use crate::runtimes::{Assembled, Runtime, installed};
use crate::support::difference;
use crate::support::programs::{Family, SEPARATOR, assembly};
use crate::{Programs, Result};

const BATCH: usize = 50;
const PATIENCE: Duration = Duration::from_secs(120);

pub fn compare(programs: &Programs) -> Result<u64> {
    // Only initialization depends on the policy. In all else cilvm follows CoreCLR.
    let is_model = |runtime: &Runtime| programs.family == Family::Initializers || runtime.name == "coreclr";
    let mut tallies: Vec<_> = installed()?.into_iter().filter(is_model).map(|runtime| (runtime, 0)).collect();
    if tallies.is_empty() {
        return Err("these programs need CoreCLR".into());
    }
    for seeds in Vec::from_iter(programs.seeds()).chunks(BATCH) {
        let batch: Vec<_> = seeds.iter().map(|&seed| programs.family.generate(seed)).collect();
        let assembled = Assembled::new(&assembly(&batch, false), &[])?;
        for (runtime, mismatches) in &mut tallies {
            let expected = outputs(&assembled, runtime)?;
            for (index, (&seed, program)) in seeds.iter().zip(&batch).enumerate() {
                // A crash costs the rest of its batch their output, so a program is judged when it runs alone.
                if expected.get(index) != Some(&on_cilvm(program, runtime)) {
                    *mismatches += u64::from(programs.report(seed, |program| mismatch(program, runtime))?);
                }
            }
        }
    }
    for (runtime, mismatches) in &tallies {
        println!("{}: {} programs, {mismatches} differ", runtime.name, programs.count);
    }
    Ok(tallies.iter().map(|(_, mismatches)| mismatches).sum())
}

fn mismatch(program: &str, runtime: &Runtime) -> Option<String> {
    let expected = Assembled::new(&assembly(&[program], false), &[]).and_then(|it| outputs(&it, runtime));
    let expected = expected.map_or_else(|error| error.to_string(), |outputs| outputs.concat());
    let found = on_cilvm(program, runtime);
    (expected != found).then(|| difference([runtime.name, "cilvm"], &expected, &found))
}

/// What each program printed.
fn outputs(assembled: &Assembled, runtime: &Runtime) -> Result<Vec<String>> {
    let stdout = assembled.run(runtime, PATIENCE)?.stdout;
    Ok(stdout.split(|line| line == SEPARATOR).skip(1).map(|lines| lines.join("\n")).collect())
}

fn on_cilvm(program: &str, runtime: &Runtime) -> String {
    let program = Program::parse("generated.il", &assembly(&[program], false));
    let trace = program.and_then(|it| it.under(Policy::preset(runtime.name)?).show(cilvm::Show::NOTHING).trace());
    trace.map_or_else(|error| error.to_string(), |it| it.stdout().lines().skip(1).collect::<Vec<_>>().join("\n"))
}
