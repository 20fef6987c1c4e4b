//! Which operations get handlers of their own, chosen by what compilers generally emit.
//!
//! This decides only speed: an operation that is not listed runs through the general handler.

use crate::bytecode::{
    Callee, Cell, Fault, Linkage, Number::*, Operation, Operation::*, Place::*, Source::*, Unary as U,
};
use crate::module::{Arithmetic::*, Condition::*, Overflow::Wrapping, Primitive as P};

/// Lists every combination of each line's choices, and checks that they fill the array.
macro_rules! operations {
    ($blank:expr => $($operation:expr $(, $name:ident in $choices:expr)*;)*) => {{
        let (mut list, mut count) = ([$blank; _], 0);
        $(operations!(@each list count, $operation $(, $name in $choices)*);)*
        assert!(count == list.len());
        list
    }};
    (@each $list:ident $count:ident, $operation:expr) => {{
        $list[$count] = $operation;
        $count += 1;
    }};
    (@each $list:ident $count:ident, $operation:expr, $name:ident in $choices:expr $(, $others:ident in $more:expr)*) => {{
        let mut index = 0;
        while index < $choices.len() {
            let $name = $choices[index];
            operations!(@each $list $count, $operation $(, $others in $more)*);
            index += 1;
        }
    }};
}

const SCALARS: [Cell; 2] = [Cell::Four, Cell::Eight];
const STRUCTS: [Cell; 4] = [Cell::Words(2), Cell::Words(3), Cell::Words(4), Cell::Bytes];
const SMALL: [Cell; 2] = [Cell::U8, Cell::U16];
const SOURCES: [crate::bytecode::Source; 2] = [Slot, Immediate];

/// Any two of these in a row share one handler. The first [`LEADERS`] can be first in such a pair.
pub const FUSED: [Operation; 52] = operations! { Jump =>
    Load(place, cell), place in [Frame, Field, Element], cell in SCALARS;
    Load(place, Cell::Four), place in [Pointer, Static];
    Load(Element, cell), cell in SMALL;
    Store(place, cell, Slot), place in [Field], cell in SCALARS;
    Store(place, Cell::Four, Slot), place in [Element, Pointer, Static];
    Store(Frame, cell, Immediate), cell in SCALARS;
    Store(Element, Cell::U8, Immediate);
    Binary(operator, I32, Slot), operator in [Add, Sub, Mul, And, Xor];
    Binary(operator, I32, Immediate), operator in [Add, Mul, And, Shr, Shl];
    Binary(operator, F64, Slot), operator in [Add, Sub, Mul];
    Binary(Add, I64, Slot);
    Convert(I32, P::I64, Wrapping);
    Branch(condition, I32, Slot), condition in [Eq, Ne, Lt, Le, LtUn, LeUn];
    operation, operation in [BranchWithin, Address(Element), New, CheckNull(Fault::NullReference), CheckElement, Guard, IsExactly];
    Call(callee, Linkage::Push), callee in [Callee::Direct, Callee::Virtual];
    operation, operation in [Return(None), Return(Some(Cell::Four)), Jump];
    Call(Callee::Delegate, Linkage::Push);
};

pub const LEADERS: usize = 46;

/// These have a handler each.
pub const SINGLE: [Operation; 270] = operations! { Jump =>
    Load(place, cell), place in [Frame, Field, Pointer, Element, Static], cell in STRUCTS;
    Load(place, cell), place in [Frame, Field, Pointer, Static], cell in SMALL;
    Load(place, Cell::Eight), place in [Pointer, Static];
    Load(Boxed, cell), cell in [Cell::Four, Cell::Eight, Cell::Words(2)];
    Store(place, cell, Slot), place in [Field, Pointer, Element], cell in STRUCTS;
    Store(place, cell, Slot), place in [Frame, Field, Pointer, Element], cell in SMALL;
    Store(place, Cell::Eight, Slot), place in [Element, Pointer, Static];
    Store(place, cell, Immediate), place in [Field, Pointer, Element, Static], cell in SCALARS;
    Store(place, Cell::U8, Immediate), place in [Frame, Field, Pointer, Static];
    Store(Static, Cell::U8, Slot);
    Store(Frame, Cell::Words(count), Immediate), count in [2, 3, 4, 5, 6];
    Address(place), place in [Frame, Field, Pointer, Static];
    Binary(operator, I32, Slot), operator in [Shl, Shr];
    Binary(Xor, I32, Immediate);
    Binary(operator, I32, source), operator in [Div, DivUn, Rem, RemUn, Or, ShrUn], source in SOURCES;
    Binary(operator, I64, source), operator in [Mul, Div, DivUn, Rem, RemUn, And, Or, Xor, Shl, Shr, ShrUn], source in SOURCES;
    Binary(Add, I64, Immediate);
    Binary(Sub, I64, Slot);
    Binary(operator, F32, source), operator in [Add, Sub, Mul, Div], source in SOURCES;
    Binary(operator, F64, Immediate), operator in [Add, Sub, Mul, Div];
    Binary(Div, F64, Slot);
    Binary(Rem, F64, source), source in SOURCES;
    Branch(condition, number, Slot), condition in [Eq, Ne, Lt, Le, LtUn, LeUn], number in [I64, F32, F64];
    Branch(condition, number, Immediate), condition in [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn], number in [I64, F32, F64];
    Compare(condition, I32, source), condition in [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn], source in SOURCES;
    Compare(condition, number, source), condition in [Eq, Ne, Lt, Gt], number in [I64, F64], source in SOURCES;
    Convert(I64, to, Wrapping), to in [P::U8, P::U16, P::F32];
    Convert(F32, P::I32, Wrapping);
    Convert(I32, to, Wrapping), to in [P::I8, P::U8, P::I16, P::U16, P::U64, P::F32, P::F64];
    Convert(F64, to, Wrapping), to in [P::I32, P::I64, P::F32];
    Convert(from, P::F64, Wrapping), from in [I64, F32];
    Unary(U::Negate, number), number in [I32, I64, F32, F64];
    Unary(U::UnsignedToFloat, number), number in [I32, I64];
    Unary(U::SquareRoot, F64);
    Return(Some(cell)), cell in [Cell::Eight, Cell::Words(2), Cell::Words(3)];
    Box(cell), cell in [Cell::Four, Cell::Eight, Cell::Words(2)];
    operation, operation in [Switch, CallFinally, EndFinally, Advance, NewArray, FlatIndex, Cast, IsInstance, LoadLatch];
    operation, operation in [Store(Frame, Cell::Bytes, Immediate), Store(Element, Cell::U16, Immediate), Return(Some(Cell::Bytes))];
    operation, operation in [Unary(U::ToIndex, I64), Call(Callee::Direct, Linkage::Tail), Call(Callee::Indirect, Linkage::Push)];
    Load(place, cell), place in [Field, Pointer, Element], cell in [Cell::I8, Cell::I16];
    Binary(operator, number, Slot), operator in [AddOvf, MulOvf], number in [I32, I64];
    operation, operation in [Binary(AddOvf, I32, Immediate), Binary(SubOvf, I32, Slot)];
};

const MOVE: Operation = Load(Frame, Cell::Four);
const STEP: Operation = Binary(Add, I32, Immediate);
const SUM: Operation = Binary(Add, I32, Slot);
const FIELD: Operation = Load(Field, Cell::Four);
const ELEMENT: Operation = Load(Element, Cell::Four);
const TESTS: [Operation; 2] = [Branch(Lt, I32, Slot), BranchWithin];
const INTEGER_WORK: [Operation; 7] =
    [MOVE, STEP, SUM, FIELD, ELEMENT, Store(Field, Cell::Four, Slot), Store(Element, Cell::Four, Slot)];
const FLOAT_WORK: [Operation; 5] = [
    Load(Field, Cell::Eight),
    Binary(Add, F64, Slot),
    Binary(Sub, F64, Slot),
    Binary(Mul, F64, Slot),
    Store(Field, Cell::Eight, Slot),
];
const CALLS: [Operation; 2] = [Call(Callee::Direct, Linkage::Push), Call(Callee::Virtual, Linkage::Push)];

/// Each of these runs shares one handler: straight-line work, the ends of loops, updates of statics, calls, and
/// elements of rectangular arrays.
pub const TRIPLES: [[Operation; 3]; 634] = operations! { [Jump; 3] =>
    [a, b, c], a in INTEGER_WORK, b in INTEGER_WORK, c in INTEGER_WORK;
    [a, b, c], a in FLOAT_WORK, b in FLOAT_WORK, c in FLOAT_WORK;
    [a, b, test], a in INTEGER_WORK, b in [STEP, SUM, FIELD, ELEMENT], test in TESTS;
    [a, b, test], a in [Store(Element, Cell::U8, Immediate), Store(Element, Cell::U8, Slot), Store(Element, Cell::Eight, Slot), Binary(Add, F64, Slot), Binary(Xor, I32, Slot)], b in [STEP, SUM], test in TESTS;
    [Load(Static, Cell::Four), b, c], b in [STEP, SUM, Binary(Mul, I32, Immediate)], c in [Store(Static, Cell::Four, Slot), Load(Static, Cell::Four), STEP, SUM];
    [Load(Pointer, Cell::Four), b, Store(Pointer, Cell::Four, Slot)], b in [STEP, SUM, Load(Pointer, Cell::Four), MOVE];
    [a, b, call], a in [MOVE, STEP, FIELD, ELEMENT], b in [MOVE, STEP, FIELD, CheckNull(Fault::NullReference)], call in CALLS;
    [a, b, Return(None)], a in [MOVE, STEP, SUM, FIELD], b in [STEP, SUM, FIELD, Store(Field, Cell::Four, Slot)];
    [a, Store(Field, Cell::Four, b), Store(Field, Cell::Four, c)], a in [New, Store(Field, Cell::Four, Immediate)], b in SOURCES, c in SOURCES;
    [a, CheckElement, Store(Element, Cell::Four, Slot)], a in [New, FIELD, Box(Cell::Four), Box(Cell::Eight)];
    [FlatIndex, FlatIndex, Load(Element, cell)], cell in [Cell::U8, Cell::U16, Cell::Four, Cell::Eight];
    [FlatIndex, FlatIndex, Store(Element, cell, source)], cell in [Cell::U8, Cell::U16, Cell::Four, Cell::Eight], source in SOURCES;
    [FlatIndex, FlatIndex, last], last in [FlatIndex, Address(Element)];
};
