//! For large k: a run of k must cross every k-th row, or for a level run every k-th column. So
//! measure only the runs through those anchors, and leave each at its first mismatch.

use super::found::Found;
use crate::Grid;
use crate::vocabulary::Direction;
use core::ops::Range;

/// How many neighbouring columns' runs are measured together.
const STRIP: usize = 256;
/// On a narrower board, a strip costs more to set up than it saves.
const NARROWEST_STRIP: usize = 16;

pub(super) fn scan(grid: Grid<'_>, found: &mut Found) {
    Direction::fitting(grid.rules).for_each(|direction| scan_one_way(grid, direction, found));
}

pub(super) fn scan_one_way(grid: Grid<'_>, direction: Direction, found: &mut Found) {
    let (width, height, k) = (grid.rules.width(), grid.rules.height(), grid.rules.k());
    let anchors = |side| (k - 1..side).step_by(k);
    if direction == Direction::Right {
        for row in 0..height {
            anchors(width).for_each(|column| found.walk(grid, row * width + column, direction));
        }
        return;
    }
    for row in anchors(height) {
        if width < NARROWEST_STRIP {
            (0..width).for_each(|column| found.walk(grid, row * width + column, direction));
            continue;
        }
        for left in (0..width).step_by(STRIP) {
            measure_strip(grid, direction, row, left..width.min(left + STRIP), found);
        }
    }
}

/// Measures the runs through some cells of an anchor row, reading the board a row at a time.
fn measure_strip(
    grid: Grid<'_>,
    direction: Direction,
    anchor: usize,
    columns: Range<usize>,
    found: &mut Found,
) {
    let (width, height, k) = (grid.rules.width(), grid.rules.height(), grid.rules.k());
    let slant = direction.stride(grid.rules) as isize - width as isize;
    let marks = &grid.cells[anchor * width..][columns.clone()];
    let mut lengths = [1_u16; STRIP];

    for (sense, rows_left) in [(-1, anchor), (1, height - 1 - anchor)] {
        // A lane holds its player's bit for as long as its run goes on.
        let mut unbroken = [0; STRIP];
        for (lane, &mark) in unbroken.iter_mut().zip(marks) {
            *lane = mark as u8 & found.wanted;
        }
        for steps in 1..=rows_left.min(k) as isize {
            let row = &grid.cells[anchor.wrapping_add_signed(sense * steps) * width..][..width];
            // Lanes whose diagonals have left the board are passed over from then on.
            let left = columns.start as isize + sense * steps * slant;
            let off_left = left.min(0).unsigned_abs().min(marks.len());
            let cells = row.get(left.max(0) as usize..).unwrap_or_default();
            let lanes = unbroken[off_left..marks.len()]
                .iter_mut()
                .zip(&mut lengths[off_left..]);

            let mut any_unbroken = 0;
            for ((lane, length), &cell) in lanes.zip(cells) {
                *lane &= cell as u8;
                *length = length.wrapping_add(u16::from(*lane != 0));
                any_unbroken |= *lane;
            }
            if any_unbroken == 0 {
                break;
            }
        }
    }
    for (column, length) in columns.zip(lengths) {
        if grid.rules.wins_with(length.into()) {
            found.walk(grid, anchor * width + column, direction);
        }
    }
}
