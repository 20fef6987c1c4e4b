//! Parses numbers under the flags of `System.Globalization.NumberStyles`.

use super::{Width, digits::Digits};

const LEADING_WHITE: i32 = 1;
const TRAILING_WHITE: i32 = 2;
const LEADING_SIGN: i32 = 4;
const TRAILING_SIGN: i32 = 8;
const PARENTHESES: i32 = 16;
const POINT: i32 = 32;
const THOUSANDS: i32 = 64;
const EXPONENT: i32 = 128;
const CURRENCY: i32 = 256;
const HEX: i32 = 512;
const BINARY: i32 = 1024;

const WHITE: [char; 6] = [' ', '\t', '\n', '\x0B', '\x0C', '\r'];

/// Numbered as the library's `Parsed`, where success is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Malformed = 1,
    Overflow = 2,
}

/// The integer, sign- or zero-extended.
pub fn parse_integer(text: &str, styles: i32, width: Width) -> Result<i64, ParseError> {
    let mut scanner = Scanner::new(text, styles);
    if styles & (HEX | BINARY) != 0 {
        let bits = scanner.bits()?;
        let fits = bits.bit_width() <= width.bits;
        return if fits { Ok(width.number(bits as i64) as i64) } else { Err(ParseError::Overflow) };
    }
    let (digits, _) = scanner.number().ok_or(ParseError::Malformed)?;
    if digits.places() > 0 || digits.point > 20 {
        return Err(ParseError::Overflow);
    }
    let number: i128 = format!("{}{}", digits.sign(), digits.whole(1)).parse().map_err(|_| ParseError::Overflow)?;
    if width.number(number as i64) == number { Ok(number as i64) } else { Err(ParseError::Overflow) }
}

/// The nearest `float64`, or the nearest `float32` if `single` is set.
pub fn parse_float(text: &str, styles: i32, single: bool) -> Option<f64> {
    let Some((digits, _)) = Scanner::new(text, styles).number() else {
        return match text.trim().to_ascii_lowercase().as_str() {
            "infinity" | "+infinity" => Some(f64::INFINITY),
            "-infinity" => Some(f64::NEG_INFINITY),
            "nan" | "+nan" | "-nan" => Some(-f64::NAN),
            _ => None,
        };
    };
    let (mantissa, exponent) = digits.normalized(0);
    let text = format!("{}{}e{exponent}", mantissa.sign(), mantissa.fixed(mantissa.places(), false));
    if single { text.parse::<f32>().ok().map(f64::from) } else { text.parse().ok() }
}

/// The number with the places it was written with, such as `-12.50`. What lies far outside a `decimal`'s range
/// is shortened, but still overflows it or rounds the same.
pub fn parse_decimal(text: &str, styles: i32) -> Option<String> {
    const AMPLE: i64 = 64;
    let (digits, places) = Scanner::new(text, styles).number()?;
    let excess = 0.max(digits.point - AMPLE);
    let sticky = if digits.places() > AMPLE { "1" } else { "" };
    Some(format!("{}{}{sticky}", digits.sign(), digits.clone().scaled(-excess).fixed(places.min(AMPLE), false)))
}

struct Scanner<'a> {
    rest: &'a str,
    styles: i32,
    sign: Option<char>,
    currency: bool,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, styles: i32) -> Self {
        Self { rest: text.trim_end_matches('\0'), styles, sign: None, currency: false }
    }

    /// Takes one of the characters, if the style is allowed.
    fn take(&mut self, style: i32, any: &[char]) -> Option<char> {
        let c = self.rest.chars().next().filter(|c| self.styles & style != 0 && any.contains(c))?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn take_digits(&mut self, radix: u32) -> &'a str {
        let digits;
        (digits, self.rest) =
            self.rest.split_at(self.rest.find(|c: char| !c.is_digit(radix)).unwrap_or(self.rest.len()));
        digits
    }

    fn take_sign(&mut self, style: i32, any: &[char]) -> bool {
        self.sign.is_none() && self.take(style, any).inspect(|&sign| self.sign = Some(sign)).is_some()
    }

    fn take_currency(&mut self) -> bool {
        !self.currency && self.take(CURRENCY, &['¤']).inspect(|_| self.currency = true).is_some()
    }

    fn bits(&mut self) -> Result<u64, ParseError> {
        let radix = if self.styles & HEX != 0 { 16 } else { 2 };
        while self.take(LEADING_WHITE, &WHITE).is_some() {}
        let digits = self.take_digits(radix);
        while self.take(TRAILING_WHITE, &WHITE).is_some() {}
        if digits.is_empty() || !self.rest.is_empty() {
            return Err(ParseError::Malformed);
        }
        u64::from_str_radix(digits, radix).map_err(|_| ParseError::Overflow)
    }

    /// The whole text as a number, and the decimal places that it was written with.
    fn number(&mut self) -> Option<(Digits, i64)> {
        while ((self.sign.is_none() || self.currency) && self.take(LEADING_WHITE, &WHITE).is_some())
            || self.take_sign(LEADING_SIGN, &['+', '-'])
            || self.take_sign(PARENTHESES, &['('])
            || self.take_currency()
        {}

        let mut whole = self.take_digits(10).to_owned();
        while !whole.is_empty() && self.take(THOUSANDS, &[',']).is_some() {
            whole += self.take_digits(10);
        }
        let fraction = self.take(POINT, &['.']).map_or("", |_| self.take_digits(10));
        let exponent = if self.take(EXPONENT, &['e', 'E']).is_some() { self.exponent()? } else { 0 };

        let mut open = self.sign == Some('(');
        while self.take(TRAILING_WHITE, &WHITE).is_some()
            || self.take_sign(TRAILING_SIGN, &['+', '-'])
            || (open && self.take(PARENTHESES, &[')']).inspect(|_| open = false).is_some())
            || self.take_currency()
        {}

        let complete = self.rest.is_empty() && !open && whole.len() + fraction.len() > 0;
        let digits = Digits::new(matches!(self.sign, Some('-' | '(')), &whole, fraction, exponent);
        complete.then_some((digits, fraction.len() as i64 - exponent))
    }

    fn exponent(&mut self) -> Option<i64> {
        let sign = if self.take(EXPONENT, &['+', '-']) == Some('-') { -1 } else { 1 };
        let digits = self.take_digits(10);
        (!digits.is_empty()).then(|| sign * i64::from(digits.parse().unwrap_or(u32::MAX)))
    }
}
