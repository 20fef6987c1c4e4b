//! A mutation fuzzer. Whatever the input, cilvm may refuse it, but must not panic, hang or fill memory.

use std::path::Path;

use cilvm::{Flag, Policy, Program, Result, Schedule, Show};

use super::programs::{Family, assembly};
use super::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// The lexer and the parser, on damaged bytes and tokens.
    Syntax,
    /// The type check, `check` and the machine, on programs with wrong instructions, types and members.
    Machine,
    /// The readers of policy files, schedules, flags and kinds of event.
    Settings,
}

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// What is spliced into text, besides pieces of the text itself.
const ODDITIES: &str = "0 -1 1 2 255 65535 65536 2147483647 -2147483648 4294967296 99999999999999999999 0x 1e999 ( ) { } \
    [ ] < > , : :: = * & ! !! !0 !!0 !9 / /* // \" ' \\ \\7 ... . .. + - # ; @ % %F @0 ,t1@1 é 日本 \u{feff} \u{0} \u{1b} \u{202e} [] [,] [0...]";
const TYPES: &str = "void bool char int8 uint8 int16 int32 int64 float32 float64 string object typedref int32[] object[] \
    string[,] int32& object& int32* void* !0 !!0 [mscorlib]System.Object [mscorlib]System.ValueType \
    [mscorlib]System.Enum [mscorlib]System.String [mscorlib]System.Array [mscorlib]System.MulticastDelegate \
    [mscorlib]System.Exception [mscorlib]System.Type [mscorlib]System.RuntimeTypeHandle";
/// A word is replaced by another of its group, so that the text still parses. An `_` is a space.
const GROUPS: [&str; 9] = [
    TYPES,
    "call callvirt newobj ldftn ldvirtftn tail._call tail._callvirt constrained._int32_callvirt jmp",
    "ldfld ldflda stfld ldsfld ldsflda stsfld ldtoken_field isinit issinit",
    "box unbox unbox.any castclass isinst newarr ldelem stelem ldelema ldobj stobj cpobj initobj sizeof ldtoken mkrefany",
    "br br.s brtrue brtrue.s brfalse brfalse.s leave leave.s beq blt.s bne.un",
    "ldloc stloc ldloca ldarg starg ldarga ldloc.s stloc.s ldloca.s ldarg.s ldarga.s ldc.i4.s",
    "public private static virtual abstract sealed interface explicit beforefieldinit newslot final literal initonly",
    "finally fault catch_object",
    INSTRUCTIONS,
];
/// Instructions without operands, and sequences that pass a value off as another type.
const INSTRUCTIONS: &str = "nop pop dup ret throw rethrow endfinally endfilter ldnull ldlen add mul div shl neg ceq \
    ldarg.0 ldarg.1 ldloc.0 ldloc.1 stloc.0 stloc.1 ldc.i4.0 ldc.i4.1 ldc.i4.m1 conv.i conv.u conv.i4 conv.i8 conv.r8 \
    ldind.i4 ldind.i8 ldind.ref stind.i1 stind.i4 stind.i8 stind.ref ldelem.ref ldelem.i8 stelem.ref stelem.i4 refanytype \
    pop_ldnull pop_ldstr_\"text\" pop_ldc.i4_2147483647 pop_ldc.i4.m1 pop_ldc.i4.8_newarr_int64 pop_ldloca_0 pop_ldarga_0 \
    pop_ldc.i4.7_box_int32 pop_ldc.i8_0x1000000010 pop_newobj_instance_void_[mscorlib]System.Object::.ctor() \
    dup_conv.u_ldc.i4.m1_stind.i4 dup_conv.u_ldc.i4.5_stind.i4 dup_conv.u_ldc.i8_-1_stind.i8 \
    ldloca_0_ldc.i4_24_stind.i4 ldloca_0_ldc.i8_-1_stind.i8 ldarga_0_ldc.i4.m1_stind.i4 \
    ldloca_0_initobj_[mscorlib]System.Decimal call_void_[mscorlib]System.GC::Collect()";

/// Their schedules switch threads, and start plain and generic types early.
const SCHEDULED: [&str; 3] = ["three-orders", "two-thread-cycle", "generic-statics"];
const SETTINGS: &str = "Shop.Tax=precise init,statics,heap v1:mono,+inline_below=7,+calls=standard,Speaker=precise,t0@0 \
    v1:lazy,Cache-1:System.Int32@1,Bin-1%2BSlot@2,t1@9";

pub struct Fuzzer {
    target: Target,
    originals: Vec<String>,
    /// What schedules are replayed on.
    scheduled: [Program; SCHEDULED.len()],
}

impl Fuzzer {
    pub fn new(target: Target) -> Self {
        let scheduled = SCHEDULED.map(|name| Program::load(format!("{ROOT}/samples/{name}.il")).unwrap());
        let originals = match target {
            Target::Settings => {
                let policies = Policy::presets().map(|it| format!("extends = '{}'\n{}", it.name, it.to_toml()));
                let outcomes = scheduled.iter().flat_map(|program| program.explore().unwrap().outcomes);
                let schedules = outcomes.map(|outcome| outcome.schedule.to_string());
                schedules.chain(policies).chain(SETTINGS.split_whitespace().map(String::from)).collect()
            }
            _ => programs(),
        };
        Self { target, originals, scheduled }
    }

    pub fn input(&self, seed: u64) -> String {
        let random = Random::new(seed);
        let mut text = random.pick(&self.originals);
        if self.target == Target::Machine {
            for _ in 0..=random.below(3) {
                text = mutate_code(&text, &random.pick(&self.originals), &random);
            }
            return text;
        }
        let mut bytes = text.into_bytes();
        (0..=random.below(4)).for_each(|_| mutate_bytes(&mut bytes, random.pick(&self.originals).as_bytes(), &random));
        String::from_utf8_lossy_owned(bytes)
    }

    /// Says whether the input was accepted.
    pub fn feed(&self, text: &str, seed: u64) -> bool {
        let results = match self.target {
            Target::Syntax => vec![Program::parse("fuzzed.il", text).map(drop)],
            Target::Machine => vec![run(text, &Random::new(seed))],
            Target::Settings => vec![
                Policy::from_toml("fuzzed.toml", text).map(drop),
                text.parse::<Flag>().map(drop),
                text.parse::<Show>().map(drop),
                text.parse().and_then(|schedule| self.replay(&schedule)),
            ],
        };
        results.iter().filter_map(|it| it.as_ref().err()).for_each(|error| assert!(!error.report().is_empty()));
        results.iter().any(Result::is_ok)
    }

    fn replay(&self, schedule: &Schedule) -> Result<()> {
        let written = schedule.to_string();
        assert_eq!(written.parse::<Schedule>().unwrap().to_string(), written);
        let replays = self.scheduled.iter().map(|program| program.under(Policy::default()).replay(schedule)?.trace());
        replays.reduce(Result::or).expect("there are programs").map(drop)
    }
}

fn programs() -> Vec<String> {
    let root = Path::new(ROOT);
    let files =
        ["samples", "tests/cases"].into_iter().flat_map(|it| walkdir::WalkDir::new(root.join(it)).sort_by_file_name());
    let files = files.flatten().filter(|it| it.path().extension().is_some_and(|extension| extension == "il"));
    let generated = (0..20).flat_map(|seed| [Family::Stacks, Family::Initializers].map(|it| it.generate(seed)));
    let generated = generated.map(|program| assembly(&[program], true));
    files.map(|it| std::fs::read_to_string(it.path()).unwrap()).chain(generated).collect()
}

fn run(text: &str, random: &Random) -> Result<()> {
    let kinds = "init statics calls steps heap loads threads library".split(' ').filter(|_| random.percent(30));
    let program = Program::parse("fuzzed.il", text)?;
    if random.percent(15) {
        program.check(&cilvm::check::Options::default())?;
    }
    let run = program.under(random.pick(&Policy::presets()));
    let run = run.show(kinds.collect::<Vec<_>>().join(",").parse()?).optimize(random.percent(80));
    let trace = run.max_steps(20_000).max_heap(16 << 20).max_events(2_000).trace()?;
    assert!(!trace.to_string().is_empty());
    Ok(())
}

fn mutate_bytes(bytes: &mut Vec<u8>, donor: &[u8], random: &Random) {
    let span = |bytes: &[u8]| {
        let start = random.below(bytes.len() + 1);
        start..bytes.len().min(start + random.below(random.pick(&[1, 2, 8, 60])))
    };
    let place = span(bytes);
    let new = match random.below(12) {
        0 => return bytes.truncate(place.start),
        1 | 2 => Vec::new(),
        3 => vec![random.bits() as u8],
        4..7 => donor[span(donor)].to_vec(),
        7 => bytes[place.clone()].repeat(random.pick(&[2, 3, 300, 3000])),
        8 => random.word(random.pick(&GROUPS)).into(),
        _ => random.word(ODDITIES).into(),
    };
    bytes.splice(place, new);
}

fn mutate_code(text: &str, donor: &str, random: &Random) -> String {
    let pieces = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
    let mut lines = pieces(text);
    let (at, other) = (random.below(lines.len()), random.below(lines.len()));
    // A disassembler labels every instruction, and a label must stay unique.
    let unlabelled = |line| str::split_once(line, ":  ").map_or(line, |(_, instruction)| instruction);
    match random.below(10) {
        0 => lines.insert(at, unlabelled(lines[other])),
        1 => lines.insert(at, unlabelled(random.pick(&pieces(donor)))),
        2 => lines[at] = lines[at].strip_suffix(unlabelled(lines[at])).unwrap_or_default(),
        _ => return mutate_word(text, random),
    }
    lines.concat() + "\n"
}

fn mutate_word(text: &str, random: &Random) -> String {
    let words: Vec<_> = text.split(|it: char| it.is_whitespace() || "(),<>:".contains(it)).collect();
    let alike = |test: &dyn Fn(&str) -> bool| random.among(words.iter().copied().filter(|word| test(word)));
    let in_group = |group: &str| {
        let members: Vec<_> = group.split_whitespace().collect();
        alike(&|word| members.contains(&word))
    };
    let is_name = |word: &str| word.starts_with(char::is_uppercase);
    let (group, instruction) = (random.pick(&GROUPS), random.word(INSTRUCTIONS).replace('_', " "));
    let (old, new) = match random.below(10) {
        0 => (alike(&|word| word.parse::<i64>().is_ok()), random.word("0 1 2 -1 9 100000 2147483647").to_owned()),
        1 => (alike(&is_name), alike(&is_name).unwrap_or_default().to_owned()),
        2..6 => {
            let next = in_group(random.pick(&GROUPS[1..4]));
            (next, format!("{instruction} {}", next.unwrap_or_default()))
        }
        _ => (in_group(group), random.word(group).replace('_', " ")),
    };
    let Some(old) = old else { return text.to_owned() };
    if random.percent(10) {
        return text.replace(old, &new);
    }
    let place = text.substr_range(old).expect("it was taken from the text");
    [&text[..place.start], &new, &text[place.end..]].concat()
}
