//! Turns what happens into events. Nothing here changes what the program can see.

mod allocations;
mod stages;
mod statics;

use rustc_hash::{FxHashMap, FxHashSet};

use super::collector::Collector;
use super::heap::{Ref, inside};
use super::{Machine, Result, end};
use crate::bytecode::{Fault, Probe};
use crate::event::{Ending, Event, Kind, Text, Variable, What};
use crate::policy::Trigger;
use crate::types::{ClassId, DefinitionId, MethodId, OBJECT_DATA};

#[derive(Clone, Default)]
pub struct Observer {
    labels: FxHashMap<Ref, u64>,
    label_count: u64,
    /// The statics that have been assigned, of the classes whose initializers have not ended.
    pub assigned: FxHashMap<ClassId, FxHashSet<u32>>,
    /// By thread, class and field: what a static held when its address was handed out.
    lent: FxHashMap<(u32, ClassId, u32), Text>,
    /// The classes that have been shown loading.
    pub loaded: Vec<ClassId>,
    /// Objects below this address have been counted and reported.
    pub counted_to: u32,
    /// Whether the program has asked how much it has allocated.
    pub counts_bytes: bool,
}

impl Observer {
    pub fn number_of(&mut self, object: Ref) -> u64 {
        *self.labels.entry(object).or_insert_with(|| {
            self.label_count += 1;
            self.label_count
        })
    }

    pub(super) fn update_labels(&mut self, collector: &Collector) {
        self.labels = self.labels.iter().filter_map(|(&old, &label)| Some((collector.survivor(old)?, label))).collect();
    }
}

impl Machine<'_> {
    pub(super) fn shows(&self, kind: Kind) -> bool {
        self.image.compiler.probes.show.has(kind)
    }

    pub(super) fn shows_class(&self, kind: Kind, class: ClassId) -> bool {
        self.shows(kind) && self.image.compiler.types.is_reported(class)
    }

    pub(super) fn report(&mut self, what: What) -> Result {
        let is_tracing = self.image.compiler.probes.show != crate::event::Show::NOTHING;
        self.report_at(what, if is_tracing { self.here() } else { None })
    }

    pub(super) fn report_if(&mut self, kind: Kind, what: What) -> Result {
        if self.shows(kind) { self.report(what) } else { Ok(()) }
    }

    fn report_at(&mut self, what: What, place: Option<(MethodId, u32)>) -> Result {
        let (thread, at) = (&self.state.thread, place.map(|place| self.location(place)));
        match self.host.event(Event { what, thread: thread.id, depth: thread.nesting, at }) {
            std::ops::ControlFlow::Continue(()) => Ok(()),
            std::ops::ControlFlow::Break(()) => end(Ending::Stopped),
        }
    }

    pub(super) fn report_class(&mut self, class: ClassId, event: impl FnOnce(Text) -> What) -> Result {
        if !self.shows_class(Kind::Init, class) {
            return Ok(());
        }
        let name = self.types().name(class).clone();
        self.report(event(name))
    }

    pub(super) fn report_start(&mut self, &Trigger { class, rule, cause }: &Trigger) -> Result {
        if self.shows_class(Kind::Loads, class) {
            self.show_linked(class)?;
        }
        if self.shows_class(Kind::Init, class) {
            let place = cause.or_else(|| self.here());
            let (class, cause) =
                (self.types().name(class).clone(), place.map(|it| self.describe_instruction(it)).transpose()?);
            self.report_at(What::Init { class, rule, cause: cause.filter(|it| !it.is_empty()) }, place)?;
            self.state.thread.nesting += 1;
        }
        Ok(())
    }

    /// Names the initializers of the program's own assembly that never started, if the run came to its end.
    pub(super) fn report_unstarted(&mut self, ending: &Ending) -> Result {
        if !self.shows(Kind::Init) || !matches!(ending, Ending::Exit { .. } | Ending::Unhandled { .. }) {
            return Ok(());
        }
        let (assembly, types) = (self.image.main, &self.image.compiler.types);
        let started: FxHashSet<_> =
            self.state.initializers.status.keys().filter_map(|&it| types.definition(it)).collect();
        (self.state.thread.id, self.state.thread.nesting) = (0, 0);
        for (type_def, index) in types.assembly(assembly).module.clone().types.iter().zip(0..) {
            let definition = DefinitionId { assembly, index };
            if !started.contains(&definition) && type_def.declaration.get()?.initializer().is_some() {
                let class = self.types().open_class(definition)?;
                if self.shows_class(Kind::Init, class) {
                    let class = self.types().name(class).clone();
                    self.report_at(What::Never { class }, None)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn observe(&mut self, probe: &Probe) -> Result {
        let (method, instruction) = self.image.bytecode.frames_at(self.state.thread.pc).next().ok_or(Fault::Wild)?;
        match probe {
            Probe::Read(field) => self.observe_read(field, (method, instruction)),
            Probe::Write(field) => self.observe_write(field),
            Probe::Lend(field) => self.observe_loan(field),
            Probe::TakeBack(field, assigns) => self.observe_loan_end(field, *assigns),
            Probe::Enter => {
                let count = self.types().signature(method)?.parameters.len();
                let (arguments, method) = (self.variables(method, count)?, self.types().method_name(method).clone());
                self.report(What::Call { method, arguments })?;
                self.state.thread.nesting += 1;
                Ok(())
            }
            Probe::Return(slot) => {
                let result = self.types().signature(method)?.result;
                let value = slot.map(|slot| self.describe(result, self.slot_address(slot))).transpose()?;
                let (variables, method) =
                    (self.variables(method, usize::MAX)?, self.types().method_name(method).clone());
                self.state.thread.nesting = self.state.thread.nesting.saturating_sub(1);
                self.report(What::Return { method, value, variables })
            }
            Probe::Step(stack) => {
                let stack = stack.iter().map(|&(slot, repr)| self.describe_slot(repr, self.slot_address(slot)));
                let (stack, place) = (stack.collect::<Result<_>>()?, (method, instruction));
                let instruction = self.describe_instruction(place)?;
                self.report_at(What::Step { instruction, stack }, Some(place))
            }
            Probe::Allocated => self.count_allocations(),
            &Probe::Unbox(slot) => {
                let object = self.slot(slot)?;
                let value = self.describe(self.class_of(object)?, inside(object, OBJECT_DATA))?;
                let object = self.label(object)?.into();
                self.report(What::Unbox { object, value })
            }
        }
    }

    /// The first `count` of the running frame's arguments and locals.
    fn variables(&mut self, method: MethodId, count: usize) -> Result<Vec<Variable>> {
        let slots = self.image.bytecode.slots(&self.image.routine_at(self.state.thread.pc)?.variables).to_vec();
        let (code, method) = (self.types().code(method)?.ok_or(Fault::Wild)?, self.types().method(method).clone());
        let classes = code.signature.parameters.iter().chain(&code.locals);
        let variables = method.variable_names().zip(classes).zip(slots).take(count);
        variables
            .map(|((name, &class), slot)| Ok(Variable { name, value: self.describe(class, self.slot_address(slot))? }))
            .collect()
    }
}
