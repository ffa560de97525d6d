//! The vector method, written once for every architecture.
//!
//! The table of 19,683 winners is too large for a register, but a row has only 27 values. So a
//! block of codes goes through four stages:
//!
//! 1. **Load** the codes.
//! 2. **Split** each into its rows, by dividing by 27 twice.
//! 3. **Look up** each row in a table that is held in registers, and combine the three results.
//! 4. **Store** a byte for each board.
//!
//! To find a line, a row looks up a bit for each of the eight lines, which is set unless the row
//! rules that line out. The AND of the three is the finished lines. For X on code 229:
//!
//! ```text
//!                    rows   columns  diagonals
//! X X X   13   ->   1 1 1    1 1 1     1 1
//! O O .    8   ->   1 0 1    0 0 0     0 0
//! . . .    0   ->   1 1 0    0 0 0     0 0
//!            AND    1 0 0    0 0 0     0 0     X holds the top row
//! ```
//!
//! The tables hold 0 at `NO_ROW`, so an invalid code has no lines.
//!
//! A standing needs the numbers of marks too. Each row looks up its *tally*: 7 for each mark of
//! whoever moved first, and -9 for each of the other player's. Those weights put the sum within
//! 16 values exactly when the counts are legal, and 16 entries fit in a register:
//!
//! ```text
//! moves played    0   1   2   3   4   5   6   7   8   9
//! tally + 8       8  15   6  13   4  11   2   9   0   7
//! ```
//!
//! One look-up turns that into the *phase*: wrong counts, first player to move, second to move, or
//! full. A last one turns the phase and the winner into the standing.
//!
//! # Safety
//!
//! Every function that takes a `V` needs that type's CPU features. Each is inlined into a caller
//! that enables them, since only there can the stages be inlined too.
#![allow(unsafe_code)]

use super::vector::{NO_ROW, Vector};
use crate::classic::tables::registers::{OPEN_LINES, PHASES, ROW_TALLIES, VERDICTS};
use crate::{Player, Standing, Winner};

/// Says whether every code was valid.
#[inline(always)]
pub unsafe fn winners<const N: usize, V: Vector<N>>(codes: &[u16], winners: &mut [Winner]) -> bool {
    // SAFETY: the caller vouches for the CPU. Each of the `N` bytes stored is 0 to 3, a `Winner`.
    unsafe {
        let mut highest_bottom = V::splat(0);
        for_each_block(
            codes,
            winners,
            #[inline(always)]
            |codes| V::split_rows(V::load(codes)),
            #[inline(always)]
            |rows @ [.., bottom], winners| {
                highest_bottom = highest_bottom.max(V::row_as_bytes(bottom));
                winner_bits::<N, V>(rows).store(winners.as_mut_ptr().cast());
            },
        );
        !highest_bottom.contains(NO_ROW)
    }
}

#[inline(always)]
pub unsafe fn standings<const N: usize, V: Vector<N>>(
    codes: &[u16],
    first: Player,
    standings: &mut [Standing],
) {
    let (tallies, verdicts) = (ROW_TALLIES[first as usize], VERDICTS[first as usize]);
    // SAFETY: the caller vouches for the CPU. Each of the `N` bytes stored is a `Standing`: an
    // entry of `VERDICTS`, or `Invalid`, which is greater than all of those.
    unsafe {
        for_each_block(
            codes,
            standings,
            #[inline(always)]
            |codes| V::split_rows(V::load(codes)),
            #[inline(always)]
            |rows @ [top, middle, bottom], standings| {
                let tally = V::look_up(&tallies, top)
                    .wrapping_add(V::look_up(&tallies, middle))
                    .wrapping_add(V::look_up(&tallies, bottom));
                let phase = V::look_up_16(&PHASES, tally.wrapping_add(V::splat(8)));
                let verdict =
                    V::look_up_16(&verdicts, phase.wrapping_add(winner_bits::<N, V>(rows)));
                let is_invalid = V::row_as_bytes(bottom).equals(V::splat(NO_ROW));
                let standing = verdict.max(is_invalid.and(V::splat(Standing::Invalid as u8)));
                standing.store(standings.as_mut_ptr().cast());
            },
        );
    }
}

/// Bit 0 where X has a line, and bit 1 where O has.
#[inline(always)]
unsafe fn winner_bits<const N: usize, V: Vector<N>>(rows: [V::Row; 3]) -> V {
    // SAFETY: the caller vouches for the CPU.
    unsafe {
        let top = V::look_up_pair(&OPEN_LINES[0], rows[0]);
        let middle = V::look_up_pair(&OPEN_LINES[1], rows[1]);
        let bottom = V::look_up_pair(&OPEN_LINES[2], rows[2]);
        V::join([
            top[0].and(middle[0]).and(bottom[0]).min(V::splat(1)),
            top[1].and(middle[1]).and(bottom[1]).min(V::splat(1)),
        ])
    }
}

/// Covers two slices, of one length of at least `N`, with blocks of `N`. The last block overlaps
/// the one before it, so there is no tail and nothing past the end is touched.
///
/// Each block is begun before the one ahead of it is finished. A block's work is one long chain,
/// and this gives the CPU two to work on.
#[inline(always)]
pub fn for_each_block<const N: usize, I, T, O>(
    inputs: &[I],
    outputs: &mut [O],
    begin: impl Fn(&[I; N]) -> T,
    mut finish: impl FnMut(T, &mut [O; N]),
) {
    let (Some(first), Some(last)) = (inputs.first_chunk(), inputs.last_chunk()) else {
        return;
    };
    let mut begun = begin(first);
    let mut later = inputs[N..].as_chunks().0.iter();
    let (blocks, tail) = outputs.as_chunks_mut();
    let has_tail = !tail.is_empty();
    for slots in blocks {
        let next = begin(later.next().unwrap_or(last));
        finish(core::mem::replace(&mut begun, next), slots);
    }
    if has_tail && let Some(slots) = outputs.last_chunk_mut() {
        finish(begun, slots);
    }
}
