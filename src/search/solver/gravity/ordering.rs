//! Move ordering, which changes a search's time but never its result.
//!
//! The weights were tuned by coordinate descent on the node count, over 500 random positions of
//! connect four after 12 and 13 moves.

use super::threats::Threatened;
use crate::engine::bitboard::{Bits, Shape};
use crate::engine::simd::{Bitboard, Lanes, Simd};

const PER_WINDOW: u16 = 3;
const PER_ROW_UP: u16 = 2;
const IN_EVEN_ROW: u16 = 4;
const PER_THREAT: u32 = 20;
/// The bonuses for a threat in an open cell, one above it, and two above it.
const NEAR_THREAT: [u64; 3] = [20, 16, 10];
/// The bonus for not playing just under one's own threat, which would let the opponent block it.
const KEEPS_THREAT: u64 = 56;

/// Each cell's static priority, like a piece-square table.
pub fn of_cells(shape: &Shape, windows: &[u64]) -> [u16; 64] {
    let mut priorities = [0; 64];
    for cell in Bits(shape.all) {
        let row = shape.rules.locate(cell).0;
        let through = windows.iter().filter(|&window| window >> cell & 1 == 1);
        priorities[cell] = PER_WINDOW * through.count() as u16
            + PER_ROW_UP * (shape.rules.height() - row) as u16
            + IN_EVEN_ROW * u16::from(row.is_multiple_of(2));
    }
    priorities
}

/// The priority of the move in each lane, from the `threats` that its player has in `child`.
#[inline(always)]
pub fn of_threats<S: Simd>(
    shape: &Shape,
    parent: Threatened,
    child: Threatened<Lanes<S>>,
    threats: Lanes<S>,
) -> Lanes<S> {
    // A threat just above one of the other player's will seldom be reached.
    let threats = threats & !shape.resting_on(child.my_threats);
    let mut priority = threats.popcount().times(PER_THREAT);
    let mut cells = child.state.open;
    for weight in NEAR_THREAT {
        priority = priority.plus(!(threats & cells).zero_mask() & weight);
        cells = shape.resting_on(cells);
    }
    priority.plus((child.state.open & parent.my_threats).zero_mask() & KEEPS_THREAT)
}
