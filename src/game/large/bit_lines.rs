//! Each player's marks as bits along every row, column and diagonal, so that four loads show
//! whether a move may have won, however large the board and k are.
//!
//! The lines lie end to end in one array of bytes. A cell's place along a column is its row, and
//! along any other line its column.
//!
//! **Invariant:** a bit is set exactly where the player has a mark, and at least one clear bit
//! parts each line from the next. So a run of marks is a run of bits.
//!
//! A cell's *slice* is the four bytes that start one byte before its own. Here X plays column 10 of
//! a row that has X in columns 7, 8, 9 and 11, under k = 5. Low bits are on the left.
//!
//! ```text
//! column           0......7 8.....15 16....23 24....31
//! slice            00000001 11110000 00000000 00000000   a run of 5
//! & itself >> 1    00000001 11100000                     where 2 in a row start
//! & itself >> 2    00000001 10000000                     where 4 start
//! & itself >> 1    00000001 00000000                     where 5 start: so X may have won
//! ```
//!
//! "May", because the run can be too long for exact length, shorter than a k above `REACH`, or
//! another run in the same slice. `wins` settles those by measuring the run, 64 cells at a time.

use crate::engine::fallible::try_filled;
use crate::{Player, Rules};
use alloc::collections::TryReserveError;
use alloc::vec::Vec;

/// The longest run that is tested for. A slice has this many bits on each side of its cell.
const REACH: usize = 8;
const SLICE_BYTES: usize = 4;
/// A line's bytes beyond its whole ones: the clear byte before it, and one for its last bits.
const PADDING_BYTES: u32 = 2;

const ROWS: usize = 0;
const COLUMNS: usize = 1;
/// Numbered by column plus row.
const DOWN_LEFT: usize = 2;
/// Numbered by column minus row, which may be negative.
const DOWN_RIGHT: usize = 3;

#[derive(Clone)]
pub struct BitLines {
    bytes: Vec<u8>,
    /// For each player and direction, the byte at which line 0 starts.
    origins: [[u32; 4]; 2],
    /// For each direction, the bytes from one line to the next.
    pitches: [u32; 4],
    /// ANDing a value with itself shifted by each of these leaves the runs of k, or of `REACH`.
    shifts: [u32; 3],
}

impl BitLines {
    pub fn try_new(rules: Rules) -> Result<BitLines, TryReserveError> {
        let (width, height) = (rules.width() as u32, rules.height() as u32);
        let diagonal = width.min(height);
        let pitches = [width, height, diagonal, diagonal].map(|len| len / 8 + PADDING_BYTES);
        let lines = [height, width, width + height, width + height];
        // Eight clear bytes at each end let a measurement load a whole `u64` anywhere.
        let mut len = 8;
        let mut reserve = |direction: usize| {
            let origin = len;
            // A diagonal that begins in a late column lies that much further on.
            len += lines[direction] * pitches[direction] + width / 8 + SLICE_BYTES as u32;
            origin
        };
        let origins = [Player::X, Player::O].map(|_| {
            [
                reserve(ROWS),
                reserve(COLUMNS),
                reserve(DOWN_LEFT),
                reserve(DOWN_RIGHT) + height * pitches[DOWN_RIGHT],
            ]
        });

        // Each step doubles the length that is known, until it reaches k.
        let run = |doublings: u32| rules.k().min(REACH).min(1 << doublings) as u32;
        let shifts = [0, 1, 2].map(|step| run(step + 1) - run(step));
        Ok(BitLines {
            bytes: try_filled(0, len as usize + 8)?,
            origins,
            pitches,
            shifts,
        })
    }

    /// The source must have the same rules.
    #[inline]
    pub fn copy_from(&mut self, source: &BitLines) {
        self.bytes.copy_from_slice(&source.bytes);
    }

    /// Adds or removes a mark, and returns what `may_win` would have returned before adding it.
    #[inline(never)]
    pub fn toggle(&mut self, place: (usize, usize), player: Player) -> bool {
        let slots = self.slots(place, player);
        let bytes = &mut self.bytes[..];
        let mut toggle = |(start, bit): (usize, u32)| {
            let slice = read(bytes, start) ^ bit;
            bytes[start..start + SLICE_BYTES].copy_from_slice(&slice.to_le_bytes());
            slice
        };
        let [a, b, c, d] = slots;
        let slices = [toggle(a), toggle(b), toggle(c), toggle(d)];
        self.any_run(slices)
    }

    /// Whether a mark here, which may be there already, is in a run of winning length.
    #[inline(never)]
    pub fn wins(&self, rules: Rules, place: (usize, usize), player: Player) -> bool {
        let is_set = |position: usize| {
            self.bytes
                .get(position / 8)
                .is_some_and(|byte| byte >> (position % 8) & 1 == 1)
        };
        self.slots(place, player).iter().any(|&(start, bit)| {
            let (slice, offset) = (read(&self.bytes, start), bit.trailing_zeros() as usize);
            let mut after = (slice >> (offset + 1)).trailing_ones() as usize;
            let mut before = (slice << (32 - offset)).leading_ones() as usize;
            // A run that ends inside the slice on one side must reach a known cell on the other. So
            // a long run seldom needs measuring when one mark extends it.
            let (position, rest) = (8 * start + offset, rules.k() - 1);
            let (ends_after, ends_before) = (offset + after < 31, before < offset);
            if ends_after && after < rest && !is_set(position.wrapping_sub(rest - after))
                || ends_before && before < rest && !is_set(position + rest - before)
            {
                return false;
            }
            if !ends_after {
                after += ones_at_start(&self.bytes[start + SLICE_BYTES..]);
            }
            if !ends_before {
                before += ones_at_end(&self.bytes[..start]);
            }
            rules.wins_with(before + 1 + after, player.mark())
        })
    }

    /// False only if a mark here would not make k in a row.
    #[inline]
    pub fn may_win(&self, place: (usize, usize), player: Player) -> bool {
        self.any_run(
            self.slots(place, player)
                .map(|(start, bit)| read(&self.bytes, start) | bit),
        )
    }

    /// For each direction, where a cell's slice starts, and the cell's bit in it.
    #[inline(always)]
    fn slots(&self, (row, column): (usize, usize), player: Player) -> [(usize, u32); 4] {
        let (row, column) = (row as u32, column as u32);
        let slot = |direction: usize, line: u32, along: u32| {
            let origin = self.origins[player as usize][direction];
            let line_start = origin.wrapping_add(line.wrapping_mul(self.pitches[direction]));
            ((line_start + along / 8) as usize, 1 << REACH << (along % 8))
        };
        [
            slot(ROWS, row, column),
            slot(COLUMNS, column, row),
            slot(DOWN_LEFT, column + row, column),
            slot(DOWN_RIGHT, column.wrapping_sub(row), column),
        ]
    }

    #[inline(always)]
    fn any_run(&self, [a, b, c, d]: [u32; 4]) -> bool {
        // Two slices share a `u64`. A run across the join is only one more false positive.
        let runs = |low: u32, high: u32| {
            let word = u64::from(low) | u64::from(high) << 32;
            self.shifts
                .iter()
                .fold(word, |word, shift| word & word >> shift)
        };
        runs(a, b) | runs(c, d) != 0
    }
}

#[inline(always)]
fn read(bytes: &[u8], start: usize) -> u32 {
    let slice = &bytes[start..start + SLICE_BYTES];
    u32::from_le_bytes([slice[0], slice[1], slice[2], slice[3]])
}

/// How many set bits the bytes begin with.
#[inline(always)]
fn ones_at_start(bytes: &[u8]) -> usize {
    let mut words = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .enumerate();
    words
        .find(|&(_, word)| word != u64::MAX)
        .map_or(0, |(full, word)| 64 * full + word.trailing_ones() as usize)
}

/// How many set bits the bytes end with.
#[inline(always)]
fn ones_at_end(bytes: &[u8]) -> usize {
    let mut words = bytes
        .as_rchunks()
        .1
        .iter()
        .rev()
        .map(|&word| u64::from_le_bytes(word))
        .enumerate();
    words
        .find(|&(_, word)| word != u64::MAX)
        .map_or(0, |(full, word)| 64 * full + word.leading_ones() as usize)
}
