//! Random games.

use super::Ultimate;
use crate::classic::tables::CELLS_IN_ORDER;
use crate::random::Random;
use crate::{Status, has_line};
use core::array;

impl Ultimate {
    /// How the game ends if every move is drawn evenly from the legal ones. The same seed gives the
    /// same result, and seeds 0, 1, 2… are as good as any.
    pub fn playout(self, seed: u64) -> Status {
        let Status::ToMove(first) = self.status() else {
            return self.status();
        };
        let mut random = Random::new(seed);
        // The arrays have 16 entries, so that an index below 16 needs no bounds check.
        let is_open = |board: usize| self.open >> board & 1 == 1;
        let mut empty: [u16; 16] = array::from_fn(|board| {
            if is_open(board) {
                self.empty_cells(board)
            } else {
                0
            }
        });
        let mut choices: [u8; 16] = array::from_fn(|board| empty[board].count_ones() as u8);
        let mut marks: [[u16; 16]; 2] = self
            .marks
            .map(|masks| array::from_fn(|board| masks.get(board).copied().unwrap_or(0)));
        let (mut won, mut mover) = (self.won, first as usize);
        // A free choice is like being sent to a closed board, and entry 15 is always closed.
        let mut board = if self.playable.is_power_of_two() {
            self.playable.trailing_zeros() as usize % 16
        } else {
            15
        };
        loop {
            let nth = if choices[board] > 0 {
                random.below(choices[board].into())
            } else if let Some((drawn, nth)) = draw_anywhere(&choices, &mut random) {
                board = drawn % 16;
                nth
            } else {
                break;
            };
            let cell = usize::from(CELLS_IN_ORDER[usize::from(empty[board]) % 512][nth]) % 16;
            empty[board] ^= 1 << cell;
            marks[mover][board] |= 1 << cell;
            // Winning a board is unpredictable, so it is handled with no branch.
            let wins_board = has_line(marks[mover][board]);
            choices[board] = (choices[board] - 1) * u8::from(!wins_board);
            won[mover] |= u16::from(wins_board) << board;
            if has_line(won[mover]) {
                break;
            }
            (board, mover) = (cell, mover ^ 1);
        }
        self.ending(won)
    }
}

/// Draws evenly from all the open cells, so a board is as likely as it is empty. Gives the board and
/// which of its empty cells, or `None` if every board is closed.
#[inline]
fn draw_anywhere(choices: &[u8; 16], random: &mut Random) -> Option<(usize, usize)> {
    const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
    // Byte `i` of the product is the number of choices in boards 0 to `i`, which is at most 72.
    let running = u64::from_le_bytes(*choices.first_chunk()?).wrapping_mul(EVERY_BYTE);
    let total = (running >> 56) as usize + usize::from(choices[8]);
    let drawn = random.below(total);
    // In each byte, `128 + drawn - running` keeps its top bit if those boards all come before.
    let passed = ((128 + drawn as u64) * EVERY_BYTE - running) >> 7 & EVERY_BYTE;
    let board = (passed.wrapping_mul(EVERY_BYTE) >> 56) as usize;
    let before = (u128::from(running) << 8 >> (8 * board)) as u8;
    (total > 0).then(|| (board, drawn - usize::from(before)))
}
