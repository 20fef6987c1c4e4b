//! Turns what happens into events. Nothing here changes what the program can see.

use rustc_hash::{FxHashMap, FxHashSet};

use super::collector::Collector;
use super::heap::{FIRST_OBJECT, IDENTITY, INTERNAL, LENGTH, Ref, inside};
use super::initializers::Status;
use super::{Machine, Result, end};
use crate::bytecode::{Fault, Latch, Probe};
use crate::event::{Amount, Ending, Event, Kind, Size, Stage, Text, Variable, What};
use crate::module::Action;
use crate::policy::Trigger;
use crate::types::{Bound, ClassId, DefinitionId, Field, Form, LoaderId, MethodId, OBJECT_DATA, Repr};

#[derive(Clone, Default)]
pub struct Observer {
    labels: FxHashMap<Ref, u64>,
    label_count: u64,
    /// The statics that have been assigned, of the classes whose initializers have not ended.
    pub assigned: FxHashMap<ClassId, FxHashSet<u32>>,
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

    /// The built-in library's initializers obey no policy, and are never seen.
    pub(super) fn shows_class(&self, kind: Kind, class: ClassId) -> bool {
        self.shows(kind) && !self.image.compiler.types.is_library_class(class)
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
        let name = self.types().name(class).into();
        self.report(event(name))
    }

    pub(super) fn report_start(&mut self, &Trigger { class, rule, cause }: &Trigger) -> Result {
        if self.shows_class(Kind::Loads, class) {
            self.show_linked(class)?;
        }
        if self.shows_class(Kind::Init, class) {
            let place = cause.or_else(|| self.here());
            let (class, cause) =
                (self.types().name(class).into(), place.map(|it| self.describe_instruction(it)).transpose()?);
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
                let class = self.types().name(class).into();
                self.report_at(What::Never { class }, None)?;
            }
        }
        Ok(())
    }

    pub(super) fn observe(&mut self, probe: &Probe) -> Result {
        let (method, instruction) = self.image.frames_at(self.state.thread.pc).next().ok_or(Fault::Wild)?;
        match probe {
            Probe::Address(field) if self.types().initializer(field.owner)? == Some(method) => {
                self.note_assigned(field);
                Ok(())
            }
            Probe::Read(field) | Probe::Address(field) => self.observe_read(field, method),
            Probe::Write(field) => {
                self.note_assigned(field);
                let (field, value) = self.describe_static(field)?;
                self.report(What::Set { field, value })
            }
            Probe::Enter => {
                let count = self.types().signature(method)?.parameters.len();
                let (arguments, method) = (self.variables(method, count)?, self.types().method_name(method).into());
                self.report(What::Call { method, arguments })?;
                self.state.thread.nesting += 1;
                Ok(())
            }
            Probe::Return(slot) => {
                let result = self.types().signature(method)?.result;
                let value = slot.map(|slot| self.describe(result, self.slot_address(slot))).transpose()?;
                let (variables, method) =
                    (self.variables(method, usize::MAX)?, self.types().method_name(method).into());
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
        let slots = self.image.locate(self.state.thread.pc).ok_or(Fault::Wild)?.0.bytecode.variables.clone();
        let (code, method) = (self.types().code(method)?.ok_or(Fault::Wild)?, self.types().method(method).clone());
        let this = method.has_this().then(|| "this".into());
        let parameters = method.definition().parameter_names.iter().zip(usize::from(method.has_this())..);
        let parameters =
            parameters.map(|(name, index)| if name.is_empty() { format!("arg{index}").into() } else { name.clone() });
        let locals = code
            .body
            .locals
            .iter()
            .enumerate()
            .map(|(index, it)| it.name.clone().unwrap_or_else(|| format!("loc{index}").into()));
        let classes = code.signature.parameters.iter().chain(&code.locals);
        let variables = this.into_iter().chain(parameters).chain(locals).zip(classes).zip(slots).take(count);
        variables
            .map(|((name, &class), slot)| Ok(Variable { name, value: self.describe(class, self.slot_address(slot))? }))
            .collect()
    }

    fn describe_static(&mut self, field: &Field) -> Result<(Text, Text)> {
        let address = self.static_address(field)?;
        Ok((self.types().field_name(field).into(), self.describe(field.class, address)?))
    }

    fn note_assigned(&mut self, field: &Field) {
        if !self.state.initializers.is_done(field.owner) {
            self.state.observer.assigned.entry(field.owner).or_default().insert(field.index);
        }
    }

    fn observe_read(&mut self, field: &Field, reader: MethodId) -> Result {
        let has_failed = matches!(self.state.initializers.status.get(&field.owner), Some(Status::Failed(_)));
        let is_assigned = self.state.observer.assigned.get(&field.owner).is_some_and(|it| it.contains(&field.index));
        if has_failed || is_assigned || !self.initializer_assigns(field, reader)? {
            return Ok(());
        }
        let (class, (field, value)) = (self.types().name(field.owner).into(), self.describe_static(field)?);
        self.report(What::Early { field, class, value })
    }

    /// Whether a `.cctor`, or a static method of its type that it calls, stores to a field.
    /// A counter that some helper reads and then stores is meant to start at zero.
    fn initializer_assigns(&mut self, field: &Field, reader: MethodId) -> Result<bool> {
        let Some(cctor) = self.types().initializer(field.owner)? else { return Ok(false) };
        if !self.image.initializer_stores.contains_key(&cctor) {
            let (types, mut stores) = (self.types(), FxHashMap::<u32, Vec<MethodId>>::default());
            let (mut methods, mut next) = (indexmap::IndexSet::from([cctor]), 0);
            while let Some(&method) = methods.get_index(next) {
                next += 1;
                let Ok(Some(code)) = types.code(method) else { continue };
                for (_, instruction, bound) in code.reachable() {
                    match (instruction.action(), bound) {
                        (Action::StoreStatic, Bound::Field(stored)) if stored.owner == field.owner => {
                            stores.entry(stored.index).or_default().push(method)
                        }
                        (Action::Call, Bound::Call(call)) if types.method(call.method).owner == field.owner => {
                            methods.insert(call.method);
                        }
                        _ => {}
                    }
                }
            }
            self.image.initializer_stores.insert(cctor, stores);
        }
        let storers = self.image.initializer_stores[&cctor].get(&field.index);
        Ok(storers.is_some_and(|methods| methods.iter().any(|&method| method == cctor || method != reader)))
    }

    pub(super) fn stage(&self, stage: Stage, class: ClassId) -> What {
        let types = &self.image.compiler.types;
        let loader = types.definition(class).map_or(LoaderId::BOOTSTRAP, |it| types.assembly(it.assembly).loader);
        What::Stage { stage, class: types.name(class).into(), loader: self.loader_name(loader) }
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

    pub(super) fn show_loaded(&mut self, class: ClassId) -> Result {
        self.show_stages(class, Latch::Loaded, &[Stage::Load])
    }

    pub(super) fn show_resolved(&mut self, class: ClassId) -> Result {
        self.show_loaded(class)?;
        self.set_latch(Latch::Resolved(class), 1);
        self.report(self.stage(Stage::Resolve, class))
    }

    pub(super) fn show_linked(&mut self, class: ClassId) -> Result {
        self.show_loaded(class)?;
        self.show_stages(class, Latch::Linked, &[Stage::Verify, Stage::Prepare])
    }

    /// The objects from an address to the top of the heap that a real runtime would count.
    fn objects_from(&mut self, mut object: Ref) -> Result<Vec<Ref>> {
        let mut found = Vec::new();
        while object < self.state.heap.top {
            found.extend((self.state.heap.get(object, IDENTITY)? & INTERNAL == 0).then_some(object));
            object = u32::try_from(u64::from(object) + self.size_of(object)?).map_err(|_| Fault::Wild)?;
        }
        Ok(found)
    }

    /// The heap is a log of allocations, so reading it afterwards costs the inner loop nothing.
    pub(super) fn count_allocations(&mut self) -> Result {
        if !self.state.observer.counts_bytes && !self.shows(Kind::Heap) {
            return Ok(());
        }
        let start = std::mem::replace(&mut self.state.observer.counted_to, self.state.heap.top);
        for object in self.objects_from(start)? {
            let (class, size) = (self.class_of(object)?, self.real_size(object)?);
            self.state.thread.allocated_bytes += size.total();
            if self.shows(Kind::Heap) {
                let is_box = self.types().hierarchy(class)?.is_value_type;
                let value = is_box.then(|| self.describe(class, inside(object, OBJECT_DATA))).transpose()?;
                let (object, class) = (self.label(object)?.into(), self.types().name(class).into());
                self.report(What::Allocate { object, class, value, size })?;
            }
        }
        Ok(())
    }

    pub(super) fn measure_heap(&mut self) -> Result<Amount> {
        let objects = self.objects_from(FIRST_OBJECT)?;
        let bytes = objects.iter().map(|&object| self.real_size(object).map(Size::total)).sum::<Result<_>>()?;
        Ok(Amount { objects: objects.len() as u64, bytes })
    }

    /// What CoreCLR would take for an object.
    fn real_size(&mut self, object: Ref) -> Result<Size> {
        let (class, model) = (self.class_of(object)?, self.image.pointer_size);
        let pointer = u64::from(model.pointer_size());
        let count = u64::from(self.state.heap.get(object, LENGTH).unwrap_or(0));
        let types = self.types();
        let (length, element, count) = match *types.form(class) {
            _ if class == ClassId::STRING => (4, Repr::U16, count + 1),
            Form::Vector(element) => (pointer, types.repr(element)?, count),
            Form::Array(element, rank) => (pointer + 8 * u64::from(rank), types.repr(element)?, count),
            _ => (0, Repr::Struct(class), 1),
        };
        let fields = count * u64::from(types.size_of(element, model)?);
        let used = 2 * pointer + length + fields;
        let padding = used.next_multiple_of(pointer).max(3 * pointer) - used;
        Ok(Size { header: pointer, method_table: pointer, length, fields, padding })
    }
}
