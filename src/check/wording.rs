//! Puts steps of the graph into words.

use super::analysis::Analysis;
use super::finding::Link;
use super::graph::{Awaited, Change, Effect, FieldId, Lock, NodeId, Part, Site, State};
use crate::diagnostic::{Label, Position, Span};
use crate::module::Primitive;
use crate::types::ClassId;

/// A longer chain loses its middle.
const MAX_LINKS: usize = 16;

impl Analysis {
    pub fn type_name(&self, class: ClassId) -> String {
        self.subject.types.name(class).to_string()
    }

    pub fn field_name(&self, field: FieldId) -> String {
        self.subject.types.field_name(self.graph.field(field))
    }

    /// What a field holds until it is assigned.
    pub fn default_value(&self, field: FieldId) -> &'static str {
        match self.graph.field(field).class.primitive() {
            Some(Primitive::Bool) => "false",
            Some(Primitive::String | Primitive::Object) => "null",
            Some(_) => "0",
            None => "its default value",
        }
    }

    fn method_name(&self, node: NodeId) -> String {
        self.subject.types.method_name(self.graph.node(node).method).to_string()
    }

    pub fn position(&self, site: Site) -> Option<Position> {
        self.subject.types.position(self.graph.node(site.node).method, self.graph.step(site).at)
    }

    /// Points at a step's instruction, unless the user wrote something else that it was compiled from.
    pub fn label(&self, site: Site) -> Option<Label> {
        let types = &self.subject.types;
        let method = types.method(self.graph.node(site.node).method);
        let body = method.definition().body.as_ref()?.get().ok()?;
        let span = body.instructions.get(self.graph.step(site).at as usize)?.span;
        let source = types.assembly(method.scope.assembly).module.source.clone();
        let is_source = span != Span::NONE && body.lines.is_empty() && !method.flags.synchronized;
        is_source.then(|| Label { source, span, text: self.deed(site) })
    }

    /// `opening` comes before the first, unless it is empty.
    pub fn links(&self, chain: &[Site], opening: &str) -> Vec<Link> {
        let link = |&site: &Site| {
            let opening = if site == chain[0] && !opening.is_empty() { format!("{opening}, ") } else { String::new() };
            let is_started =
                matches!(self.callers.of(site.node), &[only] if matches!(self.graph.effect(only), Effect::Start(_)));
            let thread = if is_started { "a thread started by " } else { "" };
            let text = format!("{opening}{thread}`{}` {}", self.method_name(site.node), self.deed(site));
            Link { text, position: self.position(site) }
        };
        if chain.len() <= MAX_LINKS {
            return chain.iter().map(link).collect();
        }
        let gap = Link { text: "and so on, until".to_owned(), position: None };
        chain[..MAX_LINKS - 2].iter().map(link).chain([gap]).chain(chain.last().map(link)).collect()
    }

    /// What a step does, as in "reads `Settings::AppName`".
    pub fn deed(&self, site: Site) -> String {
        match *self.graph.effect(site) {
            Effect::Read(state, _) => format!("reads {}", self.state_name(state)),
            Effect::Write(state @ State { part: Part::Whole, .. }, Change::Assign | Change::Clear) => {
                format!("assigns {}", self.state_name(state))
            }
            Effect::Write(state, _) => format!("changes {}", self.state_name(state)),
            Effect::External(_, ref name) => format!("calls `{name}`"),
            Effect::Call(callee) => format!("calls `{}`", self.method_name(callee)),
            Effect::Trigger { initializer, is_certain } => {
                let class = self.type_name(self.graph.initializers[&initializer]);
                match is_certain {
                    true => format!("needs `{class}` to be initialized"),
                    false => format!("calls a method of `{class}`, which may start its initializer"),
                }
            }
            Effect::Hold(lock, _) => format!("takes {}", self.lock_name(lock)),
            Effect::Start(_) => "hands work to another thread".to_owned(),
            Effect::Wait { on: Awaited::Work(_), .. } => "waits for another thread's work".to_owned(),
            Effect::Wait { .. } => "waits for a signal".to_owned(),
            Effect::Signal => "signals".to_owned(),
        }
    }

    fn state_name(&self, State { root, through, part }: State) -> String {
        let field = |field| self.graph.field(field).written_name();
        let root = self.field_name(root);
        match (part, through) {
            (Part::Whole, _) => format!("`{root}`"),
            (Part::Elements, None) => format!("the contents of `{root}`"),
            (Part::Elements, Some(through)) => format!("the contents of `{}` in `{root}`", field(through)),
            (Part::Field(part), _) => format!("`{}` in `{root}`", field(part)),
        }
    }

    pub fn lock_name(&self, lock: Lock) -> String {
        match lock {
            Lock::Static(holder, _) => format!("the lock in `{}`", self.field_name(holder)),
            Lock::Type(class) => format!("the lock on `typeof({})`", self.type_name(class)),
        }
    }
}
