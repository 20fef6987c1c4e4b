//! The values of numbers, strings and byte lists, as ilasm reads them.

use logos::Logos;

use super::text::Text;
use super::token::{Hex, Token};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::module::{Opcode, Primitive, Shape};

#[derive(Clone, Copy)]
pub enum Number {
    Integer(Span),
    Float(Span),
}

/// Floats are kept as bits, so that a NaN keeps its payload.
#[derive(Clone, Copy)]
pub enum Constant {
    Integer(i64),
    F32(u32),
    F64(u64),
    /// A string or null. Code never reads a constant field, so its value is not needed.
    Other,
}

impl Text<'_> {
    fn integer(self, span: Span) -> Result<i128> {
        let written = self.get(span);
        let magnitude = written.trim_start_matches('-');
        let (digits, radix) = match magnitude.as_bytes() {
            // Like ilasm, keep the last 16 digits of a longer bit pattern.
            [b'0', b'x' | b'X', digits @ ..] => (&magnitude[magnitude.len() - digits.len().min(16)..], 16),
            [b'0', _, ..] => (magnitude, 8),
            _ => (magnitude, 10),
        };
        match u64::from_str_radix(digits, radix) {
            Ok(value) => Ok(if written.starts_with('-') { -i128::from(value) } else { value.into() }),
            Err(_) if radix == 8 && digits.contains(['8', '9']) => Err(self
                .error(span, format!("`{written}` is not an octal number"), "a leading `0` means octal")
                .help("remove the leading `0`")),
            Err(_) => Err(self.too_wide(span, 64)),
        }
    }

    /// An integer that fits in `bits`, signed or not, and is then sign-extended from them.
    pub fn signed(self, span: Span, bits: u32) -> Result<i64> {
        let value = self.integer(span)?;
        let fits = |value: i128| (-(1 << (bits - 1))..1 << bits).contains(&value);
        // Disassemblers print a narrow negative number as 32 or 64 bits: `ldc.i4.s 0xfffffffe`.
        let negative = [1 << 32, 1 << 64].map(|modulus: i128| value - modulus);
        if !fits(value) && !negative.into_iter().any(|value| value < 0 && fits(value)) {
            return Err(self.too_wide(span, bits));
        }
        Ok((value as i64) << (64 - bits) >> (64 - bits))
    }

    /// A count, an offset or an index.
    pub fn unsigned<T: TryFrom<i128>>(self, span: Span) -> Result<T> {
        T::try_from(self.integer(span)?).map_err(|_| {
            let expected = format!("expected 0 to {}", u64::MAX >> (64 - 8 * size_of::<T>()));
            self.error(span, format!("`{}` is out of range", self.get(span)), expected)
        })
    }

    fn too_wide(self, span: Span, bits: u32) -> Diagnostic {
        self.error(span, format!("`{}` does not fit in {bits} bits", self.get(span)), "out of range")
    }

    pub fn integer_operand(self, opcode: &Opcode, span: Span) -> Result<i64> {
        match opcode.shape {
            Shape::Int8 => self.signed(span, 8),
            Shape::Int32 => self.signed(span, 32),
            _ => self.signed(span, 64),
        }
    }

    pub fn float(self, number: Number) -> Result<f64> {
        let (Number::Integer(span) | Number::Float(span)) = number;
        match self.get(span).parse() {
            Ok(value) => Ok(value),
            Err(_) => self.signed(span, 64).map(|hexadecimal| hexadecimal as f64),
        }
    }

    /// The bits that `ldc.r4` or `ldc.r8` loads.
    pub fn float_operand(self, opcode: &Opcode, value: Constant, span: Span) -> Result<u64> {
        match (value, opcode.shape) {
            (Constant::F32(bits), Shape::Float32) => Ok(bits.into()),
            (Constant::F32(bits), _) => Ok(f64::from(f32::from_bits(bits)).to_bits()),
            (Constant::F64(bits), Shape::Float32) => Ok((f64::from_bits(bits) as f32).to_bits().into()),
            (Constant::F64(bits), _) => Ok(bits),
            _ => Err(self.error(span, format!("`{}` needs a floating-point number", opcode.name()), "an integer type")),
        }
    }

    pub fn float_bytes(self, span: Span) -> Result<Constant> {
        let bytes = self.bytes(span);
        match (bytes[..].try_into(), bytes[..].try_into()) {
            (Ok(four), _) => Ok(Constant::F32(u32::from_le_bytes(four))),
            (_, Ok(eight)) => Ok(Constant::F64(u64::from_le_bytes(eight))),
            _ => Err(self.error(span, "a floating-point number has 4 or 8 bytes", format!("{} bytes", bytes.len()))),
        }
    }

    /// `int32(5)` or `float64(0.5)`. An integer given for a float is its bits.
    pub fn constant(self, kind: Primitive, number: Number) -> Result<Constant> {
        use Primitive::*;
        let (Number::Integer(span) | Number::Float(span)) = number;
        Ok(match (kind, number, byte_width(kind)) {
            (F32, Number::Float(_), _) => Constant::F32((self.float(number)? as f32).to_bits()),
            (F64, Number::Float(_), _) => Constant::F64(self.float(number)?.to_bits()),
            (F32, ..) => Constant::F32(self.signed(span, 32)? as u32),
            (F64, ..) => Constant::F64(self.signed(span, 64)? as u64),
            (Bool | Char | U8 | U16 | U32, Number::Integer(_), Some(width)) => {
                Constant::Integer(self.signed(span, 8 * width)? & ((1 << (8 * width)) - 1))
            }
            (_, Number::Integer(_), Some(width)) => Constant::Integer(self.signed(span, 8 * width)?),
            _ => return Err(self.not_a_value(span, kind)),
        })
    }

    pub fn boolean(self, span: Span) -> Result<Constant> {
        let value = self.get(span).parse::<bool>().map_err(|_| self.not_a_value(span, Primitive::Bool))?;
        Ok(Constant::Integer(value.into()))
    }

    fn not_a_value(self, span: Span, kind: Primitive) -> Diagnostic {
        self.error(span, format!("`{}` is not a value of type `{}`", self.get(span), kind.keyword()), "wrong type")
    }

    pub fn unsigned_type(self, signed: Primitive, span: Span) -> Result<Primitive> {
        match signed {
            Primitive::I8 => Ok(Primitive::U8),
            Primitive::I16 => Ok(Primitive::U16),
            Primitive::I32 => Ok(Primitive::U32),
            Primitive::I64 => Ok(Primitive::U64),
            _ => Err(self.error(span, format!("`{}` cannot be `unsigned`", signed.keyword()), "not a signed integer")),
        }
    }

    /// Appends a string literal to `units`.
    pub fn string(self, mut units: Vec<u16>, span: Span) -> Vec<u16> {
        let written = self.get(span);
        units.reserve(written.len() - 2);
        unescape(written, '"', |character| units.extend_from_slice(character.encode_utf16(&mut [0; 2])));
        units
    }

    pub fn utf16_bytes(self, span: Span) -> Vec<u16> {
        let unit = |pair: &[u8]| u16::from_le_bytes([pair[0], pair.get(1).copied().unwrap_or(0)]);
        self.bytes(span).chunks(2).map(unit).collect()
    }

    /// The bytes of a list that the lexer has checked.
    pub fn bytes(self, span: Span) -> Vec<u8> {
        let list = &self.get(span)[1..];
        Hex::lexer(list).spanned().filter_map(|(_, digits)| u8::from_str_radix(&list[digits], 16).ok()).collect()
    }

    /// An attribute's encoded arguments, after their two-byte prolog. Where they are spelled out, as in
    /// `{ int32(4) }`, only numbers and booleans are encoded: no attribute that matters has others.
    pub fn attribute_arguments(self, span: Span) -> Vec<u8> {
        let written = self.get(span);
        if written.starts_with('(') {
            return self.bytes(span).into_iter().skip(2).collect();
        }
        let encode = |(token, range): (_, std::ops::Range<usize>)| {
            let word = Span { start: span.start + range.start as u32, end: span.start + range.end as u32 };
            match token {
                Ok(Token::Integer) => Some((self.signed(word, 32).ok()? as i32).to_le_bytes().to_vec()),
                _ => Some(vec![self.get(word).parse::<bool>().ok()?.into()]),
            }
        };
        Token::lexer(written).spanned().filter_map(encode).flatten().collect()
    }
}

/// The size of a number type.
pub fn byte_width(kind: Primitive) -> Option<u32> {
    use Primitive::*;
    match kind {
        Bool | I8 | U8 => Some(1),
        Char | I16 | U16 => Some(2),
        I32 | U32 | F32 => Some(4),
        I64 | U64 | F64 | NativeInt | NativeUInt => Some(8),
        Void | String | Object | TypedRef => None,
    }
}

/// Gives each character that `written` stands for, leaving out its quotes (ECMA-335 II.5.2).
pub fn unescape(written: &str, quote: char, mut emit: impl FnMut(char)) {
    let mut characters = written.chars().peekable();
    while let Some(character) = characters.next() {
        if character != '\\' {
            if character != quote {
                emit(character);
            }
            continue;
        }
        match characters.next() {
            Some('a') => emit('\x07'),
            Some('b') => emit('\x08'),
            Some('t') => emit('\t'),
            Some('n') => emit('\n'),
            Some('v') => emit('\x0B'),
            Some('f') => emit('\x0C'),
            Some('r') => emit('\r'),
            Some('\r' | '\n') => while characters.next_if(char::is_ascii_whitespace).is_some() {},
            Some(first @ '0'..='3') => {
                let more = std::iter::from_fn(|| characters.next_if(|digit| digit.is_digit(8))).take(2);
                emit(more.fold(first as u8 - b'0', |value, digit| value * 8 + (digit as u8 - b'0')).into());
            }
            Some(other) => emit(other),
            None => {}
        }
    }
}
