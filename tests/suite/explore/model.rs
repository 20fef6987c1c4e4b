//! A search with no reduction: it visits every state of a sketch, by the rules of `docs/explore.md`.
//! It shares no code with cilvm.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::sketch::{CAUGHT, GLOBALS, LOCKS, Op, Owner, Place, Sketch};

/// The numbers that were printed, and the exit status.
pub type Outcome = (Vec<u16>, i32);

#[derive(Clone, Copy)]
pub struct Rules {
    pub starts_early: bool,
    /// No type is `beforefieldinit`, and a cycle of waiting initializers is a deadlock.
    pub is_jvm: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    printed: Vec<u16>,
    threads: Vec<Thread>,
    classes: Vec<Status>,
    /// The globals' and then the classes': an integer, and the method that made a box.
    statics: Vec<(u8, Option<usize>)>,
    /// By the method that made each.
    boxes: Vec<u8>,
    /// Each one's owner, and how often it has entered.
    locks: [Option<(usize, u8)>; LOCKS],
    is_event_set: bool,
    now: u8,
    exit: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Status {
    Unstarted,
    Running(usize),
    Done,
    Failed,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Thread {
    method: usize,
    frames: Vec<Frame>,
    own: u8,
    is_background: bool,
    /// Whether it has tried its operation, and is waiting inside it.
    is_waiting: bool,
    awaits_class: Option<usize>,
    deadline: Option<u8>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Frame {
    method: usize,
    at: usize,
    /// Whether the first of an operation's two steps is over.
    is_halfway: bool,
    variable: u8,
    boxed: Option<usize>,
    is_early: bool,
}

/// `None` if there are more than `max_states` states.
pub fn outcomes(sketch: &Sketch, rules: Rules, max_states: usize) -> Option<BTreeSet<Outcome>> {
    let classes = sketch.relaxed.len();
    let mut first = State {
        classes: vec![Status::Unstarted; classes],
        statics: vec![(0, None); GLOBALS + classes],
        boxes: vec![0; sketch.methods.len()],
        ..State::default()
    };
    first.spawn(classes, false);
    let (mut seen, mut open, mut outcomes) = (FxHashSet::default(), vec![first], BTreeSet::new());
    while let Some(state) = open.pop().filter(|_| seen.len() <= max_states) {
        match state.exit {
            Some(status) => _ = outcomes.insert((state.printed, status)),
            None => open.extend(state.successors(sketch, rules).into_iter().filter(|next| seen.insert(next.clone()))),
        }
    }
    (seen.len() <= max_states).then_some(outcomes)
}

fn triggered_by(op: Op) -> Option<usize> {
    match op {
        Op::Load(Place::Static(owner)) | Op::Store(Place::Static(owner)) | Op::LoadBox(owner) | Op::StoreBox(owner) => {
            if let Owner::Class(class) = owner {
                Some(class)
            } else {
                None
            }
        }
        Op::Call(class) | Op::LoadUnnamed(class) => Some(class),
        _ => None,
    }
}

impl State {
    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut next = self.clone();
        change(&mut next);
        next
    }

    fn successors(&self, sketch: &Sketch, rules: Rules) -> Vec<Self> {
        let live = || (0..self.threads.len()).filter(|&id| !self.threads[id].frames.is_empty());
        let mut next: Vec<_> = live().map(|id| self.changed(|it| it.step(id, sketch, rules))).collect();
        next.retain(|next| next != self);
        if next.is_empty() {
            return vec![self.changed(Self::let_time_pass)];
        }
        for id in live().filter(|&id| rules.starts_early && !self.threads[id].is_waiting) {
            let method = self.threads[id].frames.last().unwrap().method;
            let names = |class| {
                let mut ops = sketch.methods[method].iter().map(|statement| statement.op);
                ops.any(|op| triggered_by(op) == Some(class) && op != Op::LoadUnnamed(class))
            };
            for class in
                (0..self.classes.len()).filter(|&it| sketch.relaxed[it] && self.classes[it] == Status::Unstarted)
            {
                if method >= self.classes.len() || names(class) {
                    next.push(self.changed(|it| it.begin(id, class, true)));
                }
            }
        }
        next
    }

    fn let_time_pass(&mut self) {
        match self.threads.iter_mut().filter(|it| it.deadline.is_some()).min_by_key(|it| it.deadline) {
            Some(thread) => {
                (self.now, thread.is_waiting) = (thread.deadline.take().unwrap(), false);
                thread.frames.last_mut().unwrap().at += 1;
            }
            None => self.exit = Some(125),
        }
    }

    fn spawn(&mut self, method: usize, is_background: bool) {
        let frames = vec![Frame { method, ..Frame::default() }];
        self.threads.push(Thread { method, frames, is_background, ..Thread::default() });
    }

    fn frame(&mut self, id: usize) -> &mut Frame {
        self.threads[id].frames.last_mut().unwrap()
    }

    fn begin(&mut self, id: usize, class: usize, is_early: bool) {
        self.classes[class] = Status::Running(id);
        self.threads[id].frames.push(Frame { method: class, is_early, ..Frame::default() });
    }

    fn advance(&mut self, id: usize) {
        let frame = self.frame(id);
        (frame.at, frame.is_halfway) = (frame.at + 1, false);
    }

    fn step(&mut self, id: usize, sketch: &Sketch, rules: Rules) {
        let frame = self.frame(id).clone();
        let Some(statement) = sketch.methods[frame.method].get(frame.at) else { return self.finish(id) };
        if statement.is_conditional && frame.variable == 0 && !frame.is_halfway {
            return self.advance(id);
        }
        let is_exempt = |&class: &usize| statement.op == Op::Call(class) && sketch.relaxed[class] && !rules.is_jvm;
        match triggered_by(statement.op).filter(|class| !frame.is_halfway && !is_exempt(class)) {
            Some(class) => self.trigger(id, class, sketch, rules),
            None if statement.op == Op::Throw => self.throw(id, sketch),
            None => {
                let is_over = self.perform(id, statement.op, frame);
                self.threads[id].is_waiting = is_over.is_none();
                if is_over == Some(true) {
                    self.advance(id);
                }
            }
        }
    }

    fn trigger(&mut self, id: usize, class: usize, sketch: &Sketch, rules: Rules) {
        let runner_of =
            |class: usize| if let Status::Running(runner) = self.classes[class] { Some(runner) } else { None };
        let chain = std::iter::successors(runner_of(class), |&it| runner_of(self.threads[it].awaits_class?));
        let passes = match rules.is_jvm {
            true => runner_of(class) == Some(id),
            false => chain.take(self.threads.len()).any(|runner| runner == id),
        };
        let must_wait = runner_of(class).is_some() && !passes;
        (self.threads[id].is_waiting, self.threads[id].awaits_class) = (must_wait, must_wait.then_some(class));
        match self.classes[class] {
            Status::Unstarted => self.begin(id, class, false),
            Status::Failed => self.throw(id, sketch),
            _ => self.frame(id).is_halfway = !must_wait,
        }
    }

    fn finish(&mut self, id: usize) {
        let method = self.threads[id].frames.pop().unwrap().method;
        if let Some(status) = self.classes.get_mut(method) {
            *status = Status::Done;
        } else if self.threads.iter().all(|thread| thread.is_background || thread.frames.is_empty()) {
            self.exit = Some(0);
        }
    }

    fn throw(&mut self, id: usize, sketch: &Sketch) {
        loop {
            let Frame { method, at, is_early, .. } = *self.frame(id);
            if sketch.methods[method][at].catches {
                self.frame(id).variable = CAUGHT;
                return self.advance(id);
            }
            let Some(status) = self.classes.get_mut(method) else { return self.exit = Some(134) };
            *status = Status::Failed;
            self.threads[id].frames.pop();
            if is_early {
                return;
            }
        }
    }

    fn statics(&mut self, owner: Owner) -> &mut (u8, Option<usize>) {
        match owner {
            Owner::Global(global) => &mut self.statics[global],
            Owner::Class(class) => &mut self.statics[GLOBALS + class],
        }
    }

    fn place(&mut self, id: usize, place: Place) -> Option<&mut u8> {
        match place {
            Place::Static(owner) => Some(&mut self.statics(owner).0),
            Place::ThreadStatic => Some(&mut self.threads[id].own),
            Place::Box => self.frame(id).boxed.map(|boxed| &mut self.boxes[boxed]),
        }
    }

    fn take_lock(&mut self, id: usize, lock: usize) -> bool {
        let (owner, depth) = self.locks[lock].get_or_insert((id, 0));
        *depth += u8::from(*owner == id);
        *owner == id
    }

    fn leave_lock(&mut self, lock: usize) {
        self.locks[lock] = self.locks[lock].filter(|&(_, depth)| depth > 1).map(|(owner, depth)| (owner, depth - 1));
    }

    /// Says whether the operation is over. `None` if the thread must wait.
    fn perform(&mut self, id: usize, op: Op, Frame { method, is_halfway, variable, boxed, .. }: Frame) -> Option<bool> {
        match op {
            Op::Print => self.printed.push(method as u16 * 100 + u16::from(variable)),
            Op::Load(place) => self.frame(id).variable = self.place(id, place).map_or(variable, |it| *it),
            Op::LoadUnnamed(class) => self.frame(id).variable = self.statics(Owner::Class(class)).0,
            Op::Store(place) => self.place(id, place).into_iter().for_each(|it| *it = variable + 1),
            Op::NewBox => self.frame(id).boxed = Some(method),
            Op::LoadBox(owner) => self.frame(id).boxed = self.statics(owner).1,
            Op::StoreBox(owner) => self.statics(owner).1 = boxed,
            Op::Call(_) | Op::Throw => {}
            Op::Exit => self.exit = Some(3),
            Op::Lock(lock) => return self.take_lock(id, lock).then_some(true),
            Op::TryLock(lock) if !is_halfway => {
                let is_taken = self.take_lock(id, lock);
                (self.frame(id).variable, self.frame(id).is_halfway) = (is_taken.into(), is_taken);
                return Some(!is_taken);
            }
            Op::Unlock(lock) | Op::TryLock(lock) => self.leave_lock(lock),
            Op::Spin(globals) if globals.iter().all(|&global| self.statics[global].0 == 0) => return None,
            // A thread that wakes goes round once more.
            Op::Spin(_) => return Some(!self.threads[id].is_waiting),
            Op::SetEvent => self.is_event_set = true,
            Op::AwaitEvent => return self.is_event_set.then_some(true),
            Op::Sleep(time) => {
                self.threads[id].deadline.get_or_insert(self.now + time);
                return None;
            }
            Op::Spawn { method, is_background } => self.spawn(method, is_background),
            Op::Join(method) => {
                return self.threads.iter().any(|it| it.method == method && it.frames.is_empty()).then_some(true);
            }
        }
        Some(true)
    }
}
