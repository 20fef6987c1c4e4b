//! `init-cycle`: another initializer, started by this one, reads a field that this one has yet to assign.

use rustc_hash::FxHashMap;

use super::{Hazard, Rule, Search};
use crate::check::analysis::{Analysis, Initializer};
use crate::check::finding::Level;
use crate::check::graph::{Effect, FieldId, Part, Purpose, Site, State};
use crate::check::search::{Fuel, Reach};

pub const RULE: Rule = Rule {
    name: "init-cycle",
    summary: "Through a cycle of initializers, a static can be read before it is assigned.",
    explanation: r#"A thread that needs a type which it is already initializing goes on with the half-built type. So when
initializers use each other, what they see depends on which type the program touches first.

```csharp
static class Settings {
    public static string Banner = Log.Format("loaded");  // starts Log's initializer
    public static string AppName = "Shop";
}
static class Log {
    static string Prefix = Settings.AppName;             // null, if Settings came first
    public static string Format(string text) => Prefix + text;
}
```

Calling any member of a `beforefieldinit` type counts as starting its initializer, since some runtimes do.
A cycle in which every field is assigned before it is read is no finding, and a read that only compares references is a note.

Assign the field before using the other type, move what both need into a third type, or compute it on demand."#,
    find: Some(find),
};

type Readers = FxHashMap<(FieldId, Purpose), Vec<Site>>;

fn find(analysis: &Analysis, search: &mut Search) {
    let mut readers = Readers::default();
    for (site, effect) in analysis.graph.all_steps() {
        if let Effect::Read(State { root, part: Part::Whole, .. }, purpose) = *effect {
            readers.entry((root, purpose)).or_default().push(site);
        }
    }
    for &initializer in &analysis.initializers {
        search.within_cycle(analysis.cycles.of(initializer.node), |fuel| {
            early_read(analysis, fuel, &readers, initializer)
        });
    }
}

fn early_read(analysis: &Analysis, fuel: &Fuel, readers: &Readers, initializer: Initializer) -> Option<Hazard> {
    let (line, graph) = (analysis.timeline(initializer, fuel), &analysis.graph);
    let first_exit = line.exits.first()?.1.time;
    let late = line.assignments.iter().filter(|(_, assignment)| first_exit < assignment.time);
    // The initializer is running, so no way leads through it a second time.
    let is_on_the_way =
        |site: Site| site.node != initializer.node && analysis.cycles.with(initializer.node, Some(site.node)).is_some();
    for (purpose, level) in [(Purpose::Use, Level::Warning), (Purpose::Identity, Level::Note)] {
        for (&field, assignment) in late.clone() {
            let reads = readers.get(&(field, purpose)).into_iter().flatten().filter(|&&site| is_on_the_way(site));
            let passes = |site, ()| is_on_the_way(site) && graph.effect(site).nested().is_some();
            let reach = Reach::new(&analysis.callers, fuel, reads.map(|&site| ((), site)), 1, passes);
            let leads = reach.all().filter_map(|lead| Some((line.exits.get(&lead.node())?, lead)));
            let Some((exit, lead)) = leads.min_by_key(|(exit, _)| exit.time) else { continue };
            if exit.time < assignment.time {
                let (class, name) = (analysis.type_name(initializer.class), analysis.field_name(field));
                let other = analysis.type_name(graph.initializers[&lead.node()]);
                return Some(Hazard {
                    class: initializer.class,
                    level,
                    message: format!(
                        "`{name}` is read before it is assigned, if `{class}` is initialized before `{other}`"
                    ),
                    site: lead.goal,
                    chain: [line.walk.path_to(exit.site), reach.path(graph, lead)].concat(),
                    sequel: ("only then", vec![assignment.site]),
                    help: format!(
                        "assign `{name}` before `{other}` is used, or move what both types need into a third"
                    ),
                });
            }
        }
    }
    None
}
