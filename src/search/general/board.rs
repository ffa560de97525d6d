//! The general engine's board, with its list of candidate moves.

use super::ratings::Ratings;
use super::region::{Region, middle};
use crate::engine::rng::number_at;
use crate::engine::walk::Direction;
use crate::{Cell, Game, Player, Rules};
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
enum CellState {
    Empty,
    /// An empty cell that is worth trying: within two steps of a mark, or under gravity a landing
    /// cell.
    Candidate,
    Taken,
}

pub struct Board {
    pub rules: Rules,
    pub mover: Player,
    pub ratings: Ratings,
    /// The Zobrist hash.
    pub key: u64,
    /// A count in proportion to time, in which reading one cell adds 1.
    pub work: u64,
    states: Vec<CellState>,
    /// Every candidate, and those that have been taken since they were listed.
    listed: Vec<u32>,
}

/// What `undo` needs.
pub struct Undo {
    cell: usize,
    listed: usize,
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

    /// A candidate where the player would win.
    #[inline(always)]
    pub fn winning_cell(&mut self, player: Player) -> Option<usize> {
        if self.ratings.total(player).wins == 0 {
            return None;
        }
        self.count_pass();
        self.candidates()
            .find(|&cell| self.ratings.at(cell, player).wins > 0)
    }

    /// The mover marks a candidate.
    pub fn play(&mut self, cell: usize) -> Undo {
        let listed = self.listed.len();
        self.states[cell] = CellState::Taken;
        self.toggle(cell, self.mover, 1);
        if !self.rules.has_gravity() {
            self.list_near(cell);
        } else if let Some(above) = self.above(cell) {
            self.list(above);
        }
        self.work += 40 * self.rules.k() as u64;
        Undo { cell, listed }
    }

    pub fn undo(&mut self, Undo { cell, listed }: Undo) {
        for cell in self.listed.drain(listed..) {
            self.states[cell as usize] = CellState::Empty;
        }
        self.states[cell] = CellState::Candidate;
        self.toggle(cell, self.mover.other(), -1);
    }

    fn toggle(&mut self, cell: usize, player: Player, count: i16) {
        self.ratings.add(cell, player, count);
        self.key ^= number_at(2 * cell + player as usize);
        self.mover = self.mover.other();
    }

    /// Under gravity, the cell that rests on this one.
    #[inline(always)]
    pub fn above(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.rules.width())
            .filter(|_| self.rules.has_gravity())
    }

    fn list_near(&mut self, cell: usize) {
        along_lines(self.rules, cell, 2, |cell| self.list(cell));
    }

    #[inline(always)]
    fn list(&mut self, cell: usize) {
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
