//! Schedules as text: `v1:mono,+hoist_stores=true,Tax=precise,Pricing@4,t1@9`. People store these, so a change to what
//! one means, or to where the machine has its points, needs a new version.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Departure, Schedule, names};
use crate::diagnostic::{Diagnostic, Result};
use crate::policy::{Flag, Policy, Rules};

const VERSION: &str = "v1";

impl Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Rules { policy, flags } = &self.rules;
        let bases = Policy::presets().map(|preset| (differences(policy, &preset), preset.name));
        let (settings, preset) = bases.iter().min_by_key(|(settings, _)| settings.len()).ok_or(fmt::Error)?;
        write!(f, "{VERSION}:{preset}")?;
        settings.iter().try_for_each(|setting| write!(f, ",+{setting}"))?;
        for flag in flags {
            write!(f, ",{}", Flag { type_name: names::escape(&flag.type_name), ..*flag })?;
        }
        self.departures.iter().try_for_each(|(at, departure)| write!(f, ",{departure}@{at}"))
    }
}

impl Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Thread(thread) => write!(f, "t{thread}"),
            Self::Start(class) => f.write_str(class),
        }
    }
}

/// Each as `own_field=never`.
fn differences(policy: &Policy, base: &Policy) -> Vec<String> {
    policy.differences(base).iter().map(|setting| setting.to_string().replace([' ', '"'], "")).collect()
}

impl FromStr for Schedule {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: String| {
            Diagnostic::error(format!("this is not a schedule: {why}"))
                .help(format!("`cilvm explore` prints schedules, such as `{VERSION}:lazy,Speaker@2`"))
        };
        let Some(body) = text.strip_prefix(VERSION).and_then(|rest| rest.strip_prefix(':')) else {
            return Err(refuse(format!("this version of cilvm reads those that start with `{VERSION}:`")));
        };
        let mut items = body.split(',');
        let preset = Policy::preset(items.next().unwrap_or_default())?;
        let (mut settings, mut flags, mut departures) = (Vec::new(), Vec::new(), Vec::new());
        for item in items {
            if let Some((name, value)) = item.strip_prefix('+').and_then(|setting| setting.split_once('=')) {
                let value = value.parse::<toml::Value>().unwrap_or_else(|_| value.into());
                settings.push(format!("{name} = {value}\n"));
            } else if item.contains('=') {
                let flag: Flag = item.parse()?;
                flags.push(Flag { type_name: names::unescape(&flag.type_name), ..flag });
            } else {
                let parts = item.rsplit_once('@').and_then(|(what, at)| Some((what, at.parse::<u64>().ok()?)));
                let (what, at) = parts.ok_or_else(|| refuse(format!("`{item}` is no setting, flag or decision")))?;
                if departures.last().is_some_and(|&(last, _)| last >= at) {
                    return Err(refuse(format!("`{item}` is out of order")));
                }
                departures.push((at, names::thread(what).map_or(Departure::Start(what.to_owned()), Departure::Thread)));
            }
        }
        let policy = match settings.is_empty() {
            true => preset,
            false => Policy::from_toml("the schedule", &format!("extends = '{}'\n{}", preset.name, settings.concat()))?,
        };
        Ok(Self { rules: Rules { policy, flags }, departures })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schedule_reads_back_as_it_was_written() {
        for text in [
            "v1:coreclr",
            "v1:lazy,Speaker@2,t1@9,Cache-1:System.Int32@10",
            "v1:mono,+hoist_stores=true,+inline_below=7,+failure=no-class-def-found,Bin-1%2BSlot=precise,t0@0",
        ] {
            assert_eq!(text.parse::<Schedule>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_malformed_schedule_is_refused_with_its_fault() {
        let refusal = |text: &str| text.parse::<Schedule>().unwrap_err().to_string();
        assert!(refusal("v2:lazy").contains("start with `v1:`"));
        assert!(refusal("v1:lasy").contains("no policy `lasy`"));
        assert!(refusal("v1:lazy,A@x").contains("`A@x` is no setting"));
        assert!(refusal("v1:lazy,A@2,B@2").contains("`B@2` is out of order"));
        assert!(refusal("v1:lazy,+speed=3").contains("no setting `speed`"));
    }
}
