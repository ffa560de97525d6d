//! The small tables with which the vector kernels count marks. `batch/method.rs` shows their use.

use crate::referee::{Standing, counts, decode, standing_of};

/// One pair of counts, the first player's and the second's, for each phase of a game: the counts
/// are wrong, the first player is to move, the second is, and the board is full.
const PHASES: [(usize, usize); 4] = [(0, 1), (0, 0), (1, 0), (5, 4)];

/// Each pair of counts that a game reaches has its own tally, from -8 to 7. No other has one there.
fn tally((firsts, seconds): (usize, usize)) -> i8 {
    7 * firsts as i8 - 9 * seconds as i8
}

/// What a row with these digits adds to the tally.
pub fn of_row(digits: u16, first: u16) -> u8 {
    tally(counts(decode(digits), first)).cast_unsigned()
}

/// By tally plus 8: where that phase's entries start in `verdicts`.
pub fn phases() -> [usize; 16] {
    let mut phases = [0; 16];
    for moves in 0..=9_usize {
        let phase = if moves == 9 { 3 } else { 1 + moves % 2 };
        phases[(tally((moves.div_ceil(2), moves / 2)) + 8) as usize] = 4 * phase;
    }
    phases
}

/// By phase, then by winner.
pub fn verdicts(first: u16) -> impl Iterator<Item = Standing> {
    (0..16).map(move |entry| standing_of(PHASES[entry / 4], entry % 4, first))
}
