//! The scan for small k: ANDs the k cells of a window, for 64 neighbouring windows at once.
//!
//! The board is treated as one flat array, so a window may wrap around an edge or lie inside an
//! overline. A full window is therefore only a candidate, which a walk confirms.

use super::anchors;
use super::found::Found;
use crate::Cell;
use crate::engine::bitboard::{Bits, load_u64};
use crate::engine::walk::Direction;
use core::array;

const LANES: usize = 64;

/// One byte for each lane, held as `u64`s because the compiler vectorises those more reliably.
type Block = [u64; LANES / 8];

pub fn scan(found: &mut Found<'_>) {
    let (rules, cells) = (found.rules, found.cells);
    for direction in Direction::fitting(rules) {
        let stride = direction.stride(rules);
        let starts = cells.len() - (rules.k() - 1) * stride;
        let Some(last_block) = starts.checked_sub(LANES) else {
            anchors::scan_direction(direction, found);
            continue;
        };
        // The last block overlaps the one before it, so there is no tail.
        for first in (0..starts)
            .step_by(LANES)
            .map(|first| first.min(last_block))
        {
            let blocks = (1..rules.k()).map(|step| load(&cells[first + step * stride..]));
            let held = blocks.fold(load(&cells[first..]), |held, next| {
                array::from_fn(|index| held[index] & next[index])
            });
            let wanted = u64::from_le_bytes([found.wanted; 8]);
            if held.into_iter().fold(0, |any, lanes| any | lanes) & wanted != 0 {
                walk_candidates(direction, first, held, found);
            }
        }
    }
}

#[inline(always)]
fn load(cells: &[Cell]) -> Block {
    let (eights, _) = cells[..LANES].as_chunks::<8>();
    array::from_fn(|index| load_u64(eights[index]))
}

#[cold]
fn walk_candidates(direction: Direction, first: usize, held: Block, found: &mut Found<'_>) {
    for (index, lanes) in held.into_iter().enumerate() {
        for bit in Bits(lanes) {
            found.walk(first + 8 * index + bit / 8, direction);
        }
    }
}
