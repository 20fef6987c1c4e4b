//! `cilvm explore`.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use super::options::{Format, Input, RunOptions};
use super::{Output, Status, output};
use crate::explore::{Bounds, Exploration, Scope, search};
use crate::policy::Policy;
use crate::report::html::Page;
use crate::report::style::count;
use crate::report::{exploration, json};

/// Find every outcome that the program can have, each with a schedule that replays it
///
/// The search covers each preset but jvm, every interleaving of the threads, and every moment at which a
/// beforefieldinit initializer may start. An outcome is what the program prints and how it ends.
#[derive(clap::Args)]
#[command(
    mut_arg("max_steps", |it| it.help("Give up a run after this many steps: calls, turns of loops and bulk work [default: 10 million]")),
    after_help = "\
Examples:
  cilvm explore shop.il
  cilvm explore shop.il --flag Pricing=precise
  cilvm explore Shop.dll --policy jvm
  cilvm trace shop.il --replay v1:lazy,Pricing@4"
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Search only the interleavings of the threads, under this preset or policy file
    #[arg(long, value_name = "NAME|FILE.toml")]
    policy: Option<String>,
    /// HTML is one page that needs no network
    #[arg(long, default_value = "text")]
    format: Format,
    /// Stop after this many runs
    #[arg(long, value_name = "N", default_value_t = Bounds::default().runs)]
    max_runs: u64,
    /// Stop at this many outcomes
    #[arg(long, value_name = "N", default_value_t = Bounds::default().outcomes)]
    max_outcomes: usize,
    /// Stop after this many steps over all runs
    #[arg(long, value_name = "N", default_value_t = Bounds::default().steps)]
    max_total_steps: u64,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let policy = self.policy.as_deref().map(Policy::load).transpose()?;
        let scope = Scope::of(policy.as_ref());
        let run = self.options.prepare(&self.input.load()?, policy.unwrap_or_default(), &self.input.flags);
        let bounds = Bounds { runs: self.max_runs, steps: self.max_total_steps, outcomes: self.max_outcomes };
        let found = with_progress(|progress| search(&run, scope, bounds, progress))?;
        match self.format.select(out) {
            Format::Text => out.write_all(exploration::text(&found).as_bytes())?,
            Format::Json => json::Lines::default().write(out, &json::exploration(&found))?,
            Format::Html => {
                let shown = exploration::highlights(&found).into_iter();
                let traces =
                    shown.map(|place| Ok((place, run.clone().replay(&found.outcomes[place].schedule)?.trace()?)));
                let traces = traces.collect::<crate::Result<Vec<_>>>()?;
                out.write_all(Page::of_exploration(&run.program, &found, &traces).render().as_bytes())?
            }
        }
        out.flush()?;
        output::tell(exploration::shortfalls(&found));
        Ok(found.status())
    }
}

/// Shows nothing unless standard error is a terminal.
fn with_progress<T>(search: impl FnOnce(&mut dyn FnMut(&Exploration)) -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {human_pos} runs, {msg}").expect("the template is valid");
    let (bar, mut outcomes) = (ProgressBar::new_spinner().with_style(style), usize::MAX);
    let result = search(&mut |found| {
        if std::mem::replace(&mut outcomes, found.outcomes.len()) != outcomes {
            bar.set_message(count(outcomes as u64, "outcome"));
        }
        bar.set_position(found.runs);
    });
    bar.finish_and_clear();
    result
}
