//! A number as decimal digits, which every format and parser works on.

/// The number `0.digits × 10^point`.
#[derive(Clone, Debug)]
pub struct Digits {
    pub negative: bool,
    /// ASCII, with no zero at either end, so zero has none.
    digits: Vec<u8>,
    pub point: i64,
}

/// Where a number exactly between two roundings goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    AwayFromZero,
    ToEven,
}

impl Digits {
    pub fn new(negative: bool, whole: &str, fraction: &str, exponent: i64) -> Self {
        let digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).skip_while(|&digit| digit == b'0').collect();
        let point = digits.len() as i64 - fraction.len() as i64 + exponent;
        Self { negative, digits, point }.trimmed()
    }

    /// Reads what Rust writes for a finite number, such as `-1.25e3`.
    pub fn read(text: &str) -> Self {
        let (number, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        Self::new(text.starts_with('-'), whole.trim_start_matches('-'), fraction, exponent.parse().unwrap_or(0))
    }

    fn trimmed(mut self) -> Self {
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        if self.is_zero() {
            self.point = 0;
        }
        self
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn significant(&self) -> i64 {
        self.digits.len() as i64
    }

    /// Multiplies by a power of ten.
    pub fn scaled(mut self, exponent: i64) -> Self {
        self.point += exponent;
        self.trimmed()
    }

    /// Keeps `count` significant digits.
    pub fn rounded(mut self, count: i64, tie: Tie) -> Self {
        let exactly_half = self.at(count) == '5' && count + 1 == self.significant();
        let stays_even = tie == Tie::ToEven && exactly_half && (self.at(count - 1) as u8).is_multiple_of(2);
        let up = self.at(count) >= '5' && !stays_even;
        self.digits.truncate(count.max(0) as usize);
        if up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.point) = (vec![b'1'], self.point + 1),
            }
        }
        self.trimmed()
    }

    /// Keeps `places` digits after the point.
    pub fn rounded_to_places(self, places: i64, tie: Tie) -> Self {
        let count = self.point + places;
        self.rounded(count, tie)
    }

    fn at(&self, index: i64) -> char {
        usize::try_from(index).ok().and_then(|index| self.digits.get(index)).map_or('0', |&digit| digit.into())
    }

    /// The digits before the point, padded with zeros to at least `width`.
    pub fn whole(&self, width: i64) -> String {
        (0.min(self.point - width)..self.point).map(|index| self.at(index)).collect()
    }

    /// The first `places` digits after the point.
    pub fn fraction(&self, places: i64) -> String {
        (self.point..self.point + places).map(|index| self.at(index)).collect()
    }

    /// How many places it takes to show every digit.
    pub fn places(&self) -> i64 {
        0.max(self.significant() - self.point)
    }

    /// The magnitude, such as `0.50`.
    pub fn fixed(&self, places: i64, grouped: bool) -> String {
        let whole = self.whole(1);
        let mut text = String::new();
        for (digit, following) in whole.chars().zip((0..whole.len()).rev()) {
            push_digit(&mut text, digit, following, grouped);
        }
        if places > 0 { format!("{text}.{}", self.fraction(places)) } else { text }
    }

    /// Moves the point to after `whole` digits, and returns the exponent that makes up for it.
    pub fn normalized(self, whole: i64) -> (Self, i64) {
        let exponent = if self.is_zero() { 0 } else { self.point - whole };
        (self.scaled(-exponent), exponent)
    }

    pub fn sign(&self) -> &'static str {
        if self.negative { "-" } else { "" }
    }
}

/// Writes a digit of the whole part, and the comma that is due if so many digits follow it.
pub fn push_digit(text: &mut String, digit: char, following: usize, grouped: bool) {
    text.push(digit);
    if grouped && following > 0 && following.is_multiple_of(3) {
        text.push(',');
    }
}
