//! For small k: AND the k cells of a window, for 64 neighbouring windows at once.
//!
//! The board is taken as one flat array, so a window may wrap round an edge or lie inside a run
//! that is too long. A full window is therefore only a candidate, which a walk confirms.

use super::{Direction, Found, Grid, anchors};
use core::array;

const LANES: usize = 64;
/// A cell needs two bits, so a block has room for four times as many cells as lanes.
const FOLDED_CELLS: usize = 4 * LANES;

/// A byte for each lane. Held as words, which the compiler vectorises more reliably.
type Block = [u64; LANES / 8];

#[inline]
pub(super) fn scan(grid: Grid<'_>, found: &mut Found) {
    if grid.cells.len() <= FOLDED_CELLS {
        scan_folded(grid, found)
    } else {
        scan_flat(grid, found)
    }
}

fn scan_flat(grid: Grid<'_>, found: &mut Found) {
    let k = grid.rules.k();
    for direction in Direction::fitting(grid.rules) {
        let stride = direction.stride(grid.rules);
        let starts = grid.cells.len() - (k - 1) * stride;
        let Some(last_block) = starts.checked_sub(LANES) else {
            anchors::scan_one_way(grid, direction, found);
            continue;
        };
        // The last block overlaps the one before it, so there is no tail.
        for first in (0..starts)
            .step_by(LANES)
            .map(|first| first.min(last_block))
        {
            let held = held_throughout(k, |step| load(&grid.cells[first + step * stride..]));
            confirm(grid, direction, first + LANES, held, found);
        }
    }
}

/// On a small board, one block tries every window.
fn scan_folded(grid: Grid<'_>, found: &mut Found) {
    // Each byte gets a cell, and above it the cells 64, 128 and 192 before that one. So the last
    // 64 bytes hold the whole board, and the 64 before any earlier byte hold it shifted along.
    let mut bytes = [0; LANES + FOLDED_CELLS];
    let len = grid.cells.len().min(FOLDED_CELLS);
    for cell in 0..len {
        bytes[LANES + cell] = grid.cells[cell] as u8 | bytes[cell] << 2;
    }
    for direction in Direction::fitting(grid.rules) {
        let stride = direction.stride(grid.rules);
        // The remainder changes nothing, and spares a bounds check.
        let block_at = |step| load(&bytes[1 + (len - 1 - step * stride) % FOLDED_CELLS..]);
        let held = held_throughout(grid.rules.k(), block_at);
        confirm(grid, direction, len, held, found);
    }
}

#[inline(always)]
fn load<T: Copy + Into<u8>>(cells: &[T]) -> Block {
    let (words, _) = cells[..LANES].as_chunks::<8>();
    array::from_fn(|word| u64::from_le_bytes(words[word].map(T::into)))
}

#[inline(always)]
fn held_throughout(k: usize, block_at: impl Fn(usize) -> Block) -> Block {
    (1..k).map(&block_at).fold(block_at(0), |held, next| {
        array::from_fn(|word| held[word] & next[word])
    })
}

/// `end` is the cell after the one in the last lane.
#[inline(always)]
fn confirm(grid: Grid<'_>, direction: Direction, end: usize, held: Block, found: &mut Found) {
    let wanted = u64::from(found.wanted()) * 0x5555_5555_5555_5555;
    if held.into_iter().fold(0, |any, word| any | word) & wanted != 0 {
        walk_candidates(grid, direction, end, held, found);
    }
}

#[cold]
fn walk_candidates(
    grid: Grid<'_>,
    direction: Direction,
    end: usize,
    held: Block,
    found: &mut Found,
) {
    for (word, mut bits) in held.into_iter().enumerate() {
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            let (lane, quarter) = (word * 8 + bit / 8, bit % 8 / 2);
            found.walk(grid, end + lane - (quarter + 1) * LANES, direction);
            bits &= bits - 1;
        }
    }
}
