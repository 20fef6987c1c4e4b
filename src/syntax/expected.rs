//! Puts the parser's errors into plain words.

use lalrpop_util::ParseError;

use super::flags;
use super::text::Text;
use super::token::{Token, WORDS};
use crate::diagnostic::{Diagnostic, Span};
use crate::module::OPCODES;

/// The grammar's terminals that are worth naming, each standing for all that can come with it.
/// So `.maxstack` stands for whatever a method may hold. The first group to hold an expected terminal is the one described.
#[rustfmt::skip]
const PHRASES: &[&[(&str, &str)]] = &[
    &[(".maxstack", "an instruction, a label or `}`")],
    &[(".pack", "`.field`, `.method`, `.class` or `}`")],
    &[(".namespace", "a declaration such as `.class` or `.method`")],
    &[("manifest", "a directive such as `.ver`, or `}`")],
    &[("catch", "`catch`, `filter`, `finally` or `fault`")],
    &[("float", "a number")],
    &[("::", "`::`")],
    &[("class", "a type")],
    &[
        ("name", "a name"), ("integer", "an integer"), ("string", "a string in double quotes"),
        ("bytes", "bytes such as `(01 FF)`"), ("primitive", "a value such as `int32(1)`"), ("extends", "`extends`"),
        ("implements", "`implements`"), ("{", "`{`"), ("(", "`(`"), (",", "`,`"),
        (")", "`)`"), ("]", "`]`"), (">", "`>`"), ("=", "`=`"),
    ],
];

#[cold]
pub fn explain(text: Text, error: ParseError<u32, Token, Diagnostic>) -> Diagnostic {
    match error {
        ParseError::User { error } => error,
        ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
            unexpected(text, token, Span { start, end }, &Expected(expected))
        }
        ParseError::UnrecognizedEof { location, expected } => {
            let expected = Expected(expected);
            let wanted = if expected.has("}") { "`}`".into() } else { expected.describe() };
            let span = Span { start: location, end: location };
            text.error(span, format!("expected {wanted}, found the end of the file"), "the file ends here")
        }
        ParseError::ExtraToken { .. } | ParseError::InvalidToken { .. } => {
            unreachable!("the grammar reads to the end of the file, and the lexer has its own errors")
        }
    }
}

fn unexpected(text: Text, token: Token, span: Span, expected: &Expected) -> Diagnostic {
    let found = text.get(span);
    if token == Token::Name && expected.has(".maxstack") {
        let opcodes = OPCODES.iter().flat_map(|opcode| opcode.names);
        return text.error(span, format!("unknown opcode `{found}`"), "not an instruction").suggest(found, opcodes);
    }
    let shown = match token {
        Token::String => "a string".into(),
        Token::Bytes => "a list of bytes".into(),
        Token::Label => format!("the label `{found}`"),
        _ => format!("`{found}`"),
    };
    let wanted = expected.describe();
    let error = text.error(span, format!("expected {wanted}, found {shown}"), format!("expected {wanted}"));
    let line = text.get(Span { start: 0, end: span.start }).rsplit('\n').next().unwrap_or_default().trim();
    let is_keyword = token != Token::Label && found.starts_with(char::is_alphabetic) && WORDS.contains_key(found);
    let error = match token {
        Token::Label if expected.has("class") => error.help("a class and its member are joined by `::`"),
        Token::DoubleColon if expected.has("class") => {
            error.help("a member's type comes first, as in `void C::M()` or `int32 C::f`")
        }
        _ if is_keyword && expected.has("name") && !line.is_empty() => {
            error.help(format!("`{found}` is a keyword; to use it as a name, write `'{found}'`"))
        }
        _ => error,
    };
    // A misspelled flag reads as a name, and the parser fails some words later.
    let mut words = line.split_whitespace();
    match (words.next(), words.find(|word| !WORDS.contains_key(word))) {
        (Some(".class" | ".field" | ".method"), Some(word))
            if word.starts_with(char::is_lowercase) && word.len() > 3 =>
        {
            error.suggest(word, flags::words())
        }
        _ => error,
    }
}

/// The terminals that the parser could have taken, as the grammar spells them.
struct Expected(Vec<String>);

impl Expected {
    fn terminals(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|terminal| terminal.trim_matches('"'))
    }

    fn has(&self, wanted: &str) -> bool {
        self.terminals().any(|terminal| terminal == wanted)
    }

    fn describe(&self) -> String {
        let phrases = |group: &&[(&str, &str)]| -> Vec<String> {
            group.iter().filter(|(terminal, _)| self.has(terminal)).map(|(_, phrase)| phrase.to_string()).collect()
        };
        let mut phrases = (PHRASES.iter().map(phrases).find(|phrases| !phrases.is_empty()))
            .unwrap_or_else(|| self.terminals().map(|terminal| format!("`{terminal}`")).collect());
        let last = phrases.pop().unwrap_or_default();
        if phrases.is_empty() { last } else { format!("{} or {last}", phrases.join(", ")) }
    }
}
