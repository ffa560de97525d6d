//! The entries of the tables that are looked up a row at a time. A row is given by its number, 0
//! to 2, and by its three digits as a number below 27.

use crate::layout::{LINES, PLACE_VALUES};
use crate::referee::{Cells, O, X, decode, images, mask};

/// A board that is empty but for one row.
fn lone_row(row: usize, digits: u16) -> Cells {
    decode(digits * PLACE_VALUES[3 * row])
}

/// What the row adds to the code under each symmetry.
pub fn images_of(row: usize, digits: u16) -> [u16; 8] {
    images(lone_row(row, digits))
}

/// X's cells in the low half, O's in the high half.
pub fn masks(row: usize, digits: u16) -> u32 {
    let cells = lone_row(row, digits);
    u32::from(mask(cells, X)) | u32::from(mask(cells, O)) << 16
}

/// A bit for each line that this row does not rule out for the player.
pub fn open_lines(row: usize, digits: u16, player: u16) -> u8 {
    let cells = lone_row(row, digits);
    let allows = |&cell: &usize| cell / 3 != row || cells[cell] == player;
    (0..8)
        .map(|i| u8::from(LINES[i].iter().all(allows)) << i)
        .sum()
}
