//! For small k: AND the k cells of a window, for many neighbouring windows at once.
//!
//! The board is taken as one flat array, so a window may wrap round an edge or lie inside a run
//! that is too long. A full window is therefore only a candidate, which a walk confirms.

use super::{Direction, Found, Grid};

#[inline]
pub(super) fn scan(grid: Grid<'_>, direction: Direction, found: &mut Found) {
    let span = (grid.rules.k() - 1) * direction.stride(grid.rules);
    match grid.cells.len() - span {
        starts @ 64.. => sweep::<64>(grid, direction, starts, found),
        starts @ 16.. => sweep::<16>(grid, direction, starts, found),
        starts @ 4.. => sweep::<4>(grid, direction, starts, found),
        starts => sweep::<1>(grid, direction, starts, found),
    }
}

/// Tries the windows that begin at cells `0..starts`, of which there are at least `LANES`.
#[inline]
fn sweep<const LANES: usize>(
    grid: Grid<'_>,
    direction: Direction,
    starts: usize,
    found: &mut Found,
) {
    let stride = direction.stride(grid.rules);
    for block in 0..starts.div_ceil(LANES) {
        // The last block overlaps the one before it, so there is no tail.
        let first = (block * LANES).min(starts - LANES);
        let mut held = [found.wanted(); LANES];
        for step in 0..grid.rules.k() {
            let cells = &grid.cells[first + step * stride..][..LANES];
            for (held, &cell) in held.iter_mut().zip(cells) {
                *held &= cell as u8;
            }
        }
        if held != [0; LANES] {
            confirm(grid, direction, first, held, found);
        }
    }
}

#[cold]
fn confirm<const LANES: usize>(
    grid: Grid<'_>,
    direction: Direction,
    first: usize,
    held: [u8; LANES],
    found: &mut Found,
) {
    for (start, _) in (first..).zip(held).filter(|&(_, held)| held != 0) {
        found.walk(grid, start, direction);
    }
}
