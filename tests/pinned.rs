//! Keys, playouts and seeded moves are the same on every machine. CI runs this on other CPUs too.
#![cfg(all(feature = "search", feature = "ultimate"))]

#[path = "support/pinned.rs"]
mod pinned;

#[test]
fn seeded_results_keep_their_values() {
    let mut changed = pinned::values();
    changed.retain(|(_, found, expected)| found != expected);
    assert!(changed.is_empty(), "{changed:#x?}");
}
