//! Alpha-beta over the most promising cells.
//!
//! Forced moves cost no depth, so an attack is followed to its end. A four must be blocked. An open
//! three must be blocked too, unless the mover has a four of their own to play first.

use super::fours::Fours;
use super::table::Table;
use super::trial::TrialBoard;
use alloc::vec::Vec;
use core::ops::Range;

/// Above any position's worth. A later win is worth a little less.
pub const WIN: i32 = 1 << 29;
/// The depth that an ordinary move uses up. A less promising one uses a little more.
pub const PLY: i32 = 2;
pub const MAX_DEPTH: i32 = 32 * PLY;
/// No line is followed for more moves than this, forced or not.
const MAX_MOVES: i32 = 64;
/// How many cells are tried at a node.
const BREADTH: usize = 10;

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: usize,
    pub promise: i32,
}

/// What a search of a position found.
#[derive(Clone, Copy)]
struct Finding {
    depth: i8,
    best_cell: u32,
    least: i32,
    most: i32,
}

pub struct AlphaBeta<'a> {
    pub trial: TrialBoard<'a>,
    pub fours: Fours,
    pub work_limit: u64,
    findings: Table<Finding>,
    /// The moves of every node on the path, end to end.
    moves: Vec<Move>,
    moves_played: i32,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(trial: TrialBoard<'a>) -> AlphaBeta<'a> {
        AlphaBeta {
            trial,
            fours: Fours::new(),
            work_limit: 0,
            findings: Table::new(),
            moves: Vec::new(),
            moves_played: 0,
        }
    }

    /// The value of a move to its player, or a bound on it if that is outside the window. `None`
    /// once the work runs out.
    pub fn try_move(&mut self, cell: usize, depth: i32, window: Range<i32>) -> Option<i32> {
        if self.trial.has_spent(self.work_limit) {
            return None;
        }
        let played = self.trial.play(cell);
        self.moves_played += 1;
        let reply = self.value(depth, -window.end..-window.start);
        self.moves_played -= 1;
        self.trial.undo(played);
        Some(-reply?)
    }

    /// The same for a move that is unlikely to be the best. It is searched in full only if it beats
    /// the start of the window in a search that is narrower, and shallower by `saving`.
    pub fn try_later_move(
        &mut self,
        cell: usize,
        depth: i32,
        saving: i32,
        window: Range<i32>,
    ) -> Option<i32> {
        let value = self.try_move(cell, depth - saving, window.start..window.start + 1)?;
        if value <= window.start || (value >= window.end && saving == 0) {
            return Some(value);
        }
        self.try_move(cell, depth, window)
    }

    fn value(&mut self, depth: i32, window: Range<i32>) -> Option<i32> {
        let (mover, win_now) = (self.trial.mover, WIN - self.moves_played);
        if self.trial.winning_cell(mover).is_some() {
            return Some(win_now);
        }
        if self.moves_played >= MAX_MOVES {
            return Some(self.trial.worth());
        }
        if let Some(block) = self.trial.winning_cell(mover.other()) {
            return self.try_move(block, depth, window);
        }
        let known = self.findings.get(self.trial.key);
        if let Some(known) = known.filter(|known| i32::from(known.depth) >= depth) {
            if known.least >= window.end || known.least == known.most {
                return Some(known.least);
            }
            if known.most <= window.start {
                return Some(known.most);
            }
        }
        let faces_three = self.trial.faces_open_three();
        let resting_worth = (depth <= 0 && !faces_three).then(|| self.trial.worth());
        // Under gravity there are so few moves that the search itself finds the fours.
        if resting_worth < Some(window.end)
            && known.is_none()
            && !self.trial.rules.has_gravity()
            && let Some(run) = self.fours.promising(&mut self.trial)
        {
            return Some(win_now - 2 * i32::from(run.fours));
        }
        resting_worth.or_else(|| {
            let first = self.moves.len();
            self.list_moves(depth, faces_three, known.map(|known| known.best_cell));
            let value = self.best_of(first, depth, faces_three, window);
            self.moves.truncate(first);
            value
        })
    }

    fn list_moves(&mut self, depth: i32, faces_three: bool, best_before: Option<u32>) {
        let (trial, places) = (&self.trial, self.moves.len()..self.moves.len() + BREADTH);
        for cell in trial.candidates() {
            let is_four = |player| trial.ratings.at(cell, player).fours > 0;
            if !faces_three || is_four(trial.mover.other()) || depth > 0 && is_four(trial.mover) {
                let promise = if best_before == Some(cell as u32) {
                    WIN
                } else {
                    trial.promise(cell)
                };
                keep_best(&mut self.moves, places.clone(), Move { cell, promise });
            }
        }
        // Rating every cell takes about twice as long as looking at it.
        self.trial.count_pass();
        self.trial.count_pass();
    }

    /// Searches the moves that are listed from `first` on.
    fn best_of(
        &mut self,
        first: usize,
        depth: i32,
        faces_three: bool,
        window: Range<i32>,
    ) -> Option<i32> {
        let Some(&Move { cell, .. }) = self.moves.get(first) else {
            return Some(0);
        };
        let (other, mut best, mut best_cell) = (self.trial.mover.other(), -WIN, cell);
        for rank in 0..self.moves.len() - first {
            let cell = self.moves[first + rank].cell;
            let is_block = faces_three && self.trial.ratings.at(cell, other).fours > 0;
            let rest = if is_block { depth } else { depth - PLY };
            let open = window.start.max(best)..window.end;
            let value = match rank {
                0 => self.try_move(cell, rest, open)?,
                _ if faces_three => self.try_later_move(cell, rest, 0, open)?,
                _ => self.try_later_move(cell, rest, rank as i32 / 3, open)?,
            };
            if value > best {
                (best, best_cell) = (value, cell);
            }
            if best >= window.end {
                break;
            }
        }
        let finding = Finding {
            depth: depth as i8,
            best_cell: best_cell as u32,
            least: if best > window.start { best } else { -WIN },
            most: if best < window.end { best } else { WIN },
        };
        self.findings.put(self.trial.key, finding);
        Some(best)
    }
}

/// Adds a move to the end of a list, whose `places` hold the most promising so far, best first.
#[inline(always)]
pub fn keep_best(moves: &mut Vec<Move>, places: Range<usize>, new: Move) {
    if moves.len() < places.end {
        moves.push(new);
    } else if moves[places.end - 1].promise >= new.promise {
        return;
    }
    let mut place = moves.len() - 1;
    while place > places.start && moves[place - 1].promise < new.promise {
        moves[place] = moves[place - 1];
        place -= 1;
    }
    moves[place] = new;
}
