//! How each level of difficulty chooses among the moves at the root.

use super::board::Board;
use super::region::Region;
use crate::engine::rng::Rng;
use crate::search::alpha_beta::{Budget, Choice, Engine, Search, Table, WIN};
use crate::{Game, Player};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The usual work for a move. Under gravity the solver has usually taken its share first.
const FREE_WORK: u64 = 12_000_000;
const GRAVITY_WORK: u64 = 8_000_000;
const TABLE_SLOTS: usize = 1 << 15;

pub struct Root {
    region: Region,
    board: Board,
    /// Each legal candidate and the noise that was added to its ordering score, best first.
    moves: Vec<(usize, i32)>,
}

impl Root {
    /// Moves whose scores differ by less than `noise` may change places.
    pub fn new(game: &Game, mover: Player, noise: i32, rng: &mut Rng) -> Option<Root> {
        let region = Region::of(game)?;
        let board = Board::new(game, mover, &region);
        let is_legal = |&cell: &usize| {
            region
                .in_game(cell)
                .is_none_or(|cell| game.foul(cell).is_none())
        };
        let cells = board.candidates().filter(is_legal);
        let mut moves = Vec::from_iter(cells.map(|cell| (cell, rng.below(noise as usize) as i32)));
        moves.sort_by_cached_key(|&(cell, noise)| Reverse(board.order_score(cell) + noise));
        Some(Root {
            region,
            board,
            moves,
        })
    }

    /// The best-ordered move that does not block a win.
    pub fn without_blocking(self) -> Option<usize> {
        let mut cells = self.moves.iter().map(|&(cell, _)| cell);
        let cell = cells.find(|&cell| self.board.ratings.at(cell, !self.board.mover).wins == 0)?;
        self.region.in_game(cell)
    }

    /// The move that leaves the best evaluation.
    pub fn one_ply(mut self) -> Option<usize> {
        let (board, moves) = (&mut self.board, self.moves.iter().take(Board::ROOT_MOVES));
        let &(best, _) = moves.max_by_key(|&&(cell, noise)| {
            let undo = board.play(cell);
            let reply = board
                .winning_cell(board.mover)
                .map_or(board.evaluation(), |_| WIN);
            board.undo(undo);
            noise - reply
        })?;
        self.region.in_game(best)
    }

    /// The choice of a full search, with `effort` times the usual work.
    pub fn search(self, effort: u32, stop: &mut dyn FnMut() -> bool) -> Option<Choice> {
        let has_gravity = self.board.rules.has_gravity();
        let total = u64::from(effort) * if has_gravity { GRAVITY_WORK } else { FREE_WORK };
        // Keys depend on the region, so the table cannot be kept from one move to the next.
        let mut table = Table::UNALLOCATED;
        let mut search = Search::new(self.board, table.allocated(TABLE_SLOTS), stop);
        let moves = self.moves.into_iter().map(|(cell, _)| cell).collect();
        let mut choice = search.choose(
            moves,
            Budget {
                vcf: 3 * total,
                total,
            },
        )?;
        choice.cell = self.region.in_game(choice.cell)?;
        Some(choice)
    }
}
