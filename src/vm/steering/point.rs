//! What a chooser can see at a point, and which initializers may start there.

use std::collections::VecDeque;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::diagnostic::Result;
use crate::module::Action;
use crate::policy::Rules;
use crate::types::{AssemblyId, Bound, ClassId};
use crate::vm::activity::Activity;
use crate::vm::{Image, State};

/// Generic methods that instantiate each other without end are followed no further than this.
const MAX_CALLEES: usize = 100_000;

pub type Classes = IndexSet<ClassId, FxBuildHasher>;

pub struct Point<'a> {
    pub image: &'a mut Image,
    /// The class that the thread is about to trigger.
    pub trigger: Option<ClassId>,
    pub(in crate::vm) state: &'a State,
}

impl Point<'_> {
    pub fn thread(&self) -> u32 {
        self.state.thread.id
    }

    /// The threads that could run instead of this one.
    pub fn ready(&self) -> &VecDeque<u32> {
        &self.state.scheduler.ready
    }

    /// Calls and backward branches so far.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    pub fn has_started(&self, class: ClassId) -> bool {
        self.state.initializers.status.contains_key(&class)
    }

    /// Whether any initializer may start here: not in the library, a filter or a finalizer.
    pub fn is_open(&self) -> bool {
        let State { thread, lifetimes, .. } = self.state;
        let is_own_code = |(method, _)| !self.image.compiler.types.is_library_method(method);
        self.image.bytecode.frames_at(thread.pc).next().is_some_and(is_own_code)
            && !matches!(thread.activities.last(), Some(Activity::Filter(_) | Activity::Unhandled(_)))
            && lifetimes.finalizer_thread != Some(thread.id)
    }

    /// Whether a class that [can start early](Image::can_start_early) may do so here.
    pub fn may_start(&mut self, class: ClassId) -> bool {
        !self.has_started(class) && self.is_open() && self.admits(class)
    }

    /// Whether it could, had it not started already.
    pub fn admits(&mut self, class: ClassId) -> bool {
        let innermost = self.state.steering.privacy.initializer();
        self.has_loaded(class) && innermost.is_none_or(|outer| self.image.mentions(outer).contains(&class))
    }

    /// Whether the module initializers that must come before the class's own have run.
    pub fn has_loaded(&mut self, class: ClassId) -> bool {
        let (main, types) = (self.image.main, &mut self.image.compiler.types);
        let assemblies = [Some(main), types.definition(class).map(|it| it.assembly)];
        assemblies.into_iter().flatten().all(|assembly| {
            let module = Rules::module_initializer(types, assembly);
            module.is_ok_and(|module| module.is_none_or(|module| self.state.initializers.is_done(module)))
        })
    }
}

impl Image {
    pub fn main(&self) -> AssemblyId {
        self.main
    }

    /// Whether `class` is one of the program's `beforefieldinit` types, has an initializer, and cannot be unloaded.
    pub fn can_start_early(&mut self, class: ClassId) -> bool {
        let types = &mut self.compiler.types;
        !types.is_library_class(class)
            && types.class(class).loaders.is_empty()
            && self.compiler.rules.is_relaxed(types, class)
            && matches!(types.initializer(class), Ok(Some(_)))
    }

    /// All such types of the program and its libraries, and the generic instantiations that runs have reached so far.
    pub fn early_classes(&mut self) -> Result<Classes> {
        let reached: Vec<_> = self.methods().map(|method| self.compiler.types.method(method).owner).collect();
        let (types, mut classes) = (&mut self.compiler.types, Classes::default());
        let (mut assemblies, mut next) = (IndexSet::from([self.main]), 0);
        while let Some(&assembly) = assemblies.get_index(next) {
            next += 1;
            classes.extend(Rules::initializable_classes(types, assembly)?);
            for name in &types.assembly(assembly).module.clone().references {
                // A library that cannot be read is an error only in a run that reaches it.
                let library = types.referenced(assembly, name).ok().flatten();
                assemblies.extend(library.filter(|&it| !types.is_built_in(it)));
            }
        }
        let is_of_program = |class| types.definition(class).is_some_and(|it| assemblies.contains(&it.assembly));
        classes.extend(reached.into_iter().filter(|&class| is_of_program(class)));
        classes.retain(|&class| self.can_start_early(class));
        Ok(classes)
    }

    /// The classes that can start early inside the initializer of `class`: those whose members it names, itself or
    /// through direct calls.
    pub fn mentions(&mut self, class: ClassId) -> Rc<Classes> {
        if let Some(known) = self.mentions.get(&class) {
            return known.clone();
        }
        let (types, mut named) = (&mut self.compiler.types, Classes::default());
        let (mut methods, mut next) = (IndexSet::<_, FxBuildHasher>::default(), 0);
        methods.extend(types.initializer(class).ok().flatten());
        while let Some(&method) = methods.get_index(next).filter(|_| next < MAX_CALLEES) {
            next += 1;
            let Ok(Some(code)) = types.code(method) else { continue };
            for (_, instruction, bound) in code.reachable() {
                let is_call = matches!(instruction.action(), Action::Call | Action::CallVirtual | Action::New);
                match bound {
                    Bound::Field(field) => _ = named.insert(field.owner),
                    Bound::Call(call) if !types.is_library_method(call.method) => {
                        named.insert(types.method(call.method).owner);
                        methods.extend((is_call && call.is_direct()).then_some(call.method));
                    }
                    _ => {}
                }
            }
        }
        named.retain(|&other| other != class && self.can_start_early(other));
        self.mentions.entry(class).or_insert(Rc::new(named)).clone()
    }
}
