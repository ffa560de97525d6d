//! Move generation on row bitboards: winning cells, cells near the marks, and empty cells.

use super::{RowBits, RowBitsJob, RowLayout};
use crate::engine::bitboard::Bits;
use crate::engine::simd::{Bitboard, Lanes, Simd};
use crate::engine::walk::Direction;
use crate::{Cell, Player};

/// The empty cells where this player's mark would win.
pub struct WinningCells<'a>(pub &'a [Cell], pub Player);

impl RowBitsJob for WinningCells<'_> {
    type Output = CellSet;

    /// A winning cell has some of the player's marks in a row behind it, and the rest of k − 1
    /// ahead. Under exact length, neither part may extend further.
    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> CellSet {
        let (WinningCells(cells, player), mut rows) = (self, RowBits::EMPTY);
        rows.fill(packer, simd, layout, cells);
        let (k, every_cell) = (layout.rules.k().min(32), Lanes::new(simd, u64::MAX));
        let (mut found, mut has_behind) = ([0; _], [every_cell; 32]);
        for word in layout.vectors::<S>() {
            let mut winning = Lanes::new(simd, 0);
            // A macro unrolls the directions, so that each is compiled with constant shifts.
            macro_rules! look {
                ($($direction:ident),*) => {$(
                    for sense in [-1, 1] {
                        let mut run = every_cell;
                        for len in 0..k {
                            let steps = sense * (len as isize + 1);
                            let next = rows.along(simd, layout, (player, word), Direction::$direction, steps);
                            let has = if layout.rules.is_exact_for(player) { run & !next } else { run };
                            if sense < 0 {
                                has_behind[len] = has;
                            } else {
                                winning = winning | has & has_behind[k - 1 - len];
                            }
                            run = run & next;
                        }
                    }
                )*};
            }
            look!(Right, DownLeft, Down, DownRight);
            winning.store(&mut found, 8 * word);
        }
        CellSet::empty_among(&found, &rows, layout)
    }
}

/// The empty cells that are at most this many rows and columns from a mark.
pub struct NearMarks<'a>(pub &'a [Cell], pub usize);

impl RowBitsJob for NearMarks<'_> {
    type Output = CellSet;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> CellSet {
        let (NearMarks(cells, distance), mut rows) = (self, RowBits::EMPTY);
        rows.fill(packer, simd, layout, cells);
        let (distance, mut found) = (distance.min(31) as isize, [0; _]);
        for word in layout.vectors::<S>() {
            let mut near = Lanes::new(simd, 0);
            for down in -distance..distance + 1 {
                let xs = rows.below(simd, layout, (Player::X, word), down);
                near = near | xs | rows.below(simd, layout, (Player::O, word), down);
            }
            for _ in 0..distance {
                near = near
                    | near.shr(1) & layout.columns_with_room(1)
                    | near.shl(1) & layout.columns_with_room(-1);
            }
            near.store(&mut found, 8 * word);
        }
        CellSet::empty_among(&found, &rows, layout)
    }
}

pub struct EmptyCells<'a>(pub &'a [Cell]);

impl RowBitsJob for EmptyCells<'_> {
    type Output = CellSet;

    #[inline(always)]
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> CellSet {
        let mut rows = RowBits::EMPTY;
        rows.fill(packer, simd, layout, self.0);
        CellSet::empty_among(&[u8::MAX; _], &rows, layout)
    }
}

/// A bitset of cells, which iterates in ascending order.
#[derive(Clone)]
pub struct CellSet {
    words: [u64; 16],
    /// A bit for each word that is not 0.
    nonzero: u16,
    pitch_bits: u8,
    /// The unused bits at the end of each row.
    padding: u8,
}

impl CellSet {
    #[inline(always)]
    fn cell(&self, bit: usize) -> usize {
        bit - (bit >> self.pitch_bits) * usize::from(self.padding)
    }

    #[inline(always)]
    fn empty_among(bytes: &[u8; 16 * 8 + 64], rows: &RowBits, layout: &RowLayout) -> CellSet {
        let (mut words, mut nonzero) = ([0; 16], 0);
        for (word, bits) in words.iter_mut().enumerate().take(layout.words) {
            *bits = u64::from_le_bytes(bytes.as_chunks().0[word])
                & layout.on_board(word)
                & !rows.marked(word);
            nonzero |= u16::from(*bits != 0) << word;
        }
        CellSet {
            words,
            nonzero,
            pitch_bits: layout.pitch.trailing_zeros() as u8,
            padding: (layout.pitch - layout.rules.width()) as u8,
        }
    }
}

impl CellSet {
    pub fn remove(&mut self, cell: usize) {
        let width = (1 << self.pitch_bits) - usize::from(self.padding);
        let bit = cell + cell / width * usize::from(self.padding);
        self.words[bit / 64] &= !(1 << (bit % 64));
        self.nonzero &= !(u16::from(self.words[bit / 64] == 0) << (bit / 64));
    }
}

impl Iterator for CellSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let word = self.nonzero.trailing_zeros() as usize;
        let bits = self.words.get_mut(word)?;
        let bit = 64 * word + bits.trailing_zeros() as usize;
        *bits &= bits.wrapping_sub(1);
        if *bits == 0 {
            self.nonzero &= self.nonzero - 1;
        }
        Some(self.cell(bit))
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, initial: B, mut step: F) -> B {
        Bits(self.nonzero.into()).fold(initial, |result, word| {
            Bits(self.words[word]).fold(result, |result, bit| {
                step(result, self.cell(64 * word + bit))
            })
        })
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<usize> {
        // Whole words are skipped by their population counts.
        for word in Bits(self.nonzero.into()) {
            let Some(rest) = n.checked_sub(self.words[word].count_ones() as usize) else {
                (0..n).for_each(|_| self.words[word] &= self.words[word] - 1);
                break;
            };
            (n, self.nonzero) = (rest, self.nonzero & (self.nonzero - 1));
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = Bits(self.nonzero.into())
            .map(|word| self.words[word].count_ones() as usize)
            .sum();
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.size_hint().0
    }
}
