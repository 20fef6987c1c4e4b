//! Custom number formats, such as `#,##0.00;(0.00);nil`.

use super::digits::{Digits, Tie, push_digit};

#[derive(PartialEq)]
enum Token {
    /// `0`, which always shows a digit, or `#`.
    Digit {
        forced: bool,
    },
    Point,
    Comma,
    /// `%` or `‰`, with the power of ten that it multiplies by.
    Scale(char, i64),
    Exponent {
        mark: char,
        sign: String,
        width: usize,
    },
    Literal(String),
    /// `;`, between the sections for positive numbers, negative ones and zero.
    Section,
}

/// Only a `float` has a negative zero.
pub fn format(number: Digits, format: &str, float: bool) -> String {
    let tokens = tokenize(format);
    let sections: Vec<&[Token]> = tokens.split(|token| *token == Token::Section).collect();
    let or_first =
        |index: usize| if sections.get(index).is_some_and(|section| !section.is_empty()) { index } else { 0 };

    let mut chosen = or_first(if number.is_zero() { 2 } else { usize::from(number.negative) });
    let number = Layout::of(sections[chosen]).round(number);
    if number.is_zero() {
        chosen = or_first(2);
    }
    let signed = number.negative && chosen == 0 && (float || !number.is_zero());
    let keeps_lone_sign = !number.is_zero() && number.point != 0;
    let text = Layout::of(sections[chosen]).write(number, sections[chosen]);
    if signed && (keeps_lone_sign || !text.is_empty()) { format!("-{text}") } else { text }
}

fn tokenize(format: &str) -> Vec<Token> {
    let mut chars = format.chars();
    let mut tokens = Vec::new();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        let unsigned = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        tokens.push(match c {
            '0' | '#' => Token::Digit { forced: c == '0' },
            '.' => Token::Point,
            ',' => Token::Comma,
            ';' => Token::Section,
            '%' => Token::Scale(c, 2),
            '‰' => Token::Scale(c, 3),
            '\\' => Token::Literal(chars.next().into_iter().collect()),
            '\'' | '"' => Token::Literal(chars.by_ref().take_while(|&inner| inner != c).collect()),
            'E' | 'e' if unsigned.starts_with('0') => {
                chars = unsigned.trim_start_matches('0').chars();
                let sign = rest[..rest.len() - unsigned.len()].to_owned();
                Token::Exponent { mark: c, sign, width: unsigned.len() - chars.as_str().len() }
            }
            _ => Token::Literal(c.into()),
        });
    }
    tokens
}

/// What a section asks of the digits.
#[derive(Default)]
struct Layout {
    whole: i64,
    forced_whole: i64,
    places: i64,
    forced_places: i64,
    scale: i64,
    grouped: bool,
    scientific: bool,
}

impl Layout {
    fn of(section: &[Token]) -> Self {
        let mut layout = Self::default();
        let mut after_point = false;
        // Commas group the digits if another follows; otherwise each divides by a thousand.
        let mut commas = 0;
        for token in section {
            match *token {
                Token::Digit { forced } if after_point => {
                    layout.places += 1;
                    if forced {
                        layout.forced_places = layout.places;
                    }
                }
                Token::Digit { forced } => {
                    layout.whole += 1;
                    layout.forced_whole += i64::from(forced || layout.forced_whole > 0);
                    layout.grouped |= std::mem::take(&mut commas) > 0;
                }
                Token::Comma if layout.whole > 0 && !after_point => commas += 1,
                Token::Point => after_point = true,
                Token::Scale(_, power) => layout.scale += power,
                Token::Exponent { .. } => layout.scientific = true,
                _ => {}
            }
        }
        layout.scale -= 3 * commas;
        layout
    }

    fn round(&self, number: Digits) -> Digits {
        let number = number.scaled(self.scale);
        if self.scientific {
            number.rounded(self.whole + self.places, Tie::AwayFromZero)
        } else {
            number.rounded_to_places(self.places, Tie::AwayFromZero)
        }
    }

    fn write(&self, number: Digits, section: &[Token]) -> String {
        let (number, exponent) = if self.scientific { number.normalized(self.whole) } else { (number, 0) };
        let whole = number.whole(if self.scientific { self.whole } else { self.forced_whole });
        let fraction = number.fraction(number.places().clamp(self.forced_places, self.places));
        let mut whole = whole.chars().zip((0..whole.len()).rev()).peekable();
        let mut point = (!fraction.is_empty()).then_some('.');
        let mut fraction = fraction.chars();
        let (mut slots, mut exponent) = (self.whole as usize, Some(exponent));

        let mut text = String::new();
        for token in section {
            match token {
                Token::Digit { .. } | Token::Point => {
                    // The first slot takes all the digits that have none of their own.
                    let in_whole = slots > 0;
                    slots = slots.saturating_sub(1);
                    while let Some((digit, following)) = whole.next_if(|&(_, following)| following >= slots) {
                        push_digit(&mut text, digit, following, self.grouped);
                    }
                    if *token == Token::Point {
                        text.extend(point.take());
                    } else if !in_whole {
                        text.extend(fraction.next());
                    }
                }
                // Only the first exponent counts, and any other is copied.
                &Token::Exponent { mark, ref sign, width } => match exponent.take() {
                    Some(exponent) => {
                        let sign = if exponent < 0 { "-" } else { sign.trim_start_matches('-') };
                        text += &format!("{mark}{sign}{:0width$}", exponent.abs(), width = width.min(10));
                    }
                    None => text += &format!("{mark}{sign}{}", "0".repeat(width)),
                },
                Token::Scale(symbol, _) => text.push(*symbol),
                Token::Literal(literal) => text += literal,
                Token::Comma | Token::Section => {}
            }
        }
        text
    }
}
