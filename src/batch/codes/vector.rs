//! The SIMD kernel for 3×3 codes, written once for every architecture.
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
//! One lookup turns that into the *phase*: wrong counts, first player to move, second to move, or
//! full. A last lookup turns the phase and the winner into the standing.

use crate::classic::tables::registers::{OPEN_LINES, PHASES, ROW_TALLIES, VERDICTS};
use crate::{Marks, Player, Standing, Winner};

/// Returns whether every code was valid.
#[inline(always)]
pub fn winners<const N: usize>(v: impl Vector<N>, codes: &[u16], winners: &mut [Winner]) -> bool {
    let mut highest_bottom = v.splat(0);
    for_each_block(
        codes,
        winners,
        #[inline(always)]
        |codes| v.split_rows(codes),
        #[inline(always)]
        |rows @ [.., bottom], winners| {
            highest_bottom = v.max(highest_bottom, v.row_as_bytes(bottom));
            let bits = v.in_order(winner_bits(v, rows));
            // SAFETY: each byte is 0 to 3, which is a `Winner`.
            #[allow(unsafe_code)]
            unsafe {
                winners.as_mut_ptr().cast::<[u8; N]>().write(bits)
            };
        },
    );
    !v.contains(highest_bottom, NO_ROW)
}

#[inline(always)]
pub fn standings<const N: usize>(
    v: impl Vector<N>,
    codes: &[u16],
    first: Player,
    standings: &mut [Standing],
) {
    let (tallies, verdicts) = (ROW_TALLIES[first as usize], VERDICTS[first as usize]);
    for_each_block(
        codes,
        standings,
        #[inline(always)]
        |codes| v.split_rows(codes),
        #[inline(always)]
        |rows @ [top, middle, bottom], standings| {
            let upper_tally = v.add(v.look_up(&tallies, top), v.look_up(&tallies, middle));
            let tally = v.add(upper_tally, v.look_up(&tallies, bottom));
            let phase = v.look_up_16(&PHASES, v.add(tally, v.splat(8)));
            let verdict = v.look_up_16(&verdicts, v.add(phase, winner_bits(v, rows)));
            let is_invalid = v.equals(v.row_as_bytes(bottom), v.splat(NO_ROW));
            let invalid = v.and(is_invalid, v.splat(Standing::Invalid as u8));
            let bytes = v.in_order(v.max(verdict, invalid));
            // SAFETY: each byte is a `Standing`: an entry of `VERDICTS`, or `Invalid`, which is
            // greater than all of those.
            #[allow(unsafe_code)]
            unsafe {
                standings.as_mut_ptr().cast::<[u8; N]>().write(bytes)
            };
        },
    );
}

/// Bit 0 where X has a line, and bit 1 where O has.
#[inline(always)]
fn winner_bits<const N: usize, V: Vector<N>>(v: V, rows: [V::Row; 3]) -> V::Bytes {
    let top = v.look_up_pair(&OPEN_LINES[0], rows[0]);
    let middle = v.look_up_pair(&OPEN_LINES[1], rows[1]);
    let bottom = v.look_up_pair(&OPEN_LINES[2], rows[2]);
    v.join([
        v.min(v.and(v.and(top[0], middle[0]), bottom[0]), v.splat(1)),
        v.min(v.and(v.and(top[1], middle[1]), bottom[1]), v.splat(1)),
    ])
}

/// Covers two slices, of one length of at least `N`, with blocks of `N`. The last block overlaps
/// the one before it, so there is no tail and nothing past the end is touched.
///
/// The loop is software-pipelined: each block is begun before the previous one is finished. A
/// block's work is one long dependency chain, and this gives the CPU two to overlap.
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

/// `code * RECIPROCAL_20 >> 20` is `code / 27` for codes up to 19,683. It is even, so that NEON,
/// whose multiplication doubles, can use half of it.
pub const RECIPROCAL_20: u16 = 38_838;
/// `rows * RECIPROCAL_16 >> 16` is `rows / 27` for `rows` up to 729. It is even too.
pub const RECIPROCAL_16: u16 = 2_428;

/// The bottom row of an invalid code, which is one more than any real row.
pub const NO_ROW: u8 = 27;

/// A byte for each of a row's 27 values, padded with zeros to fill two 16-byte registers.
pub type RowTable = [u8; 32];

/// The operations with which a SIMD backend works on `N` codes at once.
pub trait Vector<const N: usize>: Copy {
    /// A register with a byte for each board. The boards may lie in any order, as long as
    /// `in_order` undoes what `split_rows` did.
    type Bytes: Copy;
    /// One row of each board, in the form that `look_up` takes.
    type Row: Copy;

    /// The top, middle and bottom rows. An invalid code's bottom row is `NO_ROW`.
    fn split_rows(self, codes: &[u16; N]) -> [Self::Row; 3];

    fn row_as_bytes(self, row: Self::Row) -> Self::Bytes;

    fn look_up(self, table: &RowTable, row: Self::Row) -> Self::Bytes;

    /// Two bytes for each board, one from each table, laid out in whatever way `join` reads.
    #[inline(always)]
    fn look_up_pair(self, [low, high]: &[RowTable; 2], row: Self::Row) -> [Self::Bytes; 2] {
        [self.look_up(low, row), self.look_up(high, row)]
    }

    /// `low + 2 * high`, for pairs of 0 and 1.
    fn join(self, pair: [Self::Bytes; 2]) -> Self::Bytes;

    /// The entry for each index below 16, and 0 for any other.
    fn look_up_16(self, table: &[u8; 16], index: Self::Bytes) -> Self::Bytes;

    fn in_order(self, bytes: Self::Bytes) -> [u8; N];

    fn splat(self, byte: u8) -> Self::Bytes;
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn min(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn max(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// The sums wrap.
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// 255 where the bytes are equal, and 0 elsewhere.
    fn equals(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn contains(self, bytes: Self::Bytes, byte: u8) -> bool;

    /// Takes two slices of one length, which is at least `N`.
    fn encode(self, boards: &[[u8; 9]], marks: Marks, codes: &mut [u16]);
}
