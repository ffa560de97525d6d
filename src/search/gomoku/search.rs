//! The gomoku engine's negamax, with threat extensions and forward pruning.
//!
//! Blocking a four costs no depth, and blocking an open three costs half a ply. So a victory by
//! continuous threats (VCT) is seen from far off. Moves are pruned only once one has been found
//! that does not lose, so a win that is found is real.

use super::board::{Board, Undo};
use super::kinds::{Kind, Threat};
use super::ordering::MoveOrder;
use crate::engine::rng::Rng;
use crate::search::alpha_beta::{
    Engine, PLY, Scope, Search, Stopped, WIN, WON, late_move_reduction,
};
use crate::variants::renju::pattern::Pattern;
use crate::{Game, Player};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

/// Root moves whose ordering scores differ by less than this may change places.
const NOISE: usize = 4;
/// No line is followed for more moves than this, forced or not.
const MAX_PLY: i32 = 100;
/// The margins of reverse futility pruning and of razoring, for each unit of depth.
const FUTILITY_MARGIN: i32 = 17;
const RAZOR_MARGIN: i32 = 25;
/// A position this far below beta seldom has a VCF.
const VCF_MARGIN: i32 = 550;
/// How far past its depth a line is extended while it answers open threes.
const THREE_EXTENSION: i32 = 14;

#[derive(Clone)]
pub struct Gomoku {
    pub board: Board,
    order: MoveOrder,
    nodes: u64,
}

impl Gomoku {
    /// The usual work for a move, and the limit on each VCF step.
    pub const USUAL_WORK: u64 = 55_000;
    pub const VCF_WORK: u64 = 100_000;

    /// The engine, and the points that are worth trying, best first.
    pub fn new(game: &Game, mover: Player, rng: &mut Rng) -> (Gomoku, Vec<usize>) {
        let (board, mut order) = (Board::new(game, mover), MoveOrder::new());
        order.list(&board, false);
        let points = order.moves.drain(..).map(|listed| listed.point());
        let mut moves = Vec::from_iter(points.filter(|&point| board.allows(point, mover)));
        moves.sort_by_cached_key(|&point| {
            Reverse(board.order_score(point) + rng.below(NOISE) as i32)
        });
        (
            Gomoku {
                board,
                order,
                nodes: 0,
            },
            moves,
        )
    }
}

impl Engine for Gomoku {
    type Undo = Undo;
    const WORK_PER_STOP_CHECK: u64 = 128;
    const QUICK_VCF_WORK: u64 = 40;
    const ASPIRATION_WINDOW: i32 = 25;
    /// The table takes 4 MiB.
    const TABLE_SLOTS: usize = 1 << 18;
    const ROOT_MOVES: usize = 32;

    fn mover(&self) -> Player {
        self.board.mover
    }

    fn key(&self) -> u64 {
        self.board.key
    }

    fn work(&self) -> u64 {
        self.nodes
    }

    fn play(&mut self, point: usize) -> Undo {
        self.nodes += 1;
        self.board.play(point)
    }

    fn undo(&mut self, undo: Undo) {
        self.board.undo(undo);
    }

    fn allows(&self, point: usize) -> bool {
        self.board.allows(point, self.mover())
    }

    fn clear_move_stack(&mut self) {
        self.order.moves.clear();
    }

    #[inline(always)]
    fn winning_cell(&mut self, player: Player) -> Option<usize> {
        self.board.find(player, Threat::Five)
    }

    /// Two ways to make five cannot both be blocked, and in renju Black's block may be a foul.
    fn can_block(&self, point: usize) -> bool {
        self.board.count(!self.mover(), Threat::Five) == 1 && self.board.allows(point, self.mover())
    }

    fn may_have_fours(&self) -> bool {
        let (board, mover) = (&self.board, self.mover());
        board.count(mover, Threat::Four) > 0 && board.count(!mover, Threat::Five) < 2
    }

    fn list_fours(&mut self, scope: Scope, moves: &mut Vec<usize>) {
        let (board, mover) = (&self.board, self.mover());
        let must_block = board.count(!mover, Threat::Five) > 0;
        if !must_block && let Some(point) = board.find(mover, Threat::OpenFour) {
            return moves.push(point);
        }
        let may_trap = board.count(!mover, Threat::Foul) > 0;
        board.each_with(mover, Pattern::Four, |point| {
            let is_wanted = match scope {
                _ if must_block => board.makes(point, !mover, Threat::Five),
                Scope::Every => true,
                Scope::Promising { after } => {
                    (may_trap || board.kind(point, mover).second() >= Pattern::Three)
                        && after.is_none_or(|last| Board::are_in_line(last, point))
                }
            };
            if is_wanted && board.allows(point, mover) {
                moves.push(point);
            }
        });
    }

    fn negamax(
        search: &mut Search<'_, Self>,
        depth: i32,
        window: Range<i32>,
    ) -> Result<i32, Stopped> {
        search.node(depth, window, true)
    }
}

impl Search<'_, Gomoku> {
    fn node(&mut self, depth: i32, window: Range<i32>, may_pass: bool) -> Result<i32, Stopped> {
        let (board, win_now) = (&self.engine.board, WIN - self.ply);
        let (mover, alpha, beta) = (board.mover, window.start, window.end);
        if board.count(mover, Threat::Five) > 0 {
            return Ok(win_now);
        }
        if let Some(block) = board.find(!mover, Threat::Five) {
            return match self.engine.can_block(block) {
                true => self.try_move(block, depth, None, window),
                false => Ok(1 - win_now),
            };
        }
        if let Some(plies) = static_win(board) {
            return Ok(win_now - plies);
        }
        // Mate-distance pruning: no win from here can beat one that is already known.
        if alpha >= win_now {
            return Ok(alpha);
        }
        let faces_three = board.find(!mover, Threat::OpenFour).is_some();
        let (evaluation, is_null_window) = (board.evaluation(), beta - alpha == 1);
        if self.ply >= MAX_PLY || depth <= if faces_three { -THREE_EXTENSION } else { 0 } {
            return self.quiescence(evaluation, beta);
        }

        let entry = self.probe();
        if let Some(entry) = entry {
            let value = entry.value;
            let is_deep = is_null_window && i32::from(entry.depth) >= depth;
            if entry.is_lower && value >= beta && (is_deep || value > WON)
                || entry.is_upper && value <= alpha && (is_deep || value < -WON)
            {
                return Ok(value);
            }
        }
        if is_null_window && !faces_three && beta.abs() < WON {
            if evaluation - FUTILITY_MARGIN * depth >= beta {
                return Ok(evaluation);
            }
            if evaluation + RAZOR_MARGIN * depth < alpha {
                return self.quiescence(evaluation, beta);
            }
            // Null-move pruning: if passing still reaches beta, assume that a move does.
            if may_pass && evaluation >= beta && depth >= 2 * PLY {
                self.engine.board.pass();
                let reply = self.node(depth - 7 * PLY / 2 - depth / 4, -beta..-alpha, false);
                self.engine.board.pass();
                let value = -reply?;
                if value >= beta {
                    return Ok(value.min(WON));
                }
            }
        }
        if entry.is_none()
            && let Some(vcf) = self.quick_vcf()?
        {
            return Ok(win_now - 2 * i32::from(vcf.fours));
        }

        let is_legal = |&point: &usize| self.engine.board.allows(point, mover);
        let hash_move = entry.and_then(|entry| entry.best).filter(is_legal);
        // Internal iterative reduction: with no hash move, a deep search is likely to be wasted.
        let depth = depth - PLY * i32::from(hash_move.is_none() && depth >= 9 * PLY / 2);
        let first = self.engine.order.moves.len();
        let (value, best) = self.search_moves(depth, hash_move, faces_three, window.clone())?;
        self.engine.order.moves.truncate(first);
        self.store(value, depth, best.or(hash_move), window);
        Ok(value)
    }

    /// At a leaf, only a VCF can improve on the evaluation.
    #[inline(always)]
    fn quiescence(&mut self, evaluation: i32, beta: i32) -> Result<i32, Stopped> {
        let may_matter = evaluation < beta && evaluation + VCF_MARGIN >= beta;
        let vcf = if may_matter { self.quick_vcf()? } else { None };
        Ok(vcf.map_or(evaluation, |vcf| WIN - self.ply - 2 * i32::from(vcf.fours)))
    }

    /// Returns the value, and the best move if one beats alpha. Move generation is staged: the
    /// other moves are listed only if the hash move causes no cutoff.
    fn search_moves(
        &mut self,
        depth: i32,
        hash_move: Option<usize>,
        faces_three: bool,
        mut window: Range<i32>,
    ) -> Result<(i32, Option<usize>), Stopped> {
        let (first, mover) = (self.engine.order.moves.len(), self.engine.mover());
        let (mut best, mut best_point, mut rank) = (-WIN, None, 0);
        let (mut next, mut is_listed) = (hash_move, false);
        let max_tried = 3 + 3 * depth.max(0) / 8;
        while best < window.end && (rank < max_tried || best < -WON) {
            let Gomoku { board, order, .. } = &mut *self.engine;
            if next.is_none() && !core::mem::replace(&mut is_listed, true) {
                order.list(board, faces_three);
            }
            let Some(point) = next.take().or_else(|| order.take_best(first)) else {
                break;
            };
            let is_block =
                faces_three && board.kind(point, !mover) >= Kind::least_with(Pattern::Four);
            if is_listed && Some(point) == hash_move
                || !board.allows(point, mover)
                || depth <= 3 * PLY / 2 && faces_three && !is_block && best >= -WON
            {
                continue;
            }
            let (cost, reduction) = match is_block {
                true => (PLY / 2, 1),
                false => (PLY, late_move_reduction(depth, rank)),
            };
            let reduction = (rank > 0).then_some(reduction);
            let value = self.try_move(point, depth - cost, reduction, window.clone())?;
            let is_best = value > window.start;
            self.engine
                .order
                .update_history(point, mover, depth, is_best);
            if is_best {
                (window.start, best_point) = (value, Some(point));
            }
            (best, rank) = (best.max(value), rank + 1);
        }
        match rank {
            0 if faces_three => Ok((3 + self.ply - WIN, None)),
            0 => Ok((0, None)),
            _ => Ok((best, best_point)),
        }
    }
}

/// The plies in which the mover surely wins, if the counts of threats alone show that.
#[inline(always)]
fn static_win(board: &Board) -> Option<i32> {
    let mover = board.mover;
    if board.find(mover, Threat::OpenFour).is_some() {
        return Some(2);
    }
    // In renju Black's threes may be false, and a four of the other player's might block a three.
    let has_fork =
        board.count(mover, Threat::FourAndThree) > 0 || board.count(mover, Threat::TwoThrees) > 0;
    (has_fork && !board.has_fouls(mover) && board.count(!mover, Threat::Four) == 0).then_some(4)
}
