//! The samples against their snapshots, and through the library's API.

use cilvm::{Ending, Limit, Policy, Program};

use crate::{cilvm, files, output_of, root};

fn three_orders() -> Program {
    Program::load(root().join("samples/three-orders.il")).unwrap()
}

#[test]
fn every_sample_matches_its_snapshot() {
    let (report, status) = output_of(cilvm(["test", "samples"]));
    assert_eq!(status, 0, "{report}");
}

#[test]
fn the_tour_visits_every_sample() {
    let tour = std::fs::read_to_string(root().join("samples/README.md")).unwrap();
    for sample in files("samples", "il") {
        let name = sample.file_name().unwrap().to_string_lossy();
        assert!(tour.contains(&format!("{name})")), "samples/README.md has no link to {name}");
    }
}

#[test]
fn three_policies_give_three_orders() {
    let place = |policy| {
        let trace = three_orders().under(Policy::preset(policy).unwrap()).trace().unwrap();
        trace.stdout().lines().position(|line| line == "initializer").unwrap() + 1
    };
    assert_eq!(["eager", "precise", "lazy"].map(place), [1, 2, 4]);
}

#[test]
fn a_trace_goes_straight_into_a_snapshot() -> cilvm::Result<()> {
    insta::assert_snapshot!(three_orders().under(Policy::preset("mono")?).trace()?);
    Ok(())
}

#[test]
fn a_trace_keeps_what_came_before_a_limit() -> cilvm::Result<()> {
    let trace = three_orders().under(Policy::default()).max_events(1).trace()?;
    std::assert_matches!(trace.ending, Ending::Limit { limit: Limit::Events(1), .. });
    assert_eq!(trace.stdout(), "Main starts\n");
    Ok(())
}
