//! Exceptions in two passes (ECMA-335 I.12.4.2.5): find the handler, running filters, and then unwind to it.

use super::activity::Activity;
use super::cpu::Question;
use super::heap::{Ref, inside};
use super::image::{ACTIVITY_CALL, RESUME};
use super::stack::Position;
use super::{Machine, Result, end};
use crate::bytecode::{Clause, ENTERING, Fault, Routine};
use crate::event::{Ending, Exception, Kind, What};
use crate::module::Primitive;
use crate::policy::Step;
use crate::types::ClassId;

const EXCEPTION: &str = "System.Exception";
/// A trace of this many frames no longer grows when its exception is rethrown.
const LONG_TRACE: usize = 256;

/// How far the first pass has got.
#[derive(Clone)]
pub struct Search {
    pub exception: Ref,
    is_rethrown: bool,
    frame: Position,
    /// The next of that frame's clauses to try.
    clause: usize,
    /// How many activities lie at or below the frame.
    activities: usize,
}

/// Who catches: a clause of the frame at this depth, or the activity there.
#[derive(Clone, Copy)]
struct Catcher {
    depth: usize,
    clause: usize,
}

impl Machine<'_> {
    pub(super) fn throw(&mut self, exception: Ref, is_rethrown: bool) -> Result {
        self.class_of(exception)?;
        // An exception that the machine made has passed no probe.
        self.count_allocations()?;
        if self.shows(Kind::Calls) || self.shows(Kind::Steps) {
            let exception = self.describe_exception(exception)?;
            self.report(What::Throw { exception })?;
        }
        let thread = &self.state.thread;
        self.search(Search {
            exception,
            is_rethrown,
            frame: thread.top(),
            clause: 0,
            activities: thread.activities.len(),
        })
    }

    /// The innermost of the wanted clauses that cover an op, with its place.
    fn find_clause(&self, pc: u32, is_wanted: impl Fn(usize, &Clause) -> bool) -> Option<(usize, &Clause)> {
        self.image.bytecode.clauses_at(pc).find(|&(index, clause)| is_wanted(index, clause))
    }

    fn search(&mut self, mut search: Search) -> Result {
        loop {
            let next = self.find_clause(search.frame.pc, |index, clause| index >= search.clause && clause.can_catch());
            if let Some((index, &Clause { class, filter, .. })) = next {
                search.clause = index;
                match (class, filter) {
                    (Some(class), _) if self.answer(search.exception, Question::IsInstance(class))? != 0 => {
                        return self.found(&search);
                    }
                    (_, Some(filter)) => return self.run_filter(search, filter),
                    _ => search.clause += 1,
                }
                continue;
            }
            if [ACTIVITY_CALL, RESUME].contains(&search.frame.pc) {
                search.activities = search.activities.checked_sub(1).ok_or(Fault::Wild)?;
                match &self.state.thread.activities[search.activities] {
                    Activity::Steps { steps, next, .. } if !matches!(steps.get(*next), Some(Step::Attempt(_))) => {}
                    _ => return self.found(&search),
                }
            }
            (search.frame, search.clause) = (self.state.thread.below(search.frame).ok_or(Fault::Wild)?, 0);
        }
    }

    /// The frames above the filter's own must stay as they are, so it runs above them, on a copy of its variables.
    fn run_filter(&mut self, search: Search, filter: u32) -> Result {
        let Search { exception, frame, .. } = search;
        let &Routine { frame_size, stack_start, .. } = self.image.routine_at(frame.pc)?;
        self.begin(Activity::Filter(search))?;
        self.push_frame(ACTIVITY_CALL, 0, frame_size.into(), filter)?;
        self.move_variables(frame.pc, frame.base, self.state.thread.base)?;
        self.set_slot(stack_start, exception)
    }

    /// Pointers to the variables move along with them.
    fn move_variables(&mut self, pc: u32, from: u32, to: u32) -> Result {
        let routine = self.image.routine_at(pc)?;
        let (stack, heap, size) = (self.state.thread.stack, &mut self.state.heap, routine.stack_start.into());
        heap.copy(inside(stack, to), inside(stack, from), u64::from(size))?;
        for base in self.image.bytecode.slots(&routine.roots).iter().map(|&root| to + u32::from(root)) {
            let offset = heap.get(stack, base - 4)?.wrapping_sub(from);
            if heap.get(stack, base)? == stack && offset < size {
                heap.set(stack, base - 4, to + offset)?;
            }
        }
        Ok(())
    }

    pub(super) fn end_filter(&mut self, accepts: bool) -> Result {
        let Some(Activity::Filter(mut search)) = self.state.thread.activities.last().cloned() else {
            return Err(Fault::Wild.into());
        };
        self.move_variables(search.frame.pc, self.state.thread.base, search.frame.base)?;
        if self.image.bytecode.routine_at(self.state.thread.pc).is_some() {
            self.state.thread.pop_frame();
        }
        self.finish_activity();
        if accepts {
            return self.found(&search);
        }
        search.clause += 1;
        self.search(search)
    }

    fn found(&mut self, search: &Search) -> Result {
        self.record_trace(search)?;
        self.unwind(search.exception, Catcher { depth: search.frame.depth, clause: search.clause })
    }

    fn record_trace(&mut self, &Search { exception, is_rethrown, frame, .. }: &Search) -> Result {
        if !self.is_exception(exception)? {
            return Ok(());
        }
        let is_resumed = self.get_field(exception, EXCEPTION, "resumesTrace")? != 0;
        if is_resumed {
            self.set_field(exception, EXCEPTION, "resumesTrace", 0)?;
        }
        let earlier = if is_rethrown || is_resumed { self.get_field(exception, EXCEPTION, "trace")? } else { 0 };
        let mut places = self.state.heap.words(earlier)?;
        if places.iter().flat_map(|&pc| self.image.bytecode.frames_at(pc)).nth(LONG_TRACE - 1).is_none() {
            let passed = self.state.thread.positions().take_while(|position| position.depth >= frame.depth);
            places.extend(passed.skip(is_rethrown.into()).map(|position| position.pc));
            let trace = self.vector_of(ClassId::of(Primitive::I32), &places)?;
            self.make_internal(trace)?;
            self.set_field(exception, EXCEPTION, "trace", trace)?;
        }
        Ok(())
    }

    /// Any object can be thrown.
    pub(super) fn is_exception(&mut self, object: Ref) -> Result<bool> {
        let class = self.image.exception_class;
        Ok(self.answer(object, Question::IsInstance(class))? != 0)
    }

    /// The second pass. It stops at each `finally`, whose `endfinally` takes it up again.
    fn unwind(&mut self, exception: Ref, catcher: Catcher) -> Result {
        loop {
            let (pc, is_last) = (self.state.thread.pc, self.state.thread.frames.len() <= catcher.depth);
            let runs = |index, clause: &Clause| is_last && index == catcher.clause || !clause.can_catch();
            if let Some((clause, _)) = self.find_clause(pc, runs) {
                return self.enter_handler(clause, exception, catcher);
            }
            let is_activity = self.image.bytecode.routine_at(pc).is_none();
            if is_last {
                self.state.thread.pc = RESUME;
                return match self.state.thread.activities.last().filter(|_| is_activity).ok_or(Fault::Wild)? {
                    &Activity::Initializer { class, .. } => self.fail_initializer(class, exception),
                    &Activity::Unhandled(first) => self.report_unhandled(first, 0),
                    Activity::Filter(_) => self.end_filter(false),
                    Activity::Root(_) => self.unhandled(exception),
                    _ => {
                        self.skip_step();
                        Ok(())
                    }
                };
            }
            if is_activity {
                self.finish_activity();
            } else {
                self.report_unwound()?;
                self.state.thread.pop_frame();
            }
        }
    }

    fn enter_handler(&mut self, clause: usize, exception: Ref, catcher: Catcher) -> Result {
        let Clause { handler, slot, .. } = self.image.bytecode.clauses[clause];
        let &Routine { frame_size, stack_start, .. } = self.image.routine_at(handler)?;
        let Catcher { depth, clause } = catcher;
        let values = [
            (0, exception),
            (Clause::RETURN, 0),
            (Clause::CATCHING_FRAME, depth as u32),
            (Clause::CATCHING_CLAUSE, clause as u32),
        ];
        for (offset, value) in values {
            self.set_slot(slot + offset, value)?;
        }
        self.state.thread.pc = handler;
        // A `finally` starts with an empty stack, which the frame may have no room for.
        if stack_start < frame_size {
            self.set_slot(stack_start, exception)?;
        }
        // A loop may make nothing but exceptions and their traces, and the machine does that without collecting.
        self.collect_if_due()
    }

    /// `slot` is that of the `finally` that has just ended.
    pub(super) fn continue_unwinding(&mut self, slot: u16) -> Result {
        let catcher = Catcher {
            depth: self.slot(slot + Clause::CATCHING_FRAME)? as usize,
            clause: self.slot(slot + Clause::CATCHING_CLAUSE)? as usize,
        };
        let exception = Some(self.slot(slot)?).filter(|&exception| exception != 0).ok_or(Fault::Wild)?;
        self.unwind(exception, catcher)
    }

    fn report_unwound(&mut self) -> Result {
        if !self.shows(Kind::Calls) {
            return Ok(());
        }
        let (thread, image) = (&self.state.thread, &self.image);
        let is_filter = matches!(thread.activities.last(), Some(Activity::Filter(_)))
            && thread.frames.last().is_some_and(|caller| caller.pc == ACTIVITY_CALL);
        let frame = image.bytecode.frames_at(thread.pc).next().filter(|_| !is_filter);
        match frame {
            Some((method, instruction)) if instruction != ENTERING && self.is_visible(method) => {
                self.state.thread.nesting = self.state.thread.nesting.saturating_sub(1);
                let method = self.types().method_name(method).clone();
                self.report(What::Unwind { method })
            }
            _ => Ok(()),
        }
    }

    /// Every `finally` has run, as on real runtimes. Only the program's own code knows the messages.
    fn unhandled(&mut self, exception: Ref) -> Result {
        self.begin(Activity::Unhandled(exception))?;
        let messages = self.image.library_method("Cilvm.Support", "Messages")?;
        self.call(messages, exception)
    }

    /// `messages` has a string for the exception and for each inner one, or is null.
    pub(super) fn report_unhandled(&mut self, mut exception: Ref, messages: Ref) -> Result {
        let (mut messages, mut exceptions) = (self.state.heap.words(messages)?.into_iter(), Vec::new());
        while exception != 0 && (exceptions.is_empty() || messages.len() > 0) {
            let class = self.class_of(exception)?;
            let class = self.types().reflection_name(class, crate::types::NameStyle::Text).into();
            let message = self.state.heap.text(messages.next().unwrap_or(0))?.into();
            let (stack, inner) = match self.is_exception(exception)? {
                true => {
                    let trace = self.get_field(exception, EXCEPTION, "trace")?;
                    (self.locations_in(trace)?, self.get_field(exception, EXCEPTION, "inner")?)
                }
                false => (Vec::new(), 0),
            };
            exceptions.push(Exception { class, message, stack });
            exception = inner;
        }
        end(Ending::Unhandled { thread: self.state.thread.id, exceptions })
    }
}
