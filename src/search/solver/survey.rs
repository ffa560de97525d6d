//! What the search learns from the stretches that can still be filled.
//!
//! A null window asks whether one player, the *attacker*, wins by a deadline. A stretch is *live* for
//! a player if it has none of the other's marks, and few enough gaps to be filled in that time.
//!
//! Give a live stretch with `g` gaps the weight 2^-g. Erdős and Selfridge showed that a defender who
//! always takes the heaviest cell never lets the attacker's total rise, and a finished line weighs 1.
//! So the attacker fails if that total is below 1 on the defender's turn, or below ½ on their own.

use super::node::Node;
use crate::engine::bitboard::Bits;

/// Weights are whole numbers, in which this stands for 1. A stretch with 3 gaps weighs `ONE >> 3`.
/// One with over 20 gaps would weigh 0, and is counted as having 20. Overrating the attacker can
/// only cost a short cut, never change an answer.
const ONE: u32 = 1 << 20;

pub struct Survey {
    /// For each cell, the weight of both players' live stretches through it.
    pub weights: [u32; 64],
    /// The cells that are worth playing.
    pub useful: u64,
}

/// `None` if the attacker cannot win in time. That is the mover if the target is above 0.
pub fn survey(stretches: &[u64], node: Node, target: i32) -> Option<Survey> {
    let mover_attacks = target > 0;
    let (my_moves, their_moves) = if mover_attacks {
        let moves = node.win_now() - target + 1;
        (moves, moves - 1)
    } else {
        let moves = target - node.loss_at_once();
        (moves, moves)
    };
    let mut weights = [0; 64];
    // For each cell, the cells that lie in every live stretch through it.
    let mut companions = [u64::MAX; 64];
    let (mut attack, mut in_any) = (0, 0);
    for &stretch in stretches {
        let (is_mine, is_theirs) = (
            stretch & node.state.theirs == 0,
            stretch & node.state.mine == 0,
        );
        if !is_mine && !is_theirs {
            continue;
        }
        let gaps = stretch & !node.state.occupied();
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
    // If every live stretch through cell 3 also passes through cell 7, a mark at 7 builds and blocks
    // all that one at 3 would, so 3 need not be tried. If 7 lies in no further stretch, the two
    // weigh the same and each would rule out the other. Then the lower-numbered one is kept.
    let is_outdone = |cell: usize| {
        Bits(companions[cell]).any(|other| other < cell || weights[other] > weights[cell])
    };
    let useful = || {
        Bits(in_any)
            .filter(|&cell| !is_outdone(cell))
            .map(|cell| 1 << cell)
            .sum()
    };
    (attack >= ONE).then(|| Survey {
        useful: useful(),
        weights,
    })
}
