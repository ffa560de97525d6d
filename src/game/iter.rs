//! The iterators that `Game` returns.
//!
//! They are named types, so the borrow checker knows that dropping one does not use the game. That
//! lets `if let Some(cell) = game.legal_moves().next() { game.play(cell) }` compile.

use super::large::scan::{BoxFilter, Scan};
use super::small::moves::CellBits;
use super::store::{Store, on_store};
use crate::engine::row_bits::CellSet;
use core::fmt;
use core::ops::Range;

/// An iterator over some cells of a [`Game`](crate::Game), such as its legal moves.
#[derive(Clone)]
pub struct CellIter<'a>(Source<'a>);

#[derive(Clone)]
enum Source<'a> {
    Bits(CellBits),
    Set(CellSet),
    Scan(Scan<'a>),
}

impl<'a> CellIter<'a> {
    #[inline(always)]
    pub(super) fn empty() -> Self {
        CellIter::of_bits(CellBits::of_cells(0))
    }

    #[inline(always)]
    pub(super) fn of_bits(cells: CellBits) -> Self {
        CellIter(Source::Bits(cells))
    }

    #[inline(always)]
    pub(super) fn of_set(cells: CellSet) -> Self {
        CellIter(Source::Set(cells))
    }

    #[inline(always)]
    pub(super) fn of_scan(cells: Scan<'a>) -> Self {
        CellIter(Source::Scan(cells))
    }
}

/// Forwards a call, so that each source's faster `nth`, `count` and `fold` are used.
macro_rules! forward {
    ($source:expr, $($call:tt)*) => {
        match $source {
            Source::Bits(cells) => cells.$($call)*,
            Source::Set(cells) => cells.$($call)*,
            Source::Scan(cells) => cells.$($call)*,
        }
    };
}

impl Iterator for CellIter<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        forward!(&mut self.0, next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        forward!(&self.0, size_hint())
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        forward!(&mut self.0, nth(n))
    }

    #[inline]
    fn count(self) -> usize {
        forward!(self.0, count())
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, initial: B, step: F) -> B {
        forward!(self.0, fold(initial, step))
    }
}

/// An iterator over the legal moves that are [near a mark](crate::Game::moves_near).
#[derive(Clone)]
pub struct NearMoves<'a>(pub(super) CellIter<'a>, pub(super) Option<BoxFilter<'a>>);

impl Iterator for NearMoves<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        match &mut self.1 {
            None => self.0.next(),
            Some(filter) => self.0.find(|&cell| filter.accepts(cell)),
        }
    }

    #[inline(always)]
    fn count(mut self) -> usize {
        match (self.0.size_hint(), &mut self.1) {
            ((len, Some(max_len)), None) if len == max_len => len,
            (_, None) => self.0.count(),
            (_, Some(filter)) => self.0.filter(|&cell| filter.accepts(cell)).count(),
        }
    }
}

/// An iterator over the cells played in a [`Game`](crate::Game), oldest first.
#[derive(Clone)]
pub struct History<'a> {
    store: &'a Store,
    turns: Range<usize>,
}

impl<'a> History<'a> {
    #[inline]
    pub(super) fn new(store: &'a Store) -> Self {
        let turns = 0..on_store!(store, store => store.history_len());
        History { store, turns }
    }

    #[inline]
    fn cell(&self, turn: usize) -> usize {
        on_store!(self.store, store => store.history_at(turn))
    }
}

impl Iterator for History<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.turns.next().map(|turn| self.cell(turn))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.turns.size_hint()
    }
}

impl DoubleEndedIterator for History<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        self.turns.next_back().map(|turn| self.cell(turn))
    }
}

impl ExactSizeIterator for History<'_> {}

macro_rules! debug_as_list {
    ($($iterator:ty),+) => {$(
        impl fmt::Debug for $iterator {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    )+};
}
debug_as_list!(CellIter<'_>, NearMoves<'_>, History<'_>);
