//! Winning lines, written into a host's array.

use noughts::{Cell, Line};
use std::mem::MaybeUninit;

/// A winning run: the cells start, start + step, and so on up to end.
#[repr(C)]
pub struct NoughtsLine {
    /// NOUGHTS_X or NOUGHTS_O.
    pub player: u32,
    /// The lowest-numbered cell.
    pub start: u32,
    /// The highest-numbered cell.
    pub end: u32,
    /// The distance between neighbouring cells' numbers; at least 1.
    pub step: u32,
}

/// Fills as many slots as there are, and counts every line.
pub fn write(lines: impl Iterator<Item = Line>, slots: &mut [MaybeUninit<NoughtsLine>]) -> i32 {
    let mut count = 0;
    for line in lines {
        if let Some(slot) = slots.get_mut(count) {
            slot.write(NoughtsLine {
                player: Cell::from(line.player()) as u32,
                start: line.start() as u32,
                end: line.end() as u32,
                step: line.step() as u32,
            });
        }
        count += 1;
    }
    // The largest board has under 2^26 lines.
    count as i32
}
