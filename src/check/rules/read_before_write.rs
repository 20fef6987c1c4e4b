//! `read-before-write`: an initializer reads one of its own fields, and assigns it later.

use rustc_hash::FxHashSet;

use super::{Hazard, Rule, Search};
use crate::check::analysis::Analysis;
use crate::check::finding::Level;
use crate::check::graph::Purpose;

pub const RULE: Rule = Rule {
    name: "read-before-write",
    summary: "An initializer reads a field of its own type, perhaps through calls, before assigning it.",
    explanation: r#"Static field initializers run from top to bottom, and across the files of a partial class in the order
that the compiler meets them. One that uses a field declared below it gets zero or null, with no error.

```csharp
class Spellchecker {
    public static Spellchecker Default = new Spellchecker();
    static string[] BuiltIn = { "river", "stone" };
    string[] words = BuiltIn;                            // null in Default
}
```

A counter or a cache that starts from its default value (`next++`, `cache ??= new()`) is no finding, unless the
initializer overwrites it afterwards. A read that only compares references is a note.

Declare the field above those that need it, or assign them all in a static constructor."#,
    find: Some(find),
};

fn find(analysis: &Analysis, search: &mut Search) {
    for &initializer in &analysis.initializers {
        let line = analysis.timeline(initializer, search.fuel);
        // One call that reads many fields too early is one mistake.
        let mut reported = FxHashSet::default();
        let reads = [(Purpose::Use, Level::Warning), (Purpose::Identity, Level::Note)].into_iter().flat_map(
            |(wanted, level)| {
                line.reads
                    .iter()
                    .filter(move |((_, purpose), _)| *purpose == wanted)
                    .map(move |(&(field, _), read)| (field, read, level))
            },
        );
        let mut fields = FxHashSet::default();
        for (field, read, level) in reads {
            let Some(assignment) = line.assignments.get(&field).filter(|it| read.time < it.time) else { continue };
            if !fields.insert(field) || !reported.insert(read.statement) {
                continue;
            }
            let (name, value) = (analysis.field_name(field), analysis.default_value(field));
            search.hazards.push(Hazard {
                class: initializer.class,
                level,
                message: format!("`{name}` is read as {value} before its initializer assigns it"),
                site: read.site,
                chain: line.walk.path_to(read.site),
                sequel: ("only then", vec![assignment.site]),
                help: format!("declare `{name}` above the fields that need it: they are assigned from top to bottom"),
            });
        }
    }
}
