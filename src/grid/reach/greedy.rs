//! Reachability under gravity by one greedy pass over a bitboard, with no backtracking.
//!
//! It builds the columns from the bottom. The *frontier* has the next cell of each column. Of the
//! mover's marks there, it prefers:
//!
//! 1. Those with the other player's mark above, which gives that player a reply.
//! 2. Those with any mark above, since lone marks are easy to fit in later.
//! 3. The lowest, and then the rightmost.
//!
//! ```text
//! O . . .
//! X . O O     X can start in any of the first three columns, and takes the third.
//! X X X O
//! ```
//!
//! Those sets never change, so a move takes only a few instructions. That orders all but
//! about 3 in 10,000 boards from random games of connect four. A failure proves nothing.

use crate::engine::bitboard::{BitboardJob, Shape, pack};
use crate::engine::facts;
use crate::engine::simd::Simd;
use crate::{Cell, Player, Standing};
use core::hint::select_unpredictable;

/// Returns whether it found an order, and writes that order into the slots, if there are any.
pub struct FindOrder<'a>(pub &'a [Cell], pub &'a mut [usize]);

impl BitboardJob for FindOrder<'_> {
    type Output = bool;
    const IS_HOT: bool = false;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> bool {
        let bitboards = pack(self.0);
        finds_order(shape, bitboards, shape.facts(bitboards).1, self.1)
    }
}

/// Returns a board's exact standing, unless that needs a search. Being one job, it packs the cells
/// and finds the lines only once.
pub struct Judge<'a>(pub &'a [Cell]);

impl BitboardJob for Judge<'_> {
    type Output = Option<Standing>;

    #[inline(always)]
    fn run<S: Simd>(self, _: S, shape: &Shape) -> Option<Standing> {
        let bitboards = pack(&self.0[..shape.rules.cell_count()]);
        let (facts, last) = shape.facts(bitboards);
        let composed = facts::standing(shape.rules, facts);
        (composed.status().is_none() || finds_order(shape, bitboards, last, &mut [])).then_some(composed)
    }
}

/// `last` is the move that won, or else 0.
#[inline(always)]
fn finds_order(shape: &Shape, bitboards @ [x, o]: [u64; 2], last: u64, moves: &mut [usize]) -> bool {
    if shape.overlines(bitboards) != 0 {
        return false;
    }
    let turns = (x | o).count_ones() as usize - usize::from(last != 0);
    let (x, o) = (x & !last, o & !last);
    let by_preference = |mine, theirs| {
        [mine & shape.supporting(theirs), mine & shape.supporting(mine | theirs), mine]
    };
    let (mut mine, mut theirs) = match shape.rules.first() {
        Player::X => (by_preference(x, o), by_preference(o, x)),
        Player::O => (by_preference(o, x), by_preference(x, o)),
    };
    let mut frontier = shape.open_cells(0);
    // Shifted down to a cell, this has that cell and the one above it.
    let step = 1 << 63 | (1_u64 << 63).unbounded_shr(shape.rules.width() as u32);
    for turn in 0..turns {
        let [answered, covered, playable] = mine.map(|cells| cells & frontier);
        if playable == 0 {
            return false;
        }
        let shift = or_else(answered, or_else(covered, playable)).leading_zeros();
        if let Some(slot) = moves.get_mut(turn) {
            *slot = 63 - shift as usize;
        }
        frontier ^= step >> shift;
        (mine, theirs) = (theirs, mine);
    }
    if let (Some(slot), 1..) = (moves.last_mut(), last) {
        *slot = last.trailing_zeros() as usize;
    }
    true
}

#[inline(always)]
fn or_else(preferred: u64, others: u64) -> u64 {
    select_unpredictable(preferred != 0, preferred, others)
}
