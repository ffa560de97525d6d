//! SWAR counters of each player's marks in every window, for five in a row on up to 20×20.
//!
//! Each row, column and diagonal is one `u64`, with a 4-bit counter for each of its 16 possible
//! windows. Windows are numbered by their first row in a column, and otherwise by their first
//! column. So one addition counts a mark in all five windows of a line, and one mask finds a count
//! of 4 or 5. Here X plays column 6 of a row that has X in columns 3, 4 and 7:
//!
//! ```text
//! window        0 1 2 3 4 5 6 7
//! before        2 2 2 3 2 1 1 1
//! + column 6    0 0 1 1 1 1 1 0
//! after         2 2 3 4 3 2 2 1     columns 3 to 7 lack only one mark
//! ```
//!
//! Some windows run off the board. They never count 5, but may count 4.

use crate::Rules;
use crate::engine::bitboard::Bits;
use crate::engine::method::Method;
use core::hint::select_unpredictable;

pub const LONGEST_SIDE: usize = 20;

/// Where each direction's lines start in the array.
const ROWS: usize = 0;
const COLUMNS: usize = LONGEST_SIDE;
/// Numbered by column plus row.
const DOWN_LEFT: usize = 2 * LONGEST_SIDE;
/// Numbered by column minus row, which may be negative.
const DOWN_RIGHT: usize = 5 * LONGEST_SIDE;

/// A 1 in the counter of each window through a cell, indexed by the cell's place along its line.
const THROUGH: [u64; 32] = {
    let (mut windows, mut place) = ([0; 32], 0);
    while place < LONGEST_SIDE {
        windows[place] = (0x11111_u128 << (4 * place) >> 16) as u64;
        place += 1;
    }
    windows
};

/// One player's counts.
#[derive(Clone, Copy)]
pub struct WindowCounts([u64; 6 * LONGEST_SIDE]);

impl WindowCounts {
    pub const EMPTY: WindowCounts = WindowCounts([0; _]);

    #[inline]
    pub fn suits(rules: Rules) -> bool {
        rules.method() == Method::RowBits
            && rules.k() == 5
            && rules.width().max(rules.height()) <= LONGEST_SIDE
    }

    /// Adds a mark. Returns whether one of its windows has at least four marks, and whether any
    /// window of its lines has five.
    #[inline(always)]
    pub fn add(&mut self, place: (usize, usize)) -> (bool, bool) {
        let (mut fours, mut fives) = (0, 0);
        for (line, through) in lines(place) {
            self.0[line] += through;
            fours |= self.0[line] & through << 2;
            // Adding 3 to a counter sets its top bit only if it holds 5.
            fives |= self.0[line] + 0x3333_3333_3333_3333;
        }
        (fours != 0, fives & 0x8888_8888_8888_8888 != 0)
    }

    #[inline(always)]
    pub fn remove(&mut self, place: (usize, usize)) {
        for (line, through) in lines(place) {
            self.0[line] -= through;
        }
    }

    /// Whether some window through a cell has at least four marks.
    #[inline(always)]
    pub fn has_four_through(&self, place: (usize, usize)) -> bool {
        let fours = |(line, through): (usize, u64)| self.0[line] & through << 2;
        lines(place)
            .into_iter()
            .fold(0, |any, line| any | fours(line))
            != 0
    }

    /// Whether any window on the board has at least four marks. A count is at most 5, so that is
    /// its bit worth 4, which the mask picks out of each group of four bits.
    #[inline]
    pub fn has_four(&self) -> bool {
        self.0.iter().fold(0, |any, counts| any | counts) & 0x4444_4444_4444_4444 != 0
    }

    /// Each window through a cell that has four of these marks and none of the other player's. It
    /// is given as its step down and right, and how many steps from its start the cell lies.
    #[inline(always)]
    pub fn open_fours(
        &self,
        other: &WindowCounts,
        place @ (row, column): (usize, usize),
    ) -> impl Iterator<Item = ((isize, isize), usize)> + use<> {
        // One `u64` lists the fours of all four directions, with bit `4 * window + direction` for
        // each. `mine >> 2` is 1 for a count of 4 or 5, and the bracket is 0 only for a count of 0.
        let mut fours = 0;
        for (direction, &(line, through)) in lines(place).iter().enumerate() {
            let (mine, theirs) = (self.0[line], other.0[line]);
            fours |= (mine >> 2 & !(theirs | theirs >> 1 | theirs >> 2) & through) << direction;
        }
        Bits(fours).map(move |bit| {
            const STEPS: &[(isize, isize); 4] = &[(0, 1), (1, 0), (-1, 1), (1, 1)];
            (
                STEPS[bit % 4],
                select_unpredictable(bit % 4 == 1, row, column) - bit / 4,
            )
        })
    }
}

/// For each direction, the cell's line and the windows through it.
#[inline(always)]
fn lines((row, column): (usize, usize)) -> [(usize, u64); 4] {
    [
        (ROWS + row, THROUGH[column % 32]),
        (COLUMNS + column, THROUGH[row % 32]),
        (DOWN_LEFT + column + row, THROUGH[column % 32]),
        (DOWN_RIGHT + column - row, THROUGH[column % 32]),
    ]
}
