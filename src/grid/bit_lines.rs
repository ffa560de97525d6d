//! Each player's marks as bits along every row, column and diagonal, so that a little arithmetic
//! on one word shows whether the run through a cell is too short to win.
//!
//! Columns are cut into bands of 64. Within a band, each row and each diagonal has a word, whose
//! bits are its columns. The columns' own words come last, in bands of 64 rows. Rows and columns
//! count from 1 here, so that no run on a small board touches the end of a word.

use super::Rules;
use crate::Player;
use alloc::{vec, vec::Vec};

#[derive(Clone)]
pub struct BitLines {
    /// X's word, then O's.
    words: Vec<[u64; 2]>,
    width: usize,
    /// Where in a band the words for the two kinds of diagonal begin. The rows' begin at 0.
    down_left: usize,
    down_right: usize,
    band_len: usize,
    columns: usize,
    /// k, or as much of it as a word can show.
    reach: u32,
}

impl BitLines {
    pub fn new(rules: Rules) -> BitLines {
        let (width, height) = (rules.width(), rules.height());
        let slant = width.min(63);
        let band_len = height + 2 * (height + slant);
        let columns = (width / 64 + 1) * band_len;
        BitLines {
            words: vec![[0; 2]; columns + (height / 64 + 1) * width],
            width,
            down_left: height,
            down_right: 2 * (height + slant),
            band_len,
            columns,
            reach: rules.k().min(63) as u32,
        }
    }

    /// Adds a mark, and says what `may_win` would have.
    #[inline(always)]
    pub fn add(&mut self, place: (usize, usize), player: Player) -> bool {
        let (slots, reach) = (self.slots(place), self.reach);
        let words = &mut self.words[..];
        let mut may_win = false;
        for (word, bit) in slots {
            let word = &mut words[word][player as usize];
            *word |= bit;
            may_win |= may_reach(reach, *word, bit);
        }
        may_win
    }

    #[inline]
    pub fn remove(&mut self, place: (usize, usize), player: Player) {
        for (word, bit) in self.slots(place) {
            self.words[word][player as usize] &= !bit;
        }
    }

    /// False only if a mark here would not make k in a row.
    #[inline]
    pub fn may_win(&self, place: (usize, usize), player: Player) -> bool {
        let may_reach = |(word, bit): (usize, u64)| {
            may_reach(self.reach, self.words[word][player as usize] | bit, bit)
        };
        self.slots(place).into_iter().any(may_reach)
    }

    /// The word and bit of a cell for each direction.
    #[inline]
    fn slots(&self, (row, column): (usize, usize)) -> [(usize, u64); 4] {
        let (band, across) = ((column + 1) / 64, (column + 1) % 64);
        let in_band = band * self.band_len + row;
        [
            (in_band, 1 << across),
            (in_band + self.down_left + across, 1 << across),
            (
                self.columns + (row + 1) / 64 * self.width + column,
                1 << ((row + 1) % 64),
            ),
            (in_band + self.down_right - across, 1 << across),
        ]
    }
}

/// False only if the run of ones through `bit` ends inside the word and is shorter than `reach`.
#[inline]
fn may_reach(reach: u32, word: u64, bit: u64) -> bool {
    // The carry runs up through the ones, and stops just past the run.
    let (carried, ran_off_the_top) = word.overflowing_add(bit);
    ran_off_the_top || !word & (bit - 1) <= (carried & !word) >> reach
}
