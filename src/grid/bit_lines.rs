//! Each player's marks as bits along every row, column and diagonal, so that the run through a
//! cell is found with arithmetic on one word and not with a walk.

use super::Rules;
use super::direction::Direction;
use crate::Player;
use alloc::{vec, vec::Vec};

/// Each line starts a new word, and has a clear bit before and after it, so runs never join.
#[derive(Clone)]
pub struct BitLines {
    /// X's word, then O's.
    words: Vec<[u64; 2]>,
    axes: [Axis; 4],
}

/// Where one direction keeps a cell's bit.
#[derive(Clone, Copy)]
struct Axis {
    origin: i32,
    per_row: i32,
    per_column: i32,
}

impl Axis {
    #[inline]
    fn bit(self, (row, column): (usize, usize)) -> usize {
        (self.origin + self.per_row * row as i32 + self.per_column * column as i32) as usize
    }
}

impl BitLines {
    pub fn new(rules: Rules) -> BitLines {
        let (width, height) = (rules.width() as i32, rules.height() as i32);
        // A diagonal's cells are placed by the shorter side, to keep thin boards small.
        let (by_row, by_column) = if height <= width { (1, 0) } else { (0, 1) };
        let diagonals = width + height - 1;
        // The largest board needs about 10^8 bits, so `i32` holds them all.
        let mut bits = 0;
        let axes = Direction::ALL.map(|direction| {
            let pitch = (direction.longest(rules) + 2).next_multiple_of(64) as i32;
            let (lines, origin_line, per_row, per_column) = match direction {
                Direction::Right => (height, 0, pitch, 1),
                Direction::Down => (width, 0, 1, pitch),
                Direction::DownLeft => (diagonals, 0, by_row + pitch, by_column + pitch),
                Direction::DownRight => (diagonals, height - 1, by_row - pitch, by_column + pitch),
            };
            let origin = bits + origin_line * pitch + 1;
            bits += lines * pitch;
            Axis {
                origin,
                per_row,
                per_column,
            }
        });
        BitLines {
            words: vec![[0; 2]; bits as usize / 64],
            axes,
        }
    }

    /// Adds a player's mark, or takes it away.
    #[inline]
    pub fn toggle(&mut self, rules: Rules, cell: usize, player: Player) {
        let place = rules.locate(cell);
        for axis in self.axes {
            let bit = axis.bit(place);
            self.words[bit / 64][player as usize] ^= 1 << (bit % 64);
        }
    }

    /// Whether a player's mark in an empty cell would make a winning run.
    #[inline]
    pub fn would_win(&self, rules: Rules, cell: usize, player: Player) -> bool {
        let place = rules.locate(cell);
        self.axes.iter().any(|axis| {
            let bit = axis.bit(place);
            let word = self.words[bit / 64][player as usize];
            may_reach(rules.k(), word, 1 << (bit % 64)) && rules.wins_with(self.run(bit, player))
        })
    }

    /// The length of the run through a bit, taken as set, across any number of words.
    #[cold]
    fn run(&self, bit: usize, player: Player) -> usize {
        let word = |bit: usize| self.words[bit / 64][player as usize];
        let mut end = bit + 1;
        while let ones @ 1.. = (word(end) >> (end % 64)).trailing_ones() {
            end += ones as usize;
        }
        let mut before = bit - 1;
        while let ones @ 1.. = (word(before) << (63 - before % 64)).leading_ones() {
            before -= ones as usize;
        }
        end - before - 1
    }
}

/// False only if the run through `bit`, taken as set, ends inside this word and is shorter than k.
#[inline]
fn may_reach(k: usize, word: u64, bit: u64) -> bool {
    // The carry runs up through the ones, and stops just past the run.
    let (carried, ran_off_the_top) = (word | bit).overflowing_add(bit);
    let past_the_run = carried & !word;
    let gaps_below = !word & (bit - 1);
    ran_off_the_top | (gaps_below <= past_the_run >> k.min(63))
}
