//! A program that is measured with and without one call.

use std::hint::black_box;

fn main() {
    let code = black_box(229_u16);
    #[cfg(feature = "call")]
    let code = noughts::has_won(code);
    black_box(&code);
}
