//! The instruction set.
//!
//! The type check fixes the depth and types of the evaluation stack at every instruction, so each stack position
//! is a slot of the frame and values need no tags. `[a]` below is the slot at byte offset `a`.

use crate::module::{Arithmetic, Condition, Overflow, Primitive};

#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub operation: Operation,
    pub a: u16,
    pub b: u16,
    pub c: u16,
    pub d: u16,
    pub x: u32,
    /// An immediate operand, or whatever does not fit elsewhere.
    pub y: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// `[a] = place`.
    Load(Place, Cell),
    /// `place = [a]`, or `y`.
    Store(Place, Cell, Source),
    /// `[a] = &place`. An element is `x` bytes long.
    Address(Place),
    /// `[a]` = the pointer `[b]`, moved on by `[c]` elements of `y` bytes.
    Advance,
    /// `[a] = [b] op [c]`, or `y`.
    Binary(Arithmetic, Number, Source),
    /// `[a] = [b] condition [c]`, or `y`.
    Compare(Condition, Number, Source),
    /// `[a] = op [b]`.
    Unary(Unary, Number),
    /// `[a] = [b]`, converted.
    Convert(Number, Primitive, Overflow),

    /// Goes to `x` if `[b] condition [c]`, or `y`, and then uses `d` steps: one for a loop, none otherwise.
    /// `a` is 1 in the built-in library, where a time slice cannot end.
    Branch(Condition, Number, Source),
    /// The same for any test of an `int32` against a constant: whether `[b]` is in the [`Interval`](super::math::Interval) `y`.
    BranchWithin,
    /// Goes to `x`, using `d` steps.
    Jump,
    /// Takes jump number `[b]` of the `x` that follow, or passes them all.
    Switch,
    /// Calls with `c` bytes of arguments at `[a]`, where the callee's frame starts and its result comes back.
    /// `d` is how many methods are open in the caller's frame: its own, and those inlined around the call.
    Call(Callee, Linkage),
    /// Returns `[b]`, or nothing.
    Return(Option<Cell>),
    /// Runs the `finally` at `x`, noting in `[a]` where to come back to.
    CallFinally,
    /// Goes where `[a]` says, or on with unwinding if that is zero.
    EndFinally,

    /// `[a]` = a new object of class `x` and `y` bytes.
    New,
    /// The same, holding `[b]`.
    Box(Cell),
    /// `[a]` = a new array of class `x`, with `[b]` elements of `y` bytes.
    NewArray,
    /// `[a]` = the place among the elements of array `[d]` that index `[c]` of dimension `x` names, given the place `[b]`
    /// that the dimensions before it came to.
    FlatIndex,
    /// `[a] = [b]` if that is an instance of class `x`, and otherwise null.
    IsInstance,
    /// The same for a class that no other can stand for.
    IsExactly,
    /// Throws unless `[b]` is null or an instance of class `x`.
    Cast,
    /// Throws unless array `[b]` can hold the object `[a]`.
    CheckElement,
    /// Faults if `[b]` is null.
    CheckNull(Fault),
    /// Faults unless the 32 bits at `[b]` are `x`.
    Expect(Fault),
    /// `[a]` = what latch `x` holds, once the machine has set it.
    LoadLatch,
    /// Goes on once latch `x` is set, or once the machine has dealt with the site's [`Detail`](super::Detail).
    Guard,
    /// Hands over to the machine.
    Service(Service),
}

/// Where a value lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// `[b]`.
    Frame,
    /// `x` bytes into object `[b]`.
    Field,
    /// `x` bytes past managed pointer `[b]`.
    Pointer,
    /// Element `[c]` of array `[b]`.
    Element,
    /// `y` bytes into the object that latch `x` holds.
    Static,
    /// Inside `[b]`, which must be a box of class `x`.
    Boxed,
}

/// The shape of a value in memory. The small integers take four bytes in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    I8,
    U8,
    I16,
    U16,
    Four,
    Eight,
    /// A struct of two to eight 8-byte words.
    Words(u8),
    /// A struct of `d` bytes.
    Bytes,
}

/// Where the last operand comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Slot,
    Immediate,
}

/// What arithmetic works on. References compare as `I32`, native integers and pointers as `I64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    I32,
    I64,
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Negate,
    SquareRoot,
    CheckFinite,
    /// `conv.r.un`, to `float64`.
    UnsignedToFloat,
    /// Narrows a native integer to an `int32` that is a valid index or length only if the original was.
    ToIndex,
}

/// Which method a call reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// Method `x`. Linking puts its entry in `y`.
    Direct,
    /// The override of method `x` for the object `[a]`.
    Virtual,
    /// The function `[b]`; `x` is 1 if `[a]` is an object, which might be a box.
    Indirect,
    /// The function of the delegate `[a]`, or else its `Invoke`, method `x`.
    Delegate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Linkage {
    Push,
    /// The callee's frame replaces the caller's.
    Tail,
}

/// What is too rare, or needs too much of the machine, for the inner loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    /// Runs library method `x` in Rust, on the arguments at `[a]`.
    Native,
    /// Throws `[b]`; `d` is 1 for `rethrow`.
    Throw,
    /// Ends a filter with the verdict `[b]`.
    EndFilter,
    /// `[a]` = a new array of class `x`, from the `d` lengths and lower bounds at `[a]`.
    NewMatrix,
    /// `[a]` = the function that overrides method `x` for the object `[b]`.
    VirtualFunction,
    /// Notes that the object `[b]` has a finalizer.
    Finalizable,
    /// Does what the site's [`Detail`](super::Detail) says.
    Detail,
    /// Where a method that the machine called comes back to.
    Resume,
    /// Where code that has lost its way arrives.
    Invalid,
}

/// How an operation can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    NullReference,
    IndexOutOfRange,
    DivideByZero,
    Overflow,
    NotFinite,
    InvalidCast,
    ArrayTypeMismatch,
    /// A delegate to an instance method was given no instance.
    NullTarget,
    /// A managed pointer was about to lose the collector's care.
    AddressAsInteger,
    /// Memory or code outside the machine's was addressed.
    Wild,
}

impl Op {
    pub const fn new(operation: Operation) -> Self {
        Self { operation, a: 0, b: 0, c: 0, d: 0, x: 0, y: 0 }
    }

    /// Whether `x` is a place in the code.
    pub fn jumps(&self) -> bool {
        matches!(
            self.operation,
            Operation::Branch(..) | Operation::BranchWithin | Operation::Jump | Operation::CallFinally
        )
    }
}

impl Cell {
    /// Its size in memory, where `d` is the operation's.
    #[inline(always)]
    pub fn size(self, d: u16) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::Four => 4,
            Self::Eight => 8,
            Self::Words(count) => usize::from(count) * 8,
            Self::Bytes => d.into(),
        }
    }
}

impl Number {
    #[inline(always)]
    pub fn is_wide(self) -> bool {
        matches!(self, Self::I64 | Self::F64)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}
