//! Bytes, objects, the collector, and the process.

use super::*;
use crate::event::{Ending, Kind, What};
use crate::module::ACCESSOR_SUFFIX;
use crate::types::{Field, OBJECT_DATA};
use crate::vm::end;
use crate::vm::heap::{LENGTH, inside};
use crate::vm::lifetimes::Weak;
use crate::vm::waits::Resource;

pub const NATIVES: Table = &[
    ("Exit", |_, it| end(Ending::Exit { code: it.int(0) })),
    ("SetExitCode", |vm, it| {
        vm.state.exit_code = it.int(0);
        done(())
    }),
    ("GetExitCode", |vm, _| reply(vm.state.exit_code)),
    ("DescribeTrace", |vm, it| {
        let lines =
            vm.locations_in(it.object(0))?.into_iter().map(|at| format!("   at {}", at.method.replace("::", ".")));
        vm.reply_text(Some(lines.collect::<Vec<_>>().join("\n")))
    }),
    ("NoteDelayed", |vm, it| {
        let (field, attempt) = (vm.delayed_field()?.into(), it.int(0) as u32);
        done(vm.report_if(
            Kind::Statics,
            if attempt == 0 { What::Unset { field } } else { What::Lazy { field, attempt } },
        )?)
    }),
    ("DelayedField", |vm, _| {
        let name = vm.new_string(&vm.delayed_field()?)?;
        reply(vm.make_internal(name)?)
    }),
    ("Move", |vm, it| done(vm.state.heap.copy(it.address(0), it.address(1), it.count(2))?)),
    ("Clear", |vm, it| done(vm.state.heap.clear(it.address(0), it.count(1))?)),
    ("SameBytes", |vm, it| {
        let [a, b] = [0, 1].map(|index| vm.state.heap.slice(it.address(index), it.count(2)));
        reply(a? == b?)
    }),
    ("SamePlace", |_, it| reply(it.address(0) == it.address(1))),
    ("Identity", |vm, it| reply(vm.state.heap.identity(it.object(0))?.wrapping_mul(0x9E37_79B1) >> 6)),
    ("Clone", |vm, it| {
        let (original, class) = (it.object(0), vm.class_of(it.object(0))?);
        let is_array = vm.image.shape(class.0)?.element_size != 0;
        let length = if is_array { vm.state.heap.get(original, LENGTH)? } else { 0 };
        let (copy, size) = (vm.allocate_instance(class, length.into())?, vm.size_of(original)?);
        vm.state.heap.copy(inside(copy, OBJECT_DATA), inside(original, OBJECT_DATA), size - u64::from(OBJECT_DATA))?;
        reply(copy)
    }),
    ("FieldValues", |vm, it| {
        let (class, mut values) = (vm.class_of(it.object(0))?, Vec::new());
        for field in vm.types().instance_fields(class)? {
            let offset = OBJECT_DATA + vm.types().offset_of(&field)?;
            values.push(vm.boxed(field.class, inside(it.object(0), offset))?);
        }
        reply(vm.vector_of(ClassId::OBJECT, &values)?)
    }),
    ("Allocate", |vm, it| reply(vm.allocate_instance(vm.class_argument(it, 0)?, 0)?)),
    ("FieldData", |vm, it| {
        let field = vm.field_argument(it, 0)?;
        let (holder, offset) = vm.static_place(&field)?;
        reply(u64::from(holder) << 32 | u64::from(offset))
    }),
    ("FieldSize", |vm, it| {
        let field = vm.field_argument(it, 0)?;
        reply(vm.size_of_field(&field)? as u32)
    }),
    ("Collect", |vm, _| done(vm.collect(true, 0)?)),
    ("AllocatedBytes", |vm, _| {
        vm.state.observer.counts_bytes = true;
        vm.count_allocations()?;
        reply(vm.state.thread.allocated_bytes)
    }),
    ("HeapBytes", |vm, _| reply(vm.measure_heap()?.bytes)),
    ("NewWeak", |vm, it| {
        reply(vm.state.lifetimes.new_weak(Weak { holder: it.object(0), target: it.object(1), is_long: it.flag(2) })
            as u32)
    }),
    ("GetWeak", |vm, it| reply(vm.weak_argument(it)?.target)),
    ("SetWeak", |vm, it| {
        vm.weak_argument(it)?.target = it.object(1);
        done(())
    }),
    ("SuppressFinalize", |vm, it| {
        let class = vm.class_of(it.object(0))?;
        if vm.types().finalizer(class)?.is_some() {
            vm.state.lifetimes.set_finalizable(it.object(0), !it.flag(1));
        }
        done(())
    }),
    ("NextFinalizable", |vm, _| {
        vm.state.thread.was_woken = None;
        let next = vm.state.lifetimes.next_to_finalize();
        vm.state.lifetimes.is_finalizing = next.is_some();
        next.map(reply).unwrap_or_else(|| {
            vm.wake(Resource::Finalizers, usize::MAX);
            vm.block(Resource::Garbage, None).map(|()| Reply::Again)
        })
    }),
    ("WaitForFinalizers", |vm, _| {
        let (lifetimes, thread) = (&vm.state.lifetimes, &mut vm.state.thread);
        let is_idle = lifetimes.queue.is_empty() && !lifetimes.is_finalizing;
        match thread.was_woken.take().is_some() || is_idle || lifetimes.finalizer_thread == Some(thread.id) {
            true => done(()),
            false => vm.block(Resource::Finalizers, None).map(|()| Reply::Again),
        }
    }),
];

impl Machine<'_> {
    fn delayed_field(&self) -> Result<String> {
        let (types, mut frames) = (&self.image.compiler.types, self.image.frames_of(&self.state.thread));
        let (accessor, _) = frames.find(|&(it, _)| types.method(it).flags.is_accessor).ok_or(Fault::Wild)?;
        Ok(types.method_name(accessor).trim_end_matches(ACCESSOR_SUFFIX).to_owned())
    }

    fn allocate_instance(&mut self, class: ClassId, length: u64) -> Result<Ref> {
        let object = self.allocate(class, length)?;
        if self.types().finalizer(class)?.is_some() {
            self.state.lifetimes.set_finalizable(object, true);
        }
        Ok(object)
    }

    /// An argument that is the handle of a static field.
    pub(super) fn field_argument(&mut self, arguments: &Arguments, index: usize) -> Result<Field> {
        let &(owner, index) =
            self.image.compiler.field_tokens.get_index(arguments.count(index) as usize).ok_or(Fault::Wild)?;
        Ok(Some(self.types().field_at(owner, index)?).filter(Field::is_static).ok_or(Fault::Wild)?)
    }

    fn weak_argument(&mut self, arguments: &Arguments) -> Result<&mut Weak> {
        Ok(self
            .state
            .lifetimes
            .weak
            .get_mut(arguments.count(0) as usize)
            .filter(|weak| weak.holder != 0)
            .ok_or(Fault::Wild)?)
    }
}
