//! Formats numbers. Each function returns `None` where .NET throws `FormatException`.

use std::{fmt::LowerExp, str::FromStr};

use super::{
    Width, custom,
    digits::{Digits, Tie},
};

/// A greater precision is refused as a bad format.
const MAX_PRECISION: i64 = 100_000;

/// Formats the integer in the low bits of `value`.
pub fn format_integer(value: i64, width: Width, format: &str) -> Option<String> {
    let number = width.number(value);
    if format.is_empty() {
        return Some(if width.signed { (number as i64).to_string() } else { (number as u64).to_string() });
    }
    let digits = Digits::read(&number.to_string());
    let Some(standard) = Standard::read(format)? else { return Some(custom::format(digits, format, false)) };
    let bits = Width { signed: false, ..width }.number(value);
    let padded =
        |text: String| "0".repeat((standard.precision.unwrap_or(0) as usize).saturating_sub(text.len())) + &text;
    match standard.letter {
        'D' | 'd' => Some(digits.sign().to_owned() + &padded(digits.whole(1))),
        'X' => Some(padded(format!("{bits:X}"))),
        'x' => Some(padded(format!("{bits:x}"))),
        'B' | 'b' => Some(padded(format!("{bits:b}"))),
        _ if standard.is_shortest() => Some(number.to_string()),
        _ => standard.format(digits, false),
    }
}

/// Formats a `float64`, or a widened `float32` if `single` is set.
pub fn format_float(value: f64, single: bool, format: &str) -> Option<String> {
    if !value.is_finite() {
        return Some(
            if value.is_nan() {
                "NaN"
            } else if value > 0.0 {
                "Infinity"
            } else {
                "-Infinity"
            }
            .to_owned(),
        );
    }
    let reliable = if single { 7 } else { 15 };
    // Each halving or doubling adds at most one digit to the exact expansion.
    let exact = || Digits::read(&format!("{value:.*e}", 60 + value.abs().log2().abs().min(1100.0) as usize));
    match Standard::read(if format.is_empty() { "G" } else { format })? {
        None => Some(custom::format(exact().rounded(reliable, Tie::ToEven), format, true)),
        Some(standard) if standard.is_shortest() || matches!(standard.letter, 'R' | 'r') => {
            let digits = if single { shortest(value as f32, reliable) } else { shortest(value, reliable) };
            Some(digits.sign().to_owned() + &standard.general(digits, reliable + 2))
        }
        Some(standard) => standard.format(exact(), true),
    }
}

/// The fewest digits that read back as `value`.
fn shortest<T: LowerExp + FromStr + PartialEq>(value: T, reliable: i64) -> Digits {
    let digits = Digits::read(&format!("{value:e}"));
    if digits.significant() >= reliable {
        // Of two equally near, Rust takes the greater and .NET the even one.
        let even = format!("{value:.*e}", digits.significant() as usize - 1);
        if even.parse().ok() == Some(value) {
            return Digits::read(&even);
        }
    }
    digits
}

/// Formats a `decimal`, which is given in its default format, such as `-12.50`.
pub fn format_decimal(plain: &str, format: &str) -> Option<String> {
    match Standard::read(if format.is_empty() { "G" } else { format })? {
        None => Some(custom::format(Digits::read(plain), format, false)),
        Some(standard) if standard.precision.is_none() && standard.is_shortest() => Some(plain.to_owned()),
        Some(standard) => standard.format(Digits::read(plain), false),
    }
}

/// A letter and perhaps a precision, such as `N2`.
struct Standard {
    letter: char,
    precision: Option<i64>,
}

impl Standard {
    /// `Some(None)` for a custom format.
    fn read(format: &str) -> Option<Option<Self>> {
        let mut rest = format.chars();
        let letter = rest.next().filter(char::is_ascii_alphabetic);
        let Some(letter) = letter.filter(|_| rest.clone().all(|c| c.is_ascii_digit())) else { return Some(None) };
        let precision = match rest.as_str() {
            "" => None,
            digits => Some(digits.parse().ok().filter(|&precision| precision <= MAX_PRECISION)?),
        };
        Some(Some(Self { letter, precision }))
    }

    fn is_shortest(&self) -> bool {
        matches!(self.letter, 'G' | 'g' | 'R' | 'r') && self.precision.unwrap_or(0) == 0
    }

    fn format(&self, digits: Digits, float: bool) -> Option<String> {
        let tie = if float { Tie::ToEven } else { Tie::AwayFromZero };
        let letter = self.letter.to_ascii_uppercase();
        let precision = match (letter, self.precision) {
            ('G' | 'R', None | Some(0)) => digits.significant().max(digits.point),
            (_, Some(precision)) => precision,
            ('E', None) => 6,
            (_, None) => 2,
        };
        let digits = match letter {
            'C' | 'F' | 'N' => digits.rounded_to_places(precision, tie),
            'P' => digits.scaled(2).rounded_to_places(precision, tie),
            'E' => digits.rounded(precision + 1, tie),
            'G' | 'R' => digits.rounded(precision, tie),
            _ => return None,
        };
        let negative = digits.negative && (float || !digits.is_zero());
        let magnitude = match letter {
            'C' if negative => return Some(format!("(¤{})", digits.fixed(precision, true))),
            'C' => format!("¤{}", digits.fixed(precision, true)),
            'F' | 'N' => digits.fixed(precision, letter == 'N'),
            'P' => digits.fixed(precision, true) + " %",
            'E' => self.scientific(digits, precision, 3),
            _ => self.general(digits, precision),
        };
        Some(if negative { format!("-{magnitude}") } else { magnitude })
    }

    fn general(&self, digits: Digits, most_whole_digits: i64) -> String {
        if (-3..=most_whole_digits).contains(&digits.point) {
            digits.fixed(digits.places(), false)
        } else {
            let places = digits.significant() - 1;
            self.scientific(digits, places, 2)
        }
    }

    fn scientific(&self, digits: Digits, places: i64, exponent_width: usize) -> String {
        let (mantissa, exponent) = digits.normalized(1);
        let mark = if self.letter.is_ascii_uppercase() { 'E' } else { 'e' };
        format!("{}{mark}{exponent:+0width$}", mantissa.fixed(places, false), width = exponent_width + 1)
    }
}
