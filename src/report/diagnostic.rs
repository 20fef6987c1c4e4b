//! Draws a [`Diagnostic`] in the manner of rustc.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::style::plain;
use crate::diagnostic::{Diagnostic, Label, Span};

impl Diagnostic {
    /// As the command line prints it, with its source lines and without colours.
    ///
    /// ```
    /// let error = cilvm::Program::parse("main.il", ".method static void Main() { rte }").err().unwrap();
    /// assert!(error.report().contains("did you mean `ret`?"));
    /// ```
    pub fn report(&self) -> String {
        anstream::adapter::strip_str(&error(self)).to_string()
    }
}

pub fn error(diagnostic: &Diagnostic) -> String {
    render(Level::ERROR, None, diagnostic)
}

pub fn note(text: &str) -> String {
    render(Level::NOTE, None, &Diagnostic::error(text))
}

/// The first label is the primary one. `id` follows the level, as in `warning[init-cycle]`.
pub fn render(level: Level, id: Option<&str>, diagnostic: &Diagnostic) -> String {
    render_at(level, id, None, diagnostic)
}

/// The same, naming `place` if there is no source text to show.
pub(super) fn render_at(level: Level, id: Option<&str>, place: Option<&str>, diagnostic: &Diagnostic) -> String {
    let title = level.primary_title(plain(&diagnostic.message));
    let mut group = Group::with_title(id.into_iter().fold(title, |title, id| title.id(id)));
    group = group.elements(place.filter(|_| diagnostic.labels.is_empty()).map(|place| Origin::path(plain(place))));
    let mut kinds = [AnnotationKind::Primary].into_iter().chain(std::iter::repeat(AnnotationKind::Context));
    for labels in diagnostic.labels.chunk_by(|a, b| Arc::ptr_eq(&a.source, &b.source)) {
        let source = &labels[0].source;
        // Only the lines that are shown, or many findings in a long file would each read all of it.
        let (start, end) =
            labels.iter().map(range).fold((usize::MAX, 0), |(a, b), it| (a.min(it.start), b.max(it.end)));
        let start = source.text[..start].rfind('\n').map_or(0, |at| at + 1);
        let end = source.text[end..].find('\n').map_or(source.text.len(), |at| end + at + 1);
        let line = source.position(Span { start: start as u32, end: u32::MAX }).map_or(1, |it| it.line as usize);
        let annotations = labels.iter().zip(&mut kinds).map(|(label, kind)| {
            kind.span(range(label).start - start..range(label).end - start).label(plain(&label.text))
        });
        let snippet = Snippet::source(without_c1_controls(&source.text[start..end])).line_start(line);
        group = group.element(snippet.path(plain(&source.path)).annotations(annotations));
    }
    let notes = diagnostic.notes.iter().map(|note| Level::NOTE.message(plain_lines(note)));
    let help = diagnostic.help.iter().map(|help| Level::HELP.message(plain(help)));
    Renderer::styled().render(&[group.elements(notes.chain(help))]) + "\n"
}

fn range(Label { source, span, .. }: &Label) -> std::ops::Range<usize> {
    source.text.floor_char_boundary(span.start as usize)..source.text.ceil_char_boundary(span.end as usize)
}

/// The renderer defuses every other control character. The stand-in is as long in bytes, so spans still hold.
fn without_c1_controls(text: &str) -> String {
    text.replace(|character| matches!(character, '\u{80}'..='\u{9f}'), "·")
}

/// A note may have several lines, which are indented under it.
fn plain_lines(text: &str) -> String {
    text.lines().map(plain).collect::<Vec<_>>().join("\n")
}
