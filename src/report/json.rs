//! Traces, comparisons and outcomes as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use crate::event::Ending;
use crate::explore::Exploration;
use crate::trace::Comparison;

/// Writes one value a line, through a buffer that it keeps.
#[derive(Default)]
pub struct Lines(Vec<u8>);

impl Lines {
    pub fn write(&mut self, out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
        self.0.clear();
        serde_json::to_writer(&mut self.0, value)?;
        self.0.push(b'\n');
        out.write_all(&self.0)
    }
}

/// The last line of a trace, which has an `event` key like the others.
pub fn ending(ending: &Ending) -> impl Serialize {
    #[derive(Serialize)]
    #[serde(tag = "event", rename = "ending")]
    struct Last<'a> {
        #[serde(flatten)]
        ending: &'a Ending,
        status: i32,
    }
    Last { ending, status: ending.status() }
}

pub fn comparison(Comparison { groups, divergence, .. }: &Comparison) -> impl Serialize {
    let complete = !groups.iter().any(|group| group.shared.is_cut_short());
    let groups = groups.iter().map(|group| {
        let trace = &group.shared;
        json!({
            "policies": group.policies,
            "stdout": trace.stdout().lines().collect::<Vec<_>>(),
            "status": trace.ending.status(),
            "ending": trace.ending,
            "events": trace.events,
        })
    });
    let divergence = divergence.as_ref().map(|divergence| {
        let starts = divergence.starts.iter().map(|it| json!({ "policies": it.policies, "start": it.shared }));
        let settings = divergence.settings.iter().map(|it| json!({ "policies": it.policies, "setting": it.shared }));
        let (starts, settings): (Vec<_>, Vec<_>) = (starts.collect(), settings.collect());
        json!({ "after": divergence.after, "initializer": divergence.class, "starts": starts, "settings": settings })
    });
    json!({ "agree": groups.len() == 1, "complete": complete, "groups": groups.collect::<Vec<_>>(), "divergence": divergence })
}

pub fn exploration(found: &Exploration) -> impl Serialize {
    let outcomes = found.outcomes.iter().map(|outcome| {
        let exit = match outcome.ending {
            Ending::Exit { code } => json!(code),
            Ending::Deadlock { .. } => json!("deadlock"),
            _ => json!("unhandled"),
        };
        json!({
            "stdout": outcome.stdout.lines().collect::<Vec<_>>(),
            "stderr": outcome.stderr.lines().collect::<Vec<_>>(),
            "exit": exit,
            "ending": outcome.ending,
            "schedule": outcome.schedule.to_string(),
            "policies": outcome.policies,
        })
    });
    json!({
        "complete": found.is_complete(),
        "shortfalls": found.shortfalls.iter().map(super::exploration::reason).collect::<Vec<_>>(),
        "runs": found.runs,
        "timeouts": found.has_timeouts,
        "outcomes": outcomes.collect::<Vec<_>>(),
    })
}
