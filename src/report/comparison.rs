//! A comparison as text: the groups side by side, and why they part.

use comfy_table::{Attribute, Cell, Color, ContentArrangement, ContentLineStyle, LineStyle, Table, TableStyle};
use unicode_width::UnicodeWidthStr;

use super::ending;
use super::style::{STRONG, count, paint, plain};
use super::trace::push_line;
use super::words::{Narrator, Places, cause};
use crate::module::comma_separated;
use crate::trace::{Comparison, Divergence, Group, Trace};

/// How many lines are shown before the divergence, and from it on.
const BEFORE: usize = 8;
const AFTER: usize = 40;
/// Columns that would be narrower than this go into a further table.
const MIN_COLUMN: usize = 26;
/// Stands for indentation, which the table would drop from a line that it wraps.
const FIXED_SPACE: &str = "\u{a0}";
const STYLE: TableStyle = TableStyle::new()
    .header_lines(ContentLineStyle::none().junction('│'))
    .header_separator(LineStyle::none().fill('─').junction('┼'))
    .content_lines(ContentLineStyle::none().junction('│'));

pub fn text(comparison: &Comparison, width: u16) -> String {
    let mut text = format!("{}\n", paint(STRONG, plain(&verdict(comparison))));
    let after = comparison.divergence.as_ref().map(|divergence| divergence.after);
    let groups = &comparison.groups;
    let tables = groups.len().div_ceil((usize::from(width) / MIN_COLUMN).max(1));
    for groups in groups.chunks(groups.len().div_ceil(tables)) {
        text += &format!("\n{}\n", side_by_side(groups, after, width));
    }
    let Some(divergence) = &comparison.divergence else {
        let hint =
            "\nInitializers start at different points, to no visible effect; `--show init` compares those too.\n";
        return text + if comparison.status() == 0 && comparison.details.len() > groups.len() { hint } else { "" };
    };
    text += &format!("\n{}\n", paint(STRONG, plain(&blame(divergence))));
    let causes = causes(divergence);
    let column = causes.iter().map(|(policies, _)| policies.width()).max().unwrap_or(0);
    for (policies, why) in causes {
        text += &format!("  {}{}  {}\n", plain(&policies), " ".repeat(column - policies.width()), plain(&why));
    }
    text
}

pub fn verdict(comparison: &Comparison) -> String {
    let policies = comparison.groups.iter().map(|group| group.policies.len()).sum::<usize>();
    match (comparison.status(), policies) {
        (0, 1) => "One policy ran, so there is nothing to compare.".to_owned(),
        (0, _) => format!("All {policies} policies agree."),
        (1, _) => format!("{policies} policies give {} different results.", comparison.groups.len()),
        _ if comparison.groups.iter().all(|group| group.shared.is_cut_short()) => {
            "A limit ended the runs before any difference showed.".to_owned()
        }
        _ => {
            let cut_short = comparison.groups.iter().filter(|group| group.shared.is_cut_short()).map(Group::title);
            format!("The runs under {} passed a limit, and the others finished.", comma_separated(cut_short))
        }
    }
}

pub fn blame(divergence: &Divergence) -> String {
    match &divergence.class {
        Some(class) => format!("The first difference comes from when {class} is initialized:"),
        None if divergence.settings.is_empty() => {
            "No one initializer or setting explains the first difference.".to_owned()
        }
        None => "The first difference comes from a setting of the policies:".to_owned(),
    }
}

/// Policies, each with why it starts the initializer that is to blame, or with its value of the setting.
pub fn causes(divergence: &Divergence) -> Vec<(String, String)> {
    let why = |start: &Option<_>| start.as_ref().map_or("never".to_owned(), |start| cause(start, Places::Lines));
    let settings = divergence.settings.iter().map(|group| (group.title(), group.shared.clone()));
    divergence.starts.iter().map(|group| (group.title(), why(&group.shared))).chain(settings).collect()
}

fn side_by_side(groups: &[Group<Trace>], divergence: Option<usize>, width: u16) -> String {
    let first = divergence.map_or(0, |after| after.saturating_sub(BEFORE));
    let columns: Vec<_> = groups.iter().map(|group| column(&group.shared, first)).collect();
    let mut table = Table::new();
    table.load_style(STYLE).set_content_arrangement(ContentArrangement::Dynamic).set_width(width).enforce_styling();
    table.style_text_only();
    let titles = groups.iter().map(|group| Cell::new(plain(&group.title())).add_attribute(Attribute::Bold));
    table.set_header([Cell::new("")].into_iter().chain(titles));
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let is_marked = divergence == Some(first + row);
        let number = if row < BEFORE + AFTER { format!("{}", first + row + 1) } else { String::new() };
        let number = format!("{} {number}", if is_marked { '>' } else { ' ' });
        let cells =
            [number.as_str()].into_iter().chain(columns.iter().map(|it| it.get(row).map_or("", String::as_str)));
        table.add_row(cells.map(|text| if is_marked { Cell::new(text).fg(Color::Yellow) } else { Cell::new(text) }));
    }
    table.trim_fmt().replace(FIXED_SPACE, " ")
}

/// A trace's lines from `first` on, without colours. A long one loses its middle.
fn column(trace: &Trace, first: usize) -> Vec<String> {
    let line = |depth, label, text: &str| {
        let mut line = String::new();
        push_line(&mut line, depth, label, text, false);
        let text = line.trim();
        FIXED_SPACE.repeat(line.trim_end().len() - text.len()) + text
    };
    let mut narrator = Narrator::new(Places::Nowhere);
    let described = trace.events.iter().map(|event| {
        let (label, text) = narrator.describe(event);
        line(event.depth, label, text)
    });
    let mut lines: Vec<_> = described.skip(first).take(BEFORE + AFTER).collect();
    let left_out = trace.events.len().saturating_sub(first + lines.len());
    lines.extend((left_out > 0).then(|| format!("... {}", count(left_out as u64, "more line"))));
    lines.extend(ending::summary(&trace.ending).iter().map(|(label, text)| line(0, *label, text)));
    lines
}
