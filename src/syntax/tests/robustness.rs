//! Encodings, large files and damaged ones.

use insta::assert_snapshot;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::super::MAX_INPUT_BYTES;
use super::*;

const INTERNATIONAL: &str = ".class 설정 { // 設定を読む
    .method static void 初期化(int32 개수) {
        시작: ldstr \"안녕, 世界 🌏\"
        ldarg 개수
        br 시작
    }
}";

#[test]
fn every_encoding_gives_the_same_module() {
    let clean = outline(INTERNATIONAL);
    assert_snapshot!(clean);
    let marked = format!("\u{FEFF}{}\r\n", INTERNATIONAL.replace('\n', "\r\n"));
    let files: [Vec<u8>; 5] = [
        INTERNATIONAL.replace("    ", "\t").into(),
        INTERNATIONAL.replace("    ", "\u{3000}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    for bytes in files {
        let module = parse("폴더/設定.il", bytes).unwrap();
        assert_eq!((&*module.name, outline_of(&module)), ("設定", clean.clone()));
    }
}

#[test]
fn undecodable_bytes_are_pointed_at() {
    let refusal = |bytes: &[u8]| describe(&parse("test.il", bytes.into()).err().unwrap());
    assert_snapshot!(refusal(b".class C {}\n// caf\xE9\n"));
    assert_snapshot!(refusal(b"\xFF\xFEa\x00\x00\xD8"));
}

#[test]
fn an_oversized_file_is_refused() {
    let error = parse("big.il", vec![0; MAX_INPUT_BYTES + 1]).err().unwrap();
    assert_eq!(error.message, "`big.il` is larger than the limit of 256 MiB");
}

#[test]
fn long_runs_do_not_exhaust_the_stack() {
    const COUNT: usize = 20_000;
    let code: String = (0..COUNT).map(|index| format!("L{index}: br L{}\n", COUNT - 1 - index)).collect();
    let text = format!("{}{}", "// note\n".repeat(COUNT), method(&format!("{code} ldstr \"{}\"", "\\n".repeat(COUNT))));
    let module = module(&text);
    let body = module.types[0].declaration.get().unwrap().methods[0].body.as_ref().unwrap().get().unwrap();
    assert_eq!(body.instructions.len(), COUNT + 1);
    assert_eq!(body.instructions[0].targets(), [COUNT as u32 - 1]);
}

#[test]
fn mutated_files_load_or_are_refused_with_a_place() {
    let mut random = Pcg32::new(1, 1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let samples: Vec<_> = forms::SAMPLES.into_iter().chain([INTERNATIONAL]).map(str::as_bytes).collect();
    let mut loaded = 0;
    for _ in 0..3000 {
        let mut bytes = samples[below(samples.len())].to_vec();
        for _ in 0..=below(3) {
            let donor = samples[below(samples.len())];
            let graft = donor.iter().skip(below(donor.len())).take(below(12)).copied();
            let start = below(bytes.len());
            bytes.splice(start..(start + below(6)).min(bytes.len()), graft);
        }
        match parse("test.il", bytes) {
            Ok(_) => loaded += 1,
            Err(error) => assert!(describe(&error).contains('«'), "no label: {error}"),
        }
    }
    assert!(loaded > 50, "only {loaded} mutants got past the grammar");
}
