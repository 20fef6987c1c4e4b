//! What ten times the input costs, in every command.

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
    let names = COMMANDS.map(|words| format!("{:>15}", words.split(' ').next().unwrap()));
    println!("{:20}{}", "ms (ratio)", names.concat());
    for (shape, generate, size) in SHAPES {
        let [small, large] = [size, 10 * size].map(|size| scratch_file(&format!("{shape}-{size}.il"), generate(size)));
        let cells = COMMANDS.map(|words| {
            let [small, large] =
                least(2, [&mut || succeed(&mut cilvm(words, &small)), &mut || succeed(&mut cilvm(words, &large))]);
            format!("{:8.0} ({:4.1})", large * 1e3, large / small)
        });
        println!("{:>7} {shape:12}{}", 10 * size, cells.concat());
    }
}
