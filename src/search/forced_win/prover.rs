//! Iterative deepening at three breadths at once, and the line of a win.

use super::board::Board;
use super::search::{Breadth, Goal, Outcome, Search};
use crate::search::alpha_beta::Table;
use crate::search::solver::{Budget, OutOfNodes};
use crate::{Game, Player};
use alloc::vec::Vec;

/// The relative cost of one more move at each breadth. The cheapest goal is tried next, so a VCF of
/// 14 moves comes before a VCT of 6, and that before a quiet win in 4.
const BREADTHS: [(Breadth, usize); 3] = [
    (Breadth::Fours, 1),
    (Breadth::Threes, 4),
    (Breadth::All, 10),
];

/// How many of the attacker's moves a win may take.
#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    /// For a win in which every move is a threat.
    pub forcing: usize,
    /// For any win. This is at most `forcing`.
    pub quiet: usize,
}

/// A question about one position, and all that has been done to answer it.
#[derive(Clone)]
pub struct Prover {
    search: Search,
    /// For each breadth, the next number of moves to try and the last.
    depths: [(usize, usize); 3],
    /// Once a win is proved, the goal that proves the rest of `line`.
    proved: Option<Goal>,
    line: Vec<usize>,
}

impl Prover {
    /// The attacker may be either player. `None` if there is plainly no win.
    pub fn new(game: &Game, attacker: Player, limits: Limits) -> Option<Prover> {
        let mover = game.status().to_move().filter(|_| !game.is_dead_draw())?;
        let board = Board::new(game, mover, limits.quiet.max(3));
        let moves_left = (board.empty + usize::from(mover == attacker)) / 2;
        // Under gravity nobody can pass, so a three cannot be told from a quiet move.
        let threes = if game.rules().has_gravity() {
            0
        } else {
            limits.forcing
        };
        Some(Prover {
            search: Search::new(board, attacker),
            depths: [limits.forcing, threes, limits.quiet].map(|last| (1, last.min(moves_left))),
            proved: None,
            line: Vec::new(),
        })
    }

    /// Both players' moves in a win. After running out of nodes, it goes on from the same node.
    pub fn run(
        &mut self,
        table: &mut Table,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<usize>>, OutOfNodes> {
        while self.proved.is_none() {
            let open = self
                .depths
                .iter_mut()
                .zip(BREADTHS)
                .filter(|((next, last), _)| next <= last);
            let Some(((next, last), (breadth, _))) =
                open.min_by_key(|((next, _), (_, cost))| next.saturating_sub(2) * cost)
            else {
                return Ok(None);
            };
            match self.search.run(
                Goal {
                    moves: *next,
                    breadth,
                },
                table,
                budget,
            )? {
                Outcome::Wins(moves) => self.proved = Some(Goal { moves, breadth }),
                Outcome::Fails { was_cut: false } => *last = 0,
                Outcome::Fails { .. } => *next += 1,
            }
        }
        // Each move of the line is proved again, which the table makes quick.
        while let Some(goal) = self.proved.as_mut().filter(|goal| goal.moves > 0) {
            let Outcome::Wins(moves) = self.search.run(*goal, table, budget)? else {
                goal.breadth = Breadth::All;
                continue;
            };
            goal.moves = moves - usize::from(self.search.is_attackers_turn());
            let board = &mut self.search.board;
            let cell = self.search.best.or_else(|| board.legal_moves().next());
            board.play(cell);
            self.line.extend(cell);
        }
        Ok(Some(self.line.clone()))
    }
}
