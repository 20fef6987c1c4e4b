//! What threads wait for: monitors, signals, other threads, initializers and time.
//!
//! A thread that blocks stays at its op, and runs it again when it is woken.

use super::heap::Ref;
use super::{Machine, Result};
use crate::event::{Blocked, Kind, Text, What};
use crate::types::ClassId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    /// The monitor of the object with this identity.
    Monitor(u32),
    /// A wake-up through the object with this identity.
    Signal(u32),
    Thread(u32),
    Initializer(ClassId),
    /// The end of all queued finalizers.
    Finalizers,
    /// An object to finalize.
    Garbage,
    /// A change to what this thread, which is spinning, has read.
    Change(u32),
    Time,
}

#[derive(Clone)]
pub struct Wait {
    pub on: Resource,
    /// The object that reports name, or null.
    pub object: Ref,
    /// How long it may last. Once the wait is over, this is kept only if it is why.
    pub timeout: Option<u64>,
    deadline: u64,
}

#[derive(Clone)]
pub struct Monitor {
    pub owner: u32,
    pub depth: u32,
}

impl Machine<'_> {
    pub(super) fn block(&mut self, on: Resource, timeout: Option<u64>) -> Result {
        self.block_on(on, 0, timeout)
    }

    pub(super) fn block_on(&mut self, on: Resource, object: Ref, timeout: Option<u64>) -> Result {
        self.note_block(on);
        self.pause();
        let (id, scheduler) = (self.state.thread.id, &mut self.state.scheduler);
        let wait = Wait { on, object, timeout, deadline: scheduler.now + timeout.unwrap_or(0) };
        scheduler.timers.extend(timeout.map(|_| (wait.deadline, id)));
        if on != Resource::Time {
            scheduler.waiters.entry(on).or_default().push_back(id);
        }
        let is_reported = matches!(on, Resource::Initializer(class) if self.shows_class(Kind::Init, class));
        if self.shows(Kind::Threads) && on != Resource::Garbage && !is_reported {
            let on = self.describe_wait(&wait)?;
            self.report(What::Wait { on })?;
        }
        self.state.thread.wait = Some(wait);
        self.switch(true)
    }

    /// Readies up to `count` of a resource's waiters, the longest waiting first.
    pub(super) fn wake(&mut self, on: Resource, count: usize) {
        let scheduler = &mut self.state.scheduler;
        let Some(queue) = scheduler.waiters.get_mut(&on) else { return };
        let first = scheduler.ready.len();
        for id in queue.drain(..count.min(queue.len())) {
            let thread = scheduler.parked.get_mut(&id).expect("a waiter is parked");
            scheduler.timers.remove(&(thread.wait.take().map_or(0, |wait| wait.deadline), id));
            // A trigger looks at the class again, and has no use for the answer.
            thread.was_woken = (!matches!(on, Resource::Initializer(_))).then_some(true);
            scheduler.ready.push_back(id);
        }
        if queue.is_empty() {
            scheduler.waiters.remove(&on);
        }
        self.note_woken(on, first);
    }

    /// Lets time pass until the next deadline, and says whether there was one.
    pub(super) fn fire_timer(&mut self) -> bool {
        let scheduler = &mut self.state.scheduler;
        let Some((deadline, id)) = scheduler.timers.pop_first() else { return false };
        scheduler.now = scheduler.now.max(deadline);
        let thread = scheduler.parked.get_mut(&id).expect("a waiter is parked");
        if let Some(queue) = thread.wait.as_ref().and_then(|wait| scheduler.waiters.get_mut(&wait.on))
            && let Some(place) = queue.iter().position(|&waiter| waiter == id)
        {
            queue.remove(place);
        }
        thread.was_woken = Some(false);
        scheduler.ready.push_back(id);
        self.note_timeout(id);
        true
    }

    fn holder(&self, on: Resource) -> Option<u32> {
        match on {
            Resource::Monitor(identity) => self.state.scheduler.monitors.get(&identity).map(|monitor| monitor.owner),
            Resource::Thread(id) => Some(id),
            Resource::Initializer(class) => self.state.initializers.runner(class),
            Resource::Finalizers => self.state.lifetimes.finalizer_thread,
            Resource::Signal(_) | Resource::Garbage | Resource::Change(_) | Resource::Time => None,
        }
    }

    fn describe_wait(&mut self, wait: &Wait) -> Result<Text> {
        let holder = self.holder(wait.on).unwrap_or(0);
        let text = match wait.on {
            Resource::Monitor(_) => {
                format!("the lock of {}, held by thread {holder}", self.describe_token(wait.object)?)
            }
            Resource::Signal(_) => format!("a signal from {}", self.describe_token(wait.object)?),
            Resource::Thread(id) => format!("thread {id} to end"),
            Resource::Initializer(class) => {
                format!("the initializer of {}, run by thread {holder}", self.types().name(class))
            }
            Resource::Finalizers => "pending finalizers".to_owned(),
            Resource::Garbage => "an object to finalize".to_owned(),
            Resource::Change(_) => "a change to what its loop reads".to_owned(),
            Resource::Time => wait.timeout.map_or("the end of time".to_owned(), |ms| format!("{ms} ms to pass")),
        };
        Ok(text.into())
    }

    /// With every thread parked and blocked: those of a cycle first, each waiting for the next.
    pub(super) fn blocked_threads(&mut self) -> Result<Vec<Blocked>> {
        let parked = &self.state.scheduler.parked;
        let mut waits: crate::types::Ordered<_, _> =
            parked.iter().filter_map(|(&id, it)| Some((id, it.wait.clone()?))).collect();
        waits.retain(|_, wait| wait.on != Resource::Garbage);
        let next = |id: &u32| waits.get(id).and_then(|wait| self.holder(wait.on)).filter(|it| waits.contains_key(it));

        let mut visited_from = rustc_hash::FxHashMap::default();
        let on_cycle = waits.keys().find_map(|&start| {
            let mut path = std::iter::successors(Some(start), next);
            let (repeated, from) = path.find_map(|id| Some((id, visited_from.insert(id, start)?)))?;
            (from == start).then_some(repeated)
        });
        let mut order = indexmap::IndexSet::<u32>::new();
        for id in std::iter::successors(on_cycle, next) {
            if !order.insert(id) {
                break;
            }
        }
        order.extend(waits.keys());

        let blocked = order.into_iter().map(|thread| {
            let stack = self.locations_of(&self.state.scheduler.parked[&thread]);
            Ok(Blocked {
                thread,
                holder: self.holder(waits[&thread].on),
                on: self.describe_wait(&waits[&thread])?,
                stack,
            })
        });
        blocked.collect()
    }
}
