//! The general engine's evaluation and move ordering. The constants were tuned by matches.

use super::board::Board;
use super::ratings::STEP;
use crate::Player;

/// How far up each column `parity_bonus` looks.
const MAX_ROWS: usize = 8;

impl Board {
    /// The static evaluation, for the player to move, whose windows count for more as they grow
    /// next.
    pub fn evaluation(&self) -> i32 {
        let weight = |player| self.ratings.total(player).weight;
        (19 * weight(self.mover) - 13 * weight(self.mover.other())) / 16 + self.parity_bonus()
    }

    /// Odd and even threats. Under gravity, a winning cell that cannot be played yet tends to be
    /// left until all other columns are full, so zugzwang decides it by its row. On 7×6, a cell
    /// with three above it is played as move 42 − 3 = 39, which is odd, so it falls to the first
    /// player. A player's winning cell is worth far more if it falls to them.
    fn parity_bonus(&self) -> i32 {
        let wins = |player| self.ratings.total(player).wins;
        if !self.rules.has_gravity() || wins(Player::X) + wins(Player::O) == 0 {
            return 0;
        }
        let first = self.rules.first();
        let lowest_in_column = |landing| {
            let (row, column) = self.rules.locate(landing);
            (0..row).rev().take(MAX_ROWS).find_map(|row| {
                let (owner, evaluation) = match (self.rules.cell_count() - row) % 2 {
                    1 => (first, 100 * STEP),
                    _ => (first.other(), 75 * STEP),
                };
                let rating = self.ratings.at(row * self.rules.width() + column, owner);
                (rating.wins > 0).then_some(if owner == self.mover {
                    evaluation
                } else {
                    -evaluation
                })
            })
        };
        self.candidates().filter_map(lowest_in_column).sum()
    }

    /// A move's ordering score, for the mover's windows that it builds and the opponent's that it
    /// closes.
    #[inline(always)]
    pub fn order_score(&self, cell: usize) -> i32 {
        let builds = |player| {
            let rating = self.ratings.at(cell, player);
            rating.weight + 3 * STEP * rating.threes
        };
        builds(self.mover) + builds(self.mover.other()) * 3 / 4
    }

    /// Whether the other player could make two fours with one move. Under gravity that is seldom a
    /// threat, since the cells that would finish them may be out of reach.
    pub fn faces_open_three(&mut self) -> bool {
        let other = self.mover.other();
        if self.rules.has_gravity() || self.ratings.total(other).fours < 2 {
            return false;
        }
        self.count_pass();
        self.candidates()
            .any(|cell| self.ratings.at(cell, other).fours >= 2)
    }
}
