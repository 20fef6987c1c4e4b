//! The graph of initializers, for Graphviz.

use rustc_hash::FxHashSet;

use crate::check::{Level, Report};
use crate::report::style::plain;

/// A `beforefieldinit` type is rounded, a type at fault is red, and a trigger that only may happen is dashed.
pub fn dot(report: &Report) -> String {
    let at_fault: FxHashSet<_> =
        report.findings.iter().filter(|it| it.level != Level::Note).map(|it| &it.type_name).collect();
    let mut text = "digraph initializers {\n  node [shape=box];\n".to_owned();
    for (place, class) in report.initializers.iter().enumerate() {
        let label = plain(&class.name).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
        let style = if class.before_field_init { ", style=rounded" } else { "" };
        let colour = if at_fault.contains(&class.name) { ", color=red" } else { "" };
        text += &format!("  t{place} [label=\"{label}\"{style}{colour}];\n");
        for (to, is_certain) in &class.triggers {
            text += &format!("  t{place} -> t{to}{};\n", if *is_certain { "" } else { " [style=dashed]" });
        }
    }
    text + "}\n"
}
