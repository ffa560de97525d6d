//! Choosing among the moves of the game's own position, in the way of each level.

use super::alpha_beta::{AlphaBeta, MAX_DEPTH, Move, PLY, WIN, keep_best};
use super::region::Region;
use super::trial::TrialBoard;
use crate::engine::rng::Rng;
use crate::{Game, Player};
use alloc::vec::Vec;

/// How many moves are considered at all, and how many of those are searched.
const MAX_CONSIDERED: usize = 256;
const MAX_SEARCHED: usize = 14;
/// The usual work for a move. Under gravity the solver has usually taken its share first.
const FREE_WORK: u64 = 12_000_000;
const FALLING_WORK: u64 = 8_000_000;

#[derive(Clone, Copy)]
struct Considered {
    cell: usize,
    /// Added to the move's value, so that the seed chooses among moves that are about equal.
    luck: i32,
}

pub struct Choice<'a> {
    region: Region,
    trial: TrialBoard<'a>,
    /// The most promising first.
    moves: Vec<Considered>,
}

impl<'a> Choice<'a> {
    /// Moves whose values differ by less than `tolerance` may change places.
    pub fn new(
        game: &Game,
        mover: Player,
        tolerance: i32,
        rng: &mut Rng,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Option<Choice<'a>> {
        let region = Region::of(game)?;
        let trial = TrialBoard::new(game, mover, &region, stop);
        let mut best = Vec::new();
        let is_allowed = |&cell: &usize| {
            region
                .in_game(cell)
                .is_none_or(|cell| game.foul(cell).is_none())
        };
        for cell in trial.candidates().filter(is_allowed) {
            let promise = trial.promise(cell) + rng.below(tolerance as usize) as i32;
            keep_best(&mut best, 0..MAX_CONSIDERED, Move { cell, promise });
        }
        let moves = Vec::from_iter(best.iter().map(|&Move { cell, promise }| Considered {
            cell,
            luck: promise - trial.promise(cell),
        }));
        Some(Choice {
            region,
            trial,
            moves,
        })
    }

    /// The most promising move that blocks no win.
    pub fn without_blocking(self) -> Option<usize> {
        let other = self.trial.mover.other();
        let mut cells = self.moves.iter().map(|considered| considered.cell);
        let cell = cells.find(|&cell| self.trial.ratings.at(cell, other).wins == 0)?;
        self.region.in_game(cell)
    }

    /// The move that leaves the best position.
    pub fn one_move_ahead(mut self) -> Option<usize> {
        let trial = &mut self.trial;
        let best = self.moves.iter().take(MAX_SEARCHED).max_by_key(|tried| {
            let played = trial.play(tried.cell);
            let reply = match trial.winning_cell(trial.mover) {
                Some(_) => WIN,
                None => trial.worth(),
            };
            trial.undo(played);
            tried.luck - reply
        });
        self.region.in_game(best?.cell)
    }

    /// A win by fours if there is one, and otherwise the best of the moves that leave none. It also
    /// says whether more effort could change the answer.
    pub fn searched(self, effort: u32) -> Option<(usize, bool)> {
        let falls = self.trial.rules.has_gravity();
        let work = u64::from(effort) * if falls { FALLING_WORK } else { FREE_WORK };
        let mut search = AlphaBeta::new(self.trial);
        let win = search.fours.shortest(&mut search.trial, 2 * work);
        // Unless the list of moves was cut short, a cell that it lacks is a foul.
        let is_allowed = |cell| {
            self.moves.len() == MAX_CONSIDERED || self.moves.iter().any(|it| it.cell == cell)
        };
        let (cell, is_open) = match win.filter(|run| is_allowed(run.cell)) {
            Some(run) => (run.cell, false),
            None => {
                let mut moves = safest(&mut search, &self.moves, 3 * work);
                search.work_limit = work.max(search.trial.work + work / 2);
                let ran_out = moves.len() > 1 && deepen(&mut search, &mut moves).is_none();
                (moves.first()?.cell, ran_out)
            }
        };
        Some((self.region.in_game(cell)?, is_open))
    }
}

/// The first few moves that leave the other player no win by fours, or else only the longest.
fn safest(search: &mut AlphaBeta<'_>, moves: &[Considered], work: u64) -> Vec<Considered> {
    const SAFE: u8 = u8::MAX;
    let AlphaBeta { trial, fours, .. } = search;
    let work_limit = trial.work + work;
    let (mut best, mut safest) = (0, Vec::new());
    for &tried in moves {
        let played = trial.play(tried.cell);
        let run = fours.shortest(trial, work_limit.saturating_sub(trial.work) / 4);
        trial.undo(played);
        let safety = run.map_or(SAFE, |run| run.fours);
        if safety > best {
            best = safety;
            safest.clear();
        }
        if safety == best && safest.len() < MAX_SEARCHED {
            safest.push(tried);
        }
        if best == SAFE && safest.len() == MAX_SEARCHED || trial.has_spent(u64::MAX) {
            break;
        }
    }
    safest
}

/// Searches deeper and deeper until the work runs out, and leaves the best move first.
fn deepen(search: &mut AlphaBeta<'_>, moves: &mut [Considered]) -> Option<()> {
    for depth in (0..MAX_DEPTH).step_by(PLY as usize) {
        let mut best = -2 * WIN;
        for index in 0..moves.len() {
            let Considered { cell, luck } = moves[index];
            let window = best - luck..2 * WIN;
            let value = match index {
                0 => search.try_move(cell, depth, window)?,
                _ => search.try_later_move(cell, depth, 0, window)?,
            };
            // When every move loses, the last depth's choice stays, since it hides that longest.
            if value + luck > best && (value > -WIN / 2 || index == 0) {
                best = value + luck;
                moves[..=index].rotate_right(1);
            }
        }
        if best.abs() > WIN / 2 {
            break;
        }
    }
    Some(())
}
