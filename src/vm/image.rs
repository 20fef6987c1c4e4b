//! A program's code under one set of rules and probes, compiled as runs reach it.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cpu::{self, DelegateFields, Entry, Memo, Threaded};
use super::heap::Shape;
use super::natives::Native;
use crate::bytecode::{Bytecode, Compiler, Fault, Op, Operation, Probes, Routine, Service};
use crate::diagnostic::{Diagnostic, Result};
use crate::event::Text;
use crate::module::Module;
use crate::policy::Rules;
use crate::types::{AssemblyId, Catalog, ClassId, LoaderId, MethodId, Model, OBJECT_DATA, Types, grown};

/// The place of the op that hands control to the innermost [`Activity`](super::activity::Activity).
pub(super) const RESUME: u32 = 2;
/// The place from which an activity calls, so that the callee returns to [`RESUME`].
pub(super) const ACTIVITY_CALL: u32 = RESUME - 1;

/// How many instantiations of generic methods, and of generic types' methods, a program may call.
const MAX_INSTANTIATIONS: usize = 50_000;
const MAX_OPS: usize = 8_000_000;

pub struct Setup {
    pub catalog: Rc<dyn Catalog>,
    pub main: Arc<Module>,
    pub rules: Rules,
    pub probes: Probes,
    /// `Type::Method`, in place of the `.entrypoint`.
    pub entry: Option<String>,
    pub arguments: Vec<String>,
    pub limits: Limits,
    /// The real runtime whose sizes are reported.
    pub pointer_size: Model,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Calls and backward branches.
    pub steps: Option<u64>,
    /// Bytes of live data, at most [`Limits::MAX_HEAP`].
    pub heap: u64,
}

impl Limits {
    /// Addresses have 32 bits, and the heap needs room for garbage too.
    pub const MAX_HEAP: u64 = 1536 << 20;
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: None, heap: 256 << 20 }
    }
}

pub struct Image {
    pub compiler: Compiler,
    pub(super) main: AssemblyId,
    pub(super) entry_point: MethodId,
    pub(super) arguments: Vec<String>,
    pub(super) limits: Limits,
    pub(super) pointer_size: Model,
    pub(super) code: Vec<Threaded>,
    pub(super) bytecode: Bytecode,
    /// How many of its methods are generic.
    instantiations: usize,
    pub(super) entries: Vec<Entry>,
    pub(super) memo: Memo,
    pub(super) delegate: DelegateFields,
    pub(super) exception_class: ClassId,
    pub(super) shapes: Vec<Option<Rc<Shape>>>,
    /// The half of the heap that the next collection copies into.
    pub(super) spare_space: Vec<u8>,
    pub(super) natives: Vec<Option<Native>>,
    /// By class: those that can start early inside its initializer.
    pub(super) mentions: FxHashMap<ClassId, Rc<super::Classes>>,
    pub(super) library_fields: FxHashMap<(&'static str, &'static str), u32>,
    /// What traces have needed before.
    pub(super) instructions: FxHashMap<(MethodId, u32), Text>,
    /// By `.cctor` and field: the methods that store to it.
    pub(super) initializer_stores: FxHashMap<MethodId, FxHashMap<u32, Vec<MethodId>>>,
}

impl Image {
    pub fn new(setup: Setup) -> Result<Self> {
        let Setup { catalog, main, rules, probes, entry, arguments, limits, pointer_size } = setup;
        let mut types = Types::new(catalog)?;
        let main = types.define(main, LoaderId::APPLICATION, Vec::new());
        let entry_point = super::start::entry_point(&mut types, main, entry.as_deref())?;
        let mut image = Self {
            exception_class: types.core_class("System.Exception")?,
            compiler: Compiler::new(types, rules, probes),
            main,
            entry_point,
            arguments,
            limits: Limits { heap: limits.heap.min(Limits::MAX_HEAP), ..limits },
            pointer_size,
            code: Vec::new(),
            bytecode: Bytecode::default(),
            instantiations: 0,
            entries: Vec::new(),
            memo: Memo::default(),
            delegate: DelegateFields::default(),
            shapes: Vec::new(),
            spare_space: Vec::new(),
            natives: Vec::new(),
            mentions: Default::default(),
            library_fields: Default::default(),
            instructions: Default::default(),
            initializer_stores: Default::default(),
        };
        let (target, method) = (image.field("System.Delegate", "target")?, image.field("System.Delegate", "method")?);
        image.delegate = DelegateFields { target, method };
        image.forget_code();
        Ok(image)
    }

    /// Keeps all that has been learnt about the program, except what depends on the rules or the probes.
    pub fn start_over(&mut self, rules: Rules, probes: Probes) {
        self.compiler.start_over(rules, probes);
        self.forget_code();
    }

    fn forget_code(&mut self) {
        let prelude = [Service::Invalid, Service::Invalid, Service::Resume, Service::Invalid];
        self.bytecode.start_over(&prelude.map(|service| Op::new(Operation::Service(service))));
        self.code.splice(.., cpu::thread(&self.bytecode.ops));
        (self.instantiations, self.entries, self.memo, self.mentions) = Default::default();
    }

    /// Compiles a method unless that has been done.
    pub(super) fn entry(&mut self, method: MethodId) -> Result<Entry> {
        let index = method.0 as usize;
        if let Some(&entry) = self.entries.get(index).filter(|entry| entry.pc() != 0) {
            return Ok(entry);
        }
        let scope = &self.compiler.types.method(method).scope;
        self.instantiations += usize::from(!scope.type_arguments.is_empty() || !scope.method_arguments.is_empty());
        if self.instantiations > MAX_INSTANTIATIONS {
            return Err(Diagnostic::error("generic code expands without end")
                .note(format!("a program may call {MAX_INSTANTIATIONS} instantiations of generic methods")));
        }
        let (bytecode, start) = (self.compiler.compile(method)?, self.code.len() as u32);
        if self.code.len() + bytecode.ops.len() > MAX_OPS {
            return Err(Diagnostic::error(format!("the program compiles to more than {MAX_OPS} operations")));
        }
        let Routine { unboxes_this, frame_size, arguments_size, .. } = bytecode.routines[0];
        let entry = Entry::new(start + u32::from(unboxes_this), frame_size, arguments_size, unboxes_this);
        self.bytecode.append(bytecode);
        self.code.extend(cpu::thread(&self.bytecode.ops[start as usize..]));
        *grown(&mut self.entries, index) = entry;
        Ok(entry)
    }

    /// Those that runs have reached so far.
    pub fn methods(&self) -> impl ExactSizeIterator<Item = MethodId> {
        self.bytecode.routines.iter().map(|routine| routine.method)
    }

    /// For an op that must lie in a method, as an activity's does not.
    pub(super) fn routine_at(&self, pc: u32) -> Result<&Routine, Fault> {
        self.bytecode.routine_at(pc).ok_or(Fault::Wild)
    }

    /// The offset in an object of a library field that the machine knows by name.
    pub(super) fn field(&mut self, class: &'static str, name: &'static str) -> Result<u32> {
        if let Some(&offset) = self.library_fields.get(&(class, name)) {
            return Ok(offset);
        }
        let types = &mut self.compiler.types;
        let field = types.core_class(class).and_then(|class| types.field_named(class, name))?;
        let offset = OBJECT_DATA + types.offset_of(&field)?;
        Ok(*self.library_fields.entry((class, name)).or_insert(offset))
    }

    pub(super) fn library_method(&mut self, class: &str, name: &str) -> Result<MethodId> {
        let class: ClassId = self.compiler.types.core_class(class)?;
        self.compiler.types.method_named(class, name, &[])
    }
}
