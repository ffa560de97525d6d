//! The moves at the root, and how the two levels that do not search choose among them.

use super::board::Board;
use super::region::Region;
use crate::engine::rng::Rng;
use crate::search::alpha_beta::{Engine, WIN};
use crate::{Game, Player};
use alloc::vec::Vec;
use core::cmp::Reverse;

pub struct Candidates {
    pub region: Region,
    pub board: Board,
    /// Each legal candidate and the noise that was added to its ordering score, best first.
    pub moves: Vec<(usize, i32)>,
}

impl Candidates {
    /// Moves whose scores differ by less than `noise` may change places.
    pub fn new(game: &Game, mover: Player, noise: i32, rng: &mut Rng) -> Option<Candidates> {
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
        Some(Candidates {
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
}
