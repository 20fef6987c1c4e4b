//! Each command, as a user runs it.

use insta_cmd::assert_cmd_snapshot;

use crate::cilvm;

#[test]
fn misspelled_policy_suggests_the_preset() {
    assert_cmd_snapshot!(cilvm(["policies", "mnoo"]), @r"
    success: false
    exit_code: 2
    ----- stdout -----

    ----- stderr -----
    error: there is no policy `mnoo`
     |
     = note: the presets are coreclr, mono, mono-interp, lazy, eager, precise, jvm; a policy file's name ends in `.toml`
     = help: did you mean `mono`?
    ");
}
