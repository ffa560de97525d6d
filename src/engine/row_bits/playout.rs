//! Random playouts on row bitboards, without gravity or exact length.
//!
//! Under those rules a line is never lost once it is made, so the board need not be judged after
//! each move. The playout fills an eighth of the board, and then judges it once. If only one player
//! has a line, that player has won. If both have, a binary search over the new moves finds a time
//! when only one had:
//!
//! ```text
//! after move   84       112      98      105
//! lines        nobody   both     nobody  O       so O has won
//! ```

use super::{RowBits, RowBitsJob, RowLayout};
use crate::engine::rng::{Fraction, Rng};
use crate::engine::simd::Simd;
use crate::{Cell, Player, Status, Winner};

/// The cells of an unfinished game, and the player to move.
pub struct Playout<'a>(pub &'a [Cell], pub Player, pub Rng);

impl RowBitsJob for Playout<'_> {
    type Output = Status;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> Status {
        let mut rows = RowBits::EMPTY;
        rows.fill(packer, simd, layout, self.0);
        if layout.words <= 4 {
            play::<256>(simd, layout, &mut rows, self.1, self.2)
        } else {
            play::<1024>(simd, layout, &mut rows, self.1, self.2)
        }
    }
}

/// `BITS` bounds the number of bits in one player's rows.
#[inline(always)]
fn play<const BITS: usize>(
    simd: impl Simd,
    layout: &RowLayout,
    rows: &mut RowBits,
    mover: Player,
    mut rng: Rng,
) -> Status {
    let mut list = const { every_bit::<BITS>() };
    let empty = keep_empty_cells(&mut list, layout, rows);

    // The shuffle collects the moves at the end of the list, in reverse order.
    let (players, mut left) = ([mover, mover.other()], empty);
    let rounds = layout.rules.cell_count().div_ceil(32);
    loop {
        // These are the binary search's bounds: move counts that leave no line, and two lines.
        let (mut unwon, mut won_by_both) = (empty - left, None);
        for _ in 0..rounds {
            if left < 4 {
                // The board is about to fill, so the remaining moves are all played.
                while left > 0 {
                    let player = players[(empty - left) % 2];
                    rows.toggle(player, sample(&mut list, &mut left, &mut rng.fraction()));
                }
                break;
            }
            // All four are sampled before any is marked, so that no sample waits on a store.
            let (mut bits, mut fraction) = ([0; 4], rng.fraction());
            for bit in &mut bits {
                *bit = sample(&mut list, &mut left, &mut fraction);
            }
            for (turn, &bit) in bits.iter().enumerate() {
                rows.toggle(players[turn % 2], bit);
            }
        }
        let mut played = empty - left;
        loop {
            match (rows.winner(simd, layout), won_by_both) {
                (Winner::X, _) => return Status::Won(Player::X),
                (Winner::O, _) => return Status::Won(Player::O),
                (Winner::Nobody, None) if left == 0 => return Status::Draw,
                (Winner::Nobody, None) => break,
                (Winner::Nobody, Some(_)) => unwon = played,
                (Winner::Both, _) => won_by_both = Some(played),
            }
            let middle = unwon.midpoint(won_by_both.unwrap_or(played));
            for turn in middle.min(played)..middle.max(played) {
                rows.toggle(
                    players[turn % 2],
                    usize::from(list[(empty - 1 - turn) % BITS]) % BITS,
                );
            }
            played = middle;
        }
    }
}

const fn every_bit<const BITS: usize>() -> [u16; BITS] {
    let (mut bits, mut bit) = ([0; BITS], 0);
    while bit < BITS {
        bits[bit] = bit as u16;
        bit += 1;
    }
    bits
}

/// Reduces a list of every bit to the empty cells, in any order, and returns their number.
///
/// Most cells are empty, so it is quicker to swap-remove the others. They are removed from the
/// highest down, so the item that moves is always an empty cell. With marks in bits 1 and 3:
///
/// ```text
/// 0 1 2 3 4   →   0 1 2 4   →   0 4 2
/// ```
#[inline(always)]
fn keep_empty_cells<const BITS: usize>(
    list: &mut [u16; BITS],
    layout: &RowLayout,
    rows: &RowBits,
) -> usize {
    let mut empty = 64 * layout.words;
    for word in (0..layout.words).rev() {
        let mut taken = rows.marked(word) | !layout.on_board(word);
        while let Some(bit) = taken.checked_ilog2() {
            taken ^= 1 << bit;
            empty -= 1;
            list[(64 * word + bit as usize) % BITS] = list[empty % BITS];
        }
    }
    empty
}

/// One step of a Fisher–Yates shuffle: swaps a random one of the first `left` bits to their end.
#[inline(always)]
fn sample<const BITS: usize>(
    list: &mut [u16; BITS],
    left: &mut usize,
    fraction: &mut Fraction,
) -> usize {
    let picked = fraction.next_digit(*left) % BITS;
    *left -= 1;
    let bit = list[picked];
    list.swap(picked, *left % BITS);
    usize::from(bit) % BITS
}
