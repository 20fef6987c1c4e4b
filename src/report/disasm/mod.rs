//! One method's bytecode as text: an op a line, the instruction it came from, and the policy's triggers under it.

mod op;

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::style::{ACCENT, FAINT, STRONG, paint, plain};
use super::words::Places;
use crate::bytecode::{Bytecode, Compiler, Detail, ENTERING, Operation, Routine, Service};
use crate::event::Location;
use crate::module::comma_separated;
use crate::policy::{Recheck, Step, Trigger};
use crate::types::{ClassId, MethodId, Types};

/// Where the instructions' column starts, counted from the ops'.
const OP_COLUMN: usize = 46;

struct Listing<'a> {
    compiler: &'a Compiler,
    types: &'a Types,
    code: &'a Bytecode,
}

/// The method's name, parameters and place.
pub fn heading(types: &Types, id: MethodId) -> String {
    let name = format!("{}({})", types.method_name(id), comma_separated(&types.method(id).definition().sig.parameters));
    let place = types.position(id, ENTERING).map(|position| format!("  {position}")).unwrap_or_default();
    format!("{}{}\n", paint(STRONG, plain(&name)), paint(FAINT, plain(&place)))
}

pub fn listing(compiler: &Compiler, code: &Bytecode) -> String {
    let listing = Listing { compiler, types: &compiler.types, code };
    let mut text = String::new();
    listing.write(&mut text).expect("a string takes any text");
    text
}

impl Listing<'_> {
    fn write(&self, text: &mut String) -> std::fmt::Result {
        writeln!(text, "  {}", paint(FAINT, plain(&self.frame())))?;
        let mut previous = Vec::new();
        let ops =
            (0..self.code.ops.len()).filter(|&at| self.code.ops[at].operation != Operation::Service(Service::Invalid));
        let ops: Vec<_> = ops.map(|at| (at as u32, self.library_call(at as u32))).collect();
        for run in ops.chunk_by(|a, b| a.1.is_some() && a.1 == b.1) {
            let (at, words) = match *run {
                [(at, Some((_, callee))), _, ..] => {
                    (at, format!("{} ops of {}, inlined", run.len(), self.types.method_name(callee)))
                }
                _ => (run[0].0, self.op(&self.code.ops[run[0].0 as usize])),
            };
            let own_frames = self.code.frames_at(at).filter(|&(method, _)| !self.types.is_library_method(method));
            let (words, frames) = (plain(&words), Vec::from_iter(own_frames));
            write!(text, "{at:5}  {words}")?;
            if frames != previous {
                let gap = OP_COLUMN.saturating_sub(words.width());
                write!(text, "{:gap$}  {}", "", paint(FAINT, format_args!("// {}", plain(&self.origin(&frames)))))?;
            }
            previous = frames;
            writeln!(text)?;
            for remark in self.code.detail_at(at).map(|detail| self.remarks(detail)).unwrap_or_default() {
                writeln!(text, "         {}", paint(ACCENT, format_args!("! {}", plain(&remark))))?;
            }
        }
        for clause in &self.code.clauses {
            let filter = clause.filter.map(|filter| format!(", with its filter at {filter}")).unwrap_or_default();
            writeln!(text, "  {}", paint(FAINT, format_args!("handler at {}{filter}", clause.handler)))?;
        }
        Ok(())
    }

    /// Which slots hold the variables, and where the evaluation stack starts.
    fn frame(&self) -> String {
        let Routine { method, variables, frame_size, stack_start, .. } = &self.code.routines[0];
        let slots = self.code.slots(variables).iter().zip(self.types.method(*method).variable_names());
        let slots: String = slots.map(|(slot, name)| format!("[{slot}] {name}, ")).collect();
        format!("frame of {frame_size} bytes: {slots}stack from [{stack_start}]")
    }

    /// For an op of the built-in library with nothing to remark on: the program's call that brought it in, and the callee.
    fn library_call(&self, op: u32) -> Option<((MethodId, u32), MethodId)> {
        let is_library = |&(method, _): &(MethodId, u32)| self.types.is_library_method(method);
        let (callee, _) = self.code.frames_at(op).take_while(is_library).last()?;
        let call = self.code.frames_at(op).find(|frame| !is_library(frame))?;
        self.code.detail_at(op).is_none().then_some((call, callee))
    }

    /// The program's instruction behind an op, with the calls that it was inlined through.
    fn origin(&self, frames: &[(MethodId, u32)]) -> String {
        let instruction = match frames[0] {
            (_, ENTERING) => "on entry".to_owned(),
            (method, at) => self.types.instruction_text(method, at),
        };
        let inlined = frames[..frames.len() - 1].iter().map(|&(method, _)| &**self.types.method_name(method));
        match inlined.collect::<Vec<_>>().join(" < ").as_str() {
            "" => instruction,
            through => format!("{instruction}, inlined from {through}"),
        }
    }

    fn remarks(&self, detail: &Detail) -> Vec<String> {
        let remark = match detail {
            Detail::Trigger(trigger) => self.trigger(trigger),
            Detail::Entry(trigger, Recheck::EveryCall) => self.trigger(trigger),
            Detail::Entry(trigger, Recheck::PerSite) => self.trigger(trigger) + " (once for each call site)",
            Detail::Entry(trigger, Recheck::PerMethod) => self.trigger(trigger) + " (once)",
            Detail::IfInlined(trigger) => self.trigger(trigger) + " (only where the policy inlines this method)",
            Detail::Prepare(steps) => return steps.iter().map(|step| self.step(step)).collect(),
            Detail::Refuse(error) => error.to_string(),
            Detail::Probe(_) | Detail::Hook(_) => return Vec::new(),
        };
        vec![remark]
    }

    fn trigger(&self, trigger: &Trigger) -> String {
        format!("initializes {}: {}", self.types.name(trigger.class), trigger.rule.describe())
    }

    fn step(&self, step: &Step) -> String {
        let must = |state| move |&class: &ClassId| format!(", if {} {state}", self.types.name(class));
        match step {
            Step::Only(done) => {
                format!("takes the next step{}", String::from_iter(done.iter().map(must("is initialized"))))
            }
            Step::Trigger(trigger) => self.trigger(trigger),
            Step::Attempt(trigger) => self.trigger(trigger) + " (a failure is kept for later)",
            &Step::Inline { site: (method, at), ref done, ref not_failed } => {
                let conditions =
                    done.iter().map(must("is initialized")).chain(not_failed.iter().map(must("has not failed")));
                let site = Location {
                    method: self.types.method_name(method).clone(),
                    position: self.types.position(method, at),
                };
                let (call, place) = (self.types.instruction_text(method, at), Places::Lines.name("in", Some(&site)));
                format!("counts as inlined: {call}{place}{}", conditions.collect::<String>())
            }
        }
    }
}
