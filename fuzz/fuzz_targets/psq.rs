//! Gomocup's records.
#![no_main]

use noughts::text::Notation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    noughts_fuzz::check_record(data, [Notation::Psq; 2]);
});
