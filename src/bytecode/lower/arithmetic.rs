//! Arithmetic, comparisons, and conversions both written and implied.

use super::*;
use crate::bytecode::check::common;
use crate::module::{Arithmetic, Condition, Overflow};

pub(super) fn number(repr: Repr) -> Number {
    match repr {
        Repr::I64 | Repr::Native | Repr::Pointer => Number::I64,
        Repr::F32 => Number::F32,
        Repr::F64 => Number::F64,
        _ => Number::I32,
    }
}

/// A comparison that is ready to become a `Compare` or a `Branch`.
pub(super) struct Comparison {
    pub condition: Condition,
    pub number: Number,
    pub source: Source,
    pub operands: Op,
}

impl Lowering<'_> {
    pub(super) fn constant(&self, depth: usize) -> Option<u64> {
        if let Value::Constant(bits) = self.peek(depth).value { Some(bits) } else { None }
    }

    /// The top two entries as `[b]`, and `[c]` or `y`.
    fn operands(&mut self, is_swapped: bool) -> Result<(Source, Op)> {
        let (left, right) = if is_swapped { (0, 1) } else { (1, 0) };
        let op = Op { b: self.slot(left)?, ..Op::new(Operation::Jump) };
        Ok(match self.constant(right) {
            Some(y) => (Source::Immediate, Op { y, ..op }),
            None => (Source::Slot, Op { c: self.slot(right)?, ..op }),
        })
    }

    pub(super) fn binary(&mut self, operator: Arithmetic, result: Repr) -> Result<()> {
        use Arithmetic::*;
        let is_unsigned = matches!(operator, AddOvfUn | SubOvfUn | MulOvfUn);
        self.coerce_with_sign(1, result, is_unsigned)?;
        self.coerce_with_sign(0, result, is_unsigned)?;
        if let (Some(left), Some(right)) = (self.constant(1), self.constant(0))
            && let Ok(folded) = math::binary(operator, number(result), left, right)
        {
            return self.replace(2, result, Value::Constant(folded));
        }
        let commutes = matches!(operator, Add | Mul | And | Or | Xor);
        let (source, op) = self.operands(commutes && self.constant(1).is_some())?;
        let (operator, y) = match (operator, source) {
            (Sub, Source::Immediate) if !number(result).is_float() => (Add, op.y.wrapping_neg()),
            _ => (operator, op.y),
        };
        self.produce(2, result, Op { operation: Operation::Binary(operator, number(result), source), y, ..op })
    }

    pub(super) fn unary(&mut self, operator: Unary, result: Repr) -> Result<()> {
        match operator {
            Unary::UnsignedToFloat => {}
            _ => self.coerce(0, result)?,
        }
        self.rewrite(0, result, Op::new(Operation::Unary(operator, number(self.peek(0).repr))))
    }

    pub(super) fn compare(&mut self, condition: Condition) -> Result<()> {
        // C# negates a truth value by comparing it with zero.
        if condition == Condition::Eq && self.constant(0) == Some(0) {
            let zero = self.stack.pop().expect("the constant is there");
            if let Some(earlier) = self.take_back_comparison(false)? {
                return self.produce_comparison(1, earlier);
            }
            self.stack.push(zero);
        }
        self.unify(false)?;
        let comparison = self.comparison(condition)?;
        self.produce_comparison(2, comparison)
    }

    fn produce_comparison(&mut self, count: usize, it: Comparison) -> Result<()> {
        self.produce(
            count,
            Repr::U8,
            Op { operation: Operation::Compare(it.condition, it.number, it.source), ..it.operands },
        )
    }

    /// Brings the top two entries to one type, and gives it.
    pub(super) fn unify(&mut self, is_unsigned: bool) -> Result<Number> {
        let repr = common(self.peek(1).repr, self.peek(0).repr).unwrap_or(Repr::I32);
        self.coerce_with_sign(1, repr, is_unsigned)?;
        self.coerce_with_sign(0, repr, is_unsigned)?;
        Ok(number(repr))
    }

    /// The top two entries already have one type.
    pub(super) fn comparison(&mut self, condition: Condition) -> Result<Comparison> {
        let number = number(self.peek(0).repr);
        let is_swapped = self.constant(1).is_some();
        let (source, operands) = self.operands(is_swapped)?;
        let condition = if is_swapped { math::mirrored(condition) } else { condition };
        Ok(Comparison { condition, number, source, operands })
    }

    /// If the last op compared to give the top entry, removes it, and gives the test for that being `truth`.
    pub(super) fn take_back_comparison(&mut self, truth: bool) -> Result<Option<Comparison>> {
        let Some(Operation::Compare(condition, number, source)) = self.output.ops.last().map(|op| op.operation) else {
            return Ok(None);
        };
        let last = self.output.ops[self.output.ops.len() - 1];
        // References among its operands are in no stack map but that op's own.
        let is_plain = self.output.sites[self.output.sites.len() - 1].roots.is_empty()
            || self.output.ops.len() > self.last_label + 1;
        if !self.optimize || !is_plain || !self.is_top_fresh()? {
            return Ok(None);
        }
        self.take_back();
        let condition = if truth { condition } else { math::negated(condition, number) };
        Ok(Some(Comparison { condition, number, source, operands: last }))
    }

    pub(super) fn convert(&mut self, to: Primitive, overflow: Overflow, result: Repr) -> Result<()> {
        if result == Repr::Pointer {
            return self.coerce(0, result);
        }
        if self.peek(0).repr == Repr::Pointer {
            self.coerce(0, Repr::Native)?;
        }
        self.convert_at(0, to, overflow)
    }

    fn convert_at(&mut self, depth: usize, to: Primitive, overflow: Overflow) -> Result<()> {
        let (entry, index, result) = (self.peek(depth), self.index(depth), Repr::of(to));
        let from = number(entry.repr);
        if let Some(Ok(folded)) = self.constant(depth).map(|bits| math::convert(from, to, overflow, bits)) {
            self.stack[index] = Entry { repr: result, value: Value::Constant(folded), ..entry };
            return Ok(());
        }
        // Slots are little-endian, so the low half of an `int64` is already an `int32`.
        let keeps_bits = entry.repr == result
            || from == number(result) && result == result.widened()
            || (from, result) == (Number::I64, Repr::I32);
        if keeps_bits && overflow == Overflow::Wrapping {
            self.stack[index].repr = result;
            return Ok(());
        }
        self.rewrite(depth, result, Op::new(Operation::Convert(from, to, overflow)))
    }

    /// Converts a value as storing it in a variable of another type implies (ECMA-335 III.1.6).
    pub(super) fn coerce(&mut self, depth: usize, wanted: Repr) -> Result<()> {
        self.coerce_with_sign(depth, wanted, false)
    }

    fn coerce_with_sign(&mut self, depth: usize, wanted: Repr, is_unsigned: bool) -> Result<()> {
        let (found, index) = (self.peek(depth).repr, self.index(depth));
        let to = match (found, wanted) {
            _ if found == wanted || found.widened() == wanted => return Ok(()),
            (_, Repr::Reference | Repr::Struct(_) | Repr::Unknown | Repr::Void) => return Ok(()),
            (Repr::Reference, _) if self.constant(depth).is_some() => Primitive::U64,
            (Repr::Reference, _) => {
                self.rewrite(
                    depth,
                    Repr::I64,
                    Op::new(Operation::Convert(Number::I32, Primitive::U64, Overflow::Wrapping)),
                )?;
                let shift = Operation::Binary(Arithmetic::Shl, Number::I64, Source::Immediate);
                return self.rewrite(depth, Repr::Pointer, Op { y: 32, ..Op::new(shift) });
            }
            (Repr::Pointer, _) => {
                // Null and function pointers have no base, and are the only ones that are safe to pass as integers.
                let b = self.slot(depth)? + 4;
                self.emit(Op { b, ..Op::new(Operation::Expect(Fault::AddressAsInteger)) })?;
                self.stack[index].repr = Repr::Native;
                return self.coerce(depth, wanted);
            }
            (_, Repr::I8) => Primitive::I8,
            (_, Repr::U8) => Primitive::U8,
            (_, Repr::I16) => Primitive::I16,
            (_, Repr::U16) => Primitive::U16,
            (_, Repr::I32) => Primitive::I32,
            (_, Repr::F32) => Primitive::F32,
            (_, Repr::F64) => Primitive::F64,
            _ if is_unsigned => Primitive::U64,
            _ => Primitive::I64,
        };
        self.convert_at(depth, to, Overflow::Wrapping)?;
        self.stack[index].repr = wanted;
        Ok(())
    }

    /// Makes an index or a length an `int32`.
    pub(super) fn coerce_index(&mut self, depth: usize) -> Result<u16> {
        if number(self.peek(depth).repr) == Number::I64 {
            self.rewrite(depth, Repr::I32, Op::new(Operation::Unary(Unary::ToIndex, Number::I64)))?;
        }
        self.slot(depth)
    }
}
