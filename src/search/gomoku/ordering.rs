//! Move generation and ordering, with the history heuristic.

use super::board::{Board, POINTS};
use super::kinds::Kind;
use crate::Player;
use crate::variants::renju::pattern::Pattern;
use alloc::vec;
use alloc::vec::Vec;

/// A point's history score runs from minus this to this.
const MAX_HISTORY: i32 = 1024;
/// What the best history score adds to a move's ordering score.
const HISTORY_BONUS: i32 = 45;
/// The bonus for being in line with the player's own last move, since attacks build on themselves.
const FOLLOW_UP_BONUS: i32 = 17;

/// A point packed below its ordering score, so that the best move is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(i32);

impl Move {
    #[inline(always)]
    pub fn new(point: usize, order_score: i32) -> Move {
        Move(order_score << 10 | point as i32)
    }

    #[inline(always)]
    pub fn point(self) -> usize {
        self.0 as usize % 1024
    }
}

#[derive(Clone)]
pub struct MoveOrder {
    /// The move stack.
    pub moves: Vec<Move>,
    /// For each point and player, how often a move there has been best elsewhere in this search.
    history: Vec<[i32; 2]>,
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder {
            moves: Vec::new(),
            history: vec![[0; 2]; POINTS],
        }
    }

    /// Moves a history score towards its maximum or minimum, and further for a deeper search.
    #[inline(always)]
    pub fn update_history(&mut self, point: usize, player: Player, depth: i32, was_best: bool) {
        let entry = &mut self.history[point][player as usize];
        let weight = depth.clamp(1, 32);
        *entry += match was_best {
            true => weight * (MAX_HISTORY - *entry) / 64,
            false => weight * (-MAX_HISTORY - *entry) / 128,
        };
    }

    /// Pushes the candidate moves. Against an open three, those are the cells where either player
    /// would make a four. Otherwise they are all the cells that share a window with some stone.
    pub fn list(&mut self, board: &Board, faces_three: bool) {
        let (mover, history) = (board.mover, &self.history[..POINTS]);
        let order_score = |point| {
            board.order_score(point)
                + history[point % POINTS][mover as usize] * HISTORY_BONUS / MAX_HISTORY
        };
        if faces_three {
            let mut add = |point| self.moves.push(Move::new(point, order_score(point)));
            board.each_with(mover.other(), Pattern::Four, &mut add);
            board.each_with(mover, Pattern::Four, |point| {
                if board.kind(point, mover.other()) < Kind::least_with(Pattern::Four) {
                    add(point);
                }
            });
            return;
        }
        // This is a branch-free filter: every point is written, but only a wanted one is kept.
        let (first, least) = (self.moves.len(), Kind::least_with(Pattern::Two));
        self.moves.resize(first + board.point_count() + 1, Move(0));
        let (moves, mut len) = (&mut self.moves[first..], 0);
        for row in board.rows() {
            for point in row {
                moves[len] = Move::new(point, 0);
                len += usize::from(
                    (board.kind(point, mover) >= least)
                        | (board.kind(point, mover.other()) >= least),
                );
            }
        }
        for listed in &mut moves[..len] {
            let point = listed.point();
            let follows = Board::are_in_line(point, board.latest[mover as usize]);
            *listed = Move::new(
                point,
                order_score(point) + i32::from(follows) * FOLLOW_UP_BONUS,
            );
        }
        self.moves.truncate(first + len);
    }

    /// Removes the best of the moves from `first` on, as one step of a selection sort.
    pub fn take_best(&mut self, first: usize) -> Option<usize> {
        let listed = &self.moves[first..];
        let best = listed.iter().map(|listed| listed.0).max()?;
        let index = listed.iter().position(|listed| listed.0 == best)?;
        Some(self.moves.swap_remove(first + index).point())
    }
}
