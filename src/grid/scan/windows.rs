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
            confirm(grid, direction, first, held, found);
        }
    }
}

/// Lays the four quarters of a small board over one another, so that one block tries them all.
fn scan_folded(grid: Grid<'_>, found: &mut Found) {
    let mut bytes = [0; FOLDED_CELLS + LANES];
    for (byte, &cell) in bytes.iter_mut().zip(grid.cells) {
        *byte = cell as u8;
    }
    // From the last quarter back, so that byte i comes to hold cells i, i + 64, i + 128 and so on.
    let mut folded = [0; LANES / 8];
    for quarter in bytes[..FOLDED_CELLS]
        .as_chunks_mut::<LANES>()
        .0
        .iter_mut()
        .rev()
    {
        let cells = load(quarter);
        folded = array::from_fn(|word| folded[word] << 2 | cells[word]);
        quarter.copy_from_slice(folded.map(u64::to_le_bytes).as_flattened());
    }
    for direction in Direction::fitting(grid.rules) {
        let stride = direction.stride(grid.rules);
        // The remainder changes nothing, and spares a bounds check.
        let held = held_throughout(grid.rules.k(), |step| {
            load(&bytes[step * stride % FOLDED_CELLS..])
        });
        confirm(grid, direction, 0, held, found);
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

#[inline(always)]
fn confirm(grid: Grid<'_>, direction: Direction, first: usize, held: Block, found: &mut Found) {
    let wanted = u64::from(found.wanted()) * 0x5555_5555_5555_5555;
    if held.into_iter().fold(0, |any, word| any | word) & wanted != 0 {
        walk_candidates(grid, direction, first, held, found);
    }
}

#[cold]
fn walk_candidates(
    grid: Grid<'_>,
    direction: Direction,
    first: usize,
    held: Block,
    found: &mut Found,
) {
    for (word, mut bits) in held.into_iter().enumerate() {
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            let (lane, quarter) = (word * 8 + bit / 8, bit % 8 / 2);
            found.walk(grid, first + quarter * LANES + lane, direction);
            bits &= bits - 1;
        }
    }
}
