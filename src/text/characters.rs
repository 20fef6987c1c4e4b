//! UTF-16 code units: their classes and case, and searching among them.

use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};

/// In the order of `System.Globalization.UnicodeCategory`.
#[rustfmt::skip]
const CATEGORIES: [Category; 30] = {
    use Category::*;
    [
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
        NonspacingMark, SpacingMark, EnclosingMark, DecimalNumber, LetterNumber, OtherNumber,
        SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
        ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation,
        InitialPunctuation, FinalPunctuation, OtherPunctuation,
        MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, Unassigned,
    ]
};

/// The unit's `UnicodeCategory`.
pub fn category(unit: u16) -> i32 {
    let category = char::from_u32(unit.into()).map_or(Category::Surrogate, |c| c.general_category());
    CATEGORIES.iter().take_while(|&&other| other != category).count() as i32
}

/// The unit in the other case, where that is one unit too.
pub fn change_case(unit: u16, upper: bool) -> u16 {
    // The invariant culture never maps the dotless i or the long s into ASCII.
    let Some(c) = char::from_u32(unit.into()).filter(|c| !matches!(c, 'ı' | 'ſ')) else { return unit };
    let changed: Vec<char> = if upper { c.to_uppercase().collect() } else { c.to_lowercase().collect() };
    match changed[..] {
        [only] => u16::try_from(only).unwrap_or(unit),
        _ => unit,
    }
}

/// The index, in units, at which `needle` first occurs. Both are UTF-16 as it lies in memory.
pub fn find(text: &[u8], needle: &[u8]) -> Option<usize> {
    let (text, needle) = (text.as_chunks::<2>().0, needle.as_chunks::<2>().0);
    let Some(first) = needle.first() else { return Some(0) };
    text.windows(needle.len()).position(|window| window[0] == *first && window == needle)
}
