//! The graph of initializers alone: which can start which.

use super::analysis::Analysis;
use super::finding::InitializedType;
use super::graph::Effect;
use super::search::{Reach, Walk};
use crate::types::Ordered;

pub fn initializers(analysis: &Analysis, lists_triggers: bool) -> Vec<InitializedType> {
    let describe = |class| InitializedType {
        name: analysis.type_name(class),
        before_field_init: analysis.subject.is_relaxed(class),
        triggers: Vec::new(),
    };
    let mut types: Ordered<_, _> = analysis.initializers.iter().map(|it| (it.node, describe(it.class))).collect();
    if lists_triggers {
        let (graph, fuel) = (&analysis.graph, analysis.fuel());
        let is_listed =
            |effect: &Effect| matches!(effect, Effect::Trigger { initializer, .. } if types.contains_key(initializer));
        let triggers = graph.all_steps().filter(|(_, effect)| is_listed(effect)).map(|(site, _)| ((), site));
        let reach = Reach::new(&analysis.callers, &fuel, triggers, 1, |site, ()| graph.effect(site).callee().is_some());
        for (place, from) in analysis.initializers.iter().enumerate() {
            let (mut walk, mut triggered) = (Walk::new(graph, &fuel, from.node), Ordered::default());
            while let Some((site, effect)) = walk.next() {
                if let Effect::Trigger { initializer, is_certain } = effect
                    && let Some(to) = types.get_index_of(initializer).filter(|&to| to != place)
                {
                    *triggered.entry(to).or_insert(false) |= is_certain;
                }
                walk.enter(site, effect.callee().filter(|&callee| !reach.from(callee).is_empty()));
            }
            types[place].triggers = triggered.into_iter().collect();
        }
    }
    types.into_values().collect()
}
