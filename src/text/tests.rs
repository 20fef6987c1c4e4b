//! Checks formatting and parsing against results recorded on .NET 10.

use super::*;

/// What cilvm gives for a row of `recorded.tsv`. A float is its bits in hexadecimal, and `!` is an exception.
fn result(operation: &str, kind: &str, input: &str, how: &str) -> Option<String> {
    let width = || Width { bits: kind[1..].parse().unwrap(), signed: kind.starts_with('i') };
    let single = kind == "f32";
    match (operation, kind) {
        ("format", "decimal") => format_decimal(input, how),
        ("format", "f32" | "f64") => format_float(f64::from_bits(u64::from_str_radix(input, 16).unwrap()), single, how),
        ("format", _) => format_integer(input.parse::<i128>().unwrap() as i64, width(), how),
        (_, "f32" | "f64") => parse_float(input, how.parse().unwrap(), single).map(|x| format!("{:x}", x.to_bits())),
        _ => Some(match parse_integer(input, how.parse().unwrap(), width()) {
            Ok(value) => width().number(value).to_string(),
            Err(error) => format!("{error:?}"),
        }),
    }
}

#[test]
fn numbers_match_dotnet() {
    let wrong: Vec<String> = include_str!("recorded.tsv")
        .lines()
        .filter_map(|row| {
            let [operation, kind, input, how, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let actual = result(operation, kind, input, how).unwrap_or("!".into());
            (actual != expected).then(|| format!("{row}\tbut got {actual}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_huge_precision_is_refused() {
    assert_eq!(format_float(1.0, false, "F999999999"), None);
}

#[test]
fn a_decimal_keeps_its_places_and_stays_short() {
    assert_eq!(parse_decimal("-1,012.50", 111).unwrap(), "-1012.50");
    assert_eq!(parse_decimal("1.50e1", 167).unwrap(), "15.0");
    assert!(parse_decimal("1e999999999", 167).unwrap().len() < 100);
    assert!(parse_decimal("1e-999999999", 167).unwrap().len() < 100);
}

#[test]
fn characters_have_dotnets_classes_and_cases() {
    assert_eq!(['É', '7', ' ', '-', '€'].map(|c| category(c as u16)), [0, 8, 11, 19, 26]);
    assert_eq!(category(0xD800), 16);
    assert_eq!(['é', 'ß', 'ı'].map(|c| change_case(c as u16, true)), ['É', 'ß', 'ı'].map(|c| c as u16));
}

#[test]
fn a_match_starts_on_a_unit() {
    assert_eq!(find(&[0, 1, 0, 0, 1, 0], &[1, 0]), Some(2));
    assert_eq!(find(&[1, 0], &[1, 0, 2, 0]), None);
    assert_eq!(find(&[], &[]), Some(0));
}
