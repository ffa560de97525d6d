//! Wins by successive fours.
//!
//! A *four*, whatever k is, is a move that threatens to win on the next. The other player has only
//! one reply, so a long run of them is cheap to search. The run wins if its last four has no reply.

use super::table::Table;
use super::trial::{TrialBoard, along_lines};
use alloc::vec::Vec;

const MAX_FOURS: u8 = 8;
/// The most work for a quick look, which is about 150 fours on gomoku.
const QUICK_WORK: u64 = 100_000;

/// The mover wins by this many fours, the first of which is at this cell.
#[derive(Clone, Copy)]
pub struct Run {
    pub cell: usize,
    pub fours: u8,
}

#[derive(Clone, Copy)]
enum Scope {
    Every,
    /// Only fours that look like leading somewhere, each in line with the one before if there is one.
    /// That finds most wins, and does not try unrelated fours in every combination.
    Promising {
        after: Option<usize>,
    },
}

pub struct Fours {
    /// Positions from which no run of up to so many fours wins.
    failures: Table<u8>,
    /// The fours of every node on the path, end to end.
    moves: Vec<usize>,
    work_limit: u64,
    /// Whether a longer run might have done better.
    was_cut_short: bool,
}

impl Fours {
    pub fn new() -> Fours {
        Fours {
            failures: Table::new(),
            moves: Vec::new(),
            work_limit: 0,
            was_cut_short: false,
        }
    }

    /// The shortest winning run. If trying them all takes more than `work`, then any promising one.
    pub fn shortest(&mut self, trial: &mut TrialBoard<'_>, work: u64) -> Option<Run> {
        self.work_limit = trial.work + work;
        for most in 1..=MAX_FOURS {
            self.was_cut_short = false;
            let run = self.search(trial, most, Scope::Every);
            if trial.has_spent(self.work_limit) {
                return run.or_else(|| self.promising(trial));
            }
            if run.is_some() || !self.was_cut_short {
                return run;
            }
        }
        None
    }

    /// A winning run, if a quick look finds one.
    pub fn promising(&mut self, trial: &mut TrialBoard<'_>) -> Option<Run> {
        self.work_limit = trial.work + QUICK_WORK;
        self.search(trial, MAX_FOURS, Scope::Promising { after: None })
    }

    fn search(&mut self, trial: &mut TrialBoard<'_>, most: u8, scope: Scope) -> Option<Run> {
        if let Some(cell) = trial.winning_cell(trial.mover) {
            return Some(Run { cell, fours: 0 });
        }
        let is_complete = matches!(scope, Scope::Every);
        let known_to_fail = is_complete && self.failures.get(trial.key) >= Some(most);
        if most == 0 || known_to_fail || trial.has_spent(self.work_limit) {
            self.was_cut_short = true;
            return None;
        }
        let first = self.moves.len();
        self.list_fours(trial, scope);
        let run = (first..self.moves.len()).find_map(|index| {
            let cell = self.moves[index];
            let played = trial.play(cell);
            let fours = self.after_four(trial, cell, most, scope);
            trial.undo(played);
            fours.map(|fours| Run { cell, fours })
        });
        self.moves.truncate(first);
        if run.is_none() && is_complete && !trial.has_spent(self.work_limit) {
            self.failures.put(trial.key, most);
        }
        run
    }

    /// How many fours win, counting the one just played at `cell`. `None` too if that was no four.
    fn after_four(
        &mut self,
        trial: &mut TrialBoard<'_>,
        cell: usize,
        most: u8,
        scope: Scope,
    ) -> Option<u8> {
        if trial.winning_cell(trial.mover).is_some() {
            return None;
        }
        let block = trial.winning_cell(trial.mover.other())?;
        let scope = match scope {
            Scope::Every => Scope::Every,
            Scope::Promising { .. } => Scope::Promising { after: Some(cell) },
        };
        let played = trial.play(block);
        let rest = self.search(trial, most - 1, scope);
        trial.undo(played);
        rest.map(|rest| rest.fours + 1)
    }

    /// Lists the moves that may be fours. A mover who faces a four has only its block to try.
    fn list_fours(&mut self, trial: &mut TrialBoard<'_>, scope: Scope) {
        let mover = trial.mover;
        let total = trial.ratings.total(mover);
        if total.fours + total.wins == 0 {
            return;
        }
        let block = trial.winning_cell(mover.other());
        let board = &*trial;
        let mut consider = |cell: usize| {
            let rating = board.ratings.at(cell, mover);
            // A lone four has one three in its own line, which the block closes.
            let leads_on = rating.fours > 1 || rating.threes > 1;
            let is_wanted = leads_on || block.is_some() || matches!(scope, Scope::Every);
            let opens_a_win = |above| board.ratings.at(above, mover).wins > 0;
            if (rating.fours > 0 && is_wanted || board.above(cell).is_some_and(opens_a_win))
                && board.is_candidate(cell)
            {
                self.moves.push(cell);
            }
        };
        match (block, scope) {
            (Some(block), _) => consider(block),
            (None, Scope::Promising { after: Some(last) }) => {
                along_lines(board.rules, last, board.rules.k() - 1, consider);
                trial.work += 8 * trial.rules.k() as u64;
            }
            (None, _) => {
                board.candidates().for_each(consider);
                trial.count_pass();
            }
        }
    }
}
