//! Maps a board's cells to the bits of its rows, and dispatches jobs on them.

use crate::Rules;
use crate::engine::bitboard::low_bits;
use crate::engine::simd::{Backend, Job, Simd, run_brief};
use crate::engine::walk::Direction;
use core::hint::select_unpredictable;

/// The dimensions of a board of at most 32 a side, in bits and 64-bit words.
#[derive(Clone, Copy)]
pub struct RowLayout {
    pub rules: Rules,
    /// The bits from one row to the next: 16 or 32.
    pub pitch: usize,
    /// Bit 0 of each row in a 64-bit word.
    first_column: u64,
    /// How many cells the rows in one word have.
    pub cells_per_word: usize,
    /// How many words hold the board: at most 16.
    pub words: usize,
}

impl RowLayout {
    #[inline(always)]
    pub fn new(rules: Rules) -> RowLayout {
        let (pitch, first_column, rows_per_word, words) = if rules.width() <= 16 {
            (16, 0x0001_0001_0001_0001, 4, rules.height().div_ceil(4))
        } else {
            (32, 0x0000_0001_0000_0001, 2, rules.height().div_ceil(2))
        };
        RowLayout {
            rules,
            pitch,
            first_column,
            cells_per_word: rows_per_word * rules.width(),
            // The limit shows the compiler that no bounds check is needed.
            words: words.min(16),
        }
    }

    /// The layout for up to 16×16, padded with empty words.
    #[inline(always)]
    pub(super) fn of_four_u64s(rules: Rules) -> RowLayout {
        RowLayout {
            words: 4,
            ..RowLayout::new(rules)
        }
    }

    /// In each row of a word, the columns that stay on the board when moved `right`.
    #[inline(always)]
    pub(super) fn columns_with_room(&self, right: isize) -> u64 {
        let count = self.rules.width().saturating_sub(right.unsigned_abs());
        (self.first_column * low_bits(count)) << right.min(0).unsigned_abs()
    }

    /// The bits of a word that are cells of the board.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn on_board(&self, word: usize) -> u64 {
        let bits_left = (self.rules.height() * self.pitch).saturating_sub(64 * word);
        self.columns_with_room(0) & low_bits(bits_left)
    }

    /// The first word of each vector that holds part of the board.
    #[inline(always)]
    pub(super) fn vectors<S: Simd>(&self) -> impl Iterator<Item = usize> + use<S> {
        (0..self.words.div_ceil(S::LANES)).map(|vector| vector * S::LANES)
    }

    /// The bits from a cell to the next in a direction.
    #[inline(always)]
    pub(super) fn stride(&self, direction: Direction) -> usize {
        // The stride is 1 along a row, and otherwise pitch − 1, pitch or pitch + 1.
        let direction = direction as usize;
        select_unpredictable(direction == 0, 1, self.pitch + direction - 2)
    }

    /// The row and column of a bit.
    #[inline(always)]
    pub fn locate(&self, bit: usize) -> (usize, usize) {
        (bit >> self.pitch.trailing_zeros(), bit & (self.pitch - 1))
    }

    #[inline(always)]
    pub fn cell(&self, bit: usize) -> usize {
        let (row, column) = self.locate(bit);
        row * self.rules.width() + column
    }
}

/// Work on row bitboards, which is compiled for each SIMD backend.
pub trait RowBitsJob: Sized {
    type Output;
    /// Whether copies specialised for five in a row are worth their build time.
    const IS_HOT: bool = true;

    /// `packer` has the backend's widest vectors, and `simd` the width that suits the board.
    fn run<S: Simd>(self, packer: impl Simd, simd: S, layout: &RowLayout) -> Self::Output;

    /// Runs the job on a backend. The rules must be those of `Method::RowBits`.
    #[inline]
    fn run_on(self, backend: Backend, rules: Rules) -> Self::Output {
        backend.run(WithLayout(rules, self))
    }

    /// Runs a job on a single board, by [`run_brief`].
    #[inline]
    fn run_brief(self, rules: Rules) -> Self::Output {
        run_brief(WithLayout(rules, self))
    }
}

struct WithLayout<J>(Rules, J);

impl<J: RowBitsJob> Job for WithLayout<J> {
    type Output = J::Output;

    /// On small boards, loop overhead and fetching masks can cost as much as the work. So five in a
    /// row on up to 16×16 has its own copy, with exactly one vector of four words, and gomoku has
    /// another with every dimension constant.
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        let WithLayout(rules, job) = self;
        if S::IS_FALLBACK || !J::IS_HOT {
            return job.run(simd, simd, &RowLayout::new(rules));
        }
        if rules.width().max(rules.height()) > 16 || rules.k() != 5 {
            return job.run(simd, simd, &RowLayout::new(rules));
        }
        rules.specialised(
            Rules::GOMOKU,
            #[inline(always)]
            |rules| job.run(simd, simd.narrow(), &RowLayout::of_four_u64s(rules)),
        )
    }
}
