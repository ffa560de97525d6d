//! The tables that are indexed by one row. A row is given by its number, 0 to 2, and by its three
//! digits as a number below 27. `batch/codes/vector.rs` explains the SIMD tables.

use crate::layout::{LINES, PLACE_VALUES};
use crate::referee::{Cells, O, Standing, X, counts, decode, images, mask, standing_of};

/// A board that is empty but for one row.
fn lone_row(row: usize, digits: u16) -> Cells {
    decode(digits * PLACE_VALUES[3 * row])
}

/// What the row adds to the code under each symmetry.
pub fn images_of(row: usize, digits: u16) -> [u16; 8] {
    images(lone_row(row, digits))
}

/// X's cells in the low 16 bits, and O's in the high.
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

/// One pair of counts, the first player's and the second's, for each phase of a game: the counts
/// are wrong, the first player is to move, the second is, and the board is full.
const PHASES: [(usize, usize); 4] = [(0, 1), (0, 0), (1, 0), (5, 4)];

/// Each legal pair of counts has its own tally from −8 to 7, and no illegal pair is in that range.
fn tally((firsts, seconds): (usize, usize)) -> i8 {
    7 * firsts as i8 - 9 * seconds as i8
}

/// What a row with these digits adds to the tally.
pub fn tally_of_row(digits: u16, first: u16) -> u8 {
    tally(counts(decode(digits), first)).cast_unsigned()
}

/// Where each phase's entries start in `verdicts`, indexed by the tally plus 8.
pub fn phases() -> [usize; 16] {
    let mut phases = [0; 16];
    for moves in 0..=9_usize {
        let phase = if moves == 9 { 3 } else { 1 + moves % 2 };
        phases[(tally((moves.div_ceil(2), moves / 2)) + 8) as usize] = 4 * phase;
    }
    phases
}

/// The standing for each phase, and within it for each winner.
pub fn verdicts(first: u16) -> impl Iterator<Item = Standing> {
    (0..16).map(move |entry| standing_of(PHASES[entry / 4], entry % 4, first))
}
