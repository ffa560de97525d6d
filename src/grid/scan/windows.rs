//! For small k: AND the k cells of a window, for many neighbouring windows at once.
//!
//! The board is taken as one flat array, so a window may wrap round an edge or lie inside a run
//! that is too long. A full window is therefore only a candidate, which a walk confirms.

use super::found::Found;
use crate::Grid;
use crate::vocabulary::Direction;
use crate::words::Bits;
use core::array;

/// The low bit of every byte in a word. Times a player's mark, it is that mark in every byte.
const EVERY_CELL: u64 = 0x0101_0101_0101_0101;

/// The board has a side over 32 and k is at most 12, so each direction has over 16 windows.
#[inline(always)]
pub(super) fn scan(grid: Grid<'_>, found: &mut Found) {
    for direction in Direction::fitting(grid.rules) {
        let windows = grid.cells.len() - (grid.rules.k() - 1) * direction.stride(grid.rules);
        if windows >= 64 {
            scan_blocks::<8>(grid, direction, windows, found);
        } else {
            scan_blocks::<2>(grid, direction, windows, found);
        }
    }
}

/// A block has a byte for each window. It is held as words, which the compiler vectorises more
/// reliably.
#[inline(always)]
fn scan_blocks<const WORDS: usize>(
    grid: Grid<'_>,
    direction: Direction,
    windows: usize,
    found: &mut Found,
) {
    let (len, stride) = (8 * WORDS, direction.stride(grid.rules));
    let load = |first: usize| -> [u64; WORDS] {
        let (words, _) = grid.cells[first..first + len].as_chunks::<8>();
        array::from_fn(|word| u64::from_le_bytes(words[word].map(u8::from)))
    };
    // The last block overlaps the one before it, so there is no tail.
    for first in (0..windows)
        .step_by(len)
        .map(|first| first.min(windows - len))
    {
        let held = (1..grid.rules.k()).fold(load(first), |held, step| {
            let next = load(first + step * stride);
            array::from_fn(|word| held[word] & next[word])
        });
        let wanted = u64::from(found.wanted) * EVERY_CELL;
        if held.into_iter().fold(0, |any, word| any | word) & wanted != 0 {
            walk_candidates(grid, direction, first, held, found);
        }
    }
}

#[cold]
fn walk_candidates<const WORDS: usize>(
    grid: Grid<'_>,
    direction: Direction,
    first: usize,
    held: [u64; WORDS],
    found: &mut Found,
) {
    for (word, bits) in held.into_iter().enumerate() {
        Bits(bits).for_each(|bit| found.walk(grid, first + 8 * word + bit / 8, direction));
    }
}
