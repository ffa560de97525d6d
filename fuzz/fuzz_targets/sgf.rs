//! Records in SGF.
#![no_main]

use noughts::text::Notation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    noughts_fuzz::check_record(data, [Notation::Sgf; 2]);
});
