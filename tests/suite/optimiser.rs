//! The optimiser changes no output, event, exception or stack trace.

use crate::support::optimiser::{run_of, visible_effect};
use crate::support::programs::{Family, shrink};

#[test]
fn random_programs_cannot_tell() {
    for (family, count) in [(Family::Stacks, 70), (Family::Initializers, 28), (Family::Arithmetic, 14)] {
        for seed in 0..count {
            let effect = |program: &str| visible_effect(&run_of(program, seed));
            if effect(&family.generate(seed)).is_some() {
                let smallest = shrink(family.generate(seed), |program| effect(program).is_some());
                panic!("{smallest}\n{family:?} {seed}:\n{}", effect(&smallest).unwrap());
            }
        }
    }
}
