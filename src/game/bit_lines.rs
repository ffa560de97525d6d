//! Each player's marks as bits along every row, column and diagonal, so that four loads show
//! whether a move may have won, however large the board and k are.

use crate::{Player, Rules};
use alloc::{vec, vec::Vec};

/// The longest run that is looked for. A cell's window holds at least 8 bits on either side of it.
const REACH: usize = 8;

/// The lines lie end to end, with at least one clear bit between them. A column's bits are its
/// rows; any other line's bits are its columns.
#[derive(Clone)]
pub struct BitLines {
    bytes: Vec<u8>,
    /// For each player and direction, where line 0 starts. Bytes, like the pitches.
    origins: [[u32; 4]; 2],
    pitches: [u32; 4],
    /// ANDing a word with itself shifted by each of these leaves the runs of k, or of `REACH`.
    shifts: [u32; 3],
}

impl BitLines {
    pub fn new(rules: Rules) -> BitLines {
        let (width, height) = (rules.width() as u32, rules.height() as u32);
        let pitches = [width, height, width.min(height), width.min(height)].map(|len| len / 8 + 2);
        let lines = [height, width, width + height, width + height];
        let mut len = 0;
        let mut reserve = |direction: usize| {
            let origin = len;
            // A diagonal that begins in a late column lies that much further on.
            len += lines[direction] * pitches[direction] + width / 8 + 4;
            origin
        };
        // Down-right diagonals are numbered by column minus row, so some come before line 0.
        let origins = [Player::X, Player::O].map(|_| {
            [
                reserve(0),
                reserve(1),
                reserve(2),
                reserve(3) + height * pitches[3],
            ]
        });

        let run = |doublings: u32| rules.k().min(REACH).min(1 << doublings) as u32;
        let shifts = [0, 1, 2].map(|step| run(step + 1) - run(step));
        BitLines {
            bytes: vec![0; len as usize],
            origins,
            pitches,
            shifts,
        }
    }

    /// Adds a mark or takes it away, and says what `may_win` would have said before adding it.
    #[inline(always)]
    pub fn toggle(&mut self, place: (usize, usize), player: Player) -> bool {
        let slots = self.slots(place, player);
        let bytes = &mut self.bytes[..];
        let mut toggle = |(start, bit): (usize, u32)| {
            let window = read(bytes, start) ^ bit;
            bytes[start..start + 4].copy_from_slice(&window.to_le_bytes());
            window
        };
        let [a, b, c, d] = slots;
        let windows = [toggle(a), toggle(b), toggle(c), toggle(d)];
        self.any_run(windows)
    }

    /// False only if a mark here would not make k in a row.
    #[inline]
    pub fn may_win(&self, place: (usize, usize), player: Player) -> bool {
        self.any_run(
            self.slots(place, player)
                .map(|(start, bit)| read(&self.bytes, start) | bit),
        )
    }

    /// For each direction, where a cell's window starts, and the cell's bit in it.
    #[inline(always)]
    fn slots(&self, (row, column): (usize, usize), player: Player) -> [(usize, u32); 4] {
        let (row, column) = (row as u32, column as u32);
        let slot = |direction: usize, line: u32, along: u32| {
            let origin = self.origins[player as usize][direction];
            let line_start = origin.wrapping_add(line.wrapping_mul(self.pitches[direction]));
            ((line_start + along / 8) as usize, 1 << REACH << (along % 8))
        };
        [
            slot(0, row, column),
            slot(1, column, row),
            slot(2, column + row, column),
            slot(3, column.wrapping_sub(row), column),
        ]
    }

    #[inline(always)]
    fn any_run(&self, [a, b, c, d]: [u32; 4]) -> bool {
        // Two to a word. A run across the join is a false alarm, which the caller allows for.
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
    let window = &bytes[start..start + 4];
    u32::from_le_bytes([window[0], window[1], window[2], window[3]])
}
