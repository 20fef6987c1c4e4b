//! When a type is initialized: the settings, their presets, and what they make each instruction trigger.
//!
//! Everything here is a pure function of a method and a policy. What has already happened is the machine's business.

mod file;
mod hoist;
mod inlining;
mod plan;
mod rules;

use serde::{Deserialize, Serialize};

pub use inlining::MAX_DEPTH as MAX_INLINE_DEPTH;
pub use plan::{Plan, Step, Trigger};
pub use rules::{Flag, Rule, Rules};

/// A runtime's initialization rules. [`Policy::preset`] and [`Policy::load`] give one.
// A preset is a value of this, and no code asks for one by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    /// What reports call it: a preset's name, or a policy file's.
    #[serde(skip)]
    pub name: String,
    /// When a static field access initializes a `beforefieldinit` type.
    pub(crate) relaxed_field: Relaxed,
    /// The same for an access in the type's own `.cctor`, or in an instance method of a precise type.
    pub(crate) own_field: OwnField,
    /// Whether an access to a `[ThreadStatic]` field triggers at all.
    pub(crate) thread_static_triggers: bool,
    pub(crate) calls: Calls,
    pub(crate) recheck: Recheck,
    /// Whether a store to a `beforefieldinit` type triggers it before the value is computed.
    pub(crate) hoist_stores: bool,
    /// Callees with fewer bytes of IL than this count as inlined by a JIT; 0 is off.
    pub(crate) inline_below: u32,
    /// Whether instantiations over reference types share one preparation.
    pub(crate) share_generics: bool,
    /// When another assembly's module initializer runs.
    pub(crate) library_module: Moment,
    /// Whether a class initializes its superclass, and its interfaces with method bodies, before itself.
    pub(crate) bases_first: bool,
    /// Whether a thread goes on, instead of waiting, when initializers wait for each other in a cycle.
    pub(crate) break_cycles: bool,
    pub(crate) failure: Failure,
    pub(crate) delegation: Delegation,
    pub(crate) unloading: Unloading,
}

/// The moment at which something triggers a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "policy files spell them so")]
pub enum Moment {
    /// When the type's assembly loads.
    AtLoad,
    /// When the method that holds the instruction is prepared, as a JIT compiles it.
    AtPrepare,
    /// When the instruction runs.
    AtAccess,
}

/// When a type's own code triggers it by using its statics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OwnField {
    Never,
    AtPrepare,
    AtAccess,
}

/// What the `beforefieldinit` flag means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relaxed {
    /// Nothing: every type is precise.
    IgnoreFlag,
    AtLoad,
    AtPrepare,
    AtAccess,
}

/// Which calls trigger the callee's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Calls {
    /// For precise types: static methods, constructors, and instance methods of value types and interfaces.
    Standard,
    /// Every method of every type, whatever its flag.
    AnyMethod,
    /// For precise types: static methods and `newobj`.
    StaticAndNew,
}

/// How long a call goes on triggering after it has done so without an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recheck {
    EveryCall,
    /// Once for each call instruction.
    PerSite,
    /// Once for each callee.
    PerMethod,
}

/// What triggering a type throws when its initializer has thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    /// One `TypeInitializationException`, every time.
    SameException,
    /// An `ExceptionInInitializerError` first, and a `NoClassDefFoundError` from then on.
    NoClassDefFound,
}

/// Whom a custom loader asks first for an assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Delegation {
    OwnFirst,
    ParentFirst,
}

/// Which custom loaders can be unloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unloading {
    /// Those made with `isCollectible`; after `Unload()` the loader object no longer keeps its types.
    Collectible,
    /// All, once nothing reaches them; `Unload()` does nothing.
    Unreachable,
}

impl Policy {
    /// Whether what ran earlier can excuse a later trigger, so that code reaches a type without waiting for it.
    pub(crate) fn remembers_triggers(&self) -> bool {
        self.relaxed_field == Relaxed::AtPrepare
            || self.own_field == OwnField::AtPrepare
            || self.recheck != Recheck::EveryCall
            || self.inline_below > 0
    }

    /// Every preset, the default first.
    pub fn presets() -> [Self; 7] {
        let lazy = |name: &str| Self {
            name: name.to_owned(),
            relaxed_field: Relaxed::AtAccess,
            own_field: OwnField::AtAccess,
            thread_static_triggers: true,
            calls: Calls::Standard,
            recheck: Recheck::EveryCall,
            hoist_stores: false,
            inline_below: 0,
            share_generics: false,
            library_module: Moment::AtAccess,
            bases_first: false,
            break_cycles: true,
            failure: Failure::SameException,
            delegation: Delegation::OwnFirst,
            unloading: Unloading::Collectible,
        };
        let either_mono = |name| Self { thread_static_triggers: false, calls: Calls::AnyMethod, ..lazy(name) };
        [
            Self {
                own_field: OwnField::Never,
                hoist_stores: true,
                library_module: Moment::AtPrepare,
                ..lazy("coreclr")
            },
            Self {
                relaxed_field: Relaxed::AtPrepare,
                own_field: OwnField::AtPrepare,
                recheck: Recheck::PerSite,
                inline_below: 20,
                share_generics: true,
                ..either_mono("mono")
            },
            Self { recheck: Recheck::PerMethod, ..either_mono("mono-interp") },
            lazy("lazy"),
            Self { relaxed_field: Relaxed::AtLoad, library_module: Moment::AtLoad, ..lazy("eager") },
            Self { relaxed_field: Relaxed::IgnoreFlag, ..lazy("precise") },
            Self {
                relaxed_field: Relaxed::IgnoreFlag,
                calls: Calls::StaticAndNew,
                bases_first: true,
                break_cycles: false,
                failure: Failure::NoClassDefFound,
                delegation: Delegation::ParentFirst,
                unloading: Unloading::Unreachable,
                ..lazy("jvm")
            },
        ]
    }
}

impl Default for Policy {
    fn default() -> Self {
        let [first, ..] = Self::presets();
        first
    }
}
