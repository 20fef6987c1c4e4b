//! What each operation does, written once. Dispatch inlines this with a constant operation, and it folds to one arm.

use super::memory::{At, Memory};
use super::{Cpu, Entry, Exit, Frame, MAX_DEPTH, Question, Threaded};
use crate::bytecode::{Callee, Cell, FIRST_FUNCTION, Fault, Linkage, Number, Op, Operation, Place, Source, math};
use crate::types::{ARRAY_DATA, ClassId, MethodId, OBJECT_DATA};
use crate::vm::heap::{BOUNDS, LENGTH};

/// Where to go after an op.
pub enum Flow {
    Next,
    Goto(u32),
    /// Stop, and go on there later.
    Pause(u32, Exit),
}

impl<'a> Cpu<'a> {
    /// `rest` is the code from `op` on.
    #[inline(always)]
    pub(super) fn execute(
        &mut self,
        operation: Operation,
        op: &Op,
        rest: &'a [Threaded],
        memory: &mut Memory,
    ) -> Result<Flow, Exit> {
        let (a, b) = (At::slot(op.a), At::slot(op.b));
        match operation {
            Operation::Load(place, cell) => {
                let from = self.locate(place, cell.size(op.d), op, memory)?;
                memory.copy(a, from, cell, op.d, true)?;
            }
            Operation::Store(place, cell, source) => {
                let to = self.locate(place, cell.size(op.d), op, memory)?;
                match source {
                    Source::Slot => memory.copy(to, a, cell, op.d, false)?,
                    Source::Immediate => memory.fill(to, cell, op.d, op.y)?,
                }
            }
            Operation::Address(place) => {
                let (object, offset) = self.split(place, op.x as usize, op, memory)?;
                memory.write(a, Cell::Eight, u64::from(object) << 32 | u64::from(offset))?;
            }
            Operation::Advance => {
                let (pointer, count) = (memory.read(b, Cell::Eight)?, memory.four(At::slot(op.c))?);
                let offset = (pointer as u32).wrapping_add(count.wrapping_mul(op.y as u32));
                memory.write(a, Cell::Eight, pointer >> 32 << 32 | u64::from(offset))?;
            }

            Operation::Binary(operator, number, source) => {
                let (left, right) = operands(number, source, op, memory)?;
                memory.write(a, cell(number.is_wide()), math::binary(operator, number, left, right)?)?;
            }
            Operation::Compare(condition, number, source) => {
                let (left, right) = operands(number, source, op, memory)?;
                memory.write(a, Cell::Four, math::compare(condition, number, left, right).into())?;
            }
            Operation::Unary(operator, number) => {
                let result = math::unary(operator, number, memory.read(b, cell(number.is_wide()))?)?;
                memory.write(a, cell(math::unary_is_wide(operator, number)), result)?;
            }
            Operation::Convert(from, to, overflow) => {
                let result = math::convert(from, to, overflow, memory.read(b, cell(from.is_wide()))?)?;
                memory.write(a, cell(math::conversion_is_wide(to)), result)?;
            }

            Operation::Branch(condition, number, source) => {
                let (left, right) = operands(number, source, op, memory)?;
                if math::compare(condition, number, left, right) {
                    return Ok(self.jump(op));
                }
            }
            Operation::BranchWithin if !math::Interval(op.y).contains(memory.four(b)?) => {}
            Operation::BranchWithin | Operation::Jump => return Ok(self.jump(op)),
            Operation::Switch => {
                let index = memory.four(b)?;
                if index >= op.x {
                    return Ok(Flow::Goto(self.pc_of(rest) + 1 + op.x));
                }
                return Ok(self.jump(&rest.get(1 + index as usize).ok_or(Fault::Wild)?.op));
            }
            Operation::Call(callee, linkage) => return self.call(callee, linkage, op, rest, memory),
            Operation::Return(result) => {
                if let Some(cell) = result {
                    memory.copy(At::slot(0), b, cell, op.d, false)?;
                }
                let caller = self.frames.pop().ok_or(Fault::Wild)?;
                memory.base = memory.base.wrapping_sub(caller.distance.into());
                self.depth = self.depth.wrapping_sub(caller.methods.into());
                return Ok(Flow::Goto(caller.pc.wrapping_add(1)));
            }
            Operation::CallFinally => {
                memory.write(a, Cell::Four, u64::from(self.pc_of(rest)) + 1)?;
                return Ok(Flow::Goto(op.x));
            }
            Operation::EndFinally => {
                return Some(memory.four(a)?).filter(|&back| back != 0).map(Flow::Goto).ok_or(Exit::Stuck);
            }

            Operation::New => {
                let object = self.allocate(op.x, op.y, memory)?;
                memory.write(a, Cell::Four, object.into())?;
            }
            Operation::Box(cell) => {
                let object = self.allocate(op.x, op.y, memory)?;
                memory.copy(At::inside(object, OBJECT_DATA), b, cell, op.d, false)?;
                memory.write(a, Cell::Four, object.into())?;
            }
            Operation::NewArray => {
                let length = u64::try_from(memory.four(b)? as i32).map_err(|_| Fault::Overflow)?;
                let array = self.allocate(op.x, (u64::from(ARRAY_DATA) + length * op.y + 7) & !7, memory)?;
                memory.write(At::inside(array, LENGTH), Cell::Four, length)?;
                memory.write(a, Cell::Four, array.into())?;
            }
            Operation::FlatIndex => {
                let (array, mut flat) = (not_null(memory.four(At::slot(op.d))?)?, memory.four(At::slot(op.c))?);
                // A vector can pass for an array of rank 1. It has no bounds, and its index is flat already.
                if let offset @ 1.. = memory.four(At::inside(array, BOUNDS))? {
                    let bounds = memory.read(At::inside(array, offset).plus(op.x as usize * 8), Cell::Eight)?;
                    let (length, index) = (bounds as u32, flat.wrapping_sub((bounds >> 32) as u32));
                    if index >= length {
                        return Err(Fault::IndexOutOfRange.into());
                    }
                    let outer = if op.x == 0 { 0 } else { memory.four(b)? };
                    flat = outer.wrapping_mul(length).wrapping_add(index);
                }
                memory.write(a, Cell::Four, flat.into())?;
            }
            Operation::IsInstance | Operation::IsExactly => {
                let object = memory.four(b)?;
                let passes = match operation {
                    Operation::IsExactly => class_of(object, memory)? == op.x,
                    _ => self.passes(object, op.x, Question::IsInstance, memory)?,
                };
                memory.write(a, Cell::Four, if passes { object.into() } else { 0 })?;
            }
            // The machine words the exception of a cast that fails.
            Operation::Cast if self.passes(memory.four(b)?, op.x, Question::IsInstance, memory)? => {}
            Operation::CheckElement => {
                let (array, object) = (not_null(memory.four(b)?)?, memory.four(a)?);
                if object != 0 && self.ask(object, Question::FitsArray(ClassId(class_of(array, memory)?)), memory)? == 0
                {
                    self.split(Place::Element, 4, op, memory)?;
                    return Err(Fault::ArrayTypeMismatch.into());
                }
            }
            Operation::CheckNull(fault) => _ = not_null(memory.four(b)?).map_err(|_| fault)?,
            Operation::Expect(_) if memory.four(b)? == op.x => {}
            Operation::Expect(fault) => return Err(fault.into()),
            Operation::LoadLatch => memory.write(a, Cell::Four, self.latch(op.x)?.into())?,
            Operation::Guard => _ = self.latch(op.x)?,
            Operation::Cast | Operation::Service(_) => return Err(Exit::Stuck),
        }
        Ok(Flow::Next)
    }

    #[inline(always)]
    pub(super) fn pc_of(&self, rest: &[Threaded]) -> u32 {
        self.code.len().wrapping_sub(rest.len()) as u32
    }

    #[inline(always)]
    fn jump(&mut self, op: &Op) -> Flow {
        self.loops = self.loops.wrapping_sub(op.d.into());
        if self.loops < 0 { Flow::Pause(op.x, Exit::Looped { is_in_library: op.a != 0 }) } else { Flow::Goto(op.x) }
    }

    #[inline(always)]
    fn latch(&self, index: u32) -> Result<u32, Exit> {
        match self.latches.get(index as usize) {
            None | Some(0) => Err(Exit::Stuck),
            Some(&value) => Ok(value),
        }
    }

    #[inline(always)]
    fn locate(&self, place: Place, element_size: usize, op: &Op, memory: &mut Memory) -> Result<At, Exit> {
        match place {
            Place::Frame => Ok(At::slot(op.b)),
            _ => self.split(place, element_size, op, memory).map(|(object, offset)| At::inside(object, offset)),
        }
    }

    /// A place as an object and an offset into it.
    #[inline(always)]
    fn split(&self, place: Place, element_size: usize, op: &Op, memory: &mut Memory) -> Result<(u32, u32), Exit> {
        let b = At::slot(op.b);
        Ok(match place {
            Place::Frame => (self.stack, memory.base.wrapping_sub(self.stack).wrapping_add(op.b.into())),
            Place::Field => (not_null(memory.four(b)?)?, op.x),
            Place::Pointer => {
                let pointer = memory.read(b, Cell::Eight)?;
                (not_null((pointer >> 32) as u32)?, (pointer as u32).wrapping_add(op.x))
            }
            Place::Element => {
                // Address 0 holds an empty array, so the bounds check is also the null check.
                let (array, index) = (memory.four(b)?, memory.four(At::slot(op.c))?);
                if index >= memory.four(At::inside(array, LENGTH))? {
                    return Err(not_null(array).err().unwrap_or(Fault::IndexOutOfRange).into());
                }
                (array, index.wrapping_mul(element_size as u32).wrapping_add(ARRAY_DATA))
            }
            Place::Static => (self.latch(op.x)?, op.y as u32),
            Place::Boxed => match not_null(memory.four(b)?)? {
                object if self.passes(object, op.x, Question::UnboxesAs, memory)? => (object, OBJECT_DATA),
                _ => return Err(Exit::Stuck),
            },
        })
    }

    #[inline(always)]
    fn passes(
        &self,
        object: u32,
        class: u32,
        test: fn(ClassId) -> Question,
        memory: &mut Memory,
    ) -> Result<bool, Exit> {
        Ok(object == 0 || class_of(object, memory)? == class || self.ask(object, test(ClassId(class)), memory)? != 0)
    }

    #[inline(always)]
    fn ask(&self, object: u32, question: Question, memory: &mut Memory) -> Result<u64, Exit> {
        self.memo.get(class_of(object, memory)?, question, memory.is_hurried).ok_or(Exit::Stuck)
    }

    #[inline(always)]
    fn allocate(&mut self, class: u32, size: u64, memory: &mut Memory) -> Result<u32, Exit> {
        let (object, end) = (self.top, u64::from(self.top).wrapping_add(size));
        if end > self.limit.into() {
            return Err(Exit::Stuck);
        }
        self.top = end as u32;
        memory.write(At::inside(object, 0), Cell::Four, class.into())?;
        Ok(object)
    }

    #[inline(always)]
    fn call(
        &mut self,
        callee: Callee,
        linkage: Linkage,
        op: &Op,
        rest: &[Threaded],
        memory: &mut Memory,
    ) -> Result<Flow, Exit> {
        let a = At::slot(op.a);
        let function = |pointer: u64| {
            self.entries.get(pointer.wrapping_sub(FIRST_FUNCTION.into()) as usize).copied().unwrap_or_default()
        };
        let mut target = None;
        let entry = match callee {
            Callee::Direct => Entry(op.y),
            Callee::Virtual => {
                Entry(self.ask(not_null(memory.four(a)?)?, Question::Override(MethodId(op.x)), memory)?)
            }
            Callee::Indirect if op.x == 0 => function(memory.read(At::slot(op.b), Cell::Eight)?),
            Callee::Indirect => function(memory.read(At::slot(op.b), Cell::Eight)?).for_object(),
            Callee::Delegate => {
                let delegate = not_null(memory.four(a)?)?;
                match memory.read(At::inside(delegate, self.delegate.method), Cell::Eight)? {
                    0 => function(u64::from(op.x) + u64::from(FIRST_FUNCTION)),
                    pointer => {
                        target = Some(memory.four(At::inside(delegate, self.delegate.target))?);
                        function(pointer)
                    }
                }
            }
        };
        let end = u64::from(memory.base) + u64::from(op.a) + u64::from(entry.frame_size());
        let depth = self.depth.wrapping_add(op.d.into());
        if entry.pc() == 0
            || end > self.stack_end.into()
            || depth >= MAX_DEPTH
            || self.frames.len() == self.frames.capacity()
        {
            return Err(Exit::Stuck);
        }

        let mut pc = entry.pc();
        match linkage {
            Linkage::Push => {
                self.frames.push(Frame { pc: self.pc_of(rest), distance: op.a, methods: op.d });
                self.depth = depth;
                memory.base = memory.base.wrapping_add(op.a.into());
            }
            Linkage::Tail => memory.copy(At::slot(0), a, Cell::Bytes, op.c, false)?,
        }
        // A delegate's target takes its place as the first argument, unless the function has no use for one.
        match target {
            Some(target) if entry.arguments_size() == op.c => {
                memory.write(At::slot(0), Cell::Four, target.into())?;
                pc = entry.for_object().pc();
            }
            Some(_) => memory.copy(At::slot(0), At::slot(8), Cell::Bytes, entry.arguments_size(), false)?,
            None => {}
        }
        self.calls = self.calls.wrapping_sub(1);
        Ok(if self.calls < 0 { Flow::Pause(pc, Exit::Called) } else { Flow::Goto(pc) })
    }
}

#[inline(always)]
fn cell(is_wide: bool) -> Cell {
    if is_wide { Cell::Eight } else { Cell::Four }
}

#[inline(always)]
fn operands(number: Number, source: Source, op: &Op, memory: &mut Memory) -> Result<(u64, u64), Fault> {
    let left = memory.read(At::slot(op.b), cell(number.is_wide()))?;
    match source {
        Source::Slot => Ok((left, memory.read(At::slot(op.c), cell(number.is_wide()))?)),
        Source::Immediate => Ok((left, op.y)),
    }
}

#[inline(always)]
fn not_null(object: u32) -> Result<u32, Fault> {
    if object == 0 { Err(Fault::NullReference) } else { Ok(object) }
}

#[inline(always)]
fn class_of(object: u32, memory: &mut Memory) -> Result<u32, Fault> {
    memory.four(At::inside(object, 0))
}
