//! Wins by successive fours. Each has one reply, so a long run of them is cheap to search. The run wins
//! if its last four has two ways to make five, or under renju if Black is forbidden to block it.

use super::board::Board;
use super::kinds::Threat;
use super::memory::Finding;
use super::order::Move;
use super::search::{Search, Stopped};
use crate::variants::renju::pattern::Pattern;

const MAX_FOURS: u8 = 8;
/// For a quick look.
const QUICK_FOURS: u8 = 12;
const QUICK_MOVES: u64 = 40;
/// Keeps the failures of this search apart from the other findings.
const FAILURE: u64 = 0x5851_f42d_4c95_7f2d;

/// The mover wins by this many fours, the first of which is at this point.
#[derive(Clone, Copy)]
pub struct Run {
    pub point: usize,
    pub fours: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Every,
    /// Only fours that make another possible, each in line with the one before if there is one.
    Promising {
        after: Option<usize>,
    },
}

impl Search<'_> {
    /// The shortest winning run. If trying them all takes more than so many moves, any promising one.
    pub fn shortest_run(&mut self, max_moves: u64) -> Result<Option<Run>, Stopped> {
        let limit = self.moves_made.saturating_add(max_moves);
        for most in 1..=MAX_FOURS {
            let run = self.run(most, Scope::Every, limit)?;
            if run.is_some() {
                return Ok(run);
            }
        }
        self.quick_run()
    }

    /// A winning run, if a quick look finds one.
    #[inline]
    pub fn quick_run(&mut self) -> Result<Option<Run>, Stopped> {
        self.run(
            QUICK_FOURS,
            Scope::Promising { after: None },
            self.moves_made + QUICK_MOVES,
        )
    }

    fn run(&mut self, most: u8, scope: Scope, limit: u64) -> Result<Option<Run>, Stopped> {
        let (board, mover) = (&self.board, self.board.mover);
        if let Some(point) = board.find(mover, Threat::Five) {
            return Ok(Some(Run { point, fours: 0 }));
        }
        let fives = board.count(mover.other(), Threat::Five);
        if most == 0 || fives > 1 || board.count(mover, Threat::Four) == 0 {
            return Ok(None);
        }
        if fives == 0
            && let Some(point) = board.find(mover, Threat::OpenFour)
        {
            return Ok(Some(Run { point, fours: 1 }));
        }
        let key = board.key ^ FAILURE;
        let has_failed = || {
            self.memory
                .get(key)
                .is_some_and(|failure| failure.depth >= most)
        };
        if self.moves_made > limit || scope == Scope::Every && has_failed() {
            return Ok(None);
        }
        let first = self.order.moves.len();
        self.list_fours(scope, fives > 0);
        let mut run = None;
        for index in first..self.order.moves.len() {
            let point = self.order.moves[index].point();
            let fours = self.after(point, |search| search.after_four(point, most, scope, limit))?;
            run = fours.map(|fours| Run { point, fours });
            if run.is_some() {
                break;
            }
        }
        self.order.moves.truncate(first);
        if run.is_none() && scope == Scope::Every && self.moves_made <= limit {
            self.memory.put(
                key,
                Finding {
                    value: 0,
                    depth: most,
                    best: 0,
                    is_least: false,
                    is_most: false,
                },
            );
        }
        Ok(run)
    }

    /// How many fours win, counting the one that has just been played.
    fn after_four(
        &mut self,
        point: usize,
        most: u8,
        scope: Scope,
        limit: u64,
    ) -> Result<Option<u8>, Stopped> {
        let (board, defender) = (&self.board, self.board.mover);
        let Some(block) = board.find(defender.other(), Threat::Five) else {
            return Ok(None);
        };
        if board.count(defender.other(), Threat::Five) > 1 || !board.allows(block, defender) {
            return Ok(Some(1));
        }
        let scope = match scope {
            Scope::Every => Scope::Every,
            Scope::Promising { .. } => Scope::Promising { after: Some(point) },
        };
        let rest = self.after(block, |search| search.run(most - 1, scope, limit))?;
        Ok(rest.map(|rest| rest.fours + 1))
    }

    /// A mover who faces a four has only its block to try.
    fn list_fours(&mut self, scope: Scope, must_block: bool) {
        let (board, mover) = (&self.board, self.board.mover);
        let may_trap = board.count(mover.other(), Threat::Foul) > 0;
        board.each_with(mover, Pattern::Four, |point| {
            let is_wanted = match scope {
                _ if must_block => board.makes(point, mover.other(), Threat::Five),
                Scope::Every => true,
                Scope::Promising { after } => {
                    (may_trap || board.kind(point, mover).second() >= Pattern::Three)
                        && after.is_none_or(|last| Board::are_in_line(last, point))
                }
            };
            if is_wanted && board.allows(point, mover) {
                self.order.moves.push(Move::new(point, 0));
            }
        });
    }
}
