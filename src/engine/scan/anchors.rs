//! The scan for large k. A run of k must cross every k-th row, or if horizontal every k-th column.
//! So only the runs through those *anchors* are measured, each up to its first mismatch.

use super::found::Found;
use crate::Rules;
use crate::engine::walk::Direction;
use core::iter::StepBy;
use core::ops::Range;

/// How many neighbouring columns' runs are measured together.
const STRIP: usize = 256;
/// On a narrower board, a strip costs more to set up than it saves.
const NARROWEST_STRIP: usize = 16;

pub fn scan(found: &mut Found<'_>) {
    Direction::fitting(found.rules).for_each(|direction| scan_direction(direction, found));
}

pub fn scan_direction(direction: Direction, found: &mut Found<'_>) {
    let width = found.rules.width();
    let (rows, columns) = anchors(found.rules, direction);
    for row in rows {
        if direction == Direction::Right || width < NARROWEST_STRIP {
            let cells = columns.clone().map(|column| row * width + column);
            cells.for_each(|cell| found.walk(cell, direction));
            continue;
        }
        for left in (0..width).step_by(STRIP) {
            measure_strip(direction, row, left..width.min(left + STRIP), found);
        }
    }
}

/// The rows and columns at whose crossings the anchors lie.
#[inline]
fn anchors(rules: Rules, direction: Direction) -> (StepBy<Range<usize>>, StepBy<Range<usize>>) {
    let (row_step, column_step) = match direction {
        Direction::Right => (1, rules.k()),
        _ => (rules.k(), 1),
    };
    let every = |step: usize, side| (step - 1..side).step_by(step);
    (
        every(row_step, rules.height()),
        every(column_step, rules.width()),
    )
}

/// Whether some window holds no such mark. It takes linear time.
#[cfg(feature = "alloc")]
pub fn has_window_without(rules: Rules, cells: &[crate::Cell], mark: crate::Cell) -> bool {
    use crate::engine::walk::Run;
    let is_free = |cell: usize| cells[cell] != mark;
    Direction::fitting(rules).any(|direction| {
        let run = |cell| Run::through(rules, cell, direction, rules.k(), is_free);
        let (mut rows, columns) = anchors(rules, direction);
        rows.any(|row| {
            let mut anchors = columns.clone().map(|column| row * rules.width() + column);
            anchors.any(|cell| is_free(cell) && run(cell).len() >= rules.k())
        })
    })
}

/// Measures the runs through some cells of an anchor row, reading the board a row at a time.
fn measure_strip(
    direction: Direction,
    anchor: usize,
    columns: Range<usize>,
    found: &mut Found<'_>,
) {
    let (rules, board) = (found.rules, found.cells);
    let (width, height, k) = (rules.width(), rules.height(), rules.k());
    let slant = direction.stride(rules) as isize - width as isize;
    let marks = &board[anchor * width..][columns.clone()];
    let mut lengths = [1_u16; STRIP];

    for (sense, rows_left) in [(-1, anchor), (1, height - 1 - anchor)] {
        // A lane holds its player's bit for as long as its run goes on.
        let mut unbroken = [0; STRIP];
        for (lane, &mark) in unbroken.iter_mut().zip(marks) {
            *lane = mark as u8 & found.wanted;
        }
        for steps in 1..=rows_left.min(k) as isize {
            let row = &board[anchor.wrapping_add_signed(sense * steps) * width..][..width];
            // Lanes whose diagonals have left the board are skipped from then on.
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
        if rules.wins_with(length.into(), board[anchor * width + column]) {
            found.walk(anchor * width + column, direction);
        }
    }
}
