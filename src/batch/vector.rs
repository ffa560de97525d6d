//! What the vector kernels share.
//!
//! Each splits a code into its three rows by dividing by 27 twice. A row indexes a table, held in
//! registers, of the lines that it leaves open; the AND of the three is the finished lines. An
//! invalid code has a bottom row of 27 or more, where the tables hold 0, so it comes out `Nobody`.

use super::scalar;
use crate::classic::tables::OPEN_LINES;
use crate::{Player, Winner};

/// `code * RECIPROCAL_20 >> 20` is `code / 27` for codes up to 19,683. Even, because NEON's
/// multiply-high doubles.
pub const RECIPROCAL_20: u16 = 38_838;
/// `rows * RECIPROCAL_16 >> 16` is `rows / 27` for `rows` up to 729. Even, too.
pub const RECIPROCAL_16: u16 = 2_428;

/// A row's open lines for both players, padded to fill a register.
pub const fn word_table(row: usize) -> [u16; 32] {
    let mut table = [0; 32];
    table.split_at_mut(27).0.copy_from_slice(&OPEN_LINES[row]);
    table
}

/// Each row's open lines for one player, padded to fill two 16-byte registers.
pub const fn byte_tables(player: Player) -> [[u8; 32]; 3] {
    let mut tables = [[0; 32]; 3];
    let mut entry = 0;
    while entry < 3 * 27 {
        let (row, digits) = (entry / 27, entry % 27);
        tables[row][digits] = OPEN_LINES[row][digits].to_le_bytes()[player as usize];
        entry += 1;
    }
    tables
}

/// Gives `judge` every block of `N` codes. The last block overlaps the one before it, so there
/// is no tail. Returns false if a batch shorter than one block held an invalid code.
#[inline(always)]
pub fn for_each_block<const N: usize>(
    codes: &[u16],
    winners: &mut [Winner],
    mut judge: impl FnMut(&[u16; N], &mut [Winner; N]),
) -> bool {
    for (codes, winners) in codes.as_chunks().0.iter().zip(winners.as_chunks_mut().0) {
        judge(codes, winners);
    }
    if codes.len().is_multiple_of(N) {
        return true;
    }
    match (codes.last_chunk(), winners.last_chunk_mut()) {
        (Some(codes), Some(winners)) => {
            judge(codes, winners);
            true
        }
        _ => scalar::judge(codes, winners),
    }
}
