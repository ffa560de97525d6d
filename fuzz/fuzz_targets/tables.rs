//! The command's files. An input's first two bytes are options, and the rest is the file.
#![no_main]

#[path = "../../tests/support/any_file.rs"]
mod any_file;
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
#[path = "../../src/bin/noughts/read/mod.rs"]
mod read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&options, file)) = data.split_first_chunk() {
        any_file::check(options, file);
    }
});
