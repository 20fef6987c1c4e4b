//! Reports a class's way through loading and linking, each stage once.

use crate::bytecode::Latch;
use crate::event::{Kind, Stage, What};
use crate::types::{ClassId, LoaderId};
use crate::vm::{Machine, Result};

impl Machine<'_> {
    pub(in crate::vm) fn stage(&self, stage: Stage, class: ClassId) -> What {
        let types = &self.image.compiler.types;
        let loader = types.definition(class).map_or(LoaderId::BOOTSTRAP, |it| types.assembly(it.assembly).loader);
        What::Stage { stage, class: types.name(class).clone(), loader: self.loader_name(loader) }
    }

    /// Takes a class through some stages, after its bases, unless the latch says that it has been.
    fn show_stages(&mut self, class: ClassId, latch: fn(ClassId) -> Latch, stages: &[Stage]) -> Result {
        for class in self.types().ancestry(class)?.into_iter().rev() {
            if self.latch(&latch(class)).is_none() && self.shows_class(Kind::Loads, class) {
                self.set_latch(latch(class), 1);
                self.state.observer.loaded.extend(stages.contains(&Stage::Load).then_some(class));
                stages.iter().try_for_each(|&stage| self.report(self.stage(stage, class)))?;
            }
        }
        Ok(())
    }

    pub(in crate::vm) fn show_loaded(&mut self, class: ClassId) -> Result {
        self.show_stages(class, Latch::Loaded, &[Stage::Load])
    }

    pub(in crate::vm) fn show_resolved(&mut self, class: ClassId) -> Result {
        self.show_loaded(class)?;
        self.set_latch(Latch::Resolved(class), 1);
        self.report(self.stage(Stage::Resolve, class))
    }

    pub(in crate::vm) fn show_linked(&mut self, class: ClassId) -> Result {
        self.show_loaded(class)?;
        self.show_stages(class, Latch::Linked, &[Stage::Verify, Stage::Prepare])
    }
}
