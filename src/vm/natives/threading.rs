//! Threads, monitors, and the wait and wake that the library builds all other signals from.

use super::*;
use crate::vm::waits::{Monitor, Resource};

pub const NATIVES: Table = &[
    ("StartThread", |vm, it| {
        let run = vm.image.library_method("System.Threading.Thread", "Run")?;
        reply(vm.spawn(run, it.object(0), it.flag(1))?)
    }),
    ("ThreadId", |vm, _| reply(vm.state.thread.id)),
    ("IsWaiting", |vm, it| {
        reply(vm.state.scheduler.parked.get(&(it.int(0) as u32)).is_some_and(|thread| thread.wait.is_some()))
    }),
    ("SetBackground", |vm, it| {
        vm.set_background(it.int(0) as u32, it.flag(1));
        done(())
    }),
    ("Join", |vm, it| {
        let id = it.int(0) as u32;
        let has_ended = id != vm.state.thread.id && !vm.state.scheduler.parked.contains_key(&id);
        vm.wait_unless(has_ended, Resource::Thread(id), 0, it.timeout(1))
    }),
    ("Sleep", |vm, it| match (vm.state.thread.was_woken.take(), it.timeout(0)) {
        (Some(_), _) => done(()),
        (None, Some(0)) => {
            vm.state.thread.was_woken = Some(true);
            vm.offer_turn().map(|()| Reply::Again)
        }
        (None, timeout) => vm.block(Resource::Time, timeout).map(|()| Reply::Again),
    }),
    ("Now", |vm, _| reply(vm.state.scheduler.now)),
    ("Enter", |vm, it| {
        let (identity, owner) = (vm.state.heap.identity(it.object(0))?, vm.state.thread.id);
        let monitor = vm.state.scheduler.monitors.entry(identity).or_insert(Monitor { owner, depth: 0 });
        let is_taken = monitor.owner == owner;
        monitor.depth += u32::from(is_taken);
        vm.wait_unless(is_taken, Resource::Monitor(identity), it.object(0), it.timeout(1))
    }),
    ("Leave", |vm, it| vm.release(it.object(0), 1).map(|_| Reply::Nothing)),
    ("ExitAll", |vm, it| reply(vm.release(it.object(0), u32::MAX)?)),
    ("Holds", |vm, it| {
        let identity = vm.state.heap.identity(it.object(0))?;
        reply(vm.state.scheduler.monitors.get(&identity).is_some_and(|monitor| monitor.owner == vm.state.thread.id))
    }),
    ("Await", |vm, it| {
        let signal = Resource::Signal(vm.state.heap.identity(it.object(0))?);
        vm.wait_unless(vm.state.thread.was_woken == Some(true), signal, it.object(0), it.timeout(1))
    }),
    ("Wake", |vm, it| {
        let signal = Resource::Signal(vm.state.heap.identity(it.object(0))?);
        vm.wake(signal, if it.flag(1) { usize::MAX } else { 1 });
        done(())
    }),
];

impl Machine<'_> {
    /// Answers true once `is_over`, and false once the time has run out.
    fn wait_unless(&mut self, is_over: bool, on: Resource, object: Ref, timeout: Option<u64>) -> Result<Reply> {
        match self.state.thread.was_woken.take() == Some(false) || is_over || timeout == Some(0) {
            true => reply(is_over),
            false => self.block_on(on, object, timeout).map(|()| Reply::Again),
        }
    }

    /// Leaves a monitor up to `times` times, and says how many that was.
    fn release(&mut self, object: Ref, times: u32) -> Result<u32> {
        let identity = self.state.heap.identity(object)?;
        let monitor = self.state.scheduler.monitors.get_mut(&identity).ok_or(Fault::Wild)?;
        let released = times.min(monitor.depth);
        monitor.depth -= released;
        if monitor.depth == 0 {
            self.state.scheduler.monitors.remove(&identity);
            // A chooser may let any of the waiters win.
            self.wake(Resource::Monitor(identity), if self.is_steered() { usize::MAX } else { 1 });
        }
        Ok(released)
    }
}
