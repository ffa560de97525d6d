//! The solver's null-window search without gravity, which prunes by the Erdős–Selfridge potential.
//!
//! A null window asks whether one player, the *attacker*, wins by a deadline. A window is *live*
//! for a player if it has none of the other's marks, and few enough gaps to be filled in that time.
//!
//! Give a live window with `g` gaps the weight 2^-g. Erdős and Selfridge showed that a defender who
//! always takes the heaviest cell never lets the attacker's total rise. A finished line weighs 1,
//! so the attacker fails if that total is below 1 on the defender's turn, or below ½ on their own.

use super::checkpoint::{Context, OutOfNodes, Progress, answer};
use super::node::{Node, safe_moves, symmetric_duplicates};
use crate::engine::bitboard::{Bits, Shape};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

#[derive(Clone, Copy)]
struct Move {
    /// The empty cells where the mover would win after this move.
    threats: u64,
    weight: u32,
    cell: u32,
}

pub struct FreeSearch {
    shape: Shape,
    /// The cells of each window.
    windows: Vec<u64>,
    /// The move stack.
    moves: Vec<Move>,
}

impl FreeSearch {
    pub fn new(shape: Shape, windows: Vec<u64>) -> FreeSearch {
        FreeSearch {
            shape,
            windows,
            moves: Vec::new(),
        }
    }

    /// A null-window search. The mover must not have an immediate win.
    pub fn bound(
        &mut self,
        context: &mut Context<'_>,
        node: Node,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        self.moves.clear();
        let threats = self.shape.completing(node.state.theirs) & !node.state.mine;
        self.visit(context, node, threats, target)
    }

    /// `threats` are the cells where the other player would win.
    fn visit(
        &mut self,
        context: &mut Context<'_>,
        node: Node,
        threats: u64,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let progress = context.enter(node, target)?;
        let choices = safe_moves(&self.shape, node.state.open, threats);
        if choices == 0 {
            return Ok(node.loss_at_once());
        }
        if node.left <= 2 {
            return Ok(0);
        }
        let bounds = context
            .table
            .get(node.key())
            .unwrap_or(node.widest_bounds());
        if let Some(bound) = answer(bounds, target) {
            return Ok(bound);
        }

        let first = self.moves.len();
        let bound = if choices.is_power_of_two() {
            self.list(context, node, choices, &[0; 64]);
            self.best_of(context, node, first..first + 1, target, progress)?
        } else if let Some(potential) = potential(&self.windows, node, target) {
            let choices =
                choices & potential.useful & !symmetric_duplicates(self.shape.rules, node);
            self.list(context, node, choices, &potential.weights);
            // Suppose that the target is a win within three turns. The potential drops a cell that
            // helps only a slower win, and that win may still exist if every listed move fails. So
            // the result is only "below the target", however badly those moves did.
            self.best_of(context, node, first..self.moves.len(), target, progress)?
                .max(target - 1)
        } else if target > 0 {
            // The attacker cannot win in time. That is the mover here, and the other player below.
            target - 1
        } else {
            target
        };
        self.moves.truncate(first);
        context.store(node.key(), bounds, target, bound);
        Ok(bound)
    }

    /// Pushes these moves, the heaviest first.
    #[inline(always)]
    fn list(&mut self, context: &Context<'_>, node: Node, choices: u64, weights: &[u32; 64]) {
        let first = self.moves.len();
        for cell in Bits(choices) {
            let child = node.after(&self.shape, cell as u32);
            context.table.prefetch(child.key());
            let listed = Move {
                threats: self.shape.completing(child.state.theirs) & !child.state.mine,
                weight: weights[cell],
                cell: cell as u32,
            };
            self.moves.push(listed);
        }
        self.moves[first..].sort_by_key(|listed| Reverse(listed.weight));
    }

    #[inline(always)]
    fn best_of(
        &mut self,
        context: &mut Context<'_>,
        node: Node,
        listed: Range<usize>,
        target: i32,
        progress: Progress,
    ) -> Result<i32, OutOfNodes> {
        // An immediate win or an enhanced transposition cutoff saves every search here.
        for &Move { threats, cell, .. } in &self.moves[listed.clone()] {
            let child = node.after(&self.shape, cell);
            if safe_moves(&self.shape, child.state.open, threats) == 0 {
                return Ok(-child.loss_at_once());
            }
        }
        for listed in &self.moves[listed.clone()] {
            if let Some((_, upper)) = context
                .table
                .get(node.after(&self.shape, listed.cell).key())
                && -upper >= target
            {
                return Ok(-upper);
            }
        }
        let mut best = progress.best;
        for moves_done in progress.moves_done..listed.len() {
            let Move { threats, cell, .. } = self.moves[listed.start + moves_done];
            let child = node.after(&self.shape, cell);
            let Ok(reply) = self.visit(context, child, threats, 1 - target) else {
                return Err(context.suspend(node, target, Progress { moves_done, best }));
            };
            best = best.max(-reply);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

/// Weights are fixed-point, with this as 1, so a window with 3 gaps weighs `ONE >> 3`. One with
/// over 20 gaps would weigh 0, and is counted as having 20. Overrating the attacker can only lose a
/// cutoff, and never changes a result.
const ONE: u32 = 1 << 20;

pub struct Potential {
    /// For each cell, the weight of both players' live windows through it.
    pub weights: [u32; 64],
    /// The cells that are worth playing.
    pub useful: u64,
}

/// `None` if the attacker cannot win in time. That is the mover if the target is above 0.
pub fn potential(windows: &[u64], node: Node, target: i32) -> Option<Potential> {
    let mover_attacks = target > 0;
    let (my_moves, their_moves) = if mover_attacks {
        let moves = node.win_now() - target + 1;
        (moves, moves - 1)
    } else {
        let moves = target - node.loss_at_once();
        (moves, moves)
    };
    let mut weights = [0; 64];
    // For each cell, the cells that lie in every live window through it.
    let mut companions = [u64::MAX; 64];
    let (mut attack, mut in_any) = (0, 0);
    for &window in windows {
        let is_mine = window & node.state.theirs == 0;
        let is_theirs = window & node.state.mine == 0;
        if !is_mine && !is_theirs {
            continue;
        }
        let gaps = window & !node.state.occupied();
        let count = gaps.count_ones();
        let weight = ONE >> count.min(ONE.ilog2());
        let mine = if is_mine && count as i32 <= my_moves {
            weight
        } else {
            0
        };
        let theirs = if is_theirs && count as i32 <= their_moves {
            weight
        } else {
            0
        };
        attack += if mover_attacks { 2 * mine } else { theirs };
        if mine + theirs > 0 {
            in_any |= gaps;
            for cell in Bits(gaps) {
                weights[cell] += mine + theirs;
                companions[cell] &= gaps;
            }
        }
    }
    // If every live window through cell 3 also passes through cell 7, then 7 dominates 3, which
    // need not be tried. If 7 lies in no further window, the two weigh the same and each dominates
    // the other. Then the lower-numbered one is kept.
    let is_dominated = |cell: usize| {
        Bits(companions[cell]).any(|other| other < cell || weights[other] > weights[cell])
    };
    let useful = || {
        Bits(in_any)
            .filter(|&cell| !is_dominated(cell))
            .map(|cell| 1 << cell)
            .sum()
    };
    (attack >= ONE).then(|| Potential {
        useful: useful(),
        weights,
    })
}
