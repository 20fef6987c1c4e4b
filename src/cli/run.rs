//! `cilvm run`.

use std::io::{self, Write};

use super::options::{Course, Input, RunOptions};
use super::{Output, Status, conclude};
use crate::event::{Show, Stream, What};
use crate::trace::Series;

/// Run a program, and print only what it prints
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cilvm run shop.il
  cilvm run shop.il --policy mono --flag Pricing=precise
  cilvm run Shop.dll --entry Shop.Checkout::Demo -- first second")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    course: Course,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, out: &mut Output) -> Status {
        let run = self.course.prepare(&self.input, &self.options)?;
        out.make_verbatim();
        out.stops_at_closed_pipe = true;
        let ending = Series::default().watch(&run.show(Show::NOTHING), |event| match event.what {
            What::Output { text, stream: Stream::Stdout } => out.write_promptly(text.as_bytes()),
            What::Output { text, stream: Stream::Stderr } => out.flush().and(io::stderr().write_all(text.as_bytes())),
            _ => Ok(()),
        })??;
        conclude(out, &ending)
    }
}
