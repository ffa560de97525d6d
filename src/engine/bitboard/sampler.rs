//! Picking one of the legal moves evenly, on words.

use super::{Bits, Shape, State};
use crate::Moves;
use crate::classic::tables::CELLS_IN_ORDER;
use crate::engine::rng::{Fraction, Random};
use core::hint::select_unpredictable;

pub trait Sampler {
    /// The bit of one of the open cells, or 0 if there is none.
    fn sample(
        &mut self,
        shape: &Shape,
        open: u64,
        fraction: &mut Fraction,
        random: &mut Random,
    ) -> u64;

    /// Lets later samples leave out moves that are no longer legal.
    #[inline(always)]
    fn refresh(&mut self, _: &Shape, _: State) {}

    #[inline(always)]
    fn block_or_sample(
        &mut self,
        shape: &Shape,
        open: u64,
        block: u64,
        random: &mut Random,
    ) -> u64 {
        match block {
            0 => self.sample(shape, open, &mut random.fraction(), random),
            _ => block,
        }
    }
}

/// Picks again at a full column. That is a branch which is hard to predict, so up to nine columns are
/// picked from a table of those that had room when last asked.
pub struct AnyColumn {
    columns: &'static [u8; 9],
    len: usize,
}

impl AnyColumn {
    /// `refresh` must come before the first sample.
    pub const NEW: AnyColumn = AnyColumn {
        columns: &[0; 9],
        len: 0,
    };
}

impl Sampler for AnyColumn {
    #[inline(always)]
    fn sample(
        &mut self,
        shape: &Shape,
        open: u64,
        fraction: &mut Fraction,
        random: &mut Random,
    ) -> u64 {
        loop {
            let column = match shape.rules.width() {
                ..=9 => self.columns[fraction.next_digit(self.len)].into(),
                width => fraction.next_digit(width),
            };
            let landing = shape.in_column(open, column);
            if landing != 0 || open == 0 {
                return landing;
            }
            *fraction = random.fraction();
        }
    }

    #[inline(always)]
    fn refresh(&mut self, shape: &Shape, state: State) {
        let with_room = Moves::from_mask((shape.top_row() & !state.occupied()) as u16);
        (self.columns, self.len) = (
            &CELLS_IN_ORDER[usize::from(with_room.mask())],
            with_room.len(),
        );
    }

    /// A sample that is not used changes nothing here, and costs less than a branch.
    #[inline(always)]
    fn block_or_sample(
        &mut self,
        shape: &Shape,
        open: u64,
        block: u64,
        random: &mut Random,
    ) -> u64 {
        let picked = self.sample(shape, open, &mut random.fraction(), random);
        select_unpredictable(block == 0, picked, block)
    }
}

/// The cells that have not been picked yet.
pub struct AnyCell {
    cells: [u8; 64],
    len: usize,
}

impl AnyCell {
    #[inline(always)]
    pub fn among(open: u64) -> AnyCell {
        let (mut cells, mut len) = ([0; 64], 0);
        for cell in Bits(open) {
            cells[len] = cell as u8;
            len += 1;
        }
        AnyCell { cells, len }
    }
}

impl Sampler for AnyCell {
    /// A cell that was played as a block stays in the list, and is passed over when it is picked.
    #[inline(always)]
    fn sample(
        &mut self,
        _: &Shape,
        open: u64,
        fraction: &mut Fraction,
        random: &mut Random,
    ) -> u64 {
        while self.len > 0 {
            let picked = fraction.next_digit(self.len);
            self.len -= 1;
            let last = self.cells[self.len % 64];
            let mark = open & 1 << core::mem::replace(&mut self.cells[picked % 64], last);
            if mark != 0 {
                return mark;
            }
            *fraction = random.fraction();
        }
        0
    }
}
