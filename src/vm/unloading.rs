//! Unloading, which is reachability and nothing else.
//!
//! A class's statics are roots only while its loaders are alive, so the collector alternates between following
//! references and finding loaders that they keep.

use std::collections::BTreeMap;

use super::collector::Collector;
use super::heap::{Ref, Shape};
use super::image::Image;
use super::initializers::Status;
use super::loaders::Loaders;
use super::{Machine, Result, State};
use crate::bytecode::Latch;
use crate::event::{Kind, Stage, What};
use crate::types::{AssemblyId, ClassId, LoaderId, MethodId, Types};

/// What a collection has found to keep each custom loader; `None` while it has found nothing.
#[derive(Default)]
pub struct Reach(BTreeMap<LoaderId, Option<Holder>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// It is not collectible, or its context is in use.
    Context,
    Instance(ClassId),
    Frame(MethodId),
    Delegate(MethodId),
    Exception(MethodId),
    Type(ClassId),
    Assembly(AssemblyId),
    /// The code of another loader refers to it.
    Dependent(LoaderId),
}

/// A root that belongs to a class.
pub enum StaticRoot {
    Latch(usize),
    Failure(usize),
    /// A thread, and a place among its statics.
    ThreadStatics(u32, usize),
}

impl Loaders {
    pub fn start_tracing(&self) -> Reach {
        Reach(self.live.iter().map(|(&id, loader)| (id, (!loader.is_collectible).then_some(Holder::Context))).collect())
    }

    pub(super) fn update_contexts(&mut self, collector: &Collector) {
        self.live.values_mut().for_each(|loader| loader.context = collector.survivor(loader.context).unwrap_or(0));
        self.survivors = collector.reach.count();
    }
}

impl Reach {
    pub fn is_tracking(&self) -> bool {
        !self.0.is_empty()
    }

    fn hold(&mut self, loaders: &[LoaderId], holder: Holder) {
        for loader in loaders {
            self.0.entry(*loader).and_modify(|held| *held = held.or(Some(holder)));
        }
    }

    fn keeps(&self, loaders: &[LoaderId]) -> bool {
        loaders.iter().all(|loader| self.0.get(loader).is_some_and(Option::is_some))
    }

    fn count(&self) -> usize {
        self.0.values().flatten().count()
    }

    pub fn note_instance(&mut self, class: u32, shape: &Shape) {
        self.hold(&shape.loaders, Holder::Instance(ClassId(class)));
    }

    pub fn note_assembly(&mut self, types: &Types, id: u32) {
        if id < types.assembly_count() {
            self.hold(&[types.assembly(AssemblyId(id)).loader], Holder::Assembly(AssemblyId(id)));
        }
    }

    pub fn note_methods(
        &mut self,
        types: &Types,
        methods: impl IntoIterator<Item = MethodId>,
        holder: fn(MethodId) -> Holder,
    ) {
        methods.into_iter().for_each(|method| self.hold(&loaders_of(types, method), holder(method)));
    }
}

fn loaders_of(types: &Types, method: MethodId) -> Vec<LoaderId> {
    let method = types.method(method);
    let classes = [&method.owner].into_iter().chain(&*method.scope.method_arguments);
    classes.flat_map(|&class| &types.class(class).loaders).copied().collect()
}

fn latch_loaders(types: &Types, latch: &Latch) -> Vec<LoaderId> {
    match *latch {
        Latch::Literal(_) => Vec::new(),
        Latch::Prepared(method) => loaders_of(types, method),
        Latch::Statics(class)
        | Latch::Ready(class)
        | Latch::ThreadStatics(class)
        | Latch::Type(class)
        | Latch::Done(class)
        | Latch::Loaded(class)
        | Latch::Resolved(class)
        | Latch::Linked(class) => types.class(class).loaders.clone(),
    }
}

impl State {
    /// Every root that belongs to a class, with the loaders that must be alive for it to count.
    pub(super) fn static_roots(&self, image: &Image) -> Vec<(StaticRoot, Vec<LoaderId>)> {
        let (types, mut roots) = (&image.compiler.types, Vec::new());
        let loaders = |class: &ClassId| types.class(*class).loaders.clone();
        for (index, (latch, &value)) in image.compiler.latches.all.iter().zip(&self.latches.values).enumerate() {
            if value != 0 && matches!(latch, Latch::Statics(_) | Latch::Ready(_) | Latch::Literal(_) | Latch::Type(_)) {
                roots.push((StaticRoot::Latch(index), latch_loaders(types, latch)));
            }
        }
        for (index, (class, status)) in self.initializers.status.iter().enumerate() {
            roots.extend(matches!(status, Status::Failed(_)).then(|| (StaticRoot::Failure(index), loaders(class))));
        }
        for thread in self.scheduler.parked.values().chain([&self.thread]) {
            let statics = thread.statics.keys().enumerate();
            roots.extend(statics.map(|(index, class)| (StaticRoot::ThreadStatics(thread.id, index), loaders(class))));
        }
        roots
    }

    fn static_root(&mut self, root: &StaticRoot) -> Option<&mut Ref> {
        match *root {
            StaticRoot::Latch(index) => self.latches.values.get_mut(index),
            StaticRoot::Failure(index) => match &mut self.initializers.status[index] {
                Status::Failed(exception) => Some(exception),
                _ => None,
            },
            StaticRoot::ThreadStatics(id, index) => {
                Some(&mut self.scheduler.parked.get_mut(&id).unwrap_or(&mut self.thread).statics[index])
            }
        }
    }

    /// Leaves in `waiting` the roots of the loaders that nothing keeps.
    pub(super) fn follow_with_loaders(
        &mut self,
        collector: &mut Collector,
        waiting: &mut Vec<(StaticRoot, Vec<LoaderId>)>,
    ) -> Result {
        loop {
            let held = collector.reach.count();
            for (root, _) in waiting.extract_if(.., |(_, loaders)| collector.reach.keeps(loaders)).collect::<Vec<_>>() {
                if let Some(root) = self.static_root(&root) {
                    collector.keep(root)?;
                }
            }
            for (id, loader) in
                self.loaders.live.iter().filter(|(id, _)| collector.reach.keeps(&[**id])).collect::<Vec<_>>()
            {
                // The old address is still needed below, and is updated last.
                collector.keep(&mut loader.context.clone())?;
                let types = &collector.image.compiler.types;
                let bound = loader.assemblies.iter().flat_map(|&assembly| &types.assembly(assembly).bindings);
                let used: Vec<_> = bound.map(|(_, assembly)| types.assembly(*assembly).loader).collect();
                collector.reach.hold(&used, Holder::Dependent(*id));
            }
            collector.follow()?;

            for (root, loaders) in waiting.iter() {
                if let StaticRoot::Latch(index) = *root
                    && let Latch::Type(class) = collector.image.compiler.latches.all[index]
                    && collector.survivor(self.latches.values[index]).is_some()
                {
                    collector.reach.hold(loaders, Holder::Type(class));
                }
            }
            for (id, loader) in &self.loaders.live {
                if !loader.is_unloading && collector.survivor(loader.context).is_some() {
                    collector.reach.hold(&[*id], Holder::Context);
                }
            }
            if collector.reach.count() == held {
                return Ok(());
            }
        }
    }
}

impl Machine<'_> {
    /// Forgets all about the classes of the loaders that nothing kept.
    pub(super) fn unload(&mut self, reach: &Reach) -> Result {
        if self.shows(Kind::Loads) {
            self.report_reach(reach)?;
        }
        if reach.0.values().all(Option::is_some) {
            return Ok(());
        }
        let (types, state) = (&self.image.compiler.types, &mut self.state);
        let stays = |class: &ClassId| reach.keeps(&types.class(*class).loaders);
        let method_stays = |method: MethodId| reach.keeps(&loaders_of(types, method));
        for (latch, value) in self.image.compiler.latches.all.iter().zip(&mut state.latches.values) {
            if *value != 0 && !reach.keeps(&latch_loaders(types, latch)) {
                *value = 0;
            }
        }
        state.initializers.status.retain(|class, _| stays(class));
        state.initializers.inlined.retain(|&(method, _)| method_stays(method));
        state
            .initializers
            .excused
            .retain(|&(callee, site)| method_stays(callee) && site.is_none_or(|(it, _)| method_stays(it)));
        for thread in state.scheduler.parked.values_mut().chain([&mut state.thread]) {
            thread.statics.retain(|class, _| stays(class));
        }
        state.observer.loaded.retain(stays);
        state.loaders.live.retain(|id, _| reach.keeps(&[*id]));
        Ok(())
    }

    fn report_reach(&mut self, reach: &Reach) -> Result {
        let mut events = Vec::new();
        let types = &self.image.compiler.types;
        for class in self.state.observer.loaded.iter().filter(|&&class| !reach.keeps(&types.class(class).loaders)) {
            events.push(self.stage(Stage::Unload, *class));
        }
        for (&id, holder) in &reach.0 {
            let holder = match *holder {
                None => continue,
                Some(Holder::Context) if !self.state.loaders.live[&id].is_collectible => {
                    "it is not collectible".to_owned()
                }
                Some(Holder::Context) => "the loader object".to_owned(),
                Some(Holder::Instance(class)) => format!("an instance of {}", types.name(class)),
                Some(Holder::Frame(method)) => format!("a running method, {}", types.method_name(method)),
                Some(Holder::Delegate(method)) => format!("a delegate to {}", types.method_name(method)),
                Some(Holder::Exception(method)) => {
                    format!("an exception that passed through {}", types.method_name(method))
                }
                // A loader's context lists its assemblies.
                Some(Holder::Assembly(_)) if !self.state.loaders.live[&id].is_unloading => {
                    "the loader object, or one of its assemblies".to_owned()
                }
                Some(Holder::Assembly(assembly)) => format!("the Assembly of {}", types.assembly(assembly).module.name),
                Some(Holder::Type(class)) => format!("the Type of {}", types.name(class)),
                Some(Holder::Dependent(user)) => format!("the code of {}", self.loader_name(user)),
            };
            events.push(What::Held { loader: self.loader_name(id), holder: holder.into() });
        }
        events.into_iter().try_for_each(|event| self.report(event))
    }
}
