//! Judging one grid of up to 64 cells.

use super::Grid;
use crate::vocabulary::Direction;
use crate::words::{Bits, Shape, pack};
use crate::{Rules, Winner};

impl Grid<'_> {
    pub(super) fn winner_by_words(self) -> Winner {
        self.with_words(
            #[inline(always)]
            |shape, words| Winner::from_bits(shape.lines(words).0 as u8),
        )
    }

    pub(super) fn facts_by_words(self) -> u8 {
        self.with_words(
            #[inline(always)]
            |shape, words| shape.facts(words),
        )
    }

    /// Visits the first cell of each winning stretch.
    #[inline]
    pub(super) fn stretches_by_words(self, mut visit: impl FnMut(usize, Direction)) {
        let stretches = self.with_words(
            #[inline(always)]
            |shape, words| shape.lines(words).1,
        );
        for (starts, direction) in stretches.into_iter().zip(Direction::ALL) {
            Bits(starts).for_each(|start| visit(start, direction));
        }
    }

    #[inline(always)]
    fn with_words<T>(self, work: impl FnOnce(&Shape, [u64; 2]) -> T) -> T {
        self.rules.favouring(
            Rules::CONNECT_FOUR,
            #[inline(always)]
            |rules| work(&Shape::new(rules), pack(&self.cells[..rules.cell_count()])),
        )
    }
}
