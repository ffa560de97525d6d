//! A pairing strategy, like Allis's *claimeven*, which proves that the player who has just moved,
//! the *follower*, does not lose.
//!
//! Pair each empty cell with the one above it, from the top down. Whenever the mover plays the
//! lower cell of a pair, the follower plays the upper. A column may have its open cell left over,
//! as a *single*, and the follower answers one single with another. So if the singles are even in
//! number, the follower gets every upper cell. Concede all the others to the mover: if even those
//! make no line, the mover cannot win.
//!
//! A threat of the follower's can serve as a *wall*. The mover loses by playing beneath it, and the
//! follower never plays there, so the game stays below it. The pairs of that column are then
//! counted from the wall. Four columns, where `f` is the follower's, `m` the mover's and `s` a
//! single:
//!
//! ```text
//! row   empty   with a mark   with an even wall   with an odd wall
//!  0      f          f                -                   -
//!  1      m          m                -                   -
//!  2      f          f               wall                 -
//!  3      m          m                m                  wall
//!  4      f          s                f                   m
//!  5      m         mark              m                   s
//! ```
//!
//! An even wall takes an even number of cells out of play, and an odd wall an odd number. So the
//! plan needs an odd number of odd walls just when the count of empty cells is odd. With any wall
//! the mover runs out of other moves, and loses.

use super::threats::Threatened;
use crate::engine::bitboard::{Shape, low_bits, union};
use crate::engine::simd::Bitboard;

pub struct FollowUp<W> {
    /// All ones if each of the mover's moves has a paired reply.
    is_possible: W,
    /// The mover's marks, and every cell that they might get.
    conceded: W,
    /// The follower's marks, and every cell that they are sure of.
    claimed: W,
    /// The walls, and the cells above them.
    blocked: W,
}

impl<W: Bitboard> FollowUp<W> {
    /// `even_rows` are rows 0, 2, 4… from the top, and `left` counts the empty cells.
    #[inline(always)]
    pub fn new(shape: &Shape, even_rows: u64, position: Threatened<W>, left: i32) -> Self {
        let Threatened {
            state,
            their_threats,
            ..
        } = position;
        let threats = their_threats & !state.open;
        let even_walls = threats & even_rows;
        let odd_walls = threats & !shape.and_above(shape.resting_on(threats)) & !even_rows;
        let has_spare = !((odd_walls.popcount() ^ threats.splat(left as u64)) & 1).zero_mask();
        let is_possible = !(has_spare & odd_walls.zero_mask());
        // Adding all ones subtracts one, so this gives up the first odd wall if one is spare.
        let odd_walls = odd_walls & odd_walls.plus(has_spare);

        let blocked = shape.and_above(even_walls | odd_walls);
        let in_play = position.empty(shape) & !blocked;
        let upper = (shape.and_below(odd_walls) ^ threats.splat(even_rows)) & in_play & !state.open;
        FollowUp {
            is_possible,
            conceded: state.mine | in_play ^ upper,
            claimed: state.theirs | upper,
            blocked,
        }
    }

    /// All ones if the strategy leaves the mover no line.
    #[inline(always)]
    pub fn holds(&self, shape: &Shape) -> W {
        self.is_possible & union(shape.within(self.conceded)).zero_mask()
    }
}

impl FollowUp<u64> {
    /// A lower bound on the follower's score, if the strategy holds. A win that leaves `n` cells
    /// empty scores `n / 2 + 1`.
    #[inline(always)]
    pub fn score(&self, shape: &Shape, empty: u64) -> i32 {
        // The blocked cells and the one beneath each wall stay empty, but for the last two moves.
        let unplayed = self.blocked | shape.supporting(self.blocked);
        let mut score = unplayed.count_ones() as usize / 2;
        // A line with no gap in the top 2n rows is completed before those rows fill.
        while 2 * score < shape.rules.height() {
            let top_rows = low_bits(2 * score * shape.rules.width());
            if union(shape.within(self.claimed & !(top_rows & empty))) == 0 {
                break;
            }
            score += 1;
        }
        score as i32
    }
}
