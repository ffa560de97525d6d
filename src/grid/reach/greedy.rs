//! Reachability under gravity by one greedy pass over a bitboard, with no backtracking.
//!
//! It builds the columns from the bottom. Of those whose lowest mark is the mover's, it prefers:
//!
//! 1. Those with a mark above, since lone marks are easy to fit in later. Unless the other player
//!    already has a move waiting, that mark must be theirs.
//! 2. Those with four marks or more.
//! 3. The leftmost.
//!
//! ```text
//! O . . .
//! X . X O     X has three columns to choose from. The second has nothing above.
//! X X X O     O's move in the fourth is waiting, so X takes the first.
//! ```
//!
//! That orders all but about 2 in 100,000 boards from random games of connect four. A failure
//! proves nothing. `batch/boards/greedy.rs` makes the same choices for hundreds of boards at once.

use crate::engine::bitboard::{BitboardJob, Shape, pack};
use crate::engine::simd::Simd;
use crate::{Cell, Player};
use core::hint::select_unpredictable;

/// Returns whether it found an order, and writes that order into the slots, if there are any.
pub struct Greedy<'a>(pub &'a [Cell], pub &'a mut [usize]);

impl BitboardJob for Greedy<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> bool {
        let (Greedy(cells, moves), rules) = (self, shape.rules);
        let bitboards @ [x, o] = pack(&cells[..rules.cell_count()]);
        if shape.overlines(bitboards) != 0 {
            return false;
        }
        let last = shape.last_move(shape.lines(bitboards).1, x | o);
        let marks = (x | o) & !last;
        let [mut mine, mut theirs] = match rules.first() {
            Player::X => [x & marks, o & marks],
            Player::O => [o & marks, x & marks],
        };
        let (width, floor) = (rules.width(), rules.cell_count() - rules.width());
        let lowest = |bits: u64| bits >> floor;
        for turn in 0..marks.count_ones() as usize {
            let playable = lowest(mine);
            if playable == 0 {
                return false;
            }
            let above = select_unpredictable(lowest(theirs) != 0, mine | theirs, theirs);
            let covered = lowest(shape.supporting(above));
            let tall = lowest((0..3).fold(mine | theirs, |bits, _| shape.supporting(bits)));
            let column = prefer(prefer(playable, covered), tall).trailing_zeros() as usize;
            let stack = shape.first_column << column;
            if let Some(slot) = moves.get_mut(turn) {
                let level = (marks & stack).count_ones() - ((mine | theirs) & stack).count_ones();
                *slot = floor + column - level as usize * width;
            }
            // The mark is taken away, and the rest of its stack falls by one.
            let fallen = |bits: u64| bits & !stack | shape.supporting(bits & stack);
            (mine, theirs) = (fallen(theirs), fallen(mine));
        }
        if let (Some(slot), 1..) = (moves.last_mut(), last) {
            *slot = last.trailing_zeros() as usize;
        }
        true
    }
}

/// The preferred choices, or all of them if none is preferred.
#[inline(always)]
fn prefer(choices: u64, preferred: u64) -> u64 {
    select_unpredictable(choices & preferred != 0, choices & preferred, choices)
}
