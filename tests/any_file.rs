//! The command's reader on damaged files. It runs in process, since it reads a great many.
#![cfg(feature = "cli")]

#[path = "support/any_file.rs"]
mod any_file;
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
#[path = "../src/bin/noughts/read/mod.rs"]
mod read;

#[test]
fn spliced_files_give_boards_or_short_clean_messages() {
    let cases = [
        include_str!("cases/forms.jsonl"),
        include_str!("cases/readings.jsonl"),
        include_str!("cases/records.jsonl"),
        include_str!("cases/statements.jsonl"),
    ];
    let text_of = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["text"].take();
    let texts = Vec::from_iter(cases.into_iter().flat_map(str::lines).map(text_of));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let [a, b] = [(); 2].map(|()| texts[rng.usize(..texts.len())].as_str().unwrap().as_bytes());
        let file = [&a[..rng.usize(..=a.len())], &b[rng.usize(..=b.len())..]].concat();
        any_file::check([rng.u8(..), rng.u8(..)], &file);
    }
}
