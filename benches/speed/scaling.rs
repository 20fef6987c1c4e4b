//! What ten times the input costs, in every command.

use std::path::Path;
use std::process::{Command, Stdio};

use super::{cilvm, generate, least, scratch_file, succeed};

const COMMANDS: [&str; 7] = [
    "run",
    "trace",
    "compare --max-events 9000000",
    "explore",
    "check",
    "disasm",
    "test --update --max-events 9000000",
];

type Generator = fn(usize) -> String;

const SHAPES: [(&str, Generator, usize); 7] = [
    ("types", generate::types, 2000),
    ("chain", generate::chain, 1000),
    ("methods", generate::methods, 5000),
    ("instructions", generate::instructions, 5000),
    ("handlers", generate::handlers, 2000),
    ("threads", generate::threads, 1000),
    ("events", generate::events, 20_000),
];

pub fn every_command() {
    let names = COMMANDS.map(|words| format!("{:>22}", words.split(' ').next().unwrap()));
    println!("{:20}{}", "ms (time, memory)", names.concat());
    for (shape, generate, size) in SHAPES {
        let files = [size, 10 * size].map(|size| scratch_file(&format!("{shape}-{size}.il"), generate(size)));
        let cells = COMMANDS.map(|words| {
            let [mut small, mut large] = files.each_ref().map(|file| || succeed(&mut cilvm(words, file)));
            let [small, large] = least(5, [&mut small, &mut large]);
            let memory = peak_memory(words, &files[1]).zip(peak_memory(words, &files[0]));
            let memory = memory.map_or("?".to_owned(), |(large, small)| format!("{:.1}", large / small));
            format!("{:7.0} ({:4.1}x, {memory:>4}x)", large * 1e3, large / small)
        });
        println!("{:>7} {shape:12}{}", 10 * size, cells.concat());
    }
}

/// In KiB, if GNU time is installed.
fn peak_memory(words: &str, file: &Path) -> Option<f64> {
    let (command, mut timed) = (cilvm(words, file), Command::new("time"));
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    String::from_utf8(timed.output().ok()?.stderr).ok()?.lines().last()?.parse().ok()
}
