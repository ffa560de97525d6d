//! Records in letters, with I and without.
#![no_main]

use noughts::text::Notation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    noughts_fuzz::check_record(data, [Notation::Letters, Notation::LettersWithoutI]);
});
