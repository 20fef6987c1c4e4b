//! The rules, one to a file. Each holds the text that users read, and a search of the [`Analysis`].

mod init_cycle;
mod init_deadlock;
mod read_before_write;
mod thread_static_init;
mod timing_dependent;

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::finding::Level;
use super::graph::Site;
use super::search::Fuel;
use crate::types::ClassId;

/// One cycle of initializers gets this many findings from a rule. Each may cost a search of the whole cycle.
const MAX_PER_CYCLE: usize = 16;

/// Every rule, in the order of the manual.
pub const RULES: [Rule; 6] = [
    init_cycle::RULE,
    read_before_write::RULE,
    timing_dependent::RULE,
    init_deadlock::RULE,
    thread_static_init::RULE,
    super::validity::RULE,
];

/// A kind of finding.
pub struct Rule {
    pub name: &'static str,
    /// One sentence.
    pub summary: &'static str,
    /// Markdown: why it matters, an example, and the fix.
    pub explanation: &'static str,
    pub(super) find: Option<fn(&Analysis, &mut Search)>,
}

/// One rule's allowance and results.
pub struct Search<'a> {
    pub fuel: &'a Fuel,
    pub hazards: Vec<Hazard>,
    /// Whether a cycle had more initializers to search than [`MAX_PER_CYCLE`] allowed.
    pub is_cut_short: bool,
    per_cycle: FxHashMap<u32, usize>,
}

/// A finding, before it is put into words.
pub struct Hazard {
    pub class: ClassId,
    pub level: Level,
    pub message: String,
    /// The step to look at.
    pub site: Site,
    pub chain: Vec<Site>,
    /// What happens at another time or place, and the words that say when or where.
    pub sequel: (&'static str, Vec<Site>),
    pub help: String,
}

impl<'a> Search<'a> {
    pub fn new(fuel: &'a Fuel) -> Self {
        Self { fuel, hazards: Vec::new(), is_cut_short: false, per_cycle: FxHashMap::default() }
    }

    /// Keeps what `find` finds, unless enough has been said of this cycle.
    fn within_cycle(&mut self, cycle: u32, find: impl FnOnce(&Fuel) -> Option<Hazard>) {
        let count = self.per_cycle.entry(cycle).or_default();
        if *count == MAX_PER_CYCLE {
            self.is_cut_short = true;
        } else if let Some(hazard) = find(self.fuel) {
            *count += 1;
            self.hazards.push(hazard);
        }
    }
}
