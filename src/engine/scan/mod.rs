//! Scans a board with a side over 32, in time linear in its cells for any k.
//!
//! X is 1 and O is 2, so the AND of some cells is a player's bit if that player holds them all, and
//! 0 otherwise. `windows` and `anchors` do that to byte arrays, which the compiler vectorises.

mod anchors;
mod found;
mod windows;

#[cfg(feature = "alloc")]
pub use anchors::has_window_without;
pub use found::Found;

/// `windows` reads each cell k times, so beyond this `anchors` is faster.
const LONGEST_WINDOW: usize = 12;

pub fn scan(found: &mut Found<'_>) {
    let (rules, k) = (found.rules, found.rules.k());
    // Where only a full line wins, most runs end at once, and so `anchors` is faster for any k.
    if k <= LONGEST_WINDOW && k < rules.width().max(rules.height()) {
        windows::scan(found);
    } else {
        anchors::scan(found);
    }
}
