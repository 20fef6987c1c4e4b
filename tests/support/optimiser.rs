//! Compares runs with the optimiser on and off.

use cilvm::{Policy, Program, Run};

use super::programs::assembly;

/// How the events, the ending or any stack trace differ, if they do. A run that fails proves nothing, and so counts too.
pub fn visible_effect(run: &Run) -> Option<String> {
    let [off, on] = [false, true].map(|optimize| run.clone().optimize(optimize).trace());
    let [off, on] = match [off, on] {
        [Ok(off), Ok(on)] => [off, on].map(|it| (it.events, serde_json::to_string_pretty(&it.ending).unwrap())),
        [Err(error), _] | [_, Err(error)] => return Some(error.report()),
    };
    (off != on).then(|| {
        let [off, on] = [off, on].map(|(events, ending)| {
            events.iter().map(|event| serde_json::to_string(event).unwrap() + "\n").collect::<String>() + &ending
        });
        super::difference(["unoptimised", "optimised"], &off, &on)
    })
}

/// A generated program, under the policy and the kinds of event that `seed` picks. Probes get in the optimiser's way,
/// so most runs show little or nothing.
pub fn run_of(generated: &str, seed: u64) -> Run {
    let program = Program::parse("generated.il", &assembly(&[generated], true)).expect("generators write valid text");
    let presets = Policy::presets();
    let show = ["", "init", "init,statics,heap"][seed as usize % 3];
    program.under(presets[seed as usize % presets.len()].clone()).show(show.parse().unwrap())
}
