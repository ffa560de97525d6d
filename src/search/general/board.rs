//! The general engine's board, with its list of candidate moves.

use super::ratings::{Ratings, STEP};
use super::region::{Region, middle};
use crate::engine::rng::key_of;
use crate::engine::walk::Direction;
use crate::{Cell, Game, Player, Rules};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

#[derive(Clone, Copy, PartialEq)]
pub enum CellState {
    Empty,
    /// An empty cell within two steps of a mark, or under gravity a landing cell.
    Candidate,
    Taken,
}

#[derive(Clone)]
pub struct Board {
    pub rules: Rules,
    pub mover: Player,
    pub ratings: Ratings,
    /// The Zobrist hash.
    pub key: u64,
    /// A count in proportion to time, in which reading one cell adds 1.
    pub work: u64,
    pub states: Vec<CellState>,
    /// Every candidate, and those that have been taken since they were listed.
    pub listed: Vec<u32>,
    /// The move stack. Each move is its ordering score and its cell.
    pub moves: Vec<(Reverse<i32>, u32)>,
}

/// What `undo` needs.
pub struct Undo {
    pub cell: usize,
    pub listed: usize,
}

impl Board {
    pub fn new(game: &Game, mover: Player, region: &Region) -> Board {
        let (rules, cells) = (region.rules, game.grid().cells());
        let mut board = Board {
            rules,
            mover,
            ratings: Ratings::new(rules),
            key: 0,
            work: 0,
            states: vec![CellState::Empty; rules.cell_count()],
            listed: Vec::new(),
            moves: Vec::new(),
        };
        let content = |cell| region.in_game(cell).map(|cell| cells[cell]);
        for cell in 0..rules.cell_count() {
            for player in [Player::X, Player::O] {
                // A wall has both players' marks.
                if content(cell).is_none_or(|mark| mark == player.mark()) {
                    board.ratings.add(cell, player, 1);
                    board.states[cell] = CellState::Taken;
                }
            }
        }
        let first_move = (!board.states.contains(&CellState::Taken)).then(|| middle(game));
        for cell in 0..rules.cell_count() {
            let Some(in_game) = region.in_game(cell) else {
                continue;
            };
            if rules.has_gravity() {
                let below = cells.get(in_game + game.rules().width());
                if below != Some(&Cell::Empty) {
                    board.list(cell);
                }
            } else if cells[in_game] != Cell::Empty || Some(in_game) == first_move {
                board.list_near(cell);
            }
        }
        board
    }

    #[inline(always)]
    pub fn candidates(&self) -> impl Iterator<Item = usize> {
        let cells = self.listed.iter().rev().map(|&cell| cell as usize);
        cells.filter(|&cell| self.is_candidate(cell))
    }

    #[inline(always)]
    pub fn is_candidate(&self, cell: usize) -> bool {
        self.states[cell] == CellState::Candidate
    }

    /// Charges for one pass over the candidates.
    #[inline(always)]
    pub fn count_pass(&mut self) {
        self.work += self.listed.len() as u64;
    }

    pub fn toggle(&mut self, cell: usize, player: Player, count: i16) {
        self.ratings.add(cell, player, count);
        self.key ^= key_of(cell, player);
        self.mover = self.mover.other();
    }

    /// Under gravity, the cell that rests on this one.
    #[inline(always)]
    pub fn above(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.rules.width())
            .filter(|_| self.rules.has_gravity())
    }

    pub fn list_near(&mut self, cell: usize) {
        along_lines(self.rules, cell, 2, |cell| self.list(cell));
    }

    #[inline(always)]
    pub fn list(&mut self, cell: usize) {
        if self.states[cell] == CellState::Empty {
            self.states[cell] = CellState::Candidate;
            self.listed.push(cell as u32);
        }
    }
}

/// Visits the cells at most `reach` steps from a cell in each direction, and itself four times.
#[inline(always)]
pub fn along_lines(rules: Rules, cell: usize, reach: usize, mut visit: impl FnMut(usize)) {
    for direction in Direction::ALL {
        let ((before, after), stride) = (direction.room(rules, cell), direction.stride(rules));
        let first = cell - before.min(reach) * stride;
        for steps in 0..before.min(reach) + after.min(reach) + 1 {
            visit(first + steps * stride);
        }
    }
}

/// How far up each column `parity_bonus` looks.
const MAX_ROWS: usize = 8;

impl Board {
    /// The static evaluation for the mover, whose windows count for more as they grow next.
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

    /// A move's ordering score, for the windows that it builds and those that it blocks.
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
