//! What arithmetic means, on the bits of values. The machine runs these functions, and the optimiser folds with them.

use super::{Fault, Number, Unary};
use crate::module::{Arithmetic, Condition, Overflow, Primitive};

macro_rules! integer {
    ($operator:expr, $left:expr, $right:expr, $signed:ty, $unsigned:ty) => {{
        use Arithmetic::*;
        let (a, b, ua, ub) = ($left as $signed, $right as $signed, $left as $unsigned, $right as $unsigned);
        let signed = |result: Option<$signed>| result.map(|it| it as $unsigned);
        let result = match $operator {
            Div | DivUn | Rem | RemUn if b == 0 => return Err(Fault::DivideByZero),
            Add => Some(ua.wrapping_add(ub)),
            Sub => Some(ua.wrapping_sub(ub)),
            Mul => Some(ua.wrapping_mul(ub)),
            Div => signed(a.checked_div(b)),
            Rem => signed(a.checked_rem(b)),
            DivUn => Some(ua / ub),
            RemUn => Some(ua % ub),
            And => Some(ua & ub),
            Or => Some(ua | ub),
            Xor => Some(ua ^ ub),
            Shl => Some(ua.wrapping_shl(ub as u32)),
            Shr => signed(Some(a.wrapping_shr(ub as u32))),
            ShrUn => Some(ua.wrapping_shr(ub as u32)),
            AddOvf => signed(a.checked_add(b)),
            SubOvf => signed(a.checked_sub(b)),
            MulOvf => signed(a.checked_mul(b)),
            AddOvfUn => ua.checked_add(ub),
            SubOvfUn => ua.checked_sub(ub),
            MulOvfUn => ua.checked_mul(ub),
        };
        result.map(u64::from).ok_or(Fault::Overflow)
    }};
}

macro_rules! float {
    ($operator:expr, $a:expr, $b:expr) => {{
        use Arithmetic::*;
        let result = match $operator {
            Add | AddOvf | AddOvfUn => $a + $b,
            Sub | SubOvf | SubOvfUn => $a - $b,
            Mul | MulOvf | MulOvfUn => $a * $b,
            Div | DivUn => $a / $b,
            _ => $a % $b,
        };
        Ok(u64::from(result.to_bits()))
    }};
}

#[inline(always)]
fn single(bits: u64) -> f32 {
    f32::from_bits(bits as u32)
}

#[inline(always)]
pub fn binary(operator: Arithmetic, number: Number, left: u64, right: u64) -> Result<u64, Fault> {
    match number {
        Number::I32 => integer!(operator, left, right, i32, u32),
        Number::I64 => integer!(operator, left, right, i64, u64),
        Number::F32 => float!(operator, single(left), single(right)),
        Number::F64 => float!(operator, f64::from_bits(left), f64::from_bits(right)),
    }
}

#[inline(always)]
pub fn compare(condition: Condition, number: Number, left: u64, right: u64) -> bool {
    #[inline(always)]
    #[expect(clippy::neg_cmp_op_on_partial_ord, reason = "the negation is what lets NaN through")]
    fn holds<T: PartialOrd>(condition: Condition, a: T, b: T) -> bool {
        match condition {
            Condition::Eq => a == b,
            Condition::Ne => a != b,
            Condition::Lt => a < b,
            Condition::Le => a <= b,
            Condition::Gt => a > b,
            Condition::Ge => a >= b,
            Condition::LtUn => !(a >= b),
            Condition::LeUn => !(a > b),
            Condition::GtUn => !(a <= b),
            Condition::GeUn => !(a < b),
        }
    }
    match (number, is_unsigned(condition)) {
        (Number::I32, false) => holds(condition, left as i32, right as i32),
        (Number::I32, true) => holds(condition, left as u32, right as u32),
        (Number::I64, false) => holds(condition, left as i64, right as i64),
        (Number::I64, true) => holds(condition, left, right),
        (Number::F32, _) => holds(condition, single(left), single(right)),
        (Number::F64, _) => holds(condition, f64::from_bits(left), f64::from_bits(right)),
    }
}

#[inline(always)]
pub fn is_unsigned(condition: Condition) -> bool {
    matches!(condition, Condition::LtUn | Condition::LeUn | Condition::GtUn | Condition::GeUn)
}

/// The 32-bit integers from a first one upwards, wrapping round, packed as an op's `y` holds them.
#[derive(Clone, Copy)]
pub struct Interval(pub u64);

impl Interval {
    /// Those for which `value condition constant` holds, unless there are none.
    pub fn satisfying(condition: Condition, constant: u32) -> Option<Self> {
        use Condition::*;
        let lowest = if is_unsigned(condition) { 0 } else { i32::MIN as u32 };
        let (highest, before, after) = (lowest.wrapping_sub(1), constant.wrapping_sub(1), constant.wrapping_add(1));
        let (first, last) = match condition {
            Eq => (constant, constant),
            Ne => (after, before),
            Le | LeUn => (lowest, constant),
            Ge | GeUn => (constant, highest),
            Lt | LtUn => (constant != lowest).then_some((lowest, before))?,
            Gt | GtUn => (constant != highest).then_some((after, highest))?,
        };
        Some(Self(u64::from(last.wrapping_sub(first)) << 32 | u64::from(first)))
    }

    pub fn first(self) -> u32 {
        self.0 as u32
    }

    pub fn last(self) -> u32 {
        self.first().wrapping_add((self.0 >> 32) as u32)
    }

    #[inline(always)]
    pub fn contains(self, value: u32) -> bool {
        value.wrapping_sub(self.0 as u32) <= (self.0 >> 32) as u32
    }
}

/// The condition that holds exactly when `condition` does not.
pub fn negated(condition: Condition, number: Number) -> Condition {
    use Condition::*;
    let pairs = match number.is_float() {
        true => [(Eq, Ne), (Lt, GeUn), (Le, GtUn), (Gt, LeUn), (Ge, LtUn)],
        false => [(Eq, Ne), (Lt, Ge), (Le, Gt), (LtUn, GeUn), (LeUn, GtUn)],
    };
    partner(condition, &pairs)
}

/// The condition that says the same of its operands in the other order.
pub fn mirrored(condition: Condition) -> Condition {
    use Condition::*;
    partner(condition, &[(Lt, Gt), (Le, Ge), (LtUn, GtUn), (LeUn, GeUn)])
}

fn partner(condition: Condition, pairs: &[(Condition, Condition)]) -> Condition {
    let mut both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find(|(a, _)| *a == condition).map_or(condition, |(_, b)| b)
}

#[inline(always)]
pub fn unary(operator: Unary, number: Number, bits: u64) -> Result<u64, Fault> {
    Ok(match (operator, number) {
        (Unary::Negate, Number::I32 | Number::I64) => bits.wrapping_neg(),
        (Unary::Negate, Number::F32) => bits ^ 1 << 31,
        (Unary::Negate, Number::F64) => bits ^ 1 << 63,
        (Unary::SquareRoot, _) => f64::from_bits(bits).sqrt().to_bits(),
        (Unary::CheckFinite, _) if double(number, bits).is_finite() => bits,
        (Unary::CheckFinite, _) => return Err(Fault::NotFinite),
        (Unary::UnsignedToFloat, Number::I32) => f64::from(bits as u32).to_bits(),
        (Unary::UnsignedToFloat, Number::I64) => (bits as f64).to_bits(),
        (Unary::UnsignedToFloat, _) => double(number, bits).to_bits(),
        (Unary::ToIndex, _) => (bits as i64).clamp(-1, i32::MAX.into()) as u64,
    })
}

/// Whether the result of a unary operator takes eight bytes.
#[inline(always)]
pub fn unary_is_wide(operator: Unary, number: Number) -> bool {
    operator == Unary::UnsignedToFloat || operator != Unary::ToIndex && number.is_wide()
}

#[inline(always)]
fn double(number: Number, bits: u64) -> f64 {
    match number {
        Number::I32 => (bits as i32).into(),
        Number::I64 => bits as i64 as f64,
        Number::F32 => single(bits).into(),
        Number::F64 => f64::from_bits(bits),
    }
}

#[inline(always)]
pub fn conversion_is_wide(to: Primitive) -> bool {
    use Primitive::*;
    matches!(to, I64 | U64 | NativeInt | NativeUInt | F64)
}

#[inline(always)]
pub fn convert(from: Number, to: Primitive, overflow: Overflow, bits: u64) -> Result<u64, Fault> {
    use Primitive::*;
    let is_unsigned =
        matches!(to, U64 | NativeUInt) && overflow == Overflow::Wrapping || overflow == Overflow::CheckedUnsigned;
    let exact: i128 = match (from, to) {
        // Going through `float64` would round twice.
        (Number::I64, F32) => return Ok((bits as i64 as f32).to_bits().into()),
        (_, F32) => return Ok((double(from, bits) as f32).to_bits().into()),
        (_, F64) => return Ok(double(from, bits).to_bits()),
        (Number::I32, _) if is_unsigned => (bits as u32).into(),
        (Number::I32, _) => (bits as i32).into(),
        (Number::I64, _) if is_unsigned => bits.into(),
        (Number::I64, _) => (bits as i64).into(),
        _ if overflow != Overflow::Wrapping && double(from, bits).is_nan() => return Err(Fault::Overflow),
        _ if overflow != Overflow::Wrapping => double(from, bits) as i128,
        // As since .NET 9: floats saturate, and the small types then wrap from `int32`.
        (_, U32) => (double(from, bits) as u32).into(),
        (_, I64 | NativeInt) => (double(from, bits) as i64).into(),
        (_, U64 | NativeUInt) => (double(from, bits) as u64).into(),
        _ => (double(from, bits) as i32).into(),
    };
    let wrapped: i128 = match to {
        I8 => (exact as i8).into(),
        U8 => (exact as u8).into(),
        I16 => (exact as i16).into(),
        U16 => (exact as u16).into(),
        I32 => (exact as i32).into(),
        U32 => (exact as u32).into(),
        I64 | NativeInt => (exact as i64).into(),
        _ => (exact as u64).into(),
    };
    if overflow == Overflow::Wrapping || wrapped == exact { Ok(wrapped as u64) } else { Err(Fault::Overflow) }
}
