//! The pinned results, for a WebAssembly host to ask about.

#[path = "../../tests/support/pinned.rs"]
mod pinned;

#[unsafe(no_mangle)]
pub extern "C" fn pins() -> usize {
    pinned::values().len()
}

#[unsafe(no_mangle)]
pub extern "C" fn pins_that_hold() -> usize {
    let values = pinned::values().into_iter();
    values
        .filter(|(_, found, expected)| found == expected)
        .count()
}
