//! Policies by name, and as TOML files.

use std::sync::Arc;

use toml::de::{DeTable, Deserializer};

use super::Policy;
use crate::diagnostic::{Diagnostic, Result, Source, Span, file_name};
use crate::module::comma_separated;

/// A line of a policy file.
#[derive(PartialEq)]
pub struct Setting {
    pub name: String,
    value: String,
}

impl std::fmt::Display for Setting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} = {}", self.name, self.value)
    }
}

impl Policy {
    /// The preset of this name.
    pub fn preset(name: &str) -> Result<Self> {
        let presets = Self::presets();
        let names = presets.clone().map(|preset| preset.name);
        presets.into_iter().find(|preset| preset.name == name).ok_or_else(|| {
            Diagnostic::error(format!("there is no policy `{name}`"))
                .note(format!("the presets are {}; a policy file's name ends in `.toml`", comma_separated(&names)))
                .suggest(name, &names)
        })
    }

    /// Reads a policy file: `extends`, which names a preset, and the settings that differ from it.
    pub fn from_toml(path: &str, text: &str) -> Result<Self> {
        let source = Source::new(path, text.to_owned());
        let mut table = DeTable::parse(text).map_err(|error| located(&error, &source))?;
        let base = match table.get_mut().remove("extends") {
            Some(name) => Self::preset(name.get_ref().as_str().unwrap_or(&text[name.span()]))
                .map_err(|error| error.label(&source, span(name.span()), "not a preset"))?,
            None => Self::default(),
        };
        let base = base.to_toml();
        let inherited = DeTable::parse(&base).expect("a policy prints as TOML").into_inner();
        if let Some(key) = table.get_ref().keys().find(|key| !inherited.contains_key(&**key.get_ref())) {
            return Err(Diagnostic::error(format!("there is no setting `{}`", key.get_ref()))
                .label(&source, span(key.span()), "not a setting")
                .note("`cilvm policies coreclr` prints every setting")
                .suggest(key.get_ref(), inherited.keys().map(|key| &**key.get_ref()).chain(["extends"])));
        }
        for (key, value) in inherited {
            table.get_mut().entry(key).or_insert(value);
        }
        let policy = serde::Deserialize::deserialize(Deserializer::from(table));
        let name = file_name(path).to_owned();
        Ok(Self { name, ..policy.map_err(|error| located(&error, &source))? })
    }

    /// As a policy file that states every setting.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings are plain values")
    }

    /// In the order of a policy file.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        let text = self.to_toml();
        let pairs = text.lines().filter_map(|line| line.split_once(" = "));
        pairs.map(|(name, value)| Setting { name: name.to_owned(), value: value.to_owned() }).collect()
    }

    /// Its settings that `other` does not have.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Setting> {
        let shared = other.settings();
        self.settings().into_iter().filter(|setting| !shared.contains(setting)).collect()
    }

    pub(crate) fn with(&self, changed: &Setting) -> Result<Self> {
        let settings = self.settings();
        let lines = settings.iter().map(|it| format!("{}\n", if it.name == changed.name { changed } else { it }));
        Self::from_toml(&self.name, &lines.collect::<String>())
    }
}

fn span(range: std::ops::Range<usize>) -> Span {
    Span { start: range.start as u32, end: range.end as u32 }
}

fn located(error: &toml::de::Error, source: &Arc<Source>) -> Diagnostic {
    let message = format!("`{}` is not a valid policy file: {}", source.path, error.message());
    Diagnostic::error(message).label(source, error.span().map_or(Span::NONE, span), "here")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::policy::OwnField;

    #[test]
    fn every_preset_survives_printing() {
        for preset in Policy::presets() {
            assert_eq!(Policy::from_toml(&preset.name, &preset.to_toml()).unwrap(), preset);
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let policy = Policy::from_toml("dir/mine.toml", "extends = 'mono'\r\nown_field = 'never'").unwrap();
        assert_eq!(
            policy,
            Policy { name: "mine.toml".into(), own_field: OwnField::Never, ..Policy::preset("mono").unwrap() }
        );
    }

    #[test]
    fn misspellings_get_suggestions() {
        let help = |text| Policy::from_toml("p.toml", text).unwrap_err().help.clone().unwrap();
        assert_eq!(help("extends = 'mnoo'"), "did you mean `mono`?");
        assert_eq!(help("hoist_store = true"), "did you mean `hoist_stores`?");
        let error = Policy::from_toml("p.toml", "calls = 'all'").unwrap_err();
        assert!(error.message.contains("expected one of `standard`"), "{error}");
        assert_eq!(error.labels[0].span, Span { start: 8, end: 13 });
    }
}
