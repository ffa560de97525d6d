//! Reachability under gravity by one greedy pass over a bitboard, with no backtracking.
//!
//! It builds the columns from the bottom. Of those whose next mark is the mover's, it takes the one
//! with the most marks left, since short ones are easy to fit in later. The columns are first raised
//! to the top of the board, so that this is simply the highest bit of the *frontier*, which has the
//! next cell of each column:
//!
//! ```text
//! marks      raised     frontier
//! . O . .    X O O O    1 . . .
//! . X O O    . X X X    . . 1 1
//! X O X X    . O . .    . 1 . .     X moves in the last column, and then O in the second.
//! ```
//!
//! That orders all but about 2 in 1,000 boards from random games of connect four. A failure proves
//! nothing.

use crate::engine::bitboard::{BitboardJob, Shape, pack};
use crate::engine::facts;
use crate::engine::simd::Simd;
use crate::{Cell, Player, Standing};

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
        (composed.status().is_none() || finds_order(shape, bitboards, last, &mut []))
            .then_some(composed)
    }
}

/// `last` is the move that won, or else 0.
#[inline(always)]
fn finds_order(
    shape: &Shape,
    bitboards @ [x, o]: [u64; 2],
    last: u64,
    moves: &mut [usize],
) -> bool {
    if shape.overlines(bitboards) != 0 {
        return false;
    }
    let (rules, marks) = (shape.rules, (x | o) & !last);
    let firsts = match rules.first() {
        Player::X => x & marks,
        Player::O => o & marks,
    };
    let [empty, mut movers, mut frontier] =
        raise(shape, [shape.all & !marks, firsts, shape.open_cells(0)]);
    // Shifted down to a cell, this has that cell and the one above it.
    let step = 1 << 63 | (1_u64 << 63).unbounded_shr(rules.width() as u32);
    for turn in 0..(x | o).count_ones() as usize - usize::from(last != 0) {
        let Some(cell) = (frontier & movers).checked_ilog2() else {
            return false;
        };
        if let Some(slot) = moves.get_mut(turn) {
            let column = shape.in_column(marks, cell as usize % rules.width());
            *slot = cell as usize + (rules.height() - column.count_ones() as usize) * rules.width();
        }
        frontier ^= step >> (63 - cell);
        movers ^= !empty;
    }
    if let (Some(slot), 1..) = (moves.last_mut(), last) {
        *slot = last.trailing_zeros() as usize;
    }
    true
}

/// Raises each column by its number of empty cells, which the first bitboard holds. Like a barrel
/// shifter, it moves by …4, 2 and 1 rows, wherever that many rows at the top are still empty.
#[inline(always)]
fn raise(shape: &Shape, mut bitboards: [u64; 3]) -> [u64; 3] {
    let width = shape.rules.width();
    for power in (0..shape.rules.height().next_power_of_two().ilog2()).rev() {
        let shift = width << power;
        let has_room = (shape.top_row() & bitboards[0] >> (shift - width)) * shape.first_column;
        bitboards = bitboards.map(|cells| cells & !has_room | (cells & has_room) >> shift);
    }
    bitboards
}
