//! `cilvm trace`.

use std::io::Write;

use super::options::{Course, Format, Input, RunOptions, View};
use super::{Output, Status, conclude};
use crate::report::html::Page;
use crate::report::{Places, TraceWriter, json};
use crate::trace::Series;

/// Run a program, and print what happens with its output in place
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cilvm trace shop.il --policy mono
  cilvm trace shop.il --show calls,heap --pointer-size 4
  cilvm trace Shop.dll --format html > trace.html")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    course: Course,
    #[command(flatten)]
    view: View,
    /// Text and JSON (one event a line) are streamed; HTML is one page that needs no network
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let run = self.view.apply(self.course.prepare(&self.input, &self.options)?);
        let limit = self.view.max_events.unwrap_or(u64::MAX);
        out.stops_at_closed_pipe = true;
        let ending = match self.format.select(out) {
            Format::Text => {
                let has_colour = out.stop_stripping();
                let mut writer = TraceWriter::new(&mut *out, Places::Lines, has_colour);
                let ending = Series::default().stream(&run, limit, |event| writer.event(&event))??;
                writer.finish(&ending)?;
                ending
            }
            Format::Json => {
                let mut lines = json::Lines::default();
                let ending = Series::default().stream(&run, limit, |event| lines.write(out, &event))??;
                lines.write(out, &json::ending(&ending))?;
                ending
            }
            Format::Html => {
                let trace = run.trace()?;
                out.write_all(Page::of_trace(&run.program, &run.rules.policy.name, &trace).render().as_bytes())?;
                trace.ending
            }
        };
        conclude(out, &ending)
    }
}
