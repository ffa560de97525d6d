//! Random playouts of ultimate tic-tac-toe.

use super::Ultimate;
use super::game::cells_of;
use crate::classic::tables::{CELLS_IN_ORDER, COMPLETING};
use crate::engine::rng::{Fraction, Rng};
use crate::engine::simd::run_brief;
use crate::{Moves, Player, Status, has_line};
use core::array;
use core::hint::select_unpredictable;

impl Ultimate {
    /// A random playout: how the game ends if every move is chosen uniformly from the legal ones.
    /// The same seed gives the same result, and seeds 0, 1, 2… are as good as any.
    pub fn playout(self, seed: u64) -> Status {
        run_brief(
            #[inline(always)]
            || self.play_out::<false>(seed),
        )
    }

    /// As [`playout`](Self::playout), but the mover takes any move that makes a line of boards.
    ///
    /// ```
    /// # use noughts::Ultimate;
    /// assert!(Ultimate::default().tactical_playout(1).is_over());
    /// ```
    pub fn tactical_playout(self, seed: u64) -> Status {
        run_brief(
            #[inline(always)]
            || self.play_out::<true>(seed),
        )
    }

    #[inline(always)]
    fn play_out<const TAKES_WINS: bool>(&self, seed: u64) -> Status {
        let Status::ToMove(first) = self.status() else {
            return self.status();
        };
        // The arrays have 16 entries, so that an index below 16 needs no bounds check.
        let is_open = |board: usize| self.open >> board & 1 == 1;
        let empty = array::from_fn(|board| {
            if board < 9 && is_open(board) {
                self.empty_cells(board)
            } else {
                0
            }
        });
        let mut boards = Boards {
            empty,
            choices: array::from_fn(|board| Moves::from_mask(empty[board]).len() as u8),
            // A free choice is like being sent to a closed board, and entry 15 is always closed.
            next: if self.playable.is_power_of_two() {
                self.playable.trailing_zeros() as usize
            } else {
                15
            },
        };
        let side = |player: Player| Side {
            marks: array::from_fn(|board| cells_of(self.marks[player as usize], board.min(9))),
            won: self.won[player as usize],
        };
        let (mut mine, mut theirs) = (side(first), side(first.other()));
        let mut rng = Rng::new(seed);
        loop {
            let fraction = &mut rng.fraction();
            match boards.take_turn::<TAKES_WINS>(&mut mine, fraction) {
                Turn::Played => {}
                Turn::Won => return Status::Won(first),
                Turn::NoMove => break,
            }
            match boards.take_turn::<TAKES_WINS>(&mut theirs, fraction) {
                Turn::Played => {}
                Turn::Won => return Status::Won(first.other()),
                Turn::NoMove => break,
            }
        }
        self.ending(match first {
            Player::X => [mine.won, theirs.won],
            Player::O => [theirs.won, mine.won],
        })
    }
}

struct Side {
    marks: [u16; 16],
    won: u16,
}

struct Boards {
    /// The cells that may be played in each board: none once it is closed.
    empty: [u16; 16],
    /// The number of those cells in each board.
    choices: [u8; 16],
    /// The board that the last move named.
    next: usize,
}

enum Turn {
    Played,
    Won,
    NoMove,
}

impl Boards {
    #[inline(always)]
    fn take_turn<const TAKES_WINS: bool>(
        &mut self,
        side: &mut Side,
        fraction: &mut Fraction,
    ) -> Turn {
        let completing = |mask: u16| COMPLETING[usize::from(mask) % 512];
        let (deciding, named) = (completing(side.won), self.next % 16);
        // A board often decides the game, and can often be won, but seldom both. So the marks of
        // any other board are zeroed, and one predictable branch tests both conditions.
        let wins_game = |board: usize| {
            let marks = side.marks[board % 16] * (deciding >> board & 1);
            completing(marks) & self.empty[board % 16]
        };
        let (board, nth) = if self.choices[named] > 0 {
            if TAKES_WINS && wins_game(named) != 0 {
                return Turn::Won;
            }
            (named, fraction.next_digit(self.choices[named].into()))
        } else {
            if TAKES_WINS && (0..9).fold(0, |cells, board| cells | wins_game(board)) != 0 {
                return Turn::Won;
            }
            match sample_anywhere(&self.choices, fraction) {
                Some((board, nth)) => (board % 16, nth),
                None => return Turn::NoMove,
            }
        };
        let cell = usize::from(CELLS_IN_ORDER[usize::from(self.empty[board]) % 512][nth]) % 16;
        side.marks[board] |= 1 << cell;
        // Winning a board is unpredictable, so it is handled with no branch.
        let wins_board = has_line(side.marks[board]);
        let stays_open = u16::from(wins_board).wrapping_sub(1);
        self.empty[board] = (self.empty[board] ^ 1 << cell) & stays_open;
        self.choices[board] = (self.choices[board] - 1) & stays_open as u8;
        side.won |= u16::from(wins_board) << board;
        self.next = cell;
        if !TAKES_WINS && has_line(side.won) {
            Turn::Won
        } else {
            Turn::Played
        }
    }
}

/// Samples uniformly from all the open cells, by a SWAR prefix sum. Returns the board and the rank
/// of the cell among its empty ones, or `None` if every board is closed.
#[inline]
fn sample_anywhere(choices: &[u8; 16], fraction: &mut Fraction) -> Option<(usize, usize)> {
    const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
    // Byte `i` of the product is the number of choices in boards 0 to `i`, which is at most 72.
    let running = u64::from_le_bytes(*choices.first_chunk()?).wrapping_mul(EVERY_BYTE);
    let total = (running >> 56) as usize + usize::from(choices[8]);
    let picked = fraction.next_digit(total);
    // In each byte, `128 + picked - running` keeps its top bit if those boards all come before.
    let passed = ((128 + picked as u64) * EVERY_BYTE - running) >> 7 & EVERY_BYTE;
    let board = (passed.wrapping_mul(EVERY_BYTE) >> 56) as usize;
    let before = select_unpredictable(
        board == 0,
        0,
        running.wrapping_shr((8 * board as u32).wrapping_sub(8)) as u8,
    );
    (total > 0).then(|| (board, picked - usize::from(before)))
}
