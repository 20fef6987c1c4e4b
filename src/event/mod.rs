//! What a run can report, as data. Nothing here holds an address, a time of day or an id from a table.

mod ending;
mod show;

use std::sync::Arc;

use serde::Serialize;

pub use ending::*;
pub use show::{Kind, Show};

use crate::diagnostic::Position;
pub use crate::policy::Rule;

pub type Text = Arc<str>;

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub what: What,
    /// Threads are numbered from 0 in the order they start.
    pub thread: u32,
    /// How many initializers, and calls if those are shown, are open around it on its thread.
    pub depth: u32,
    /// The nearest place in the program's own code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Location>,
}

/// A place in a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Location {
    pub method: Text,
    /// Absent for a compiled assembly with no PDB.
    #[serde(flatten, serialize_with = "without_folders")]
    pub position: Option<Position>,
}

/// Folders differ from machine to machine.
fn without_folders<S: serde::Serializer>(position: &Option<Position>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Short<'a> {
        file: &'a str,
        line: u32,
    }
    position.as_ref().map(|it| Short { file: it.file_name(), line: it.line }).serialize(serializer)
}

/// The kinds of [`Event`]. Values are shown as a trace prints them: `7`, `"text"`, `null`, `Point { x = 1 }`, `Node#3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum What {
    /// The program wrote this, which may be part of a line or several. Reported whatever is shown.
    Output { text: String, stream: Stream },

    /// An initializer starts. `cause` is the instruction at [`Event::at`], as in `ldsfld Pricing::rate`.
    Init { class: Text, rule: Rule, cause: Option<Text> },
    /// An initializer has returned.
    Done { class: Text },
    /// An initializer has thrown.
    Failed { class: Text, exception: Text },
    /// A type whose initializer failed earlier was triggered again.
    Refused { class: Text, exception: Text },
    /// The thread waits for an initializer that another is running.
    Await { class: Text, runner: u32 },
    /// The thread goes past a running initializer, because its runner is waiting for this thread.
    Bypass { class: Text, runner: u32 },
    /// At the end of a run: an initializer never started.
    Never { class: Text },

    /// A static field was assigned.
    Set { field: Text, value: Text },
    /// A static field was read before the initializer of `class` assigned it.
    Early { field: Text, class: Text, value: Text },
    /// A read runs a `lazy` field's method. Attempts are counted from 1.
    Lazy { field: Text, attempt: u32 },
    /// A `lateinit` field was read while unset.
    Unset { field: Text },

    /// A frame is pushed. [`Event::at`] is the call.
    Call { method: Text, arguments: Vec<Variable> },
    /// A frame returns, with its own arguments and locals as they are now.
    Return { method: Text, value: Option<Text>, variables: Vec<Variable> },
    /// An exception has removed a frame.
    Unwind { method: Text },
    /// An exception is thrown.
    Throw { exception: Text },
    /// An instruction is about to run. The top of the stack is last.
    Step { instruction: Text, stack: Vec<Text> },

    /// An object was made. `value` is what a box holds.
    Allocate { object: Text, class: Text, value: Option<Text>, size: Size },
    /// A value was taken out of a box.
    Unbox { object: Text, value: Text },
    /// The collector ran. Sizes are a real runtime's.
    Collect { requested: bool, freed: Amount, live: Amount },

    /// A type went through a stage of its life in a loader.
    Stage { stage: Stage, class: Text, loader: Text },
    /// A loader was asked for an assembly; `answer` says what it did.
    Delegate { loader: Text, assembly: Text, answer: Text },
    /// After a collection: what keeps a custom loader that stayed.
    Held { loader: Text, holder: Text },

    /// The thread has started another.
    Spawn { child: u32 },
    /// The thread runs in place of another.
    Switch { from: u32 },
    /// The thread blocks. `on` reads as in "waits for the lock of Account#2, held by thread 1".
    Wait { on: Text },
    /// The thread's wait has timed out: because no thread could run, or because others have run for long.
    Timeout {
        after_ms: u64,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        is_overdue: bool,
    },
    /// The thread has ended.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stream {
    Stdout,
    Stderr,
}

/// An argument or a local.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Variable {
    pub name: Text,
    pub value: Text,
}

/// The bytes of an object on a real runtime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    pub header: u64,
    pub method_table: u64,
    /// An array's or string's count of elements, and a multi-dimensional array's bounds.
    pub length: u64,
    /// Fields or elements.
    pub fields: u64,
    pub padding: u64,
}

impl Size {
    pub fn total(self) -> u64 {
        self.header + self.method_table + self.length + self.fields + self.padding
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Amount {
    pub objects: u64,
    pub bytes: u64,
}

/// The stages of a type's life, other than initialization (JVMS chapter 5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Load,
    Verify,
    Prepare,
    Resolve,
    Unload,
}
