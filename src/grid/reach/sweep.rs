//! Reachability under gravity by dynamic programming over every state, in bounded time. It serves
//! boards no larger than connect four's.
//!
//! A state says how high each stack has been built. Its *lead* is the first player's marks less the
//! other's. A move changes the lead by one, so the players take turns exactly if the lead is always
//! 0 or 1. A state is then reached if its lead is 0 or 1, and a state one mark lower is reached.
//!
//! One `u64` holds all the states of the first two columns, with eight bits to a row. With X first,
//! columns of `XXO` and `OO` from the bottom, and a lead of 0 in the other columns:
//!
//! ```text
//!           leads           0 or 1       reached
//!            .  X  XX XXO
//!     .      0  1  2  1     1 1 . 1      1 1 . .
//!     O     -1  0  1  0     . 1 1 1      . 1 1 1
//!     OO    -2 -1  0 -1     . . 1 .      . . 1 .
//! ```
//!
//! The other five columns are enumerated like the digits of a number, so a lower state always comes
//! earlier. Only the last 7⁴ values are kept, since no older one is needed.

use crate::{Cell, Grid, Rules};

const COLUMNS: usize = 7;
/// How many heights a stack can have.
const HEIGHTS: usize = 7;
/// No lead is further than this from 0.
const MAX_MARKS: usize = COLUMNS * (HEIGHTS - 1);

pub fn can_hold(rules: Rules) -> bool {
    rules.width() <= COLUMNS && rules.height() < HEIGHTS
}

/// Whether the marks except `last` have an order, ignoring lines. It is written into `moves`.
pub fn order(grid: Grid<'_>, last: Option<usize>, moves: &mut [usize]) -> bool {
    let rules = grid.rules;
    let cell_at = |column, level| (rules.height() - 1 - level) * rules.width() + column;
    let (mut leads, mut heights) = ([[0; HEIGHTS]; COLUMNS], [0; COLUMNS]);
    for (column, (leads, height)) in leads
        .iter_mut()
        .zip(&mut heights)
        .take(rules.width())
        .enumerate()
    {
        let cells = (0..rules.height()).map(|level| cell_at(column, level));
        for cell in cells.take_while(|&cell| grid.cells[cell] != Cell::Empty && Some(cell) != last)
        {
            let is_firsts = grid.cells[cell] == rules.first().mark();
            leads[*height + 1] = leads[*height] + if is_firsts { 1 } else { -1 };
            *height += 1;
        }
    }
    if !is_reached(&leads, heights) {
        return false;
    }
    // The sweep keeps no path. So each move is found by asking which lower state is reached.
    let count = heights.iter().sum();
    for slot in moves.iter_mut().take(count).rev() {
        for column in 0..COLUMNS {
            let mut lower = heights;
            lower[column] = heights[column].saturating_sub(1);
            if lower != heights && is_reached(&leads, lower) {
                (*slot, heights) = (cell_at(column, lower[column]), lower);
                break;
            }
        }
    }
    true
}

/// `leads[column][height]` is the lead within that much of a stack.
#[inline(never)]
fn is_reached(leads: &[[isize; HEIGHTS]; COLUMNS], heights: [usize; COLUMNS]) -> bool {
    // For each lead in the other columns: the states of the first two that make it 0 or 1.
    let mut fitting = [0_u64; 2 * MAX_MARKS + 1];
    let index = |lead: isize| MAX_MARKS.wrapping_add_signed(lead);
    for (a, b) in (0..=heights[0]).flat_map(|a| (0..=heights[1]).map(move |b| (a, b))) {
        for total in [0, 1] {
            fitting[index(total - leads[0][a] - leads[1][b])] |= 1 << (8 * b + a);
        }
    }
    let mut reached = [[[[0_u64; HEIGHTS]; HEIGHTS]; HEIGHTS]; HEIGHTS];
    reached[0][0][0][0] = 1;
    let steps = |column: usize| leads[column][..=heights[column]].iter().enumerate();
    for (_, outer_lead) in steps(2) {
        for ((c, c_lead), (d, d_lead)) in steps(3).flat_map(|c| steps(4).map(move |d| (c, d))) {
            for (e, e_lead) in steps(5) {
                for (f, f_lead) in steps(6) {
                    // This slot still holds the state one lower in the outer column. At a height of
                    // 0 there is no lower state, and the slot is read again, which adds nothing.
                    let lower = |height: usize| height.saturating_sub(1);
                    let entered = reached[c][d][e][f]
                        | reached[lower(c)][d][e][f]
                        | reached[c][lower(d)][e][f]
                        | reached[c][d][lower(e)][f]
                        | reached[c][d][e][lower(f)];
                    let lead = outer_lead + c_lead + d_lead + e_lead + f_lead;
                    reached[c][d][e][f] = spread(entered, fitting[index(lead)]);
                }
            }
        }
    }
    let [a, b, _, c, d, e, f] = heights;
    reached[c][d][e][f] >> (8 * b + a) & 1 == 1
}

/// A flood fill through the fitting states, by moves in the first two columns.
fn spread(entered: u64, fitting: u64) -> u64 {
    let mut reached = entered & fitting;
    loop {
        let further = (reached << 1 | reached << 8) & fitting & !reached;
        if further == 0 {
            return reached;
        }
        reached |= further;
    }
}
