//! Classes as a schedule spells them: `Shop.Bin`, `Plugins+Host`, or `Cache-1:System.Int32` for `Cache<int>`.
//!
//! A class's arguments follow it, each after a colon. An array is `-0` and its element, or `-2` for two dimensions.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::types::{AssemblyId, ClassId, Form};
use crate::vm::Image;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'/').remove(b'`');

/// Leaves nothing that a shell or a schedule gives a meaning to.
pub fn escape(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string().replace('`', "-")
}

pub fn unescape(word: &str) -> String {
    percent_decode_str(&word.replace('-', "`")).decode_utf8_lossy().into_owned()
}

/// The number in `t3`.
pub fn thread(word: &str) -> Option<u32> {
    word.strip_prefix('t')?.parse().ok()
}

pub fn spell(image: &Image, class: ClassId) -> String {
    let types = &image.compiler.types;
    let (head, parts) = match types.form(class) {
        Form::Vector(element) => ("-0".to_owned(), vec![*element]),
        Form::Array(element, rank) => (format!("-{rank}"), vec![*element]),
        Form::Defined(definition, arguments) => {
            let name = &types.type_def(*definition).name;
            let is_enough = usual_assembly(image, name) == definition.assembly && thread(name).is_none();
            let assembly = escape(&types.assembly(definition.assembly).module.name);
            (if is_enough { escape(name) } else { format!("{assembly}+{}", escape(name)) }, arguments.to_vec())
        }
        _ => (escape(types.name(class)), Vec::new()),
    };
    parts.into_iter().fold(head, |text, part| format!("{text}:{}", spell(image, part)))
}

/// Where a name is looked for if it names no assembly.
fn usual_assembly(image: &Image, name: &str) -> AssemblyId {
    let is_own = image.compiler.types.assembly(image.main()).type_index(name).is_some();
    if is_own { image.main() } else { AssemblyId::CORE }
}

pub fn find(image: &mut Image, spelled: &str) -> Option<ClassId> {
    let mut found = Vec::new();
    for word in spelled.rsplit(':') {
        let form = match word.strip_prefix('-').and_then(|rank| rank.parse().ok()) {
            Some(0) => Form::Vector(found.pop()?),
            Some(rank) => Form::Array(found.pop()?, rank),
            None => {
                let (assembly, name) = match word.split_once('+') {
                    Some((assembly, name)) => (image.compiler.types.find_assembly(&unescape(assembly)).ok()??, name),
                    None => (usual_assembly(image, &unescape(word)), word),
                };
                let types = &mut image.compiler.types;
                let definition = types.definition_in(assembly, &unescape(name)).ok()??;
                let arity = types.type_def(definition).declaration.get().ok()?.generics.len();
                Form::Defined(definition, found.drain(found.len().checked_sub(arity)?..).rev().collect())
            }
        };
        found.push(image.compiler.types.intern(form).ok()?);
    }
    found.pop().filter(|_| found.is_empty())
}
