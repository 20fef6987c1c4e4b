//! Policies and flags as a user names them.

use std::path::Path;

use super::{Program, read_text};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::spellings;
use crate::policy::{Flag, Policy};
use crate::types::LoaderId;

impl Policy {
    /// The preset of this name, or the policy file at this path if it ends in `.toml`.
    pub fn load(name: &str) -> Result<Self> {
        if !Self::is_path(name) {
            return Self::preset(name);
        }
        Self::from_toml(name, &read_text(Path::new(name))?.text)
    }

    /// Whether `name` is that of a policy file, and not of a preset.
    pub(crate) fn is_path(name: &str) -> bool {
        name.to_ascii_lowercase().ends_with(".toml")
    }
}

impl Program {
    /// Refuses a flag that names no type of the given files, or of the assemblies that they lead to.
    pub(crate) fn check_flag(&self, flag: &Flag) -> Result<()> {
        let (catalog, mut modules, mut next) = (self.catalog(), self.given.clone(), 0);
        while let Some(module) = modules.get(next).cloned() {
            if module.types.iter().any(|type_def| flag.names(&type_def.name)) {
                return Ok(());
            }
            for (found, loader) in module.references.iter().filter_map(|name| catalog.find(name).ok()?) {
                if loader != LoaderId::BOOTSTRAP && modules.iter().all(|known| known.name != found.name) {
                    modules.push(found);
                }
            }
            next += 1;
        }
        let names = modules.iter().flat_map(|module| &module.types).flat_map(|type_def| spellings(&type_def.name));
        Err(Diagnostic::error(format!("the flag `{flag}` names no type of the program"))
            .note("for an assembly that is loaded at run time, give its file too")
            .suggest(&flag.type_name, names))
    }
}
