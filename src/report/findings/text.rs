//! Findings in the manner of rustc, then what was skipped, then a summary.

use annotate_snippets::Level as Style;

use crate::check::{Finding, Level, Report, Skipped};
use crate::diagnostic::Diagnostic;
use crate::report::diagnostic::render_at;
use crate::report::render;
use crate::report::style::{count, plain};

/// The rest are only counted.
const MAX_REASONS: usize = 10;

pub fn text(report: &Report) -> String {
    let mut parts: Vec<_> = report.findings.iter().map(finding).collect();
    if !report.skipped.is_empty() {
        parts.push(skipped(&report.skipped));
    }
    parts.push(summary(report));
    parts.join("\n")
}

fn finding(finding: &Finding) -> String {
    let mut diagnostic = Diagnostic::error(&finding.message);
    if let Some(label) = &finding.label {
        diagnostic = diagnostic.label(&label.source, label.span, &label.text);
    }
    let steps = finding.chain.iter().zip(1..).map(|(link, number)| {
        let place = link.position.as_ref().map(|position| format!(" ({position})")).unwrap_or_default();
        plain(&format!("{number}. {}{place}", link.text)).into_owned()
    });
    if !finding.chain.is_empty() {
        diagnostic = diagnostic.note(steps.collect::<Vec<_>>().join("\n"));
    }
    let style = match finding.level {
        Level::Error => Style::ERROR,
        Level::Warning => Style::WARNING,
        Level::Note => Style::NOTE,
    };
    let place = finding.position.as_ref().map_or(finding.file.clone(), |it| format!("{}:{}", it.file, it.line));
    render_at(style, Some(finding.rule), Some(&place), &finding.help.iter().fold(diagnostic, Diagnostic::help))
}

fn skipped(all: &[Skipped]) -> String {
    let line = |Skipped { reason, first, count }: &Skipped| {
        let others = if *count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        plain(&format!("{reason} (`{first}`{others})")).into_owned()
    };
    let mut notes: Vec<_> = all.iter().take(MAX_REASONS).map(line).collect();
    if all.len() > MAX_REASONS {
        notes.push(format!("and {} more, which `--format json` lists", all.len() - MAX_REASONS));
    }
    render(
        Style::NOTE,
        Some("skipped"),
        &notes.into_iter().fold(Diagnostic::error("some code was not checked in full"), Diagnostic::note),
    )
}

fn summary(report: &Report) -> String {
    let levels = [(Level::Error, "error"), (Level::Warning, "warning"), (Level::Note, "note")];
    let counts =
        levels.map(|(level, noun)| (report.findings.iter().filter(|it| it.level == level).count() as u64, noun));
    let found: Vec<_> =
        counts.iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(*number, noun)).collect();
    format!(
        "checked {} and {}: {}\n",
        count(report.initializers.len() as u64, "initializer"),
        count(report.methods as u64, "method"),
        if found.is_empty() { "nothing found".to_owned() } else { found.join(", ") }
    )
}
