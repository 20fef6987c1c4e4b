//! Records what real runtimes print for a case.
//!
//! A case that has a record is asked of the runtimes in it. A new one is asked of all, or of those in its `// runs:`
//! line, and takes its description from its `// about:` line. What no installed runtime can say stays as it is.

use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::runtimes::{Assembled, Outcome, Runtime, installed};

/// An outcome is recorded only if this many runs agree on it.
const RUNS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct Record {
    about: String,
    runs: Runs,
}

#[derive(Default, Serialize, Deserialize)]
struct Runs {
    #[serde(flatten)]
    dotnet: BTreeMap<String, Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jvm: Option<Outcome>,
}

/// Returns how many outcomes could not be recorded. Libraries among `cases` are passed over, so that a glob will do.
pub fn record(cases: &[PathBuf]) -> Result<u64> {
    let (runtimes, mut failures) = (installed()?, 0);
    for case in cases.iter().filter(|case| case.with_extension("").extension().is_none()) {
        failures +=
            record_case(case, &runtimes).inspect_err(|error| println!("{}: {error}", case.display())).unwrap_or(1);
    }
    Ok(failures)
}

fn record_case(case: &Path, runtimes: &[Runtime]) -> Result<u64> {
    let (text, path) = (read_to_string(case.with_extension("il"))?, case.with_extension("json"));
    let comment = |start| text.lines().find_map(|line| line.strip_prefix(start));
    let mut record = match path.exists() {
        true => serde_json::from_str(&read_to_string(&path)?)?,
        false => Record { about: comment("// about: ").unwrap_or_default().to_owned(), runs: Runs::default() },
    };
    let is_wanted = |runtime: &&Runtime| match comment("// runs: ") {
        Some(names) => names.split(' ').any(|name| name == runtime.name),
        None => !path.exists() || record.runs.dotnet.contains_key(runtime.name),
    };
    let wanted: Vec<_> = runtimes.iter().filter(is_wanted).collect();
    if wanted.is_empty() {
        return Ok(0);
    }
    let (assembled, mut unsteady) = (Assembled::new(&text, &libraries(case)?)?, 0);
    for runtime in wanted {
        let mut outcomes = (0..RUNS).map(|_| assembled.run(runtime, PATIENCE)).collect::<Result<Vec<_>>>()?;
        outcomes.dedup();
        match <[_; 1]>::try_from(outcomes) {
            Ok([outcome]) => drop(record.runs.dotnet.insert(runtime.name.to_owned(), outcome)),
            Err(_) => {
                println!("{}: runs on {} disagree, and are not recorded", case.display(), runtime.name);
                unsteady += 1;
            }
        }
    }
    let mut json = Vec::new();
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b" ");
    record.serialize(&mut serde_json::Serializer::with_formatter(&mut json, formatter))?;
    std::fs::write(path, [&json[..], b"\n"].concat())?;
    Ok(unsteady)
}

/// The assembly name and the text of each `NAME.LIB.il`.
fn libraries(case: &Path) -> Result<Vec<(String, String)>> {
    let (case, mut found) = (std::path::absolute(case)?.with_extension(""), Vec::new());
    for file in case.parent().ok_or("a case is a file")?.read_dir()? {
        let (path, stem) = file.map(|file| (file.path(), file.path().with_extension("")))?;
        if let Some(name) = stem.extension()
            && stem.with_extension("") == case
            && path.extension().is_some_and(|it| it == "il")
        {
            found.push((name.to_string_lossy().into_owned(), read_to_string(path)?));
        }
    }
    Ok(found)
}
