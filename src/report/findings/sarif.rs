//! SARIF 2.1.0, which code-scanning services and editors read.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::check::{Finding, RULES, Report};
use crate::diagnostic::Position;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Files under `root` get relative addresses, which is how a service finds them in a repository.
pub fn sarif(report: &Report, root: &Path) -> Value {
    let rules = RULES.map(|rule| {
        json!({
            "id": rule.name,
            "shortDescription": { "text": rule.summary },
            "help": { "text": rule.explanation, "markdown": rule.explanation },
        })
    });
    let skipped = report
        .skipped
        .iter()
        .map(|it| json!({ "level": "note", "message": message(&format!("skipped `{}`: {}", it.first, it.reason)) }));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "cilvm", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": Vec::from_iter(skipped) }],
            "results": Vec::from_iter(report.findings.iter().map(|finding| result(finding, root))),
        }],
    })
}

fn result(finding: &Finding, root: &Path) -> Value {
    let place = |position: &Option<Position>| match position {
        Some(it) => {
            json!({ "artifactLocation": { "uri": uri(&it.file, root) }, "region": { "startLine": it.line.max(1) } })
        }
        None => json!({ "artifactLocation": { "uri": uri(&finding.file, root) } }),
    };
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let mut result = json!({
        "ruleId": finding.rule,
        "level": finding.level,
        "message": message(&format!("{}{help}", finding.message)),
        "locations": [{
            "physicalLocation": place(&finding.position),
            "logicalLocations": [{ "fullyQualifiedName": finding.type_name, "kind": "type" }],
        }],
    });
    if !finding.chain.is_empty() {
        let steps = finding.chain.iter().map(
            |link| json!({ "location": { "physicalLocation": place(&link.position), "message": message(&link.text) } }),
        );
        result["codeFlows"] = json!([{ "threadFlows": [{ "locations": Vec::from_iter(steps) }] }]);
    }
    result
}

/// `[text](address)` would be a link (SARIF 3.11.6), and names are the user's.
fn message(text: &str) -> Value {
    json!({ "text": text.replace("](", "\\](") })
}

fn uri(file: &str, root: &Path) -> String {
    // A reproducible .NET build calls the repository's root `/_/`.
    let file = file.strip_prefix("/_/").unwrap_or(file);
    let path = Path::new(file).strip_prefix(root).map_or(file.into(), Path::to_string_lossy).replace('\\', "/");
    let has_drive = matches!(path.as_bytes(), [letter, b':', b'/', ..] if letter.is_ascii_alphabetic());
    let (scheme, (drive, path)) = match has_drive {
        true => ("file:///", path.split_at(2)),
        false => (if path.starts_with('/') { "file://" } else { "" }, ("", &*path)),
    };
    format!("{scheme}{drive}{}", utf8_percent_encode(path, ESCAPED))
}
