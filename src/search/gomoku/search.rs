//! Alpha-beta, which goes deep along threats and promising moves, and passes lightly over the rest.
//!
//! A four must be blocked, which costs no depth. An open three must be blocked too, unless the mover has
//! a four to play first, and that costs little. So a win by successive threes is seen from far off.
//! Moves are left out only once one has been found that does not lose, so a win that is found is real.

use super::board::Board;
use super::kinds::{Kind, Threat};
use super::memory::{Finding, Memory};
use super::order::Order;
use crate::variants::renju::pattern::Pattern;

/// Above any position's worth. A later win is worth a little less.
pub const WIN: i32 = 30_000;
/// No line is followed for more moves than this, forced or not.
const MAX_MOVES: i32 = 100;
/// Any value beyond this is a win.
pub const WON: i32 = WIN - 1_000;
/// The depth that an ordinary move uses up.
pub const PLY: i32 = 4;
pub const MAX_DEPTH: i32 = 63 * PLY;
/// For each unit of depth, searching seldom takes more than this from a position's worth, or adds more.
const LIKELY_LOSS: i32 = 17;
const LIKELY_GAIN: i32 = 25;
/// A position that falls this far short seldom has a win by fours.
const HOPELESS: i32 = 550;
/// How far past its depth a line goes on, while it answers open threes.
const FOR_THREES: i32 = 14;
/// `stop` is asked after this many moves, which take about a tenth of a millisecond.
const MOVES_PER_STOP_CHECK: u64 = 128;

/// A search that is stopped leaves the board as it is, so nothing may use that afterwards.
pub struct Stopped;

pub struct Search<'a> {
    pub board: Board,
    pub memory: &'a mut Memory,
    pub stop: &'a mut dyn FnMut() -> bool,
    pub moves_made: u64,
    pub max_moves: u64,
    pub order: Order,
    /// How many moves lie between the game's position and this one.
    pub height: i32,
}

impl Search<'_> {
    /// Looks at the position after a move.
    #[inline(always)]
    pub fn after<T>(
        &mut self,
        point: usize,
        look: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.moves_made += 1;
        if self.moves_made.is_multiple_of(MOVES_PER_STOP_CHECK)
            && (self.moves_made > self.max_moves || (self.stop)())
        {
            return Err(Stopped);
        }
        let played = self.board.play(point);
        self.height += 1;
        let seen = look(self)?;
        self.height -= 1;
        self.board.undo(played);
        Ok(seen)
    }

    /// The value of a move to its player, or a bound on it if that is not between `alpha` and `beta`.
    /// With a `saving`, it is searched in full only if it beats `alpha` in a search that is narrower,
    /// and shallower by that much.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        point: usize,
        depth: i32,
        saving: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.after(point, |search| {
            if let Some(saving) = saving {
                let mut value = -search.value(depth - saving, -alpha - 1, -alpha, true)?;
                if value > alpha && saving > 0 {
                    value = -search.value(depth, -alpha - 1, -alpha, true)?;
                }
                if value <= alpha || value >= beta {
                    return Ok(value);
                }
            }
            Ok(-search.value(depth, -beta, -alpha, true)?)
        })
    }

    fn value(&mut self, depth: i32, alpha: i32, beta: i32, may_pass: bool) -> Result<i32, Stopped> {
        let (board, mover, win_now) = (&self.board, self.board.mover, WIN - self.height);
        if board.count(mover, Threat::Five) > 0 {
            return Ok(win_now);
        }
        if let Some(block) = board.find(mover.other(), Threat::Five) {
            if board.count(mover.other(), Threat::Five) > 1 || !board.allows(block, mover) {
                return Ok(1 - win_now);
            }
            return self.try_move(block, depth, None, alpha, beta);
        }
        if let Some(moves) = self.sure_win() {
            return Ok(win_now - moves);
        }
        if alpha >= win_now {
            return Ok(alpha);
        }
        let faces_three = board.find(mover.other(), Threat::OpenFour).is_some();
        let worth = board.worth().clamp(1 - WON, WON - 1);
        let is_narrow = beta - alpha == 1;
        if self.height >= MAX_MOVES || depth <= if faces_three { -FOR_THREES } else { 0 } {
            return self.at_rest(worth, beta);
        }
        let known = self.memory.get(board.key);
        if let Some(known) = known {
            let value = from_memory(known.value, self.height);
            let is_deep = is_narrow && i32::from(known.depth) >= depth;
            if known.is_least && value >= beta && (is_deep || value > WON)
                || known.is_most && value <= alpha && (is_deep || value < -WON)
            {
                return Ok(value);
            }
        }
        if is_narrow && !faces_three && beta.abs() < WON {
            if worth - LIKELY_LOSS * depth >= beta {
                return Ok(worth);
            }
            if worth + LIKELY_GAIN * depth < alpha {
                return self.at_rest(worth, beta);
            }
            // A move is hardly ever worse than none. So if none would do, some move will.
            if may_pass && worth >= beta && depth >= 2 * PLY {
                self.board.pass();
                let value = -self.value(depth - 7 * PLY / 2 - depth / 4, -beta, -alpha, false)?;
                self.board.pass();
                if value >= beta {
                    return Ok(value.min(WON));
                }
            }
        }
        if known.is_none()
            && let Some(run) = self.quick_run()?
        {
            return Ok(win_now - 2 * i32::from(run.fours));
        }
        let first = self.order.moves.len();
        let best_before = known
            .map(|known| usize::from(known.best))
            .filter(|&point| self.board.allows(point, mover));
        // With no move known to be good, a deep search is likely wasted. The next depth will have one.
        let depth = if best_before.is_none() && depth >= 9 * PLY / 2 {
            depth - PLY
        } else {
            depth
        };
        let (value, best) = self.best_of(depth, best_before, faces_three, alpha, beta)?;
        self.order.moves.truncate(first);
        let finding = Finding {
            value: to_memory(value, self.height),
            depth: depth.max(0) as u8,
            best: best.or(best_before).unwrap_or(0) as u16,
            is_least: value > alpha,
            is_most: value < beta,
        };
        self.memory.put(self.board.key, finding);
        Ok(value)
    }

    /// In how many more moves the mover surely wins, if that can be seen from the counts.
    #[inline(always)]
    fn sure_win(&self) -> Option<i32> {
        let (board, mover) = (&self.board, self.board.mover);
        if board.find(mover, Threat::OpenFour).is_some() {
            return Some(2);
        }
        // Black's threes may be false, and a four of the other player's might block one.
        let has_fork = board.count(mover, Threat::FourAndThree) > 0
            || board.count(mover, Threat::TwoThrees) > 0;
        (has_fork && !board.is_limited(mover) && board.count(mover.other(), Threat::Four) == 0)
            .then_some(4)
    }

    #[inline(always)]
    fn at_rest(&mut self, worth: i32, beta: i32) -> Result<i32, Stopped> {
        let run = if worth < beta && worth + HOPELESS >= beta {
            self.quick_run()?
        } else {
            None
        };
        Ok(run.map_or(worth, |run| WIN - self.height - 2 * i32::from(run.fours)))
    }

    /// The value, and the best move if one beats `alpha`. The others are listed only if `best_before`
    /// does not settle it.
    fn best_of(
        &mut self,
        depth: i32,
        best_before: Option<usize>,
        faces_three: bool,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Stopped> {
        let (first, mover) = (self.order.moves.len(), self.board.mover);
        let (mut best, mut best_point, mut rank) = (-WIN, None, 0);
        let (mut next, mut is_listed) = (best_before, false);
        let max_tried = 3 + 3 * depth.max(0) / 8;
        while best < beta && (rank < max_tried || best < -WON) {
            if next.is_none() && !core::mem::replace(&mut is_listed, true) {
                self.order.list(&self.board, faces_three);
            }
            let is_again = |point| is_listed && Some(point) == best_before;
            let Some(point) = next.take().or_else(|| self.order.take_best(first)) else {
                break;
            };
            let is_block = faces_three
                && self.board.kind(point, mover.other()) >= Kind::least_with(Pattern::Four);
            if is_again(point)
                || !self.board.allows(point, mover)
                || depth <= 3 * PLY / 2 && faces_three && !is_block && best >= -WON
            {
                continue;
            }
            let cost = if is_block { PLY / 2 } else { PLY };
            let saving = if is_block { 1 } else { saving(depth, rank) };
            let value = self.try_move(
                point,
                depth - cost,
                (rank > 0).then_some(saving),
                alpha,
                beta,
            )?;
            self.order.note(point, mover, depth, value > alpha);
            if value > alpha {
                (alpha, best_point) = (value, Some(point));
            }
            (best, rank) = (best.max(value), rank + 1);
        }
        match rank {
            0 if faces_three => Ok((3 + self.height - WIN, None)),
            0 => Ok((0, None)),
            _ => Ok((best, best_point)),
        }
    }
}

/// How much less deeply a move is searched at first, for coming so late in the order.
pub fn saving(depth: i32, rank: i32) -> i32 {
    // Four times the logarithm to base 2, near enough.
    let log = |number: i32| number.max(1).pow(4).ilog2() as i32;
    log((depth / PLY + 1).min(64)) * log(rank.min(64) + 1) * 19 / 256
}

/// A win is stored by its distance from the position, and not from the game's.
fn to_memory(value: i32, height: i32) -> i16 {
    (value + result_of(value) * height) as i16
}

fn from_memory(value: i16, height: i32) -> i32 {
    i32::from(value) - result_of(value.into()) * height
}

/// 1 for a win, −1 for a loss, and otherwise 0.
fn result_of(value: i32) -> i32 {
    value / (WON + 1)
}
