//! Reachability under gravity by a greedy pass, bit-sliced to run on hundreds of boards at once.
//!
//! It builds the columns from the bottom. Of those whose lowest mark is the mover's, it prefers:
//!
//! 1. Those with a mark above, since lone marks are easy to fit in later. Unless the other player
//!    already has a move waiting, that mark must be theirs.
//! 2. Those with four marks or more.
//! 3. The leftmost.
//!
//! That orders all but about 2 in 100,000 boards from random games of connect four. The rest are
//! judged one by one.
//!
//! The bitboards are first transposed, so that a vector holds one cell of many boards, with a bit
//! for each. That is a *bit plane*. AND and OR on planes then work on every board at once: 512 of
//! them with AVX-512. A column is a list of planes from the bottom up, with 0 for the first
//! player's mark and 1 for the second's, and a sentinel 1 on top. Here is one column of four
//! boards:
//!
//! ```text
//! the marks     as planes     after the first two play there
//! . . . .       0 1 0 0       0 0 0 0
//! . X . .       1 0 0 1       0 1 0 1
//! O X . X       1 0 0 0       1 0 0 0
//! X X . O       0 0 1 1       1 0 1 1
//! ```

use crate::Rules;
use crate::engine::bitboard::{Shape, low_bits};
use crate::engine::simd::{Bitboard, Lanes, Simd};

/// For fewer boards than this, it is quicker to take each by itself.
const MIN_BOARDS: usize = 24;
/// The limit keeps the planes on the stack.
const MAX_WIDTH: usize = 16;

/// Whether bit slicing pays for these rules and this many boards.
pub fn suits(rules: Rules, count: usize) -> bool {
    rules.has_gravity()
        && rules.cell_count() <= 64
        && rules.width() <= MAX_WIDTH
        && count >= MIN_BOARDS
}

/// Takes 64 vectors of boards, as their occupied cells and the second player's marks. Bit `i` of
/// each lane of the result is set if the pass fails on that lane of vector `i`.
#[inline(always)]
pub fn failures<S: Simd>(
    simd: S,
    shape: &Shape,
    [occupied, seconds]: &mut [[Lanes<S>; 64]; 2],
) -> Lanes<S> {
    let (width, height) = (shape.rules.width(), shape.rules.height());
    let (none, all) = (Lanes::new(simd, 0), Lanes::new(simd, u64::MAX));
    transpose(simd, occupied);
    transpose(simd, seconds);
    let mut planes = [none; 64 + MAX_WIDTH];
    let planes = &mut planes[..width * (height + 1)];
    for (column, stack) in planes.chunks_exact_mut(height + 1).enumerate() {
        let mut beneath = all;
        for (level, plane) in stack[..height].iter_mut().enumerate() {
            let cell = (height - 1 - level) * width + column;
            *plane = seconds[cell] | beneath & !occupied[cell];
            beneath = occupied[cell];
        }
        stack[height] = beneath;
    }

    // A board drops out when its mover has no move, whether or not it is finished.
    let (mut moving, mut mover) = (all, none);
    let mut masks = [[none; MAX_WIDTH]; 3];
    let [choices, covered, tall] = masks.each_mut().map(|masks| &mut masks[..width]);
    while moving.nonzero() != 0 {
        let mut other_waits = none;
        for (column, stack) in planes.chunks_exact(height + 1).enumerate() {
            // The sentinel's height is the number of marks in the column.
            let (low, high) = stack.split_at(stack.len().min(4));
            tall[column] = any(none, high);
            covered[column] = any(tall[column], &low[2..]);
            let (has_mark, is_others) = (covered[column] | stack[1], stack[0] ^ mover);
            choices[column] = has_mark & !is_others;
            other_waits = other_waits | has_mark & is_others;
        }
        for (covered, stack) in covered.iter_mut().zip(planes.chunks_exact(height + 1)) {
            *covered = *covered & (other_waits | stack[1] ^ mover);
        }
        prefer(none, choices, covered);
        prefer(none, choices, tall);
        let mut choosing = moving;
        for (&choice, stack) in choices.iter().zip(planes.chunks_exact_mut(height + 1)) {
            let plays = choosing & choice;
            choosing = choosing & !plays;
            let mut above = none;
            for plane in stack.iter_mut().rev() {
                (*plane, above) = (*plane ^ (*plane ^ above) & plays, *plane);
            }
        }
        (moving, mover) = (moving & !choosing, !mover);
    }
    let mut marks_left = none;
    for stack in planes.chunks_exact(height + 1) {
        marks_left = any(marks_left, &stack[1..]);
    }
    marks_left
}

/// On each board that has a preferred choice, drops the other choices.
#[inline(always)]
fn prefer<S: Simd>(none: Lanes<S>, choices: &mut [Lanes<S>], preferred: &[Lanes<S>]) {
    let mut has_preferred = none;
    for (&choice, &preferred) in choices.iter().zip(preferred) {
        has_preferred = has_preferred | choice & preferred;
    }
    for (choice, &preferred) in choices.iter_mut().zip(preferred) {
        *choice = *choice & (preferred | !has_preferred);
    }
}

#[inline(always)]
fn any<S: Simd>(mut union: Lanes<S>, planes: &[Lanes<S>]) -> Lanes<S> {
    for &plane in planes {
        union = union | plane;
    }
    union
}

/// Transposes the 64×64 bit matrix in each lane. It swaps the upper right quarter with the lower
/// left, and then does the same within each quarter:
///
/// ```text
/// a b c d     a b i j     a e i m
/// e f g h     e f m n     b f j n
/// i j k l     c d k l     c g k o
/// m n o p     g h o p     d h l p
/// ```
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: &mut [Lanes<S>; 64]) {
    // Entering the backend again keeps one copy of this unrolled code for all its callers.
    simd.enable(
        #[inline(always)]
        || {
            for side in [32, 16, 8, 4, 2, 1] {
                swap_quarters(rows, side);
            }
        },
    );
}

#[inline(always)]
fn swap_quarters<S: Simd>(rows: &mut [Lanes<S>; 64], side: usize) {
    // This is the low half of every 2 × side bits.
    let low_halves = u64::MAX / (low_bits(side) + 2);
    for square in rows.chunks_exact_mut(2 * side) {
        let (upper, lower) = square.split_at_mut(side);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let changes = (upper.shr(side as u32) ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ changes.shl(side as u32), *lower ^ changes);
        }
    }
}
