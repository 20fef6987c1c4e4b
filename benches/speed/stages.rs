//! Each stage through the library, and what tracing costs.

use cilvm::{Policy, Program};

use super::{cilvm, generate, in_repository, least, scratch_file, succeed};

pub fn through_the_library() {
    let sample = std::fs::read_to_string(in_repository("samples/three-orders.il")).unwrap();
    let inputs = [
        ("a sample", sample),
        ("300 types", generate::independent_types(300)),
        ("4 busy threads", generate::private_work(4, 10_000)),
        ("10,000 in a chain", generate::chain(10_000)),
    ];
    println!("{:18}{:>10}{:>10}{:>10}{:>10}{:>10}", "ms", "parse", "run", "trace", "explore", "check");
    for (name, text) in inputs {
        let parse = || Program::parse("input.il", &text).unwrap();
        let (program, run) = (parse(), parse().under(Policy::default()));
        let jobs: [&mut dyn FnMut(); _] = [
            &mut || drop(parse()),
            &mut || drop(run.clone().show(cilvm::Show::NOTHING).trace().unwrap()),
            &mut || drop(run.trace().unwrap().to_string()),
            &mut || assert!(program.explore().unwrap().is_complete()),
            &mut || drop(program.check(&Default::default()).unwrap()),
        ];
        println!("{name:18}{}", least(3, jobs).map(|time| format!("{:10.2}", time * 1e3)).concat());
    }
}

pub fn tracing() {
    for name in ["calls", "trees"] {
        let program = in_repository(&format!("benches/programs/{name}.exe"));
        let [run, trace] =
            least(5, [&mut || succeed(&mut cilvm("run", &program)), &mut || succeed(&mut cilvm("trace", &program))]);
        println!("trace of {name}: {:.2} times the time of run", trace / run);
    }
    let program = scratch_file("loop.il", generate::counting_loop(400_000));
    for format in ["text", "json"] {
        let words = format!("trace --show steps --format {format}");
        let events = cilvm(&words, &program).output().unwrap().stdout.iter().filter(|&&byte| byte == b'\n').count();
        let [time] = least(3, [&mut || succeed(&mut cilvm(&words, &program))]);
        println!("steps as {format}: {:.1} million events a second", events as f64 / time / 1e6);
    }
}
