//! `cilvm compare`.

use std::io::Write;

use super::options::{Format, Input, Policies, RunOptions, View};
use super::output::{self, Output};
use super::{Status, conclude};
use crate::event::Show;
use crate::report::html::Page;
use crate::report::{comparison, json};
use crate::trace::Comparison;

/// Run a program under several policies, and explain where they part
///
/// Policies agree if the program prints the same and ends the same way. With --show, those events must agree too.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cilvm compare shop.il
  cilvm compare shop.il --policy coreclr,mono --show init
  cilvm compare Shop.dll --format html > compare.html")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    policies: Policies,
    #[command(flatten)]
    view: View,
    /// HTML is one page that needs no network
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let program = self.input.load()?;
        let prepare = |policy| self.options.prepare(&program, policy, &self.input.flags).show(Show::NOTHING);
        let runs: Vec<_> = self.policies.load()?.into_iter().map(|policy| self.view.apply(prepare(policy))).collect();
        let compared = Comparison::new(&runs)?;
        match self.format.select(out) {
            Format::Text => out.write_all(comparison::text(&compared, output::width()).as_bytes())?,
            Format::Json => json::Lines::default().write(out, &json::comparison(&compared))?,
            Format::Html => out.write_all(Page::of_comparison(&program, &compared).render().as_bytes())?,
        }
        if let Some(group) = compared.groups.iter().find(|group| group.shared.is_cut_short()) {
            conclude(out, &group.shared.ending)?;
        }
        Ok(compared.status())
    }
}
