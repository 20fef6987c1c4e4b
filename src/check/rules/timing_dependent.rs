//! `timing-dependent`: it matters when a `beforefieldinit` initializer runs, and the runtime is free to choose.

use super::{Hazard, Rule, Search};
use crate::check::analysis::{Analysis, Initializer};
use crate::check::changeable::Changes;
use crate::check::finding::Level;
use crate::check::graph::{Contact, Effect};
use crate::check::search::{Fuel, Reach};
use crate::types::ClassId;

pub const RULE: Rule = Rule {
    name: "timing-dependent",
    summary: "A `beforefieldinit` initializer changes, or reads changeable state of, the world outside its type.",
    explanation: r#"A C# type with field initializers and no static constructor is `beforefieldinit`. Its initializer may run at
any time before one of its static fields is first used, and need not run at all if none is. Runtimes choose differently.

```csharp
class CalendarExporter {
    static bool offered = Menu.Offer("calendar");        // may never run
}
static class Shift {
    static int opening = Warehouse.Stock;                // may be read early or late
}
```

The outside world is output, another type's static that is assigned outside its own initializer, and a collection,
reached from another type's static, that code changes. Caches that fill themselves on demand, and the compiler's own,
are not. These are notes: reading the clock, the environment, or another type's `[ThreadStatic]` field.

Add a static constructor, even an empty one, so that the initializer runs at the type's first use. Better still, do the
work in a method that the program calls, or read the state each time that it is needed."#,
    find: Some(find),
};

/// Each goal is keyed by the type whose state it touches, if any. Of two keys, one is not the initializer's own type.
type Contacts = Reach<Option<ClassId>>;

fn find(analysis: &Analysis, search: &mut Search) {
    let changes = Changes::new(analysis);
    // What an initializer does itself must not be hidden by what a type that it triggers does.
    let searches = [(Level::Warning, false), (Level::Warning, true), (Level::Note, false)];
    let reaches = searches
        .map(|(level, follows_triggers)| (level, contacts(analysis, search.fuel, &changes, level, follows_triggers)));
    for &initializer in analysis.initializers.iter().filter(|it| analysis.subject.is_relaxed(it.class)) {
        let found = reaches.iter().find_map(|(level, reach)| hazard(analysis, &changes, reach, initializer, *level));
        search.hazards.extend(found);
    }
}

fn contacts(analysis: &Analysis, fuel: &Fuel, changes: &Changes, level: Level, follows_triggers: bool) -> Contacts {
    let graph = &analysis.graph;
    let goals = graph.all_steps().filter_map(|(site, effect)| {
        let (owner, seriousness) = match *effect {
            Effect::External(Contact::Acts, _) => (None, Level::Warning),
            Effect::External(Contact::Observes, _) => (None, Level::Note),
            Effect::Read(state, _) | Effect::Write(state, _) => {
                (Some(analysis.owner(state.root)), changes.level_of(site)?)
            }
            _ => return None,
        };
        (seriousness == level).then_some((owner, site))
    });
    Reach::new(&analysis.callers, fuel, goals, 2, |site, owner| match graph.effect(site) {
        // What a precise type's initializer does outside it moves with whoever triggers it. A relaxed type has a finding of its own.
        Effect::Trigger { initializer, .. } => {
            let class = graph.initializers[initializer];
            follows_triggers && owner != Some(class) && !analysis.subject.is_relaxed(class)
        }
        effect => effect.dependent().is_some(),
    })
}

fn hazard(
    analysis: &Analysis,
    changes: &Changes,
    reach: &Contacts,
    Initializer { node, class }: Initializer,
    level: Level,
) -> Option<Hazard> {
    let lead = *reach.from(node).iter().find(|lead| lead.key != Some(class))?;
    let (name, deed) = (analysis.type_name(class), analysis.deed(lead.goal));
    let chain = reach.path(&analysis.graph, lead);
    let site = chain[0];
    // Another type's initializer often prints only when something has gone wrong.
    let steps = || chain.iter().map(|&site| analysis.graph.step(site));
    let is_remote =
        steps().any(|step| matches!(step.effect, Effect::Trigger { .. })) && steps().any(|step| step.is_conditional);
    let level = if is_remote { Level::Note } else { level };
    let (consequence, elsewhere) = match analysis.graph.effect(lead.goal) {
        Effect::Read(state, _) => {
            ("and may run before or after other code changes that", Vec::from_iter(changes.writer(*state)))
        }
        Effect::External(Contact::Observes, _) => ("and may run early or late", Vec::new()),
        _ => ("and may run early, late or never", Vec::new()),
    };
    Some(Hazard {
        class,
        level,
        message: format!("the initializer of `{name}` {deed}, {consequence}"),
        site,
        chain,
        sequel: ("elsewhere", elsewhere),
        help: format!(
            "do this in a method that the program calls; or, if the program is sure to use `{name}` in time, give it a static constructor, even an empty one"
        ),
    })
}
