//! All that `Hard` has found about one position, from which its next slice of work goes on.
//!
//! The heuristic search orders and rates the moves, but its pruning makes it no proof. On a board
//! that the solver takes, the two alternate until the solver has settled the best moves. On any
//! other, a win or a loss that the heuristic search claims is then checked by a search of threats.

use super::RatedMove;
use super::alpha_beta::{Table, WIN, WON};
use super::forced_win::Limits;
use super::heuristic::{Heuristic, Limit};
use super::solver::{Candidate, Precision, SolveError, Solver, pieces_fall};
use crate::engine::rng::Rng;
use crate::{Game, Player, Rules, Status};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The solver's usual budget for a move. A node costs several times as much without gravity.
const GRAVITY_NODES: u64 = 160_000;
const FREE_NODES: u64 = 30_000;
/// The budgets for one move's line by the solver, and for the check of one claim.
const LINE_NODES: u64 = 20_000;
const CHECK_NODES: u64 = 400_000;
/// A check copies the game, which on a larger board would take more memory than is promised.
const MAX_CHECKED_CELLS: usize = 1 << 16;

pub fn usual_nodes(rules: Rules) -> u64 {
    if pieces_fall(rules) {
        GRAVITY_NODES
    } else {
        FREE_NODES
    }
}

/// What an `Opponent` keeps from one position to the next.
#[derive(Clone)]
pub struct Tables {
    pub solver: Solver,
    pub heuristic: Table,
}

#[derive(Clone)]
pub struct Analysis {
    /// The position's key, and how many moves are wanted.
    pub question: (u64, usize),
    mover: Player,
    /// The moves that win at once, which neither search takes.
    wins: Vec<usize>,
    pub heuristic: Heuristic,
    /// Every legal move, if the solver takes the board.
    pub candidates: Vec<Candidate>,
    precision: Precision,
    /// The solver's nodes so far, and the number at which its turn ends.
    nodes: u64,
    turn_end: u64,
    /// The first moves of the answer, once the searches have finished with them.
    finished: Vec<RatedMove>,
    /// The nodes that the next of them has taken.
    finishing_nodes: u64,
}

impl Analysis {
    pub fn new(
        game: &Game,
        count: usize,
        effort: u32,
        tables: &mut Tables,
        rng: &mut Rng,
    ) -> Option<Analysis> {
        let mover = game.status().to_move()?;
        let wins = Vec::from_iter(game.winning_moves(mover).take(count));
        let heuristic = Heuristic::new(
            game,
            mover,
            count - wins.len(),
            effort,
            &mut tables.heuristic,
            rng,
        )?;
        let unknown = |cell| Candidate {
            cell,
            preference: 0,
            lower: i32::MIN,
            upper: i32::MAX,
        };
        let solved = Solver::can_solve(game.rules())
            .is_ok()
            .then(|| game.legal_moves().map(unknown).collect());
        let mut analysis = Analysis {
            question: (game.key(), count),
            mover,
            wins,
            heuristic,
            candidates: solved.unwrap_or_default(),
            precision: Precision::Winner,
            nodes: 0,
            // The opening book or a tiny search often has the answer at once.
            turn_end: usual_nodes(game.rules()) / 256,
            finished: Vec::new(),
            finishing_nodes: 0,
        };
        analysis.follow_heuristic_order();
        Some(analysis)
    }

    /// Makes the solver try first the moves that the heuristic search likes.
    pub fn follow_heuristic_order(&mut self) {
        for candidate in &mut self.candidates {
            let place = self
                .heuristic
                .moves()
                .position(|(cell, _)| cell == candidate.cell);
            candidate.preference = place.unwrap_or(usize::MAX);
        }
    }

    /// Narrows the solver's bounds on the moves.
    pub fn solve(
        &mut self,
        game: &Game,
        solver: &mut Solver,
        max_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> bool {
        let (candidates, count, precision) =
            (&mut self.candidates, self.question.1, self.precision);
        let solved = solver.search(game, max_nodes, stop, |search, _, _| {
            search.rank(candidates, count, precision)
        });
        self.nodes += solver.nodes();
        solved.is_ok()
    }

    /// Searches until `stop` is true, which must then stay true. Returns whether it finished. Unless
    /// it `rates`, only the best move is wanted, and not its score or its line.
    pub fn think(
        &mut self,
        game: &Game,
        tables: &mut Tables,
        rates: bool,
        stop: &mut dyn FnMut() -> bool,
    ) -> bool {
        let has_searched = match self.candidates.is_empty() {
            true => self
                .heuristic
                .run(&mut tables.heuristic, Limit::Pause(u64::MAX), rates, stop),
            false => self.alternate(game, tables, stop),
        };
        has_searched && (!rates || self.finish_moves(game, tables, stop).is_ok())
    }

    /// The solver and the heuristic search take turns of about equal time, which keep doubling.
    fn alternate(
        &mut self,
        game: &Game,
        tables: &mut Tables,
        stop: &mut dyn FnMut() -> bool,
    ) -> bool {
        let work_per_node = self.heuristic.usual_work() / usual_nodes(game.rules());
        while self.precision == Precision::Winner {
            if self.nodes < self.turn_end {
                if self.solve(game, &mut tables.solver, self.turn_end - self.nodes, stop) {
                    self.precision = Precision::Score;
                    break;
                }
            } else {
                let work = self.turn_end.saturating_mul(work_per_node);
                let is_over =
                    self.heuristic
                        .run(&mut tables.heuristic, Limit::Pause(work), true, stop);
                if is_over || self.heuristic.work() >= work {
                    self.turn_end = self.turn_end.saturating_mul(2);
                    self.follow_heuristic_order();
                }
            }
            if stop() {
                return false;
            }
        }
        // Once the results are proved, only the solver can add to them: how soon each comes.
        self.solve(game, &mut tables.solver, u64::MAX, stop)
    }

    /// The best moves so far, with lines of one move.
    pub fn best_moves(&self) -> Vec<RatedMove> {
        let certain = |cell, ending| RatedMove::certain(cell, self.mover, ending);
        let estimate = |value| self.heuristic.expected_points(value);
        if self.candidates.is_empty() {
            let wins = self
                .wins
                .iter()
                .map(|&cell| certain(cell, Status::Won(self.mover)));
            let others = self
                .heuristic
                .moves()
                .map(|(cell, value)| RatedMove::estimated(cell, estimate(value)));
            return wins.chain(others).take(self.question.1).collect();
        }
        let rate = |&Candidate {
                        cell, lower, upper, ..
                    }: &Candidate| {
            let value = self.heuristic.value_of(cell);
            let [least, most] = [lower, upper].map(|score| (1 + score.signum()) as f32 / 2.0);
            match (lower.signum(), upper.signum()) {
                (1, _) => certain(cell, Status::Won(self.mover)),
                (_, -1) => certain(cell, Status::Won(!self.mover)),
                (0, 0) => certain(cell, Status::Draw),
                _ => RatedMove::estimated(cell, estimate(value).clamp(least, most)),
            }
        };
        let mut moves = Vec::from_iter(self.candidates.iter().map(|each| (rate(each), each)));
        // No score is negative, so their bits sort as the floats do. Of equal scores a proved
        // one is best, and then the fastest win or the slowest loss.
        moves.sort_by_key(|(rated, each)| {
            let speed = if each.upper < 0 {
                each.upper
            } else {
                each.lower.max(-1)
            };
            let is_exact = each.lower == each.upper;
            (
                Reverse(rated.score().to_bits()),
                Reverse(speed),
                !is_exact,
                each.preference,
            )
        });
        moves
            .into_iter()
            .map(|(rated, _)| rated)
            .take(self.question.1)
            .collect()
    }

    /// The best moves so far, with their lines.
    pub fn answer(&mut self, game: &Game, tables: &mut Tables) -> Vec<RatedMove> {
        let mut moves = self.finished.clone();
        for rated in self.best_moves().into_iter().skip(moves.len()) {
            moves.push(self.with_heuristic_line(rated, game, tables));
        }
        moves.sort_by_key(|rated| Reverse(rated.score().to_bits()));
        moves
    }

    fn with_heuristic_line(
        &mut self,
        mut rated: RatedMove,
        game: &Game,
        tables: &mut Tables,
    ) -> RatedMove {
        if rated.proved().is_none()
            && let Some(line) = self.heuristic.line(rated.cell(), &mut tables.heuristic)
        {
            rated.line = line;
        }
        // The general engine does not know renju's fouls.
        if game.rules().is_renju() {
            let mut game = game.clone();
            rated.line.truncate(
                rated
                    .line
                    .iter()
                    .take_while(|&&cell| game.play(cell).is_ok())
                    .count(),
            );
        }
        rated
    }

    /// Gives each of the best moves its final line, and its proof if one can be found.
    fn finish_moves(
        &mut self,
        game: &Game,
        tables: &mut Tables,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), SolveError> {
        for mut rated in self.best_moves().into_iter().skip(self.finished.len()) {
            let (cell, solver) = (rated.cell(), &mut tables.solver);
            let solved = self.candidates.iter().find(|each| each.cell == cell);
            let max_nodes = solved.map_or(CHECK_NODES, |_| LINE_NODES) - self.finishing_nodes;
            let outcome = match solved {
                _ if self.wins.contains(&cell) => Ok(()),
                Some(solved) => (solver.search(game, max_nodes, stop, |search, node, _| {
                    search.extend_line(
                        node.after(&search.shape, cell as u32),
                        -solved.lower,
                        &mut rated.line,
                    )
                }))
                .map(drop),
                None => self.check_claim(game, &mut rated, solver, max_nodes, stop),
            };
            if outcome.is_err() && solver.nodes() < max_nodes {
                self.finishing_nodes += solver.nodes();
                return outcome;
            }
            let rated = self.with_heuristic_line(rated, game, tables);
            self.finished.push(rated);
            self.finishing_nodes = 0;
        }
        Ok(())
    }

    /// Proves the move's result, if the game is a dead draw or the heuristic search claims a win.
    fn check_claim(
        &self,
        game: &Game,
        rated: &mut RatedMove,
        solver: &mut Solver,
        max_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), SolveError> {
        let cell = rated.cell();
        let value = self.heuristic.value_of(cell);
        let Some(mut after) =
            (game.rules().cell_count() <= MAX_CHECKED_CELLS).then(|| game.clone())
        else {
            return Ok(());
        };
        if after.play(cell).is_ok() && after.is_dead_draw() {
            *rated = RatedMove::certain(cell, self.mover, Status::Draw);
        } else if value.abs() > WON {
            // The claim's length may leave out fours that the loser can put in to delay it.
            let winner = if value > 0 { self.mover } else { !self.mover };
            let moves = (WIN - value.abs()) as usize / 2 + 1;
            let limits = Limits {
                forcing: 2 * moves + 4,
                quiet: moves,
            };
            if let Some(line) = solver.prove(&after, winner, limits, max_nodes, stop)? {
                *rated = RatedMove::certain(cell, self.mover, Status::Won(winner));
                rated.line.extend(line);
            }
        }
        Ok(())
    }
}
