//! For small k: AND the k cells of a window, for 64 neighbouring windows at once.
//!
//! The board is taken as one flat array, so a window may wrap round an edge or lie inside a run
//! that is too long. A full window is therefore only a candidate, which a walk confirms.

use super::anchors;
use super::found::Found;
use crate::Grid;
use crate::engine::bitboard::load_u64;
use crate::engine::walk::Direction;
use core::array;

const LANES: usize = 64;
const BITS_PER_CELL: usize = 2;
/// How many cells fit in a block when each byte is filled.
const FOLDED_CELLS: usize = 8 / BITS_PER_CELL * LANES;
/// The low bit of every cell in a word. Times a player's mark, it is that mark in every cell.
const EVERY_CELL: u64 = 0x5555_5555_5555_5555;

/// A byte for each lane. Held as words, which the compiler vectorises more reliably.
type Block = [u64; LANES / 8];

#[inline(always)]
pub fn scan(grid: Grid<'_>, found: &mut Found) {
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

/// On a long, thin board of up to 256 cells, one block tries every window in a direction.
///
/// A cell needs two bits, so the board is folded four deep. **Invariant:** byte `i` holds cell `i`
/// in its low bits, and above it the cells 64, 128 and 192 before that one, or 0 where there is no
/// such cell. So the last 64 bytes hold the whole board. On 45×5:
///
/// ```text
/// byte        161  162  ...  192  ...  224
/// bits 0, 1   161  162  ...  192  ...  224
/// bits 2, 3    97   98  ...  128  ...  160
/// bits 4, 5    33   34  ...   64  ...   96
/// bits 6, 7     -    -  ...    0  ...   32
/// ```
///
/// The 64 bytes that end 45 earlier hold, in each place, the cell one row up. So the AND of the
/// blocks that end at bytes 224, 179 and 134 keeps a mark only in the lowest cell of three in a
/// column. X in cells 38, 83 and 128 leaves bit 2 of the lane for byte 192.
#[inline(always)]
fn scan_folded(grid: Grid<'_>, found: &mut Found) {
    // A block of zeros comes first, to stand for the cells before cell 0.
    let mut bytes = [0; LANES + FOLDED_CELLS];
    let len = grid.cells.len().min(FOLDED_CELLS);
    for cell in 0..len {
        bytes[LANES + cell] = grid.cells[cell] as u8 | bytes[cell] << BITS_PER_CELL;
    }
    for direction in Direction::fitting(grid.rules) {
        let stride = direction.stride(grid.rules);
        // The offset is always below `FOLDED_CELLS`. Taking the remainder shows the compiler so,
        // and it then leaves out the bounds check.
        let block_at = |step| load(&bytes[1 + (len - 1 - step * stride) % FOLDED_CELLS..]);
        let held = held_throughout(grid.rules.k(), block_at);
        confirm(grid, direction, len, held, found);
    }
}

#[inline(always)]
fn load<T: Copy + Into<u8>>(cells: &[T]) -> Block {
    let (words, _) = cells[..LANES].as_chunks::<8>();
    array::from_fn(|word| load_u64(words[word]))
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
    let wanted = u64::from(found.wanted) * EVERY_CELL;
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
            let (lane, fold) = (word * 8 + bit / 8, bit % 8 / BITS_PER_CELL);
            found.walk(grid, end + lane - (fold + 1) * LANES, direction);
            bits &= bits - 1;
        }
    }
}
