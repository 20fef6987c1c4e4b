//! The tokens of ILAsm. Logos finds whole words, and one table says what each word is.

use std::sync::LazyLock;

use logos::Logos;
use rustc_hash::FxHashMap;

use super::flags;
use crate::module::{Action, OPCODES, Opcode, Primitive, Shape};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\f;\u{A0}\u{3000}]+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
#[logos(skip(r"/\*", skip_comment))]
#[logos(skip r"\[(in|out|opt|retval)\]")]
#[logos(subpattern letter = r"[A-Za-z_$@?`#\u{A1}-\u{2FFF}\u{3001}-\u{10FFFF}]")]
#[logos(subpattern word = r"(?&letter)((?&letter)|[0-9.])*")]
#[logos(subpattern quoted = r"'([^'\\\n]|\\[^\r]|\\\r\n)*'")]
// The parser moves a token as one machine word, which is slow if it was written in parts.
#[repr(align(8))]
#[rustfmt::skip]
pub enum Token {
    #[regex(r"(?&word)")] Name,
    #[regex(r"\.(?&word)")] Directive,
    /// A name with a quoted part: `'add'`, `System.'Object'`.
    #[regex(r"((?&word)\.)?(?&quoted)(\.((?&word)\.)?(?&quoted))*(\.(?&word))?")] Quoted,
    #[regex(r"-?([0-9]+|0[xX][0-9a-fA-F]+)")] Integer,
    #[regex(r"-?([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?|-?[0-9]+[eE][+-]?[0-9]+")] Float,
    #[regex(r#""([^"\\\n]|\\[^\r]|\\\r\n)*""#)] String,
    /// Takes in an array's lower bound, so that `0...` never starts with the float `0.`.
    #[regex(r"(-?[0-9]+)?\.\.\.")] Ellipsis,
    #[token("{")] OpenBrace,   #[token("}")] CloseBrace,   #[token("(")] OpenParen, #[token(")")] CloseParen,
    #[token("[")] OpenBracket, #[token("]")] CloseBracket, #[token("<")] OpenAngle, #[token(">")] CloseAngle,
    #[token(",")] Comma, #[token(":")] Colon, #[token("::")] DoubleColon, #[token("=")] Equals,
    #[token("*")] Star, #[token("&")] Ampersand, #[token("/")] Slash, #[token("+")] Plus, #[token("-")] Minus,
    #[token("!")] Bang, #[token("!!")] DoubleBang,

    /// A word before a colon.
    Label,
    /// `(01 FF)`, or the `{ int32(1) }` that spells out an attribute's arguments.
    Bytes,
    /// A whole property, event, permission or resource.
    Ignored,
    /// A directive about the image, such as `.ver`, with its operands.
    Manifest,
    /// A feature of ilasm's preprocessor or back end.
    Refused,
    /// `.this`, `.base` or `.nester`.
    Relative,
    /// The one flag that is not a word is spelled so by monodis.
    #[token("agressive-inlining")] Flag,
    Convention, Modifier, Marshal, Pinvokeimpl, Lateinit,
    Primitive(Primitive),

    OpPlain(OpcodeId), OpInteger(OpcodeId), OpFloat(OpcodeId), OpString(OpcodeId), OpVariable(OpcodeId),
    OpTarget(OpcodeId), OpSwitch(OpcodeId), OpType(OpcodeId), OpField(OpcodeId), OpMethod(OpcodeId),
    OpSignature(OpcodeId), OpAnyMember(OpcodeId), OpExtension(OpcodeId),

    DotAssembly, DotClass, DotCtor, DotCustom, DotData, DotEntrypoint, DotExport, DotField, DotInterfaceimpl,
    DotLanguage, DotLine, DotLocals, DotMaxstack, DotMethod, DotModule, DotNamespace, DotOverride, DotPack, DotParam,
    DotSize, DotTry, DotVtentry, DotZeroinit,

    As, At, Bytearray, Catch, Class, Explicit, Extends, Extern, Fault, Field, Filter, Finally, Handler, Implements,
    Instance, Int, Lazy, Method, Native, Nullref, Pinned, To, Type, Uint, Unsigned, Value, Valuetype, Vararg, With,
}

/// The tokens between the brackets of a byte list.
#[derive(Logos, PartialEq)]
#[logos(skip r"[ \t\r\n\f]+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
#[logos(skip(r"/\*", skip_comment))]
pub enum Hex {
    #[regex("[0-9a-fA-F]{1,2}")]
    Byte,
    #[token(")")]
    End,
}

fn skip_comment<'s, T: Logos<'s, Source = str>>(lexer: &mut logos::Lexer<'s, T>) -> Result<(), ()> {
    lexer.bump(lexer.remainder().find("*/").ok_or(())? + 2);
    Ok(())
}

/// A place in [`OPCODES`], which keeps tokens small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpcodeId(u8);

impl OpcodeId {
    pub fn get(self) -> &'static Opcode {
        &OPCODES[usize::from(self.0)]
    }

    fn token(self) -> Token {
        if matches!(self.get().action, Action::IsFieldSet | Action::IsStaticSet) {
            return Token::OpExtension(self);
        }
        let token = match self.get().shape {
            Shape::None | Shape::ImpliedInt(_) | Shape::ImpliedVariable(_) | Shape::ImpliedType(_) => Token::OpPlain,
            Shape::Int8 | Shape::Int32 | Shape::Int64 => Token::OpInteger,
            Shape::Float32 | Shape::Float64 => Token::OpFloat,
            Shape::String => Token::OpString,
            Shape::Argument | Shape::ShortArgument | Shape::Local | Shape::ShortLocal => Token::OpVariable,
            Shape::Target | Shape::ShortTarget => Token::OpTarget,
            Shape::Targets => Token::OpSwitch,
            Shape::Type => Token::OpType,
            Shape::Field => Token::OpField,
            Shape::Method => Token::OpMethod,
            Shape::Signature => Token::OpSignature,
            Shape::Token => Token::OpAnyMember,
        };
        token(self)
    }
}

#[rustfmt::skip]
const KEYWORDS: &[(&str, Token)] = {
    use Token::*;
    &[
        (".assembly", DotAssembly), (".class", DotClass), (".ctor", DotCtor), (".cctor", DotCtor),
        (".custom", DotCustom), (".data", DotData), (".entrypoint", DotEntrypoint), (".export", DotExport),
        (".field", DotField), (".interfaceimpl", DotInterfaceimpl), (".language", DotLanguage), (".line", DotLine),
        ("#line", DotLine), (".locals", DotLocals), (".maxstack", DotMaxstack), (".method", DotMethod),
        (".module", DotModule), (".namespace", DotNamespace), (".override", DotOverride), (".pack", DotPack),
        (".param", DotParam), (".size", DotSize), (".try", DotTry), (".vtentry", DotVtentry),
        (".zeroinit", DotZeroinit), (".this", Relative), (".base", Relative), (".nester", Relative),

        (".property", Ignored), (".event", Ignored), (".mresource", Ignored), (".permission", Ignored),
        (".permissionset", Ignored), (".typelist", Ignored),

        (".corflags", Manifest), (".culture", Manifest), (".file", Manifest), (".hash", Manifest),
        (".imagebase", Manifest), (".locale", Manifest), (".mscorlib", Manifest), (".publickey", Manifest),
        (".publickeytoken", Manifest), (".stackreserve", Manifest), (".subsystem", Manifest), (".ver", Manifest),
        (".vtfixup", Manifest),

        ("#define", Refused), ("#undef", Refused), ("#ifdef", Refused), ("#ifndef", Refused), ("#else", Refused),
        ("#endif", Refused), ("#include", Refused), (".typedef", Refused), (".emitbyte", Refused),

        ("as", As), ("at", At), ("bytearray", Bytearray), ("catch", Catch), ("class", Class), ("explicit", Explicit),
        ("extends", Extends), ("extern", Extern), ("fault", Fault), ("field", Field), ("filter", Filter),
        ("finally", Finally), ("handler", Handler), ("implements", Implements), ("instance", Instance), ("int", Int),
        ("lateinit", Lateinit), ("lazy", Lazy), ("marshal", Marshal), ("method", Method), ("modopt", Modifier),
        ("modreq", Modifier), ("native", Native), ("nullref", Nullref), ("pinned", Pinned),
        ("pinvokeimpl", Pinvokeimpl), ("to", To), ("type", Type), ("uint", Uint), ("unsigned", Unsigned),
        ("value", Value), ("valuetype", Valuetype), ("vararg", Vararg), ("with", With),

        ("default", Convention), ("unmanaged", Convention), ("cdecl", Convention), ("stdcall", Convention),
        ("thiscall", Convention), ("fastcall", Convention),
    ]
};

/// Every reserved word and directive.
pub static WORDS: LazyLock<FxHashMap<&str, Token>> = LazyLock::new(|| {
    let mut words = FxHashMap::with_capacity_and_hasher(512, Default::default());
    words.extend(flags::words().map(|word| (word, Token::Flag)));
    // Later entries win: `value` is a flag too, but has a token of its own.
    words.extend(KEYWORDS.iter().copied());
    let primitives = Primitive::ALL.iter().map(|&primitive| (primitive.keyword(), primitive));
    let aliases = [("wchar", Primitive::Char), ("refany", Primitive::TypedRef)];
    words.extend(primitives.chain(aliases).map(|(word, primitive)| (word, Token::Primitive(primitive))));
    for (opcode, index) in OPCODES.iter().zip(0..=u8::MAX) {
        words.extend(opcode.names.iter().map(|&name| (name, OpcodeId(index).token())));
    }
    words
});
