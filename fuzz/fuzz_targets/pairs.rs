//! Records of rows and columns.
#![no_main]

use noughts::text::Notation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    noughts_fuzz::check_record(data, [Notation::Pairs; 2]);
});
