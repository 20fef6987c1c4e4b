//! Finds invalid code and initialization hazards without running anything.
//!
//! `validity` type-checks each method. `survey` turns the methods into a `graph` of what each reads, writes, triggers
//! and waits for, in order. The `rules` search that, sharing an `analysis` of it.

mod analysis;
mod changeable;
mod finding;
mod graph;
mod overview;
mod rules;
mod search;
mod subject;
mod survey;
mod validity;
mod wording;

use std::str::FromStr;

pub use finding::{Finding, InitializedType, Level, Link, Report, Skipped};
pub use rules::{RULES, Rule};

use self::analysis::Analysis;
use self::rules::{Hazard, Search};
use self::subject::Subject;
use self::validity::Validity;
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{TypeDef, is_called};
use crate::policy::{Flag, Policy, Rules};
use crate::program::Program;
use crate::types::DefinitionId;

/// A hazard that needs more steps than this to be on the right side of a branch is unlikely, and so only a note.
const MAX_BRANCHES: usize = 4;

/// How to check. The default reports everything, under the default policy.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Decides what a call triggers, and whether a cycle of initializers can deadlock.
    pub policy: Policy,
    pub flags: Vec<Flag>,
    pub allowed: Vec<Allow>,
    /// Whether to fill in [`InitializedType::triggers`].
    pub lists_triggers: bool,
}

/// Silences a rule, for one type or for all. Written `RULE[:TYPE]`.
#[derive(Clone, Debug)]
pub struct Allow {
    rule: &'static str,
    type_name: Option<String>,
}

impl Program {
    /// Reports invalid code and initialization hazards in the files that were loaded.
    ///
    /// ```
    /// let program = cilvm::Program::load("samples/csharp/Shop.dll")?;
    /// let report = program.check(&Default::default())?;
    /// assert_eq!(report.findings[0].rule, "init-cycle");
    /// # Ok::<(), cilvm::Diagnostic>(())
    /// ```
    pub fn check(&self, options: &Options) -> Result<Report> {
        // A facade only forwards its types, and is not worth opening a core library for.
        let is_empty = |it: &TypeDef| it.declaration.get().is_ok_and(|declared| declared.methods.is_empty());
        if self.given.iter().all(|module| matches!(&module.types[..], [global] if is_empty(global))) {
            return Ok(Report::default());
        }
        let mut subject = Subject::new(self, Rules { policy: options.policy.clone(), flags: options.flags.clone() })?;
        let mut validity = Validity::of(&mut subject);
        let graph = survey::survey(&mut subject, &validity.methods);
        let (analysis, mut findings) = (Analysis::new(subject, graph), std::mem::take(&mut validity.errors));
        for rule in RULES.iter().filter(|rule| !options.allows(rule.name, None)) {
            let fuel = analysis.fuel();
            let mut search = Search::new(&fuel);
            rule.find.inspect(|find| find(&analysis, &mut search));
            if search.is_cut_short || fuel.is_spent() {
                validity.skip("a search stopped at its limit, so there may be more findings", || rule.name.to_owned());
            }
            findings.extend(search.hazards.into_iter().filter_map(|hazard| word(&analysis, rule, hazard)));
        }
        findings.retain(|(definition, finding)| {
            // As the report has it, `Cache<T>`, or as metadata does.
            let names = [&*finding.type_name, &analysis.subject.types.type_def(*definition).name];
            !names.iter().any(|name| options.allows(finding.rule, Some(name)))
        });
        findings.sort_by_key(|(definition, finding)| (finding.level, definition.assembly.0, definition.index));
        Ok(Report {
            findings: findings.into_iter().map(|(_, finding)| finding).collect(),
            skipped: validity.skipped.into_values().collect(),
            methods: validity.methods.len(),
            initializers: overview::initializers(&analysis, options.lists_triggers),
        })
    }
}

fn word(analysis: &Analysis, rule: &Rule, hazard: Hazard) -> Option<(DefinitionId, Finding)> {
    let definition = analysis.subject.types.definition(hazard.class)?;
    let branches =
        hazard.chain.iter().chain(&hazard.sequel.1).filter(|&&site| analysis.graph.step(site).is_conditional);
    let finding = Finding {
        rule: rule.name,
        level: if branches.count() > MAX_BRANCHES { Level::Note } else { hazard.level },
        type_name: analysis.type_name(hazard.class),
        message: hazard.message,
        file: analysis.subject.file_of(definition),
        position: analysis.position(hazard.site),
        chain: analysis
            .links(&hazard.chain, "")
            .into_iter()
            .chain(analysis.links(&hazard.sequel.1, hazard.sequel.0))
            .collect(),
        help: Some(hazard.help),
        label: analysis.label(hazard.site),
    };
    Some((definition, finding))
}

impl Options {
    fn allows(&self, rule: &str, type_name: Option<&str>) -> bool {
        self.allowed.iter().filter(|allow| allow.rule == rule).any(|allow| match &allow.type_name {
            Some(wanted) => type_name.is_some_and(|name| is_called(name, wanted)),
            None => true,
        })
    }
}

impl FromStr for Allow {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let (rule, type_name) = text.split_once(':').map_or((text, None), |(rule, name)| (rule, Some(name)));
        let names = RULES.map(|rule| rule.name);
        let unknown = || Diagnostic::error(format!("there is no rule `{rule}`; there are {}", names.join(", ")));
        let rule = names.into_iter().find(|&name| name == rule).ok_or_else(unknown)?;
        Ok(Self { rule, type_name: type_name.map(str::to_owned) })
    }
}
