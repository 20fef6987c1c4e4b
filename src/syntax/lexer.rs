//! Turns words into the grammar's tokens, and swallows what cannot affect a run.
//! It needs only the tokens just before, so the parser never steers it.

use logos::Logos;

use super::text::Text;
use super::token::{Hex, Token, WORDS};
use crate::diagnostic::{Diagnostic, Result, Span};

/// How deeply brackets of any kind may nest.
const MAX_BRACKET_DEPTH: u32 = 1000;

pub struct Lexer<'s> {
    text: Text<'s>,
    raw: logos::Lexer<'s, Token>,
    previous: Token,
    /// The latest directive that began a declaration.
    directive: Token,
    /// Whether only an offset and flags have come since `.field`. The extensions are keywords only there.
    in_field_flags: bool,
    depth: u32,
}

impl Iterator for Lexer<'_> {
    type Item = Result<(u32, Token, u32)>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl<'s> Lexer<'s> {
    pub fn new(text: Text<'s>) -> Self {
        let raw = Token::lexer(&text.0.text);
        Self { text, raw, previous: Token::Ignored, directive: Token::Ignored, in_field_flags: false, depth: 0 }
    }

    #[inline(always)]
    fn read(&mut self) -> Result<Option<(u32, Token, u32)>> {
        while let Some(raw) = self.next_raw()? {
            let mut span = self.span();
            let token = match raw {
                Token::Name | Token::Quoted if self.take_label_colon() => Token::Label,
                Token::Name if self.is_capitalized() => Token::Name,
                Token::Name if matches!(self.previous, Token::DoubleColon | Token::OpVariable(_)) => Token::Name,
                Token::Name => self.word()?,
                Token::Directive => self.directive()?,
                Token::OpenParen if matches!(self.previous, Token::Equals | Token::Bytearray | Token::OpFloat(_)) => {
                    self.skip_bytes()?;
                    span.end = self.span().end;
                    Token::Bytes
                }
                Token::OpenBrace if self.previous == Token::Equals && self.directive == Token::DotCustom => {
                    self.skip_group()?;
                    span.end = self.span().end;
                    Token::Bytes
                }
                Token::OpenBrace | Token::OpenParen | Token::OpenBracket | Token::OpenAngle => self.open(raw)?,
                Token::CloseBrace | Token::CloseParen | Token::CloseBracket | Token::CloseAngle => {
                    self.depth = self.depth.saturating_sub(1);
                    raw
                }
                _ => raw,
            };
            if token == Token::Marshal {
                continue;
            }
            self.in_field_flags = match token {
                Token::DotField => true,
                Token::Flag | Token::OpenBracket | Token::Integer | Token::CloseBracket => self.in_field_flags,
                _ => false,
            };
            self.previous = token;
            return Ok(Some((span.start, token, span.end)));
        }
        Ok(None)
    }

    #[inline(always)]
    fn next_raw(&mut self) -> Result<Option<Token>> {
        self.raw.next().transpose().map_err(|()| self.unreadable())
    }

    fn span(&self) -> Span {
        let range = self.raw.span();
        Span { start: range.start as u32, end: range.end as u32 }
    }

    /// No keyword is, which spares most names a lookup.
    fn is_capitalized(&self) -> bool {
        self.raw.slice().as_bytes()[0].is_ascii_uppercase()
    }

    fn take_label_colon(&mut self) -> bool {
        let rest = self.raw.remainder().as_bytes();
        let blanks = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let found = rest.get(blanks) == Some(&b':') && rest.get(blanks + 1) != Some(&b':');
        if found {
            self.raw.bump(blanks + 1);
        }
        found
    }

    #[inline(always)]
    fn word(&mut self) -> Result<Token> {
        let Some(&token) = WORDS.get(self.raw.slice()) else { return Ok(Token::Name) };
        Ok(match token {
            Token::Lateinit if self.in_field_flags => Token::Flag,
            Token::Lazy if self.in_field_flags && self.peek() == Some(Token::OpenParen) => Token::Lazy,
            Token::Marshal | Token::Pinvokeimpl if self.peek() == Some(Token::OpenParen) => {
                self.raw.next();
                self.skip_group()?;
                if token == Token::Marshal { token } else { Token::Flag }
            }
            Token::Lateinit | Token::Lazy | Token::Marshal | Token::Pinvokeimpl => Token::Name,
            Token::Refused => return Err(self.refused()),
            _ => token,
        })
    }

    fn directive(&mut self) -> Result<Token> {
        let word = self.raw.slice();
        match WORDS.get(word).copied() {
            Some(Token::DotModule) if self.previous == Token::OpenBracket => Ok(Token::DotModule),
            Some(Token::DotModule | Token::Manifest) => self.skip_operands().map(|()| Token::Manifest),
            Some(Token::Ignored) => self.skip_declaration().map(|()| Token::Ignored),
            Some(Token::Refused) => Err(self.refused()),
            Some(token @ (Token::DotCtor | Token::Relative)) => Ok(token),
            Some(token) => {
                self.directive = token;
                Ok(token)
            }
            None if word.starts_with(".ctor$PST") => Ok(Token::DotCtor),
            None => {
                let mut directives: Vec<_> = WORDS.keys().filter(|word| word.starts_with('.')).collect();
                directives.sort();
                let error = self.text.error(self.span(), format!("unknown directive `{word}`"), "not a directive");
                Err(error.suggest(word, directives))
            }
        }
    }

    fn open(&mut self, bracket: Token) -> Result<Token> {
        self.depth += 1;
        if self.depth > MAX_BRACKET_DEPTH {
            let message = format!("brackets nest deeper than the limit of {MAX_BRACKET_DEPTH}");
            return Err(self.text.error(self.span(), message, "one too many"));
        }
        Ok(bracket)
    }

    fn peek(&self) -> Option<Token> {
        self.raw.clone().next()?.ok()
    }

    /// Skips up to the next directive or brace.
    fn skip_operands(&mut self) -> Result<()> {
        while !matches!(self.peek(), None | Some(Token::Directive | Token::OpenBrace | Token::CloseBrace)) {
            self.next_raw()?;
            if WORDS.get(self.raw.slice()) == Some(&Token::Refused) {
                return Err(self.refused());
            }
        }
        Ok(())
    }

    /// Skips a declaration that ends with a block, or a permission, which may also end with a list or a string.
    fn skip_declaration(&mut self) -> Result<()> {
        let (start, is_permission) = (self.span(), self.raw.slice().starts_with(".permission"));
        loop {
            match self.next_raw()? {
                Some(Token::OpenBrace) => return self.skip_group(),
                Some(Token::OpenParen) if is_permission => return self.skip_group(),
                Some(Token::String) if is_permission && self.peek() != Some(Token::Plus) => return Ok(()),
                Some(Token::Directive) if matches!(self.raw.slice(), ".this" | ".base" | ".nester" | ".module") => {}
                None | Some(Token::Directive | Token::CloseBrace) => {
                    let message = format!("`{}` has no body", self.text.get(start));
                    return Err(self.text.error(start, message, "expected `{` after this declaration"));
                }
                Some(_) => {}
            }
        }
    }

    /// Skips past the bracket that closes the one just read.
    fn skip_group(&mut self) -> Result<()> {
        let (start, mut depth) = (self.span(), 1_u32);
        while depth > 0 {
            match self.next_raw()?.ok_or_else(|| self.unclosed(start))? {
                Token::OpenBrace | Token::OpenParen => depth += 1,
                Token::CloseBrace | Token::CloseParen => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    fn skip_bytes(&mut self) -> Result<()> {
        let start = self.span();
        let mut hex = self.raw.clone().morph::<Hex>();
        let last = hex.find(|token| *token != Ok(Hex::Byte));
        self.raw = hex.morph();
        match last {
            Some(Ok(_)) => Ok(()),
            Some(Err(())) => {
                let error = self.text.error(self.span(), "expected a byte or `)`", "not a hexadecimal byte");
                Err(error.help("bytes are written like `(01 00 FF)`"))
            }
            None => Err(self.unclosed(start)),
        }
    }

    fn unclosed(&self, bracket: Span) -> Diagnostic {
        self.text.error(bracket, format!("this `{}` is never closed", self.text.get(bracket)), "opened here")
    }

    fn refused(&self) -> Diagnostic {
        Diagnostic::unsupported(format!("`{}` is not supported", self.raw.slice()))
            .label(self.text.0, self.span(), "cilvm does not read this")
            .help("assemble the file with `ilasm`, and give cilvm the result")
    }

    #[cold]
    fn unreadable(&self) -> Diagnostic {
        let start = self.span().start;
        let first = self.text.0.text[start as usize..].chars().next().unwrap_or_default();
        let (message, label) = match first {
            '"' => ("this string is never closed".into(), "no closing `\"` on this line"),
            '\'' => ("this quoted name is never closed".into(), "no closing `'` on this line"),
            '/' => ("this comment is never closed".into(), "no `*/` follows"),
            _ => (format!("unexpected character `{}`", first.escape_debug()), "not part of ILAsm"),
        };
        self.text.error(Span { start, end: start + first.len_utf8() as u32 }, message, label)
    }
}
