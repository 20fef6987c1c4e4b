//! Runs each `$ cilvm ...` line of the documentation's `console` blocks, from the repository's root.
//!
//! The lines after it must be what it prints, standard output and standard error together. A line `...` stands for
//! any lines.

use crate::{cilvm, files, output_of, root};

#[test]
fn commands_print_what_the_pages_show() {
    let pages = [files("README.md", "md"), files("docs", "md"), files("samples", "md")].concat();
    let mut failures = Vec::new();
    for page in pages {
        let text = std::fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ")).filter_map(|it| it.strip_prefix("cilvm ")) {
            let lines: Vec<_> = example.trim_end().lines().map(str::trim_end).collect();
            let (printed, _) = output_of(cilvm(shlex::split(lines[0]).expect("balanced quotes")));
            if !matches(&lines[1..], &printed.trim_end().lines().map(str::trim_end).collect::<Vec<_>>()) {
                let page = page.strip_prefix(root()).unwrap().display();
                failures.push(format!("{page} shows:\n$ cilvm {}\n\nbut it prints:\n{printed}", example.trim_end()));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [first, rest @ ..] if first.trim() == "..." => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [first, rest @ ..] => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

#[test]
fn an_ellipsis_stands_for_any_lines_and_nothing_else_does() {
    assert!(matches(&["a", "...", "d", "..."], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a"], &["a", "b"]));
}
