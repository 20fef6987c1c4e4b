//! `thread-static-init`: an initializer gives a `[ThreadStatic]` field a value.

use super::{Hazard, Rule, Search};
use crate::check::analysis::{Analysis, Runner};
use crate::check::finding::Level;
use crate::check::graph::{Change, Effect, Part, State};
use crate::check::search::Reach;
use crate::types::Ordered;

pub const RULE: Rule = Rule {
    name: "thread-static-init",
    summary: "An initializer assigns a `[ThreadStatic]` field, which helps only one thread.",
    explanation: r#"An initializer runs once, on whichever thread gets there first. Every other thread finds zero or null.

```csharp
static class Breadcrumbs {
    [ThreadStatic] static List<string> trail = new();    // null on all threads but one
}
```

Assigning the default value, or filling the field on demand, is no finding. Setting another type's field through a
method that other code calls too is a note.

Fill the field where it is used (`trail ??= new()`), or make it a `ThreadLocal<T>` with a factory."#,
    find: Some(find),
};

/// How many fields are reported for one initializer.
const MAX_FIELDS: usize = 8;

fn find(analysis: &Analysis, search: &mut Search) {
    let graph = &analysis.graph;
    // Only a method's last write counts, since it may set a field for a while and then put it back.
    let mut last_writes = Ordered::default();
    for (site, effect) in graph.all_steps() {
        if let Effect::Write(State { root, part: Part::Whole, .. }, change) = *effect
            && graph.is_thread_static(root)
        {
            last_writes.insert((site.node, root), (change, site));
        }
    }
    let assignments = last_writes
        .iter()
        .filter(|(_, (change, _))| *change == Change::Assign)
        .map(|(&(_, field), &(_, site))| (field, site));
    let is_call = |site, _| graph.effect(site).callee().is_some();
    let reach = Reach::new(&analysis.callers, search.fuel, assignments, MAX_FIELDS, is_call);
    for initializer in &analysis.initializers {
        for &lead in reach.from(initializer.node) {
            let (class, name) = (initializer.class, analysis.field_name(lead.key));
            let is_meant = analysis.owner(lead.key) == class || analysis.runner(lead.goal.node) == Runner::Only(class);
            search.hazards.push(Hazard {
                class,
                level: if is_meant { Level::Warning } else { Level::Note },
                message: format!(
                    "`{name}` is [ThreadStatic], so only the thread that initializes `{}` gets this value",
                    analysis.type_name(class)
                ),
                site: lead.goal,
                chain: reach.path(graph, lead),
                sequel: Default::default(),
                help: "fill it where it is used (`field ??= ...`), or use a `ThreadLocal<T>` with a factory".to_owned(),
            });
        }
    }
}
