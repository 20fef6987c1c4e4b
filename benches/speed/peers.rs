//! Whole commands, beside Mono's where Mono is installed.

use std::path::Path;
use std::process::Command;

use super::{cilvm, generate, in_repository, least, scratch_file, succeed};

const LARGE_ASSEMBLY: &str = "/usr/lib/mono/4.5/System.Xml.dll";

fn has_mono() -> bool {
    Command::new("mono").arg("--version").output().is_ok()
}

fn print(name: &str, ours: f64, peer: &str, theirs: f64) {
    let beside =
        if has_mono() { format!("{peer} {:8.1} ms {:6.2}x", theirs * 1e3, theirs / ours) } else { String::new() };
    println!("{name:14} cilvm {:8.1} ms   {beside}", ours * 1e3);
}

pub fn programs() {
    let files = in_repository("benches/programs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut programs: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "exe")).collect();
    programs.sort();
    let mut logarithms = 0.0;
    for program in &programs {
        let (mut printed, mut expected) = (Vec::new(), None);
        let interpret = || Command::new("mono").arg("--interpreter").arg(program).output().ok();
        let [ours, theirs] = least(
            3,
            [&mut || printed = cilvm("run", program).output().unwrap().stdout, &mut || expected = interpret()],
        );
        assert!(expected.is_none_or(|expected| expected.stdout == printed), "{} prints differently", program.display());
        print(&program.file_stem().unwrap().to_string_lossy(), ours, "mono --interpreter", theirs);
        logarithms += (theirs / ours).ln();
    }
    if has_mono() {
        println!("geometric mean {:.2}x", (logarithms / programs.len() as f64).exp());
    }
}

fn assemble(text: &Path, options: &[&str]) {
    let output = format!("/output:{}", text.with_extension("exe").display());
    succeed(Command::new("ilasm").args(options).arg(output).arg(text));
}

pub fn start_up() {
    let text = std::fs::read_to_string(in_repository("samples/three-orders.il")).unwrap();
    let sample = scratch_file("sample.il", text + ".assembly Sample {}\n");
    let is_installed = has_mono();
    let mut assemble_and_run = || {
        if is_installed {
            assemble(&sample, &[]);
            succeed(Command::new("mono").arg(sample.with_extension("exe")));
        }
    };
    let [ours, theirs] = least(30, [&mut || succeed(&mut cilvm("run", &sample)), &mut assemble_and_run]);
    print("edit to result", ours, "ilasm + mono", theirs);
}

/// Mono's `ilasm` cannot assemble the disassembly of a real library as it stands, so the two are compared on generated text.
pub fn parsing() {
    let parse = |text: &Path| drop(cilvm::Program::load(text).unwrap());
    let generated = scratch_file("generated.il", generate::types(40_000) + ".assembly Generated {}\n");
    let is_installed = has_mono();
    let [ours, theirs] = least(
        2,
        [&mut || parse(&generated), &mut || {
            if is_installed {
                assemble(&generated, &["/dll"])
            }
        }],
    );
    print("generated", ours, "ilasm", theirs);
    if let Ok(disassembly) = Command::new("ikdasm").arg(LARGE_ASSEMBLY).output() {
        let (megabytes, text) = (disassembly.stdout.len() as f64 / 1e6, scratch_file("large.il", disassembly.stdout));
        let [time] = least(3, [&mut || parse(&text)]);
        println!("System.Xml     cilvm {:8.1} ms   {megabytes:.0} MB at {:.0} MB/s", time * 1e3, megabytes / time);
    }
}
